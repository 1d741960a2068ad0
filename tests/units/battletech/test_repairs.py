import pytest

from campaign.clock.planner import forecast
from campaign.clock.services import advance_undo
from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_reverse_by_hand
from campaign.models import Advance, Campaign
from military.models import Request
from military.requests.services import request_approve
from military.roll.services import units_give
from rules.battletech.record_sheet import RecordSheet
from rules.refusal import Refusal
from tests.clock import advance
from tests.factories import FactionFactory
from tests.units.battletech.company import BILL, DAYS, MAULED, fresh, mech_of, url
from units.engagements.services import units_engage
from units.recruits.overrides import crew_change, unit_override
from units.recruits.selectors import why_cannot_deploy
from units.repairs.selectors import quote_for
from units.repairs.services import damage_mark, repair_cancel, repair_finish, repair_order

CHEST = 500_000_00


def test_the_bill_is_itemised(mauled, campaign):
    assert [
        (job.label, job.price // 100, job.days) for job in quote_for(mauled, campaign).jobs
    ] == [
        ("Armour, 12 points", 12 * 50 * 10, 1),
        ("Structure, 3 points", 3 * 50 * 40, 1),
        ("New left arm", 50 * 1500, 5),
        ("Medium Laser, right arm", 50 * 200, 1),
        ("Reload SRM 6, left torso", 6000 // 3, 0),
        ("Treat the pilot, 2 wounds", 2 * 2000, 8),
    ]


def test_repairs_are_charged_once_and_end_on_their_day(gm, vael, mauled):
    repair_order(actor=gm, unit=mauled)
    with pytest.raises(Refusal, match="already under repair"):
        repair_order(actor=gm, unit=mauled)
    ready = gm.campaign.today + DAYS
    assert balance(vael) == CHEST - BILL
    assert ready in [
        h.day for h in forecast(gm.campaign, [vael]).happenings if h.label == "Repaired"
    ]

    advance(gm, days=DAYS - 1)
    assert fresh(mauled).condition == MAULED
    assert "under repair until 9 Hammer" in why_cannot_deploy(mauled, gm.campaign)
    advance(gm, days=1)
    assert fresh(mauled).condition == {}
    assert why_cannot_deploy(mauled, gm.campaign) == ""


def test_undoing_the_advance_puts_it_back_under_repair(gm, mauled):
    ready = repair_order(actor=gm, unit=mauled).ready_day
    advance(gm, days=10)
    advance_undo(actor=gm, advance=Advance.objects.get())
    assert (fresh(mauled).condition, mauled.repair_day) == (MAULED, ready)
    advance(gm, days=DAYS)
    assert fresh(mauled).condition == {}


def test_damage_marked_since_stops_the_undo(gm, mauled):
    repair_order(actor=gm, unit=mauled)
    advance(gm, days=10)
    damage_mark(actor=gm, unit=mauled, answers={"wounds": 1})
    with pytest.raises(Refusal, match="Damage changed since"):
        advance_undo(actor=gm, advance=Advance.objects.get())


def test_only_the_chosen_jobs_are_done(gm, vael, mauled):
    repair_order(actor=gm, unit=mauled, keys=["armour", "bin-0"])
    repair_finish(actor=gm, unit=mauled)
    assert balance(vael) == CHEST - 8000_00
    assert fresh(mauled).condition == {
        "armour": {"LA": 8},
        "structure": {"CT": 3, "LA": 8},
        "slots": {"RA": [4]},
        "wounds": 2,
    }


def test_an_arm_needs_its_torso(gm, mauled):
    damage_mark(actor=gm, unit=mauled, answers={"structure_LT": 0})
    with pytest.raises(Refusal, match="“New left arm” and “New left torso” must be done together"):
        repair_order(actor=gm, unit=mauled, keys=["new-LA"])


@pytest.mark.parametrize("reversed_first", [False, True])
def test_cancelling_refunds_once(gm, vael, mauled, reversed_first):
    repair = repair_order(actor=gm, unit=mauled)
    if reversed_first:
        ledger_reverse_by_hand(actor=gm, entry=repair.payment)
    repair_cancel(actor=gm, unit=mauled)
    advance(gm, days=DAYS)
    assert (balance(vael), fresh(mauled).condition, mauled.repair_day) == (CHEST, MAULED, None)


def test_without_books_it_is_free_and_instant(gm):
    unit = mech_of(FactionFactory(campaign=gm.campaign, keeps_books=False), MAULED)
    repair_order(actor=gm, unit=unit)
    assert (fresh(unit).condition, unit.repair_day, balance(unit.faction)) == ({}, None, 0)


def test_a_player_asks_and_the_gm_approves(gm, player, vael, mauled, signed_in):
    signed_in(player).post(url("unit-repair", mauled), {"jobs": ["new-LA"]})
    assert (balance(vael), Request.objects.get().cost) == (CHEST, 75_000_00)
    request_approve(actor=gm, asked=Request.objects.get())
    assert balance(vael) == CHEST - 75_000_00
    assert fresh(mauled).repair_day == gm.campaign.today + 5


def test_a_mech_is_in_one_request_for_repairs_at_a_time(player, lance, mauled, signed_in):
    client = signed_in(player)
    client.post(url("unit-repair", mauled), {"jobs": ["new-LA"]})

    again = client.post(url("army-repair", lance), {"quoted": BILL})

    assert "The request to repair Old Faithful is still waiting" in again.text
    assert Request.objects.count() == 1


def test_a_player_who_manages_cannot_borrow(rival, horde, signed_in):
    Campaign.objects.update(players_manage=True)
    unit = mech_of(horde, MAULED)
    reply = signed_in(rival).post(url("unit-repair", unit), {"jobs": ["armour"]}, follow=True)
    assert "5,500 C-bills short" in reply.text
    assert fresh(unit).repair_day is None


def test_repair_all_takes_a_lance_at_the_price_on_show(gm, vael, lance, mauled, signed_in):
    mech_of(vael, MAULED, army=lance)
    mech_of(vael, army=lance)
    client, address = signed_in(gm), url("army-repair", lance)
    assert "The price has risen" in client.post(address, {"quoted": BILL}).text
    client.post(address, {"quoted": 2 * BILL})
    assert balance(vael) == CHEST - 2 * BILL


def test_only_its_owners_reach_its_repairs(gm, player, rival, spectator, lance, mauled, signed_in):
    shared = [url("repair-quote", mauled), url("army-repair", lance)]
    private = [url("unit-damage", mauled), url("unit-crew", mauled)]
    buttons = [url(route, mauled) for route in ("unit-repair", "repair-cancel", "repair-finish")]
    repair_order(actor=gm, unit=mauled, keys=["armour"])
    allowed = [(gm, shared + private), (player, shared), (rival, []), (spectator, [])]
    for viewer, addresses in allowed:
        client = signed_in(viewer)
        assert [one for one in shared + private if client.get(one).status_code == 200] == addresses
        for address in buttons if viewer != gm else ():
            client.post(address, {"jobs": ["bin-0"]})
    assert fresh(mauled).repairs.get().status == "in_hand"


def test_a_new_pilot_starts_afresh_and_an_undo_takes_them_back(gm, mauled):
    def pilot():
        mech = RecordSheet.of(fresh(mauled).sheet.profile)
        return mech.pilot, mech.gunnery, mech.piloting, mauled.condition

    crew_change(actor=gm, unit=mauled, answers={"pilot": "Ida", "gunnery": 1, "piloting": 2})
    damage_mark(actor=gm, unit=mauled, answers={"wounds": 6})
    repair_order(actor=gm, unit=mauled)
    advance(gm, days=10)
    assert pilot() == ("", 4, 5, {})
    advance_undo(actor=gm, advance=Advance.objects.get())
    assert pilot() == ("Ida", 1, 2, {"wounds": 6, "pilot": "dead"})


def test_a_repair_begun_since_stops_an_undo_until_it_is_cancelled(gm, vael, mauled):
    advance(gm, days=3)
    repair_order(actor=gm, unit=mauled)
    with pytest.raises(Refusal, match="Repairs begun since"):
        advance_undo(actor=gm, advance=Advance.objects.get())
    repair_cancel(actor=gm, unit=mauled)
    advance_undo(actor=gm, advance=Advance.objects.get())
    assert balance(vael) == CHEST


def test_a_mech_that_went_from_its_repairs_to_a_battle_stops_the_undo(gm, mauled):
    repair_order(actor=gm, unit=mauled)
    moved = advance(gm, days=DAYS)
    units_engage(actor=gm, units=[mauled])
    with pytest.raises(Refusal, match="In a battle since: Old Faithful"):
        advance_undo(actor=gm, advance=moved)


def test_repairs_that_a_former_owner_paid_for_stay_their_business(gm, rival, vael, horde, mauled):
    repair_order(actor=gm, unit=mauled)
    units_give(actor=gm, units=[mauled], faction=horde)
    unit_override(actor=gm, unit=mauled, name="Turncoat")
    Campaign.objects.update(players_manage=True)
    with pytest.raises(Refusal, match="Only the GM"):
        repair_cancel(actor=rival, unit=mauled)
    repair_cancel(actor=gm, unit=mauled)
    assert balance(vael) == CHEST
    told = gm.campaign.chronicle.order_by("pk")
    assert told.filter(faction=horde).last().text == "The repairs to Turncoat were cancelled."
    assert "103,000 C-bills was refunded" in (news := told.filter(faction=vael).last().text)
    assert "Turncoat" not in news


def test_a_gift_to_a_faction_without_books_ends_its_repairs(gm, mauled):
    repair_order(actor=gm, unit=mauled)
    pirates = FactionFactory(campaign=gm.campaign, keeps_books=False)
    units_give(actor=gm, units=[mauled], faction=pirates)
    assert (fresh(mauled).condition, mauled.repair_day) == ({}, None)


@pytest.mark.parametrize("flips", [0, 2])
def test_the_refund_of_an_earlier_repair_outlasts_an_undo(gm, vael, mauled, flips):
    repair_order(actor=gm, unit=mauled)
    moved = advance(gm, days=2)
    repair_cancel(actor=gm, unit=mauled)
    for _ in range(flips):
        ledger_reverse_by_hand(actor=gm, entry=vael.ledger.latest("pk"))
    advance_undo(actor=gm, advance=moved)
    assert balance(vael) == CHEST
    assert not vael.ledger.filter(day__gt=gm.campaign.today).exists()
