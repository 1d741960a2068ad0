"""Opens an XLSX package, once it is known that openpyxl can read it in bounded time and memory."""

import io
from xml.parsers import expat
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.reader.excel import ExcelReader

from rules import zips
from rules.refusal import Refusal, require

MOST_MEGABYTES = 20  # Unpacked.
MOST_WORKBOOK_BYTES = MOST_MEGABYTES * 1_000_000
MOST_SHEETS = 100
MOST_CELL_ELEMENTS = 600_000  # Of XML. A filled cell takes two or three.
MOST_OTHER_ELEMENTS = 50_000  # Styles and the like, which are far slower to read.
LONGEST_TAG = 100_000  # Bytes. A parser starts a tag again for each piece that it is fed.
PIECE = 10_000
LETTERS_TO_AN_ELEMENT = 50  # One element can list any number of ranges.

CELL_ELEMENTS = {"row", "c", "v", "f", "is", "si", "t"}
# The parts that lead to the cells' values. Charts, comments and the rest are left behind.
NEEDED_ROOTS = {"Types", "Relationships", "workbook", "styleSheet", "sst", "worksheet"}

SAVE_AGAIN = "Save it as an Excel workbook (.xlsx) or as CSV."
COPY_OUT = "Copy the roster's sheet into a new workbook, or save it as CSV."
TOO_BIG = f"This workbook is over {MOST_MEGABYTES} MB once unpacked. {COPY_OUT}"
TOO_MANY_CELLS = f"This workbook has too many cells. {COPY_OUT}"
TOO_ELABORATE = f"This workbook has too many styles, names or rules. {COPY_OUT}"


def open_workbook(content: bytes) -> tuple[Workbook, dict[str, str]]:
    """The workbook, and by sheet the first cell whose formula has never been worked out."""
    _check_package(content)
    survey = _Survey()
    # The copy is not packed, as openpyxl would unpack a part beyond its stated size.
    with ZipFile(io.BytesIO(content)) as package, ZipFile(plain := io.BytesIO(), "w") as copy:
        for part in package.infolist():
            if part.filename.endswith((".xml", ".rels")):
                xml = zips.read(package, part)
                if survey.admits(part.filename, xml):
                    copy.writestr(part.filename, xml)
    reader = ExcelReader(plain, read_only=True, data_only=True, keep_links=False)
    parts = _sheet_parts(reader)
    reader.read()
    return reader.wb, {parts[name]: cell for name, cell in survey.unworked.items() if name in parts}


def _check_package(content: bytes) -> None:
    require(len(content) <= MOST_WORKBOOK_BYTES, TOO_BIG)
    require(not zips.is_crowded(content), f"This workbook holds far too many files. {COPY_OUT}")
    with ZipFile(io.BytesIO(content)) as package:
        names = package.namelist()
        require("content.xml" not in names, f"This is an OpenDocument file (.ods). {SAVE_AGAIN}")
        require("xl/workbook.xml" in names, f"This file is not an XLSX workbook. {SAVE_AGAIN}")
        require(zips.unpacked_size(package) <= MOST_WORKBOOK_BYTES, TOO_BIG)
        ordinary = all(map(zips.is_ordinary, package.infolist()))
        require(ordinary, f"This workbook is packed in an unusual way. {SAVE_AGAIN}")


def _sheet_parts(reader: ExcelReader) -> dict[str, str]:
    """Each sheet's title, by the name of its part. No sheet has been read yet."""
    reader.read_manifest()
    reader.read_workbook()
    sheets = [(link.target, sheet.name) for sheet, link in reader.parser.find_sheets()]
    if len(sheets) > MOST_SHEETS:
        raise Refusal(f"This workbook has over {MOST_SHEETS} sheets. Save the roster's as CSV.")
    if len(dict(sheets)) < len(sheets):
        raise ValueError("Two sheets share a part.")
    return dict(sheets)


class _Survey:
    """Goes through the XML of one workbook, whose parts share the limits, and builds nothing."""

    def __init__(self) -> None:
        self.unworked: dict[str, str] = {}  # By part.
        self._cells = self._others = 0
        self._part = self._root = self._tag = ""
        self._cell: dict[str, str] = {}
        self._awaits_value = False

    def admits(self, part: str, xml: bytes) -> bool:
        """Whether the part is needed. One that is, and goes past a limit, is refused."""
        self._part, self._root = part, ""
        parser = expat.ParserCreate(namespace_separator=":")
        parser.StartDoctypeDeclHandler = self._doctype
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = self._text
        parser.EndElementHandler = self._end
        parsed = 0
        for start in range(0, len(xml), PIECE):
            parser.Parse(xml[start : start + PIECE])
            if self._root and self._root not in NEEDED_ROOTS:
                break
            parsed = max(parsed, parser.CurrentByteIndex)
            require(start - parsed <= LONGEST_TAG, TOO_ELABORATE)
        return self._root in NEEDED_ROOTS

    def _doctype(self, *declaration: object) -> None:
        raise ValueError("No spreadsheet declares a DTD, whose entities could swell.")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._tag = tag = name.rpartition(":")[2]
        self._root = self._root or tag
        if tag not in CELL_ELEMENTS:
            self._count_other(1, "".join(attributes.values()))
            return
        self._cells += 1
        require(self._cells <= MOST_CELL_ELEMENTS, TOO_MANY_CELLS)
        if tag == "c":
            self._cell = attributes
        elif tag == "f" and self._cell:
            # A formula whose result is empty text has a type other than "n", for number.
            self._awaits_value = self._cell.get("t", "n") == "n"

    def _text(self, text: str) -> None:
        if self._tag == "v" and text.strip():
            self._awaits_value = False
        elif self._tag not in CELL_ELEMENTS:
            self._count_other(0, text)

    def _end(self, name: str) -> None:
        if name.endswith(":c"):
            if self._awaits_value:
                self.unworked.setdefault(self._part, self._cell.get("r", "?"))
            self._cell, self._awaits_value = {}, False

    def _count_other(self, elements: int, text: str) -> None:
        self._others += elements + len(text) // LETTERS_TO_AN_ELEMENT
        require(self._others <= MOST_OTHER_ELEMENTS, TOO_ELABORATE)
