"""The terms of the solo rules: the scenarios, and the tables that run the enemy."""

from collections.abc import Iterable

from rules.battletech.battle.enemy import tables
from rules.battletech.battle.mission import LAST_TURN
from rules.glossary import Term, terms_from_text

SCENARIOS = f"""
Scenario
    What a mission is fought for. Every one ends after turn {LAST_TURN} at the latest.
Pitched Battle
    A straight fight. The last side on the map wins, or else the one that lost less of its tonnage.
Base Raid
    The attacker must bring down both of the base's buildings.
Extraction | Data cache
    Each side tries to carry the data cache to its home edge. Picking it up takes a whole turn on it
    or next to it, without moving or attacking.
Escort
    Five transports cross the map. The defender needs three to leave by the far edge, and the
    attacker needs three destroyed.
Breakthrough
    The attacker must get half its units off the defender's edge, or destroy every defender.
Home edge
    The edge of the map at which a side starts. Its units may always leave by it.
Formation | Composition | Weight
    The enemy comes as lances of 4, Clan stars of 5 or Level IIs of 6. One roll gives a formation's
    weight, and another the classes of its 'Mechs.
Random hex
    One d6 picks a band of columns and another a band of rows. A free hex there is drawn evenly.
"""

ENEMY = """
The enemy's tables | Roll (tables)
    Dice choose each enemy unit's target, its move and how much heat it will spend.
Mood | Passive | Aggressive
    With extended enemy movement, a first die picks the passive or the aggressive moves.
"""

_MOVES = (*tables.PASSIVE.moves, *tables.AGGRESSIVE.moves)


def _results(
    results: Iterable[tables.TargetResult | tables.MoveResult | tables.FireResult],
) -> list[Term]:
    """A move and its running twin ask the same, so they are one term."""
    names: dict[str, list[str]] = {}
    for result in dict.fromkeys(results):
        # A campaign's date advances too.
        name = "Advance (enemy)" if result.name == "Advance" else result.name
        names.setdefault(result.instruction, []).append(name)
    return [Term(name, instruction, tuple(rest)) for instruction, (name, *rest) in names.items()]


GROUPS = {
    "Missions": terms_from_text(SCENARIOS),
    "The enemy": [*terms_from_text(ENEMY), *_results((*tables.TARGETS, *_MOVES, *tables.FIRE))],
}
