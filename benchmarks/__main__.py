import os
import sys
import tempfile
from importlib import import_module

import django
from django.core.management import call_command
from django.db import connection

BENCHMARKS = [
    "campaign",
    "odds",
    "bots",
    "swrpg",
    "battletech",
    "orders",
    "replay",
    "watchers",
    "worlds",
]
# These try to break Muster. They run only by name, and on DATABASE_URL if that is set.
TRIALS = ["kills", "races"]


def main(names: list[str]) -> None:
    known = BENCHMARKS + TRIALS
    if unknown := set(names) - set(known):
        sys.exit(f"There is no benchmark {min(unknown)}. Choose from {', '.join(known)}.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ.update(MUSTER_DATA=folder, DJANGO_SETTINGS_MODULE="muster.settings")
        if not names or set(names) - set(TRIALS):
            os.environ.pop("DATABASE_URL", None)
        django.setup()
        if connection.introspection.table_names():
            sys.exit("DATABASE_URL names a database that is in use. Give an empty one.")
        call_command("migrate", verbosity=0)
        for name in names or BENCHMARKS:
            for label, figure in import_module(f"benchmarks.{name}").run():
                print(f"{label:<68}{figure:>12}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
