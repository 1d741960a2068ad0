"""The questions that tools share, and the careful reading of their answers."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from rules.board import Board, Square, square_named
from rules.engine.limits import HIGHEST_FIGURE
from rules.engine.play import IllegalOrder, Order, Tool
from rules.questions import Answers, Choice, Kind, Question

UNCHANGED = "No change"
_YES, _NO = "yes", "no"
SQUARES = Board(0, 0, (), ())  # Supplies the words where no board is given.


def one_of(key: str, label: str, choices: Iterable[Choice]) -> Question:
    offered = tuple(choices)
    return Question(key, label, Kind.ONE_OF, choices=offered, default=offered[0].key)


def which_square(board: Board = SQUARES) -> Question:
    return Question("square", board.cell_word.title(), Kind.TEXT, f"Such as {board.example_name}.")


def which_squares(board: Board = SQUARES) -> Question:
    first, last = board.example_name, board.name_of((4, 5))
    help = f"One {board.cell_word}, such as {first}, or a block: {first}:{last}."
    return Question("square", board.cells_word.title(), Kind.TEXT, help)


def near(board: Board = SQUARES) -> Question:
    label = f"Near {board.cell_word}"
    help = f"Such as {board.example_name}. Left empty, it is at their own end of the map."
    return Question("square", label, Kind.TEXT, help, optional=True, blank_label="")


def figure(key: str, label: str, help: str = "", minimum: int = 0, section: str = "") -> Question:
    return Question(
        key,
        label,
        Kind.NUMBER,
        help,
        minimum=minimum,
        maximum=HIGHEST_FIGURE,
        optional=True,
        blank_label=UNCHANGED,
        section=section,
    )


def yes_or_no(key: str, label: str, yes: str, no: str, section: str) -> Question:
    choices = Choice(_YES, yes), Choice(_NO, no)
    return Question(
        key,
        label,
        Kind.ONE_OF,
        choices=choices,
        optional=True,
        blank_label=UNCHANGED,
        section=section,
    )


class Form:
    """A tool's answers, read with care. A missing answer takes its default."""

    def __init__(self, tool: Tool, answers: Answers, board: Board | None = None) -> None:
        self._board = board or SQUARES  # Hexes can only be named by their board.
        self._questions = {question.key: question for question in tool.questions}
        self._answers = {key: answers.get(key, q.default) for key, q in self._questions.items()}

    def text(self, key: str) -> str:
        return str(self._answers.get(key) or "").strip()

    def flag(self, key: str) -> bool:
        return bool(self._answers.get(key))

    def number(self, key: str) -> int | None:
        answer = self._answers.get(key)
        if answer is None or isinstance(answer, int):
            return answer
        raise IllegalOrder(f"“{self._questions[key].label}” must be a whole number.")

    def whole(self, key: str) -> int:
        """A number that must be given."""
        if (answer := self.number(key)) is None:
            raise IllegalOrder(f"“{self._questions[key].label}” must be a whole number.")
        return answer

    def picked(self, key: str) -> str:
        """A choice that must be made."""
        return self._chosen(key, self.text(key))

    def ids(self, key: str) -> list[int]:
        """The one or two ids that the chosen key is made of."""
        return [int(part) for part in self.picked(key).split(":")]

    def several(self, key: str) -> tuple[int, ...]:
        answer = self._answers[key]
        return (
            tuple(int(self._chosen(key, one)) for one in answer) if isinstance(answer, list) else ()
        )

    def choice(self, key: str) -> str | None:
        return self.picked(key) if self.text(key) else None

    def switch(self, key: str) -> bool | None:
        """The answer to a `yes_or_no` question, if it was asked and answered."""
        choice = self.choice(key) if key in self._questions else None
        return None if choice is None else choice == _YES

    def square(self) -> Square:
        return self._named(self.text("square"))

    def near(self) -> Square | None:
        return self.square() if self.text("square") else None

    def corners(self) -> tuple[Square, Square]:
        """ "C4:E6" is a rectangle, and so is "C4"."""
        first, _, last = self.text("square").partition(":")
        return self._named(first), self._named(last or first)

    def _chosen(self, key: str, answer: str) -> str:
        question = self._questions[key]
        if not any(choice.key == answer for choice in question.choices):
            raise IllegalOrder(f"Choose “{question.label}” from its list.")
        return answer

    def _named(self, name: str) -> Square:
        board = self._board
        if (square := board.named(name) if board.hexes else square_named(name)) is None:
            raise IllegalOrder(
                f"Name a {board.cell_word} by its column and row, such as {board.example_name}."
            )
        return square


class Offer(Struct, frozen=True):
    """A tool, and how its answers become an order."""

    tool: Tool
    read: Callable[[Form], Order]
