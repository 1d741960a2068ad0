"""The two sides, as they are shown facing each other."""

from collections.abc import Sequence

from rules.azgaar.battle.events import PowerWeighed
from rules.azgaar.battle.orders import RollAgain, SetPhase
from rules.azgaar.battle.result import status
from rules.azgaar.battle.state import State, Unit
from rules.azgaar.battle.strength import weigh
from rules.azgaar.battle.tables import EFFECTS, BattleType, Phase, Role, label, phases_of
from rules.azgaar.raising.unit_types import label_of
from rules.engine.face_off import Body, Count, FaceOff, Front
from rules.engine.play import Action
from rules.glossary import Term
from rules.working import Figure

_UNOPENED = ("The sides have met", "Opening the battle settles its type, the dice and morale.")
TYPES = {
    BattleType.FIELD: ("Field battle", "The sides skirmish, then close until one of them breaks."),
    BattleType.NAVAL: ("Naval battle", "The fleets fire from afar, until they board or one runs."),
    BattleType.SIEGE: ("Siege", "The attackers blockade and bombard, and storm when stronger."),
    BattleType.AMBUSH: ("Ambush", "The defenders strike first, while the attackers are in shock."),
    BattleType.LANDING: ("Landing", "The attackers must fight their way ashore."),
    BattleType.AIR: ("Air battle", "The fliers manoeuvre, then close in a dogfight."),
}


def shown_power(power: float) -> int:
    """Rounded down, but never to nothing."""
    return max(int(power), 1) if power else 0


def power_working(weighed: PowerWeighed) -> str:
    parts = (f"{t.troops:,} {t.name} × {t.power:g} × {t.factor:g}" for t in weighed.terms)
    return f"({' + '.join(parts) or 0}) ÷ {weighed.divisor:g} = {weighed.power:,.2f}"


def face_off(state: State) -> FaceOff:
    title, explanation = TYPES[state.type] if state.type else _UNOPENED
    phases = dict.fromkeys(phase for role in Role for phase in _phases(state, role))
    return FaceOff(
        title=title,
        explanation=explanation,
        fronts=(_front(state, Role.ATTACKERS), _front(state, Role.DEFENDERS)),
        terms=tuple(Term(phase_title(phase), phase_meaning(phase)) for phase in phases),
    )


def _front(state: State, role: Role) -> Front:
    side = state.sides[role]
    return Front(
        side=side.number,
        title=role.capitalize(),
        stance=phase_title(side.phase) if state.type else "",
        figures=_figures(state, role) if state.type else (),
        troops=_counts(state, side.units),
        bodies=tuple(
            Body(
                unit=unit.id,
                army=unit.army,
                name=unit.name,
                condition=status(unit).capitalize(),
                troops=_counts(state, [unit]),
            )
            for unit in side.units
        ),
        stances=tuple(
            Action(phase_title(phase), SetPhase(role, phase), phase_meaning(phase))
            for phase in _phases(state, role)
        ),
        rulings=(Action("Roll again", RollAgain(role)),) if state.type else (),
    )


def _figures(state: State, role: Role) -> tuple[Figure, ...]:
    side, rounds = state.sides[role], len(state.fought)
    power, morale = shown_power(side.power), int(side.morale)
    hit = f"It strikes with 0.4 + {side.die} ÷ 10 = {0.4 + side.die / 10:.0%} of its power."
    worn = (
        f"The odds and supply set it at the opening. Since then it has lost {rounds} for the "
        f"rounds and {100 * side.strain:.1f} for the enemy’s blows. It stops at 0."
    )
    return (
        Figure("die", "Die", side.die, str(side.die), hit),
        Figure("power", "Power", power, f"{power:,}", power_working(weigh(state, role))),
        Figure("morale", "Morale", morale, str(morale), worn),
    )


def _counts(state: State, units: Sequence[Unit]) -> tuple[Count, ...]:
    """In the world's order, and without the types that nobody brought."""
    return tuple(
        Count(label_of(name), came, sum(unit.survivors.get(name, 0) for unit in units))
        for name in state.field.types_by_name
        if (came := sum(unit.troops.get(name, 0) for unit in units))
    )


def _phases(state: State, role: Role) -> tuple[Phase, ...]:
    return phases_of(state.type, role) if state.type else ()


def phase_title(phase: Phase) -> str:
    return label(phase).capitalize()


def phase_meaning(phase: Phase) -> str:
    effect = EFFECTS[phase]
    factors = ", ".join(
        f"{arm.replace('armored', 'armoured')} ×{factor:g}"
        for arm, factor in sorted(effect.factors.items(), key=lambda pair: -pair[1])
    )
    return f"They {effect.doing}. Lethality {effect.lethality:.0%}. Power: {factors}."
