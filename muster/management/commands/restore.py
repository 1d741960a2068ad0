from pathlib import Path

from django.core.management.base import CommandParser

from muster.backups.restoring import site_restore
from muster.management.base import MusterCommand


class Command(MusterCommand):
    help = "Replaces the whole site with a backup, and keeps a copy of what it replaces."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="A file that `backup` or `serve` made.")

    def handle(self, *, file: Path, **options: object) -> None:
        copy = site_restore(path=file)
        self.stdout.write(f"The site is restored from {file}. Everyone must sign in again.")
        if copy:
            self.stdout.write(f"The site that it replaced is kept as {copy}")
