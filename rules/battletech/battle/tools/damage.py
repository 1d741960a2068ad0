"""Tools for armour, structure and critical slots."""

from collections.abc import Iterator

from rules.battletech.battle.rulings import orders
from rules.battletech.battle.rulings.blows import MOST_DAMAGE
from rules.battletech.battle.state import State
from rules.battletech.battle.tools.choices import fighting, location_choices, which_unit
from rules.battletech.equipment import SLOTS
from rules.battletech.record_sheet import Location
from rules.battletech.tables import Chart, Side
from rules.engine.forms import Form, Offer, figure, one_of
from rules.engine.play import Tool
from rules.questions import Choice, Kind, Question

_CHARTS = {
    Chart.FULL.value: "Roll on the hit location table",
    Chart.PUNCH.value: "Roll on the punch table",
    Chart.KICK.value: "Roll on the kick table",
}
_SIDES = (Side.FRONT, Side.LEFT, Side.RIGHT, Side.REAR)
_HIT, _MENDED = Choice("hit", "Hit"), Choice("mended", "Mended")


def tools(state: State) -> Iterator[Offer]:
    if fighting(state):
        yield _deal(state)
    yield _location(state)
    if any(unit.sheet.slots for unit in state.units):
        yield _slots(state)


def _deal(state: State) -> Offer:
    units = fighting(state)
    places = [*(Choice(*chart) for chart in _CHARTS.items()), *location_choices(units)]
    questions = (
        which_unit(state, units),
        Question("points", "Damage", Kind.NUMBER, default=5, minimum=1, maximum=MOST_DAMAGE),
        one_of("location", "Location", places),
        one_of("side", "From its", (Choice(side.value, side.capitalize()) for side in _SIDES)),
        Question("grouped", "In groups of 5", Kind.FLAG, "As missiles, falls and charges are."),
    )
    help = "By the rules: armour, then structure, with critical hits and piloting rolls."
    return Offer(Tool("damage", "Deal damage", help, questions), _dealt)


def _dealt(form: Form) -> orders.DealDamage:
    place = form.picked("location")
    return orders.DealDamage(
        unit=form.ids("unit")[0],
        points=form.whole("points"),
        location=None if place in _CHARTS else Location(place),
        chart=Chart(place) if place in _CHARTS else Chart.FULL,
        side=Side(form.picked("side")),
        grouped=form.flag("grouped"),
    )


def _location(state: State) -> Offer:
    questions = (
        which_unit(state, state.units),
        one_of("location", "Location", location_choices(state.units)),
        figure("armour", "Armour left"),
        figure("rear_armour", "Rear armour left", "Only a torso has any."),
        figure("structure", "Structure left", "0 destroys the location."),
    )
    return Offer(
        Tool("location", "Set armour or structure", "Nothing is rolled.", questions),
        lambda form: orders.ChangeLocation(
            unit=form.ids("unit")[0],
            location=Location(form.picked("location")),
            armour=form.number("armour"),
            rear_armour=form.number("rear_armour"),
            structure=form.number("structure"),
        ),
    )


def _slots(state: State) -> Offer:
    mechs = [unit for unit in state.units if unit.sheet.slots]
    numbers = tuple(Choice(str(index), str(index + 1)) for index in range(max(SLOTS.values())))
    counting = "Counted from the top of the location on the record sheet."
    questions = (
        which_unit(state, mechs),
        one_of("location", "Location", location_choices(mechs)),
        Question("slots", "Slots", Kind.ANY_OF, counting, choices=numbers),
        one_of("change", "They are", (_HIT, _MENDED)),
    )
    help = "Nothing is rolled, and nothing explodes."
    return Offer(
        Tool("slots", "Hit or mend critical slots", help, questions),
        lambda form: orders.ChangeSlots(
            form.ids("unit")[0],
            Location(form.picked("location")),
            form.several("slots"),
            form.picked("change") == _HIT.key,
        ),
    )
