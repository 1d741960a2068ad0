"""A real server with the sample campaigns, in a folder of its own, for the scripts beside it."""

import os
import re
import socket
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
THIS_CHECKOUT = (sys.executable, ROOT / "manage.py")
# Nothing that points at a real site, or at this checkout, may reach the sample site.
NOT_PASSED_ON = ("MUSTER_", "DATABASE_URL", "DJANGO_", "PYTHON")


@dataclass(frozen=True)
class SampleSite:
    origin: str
    sign_in_links: dict[str, str]  # By the person's name, such as "Sample GM".


@contextmanager
def serving(muster: Sequence[str | Path], folder: Path) -> Iterator[SampleSite]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = str(spare.getsockname()[1])
    environment = {
        name: text for name, text in os.environ.items() if not name.startswith(NOT_PASSED_ON)
    } | {"MUSTER_DATA": str(folder / "site")}
    outside = {"cwd": folder, "env": environment, "stdout": subprocess.PIPE, "text": True}

    printed = subprocess.run([*muster, "demo", "--port", port], check=True, **outside).stdout
    links = dict(re.findall(r"^\s+(.+): (http\S+)$", printed, re.MULTILINE))
    with subprocess.Popen([*muster, "serve", "--port", port], **outside) as server:
        try:
            if not any("Ctrl-C" in line for line in server.stdout):
                sys.exit("Muster did not start.")
            yield SampleSite(f"http://127.0.0.1:{port}", links)
        finally:
            server.terminate()
