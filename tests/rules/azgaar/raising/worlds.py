"""Worlds of a few cells, in which every figure can be worked out by hand."""

from dataclasses import fields

import numpy as np
from msgspec.structs import replace

from rules.azgaar.cells import Cells
from rules.azgaar.forces import DEFAULT_UNIT_TYPES, UnitType
from rules.azgaar.world import Burg, Gazetteer, Scale, State, World

# One soldier for each population point, at an alert of 1.
SPEARS = UnitType(name="spears", icon="S", rural=0.1, urban=0.1)
PLAIN_CELL = {"height": 30, "biome": 6, "state": 1, "culture": 1, "religion": 1, "landmass": 1}
PLAIN_STATE = State(
    id=1,
    name="Aldmark",
    full_name="Duchy of Aldmark",
    colour="#336699",
    type="Generic",
    form="Anarchy",
    form_name="Commune",
    culture=1,
    centre=0,
    expansionism=1,
    area=100,
    rural=0,
    urban=0,
    neighbours=(),
    relations={},
)
FOE = replace(PLAIN_STATE, id=2, name="Brenn", relations={1: "Rival"})


def state(**changes):
    """Beside FOE its alert is 1: expansion 1, hostility 1 and neighbourhood 0.5 + 0.5."""
    return replace(PLAIN_STATE, **{"neighbours": (2,), "relations": {2: "Enemy"}} | changes)


def burg(**changes):
    plain = {"id": 1, "name": "Oxley", "cell": 1, "x": 7, "y": 7, "state": 1, "culture": 1}
    return Burg(**plain | {"population": 10} | changes)


def world(*cells, burgs=(), states=None, units=DEFAULT_UNIT_TYPES, provinces=None, **scale):
    """The cells get ids from 1. Cell 0 is the state's centre, where nobody lives."""
    rows = [PLAIN_CELL | cell for cell in ({}, *cells)]
    for town in burgs:
        rows[town.cell]["burg"] = town.id
    columns = {
        name: np.array(
            [row.get(name, 0) for row in rows],
            np.float64 if name in {"x", "y", "population"} else np.int32,
        )
        for name in (field.name for field in fields(Cells))
    }
    return World(
        name="Testland",
        scale=Scale(width=1000, height=1000, **scale),
        gazetteer=Gazetteer(
            year=500,
            era="Iron Era",
            biomes={},
            cultures={},
            religions={},
            provinces=provinces or {},
            rivers={},
            burgs={town.id: town for town in burgs},
        ),
        unit_types=tuple(units),
        states=tuple(states or (state(), FOE)),
        regiments=(),
        cells=Cells(**columns),
        outlines={},
    )
