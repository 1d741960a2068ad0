"""What a rule system asks of a person. The apps turn questions into forms."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto

from msgspec import Struct

Answer = str | int | bool | list[str] | None
Answers = Mapping[str, Answer]

SEPARATOR = "; "  # Between the lines of a text that is a list.
LONGEST_TEXT = 300
LONGEST_LINE = 80


class Kind(Enum):
    TEXT = auto()
    NUMBER = auto()
    MONEY = auto()  # Typed in coins, answered in hundredths.
    FLAG = auto()
    ONE_OF = auto()
    ANY_OF = auto()


class Choice(Struct, frozen=True):
    key: str
    label: str


class When(Struct, frozen=True):
    """A condition on the answer to an earlier question."""

    key: str
    answers: tuple[Answer, ...]


class Hint(Struct, frozen=True):
    """Advice for a number that is allowed, but unusual."""

    least: int
    text: str


class Question(Struct, frozen=True):
    key: str
    label: str
    kind: Kind
    help: str = ""
    default: Answer = None
    choices: tuple[Choice, ...] = ()
    minimum: int = 0
    maximum: int = 999
    optional: bool = False  # Left blank, it is answered with None.
    blank_label: str = "None"  # What an optional choice, or an empty box, shows.
    section: str = ""  # The heading that it stands under in a long form.
    hint: Hint | None = None
    at_least: str = ""  # The key of an earlier number that it may not be below.
    only_if: tuple[When, ...] = ()  # A part's form leaves it out unless these all hold.
    preamble: str = ""  # Opens its section, if it is the first question there.
    lines: int = 0  # A text that is a list has a box for each line, up to this many.
    suggestions: tuple[str, ...] = ()  # For each line. Anything else may be typed too.
    follows_name: bool = False  # While it repeats its design's name, it is renamed with it.

    @property
    def longest(self) -> int:
        """The most characters in a text."""
        return self.lines * (LONGEST_LINE + len(SEPARATOR)) or LONGEST_TEXT


def lines_of(text: str) -> list[str]:
    return [line for part in text.split(SEPARATOR.strip()) if (line := " ".join(part.split()))]


def defaults(questions: Iterable[Question]) -> dict[str, Answer]:
    return {question.key: question.default for question in questions}
