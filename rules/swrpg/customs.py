from rules.customs import Customs, Gauge, Words
from rules.engine.play import Outcome

WORDS = Words(
    price="price",
    prices="prices",
    pay="pay",
    unpaid="and lose Morale, or cannot deploy if Droids,",
    wounds="Losses",
    wounded="depleted",
    heal="Clear Losses",
    healed="cleared of Losses",
    gauge=Gauge("Losses", "Losses", counts_up=True),
)
CUSTOMS = Customs(
    outcomes=frozenset(Outcome) - {Outcome.UNCONTROLLED}, regroups=True, has_characters=False
)
