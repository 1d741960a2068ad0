from django import template
from django.template.context import Context
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def battle_link(context: Context, number: int) -> SafeString:
    """A chronicle entry's link: to the replay, or to the report of a battle fought on paper."""
    campaign, memo = context["campaign"], context.render_context
    if "paper_battles" not in memo:
        on_paper = campaign.battles.filter(on_paper=True)
        memo["paper_battles"] = set(on_paper.values_list("number", flat=True))
    if number in memo["paper_battles"]:
        route, label = "battle-report", "Report"
    else:
        route, label = "battle-replay", "Replay"
    return format_html('<a href="{}">{}</a>', reverse(route, args=[campaign.pk, number]), label)
