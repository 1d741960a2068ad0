import pytest

from rules.dice import Thrown
from rules.engine.play import IllegalOrder, Outcome, Result
from rules.swrpg import battle
from rules.swrpg.battle import orders
from rules.swrpg.battle.orders import Attack, Extra, Spend, Twist
from rules.swrpg.battle.state import Status
from rules.swrpg.dice import Pool
from rules.swrpg.effects import Effect, Hook
from tests.rules.swrpg.battle.field import (
    board,
    fight,
    figure,
    give,
    log,
    pass_round,
    pool,
    setup,
    shows,
    strike,
    troops,
)


def duel(blue=None, red=None, **particulars):
    """Each side has a second unit far away, so that no loss ends the battle."""
    return fight(
        [troops("E5", **blue or {}), troops("A8")],
        [troops("E3", **red or {}), troops("J1")],
        **particulars,
    )


def test_the_worked_example():
    state = fight(
        [troops("E5", (3, 4, 4), assault=1, elite=1, terror=1)],
        [troops("E3", (3, 3, 4), dig_in=1)],
        ground=board(urban="E3"),
        prepared=["2"],
    )
    state.unit[1].morale = 10
    assert pool(state) == Pool(ability=4, difficulty=3, setback=2)
    events = strike(state, Thrown((4, 7, 8, 5, 2, 4, 1, 1, 5)))
    assert (state.unit[11].losses, state.unit[11].morale, state.unit[1].morale) == (7, 6, 11)
    assert [working for _, working in log(state, events) if working] == [
        "4 Armament + 2 net successes + 1 Assault = 7",
        "1 for the hit + 1 for advantage + 1 Terror = 3",
        "1 for advantage",
    ]


def test_s7_strength_is_the_dice_of_both_sides_and_leadership_upgrades_them():
    state = duel({"figures": (4, 4, 4), "leadership": 1}, {"figures": (2, 2, 2), "leadership": 3})
    assert pool(state) == Pool(ability=3, proficiency=1, difficulty=1, challenge=2)


@pytest.mark.parametrize(
    ("square", "armament", "dice"),
    [("A7", 2, (1, 0)), ("A5", 2, (0, 0)), ("A4", 2, None), ("A3", 3, (0, 1)), ("A2", 3, None)],
)
def test_range_bands(square, armament, dice):
    state = fight([troops("A8", (3, 3, armament))], [troops(square)])
    if dice is None:
        with pytest.raises(IllegalOrder, match="range"):
            pool(state)
    else:
        assert (pool(state).boost, pool(state).setback) == dice


@pytest.mark.parametrize(("ally", "boosts"), [("E3", 2), ("D4", 1), ("E2", 1)])
def test_flanking_needs_an_ally_close_to_the_target_alone(ally, boosts):
    assert pool(fight([troops("E5"), troops(ally)], [troops("E4")])).boost == boosts


@pytest.mark.parametrize(
    ("terrain", "red", "setbacks"),
    [
        ("urban", {}, 1),
        ("urban", {"vehicle": True}, 0),
        ("rugged", {"vehicle": True}, 1),
        ("rugged", {"defense": 4}, 4),
    ],
)
def test_defense_comes_from_terrain_and_stops_at_four(terrain, red, setbacks):
    assert pool(duel(red=red, ground=board(**{terrain: "E3"}))).setback == setbacks


def test_the_gm_adds_and_removes_dice():
    state = duel()
    assert battle.adjustment(state, Attack(1, 11), referee=False) is None
    order = battle.adjusted(state, Attack(1, 11), {"boost": 2, "difficulty": -5, "upgrades": 1})
    assert order.needs_referee
    assert pool(state, extra=order.extra) == Pool(ability=2, proficiency=1, boost=2)
    with pytest.raises(IllegalOrder, match="at most 20"):
        pool(state, extra=Extra(boost=10**9))


def test_s9_threat_lowers_morale_and_advantage_raises_it():
    state = duel()
    strike(state, shows(threat=3))
    assert state.unit[1].morale == 6
    pass_round(state)
    strike(state, shows(advantage=2))
    assert (state.unit[1].morale, state.unit[11].morale) == (8, 9)


def test_s10_morale_never_passes_its_starting_value():
    state = duel()
    state.unit[1].morale = 8
    give(state, orders.Rally(1), shows(advantage=4))
    assert state.unit[1].morale == 9
    pass_round(state)
    strike(state, shows(advantage=2), restore=2)
    assert (state.unit[1].morale, state.unit[11].morale) == (9, 7)


@pytest.mark.parametrize(
    ("yielding", "outcome"), [((), Outcome.BROKEN), ((11,), Outcome.SURRENDERED)]
)
def test_s11_at_no_morale_a_unit_flees_or_surrenders(yielding, outcome):
    state = duel()
    strike(state, shows(advantage=9), yielding=yielding)
    assert battle.aftermath(state).fates[2].outcome is outcome
    assert battle.scene(state).tokens[2].square is None


@pytest.mark.parametrize(("yielding", "status"), [((), Status.DESTROYED), ((11,), Status.CAPTURED)])
def test_s13_survivors_flee_or_are_captured_and_destruction_beats_breaking(yielding, status):
    state = duel()
    strike(state, shows(10, advantage=9), yielding=yielding)
    assert state.unit[11].status is status


@pytest.mark.parametrize(
    ("thrown", "status"),
    [
        (shows(9), Status.ACTIVE),
        (shows(10), Status.DESTROYED),
        (shows(advantage=8), Status.ACTIVE),
        (shows(advantage=9), Status.BROKEN),
    ],
)
def test_the_threshold_must_be_passed_but_morale_breaks_at_0(thrown, status):
    state = duel()
    strike(state, thrown)
    assert state.unit[11].status is status


def test_losses_are_stored_beyond_the_threshold():
    state = duel(red={"losses": 11})
    strike(state, shows(2))
    fate = battle.aftermath(state).fates[2]
    assert (fate.outcome, fate.wounds) == (Outcome.DESTROYED, 16)


def test_nothing_goes_below_0():
    steady = Effect(hook=Hook.SETBACKS, amount=-1)
    state = fight([troops("E5", (3, 3, 3), steady, anti_armor=3)], [troops("E3", armor=1, elite=2)])
    state.unit[11].morale = 5
    assert pool(state).setback == 0
    strike(state, shows(1))
    assert (state.unit[11].losses, state.unit[11].morale) == (4, 5)


def test_a_hit_that_armor_stops_does_no_morale_damage():
    state = duel(red={"armor": 5})
    strike(state, shows(1))
    assert (state.unit[11].losses, state.unit[11].morale) == (0, 9)


@pytest.mark.parametrize(
    ("twist", "figures"),
    [
        (Twist.LOSSES, (2, 9, 1)),
        (Twist.MORALE, (0, 7, 1)),
        (Twist.STRIP, (0, 9, 0)),
        (Twist.STORY, (0, 9, 1)),
    ],
)
def test_triumph_and_despair_both_act_on_a_miss_and_ignore_armor(twist, figures):
    both = {"dig_in": 1, "armor": 5}
    state = duel(both, both, prepared=["1", "2"])
    events = strike(
        state, shows(triumphs=1, despairs=1), triumphs=(twist,), despairs=(twist,), note="Smoke"
    )
    for unit in (1, 11):
        assert tuple(figure(state, unit, key) for key in ("losses", "morale", "defense")) == figures
    assert ("Smoke" in str(log(state, events))) == (twist is Twist.STORY)


def test_a_boost_serves_the_next_allied_attack_in_this_round():
    state = fight([troops("E5"), troops("F5"), troops("D5")], [troops("E3")])
    strike(state, shows(advantage=2), boosts=1)
    give(state, orders.Pass(1))
    give(state, orders.Pass(11))
    assert (pool(state, 2).boost, state.unit[11].morale) == (1, 9)
    strike(state, shows(), 2)
    give(state, orders.Pass(2))
    assert pool(state, 3).boost == 0
    strike(state, shows(advantage=2), 3, boosts=1)
    pass_round(state)
    assert pool(state).boost == 0


def test_threat_buys_a_setback_and_a_loss():
    state = duel()
    strike(state, shows(threat=6), setbacks=1, losses=1)
    assert (state.unit[1].losses, state.unit[1].morale) == (1, 8)
    pass_round(state)
    assert pool(state).setback == 1
    strike(state, shows())
    pass_round(state)
    assert pool(state).setback == 0


@pytest.mark.parametrize(
    "spend",
    [
        Spend(boosts=2),
        Spend(restore=2, boosts=1),
        Spend(boosts=-1),
        Spend(setbacks=1),
        Spend(triumphs=(Twist.MORALE,)),
        Spend(note="x" * 301),
    ],
)
def test_only_what_was_rolled_can_be_spent(spend):
    state = duel()
    give(state, Attack(1, 11), shows(advantage=3))
    with pytest.raises(IllegalOrder):
        give(state, spend)


@pytest.mark.parametrize(
    ("thrown", "routine"),
    [(shows(1), True), (shows(threat=1), True), (shows(threat=2), False), (shows(10), False)],
)
def test_a_roll_with_nothing_to_choose_is_routine(thrown, routine):
    state = duel()
    give(state, Attack(1, 11), thrown)
    assert (battle.pending(state).routine == Spend()) == routine


def test_the_spend_form_asks_what_is_open_and_keeps_fates_for_the_gm():
    state = duel(red={"losses": 12})
    state.unit[1].morale = 7
    give(state, Attack(1, 11), shows(advantage=2, triumphs=1))

    def asked(referee):
        return [each.key for each in battle.adjustment(state, Spend(), referee=referee).questions]

    assert asked(False) == ["restore", "boosts", "triumph_1", "note"]
    assert asked(True)[4:] == ["waive_advantage", "yield_11"]
    order = battle.adjusted(state, Spend(), {"restore": 2, "boosts": 1, "yield_11": True})
    assert (order.restore, order.boosts, order.needs_referee) == (0, 1, True)
    assert "takes 6 Losses (18 of 12)" in battle.forecast(state, order).text


def test_the_forecast_gives_the_exact_chance():
    # One d8 against one: 3/8 × 5/8 with one success, and 1/8 × 7/8 with two.
    state = duel({"figures": (1, 1, 1)}, {"figures": (1, 1, 1)})
    assert battle.forecast(state, Attack(1, 11)).text.startswith(f"{22 / 64:.1%} to hit.")


def test_two_last_units_lost_together_make_a_draw():
    state = fight([troops("E5", losses=12)], [troops("E3", losses=12)])
    strike(state, shows(triumphs=1, despairs=1))
    assert battle.pending(state) == Result(None, "Neither side was left to hold the field.")


def test_a_droid_spends_no_symbols_on_morale():
    state = duel({"droid": 1}, {"droid": 1})
    assert [line for line, _ in log(state, strike(state, shows(threat=1)))] == [
        "Unit 1 missed Unit 11 at Short range."
    ]


def test_with_no_board_an_attack_has_no_range_and_is_chosen_by_its_target():
    state = battle.start(setup([troops(None, guerrilla=1)], [troops(None)], mapless=True))
    [attack, _withdraw] = battle.options(state, 1)
    assert (attack.square, attack.target, attack.variant) == (None, 11, "Unit 11")
    assert pool(state) == Pool(ability=3, difficulty=3)
