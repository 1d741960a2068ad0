"""Numbers as the generator rounds and shows them."""

import math


def rounded(value: float, digits: int = 0) -> float:
    """Halves go up. Python's own `round` takes them to the even side, and gives other armies."""
    scale: int = 10**digits
    return math.floor(value * scale + 0.5) / scale


def whole(value: float) -> int:
    return math.floor(value + 0.5)


def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def short(number: float) -> str:
    """58,040 as "58K", and 7,229,835 as "7.2M"."""
    for least, unit, digits, letter in (
        (1e9, 1e9, 1, "B"),
        (1e8, 1e6, 0, "M"),
        (1e6, 1e6, 1, "M"),
        (1e4, 1e3, 0, "K"),
        (1e3, 1e3, 1, "K"),
    ):
        if number >= least:
            return f"{rounded(number / unit, digits):g}{letter}"
    return str(whole(number))
