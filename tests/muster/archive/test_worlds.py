import zlib
from base64 import b64decode, b64encode
from dataclasses import replace

import pytest

from battles.log import state_after
from battles.models import Battle
from military.worlds.services import world_create, world_remove
from muster.archive.checks import world as world_checks
from muster.archive.reading import unpack
from muster.archive.tables import TABLES
from rules.azgaar.cells import Cells
from rules.azgaar.files import read_world
from rules.refusal import Refusal
from tests.muster.archive.test_bad_archives import parts_of, with_cell, zipped
from tests.muster.archive.test_round_trip import copy_of, stored
from tests.muster.routes.world import build_world
from tests.shared_files import shared_file
from tests.worlds import minimal_export, small_world

WORLD, ATLAS, STATE = "military.World", "military.Atlas", "military.State"
REGIMENT, MARCH = "military.Regiment", "military.March"
LABELS = [table.label for table in TABLES]
ON_THE_MAP = [
    *LABELS[LABELS.index(WORLD) : LABELS.index("military.Request")],
    *LABELS[LABELS.index("battles.Clash") :],
]


@pytest.fixture
def war(db):
    return build_world().war


def cells_with(name, value):
    def change(text):
        cells = Cells.from_bytes(b64decode(text))
        column = getattr(cells, name).copy()
        column[1] = value
        return b64encode(replace(cells, **{name: column}).to_bytes()).decode()

    return change


def test_a_war_on_the_map_loses_nothing(war, owner):
    before = stored(war.gm.campaign)
    assert [label for label in ON_THE_MAP if not before[label]] == []
    assert stored(copy_of(war.gm, owner)) == before


def test_a_battle_outlives_its_world_and_still_travels(demo, owner, signed_in):
    running = demo.campaign.battles.get(system_key="azgaar", status=Battle.Status.LIVE)
    client = signed_in(demo)
    client.post(running.url("battle-call-off"), {"revision": running.revision})
    world_remove(actor=demo, world_id=demo.campaign.world.pk)
    settled = demo.campaign.battles.get(system_key="azgaar", status=Battle.Status.SETTLED)
    for route in ("battle-replay", "battle-report", "battle-aftermath-reverse"):
        assert client.get(settled.url(route), follow=True).status_code == 200
    copy = copy_of(demo, owner).battles.get(number=settled.number)
    assert state_after(copy, copy.length) == settled.state()


@pytest.mark.parametrize("name", [None, "old/haia-1.71.map.gz"])
def test_an_imported_world_travels(gm, owner, name):
    content = shared_file(f"data/worlds/{name}").read_bytes() if name else minimal_export()
    world_create(actor=gm, source=read_world(content))
    assert stored(copy_of(gm, owner)) == stored(gm.campaign)


def test_cells_that_unpack_to_too_much_are_refused(gm, monkeypatch):
    small_world(gm)
    monkeypatch.setattr(world_checks, "MOST_WORLD_BYTES", 10_000)
    padding = b64encode(zlib.compress(bytes(64_000))).decode()
    with pytest.raises(Refusal, match="far too much"):
        unpack(zipped(with_cell(parts_of(gm), ATLAS, "cells_data", padding)))


def test_each_fault_in_a_world_is_refused_with_its_reason(war):
    parts = parts_of(war.gm)
    faults = [
        ("scale is out of range", WORLD, "scale_data", lambda scale: scale | {"width": 0}),
        ("its own name", WORLD, "unit_types_data", lambda kinds: kinds * 2),
        ("military.world", WORLD, "modifiers_data", lambda m: m | {"other_culture": 0}),
        ("Give a speed", WORLD, "march_speed", 0),
        ("military.world", WORLD, "pay_rates", {"archers": "1"}),
        ("cells are damaged", ATLAS, "cells_data", "AAAA"),
        ("x is out of range", ATLAS, "cells_data", cells_with("x", float("nan"))),
        ("no known state", ATLAS, "cells_data", cells_with("state", 9)),
        ("haven is not on the map", ATLAS, "cells_data", cells_with("haven", 999)),
        ("not path data", ATLAS, "outlines", {"1": 'M0 0"/><image'}),
        ("the world lacks", STATE, "relations", {"9": "Enemy"}),
        ("centre is not on the map", STATE, "geography", lambda g: g | {"centre": 999}),
        ("home is not on the map", REGIMENT, "cell", 999),
        ("military.regiment", REGIMENT, "x", 1e300),
        ("military.regiment", REGIMENT, "troops", {"archers": -1}),
        ("military.regiment", REGIMENT, "footing", {"troops": 1}),
        ("military.raising", "military.Raising", "alerts", {"1": [1]}),
        ("has no route", MARCH, "points", [[1, 1]]),
        ("ends before it starts", "military.Stage", "end", -1),
        ("more troops than it had", "battles.Contingent", "losses", {"archers": 10**6}),
        ("mixes two battles", "battles.Contingent", "force", 1),
        ("no such troops", "battles.Detachment", "unit_type", "dragons"),
        ("other rules", "battles.Battle", "system_key", "azgaar"),
    ]
    for reason, *change in faults:
        with pytest.raises(Refusal, match=reason):
            unpack(zipped(with_cell(parts, *change)))
