"""How the units of a set-up take the field."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from operator import attrgetter

from rules.board import Board
from rules.engine.forces import Army, Forces, UnitT
from rules.engine.marks import marks_for
from rules.engine.setup import ArmySetup, UnitSetup
from rules.engine.soundness import distinct
from rules.refusal import Refusal, require

# Makes a system's own unit, with no mark or place yet. It also takes the army and the side.
Muster = Callable[[UnitSetup, int, int], UnitT]
_NAME = attrgetter("name")


def check_armies(armies: Sequence[ArmySetup]) -> None:
    for army in armies:
        require(army.units, f"There are no units in {army.name} that can fight.")
        require(
            any(not unit.hidden for unit in army.units),
            f"Every unit of {army.name} is hidden. One must start in the open.",
        )
    for ids in ([army.id for army in armies], [unit.id for army in armies for unit in army.units]):
        require(distinct(ids), "An army or a unit is in the battle twice.")


def check_two_sides(armies: Sequence[ArmySetup]) -> None:
    """For a system whose battles have just two."""
    if len({army.side for army in armies}) != 2:
        raise Refusal("This battle needs exactly two sides. Put allies on the same side.")


def mustered(
    armies: Sequence[ArmySetup], muster: Muster[UnitT], called: Callable[[UnitT], str] = _NAME
) -> tuple[list[UnitT], tuple[UnitT, ...]]:
    """The units that start in the open, and the reserves."""

    def units_of(army: ArmySetup, *, hidden: bool) -> list[UnitT]:
        return [muster(unit, army.id, army.side) for unit in army.units if unit.hidden == hidden]

    shown = marked((unit for army in armies for unit in units_of(army, hidden=False)), (), called)
    # Each army's reserves are marked apart, so that no mark betrays another's.
    return shown, tuple(
        unit for army in armies for unit in marked(units_of(army, hidden=True), shown, called)
    )


def marked(
    units: Iterable[UnitT], others: Iterable[UnitT], called: Callable[[UnitT], str] = _NAME
) -> list[UnitT]:
    """Copies in id order, with marks from what they are called that none of the others has."""
    copies = sorted(map(copy, units), key=lambda unit: unit.id)
    marks = marks_for(map(called, copies), (other.mark for other in others))
    for unit, mark in zip(copies, marks, strict=True):
        unit.mark = mark
    return copies


def given_places(
    state: Forces[UnitT, Army],
    board: Board,
    armies: Sequence[ArmySetup],
    why_not_placed: Callable[[UnitT, int], str],
) -> Iterator[tuple[UnitT, int]]:
    """Each unit whose cell the set-up names. Put it there before taking the next."""
    for given in (unit for army in armies for unit in army.units):
        if given.square is None or given.hidden:
            continue
        if not board.holds(given.square):
            raise Refusal(f"The {board.cell_word} given for {given.name} is not on the map.")
        unit, cell = state.unit[given.id], board.index(given.square)
        if why := why_not_placed(unit, cell):
            raise Refusal(f"{unit.name} cannot be deployed there. {why}")
        yield unit, cell
