from django.db.models import QuerySet

from campaign.models import Campaign
from units.models import Unit
from units.repairs.services import complete_all
from units.training.courses import courses_end


def take_off_the_books(units: QuerySet[Unit], campaign: Campaign) -> None:
    """With no books, nobody is owed anything and nobody is in training or under repair."""
    units.update(arrears=0, missed_pay_days=0)
    courses_end(units, campaign.today)
    complete_all(units, campaign)
