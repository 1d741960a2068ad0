from django.core.exceptions import ValidationError
from django.db import transaction

from campaign.chronicle.services import chronicle_write
from campaign.factions.selectors import next_colour
from campaign.factions.signals import books_closed
from campaign.ledger.services import ledger_post
from campaign.models import Faction, LedgerEntry
from campaign.models.accounts import fold
from campaign.viewer import Viewer
from rules.refusal import Refusal


@transaction.atomic
def faction_create(
    *,
    actor: Viewer,
    name: str,
    colour: str = "",
    treasury: int = 0,
    monthly_income: int = 0,
    keeps_books: bool = True,
) -> Faction:
    actor.campaign.lock()
    faction = Faction(
        campaign=actor.campaign,
        name=name,
        colour=colour or next_colour(actor.campaign),
        monthly_income=monthly_income,
        keeps_books=keeps_books,
    )
    _check_and_save(actor, faction)
    if treasury:
        opening = LedgerEntry.Kind.OPENING
        ledger_post(actor=actor, faction=faction, kind=opening, amount=treasury, memo=opening.label)
    chronicle_write(actor=actor, text=f"{name} entered the war.", known_to=faction)
    return faction


@transaction.atomic
def faction_update(
    *,
    actor: Viewer,
    faction: Faction,
    name: str,
    colour: str,
    monthly_income: int,
    keeps_books: bool,
) -> None:
    actor.campaign.lock()
    faction.refresh_from_db()
    changes = []
    if name != faction.name:
        changes.append(f"{faction.name} is now called {name}.")
    if monthly_income != faction.monthly_income:
        changes.append(f"{name} now earns {actor.campaign.money(monthly_income)} a month.")
    if keeps_books != faction.keeps_books:
        changes.append(f"{name} now keeps {'books' if keeps_books else 'no books'}.")
    faction.name, faction.colour = name, colour
    faction.monthly_income, faction.keeps_books = monthly_income, keeps_books
    _check_and_save(actor, faction)
    if not keeps_books:
        books_closed.send(Faction, faction=faction)
    if changes:
        chronicle_write(actor=actor, text=" ".join(changes), known_to=faction)


def _check_and_save(actor: Viewer, faction: Faction) -> None:
    if not actor.is_gm or faction.campaign_id != actor.campaign.pk:
        raise Refusal("Only the campaign's GM sets up its factions.")
    for other in actor.campaign.factions.all():
        if other.pk != faction.pk and fold(other.name) == fold(faction.name):
            raise Refusal(f"There is already a faction called {other.name}.")
    faction.colour = faction.colour.lower()
    try:
        faction.clean_fields()
    except ValidationError as error:
        field, faults = next(iter(error.message_dict.items()))
        raise Refusal(f"The faction's {field.replace('_', ' ')} will not do. {faults[0]}") from None
    faction.save()
