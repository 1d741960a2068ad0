"""What importing a roster would do to a campaign. The preview and the import share it."""

from dataclasses import dataclass, field

from campaign.models import Faction
from military.models import Army
from military.rosters.updates import Edit
from rules.questions import Answers
from rules.rosters.roster import Remark, Row
from rules.sheets import Sheet
from units.models import Design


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


@dataclass(eq=False)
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
class Update:
    """An edited row, and where it sends its unit."""

    edit: Edit
    faction: FactionPlan
    army: ArmyPlan | None
    design: DesignPlan | None


@dataclass
class ImportPlan:
    factions: list[FactionPlan] = field(default_factory=list)
    new_designs: list[DesignPlan] = field(default_factory=list)
    updates: list[Update] = field(default_factory=list)
    unchanged: int = 0  # The rows that are already in the campaign, just as they are.
    errors: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)

    @property
    def unit_count(self) -> int:
        return sum(faction.unit_count for faction in self.factions)
