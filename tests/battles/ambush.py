"""A battle in which the Horde has a hidden reserve."""

from dataclasses import replace

from rules.tome.battle.orders import Begin
from tests.battles.fields import GUARD, deployed, entrant, give
from tests.factories import FOOTMEN

RESERVE = "Lurking wolves"


def ambush(gm, vael, horde):
    """Situation S1, begun, with the reserve in hiding. Returns the battle and the reserve's id."""
    foe = entrant(horde, 2, ("Footmen", FOOTMEN, (2, 0)), (RESERVE, GUARD, (9, 9)))
    footmen, wolves = foe.squares
    foe = replace(foe, squares={footmen: (2, 0)}, hidden=frozenset({wolves}))
    battle = deployed(gm, entrant(vael, 1, ("Guard", GUARD, (0, 0))), foe, seed="seedsecret")
    give(gm, battle, Begin())
    return battle, battle.combatants.get(unit=wolves).number


def stored_text(battle):
    """Everything that the database holds of a battle."""
    rows = [battle.forces, battle.combatants, battle.steps]
    return str([vars(battle), *(list(each.values()) for each in rows)])
