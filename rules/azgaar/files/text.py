"""Icons, colours and notes from a file, made safe to keep."""

import html
import re

from rules.azgaar.files.entries import UNPRINTABLE, as_name
from rules.azgaar.raising.unit_types import LONGEST_ICON

LONGEST_NOTE = 10_000
GLYPH = re.compile(r"glyph((?:-[0-9a-fA-F]{1,5})+)")
IMAGE = re.compile(r"https?\b|www\.|\w+:\S|\.*/.|<\w|[a-z]+-\w", re.IGNORECASE)
HEX_COLOUR = re.compile(r"#([0-9a-f]{6})(?:[0-9a-f]{2})?|#([0-9a-f]{3})")
RGB_COLOUR = re.compile(r"rgb\((\d{1,3}), ?(\d{1,3}), ?(\d{1,3})\)")
CODE = re.compile(r"<(script|style)\b.*?(?:</\1>|\Z)", re.IGNORECASE | re.DOTALL)
LINE_END = re.compile(r"\r\n?|<br\s*/?>|</(?:p|div|li|tr|h\d)>", re.IGNORECASE)
TAG = re.compile(r"<[a-zA-Z/!][^<>]*>")
FONT = re.compile(r"</?font\b[^<>]*>", re.IGNORECASE)
COMPOSITION = re.compile(r"^Regiment composition in .*:(?:\n— .*: [\d.]+$)+", re.MULTILINE)
ENTITY = re.compile(r"&#?\w{1,32};")


def icon_of(stored: str) -> str | None:
    """The icon as text, or None if it is an image, an address or too long to be an icon."""
    # A browser that translates the generator's page wraps its icons in font tags.
    icon = FONT.sub("", stored).strip()
    if glyph := GLYPH.fullmatch(icon):
        icon = "".join(chr(int(point, 16)) for point in glyph[1].split("-")[1:])
    return None if IMAGE.match(icon) or len(icon) > LONGEST_ICON else as_name(icon)


def colour_of(stored: str) -> str | None:
    colour = stored.strip().lower()
    if found := HEX_COLOUR.fullmatch(colour):
        return "#" + (found[1] or "".join(digit * 2 for digit in found[2]))
    if found := RGB_COLOUR.fullmatch(colour):
        return "#" + "".join(f"{min(int(part), 255):02x}" for part in found.groups())
    return None


def without_markup(legend: str) -> str:
    text = TAG.sub("", LINE_END.sub("\n", CODE.sub("", legend)))
    return ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def note_of(text: str) -> str:
    """Without the generator's list of troops, which would not follow the regiment's fortunes."""
    return COMPOSITION.sub("", UNPRINTABLE.sub("", text)).strip()
