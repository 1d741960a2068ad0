"""What a unit is owed follows from its pay lines, until the GM steps in."""

from collections.abc import Iterator

from django.db.models import BigIntegerField, Exists, F, OuterRef, Subquery
from django.db.models.functions import Coalesce

from campaign.models import Campaign
from units.models import Deed, PayLine, Unit


def arrears_faults(campaign: Campaign) -> Iterator[str]:
    units = Unit.objects.filter(faction__campaign=campaign).defer("answers", "sheet_data")
    lines = PayLine.objects.filter(entry__faction__campaign=campaign, entry__voided=False)

    for line in lines.filter(upkeep__gt=F("paid") + F("arrears")):
        yield f"In “{line.entry}”, some of what {line.unit_name} was due is neither paid nor owed."
    for unit in units.filter(arrears=0, missed_pay_days__gt=0):
        yield f"{unit} has missed pay days, but is owed nothing."

    last = lines.filter(unit=OuterRef("pk")).order_by("-entry__day", "-entry_id")[:1]
    by_hand = Deed.objects.filter(unit=OuterRef("pk"), entry__advance=None)
    # Closing a faction's books wipes its arrears and leaves no deed, so nothing owed is no fault.
    owed = units.filter(arrears__gt=0).annotate(
        left=Coalesce(Subquery(last.values("arrears")), 0, output_field=BigIntegerField()),
        paid_on=Coalesce(Subquery(last.values("entry__day")), campaign.start_day),
    )
    untouched = owed.exclude(Exists(by_hand.filter(entry__day__gte=OuterRef("paid_on"))))
    for unit in untouched.exclude(arrears=F("left")):
        money = campaign.money
        yield f"{unit} is owed {money(unit.arrears)}, but its last pay left {money(unit.left)}."
