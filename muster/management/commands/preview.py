import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from rules.refusal import Refusal
from rules.registry import SYSTEMS
from rules.rosters.columns import system_of
from rules.rosters.files import split
from rules.rosters.reader import read_roster
from rules.rosters.workbooks import MOST_WORKBOOK_BYTES, decode_upload
from rules.words import counted

MOST_ERRORS_SHOWN = 20


class Command(BaseCommand):
    help = "Print as JSON what importing a file would bring in. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="A roster, as CSV or XLSX.")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                preview = roster_preview(opened.read(MOST_WORKBOOK_BYTES + 1))
        except OSError as error:
            raise CommandError(f"Cannot read {str(file)!r}: {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(refusal) from None
        self.stdout.write(json.dumps(preview, indent=2))


def roster_preview(content: bytes) -> dict[str, object]:
    source = decode_upload(content, SYSTEMS.values())
    table = split(source.text)
    system = system_of(table, SYSTEMS.values())
    roster = read_roster(table, system)
    if roster.errors:
        shown = " ".join(map(str, roster.errors[:MOST_ERRORS_SHOWN]))
        more = len(roster.errors) - MOST_ERRORS_SHOWN
        raise Refusal(f"{shown} And {counted(more, 'more error')}." if more > 0 else shown)
    return {
        "kind": "roster",
        "system": system.key,
        "rows": [
            {
                "name": row.name,
                "faction": row.faction,
                "army": row.army,
                "count": row.count,
                "status": row.status,
                **system.rosters.summary(row.sheet),
            }
            for row in roster.rows
        ],
        "warnings": [*source.warnings, *map(str, roster.warnings)],
    }
