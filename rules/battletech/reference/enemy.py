"""B12 to B15, with the instructions of A3 to A6."""

from collections.abc import Sequence

from rules.battletech.battle.enemy import tables
from rules.battletech.house_rules import HouseRules
from rules.battletech.reference.spans import D6, runs
from rules.reference import Table

Results = Sequence[tables.TargetResult | tables.MoveResult | tables.FireResult]


def tables_of(chosen: HouseRules) -> list[Table]:
    blows = f"Next to a foe it makes its best blow, but no kick above {tables.HARDEST_KICK}."
    return [
        _table("Target", tables.TARGETS, "Roll off a tie. Objectives count as targets."),
        *_moves(chosen),
        _table("Fire", tables.FIRE, f"Only the weapons' own heat counts. {blows}"),
    ]


def _table(title: str, results: Results, note: str = "") -> Table:
    rows = [(faces, r.name, r.instruction) for faces, r in runs(D6, lambda face: results[face - 1])]
    return Table(title, ("1d6", "Result", "What it does"), rows, note)


def _moves(chosen: HouseRules) -> list[Table]:
    crippled = "a crippled 'Mech, " * chosen.forced_withdrawal
    note = (
        f"A prone 'Mech first tries to stand, if it needs {tables.HARDEST_STAND} or less. "
        f"With no roll, {crippled}a transport, the cache's carrier and a force that is breaking "
        "through make for their edge."
    )
    if not chosen.extended_movement:
        return [_table("Move", tables.BASIC_MOVES, note)]
    return [
        _table(f"Move, after a first die of {faces}: {mood.name.lower()}", mood.moves, ending)
        for (faces, mood), ending in zip(
            runs(D6, lambda face: tables.MOODS[face - 1]), ("", note), strict=True
        )
    ]
