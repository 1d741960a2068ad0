"""Taking figures, and setting them out in Markdown."""

import statistics
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple


class Reading(NamedTuple):
    text: str
    cost: float = 0  # In any unit, to be compared with the same reading at another size.


class Figure(NamedTuple):
    what: str
    reading: Reading
    aim: str = ""


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_seconds(work: Callable[[], object], tries: int) -> float:
    return statistics.median(seconds(work) for _ in range(tries))


def duration(seconds: float) -> Reading:
    if seconds >= 1:
        return Reading(f"{seconds:.1f} s", seconds)
    return Reading(f"{seconds * 1000:.{0 if seconds >= 0.01 else 1}f} ms", seconds)


def megabytes(size: int) -> Reading:
    return Reading(f"{size / 1e6:,.0f} MB", size)


def side_by_side(sizes: Mapping[str, Sequence[Figure]]) -> str:
    """The usual size beside the large one."""
    rows = []
    for (what, usual, aim), (_, large, _) in zip(*sizes.values(), strict=True):
        growth = f"{large.cost / usual.cost:,.1f}" if usual.cost else ""
        rows.append([what, aim, usual.text, large.text, growth])
    return markdown(["What", "Aim", *sizes, "Growth"], rows)


def markdown(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |" for cells in [headings, *rows])
    return "\n".join([head, "|---" * len(headings) + "|", *body])
