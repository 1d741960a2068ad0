"""The states: their characters, their borders and their quarrels."""

from itertools import combinations
from random import Random

import numpy as np

from rules.azgaar.cells import HILLS, OPEN_COUNTRY, Biome, Cells, Ids
from rules.azgaar.generator.land import SPACING, Land
from rules.azgaar.generator.names import Namer
from rules.azgaar.world import Burg, Gazetteer, State, War

Pair = tuple[int, int]

COLOURS = (
    *("#c8553d", "#4f86c6", "#6a9f58", "#e0b040", "#8e6bb0", "#3fa7a0", "#d98aa8", "#a87c4f"),
    *("#e58a3a", "#5d66a8", "#a3b545", "#9e3f5f", "#7fb8d8", "#3f7a5a", "#b9a0d8", "#8a9199"),
    *("#e6a58a", "#2f6f8f", "#8fd0a8", "#7d7430"),
)
FORMS = (
    ("Monarchy", "Kingdom"),
    ("Monarchy", "Grand Duchy"),
    ("Monarchy", "Principality"),
    ("Monarchy", "Duchy"),
    ("Republic", "Republic"),
    ("Union", "League"),
    ("Theocracy", "Theocracy"),
)
NEAR_RELATIONS = ("Rival", "Suspicion", "Suspicion", "Neutral", "Friendly", "Ally")
FAR_RELATIONS = ("Suspicion", "Neutral", "Neutral", "Friendly", "Ally")
WARS = ("War of the {} Crown", "{} Campaign", "War of {} Ford", "{} Rising", "Siege of {}")


def found_states(
    land: Land, cells: Cells, gazetteer: Gazetteer, name: Namer, rng: Random
) -> tuple[State, ...]:
    capitals = [burg for burg in gazetteer.burgs.values() if burg.capital]
    ids = [capital.state for capital in capitals]
    borders = _borders(land, cells)
    fronts = [pair for pair in combinations(ids, 2) if pair in borders]
    war = max(fronts, key=borders.__getitem__)
    relations = {
        pair: rng.choice(NEAR_RELATIONS if pair in borders else FAR_RELATIONS)
        for pair in combinations(ids, 2)
    } | {war: "Enemy"}
    wars = {pair: _war(pair, gazetteer, rng, over=pair != war) for pair in fronts}

    def found(capital: Burg) -> State:
        i, short = capital.state, name(capital.culture)
        held = np.flatnonzero(cells.state == i).astype(np.int32)
        share = len(held) / int(np.count_nonzero(cells.state))
        kind = _kind(cells, held, capital)
        form, title = ("Monarchy", "Horde") if kind == "Nomadic" else rng.choice(FORMS)
        towns = [burg for burg in gazetteer.burgs.values() if burg.state == i]
        return State(
            id=i,
            name=short,
            full_name=f"{title} of {short}",
            colour=COLOURS[i - 1],
            type=kind,
            form=form,
            form_name=title,
            culture=capital.culture,
            centre=capital.cell,
            expansionism=round(0.5 + share * len(ids) * rng.uniform(1, 2), 1),
            area=len(held) * SPACING**2,
            rural=round(float(cells.population[held].sum()), 3),
            urban=round(sum(burg.population for burg in towns), 3),
            neighbours=tuple(other for other in ids if (i, other) in borders),
            relations={
                other: relations[min(i, other), max(i, other)] for other in ids if other != i
            },
            wars=tuple(sorted((wars[pair] for pair in wars if i in pair), key=lambda w: w.start)),
            label=_heart(cells, held),
        )

    return tuple(map(found, capitals))


def _borders(land: Land, cells: Cells) -> dict[Pair, int]:
    """The length of each border, in cell sides, under both orders of its states."""
    sides = cells.state[np.column_stack(land.mesh.neighbours(len(cells)))]
    sides = sides[sides.all(axis=1) & (sides[:, 0] != sides[:, 1])]
    pairs, lengths = np.unique(sides, axis=0, return_counts=True)
    return dict(zip(map(tuple, pairs.tolist()), lengths.tolist(), strict=True))


def _war(pair: Pair, gazetteer: Gazetteer, rng: Random, *, over: bool) -> War:
    town = rng.choice([burg for burg in gazetteer.burgs.values() if burg.state in pair])
    start = gazetteer.year - (rng.randint(12, 150) if over else rng.randint(1, 3))
    return War(
        rng.choice(WARS).format(town.name), start, start + rng.randint(1, 9) if over else None
    )


def _kind(cells: Cells, held: Ids, capital: Burg) -> str:
    if (cells.height[held] >= HILLS).mean() > 0.35:
        return "Highland"
    if np.isin(cells.biome[held], OPEN_COUNTRY).mean() > 0.6:
        return "Nomadic"
    if np.isin(cells.biome[held], (Biome.TAIGA, Biome.TUNDRA)).mean() > 0.55:
        return "Hunting"
    if capital.port:
        return "Naval"
    return "River" if (cells.river[held] > 0).mean() > 0.17 else "Generic"


def _heart(cells: Cells, held: Ids) -> tuple[float, float]:
    """The place deepest inside a state, where its name has most room."""
    abroad = cells.state != cells.state[held[0]]
    gaps = (cells.x[held, None] - cells.x[abroad]) ** 2
    gaps += (cells.y[held, None] - cells.y[abroad]) ** 2
    cell = held[gaps.min(axis=1).argmax()]
    return float(cells.x[cell]), float(cells.y[cell])
