import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

MANAGE = Path(__file__).resolve().parents[2] / "manage.py"


def preview(path):
    output = io.StringIO()
    call_command("preview", str(path), stdout=output)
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
