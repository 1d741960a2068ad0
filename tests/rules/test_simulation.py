from functools import partial
from itertools import count, cycle
from types import SimpleNamespace

import pytest

from rules.engine import simulation
from rules.engine.codec import encode
from rules.engine.play import Temperament
from rules.engine.simulation import Chance, Simulation, Tally, Wait
from rules.engine.workers import Job, simulate
from rules.refusal import Refusal
from rules.registry import SYSTEMS


@pytest.fixture(params=SYSTEMS)
def key(request):
    return request.param


@pytest.fixture
def rules(key):
    return SYSTEMS[key].battles


@pytest.fixture
def state(rules):
    return rules.start(rules.sample())


@pytest.mark.parametrize(
    ("times", "runs", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1), (81, 263, 0.2553, 0.3662)],
)
def test_the_bounds_are_wilsons(times, runs, low, high):
    assert Chance(times, runs).bounds == pytest.approx((low, high), abs=1e-4)


def test_ten_wins_in_ten_are_no_certainty():
    assert Chance(10, 10).margin == pytest.approx(0.2775, abs=1e-4)


def test_tallies_add_up():
    first = Tally(runs=3, turns=12, wins={1: 2}, broken={7: 1}, waits={1: 30})
    second = Tally(runs=1, turns=8, wins={2: 1}, broken={7: 1}, destroyed={8: 1}, waits={1: 60})
    both = first + second
    assert both == Tally(4, 20, {1: 2, 2: 1}, {7: 2}, {8: 1}, {}, {1: 90})
    assert (both.draws, both.mean_turns) == (1, 5)


def test_the_count_does_not_depend_on_how_runs_are_shared_out(key, state):
    job = Job(key, encode(state), "7")
    assert simulate(job, 7, workers=2) == simulate(job, 7, workers=1)


def test_runs_differ_by_number_and_by_seed_and_leave_the_state_alone(rules, state):
    before = encode(state)
    tallies = {
        encode(Simulation(rules, state, seed).fight(range(run, run + 1))[0])
        for seed in "ab"
        for run in range(2)
    }
    assert len(tallies) == 4
    assert encode(state) == before


def test_a_run_that_outlasts_its_slices_ends_as_if_it_had_never_stopped(rules, state):
    bots = Simulation(rules, state, "7")
    every_seventh_order = partial(next, cycle([False] * 6 + [True]))
    tally, paused, slices = Tally(), None, count()
    while tally.runs < 2:
        more, paused = bots.fight(range(tally.runs, 2), every_seventh_order, paused)
        tally += more
        next(slices)
    assert next(slices) > 4
    assert tally == bots.fight(range(2))[0]


def test_a_slice_with_no_time_still_gives_one_order(key, state):
    tally, paused = Job(key, encode(state), "7").fight(range(1000), seconds=-1)
    assert (tally.runs, paused.orders) == (0, 1)


def test_each_army_keeps_a_temperament_for_a_run_and_draws_anew_for_the_next(rules, state):
    def choose(state, rng, temperament):
        drawn[-1].add((rules.pending(state).army, temperament))
        return rules.choose(state, rng, temperament)

    bots = Simulation(SimpleNamespace(**vars(rules) | {"choose": choose}), state, "7")
    drawn = []
    for run in range(6):
        drawn.append(set())
        bots.fight(range(run, run + 1))
    assert all(len(dict(run)) == len(run) for run in drawn)
    assert {each for run in drawn for army, each in run if army} == set(Temperament)


def test_an_army_waits_for_its_slowest_replacement_alone(rules, state):
    waits = {token.unit: Wait(1, 30, 30) for token in rules.scene(state).tokens}
    tally, _ = Simulation(rules, state, "7", waits).fight(range(1))
    assert len(tally.broken) + len(tally.destroyed) > 1
    assert tally.waits == {1: 30}


def test_a_run_that_will_not_end_is_a_draw(rules, state, monkeypatch):
    monkeypatch.setattr(simulation, "MOST_ORDERS", 3)
    assert Simulation(rules, state, "7").fight(range(2))[0].draws == 2


@pytest.mark.parametrize("runs", [0, -1, 100_001])
def test_runs_have_a_limit(key, state, runs):
    with pytest.raises(Refusal, match="from 1 to 100,000 runs"):
        simulate(Job(key, encode(state), "7"), runs)
