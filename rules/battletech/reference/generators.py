"""B2 and B8 to B11."""

from collections import Counter
from functools import partial

from rules.battletech.house_rules import HouseRules
from rules.battletech.missions import tables
from rules.battletech.missions.tables import Formation
from rules.battletech.record_sheet import WeightClass
from rules.battletech.reference.spans import D6, runs, span
from rules.battletech.tables import TOTALS
from rules.reference import Table


def tables_of(chosen: HouseRules) -> list[Table]:
    scenarios = runs(D6, lambda face: tables.SCENARIOS[face].label)
    weights = runs(TOTALS, lambda total: tables.weight_for(total).title())
    skills = runs(TOTALS, lambda total: str(tables.skill_for(total)))
    own = "A new pilot of your own is {}/{}."
    return [
        _across("Scenario", "1d6", scenarios),
        _across("Enemy weight", "2d6", weights),
        _compositions(),
        _across("Enemy skill", "2d6", skills, own.format(*chosen.regular)),
        _random_hex(),
    ]


def _across(title: str, dice: str, results: list[tuple[str, str]], note: str = "") -> Table:
    rolls, names = zip(*results, strict=True)
    return Table(title, (dice, *rolls), [("Gives", *names)], note)


def _formations(weight: WeightClass, face: int) -> list[str]:
    counts = (Counter(tables.composition_for(each, weight, face)) for each in Formation)
    return [" ".join(f"{n}{kind[0].upper()}" for kind, n in each.items()) for each in counts]


def _compositions() -> Table:
    rows = [
        (weight.title(), faces, *formations)
        for weight in WeightClass
        for faces, formations in runs(D6, partial(_formations, weight))
    ]
    heads = ("Weight", "1d6", *(each.value[0].upper() + each.value[1:] for each in Formation))
    return Table("Enemy formation", heads, rows, "Letters are the weight classes.")


def _random_hex() -> Table:
    blocks = [tables.block_for(face, face) for face in D6]
    rows = [
        (name, *(span(block[0][axis], block[-1][axis]) for block in blocks))
        for axis, name in enumerate(("Columns", "Rows"))
    ]
    return Table("Random hex", ("1d6", *D6), rows, "Roll a die for each, and pick in that block.")
