import pytest

from battles.models import Battle
from campaign.ledger.selectors import balance
from campaign.visibility import visible_chronicle
from military.models import Army, Character
from tests.battles.fields import GUARD, entrant, url
from tests.factories import FIRST_OF_HAMMER, FOOTMEN
from units.models import Unit


def unit(name):
    return Unit.objects.get(name=name)


@pytest.fixture
def address(gm, vael, horde):
    ours = entrant(vael, 1, ("Guard", GUARD, None), ("Cooks", FOOTMEN, None))
    theirs = entrant(horde, 2, ("Footmen", FOOTMEN, None))
    return f"{url('battle-record', gm.campaign)}?army_{ours.army.pk}=1&army_{theirs.army.pk}=2"


@pytest.fixture
def record(gm, vael, signed_in, address):
    """Sends the form for a victory of Vael's on the last day of 1491, with these changes."""
    client = signed_in(gm)
    form = client.get(address).context["form"]
    sent = {field.name: field.value() for field in form if field.value() is not None} | {
        "name": "Mill Lane",
        "day_day": 30,
        "day_month": "Nightal",
        "day_year": 1491,
        "winner": 1,
        "story": "It rained <b>hard</b>.",
        f"strength_{unit('Guard').pk}": 2,
        f"verdict_{unit('Cooks').pk}": "absent",
        f"verdict_{unit('Footmen').pk}": f"broken:captured:{vael.pk}",
        f"loot_{vael.pk}": 77,
        "fallen": [Character.objects.get(name="Lord of Horde").pk],
    }
    return lambda **changes: client.post(address, sent | changes)


def test_it_reaches_the_roster_the_ledger_and_the_chronicle(record, vael, player):
    record()

    assert (unit("Guard").strength, unit("Footmen").faction) == (2, vael)
    assert not unit("Cooks").engagements.exists()
    assert Character.objects.get(fallen=True).name == "Lord of Horde"
    assert balance(vael) == 1077_00
    entry = visible_chronicle(player).get(battle_number=1)
    assert entry.text == "Mill Lane: Vael won, with no unit lost."
    assert entry.day == FIRST_OF_HAMMER - 1


def test_the_chronicle_and_overview_link_to_its_report(record, player, signed_in):
    record()
    battle = Battle.objects.get()
    for route in ("chronicle", "overview", "battle-list"):
        page = signed_in(player).get(url(route, player.campaign)).text
        assert f'href="{battle.url("battle-report")}">Report' in page
        assert battle.url("battle-replay") not in page


def test_the_report_shows_losses_to_all_in_it_and_loot_to_its_owner(
    record, player, rival, spectator, signed_in
):
    report = record().url
    ours, theirs = (signed_in(viewer).get(report).text for viewer in (player, rival))

    for words in ("Host of Vael won.", "2 of 7", "Broken", "Lord of Horde", "&lt;b&gt;hard"):
        assert words in ours
        assert words in theirs
    assert ("+77 gp" in ours, "+77 gp" in theirs) == (True, False)
    assert signed_in(spectator).get(report).status_code == 404


def test_a_date_in_the_future_is_refused_and_the_story_kept(record):
    reply = record(day_day=2, day_month="Hammer", day_year=1492)
    assert "That date is in the future. Today is 1 Hammer 1492." in reply.text
    assert "It rained" in reply.text
    assert not Battle.objects.exists()


@pytest.mark.parametrize("name", ["Guard", "Footmen"])
def test_a_unit_that_has_gone_to_another_battle_stops_it(record, name):
    Unit.objects.filter(name=name).update(in_battle=True)
    reply = record()
    assert "no longer free to fight" in reply.text
    assert "It rained" in reply.text
    assert not Battle.objects.exists()


def test_one_side_makes_no_battle_until_a_foe_is_named(gm, signed_in, address):
    client, alone = signed_in(gm), address.rpartition("&")[0]
    assert "at least two sides" in client.get(alone).text

    form = client.get(f"{alone}&foe=Trolls&foe_side=2").context["form"]
    sent = {field.name: field.value() for field in form if field.value() is not None}
    sent |= {"name": "Bridge", "winner": 2, "day_day": 1, "day_month": "Hammer", "day_year": 1492}
    assert "Trolls won." in client.post(f"{alone}&foe=Trolls&foe_side=2", sent, follow=True).text


def test_reversed_it_no_longer_counts_and_can_be_recorded_again(gm, vael, signed_in, record):
    before = [list(model.objects.values()) for model in (Unit, Character, Army)]
    record()
    battle, client = Battle.objects.get(), signed_in(gm)

    report = client.post(
        battle.url("battle-aftermath-reverse"), {"revision": battle.revision}, follow=True
    )

    assert [list(model.objects.values()) for model in (Unit, Character, Army)] == before
    assert balance(vael) == 1000_00
    assert "no longer counts" in report.text
    again = client.get(f"{url('battle-record', gm.campaign)}?{report.context['again']}")
    assert "It rained" in again.text
