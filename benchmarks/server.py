"""A real server on this computer, on the benchmarks' own database."""

import os
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[str]
    port: int

    def wait_until_ready(self) -> None:
        assert any("Ctrl-C" in line for line in self.process.stdout or ()), "It did not start."

    def kill(self) -> None:
        """Its worker dies with it, and neither has a chance to tidy up."""
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()


@contextmanager
def starting() -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, "manage.py", "serve", "--port", str(port)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        try:
            yield Server(process, port)
        finally:
            process.terminate()
