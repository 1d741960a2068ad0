"""A real server on this computer, on the benchmarks' own database."""

import os
import re
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[str]
    port: int

    def wait_until_ready(self) -> None:
        assert any("Ctrl-C" in line for line in self.process.stdout or ()), "It did not start."

    def get(self, path: str, session: str = "") -> None:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as line:
            line.request("GET", path, headers={"Cookie": f"sessionid={session}"})
            assert line.getresponse().status == HTTPStatus.OK, f"{path} did not open."

    def memory(self, measure: str) -> int:
        """Of all its processes. A page that they share counts for each in Rss, and once in Pss."""
        members = subprocess.check_output(["pgrep", "-g", str(self.process.pid)])
        return sum(memory_of(int(pid), "smaps_rollup", measure) for pid in members.split())

    def kill(self) -> None:
        """Its worker dies with it, and neither has a chance to tidy up."""
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()


@contextmanager
def starting(**variables: str) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, "manage.py", "serve", "--port", str(port)]
    with subprocess.Popen(
        command,
        env=os.environ | variables,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield Server(process, port)
        finally:
            process.terminate()


def memory_of(pid: int, report: str, field: str) -> int:
    """In bytes, as Linux reports it."""
    text = Path(f"/proc/{pid}/{report}").read_text()
    return 1024 * int(re.findall(rf"{field}:\s+(\d+) kB", text)[0])
