from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection, transaction
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from battles.models import Battle, Combatant, Contingent, Settlement, Step
from campaign.campaigns.services import campaign_create
from campaign.clock.services import advance_undo, clock_advance
from campaign.factions.services import faction_create
from campaign.ledger.services import ledger_reverse_by_hand, ledger_transfer
from campaign.models import Advance, Campaign, LedgerEntry, Transfer
from military.models import Army, Posting, Regiment, State, World
from military.models.regiment_pay import RegimentWage
from muster.verifying.arrears import arrears_faults
from muster.verifying.clock import clock_faults
from muster.verifying.ledgers import ledger_faults
from muster.verifying.places import place_faults
from muster.verifying.records import battle_faults, row_faults
from muster.verifying.site import site_faults
from rules.calendar_presets import GREGORIAN
from rules.refusal import Refusal
from tests.factories import CampaignFactory, DesignFactory, UserFactory, seat
from tests.muster.archive.conftest import build_demo
from units.models import PayLine, Unit
from units.recruits.overrides import unit_override
from units.recruits.services import units_recruit


@pytest.fixture
def demo(db):
    """The GM of the first sample campaign."""
    return build_demo()


def planted(check, campaign, rows, **values):
    """What the check says while the first of these rows holds these values, or else is gone."""
    with transaction.atomic():
        row = rows.model.objects.filter(pk=rows[0].pk)
        row.update(**values) if values else row.delete()
        faults = " ".join(check(Campaign.objects.get(pk=campaign.pk)))
        transaction.set_rollback(True)
    return faults


def test_the_demo_is_clean_and_is_only_read(demo):
    printed = StringIO()
    with CaptureQueriesContext(connection) as queries:
        call_command("verify", stdout=printed)
    assert printed.getvalue() == "Checked 1 campaign. No faults.\n"
    assert {query["sql"].split()[0] for query in queries} <= {"SELECT", "PRAGMA"}


def test_each_fault_has_one_line_and_the_command_fails(transactional_db):
    for name in ("First\nwar", "Second war"):
        campaign = CampaignFactory(name=name)
        Campaign.objects.filter(pk=campaign.pk).update(today=F("today") + 1)
    printed = StringIO()
    with pytest.raises(Refusal, match="Found 2 faults"):
        call_command("verify", stdout=printed)
    lines = printed.getvalue().splitlines()
    assert [line.partition(": Today is ")[0] for line in lines] == ["First war", "Second war"]


def test_faults_of_the_clock_are_named(demo):
    war = demo.campaign
    advances, ledger = war.advances.all(), LedgerEntry.objects.filter(advance__campaign=war)

    def said(rows, **values):
        return planted(clock_faults, war, rows, **values)

    assert "but the advances lead to" in said(advances.reverse(), to_day=war.today + 1)
    assert "An advance starts on" in said(advances, from_day=F("from_day") + 1)
    assert "outlived an undone advance" in said(
        Advance.objects.filter(ledgerentry__in=ledger), voided=True
    )
    assert "in the ledger is void, but its advance stands" in said(ledger, voided=True)
    assert "in the chronicle is void" in said(war.chronicle.exclude(advance=None), voided=True)
    assert "is dated after today" in said(ledger, day=war.today + 1)


def test_pay_that_differs_from_its_lines_is_named(demo):
    war = demo.campaign
    lines = PayLine.objects.filter(entry__faction__campaign=war, paid__gt=0)
    assert "its pay lines come to" in planted(ledger_faults, war, lines, paid=F("paid") + 1)
    assert "its pay lines come to" in planted(ledger_faults, war, lines)


def test_arrears_follow_from_the_pay_until_the_gm_sets_them(gm):
    war, broke = gm.campaign, faction_create(actor=gm, name="Broke")
    design = DesignFactory(campaign=war)
    [unit] = units_recruit(actor=gm, faction=broke, design=design, charge_levy=False, days_left=0)
    clock_advance(actor=gm, from_day=war.today, to_day=war.today + 62)
    units, lines = broke.units.filter(arrears__gt=0), unit.pay_lines.all()

    def said(rows, **values):
        return planted(arrears_faults, war, rows, **values)

    assert site_faults() == []
    assert "but its last pay left" in said(units, arrears=F("arrears") + 1)
    assert "has missed pay days, but is owed nothing" in said(units, arrears=0)
    assert "neither paid nor owed" in said(lines, arrears=0)
    unit_override(actor=gm, unit=unit, arrears=1)
    assert site_faults() == []


def test_regiments_pay_is_checked_and_an_undone_advance_is_no_fault(demo):
    gm, war = demo, demo.campaign
    World.objects.update(pays_regiments=True, pay_rates={"infantry": 1})
    State.objects.update(faction=war.factions.filter(keeps_books=True)[0])
    World.objects.get().marches.all().delete()
    advance = clock_advance(actor=gm, from_day=war.today, to_day=war.today + 62)
    assert [*ledger_faults(war), *clock_faults(war)] == []
    wages = RegimentWage.objects.filter(amount__gt=0)
    assert "its regiments' wages come to" in planted(ledger_faults, war, wages)
    advance_undo(actor=gm, advance=advance)
    assert [*ledger_faults(war), *clock_faults(war), *place_faults(war)] == []


def test_uneven_transfers_and_reversals_are_named(db):
    gm = seat(CampaignFactory())
    north, south = (faction_create(actor=gm, name=name) for name in ("North", "South"))
    ledger_transfer(actor=gm, source=north, target=south, amount=500, memo="")
    ledger_reverse_by_hand(actor=gm, entry=Transfer.objects.get().sent)
    assert site_faults() == []
    faults = planted(ledger_faults, gm.campaign, south.ledger.filter(amount=500), amount=600)
    assert "its other half is" in faults
    assert "but it reverses" in faults


def test_troops_out_of_place_are_named(demo):
    war = demo.campaign
    units, regiments = Unit.objects.filter(faction__campaign=war), Regiment.objects.all()

    def said(rows, **values):
        return planted(place_faults, war, rows, **values)

    for troops in (units, regiments):
        assert "is marked as free" in said(troops.filter(in_battle=True), in_battle=False)
        assert "but is in none" in said(troops.filter(in_battle=False), in_battle=True)
    fighting = Combatant.objects.filter(battle__campaign=war, battle__status="live")
    assert "more than one place" in said(fighting, unit=fighting[1].unit)
    fighting = Contingent.objects.filter(clash__battle__status="live")
    assert "more than one place" in said(fighting, regiment=fighting[1].regiment)
    postings = Posting.objects.filter(unit__in=units.filter(status="ready")).order_by("pk")
    foreign = Army.objects.exclude(faction=postings[0].unit.faction)[0]
    assert f"but is in {foreign}" in said(postings, army=foreign)
    assert "disagrees with its repairs" in said(units, repair_day=war.today)


def test_battles_that_differ_from_their_logs_are_named(demo):
    war = demo.campaign
    war.battles.filter(clash=None).delete()  # They are slower to replay.
    live = war.battles.filter(status=Battle.Status.LIVE)

    def said(rows, **values):
        return planted(battle_faults, war, rows, **values)

    assert f"{live[0]}: Its steps do not lead to" in said(live, current=F("opening"))
    assert "JSON is malformed" in said(live, current="junk")
    assert "steps are missing" in said(Step.objects.filter(battle__in=live))
    assert "Its status is not that of its log" in said(live, status=Battle.Status.FINISHED)
    assert "yet has no aftermath" in said(Settlement.objects.filter(battle__campaign=war))
    assert "yet is not over" in said(war.battles.filter(status="settled"), status="finished")


def test_wounds_that_differ_from_the_damage_are_named(db):
    gm = campaign_create(
        creator=UserFactory(),
        name="Contract",
        system_key="battletech",
        calendar=GREGORIAN,
        start_day=0,
        currency="C-bills",
        house_rules={},
        starter_designs=True,
    )
    war, faction = gm.campaign, faction_create(actor=gm, name="Lancers")
    units_recruit(actor=gm, faction=faction, design=war.designs.all()[0], wounds=5)
    assert site_faults() == []
    damaged = Unit.objects.filter(faction__campaign=war, wounds__gt=0)
    faults = planted(row_faults, war, damaged, wounds=F("wounds") + 1)
    assert f"{damaged[0]}: Its damage does not fit" in faults


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL lets no such row be stored.")
def test_a_row_that_points_at_nothing_is_named(db):
    advance = Advance.objects.create(campaign_id=404, from_day=0, to_day=1)
    assert site_faults() == [
        f"Row {advance.pk} of campaign_advance points at a row of campaign_campaign "
        "that is missing."
    ]
    advance.delete()
