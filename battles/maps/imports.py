"""Maps from a rule system's own files."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction

from battles.maps.selectors import visible_maps
from battles.maps.services import map_save
from battles.models import SavedMap
from campaign.models.accounts import fold
from campaign.viewer import Viewer
from rules.board_files import BoardFiles
from rules.refusal import Refusal

MOST_FILES = 50
LONGEST_NAME = 90  # Which leaves room for a number.


@dataclass(frozen=True)
class FileReport:
    file: str
    text: str
    refused: bool = False


@transaction.atomic
def maps_import(*, actor: Viewer, uploads: Sequence[UploadedFile]) -> list[FileReport]:
    """A file that is refused does not stop the others."""
    actor.campaign.lock()
    reader = actor.campaign.system.board_files
    if not (actor.is_gm and reader):
        raise Refusal("Only the campaign's GM imports maps, where its rules have map files.")
    if not 0 < len(uploads) <= MOST_FILES:
        raise Refusal(f"Choose from 1 to {MOST_FILES} files at a time.")
    maps = list(visible_maps(actor))
    reports = []
    for upload in uploads:
        name = upload.name or ""
        try:
            reports.append(FileReport(name, _import(actor, reader, upload, maps)))
        except Refusal as refusal:
            reports.append(FileReport(name, f"Not imported. {refusal}", refused=True))
    return reports


def _import(actor: Viewer, reader: BoardFiles, upload: UploadedFile, maps: list[SavedMap]) -> str:
    # One byte too many is enough for the reader to refuse it.
    found = reader.read(upload.name or "", upload.read(reader.LARGEST + 1))
    if twin := next((saved for saved in maps if saved.board == found.board), None):
        return f"You already have this map, as {twin}."
    saved = map_save(actor=actor, name=_free_name(found.name, maps), board=found.board)
    maps.append(saved)
    size = f"{found.board.width} by {found.board.height} {found.board.cells_word}"
    return " ".join([f"Imported as {saved}, {size}.", *found.notes])


def _free_name(name: str, maps: Sequence[SavedMap]) -> str:
    taken, stem = {fold(saved.name) for saved in maps}, name[:LONGEST_NAME]
    names = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
    return next(each for each in names if fold(each) not in taken)
