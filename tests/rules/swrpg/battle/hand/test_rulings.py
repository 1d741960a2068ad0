import pytest

from rules.engine.play import Outcome
from rules.refusal import Refusal
from rules.swrpg import battle
from rules.swrpg.battle.orders import Attack, Move, Pass, Spend
from rules.swrpg.battle.state import Status
from tests.rules.swrpg.battle.hand.skirmish import (
    AMBUSH,
    BLUE,
    BOTS,
    RED,
    ROSE,
    Skirmish,
    counts,
    unit,
)


@pytest.fixture
def game():
    game = Skirmish().begun()
    yield game
    assert game.replays()


def fate(game, number):
    return next(fate for fate in battle.aftermath(game.state).fates if fate.unit == number)


def test_derived_figures_follow_the_characteristics_unless_they_are_given(game):
    game.rule("unit", unit=RED, size=5, loss_threshold=7)
    stats = game[RED].stats
    assert (stats.strength, stats.morale, stats.loss_threshold) == (4, 11, 7)
    assert "Size 5" in game[RED].tags


def test_a_change_is_logged_with_both_values(game):
    assert game.rule("unit", unit=RED, losses=4, morale=2) == [
        "By the GM's ruling, Red changed: Losses 0 → 4; Morale 9 → 2."
    ]


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"losses": 12}, Status.ACTIVE),
        ({"losses": 13}, Status.DESTROYED),
        ({"morale": 0}, Status.BROKEN),
        ({"losses": 13, "morale": 0}, Status.DESTROYED),
    ],
)
def test_a_changed_unit_is_lost_as_in_a_fight(game, change, status):
    game.rule("unit", unit=BLUE, **change)
    assert game[BLUE].status is status


@pytest.mark.parametrize(
    ("tool", "answers", "why"),
    [
        ("unit", {"unit": RED}, "change nothing"),
        ("unit", {"unit": RED, "morale": 10}, "at most 9"),
        ("unit", {"unit": BOTS, "morale": 1}, "no Morale"),
        ("unit", {"unit": RED, "strength": 9999}, "Strength of Red"),
        ("unit", {"unit": RED, "losses": -1}, "Losses of Red"),
        ("unit", {"unit": AMBUSH, "losses": 1}, "from its list"),
        ("talent", {"unit": RED, "talent": "fast", "rank": 2}, "no ranks"),
        ("commander", {"unit": BLUE, "dies": True}, "no commander"),
        ("move", {"unit": RED, "square": "B1"}, "Blue is in that square"),
        ("move", {"unit": RED, "square": "Z9"}, "not on the map"),
        ("ground", {"square": "A1:B1", "terrain": "impassable"}, "Blue stands there"),
        ("objectives", {"square": "A1", "change": "clear"}, "change nothing"),
        ("restore", {"unit": RED}, "cannot be made now"),
    ],
)
def test_a_bad_ruling_is_refused_with_the_reason(game, tool, answers, why):
    with pytest.raises(Refusal, match=why):
        game.rule(tool, **answers)


def test_the_droid_talent_takes_morale_away_and_gives_it_back(game):
    game.rule("talent", unit=RED, talent="droid", rank=1)
    game.rule("talent", unit=BOTS, talent="droid", rank=0)
    assert (game[RED].morale, game[BOTS].morale) == (None, 9)


def test_a_dead_commander_takes_their_leadership_with_them(game):
    lines = game.rule("commander", unit=RED, dies=True, name="Ensign Tal")
    assert lines[0] == "By the GM's ruling, Major Oss fell while leading Red."
    assert (game[RED].stats.commander, game[RED].stats.leadership) == ("Ensign Tal", 0)


def test_a_lost_unit_can_change_its_fate_and_come_back(game):
    game.rule("unit", unit=BLUE, losses=3, morale=0)
    game.rule("fate", unit=BLUE, fate="surrendered")
    assert (fate(game, BLUE).outcome, fate(game, BLUE).wounds) == (Outcome.SURRENDERED, 3)
    assert game.rule("restore", unit=BLUE, square="F2")[0].endswith("battle at F2.")
    assert (game[BLUE].losses, game[BLUE].morale) == (3, 9)


def test_a_unit_that_is_ruled_destroyed_has_the_losses_for_it(game):
    game.rule("remove", unit=BLUE, fate="captured")
    assert (fate(game, BLUE).outcome, fate(game, BLUE).wounds) == (Outcome.DESTROYED, 13)


def test_arrivals_stand_on_their_own_back_row(game):
    game.rule("reveal", units=[str(AMBUSH)])
    game.give(battle.reinforce(game.state, 1, [unit(9, "Red")], None))
    tokens = {token.unit: token for token in battle.scene(game.state).tokens}
    assert (tokens[AMBUSH].square, tokens[9].square) == ((3, 0), (3, 3))
    assert not game.state.reserves


def test_new_ground_and_objectives_count_at_once(game):
    game.rule("ground", square="B1", terrain="urban")
    assert battle.forecast(game.state, Attack(RED, BLUE)).exhibit.pool.setback == 1
    game.rule("objectives", square="B3:C3", change="mark")
    game.rule("objectives", square="C3", change="clear")
    game.rule("side", side=1, score=4)
    for number in (RED, BLUE, ROSE, BOTS):
        game.give(Pass(number))
    assert game.state.result.reason == "South won on objectives, 5 to 0."


def test_a_side_marked_prepared_digs_in_as_the_battle_begins():
    game = Skirmish()
    game.rule("side", side=1, prepared="yes")
    assert {bonus.source for bonus in game.begun()[ROSE].bonuses} == {"Dig In", "Fortify"}


@pytest.mark.parametrize("lost", [RED, BLUE])
def test_an_attack_comes_to_nothing_if_either_unit_leaves_before_the_spend(game, lost):
    game.give(Attack(RED, BLUE), counts(2, 2))
    assert "The Attack by Red came to nothing." in game.rule("remove", unit=lost, fate="withdrawn")
    assert game[BLUE].losses == 0
    assert game.state.acting == (2 if lost == RED else 1)


def test_a_change_between_the_roll_and_the_spend_counts(game):
    game.give(Attack(RED, BLUE), counts(2))
    game.rule("unit", unit=BLUE, armor=4)
    game.give(Spend())
    assert game[BLUE].losses == 3 + 2 - 4


def test_removing_the_acting_unit_passes_the_turn(game):
    game.give(Move(RED, (0, 2)))
    game.rule("remove", unit=RED, fate="broken")
    assert battle.pending(game.state).army == 2


@pytest.mark.parametrize(
    ("tool", "answers", "winner"),
    [("withdraw", {"army": 1}, 2), ("end", {"result": 1}, 1), ("end", {"result": "draw"}, None)],
)
def test_the_gm_can_end_it(game, tool, answers, winner):
    game.rule(tool, **answers)
    assert battle.pending(game.state).winner == winner
    assert battle.tools(game.state) == []
