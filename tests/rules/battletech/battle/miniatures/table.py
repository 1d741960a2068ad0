"""A battle with miniatures, played by the actions and options that its page would offer."""

from rules.battletech import battle
from rules.battletech.battle.scenarios import Terms
from rules.dice import KeyedDice
from rules.engine.play import Decision
from rules.engine.setup import ArmySetup, Setup, UnitSetup
from tests.rules.battletech.battle.combat.duel import Script
from tests.rules.battletech.mechs import GUNSHIP, TROOPER

RED, BLUE = 1, 11  # The first of the player's units, and of the enemy's.


def _army(side, name, first, sheets):
    units = tuple(
        UnitSetup(id=first + n, name=f"{name} {n + 1}", profile=sheet.stored(), icon="mech-light")
        for n, sheet in enumerate(sheets)
    )
    return ArmySetup(id=side, name=name, side=side, colour="#884422", units=units)


class Table:
    def __init__(self, red=(TROOPER,), blue=(GUNSHIP,), seed="table", rules=None, **terms):
        self.state = battle.start(
            Setup(
                armies=(_army(1, "Red", RED, red), _army(2, "Blue", BLUE, blue)),
                board=None,
                house_rules=rules or {},
                particulars=Terms(by_tables=(2,), **terms).particulars(),
            )
        )
        self.opening, self.events, self.dice = battle.clone(self.state), [], KeyedDice(seed)
        self.red, self.blue = self.state.unit[RED], self.state.unit[BLUE]

    @property
    def pending(self):
        return battle.pending(self.state)

    @property
    def log(self):
        lines = (battle.describe(self.state, event) for event in self.events)
        return [str(line) for line in lines if line]

    def give(self, order, dice=None, **answers):
        """With the routine steps that follow. If dice are given, exactly those must be rolled."""
        source = self.dice if dice is None else Script()
        if dice is not None:
            source.left = list(dice)
        order = battle.adjusted(self.state, order, answers) if answers else order
        while order:
            for event in battle.resolve(self.state, order, source):
                battle.apply(self.state, event)
                self.events.append(event)
            order = self.pending.routine if isinstance(self.pending, Decision) else None
        assert dice is None or source.left == []

    def press(self, label, dice=None, **answers):
        (action,) = (each for each in self.pending.actions if each.label.startswith(label))
        self.give(action.order, dice, **answers)

    def order(self, unit, tactic, **answers):
        (option,) = (each for each in battle.options(self.state, unit) if each.tactic == tactic)
        return battle.adjusted(self.state, option.order, answers)

    def use(self, unit, tactic, dice=None, **answers):
        self.give(self.order(unit, tactic, **answers), dice)

    def roll(self, target=3, move=1, fire=6):
        """Red loses the initiative."""
        self.press("Roll turn", [4, 9, target, *([move] if move else []), fire])

    def move(self, red="stand-0", blue="stand-0", dice=()):
        self.press("Note the moves", dice, **{f"move-{RED}": red, f"move-{BLUE}": blue})

    def told(self):
        return {each.label: each for each in self.pending.exhibit.briefs[0].advice}
