from django.dispatch import receiver

from campaign.factions.signals import books_closed
from campaign.models import Faction
from units.models import Unit


@receiver(books_closed)
def free_the_units(*, faction: Faction, **kwargs: object) -> None:
    """With no books, nobody is owed anything and nobody is in training."""
    today = faction.campaign.today
    faction.units.update(arrears=0, missed_pay_days=0)
    faction.units.filter(status=Unit.Status.TRAINING).update(
        status=Unit.Status.READY, ready_day=today, payroll_day=today, paused_day=None
    )
