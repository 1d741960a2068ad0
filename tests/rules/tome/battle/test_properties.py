"""What holds in every battle, tried on random ones."""

from collections import Counter
from functools import reduce
from operator import or_
from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import RandomDice
from rules.engine.play import IllegalOrder
from rules.questions import Kind
from rules.tome import battle, sample
from rules.tome.battle import orders
from rules.tome.battle.state import Phase
from tests.rules.tome.battle import table

ORDER, EVENT = reduce(or_, battle.ORDERS), reduce(or_, battle.EVENTS)
KINDS = [stats for stats in vars(table).values() if isinstance(stats, table.Stats)]
SWITCHES = [
    "no_diagonals",
    "set_strikes_back",
    "minimum_damage",
    "cover_without_fortify",
    "no_rush_bonus",
    "morale_floor",
]
SQUARES = [(x, y) for x in range(7) for y in range(7)]


def battles(examples):
    def decorate(test):
        seeded = given(rng=st.integers(0, 10**6).map(Random))(test)
        return settings(derandomize=True, deadline=None, max_examples=examples)(seeded)

    return decorate


def through_json(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


def random_battle(rng):
    armies = "ABCD"[: rng.randint(2, 4)]
    return battle.start(
        table.setup_of(
            size=(7, 7),
            terrain={at: rng.choice(battle.TERRAIN).key for at in rng.sample(SQUARES, 12)},
            heights={at: rng.randint(1, 5) for at in rng.sample(SQUARES, 6)},
            house={switch: rng.random() < 0.3 for switch in SWITCHES},
            ratings={army: rng.randint(0, 2) for army in armies},
            sides={"C": rng.choice([1, 3]), "D": 2},
            characters={
                "A": [table.hero(level=9)],
                "B": [table.officer(8, 1), table.officer(9, 1)],
            },
            **{
                f"{army}{n}": (rng.choice(KINDS), None)
                for army in armies
                for n in range(rng.randint(1, 4))
            },
        )
    )


def random_ruling(state, rng):
    tool = rng.choice([tool for tool in battle.tools(state) if tool.key != "end"])
    answers = {"square": "C3", "damage": rng.randint(0, 40), "neutralised": rng.random() < 0.5}
    for question in tool.questions:
        if question.choices:
            key = rng.choice(question.choices).key
            answers[question.key] = [key] if question.kind is Kind.ANY_OF else key
    return battle.ruling(state, tool.key, answers)


def random_order(state, rng):
    if rng.random() < 0.04:
        return random_ruling(state, rng)
    if rng.random() < 0.4:
        return battle.choose(state, rng)
    ready = [token.unit for token in battle.scene(state).tokens if token.ready]
    options = battle.options(state, rng.choice(ready)) if ready else []
    tactic = options and rng.choice(options).tactic
    offered = [option.order for option in options if option.tactic == tactic]
    return rng.choice(offered) if offered else battle.pending(state).actions[0].order


def random_play(state, rng):
    """Play a battle out, and yield the events of each order."""
    for _ in range(10_000):
        if state.result:
            return
        yield battle.play(state, through_json(random_order(state, rng), ORDER), RandomDice(rng))
    raise AssertionError("The battle did not end.")


@battles(40)
def test_any_legal_play_ends_and_its_replay_equals_the_live_state(rng):
    state = random_battle(rng)
    replay = through_json(state, battle.STATE)
    for events in random_play(state, rng):
        for event in through_json(events, list[EVENT]):
            battle.apply(replay, event)
            line = battle.describe(state, event)
            assert line is None or line.heading or str(line).endswith(".")
        assert replay == state
    assert through_json(state, battle.STATE) == state
    assert len(battle.aftermath(state).fates) == len(state.units)


@battles(12)
def test_every_offered_option_is_legal_and_on_the_card(rng):
    state = random_battle(rng)
    for _ in random_play(state, rng):
        unit = rng.choice(state.controlled(state.acting) or state.units).id
        options = battle.options(state, unit)
        tactics = {tactic.key for tactic in battle.card(state, unit).tactics if not tactic.barred}
        assert {option.tactic for option in options} == tactics
        assert len({(o.tactic, o.square, o.variant) for o in options}) == len(options)
        assert all(battle.forecast(state, option.order).title for option in options)


@battles(15)
def test_a_groups_moves_are_legal_in_sequence(rng):
    state = random_battle(rng)
    for _ in random_play(state, rng):
        units = [unit.id for unit in state.controlled(state.acting)]
        try:
            moves = battle.group_move(state, units, rng.choice(SQUARES))
        except IllegalOrder:
            continue
        trial = battle.clone(state)
        assert all(battle.play(trial, move.order, RandomDice(rng)) for move in moves)


def wild_order(state, rng):
    def some_id():
        return rng.choice([-1, 1, 2, 9, table.HERO, *state.unit])

    unit = rng.choice(state.controlled(state.acting) or state.units)
    path = [state.board.square(unit.cell)]
    for _ in range(rng.randint(0, 3)):
        path.append((path[-1][0] + rng.randint(-1, 1), path[-1][1] + rng.randint(-1, 1)))
    target, hero = rng.choice([(None, None), (some_id(), None), (None, some_id())])
    act = orders.Act(
        unit.id, rng.choice(list(orders.Deed)), tuple(path[1:]), target, rng.random() < 0.2, hero
    )
    others = [
        orders.Act(some_id(), orders.Deed.SET),
        orders.Place(some_id(), path[-1]),
        orders.CastSpell((some_id(), some_id()), 100, rng.randint(-9, 30)),
        orders.AttackLeader(some_id(), some_id(), steps_in=True),
        orders.AttachHero(some_id(), some_id()),
        orders.DetachHero(some_id()),
        orders.MoveHero(some_id(), path[-1]),
        orders.KillCommander(some_id(), some_id()),
        orders.Withdraw(some_id()),
        orders.Pass(),
        orders.Begin(),
        orders.EndTurn(),
        orders.RollCommands(),
        orders.PlayOn(),
    ]
    return rng.choice([act, rng.choice(others)])


@battles(20)
def test_resolving_changes_nothing_and_neither_does_playing_an_illegal_order(rng):
    state = random_battle(rng)
    for _ in random_play(state, rng):
        before = msgspec.json.encode(state)
        for order in [wild_order(state, rng) for _ in range(8)]:
            try:
                battle.resolve(state, order, RandomDice(rng))
            except IllegalOrder:
                with table.refused(r"\.$"):
                    battle.play(state, order, RandomDice(rng))
        assert msgspec.json.encode(state) == before


def fought_by_bots(state, rng):
    while not state.result:
        battle.play(state, battle.choose(state, rng), RandomDice(rng))
    return state


@battles(40)
def test_the_bot_gives_legal_orders_and_ends_its_battles(rng):
    assert fought_by_bots(random_battle(rng), rng).phase is Phase.OVER


def test_bots_usually_decide_the_sample_battle_and_either_side_can_win():
    opening = battle.start(sample.setup())
    ends = [fought_by_bots(battle.clone(opening), Random(seed)) for seed in range(30)]
    winners = Counter(state.result.winner for state in ends)
    assert winners[None] <= 6
    assert min(winners[1], winners[2]) >= 3


def test_the_bot_does_not_dither_below_a_castle_that_it_cannot_hurt():
    t = table.Table(
        A1=(table.GUARD, (5, 0)),
        B1=(table.GUARD, (5, 2)),
        terrain={(5, 0): "castle"},
        heights={(x, y): 1 for x in range(12) for y in (0, 1)},
        house={"cover_without_fortify": True},
    )
    assert fought_by_bots(t.state, Random(1)).turn < 20
