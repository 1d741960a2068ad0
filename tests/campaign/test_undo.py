import pytest
from django.urls import reverse

from battles.setup.entrants import Entrant
from battles.setup.services import battle_call_off, battle_create
from campaign.chronicle.services import chronicle_note
from campaign.clock.rewind import Rewind
from campaign.clock.services import advance_undo
from campaign.ledger.selectors import balance
from campaign.ledger.services import ledger_post_by_hand, ledger_reverse
from campaign.models import ChronicleEntry, LedgerEntry
from military.fates.services import Fate, unit_settle
from military.models import Request, ScoutReport
from rules.refusal import Refusal
from tests.battles.fields import plain
from tests.clock import advance, queries_of
from tests.factories import ArmyFactory, DesignFactory, FactionFactory, UnitFactory
from units.models import Unit
from units.recruits.overrides import unit_override
from units.recruits.services import unit_disband, units_recruit


def objections(moved):
    return [str(each) for each in Rewind(moved).objections()]


@pytest.fixture
def pikes(vael):
    return UnitFactory(faction=vael, name="Pikes", wounds=1, army=ArmyFactory(faction=vael))


def test_the_page_says_what_goes_back_and_the_chronicle_who_and_why(gm, vael, pikes, signed_in):
    campaign, client = gm.campaign, signed_in(gm)
    url = reverse("advance-undo", args=[campaign.pk])
    assert url not in client.get(campaign.get_absolute_url()).text
    assert "no advance to undo" in client.get(url).text
    moved = advance(gm, months=2)
    assert url in client.get(campaign.get_absolute_url()).text
    page = client.get(url).text
    assert "The treasury of Vael goes back from 988 gp to 1,000 gp." in page
    assert "Wounded again: Pikes." in page
    page = client.post(url, {"advance": moved.pk, "reason": "A slip"}, follow=True)
    assert "<h1>1 Hammer 1492</h1>" in page.text
    entry = campaign.chronicle.get(voided=False)
    assert (entry.author, entry.reason) == (gm.user, "A slip")
    assert entry.text.startswith("The advance to 1 Ches 1492 was undone")


def test_only_the_newest_is_undone_and_only_once(gm, vael, pikes):
    first, second = advance(gm, months=1), advance(gm, months=1)
    with pytest.raises(Refusal, match="newest advance first"):
        advance_undo(actor=gm, advance=first)
    advance_undo(actor=gm, advance=second)
    with pytest.raises(Refusal, match="already been undone"):
        advance_undo(actor=gm, advance=second)
    advance_undo(actor=gm, advance=first)
    advance(gm, months=2)
    assert balance(vael) == 988_00


def test_a_later_entry_objects_until_it_is_reversed(gm, vael, signed_in):
    moved = advance(gm, days=3)
    entry = ledger_post_by_hand(actor=gm, faction=vael, amount=50_00, memo="Loot")
    page = signed_in(gm).get(reverse("advance-undo", args=[gm.campaign.pk])).text
    assert "The ledger of Vael has a later entry: “Loot”, 50 gp." in page
    assert "Go back to" not in page
    with pytest.raises(Refusal, match=r"“Loot”, 50 gp\. Reverse the entry\."):
        advance_undo(actor=gm, advance=moved)
    ledger_reverse(actor=gm, entry=entry)
    advance_undo(actor=gm, advance=moved)
    assert [each.amount for each in vael.ledger.filter(voided=False)] == [1000_00]


def test_reversed_pay_is_not_refunded_twice(gm, vael, pikes):
    moved = advance(gm, months=1)
    ledger_reverse(actor=gm, entry=vael.ledger.get(kind=LedgerEntry.Kind.PAY))
    advance_undo(actor=gm, advance=moved)
    assert balance(vael) == 1000_00


@pytest.mark.parametrize("days_left", [None, 0, 2])
def test_a_recruit_objects_until_it_is_disbanded(gm, vael, days_left):
    moved = advance(gm, days=3)
    design = DesignFactory(campaign=gm.campaign, name="Bows")
    [unit] = units_recruit(
        actor=gm, faction=vael, design=design, charge_levy=False, days_left=days_left
    )
    assert objections(moved) == [
        "Recruited or re-formed since: 1st Bows. Cancel the training, or disband."
    ]
    unit_disband(actor=gm, unit=unit)
    assert objections(moved) == []


def test_a_changed_unit_objects_until_it_is_changed_back(gm, pikes):
    moved = advance(gm, months=1)
    unit_override(actor=gm, unit=pikes, strength=1)
    assert objections(moved) == ["Changed since: Pikes. Set the strength back to 3."]
    unit_override(actor=gm, unit=pikes, strength=3)
    assert objections(moved) == []
    unit_disband(actor=gm, unit=pikes)
    assert objections(moved) == [
        "Paid in the advance, and out of service since: Pikes. Restore to service."
    ]


def test_a_deserter_whose_fate_is_settled_objects(gm, campaign):
    unit = UnitFactory(faction=FactionFactory(campaign=campaign), name="Pikes")
    moved = advance(gm, months=2)
    unit_settle(actor=gm, unit=unit, fate=Fate.GO_HOME)
    [objection] = objections(moved)
    assert objection.startswith("Changed since: Pikes. Set the status back to Uncontrolled")


def test_a_battle_objects_until_it_is_called_off(gm, campaign, horde, pikes):
    wolves = ArmyFactory(faction=horde)
    UnitFactory(faction=horde, army=wolves)
    moved = advance(gm, days=3)
    entrants = [Entrant(pikes.posting.army, 1), Entrant(wolves, 2)]
    battle = battle_create(actor=gm, name="The ford", entrants=entrants, board=plain())
    assert objections(moved) == ["The battle “The ford” has begun since. Call it off."]
    battle_call_off(actor=gm, battle=battle)
    advance_undo(actor=gm, advance=moved)
    assert campaign.battles.get().day == moved.from_day


def test_a_scout_report_objects_until_it_is_withdrawn(gm, vael):
    moved = advance(gm, days=3)
    told = chronicle_note(actor=gm, text="Scouts return.", known_to=vael)
    ScoutReport.objects.create(
        faction=vael, day=moved.to_day, rough=True, army_name="Orcs", lines=[], announcement=told
    )
    assert objections(moved) == ["Vael has a later scout report on Orcs. Withdraw the report."]
    ScoutReport.objects.update(withdrawn=True)
    assert objections(moved) == []


def test_mere_words_stay_and_take_the_earlier_date(gm, vael, pikes):
    moved = advance(gm, months=1)
    note = chronicle_note(actor=gm, text="A comet.", known_to=ChronicleEntry.Audience.GM)
    asked = Request.objects.create(faction=vael, day=moved.to_day, kind="form-army", wording="form")
    unit_override(actor=gm, unit=pikes, name="Spears")
    advance_undo(actor=gm, advance=moved)
    for row in (note, asked, pikes):
        row.refresh_from_db()
    assert (note.day, note.voided, asked.day) == (moved.from_day, False, moved.from_day)
    assert (pikes.name, pikes.wounds, pikes.status) == ("Spears", 1, Unit.Status.READY)


def test_queries_do_not_grow_with_units(gm, vael, pikes):
    def undoing():
        moved = advance(gm, months=1)
        return queries_of(lambda: advance_undo(actor=gm, advance=moved))

    few = undoing()
    UnitFactory.create_batch(10, faction=vael, wounds=1)
    assert undoing() == few
