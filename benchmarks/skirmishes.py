"""Armies and opponents to try the Star Wars bot against."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from rules.board import Board
from rules.dice import RandomDice
from rules.engine.play import Decision, Order, Temperament
from rules.engine.setup import ArmySetup, Setup, UnitSetup
from rules.questions import Answers
from rules.swrpg import battle, units
from rules.swrpg.battle.bot import choose
from rules.swrpg.battle.orders import Attack, Move, Pass, Spend, Withdraw
from rules.swrpg.battle.state import Phase, State
from rules.swrpg.house_rules import PRESETS
from rules.swrpg.units import STARTER_DESIGNS

General = Callable[[State, Random], Order]

PLAIN: Answers = {"size": 3, "quality": 3, "armament": 3}
RIFLES = [PLAIN] * 4
MIXED = [
    STARTER_DESIGNS[name]
    for name in ("Line Troopers", "Armoured Transport", "Boarding Marines", "Hunter Droids")
]
_RULES = dict(PRESETS[0].answers)
_TEMPERAMENTS = tuple(Temperament)


def army(side: int, designs: Sequence[Answers]) -> ArmySetup:
    sheets = (units.sheet(design, (), _RULES) for design in designs)
    troops = tuple(
        UnitSetup(id=id, name=f"Unit {id}", profile=sheet.profile, icon=sheet.icon)
        for id, sheet in enumerate(sheets, 100 * side)
    )
    return ArmySetup(id=side, name=f"Army {side}", side=side, colour="#2457a6", units=troops)


def opening(
    south: Sequence[Answers], north: Sequence[Answers], board: Board | None, objectives: int = 0
) -> State:
    armies, particulars = (army(1, south), army(2, north)), {"objectives": objectives}
    return battle.start(
        Setup(armies=armies, board=board, house_rules=_RULES, particulars=particulars)
    )


def bot(rng: Random, temperament: Temperament | None = None) -> General:
    """The bot, by default with a temperament drawn at random."""
    drawn = temperament or rng.choice(_TEMPERAMENTS)
    return lambda state, rng: choose(state, rng, drawn)


def _open_orders(state: State, rng: Random) -> list[Order]:
    """Those of the unit that is acting, or of any that may."""
    unit = state.go.unit if state.go else rng.choice(state.waiting(state.acting)).id
    return [Pass(unit), *(option.order for option in battle.options(state, unit))]


def at_random(state: State, rng: Random) -> Order:
    """Any kind of order but Withdraw, and then any order of that kind."""
    if state.roll:
        return Spend()
    orders = [order for order in _open_orders(state, rng) if not isinstance(order, Withdraw)]
    kind = rng.choice(list(dict.fromkeys(map(type, orders))))
    return rng.choice([order for order in orders if isinstance(order, kind)])


def charger(state: State, rng: Random) -> Order:
    """It attacks the nearest enemy if it can, and otherwise walks at it."""
    if state.roll:
        return Spend()
    orders, grid = _open_orders(state, rng), state.ground.grid
    rng.shuffle(orders)
    passing = next(order for order in orders if isinstance(order, Pass))
    unit = state.unit[passing.unit]
    enemy = min(state.opponents(unit.side), key=lambda e: grid.distances(unit.cell)[e.cell])
    gaps = dict(zip(grid.squares, grid.distances(enemy.cell), strict=True))
    attacks = (o for o in orders if isinstance(o, Attack) and o.target == enemy.id)
    moves = (order for order in orders if isinstance(order, Move))
    return next(attacks, None) or min(moves, key=lambda move: gaps[move.square], default=passing)


def fought(start: State, generals: Sequence[General], rng: Random) -> State:
    """The end of a battle between sides 1 and 2, which have these generals."""
    state, dice = battle.clone(start), RandomDice(rng)
    while isinstance(pending := battle.pending(state), Decision):
        general = generals[state.acting == 2] if state.phase is Phase.TURNS else choose
        battle.play(state, pending.routine or general(state, rng), dice)
    return state


def _winner(start: State, generals: Sequence[General], rng: Random) -> int | None:
    result = fought(start, generals, rng).result
    return result.winner if result else None


def between_bots(starts: Sequence[State], runs: int, seed: int = 1) -> Counter[int | None]:
    """Each side's wins in `runs` battles from each opening, and the draws under None."""
    rng = Random(seed)
    return Counter(_winner(start, (bot(rng), bot(rng)), rng) for start in [*starts] * runs)


def share_won(
    opponent: General, starts: Sequence[State], runs: int, temperament: Temperament | None = None
) -> float:
    """By the bot, which fights `runs` times from each side of each opening."""
    rng, won = Random(1), 0
    for start in [*starts] * runs:
        ours = bot(rng, temperament)
        won += _winner(start, (ours, opponent), rng) == 1
        won += _winner(start, (opponent, ours), rng) == 2
    return won / (2 * runs * len(starts))
