"""Where a clash meets marches, the clock, and the GM's other changes to the world."""

import pytest

from battles.clashes.roll import Terms
from battles.clashes.services import clash_join, clash_start
from battles.clashes.sides import DEFENDERS, Sides
from battles.play.services import battle_undo
from battles.setup.services import battle_call_off
from battles.tools.services import battle_reinforce
from battles.zoom.services import clash_zoom
from military.marches.selectors import open_meetings, own_force, visible_marches
from military.marches.services import march_order
from military.models import Regiment
from military.models.marches import Camp, key_of
from military.regiments.services import regiment_give
from military.states.services import state_make_faction
from military.visibility import visible_battlefields
from military.worlds.services import world_remove
from rules.azgaar.battle.orders import FightRound, Open
from rules.refusal import Refusal
from tests.battles.clashes.clicks import apply, fight, fresh, take_back
from tests.battles.fields import GUARD, entrant, give
from tests.clock import advance
from tests.worlds import regiment


def march(gm, who, to):
    return march_order(actor=gm, force=own_force(gm, key_of(who)), waypoints=[to])


def camped(faction, x):
    army = entrant(faction, 1, (f"Shields of {faction}", GUARD, None)).army
    Camp.objects.create(army=army, x=x, y=150)
    return army


def test_calling_off_leaves_the_march_and_the_meeting_as_they_were(gm, guard, watch):
    ordered = march(gm, guard, (450, 150))
    advance(gm, days=5)
    battle = clash_start(actor=gm, attackers=[guard], defenders=[watch])
    assert not open_meetings(gm)

    battle_call_off(actor=gm, battle=battle)

    assert (len(open_meetings(gm)), list(visible_marches(gm))) == (1, [ordered])


def test_undoing_a_join_leaves_the_march(gm, world, clash):
    late = regiment(world, 2)
    ordered = march(gm, late, (450, 150))
    clash_join(actor=gm, battle=clash, revision=clash.revision, regiment=late, side=DEFENDERS)
    battle_undo(actor=gm, battle=clash, revision=clash.revision)
    assert list(visible_marches(gm)) == [ordered]


def test_a_march_waits_for_the_battle_and_ends_with_it(gm, watch, vael, designs):
    host = camped(vael, 340)
    march(gm, host, (450, 150))
    march(gm, watch, (50, 150))
    advance(gm, days=5)
    battle = clash_zoom(actor=gm, sides=Sides([host], [watch]), terms=Terms(seed="a"))
    stood = fresh(watch).place
    advance(gm, days=1)
    fight(gm, battle)

    apply(gm, battle)

    assert (fresh(watch).place, list(visible_marches(gm))) == (stood, [])


def test_correcting_an_aftermath_leaves_a_later_march(gm, clash, guard):
    fight(gm, clash)
    apply(gm, clash)
    advance(gm, days=1)
    homeward = march(gm, guard, (50, 150))

    take_back(gm, clash)
    apply(gm, clash)

    assert list(visible_marches(gm)) == [homeward]


def test_a_regiment_that_has_changed_hands_stands_in_the_way(gm, clash, guard, watch):
    fight(gm, clash)
    apply(gm, clash)
    regiment_give(actor=gm, regiment=watch, state=guard.state)
    with pytest.raises(Refusal, match="Watch: passed to Aldmark"):
        take_back(gm, clash)


def test_a_state_keeps_its_faction_while_it_fights(gm, world, guard, watch):
    world.states.filter(number=2).update(faction=None)
    clash_start(actor=gm, attackers=[guard], defenders=[watch])
    with pytest.raises(Refusal, match="Brenn cannot change hands while Watch is in a battle"):
        state_make_faction(actor=gm, state=watch.state)


def test_a_regiment_that_comes_back_gives_up_a_number_that_was_taken(gm, world, guard):
    few = regiment(world, 2, troops={"infantry": 1})
    battle = clash_start(actor=gm, attackers=[guard], defenders=[few], terms=Terms(seed="rout"))
    give(gm, battle, Open())
    while battle.state().defenders.strength:
        give(gm, battle, FightRound())
    fight(gm, battle)
    apply(gm, battle, retire={2})
    Regiment.objects.filter(pk=regiment(world, 2).pk).update(number=few.number)

    take_back(gm, battle)

    assert fresh(few).number == few.number + 1


def test_armies_without_a_state_see_their_battlefield_and_outlast_the_world(
    gm, signed_in, world, vael, horde, player, spectator
):
    world.states.update(faction=None)
    sides = Sides([camped(vael, 340)], [camped(horde, 350)])
    battle = clash_zoom(actor=gm, sides=sides, terms=Terms(seed="a"))
    fight(gm, battle)
    apply(gm, battle)
    assert [visible_battlefields(each).count() for each in (player, spectator)] == [1, 0]

    world_remove(actor=gm, world_id=world.pk)
    take_back(gm, battle)
    signed_in(gm).post(battle.url("battle-aftermath"), {"revision": battle.revision})
    assert signed_in(player).get(battle.url("battle-report")).status_code == 200


def test_a_states_reinforcements_stay_off_its_factions_roster(gm, guard, watch, designs, vael):
    battle = clash_zoom(actor=gm, sides=Sides([guard], [watch]), terms=Terms(seed="a"))
    before = battle.combatants.count()
    battle_reinforce(
        actor=gm,
        battle=battle,
        revision=battle.revision,
        force=battle.forces.get(faction=vael),
        units=[],
        designs={designs[0]: 2},
        near=None,
    )
    fight(gm, battle)
    apply(gm, battle)
    assert (battle.combatants.count(), vael.units.count()) == (before + 2, 0)
