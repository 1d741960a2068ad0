"""Taking figures, and setting them out in Markdown."""

import statistics
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: str
    aim: str = ""


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_seconds(work: Callable[[], object], tries: int) -> float:
    return statistics.median(seconds(work) for _ in range(tries))


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.{0 if seconds >= 0.01 else 1}f} ms"


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.0f} MB"


def side_by_side(columns: Mapping[str, Sequence[Figure]]) -> str:
    """A column for each size. The first, which is the usual size, gives the rows and the aims."""
    values = [{figure.what: figure.value for figure in column} for column in columns.values()]
    usual = next(iter(columns.values()))
    rows = ([what, aim, *(column.get(what, "") for column in values)] for what, _, aim in usual)
    return markdown(["What", "Aim", *columns], rows)


def markdown(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |" for cells in [headings, *rows])
    return "\n".join([head, "|---" * len(headings) + "|", *body])
