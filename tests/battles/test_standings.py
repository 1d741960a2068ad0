"""An army's bar shows what its headline says."""

from msgspec.structs import replace

from battles.board.standings import standings
from rules.engine.scene import Gauge
from rules.registry import BATTLE_RULES


def first_army(key, **changes):
    rules = BATTLE_RULES[key]
    return standings(rules.scene(replace(rules.start(rules.sample()), **changes)))[1]


def test_with_objectives_it_is_the_score():
    army = first_army("swrpg", objectives=((4, 4),))
    assert (army.headline, army.bar) == ("Score 0 of 5", Gauge("Score", 0, 5))


def test_without_them_it_is_the_units_left():
    army = first_army("swrpg", objectives=())
    assert army.headline == f"{army.bar.value} of {army.bar.full} fighting"


def test_in_tome_it_is_the_morale():
    army = first_army("tome")
    assert army.headline == f"Morale {army.bar.value} of {army.bar.full}"
