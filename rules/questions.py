"""What a rule system asks of a person. The apps turn questions into forms."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto

from msgspec import Struct

Answer = str | int | bool | list[str] | None
Answers = Mapping[str, Answer]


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


def defaults(questions: Iterable[Question]) -> dict[str, Answer]:
    return {question.key: question.default for question in questions}
