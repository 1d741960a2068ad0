"""Tools for the GM's free hand with units."""

from collections.abc import Iterator

from rules.engine import offers
from rules.engine.forms import UNCHANGED, Form, Offer, figure, near, one_of, yes_or_no
from rules.engine.limits import HIGHEST_FIGURE
from rules.engine.play import Order, Tool
from rules.engine.soundness import LONGEST_NAME
from rules.questions import Choice, Kind, Question
from rules.tome.battle import orders
from rules.tome.battle.state import NOWHERE, Phase, State, Status
from rules.tome.battle.tools.choices import which_unit

_FIGURES, _CONDITION = "Figures", "Condition"


def change(state: State) -> Offer:
    questions = [
        which_unit(state),
        figure("hp", "HP now", "At 0 it is lost, as in a fight."),
        Question(
            "name", "Name", Kind.TEXT, maximum=LONGEST_NAME, optional=True, blank_label=UNCHANGED
        ),
        figure("full_hp", "Full HP", minimum=1, section=_FIGURES),
        figure("damage", "Damage", section=_FIGURES),
        figure("move", "Move", minimum=1, section=_FIGURES),
        figure("dr", "DR", "Without cover.", section=_FIGURES),
        figure("ranged", "Ranged damage", "At 0 it cannot shoot.", section=_FIGURES),
        figure("leader_cr", "Leader CR", section=_FIGURES),
        figure("morale", "Morale", "The army's morale stays as it is.", section=_FIGURES),
        Question(
            "fearless",
            "It has no Morale, and never routs",
            Kind.FLAG,
            default=False,
            section=_FIGURES,
        ),
        yes_or_no("stance", "Stance", "Set, or Fortified in cover", "None", _CONDITION),
        yes_or_no("controlled", "Control", "Under control", "Uncontrolled", _CONDITION),
    ]
    if state.phase is not Phase.DEPLOYMENT:
        questions.append(yes_or_no("acted", "Its go", "It has had it", "Still to come", _CONDITION))
    help = "Fill in only what changes. Wounds go home with it, but new figures last one battle."
    return Offer(Tool("unit", "Change a unit", help, tuple(questions)), _read_change)


def _read_change(form: Form) -> Order:
    return orders.ChangeUnit(
        unit=form.ids("unit")[0],
        name=form.text("name") or None,
        hp=form.number("hp"),
        full_hp=form.number("full_hp"),
        damage=form.number("damage"),
        move=form.number("move"),
        morale=form.number("morale"),
        fearless=form.flag("fearless"),
        dr=form.number("dr"),
        ranged=form.number("ranged"),
        leader_cr=form.number("leader_cr"),
        stance=form.switch("stance"),
        acted=form.switch("acted"),
        controlled=form.switch("controlled"),
    )


def move(state: State) -> Offer:
    help = "It costs no command and starts no fight. In an enemy's square, both are locked."
    return offers.move(which_unit(state), help)


def remove(state: State) -> Offer:
    fates = (
        Choice(Status.BROKEN.value, "Broken: it can be re-formed"),
        Choice(Status.DESTROYED.value, "Destroyed: it is gone for good"),
        Choice(Status.FLED.value, "Fled: it becomes Uncontrolled"),
        Choice(Status.WITHDRAWN.value, "Withdrawn: it goes home as it is"),
    )
    questions = (
        which_unit(state),
        one_of("fate", "What becomes of it", fates),
        Question("costs_morale", "Its Morale comes off the army's", Kind.FLAG, default=True),
    )
    return Offer(
        Tool("remove", "Remove a unit", "It leaves the field at once.", questions),
        lambda form: orders.RemoveUnit(
            form.ids("unit")[0],
            Status(form.choice("fate") or Status.BROKEN),
            form.flag("costs_morale"),
        ),
    )


def restore(state: State) -> Iterator[Offer]:
    lost = [
        Choice(str(unit.id), f"{unit.name} ({unit.mark}, {unit.status.capitalize()})")
        for unit in state.units
        if unit.cell == NOWHERE
    ]
    if not lost:
        return
    hp = Question(
        "hp",
        "HP",
        Kind.NUMBER,
        "Left empty, it has what it left with, or full HP if it fell.",
        minimum=1,
        maximum=HIGHEST_FIGURE,
        optional=True,
        blank_label="",
    )
    morale = Question("restores_morale", "The army regains its Morale", Kind.FLAG, default=True)
    questions = one_of("unit", "Unit", lost), hp, near(), morale
    yield Offer(
        Tool("restore", "Bring a unit back", "It returns under control.", questions),
        lambda form: orders.RestoreUnit(
            form.ids("unit")[0], form.number("hp"), form.near(), form.flag("restores_morale")
        ),
    )


def reveal(state: State) -> Iterator[Offer]:
    help = "Those that arrive together add half their total Morale to their army's."
    return offers.reveal(state, help, near())
