"""The four kinds of ground. What each costs and gives is a house rule, so no figure is here."""

from rules.board import Terrain

OPEN, URBAN, RUGGED, IMPASSABLE = "open", "urban", "rugged", "impassable"

TERRAIN = (
    Terrain(OPEN, "Open", "Easy going, with no cover."),
    Terrain(URBAN, "Urban", "Gives Infantry Defense. Slows Vehicles."),
    Terrain(RUGGED, "Rugged", "Gives any unit Defense, and slows it."),
    Terrain(IMPASSABLE, "Impassable", "No unit can enter. Attacks pass over it."),
)
