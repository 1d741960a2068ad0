import pytest
from django.urls import reverse

from battles.models import Battle
from tests.clock import advance, queries_of
from tests.factories import ArmyFactory, FactionFactory, UnitFactory
from units.models import Unit


@pytest.fixture
def overview(campaign, signed_in):
    return lambda viewer, **query: signed_in(viewer).get(campaign.get_absolute_url(), query)


def test_an_empty_campaign_shows_first_steps_to_its_gm(gm, player, overview):
    assert "Import a roster" in overview(gm).text
    assert "Import a roster" not in overview(player).text


def test_every_first_step_can_be_opened_before_the_others_are_done(gm, signed_in, overview):
    steps = overview(gm).context["first_steps"]
    assert [step.done for step in steps] == [False] * 5
    for step in steps:
        assert signed_in(gm).get(reverse(step.route, args=[gm.campaign.pk])).status_code == 200


def test_a_player_sees_their_own_forces_and_nothing_of_a_rival(
    gm, campaign, player, spectator, vael, overview
):
    secret = FactionFactory(campaign=campaign, name="Secret League", treasury=7_00)
    for faction, word in [(vael, "Loyal"), (secret, "Secret")]:
        army = ArmyFactory(faction=faction, name=f"{word} Host")
        UnitFactory(faction=faction, name=f"{word} Pikes", army=army)
        UnitFactory(faction=faction, name=f"{word} Wrecks", status=Unit.Status.BROKEN)
        UnitFactory(
            faction=faction,
            name=f"{word} Cadets",
            status=Unit.Status.TRAINING,
            ready_day=campaign.today + 70,
        )
    advance(gm, months=2)
    page = overview(player).text
    for text in ["Loyal Host", "Loyal Pikes", "988 gp", "Training ends for Loyal Cadets."]:
        assert text in page
    assert "Secret" not in page
    assert "Advance" not in page
    assert overview(player, faction=secret.pk).status_code == 404
    assert not any(word in overview(spectator).text for word in ["Secret", "Loyal", "Vael"])
    assert "Secret Host" in overview(gm, faction=secret.pk).text


def test_needs_you_lists_debts_fates_and_battles(gm, campaign, spectator, overview):
    faction = FactionFactory(campaign=campaign)
    UnitFactory(faction=faction, name="1st Pikes")
    UnitFactory(faction=faction, status=Unit.Status.BROKEN)
    for number, status in enumerate([Battle.Status.LIVE, Battle.Status.FINISHED], 1):
        campaign.battles.create(number=number, name=f"Ford {number}", day=0, status=status)
    advance(gm, months=1)
    page = overview(gm).text
    for text in ["owes 6 gp", "1 Ches: 1st Pikes will desert", "Ford 1", "Bring its units home"]:
        assert text in page
    assert "First steps" not in page
    assert len(overview(gm).context["adrift"]) == 1
    assert "Ford" not in overview(spectator).text


def test_coming_up_is_in_order_of_date(gm, campaign, vael, overview):
    for days in (40, 5):
        UnitFactory(faction=vael, status=Unit.Status.TRAINING, ready_day=campaign.today + days)
    page = overview(gm)
    assert [notice.day - campaign.today for notice in page.context["coming_up"]] == [5, 31, 40]
    assert "Next pay day in 31 days" in page.text


def test_queries_do_not_grow_with_units_or_factions(gm, campaign, vael, signed_in):
    def muster(faction, count):
        UnitFactory.create_batch(count, faction=faction, army=ArmyFactory(faction=faction))
        UnitFactory.create_batch(count, faction=faction, status=Unit.Status.BROKEN)

    client, url = signed_in(gm), campaign.get_absolute_url()
    muster(vael, 1)
    few = queries_of(lambda: client.get(url))
    muster(vael, 15)
    muster(FactionFactory(campaign=campaign), 3)
    advance(gm, months=1)
    assert queries_of(lambda: client.get(url)) == few
