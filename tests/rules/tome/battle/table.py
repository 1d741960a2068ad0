"""A small battle to try a rule on. Units are called "A1" or "B2", after their armies."""

import msgspec
import pytest
from msgspec.structs import replace

from rules.board import Board
from rules.dice import TypedDice
from rules.engine.play import IllegalOrder
from rules.engine.setup import ArmySetup, CharacterSetup, Setup, UnitSetup
from rules.tome import battle
from rules.tome.battle.events.course import Activated, ApproachEnded, TurnBegan
from rules.tome.battle.orders import Act, Deed, EndTurn, RollCommands
from rules.tome.battle.state import NOWHERE, Phase
from rules.tome.stats import Ranged, Stats

# The rule book's worked units.
MILITIA = Stats(hp=1, damage=1, move=1, morale=0, leader_cr=1)
FOOTMEN = Stats(hp=3, damage=2, move=1, morale=1, leader_cr=2)
LONGBOWS = Stats(hp=2, damage=2, move=1, morale=1, leader_cr=2, ranged=Ranged(2, 2, 4, True))
GUARD = Stats(hp=7, damage=2, move=1, morale=1, leader_cr=2)
KNIGHTS = Stats(hp=7, damage=7, move=1, morale=1, leader_cr=7, lancer=True)
OUTRIDERS = Stats(hp=3, damage=5, move=2, morale=1, leader_cr=5, ranged=Ranged(2, 1, 2, False))
GNOLLS = Stats(hp=3, damage=3, move=1, morale=1, leader_cr=4)
OGRES = Stats(hp=9, damage=6, move=1, morale=4, leader_cr=9)
SKELETONS = Stats(hp=2, damage=1, move=1, morale=None, leader_cr=1, dr=1, mindless=True)
# And two of our own.
RUNNERS = replace(GUARD, move=5)
COLOSSUS = replace(OGRES, hp=30, gargantuan=True)

HERO = 50


def number(name):
    """ "B" is army 2, and "B1" is unit 21."""
    return int(f"{ord(name[0]) - ord('A') + 1}{name[1:]}")


def hero(*, rating=1, level=2, unit=None):
    unit = unit and number(unit)
    return CharacterSetup(id=HERO, name="Brenna", rating=rating, level=level, hero=True, unit=unit)


def officer(id, rating):
    return CharacterSetup(id=id, name=f"Officer {id}", rating=rating)


def recruit(id, stats, name="Ambushers", **more):
    return UnitSetup(id=id, name=name, profile=msgspec.to_builtins(stats), icon="sword", **more)


def setup_of(
    *,
    terrain=None,
    heights=None,
    size=(12, 12),
    ratings=None,
    sides=None,
    characters=None,
    house=None,
    defender=None,
    hidden=None,
    **units,
):
    squares = [(x, y) for y in range(size[1]) for x in range(size[0])]
    board = Board(
        *size,
        tuple((terrain or {}).get(square, "open") for square in squares),
        tuple((heights or {}).get(square, 0) for square in squares),
    )
    armies = []
    for army in sorted({name[0] for name in units}):
        rating = (ratings or {}).get(army, 1)
        commander = CharacterSetup(
            id=number(army), name=f"General {army}", rating=rating, commands=True
        )
        troops = tuple(
            UnitSetup(
                id=number(name),
                name=name,
                profile=msgspec.to_builtins(stats),
                icon="sword",
                square=square,
            )
            for name, (stats, square) in units.items()
            if name[0] == army
        )
        armies.append(
            ArmySetup(
                id=number(army),
                name=army,
                side=(sides or {}).get(army, number(army)),
                colour="#000000",
                units=(*troops, *(replace(u, hidden=True) for u in (hidden or {}).get(army, ()))),
                characters=(commander, *(characters or {}).get(army, ())),
            )
        )
    return Setup(armies=tuple(armies), board=board, house_rules=house or {}, defender=defender)


class Table:
    """Opens in turn 1 with every army committed in setup order, unless `deploying`."""

    def __init__(self, *, deploying=False, face=4, **setup):
        self.state, self.face, self.events = battle.start(setup_of(**setup)), face, []
        if not deploying:
            order = tuple(army.id for army in self.state.armies)
            for event in (ApproachEnded(order, 0), TurnBegan(1, order), Activated(1)):
                battle.apply(self.state, event)
            self.give(RollCommands())

    def __getitem__(self, name):
        return (self.state.unit if name[1:] else self.state.army)[number(name)]

    def at(self, name):
        return None if self[name].cell == NOWHERE else self.state.board.square(self[name].cell)

    def hp(self, *names):
        return tuple(self[name].hp for name in names)

    def give(self, order):
        """Play an order, and any roll that follows it. Returns the order's lines of the log."""
        events = battle.resolve(self.state, order, TypedDice([self.face]))
        for event in events:
            battle.apply(self.state, event)
        self.events += events
        if self.state.phase is Phase.ROLL:
            self.give(RollCommands())
        lines = filter(None, (battle.describe(self.state, event) for event in events))
        return {str(line): line.working for line in lines}

    def act(self, name, tactic, *path, target=None, **more):
        return self.give(Act(number(name), Deed(tactic), path, target and number(target), **more))

    def end_turn(self, times=1):
        for _ in range(times):
            self.give(EndTurn())

    def squares(self, name, tactic, *, partial=False):
        options = battle.options(self.state, number(name))
        return {o.square for o in options if o.tactic == tactic and o.partial == partial}


def refused(why):
    return pytest.raises(IllegalOrder, match=why)
