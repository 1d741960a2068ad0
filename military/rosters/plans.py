"""What importing a roster would do to a campaign. The preview and the import share it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count

from campaign.models import Campaign, Faction
from campaign.models.accounts import fold
from military.models import Army
from rules.questions import Answers
from rules.rosters.roster import Remark, Roster, Row
from rules.sheets import Sheet
from rules.words import counted, ordinal
from units.designs.selectors import worked_designs
from units.models import Design, Unit

MOST_FACTIONS = 50


@dataclass(eq=False)
class DesignPlan:
    name: str
    answers: Answers
    sheet: Sheet | None  # None for a design that the rules can no longer work out.
    existing: Design | None = None


@dataclass(eq=False)
class ArmyPlan:
    name: str
    existing: Army | None = None


@dataclass
class Intake:
    """One row's units, and where they go."""

    row: Row
    design: DesignPlan
    army: ArmyPlan | None
    names: list[str]


@dataclass
class FactionPlan:
    name: str
    existing: Faction | None
    intakes: list[Intake] = field(default_factory=list)

    @property
    def unit_count(self) -> int:
        return sum(intake.row.count for intake in self.intakes)

    @property
    def price(self) -> int:
        return sum(intake.row.count * intake.row.sheet.price for intake in self.intakes)

    @property
    def pay(self) -> int:
        return sum(intake.row.count * intake.row.sheet.pay for intake in self.intakes)

    @property
    def new_armies(self) -> list[ArmyPlan]:
        armies = dict.fromkeys(intake.army for intake in self.intakes)
        return [army for army in armies if army and not army.existing]


@dataclass
class ImportPlan:
    factions: list[FactionPlan]
    new_designs: list[DesignPlan]
    errors: list[Remark]
    warnings: list[Remark]


def plan_import(campaign: Campaign, roster: Roster, default_faction: str) -> ImportPlan:
    """Names match what the campaign already has, whatever their letter case."""
    known = {fold(faction.name): faction for faction in campaign.factions.all()}
    armies = {
        (fold(army.faction.name), fold(army.name)): ArmyPlan(army.name, army)
        for army in Army.objects.filter(faction__campaign=campaign, retired=False).select_related(
            "faction"
        )
    }
    designs = _Designs(campaign)
    names = _UnitNames(campaign)
    factions: dict[str, FactionPlan] = {}
    for row in roster.rows:
        name = row.faction or default_faction
        key = fold(name)
        if key not in factions:
            existing = known.get(key)
            factions[key] = FactionPlan(existing.name if existing else name, existing)
        army = None
        if row.army:
            army = armies.setdefault((key, fold(row.army)), ArmyPlan(row.army))
        factions[key].intakes.append(Intake(row, designs.plan_for(row), army, names.take(key, row)))

    if len(factions) > MOST_FACTIONS:
        message = f"This roster has {len(factions):,} factions, and the most is {MOST_FACTIONS}."
        return ImportPlan([], [], [*roster.errors, Remark(message)], roster.warnings)
    plans = list(factions.values())
    return ImportPlan(
        factions=plans,
        new_designs=designs.new,
        errors=[*roster.errors, *_without_faction(plans)],
        warnings=[*_already_served(plans, names), *roster.warnings],
    )


def _without_faction(factions: list[FactionPlan]) -> Iterable[Remark]:
    for faction in factions:
        if not faction.name:
            rows = counted(len(faction.intakes), "row")
            yield Remark(f"No faction is given for {rows}. Name one below.")


def _already_served(factions: list[FactionPlan], names: "_UnitNames") -> Iterable[Remark]:
    for faction in factions:
        if fold(faction.name) in names.repeated:
            yield Remark(
                f"{faction.name} already has units with some of these names. "
                "Importing adds more, and replaces none."
            )


class _Designs:
    """Finds each row the design of its name and figures, or plans one."""

    def __init__(self, campaign: Campaign) -> None:
        self.new: list[DesignPlan] = []
        self._named = {
            fold(worked.design.name): DesignPlan(
                worked.design.name, worked.design.answers, worked.sheet, worked.design
            )
            for worked in worked_designs(campaign.designs.filter(retired=False), campaign)
        }

    def plan_for(self, row: Row) -> DesignPlan:
        name, number = row.design_name, 1
        while plan := self._named.get(fold(name)):
            if plan.sheet == row.sheet:
                return plan
            number += 1
            name = f"{row.design_name} ({number})"
        plan = self._named[fold(name)] = DesignPlan(name, row.design, row.sheet)
        self.new.append(plan)
        return plan


class _UnitNames:
    """A lone unit keeps its row's name. Several, or a repeat, are numbered: "3rd Pikes"."""

    def __init__(self, campaign: Campaign) -> None:
        units = Unit.objects.filter(faction__campaign=campaign).values_list("faction__name", "name")
        self._serving = {(fold(faction), fold(name)) for faction, name in units}
        self._taken = set(self._serving)
        self._numbers: defaultdict[tuple[str, str], count[int]] = defaultdict(lambda: count(1))
        self.repeated: set[str] = set()  # The factions that had one of the names before.

    def take(self, faction: str, row: Row) -> list[str]:
        if row.count == 1 and self._claim(faction, row.name):
            return [row.name]
        names: list[str] = []
        while len(names) < row.count:
            name = f"{ordinal(next(self._numbers[faction, row.name]))} {row.name}"
            if self._claim(faction, name):
                names.append(name)
        return names

    def _claim(self, faction: str, name: str) -> bool:
        key = faction, fold(name)
        if key in self._serving:
            self.repeated.add(faction)
        free = key not in self._taken
        self._taken.add(key)
        return free
