"""The lines of a scout report, and the true ones that the GM starts from."""

from collections import Counter
from dataclasses import dataclass

from military.models import Army
from rules.customs import Words
from units.models import Unit

# No band holds just one number, so none gives the truth away.
BANDS = {3: "1 to 3", 7: "4 to 7", 15: "8 to 15", 30: "16 to 30", 60: "31 to 60"}
COUNTLESS = "Over 60"
ROUGH_NUMBERS = (*BANDS.values(), COUNTLESS)


@dataclass(frozen=True)
class Sighting:
    troops: str
    number: str
    condition: str = ""  # Scouts who count roughly do not come near enough to tell.


def conditions(words: Words) -> tuple[str, str, str]:
    return "Fresh", words.wounded.capitalize(), "In training"


def roughly(count: int) -> str:
    return next((band for most, band in BANDS.items() if count <= most), COUNTLESS)


def sightings_of(army: Army, *, rough: bool) -> list[Sighting]:
    units = Unit.objects.filter(posting__army=army, status__in=Unit.SERVING)
    words = army.faction.campaign.words
    seen = Counter(
        (troops, "" if rough else _condition(status, wounds, words))
        for troops, status, wounds in units.values_list("design__name", "status", "wounds")
    )
    return [
        Sighting(troops, roughly(count) if rough else str(count), condition)
        for (troops, condition), count in sorted(seen.items())
    ]


def _condition(status: str, wounds: int, words: Words) -> str:
    fresh, wounded, in_training = conditions(words)
    if status == Unit.Status.TRAINING:
        return in_training
    return wounded if wounds else fresh
