"""Bots fight on from one state, many times, and the outcomes are counted."""

from collections import Counter
from collections.abc import Callable, Mapping
from math import ceil, sqrt
from random import Random
from typing import Generic

from msgspec import Struct

from rules.dice import RandomDice
from rules.engine.codec import Codec, encode
from rules.engine.interface import BattleRules, State
from rules.engine.play import Fate, Outcome, Result, Temperament
from rules.refusal import Refusal
from rules.sheets import Mending

MOST_RUNS = 100_000
MOST_ORDERS = 100_000  # A run that is undecided after so many is a draw.
_Z = 1.96  # For 95% confidence.
_TEMPERAMENTS = tuple(Temperament)
_GONE = (Outcome.DESTROYED, Outcome.SURRENDERED)  # Either must be raised anew.


class Tally(Struct, frozen=True, omit_defaults=True):
    """What some runs came to. Every field is a sum, so tallies add up in any order."""

    runs: int = 0
    turns: int = 0
    wins: dict[int, int] = {}  # By side.
    broken: dict[int, int] = {}  # By unit, as are the next two.
    destroyed: dict[int, int] = {}
    uncontrolled: dict[int, int] = {}
    waits: dict[int, int] = {}  # By army: the days until its slowest replacement is ready.
    fallen: dict[int, int] = {}  # By unit: its troops lost, or the wounds that it brings home.

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            runs=self.runs + other.runs,
            turns=self.turns + other.turns,
            wins=_added(self.wins, other.wins),
            broken=_added(self.broken, other.broken),
            destroyed=_added(self.destroyed, other.destroyed),
            uncontrolled=_added(self.uncontrolled, other.uncontrolled),
            waits=_added(self.waits, other.waits),
            fallen=_added(self.fallen, other.fallen),
        )

    @property
    def draws(self) -> int:
        return self.runs - sum(self.wins.values())

    @property
    def mean_turns(self) -> float:
        return self.turns / self.runs


def _added(first: dict[int, int], second: dict[int, int]) -> dict[int, int]:
    return first | {key: first.get(key, 0) + count for key, count in second.items()}


class Chance(Struct, frozen=True):
    """How often something happened, and how far that can be trusted."""

    times: int
    runs: int

    @property
    def share(self) -> float:
        return self.times / self.runs

    @property
    def bounds(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest for few runs and for near certainties."""
        centre = self.times + _Z**2 / 2
        spread = _Z * sqrt(self.times * (1 - self.share) + _Z**2 / 4)
        whole = self.runs + _Z**2
        return max(0, (centre - spread) / whole), min(1, (centre + spread) / whole)

    @property
    def margin(self) -> float:
        """The distance to the further bound."""
        low, high = self.bounds
        return max(self.share - low, high - self.share)


class Wait(Struct, frozen=True):
    """The days that an army waits to have one of its units again."""

    army: int
    if_broken: int
    if_destroyed: int
    mending: Mending | None = None

    def after(self, fate: Fate) -> int:
        if fate.outcome in _GONE:
            return self.if_destroyed
        mended = self.mending.days * ceil(fate.wounds / self.mending.most) if self.mending else 0
        # A broken unit takes its replacements while it regroups.
        return max(mended, self.if_broken if fate.outcome is Outcome.BROKEN else 0)


class PausedRun(Struct, frozen=True):
    """A run that its slice was too short for. Resumed, it ends as if it had never stopped."""

    state: str
    rng: Random
    temperaments: dict[int | None, Temperament]
    orders: int


def check_runs(runs: int) -> None:
    if not 1 <= runs <= MOST_RUNS:
        raise Refusal(f"A simulation has from 1 to {MOST_RUNS:,} runs, not {runs:,}.")


class Simulation(Generic[State]):
    """Each run follows from the seed and its own number, whoever fights it and whenever."""

    def __init__(
        self,
        rules: BattleRules[State],
        state: State,
        seed: str,
        waits: Mapping[int, Wait] | None = None,
    ) -> None:
        self._rules, self._state, self._seed, self._waits = rules, state, seed, waits or {}
        scene = rules.scene(state)
        self._armies = [army.army for army in scene.armies]
        self._counts_troops = scene.face_off is not None

    def fight(
        self,
        runs: range,
        time_is_up: Callable[[], bool] = lambda: False,
        paused: PausedRun | None = None,
    ) -> tuple[Tally, PausedRun | None]:
        """Fight these runs in order while there is time. `paused` is the first, part-fought."""
        tally = Tally()
        for number in runs:
            outcome = self._run(number, time_is_up, paused)
            if isinstance(outcome, PausedRun):
                return tally, outcome
            tally, paused = tally + outcome, None
        return tally, None

    def _run(
        self, number: int, time_is_up: Callable[[], bool], paused: PausedRun | None
    ) -> Tally | PausedRun:
        rules = self._rules
        if paused:
            state, rng = Codec(rules).state(paused.state), Random()
            rng.setstate(paused.rng.getstate())
            temperaments, given = paused.temperaments, paused.orders
        else:
            state, rng = rules.clone(self._state), Random(f"{self._seed}/{number}")
            temperaments, given = {army: rng.choice(_TEMPERAMENTS) for army in self._armies}, 0
        dice = RandomDice(rng)
        for orders in range(given, MOST_ORDERS):
            pending = rules.pending(state)
            if isinstance(pending, Result):
                return self._count(state, pending.winner)
            temperament = temperaments.get(pending.army, Temperament.BALANCED)
            rules.play(state, pending.routine or rules.choose(state, rng, temperament), dice)
            if time_is_up():
                return PausedRun(encode(state), rng, temperaments, orders + 1)
        return self._count(state, None)

    def _count(self, state: State, winner: int | None) -> Tally:
        fates: dict[Outcome, dict[int, int]] = {outcome: {} for outcome in Outcome}
        every = self._rules.aftermath(state).fates
        for fate in every:
            fates[Outcome.DESTROYED if fate.outcome in _GONE else fate.outcome][fate.unit] = 1
        home = self._waits.keys() - fates[Outcome.DESTROYED].keys()
        # Replacements train side by side, so an army waits only for the slowest.
        waits: Counter[int] = Counter()
        for fate in every:
            if wait := self._waits.get(fate.unit):
                waits[wait.army] = max(waits[wait.army], wait.after(fate))
        return Tally(
            runs=1,
            turns=self._rules.turn(state),
            wins={} if winner is None else {winner: 1},
            broken=fates[Outcome.BROKEN],
            destroyed=fates[Outcome.DESTROYED],
            uncontrolled=fates[Outcome.UNCONTROLLED],
            waits=dict(+waits),
            fallen={f.unit: f.wounds for f in every if self._counts_troops or f.unit in home},
        )
