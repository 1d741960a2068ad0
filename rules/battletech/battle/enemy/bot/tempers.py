"""What each temperament means. Worth is counted in points of damage."""

from msgspec import Struct

from rules.engine.play import Temperament


class Temper(Struct, frozen=True, kw_only=True):
    care: float  # What a point of damage taken weighs against one dealt.
    haste: float  # The worth of each MP nearer its quarry.
    heat: int  # The most that it will end a turn with.
    rams: float  # A charge must promise this many times the damage of its guns.


# Each heat is the last before a penalty: to movement, to aim, and the risk of shutting down.
TEMPERS = {
    Temperament.CAUTIOUS: Temper(care=0.7, haste=0.6, heat=4, rams=3),
    Temperament.BALANCED: Temper(care=0.45, haste=0.8, heat=7, rams=1.8),
    Temperament.RECKLESS: Temper(care=0.15, haste=1.2, heat=13, rams=1),
}
