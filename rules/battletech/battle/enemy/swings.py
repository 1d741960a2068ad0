"""A6: the best physical attack. It needs no board."""

from collections.abc import Sequence

from rules.battletech.battle.enemy.tables import HARDEST_KICK
from rules.battletech.battle.orders import Manner
from rules.battletech.battle.unit import Swing
from rules.battletech.tables import HARDEST, ways


def best_swings(possible: Sequence[Swing]) -> Sequence[Swing]:
    """One kick, one hatchet blow or every punch, or nothing if none is worth trying."""
    sensible = [
        swing
        for swing in possible
        if swing.number <= (HARDEST_KICK if swing.manner == Manner.KICK else HARDEST)
    ]
    punches = [swing for swing in sensible if swing.manner == Manner.PUNCH]
    return max([punches, *([swing] for swing in sensible if swing not in punches)], key=worth)


def worth(swings: Sequence[Swing]) -> int:
    """Chance times damage, in 36ths."""
    return sum(ways(swing.number) * swing.damage for swing in swings)
