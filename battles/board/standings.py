from dataclasses import dataclass

from rules.engine.scene import Gauge, Scene, Standing, Token
from rules.words import counted

# Each side has a shape as well as its colours.
SHAPES = ("square", "circle", "hexagon", "pennant", "octagon", "arch")


@dataclass(frozen=True)
class ArmyStanding:
    standing: Standing
    shape: str
    left: int  # Units still on the field.
    brought: int
    reserves: list[Token]
    headline: str

    @property
    def name(self) -> str:
        return self.standing.name

    @property
    def colour(self) -> str:
        return self.standing.colour

    @property
    def bar(self) -> Gauge:
        """It shows what the headline says."""
        army = self.standing
        if army.morale is not None:
            return Gauge("Morale", army.morale, army.full_morale or 0)
        return army.gauge or Gauge("Units left", self.left, self.brought)


def standings(scene: Scene) -> dict[int, ArmyStanding]:
    sides = sorted({army.side for army in scene.armies})
    found = {}
    for army in scene.armies:
        tokens = [token for token in scene.tokens if token.army == army.army]
        shape = SHAPES[sides.index(army.side) % len(SHAPES)]
        left = sum(token.stands for token in tokens)
        reserves = [token for token in scene.reserves if token.army == army.army]
        headline = _headline(scene, army) or f"{left} of {counted(len(tokens), 'unit')}"
        found[army.army] = ArmyStanding(army, shape, left, len(tokens), reserves, headline)
    return found


def _headline(scene: Scene, army: Standing) -> str:
    if army.morale is not None:
        return f"Morale {army.morale} of {army.full_morale}"
    others_rout = any(other.morale is not None for other in scene.armies)
    return army.headline or ("Never routs" if others_rout else "")
