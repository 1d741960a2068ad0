from dataclasses import dataclass

from rules.engine.scene import Scene, Standing, Token

# Each side has a shape as well as its colours.
SHAPES = ("square", "circle", "hexagon", "pennant", "octagon", "arch")


@dataclass(frozen=True)
class ArmyStanding:
    standing: Standing
    shape: str
    left: int  # Units still on the field.
    brought: int
    reserves: list[Token]

    @property
    def name(self) -> str:
        return self.standing.name

    @property
    def colour(self) -> str:
        return self.standing.colour


def standings(scene: Scene) -> dict[int, ArmyStanding]:
    sides = sorted({army.side for army in scene.armies})
    found = {}
    for army in scene.armies:
        tokens = [token for token in scene.tokens if token.army == army.army]
        shape = SHAPES[sides.index(army.side) % len(SHAPES)]
        left = sum(token.square is not None for token in tokens)
        reserves = [token for token in scene.reserves if token.army == army.army]
        found[army.army] = ArmyStanding(army, shape, left, len(tokens), reserves)
    return found
