"""Punches, kicks, hatchets, charges and death from above, between miniatures that touch."""

from collections.abc import Sequence
from typing import ClassVar, Self

from rules.battletech import tables
from rules.battletech.battle import combat
from rules.battletech.battle.combat.events.attacks import Overkill
from rules.battletech.battle.combat.physical import PUNCH, free_limbs
from rules.battletech.battle.combat.rams import CHARGE, DEATH_FROM_ABOVE
from rules.battletech.battle.enemy.swings import best_swings
from rules.battletech.battle.events.course import Acted
from rules.battletech.battle.miniatures import targets
from rules.battletech.battle.miniatures.base import UnitTableOrder, number
from rules.battletech.battle.miniatures.events import Prompted
from rules.battletech.battle.miniatures.exhibits import CalculatorExhibit, Sum
from rules.battletech.battle.referee import Referee
from rules.battletech.battle.state import ACTIVE, Phase, State
from rules.battletech.battle.unit import Mode, Swing, Unit
from rules.battletech.battle.wording import odds
from rules.battletech.record_sheet import Location
from rules.battletech.tables import HARDEST, Side
from rules.engine.play import Forecast, IllegalOrder
from rules.questions import Choice, Kind, Question
from rules.working import spell_out

BEST, PUNCHES = "best", "punches"
RAMS = (CHARGE, DEATH_FROM_ABOVE)
_LEVELS = (Choice("0", "The same"), Choice("1", "One up"), Choice("-1", "One down"))


def _name_of(manner: str, limb: Location | None) -> str:
    return manner.capitalize() + (f" ({limb})" if limb else "")


def _name(swing: Swing) -> str:
    return _name_of(swing.manner, swing.limb)


def _ram_open_to(unit: Unit) -> str:
    """Its move must have been one, and a 'Mech that rams fires nothing (E7)."""
    if unit.fired or not unit.movement.hexes:
        return ""
    return DEATH_FROM_ABOVE if unit.movement.mode is Mode.JUMP else CHARGE


class StrikeOnTable(UnitTableOrder, frozen=True):
    LABEL: ClassVar[str] = "Attack"
    HELP: ClassVar[str] = "Punch, kick or ram a foe in the next hex."
    FORM: ClassVar[str] = "How the target lies"

    target: str = ""
    attack: str = BEST
    side: Side = Side.FRONT
    rise: int = 0
    woods: int = 0

    @classmethod
    def why_barred(cls, state: State, unit: Unit) -> str:
        ready = state.phase is Phase.PHYSICAL and not (unit.acted or unit.prone)
        able = ready and targets.targets_of(state, unit)
        return "" if able else f"{unit.name} can make no physical attack now."

    @classmethod
    def likeliest(cls, state: State, unit: Unit) -> Self:
        told = state.tabletop.instruction_for(unit.id)
        rams = told and told.charges and _ram_open_to(unit) == CHARGE
        keys = {target: key for key, (target, _) in targets.targets_of(state, unit).items()}
        key = keys[unit.target] if unit.target in keys else targets.likeliest_target(state, unit)
        return cls(unit.id, key, CHARGE.capitalize() if rams else BEST)

    def questions(self, state: State) -> tuple[Question, ...]:
        unit = state.unit[self.unit]
        names = [_name_of(manner, limb) for manner, limb in free_limbs(unit)]
        names += [ram.capitalize()] if (ram := _ram_open_to(unit)) else []
        attacks = (
            Choice(BEST, "Its best blow"),
            Choice(PUNCHES, "Every punch"),
            *(Choice(name, name) for name in names),
        )
        return (
            targets.which_target(state, unit, self.target),
            Question("attack", "Attack", Kind.ONE_OF, default=self.attack, choices=attacks),
            targets.which_side(self.side),
            Question("rise", "Its level", Kind.ONE_OF, default=str(self.rise), choices=_LEVELS),
            number("woods", "Woods in its hex", self.woods, 0, 2),
        )

    def _possible(self, state: State) -> list[Swing]:
        unit = state.unit[self.unit]
        target, _ = targets.targets_of(state, unit)[self.target]
        lie = combat.Situation(side=self.side, target_woods=self.woods, rise=self.rise)
        swings = combat.possible_swings(state, unit, target, lie)
        if target.unit is None or (victim := state.unit[target.unit]).sheet.vehicle:
            return swings
        if _ram_open_to(unit) == DEATH_FROM_ABOVE:
            swings.append(combat.death_from_above(unit, victim, lie))
        elif _ram_open_to(unit) and not victim.prone:
            swings.append(combat.charge(unit, victim, lie, unit.movement))
        return swings

    def swings(self, state: State) -> Sequence[Swing]:
        possible = [swing for swing in self._possible(state) if swing.number <= HARDEST]
        if self.attack == BEST:  # A6
            return best_swings([swing for swing in possible if swing.manner not in RAMS])
        if self.attack == PUNCHES:
            return [swing for swing in possible if swing.manner == PUNCH]
        return [swing for swing in possible if _name(swing) == self.attack]

    def forecast(self, state: State) -> Forecast:
        unit, made = state.unit[self.unit], self.swings(state)
        _, whom = targets.targets_of(state, unit)[self.target]
        sums = tuple(_sum(swing, swing in made) for swing in self._possible(state))
        return Forecast(
            f"{unit.name} at {whom}",
            " and ".join(map(_name, made)),
            "The target must be in the next hex, and in the forward arc.",
            "" if made else "It cannot make that attack.",
            CalculatorExhibit("Attack", (), "Damage", sums),
        )

    def carry_out(self, referee: Referee) -> None:
        unit = referee.state.unit[self.unit]
        if not (swings := self.swings(referee.state)):
            raise IllegalOrder(f"{unit.name} cannot make that attack on that target.")
        combat.declare_swings(referee, unit, swings)
        referee.record(Acted(unit.id))


def _sum(swing: Swing, made: bool) -> Sum:
    working = f"{spell_out(swing.terms)}. Damage: {swing.working}"
    return Sum(_name(swing), (), swing.number, odds(swing.number), swing.damage, working, made)


def resolve_ram(referee: Referee, unit: Unit, victim: Unit) -> None:
    """The damage and the rolls. The log says where the miniatures go (G15, E5)."""
    swing = unit.swings[0]
    if victim.status is not ACTIVE:
        referee.record(Overkill(unit.id, victim.id))
        if swing.manner == DEATH_FROM_ABOVE:
            combat.owe_roll(referee, unit, tables.LANDED)
        return
    resolve = combat.resolve_charge if swing.manner == CHARGE else combat.resolve_death_from_above
    if resolve(referee, unit, victim, swing):
        text = f"took the hex of {victim.name}, which was shoved one hex on if there was room"
        referee.record(Prompted(unit.id, text))
    elif swing.manner == DEATH_FROM_ABOVE:
        text = f"dropped into the hex of {victim.name}, which stepped aside"
        referee.record(Prompted(unit.id, text))
        combat.fall(referee, unit, levels=2, on_its_back=True)
