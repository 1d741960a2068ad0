import os
import sys
from pathlib import Path

import django
from django.core.management import execute_from_command_line, find_commands, load_command_class

from muster.data_folder import data_folder, data_folder_prepare
from muster.failures import reason_for
from muster.version import muster_version

NEED_NO_DATA = {"help", "preview", "simulate"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "muster.settings")
    try:
        _run(sys.argv)
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as failure:
        if "--traceback" in sys.argv:
            raise
        sys.exit(reason_for(failure))


def _run(argv: list[str]) -> None:
    match argv[1:]:
        case [] | ["help"] | ["--help" | "-h", *_]:
            print(_usage(Path(argv[0]).name))
        case ["version" | "--version", *_]:
            print(muster_version())
        case ["serve", *_]:  # Django's way would load the apps, which only its worker needs.
            data_folder_prepare(data_folder())
            load_command_class("muster", "serve").run_from_argv(argv)
        case [command, *_]:
            if command not in NEED_NO_DATA:
                data_folder_prepare(data_folder())
            execute_from_command_line(argv)


def _usage(program: str) -> str:
    """Django would list Muster's few commands among some forty of its own."""
    django.setup()
    names = sorted(find_commands(str(Path(__file__).parent / "management")))
    lines = [f"  {name:<11}{load_command_class('muster', name).help}" for name in names]
    more = f"'{program} help NAME' gives a command's options. Django's own commands work too."
    return "\n".join([f"Muster {muster_version()}", "", *lines, "", more])
