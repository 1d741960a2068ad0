import re
from concurrent.futures import BrokenExecutor, Future
from dataclasses import replace
from html import unescape

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from battles.models import Battle
from battles.odds import reckoning
from battles.odds.outlook import Outlook, Percentage
from battles.odds.position import position_at
from battles.visibility import seat_at
from rules.engine.play import IllegalOrder
from rules.engine.simulation import Chance, Tally
from tests.battles.fields import GUARD, deployed, entrant, fight_out
from tests.factories import FOOTMEN

HTMX = {"HX-Request": "true"}
MAULERS = {"race": "ogre", "armor": "medium"}  # Levy 540, 8 months.


class Bench:
    """Stands in for the pool, and fights two runs a slice in this process."""

    def __init__(self):
        self.slices = []

    def submit(self, job, runs, seconds, paused):
        self.slices.append(runs.start)
        future = Future()
        future.set_result(job.fight(runs[:2]))
        return future


@pytest.fixture(autouse=True)
def _short_counts(monkeypatch):
    monkeypatch.setattr(reckoning, "RUNS", 6)
    cache.clear()


@pytest.fixture
def bench(monkeypatch):
    monkeypatch.setattr(reckoning, "POOL", Bench())
    return reckoning.POOL


def next_request(response):
    found = re.search(r'hx-get="([^"]*tally=[^"]*)"', response.text)
    return found and unescape(found[1])


def sharpened(client, battle, **query):
    response = client.get(battle.url("battle-odds"), query, headers=HTMX)
    while url := next_request(response):
        response = client.get(url, headers=HTMX)
    return response


def words(response):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def footmen(faction, side, number, row):
    units = ((f"{faction} {n}", FOOTMEN, (n, row)) for n in range(number))
    return entrant(faction, side, *units, name=f"{number} of {faction}")


def test_the_real_pool_counts_every_unit_and_shows_the_runs_and_margin(gm, vael, horde, signed_in):
    """Leaving some units out would give odds of certain defeat."""
    allies = [entrant(vael, 1, (f"Guard {n}", GUARD, (n, 0)), name=f"Wing {n}") for n in range(3)]
    battle = deployed(gm, *allies, footmen(horde, 2, 1, row=3))
    page = words(sharpened(signed_in(gm), battle))
    assert "Wing 0, Wing 1 and Wing 2 100% ± 39 6 of 6 runs, so between 61.0% and 100%" in page
    assert "All 4 units below are counted" in page
    assert all(name in page for name in ("Guard 0", "Guard 1", "Guard 2", "Horde 0"))
    assert "assume that bots command every army" in page


def test_the_count_travels_with_the_page_and_needs_no_memory(battle, gm, signed_in, bench):
    client = signed_in(gm)
    response = client.get(battle.url("battle-odds"))
    assert "2 runs so far" in words(response)
    while url := next_request(response):
        cache.clear()
        response = client.get(url, headers=HTMX)
    assert bench.slices == [0, 2, 4]
    assert "of 6 runs" in words(response)


def test_it_sharpens_without_javascript(battle, gm, signed_in, bench):
    client = signed_in(gm)
    first = client.get(battle.url("battle-odds"))
    url = re.search(r'<noscript><meta http-equiv="refresh" content="0; url=([^"]*)', first.text)[1]
    cache.clear()
    assert "4 runs so far" in words(client.get(unescape(url)))


def test_a_finished_count_is_not_fought_again(battle, gm, signed_in, bench):
    sharpened(signed_in(gm), battle)
    assert "tally=" not in signed_in(gm).get(battle.url("battle-odds")).text
    assert bench.slices == [0, 2, 4]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda url: url + "x",
        lambda url: re.sub(r"step=\d+", "step=0", url),
        lambda url: re.sub("tally=.*", "tally=%00%F0%9F%8E%B2:", url),
    ],
)
def test_a_count_that_is_not_for_this_position_starts_again(battle, gm, signed_in, bench, spoil):
    client = signed_in(gm)
    url = next_request(client.get(battle.url("battle-odds")))
    cache.clear()
    client.get(spoil(url))
    assert bench.slices == [0, 0]


def test_the_battles_seed_has_no_part_in_the_odds(battle, gm, signed_in, bench):
    before = sharpened(signed_in(gm), battle).text
    Battle.objects.update(seed="another")
    cache.clear()
    assert sharpened(signed_in(gm), battle).text == before


def test_an_enemys_reserve_changes_nothing_for_a_player(
    gm, player, rival, vael, horde, signed_in, bench
):
    def battle_with(*reserves):
        ours = entrant(vael, 1, ("Pikes", FOOTMEN, (0, 0)), ("Spears", FOOTMEN, (1, 0)))
        theirs = entrant(horde, 2, ("Orcs", FOOTMEN, (0, 4)), *reserves)
        hidden = theirs.army.postings.filter(unit__name="Ogres").values_list("unit", flat=True)
        battle = deployed(gm, ours, replace(theirs, hidden=frozenset(hidden)))
        for each in (ours, theirs):
            each.army.retired = True
            each.army.save()
        return battle

    without, with_reserve = battle_with(), battle_with(("Ogres", MAULERS, None))
    expected = sharpened(signed_in(player), without).text
    cache.clear()
    assert sharpened(signed_in(player), with_reserve).text == expected
    for knower in (gm, rival):
        page = words(sharpened(signed_in(knower), with_reserve))
        assert "Hidden reserves are not counted until they are revealed: Ogres ." in page


def test_the_bill_is_only_for_ones_own_armies(battle, gm, player, spectator, signed_in, bench):
    Battle.objects.update(public=True)
    pages = [words(sharpened(signed_in(each), battle)) for each in (gm, player, spectator)]
    assert [page.count("Cost to replace") for page in pages] == [2, 1, 0]
    assert ["broken × 30 gp (1 month)" in page for page in pages] == [True, False, False]


def test_the_bill_reforms_the_broken_at_half_and_raises_the_destroyed_anew(gm, vael, horde):
    battle = deployed(gm, entrant(vael, 1, ("Maulers", MAULERS, None)), footmen(horde, 2, 1, row=5))
    position = position_at(battle, seat_at(gm, battle), 0)
    wait = position.job.waits[1]
    assert (wait.if_broken, wait.if_destroyed) == (4 * 30, 8 * 30)
    tally = Tally(runs=10, broken={1: 4}, destroyed={1: 1}, waits={1: 4 * 120 + 240})
    army = Outlook(position, tally).armies[0]
    assert (army.losses, army.cost, army.months) == (0.5, 108_00 + 54_00, 2.4)


@pytest.mark.parametrize(
    ("times", "shown"), [(0, "0%"), (1, "<1%"), (712, "71%"), (999, ">99%"), (1000, "100%")]
)
def test_rounding_makes_no_certainty(times, shown):
    assert str(Percentage(Chance(times, 1000))) == shown


def test_the_brief_line_names_the_favourite_and_links_to_the_page(battle, gm, signed_in, bench):
    line = sharpened(signed_in(gm), battle, brief=1)
    assert line.text.strip().startswith('<p id="odds-line"')
    assert re.fullmatch(r"Odds from here: \d+% ± \d+ Host of Vael", words(line))
    assert f'href="{battle.url("battle-odds")}?step={battle.length}"' in line.text


def test_a_battle_that_is_over_has_odds_only_from_earlier_steps(battle, gm, signed_in, bench):
    fight_out(gm, battle)
    client = signed_in(gm)
    for step in ("", "-1", "junk", "99999"):
        assert "The battle is over by this step" in words(sharpened(client, battle, step=step))
    assert not bench.slices
    assert "of 6 runs" in words(sharpened(client, battle, step=0))


def failed(error):
    future = Future()
    future.set_exception(error)
    return future


@pytest.mark.parametrize("answer", [None, failed(BrokenExecutor()), Future()])
def test_a_full_dead_or_slow_pool_is_asked_again_later(
    battle, gm, signed_in, bench, monkeypatch, answer
):
    monkeypatch.setattr(reckoning, "PATIENCE_SECONDS", 0)
    bench.submit = lambda *_: answer
    page = signed_in(gm).get(battle.url("battle-odds"))
    assert "still on their first run" in words(page)
    assert 'hx-trigger="load delay:' in page.text
    assert "Ask them again" in page.text


def test_a_slice_that_comes_late_is_not_wasted(battle, gm, signed_in, bench, monkeypatch):
    monkeypatch.setattr(reckoning, "PATIENCE_SECONDS", 0)
    answers = [None, late := Future()]
    bench.submit = lambda *_: answers.pop()
    signed_in(gm).get(battle.url("battle-odds"))
    late.set_result((Tally(runs=3, wins={1: 3}), None))
    assert "3 runs so far" in words(signed_in(gm).get(battle.url("battle-odds")))


def test_a_bot_that_is_stuck_leaves_the_reader_on_the_page(battle, gm, signed_in, bench):
    bench.submit = lambda *_: failed(IllegalOrder("No way."))
    assert "cannot fight on from here. No way." in words(sharpened(signed_in(gm), battle))


@pytest.mark.parametrize(
    ("runs", "slices", "done"), [(9, 500, False), (10, 149, False), (10, 150, True)]
)
def test_a_slow_battle_settles_for_fewer_runs(monkeypatch, runs, slices, done):
    monkeypatch.setattr(reckoning, "RUNS", 1000)
    assert reckoning.Progress(Tally(runs=runs), slices).done is done


def test_names_stay_text(gm, vael, horde, signed_in, bench):
    ours = entrant(vael, 1, ("<i>Guard", GUARD, (0, 0)), name="<i>Host")
    battle = deployed(gm, ours, footmen(horde, 2, 1, row=3))
    for query in ({}, {"brief": 1}):
        page = sharpened(signed_in(gm), battle, **query).text
        assert "&lt;i&gt;Host" in page
        assert "<i>" not in page


def test_queries_do_not_grow_with_the_units(gm, vael, horde, signed_in, bench):
    def queries(number):
        battle = deployed(gm, footmen(vael, 1, number, row=0), footmen(horde, 2, number, row=3))
        client = signed_in(gm)
        with CaptureQueriesContext(connection) as made:
            client.get(battle.url("battle-odds"))
        return len(made)

    assert queries(1) == queries(6)
