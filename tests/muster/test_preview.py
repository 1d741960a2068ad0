import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tests.rules.azgaar.files.samples import expected
from tests.rules.azgaar.files.saves import full_json, map_file, minimal_json
from tests.shared_files import shared_file

MANAGE = Path(__file__).resolve().parents[2] / "manage.py"


def preview(path, *options):
    output = io.StringIO()
    call_command("preview", str(path), *options, stdout=output)
    return json.loads(output.getvalue())


def test_it_prints_a_rosters_figures_with_money_in_coins(tmp_path):
    path = tmp_path / "roster.csv"
    path.write_text("Name;Count;Race;Armor\nMaulers;2;Ogre;Medium\n")
    printed = preview(path)
    assert printed["kind"] == "roster"
    assert printed["rows"] == [
        {"name": "Maulers", "faction": "", "army": "", "count": 2, "status": "trained"}
        | {"hp": 9, "damage": 6, "move": 1, "morale": 4, "leader_cr": 9}
        | {"levy": 540, "months": 8, "upkeep": 54}
    ]
    assert "waiver" in printed["warnings"][0]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"absent\.csv"):
        preview(tmp_path / "absent.csv")


def test_a_bad_roster_fails_in_one_line_and_makes_no_database(tmp_path):
    path = tmp_path / "roster.csv"
    path.write_text("Name,Count,Race\nPikes,two,Human\nBows,1,Elff\n")
    run = subprocess.run(
        [sys.executable, MANAGE, "preview", path],
        env=os.environ
        | {"MUSTER_DATA": str(tmp_path), "DJANGO_SETTINGS_MODULE": "muster.settings"},
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stdout) == (1, "")
    (line,) = run.stderr.splitlines()
    assert "Row 2, Count" in line
    assert "Row 3, Race" in line
    assert not list(tmp_path.glob("*.sqlite3"))


@pytest.mark.parametrize("file", [map_file, full_json, minimal_json])
def test_it_prints_a_worlds_states_whatever_the_file_is_called(tmp_path, file):
    path = tmp_path / "twain.txt"
    path.write_bytes(file())
    printed = preview(path)
    assert printed["kind"] == "world"
    assert printed["states"][0] == (
        {"id": 1, "name": "Aldmere", "type": "Generic", "form": "Monarchy", "formName": "Kingdom"}
        | {"alert": 1.5, "units": {"infantry": 919, "cavalry": 156, "fleet": 5}, "regiments": 2}
        | {"total": 919 + 156 * 2 + 5 * 100, "population": 1_540_000, "rate": 0.11}
    )
    assert bool(printed["warnings"]) == (file is minimal_json)


def test_regenerate_shows_the_armies_that_muster_raises(tmp_path):
    path = tmp_path / "twain.map"
    path.write_bytes(map_file())
    aldmere = preview(path, "--regenerate")["states"][0]
    assert aldmere["units"]["fleet"] == 0  # It has no port.


def test_regenerate_gives_the_generators_own_figures():
    printed = preview(shared_file("data/worlds/w3/w3.full.json.gz"), "--regenerate")
    assert printed["states"] == expected("w3/expected")["states"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("twain.json", minimal_json(), "without its map cells"),
        ("twain.map", map_file()[:4000], "cut short"),
        ("twain.map", b"", "it is empty"),
        ("roster.csv", b"Name,Count,Race", "Only a world"),
    ],
    ids=["minimal", "truncated", "empty", "roster"],
)
def test_what_cannot_be_regenerated_says_why(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(CommandError, match=cause):
        preview(tmp_path / name, "--regenerate")
