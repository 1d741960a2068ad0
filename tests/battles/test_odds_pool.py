import os
import subprocess
import sys
from concurrent.futures import BrokenExecutor
from pathlib import Path

import pytest

from battles.odds.pool import Pool

ROOT = Path(__file__).resolve().parents[2]

# A server's process is a child itself, which changes how it exits.
SERVER = """
import multiprocessing, sys
from battles.odds.pool import POOL
from tests.battles.test_odds_pool import Errand

def serve():
    POOL.submit(Errand("pid"), range(1), 0, None).result()
    print("ready", flush=True)
    if sys.argv[1] == "killed":
        import os
        os._exit(0)

if __name__ == "__main__":
    multiprocessing.get_context("spawn").Process(target=serve).start()
"""


class Errand:
    """Stands in for a job."""

    def __init__(self, task):
        self.task = task

    def fight(self, runs, seconds, paused):
        if self.task == "die":
            os._exit(1)
        return os.nice(0) if self.task == "niceness" else os.getpid()


@pytest.fixture
def pool():
    pool = Pool(workers=1)
    yield pool
    pool.stop()


def first_slice(pool, task):
    return pool.submit(Errand(task), range(10), 0, None)


def test_the_queue_is_short_and_keeps_room_for_first_figures(pool):
    later = [pool.submit(Errand("pid"), range(5, 10), 0, None) for _ in range(4)]
    first = [first_slice(pool, "pid") for _ in range(4)]
    assert [bool(each) for each in later] == [True, False, False, False]
    assert [bool(each) for each in first] == [True, True, False, False]


def test_a_dead_worker_is_replaced_and_its_place_is_freed(pool):
    for _ in range(2):
        with pytest.raises(BrokenExecutor):
            first_slice(pool, "die").result()
    assert first_slice(pool, "pid").result() != os.getpid()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes instead.")
def test_workers_give_way_to_the_server(pool):
    assert first_slice(pool, "niceness").result() == min(19, os.nice(0) + 10)


@pytest.mark.parametrize("end", ["stopped", "killed"])
def test_workers_end_with_the_server(tmp_path, end):
    script = tmp_path / "server.py"
    script.write_text(SERVER)
    # The output closes only when every process that inherited it is gone.
    run = subprocess.run(
        [sys.executable, script, end],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert run.stdout == "ready\n"
