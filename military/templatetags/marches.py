"""What the world map and other pages show of marches, armies and meetings."""

from django import template
from django.template import Context

from campaign.models import Campaign
from campaign.viewer import Viewer
from military.marches import selectors
from military.marches.forces import Force, army_forces
from military.models import Regiment, Request, World
from military.models.marches import key_of
from military.requests.selectors import pending_requests, reviews
from military.requests.services import must_ask
from military.visibility import visible_armies
from military.worlds.selectors import world_of

register = template.Library()


@register.filter
def map_url(force: Force, campaign: Campaign) -> str:
    return force.map_url(campaign.pk)


@register.inclusion_tag("military/marches/layer.html", takes_context=True)
def march_layer(context: Context, world: World) -> dict[str, object]:
    viewer: Viewer = context["viewer"]
    asked = reviews(viewer, pending_requests(viewer).filter(kind=Request.Kind.MARCH))
    return {
        "marches": selectors.progress_of(
            selectors.visible_marches(viewer), world, viewer.campaign.today
        ),
        "proposals": [review.journey for review in asked if review.journey],
        "camps": selectors.camp_marks(viewer),
        "offers": selectors.open_meetings(viewer),
        "chosen": context["request"].GET.get("army"),
        "campaign": viewer.campaign,
    }


@register.inclusion_tag("military/marches/panel.html", takes_context=True)
def march_panel(context: Context, regiment: Regiment) -> dict[str, object]:
    return _orders(context, selectors.own_force(context["viewer"], key_of(regiment)))


@register.inclusion_tag("military/marches/armies.html", takes_context=True)
def army_panel(context: Context) -> dict[str, object]:
    viewer: Viewer = context["viewer"]
    armies = visible_armies(viewer).filter(retired=False).select_related("faction")
    placed = army_forces(armies)
    chosen = placed.get(f"a{context['request'].GET.get('army')}")
    rows = [(army, placed.get(key_of(army))) for army in armies]
    return _orders(context, chosen) | {"armies": rows}


@register.inclusion_tag("military/marches/meetings.html", takes_context=True)
def open_meetings(context: Context) -> dict[str, object]:
    return _page(context) | {"offers": selectors.open_meetings(context["viewer"])}


def _orders(context: Context, force: Force | None) -> dict[str, object]:
    """A force's march, and any that its players have asked for."""
    if force is None:
        return _page(context)
    viewer: Viewer = context["viewer"]
    asked = pending_requests(viewer).filter(
        kind=Request.Kind.MARCH, regiment=force.regiment, army=force.army
    )
    return _page(context) | {
        "force": force,
        "marches": selectors.progress_of(force.marches, world_of(viewer), viewer.campaign.today),
        "reviews": reviews(viewer, asked),
        "must_ask": must_ask(viewer),
    }


def _page(context: Context) -> dict[str, object]:
    viewer: Viewer = context["viewer"]
    return {"viewer": viewer, "campaign": viewer.campaign, "request": context["request"]}
