from dataclasses import replace

from django.urls import reverse
from django.utils import timezone

from campaign.chronicle.services import chronicle_write
from campaign.clock.services import advance_undo
from campaign.ledger.services import ledger_post_by_hand
from campaign.models import ChronicleEntry, Visit
from muster.news.dispatches import dispatch_for
from muster.news.selectors import news_for
from muster.news.services import visit_mark
from tests.clock import advance
from tests.factories import FactionFactory, UnitFactory


def test_a_dispatch_tells_what_the_advance_did(gm, vael, horde):
    vael.monthly_income = 50_00
    vael.save()
    UnitFactory(faction=vael)  # Upkeep 6.
    for faction, name in ((vael, "1st Pikes"), (horde, "Wolves")):
        UnitFactory(faction=faction, name=name, status="training", ready_day=gm.campaign.today + 9)
        chronicle_write(actor=gm, text=f"Ford: {faction} drew.", known_to=faction, battle_number=1)
    first = advance(gm, months=1)
    letter = dispatch_for(gm, vael, first).markdown
    assert "Ford: Vael drew." in letter
    assert "1st Pikes finished training." in letter
    money = "We received 50 gp in income. We spent 6 gp in pay. "
    assert f"{money}The treasury has risen from 1,000 gp to 1,044 gp." in letter
    assert "What lies ahead" in letter
    assert "Wolves" not in letter
    assert "Horde" not in letter

    ledger_post_by_hand(actor=gm, faction=vael, amount=-44_00, memo="Feast")
    second = dispatch_for(gm, vael, advance(gm, days=1)).markdown
    assert "The treasury stands at 1,000 gp" in second
    assert "Ford" not in second
    assert letter.startswith(dispatch_for(gm, vael, first).markdown)


def test_a_dispatch_tells_of_arrears_and_keeps_names_as_text(gm):
    poor = FactionFactory(campaign=gm.campaign, name="*Free* @everyone")
    UnitFactory(faction=poor, name="[Pikes](x)")
    letter = dispatch_for(gm, poor, advance(gm, months=1)).markdown
    assert letter.startswith(r"**Dispatch to \*Free\* \@everyone, ")
    assert r"\[Pikes\](x) went unpaid" in letter
    assert "We owe our troops 6 gp." in letter


def test_a_dispatch_goes_with_its_advance(gm, player, horde, signed_in):
    done, client = advance(gm, days=3), signed_in(player)
    address = reverse("dispatch-detail", args=[gm.campaign.pk, done.pk])
    assert "Dispatch to Vael" in client.get(address).text
    assert client.get(address, {"faction": horde.pk}).status_code == 404
    advance_undo(actor=gm, advance=done)
    assert client.get(address).status_code == 404
    assert news_for(player).advances == []


def test_news_stays_for_one_visit(gm, player, vael, horde, signed_in):
    seen = chronicle_write(actor=gm, text="Seen", known_to=vael)
    shown = {"entry": seen.pk, "advance": advance(gm, days=1).pk}
    client = signed_in(player)
    assert "New since your last visit" in client.get(gm.campaign.get_absolute_url()).text
    assert not Visit.objects.exists()
    later = chronicle_write(actor=gm, text="Later", known_to=vael)
    chronicle_write(actor=player, text="Their own deed", known_to=vael)
    for known_to in (horde, ChronicleEntry.Audience.GM):
        chronicle_write(actor=gm, text="Secret", known_to=known_to)

    address = reverse("visit-mark", args=[gm.campaign.pk])
    client.post(address, shown)
    assert news_for(player).entries == [later, seen]
    Visit.objects.update(ends_at=timezone.now())
    assert (news_for(player).entries, news_for(player).advances) == ([later], [])
    client.post(address, {"entry": later.pk, "ends_now": 1})
    assert news_for(player) is None


def test_viewing_as_a_player_is_no_visit(gm, player):
    visit_mark(actor=replace(player, read_only=True), entry=None, advance=advance(gm, days=1))
    assert not Visit.objects.exists()
