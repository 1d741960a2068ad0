"""What the GM fills in to make a record sheet."""

from msgspec.structs import replace

from rules.battletech.equipment import FRAME, SLOTS
from rules.battletech.fittings import EMPTY, EQUIPMENT, SYSTEMS
from rules.battletech.loadouts import loadout_of
from rules.battletech.record_sheet import MECH_LOCATIONS, TORSOS, Family, Fitting, Location, Slot
from rules.battletech.tables import TONNAGES
from rules.battletech.weapons import WEAPONS, Ammunition
from rules.money import COIN
from rules.overrides import override_question
from rules.questions import Choice, Kind, Question

INNER_SPHERE, CLAN = "inner_sphere", "clan"
MOST_MP, MOST_SINKS, MOST_POINTS, WORST_SKILL = 30, 99, 200, 8
VETERAN = "veteran"
PILOT_SECTION = "Pilot"
_MOST_COST = 1_000_000_000 * COIN
_STARTING_ARMOUR = {Location.HD: 9, Location.CT: 20}


def key_of(aspect: str, location: Location) -> str:
    """The question that gives a location's "armour", "rear", "structure" or "slots"."""
    return f"{aspect}_{location.lower()}"


def _suggestions() -> tuple[str, ...]:
    names = []
    for weapon in WEAPONS.values():
        names.append(weapon.name)
        if weapon.shots:
            names.append(Ammunition(weapon).name)
        if weapon.family is Family.LBX:
            names.append(Ammunition(weapon, cluster=True).name)
        if weapon.family is Family.MACHINE_GUN:
            names.append(Ammunition(weapon, half=True).name)
    return (*names, *(part.name for part in (*EQUIPMENT, *SYSTEMS, EMPTY)))


SUGGESTIONS = _suggestions()


def _armour(aspect: str, location: Location, words: str, points: int) -> Question:
    label = f"{location.label.capitalize()} {words}"
    return Question(key_of(aspect, location), label, Kind.NUMBER, "", points, maximum=MOST_POINTS)


def _slots(location: Location) -> Question:
    return Question(
        key_of("slots", location),
        location.label.capitalize(),
        Kind.TEXT,
        f"{SLOTS[location]} slots",
        default=loadout_of(Slot(Fitting.EMPTY, name) for name in FRAME[location]),
        optional=True,
        blank_label="Add equipment",
        lines=SLOTS[location],
        suggestions=SUGGESTIONS,
    )


def _skill(key: str, help: str) -> Question:
    return Question(
        key,
        key.capitalize(),
        Kind.NUMBER,
        help,
        maximum=WORST_SKILL,
        optional=True,
        blank_label="By rating",
    )


_SECTIONS = {
    "Chassis": (
        Question(
            "model",
            "Model",
            Kind.TEXT,
            "Heads the record sheet.",
            "Custom 'Mech",
            follows_name=True,
        ),
        Question(
            "tons", "Tons", Kind.NUMBER, "In steps of 5.", 50, (), min(TONNAGES), max(TONNAGES)
        ),
        Question(
            "tech_base",
            "Tech base",
            Kind.ONE_OF,
            default=INNER_SPHERE,
            choices=(Choice(INNER_SPHERE, "Inner Sphere"), Choice(CLAN, "Clan")),
        ),
        Question("walk", "Walk MP", Kind.NUMBER, "Run MP follows from it.", 4, maximum=MOST_MP),
        Question("jump", "Jump MP", Kind.NUMBER, default=0, maximum=MOST_MP),
        Question(
            "heat_sinks",
            "Heat sinks",
            Kind.NUMBER,
            "With those in the engine.",
            10,
            maximum=MOST_SINKS,
        ),
        Question("double_sinks", "Double heat sinks", Kind.FLAG, default=False),
    ),
    PILOT_SECTION: (
        Question("pilot", "Pilot", Kind.TEXT, "A name, if you like.", optional=True),
        Question(
            "rating",
            "Rating",
            Kind.ONE_OF,
            "It gives any skill that you leave empty.",
            choices=(Choice(VETERAN, "Veteran"),),
            optional=True,
            blank_label="Regular",
        ),
        _skill("gunnery", "Lower is better."),
        _skill("piloting", "Lower is better."),
    ),
    "Armour": (
        *(_armour("armour", at, "armour", _STARTING_ARMOUR.get(at, 16)) for at in MECH_LOCATIONS),
        *(_armour("rear", torso, "rear", 5) for torso in TORSOS),
    ),
    "Weapons and equipment": tuple(map(_slots, MECH_LOCATIONS)),
}
SECTION_HELP = (
    "Name each item once, and it fills the slots that it needs. Add “(R)” to face a weapon "
    "backwards. Give a size as in “Hatchet (3 slots)”, which also splits a big weapon between "
    "two locations."
)

QUESTIONS = (
    *(
        replace(one, section=title, preamble=SECTION_HELP if one.lines else "")
        for title, asked in _SECTIONS.items()
        for one in asked
    ),
    override_question("price", "Price", Kind.MONEY, maximum=_MOST_COST),
    override_question("days", "Training days", maximum=9_999),
    override_question("pay", "Monthly pay", Kind.MONEY, maximum=_MOST_COST),
    *(
        override_question(
            key_of("structure", at),
            f"{at.label.capitalize()} structure",
            minimum=1,
            maximum=MOST_POINTS,
        )
        for at in MECH_LOCATIONS
    ),
)
