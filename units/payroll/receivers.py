from django.dispatch import receiver

from campaign.factions.signals import books_closed
from campaign.models import Faction
from units.payroll.bookless import take_off_the_books


@receiver(books_closed)
def free_the_units(*, faction: Faction, **kwargs: object) -> None:
    take_off_the_books(faction.units.all(), faction.campaign)
