import json
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from muster.management.base import MusterCommand
from rules.azgaar.files import MOST_WORLD_BYTES, is_world, read_world
from rules.azgaar.files.preview import state_rows
from rules.azgaar.raising import raise_armies
from rules.refusal import Refusal
from rules.registry import SYSTEMS
from rules.rosters.columns import system_of
from rules.rosters.files import split
from rules.rosters.packages import MOST_WORKBOOK_BYTES
from rules.rosters.reader import read_roster
from rules.rosters.workbooks import decode_upload
from rules.words import counted

MOST_ERRORS_SHOWN = 20
WORLD_SUFFIXES = (".map", ".json")  # So that a broken world is not refused as a broken roster.


class Command(MusterCommand):
    help = "Prints as JSON what importing a file would bring in. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            type=Path,
            help="A roster (CSV or XLSX), a world (.map or JSON), a 'Mech (.mtf) or a .board.",
        )
        parser.add_argument(
            "--regenerate",
            action="store_true",
            help="Show the armies that Muster raises in a world, in place of the stored ones.",
        )

    def handle(self, *args: Any, file: Path, regenerate: bool, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                content = opened.read(MOST_WORLD_BYTES + 1)
            if is_world(content) or file.suffix.lower() in WORLD_SUFFIXES:
                preview = world_preview(content, regenerate=regenerate)
            elif regenerate:
                raise Refusal("Only a world can be regenerated. Give a .map or a Full JSON export.")
            elif own := own_file_preview(file, content):
                preview = own
            else:
                preview = roster_preview(content[: MOST_WORKBOOK_BYTES + 1])
        except OSError as error:
            raise CommandError(f"Cannot read {str(file)!r}: {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(refusal) from None
        self.stdout.write(json.dumps(preview, indent=2))


def own_file_preview(file: Path, content: bytes) -> dict[str, object] | None:
    """Of a design or a map, if some rule system has files with this suffix."""
    suffix = file.suffix.lower()
    for system in SYSTEMS.values():
        if (designs := system.design_files) and suffix == designs.SUFFIX:
            return dict(designs.summary(content))
        if (boards := system.board_files) and suffix == boards.SUFFIX:
            notes = boards.read(file.name, content).notes
            return {"kind": "board", **boards.summary(content), "warnings": notes}
    return None


def world_preview(content: bytes, *, regenerate: bool) -> dict[str, object]:
    world = read_world(content)
    if regenerate:
        raised = raise_armies(world)
        states = state_rows(world, raised.regiments, raised.alerts)
    else:
        states = state_rows(world, world.regiments, {})
    return {
        "kind": "world",
        "name": world.name,
        "source": world.source,
        "states": states,
        "warnings": world.warnings,
    }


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
