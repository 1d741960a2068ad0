from rules.customs import Customs, Gauge, Words
from rules.engine.play import Outcome

WORDS = Words(
    price="price",
    prices="prices",
    pay="pay",
    wounds="Losses",
    wounded="depleted",
    healed="cleared of Losses",
    gauge=Gauge("Losses", "Losses", counts_up=True),
)
CUSTOMS = Customs(
    outcomes=frozenset(Outcome) - {Outcome.UNCONTROLLED}, regroups=True, has_characters=False
)
