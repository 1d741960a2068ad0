from pathlib import Path

from django.core.management.base import CommandParser

from muster.backups.writing import backup_write
from muster.management.base import MusterCommand


class Command(MusterCommand):
    help = "Saves the whole site to one file. It is safe while Muster is serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="The file to write, such as muster.zip.")

    def handle(self, *, file: Path, **options: object) -> None:
        backup_write(path=file)
        self.stdout.write(f"The site is backed up to {file}")
