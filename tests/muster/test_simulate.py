import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tests.battles.fields import duel

MANAGE = Path(__file__).resolve().parents[2] / "manage.py"


def simulate(*arguments):
    output = io.StringIO()
    call_command("simulate", *arguments, stdout=output)
    return json.loads(output.getvalue())


def manage(data_folder, *arguments):
    return subprocess.run(
        [sys.executable, MANAGE, "simulate", *arguments],
        env=os.environ
        | {"MUSTER_DATA": str(data_folder), "DJANGO_SETTINGS_MODULE": "muster.settings"},
        capture_output=True,
        text=True,
    )


def test_the_same_seed_gives_the_same_count_with_no_data_folder(tmp_path):
    arguments = ("tome", "--runs", "8", "--seed", "7")
    printed = json.loads(manage(tmp_path / "data", *arguments).stdout)
    assert list(printed) == ["runs", "wins", "draws", "mean_turns", "seconds"]
    assert list(printed["wins"]) == ["1", "2"]
    assert sum(printed["wins"].values()) + printed["draws"] == printed["runs"] == 8
    assert printed | {"seconds": 0} == simulate(*arguments) | {"seconds": 0}
    assert not (tmp_path / "data").exists()


def test_an_exported_battle_is_fought_from_its_opening(gm, vael, horde, signed_in, tmp_path):
    path = tmp_path / "battle.json"
    path.write_bytes(signed_in(gm).get(duel(gm, vael, horde).url("battle-export")).getvalue())
    assert simulate(str(path), "--runs", "1")["wins"] == {"1": 1, "2": 0}


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["chess"], "Cannot read 'chess'.*or tome"),
        ([str(MANAGE)], "not a battle file"),
        (["tome", "--runs", "100001"], "from 1 to 100,000 runs"),
    ],
)
def test_bad_input_is_refused_with_the_reason(arguments, reason):
    with pytest.raises(CommandError, match=reason):
        simulate(*arguments)


def test_a_bad_option_fails_in_one_line(tmp_path):
    run = manage(tmp_path, "tome", "--runs", "many")
    assert (run.returncode, run.stdout) == (1, "")
    (line,) = run.stderr.splitlines()
    assert "--runs" in line
