from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaign.access import member_view
from campaign.clock.planner import forecast
from campaign.clock.rewind import last_advance
from campaign.ledger.chart import treasury_chart
from campaign.viewer import Viewer
from campaign.visibility import chosen_faction, known_factions, visible_chronicle
from military.marches.selectors import open_meetings
from muster.news.selectors import news_for
from muster.overview import selectors
from muster.overview.first_steps import first_steps
from muster.overview.in_the_field import field_of

FEED_LENGTH = 6
UNITS_SHOWN = 20


@member_view
@require_safe
def overview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    factions = list(known_factions(viewer))
    faction = chosen_faction(factions, request.GET.get("faction"))
    plan = forecast(viewer.campaign, factions)
    cards = selectors.faction_cards(viewer, plan)
    context: dict[str, object] = {
        "faction": faction,
        "cards": cards,
        "news": news_for(viewer),
        "can_undo": viewer.is_gm and last_advance(viewer.campaign) is not None,
        "days_to_pay": min(plan.pay_days) - plan.from_day,
        "first_steps": first_steps(viewer),
        "debtors": [card for card in cards if card.books.owed],
        "adrift": Paginator(selectors.units_adrift(viewer), FEED_LENGTH).page(1),
        "meetings": open_meetings(viewer),
        "battles_waiting": selectors.battles_waiting(viewer),
        "battles_fought": selectors.battles_fought(viewer)[:FEED_LENGTH],
        "coming_up": selectors.coming_up(viewer, plan)[:FEED_LENGTH],
        "chronicle": visible_chronicle(viewer)[:FEED_LENGTH],
    }
    if faction:
        context |= {
            "chart": treasury_chart(viewer, faction, plan) if faction.keeps_books else None,
            "units": Paginator(selectors.units_of(viewer, faction), UNITS_SHOWN).page(1),
            "field": field_of(viewer, faction),
            "armies": selectors.armies_of(viewer, faction),
        }
    return render(request, "muster/overview/overview.html", context)
