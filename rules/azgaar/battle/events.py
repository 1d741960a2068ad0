"""What happens in a battle, and how each fact is written into the state."""

from msgspec import Struct, structs

from rules.azgaar.battle.state import Army, Side, State, Unit
from rules.azgaar.battle.tables import BattleType, Phases, Role
from rules.engine.play import Blow, Event, Result


class Contribution(Struct, frozen=True, array_like=True):
    """One unit type's part in a side's power."""

    name: str
    troops: int
    power: float
    factor: float


class TypeSet(Event, frozen=True):
    to: BattleType
    name: str


class Renamed(Event, frozen=True):
    name: str


class PhasesTaken(Event, frozen=True):
    phases: Phases
    ruled: bool = False


class RoundBegan(Event, frozen=True):
    number: int
    phases: Phases
    lethality: float
    luck: float  # From 0 to 1: how much of that lethality came about.


class Fell(Event, frozen=True):
    unit: int
    deaths: dict[str, int]


class Ended(Event, frozen=True):
    result: Result
    losses: tuple[int, int]  # Per cent, of the attackers and of the defenders.


class SideEvent(Event, frozen=True):
    role: Role


class DieRolled(SideEvent, frozen=True):
    face: int


class PowerWeighed(SideEvent, frozen=True):
    power: float
    terms: tuple[Contribution, ...]
    divisor: float


class MoraleSet(SideEvent, frozen=True):
    morale: float
    for_odds: float
    for_supply: float


class Struck(SideEvent, frozen=True):
    """A side's blow, and the share of the enemy that it should fell."""

    power: float
    die: int
    hit: float
    enemy_hit: float
    toll: float  # The round's, which the two sides share.
    rate: float


class Shaken(SideEvent, frozen=True):
    rate: float
    before: float
    after: float


class Intervened(Event, frozen=True):
    army: Army


class Joined(SideEvent, frozen=True):
    unit: Unit


EVENTS = (
    TypeSet,
    Renamed,
    PhasesTaken,
    RoundBegan,
    Fell,
    Ended,
    DieRolled,
    PowerWeighed,
    MoraleSet,
    Struck,
    Shaken,
    Intervened,
    Joined,
)


def apply(state: State, event: Event) -> None:
    match event:
        case SideEvent(role):
            _apply_to_side(state, state.sides[role], event)
        case TypeSet(to, name):
            state.type, state.name, state.type_set_after = to, name, len(state.fought)
        case Renamed(name):
            state.name = name
        case PhasesTaken(phases):
            state.attackers.phase, state.defenders.phase = phases
        case RoundBegan(phases=phases):
            state.fought.append(phases)
        case Fell(unit, deaths):
            survivors = state.unit(unit).survivors
            for name, count in deaths.items():
                survivors[name] -= count
        case Intervened(army):
            state.armies += (army,)
        case Ended(result):
            state.result = result


def _apply_to_side(state: State, side: Side, event: SideEvent) -> None:
    match event:
        case DieRolled(face=face):
            side.die = face
            state.dice_rolled += 1
        case PowerWeighed(power=power):
            side.power = power
        case MoraleSet(morale=morale):
            side.morale = morale
        case Shaken(rate=rate, after=after):
            side.strain += rate
            side.morale = after
        case Joined(unit=unit):
            side.units.append(structs.replace(unit, survivors=dict(unit.survivors)))


def blow(event: Event) -> Blow | None:
    """Sides strike as one, so no regiment is credited with a blow."""
    return Blow(None, event.unit, sum(event.deaths.values())) if isinstance(event, Fell) else None
