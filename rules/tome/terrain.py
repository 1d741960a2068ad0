"""T30, T31, R14: what each kind of ground does."""

from msgspec import Struct

from rules.board import Terrain


class TerrainRule(Struct, frozen=True):
    key: str
    name: str
    symbol: str  # Its character in a map's text.
    cost: int = 0  # On top of the 1 that every step costs.
    cover: int = 0  # The DR of a unit that Fortifies in it.
    blocks_sight: bool = False

    @property
    def effect(self) -> str:
        effects = [f"Costs {1 + self.cost} to enter."]
        if self.cover:
            effects.append(f"Fortify for DR {self.cover}.")
        if self.blocks_sight:
            effects.append("Blocks sight.")
        return " ".join(effects)


TERRAIN_RULES = {
    rule.key: rule
    for rule in (
        TerrainRule("open", "Open ground", "."),
        TerrainRule("sand", "Sand", ":", cost=1),
        TerrainRule("rocky", "Very rocky ground", "^", cost=2),
        TerrainRule("entrenchment", "Entrenchment", "=", cover=1),
        TerrainRule("light_forest", "Light forest", "f", cost=1, cover=1),
        TerrainRule("ruins", "Ruins", "r", cost=2, cover=1),
        TerrainRule("swamp", "Swamp", "s", cost=3, cover=1),
        TerrainRule("smoke", "Dense smoke", "~", cover=1, blocks_sight=True),
        TerrainRule("dense_forest", "Dense forest", "F", cost=2, cover=2, blocks_sight=True),
        TerrainRule("light_building", "Light building", "B", cost=3, cover=2, blocks_sight=True),
        TerrainRule("heavy_building", "Heavy building", "H", cost=3, cover=3, blocks_sight=True),
        TerrainRule("castle", "Castle", "C", cost=4, cover=4, blocks_sight=True),
    )
}

TERRAIN = tuple(Terrain(rule.key, rule.name, rule.effect) for rule in TERRAIN_RULES.values())
