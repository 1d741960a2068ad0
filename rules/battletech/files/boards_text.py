"""The statements of a MegaMek `.board` file (F6), checked but not yet given a meaning."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE

from msgspec import Struct

from rules.engine.limits import LONGEST_SIDE
from rules.engine.soundness import HIGHEST_GROUND
from rules.refusal import Refusal
from rules.words import counted

LARGEST = 2_000_000  # Bytes: 200 for each hex of the largest board.
_NUMBER = r"[+-]?[0-9]{1,9}"
_SIZE = re.compile(rf"size\s+({_NUMBER})\s+({_NUMBER})\s*(?:#.*)?")
_HEX = re.compile(rf'hex\s+\S+\s+({_NUMBER})(?:\s+"([^"]*)"(?:\s.*)?|\s*(?:#.*)?)')
_ITEM = re.compile(rf"([a-z][a-z0-9_]{{0,39}})\s*(?::\s*({_NUMBER})\s*(?::[^:]*)?)?")
_PLAIN_QUOTES = str.maketrans("“”", '""')


class Hex(Struct, frozen=True):
    line: int
    level: int
    items: dict[str, int]  # The level of each type of terrain.


class BoardText(Struct, frozen=True):
    width: int
    height: int
    hexes: list[Hex]  # Row by row. Their labels count for nothing.


def parse(content: bytes) -> BoardText:
    if len(content) > LARGEST:
        raise Refusal(f"A board file is at most {LARGEST // 1_000_000} MB.")
    size, hexes = None, []
    for number, line in enumerate(_lines(content), 1):
        match line.split(maxsplit=1)[:1]:
            case ["size"] if size is None:
                size = _size(number, line)
            case ["size"]:
                raise Refusal(f"Line {number} gives a second size. A file holds one board.")
            case ["hex"]:
                hexes.append(_hex(number, line))
    if size is None:
        raise Refusal("It is not a MegaMek board: it has no line such as “size 16 17”.")
    width, height = size
    if len(hexes) != width * height:
        raise Refusal(
            f"A board of {width} by {height} needs {counted(width * height, 'hex', 'hexes')}, "
            f"but this file has {len(hexes):,}."
        )
    return BoardText(width, height, hexes)


def _lines(content: bytes) -> list[str]:
    # Every word that matters is ASCII, so only UTF-16 needs telling from the other encodings.
    wide = content.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    text = content.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    text = text.replace("\0", "").lower().translate(_PLAIN_QUOTES)
    return [line.strip() for line in re.split(r"\r\n|\r|\n", text)]


def _size(number: int, line: str) -> tuple[int, int]:
    if not (size := _SIZE.fullmatch(line)):
        raise Refusal(f"Line {number} should give a width and a height, as in “size 16 17”.")
    width, height = int(size[1]), int(size[2])
    if not (0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE):
        raise Refusal(
            f"It is {width} by {height} hexes. A board's sides are from 1 to {LONGEST_SIDE}."
        )
    return width, height


def _hex(number: int, line: str) -> Hex:
    if not (found := _HEX.fullmatch(line)):
        raise Refusal(f'Line {number} should be a hex such as: hex 0101 0 "woods:1" "".')
    if abs(level := int(found[1])) > HIGHEST_GROUND:
        raise Refusal(f"Line {number} has level {level}. No level is beyond {HIGHEST_GROUND}.")
    items = {}
    for text in filter(None, map(str.strip, (found[2] or "").split(";"))):
        if not (item := _ITEM.fullmatch(text)):
            raise Refusal(f"Line {number} has “{text[:40]}” for terrain such as “woods:1”.")
        items[item[1]] = int(item[2] or 1)
    return Hex(number, level, items)
