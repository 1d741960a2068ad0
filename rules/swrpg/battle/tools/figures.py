"""Tools that change a unit's figures, its commander and its talents."""

from rules.engine.forms import UNCHANGED, Form, Offer, figure, one_of, yes_or_no
from rules.engine.play import Order, Tool
from rules.engine.soundness import LONGEST_NAME
from rules.questions import Choice, Kind, Question
from rules.swrpg.battle.rulings import orders
from rules.swrpg.battle.rulings.figures import known_talents
from rules.swrpg.battle.soundness import MOST_DICE
from rules.swrpg.battle.state import Phase, State
from rules.swrpg.battle.tools.choices import which_unit
from rules.swrpg.effects import UnitKind

_FIGURES, _CONDITION = "Figures", "Condition"
_FOLLOWS = "Left empty, it follows Size, Quality and Armament."
_NAME = Question(
    "name", "Name", Kind.TEXT, maximum=LONGEST_NAME, optional=True, blank_label=UNCHANGED
)


def change(state: State) -> Offer:
    kinds = tuple(Choice(kind.value, kind.capitalize()) for kind in UnitKind)
    questions = [
        which_unit(state),
        figure("losses", "Losses", "Beyond its Loss Threshold it is destroyed."),
        figure("morale", "Morale now", "At 0 it Breaks."),
        _NAME,
        figure("size", "Size", minimum=1, section=_FIGURES),
        figure("quality", "Quality", minimum=1, section=_FIGURES),
        figure("armament", "Armament", minimum=1, section=_FIGURES),
        figure("strength", "Strength", _FOLLOWS, minimum=1, section=_FIGURES),
        figure("full_morale", "Starting Morale", _FOLLOWS, minimum=1, section=_FIGURES),
        figure("loss_threshold", "Loss Threshold", _FOLLOWS, section=_FIGURES),
        figure("move", "Move", minimum=1, section=_FIGURES),
        figure("armor", "Armor", "Without talents.", section=_FIGURES),
        figure("defense", "Defense", "Without terrain or talents.", section=_FIGURES),
        Question(
            "kind",
            "Kind",
            Kind.ONE_OF,
            choices=kinds,
            optional=True,
            blank_label=UNCHANGED,
            section=_FIGURES,
        ),
        figure("setbacks", "Setbacks on its next Attack", section=_CONDITION),
        figure("exposed", "Boosts on the next Attack against it", section=_CONDITION),
        Question(
            "strip",
            "It loses Dig In, Fortify and the like",
            Kind.FLAG,
            default=False,
            section=_CONDITION,
        ),
    ]
    if state.phase is Phase.TURNS:
        questions.append(
            yes_or_no("acted", "Its turn", "It has had it", "Still to come", _CONDITION)
        )
    help = "Fill in only what changes. Losses go home with it, but new figures last one battle."
    return Offer(Tool("unit", "Change a unit", help, tuple(questions)), _read_change)


def _read_change(form: Form) -> Order:
    kind = form.choice("kind")
    return orders.ChangeUnit(
        unit=form.ids("unit")[0],
        name=form.text("name") or None,
        losses=form.number("losses"),
        morale=form.number("morale"),
        size=form.number("size"),
        quality=form.number("quality"),
        armament=form.number("armament"),
        strength=form.number("strength"),
        full_morale=form.number("full_morale"),
        loss_threshold=form.number("loss_threshold"),
        kind=UnitKind(kind) if kind else None,
        move=form.number("move"),
        armor=form.number("armor"),
        defense=form.number("defense"),
        setbacks=form.number("setbacks"),
        exposed=form.number("exposed"),
        acted=form.switch("acted"),
        strip=form.flag("strip"),
    )


def commander(state: State) -> Offer:
    questions = (
        which_unit(state),
        Question("dies", "Its commander dies", Kind.FLAG, default=False),
        _NAME,
        figure("leadership", "Leadership"),
    )
    help = "If the commander dies, the name and Leadership are a successor's. It lasts one battle."
    return Offer(
        Tool("commander", "Change or kill a commander", help, questions),
        lambda form: orders.ChangeCommander(
            unit=form.ids("unit")[0],
            dies=form.flag("dies"),
            name=form.text("name") or None,
            leadership=form.number("leadership"),
        ),
    )


def talent(state: State) -> Offer:
    talents = (Choice(key, each.name) for key, each in known_talents(state).items())
    questions = (
        which_unit(state),
        one_of("talent", "Talent", talents),
        Question("rank", "Rank", Kind.NUMBER, "0 takes it away.", default=1, maximum=MOST_DICE),
    )
    return Offer(
        Tool("talent", "Give or take a talent", "It lasts one battle.", questions),
        lambda form: orders.ChangeTalent(
            form.ids("unit")[0], form.text("talent"), form.number("rank") or 0
        ),
    )
