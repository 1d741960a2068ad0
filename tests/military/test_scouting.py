import pytest
from django.forms.models import model_to_dict
from django.urls import reverse

from military.models import ScoutReport
from military.scouting.sightings import roughly
from tests.clock import advance
from tests.factories import ArmyFactory, CharacterFactory, DesignFactory, UnitFactory


@pytest.fixture
def host(campaign, horde):
    army = ArmyFactory(faction=horde, name="Red Host")
    CharacterFactory(army=army, name="Grusk", commands=True)
    wolves = DesignFactory(campaign=campaign, name="Wolves")
    for wounds in (0, 0, 0, 0, 1):
        UnitFactory(faction=horde, army=army, design=wolves, wounds=wounds)
    return army


@pytest.fixture
def give(gm, vael, host, signed_in):
    """Sends the GM's form as it is shown, with these changes."""

    def send(changes=(), **query):
        client = signed_in(gm)
        query["army"] = host.pk
        address = reverse("scout-report-create", args=[gm.campaign.pk], query=query)
        form = client.get(address).context["form"]
        data = {f.html_name: f.value() or "" for part in (form, *form.lines) for f in part}
        data |= {"faction": vael.pk, "day_day": 1, "day_month": "Hammer", "day_year": 1492}
        return client.post(address, data | dict(changes))

    return send


def lines():
    return [
        (line["troops"], line["number"], line["condition"])
        for line in ScoutReport.objects.get().lines
    ]


def test_an_exact_report_never_updates_and_shows_its_age(gm, player, rival, horde, give, signed_in):
    address = give().url
    horde.units.update(status="destroyed")
    advance(gm, days=12)
    assert lines() == [("Wolves", "4", "Fresh"), ("Wolves", "1", "Wounded")]
    page = signed_in(player).get(address).text
    assert "Grusk was in command" in page
    assert "12 days old" in page
    assert signed_in(rival).get(address).status_code == 404


def test_a_rough_report_stores_no_true_figure(give):
    give(rough=1)
    assert lines() == [("Wolves", "4 to 7", "")]
    assert ScoutReport.objects.get().commander == ""


def test_no_band_gives_a_number_away():
    bands = [roughly(count) for count in range(1, 100)]
    assert min(bands.count(band) for band in bands) >= 3


def test_a_doctored_report_is_the_same_as_a_true_one(campaign, horde, host, give):
    give({"line1-troops": "", "line2-troops": "Ogres", "line2-number": 1})
    horde.units.filter(wounds=1).update(
        wounds=0, design=DesignFactory(campaign=campaign, name="Ogres")
    )
    give()
    true, doctored = (
        model_to_dict(report, exclude=["id", "announcement"])
        for report in ScoutReport.objects.all()
    )
    assert doctored == true


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"day_day": 2}, "dated after today"),
        ({"line2-troops": "wolves"}, "same troops"),
        ({"line0-number": "many"}, "whole number"),
    ],
)
def test_a_faulty_report_is_refused(give, changes, reason):
    assert reason in give(changes).text
    assert not ScoutReport.objects.exists()


def test_players_find_a_report_until_it_is_withdrawn(gm, player, give, signed_in):
    def mentions():
        routes = ("overview", "army-list", "scout-report-list", "chronicle")
        pages = (signed_in(player).get(reverse(r, args=[gm.campaign.pk])) for r in routes)
        return {"Red Host" in page.text for page in pages}

    address = give().url
    assert mentions() == {True}
    signed_in(gm).post(f"{address}withdraw/")
    assert mentions() == {False}
    assert signed_in(player).get(address).status_code == 404
