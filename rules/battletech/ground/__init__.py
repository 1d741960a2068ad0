"""Seeing and moving on a hex board. A hex is a cell's index, and a facing is 0 (north) to 5."""

from rules.battletech.ground.arcs import Arc, arc_of, degrees_off, side_struck
from rules.battletech.ground.gaps import NO_ROUTE, costs_to, gaps
from rules.battletech.ground.lines import LOW, STANDING, Sight, crossed, sight
from rules.battletech.ground.moves import Move, Mover, PilotingRoll, Step
from rules.battletech.ground.routes import jump_onto, move_to, reach, run_ups, ways_out
from rules.battletech.ground.tables import OFF_MAP, Ground, ground_of
from rules.battletech.tables import Side

__all__ = [
    "LOW",
    "NO_ROUTE",
    "OFF_MAP",
    "STANDING",
    "Arc",
    "Ground",
    "Move",
    "Mover",
    "PilotingRoll",
    "Side",
    "Sight",
    "Step",
    "arc_of",
    "costs_to",
    "crossed",
    "degrees_off",
    "gaps",
    "ground_of",
    "jump_onto",
    "move_to",
    "reach",
    "run_ups",
    "side_struck",
    "sight",
    "ways_out",
]
