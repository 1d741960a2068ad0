"""What each temperament means. A worth of 1 is the whole of the unit that is deciding."""

from msgspec import Struct

from rules.engine.play import Temperament


class Temper(Struct, frozen=True, kw_only=True):
    care: float  # What the fire that a square may draw weighs against its own.
    haste: float  # The worth of each step toward a distant enemy.
    rallies: float  # It thinks of a Rally below this share of its Morale.
    withdraws: float  # It makes for the back row below this share of its health.


TEMPERS = {
    Temperament.CAUTIOUS: Temper(care=0.45, haste=0.02, rallies=0.6, withdraws=0.25),
    Temperament.BALANCED: Temper(care=0.3, haste=0.03, rallies=0.45, withdraws=0.12),
    Temperament.RECKLESS: Temper(care=0.1, haste=0.05, rallies=0.25, withdraws=0),
}
