"""`serve`, run as its users run it: a process of its own on an empty data folder."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command
from filelock import FileLock

from muster import cli
from muster.serving.network import lan_addresses, ranked

ROOT = Path(__file__).parents[2]
MANAGE = ROOT / "manage.py"

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX signals.")


def start(folder, *arguments, **variables):
    environment = os.environ | {
        "MUSTER_DATA": str(folder),
        "DJANGO_SETTINGS_MODULE": "muster.settings",
        "DATABASE_URL": "",
    }
    command = [sys.executable, MANAGE, *arguments]
    pipe = subprocess.PIPE
    return subprocess.Popen(
        command, env=environment | variables, stdout=pipe, stderr=pipe, text=True
    )


def run(folder, *arguments, **variables):
    process = start(folder, *arguments, **variables)
    output, errors = process.communicate(timeout=120)
    return process.returncode, output, errors


def spare_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


@contextmanager
def serving(folder, *arguments, **variables):
    port = spare_port()
    with start(folder, "serve", "--port", str(port), *arguments, **variables) as server:
        try:
            greeting = ""
            while "Ctrl-C" not in greeting:
                line = server.stdout.readline()
                assert line, server.stderr.read()
                greeting += line
            yield server, port, greeting
        finally:
            server.terminate()


def get(port, path, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", path, headers=headers)
        return connection.getresponse()


def test_a_first_start_serves_the_owners_link_and_stops_quietly(tmp_path):
    folder = tmp_path / "new" / "site"
    with serving(folder) as (server, port, greeting):
        page = get(port, re.search(r"/set-up/\S+", greeting)[0])
        assert page.status == 200
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]
        assert get(port, "/static/css/muster.css").status == 200
        assert get(port, "/sign-in/", Host="elsewhere.invalid").status == 400
        server.send_signal(signal.SIGINT)
        assert server.communicate(timeout=60) == ("", "")
        assert server.returncode == 0
    assert (folder / "secret-key").stat().st_mode & 0o077 == 0
    assert not (folder / "backups").exists()


def test_an_upgrade_is_backed_up_first_and_a_killed_server_frees_its_port(tmp_path):
    run(tmp_path, "migrate", "contenttypes", "--skip-checks")
    with serving(tmp_path) as (server, port, greeting):
        server.kill()
        server.communicate(timeout=60)  # The pipes close when the worker has gone too.
    socket.create_server(("127.0.0.1", port)).close()
    [backup] = (tmp_path / "backups").iterdir()
    assert str(backup) in greeting
    with ZipFile(backup) as copy:
        migrations = json.loads(copy.read("backup.json"))["migrations"]
    assert {app for app, _ in migrations} == {"contenttypes"}


@pytest.mark.skipif(not lan_addresses(), reason="This computer is on no network.")
def test_lan_prints_and_answers_to_this_computers_address(tmp_path):
    with serving(tmp_path, "--lan") as (_, port, greeting):
        host = re.search(r"same network open http://(\S+)/", greeting)[1]
        assert get(port, "/sign-in/", Host=host).status == 200


def test_the_likeliest_address_comes_first():
    found = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "10.8.0.2", "192.168.1.20"]
    assert ranked(found) == ["192.168.1.20", "10.8.0.2", "172.17.0.1"]


def test_a_busy_port_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as other:
        port = other.getsockname()[1]
        assert run(tmp_path, "serve", "--port", str(port)) == (
            1,
            "",
            f"Port {port} is in use, perhaps by another Muster. Choose another with --port.\n",
        )


def test_a_worker_that_cannot_start_gives_its_reason_in_one_line(tmp_path):
    with FileLock(tmp_path / "in-use.lock"):
        code, output, errors = run(tmp_path, "serve", "--port", str(spare_port()))
    assert (code, output, errors.count("\n")) == (1, "", 1)
    assert errors.startswith(f"Muster is already running on {tmp_path}.")


def test_a_bad_port_is_one_line(tmp_path):
    code, _, errors = run(tmp_path, "serve", "--port", "70000")
    assert (code, errors) == (1, "Error: argument --port: give a number from 1 to 65535\n")


@pytest.mark.parametrize("command", [["demo"], ["resetlink", "Ada"]])
def test_no_link_is_made_for_a_bad_port(command):
    with pytest.raises(CommandError, match="from 1 to 65535"):
        call_command(*command, "--port", "70000")


def test_the_version_and_the_list_of_commands_are_musters_own(monkeypatch, capsys):
    def printed(*arguments):
        monkeypatch.setattr(sys, "argv", ["muster", *arguments])
        cli.main()
        return capsys.readouterr().out

    assert f'version = "{printed("--version").strip()}"' in (ROOT / "pyproject.toml").read_text()
    commands = re.findall(r"^  (\w+)", printed(), re.MULTILINE)
    assert {"backup", "serve", "verify"} <= set(commands)
    assert "flush" not in commands


def test_only_commands_that_store_something_need_a_data_folder(tmp_path):
    (tmp_path / "file").touch()
    impossible = tmp_path / "file" / "site"
    code, _, errors = run(impossible, "serve")
    assert (code, errors.count("\n")) == (1, 1)
    assert "Set MUSTER_DATA" in errors
    assert run(impossible, "help", "serve")[::2] == (0, "")


def test_only_the_worker_loads_the_apps():
    parent = "import sys, muster.cli, muster.management.commands.serve; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", parent], cwd=ROOT, text=True)
    assert not {"django.db.models", "rules.registry", "numpy"} & set(loaded.split())
