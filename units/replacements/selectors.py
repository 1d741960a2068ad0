from dataclasses import dataclass

from campaign.models import Campaign
from rules.sheets import Mending
from units.models import Unit


@dataclass(frozen=True)
class Prospect:
    """What replacements have in store for one unit, if it keeps out of battle and is paid for."""

    terms: Mending
    next_day: int
    next_count: int
    last_day: int
    cost: int  # Of them all.


def next_due(rest_day: int, terms: Mending, after: int) -> int:
    """The next day that ends a full spell of rest."""
    return rest_day + terms.days * (max(after - rest_day, 0) // terms.days + 1)


def prospect_of(unit: Unit, campaign: Campaign) -> Prospect | None:
    terms = campaign.system.units.mending(unit.sheet, campaign.house_rules)
    if terms is None or not unit.is_serving:
        return None
    rest_day = unit.training_day if unit.rest_day is None else unit.rest_day
    next_day = next_due(rest_day, terms, campaign.today)
    return Prospect(
        terms=terms,
        next_day=next_day,
        next_count=min(unit.wounds, terms.most),
        last_day=next_day + terms.days * (max(unit.wounds - 1, 0) // terms.most),
        cost=unit.wounds * terms.price if unit.faction.keeps_books else 0,
    )
