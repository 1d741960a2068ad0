"""Splits a file into its keys and its blocks of slots (F1, F3, F4). Prose is dropped."""

import codecs
import re
from dataclasses import dataclass, field

from rules.battletech.equipment import SLOTS
from rules.battletech.record_sheet import MECH_LOCATIONS, Location
from rules.refusal import Refusal

LARGEST = 200_000
LONGEST_NAME = 60  # A longer line is prose, and no piece of equipment.

_HEADERS = {location.label: location for location in MECH_LOCATIONS}
_HEADERS["center torso"] = Location.CT
_NAME_KEYS = ("chassis", "clanname", "model")
_LINE_END = re.compile(r"(?<!\r)\r*\n|\r")  # Looking behind keeps a long run of returns quick.
_UNSEEN = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]")
_SIZE = re.compile(r":size:[0-9.]+", re.IGNORECASE)  # As in "Cargo:SIZE:2.0", which is no key.


@dataclass
class Contents:
    values: dict[str, str] = field(default_factory=dict)  # By key, in lower case.
    slots: dict[Location, list[str]] = field(default_factory=dict)
    weapon_list: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        chassis, clan_name, model = (self.values.get(key) for key in _NAME_KEYS)
        return " ".join(filter(None, [chassis, clan_name and f"({clan_name})", model]))


def contents_of(content: bytes) -> Contents:
    if len(content) > LARGEST:
        raise Refusal(f"A file can be at most {LARGEST // 1000} kB.")
    text = _SIZE.sub("", _decoded(content))
    spaced = (" ".join(line.split()) for line in _LINE_END.split(text))
    lines = [line for line in spaced if not line.startswith("#")]
    if not any(lines):
        raise Refusal("The file is empty.")
    contents = Contents()
    block: list[str] | None = None
    room = 0
    starts: dict[str, int] = {}  # The line after each key.
    for index, line in enumerate(lines):
        key, colon, value = line.partition(":")
        if colon:
            key, block = key.strip().lower(), None
            if key in _HEADERS and not value and _HEADERS[key] not in contents.slots:
                block = contents.slots[_HEADERS[key]] = []
                room = SLOTS[_HEADERS[key]]
            elif key not in contents.values:
                contents.values[key] = value.strip()
                starts[key] = index + 1
        elif len(line) > LONGEST_NAME:
            block = None
        elif line and block is not None and len(block) < room:
            block.append(line.replace(";", ","))
    contents.values |= _old_name(lines[starts.get("version", len(lines)) :][:2])
    contents.weapon_list = _weapon_list(lines[starts.get("weapons", len(lines)) :])
    return contents


def _decoded(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = content.decode("utf-16", "replace")
    else:
        try:
            text = content.decode()
        except UnicodeDecodeError:
            text = content.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return _UNSEEN.sub("", text)


def _old_name(lines: list[str]) -> dict[str, str]:
    """The old style gives chassis and model as bare lines, and the model may be blank."""
    named = zip(("chassis", "model"), lines, strict=False)
    return {key: line for key, line in named if line and ":" not in line}


def _weapon_list(lines: list[str]) -> list[str]:
    """Its stated length is not to be trusted, so it ends with the first line that is no weapon."""
    end = next((index for index, line in enumerate(lines) if "," not in line), len(lines))
    return lines[:end]
