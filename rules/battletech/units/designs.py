"""Turns a design's answers into a record sheet, and back."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.answers import BadAnswer, completed
from rules.battletech import equipment
from rules.battletech.house_rules import HouseRules
from rules.battletech.loadouts import loadout_of, slot_names
from rules.battletech.record_sheet import MECH_LOCATIONS, TORSOS, Fitting, Location, RecordSheet
from rules.battletech.tables import TONNAGES
from rules.battletech.units.questions import CLAN, INNER_SPHERE, QUESTIONS, VETERAN, key_of
from rules.battletech.weapons import WEAPONS
from rules.questions import Answer, Answers, Question
from rules.sheets import Part

# What no 'Mech can do without, and where it belongs.
_VITAL = {Fitting.ENGINE: Location.CT, Fitting.COCKPIT: Location.HD}


class _Plain(Struct, frozen=True):
    """The answers that are not about one location."""

    model: str
    tons: int
    tech_base: str
    walk: int
    jump: int
    heat_sinks: int
    double_sinks: bool
    pilot: str | None
    rating: str | None
    gunnery: int | None
    piloting: int | None
    price: int | None
    days: int | None
    pay: int | None


class Design(Struct, frozen=True):
    """A design's answers, checked. Each cost is None unless the GM has set it by hand."""

    mech: RecordSheet
    price: int | None
    days: int | None
    pay: int | None

    @classmethod
    def of(cls, given: Answers, house_rules: HouseRules) -> "Design":
        answers = completed(QUESTIONS, given)
        plain = msgspec.convert(answers, _Plain)
        if plain.tons not in TONNAGES:
            raise BadAnswer("tons", f"Tons go in steps of 5, so {plain.tons} is not possible.")
        slots = {at: _slots(at, answers) for at in MECH_LOCATIONS}
        mech = equipment.build(
            model=plain.model,
            tons=plain.tons,
            clan=plain.tech_base == CLAN,
            walk=plain.walk,
            jump=plain.jump,
            heat_sinks=plain.heat_sinks,
            double_sinks=plain.double_sinks,
            armour=_points("armour", answers),
            rear_armour=_points("rear", answers),
            slots=slots,
        )
        _check_fittings(mech, slots)
        gunnery, piloting = house_rules.veteran if plain.rating == VETERAN else house_rules.regular
        mech = replace(
            mech,
            structure=mech.structure | _points("structure", answers),
            pilot=plain.pilot or "",
            gunnery=gunnery if plain.gunnery is None else plain.gunnery,
            piloting=piloting if plain.piloting is None else plain.piloting,
        )
        return cls(mech, plain.price, plain.days, plain.pay)


def design_questions(parts: Sequence[Part]) -> Sequence[Question]:
    return QUESTIONS


def answers_of(mech: RecordSheet) -> dict[str, Answer]:
    """The design of a 'Mech with no pilot yet."""
    return {
        "model": mech.model,
        "tons": mech.tons,
        "tech_base": CLAN if mech.clan else INNER_SPHERE,
        "walk": mech.walk,
        "jump": mech.jump,
        "heat_sinks": mech.heat_sinks,
        "double_sinks": mech.double_sinks,
        **{key_of("armour", at): mech.armour[at] for at in MECH_LOCATIONS},
        **{key_of("rear", at): mech.rear_armour[at] for at in TORSOS},
        **{key_of("slots", at): loadout_of(mech.slots[at]) or None for at in MECH_LOCATIONS},
    }


def _points(aspect: str, answers: Answers) -> dict[Location, int]:
    given = {at: answers.get(key_of(aspect, at)) for at in MECH_LOCATIONS}
    return {at: points for at, points in given.items() if isinstance(points, int)}


def _slots(location: Location, answers: Answers) -> list[str]:
    key, room = key_of("slots", location), equipment.SLOTS[location]
    names = slot_names(str(answers[key] or ""))
    if len(names) > room:
        raise BadAnswer(
            key,
            f"{location.label.capitalize()} has {room} slots, and this needs {len(names)}. "
            "Move something to another location.",
        )
    return names


def _check_fittings(mech: RecordSheet, named: Mapping[Location, list[str]]) -> None:
    for location, names in named.items():
        for name, slot in zip(names, mech.slots[location], strict=False):
            if slot.name.startswith(equipment.FRAGMENT) and not name.startswith(equipment.FRAGMENT):
                weapon = WEAPONS[slot.name.removeprefix(equipment.FRAGMENT)]
                raise BadAnswer(
                    key_of("slots", location),
                    f"The {weapon.name} needs {weapon.slots} slots. Give it them all here, "
                    "or put the rest in the next location towards the centre.",
                )
    fitted = {slot.fitting for slots in mech.slots.values() for slot in slots}
    for fitting, location in _VITAL.items():
        if fitting not in fitted:
            message = f"The 'Mech has no {fitting}. It belongs in the {location.label}."
            raise BadAnswer(key_of("slots", location), message)
