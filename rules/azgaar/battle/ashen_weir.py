"""The Battle of Ashen Weir: an invented battle, for simulations and tests."""

from rules.azgaar.battle.setup import enlist, setup_of
from rules.azgaar.battle.state import Battlefield
from rules.azgaar.forces import Regiment
from rules.engine.setup import ArmySetup, Setup, UnitSetup

_WEIR = (400, 300)


def sample() -> Setup:
    orlmark = (
        _regiment(1, "1st Orlmark Regiment", 370, infantry=2600, archers=1100, artillery=20),
        _regiment(2, "2nd Orlmark Regiment", 340, infantry=700, archers=300, cavalry=900),
    )
    veyland = (
        _regiment(3, "1st Veyland Regiment", 400, infantry=2100, archers=900, artillery=25),
        _regiment(4, "2nd Veyland Regiment", 430, infantry=1500, archers=400, cavalry=600),
    )
    armies = (
        ArmySetup(id=1, name="Orlmark", side=1, colour="#2456a6", units=orlmark),
        ArmySetup(id=2, name="Veyland", side=2, colour="#a63a24", units=veyland),
    )
    return setup_of(Battlefield(place="Ashen Weir", biome=4), armies, defender=2)


def _regiment(number: int, name: str, base_x: float, **troops: int) -> UnitSetup:
    x, y = _WEIR
    regiment = Regiment(
        state=0,
        number=number,
        name=name,
        icon="⚔️",
        troops=troops,
        naval=False,
        cell=0,
        x=x,
        y=y,
        base_x=base_x,
        base_y=y,
    )
    return enlist(number, regiment, _WEIR, distance_scale=3)
