"""Adds the designs in an upload, and says what became of each file."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, count

from django.db import models, transaction

from campaign.chronicle.services import chronicle_write
from campaign.models import Campaign, ChronicleEntry
from campaign.viewer import Viewer
from rules.design_files import DesignFile, DesignFiles
from rules.refusal import Refusal
from rules.uploads import Found
from rules.words import counted
from units.models import Design


class OnClash(models.TextChoices):
    """What to do when a different design already has a file's name."""

    KEEP_BOTH = "both", "Keep both, and number the new one"
    REPLACE = "replace", "Replace it. Units already recruited are unchanged"
    SKIP = "skip", "Leave the file out"


class Result(models.TextChoices):
    """In the order of the report."""

    REFUSED = "refused"
    LEFT_OUT = "left_out", "Left out"
    REPLACED = "replaced"
    ADDED = "added"
    ALREADY_HERE = "already_here", "Already here"


@dataclass(frozen=True)
class FileReport:
    file: str
    result: Result
    design: Design | None = None
    notes: tuple[str, ...] = ()


def designs_import(
    *, actor: Viewer, reader: DesignFiles, files: Iterable[Found], on_clash: OnClash
) -> list[FileReport]:
    """A file that is refused does not stop the others."""
    refused, read = [], []
    for found in files:
        try:
            if found.fault:
                raise Refusal(found.fault)
            read.append((found.name, reader.read(found.content)))
        except Refusal as refusal:
            refused.append(FileReport(found.name, Result.REFUSED, notes=(str(refusal),)))
    with transaction.atomic():
        actor.campaign.lock()
        shelf = _Shelf(actor.campaign, on_clash)
        reports = [shelf.place(name, file) for name, file in read]
        Design.objects.bulk_create(shelf.added)
        Design.objects.bulk_update(shelf.replaced, ["answers"], batch_size=100)
        if shelf.added or shelf.replaced:
            text = f"Imported {counted(len(shelf.added) + len(shelf.replaced), 'design')}"
            text += (
                f", of which {len(shelf.replaced):,} replaced others." if shelf.replaced else "."
            )
            chronicle_write(actor=actor, text=text, known_to=ChronicleEntry.Audience.GM)
    return refused + reports


class _Shelf:
    """The campaign's designs by name, with those that the upload has placed so far."""

    def __init__(self, campaign: Campaign, on_clash: OnClash) -> None:
        self._campaign, self._on_clash = campaign, on_clash
        self._named = {one.name.casefold(): one for one in campaign.designs.filter(retired=False)}
        self._settled: set[str] = set()  # No file replaces what another in the upload stands for.
        self.added: list[Design] = []
        self.replaced: list[Design] = []

    def place(self, source: str, file: DesignFile) -> FileReport:
        key = file.name.casefold()
        may_replace = self._on_clash is OnClash.REPLACE and key not in self._settled
        self._settled.add(key)
        for name in _numbered(file.name):
            namesake = self._named.get(name.casefold())
            if namesake is None:
                break
            if namesake.answers == namesake.answers | dict(file.answers):
                return FileReport(source, Result.ALREADY_HERE, namesake)
            if may_replace:
                # What the file does not speak of, such as a price set by hand, stays.
                namesake.answers |= file.answers
                self.replaced.append(namesake)
                return FileReport(source, Result.REPLACED, namesake, file.notes)
            if self._on_clash is OnClash.SKIP:
                note = "A different design has this name."
                return FileReport(source, Result.LEFT_OUT, namesake, (note,))
        design = Design(campaign=self._campaign, name=name, answers=dict(file.answers))
        self._named[name.casefold()] = design
        self.added.append(design)
        renamed = [f"A different design is called {file.name}."] if name != file.name else []
        return FileReport(source, Result.ADDED, design, (*renamed, *file.notes))


def _numbered(name: str) -> Iterator[str]:
    return chain([name], (f"{name} ({number})" for number in count(2)))
