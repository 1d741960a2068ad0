"""What a person has tapped so far. It travels in the address, so the server remembers nothing."""

from dataclasses import dataclass, replace
from urllib.parse import urlencode

from django.http import QueryDict

from rules.board import Square, square_name, square_named

ANSWER_PREFIX = "adjust"
LONGEST_NAME = 12


@dataclass(frozen=True)
class Selection:
    unit: int | None = None
    tactic: str = ""  # Empty until one is chosen, so that a tap can pick the likeliest.
    square: Square | None = None
    variant: int = 0
    typed: str = ""  # A name as the board prints it. The address names every cell as a square.
    group: frozenset[int] | None = None  # The units picked, while several are being moved.
    tapped: int | None = None  # A unit just tapped, whose meaning depends on the rest.
    suggest: bool = False  # Show what the bot would do, with this unit if there is one.
    carrying_on: bool = False  # The unit has had an order. It stays selected if it must act again.
    # An adjustment's form. No link carries it, so the next tap starts afresh.
    adjusting: str = ""  # The order that it is about.
    answers: tuple[tuple[str, str], ...] = ()

    @classmethod
    def read(cls, query: QueryDict) -> "Selection":
        """Whatever makes no sense is left out, as a link may be old or mistyped."""
        group = query.get("group")
        members = (number_in(part) for part in (group or "").split("-"))
        named = query.get("square", "")
        square = square_named(named)
        return cls(
            unit=number_in(query.get("unit")),
            tactic=query.get("tactic", ""),
            square=square,
            typed=query.get("typed", "" if square else named).strip()[:LONGEST_NAME],
            variant=number_in(query.get("variant")) or 0,
            group=None if group is None else frozenset(filter(None, members)),
            tapped=number_in(query.get("tapped")),
            suggest="suggest" in query,
            adjusting=query.get("adjusting", ""),
            answers=tuple(
                (name, value)
                for name in query
                if name.startswith(f"{ANSWER_PREFIX}-")
                for value in query.getlist(name)
            ),
        )

    def fields(self) -> dict[str, str]:
        given = {
            "unit": self.unit,
            "tactic": self.tactic,
            "square": self.square and square_name(self.square),
            "variant": self.variant,
            "tapped": self.tapped,
            "suggest": int(self.suggest),
        }
        fields = {name: str(value) for name, value in given.items() if value}
        if self.group is not None:
            fields["group"] = "-".join(map(str, sorted(self.group)))
        return fields

    def query(self) -> str:
        return f"?{urlencode(self.fields())}"

    def answered(self) -> QueryDict:
        """All of it, with the adjustment's form."""
        pairs = [*self.fields().items(), ("adjusting", self.adjusting), *self.answers]
        return QueryDict(urlencode(pairs))

    def tapping(self, unit: int) -> "Selection":
        return replace(self, tapped=unit)

    def at(self, square: Square | None) -> "Selection":
        return replace(self, square=square, variant=0)

    def suggesting(self) -> "Selection":
        return Selection(self.unit, suggest=True)

    def unaimed(self) -> "Selection":
        return self.at(None)


def number_in(text: str | None) -> int | None:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else None
