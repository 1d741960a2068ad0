"""Seventy battles that were fought in the generator, replayed from the numbers that it drew."""

import json
import math

import pytest

from rules.azgaar import battle
from rules.azgaar.battle import phases
from rules.azgaar.battle.course import array
from rules.azgaar.battle.fronts import shown_power
from rules.azgaar.battle.orders import FightRound, Open
from rules.azgaar.battle.result import status
from rules.azgaar.battle.strength import opening_morale
from rules.azgaar.battle.tables import Phase, Role
from rules.azgaar.forces import Arm, UnitType
from tests.rules.azgaar.battle.fields import meeting, regiment
from tests.shared_files import shared_file


class Recorded:
    def __init__(self, draws):
        self.draws = iter(draws)

    def draw(self, draw=None):
        return next(self.draws)

    def roll(self, roll):
        return int(self.draw() * roll.sides) + 1


@pytest.fixture(scope="module")
def file():
    return json.loads(shared_file("data/worlds/battles.json").read_text(encoding="utf-8"))


def met(file, record):
    field = record["defender"]["x"], record["defender"]["y"]

    def enlisted(number, stored):
        supply = math.floor(math.dist((stored["bx"], stored["by"]), field) * file["distanceScale"])
        return [regiment(number, naval=bool(stored["n"]), supply=supply, **stored["u"])]

    return meeting(
        enlisted(1, record["attacker"]),
        enlisted(2, record["defender"]),
        biome=record["biome"],
        fortified=bool(record["walled"]),
        population_rate=file["populationRate"],
        unit_types=tuple(
            UnitType(
                name=t["name"], icon="", rural=0, urban=0, power=t["power"], arm=Arm(t["type"])
            )
            for t in file["unitTypes"]
        ),
    )


def shown(state):
    return [
        {
            "phase": side.phase,
            "die": side.die,
            "power": shown_power(side.power),
            "morale": int(side.morale),
            "survivors": side.units[0].survivors,
        }
        for side in (state.attackers, state.defenders)
    ]


def set_by_hand(state, phases):
    for event in array(state, tuple(map(Phase, phases))):
        battle.apply(state, event)


def open_as_the_generator(state, record):
    """Its opening ratio is 0 ÷ 0, which wastes a draw, and loses an ambush its surprise."""
    draws = list(record["draws"])
    wasted = {"siege": 2, "ambush": 3}.get(record["type"])
    if wasted:
        del draws[wasted]
    dice = Recorded(draws)
    battle.play(state, Open(), dice)
    if record["type"] == "ambush":
        set_by_hand(state, ["melee", "melee"])
        for role in Role:
            battle.apply(state, opening_morale(state, role))
        set_by_hand(state, record.get("manualPhases", state.phases))
    return dice


def departure(file, record):
    """The phases of the first round that does not end as recorded, if there is one."""
    state = met(file, record)
    dice = open_as_the_generator(state, record)
    first, *rounds = record["rounds"]
    assert (state.type, shown(state)) == (record["type"], first)
    for expected in rounds:
        if state.attackers.strength and state.defenders.strength:
            battle.play(state, FightRound(), dice)
        if shown(state) != expected:
            return state.fought[-1]
    for unit, note in zip(state.units, record["regimentNotes"], strict=True):
        assert status(unit) in note
    return None


def test_a_recorded_battle_departs_only_once_a_side_retreats(file):
    departures = [found for record in file["battles"] if (found := departure(file, record))]

    assert len(departures) < len(file["battles"])
    assert all(Phase.RETREAT in found for found in departures)


def test_all_seventy_replay_to_the_end_if_a_retreat_is_not_final(file, monkeypatch):
    monkeypatch.setattr(phases, "_retreat", lambda state: None)

    assert [departure(file, record) for record in file["battles"]] == [None] * 70
