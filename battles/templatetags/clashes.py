from typing import Any

from django import template
from django.template.context import Context

from battles.clashes.selectors import visible_contingents
from military.models import Regiment
from rules.azgaar.raising.unit_types import label_of

register = template.Library()
register.filter("unit_type_label", label_of)


@register.inclusion_tag("battles/clashes/regiment_battles.html", takes_context=True)
def regiment_battles(context: Context, regiment: Regiment) -> dict[str, Any]:
    """A regiment's battles, newest first. It draws nothing if there is none to show."""
    viewer = context["viewer"]
    contingents = (
        visible_contingents(viewer)
        .filter(regiment=regiment)
        .exclude(clash__battle__status="called_off")
        .select_related("clash__battle", "force")
        .defer("clash__battle__opening", "clash__battle__current")
        .order_by("-clash__battle__number")
    )
    return {"campaign": viewer.campaign, "contingents": contingents}
