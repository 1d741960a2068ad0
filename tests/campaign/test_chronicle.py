from django.urls import reverse

from campaign.chronicle.services import chronicle_write
from campaign.models import ChronicleEntry
from tests.factories import FactionFactory

EVERYONE = ChronicleEntry.Audience.EVERYONE


def read(client, campaign, **query):
    return client.get(reverse("chronicle", args=[campaign.pk]), query)


def test_each_entry_reaches_only_its_audience(gm, player, rival, spectator, vael, signed_in):
    url = reverse("chronicle-add", args=[gm.campaign.pk])
    for text, known_to in [("Comet", "everyone"), ("Plot", vael.pk), ("Twist", "gm")]:
        signed_in(gm).post(url, {"text": text, "known_to": known_to})
    seen = [
        [entry.text for entry in read(signed_in(viewer), gm.campaign).context["page"]]
        for viewer in (gm, player, rival, spectator)
    ]
    assert seen == [["Twist", "Plot", "Comet"], ["Plot", "Comet"], ["Comet"], ["Comet"]]


def test_only_the_gm_writes_and_only_to_this_campaign(gm, player, signed_in):
    url = reverse("chronicle-add", args=[gm.campaign.pk])
    assert signed_in(player).post(url, {"text": "x", "known_to": "everyone"}).status_code == 404
    page = signed_in(gm).post(url, {"text": "x", "known_to": FactionFactory().pk})
    assert "known_to" in page.context["form"].errors
    assert not ChronicleEntry.objects.exists()


def test_a_battle_links_to_its_replay(gm, campaign, signed_in):
    chronicle_write(actor=gm, text="Vael won.", known_to=EVERYONE, battle_number=3)
    assert reverse("battle-replay", args=[campaign.pk, 3]) in read(signed_in(gm), campaign).text


def test_it_is_paged_and_leaves_out_voided_entries(gm, campaign, signed_in):
    for number in range(52):
        chronicle_write(actor=gm, text=f"Omen {number}", known_to=EVERYONE)
    campaign.chronicle.filter(text="Omen 0").update(voided=True)
    page = read(signed_in(gm), campaign, page=2).context["page"]
    assert [entry.text for entry in page] == ["Omen 1"]
