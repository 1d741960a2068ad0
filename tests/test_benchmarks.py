from importlib import import_module

import pytest

from benchmarks.__main__ import BENCHMARKS, TRIALS
from benchmarks.figures import Figure, duration, side_by_side


def test_a_table_sets_the_sizes_beside_the_aim():
    few, many = Figure("A page", duration(0.25), "1 s"), Figure("A page", duration(2))
    assert side_by_side({"Few": [few], "Many": [many]}).splitlines() == [
        "| What | Aim | Few | Many | Growth |",
        "|---|---|---|---|---|",
        "| A page | 1 s | 250 ms | 2.0 s | 8.0 |",
    ]


@pytest.mark.parametrize("name", BENCHMARKS + TRIALS)
def test_every_benchmark_still_loads(name):
    module = import_module(f"benchmarks.{name}")
    assert callable(module.run) if name in TRIALS else len(module.SIZES) == 2
