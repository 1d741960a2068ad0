"""House rules written once, as a struct whose fields say how the settings page asks for them."""

from typing import NamedTuple, get_type_hints

from msgspec import Struct

from rules.questions import Kind, Question


class Asked(NamedTuple):
    """How the settings page asks for the field that it annotates."""

    section: str
    label: str
    minimum: int = 0
    maximum: int = 10
    help: str = ""
    at_least: str = ""


def questions_of(standard: Struct) -> tuple[Question, ...]:
    """A question for each field, with this struct's value as its default."""
    return tuple(
        Question(
            key,
            kind=Kind.FLAG if hint.__origin__ is bool else Kind.NUMBER,
            default=getattr(standard, key),
            **hint.__metadata__[0]._asdict(),
        )
        for key, hint in get_type_hints(type(standard), include_extras=True).items()
    )
