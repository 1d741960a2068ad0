"""Two units with no board, and dice that show what a test says."""

from rules.battletech.battle import combat
from rules.battletech.battle.mission import Mission
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import Army, State
from rules.battletech.battle.unit import Target, Unit
from rules.battletech.house_rules import HouseRules
from rules.battletech.record_sheet import Location
from rules.dice import Thrown
from tests.rules.battletech.mechs import TROOPER

BLUE = Target(2)


class Script:
    """A number is one die's face, or the total of two."""

    def __init__(self):
        self.left = []

    def roll(self, roll):
        assert self.left, f"Unexpected roll for {roll.purpose}"
        assert self.left[0] <= roll.sides, f"{self.left[0]} for {roll.purpose}"
        return self.left.pop(0)

    def throw(self, handful):
        assert self.left, f"Unexpected roll for {handful.purpose}"
        total = self.left.pop(0)
        assert 2 <= total <= 12, f"{total} for {handful.purpose}"
        return Thrown((total // 2, total - total // 2))


class Duel:
    """Red attacks Blue, who is a generated enemy."""

    def __init__(self, red=TROOPER, blue=TROOPER, dice=None, **house_rules):
        self.red, self.blue = (
            Unit(id=n, army=n, side=n, name=name, mark=name[0], icon="", sheet=sheet)
            for n, name, sheet in ((1, "Red", red), (2, "Blue", blue))
        )
        self.state = State(
            board=None,
            house_rules=HouseRules(**house_rules),
            armies=[Army(id=n, name="Army", side=n, colour="", by_tables=n == 2) for n in (1, 2)],
            units=[self.red, self.blue],
            mission=Mission(attacker=1, defender=2),
            turn=1,
        )
        self.referee = Referee(self.state, dice or Script())

    def do(self, rule, *args, dice=(), **options):
        """Exactly these dice must be rolled."""
        self.referee.dice.left = list(dice)
        result = rule(self.referee, *args, **options)
        assert self.referee.dice.left == []
        return result

    def shots(self, name, distance=3, target=BLUE, **lie):
        situation = combat.Situation(distance, **lie)
        found = combat.possible_shots(self.state, self.red, target, situation)
        return [shot for shot in found if self.red.sheet.mounts[shot.mount].weapon.name == name]

    def number(self, name, distance=3, **lie):
        return self.shots(name, distance, **lie)[0].number

    def fire(self, name, *dice, mode=0, **lie):
        self.do(combat.declare_fire, self.red, [self.shots(name, **lie)[mode]])
        return self.do(combat.resolve_fire, self.red, dice=dice)

    def swings(self, manner, target=BLUE, **lie):
        found = combat.possible_swings(self.state, self.red, target, combat.Situation(**lie))
        return [swing for swing in found if swing.manner == manner]

    def hit(self, unit, where, points, *dice, **options):
        self.do(combat.take_hit, unit, [points], location=Location(where), dice=dice, **options)

    def pierce(self, unit, where, *dice):
        """One point of damage to a location's structure."""
        unit.damage.armour[Location(where)] = unit.sheet.armour[where]
        self.hit(unit, where, 1, *dice)

    @property
    def lines(self):
        lines = (combat.describe(self.state, event) for event in self.referee.events)
        return [line for line in lines if line]


def wreck(unit, where, *slots):
    """Mark these slots, counted from 0, or with none the whole location."""
    if slots:
        unit.damage.slots[Location(where)] = slots
    else:
        unit.damage.structure[Location(where)] = unit.sheet.structure[where]
