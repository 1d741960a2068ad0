import pytest
from django.urls import reverse

from battles.aftermath.services import settle
from battles.aftermath.verdicts import Verdict
from battles.models import Battle
from campaign.clock.services import clock_advance
from military.fates.services import Fate
from tests.factories import DesignFactory
from units.models import Unit
from units.records.record import service_record
from units.records.services import honour_award, honour_withdraw
from units.recruits.services import units_recruit


@pytest.fixture
def unit(gm, vael):
    design = DesignFactory(campaign=gm.campaign)
    return units_recruit(actor=gm, faction=vael, design=design, names=["Pikes"])[0]


def told(viewer, unit):
    viewer.campaign.refresh_from_db()
    unit.refresh_from_db()
    return [line.text for line in service_record(viewer, unit)]


def test_it_tells_a_units_life_newest_first(gm, player, unit):
    clock_advance(actor=gm, from_day=gm.campaign.today, to_day=gm.campaign.today + 95)
    honour_award(actor=gm, unit=unit, title="Held the ford")
    honour_withdraw(actor=gm, honour=honour_award(actor=gm, unit=unit, title="A slip"))

    assert told(player, unit) == [
        "Honoured: Held the ford",
        "Paid 6 gp on each of 2 pay days from 1 Ches 1492.",
        "Finished training.",
        "Recruited by Vael for 60 gp.",
    ]


def test_a_captor_learns_nothing_of_battles_it_may_not_watch(gm, player, rival, vael, horde, unit):
    battle = Battle.objects.create(
        campaign=gm.campaign, number=1, name="the Ford", day=gm.campaign.today, on_paper=True
    )
    battle.forces.create(number=1, side=1, name="Van", faction=vael)
    battle.combatants.create(number=1, unit=unit, sheet_data=unit.sheet_data)
    verdict = Verdict(status=Unit.Status.BROKEN, wounds=3, fate=Fate.CAPTURED, faction=horde)
    settle(actor=gm, battle=battle, verdicts={1: verdict}, loot={}, fallen=())

    assert "Fought in the Ford, a draw. Broken." in told(gm, unit)
    assert told(rival, unit) == ["Pikes was captured, and now belongs to Horde."]


def test_a_player_edits_the_public_note_and_never_meets_the_gms(player, signed_in, unit):
    Unit.objects.update(gm_note="Traitors")
    client, url = signed_in(player), reverse("unit-notes", args=[player.campaign.pk, unit.pk])

    page = client.post(url, {"public_note": "<b>Bold</b>", "gm_note": "Loyal"}, follow=True).text

    assert "&lt;b&gt;Bold" in page
    assert "Traitors" not in page + client.get(url).text
    assert Unit.objects.get().gm_note == "Traitors"


def test_a_revealed_unit_shows_a_rival_its_public_note_and_no_money(rival, signed_in, unit):
    Unit.objects.update(revealed=True, public_note="Green cloaks", gm_note="Traitors")

    page = signed_in(rival).get(unit.get_absolute_url()).text

    assert "Green cloaks" in page
    assert "Traitors" not in page
    assert " gp" not in page
