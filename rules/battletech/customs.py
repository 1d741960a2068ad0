from rules.customs import Customs, Gauge, Words
from rules.engine.play import Outcome

WORDS = Words(
    price="price",
    prices="prices",
    pay="pay",
    unpaid="and will not deploy after two missed pay days,",
    wounds="points of damage",
    wounded="damaged",
    heal="Repair for free",
    healed="fully repaired",
    gauge=Gauge("Armour and structure", "armour and structure"),
    army="lance",
    an_army="a lance",
    armies="lances",
)
CUSTOMS = Customs(
    outcomes=frozenset({Outcome.SURVIVED, Outcome.DESTROYED}), regroups=False, has_characters=False
)
