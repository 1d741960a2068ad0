"""Whole battles, seeded. `bin/bench contests` fights longer versions."""

from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.skirmishes import (
    MIXED,
    RIFLES,
    at_random,
    between_bots,
    bot,
    charger,
    fought,
    opening,
    share_won,
)
from rules.swrpg import battle, sample
from rules.swrpg.effects import (
    DUG_IN,
    Activation,
    Band,
    Duration,
    Effect,
    Hook,
    Recipients,
    Talent,
    UnitKind,
)
from rules.swrpg.landscapes import LANDSCAPES, generate_map
from rules.swrpg.maps import MAPS
from rules.swrpg.stats import Knack
from rules.swrpg.units import STARTER_DESIGNS

MIRRORS = [opening(RIFLES, RIFLES, field.board) for field in MAPS]
MIRRORS += [opening(MIXED, MIXED, field.board, objectives=2) for field in MAPS]


def test_mirror_matches_are_even():
    wins = between_bots(MIRRORS, 40)
    assert 0.45 <= wins[1] / (wins[1] + wins[2]) <= 0.55
    assert wins[None] < 0.05 * wins.total()


@pytest.mark.parametrize(("opponent", "least"), [(at_random, 0.9), (charger, 0.7)])
def test_it_beats_simple_play(opponent, least):
    assert share_won(opponent, MIRRORS, 2) >= least


def test_either_side_can_win_the_sample_battle():
    wins = between_bots([battle.start(sample.setup())], 150)
    assert max(wins.values()) <= 0.7 * wins.total()


def any_effect(rng):
    def sometimes(*values, usual=None):
        return rng.choice(values) if rng.random() < 0.25 else usual

    activation = rng.choice(list(Activation))
    passive = activation is Activation.PASSIVE
    return Effect(
        hook=rng.choice(list(Hook)),
        amount=rng.choice([-3, -1, 1, 1, 2, 5]),
        activation=activation,
        duration=Duration.ALWAYS if passive else rng.choice(list(Duration)[1:]),
        recipients=rng.choice(list(Recipients)),
        recipient_kind=sometimes(*UnitKind),
        target_kind=sometimes(*UnitKind),
        terrain=sometimes(("open",), ("urban", "rugged"), usual=()),
        bands=sometimes((Band.CLOSE,), (Band.MEDIUM, Band.LONG), usual=()),
        owner_dug_in=sometimes(True, usual=False),
        tag=sometimes("chemical", usual=""),
        crosses_enemies=sometimes(True, usual=False),
        stack_key=sometimes(DUG_IN, usual=""),
    )


@pytest.mark.parametrize("seed", range(12))
def test_bots_finish_legally_whatever_talents_are_invented(seed):
    rng, designs = Random(seed), list(STARTER_DESIGNS.values())
    board = generate_map(rng.choice(LANDSCAPES).key, 10, 8, seed) if seed % 6 else None
    state = opening(rng.sample(designs, 4), rng.sample(designs, 4), board, seed % 3)
    for unit in state.units:
        talent = Talent(key="own", name="Our own", effects=tuple(any_effect(rng) for _ in range(4)))
        state.refit(unit, replace(unit.stats, talents=(*unit.stats.talents, Knack(talent))))
    assert fought(state, (bot(rng), bot(rng)), rng).result
