"""What each temperament means. Values are on the scale of `weighing.loss`."""

from msgspec import Struct

from rules.engine.play import Temperament


class Temper(Struct, frozen=True, kw_only=True):
    care: float  # What its own losses weigh against the enemy's.
    dares: float  # It starts only a fight that is worth more than this.
    endures: float  # It spends a command to leave a fight that is worth less than this.
    patience: int  # The quiet turns that it waits in cover before it comes out.
    detour: float  # The movement that it will spend to reach each point of cover.


TEMPERS = {
    Temperament.CAUTIOUS: Temper(care=1.2, dares=0, endures=-3, patience=2, detour=1.5),
    Temperament.BALANCED: Temper(care=1, dares=-1, endures=-4, patience=2, detour=0.5),
    Temperament.RECKLESS: Temper(care=0.7, dares=-3, endures=-50, patience=1, detour=0),
}
