"""How well the bots fight. Each system's page on its bot gives the method and the results."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from benchmarks import skirmishes, sorties, sparring
from benchmarks.skirmishes import MIXED, RIFLES
from benchmarks.sparring import ARMIES, USUAL_MAPS
from benchmarks.stage import Figures
from rules.battletech import battle as battletech
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.state import State
from rules.engine.play import Temperament
from rules.missions import ENEMY, PLAYER
from rules.swrpg import battle as swrpg
from rules.swrpg.maps import MAPS
from rules.tome import battle as tome

SORTIES = 40

Key = TypeVar("Key")
Winners = Counter[int | None]


def run() -> Figures:
    for system, contests in (("Tome", _tome), ("Star Wars", _swrpg), ("BattleTech", _battletech)):
        for label, result in contests():
            yield f"{system}: {label}", result


def _tome() -> Figures:
    contests = {"ten against seven": sparring.ten_against_seven(USUAL_MAPS, 10)}
    for temperament in Temperament:
        for name, opponent in (("random orders", sparring.at_random), ("walkers", sparring.walker)):
            label = f"{temperament} against {name}"
            contests[label] = sparring.against(opponent, USUAL_MAPS, 4, temperament)
    for label, tally in contests.items():
        yield f"{label}, % won/lost/drawn", _shares(tally, "won", "lost", "drawn")
    for field in USUAL_MAPS:
        matches = (sparring.between_bots(sparring.opening(army, field), 50) for army in ARMIES)
        yield _by_side(field.name, sum(matches, Winners()))
    yield _by_side("the sample battle", sparring.between_bots(tome.start(tome.sample()), 900))


def _swrpg() -> Figures:
    rifles = [skirmishes.opening(RIFLES, RIFLES, field.board) for field in MAPS]
    mixed = [skirmishes.opening(MIXED, MIXED, field.board, objectives=2) for field in MAPS]
    sample = [swrpg.start(swrpg.sample())] * len(MAPS)
    for name, starts in (("rifles", rifles), ("mixed arms", mixed), ("the sample battle", sample)):
        yield _by_side(name, skirmishes.between_bots(starts, 100))
    opponents = {"random orders": skirmishes.at_random, "chargers": skirmishes.charger}
    for temperament in Temperament:
        for name, opponent in opponents.items():
            share = skirmishes.share_won(opponent, rifles + mixed, 10, temperament)
            yield f"{temperament} against {name}, % won", f"{100 * share:.0f}"


def _battletech() -> Figures:
    samples = [battletech.start(battletech.sample()) for _ in range(2 * SORTIES)]
    yield _by_side("the sample battle", _sorties(samples))
    contests = {
        f"{temperament} against the basic tables": _sorties(
            [sorties.against_the_tables() for _ in range(SORTIES)], {PLAYER: temperament}
        )
        for temperament in Temperament
    }
    for scenario in Scenario:
        missions = [sorties.mission(scenario, seed) for seed in range(SORTIES)]
        contests[scenario.label] = _sorties(missions)
    for label, winners in contests.items():
        yield f"{label}, % won/lost/drawn", _shares(winners, PLAYER, ENEMY, None)


def _sorties(
    states: list[State], temperaments: Mapping[int | None, Temperament] | None = None
) -> Winners:
    """An illegal order or state stops the contest."""
    for seed, state in enumerate(states):
        for _ in sorties.fight(state, seed, temperaments):
            sorties.check_places(state)
        battletech.check(state)
    return Counter(state.result.winner for state in states if state.result)


def _by_side(label: str, winners: Winners) -> tuple[str, str]:
    return f"{label}, % south/north/drawn", _shares(winners, 1, 2, None)


def _shares(tally: Counter[Key], *keys: Key) -> str:
    return "/".join(f"{100 * tally[key] / tally.total():.0f}" for key in keys)
