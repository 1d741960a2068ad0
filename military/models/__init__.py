from military.models.armies import Army, Character, Posting
from military.models.raisings import Levy, Raising
from military.models.regiments import Battlefield, Regiment
from military.models.requests import Request
from military.models.scouting import ScoutReport
from military.models.worlds import Atlas, State, World, WorldDraft

__all__ = [
    "Army",
    "Atlas",
    "Battlefield",
    "Character",
    "Levy",
    "Posting",
    "Raising",
    "Regiment",
    "Request",
    "ScoutReport",
    "State",
    "World",
    "WorldDraft",
]
