"""A battle's report in the words and tables that its page and its Markdown share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from battles.log import entries, state_after
from battles.models import Battle, Clash
from battles.visibility import Seat
from rules.engine.play import Decision
from rules.engine.report import Report, Tally, charted, report_on
from rules.engine.scene import Line
from rules.exhibit import Exhibit

MOST_HONOURED = 5
MOST_LINES_QUOTED = 8


@dataclass(frozen=True)
class Account:
    report: Report
    turning_lines: list[str]  # What the log says of the turning point.
    called_off: bool
    outcome: str  # What came of it, in the GM's words.
    turning_exhibits: Sequence[Exhibit] = ()

    @property
    def has_morale(self) -> bool:
        return any(army.morale is not None for army in self.report.scene.armies)

    @property
    def chart_title(self) -> str:
        measures = "Strength and morale" if self.has_morale else "Strength"
        return f"{measures} by {self.report.scene.turn_word}"

    @property
    def sides(self) -> dict[int, str]:
        names: dict[int, list[str]] = {}
        for army in self.report.scene.armies:
            names.setdefault(army.side, []).append(army.name)
        return {side: " and ".join(names[side]) for side in sorted(names)}

    @property
    def opponents(self) -> str:
        return " against ".join(self.sides.values())

    @property
    def verdict(self) -> str:
        result = self.report.result
        if self.called_off:
            return "Called off"
        if result is None:
            return "Still being fought"
        return "A draw" if result.winner is None else f"Victory for {self.sides[result.winner]}"

    @property
    def reason(self) -> str:
        if self.report.result and not self.called_off:
            return self.report.result.reason
        return f"This report goes as far as: {self.report.scene.phase}."

    @property
    def honoured(self) -> list[Tally]:
        return self.report.foremost[:MOST_HONOURED]

    @property
    def turning_measure(self) -> str:
        """Why the turning point is the step that it is, with the working."""
        point = self.report.turning_point
        if point is None:
            return "No damage was dealt, so there is no turning point."
        measure = (
            "From this step on, the winner had always lost a smaller share of its strength than "
            "its enemy."
            if point.decisive
            else "More damage was dealt in this step than in any other."
        )
        shares = "; ".join(
            f"{self.sides[side]} {taken:,} of {full:,} ({taken / full:.0%})"
            for side, (taken, full) in point.harm.items()
        )
        return f"{measure} Lost by then: {shares}."

    @property
    def by_turn(self) -> list[list[str]]:
        """The charts' figures, as a table whose first row is its headings."""
        armies = charted(self.report.scene)
        rows = [[self.report.scene.turn_word.capitalize()]]
        for army in armies:
            rows[0].append(f"{army.name} strength")
            if self.has_morale:
                rows[0].append(f"{army.name} morale")
        for reading in self.report.readings:
            row = [str(reading.turn or "Start")]
            for army in armies:
                row.append(str(reading.strength.get(army.army, 0)))
                if self.has_morale:
                    row.append(str(reading.morale.get(army.army, "None")))
            rows.append(row)
        return rows


def report_until(battle: Battle, seat: Seat, step: int) -> Report:
    codec = battle.codec
    steps = battle.standing_steps().filter(number__lte=step)
    return report_on(
        battle.rules,
        seat.view(battle, codec.state(battle.opening)),
        map(codec.events, steps.values_list("events", flat=True)),
    )


def account_of(battle: Battle, seat: Seat) -> Account:
    report = report_until(battle, seat, battle.length)
    point = report.turning_point
    clash = Clash.objects.filter(battle=battle).first()
    told = _told(battle, seat.view(battle, battle.state()), point.step) if point else []
    quoted = [str(line) for line in told[:MOST_LINES_QUOTED]]
    if len(told) > MOST_LINES_QUOTED:
        quoted.append("The replay has the rest of this step.")
    return Account(
        report=report,
        turning_lines=quoted,
        turning_exhibits=_exhibits(battle, seat, point.step, told) if point else [],
        called_off=battle.status == Battle.Status.CALLED_OFF,
        outcome=clash.outcome if clash else "",
    )


def _exhibits(battle: Battle, seat: Seat, step: int, told: Sequence[Line]) -> list[Exhibit]:
    """Those of a step's lines, after that of the decision which it settled."""
    settled = battle.rules.pending(seat.view(battle, state_after(battle, step - 1)))
    first = settled.exhibit if isinstance(settled, Decision) else None
    rest = (line.exhibit for line in told[:MOST_LINES_QUOTED] if line.exhibit != first)
    return [exhibit for exhibit in (first, *rest) if exhibit]


def _told(battle: Battle, state: Any, step: int) -> list[Line]:
    told = entries(battle, state, first=step, last=step)
    return [line for entry in told for line in entry.lines if not line.heading]
