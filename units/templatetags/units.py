from typing import Protocol

from django import template

from campaign.models import Campaign
from rules.customs import Reading
from rules.exhibit import Exhibit
from rules.sheets import Sheet
from rules.working import Figure
from units.designs.selectors import WorkedDesign
from units.models import Unit
from units.recruits.selectors import (
    all_figures,
    costs_of,
    deserts_if_unpaid,
    fielded,
    first_pay_day,
)
from units.recruits.standing import standing_of

register = template.Library()
register.filter("all_figures", all_figures)
register.filter("costs", costs_of)
register.filter("deserts_if_unpaid", deserts_if_unpaid)
register.filter("fielded", fielded)
register.filter("first_pay_day", first_pay_day)
register.filter("is_on_offer", WorkedDesign.is_on_offer)
register.filter("standing", standing_of)


class Harmed(Protocol):
    @property
    def sheet(self) -> Sheet: ...

    @property
    def wounds(self) -> int: ...


@register.filter
def gauge(unit: Harmed, campaign: Campaign) -> Reading:
    return campaign.words.gauge.read(unit.sheet.toughness, unit.wounds)


@register.filter
def fielded_figures(unit: Unit, campaign: Campaign) -> tuple[Figure, ...]:
    return fielded(unit, campaign).stats


@register.filter
def as_new(sheet: Sheet, campaign: Campaign) -> Exhibit | None:
    return campaign.system.units.exhibit(sheet, {})
