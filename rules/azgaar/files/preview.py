"""What a world would bring in, as plain data."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from rules.azgaar.forces import Regiment
from rules.azgaar.numbers import rounded, whole
from rules.azgaar.world import State, World


def state_rows(
    world: World, regiments: Iterable[Regiment], alerts: Mapping[int, float]
) -> list[dict[str, object]]:
    """A row for each state. One that `alerts` leaves out shows its stored alert."""
    armies = defaultdict(list)
    for regiment in regiments:
        armies[regiment.state].append(regiment)
    return [
        _row(world, state, armies[state.id], alerts.get(state.id, state.alert))
        for state in world.states
    ]


def _row(world: World, state: State, army: list[Regiment], alert: float) -> dict[str, object]:
    troops: Counter[str] = Counter()
    for regiment in army:
        troops.update(regiment.troops)
    total = sum(troops[unit.name] * unit.crew for unit in world.unit_types)
    points = state.rural + state.urban * world.scale.urbanization
    population = whole(points * world.scale.population_rate)
    return {
        "id": state.id,
        "name": state.name,
        "type": state.type,
        "form": state.form,
        "formName": state.form_name,
        "alert": alert,
        "units": {unit.name: troops[unit.name] for unit in world.unit_types},
        "regiments": len(army),
        "total": total,
        "population": population,
        "rate": rounded(total / population * 100, 2) if population else 0,
    }
