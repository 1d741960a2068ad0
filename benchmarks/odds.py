"""How fast bots fight, and how long a person waits for the odds."""

from functools import partial

from django.core.cache import cache

from battles.odds.pool import POOL
from benchmarks.orders import joined_battle
from benchmarks.stage import Figures, client_of, median_ms, new_campaign, seconds
from rules.engine.codec import encode
from rules.engine.workers import Job, cores, simulate
from rules.registry import BATTLE_RULES

RUNS = 2000


def run() -> Figures:
    for key, rules in BATTLE_RULES.items():
        job = Job(key, encode(rules.start(rules.sample())), "0")
        rate = RUNS / seconds(partial(simulate, job, RUNS))
        yield f"Whole battles a second, `simulate {key}` on {cores()} cores", f"{rate:,.0f}"

    gm = new_campaign()
    battle, client = joined_battle(gm, units=20), client_of(gm)
    client.get(battle.get_absolute_url())

    def first_figure() -> None:
        cache.clear()
        page = client.get(battle.url("battle-odds"), {"step": 0})
        assert "±" in page.text, "The page has no figure."

    def cold_start() -> float:
        POOL.stop()
        return seconds(first_figure)

    yield "The first odds, with the pool not yet started", median_ms(cold_start() for _ in range(5))
    yield (
        "The first odds, with the pool running",
        median_ms(seconds(first_figure) for _ in range(5)),
    )
    POOL.stop()
