import msgspec
from django import template

from campaign.models import Campaign
from rules.money import format_money
from rules.sheets import Sheet
from rules.working import Figure
from units.recruits.standing import standing_of

register = template.Library()
register.filter("standing", standing_of)


@register.filter
def costs(sheet: Sheet, campaign: Campaign) -> list[Figure]:
    """The sheet's costs, with the campaign's currency on those that are money."""
    return [
        msgspec.structs.replace(figure, text=campaign.money(figure.value))
        if figure.value is not None and figure.text == format_money(figure.value)
        else figure
        for figure in sheet.costs
    ]


@register.filter
def all_figures(sheet: Sheet, campaign: Campaign) -> list[Figure]:
    return [*sheet.stats, *costs(sheet, campaign)]
