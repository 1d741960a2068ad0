"""Goes through uploaded files and zips, holding one small file in memory at a time."""

import io
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZipFile, ZipInfo

from rules import zips
from rules.refusal import Refusal
from rules.zips import MOST_FILES

MOST_MEGABYTES = 50  # Of a whole upload, unpacked.
_MOST_BYTES = MOST_MEGABYTES * 1_000_000
_LOCKED = 0x1


class Found(NamedTuple):
    """A file's content, or else why it cannot be had."""

    name: str
    content: bytes = b""
    fault: str = ""


class Unpacker:
    """For one upload, whose zips share the limits."""

    def __init__(self, suffix: str, largest: int) -> None:
        self._suffix, self._largest = suffix, largest
        self._files_left, self._bytes_left = MOST_FILES, _MOST_BYTES

    def files(self, uploads: Iterable[tuple[str, IO[bytes]]]) -> Iterator[Found]:
        """A loose file is tried whatever its name. In a zip, its name must have the suffix."""
        for name, file in uploads:
            start = file.read(self._largest + 1)
            if not zips.is_zip(start):
                yield self._sized(name, start)
                continue
            try:
                yield from self._unzipped(name, start + file.read(_MOST_BYTES))
            except Refusal as refusal:
                yield Found(name, fault=str(refusal))
            except zips.DAMAGE:
                yield Found(name, fault="This zip is damaged. Make it again.")

    def _unzipped(self, name: str, content: bytes) -> Iterator[Found]:
        too_many = f"An upload can hold at most {MOST_FILES:,} files. Split this zip."
        too_big = f"An upload can hold at most {MOST_MEGABYTES} MB once unpacked. Split this zip."
        if len(content) > _MOST_BYTES:
            raise Refusal(too_big)
        if zips.is_crowded(content):
            raise Refusal(too_many)
        with ZipFile(io.BytesIO(content)) as archive:
            members = [member for member in archive.infolist() if _is_shown(member)]
            unpacked = sum(member.file_size for member in members)
            if not members:
                raise Refusal("This zip is empty.")
            if len(members) > self._files_left:
                raise Refusal(too_many)
            if unpacked > self._bytes_left:
                raise Refusal(too_big)
            self._files_left -= len(members)
            self._bytes_left -= unpacked
            for member in members:
                yield self._member(f"{name}/{member.filename}", archive, member)

    def _member(self, name: str, archive: ZipFile, member: ZipInfo) -> Found:
        if name.lower().endswith(".zip"):
            return Found(name, fault="This is a zip inside a zip. Upload it by itself.")
        if not name.lower().endswith(self._suffix):
            return Found(name, fault=f"Its name does not end in {self._suffix}.")
        if member.flag_bits & _LOCKED:
            return Found(name, fault="It is locked with a password. Zip it without one.")
        if not zips.is_ordinary(member):
            return Found(name, fault="It is packed in an unusual way. Make an ordinary zip.")
        try:
            with archive.open(member) as file:
                return self._sized(name, file.read(self._largest + 1))
        except zips.DAMAGE:
            return Found(name, fault="It is damaged in the zip.")

    def _sized(self, name: str, content: bytes) -> Found:
        if len(content) > self._largest:
            return Found(name, fault=f"A file can be at most {self._largest // 1000:,} kB.")
        return Found(name, content)


def _is_shown(member: ZipInfo) -> bool:
    path = PurePosixPath(member.filename)
    hidden = path.name.startswith(".") or "__MACOSX" in path.parts
    return bool(path.name) and not member.is_dir() and not hidden
