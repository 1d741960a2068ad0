"""Measures JSON before it is decoded, since a few bytes of it can become a large object."""

from itertools import accumulate

from rules.refusal import Refusal

DEEPEST = 64
MOST_VALUES = 5_000_000
TOO_DEEP = f"Its JSON is nested more than {DEEPEST} deep."
TOO_MANY = f"It holds more than {MOST_VALUES:,} values."

_PIECE = 1 << 16
_NOT_MARKS = bytes(set(range(256)) - set(b'"[]{},'))
_AS_LISTS = bytes.maketrans(b"{}", b"[]")
_STEPS = {ord("["): 1, ord("]"): -1}


class JsonBounds:
    """For one file, whose documents share the limit on values."""

    def __init__(self) -> None:
        self._values = 0

    def check(self, document: bytes) -> None:
        unescaped = document.replace(b"\\\\", b"").replace(b'\\"', b"")
        marks = unescaped.translate(_AS_LISTS, _NOT_MARKS).replace(b'""', b"")
        depth = in_text = 0
        for start in range(0, len(marks), _PIECE):
            runs = marks[start : start + _PIECE].split(b'"')
            outside = b"".join(runs[in_text::2])
            in_text = (in_text + len(runs) - 1) % 2
            self._values += len(outside) - outside.count(b"]")
            if self._values > MOST_VALUES:
                raise Refusal(TOO_MANY)
            steps = map(_STEPS.__getitem__, outside.replace(b",", b""))
            depths = list(accumulate(steps, initial=depth))
            if max(depths) > DEEPEST:
                raise Refusal(TOO_DEEP)
            if (depth := depths[-1]) < 0:
                return  # It is not JSON, and a decoder will stop here.
