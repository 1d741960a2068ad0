"""A battle as a file that another site can read. docs/reports.md describes the format."""

from codecs import BOM_UTF8
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Raw, Struct

from rules.engine.codec import Codec, encode
from rules.engine.inspection import FAULTS, Inspection, check_values
from rules.engine.interface import BattleRules
from rules.json_bounds import JsonBounds
from rules.questions import defaults
from rules.refusal import Refusal
from rules.registry import BATTLE_RULES, SYSTEMS
from rules.replacement import Replacement
from rules.sheets import Sheet

KIND = "muster-battle"
VERSION = 1  # Raised when anything in a file changes, down to a field of one event.
MOST_MEGABYTES = 25
MOST_BYTES = MOST_MEGABYTES * 1_000_000
MOST_STEPS = 20_000
LONGEST_NAME = 100

# By the version that it starts from, what changes a file's JSON in place to suit the next.
# A new field with a default needs no step.
UPGRADES: dict[int, Callable[[dict[str, Any]], None]] = {}


class FiledStep(Struct, frozen=True, kw_only=True, omit_defaults=True):
    order: Raw
    events: Raw
    rolled: bool = False
    joined: bool = False  # It was given with the step before, and is undone with it.


class BattleFile(Struct, frozen=True, kw_only=True, rename={"system_key": "system"}):
    kind: str = KIND
    version: int = VERSION
    system_key: str
    name: str
    opening: Raw
    steps: tuple[FiledStep, ...]
    sheets: dict[int, Sheet]  # By unit.

    @property
    def rules(self) -> BattleRules[Any]:
        return BATTLE_RULES[self.system_key]

    def opening_state(self) -> Any:
        return Codec(self.rules).state(text_of(self.opening))


def text_of(raw: Raw) -> str:
    return bytes(raw).decode()


def write(file: BattleFile) -> bytes:
    return msgspec.json.encode(file)


def check_length(length: int) -> None:
    if length > MOST_BYTES:
        raise Refusal(f"That file is too large. A battle file is at most {MOST_MEGABYTES} MB.")


def read(data: bytes) -> BattleFile:
    """A file that replays from end to end, with nothing in it but the format's own fields."""
    check_length(len(data))
    data = data.removeprefix(BOM_UTF8)  # Notepad adds it.
    try:
        JsonBounds().check(data)
        document = msgspec.json.decode(data)
    except Refusal as refusal:
        raise Refusal(f"That file is damaged, or is not a battle file. {refusal}") from None
    except ValueError as error:
        raise Refusal(f"That file is damaged, or is not a battle file: {error}.") from error
    _check_label(document)
    try:
        check_values(document)
        file = msgspec.json.decode(_upgraded(document), type=BattleFile)
    except FAULTS as error:
        raise _damaged("its contents", error) from error
    if not 0 < len(file.name.strip()) <= LONGEST_NAME:
        raise Refusal(f"That file is damaged: a battle's name has 1 to {LONGEST_NAME} characters.")
    if len(file.steps) > MOST_STEPS:
        raise Refusal(f"That battle is too long. A battle file holds at most {MOST_STEPS:,} steps.")
    return _replayed(file)


def _check_label(document: object) -> None:
    """What a file says that it is. This comes first, as a newer file may differ in all else."""
    if not isinstance(document, dict) or document.get("kind") != KIND:
        raise Refusal("That is not a battle file. Choose one that Muster exported from a battle.")
    version = document.get("version")
    if not isinstance(version, int) or version < 1:
        raise Refusal("That file is damaged: it does not give its version.")
    if version > VERSION:
        raise Refusal("That file comes from a newer version of Muster. Upgrade to read it.")
    system = str(document.get("system"))
    if system not in BATTLE_RULES:
        raise Refusal(f"That battle uses a rule system that this Muster lacks: {system[:40]!r}.")


def _upgraded(document: dict[str, Any]) -> bytes:
    for version in range(document["version"], VERSION):
        if version in UPGRADES:
            UPGRADES[version](document)
    return msgspec.json.encode(document | {"version": VERSION})


def _replayed(file: BattleFile) -> BattleFile:
    codec = Codec(file.rules)
    steps = []
    place = "its opening"
    try:
        state = file.opening_state()
        opening = _raw(state)
        inspection = Inspection(file.rules, state)
        for number, step in enumerate(file.steps, 1):
            place = f"step {number}"
            (order,) = codec.orders(f"[{text_of(step.order)}]")
            events = codec.events(text_of(step.events))
            inspection.follow(events)
            steps.append(msgspec.structs.replace(step, order=_raw(order), events=_raw(events)))
        place = "its last position"
        inspection.finish()
        place = "its unit sheets"
        for sheet in file.sheets.values():
            _check_sheet(file.system_key, sheet)
    except FAULTS as error:
        raise _damaged(place, error) from error
    return msgspec.structs.replace(file, opening=opening, steps=tuple(steps))


def _check_sheet(system_key: str, sheet: Sheet) -> None:
    if system_key not in SYSTEMS:
        raise Refusal("This kind of battle has none.")
    system = SYSTEMS[system_key]
    replacement = Replacement.of(sheet, system, defaults(system.house_rules))
    prices = sheet.price, replacement.reforming.price, replacement.wound_price
    if min(*prices, sheet.training.months, sheet.training.days) < 0:
        raise Refusal("A price or a training time is below zero.")
    if replacement.mending and replacement.mending.most < 1:
        raise Refusal("A unit has no size.")


def _raw(value: object) -> Raw:
    return Raw(encode(value).encode())


def _damaged(place: str, error: Exception) -> Refusal:
    explains_itself = isinstance(error, Refusal | msgspec.DecodeError)
    reason = str(error)[:200].rstrip(".") if explains_itself else "It does not fit the battle"
    return Refusal(f"That file is damaged in {place}. {reason}.")
