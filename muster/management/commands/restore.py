from pathlib import Path

from django.core.management.base import BaseCommand, CommandParser

from muster.backups.restoring import site_restore


class Command(BaseCommand):
    help = "Replaces the whole site with a backup, and keeps a copy of what it replaces."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.called_from_command_line = False  # So a bad option is one line, like any failure.
        parser.add_argument("file", type=Path, help="A file that `backup` or `serve` made.")

    def handle(self, *, file: Path, **options: object) -> None:
        copy = site_restore(path=file)
        self.stdout.write(f"The site is restored from {file}. Everyone must sign in again.")
        if copy:
            self.stdout.write(f"The site that it replaced is kept as {copy}")
