"""Random rulings in the midst of play, and files that were tampered with."""

import json
from contextlib import suppress
from random import Random

import pytest
from msgspec import Raw

from rules.board import square_name
from rules.engine import battle_file
from rules.engine.battle_file import BattleFile, FiledStep
from rules.engine.codec import encode
from rules.engine.play import IllegalOrder
from rules.questions import Kind
from rules.refusal import Refusal
from rules.swrpg import battle
from tests.battles.test_files import mutated
from tests.rules.swrpg.battle.hand.skirmish import FIELD, Skirmish


def answer(question, rng):
    if question.optional and rng.random() < 0.7:
        return None
    match question.kind:
        case Kind.NUMBER:
            return rng.randint(0, 14)
        case Kind.ONE_OF:
            return rng.choice(question.choices).key
        case Kind.ANY_OF:
            return [rng.choice(question.choices).key]
        case Kind.FLAG:
            return rng.random() < 0.5
    return square_name((rng.randrange(6), rng.randrange(4)))


def meddled(board, seed, steps=60):
    game, rng = Skirmish(board), Random(seed)
    while not game.state.result and len(game.steps) < steps:
        if rng.random() < 0.5:
            game.give(battle.choose(game.state, rng))
            continue
        tool = rng.choice([t for t in battle.tools(game.state) if t.key not in ("end", "withdraw")])
        with suppress(IllegalOrder):
            game.rule(tool.key, **{each.key: answer(each, rng) for each in tool.questions})
    return game


def filed(game):
    steps = tuple(
        FiledStep(order=Raw(order.encode()), events=Raw(events.encode()))
        for order, events in zip(game.orders, game.steps, strict=True)
    )
    opening = Raw(game.opening.encode())
    file = BattleFile(system_key="swrpg", name="Skirmish", opening=opening, steps=steps, sheets={})
    return battle_file.write(file)


@pytest.mark.parametrize("board", [FIELD, None], ids=["map", "no map"])
def test_rulings_at_any_point_leave_a_battle_that_replays_and_exports(board):
    for seed in range(12):
        game = meddled(board, seed)
        assert game.replays()
        assert len(battle_file.read(filed(game)).steps) == len(game.steps)


@pytest.mark.parametrize("board", [FIELD, None], ids=["map", "no map"])
def test_a_mutated_file_is_refused_or_can_be_played_on(board):
    data, rng, accepted = filed(meddled(board, 2, steps=10)), Random(3), 0
    for _ in range(150):
        try:
            file = battle_file.read(mutated(data, rng))
        except Refusal:
            continue
        accepted += 1
        game = Skirmish(board)
        game.state = file.opening_state()
        for _ in range(12):
            if not game.state.result:
                game.give(battle.choose(game.state, rng))
    assert 0 < accepted < 150


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        (("units", 0, "stats", "strength"), 10**6, "Strength"),
        (("units", 0, "morale"), 0, "fights on"),
        (("units", 0, "cell"), 1, "one square"),
        (("units", 0, "cell"), 24, "off the map"),
        (("house_rules", "advantage_morale"), 0, "advantage"),
        (("objectives",), [[9, 9]], "objective"),
        (("phase",), "mass_combat", "phase"),
        (("sides",), [{"id": 1}], "two sides"),
    ],
)
def test_a_doctored_state_is_refused_with_the_reason(path, value, why):
    game = Skirmish()
    document = place = json.loads(encode(game.state))
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    game.opening = json.dumps(document)
    with pytest.raises(Refusal, match=why):
        battle_file.read(filed(game))
