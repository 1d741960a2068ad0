"""What holds in every battle, tried on random ones."""

from collections import Counter
from functools import reduce
from operator import or_
from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.board import square_name
from rules.dice import RandomDice
from rules.engine.play import IllegalOrder, Ruling
from rules.engine.rulings import ChangeGround, MoveUnit, Reveal, WithdrawArmy
from rules.questions import Kind
from rules.tome import battle, sample
from rules.tome.battle import orders
from rules.tome.battle.state import Phase, Status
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


def random_reserves(armies, rng):
    return {
        army: [
            table.recruit(rng.randrange(10**4, 10**9), rng.choice(KINDS), f"{army}{n}")
            for n in range(rng.randint(0, 2))
        ]
        for army in armies
    }


def random_battle(rng, reserves=None):
    armies = "ABCD"[: rng.randint(2, 4)]
    return battle.start(
        table.setup_of(
            size=(7, 7),
            hidden=random_reserves(armies, rng) if reserves is None else reserves,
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


def random_answer(question, rng):
    if question.optional and rng.random() < 0.6:
        return None
    if question.kind is Kind.ANY_OF:
        return [choice.key for choice in rng.choices(question.choices, k=2)]
    if question.kind is Kind.ONE_OF:
        return rng.choice(question.choices).key if question.choices else None
    if question.kind is Kind.NUMBER:
        return rng.choice([0, 1, 2, 3, 9, 60])
    if question.kind is Kind.FLAG:
        return rng.random() < 0.4
    squares = [square_name(square) for square in rng.sample(SQUARES, 2)]
    return rng.choice([squares[0], squares[0], ":".join(squares)])


def any_ruling(state, rng):
    if rng.random() < 0.1:
        newcomers = [table.recruit(rng.randrange(10**4, 10**9), rng.choice(KINDS))]
        near = rng.choice([None, rng.choice(SQUARES)])
        return battle.reinforce(state, rng.choice(state.armies).id, newcomers, near)
    tool = rng.choice([tool for tool in battle.tools(state) if tool.key != "end"])
    return battle.ruling(state, tool.key, {q.key: random_answer(q, rng) for q in tool.questions})


def random_ruling(state, rng):
    """A legal one. Those that are refused on the way must leave the state alone."""
    before = battle.clone(state)
    while True:
        trial = battle.clone(state)
        try:
            order = any_ruling(state, rng)
            battle.play(trial, order, RandomDice(rng))
        except IllegalOrder:
            assert trial == before
        else:
            return order


def random_order(state, rng, meddling=0.04):
    if rng.random() < meddling:
        return random_ruling(state, rng)
    if rng.random() < 0.4:
        return battle.choose(state, rng)
    ready = [token.unit for token in battle.scene(state).tokens if token.ready]
    options = battle.options(state, rng.choice(ready)) if ready else []
    tactic = options and rng.choice(options).tactic
    offered = [option.order for option in options if option.tactic == tactic]
    return rng.choice(offered) if offered else battle.pending(state).actions[0].order


def random_play(state, rng, meddling=0.04):
    """Play a battle out, and yield the events of each order."""
    for _ in range(10_000):
        if state.result:
            return
        yield battle.play(
            state, through_json(random_order(state, rng, meddling), ORDER), RandomDice(rng)
        )
    raise AssertionError("The battle did not end.")


@battles(40)
def test_any_legal_play_ends_and_its_replay_equals_the_live_state(rng):
    state = random_battle(rng)
    replay = through_json(state, battle.STATE)
    watcher = battle.view(replay, [1])
    for events in random_play(state, rng, meddling=rng.choice([0.04, 0.4])):
        for event in through_json(events, list[EVENT]):
            battle.apply(replay, event)
            battle.apply(watcher, event)
            line = battle.describe(watcher, event)
            assert line is None or line.heading or str(line).endswith(".")
        assert replay == state
        assert watcher == battle.view(state, [1])
        battle.check(state)
    assert through_json(state, battle.STATE) == state
    assert len(battle.aftermath(state).fates) == len(state.units) + len(state.reserves)


def everything_shown(state):
    units = [unit.id for unit in state.controlled(state.acting) or state.units][:2]
    return (
        replace(battle.scene(state), reserves=()),
        battle.pending(state),
        [(battle.card(state, unit), battle.options(state, unit)) for unit in units],
        None if state.result else battle.choose(state, Random(0)),
    )


@battles(10)
def test_r51_nothing_that_others_see_differs_because_a_reserve_exists(rng):
    seed, own = rng.random(), random_reserves("B", rng)
    secret = {"A": [table.recruit(5, table.OGRES, "B0"), table.recruit(77_777, table.COLOSSUS)]}
    plain, state = random_battle(Random(seed), own), random_battle(Random(seed), own | secret)
    while not plain.result:
        assert msgspec.json.encode(battle.view(state, [2])) == msgspec.json.encode(plain)
        assert everything_shown(state) == everything_shown(plain)
        order, seed = random_order(plain, rng), rng.random()
        events = [battle.play(each, order, RandomDice(Random(seed))) for each in (plain, state)]
        assert events[0] == events[1]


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
        assert all(battle.option_for(state, o.order) == (unit, o) for o in options)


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

    unit = rng.choice(rng.choice([state.controlled(state.acting), []]) or state.units)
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
        WithdrawArmy(some_id()),
        orders.ChangeUnit(unit=some_id(), hp=rng.randint(-1, 9), move=rng.randint(-1, 1)),
        MoveUnit(some_id(), path[-1]),
        orders.RemoveUnit(some_id(), rng.choice(list(Status))),
        orders.RestoreUnit(some_id(), rng.randint(-1, 9), path[-1]),
        orders.ChangeArmy(army=some_id(), morale=rng.randint(-1, 1), commands=1),
        ChangeGround((path[0], path[-1]), rng.choice(["swamp", "lava"])),
        Reveal((some_id(), *(unit.id for unit in state.reserves)), path[-1]),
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


@battles(20)
def test_a_players_order_moves_only_the_acting_army_and_does_only_what_was_offered(rng):
    state = random_battle(rng)
    for _ in random_play(state, rng):
        for order in [wild_order(state, rng) for _ in range(8)]:
            if isinstance(order, Ruling) or state.result:
                continue
            try:
                battle.resolve(state, order, RandomDice(rng))
            except IllegalOrder:
                continue
            decision = battle.pending(state)
            assert decision.army is not None
            if not isinstance(order, orders.Act):
                assert order in [action.order for action in decision.actions]
                continue
            unit, shown = battle.option_for(state, order)
            assert state.unit[unit].army == decision.army
            offered = {(option.tactic, option.square) for option in battle.options(state, unit)}
            assert (shown.tactic, shown.square) in offered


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
