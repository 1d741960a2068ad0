"""Army Morale, which the army page and the battle both work out."""

from collections.abc import Sequence

from rules.tome.house_rules import HouseRules
from rules.working import Figure


def army_morale(morales: Sequence[int | None], rating: int, house_rules: HouseRules) -> Figure:
    """T8, T14, R35: half the units' Morale plus the Commander Rating, and at least 1."""
    if all(morale is None for morale in morales):
        working = "No unit has Morale, so the army has no rating and fights to the last."
        return Figure("army_morale", "Army Morale", None, "\N{EM DASH}", working)
    total = sum(map(house_rules.morale_worth, morales))
    value = total // 2 + rating
    working = f"{total // 2} (half of {total} unit Morale) + {rating} Commander Rating"
    if value < 1:
        value, working = 1, f"{working}, raised to the minimum of 1"
    return Figure("army_morale", "Army Morale", value, str(value), working)
