"""Two small armies, and a game that checks every step's soundness and replay."""

from rules.board import Board
from rules.dice import KeyedDice, Thrown, TypedDice
from rules.engine.codec import encode, replay
from rules.engine.setup import ArmySetup, Setup, UnitSetup
from rules.swrpg import battle, units
from rules.swrpg.battle.orders import Begin, RollInitiative

RIFLES = {"size": 3, "quality": 3, "armament": 3}  # Strength 3, Morale 9, Loss Threshold 12.
FIELD = Board(6, 4, ("open",) * 24, (0,) * 24)
RED, ROSE, BLUE, BOTS, AMBUSH = 1, 2, 3, 4, 5


def unit(number, name, square=None, *, hidden=False, **design):
    sheet = units.sheet(RIFLES | design, (), {})
    return UnitSetup(
        id=number,
        name=name,
        profile=sheet.profile,
        icon=sheet.icon,
        tags=sheet.tags,
        square=square,
        hidden=hidden,
    )


def counts(successes=0, advantage=0, triumphs=0, failures=0, threat=0, despairs=0):
    return Thrown(counts=(successes, advantage, triumphs, failures, threat, despairs))


class Skirmish:
    def __init__(self, board=FIELD):
        south = (
            unit(RED, "Red", (1, 2), commander="Major Oss", leadership=1),
            unit(ROSE, "Rose", (2, 2), dig_in=1, fortify=1),
        )
        north = (
            unit(BLUE, "Blue", (1, 0)),
            unit(BOTS, "Bots", (2, 0), droid=1),
            unit(AMBUSH, "Ambush", hidden=True),
        )
        armies = (
            ArmySetup(id=1, name="South", side=1, colour="#2457a6", units=south),
            ArmySetup(id=2, name="North", side=2, colour="#b23a28", units=north),
        )
        self.state = battle.start(Setup(armies=armies, board=board, house_rules={}))
        self.opening, self.orders, self.steps = encode(self.state), [], []

    def begun(self):
        """South goes first."""
        self.give(Begin())
        self.give(RollInitiative(), counts(1))
        self.give(RollInitiative(), counts())
        return self

    def give(self, order, *thrown):
        """Returns the lines that it adds to the log."""
        dice = TypedDice(thrown) if thrown else KeyedDice(str(len(self.steps)))
        events = battle.resolve(self.state, order, dice)
        for event in events:
            battle.apply(self.state, event)
        self.orders.append(encode(order))
        self.steps.append(encode(events))
        battle.check(self.state)
        return [str(line) for event in events if (line := battle.describe(self.state, event))]

    def rule(self, tool, **answers):
        return self.give(battle.ruling(self.state, tool, answers))

    def replays(self):
        return encode(replay(battle, self.opening, self.steps)) == encode(self.state)

    def __getitem__(self, number):
        return self.state.unit[number]
