"""Sets up whatever is missing, then runs one of the JOBS.

It uses only the standard library, since it is what installs everything else.
"""

from __future__ import annotations  # So that an old Python gets as far as being told so.

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"
TOOLS = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = TOOLS / ("python.exe" if WINDOWS else "python")
OLDEST_PYTHON = (3, 11)
BROWSER_TESTS = ("-n", "2", "--dist", "worksteal", "tests/browser")

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
CHROMIUM_INSTALLS = {
    "apt-get": ["update -qq", "install -y -qq --no-install-recommends chromium fonts-liberation"],
    "dnf": ["install -y -q chromium"],
    "pacman": ["-S --noconfirm --needed chromium"],
    "zypper": ["--non-interactive install chromium"],
}
PLAYWRIGHT_STARTS = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch().close()
"""


def serve(arguments: list[str]) -> int:
    install("requirements.txt")
    command = [str(PYTHON), str(ROOT / "manage.py"), "serve", *arguments]
    if not WINDOWS:
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # The server hears Ctrl-C too. Wait for it.
    return subprocess.call(command)


def test(arguments: list[str]) -> int:
    install("requirements.txt", "requirements-dev.txt")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each test's subprocess compiles afresh.
    pytest = (PYTHON, "-m", "pytest")
    if arguments:
        if may_reach_browser_tests(arguments):
            install_browser()
        return run(*pytest, *arguments)
    failure = run(*pytest, "-n", "auto", "--dist", "loadgroup", "--ignore", "tests/browser")
    install_browser()
    # Playwright keeps an event loop running, which the other tests must not meet.
    return run(*pytest, *BROWSER_TESTS, "-m", "not tour") or failure


def tour(arguments: list[str]) -> int:
    return test([*BROWSER_TESTS, "-m", "tour", *arguments])


def postgres(arguments: list[str]) -> int:
    install("requirements.txt", "requirements-dev.txt")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    everything = "-n auto --dist loadgroup --ignore tests/browser --ignore tests/rules"
    pytest = (PYTHON, "-m", "pytest", *(arguments or everything.split()))
    return run(PYTHON, ROOT / "bin" / "with_postgres.py", *pytest)


def installs(arguments: list[str]) -> int:
    install("requirements.txt")
    return run(PYTHON, ROOT / "bin" / "try_installs.py")


def pictures(arguments: list[str]) -> int:
    install("requirements.txt", "requirements-dev.txt")
    install_browser()
    return run(PYTHON, ROOT / "bin" / "retake_pictures.py")


def bench(arguments: list[str]) -> int:
    install("requirements.txt")
    return run(PYTHON, "-m", "benchmarks", *arguments)


def check(arguments: list[str]) -> int:
    install("requirements.txt", "requirements-dev.txt")
    checks = [
        "ruff check",
        "ruff format --check",
        "mypy",
        "lint-imports --no-logo",
        "djlint templates --lint",
        "python manage.py makemigrations --check --dry-run --settings tests.settings",
    ]
    failed = []
    for line in checks:
        say(line)
        tool, *options = line.split()
        if run(TOOLS / tool, *options):
            failed.append(line)
    if failed:
        sys.exit(f"These checks failed: {'; '.join(failed)}")
    return 0


JOBS = {
    job.__name__: job for job in (serve, test, tour, postgres, installs, pictures, bench, check)
}


def install(*lists: str) -> None:
    """Make .venv, and install the last list (which includes the others) if any has changed."""
    if not works(PYTHON, "-c", "import pip"):
        say("Making a private Python in .venv")
        afresh = [] if works(PYTHON, "--version") else ["--clear"]
        if run(sys.executable, "-m", "venv", *afresh, VENV):
            sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv.")
    wanted = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in lists)).hexdigest()
    stamp = VENV / f"{lists[-1]}.installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    say("Installing what Muster needs. This can take a minute")
    if run(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", lists[-1]):
        sys.exit("The packages could not be installed. Check the internet connection.")
    stamp.write_text(wanted)


def may_reach_browser_tests(arguments: list[str]) -> bool:
    browser_tests = ROOT / "tests" / "browser"
    named = [(ROOT / argument.partition("::")[0]).resolve() for argument in arguments]
    paths = [path for path in named if os.path.lexists(path)]
    return not paths or any(
        path.is_relative_to(browser_tests) or browser_tests.is_relative_to(path) for path in paths
    )


def find_chromium() -> str | None:
    """This computer's own Chromium. With none, the tests use the one that Playwright fetches."""
    if chosen := os.environ.get("MUSTER_CHROMIUM"):
        return shutil.which(chosen) or sys.exit(f"MUSTER_CHROMIUM is not a program: {chosen}")
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def install_browser() -> None:
    if find_chromium() or works(PYTHON, "-c", PLAYWRIGHT_STARTS):
        return
    say("Fetching a browser for the tests")
    fetched = works(PYTHON, "-m", "playwright", "install", "--only-shell", "chromium")
    if fetched and works(PYTHON, "-c", PLAYWRIGHT_STARTS):
        return
    if manager := next(filter(shutil.which, CHROMIUM_INSTALLS), None):
        say(f"That did not work. Installing Chromium with {manager}")
        as_root = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
        for step in CHROMIUM_INSTALLS[manager]:
            run(*as_root, "env", "DEBIAN_FRONTEND=noninteractive", manager, *step.split())
    if not find_chromium():
        sys.exit(
            "The browser tests need Chromium, and it could not be installed. "
            "Install Chromium or Chrome, and set MUSTER_CHROMIUM to its path."
        )


def run(*command: str | Path) -> int:
    return subprocess.call(command, cwd=ROOT)


def works(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True, timeout=600).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


def say(news: str) -> None:
    print(f"== {news}", flush=True)


if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Muster needs Python 3.11 or later. Get it from https://www.python.org/downloads/")
    if len(sys.argv) < 2 or sys.argv[1] not in JOBS:
        sys.exit(f"Name a job: {', '.join(JOBS)}.")
    try:
        sys.exit(JOBS[sys.argv[1]](sys.argv[2:]))
    except KeyboardInterrupt:
        sys.exit(130)
