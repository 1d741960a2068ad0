"""A small battle whose every step is checked, told and replayed."""

from random import Random

from rules.battletech import battle, house_rules
from rules.battletech.battle import orders
from rules.battletech.battle.scenarios import Terms
from rules.board import Board
from rules.dice import KeyedDice
from rules.engine.codec import Codec, encode
from rules.engine.setup import ArmySetup, Setup, UnitSetup
from rules.questions import defaults
from tests.rules.battletech.mechs import BRUISER, CLANSMAN, GUNSHIP, SCOUT, TROOPER

CODEC = Codec(battle)
FIELD = Board(10, 10, ("clear",) * 100, (0,) * 100, hexes=True)


def recruit(number, sheet, **more):
    name = f"{sheet.model} {number}"
    return UnitSetup(id=number, name=name, profile=sheet.stored(), icon=sheet.icon, **more)


def setup(board=FIELD, **terms):
    """Trooper 1 and Scout 2 are two hexes south of Gunship 3 and Bruiser 4. Clansman 5 hides."""
    squares = [(4, 6), (6, 6), (4, 4), (6, 4)] if board is FIELD else [None] * 4
    sheets = TROOPER, SCOUT, GUNSHIP, BRUISER
    units = [recruit(n + 1, sheet, square=squares[n]) for n, sheet in enumerate(sheets)]
    forces = {"Blue": units[:2], "Red": [*units[2:], recruit(5, CLANSMAN, hidden=True)]}
    armies = tuple(
        ArmySetup(id=n, name=name, side=n, colour="#2457a6", units=tuple(force))
        for n, (name, force) in enumerate(forces.items(), 1)
    )
    rules = defaults(house_rules.QUESTIONS)
    return Setup(
        armies=armies, board=board, house_rules=rules, particulars=Terms(**terms).particulars()
    )


class Hand:
    def __init__(self, given=None, seed=0):
        self.state = battle.start(given or setup())
        self.opening, self.events = encode(self.state), []
        self.seed, self.rng = seed, Random(seed)

    def give(self, order, dice=None):
        """Returns what the log says."""
        dice = dice or KeyedDice(f"{self.seed} {len(self.events)}")
        events = battle.resolve(self.state, order, dice)
        for event in events:
            battle.apply(self.state, event)
        self.events += events
        battle.check(self.state)
        return " ".join(str(line) for e in events if (line := battle.describe(self.state, e)))

    def use(self, tool, dice=None, **answers):
        given = {k: str(v) if k in ("unit", "army") else v for k, v in answers.items()}
        return self.give(battle.ruling(self.state, tool, given), dice)

    def step(self):
        """The bot cannot see miniatures, so there it is whatever the page offers first."""
        if self.state.board:
            return self.give(battle.choose(self.state, self.rng))
        return self.give(battle.pending(self.state).actions[0].order)

    def stand_until(self, unit, phase):
        """Nobody does anything until it is this unit's go in this phase."""
        state = self.state
        while not (state.phase == phase and state.unit[unit] in state.waiting(state.acting)):
            waiting = state.waiting(state.acting)
            self.give(orders.Pass(waiting[0].id)) if waiting else self.step()

    def replayed(self):
        state = CODEC.state(self.opening)
        for event in CODEC.events(encode(self.events)):
            battle.apply(state, event)
        return state
