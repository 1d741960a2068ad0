"""Names for everything on a generated map, and its towns."""

from random import Random

import numpy as np

from rules.azgaar.cells import Biome, Cells
from rules.azgaar.generator.names import Namer
from rules.azgaar.generator.peoples import CULTURES, RELIGIONS, Peoples
from rules.azgaar.world import Burg, Gazetteer, Province

ERAS = ("Ember", "Lantern", "Raven", "Winter", "Iron", "Comet")
FAITHS = ("Way of {}", "Church of {}", "Mysteries of {}", "Old Gods of {}", "Flame of {}")
PROVINCES = ("County", "March", "Barony", "Shire")
LEAST_SEA = 200  # In cells. A town on smaller water has no port.


def name_places(peoples: Peoples, name: Namer, rng: Random) -> Gazetteer:
    cells, era = peoples.cells, rng.choice(ERAS)
    burgs = {i: _burg(cells, cell, name, rng) for i, cell in enumerate(peoples.towns, 1)}
    seats = (burgs[int(cells.burg[cell])].name for cell in peoples.seats)
    rivers, banks = np.unique(cells.river, return_index=True)
    faiths = enumerate(rng.sample(FAITHS, RELIGIONS), 1)
    return Gazetteer(
        year=rng.randint(300, 1400),
        era=f"{era} Era",
        era_short=f"{era[0]}E",
        biomes={biome.value: biome.name.replace("_", " ").capitalize() for biome in Biome},
        cultures={0: "Wildlands"} | {i: name(i) for i in range(1, CULTURES + 1)},
        religions={0: "No religion"} | {i: faith.format(name(i)) for i, faith in faiths},
        provinces={
            i: Province(seat, f"{seat} {rng.choice(PROVINCES)}") for i, seat in enumerate(seats, 1)
        },
        rivers={
            int(river): f"{name(int(cells.culture[bank]))} River"
            for river, bank in zip(rivers, banks, strict=True)
            if river
        },
        burgs=burgs,
    )


def _burg(cells: Cells, cell: int, name: Namer, rng: Random) -> Burg:
    i, state, culture = int(cells.burg[cell]), int(cells.state[cell]), int(cells.culture[cell])
    capital, haven = i == state, cells.haven[cell]
    port = bool(haven and (cells.landmass == cells.landmass[haven]).sum() >= LEAST_SEA)
    size = (1 + float(cells.population[cell])) * rng.uniform(0.3, 1.2) * (1.6 if port else 1)
    return Burg(
        id=i,
        name=name(culture),
        cell=cell,
        x=float(cells.x[cell]),
        y=float(cells.y[cell]),
        state=state,
        culture=culture,
        population=round(20 + 2 * size if capital else size, 3),
        capital=capital,
        port=port,
        fortified=capital or rng.random() < size / 25,
    )
