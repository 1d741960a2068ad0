"""The troops that each cell and each town gives to its state."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from rules.azgaar.cells import MOUNTAINS, OPEN_COUNTRY, Biome, Cells, Ids, Reals
from rules.azgaar.forces import Arm, UnitType
from rules.azgaar.raising.modifiers import Modifiers, Terrain
from rules.azgaar.world import State, World
from rules.refusal import Refusal

WETLAND_BIOMES = (Biome.TROPICAL_RAINFOREST, Biome.TEMPERATE_RAINFOREST, Biome.TAIGA, Biome.WETLAND)
LARGEST_PLATOON = 10**12  # Far past any real map, and well within what a float counts exactly.

Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]
Item = TypeVar("Item", bound=np.generic)


@dataclass(frozen=True, kw_only=True, eq=False)
class Places:
    """Wherever people live: every cell in id order, and then every town."""

    cell: Ids
    state: Ids
    culture: Ids
    population: Reals  # In points.
    urban: Flags
    capital: Flags
    harbour: Flags
    terrain: Indices  # A position in `Terrain`, or one past its end for ordinary ground.

    @classmethod
    def of(cls, world: World, cells: Cells) -> Self:
        burgs = world.gazetteer.burgs.values()
        everywhere, nowhere = np.ones(len(cells), bool), np.zeros(len(cells), bool)
        cell = _joined(np.arange(len(cells), dtype=np.int32), [burg.cell for burg in burgs])
        biome = cells.biome[cell]
        terrains = [
            np.isin(biome, OPEN_COUNTRY),
            np.isin(biome, WETLAND_BIOMES),
            cells.height[cell] >= MOUNTAINS,
        ]
        return cls(
            cell=cell,
            state=_joined(cells.state, [burg.state for burg in burgs]),
            culture=_joined(cells.culture, [burg.culture for burg in burgs]),
            population=_joined(
                cells.population, [burg.population * world.scale.urbanization for burg in burgs]
            ),
            urban=_joined(nowhere, [True] * len(burgs)),
            capital=_joined(nowhere, [burg.capital for burg in burgs]),
            harbour=_joined(everywhere, [burg.port for burg in burgs]) & (cells.haven[cell] != 0),
            terrain=np.select(terrains, range(len(Terrain)), default=len(Terrain)),
        )

    def held_by(self, state: State) -> Self:
        held = np.flatnonzero((self.state == state.id) & (self.population > 0))
        return type(self)(**{name: column[held] for name, column in vars(self).items()})


@dataclass(frozen=True, kw_only=True, eq=False)
class Platoons:
    """One state's platoons, smallest first."""

    troops: NDArray[np.int64]
    unit: Indices  # A position in the world's unit types.
    cell: Ids
    urban: Flags
    x: Reals
    y: Reals


def state_factors(state: State, arm: Arm, modifiers: Modifiers) -> tuple[float, float]:
    """What a state's type, and what its form, multiply one arm by."""
    types = modifiers.state_types
    by_type = types.get(state.type, types.get("Generic", {})).get(arm, 1)
    if arm is Arm.MOUNTED and "Horde" in state.form_name:
        return by_type, modifiers.horde_mounted
    if arm is Arm.NAVAL and state.form == "Republic":
        return by_type, modifiers.republic_naval
    return by_type, 1


def unrounded_troops(
    world: World, cells: Cells, places: Places, state: State, modifiers: Modifiers
) -> Reals:
    """A row for each of a state's places, and a column for each unit type.

    The order of the multiplications is the generator's. Any other moves an occasional half.
    """
    manpower = _manpower(cells, places, state, modifiers)
    troops = np.zeros((len(manpower), len(world.unit_types)))
    for column, unit in enumerate(world.unit_types):
        percent = np.where(places.urban, unit.urban, unit.rural)
        terrain = _terrain_factors(places, unit.arm, modifiers)
        by_type, by_form = state_factors(state, unit.arm, modifiers)
        by_state = by_type * by_form * state.alert
        raised = manpower * percent * terrain * by_state * world.scale.population_rate
        troops[:, column] = np.where(_may_raise(unit, cells, places), raised, 0)
    return troops


def levy(
    world: World, cells: Cells, places: Places, state: State, modifiers: Modifiers
) -> Platoons:
    """The platoons of a state's places, at the alert that the state has."""
    if not 0 <= state.centre < len(cells):
        raise Refusal(
            f"The centre of {state.name} is not on the map. "
            "In the generator, give it a capital and save the map again."
        )
    with np.errstate(over="ignore", invalid="ignore"):
        troops = np.floor(unrounded_troops(world, cells, places, state, modifiers) + 0.5)
    if not (troops <= LARGEST_PLATOON).all():
        raise Refusal(
            f"{state.name} would raise more troops than can be counted. "
            "Check the population rate, the unit types and the modifiers."
        )
    place, unit = np.nonzero(troops > 0)
    smallest_first = np.argsort(troops[place, unit], kind="stable")
    place, unit = place[smallest_first], unit[smallest_first]
    cell = places.cell[place]
    naval = np.array([each.arm is Arm.NAVAL for each in world.unit_types], bool)
    station = np.where(naval[unit], cells.haven[cell], cell)
    return Platoons(
        troops=troops[place, unit].astype(np.int64),
        unit=unit,
        cell=cell,
        urban=places.urban[place],
        x=cells.x[station],
        y=cells.y[station],
    )


def _manpower(cells: Cells, places: Places, state: State, modifiers: Modifiers) -> Reals:
    """One per cent of each place's people, less where the state's hold on them is weak."""
    union, theocracy, naval = (
        state.form == "Union",
        state.form == "Theocracy",
        state.type == "Naval",
    )
    manpower = places.population / 100
    manpower[places.capital] *= modifiers.capital
    manpower[places.culture != state.culture] /= (
        modifiers.other_culture_in_union if union else modifiers.other_culture
    )
    manpower[cells.religion[places.cell] != cells.religion[state.centre]] /= (
        modifiers.other_religion_in_theocracy if theocracy else modifiers.other_religion
    )
    manpower[cells.landmass[places.cell] != cells.landmass[state.centre]] /= (
        modifiers.other_landmass_in_naval_state if naval else modifiers.other_landmass
    )
    return manpower


def _terrain_factors(places: Places, arm: Arm, modifiers: Modifiers) -> Reals:
    rural, urban = (
        np.array([*(table.get(terrain, {}).get(arm, 1) for terrain in Terrain), 1], float)
        for table in (modifiers.rural, modifiers.urban)
    )
    return np.where(places.urban, urban[places.terrain], rural[places.terrain])


def _may_raise(unit: UnitType, cells: Cells, places: Places) -> Flags:
    allowed = places.harbour if unit.arm is Arm.NAVAL else np.ones_like(places.harbour)
    for limit, ids in (
        (unit.biomes, cells.biome[places.cell]),
        (unit.states, places.state),
        (unit.cultures, places.culture),
        (unit.religions, cells.religion[places.cell]),
    ):
        if limit is not None:
            allowed = allowed & np.isin(ids, limit)
    return allowed


def _joined(of_cells: NDArray[Item], of_burgs: Sequence[float]) -> NDArray[Item]:
    return np.concatenate([of_cells, np.array(of_burgs, of_cells.dtype)])
