import os
import sys
import tempfile
from importlib import import_module

import django
from django.core.management import call_command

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


def main(names: list[str]) -> None:
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"There is no benchmark {min(unknown)}. Choose from {', '.join(BENCHMARKS)}.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ.update(MUSTER_DATA=folder, DJANGO_SETTINGS_MODULE="muster.settings")
        os.environ.pop("DATABASE_URL", None)
        django.setup()
        call_command("migrate", verbosity=0)
        for name in names or BENCHMARKS:
            for label, figure in import_module(f"benchmarks.{name}").run():
                print(f"{label:<68}{figure:>12}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
