"""From a world's people to its states' regiments."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from rules.azgaar.cells import Cells
from rules.azgaar.forces import Arm, Regiment
from rules.azgaar.raising.alert import war_alert
from rules.azgaar.raising.merging import merge
from rules.azgaar.raising.modifiers import DEFAULT_MODIFIERS, Modifiers
from rules.azgaar.raising.platoons import Places, Platoons, levy, state_factors
from rules.azgaar.raising.traditions import emblem, note
from rules.azgaar.raising.unit_types import label_of
from rules.azgaar.regiments import regiment_name
from rules.azgaar.world import State, World
from rules.refusal import Refusal
from rules.words import counted
from rules.working import Figure


class Raised(Struct, frozen=True, kw_only=True):
    alerts: dict[int, float]
    regiments: tuple[Regiment, ...]
    workings: dict[int, tuple[Figure, ...]]  # Each state's alert, then its total of each unit type.


def raise_armies(
    world: World, states: Iterable[int] | None = None, modifiers: Modifiers = DEFAULT_MODIFIERS
) -> Raised:
    """Raise the states with these ids, or all. A state raises the same alone as with others."""
    cells = _cells_of(world)
    live = {state.id: state for state in world.states}
    chosen = set(live if states is None else states)
    if unknown := chosen - live.keys():
        raise Refusal(f"This world has no state {min(unknown)}.")

    places = Places.of(world, cells)
    alerts, workings = {}, {}
    regiments: list[Regiment] = []
    for stored in (state for state in world.states if state.id in chosen):
        alert = war_alert(stored, live, modifiers)
        state = replace(stored, alert=alert.value)
        platoons = levy(world, cells, places.held_by(state), state, modifiers)
        alerts[state.id] = alert.value
        workings[state.id] = (*alert.working, *_unit_totals(world, state, platoons, modifiers))
        regiments += _regiments(world, state, platoons)
    return Raised(alerts=alerts, regiments=tuple(regiments), workings=workings)


def levy_totals(world: World, state: State, modifiers: Modifiers) -> tuple[Figure, ...]:
    """What a state's own land gives of each unit type at the alert that it has now."""
    cells = _cells_of(world)
    platoons = levy(world, cells, Places.of(world, cells).held_by(state), state, modifiers)
    return tuple(_unit_totals(world, state, platoons, modifiers))


def _cells_of(world: World) -> Cells:
    if world.cells is None:
        raise Refusal(
            "Armies cannot be raised, because this world came without its map cells. "
            "In the generator, save it as a .map file or export it as Full JSON."
        )
    return world.cells


def _regiments(world: World, state: State, platoons: Platoons) -> Iterator[Regiment]:
    chance = Random(f"{world.name}/{state.id}")
    seniors: Counter[bool] = Counter()
    gatherings = merge(platoons, world.unit_types, world.scale.population_rate)
    for number, (platoon, troops) in enumerate(gatherings):
        naval = world.unit_types[platoons.unit[platoon]].arm is Arm.NAVAL
        cell = int(platoons.cell[platoon])
        x, y = float(platoons.x[platoon]), float(platoons.y[platoon])
        yield Regiment(
            state=state.id,
            number=number,
            name=regiment_name(world, cell=cell, naval=naval, seniors=seniors[naval]),
            icon=emblem(world, state, cell=cell, naval=naval, troops=troops),
            troops=troops,
            naval=naval,
            cell=cell,
            x=x,
            y=y,
            base_x=x,
            base_y=y,
            note=note(world, state, cell=cell, naval=naval, chance=chance),
        )
        seniors[naval] += 1


def _unit_totals(
    world: World, state: State, platoons: Platoons, modifiers: Modifiers
) -> Iterator[Figure]:
    for index, unit in enumerate(world.unit_types):
        own = platoons.unit == index
        rural, urban = platoons.troops[own & ~platoons.urban], platoons.troops[own & platoons.urban]
        total = int(rural.sum() + urban.sum())
        by_type, by_form = state_factors(state, unit.arm, modifiers)
        yield Figure(
            f"troops-{unit.name}",
            label_of(unit.name),
            total,
            f"{total:,}",
            f"{rural.sum():,} from {counted(len(rural), 'cell')}"
            f" + {urban.sum():,} from {counted(len(urban), 'town')},"
            f" at {by_type:g} Type × {by_form:g} Form × {state.alert:g} War alert",
        )
