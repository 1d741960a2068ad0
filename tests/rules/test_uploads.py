import io
import random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from rules import uploads
from rules.uploads import Unpacker


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def found(**files):
    opened = [(name, io.BytesIO(content)) for name, content in files.items()]
    return {one.name: one.fault or one.content for one in Unpacker(".mtf", 2000).files(opened)}


def test_a_zip_is_read_through_its_folders():
    hidden = {"a/": "", "__MACOSX/a/._x.mtf": "?", ".DS_Store": "?"}
    files = {"a/b/x.MTF": "one", "big.mtf": "x" * 2001, "notes.txt": "?", "more.zip": "?"}
    assert found(loose=b"two", z=zipped(hidden | files)) == {
        "loose": b"two",
        "z/a/b/x.MTF": b"one",
        "z/big.mtf": "A file can be at most 2 kB.",
        "z/notes.txt": "Its name does not end in .mtf.",
        "z/more.zip": "This is a zip inside a zip. Upload it by itself.",
    }


def test_the_size_is_judged_unpacked_over_the_whole_upload():
    large = zipped({"x.bin": bytes(26_000_000)})
    assert "50 MB once unpacked" in found(first=large, second=large)["second"]


@pytest.mark.parametrize("files", [3, 7])
def test_too_many_files_are_refused(monkeypatch, files):
    monkeypatch.setattr(uploads, "MOST_FILES", 2)
    assert "at most 2 files" in found(z=zipped({f"{n}.mtf": "" for n in range(files)}))["z"]


def test_odd_zips_are_refused_with_a_reason():
    assert found(z=zipped({}))["z"] == "This zip is empty."
    assert "damaged" in found(z=zipped({"x.mtf": "x"})[:40])["z"]
    assert "unusual" in found(z=zipped({"x.mtf": "x"}, ZIP_BZIP2))["z/x.mtf"]


def test_a_corrupt_zip_is_always_reported():
    chance, sound = random.Random(1), zipped({"a/x.mtf": "one " * 50, "y.mtf": "two"})
    for _ in range(1500):
        corrupt = bytearray(sound)
        corrupt[chance.randrange(len(sound))] = chance.randrange(256)
        assert found(z=bytes(corrupt))
