from rules.customs import Customs, Gauge, Words
from rules.engine.play import Outcome

WORDS = Words(
    price="levy",
    prices="levies",
    pay="upkeep",
    unpaid="and cannot heal",
    wounds="wounds",
    wounded="wounded",
    heal="Heal",
    healed="healed to full strength",
    gauge=Gauge("Strength", "strength"),
)
CUSTOMS = Customs(
    outcomes=frozenset(Outcome) - {Outcome.SURRENDERED}, regroups=False, has_characters=True
)
