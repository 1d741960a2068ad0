"""What the overview shows, gathered from every app and limited to what the viewer knows."""

from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet

from battles.models import Battle
from battles.setup.listings import Listing, campaign_battles, listings
from campaign.clock.plan import Books, Happening, Plan, Tone
from campaign.models import Faction
from campaign.viewer import Viewer
from military.models import Army
from military.visibility import visible_armies
from units.models import Unit
from units.visibility import visible_units


@dataclass(frozen=True)
class FactionCard:
    books: Books
    ready: int
    training: int
    unpaid: int
    next_loss: Happening | None  # The first desertion or the like in the forecast.


@dataclass(frozen=True)
class Notice:
    """A line of "Coming up". One with no happening is a pay day."""

    day: int
    happening: Happening | None = None


def faction_cards(viewer: Viewer, plan: Plan) -> list[FactionCard]:
    serving = visible_units(viewer).filter(status__in=Unit.SERVING)
    away = Q(return_day__gt=viewer.campaign.today)
    rows = serving.values_list("faction").annotate(
        ready=Count("pk", filter=Q(status=Unit.Status.READY, repair_day=None) & ~away),
        training=Count("pk", filter=Q(status=Unit.Status.TRAINING)),
        unpaid=Count("pk", filter=Q(arrears__gt=0, faction__keeps_books=True)),
    )
    counts = {pk: (ready, training, unpaid) for pk, ready, training, unpaid in rows.order_by()}
    bad_news = (each for each in reversed(plan.happenings) if each.tone == Tone.BAD)
    losses = {each.faction.pk: each for each in bad_news if each.faction}
    return [
        FactionCard(books, *counts.get(pk, (0, 0, 0)), next_loss=losses.get(pk))
        for pk, books in plan.books.items()
    ]


def coming_up(viewer: Viewer, plan: Plan) -> list[Notice]:
    """The next pay day, and all that is not routine, in order."""
    known = plan.happenings_for(viewer)
    notices = [Notice(each.day, each) for each in known if each.tone != Tone.ROUTINE]
    return sorted([Notice(min(plan.pay_days)), *notices], key=lambda notice: notice.day)


def units_of(viewer: Viewer, faction: Faction) -> QuerySet[Unit]:
    units = visible_units(viewer).filter(faction=faction).exclude(status__in=Unit.RETIRED)
    return units.select_related("posting__army")


def armies_of(viewer: Viewer, faction: Faction) -> QuerySet[Army]:
    size = Count("postings", filter=Q(postings__unit__status__in=Unit.SERVING))
    armies = visible_armies(viewer).filter(faction=faction, retired=False)
    return armies.annotate(size=size).order_by("name", "pk")


def units_adrift(viewer: Viewer) -> QuerySet[Unit]:
    """Those whose fate is the viewer's to decide."""
    units = visible_units(viewer).filter(status__in=Unit.ADRIFT, in_battle=False)
    return units.select_related("faction") if viewer.is_gm else units.none()


def battles_waiting(viewer: Viewer) -> list[Listing]:
    aftermaths = [Battle.Status.FINISHED] if viewer.is_gm else []
    battles = campaign_battles(viewer).filter(status__in=[Battle.Status.LIVE, *aftermaths])
    return sorted(listings(viewer, battles), key=lambda listing: not listing.your_turn)


def battles_fought(viewer: Viewer) -> QuerySet[Battle]:
    return campaign_battles(viewer).filter(
        status__in=[Battle.Status.FINISHED, Battle.Status.SETTLED]
    )
