"""Runs a command with DATABASE_URL naming a PostgreSQL server that lasts only as long as it."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

DEBIAN_VERSIONS = Path("/usr/lib/postgresql")
APT_STEPS = ["update -qq", "install -y -qq --no-install-recommends postgresql"]
SETTINGS = """
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
fsync = off
"""


def find_programs() -> Path | None:
    """The folder of the server's programs, which Debian keeps off the PATH."""
    found = shutil.which("initdb") or max(DEBIAN_VERSIONS.glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


def install_programs() -> Path:
    if shutil.which("apt-get"):
        print("== Installing PostgreSQL with apt-get", flush=True)
        as_root = ["sudo"] if os.geteuid() and shutil.which("sudo") else []
        for step in APT_STEPS:
            apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", *step.split()]
            subprocess.call([*as_root, *apt])
    return find_programs() or sys.exit("Install PostgreSQL, and put its initdb on the PATH.")


@contextmanager
def server(programs: Path) -> Iterator[str]:
    """Starts a server in a temporary folder, and gives its URL."""
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL will not run as root.
    password = secrets.token_hex()
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    with tempfile.TemporaryDirectory(prefix="muster-postgres-") as name:
        folder = Path(name)

        def run(line: str) -> None:
            program, *options = line.split()
            command = [programs / program, "--pgdata=data", *options]
            subprocess.run(command, cwd=folder, user=user, stdout=subprocess.DEVNULL, check=True)

        (folder / "password").write_text(password)
        if user:
            shutil.chown(folder, user)
            shutil.chown(folder / "password", user)
        run("initdb -U muster --pwfile=password -A scram-sha-256 -E UTF8 --locale=C.UTF-8 -N")
        with (folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"{SETTINGS}port = {port}\n")
        run("pg_ctl start --log=log")
        try:
            yield f"postgres://muster:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl stop --mode=immediate")


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the server is stopped.
    try:
        with server(find_programs() or install_programs()) as url:
            sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": url}))
    except KeyboardInterrupt:
        sys.exit(130)
