"""What a unit may not do while it is away."""

from collections.abc import Iterable

from rules.refusal import Refusal
from units.models import Unit
from units.names import abridged


def check_harm_may_change(unit: Unit) -> None:
    check_out_of_battle(unit, "heal or be hurt")
    if unit.repair_day is not None:
        raise Refusal(f"{unit} is under repair. Finish or cancel the repairs first.")


def check_out_of_battle(unit: Unit, deed: str) -> None:
    check_none_in_battle([unit], deed)


def check_none_in_battle(units: Iterable[Unit], deed: str) -> None:
    if fighting := [unit for unit in units if unit.in_battle]:
        are = "is" if len(fighting) == 1 else "are"
        raise Refusal(
            f"{abridged(fighting)} {are} in a battle, "
            f"and cannot {deed} until the aftermath is applied."
        )
