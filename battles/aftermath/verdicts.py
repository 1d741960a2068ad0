from dataclasses import dataclass

from battles.models import Battle
from campaign.models import Campaign, Faction
from military.fates.services import Fate
from rules.sheets import Profile
from units.models import Unit
from units.recruits.statuses import STATUS_AFTER, wounds_on_leaving


@dataclass(frozen=True)
class Verdict:
    """What becomes of one unit."""

    status: Unit.Status
    wounds: int = 0
    fate: Fate | None = None  # None leaves a broken or uncontrolled unit for later.
    faction: Faction | None = None  # Who captures or hires it.
    condition: Profile | None = None  # As it left the field, if Muster saw it leave.

    def strength_of(self, unit: Unit, campaign: Campaign) -> int:
        """What the unit had left on the field. A survivor has at least 1."""
        sheet = unit.sheet
        return sheet.toughness - wounds_on_leaving(sheet, self.status, self.wounds, campaign)


def verdicts_as_fought(battle: Battle) -> dict[int, Verdict]:
    """What the rules say became of each combatant, by number."""
    fates = battle.rules.aftermath(battle.state()).fates
    return {
        fate.unit: Verdict(STATUS_AFTER[fate.outcome], fate.wounds, condition=fate.particulars)
        for fate in fates
    }
