"""Taps on a hex board, against rules that offer a few fixed options."""

from types import SimpleNamespace

import pytest
from django.http import QueryDict
from msgspec.structs import replace

from battles.board.aiming import draw_aiming
from battles.board.geometry import geometry_of
from battles.play.aim import Aimer
from battles.play.selection import Selection
from battles.play.variants import facings_among, ways_among
from rules.board import Board
from rules.engine.play import Forecast, Option, Order
from rules.engine.scene import Card, Scene, Tactic, Token

HOME, AHEAD, DEPOT = (2, 4), (2, 3), (2, 1)
BOARD = Board(6, 6, ("clear",) * 36, (0,) * 36, hexes=True)
MECH = Token(
    unit=1, army=1, name="Kite", mark="K", icon="", square=HOME, strength=1, full_strength=1,
    facing=0, ready=True,
)  # fmt: skip
SCENE = Scene(board=BOARD, turn=1, phase="", armies=(), tokens=(MECH,))


class Go(Order, frozen=True):
    note: str


def walk(square, facing, variant=""):
    order, path = Go(f"{square} {facing} {variant}"), tuple(dict.fromkeys([HOME, square]))
    return Option(
        tactic="walk", order=order, square=square, path=path, facing=facing, variant=variant
    )


OPTIONS = [
    *(walk(AHEAD, facing) for facing in (0, 5, 1)),
    walk(AHEAD, 1, "Drop prone"),
    *(walk(HOME, facing) for facing in (1, 5)),
    Option(tactic="fire", order=Go("fire"), square=DEPOT),
]
RULES = SimpleNamespace(
    options=lambda state, unit: OPTIONS,
    card=lambda state, unit: Card(
        stats=(), tags=(), tactics=(Tactic("walk", "Walk", ""), Tactic("fire", "Fire", ""))
    ),
    forecast=lambda state, order: Forecast(
        "", sight=(HOME, AHEAD, (2, 2), DEPOT) if order == Go("fire") else ()
    ),
)


def tap(query):
    return Aimer(RULES, None, SCENE, {1}, 0).aim(Selection.read(QueryDict(query.lstrip("?"))))


def test_a_hex_offers_its_facings_clockwise_as_arrows():
    aim = tap("unit=1&typed=0304")
    assert [(each.label, each.current) for each in aim.headings] == [
        ("Face north", True),
        ("Face north-east", False),
        ("Face north-west", False),
    ]
    assert not aim.variants
    arrows = draw_aiming(geometry_of(BOARD), SCENE, aim, aim.forecast).arrows
    assert arrows[0].transform == "translate(112 133) rotate(0)"


def test_an_arrow_chooses_its_facing_and_offers_the_other_ways_to_have_it():
    aim = tap(tap("unit=1&typed=0304").headings[1].query)
    assert aim.chosen == [walk(AHEAD, 1)]
    assert tap(aim.variants[1].query).chosen == [walk(AHEAD, 1, "Drop prone")]


def test_tapping_the_selected_unit_turns_it_and_then_lets_it_go():
    aim = tap("unit=1&tapped=1")
    assert aim.chosen == [walk(HOME, 1)]
    assert tap(aim.selection.tapping(1).query()).token is None


def test_the_run_ups_to_a_charge_are_ways_and_not_facings():
    charges = [replace(walk(AHEAD, facing), square=DEPOT) for facing in (0, 1)]
    assert facings_among(charges, charges[0]) == {}
    assert ways_among(charges, charges[0]) == [0, 1]


def test_a_building_is_shot_at_along_the_line_of_sight():
    aim = tap("unit=1&typed=0302")
    aiming = draw_aiming(geometry_of(BOARD), SCENE, aim, aim.forecast)
    assert aim.chosen == OPTIONS[-1:]
    assert (aiming.routes, aiming.strikes) == ([], ["112,201 112,86"])
    assert aiming.sight.count("M") == 3


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("0601", "0601 is out of this unit's reach."),
        ("0701", "There is no hex “0701” on this map. A name looks like 0304."),
    ],
)
def test_a_hex_that_cannot_be_had_says_why(typed, problem):
    aim = tap(f"unit=1&typed={typed}")
    assert (aim.problem, aim.chosen, aim.token) == (problem, [], MECH)


def test_an_address_may_name_a_hex_as_the_board_prints_it():
    assert tap("unit=1&square=0304").chosen == [walk(AHEAD, 0)]
    assert "There is no hex “B-0316”" in tap("unit=1&square=B-0316").problem


def test_a_hex_that_a_unit_cannot_start_in_points_to_the_deployment_zone(monkeypatch):
    card = Card(stats=(), tags=(), tactics=(Tactic("walk", "Place", "", placing=True),))
    monkeypatch.setattr(RULES, "card", lambda state, unit: card)
    assert tap("unit=1&typed=0601").problem == (
        "This unit cannot start in 0601. Choose a free place in its deployment zone."
    )
