"""Events as sentences, each with its arithmetic."""

from collections.abc import Mapping

from rules.azgaar.battle.events import (
    DieRolled,
    Ended,
    Fell,
    Intervened,
    Joined,
    MoraleSet,
    PhasesTaken,
    PowerWeighed,
    Renamed,
    RoundBegan,
    Shaken,
    SideEvent,
    Struck,
    TypeSet,
)
from rules.azgaar.battle.fronts import power_working, shown_power
from rules.azgaar.battle.state import State
from rules.azgaar.battle.tables import EFFECTS, Phases
from rules.azgaar.raising.unit_types import label_of
from rules.engine.play import Event
from rules.engine.scene import Line, Mention
from rules.words import listed


def describe(state: State, event: Event) -> Line | None:
    match event:
        case SideEvent():
            return _of_a_side(event)
        case TypeSet(name=name):
            return Line((f"The {name} begins.",), heading=True)
        case Renamed(name):
            return Line((f"The GM names the battle “{name}”.",))
        case PhasesTaken(phases, ruled):
            return Line((f"{'By the GM’s ruling,' if ruled else 'Now'} {doing(phases)}.",))
        case RoundBegan(number, phases, lethality, luck):
            working = f"{lethality:.0%} lethality × {luck:.2f} luck = {lethality * luck:.1%} toll"
            return Line((f"In round {number}, {doing(phases)}.",), working, heading=True)
        case Fell(unit, deaths):
            regiment = state.unit(unit)
            return Line((Mention(regiment.name, regiment.army), f" loses {_troops(deaths)}."))
        case Intervened(army):
            return Line((Mention(army.name, army.id), f" comes to the aid of the {army.role}."))
        case Ended(result, (attackers, defenders)):
            working = f"The attackers lost {attackers}%, and the defenders {defenders}%."
            return Line((result.reason,), working, heading=True)
    return None


def _of_a_side(event: SideEvent) -> Line | None:
    side = f"The {event.role}"
    match event:
        case DieRolled(face=face):
            return Line((f"{side} roll a {face}.",))
        case PowerWeighed(power=power):
            working = power_working(event)
            return Line((f"{side} have a power of {shown_power(power):,}.",), working)
        case MoraleSet(_, morale, for_odds, for_supply):
            working = f"{for_odds:.1f} for the odds − {for_supply:.1f} for supply = {morale:.1f}"
            return Line((f"{side} start with a morale of {int(morale)}.",), working)
        case Struck(hit=0):
            return Line((f"{side} have no power to strike with.",))
        case Struck(role, power, die, hit, enemy_hit, toll, rate):
            working = (
                f"{power:,.1f} power × (0.4 + {die} on the die ÷ 10) = {hit:,.1f}; "
                f"{toll:.1%} toll × {hit:,.1f} ÷ ({hit:,.1f} + {enemy_hit:,.1f}) = {rate:.1%}"
            )
            return Line((f"{side} strike at {rate:.1%} of the {role.enemy}.",), working)
        case Shaken(_, rate, before, after) if before:
            working = f"{before:.1f} − {100 * rate:.1f} for losses − 1 for the round"
            return Line((f"{side}’ morale falls to {int(after)}.",), working)
        case Joined(role, unit):
            arrival = f" joins the {role} with {_troops(unit.troops)}."
            return Line((Mention(unit.name, unit.army), arrival))
    return None


def doing(phases: Phases) -> str:
    attackers, defenders = (EFFECTS[phase].doing for phase in phases)
    if attackers == defenders:
        return f"both sides {attackers}"
    return f"the attackers {attackers} and the defenders {defenders}"


def _troops(troops: Mapping[str, int]) -> str:
    return listed(f"{count:,} {label_of(name).lower()}" for name, count in troops.items() if count)
