from typing import ClassVar

from msgspec import Struct


class Exhibit(Struct, frozen=True):
    """Something that a system draws for itself, such as a pool of dice. It is never stored."""

    TEMPLATE: ClassVar[str]  # Its name in templates/exhibits/, such as "swrpg/pool".
