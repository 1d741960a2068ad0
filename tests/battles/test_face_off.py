"""The shared pages, for a battle that has no board."""

import json

import pytest
from django.urls import reverse

from battles.models import Battle, Force
from battles.odds.outlook import Outlook
from battles.odds.position import position_at
from battles.play.services import Stretch, battle_autoplay, battle_undo
from battles.play.sitting import record_state
from battles.practice.services import practice_branch, practice_create
from battles.report.account import account_of
from battles.report.chart import charts_of
from battles.visibility import ONLOOKER
from rules.azgaar import battle as rules
from rules.azgaar.battle.orders import ChangeType, FightRound, Open, RollAgain, SetPhase
from rules.azgaar.battle.setup import setup_of
from rules.azgaar.battle.state import Battlefield
from rules.azgaar.battle.tables import BattleType, Phase, Role
from rules.azgaar.forces import UnitType
from rules.engine import battle_file
from rules.engine.codec import encode
from rules.engine.setup import ArmySetup
from rules.engine.simulation import Tally
from rules.refusal import Refusal
from tests.battles.fields import give
from tests.rules.azgaar.battle.fields import meeting, regiment

HTMX = {"HX-Request": "true"}


def stored(faction, state, number=1, **fields):
    """A battle in which the faction's players command the first army."""
    battle = Battle(
        campaign=faction.campaign,
        number=number,
        name="Weir",
        day=0,
        system_key="azgaar",
        opening=encode(state),
        **{"seed": "weir", "table_key": f"table{number}", **fields},
    )
    record_state(battle, state)
    for army in rules.scene(state).armies:
        Force.objects.create(battle=battle, number=army.army, name=army.name, side=army.side)
    battle.forces.filter(number=1).update(faction=faction, control=Force.Control.PLAYERS)
    return battle


@pytest.fixture
def weir(vael):
    return stored(vael, rules.start(rules.sample()))


def send(client, battle, order, *faces):
    battle.refresh_from_db()
    form = {"orders": encode([order]), "revision": battle.revision, "face": faces}
    reply = client.post(battle.url("battle-order"), form, headers=HTMX)
    battle.refresh_from_db()
    return reply.text


def fight_out(gm, battle):
    battle_autoplay(actor=gm, battle=battle, revision=battle.revision, stretch=Stretch.BATTLE)


def test_the_page_shows_two_sides_and_nothing_of_a_board(gm, signed_in, weir):
    give(gm, weir, Open(), FightRound())
    page = signed_in(gm).get(weir.get_absolute_url()).text

    for wanted in ("Field battle", "Fight round 2", "Fight to the end", "End of round", "5,620"):
        assert wanted in page
    for unwanted in ("Tap a unit", "Key to the map", "Auto-play", "reinforcements", "Fleet"):
        assert unwanted not in page
    assert "cautious" not in signed_in(gm).get(weir.url("battle-arrange")).text


def test_a_player_who_commands_may_fight_a_round_but_not_rule(player, signed_in, weir):
    client = signed_in(player)
    send(client, weir, Open())
    page = send(client, weir, FightRound())

    assert weir.turn == 1
    assert "Roll again" not in page
    assert "Fight to the end" not in page
    assert "Only the GM" in send(client, weir, RollAgain())


def test_a_player_whose_force_the_gm_runs_only_watches(player, rival, signed_in, weir):
    weir.forces.update(control=Force.Control.GM)

    assert "not your turn" in send(signed_in(player), weir, Open())
    assert signed_in(rival).get(weir.get_absolute_url()).status_code == 404


def test_watchers_and_the_table_are_sent_each_round(gm, player, signed_in, client, weir):
    give(gm, weir, Open(), FightRound())
    watched = signed_in(player).get(reverse("battle-watch", args=[weir.watch_key]))
    table = [
        client.get(reverse(route, args=["table1"])) for route in ("table-screen", "table-watch")
    ]

    for reply in (watched, *table):
        assert 'id="face-off"' in reply.text
        assert "Strength by round." in reply.text
        assert "Roll again" not in reply.text


def test_a_round_that_is_undone_falls_the_same_way_again(gm, weir):
    give(gm, weir, Open())
    give(gm, weir, FightRound())
    first = weir.current
    battle_undo(actor=gm, battle=weir, revision=weir.revision)
    assert weir.turn == 0
    give(gm, weir, FightRound())

    assert weir.current == first


def test_the_battle_takes_its_name_from_its_type_until_that_is_undone(gm, weir):
    give(gm, weir, Open())
    give(gm, weir, ChangeType(BattleType.SIEGE))
    assert weir.name == "Siege of Ashen Weir"

    battle_undo(actor=gm, battle=weir, revision=weir.revision)
    assert weir.name == "Battle of Ashen Weir"


def test_real_dice_are_asked_for_and_the_other_luck_is_the_battles_own(gm, vael, signed_in):
    client, ends = signed_in(gm), set()
    for number in (1, 2):
        battle = stored(vael, rules.start(rules.sample()), number, real_dice=True, seed=f"{number}")
        assert "Roll a d6 for the attackers" in send(client, battle, Open())
        assert "Roll a d6 for the defenders" in send(client, battle, Open(), 6)
        send(client, battle, Open(), 6, 2)
        send(client, battle, FightRound())
        state = battle.state()
        assert (state.attackers.die, state.defenders.die, battle.turn) == (6, 2, 1)
        ends.add(state.defenders.strength)

    assert len(ends) == 2


def test_a_tool_that_rolls_asks_for_the_real_die(gm, signed_in, weir):
    give(gm, weir, Open())
    Battle.objects.update(real_dice=True)
    form = {"role": "defenders", "revision": weir.revision}
    reply = signed_in(gm).post(weir.url("battle-tool", "roll"), form, headers=HTMX)

    assert "Roll a d6 for the defenders, until it is not a" in reply.text


def test_a_replay_is_drawn_only_as_far_as_its_step(gm, signed_in, weir):
    fight_out(gm, weir)
    early, late = (signed_in(gm).get(weir.url("battle-replay"), {"step": n}).text for n in (1, 3))

    assert "drawn here after the first round" in early
    assert "Strength by round." in late
    assert 'form="command"' not in late


def test_allies_are_charted_as_one_side_from_their_opening_morale(gm, vael):
    armies = [
        ArmySetup(id=n, name=name, side=side, colour="#2456a6", units=(unit,))
        for n, name, side, unit in [
            (1, "Orl", 1, regiment(1, archers=3000, supply=500)),
            (2, "Vey", 2, regiment(2, archers=1000)),
            (3, "Ash", 1, regiment(3, archers=1000, supply=500)),
        ]
    ]
    battle = stored(vael, rules.start(setup_of(Battlefield(place="Weir"), armies, defender=2)))
    give(gm, battle, Open(), FightRound(), FightRound())
    account = account_of(battle, ONLOOKER)

    assert account.by_turn[0][:2] == ["Round", "Orl and Ash strength"]
    assert account.by_turn[1] == ["Start", "4000", "90", "1000", "50"]
    assert [len(chart.series) for chart in charts_of(account.report)] == [2, 2]
    point = account.report.turning_point
    assert point.turn == point.step - 1


def test_the_report_counts_troops(gm, signed_in, weir):
    fight_out(gm, weir)
    page = signed_in(gm).get(weir.url("battle-report")).text

    assert weir.status == Battle.Status.FINISHED
    assert "Attackers’ troops" in page
    assert "| Attackers | 1st Orlmark Regiment | 3720 |" in page
    assert "Who did most" not in page


def test_the_odds_give_losses_in_troops(weir):
    position = position_at(weir, ONLOOKER, 0)
    army = Outlook(position, Tally(runs=10, fallen={1: 3720, 2: 280})).armies[0]
    tally, _ = position.job.fight(range(3))

    assert (army.fallen, army.troops, army.units[0].share_fallen) == (400, 5620, 10)
    assert sorted(tally.fallen) == [1, 2, 3, 4]


def test_it_is_exported_imported_and_branched(gm, signed_in, weir):
    fight_out(gm, weir)
    data = signed_in(gm).get(weir.url("battle-export")).content
    copy = practice_create(actor=gm, file=battle_file.read(data))
    branch = practice_branch(actor=gm, battle=weir, step=2)
    give(gm, branch, FightRound())

    assert copy.state() == weir.state()
    assert (branch.name, branch.turn) == ("What if: Battle of Ashen Weir", 2)

    spoilt = json.loads(data)
    spoilt["opening"]["sides"]["attackers"]["die"] = 9
    with pytest.raises(Refusal, match="out of range"):
        battle_file.read(json.dumps(spoilt).encode())


def test_phases_can_be_changed_with_fifty_unit_types(gm, vael, signed_in):
    types = tuple(UnitType(name=f"<kind {n}>", icon="", rural=0, urban=0) for n in range(50))
    many = regiment(1, **{each.name: 100 for each in types[:49]})
    battle = stored(vael, meeting([many], [regiment(2, **{"<kind 3>": 900})], unit_types=types))
    give(gm, battle, Open())
    page = send(signed_in(gm), battle, SetPhase(Role.DEFENDERS, Phase.RETREAT))

    assert battle.state().defenders.phase == "retreat"
    assert page.count("<bdi>&lt;kind 48&gt;") == 2  # The attackers', and their one regiment's.
    assert "kind 49" not in page
