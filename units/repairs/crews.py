import msgspec

from campaign.models import Campaign
from rules.questions import Answers
from units.designs.selectors import sheet_for
from units.models import Unit


def recrew(unit: Unit, campaign: Campaign, answers: Answers) -> None:
    """Change these answers alone. The unit keeps the price and pay that it was recruited on."""
    old = unit.sheet
    unit.answers |= answers
    unit.sheet = msgspec.structs.replace(
        sheet_for(unit.answers, campaign),
        costs=old.costs,
        price=old.price,
        training=old.training,
        pay=old.pay,
    )
    unit.sheet_data = msgspec.to_builtins(unit.sheet)
    unit.save(update_fields=["answers", "sheet_data"])
