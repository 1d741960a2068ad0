from django.dispatch import receiver

from campaign.factions.signals import books_closed
from campaign.models import Faction
from units.repairs.services import complete_all
from units.training.courses import courses_end


@receiver(books_closed)
def free_the_units(*, faction: Faction, **kwargs: object) -> None:
    """With no books, nobody is owed anything and nobody is in training or under repair."""
    today = faction.campaign.today
    faction.units.update(arrears=0, missed_pay_days=0)
    courses_end(faction.units.all(), today)
    complete_all(faction.units.all(), faction.campaign)
