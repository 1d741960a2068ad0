import gc
import os
import sys
import tempfile
from importlib import import_module
from types import ModuleType

import django
from django.core.cache import cache
from django.core.management import call_command
from django.db import connection

from benchmarks.figures import Figure, markdown, side_by_side

BENCHMARKS = [
    "campaign",
    "orders",
    "replay",
    "watchers",
    "odds",
    "tome",
    "swrpg",
    "battletech",
    "worlds",
]
# These judge Muster without timing it. They run only by name, and on DATABASE_URL if that is set.
TRIALS = ["contests", "kills", "races"]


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
        import_module("muster.urls")
        gc.freeze()  # As the server does.
        for name in names or BENCHMARKS:
            module = import_module(f"benchmarks.{name}")
            if name in TRIALS:
                print(markdown(["What", "Result"], module.run()), end="\n\n", flush=True)
            else:
                columns = {label: _afresh(module, size) for label, size in module.SIZES.items()}
                print(f"### {module.TITLE} (`{name}`)", end="\n\n")
                print(side_by_side(columns), end="\n\n", flush=True)


def _afresh(benchmark: ModuleType, size: object) -> list[Figure]:
    call_command("flush", interactive=False)
    cache.clear()
    return list(benchmark.measure(size))


if __name__ == "__main__":
    main(sys.argv[1:])
