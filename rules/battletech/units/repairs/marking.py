"""The GM's form for marking a record sheet by hand."""

from collections.abc import Iterator, Mapping, Sequence

from rules.answers import completed
from rules.battletech.damage import Damage, Pilot
from rules.battletech.record_sheet import Fitting, Location, RecordSheet
from rules.battletech.tables import ARM_OF, FATAL_WOUNDS
from rules.questions import Answer, Answers, Choice, Kind, Question
from rules.sheets import Profile, Sheet

NEVER_HIT = (Fitting.EMPTY, Fitting.FILLER, Fitting.CASE)  # G18.
LAYERS = {"armour": "Armour", "rear_armour": "Rear armour", "structure": "Structure"}


def damage_questions(sheet: Sheet, condition: Profile) -> Sequence[Question]:
    mech = RecordSheet.of(sheet.profile)
    damage = Damage.of(condition).within(mech)
    states = tuple(Choice(state.value, state.capitalize()) for state in Pilot)
    return [
        Question(
            "pilot",
            "The pilot is",
            Kind.ONE_OF,
            default=damage.pilot.value,
            choices=states,
            section="Pilot",
        ),
        _number("wounds", "Wounds", damage.wounds, FATAL_WOUNDS, "Pilot"),
        *(question for at in mech.structure for question in _about(mech, damage, at)),
    ]


def marked(sheet: Sheet, answers: Answers) -> Profile:
    mech = RecordSheet.of(sheet.profile)
    given = completed(damage_questions(sheet, {}), answers)

    def lost(layer: str) -> dict[Location, int]:
        full: Mapping[Location, int] = getattr(mech, layer)
        return {at: most - _whole(given[f"{layer}_{at}"]) for at, most in full.items()}

    damage = Damage(
        armour=lost("armour"),
        rear_armour=lost("rear_armour"),
        structure=lost("structure"),
        slots={at: _indices(given.get(f"slots_{at}")) for at in mech.slots},
        shots={n: held.shots - _whole(given[f"shots_{n}"]) for n, held in enumerate(mech.bins)},
        wounds=_whole(given["wounds"]),
        pilot=Pilot.DEAD if given["wounds"] == FATAL_WOUNDS else Pilot(str(given["pilot"])),
    )
    # G17: a location takes its armour with it, and a side torso its arm.
    gone = damage.lost_locations(mech)
    for at in gone | {arm for torso, arm in ARM_OF.items() if torso in gone}:
        for layer in LAYERS:
            getattr(damage, layer)[at] = getattr(mech, layer).get(at, 0)
    return damage.within(mech).stored()


def _about(mech: RecordSheet, damage: Damage, at: Location) -> Iterator[Question]:
    section = at.label.capitalize()
    for layer, name in LAYERS.items():
        if (full := getattr(mech, layer).get(at)) is not None:
            left = full - getattr(damage, layer).get(at, 0)
            yield _number(f"{layer}_{at}", f"{name} left", left, full, section)
    for index, held in enumerate(mech.bins):
        if held.location is at:
            left = held.shots - damage.shots.get(index, 0)
            yield _number(f"shots_{index}", f"{held.feeds} shots left", left, held.shots, section)
    if slots := tuple(
        Choice(str(index), f"{index + 1}. {slot.name}")
        for index, slot in enumerate(mech.slots.get(at, ()))
        if slot.fitting not in NEVER_HIT or damage.is_hit(at, index)
    ):
        hit = [str(index) for index in damage.slots.get(at, ())]
        yield Question(
            f"slots_{at}",
            "Slots hit",
            Kind.ANY_OF,
            default=hit,
            choices=slots,
            optional=True,
            section=section,
        )


def _number(key: str, label: str, now: int, most: int, section: str) -> Question:
    return Question(key, f"{label}, of {most}", Kind.NUMBER, "", now, maximum=most, section=section)


def _whole(answer: Answer) -> int:
    return answer if isinstance(answer, int) else 0


def _indices(answer: Answer) -> tuple[int, ...]:
    return tuple(map(int, answer)) if isinstance(answer, list) else ()
