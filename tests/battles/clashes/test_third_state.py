import pytest

from battles.clashes.services import clash_join
from battles.clashes.sides import DEFENDERS
from battles.play.services import battle_undo
from battles.practice.services import practice_branch
from rules.refusal import Refusal
from tests.battles.clashes.clicks import apply, fight, fresh
from tests.worlds import regiment, small_world


@pytest.fixture
def world(gm, vael):
    return small_world(gm, vael)


@pytest.fixture
def late(world, horde):
    corve = world.states.get(number=2)
    corve.pk, corve.number, corve.name, corve.colour = None, 3, "Corve", "#123456"
    corve.faction = horde
    corve.save()
    return regiment(world, 3, name="Latecomers")


def join(gm, battle, late, side=DEFENDERS):
    clash_join(actor=gm, battle=battle, revision=battle.revision, regiment=late, side=side)


def test_a_third_state_fights_under_its_own_name_and_colour(gm, rival, signed_in, clash, late):
    join(gm, clash, late)

    army = clash.rules.scene(clash.state()).armies[-1]
    assert (army.name, army.colour, army.side) == ("Corve", "#123456", DEFENDERS)
    assert late.contingents.get().force.control == "players"
    assert (
        "comes to the aid of the defenders" in signed_in(rival).get(clash.get_absolute_url()).text
    )
    step = signed_in(rival).get(clash.url("battle-replay"), {"step": 1}, HTTP_HX_REQUEST="true")
    assert "123456" in step.text.split("?of=")[-1].split('"')[0]
    fight(gm, clash)
    apply(gm, clash)
    assert fresh(late).total < 1400
    assert "Brenn and Corve" in signed_in(rival).get(clash.url("battle-report")).text


def test_undoing_takes_its_force_and_its_sight_away(gm, rival, signed_in, clash, late):
    join(gm, clash, late)
    branch = practice_branch(actor=gm, battle=clash, step=clash.length)
    assert branch.forces.count() == 3

    for battle in (clash, branch):
        battle_undo(actor=gm, battle=battle, revision=battle.revision)
        assert [force.name for force in battle.forces.all()] == ["Aldmark", "Brenn"]

    assert signed_in(rival).get(clash.get_absolute_url()).status_code == 404
    join(gm, clash, late)
    assert clash.forces.count() == 3


def test_it_must_take_one_of_the_two_sides(gm, clash, late):
    with pytest.raises(Refusal, match="the attackers or the defenders"):
        join(gm, clash, late, side=3)
    assert clash.forces.count() == 2
