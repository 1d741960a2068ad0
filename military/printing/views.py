from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from campaign.access import member_view
from campaign.viewer import Viewer
from campaign.visibility import known_factions
from military.armies.selectors import musters
from military.models import Army
from military.printing.cards import Card
from military.printing.orders import order_of_battle
from military.roll.columns import in_order, own_columns
from military.roll.filters import Choices, matching_lines
from military.roll.lines import lines_of, totals_of
from military.visibility import visible_armies
from units.models import Unit
from units.visibility import visible_units

CARDS_AT_ONCE = 60


@member_view
@require_safe
def unit_cards(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Takes the roster's filters, and `units` for only some of those that match."""
    lines = matching_lines(viewer, request.GET, Choices.of(viewer))
    if ticked := set(request.GET.getlist("units")):
        lines = [line for line in lines if str(line.pk) in ticked]
        if not lines:
            raise Http404
    gauge = viewer.campaign.words.gauge
    lines = in_order(lines, own_columns(lines, viewer.campaign.words), request.GET.get("sort", ""))
    page = Paginator(lines, CARDS_AT_ONCE).get_page(request.GET.get("page"))
    shown = visible_units(viewer).filter(pk__in=[line.pk for line in page])
    conditions = dict(shown.values_list("pk", "condition"))
    exhibit = viewer.campaign.system.units.exhibit
    cards = [Card(line, gauge, exhibit(line.sheet, conditions.get(line.pk, {}))) for line in page]
    return render(request, "military/printing/cards.html", {"page": page, "cards": cards})


@member_view
@require_safe
def army_order_of_battle(request: HttpRequest, viewer: Viewer, army_id: int) -> HttpResponse:
    armies = visible_armies(viewer).filter(pk=army_id)
    army = get_object_or_404(armies)
    units = visible_units(viewer).filter(posting__army=army)
    return _order_page(request, viewer, f"{army}, of {army.faction}", armies, units)


@member_view
@require_safe
def faction_order_of_battle(request: HttpRequest, viewer: Viewer, faction_id: int) -> HttpResponse:
    faction = get_object_or_404(known_factions(viewer), pk=faction_id)
    armies = visible_armies(viewer).filter(faction=faction, retired=False)
    units = visible_units(viewer).filter(faction=faction)
    return _order_page(request, viewer, faction.name, armies, units)


def _order_page(
    request: HttpRequest, viewer: Viewer, title: str, armies: QuerySet[Army], units: QuerySet[Unit]
) -> HttpResponse:
    lines = lines_of(units.filter(status__in=Unit.SERVING), viewer)
    gauge = viewer.campaign.words.gauge
    context = {
        "title": title,
        "order": order_of_battle(musters(armies, viewer.campaign), lines, gauge),
        "totals": totals_of(lines, gauge),
    }
    return render(request, "military/printing/order_of_battle.html", context)
