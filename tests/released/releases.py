"""Each release has a folder here, of what it stored and offered. None is ever edited."""

from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
RELEASES = sorted(path.parent for path in HERE.glob("*/interface.txt"))
GM_NAME = "Sample GM"
GM_PASSWORD = "a frozen password"
