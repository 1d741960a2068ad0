"""B3 to B7: where each side starts, what it is after, and who has won.

The state keeps a `battle.mission.Mission`, which `mission_of` makes.
"""

from rules.battletech.battle.scenarios.briefing import aim, progress
from rules.battletech.battle.scenarios.deployment import Place, default_places, deployment_zone
from rules.battletech.battle.scenarios.edges import (
    edge_cells,
    exit_status,
    goal_edge,
    home_edge,
    is_withdrawing,
)
from rules.battletech.battle.scenarios.events import FACTS, describe
from rules.battletech.battle.scenarios.sites import stage
from rules.battletech.battle.scenarios.stakes import (
    end_turn,
    markers,
    note_attack,
    objectives,
    tell_casts,
    watch_cache,
)
from rules.battletech.battle.scenarios.terms import Terms, mission_of
from rules.battletech.battle.scenarios.victory import verdict

__all__ = [
    "FACTS",  # Its events.
    "Place",  # unit, cell, facing
    "Terms",  # Terms.of(setup).by_tables: the sides that are run by the tables
    "aim",  # (state, side) -> str, and progress likewise: for a Standing's notes
    "default_places",  # (state, units) -> list[Place]
    "deployment_zone",  # (state, unit) -> frozenset[int]
    "describe",  # (state, event) -> Line | None
    "edge_cells",  # (board, edge) -> frozenset[int]
    "end_turn",  # (referee): the end phase's objectives, before the verdict
    "exit_status",  # (state, unit, cell) -> Status | None, if it left the map from there
    "goal_edge",  # (state, unit) -> Edge | None: where A3 sends it
    "home_edge",  # (state, side) -> Edge
    "is_withdrawing",  # (state, unit) -> bool: crippled, and under forced withdrawal
    "markers",  # (state) -> tuple[Marker, ...]
    "mission_of",  # (setup) -> Mission
    "note_attack",  # (referee, unit): call it when a unit declares fire or a blow (E28)
    "objectives",  # (state, side) -> list[Target]: A2's candidates that are not units
    "progress",
    "stage",  # (scenario, sheets) -> Board: joined, with any base built
    "tell_casts",  # (referee): call it before any order's own events; it speaks once
    "verdict",  # (state, turn_over=True) -> Result | None
    "watch_cache",  # (referee): call it as the battle begins (E28)
]
