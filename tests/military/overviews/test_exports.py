import csv
import io

import pytest

from military.worlds.services import world_create
from rules.azgaar.files import read_world
from tests.shared_files import shared_file
from tests.worlds import regiment


def rows_of(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


@pytest.mark.parametrize("name", ["w1", "w3"])
def test_a_real_world_exports_as_the_generator_did(gm, get, name):
    folder = shared_file(f"data/worlds/{name}")
    world_create(actor=gm, source=read_world((folder / f"{name}.map.gz").read_bytes()))
    for table, file in (("states", "military"), ("regiments", "regiments")):
        expected = rows_of((folder / f"{file}.csv").read_bytes())
        assert rows_of(get(gm, f"{table}-export").content) == expected


def test_text_is_quoted_and_never_a_formula_but_negative_numbers_stay_numbers(gm, world, get):
    world.scale_data |= {"width": 500, "height": 400, "degrees": [10, 80, -50, 100]}
    world.save()
    regiment(world, name='=1+1, "the Bold"', x=125, y=100.5, base_x=250, base_y=0)
    line = get(gm, "regiments-export").content.decode().splitlines()[1]
    assert line.endswith(',0,⚔️,"\'=1+1, ""the Bold""",1000,400,,,,125,100.5,-10.1,-25,250,0,10,0')


def test_the_military_file_has_every_state_in_the_order_on_show(gm, world, get):
    regiment(world, troops={"fleet": 15})
    rows = rows_of(get(gm, "states-export", sort="-name", show="naval").content)
    assert [row[0] for row in rows] == ["Id", "2", "1"]
    assert rows[2][2:] == ["0", "0", "0", "0", "15", "1500", "100000", "1.5%", "1"]


def test_a_players_files_hold_only_what_they_know(player, world, get):
    regiment(world, state=2, name="Secret", troops={"artillery": 5})
    regiment(world, state=2, name="Known", x=70, base_x=333, revealed=True)
    head, row = rows_of(get(player, "regiments-export").content)
    assert "Artillery" not in head
    assert row == ["Brenn", "", "⚔️", "Known", "1000", "400", "70", "50", *[""] * 6]
    assert [row[0] for row in rows_of(get(player, "states-export").content)] == ["Id", "1"]
