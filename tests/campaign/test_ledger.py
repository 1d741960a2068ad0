import pytest
from django.urls import reverse

from campaign.clock.planner import forecast
from campaign.ledger.chart import round_amounts, treasury_chart
from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_post_by_hand
from tests.clock import advance, queries_of
from tests.factories import DesignFactory, FactionFactory, UnitFactory


def treasury(client, faction, **query):
    url = reverse("treasury", args=[faction.campaign_id])
    return client.get(url, {"faction": faction.pk, **query})


def test_the_ledger_keeps_a_running_balance_across_pages(gm, vael, signed_in):
    for _ in range(41):
        ledger_post_by_hand(actor=gm, faction=vael, amount=-1_00, memo="Oats")
    client = signed_in(gm)
    assert treasury(client, vael).context["page"][0].balance == 959_00
    older = treasury(client, vael, page=2).context["page"]
    assert [entry.balance for entry in older] == [999_00, 1000_00]


def test_upkeep_shows_its_working(campaign, player, vael, signed_in):
    UnitFactory.create_batch(3, faction=vael, design=DesignFactory(campaign=campaign, name="Foot"))
    page = treasury(signed_in(player), vael).text
    assert "3 × Foot at 6 gp" in page
    assert "−18 gp a month" in page


def test_the_gm_adds_an_entry(gm, vael, signed_in):
    form = {"sign": -1, "amount": "12.50", "memo": "<b>Bribes</b>"}
    url = reverse("ledger-add", args=[gm.campaign.pk, vael.pk])
    page = signed_in(gm).post(url, form, follow=True)
    assert balance(vael) == 987_50
    assert "&lt;b&gt;Bribes" in page.text


@pytest.mark.parametrize("amount", ["0", "-5", "lots", "1.005", "1e30", "NaN"])
def test_a_bad_amount_posts_nothing(gm, vael, signed_in, amount):
    url = reverse("ledger-add", args=[gm.campaign.pk, vael.pk])
    page = signed_in(gm).post(url, {"sign": 1, "amount": amount, "memo": "Tithe"})
    assert page.context["form"].errors
    assert balance(vael) == 1000_00


def test_pay_lines_are_open_only_to_their_faction(gm, player, rival, vael, signed_in):
    unit = UnitFactory(faction=vael, name="1st Pikes")
    entry = advance(gm, months=1).ledgerentry_set.get()
    unit.name = "Turncoats"
    unit.save()
    url = reverse("pay-detail", args=[gm.campaign.pk, entry.pk])
    assert url in treasury(signed_in(player), vael).text
    assert "1st Pikes" in signed_in(player).get(url).text
    assert signed_in(rival).get(url).status_code == 404
    assert treasury(signed_in(rival), vael).status_code == 404


@pytest.mark.parametrize("route", ["ledger-add", "arrears-pay"])
def test_players_do_not_write_the_ledger(player, vael, signed_in, route):
    url = reverse(route, args=[vael.campaign_id, vael.pk])
    assert signed_in(player).post(url, {"sign": 1, "amount": 5, "memo": "x"}).status_code == 404


def test_the_gm_pays_arrears_from_the_treasury_page(gm, vael, signed_in):
    UnitFactory(faction=vael, arrears=6_00, missed_pay_days=1)
    client, url = signed_in(gm), reverse("arrears-pay", args=[gm.campaign.pk, vael.pk])
    assert url in treasury(client, vael).text
    assert url not in client.post(url, follow=True).text
    assert balance(vael) == 994_00


def test_the_page_says_why_there_is_no_treasury(gm, campaign, spectator, signed_in):
    url = reverse("treasury", args=[campaign.pk])
    assert "Add a faction" in signed_in(gm).get(url).text
    FactionFactory(campaign=campaign, keeps_books=False)
    assert "keeps no books" in signed_in(gm).get(url).text
    assert "open only to" in signed_in(spectator).get(url).text
    assert signed_in(gm).get(url, {"faction": "junk"}).status_code == 404


def test_queries_do_not_grow(gm, vael, signed_in):
    client = signed_in(gm)
    few = queries_of(lambda: treasury(client, vael))
    UnitFactory.create_batch(10, faction=vael)
    advance(gm, months=5)
    assert queries_of(lambda: treasury(client, vael)) <= few  # One that runs dry looks less far.


def test_the_chart_marks_the_first_pay_day_that_cannot_be_met(gm, campaign):
    faction = FactionFactory(campaign=campaign, treasury=20_00)
    UnitFactory(faction=faction)
    chart = treasury_chart(gm, faction, forecast(campaign, [faction]))
    assert chart.dry.text == "Runs dry on 1 Mirtul 1492"
    assert (chart.today.y, chart.dry.y, chart.zero) == (0, 90, 100)  # 20 gp, 2 gp and none.


@pytest.mark.parametrize(
    ("amounts", "coins"),
    [
        ([0], [0, 1]),
        ([760_00], [0, 200, 400, 600, 800]),
        ([-30_00, 120_00], [-50, 0, 50, 100, 150]),
    ],
)
def test_the_chart_is_ruled_in_round_sums(amounts, coins):
    assert list(round_amounts(*amounts)) == [coin * 100 for coin in coins]
