import pytest

from campaign.clock.planner import forecast, next_event_day
from campaign.clock.services import advance_undo
from campaign.models import LedgerEntry
from military.armies.reorganising import army_merge, army_split
from military.armies.services import army_disband
from military.marches.selectors import open_meetings, visible_marches
from military.marches.services import march_halt, marches_end_in_battle, meeting_pass, speeds_set
from military.models import Regiment
from military.models.marches import Camp
from rules.refusal import Refusal
from tests.clock import advance
from tests.factories import ArmyFactory, UnitFactory
from tests.worlds import regiment
from units.models import Unit


def test_a_regiment_follows_its_waypoints_and_arrives_on_the_day(gm, vael, guard, order, place):
    due = gm.campaign.today + 6
    order(guard, (65, 50), (65, 65))
    assert next_event_day(gm.campaign) == due
    advance(gm, days=4)
    assert place(guard) == (65, 55)
    advance(gm, days=9)
    assert place(guard) == (65, 65)
    told = gm.campaign.chronicle.get(text__contains="reached")
    assert (told.day, told.faction) == (due, vael)
    assert not visible_marches(gm)


def test_speeds(gm, world, guard, host, order, place):
    fleet = regiment(world, y=350, naval=True)
    order(guard, (250, 50), speed=6)
    order(host, (250, 50))
    order(fleet, (250, 350))
    speeds_set(actor=gm, march_speed=30, fleet_speed=90, meeting_distance=0)
    advance(gm, days=1)
    assert [place(each)[0] for each in (guard, host, fleet)] == [52, 60, 80]


def test_ninety_days_one_at_a_time_are_ninety_at_once(gm, guard, host, order, place):
    def outcome():
        told = gm.campaign.chronicle.filter(voided=False).exclude(advance=None)
        return place(guard), place(host), list(told.values_list("day", "text"))

    order(guard, (133.3, 77.7), (11.1, 290), speed=7.7)
    order(host, (99.9, 201.3))
    whole = advance(gm, days=90)
    at_once = outcome()
    advance_undo(actor=gm, advance=whole)
    for _ in range(90):
        advance(gm, days=1)
    assert outcome() == at_once


def test_a_meeting_ends_the_advance_and_all_else_in_it(gm, guard, foe, host, order, place):
    start = gm.campaign.today
    order(guard, (250, 50))
    done = advance(gm, months=3)
    assert gm.campaign.today == done.to_day == start + 8
    assert place(guard) == (90, 50)
    assert not LedgerEntry.objects.filter(advance=done)
    (offer,) = open_meetings(gm)
    assert offer.battle_url.endswith(f"?attacker=r{guard.pk}&defender=r{foe.pk}")


@pytest.mark.parametrize("answered", [True, False])
def test_those_who_pass_meet_again_only_after_parting(gm, guard, foe, order, answered):
    start = gm.campaign.today
    order(guard, (130, 50), (50, 50))
    advance(gm, days=60)
    if answered:
        meeting_pass(actor=gm, meeting=open_meetings(gm)[0].meeting)
        assert not open_meetings(gm)
    advance(gm, days=60)
    assert gm.campaign.today == start + 20
    assert len(open_meetings(gm)) == 1


def test_standing_near_a_foe_or_passing_a_friend_stops_nothing(gm, world, guard, foe, order):
    regiment(world, x=101)
    regiment(world, y=70)
    order(guard, (50, 150))
    done = advance(gm, days=25)
    assert done.to_day - done.from_day == 25


def test_an_army_meets_the_enemies_of_its_factions_state(gm, host, foe, order):
    order(host, (250, 50))
    advance(gm, days=20)
    assert [str(offer) for offer in open_meetings(gm)] == [
        "The Host of Vael has met Hidden Pikes of Brenn."
    ]
    marches_end_in_battle(regiments=[foe], armies=[host], day=gm.campaign.today)
    assert not open_meetings(gm)
    assert not visible_marches(gm)


def test_a_forecast_is_the_same_with_a_foe_in_the_way(gm, world, vael, guard, order):
    order(guard, (250, 50))
    clear = forecast(gm.campaign, [vael])
    order(regiment(world, state=2, x=100), (50, 50))
    blocked = forecast(gm.campaign, [vael])
    assert (blocked.to_day, blocked.digest) == (clear.to_day, clear.digest)


def test_nobody_in_a_battle_marches(gm, guard, host, order, place):
    order(guard, (250, 50))
    order(host, (250, 50))
    Regiment.objects.update(in_battle=True)
    Unit.objects.update(in_battle=True)
    advance(gm, days=3)
    assert place(guard) == place(host) == (50, 50)
    with pytest.raises(Refusal, match="in a battle"):
        order(host, (60, 60))


def test_undoing_puts_everybody_back_to_meet_again(gm, guard, foe, host, order, place):
    order(guard, (250, 50))
    order(host, (50, 60))
    first = advance(gm, days=20)
    meeting_pass(actor=gm, meeting=open_meetings(gm)[0].meeting)
    advance_undo(actor=gm, advance=first)
    assert place(guard) == place(host) == (50, 50)
    assert visible_marches(gm).count() == 2
    assert advance(gm, days=20).to_day == first.to_day


def test_new_orders_stand_in_the_way_of_an_undo(gm, guard, order, place):
    old = order(guard, (250, 50))
    done = advance(gm, days=2)
    order(guard, (60, 200))
    with pytest.raises(Refusal, match="new orders"):
        advance_undo(actor=gm, advance=done)
    march_halt(actor=gm, regiment=guard)
    advance_undo(actor=gm, advance=done)
    assert (place(guard), list(visible_marches(gm))) == ((50, 50), [old])


def test_an_undo_leaves_a_regiment_where_the_gm_has_put_it(gm, guard, order, place):
    order(guard, (250, 50))
    done = advance(gm, days=2)
    march_halt(actor=gm, regiment=guard)
    Regiment.objects.update(x=7, y=7)
    advance_undo(actor=gm, advance=done)
    assert (place(guard), list(visible_marches(gm))) == ((7, 7), [])


def test_reorganised_armies_leave_nothing_stale(gm, vael, host, order, place):
    scouts = UnitFactory(faction=vael, army=host)
    order(host, (250, 50))
    done = advance(gm, days=2)
    wing = army_split(actor=gm, army=host, name="Wing", units=[scouts])
    reserve = ArmyFactory(faction=vael)
    army_merge(actor=gm, army=host, into=reserve)
    assert place(wing) == place(reserve) == (60, 50)
    army_disband(actor=gm, army=wing)
    advance_undo(actor=gm, advance=done)
    assert [camp.army for camp in Camp.objects.all()] == [reserve]
    assert not host.marches.filter(status="marching")


def test_an_undo_takes_back_both_parts_of_a_split_army(gm, vael, host, order, place):
    scouts = UnitFactory(faction=vael, army=host)
    order(host, (250, 50))
    done = advance(gm, days=2)
    wing = army_split(actor=gm, army=host, name="Wing", units=[scouts])
    assert visible_marches(gm).get().army == host
    advance_undo(actor=gm, advance=done)
    assert place(wing) == place(host) == (50, 50)
