from django import template

from campaign.models import Campaign
from rules.sheets import Sheet
from rules.working import Figure
from units.recruits.selectors import costs_of, deserts_if_unpaid, first_pay_day
from units.recruits.standing import standing_of

register = template.Library()
register.filter("costs", costs_of)
register.filter("deserts_if_unpaid", deserts_if_unpaid)
register.filter("first_pay_day", first_pay_day)
register.filter("standing", standing_of)


@register.filter
def all_figures(sheet: Sheet, campaign: Campaign) -> list[Figure]:
    return [*sheet.stats, *costs_of(sheet, campaign)]
