"""What each column may hold, worked out from its model's field."""

from typing import Annotated, Any, Literal

from django.core.validators import RegexValidator
from django.db import models
from msgspec import Meta

# Each leaves room for the game to go on adding to it.
LARGEST_SMALL, LARGEST_NUMBER, LARGEST_AMOUNT = 2**15 - 1, 2**30, 2**53
WITHOUT_NULLS = r"\A[^\x00]*\Z"

Real = Annotated[float, Meta(ge=-LARGEST_AMOUNT, le=LARGEST_AMOUNT)]


def type_of(field: "models.Field[Any, Any]", rows_pointed_at: int = 0) -> Any:
    """A type for msgspec to check the field's values against."""
    kind = _kind_of(field, rows_pointed_at)
    return kind | None if field.null else kind


def _kind_of(field: "models.Field[Any, Any]", rows_pointed_at: int) -> Any:
    if field.is_relation:
        return Annotated[int, Meta(ge=1, le=rows_pointed_at)]
    if field.choices:
        choices = [str(value) for value, _ in field.flatchoices] + [""] * field.blank
        return Literal[tuple(choices)]
    match field:
        case models.BooleanField():
            return bool
        case models.JSONField():
            return dict[str, Any] | list[Any]
        case models.BinaryField():
            return bytes
        case models.FloatField():
            return Real
        case models.IntegerField():
            name = field.get_internal_type()
            most = LARGEST_SMALL if "Small" in name else LARGEST_NUMBER
            most = LARGEST_AMOUNT if "Big" in name else most
            return Annotated[int, Meta(ge=0 if "Positive" in name else -most, le=most)]
        case models.CharField() | models.TextField():
            own = [each for each in field.validators if isinstance(each, RegexValidator)]
            pattern = str(getattr(own[0].regex, "pattern", own[0].regex)) if own else WITHOUT_NULLS
            return Annotated[str, Meta(max_length=field.max_length, pattern=pattern)]
    raise TypeError(f"An archive cannot yet carry a field such as {field}.")
