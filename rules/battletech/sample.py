"""A lance against a lance on two sheets: a battle for simulations, benchmarks and tests."""

from itertools import count

from rules.battletech import house_rules
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.scenarios import stage
from rules.battletech.catalogue import MECHS
from rules.battletech.maps import generate_sheet
from rules.battletech.record_sheet import RecordSheet
from rules.engine.setup import ArmySetup, Setup, UnitSetup
from rules.questions import defaults

LANCES = {
    "The Harrow Irregulars": ("Thistle TH-3", "Billhook BH-5", "Ropewalk RW-2", "Tollgate TG-7"),
    "The Saltmarsh Guard": ("Dunlin DN-2", "Fieldfare FF-4", "Portreeve PR-3", "Sexton SX-8"),
}
COLOURS = ("#2457a6", "#b23a28")


def mustered(number: int, sheet: RecordSheet) -> UnitSetup:
    return UnitSetup(id=number, name=sheet.model, profile=sheet.stored(), icon=sheet.icon)


def setup() -> Setup:
    sheets, ids = {sheet.model: sheet for sheet in MECHS}, count(1)
    armies = tuple(
        ArmySetup(
            id=side,
            name=name,
            side=side,
            colour=COLOURS[side - 1],
            units=tuple(mustered(next(ids), sheets[model]) for model in models),
        )
        for side, (name, models) in enumerate(LANCES.items(), 1)
    )
    ground = [generate_sheet("plain", 1), generate_sheet("hills", 1)]
    board = stage(Scenario.PITCHED_BATTLE, ground)
    return Setup(armies=armies, board=board, house_rules=defaults(house_rules.QUESTIONS))
