"""Installs Muster afresh, from a wheel and from git, and uses each from outside the checkout."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import HTTPCookieProcessor, OpenerDirector, ProxyHandler, build_opener

from sample_site import ROOT, SampleSite, serving

SECONDS_TO_ANSWER = 60
SAMPLE_CAMPAIGNS = 3
PAGES = ("", "units/", "battles/", "battles/1/")
PIP = ("-m", "pip", "-q", "--disable-pip-version-check")


def wheel(folder: Path) -> str:
    build = [sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT]
    subprocess.run(build, check=True)
    return str(next(folder.glob("*.whl")))


def git(folder: Path) -> str:
    return f"git+{ROOT.as_uri()}"


def install(source: str, folder: Path) -> Path:
    """Gives the `muster` program of a new environment that holds only Muster and its needs."""
    tools = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([sys.executable, "-m", "venv", tools.parent], check=True)
    subprocess.run([tools / "python", *PIP, "install", "--no-compile", source], check=True)
    return tools / "muster"


def visit(site: SampleSite) -> str:
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    link = site.sign_in_links["Sample GM"]
    hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', fetch(browser, link))
    home = fetch(browser, link, "&".join(map("=".join, hidden)).encode())
    campaigns = set(re.findall(r'href="(/campaigns/\d+/)"', home))
    if len(campaigns) != SAMPLE_CAMPAIGNS:
        sys.exit(f"The installed Muster shows {len(campaigns)} sample campaigns.")
    pages = [fetch(browser, site.origin + path + page) for path in campaigns for page in PAGES]
    files = set(re.findall(r'"(/static/[^"#]+)', "".join(pages)))
    for path in files:
        fetch(browser, site.origin + path)
    return f"{len(pages)} pages of the sample campaigns and their {len(files)} static files"


def fetch(browser: OpenerDirector, url: str, form: bytes | None = None) -> str:
    with browser.open(url, form, SECONDS_TO_ANSWER) as answer:  # It raises on any error status.
        return answer.read().decode(errors="replace")


if __name__ == "__main__":
    for source in (wheel, git):
        with tempfile.TemporaryDirectory(prefix="muster-install-") as name:
            folder = Path(name)
            with serving([install(source(folder), folder)], folder) as site:
                print(f"The {source.__name__} install serves {visit(site)}.")
