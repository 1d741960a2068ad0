import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def in_site(folder, *arguments):
    """Run Python on the site in `folder`, whose database cannot be the tests' own."""
    site = {"MUSTER_DATA": str(folder), "DJANGO_SETTINGS_MODULE": "muster.settings"}
    environment = os.environ | site | {"DATABASE_URL": ""}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout
