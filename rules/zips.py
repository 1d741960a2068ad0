"""What every reader of a zip must guard against."""

import zlib
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

MOST_FILES = 5_000
# What `zipfile` raises for a damaged zip, or one that needs a password or a feature it lacks.
DAMAGE = (BadZipFile, EOFError, OSError, OverflowError, RuntimeError, ValueError, zlib.error)

_STARTS, _ENTRY = (b"PK\x03\x04", b"PK\x05\x06"), b"PK\x01\x02"


def is_zip(content: bytes) -> bool:
    return content.startswith(_STARTS)


def is_crowded(content: bytes) -> bool:
    """Whether it has far too many files to open, which would list them all in memory."""
    # Folders and a Mac's hidden twins are entries too.
    return content.count(_ENTRY) > 3 * MOST_FILES


def is_ordinary(member: ZipInfo) -> bool:
    """Python unpacks the other methods without limit, whatever is asked of them."""
    return member.compress_type in {ZIP_STORED, ZIP_DEFLATED}


def unpacked_size(package: ZipFile) -> int:
    return sum(member.file_size for member in package.infolist())


def read(package: ZipFile, member: ZipInfo) -> bytes:
    """Unlike `ZipFile.read`, this unpacks no more than the size that the zip states."""
    with package.open(member) as file:
        return file.read(member.file_size + 1)
