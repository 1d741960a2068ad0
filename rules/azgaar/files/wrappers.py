"""Telling a world by its content, and taking off its gzip or base64."""

import base64
import binascii
import codecs
import gzip
import io
import re
import zlib
from urllib.parse import unquote_to_bytes

from rules.azgaar.files.refusals import cut_short, damaged, unknown_layout
from rules.refusal import Refusal

MOST_WORLD_BYTES = 100_000_000
GZIP = b"\x1f\x8b"
MAP_OPENING = re.compile(rb"\d+\.\d[\w.-]{0,20}\|")
BASE64_OPENING = re.compile(rb"[A-Za-z0-9+/]{40}")


def is_world(data: bytes) -> bool:
    opening = _trimmed(data[:1000])
    return data.startswith(GZIP) or is_export(opening) or _is_map(opening) or _is_base64(opening)


def is_export(content: bytes) -> bool:
    return content.startswith(b"{")


def unwrap(data: bytes) -> bytes:
    """The UTF-8 text of a .map or of a JSON export."""
    if data.startswith(GZIP) and len(data) <= MOST_WORLD_BYTES:
        data = _gunzipped(data)
    if len(data) > MOST_WORLD_BYTES:
        raise Refusal(
            f"This file is larger than {MOST_WORLD_BYTES // 10**6} MB unpacked. Save the world "
            "as a .map, which is much smaller than Full JSON, or export it as Minimal JSON."
        )
    content = _trimmed(data)
    if _is_base64(content):
        return _from_base64(content)
    if not (is_export(content) or _is_map(content)):
        raise unknown_layout("it is neither a .map nor a JSON export" if content else "it is empty")
    return content


def _trimmed(data: bytes) -> bytes:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    return data.removeprefix(codecs.BOM_UTF8).lstrip()


def _is_map(content: bytes) -> bool:
    return bool(MAP_OPENING.match(content))


def _is_base64(content: bytes) -> bool:
    opening = BASE64_OPENING.match(content)
    return opening is not None and _is_map(unquote_to_bytes(base64.b64decode(opening[0])))


def _gunzipped(data: bytes) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as packed:
            return packed.read(MOST_WORLD_BYTES + 1)
    except EOFError:
        raise cut_short("its gzip packing stops before the end") from None
    except (OSError, zlib.error):
        raise damaged("its gzip packing cannot be undone") from None


def _from_base64(content: bytes) -> bytes:
    try:
        return unquote_to_bytes(base64.b64decode(content))
    except binascii.Error:
        raise cut_short("its base64 text stops before the end") from None
