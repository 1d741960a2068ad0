"""From the roster to a battle that the bot fights, and back."""

import pytest

from battles.aftermath.reversal import aftermath_reverse
from battles.odds.outlook import Outlook
from battles.odds.position import position_at
from battles.setup.entrants import Entrant
from battles.visibility import seat_at
from military.models import Regiment
from muster.archive.reading import unpack
from muster.archive.services import archive_import
from muster.archive.writing import archive_of, pack
from rules.engine.play import Fate, Outcome
from rules.engine.simulation import Tally
from rules.swrpg.battle.orders import Begin
from rules.swrpg.battle.rulings.orders import RemoveUnit
from rules.swrpg.battle.state import Status
from tests.battles.clashes.clicks import apply, attack, fight
from tests.battles.fields import deployed, give, plain
from tests.clock import advance
from tests.factories import ArmyFactory, DesignFactory, UserFactory
from tests.units.swrpg.forces import REPLACEMENT, RIFLES, fought, fresh, rifles
from tests.worlds import regiment, small_world
from units.models import Unit

MOB = {"size": 5, "quality": 1, "armament": 1}


@pytest.fixture
def battle(gm, vael, horde, army):
    rifles(vael, army=army, wounds=2, arrears=1620_00, missed_pay_days=2)
    foes = ArmyFactory(faction=horde)
    rifles(horde, "Mob", army=foes, answers=MOB)
    return deployed(gm, Entrant(army, 1), Entrant(foes, 2), board=plain(6, 5), seed="gulch")


def fight_out(gm, battle):
    give(gm, battle, Begin())
    fight(gm, battle)
    return battle.state()


def test_losses_and_lowered_morale_go_into_battle(battle):
    unit = battle.rules.card(battle.state(), 1)
    shown = {figure.label: figure.text for figure in unit.stats}
    assert (shown["Morale"], shown["Losses"]) == ("7/7", "2/12")


def test_what_was_fought_reaches_the_roster_and_can_be_reversed(gm, signed_in, battle):
    before = list(Unit.objects.values())
    state = fight_out(gm, battle)
    client, url = signed_in(gm), battle.url("battle-aftermath")
    form = client.get(url).context["form"]
    client.post(url, {field.name: field.value() for field in form if field.value() is not None})

    for fate in battle.rules.aftermath(state).fates:
        unit = battle.combatants.get(number=fate.unit).unit
        assert (unit.wounds, unit.in_battle) == (fate.wounds, False)
        assert unit.is_away(gm.campaign.today) == (fate.outcome is Outcome.BROKEN)
        assert unit.is_retired == (fate.outcome is Outcome.DESTROYED)
    battle.refresh_from_db()
    aftermath_reverse(actor=gm, battle=battle, revision=battle.revision)
    assert list(Unit.objects.values()) == before


def test_the_bill_is_the_destroyed_raised_anew_and_the_losses_of_the_rest(gm, battle):
    position = position_at(battle, seat_at(gm, battle), 0)
    wait = position.job.waits[1]
    assert (wait.if_broken, wait.if_destroyed) == (7, 42)
    tally = Tally(runs=10, broken={1: 4}, destroyed={1: 1}, waits={1: 70}, fallen={1: 50})
    army = Outlook(position, tally).armies[0]
    assert (army.cost, army.days, army.trains_in_days) == (810_00 + 5 * REPLACEMENT, 7, True)


@pytest.mark.parametrize(
    ("outcome", "losses", "days"),
    [
        (Outcome.SURVIVED, 0, 0),
        (Outcome.SURVIVED, 7, 21),  # A company of Size 3 replaces 3, 3 and 1.
        (Outcome.BROKEN, 0, 7),
        (Outcome.BROKEN, 6, 14),
        (Outcome.SURRENDERED, 2, 42),
        (Outcome.DESTROYED, 30, 42),
    ],
)
def test_the_wait_counts_the_weeks_of_replacements(gm, battle, outcome, losses, days):
    wait = position_at(battle, seat_at(gm, battle), 0).job.waits[1]
    assert wait.after(Fate(unit=1, outcome=outcome, wounds=losses)) == days


def test_the_odds_bill_the_losses_brought_home_and_a_surrender_in_full(gm, battle):
    give(gm, battle, Begin(), RemoveUnit(unit=2, status=Status.SURRENDERED))
    position = position_at(battle, seat_at(gm, battle), battle.length)
    tally, _ = position.job.fight(range(2))
    ours, theirs = Outlook(position, tally).armies
    assert (ours.cost, ours.days) == (2 * REPLACEMENT, 7)
    assert (theirs.cost, theirs.days) == (4200_00, 42)  # 14 Points, and Size 5 + Quality 1.


def test_an_archive_keeps_true_losses_and_every_timer(gm, vael, army):
    fled, slain = rifles(vael, army=army), rifles(vael, "Slain", army=army)
    rifles(vael, "Thrifty", wounds=3, takes_replacements=False)
    fought(gm, army, {fled: (Unit.Status.BROKEN, 7), slain: (Unit.Status.DESTROYED, 20)})
    advance(gm, days=8)
    copy = archive_import(creator=UserFactory(is_owner=True), archive=unpack(pack(archive_of(gm))))
    kept = Unit.objects.filter(faction__campaign=copy.campaign)
    today = fresh(fled).rest_day
    assert list(kept.values_list("wounds", "rest_day", "return_day", "takes_replacements")) == [
        (4, today, today + 7, True),
        (20, today, None, True),
        (3, None, None, False),
    ]


def test_a_clash_can_be_zoomed_into_and_its_losses_return(gm, signed_in, campaign, vael, horde):
    world = small_world(gm, vael, horde)
    DesignFactory(campaign=campaign, name="Rifles", answers=RIFLES)
    guard = regiment(world, 1, 340, 150, troops={"infantry": 1000})
    watch = regiment(world, 2, 350, 150, troops={"infantry": 500})
    client, page = signed_in(gm), attack(campaign, guard, watch)
    shown = client.post(page, {"way": "zoomed"}).text
    assert "2 × Rifles" in shown
    assert "rating" not in shown
    client.post(page, {"way": "zoomed", "begin": ""})
    battle = campaign.battles.get()

    fates = battle.rules.aftermath(fight_out(gm, battle)).fates
    apply(gm, battle)

    lost = sum(min(fate.wounds, 13) for fate in fates) * 500 / 13
    left = sum(sum(each.troops.values()) for each in Regiment.objects.all())
    assert lost > 0
    assert left == pytest.approx(1500 - lost, abs=1)
