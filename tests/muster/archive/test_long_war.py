"""A campaign in which every kind of thing has happened comes through whole, and can go on."""

from random import Random

import msgspec
import pytest
from django.urls import reverse

from battles.aftermath.reversal import aftermath_reverse
from battles.aftermath.services import aftermath_apply
from battles.aftermath.verdicts import Verdict
from battles.maps.services import map_save
from battles.models import Battle
from battles.paper.services import Party, battle_record
from battles.play.services import Stretch, battle_autoplay, battle_undo
from battles.practice.services import practice_branch
from battles.setup.entrants import Enemy, Entrant
from battles.setup.services import battle_call_off, battle_create
from battles.tools.services import battle_reinforce
from campaign.almanac.services import calendar_change, event_save
from campaign.clock.rewind import last_advance
from campaign.clock.services import advance_undo
from campaign.ledger.services import ledger_post_by_hand, ledger_reverse_by_hand
from campaign.models import LedgerEntry, Member
from campaign.recurring.services import recurring_save
from campaign.viewer import Viewer
from military.fates.services import Fate
from military.requests.deeds import Disband, Recruit, Transfer
from military.requests.services import deed_submit, request_approve
from military.scouting.services import scout_report_give, scout_report_withdraw
from military.scouting.sightings import sightings_of
from rules.engine.rulings import EndBattle
from rules.questions import Kind
from rules.tome.battle.orders import Begin, KillCommander
from rules.tome.units.parts import RACE
from tests.battles.fields import GUARD, deployed, entrant, give, plain
from tests.clock import advance
from tests.factories import FOOTMEN, ArmyFactory, DesignFactory, FactionFactory, UnitFactory
from tests.muster.archive.test_round_trip import copy_of, stored
from tests.muster.archive.test_worlds import ON_THE_MAP
from units.corrections.services import correction_post
from units.designs.services import part_create
from units.models import Unit
from units.payroll.policies import Method, PayChoice
from units.records.services import honour_award
from units.recruits.services import units_recruit
from units.training.services import training_cancel, training_hurry, training_pause

ASTRAY = {
    1: Verdict(Unit.Status.UNCONTROLLED, 1, Fate.BANDITS),
    2: Verdict(Unit.Status.UNCONTROLLED, 1, Fate.NEW_ARMY),
}


def raise_troops(gm, player, vael, horde):
    campaign = gm.campaign
    utmost = {each.key: each.maximum for each in RACE.questions if each.kind is Kind.NUMBER}
    race = part_create(actor=gm, kind=RACE, name="Titan", answers=utmost)
    titans = DesignFactory(campaign=campaign, answers={"race": race.key, "elite": 3})
    units_recruit(actor=gm, faction=FactionFactory(campaign=campaign), design=titans, waiver=True)
    pikes = DesignFactory(campaign=campaign, name="P" * 80, open_to_players=True)
    paused, hurried, cancelled = units_recruit(actor=gm, faction=vael, design=pikes, count=3)
    training_pause(actor=gm, unit=paused, refund=1_00, reason="Harvest")
    training_hurry(actor=gm, unit=hurried, days=5)
    training_cancel(actor=gm, unit=cancelled, refund=2_00)
    honour_award(actor=gm, unit=hurried, title="Keen")
    for deed in (Recruit(campaign, vael, pikes, 1), Transfer(campaign, vael, horde, 5_00)):
        request_approve(actor=gm, asked=deed_submit(actor=player, deed=deed), answer="Yes")
    deed_submit(actor=player, deed=Disband(campaign, vael, [paused]), note="Too slow")
    correction_post(actor=gm, subject=pikes, answers=FOOTMEN | {"elite": 1}, all_units=True)


def pass_time(gm, vael, horde):
    campaign = gm.campaign
    tomorrow = campaign.today + 1
    event_save(actor=gm, day=tomorrow, text="A fair", known_to=vael)
    recurring_save(
        actor=gm, source=vael, target=None, amount=3_00, memo="T" * 200, first_day=tomorrow
    )
    favourite, _ = UnitFactory.create_batch(2, faction=horde)
    ledger_post_by_hand(actor=gm, faction=horde, amount=-498_00, memo="T" * 300)
    theft = horde.ledger.latest("pk")
    advance(gm, days=35, choices=[PayChoice(horde.pk, Method.CHOSEN, frozenset([favourite.pk]))])
    tax = vael.ledger.filter(kind=LedgerEntry.Kind.RECURRING).first()
    ledger_reverse_by_hand(actor=gm, entry=tax, reason="W" * 200)
    ledger_reverse_by_hand(actor=gm, entry=theft)
    advance_undo(actor=gm, advance=advance(gm, days=40))
    first, *rest = campaign.calendar.periods
    periods = (msgspec.structs.replace(first, name="Frost", days=20), *rest)
    calendar = msgspec.structs.replace(campaign.calendar, periods=periods)
    calendar_change(actor=gm, calendar=calendar, today=campaign.today)


def fight_on_the_side(gm, vael, horde):
    """Battles that are called off, on paper, live and for practice, and the scouts' reports."""
    campaign, army = gm.campaign, ArmyFactory(faction=vael)
    unit, wolves = UnitFactory(faction=vael, army=army), DesignFactory(campaign=campaign)
    map_save(actor=gm, name="Heath", board=plain())

    def against(foe):
        entrants = [Entrant(army, 1), Entrant(Enemy(foe, {wolves: 2}), 2)]
        return battle_create(actor=gm, name=foe, entrants=entrants, board=plain(), seed="hunt")

    battle_call_off(actor=gm, battle=against("Shadows"))
    for name in ("Mill Lane", "A mistake"):
        paper = battle_record(
            actor=gm,
            name=name,
            day=campaign.today,
            parties=[Party(army.name, 1, army), Party("Brigands", 2)],
            winner=1,
            verdicts={unit.pk: Verdict(Unit.Status.READY, 1)},
            loot={vael: 7_00},
        )
    paper.refresh_from_db()
    aftermath_reverse(actor=gm, battle=paper, revision=paper.revision)
    for rough in (True, False):
        seen = {"army_name": "Foes", "sightings": sightings_of(army, rough=rough)}
        report = scout_report_give(
            actor=gm, faction=horde, army=army, day=campaign.today, rough=rough, **seen
        )
    scout_report_withdraw(actor=gm, report=report)
    live = against("Wolves")
    give(gm, live, Begin())
    live.refresh_from_db()
    play(gm, live)
    more = {"force": live.forces.last(), "units": [], "designs": {wolves: 1}, "near": None}
    battle_reinforce(actor=gm, battle=live, revision=live.revision, **more)
    live.refresh_from_db()
    battle_undo(actor=gm, battle=live, revision=live.revision)
    live.refresh_from_db()
    practice_branch(actor=gm, battle=live, step=live.length)


def fight_and_settle_twice(gm, vael, horde):
    ours = entrant(vael, 1, ("G" * 100, GUARD, (0, 0)), name="H" * 80, rating=0)
    battle = deployed(gm, ours, entrant(horde, 2, ("F" * 100, FOOTMEN, (5, 0))))
    for order in (Begin(), KillCommander(1), EndBattle()):
        give(gm, battle, order)
    outcome = {"verdicts": ASTRAY, "loot": {horde: 9_00}}
    for service, given in (
        (aftermath_apply, outcome),
        (aftermath_reverse, {}),
        (aftermath_apply, outcome),
    ):
        battle.refresh_from_db()
        service(actor=gm, battle=battle, revision=battle.revision, **given)


def play(gm, battle):
    battle_autoplay(
        actor=gm, battle=battle, revision=battle.revision, stretch=Stretch.TURN, rng=Random(1)
    )
    battle.refresh_from_db()


@pytest.fixture
def war(gm, player, vael, horde):
    """Some names are as long as can be, since a text made from them must still fit its column."""
    raise_troops(gm, player, vael, horde)
    pass_time(gm, vael, horde)
    fight_on_the_side(gm, vael, horde)
    fight_and_settle_twice(gm, vael, horde)
    return gm.campaign


def imported(gm, owner):
    return Viewer.of(Member.objects.get(campaign=copy_of(gm, owner)))


def test_every_table_comes_through_and_its_pages_open(war, gm, owner, signed_in):
    copy, before = imported(gm, owner), stored(war)
    assert [label for label, rows in before.items() if not rows] == ["units.Repair", *ON_THE_MAP]
    assert stored(copy.campaign) == before

    routes = ["overview", "calendar", "request-list", "scout-report-list", "dispatch-list"]
    addresses = [reverse(route, args=[copy.campaign.pk]) for route in routes]
    addresses += [battle.get_absolute_url() for battle in copy.campaign.battles.all()]
    client = signed_in(copy)
    assert {client.get(address, follow=True).status_code for address in addresses} == {200}


def test_the_copy_goes_on_as_the_original_does(war, gm, owner):
    advance(gm, days=31)
    copy = imported(gm, owner)
    owner.username = f"{gm.user} (elsewhere)"  # So that both sign their deeds alike.
    owner.save()
    for viewer in (gm, copy):
        campaign = viewer.campaign
        advance_undo(actor=viewer, advance=last_advance(campaign))
        settled = campaign.battles.filter(status=Battle.Status.SETTLED).latest("number")
        aftermath_reverse(actor=viewer, battle=settled, revision=settled.revision)
        asked = campaign.factions.get(name="Vael").requests.get(status="pending")
        request_approve(actor=viewer, asked=asked)
        campaign.battles.update(seed="the same")
        live = campaign.battles.get(name="Wolves", practice=False)
        length = live.length
        play(viewer, live)
        assert live.length > length
        advance(viewer, days=31)
    assert stored(copy.campaign) == stored(war)
