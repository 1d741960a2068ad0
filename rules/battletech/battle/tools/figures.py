"""Tools for a unit's heat, movement, pilot, ammunition and weapons."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.battletech.battle.combat.capability import shots_in
from rules.battletech.battle.rulings import orders
from rules.battletech.battle.rulings.readings import bin_name, mount_name
from rules.battletech.battle.sequence import DECLARING
from rules.battletech.battle.state import State
from rules.battletech.battle.tools.choices import fighting, perhaps, up_to, which_unit
from rules.battletech.damage import Pilot
from rules.battletech.tables import FATAL_WOUNDS
from rules.battletech.units.questions import MOST_MP, MOST_SINKS, WORST_SKILL
from rules.engine.forms import UNCHANGED, Form, Offer, figure, one_of, yes_or_no
from rules.engine.play import Tool
from rules.questions import Choice, Kind, Question

_JAMMED, _CLEAR = Choice("jammed", "Jammed"), Choice("clear", "Cleared")


def tools(state: State) -> Iterator[Offer]:
    if fighting(state):
        yield _unit(state)
    yield _pilot(state)
    yield from _ammunition(state)
    yield from _jams(state)


def _unit(state: State) -> Offer:
    questions = [
        which_unit(state, fighting(state)),
        figure("heat", "Heat", "Its rolls come in the heat phase."),
        yes_or_no("prone", "Posture", "Prone", "Standing", ""),
        yes_or_no("shut_down", "Reactor", "Shut down", "Running", ""),
        up_to(MOST_MP, "walk", "Walk MP", "Before damage and heat. Run MP follows from it."),
        up_to(MOST_MP, "jump", "Jump MP"),
        up_to(MOST_SINKS, "heat_sinks", "Heat sinks"),
        Question("name", "Name", Kind.TEXT, optional=True, blank_label=UNCHANGED),
    ]
    if state.phase in DECLARING:
        questions.insert(4, yes_or_no("acted", "In this phase", "Has had its go", "Yet to go", ""))
    help = "These last for this battle. Leave the rest empty."
    return Offer(
        Tool("unit", "Change heat, posture or MP", help, tuple(questions)),
        lambda form: orders.ChangeUnit(
            unit=form.ids("unit")[0],
            name=form.text("name") or None,
            heat=form.number("heat"),
            walk=form.number("walk"),
            jump=form.number("jump"),
            heat_sinks=form.number("heat_sinks"),
            prone=form.switch("prone"),
            shut_down=form.switch("shut_down"),
            acted=form.switch("acted"),
        ),
    )


def _pilot(state: State) -> Offer:
    questions = (
        which_unit(state, state.units),
        up_to(FATAL_WOUNDS, "wounds", "Wounds", f"{FATAL_WOUNDS} kill."),
        yes_or_no("unconscious", "Consciousness", "Unconscious", "Awake", ""),
        perhaps("fate", "The pilot is", (Choice(fate.value, fate.capitalize()) for fate in Pilot)),
        up_to(WORST_SKILL, "gunnery", "Gunnery"),
        up_to(WORST_SKILL, "piloting", "Piloting"),
    )
    help = "Nothing is rolled. Changed skills last for this battle."
    return Offer(Tool("pilot", "Change a pilot", help, questions), _changed_pilot)


def _changed_pilot(form: Form) -> orders.ChangePilot:
    fate = form.choice("fate")
    return orders.ChangePilot(
        unit=form.ids("unit")[0],
        gunnery=form.number("gunnery"),
        piloting=form.number("piloting"),
        wounds=form.number("wounds"),
        unconscious=form.switch("unconscious"),
        fate=Pilot(fate) if fate else None,
    )


def _ammunition(state: State) -> Iterator[Offer]:
    bins = [
        Choice(f"{u.id}:{n}", f"{u.mark}: {bin_name(u, n)}, {shots_in(u, n)} of {held.shots}")
        for u in fighting(state)
        for n, held in enumerate(u.sheet.bins)
    ]
    if not bins:
        return

    def read(form: Form) -> orders.ChangeAmmunition:
        unit, index = form.ids("bin")
        return orders.ChangeAmmunition(unit, index, form.number("shots"))

    shots = replace(figure("shots", "Shots left"), blank_label="Full")
    help = "A bin whose slot is hit feeds nothing until it is mended."
    yield Offer(
        Tool("ammunition", "Set ammunition", help, (one_of("bin", "Bin", bins), shots)), read
    )


def _jams(state: State) -> Iterator[Offer]:
    mounts = [
        Choice(f"{u.id}:{n}", f"{u.mark}: {mount_name(u, n)}{', jammed' * (n in u.jammed)}")
        for u in fighting(state)
        for n in range(len(u.sheet.mounts))
    ]
    if not mounts:
        return

    def read(form: Form) -> orders.JamWeapon:
        unit, index = form.ids("weapon")
        return orders.JamWeapon(unit, index, form.picked("change") == _JAMMED.key)

    questions = one_of("weapon", "Weapon", mounts), one_of("change", "It is", (_JAMMED, _CLEAR))
    yield Offer(
        Tool("jam", "Jam or clear a weapon", "A jam lasts for this battle.", questions), read
    )
