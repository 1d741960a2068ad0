import os
import sys

from django.core.management import execute_from_command_line, load_command_class

from muster.data_folder import data_folder, data_folder_prepare
from muster.failures import reason_for

NEED_NO_DATA = {"help", "--help", "-h", "version", "--version", "preview", "simulate"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "muster.settings")
    command = sys.argv[1] if len(sys.argv) > 1 else "help"
    try:
        if command not in NEED_NO_DATA:
            data_folder_prepare(data_folder())
        if command == "serve":  # Django's way would load the apps, which only its worker needs.
            load_command_class("muster", command).run_from_argv(sys.argv)
        else:
            execute_from_command_line(sys.argv)
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as failure:
        if "--traceback" in sys.argv:
            raise
        sys.exit(reason_for(failure))
