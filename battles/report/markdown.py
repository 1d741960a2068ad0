"""A battle's report as Markdown, for a wiki or a chat."""

from collections.abc import Iterable, Iterator, Sequence

from battles.report.account import Account
from rules.engine.face_off import FaceOff
from rules.engine.report import Losses
from rules.markdown import escape_markdown


def as_markdown(account: Account, *, name: str, date: str) -> str:
    return "\n\n".join(_blocks(account, name, date)) + "\n"


def _blocks(account: Account, name: str, date: str) -> Iterator[str]:
    report = account.report
    army = report.scene.army_word.capitalize()
    yield f"# {escape_markdown(name)}"
    yield escape_markdown(f"{date}. {account.opponents}.")
    yield f"**{escape_markdown(account.verdict)}**. {escape_markdown(account.reason)}"

    if account.outcome:
        yield "## What came of it"
        yield escape_markdown(account.outcome)

    if report.story:
        yield "## The story"
        yield from (f"> {escape_markdown(line.text)}" for line in report.story)

    yield "## Turning point"
    if point := report.turning_point:
        yield f"{report.scene.turn_word.capitalize()} {point.turn}, step {point.step}."
        yield f"> {escape_markdown(' '.join(account.turning_lines))}"
    yield escape_markdown(account.turning_measure)

    yield "## Losses"
    yield _troops(report.scene.face_off) if report.scene.face_off else _units(report.losses, army)

    if account.honoured:
        yield "## Who did most"
        yield _table(
            ["Unit", army, "Dealt", "Taken"],
            ([t.token.name, t.army.name, t.dealt, t.taken] for t in account.honoured),
        )

    yield f"## {account.chart_title}"
    headings, *rows = account.by_turn
    yield _table(headings, rows)


def _units(armies: Iterable[Losses], army: str) -> str:
    return _table(
        [army, "Units lost", "Damage taken", "Lost"],
        (
            [each.army.name, f"{len(each.lost)} of {each.fielded}", each.taken, each.roll or "None"]
            for each in armies
        ),
    )


def _troops(face_off: FaceOff) -> str:
    return _table(
        ["Side", "Name", "Started", "Fallen", "State"],
        (
            [front.title, body.name, body.total.came, body.total.fell, body.condition]
            for front in face_off.fronts
            for body in front.bodies
        ),
    )


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head, *body = (f"| {' | '.join(map(escape_markdown, row))} |" for row in (headings, *rows))
    return "\n".join([head, "|" + "---|" * len(headings), *body])
