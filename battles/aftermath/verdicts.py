from dataclasses import dataclass

from battles.models import Battle
from campaign.models import Faction
from military.fates.services import Fate
from rules.engine.play import Outcome
from units.models import Unit

STATUS_AFTER = {
    Outcome.SURVIVED: Unit.Status.READY,
    Outcome.UNCONTROLLED: Unit.Status.UNCONTROLLED,
    Outcome.BROKEN: Unit.Status.BROKEN,
    Outcome.DESTROYED: Unit.Status.DESTROYED,
}


@dataclass(frozen=True)
class Verdict:
    """What becomes of one unit."""

    status: Unit.Status
    wounds: int = 0
    fate: Fate | None = None  # None leaves a broken or uncontrolled unit for later.
    faction: Faction | None = None  # Who captures or hires it.

    def strength_of(self, unit: Unit) -> int:
        """What the unit had left on the field. A survivor has at least 1."""
        if self.status in {Unit.Status.BROKEN, Unit.Status.DESTROYED}:
            return 0
        return min(max(unit.sheet.toughness - self.wounds, 1), unit.sheet.toughness)


def verdicts_as_fought(battle: Battle) -> dict[int, Verdict]:
    """What the rules say became of each combatant, by number."""
    fates = battle.rules.aftermath(battle.state()).fates
    return {fate.unit: Verdict(STATUS_AFTER[fate.outcome], fate.wounds) for fate in fates}
