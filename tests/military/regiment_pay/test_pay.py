import pytest
from django.urls import reverse

from campaign.clock.planner import forecast
from campaign.clock.services import advance_undo
from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_reverse_by_hand
from campaign.models import Faction, LedgerEntry
from military.models import Regiment
from military.regiment_pay.services import regiment_pay_set
from rules.refusal import Refusal
from tests.clock import advance
from tests.factories import UnitFactory
from tests.worlds import regiment, small_world

RATES = {"infantry": 10, "archers": 25}  # 1,000 infantry and 400 archers cost 200 gp.


@pytest.fixture
def world(gm, vael, horde):
    world = small_world(gm, vael, horde)
    regiment(world, name="Loyal Guard")
    regiment(world, name="Loyal Bows", troops={"archers": 200, "fleet": 3})  # 50 gp.
    regiment(world, name="Disbanded", retired=True)
    regiment(world, state=2, name="Secret Guard")
    return world


@pytest.fixture
def paying(gm, world):
    regiment_pay_set(actor=gm, pays=True, rates=RATES)


def pay_entries(faction):
    return faction.ledger.filter(kind=LedgerEntry.Kind.REGIMENTS, voided=False)


def test_pay_is_off_until_it_is_turned_on(gm, vael, world):
    advance(gm, months=1)
    regiment_pay_set(actor=gm, pays=False, rates=RATES)
    advance(gm, months=1)
    assert balance(vael) == 1000_00


def test_the_budget_the_forecast_and_the_ledger_agree(gm, vael, horde, paying):
    books = forecast(gm.campaign, [vael]).books[vael.pk]
    assert books.monthly_change == -250_00
    assert "1,000 infantry × 0.10 + 600 archers × 0.25." in [each.working for each in books.budget]
    advance(gm, months=2)
    assert balance(vael) == books.closing[gm.campaign.today] == 500_00
    assert balance(horde) == 100_00


def test_an_entry_keeps_its_lines_for_its_own_players(gm, player, rival, vael, paying, signed_in):
    advance(gm, months=1)
    Regiment.objects.filter(name="Loyal Guard").update(name="Renamed", troops={})
    advance(gm, months=1)
    url = reverse("regiment-pay-detail", args=[gm.campaign.pk, pay_entries(vael).first().pk])
    assert url in signed_in(player).get(reverse("treasury", args=[gm.campaign.pk])).text
    lines = [
        (each.regiment_name, each.amount) for each in signed_in(player).get(url).context["page"]
    ]
    assert lines == [("Loyal Guard", 200_00), ("Loyal Bows", 50_00)]
    assert signed_in(rival).get(url).status_code == 404


def test_units_are_paid_first_and_regiments_into_debt(gm, horde, paying, signed_in):
    Regiment.objects.filter(name="Secret Guard").update(troops={"infantry": 5000})
    unit = UnitFactory(faction=horde)  # 6 gp, of a treasury of 500.
    preview = signed_in(gm).get(reverse("advance-preview", args=[gm.campaign.pk]))
    warning = "Regiments are always paid in full, which leaves a debt of 6 gp."
    assert [each.foretold for each in preview.context["warnings"]] == [warning]
    advance(gm, months=1)
    unit.refresh_from_db()
    assert (balance(horde), unit.arrears) == (-6_00, 0)
    assert gm.campaign.chronicle.filter(faction=horde, text__contains="borrowed").count() == 1


def test_a_faction_without_books_pays_nothing(gm, horde, paying):
    Faction.objects.filter(pk=horde.pk).update(keeps_books=False)
    advance(gm, months=1)
    assert not pay_entries(horde)


def test_ninety_days_one_by_one_equal_ninety_at_once(gm, horde, paying):
    Regiment.objects.filter(name="Secret Guard").update(troops={"infantry": 3000})
    UnitFactory(faction=horde)

    def history():
        entries = LedgerEntry.objects.filter(voided=False)
        told = gm.campaign.chronicle.filter(voided=False).exclude(advance=None)
        return [*entries.values_list("faction", "day", "amount", "memo"), *map(str, told)]

    at_once = advance(gm, days=90)
    expected = history()
    assert balance(horde) < 0
    advance_undo(actor=gm, advance=at_once)
    assert balance(horde) == 500_00
    for _ in range(90):
        advance(gm, days=1)
    assert history() == expected


def test_reversing_gives_the_money_back_once_even_if_the_advance_is_undone(gm, vael, paying):
    month = advance(gm, months=1)
    ledger_reverse_by_hand(actor=gm, entry=pay_entries(vael).get())
    assert balance(vael) == 1000_00
    advance_undo(actor=gm, advance=month)
    assert balance(vael) == 1000_00


@pytest.mark.parametrize(
    ("rates", "reason"),
    [
        ({}, "at least one"),
        ({"dragons": 1}, "no unit type called dragons"),
        ({"infantry": -1}, "below 0"),
        ({"infantry": 10**14}, "no ledger can hold"),
    ],
)
def test_bad_rates_are_refused(gm, world, rates, reason):
    with pytest.raises(Refusal, match=reason):
        regiment_pay_set(actor=gm, pays=True, rates=rates)


def test_a_bill_that_has_outgrown_the_ledger_stops_the_advance(gm, vael, world):
    regiment_pay_set(actor=gm, pays=True, rates={"cavalry": 10**14})
    regiment(world, troops={"cavalry": 10**9})
    with pytest.raises(Refusal, match="no ledger can hold"):
        advance(gm, months=1)
    assert balance(vael) == 1000_00


def test_the_bills_follow_the_typing_and_only_saving_stores_them(gm, player, world, signed_in):
    client = signed_in(gm)
    page, bills = (
        reverse(name, args=[gm.campaign.pk]) for name in ("regiment-pay", "regiment-bills")
    )
    boxes = {unit.name: box.name for unit, box in client.get(page).context["form"].rate_fields()}
    typed = {"pays": "on", boxes["archers"]: "0.5"}
    shown = client.post(bills, typed | {boxes["fleet"]: "nan"})
    assert [bill.amount for bill, _ in shown.context["bills"]] == [300_00, 200_00]
    assert "Fleet is left out" in shown.text
    world.refresh_from_db()
    assert not world.pays_regiments
    assert signed_in(player).post(page, typed).status_code == 404
    client.post(page, typed)
    world.refresh_from_db()
    assert (world.pays_regiments, world.pay_rates) == (True, {"archers": 50})
    assert gm.campaign.chronicle.filter(text="The regiments of Vael now draw 300 gp a month.")


@pytest.mark.parametrize("pays", [True, False])
def test_the_shortfall_choice_says_that_it_covers_units_only(gm, horde, world, signed_in, pays):
    regiment_pay_set(actor=gm, pays=pays, rates=RATES)
    UnitFactory(faction=horde)
    page = signed_in(gm).get(reverse("advance-preview", args=[gm.campaign.pk]), {"count": 100})
    assert page.context["shortfalls"]
    assert ("The choice covers units only." in page.text) == pays
