"""The to-hit calculator: the player says how the target lies, and Muster does the sums."""

from typing import ClassVar, Self

from rules.battletech.battle import combat
from rules.battletech.battle.enemy.volley import best_volley, rate
from rules.battletech.battle.events.course import Acted
from rules.battletech.battle.events.deeds import HeldFire
from rules.battletech.battle.miniatures import targets
from rules.battletech.battle.miniatures.base import UnitTableOrder, number
from rules.battletech.battle.miniatures.events import Measured
from rules.battletech.battle.miniatures.exhibits import CalculatorExhibit, Heading, Sum
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.sighting import bears_in
from rules.battletech.battle.state import Phase, State
from rules.battletech.battle.tabletop import Measure
from rules.battletech.battle.unit import Shot, Target, Unit
from rules.battletech.battle.wording import odds, weapon_name
from rules.battletech.ground import Arc
from rules.battletech.heat_scale import in_force
from rules.battletech.record_sheet import Family
from rules.battletech.tables import HARDEST, Side
from rules.engine.play import Forecast
from rules.questions import Choice, Kind, Question
from rules.words import counted
from rules.working import spell_out, total

LONGEST_RANGE = 60
MOST_WOODS = 4  # Two points in between, since three block, and two in the target's hex.
HIGHEST_CAP = 200
GATOR = tuple(Heading(w[0], w) for w in ("Gunnery", "Attacker", "Target", "Other", "Range"))
_ARCS = {Arc.FORWARD: "Forward", Arc.LEFT: "Left arm", Arc.RIGHT: "Right arm", Arc.REAR: "Rear"}
_TWICE, _CLUSTER = "-twice", "-cluster"


def _key(shot: Shot) -> str:
    return f"{shot.mount}{_TWICE * shot.double}{_CLUSTER * shot.cluster}"


def _ways_to_fire(unit: Unit) -> dict[str, str]:
    """The name of each way to fire each weapon that is still free, by key."""
    ways = {}
    for index in combat.working_weapons(unit):
        if index not in unit.fired:
            name, weapon = weapon_name(unit, index), unit.sheet.mounts[index].weapon
            if not weapon.shots or combat.shots_left(unit, weapon):
                ways[str(index)] = name
            if weapon.family is Family.ULTRA and combat.shots_left(unit, weapon) > 1:
                ways[f"{index}{_TWICE}"] = f"{name}, twice"
            if weapon.family is Family.LBX and combat.shots_left(unit, weapon, True):
                ways[f"{index}{_CLUSTER}"] = f"{name}, cluster"
    return ways


class FireOnTable(UnitTableOrder, frozen=True):
    """Of the ticked weapons that can hit, A5's best set under the cap fires."""

    LABEL: ClassVar[str] = "Fire"
    HELP: ClassVar[str] = "Work out the to-hit numbers, and declare its fire."
    FORM: ClassVar[str] = "How the target lies"

    target: str = ""
    distance: int = targets.FIRST_RANGE
    arc: Arc = Arc.FORWARD
    side: Side = Side.FRONT
    woods: int = 0
    cap: int | None = None
    cover: bool = False
    weapons: tuple[str, ...] = ()
    more: bool = False  # Another target follows.

    @classmethod
    def why_barred(cls, state: State, unit: Unit) -> str:
        if state.phase is not Phase.WEAPONS or unit.acted:
            return f"{unit.name} has no fire to declare now."
        if not (targets.targets_of(state, unit) and _ways_to_fire(unit)):
            return f"{unit.name} has nothing left to fire, or to fire at."
        return ""

    @classmethod
    def likeliest(cls, state: State, unit: Unit) -> Self:
        key, told = targets.likeliest_target(state, unit), state.tabletop.instruction_for(unit.id)
        target, _ = targets.targets_of(state, unit)[key]
        # A second shell risks a jam, so a player asks for it.
        weapons = tuple(way for way in _ways_to_fire(unit) if told or not way.endswith(_TWICE))
        distance = targets.likeliest_range(state, unit, target)
        return cls(unit.id, key, distance, cap=told.cap if told else None, weapons=weapons)

    def questions(self, state: State) -> tuple[Question, ...]:
        unit = state.unit[self.unit]
        arcs = tuple(Choice(*arc) for arc in _ARCS.items())
        ways = tuple(Choice(*way) for way in _ways_to_fire(unit).items())
        ticked, cap = list(self.weapons), "Heat cap"
        asked = (
            targets.which_target(state, unit, self.target),
            number("distance", "Range", self.distance, 1, LONGEST_RANGE),
            Question("arc", "Arc, after a twist", Kind.ONE_OF, default=self.arc, choices=arcs),
            targets.which_side(self.side),
            number("woods", "Woods points", self.woods, 0, MOST_WOODS),
            Question("cap", cap, Kind.NUMBER, "", self.cap, maximum=HIGHEST_CAP, optional=True),
            Question("cover", "Partial cover", Kind.FLAG, default=self.cover),
            Question("weapons", "May fire", Kind.ANY_OF, "", ticked, ways, optional=True),
        )
        more = Question("more", "Then fire at another target", Kind.FLAG, default=self.more)
        return asked if state.army[unit.army].by_tables else (*asked, more)

    def _target(self, state: State) -> tuple[Target, str]:
        return targets.targets_of(state, state.unit[self.unit])[self.target]

    def _in_range(self, state: State, unit: Unit) -> list[Shot]:
        target, _ = self._target(state)
        later = (1 if self.arc is Arc.FORWARD else 2) if unit.fired and target != unit.target else 0
        lie = combat.Situation(self.distance, self.side, self.woods, 0, self.cover, later)
        return combat.possible_shots(state, unit, target, lie)

    def _bears(self, unit: Unit, shot: Shot) -> bool:
        return bears_in(unit, unit.sheet.mounts[shot.mount], self.arc)

    def shots(self, state: State) -> tuple[Shot, ...]:
        unit = state.unit[self.unit]
        ticked = (shot for shot in self._in_range(state, unit) if _key(shot) in self.weapons)
        choices = rate(state, unit, (shot for shot in ticked if self._bears(unit, shot)))
        return best_volley(choices, self.cap).shots

    def forecast(self, state: State) -> Forecast:
        unit, made = state.unit[self.unit], self.shots(state)
        found = {_key(shot): shot for shot in self._in_range(state, unit)}
        ways = _ways_to_fire(unit).items()
        sums = tuple(self._sum(unit, name, found.get(key), made) for key, name in ways)
        heat = sum(combat.shot_heat(unit, shot) for shot in made)
        after = 0 if unit.sheet.vehicle else max(0, total(combat.heat_terms(unit)) + heat)
        text = f"{counted(len(made), 'weapon')}, {heat} heat. It ends the turn on {after}."
        told = state.tabletop.instruction_for(unit.id)
        return Forecast(
            f"{unit.name} at {self._target(state)[1]}",
            text if made else "Nothing fires.",
            " ".join(f"{a.label}: {a.text}" for a in told.advice[::2]) if told else "",
            "; ".join(step.effect for step in in_force(after)),
            CalculatorExhibit("Weapon", GATOR, "Heat", sums),
        )

    def _sum(self, unit: Unit, name: str, shot: Shot | None, made: tuple[Shot, ...]) -> Sum:
        if shot is None:
            return Sum(name, why_not="Out of range" + ", or propping it up" * unit.prone)
        if not self._bears(unit, shot):
            return Sum(name, why_not="Out of arc")
        parts = tuple(map(total, combat.gator(shot.terms).values()))
        heat, working = combat.shot_heat(unit, shot), spell_out(shot.terms)
        why = "Cannot hit" if shot.number > HARDEST else "" if shot in made else "Held"
        return Sum(name, parts, shot.number, odds(shot.number), heat, working, not why, why)

    def carry_out(self, referee: Referee) -> None:
        state = referee.state
        unit, shots = state.unit[self.unit], self.shots(state)
        referee.record(Measured(Measure(unit.id, self._target(state)[0], self.distance)))
        combat.declare_fire(referee, unit, shots)
        if self.more and _ways_to_fire(unit) and not state.army[unit.army].by_tables:
            return
        if not unit.fired:
            referee.record(HeldFire(unit.id))
        referee.record(Acted(unit.id))
