"""Matches a roster's rows to a campaign's factions, armies, designs and names."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count

import msgspec

from campaign.models import Campaign
from campaign.models.accounts import fold
from military.models import Army
from military.rosters.plans import ArmyPlan, DesignPlan, FactionPlan, ImportPlan, Intake, Update
from military.rosters.updates import Comparison, Edit, check_wounds, units_by_row
from rules.questions import Answers
from rules.refusal import Refusal
from rules.rosters.roster import Remark, Roster, Row
from rules.sheets import Sheet
from rules.words import counted, ordinal
from units.designs.selectors import worked_designs
from units.models import Unit

MOST_FACTIONS = 50
LONGEST_DESIGN_NAME = 80


def plan_import(campaign: Campaign, roster: Roster, default_faction: str) -> ImportPlan:
    """Names match what the campaign already has, whatever their letter case."""
    places, designs, names = _Places(campaign), _Designs(campaign), _UnitNames(campaign)
    found = units_by_row(campaign, roster, default_faction)
    comparison = Comparison(campaign, roster)
    plan = ImportPlan(new_designs=designs.new, errors=list(roster.errors))
    for row in roster.rows:
        try:
            if row.number not in found:
                check_wounds(row.wounds, row.sheet, row.status, campaign.words)
                faction = places.faction(row.faction or default_faction)
                answers, sheet = row.pattern or (row.design, row.sheet)
                if roster.is_exported:
                    answers = campaign.system.rosters.without_worked_figures(answers, sheet)
                design = designs.plan_for(row.design_name, answers, sheet)
                army = places.army(faction, row.army if row.status.is_serving else "")
                keeps_name = row.muster_id and row.count == 1
                taken = [row.name] if keeps_name else names.take(fold(faction.name), row)
                faction.intakes.append(Intake(row, design, army, taken))
            elif (edit := comparison.edit(row, found[row.number])).changes:
                plan.updates.append(_update(edit, places, designs))
            else:
                plan.unchanged += 1
        except Refusal as refusal:
            plan.errors.append(Remark(str(refusal), row.number))

    plan.factions = list(places.factions.values())
    if len(plan.factions) > MOST_FACTIONS:
        message = (
            f"This roster has {len(plan.factions):,} factions, and the most is {MOST_FACTIONS}."
        )
        return ImportPlan(errors=[*plan.errors, Remark(message)], warnings=roster.warnings)
    plan.errors += _without_faction(plan.factions)
    # A unit that is already here has its waiver, and its figures are listed if they change.
    warnings = [each for each in roster.warnings if each.column or each.row not in found]
    plan.warnings = [*_already_served(plan.factions, names), *warnings]
    return plan


def _update(edit: Edit, places: "_Places", designs: "_Designs") -> Update:
    faction = places.faction(edit.faction or edit.unit.faction.name)
    design = None
    if edit.design:
        design = designs.plan_for(edit.design, edit.answers or edit.unit.answers, edit.sheet)
    return Update(edit, faction, places.army(faction, edit.army or ""), design)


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


class _Places:
    """Finds the faction and army of a name, or plans them."""

    def __init__(self, campaign: Campaign) -> None:
        self.factions: dict[str, FactionPlan] = {}
        self._known = {fold(faction.name): faction for faction in campaign.factions.all()}
        armies = Army.objects.filter(faction__campaign=campaign, retired=False)
        self._armies = {
            (fold(army.faction.name), fold(army.name)): ArmyPlan(army.name, army)
            for army in armies.select_related("faction")
        }

    def faction(self, name: str) -> FactionPlan:
        existing = self._known.get(fold(name))
        plan = FactionPlan(existing.name if existing else name, existing)
        return self.factions.setdefault(fold(name), plan)

    def army(self, faction: FactionPlan, name: str) -> ArmyPlan | None:
        if not name:
            return None
        return self._armies.setdefault((fold(faction.name), fold(name)), ArmyPlan(name))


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
        # For each name, those of "Pikes", "Pikes (2)" and so on that have been seen, by sheet.
        self._variants: defaultdict[str, dict[bytes, DesignPlan]] = defaultdict(dict)
        self._numbers: defaultdict[str, count[int]] = defaultdict(lambda: count(1))

    def plan_for(self, name: str, answers: Answers, sheet: Sheet) -> DesignPlan:
        variants, wanted = self._variants[fold(name)], msgspec.json.encode(sheet)
        while wanted not in variants:
            number = next(self._numbers[fold(name)])
            suffix = f" ({number})" if number > 1 else ""
            variant = name[: LONGEST_DESIGN_NAME - len(suffix)] + suffix
            if fold(variant) not in self._named:
                self._named[fold(variant)] = DesignPlan(variant, answers, sheet)
                self.new.append(self._named[fold(variant)])
            plan = self._named[fold(variant)]
            variants.setdefault(msgspec.json.encode(plan.sheet), plan)
        return variants[wanted]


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
            number = next(self._numbers[faction, row.name])
            name = f"{ordinal(number)} {row.name}"[: Unit.LONGEST_NAME]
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
