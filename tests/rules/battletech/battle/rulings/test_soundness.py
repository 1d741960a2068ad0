import pytest
from msgspec.structs import replace

from rules.battletech import battle
from rules.battletech.battle.state import Ram
from rules.battletech.battle.unit import Shot, Target
from rules.battletech.catalogue import MECHS, TRANSPORT
from rules.battletech.damage import Damage
from rules.battletech.sound_sheets import why_unsound
from rules.refusal import Refusal
from tests.rules.battletech.battle.rulings.hand import setup
from tests.rules.battletech.mechs import TROOPER


def test_every_starter_design_is_sound():
    assert {why_unsound(each.model, each, Damage()) for each in (*MECHS, TRANSPORT)} == {""}


@pytest.mark.parametrize(
    ("field", "value", "why"),
    [
        ("cell", 100, "place of Trooper 1"),
        ("cell", 44, "one hex"),
        ("facing", 6, "condition of Trooper 1"),
        ("heat", -1, "heat of Trooper 1"),
        ("side", 2, "its army's side"),
        ("damage", Damage(armour={"LA": 17}), "never had"),
        ("damage", Damage(slots={"HD": (6,)}), "never had"),
        ("damage", Damage(structure={"CT": 16}), "should be out"),
        ("sheet", replace(TROOPER, walk=10**6), "walk MP"),
        ("sheet", replace(TROOPER, mounts=()), "weapons, ammunition or critical slots"),
        ("sheet", replace(TROOPER, structure={}), "structure of Trooper 1"),
        ("shots", (Shot(9, Target(3), (), 7),), "impossible attack"),
        ("shots", (Shot(0, Target(9), (), 7),), "target that is not in the battle"),
    ],
)
def test_a_doctored_unit_is_refused(field, value, why):
    state = battle.start(setup())
    setattr(state.unit[1], field, value)
    with pytest.raises(Refusal, match=why):
        battle.check(state)


@pytest.mark.parametrize(
    ("field", "value", "why"),
    [
        ("buildings", {3: 40}, "do not fit the map"),
        ("rams", (Ram(1, 9, 44),), "unit that is not in the battle"),
        ("acting", 1, "outside any phase"),
        ("trails", {1: (100,)}, "off the map"),
    ],
)
def test_a_doctored_course_is_refused(field, value, why):
    state = battle.start(setup())
    setattr(state, field, value)
    with pytest.raises(Refusal, match=why):
        battle.check(state)
