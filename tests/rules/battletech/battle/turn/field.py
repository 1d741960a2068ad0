"""A small battle on one sheet, in which every order is given by hand. Hexes are named as in G4."""

from itertools import chain, repeat

from msgspec.structs import replace

from rules.battletech import battle
from rules.battletech.battle import orders
from rules.battletech.battle.state import Phase
from rules.board import Board
from rules.dice import Thrown
from rules.engine.play import Decision
from rules.engine.setup import ArmySetup, Setup, UnitSetup

N, NE, SE, S, SW, NW = range(6)


class Loaded:
    """Throws these totals, and then 7s. A single die shows 1."""

    def __init__(self, totals=()):
        self.totals = chain(totals, repeat(7))

    def roll(self, roll):
        return 1

    def throw(self, handful):
        return Thrown(counts=(next(self.totals),))


def at(name):
    return int(name[:2]) - 1, int(name[2:]) - 1


def sheet(terrain=None, heights=None):
    names = [f"{x:02}{y:02}" for y in range(1, 18) for x in range(1, 17)]
    keys = tuple((terrain or {}).get(name, "clear") for name in names)
    return Board(16, 17, keys, tuple((heights or {}).get(name, 0) for name in names), hexes=True)


def setup_of(blue, red, board):
    """Each unit is a record sheet, a hex and a facing. Blue's ids are from 1, and Red's from 11."""
    armies = tuple(
        ArmySetup(
            id=side,
            name=name,
            side=side,
            colour="#336699",
            units=tuple(
                UnitSetup(
                    id=number,
                    name=f"{name} {number}",
                    profile=design.stored(),
                    icon=design.icon,
                    square=at(place),
                )
                for number, (design, place, _) in enumerate(units, 10 * side - 9)
            ),
        )
        for side, name, units in ((1, "Blue", blue), (2, "Red", red))
    )
    return Setup(armies=armies, board=board, house_rules={})


class Field:
    """It opens in the first movement phase, with Red to move first."""

    def __init__(self, blue, red, terrain=None, heights=None, **house_rules):
        setup = setup_of(blue, red, sheet(terrain, heights))
        self.state = battle.start(replace(setup, house_rules=house_rules))
        for unit, (_, _, facing) in zip(self.state.units, blue + red, strict=True):
            unit.facing = facing
        self.events = []
        self.give(orders.Begin())
        self.give(orders.RollInitiative(), 9, 4)

    def __getitem__(self, unit):
        return self.state.unit[unit]

    def give(self, order, *totals):
        events = battle.resolve(self.state, order, Loaded(totals))
        for event in events:
            battle.apply(self.state, event)
        self.events += events

    def until(self, phase):
        """Everybody passes, and Red loses any initiative."""
        while self.state.phase is not phase and not self.state.result:
            self.step()

    def step(self):
        if self.state.phase is Phase.INITIATIVE:
            self.give(orders.RollInitiative(), 9, 4)
        else:
            self.give(self.decision.routine or orders.Pass(self.ready[0]))

    @property
    def decision(self):
        pending = battle.pending(self.state)
        assert isinstance(pending, Decision)
        return pending

    @property
    def ready(self):
        return [token.unit for token in battle.scene(self.state).tokens if token.ready]

    def hex_of(self, unit):
        return self.state.board.name_of(self.state.board.square(self[unit].cell))

    def options(self, unit, tactic):
        return [option for option in battle.options(self.state, unit) if option.tactic == tactic]

    @property
    def log(self):
        return [str(line) for event in self.events if (line := battle.describe(self.state, event))]
