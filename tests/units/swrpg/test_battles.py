"""From the roster to a battle that the bot fights, and back."""

from random import Random

import pytest

from battles.aftermath.reversal import aftermath_reverse
from battles.odds.outlook import Outlook
from battles.odds.position import position_at
from battles.setup.services import Entrant
from battles.visibility import seat_at
from muster.archive.reading import unpack
from muster.archive.services import archive_import
from muster.archive.writing import archive_of, pack
from rules.engine.play import Outcome, Result, Temperament
from rules.engine.simulation import Tally
from rules.swrpg.battle.orders import Begin
from tests.battles.fields import deployed, give, plain
from tests.clock import advance
from tests.factories import ArmyFactory, UserFactory
from tests.units.swrpg.forces import REPLACEMENT, fought, fresh, rifles
from units.models import Unit

MOB = {"size": 5, "quality": 1, "armament": 1}


@pytest.fixture
def battle(gm, vael, horde, army):
    rifles(vael, army=army, wounds=2, arrears=1620_00, missed_pay_days=2)
    foes = ArmyFactory(faction=horde)
    rifles(horde, "Mob", army=foes, answers=MOB)
    return deployed(gm, Entrant(army, 1), Entrant(foes, 2), board=plain(6, 5))


def test_losses_and_lowered_morale_go_into_battle(battle):
    unit = battle.rules.card(battle.state(), 1)
    shown = {figure.label: figure.text for figure in unit.figures}
    assert (shown["Morale"], shown["Losses"]) == ("7 of 7", "2 of 12")


def test_what_was_fought_reaches_the_roster_and_can_be_reversed(gm, signed_in, battle):
    before, rng = list(Unit.objects.values()), Random(1)
    give(gm, battle, Begin())
    while not isinstance(step := battle.rules.pending(state := battle.state()), Result):
        give(gm, battle, step.routine or battle.rules.choose(state, rng, Temperament.BALANCED))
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
