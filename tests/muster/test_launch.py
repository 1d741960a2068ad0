"""The set-up behind bin/serve and bin/test, with every program that it would run stood in for."""

import pytest

from bin import launch


@pytest.fixture
def commands(monkeypatch):
    """What was run. Each command succeeds."""
    ran = []
    monkeypatch.setattr(launch, "run", lambda *command: ran.append(" ".join(map(str, command))))
    return ran


@pytest.fixture
def programs(monkeypatch):
    """The programs on PATH, on a computer where Playwright has no browser and can fetch none."""
    found = {}
    monkeypatch.delenv("MUSTER_CHROMIUM", raising=False)
    monkeypatch.setattr(launch.shutil, "which", found.get)
    monkeypatch.setattr(launch, "works", lambda *command: False)
    return found


def test_requirements_are_installed_only_when_they_change(commands, monkeypatch, tmp_path):
    monkeypatch.setattr(launch, "ROOT", tmp_path)
    monkeypatch.setattr(launch, "VENV", tmp_path)
    monkeypatch.setattr(launch, "works", lambda *command: True)
    installs = []
    for text in ["django", "django", "django\nsegno"]:
        (tmp_path / "requirements.txt").write_text(text)
        launch.install("requirements.txt")
        installs.append(len(commands))
    assert installs == [1, 1, 2]


def test_a_chromium_on_the_path_needs_nothing_installed(commands, programs):
    programs |= {"chromium": "/usr/bin/chromium", "apt-get": "/usr/bin/apt-get"}
    launch.install_browser()
    assert commands == []


@pytest.mark.skipif(launch.WINDOWS, reason="Windows has no such package manager.")
def test_the_package_manager_is_the_last_resort_and_failure_says_what_to_do(commands, programs):
    programs["apt-get"] = "/usr/bin/apt-get"
    with pytest.raises(SystemExit, match="set MUSTER_CHROMIUM"):
        launch.install_browser()
    assert "apt-get install" in commands[-1]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["tests/rules", "-q"], False),
        (["tests/muster/test_launch.py::test_it"], False),
        (["tests/browser/conftest.py"], True),
        (["tests"], True),
        (["-k", "replay"], True),
    ],
)
def test_a_browser_is_fetched_only_for_runs_that_may_need_it(arguments, expected):
    assert launch.may_reach_browser_tests(arguments) is expected
