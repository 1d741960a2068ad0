"""What may be changed in an order before it is given: weapons, the twist, and how a move ends."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.battletech.battle import attacks, movement, salvo, sighting
from rules.battletech.battle.lookup import find_active, find_target, target_name
from rules.battletech.battle.orders import Aim, Fire, Move, StandUp
from rules.battletech.battle.state import State
from rules.battletech.battle.unit import Mode, Unit
from rules.battletech.battle.wording import weapon_name
from rules.engine.play import Adjustment, IllegalOrder, Order
from rules.questions import Answers, Choice, Kind, Question

_TWISTS = {"left": -1, "ahead": 0, "right": 1}
_TWIST = Question(
    "twist",
    "Torso",
    Kind.ONE_OF,
    choices=(Choice("left", "Left"), Choice("ahead", "Straight ahead"), Choice("right", "Right")),
    optional=True,
    blank_label="As the weapons need",
)
_MODES = {"double": "Fire twice", "cluster": "Cluster shot"}


def adjustment(state: State, order: Order, *, referee: bool) -> Adjustment | None:
    if not isinstance(order, Fire | Move | StandUp):
        return None
    unit = find_active(state, order.unit)
    match order:
        case Fire() if aims := _aims(state, unit, order):
            asked = (
                _each_weapon(state, unit, order, aims) if order.split else _ticks(unit, order, aims)
            )
            twist = [_TWIST] if len(sighting.twists(unit)) > 1 else []
            return Adjustment("Choose the weapons", (*asked, *twist), expected=True)
        case Move(drop=False) if _may_drop(state, unit, order):
            drop = Question("drop", "Drop prone at the end, for 1 MP", Kind.FLAG, default=False)
            return Adjustment("End it lying down", (drop,))
        case StandUp() if len(movement.standing_modes(unit)) > 1:
            choices = tuple(Choice(mode.value, mode.title()) for mode in movement.ON_FOOT)
            pace = Question("mode", "Pace", Kind.ONE_OF, default=order.mode.value, choices=choices)
            return Adjustment("Walk on, or run?", (pace,), expected=True)
    return None


def adjusted(state: State, order: Order, answers: Answers) -> Order:
    match order:
        case Fire():
            return _reaimed(state, find_active(state, order.unit), order, answers)
        case Move():
            return replace(order, drop=bool(answers.get("drop", order.drop)))
        case StandUp() if answers.get("mode") in movement.ON_FOOT:
            return replace(order, mode=Mode(str(answers["mode"])))
    return order


def _may_drop(state: State, unit: Unit, order: Move) -> bool:
    try:
        movement.route(state, unit, replace(order, drop=True))
    except IllegalOrder:
        return False
    return True


def _aims(state: State, unit: Unit, order: Fire) -> list[Aim]:
    """Every way to fire each weapon with some twist, at the order's own target first."""
    if (primary := order.subject) is None:
        return []
    find_target(state, unit, primary)
    aims = []
    for target in dict.fromkeys([primary, *(attacks.targets(state, unit) if order.split else ())]):
        seen = sighting.look(state, unit, target)
        shots = sighting.in_range(state, unit, target, seen)
        aims += [
            Aim(shot.mount, target, shot.double, shot.cluster)
            for shot in shots
            if any(
                sighting.bearing_shots(unit, [shot], seen.bearing, t) for t in sighting.twists(unit)
            )
        ]
    return aims


def _ticks(unit: Unit, order: Fire, aims: list[Aim]) -> Iterator[Question]:
    def ticks(key: str, label: str, offered: list[Aim], ticked: list[Aim]) -> Question:
        mounts = dict.fromkeys(aim.mount for aim in offered)
        choices = tuple(Choice(str(mount), weapon_name(unit, mount)) for mount in mounts)
        default = [str(aim.mount) for aim in ticked]
        return Question(key, label, Kind.ANY_OF, default=default, choices=choices, optional=True)

    yield ticks("weapons", "Fire", aims, list(order.aims))
    for mode, label in _MODES.items():
        if offered := [aim for aim in aims if getattr(aim, mode)]:
            yield ticks(mode, label, offered, [aim for aim in order.aims if getattr(aim, mode)])


def _key(aim: Aim) -> str:
    return f"{aim.target.unit}/{aim.target.cell}/{aim.double:d}{aim.cluster:d}"


def _each_weapon(state: State, unit: Unit, order: Fire, aims: list[Aim]) -> Iterator[Question]:
    def label(aim: Aim) -> str:
        modes = [label.lower() for mode, label in _MODES.items() if getattr(aim, mode)]
        mark = "" if aim.target.unit is None else f" ({state.unit[aim.target.unit].mark})"
        return ", ".join([f"At {target_name(state, aim.target)}{mark}", *modes])

    for mount in sorted({aim.mount for aim in aims}):
        yield Question(
            f"weapon_{mount}",
            weapon_name(unit, mount),
            Kind.ONE_OF,
            default=next((_key(aim) for aim in order.aims if aim.mount == mount), None),
            choices=tuple(Choice(_key(aim), label(aim)) for aim in aims if aim.mount == mount),
            optional=True,
            blank_label="Hold",
        )


def _reaimed(state: State, unit: Unit, order: Fire, answers: Answers) -> Fire:
    aims = _aims(state, unit, order)
    asked = _each_weapon(state, unit, order, aims) if order.split else _ticks(unit, order, aims)
    given = {question.key: answers.get(question.key, question.default) for question in asked}
    if order.split:
        chosen = [aim for aim in aims if given[f"weapon_{aim.mount}"] == _key(aim)]
    else:
        chosen = _ticked(aims, given)
    order = replace(order, aims=tuple(chosen), tapped=order.subject)
    if not (twist := answers.get("twist")):
        return replace(order, twist=salvo.twist_for(state, unit, order))
    if str(twist) not in _TWISTS:
        raise IllegalOrder("Choose the torso's twist from the list.")
    return replace(order, twist=_TWISTS[str(twist)])


def _ticked(aims: list[Aim], given: Answers) -> list[Aim]:
    """Each ticked weapon in the mode that is asked for, or else the one that is open to it."""

    def has(key: str, aim: Aim) -> bool:
        ticked = given.get(key)
        return isinstance(ticked, list) and str(aim.mount) in ticked

    chosen: dict[int, Aim] = {}
    for aim in aims:
        as_asked = all(getattr(aim, mode) == has(mode, aim) for mode in _MODES)
        if has("weapons", aim) and (as_asked or aim.mount not in chosen):
            chosen[aim.mount] = aim
    return list(chosen.values())
