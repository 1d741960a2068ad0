"""Where a hit lands (B17, B18, B25, G9)."""

from rules.battletech.battle.combat.events.harm import Hit
from rules.battletech.battle.combat.rolls import Roller
from rules.battletech.battle.referee import Throw
from rules.battletech.record_sheet import TORSOS
from rules.battletech.tables import EASIEST, LEGS, LOCATIONS, THROUGH_ARMOUR, Chart, Side


def locate(
    roller: Roller, points: int, side: Side, chart: Chart, *, cover: bool, floating: bool
) -> tuple[Hit, bool]:
    """The hit, and whether it earns a critical roll even through armour."""
    row, lucky = LOCATIONS[chart][side], False
    rolls: tuple[Throw, ...] = ()
    if chart is Chart.FULL:
        rolls = (roller.two_d6("hit location"),)
        lucky = sum(rolls[0]) == THROUGH_ARMOUR
        if lucky and floating:
            rolls += (roller.afresh("floating critical location"),)
        where = row[sum(rolls[-1]) - EASIEST]
    elif len(set(row)) == 1:
        where = row[0]
    else:
        die = roller.d6(f"{chart} location")
        rolls, where = ((die,),), row[die - 1]
    rear = side is Side.REAR and where in TORSOS
    return Hit(where, points, rolls, rear, cover and where in LEGS), lucky
