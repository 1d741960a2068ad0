"""Builds the wheel, installs it afresh, and uses it from outside the checkout."""

import os
import re
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import HTTPCookieProcessor, OpenerDirector, ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
SECONDS_TO_ANSWER = 60


def install(folder: Path) -> Path:
    """Gives the `muster` program of a new environment that holds only the wheel and its needs."""
    tools = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [tools / "python", "-m", "pip", "-q", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "venv", tools.parent], check=True)
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    subprocess.run([*pip, "install", "--no-compile", *folder.glob("*.whl")], check=True)
    return tools / "muster"


def use(muster: Path, folder: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = str(spare.getsockname()[1])
    theirs = ("MUSTER_", "DATABASE_URL", "DJANGO_", "PYTHON")
    environment = {name: text for name, text in os.environ.items() if not name.startswith(theirs)}
    environment["MUSTER_DATA"] = str(folder / "site")
    outside = {"cwd": folder, "env": environment, "stdout": subprocess.PIPE, "text": True}

    links = subprocess.run([muster, "demo", "--port", port], check=True, **outside).stdout
    with subprocess.Popen([muster, "serve", "--port", port], **outside) as server:
        try:
            if not any("Ctrl-C" in line for line in server.stdout):
                sys.exit("The installed Muster did not start.")
            visit(f"http://127.0.0.1:{port}", sign_in_link=re.search(r"http\S+", links)[0])
        finally:
            server.terminate()


def visit(origin: str, sign_in_link: str) -> None:
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    hidden = r'type="hidden" name="(\w+)" value="([^"]*)"'
    form = "&".join(map("=".join, re.findall(hidden, fetch(browser, sign_in_link))))
    fetch(browser, sign_in_link, form.encode())
    page = fetch(browser, f"{origin}/campaigns/1/")
    files = set(re.findall(r'"(/static/[^"#]+)', page))
    if "The Ashen March" not in page or not files:
        sys.exit("The installed Muster did not show the sample campaign.")
    for path in files:
        fetch(browser, origin + path)
    print(f"The wheel serves a sample campaign and its {len(files)} static files.")


def fetch(browser: OpenerDirector, url: str, form: bytes | None = None) -> str:
    with browser.open(url, form, SECONDS_TO_ANSWER) as answer:  # It raises on any error status.
        return answer.read().decode(errors="replace")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="muster-wheel-") as name:
        use(install(Path(name)), Path(name))
