"""Turns a file, however a spreadsheet or a person saved it, into a table of text."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from charset_normalizer import from_bytes
from msgspec import Struct

from rules.refusal import Refusal
from rules.rosters.cells import tidy
from rules.rosters.writing import unguarded

MOST_BYTES = 1_000_000
MOST_ROWS = 5_000
MOST_COLUMNS = 100
TOO_BIG = f"A roster can be at most {MOST_BYTES // 1_000_000} MB. Split it into smaller ones."

SEPARATORS = ",;\t|"
# UTF-32's mark begins with UTF-16's, so it is tried first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
WESTERN = ["cp1252", "mac_roman"]
OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "gb18030", "big5"]
NOT_TEXT = "This file is not text. Save the roster as XLSX or CSV, or paste its cells."

# Rows of cells. A row's number, as a spreadsheet shows it, is its index plus 1.
Table = Sequence[Sequence[str]]


class Decoded(Struct, frozen=True):
    text: str
    warnings: tuple[str, ...] = ()


def check_length(length: int) -> None:
    if length > MOST_BYTES:
        raise Refusal(TOO_BIG)


def decode(content: bytes) -> Decoded:
    check_length(len(content))
    try:
        decoded = Decoded(content.decode(_unicode_encoding(content)))
    except UnicodeDecodeError:
        decoded = _guess(content)
    controls = re.findall(r"[\x01-\x08\x0e-\x1a]", decoded.text)
    if len(controls) > len(decoded.text) // 100:
        raise Refusal(NOT_TEXT)
    return Decoded(decoded.text.replace("\0", ""), decoded.warnings)


def _unicode_encoding(content: bytes) -> str:
    for mark, encoding in MARKS.items():
        if content.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows itself by a zero beside each plain letter.
    for encoding, high_bytes in (("utf-16-le", content[1::2]), ("utf-16-be", content[::2])):
        if high_bytes.count(0) > len(high_bytes) // 2:
            return encoding
    return "utf-8-sig"


def _guess(content: bytes) -> Decoded:
    # A roster is mostly plain letters, which would drown the few that tell encodings apart.
    telling = b" ".join(re.findall(rb"[^\s,;]*[\x80-\xff][^\s,;]*", content[:20_000]))
    other_script = re.search(rb"[\x80-\xff]{3}|(?:[\x80-\xff].){3}[\x80-\xff]", telling)
    best = from_bytes(telling, cp_isolation=OTHER_SCRIPTS).best() if other_script else None
    for encoding in [best.encoding, *WESTERN] if best else WESTERN:
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        warning = (
            f"The file is not in UTF-8, so it was read as {encoding}. "
            "If any letters look wrong, save it as “CSV UTF-8”."
        )
        return Decoded(text, (warning,))
    raise Refusal(NOT_TEXT)


def split(text: str) -> Table:
    """The cells of a text, whichever separator it has."""
    check_length(len(text.encode()))
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}"))
    text = re.sub(r"(?m)^```.*", "", text)  # The fence round a table copied from a chat.
    try:
        separator = max(SEPARATORS, key=lambda separator: _regularity(text, separator))
        rows = list(_rows(text, separator))
    except csv.Error:
        raise Refusal("A cell is far too long. Look for a quotation mark left open.") from None
    if any("\n" in cell for row in rows for cell in row):
        _check_quotes_close(text, separator)
    return [[unguarded(tidy(cell)) for cell in row] for row in rows]


def _rows(text: str, separator: str, *, strict: bool = False) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _regularity(text: str, separator: str) -> tuple[int, int]:
    """How many of the first rows this separator cuts to one width, and that width."""
    widths = Counter(len(row) for row in islice(_rows(text, separator), 100) if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def _check_quotes_close(text: str, separator: str) -> None:
    """An open quotation mark would silently swallow the rows below it."""
    sound_rows = 0
    try:
        for _ in _rows(text, separator, strict=True):
            sound_rows += 1
    except csv.Error:
        raise Refusal(f"Row {sound_rows + 1} has a quotation mark that is not closed.") from None
