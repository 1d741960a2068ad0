from military.models.armies import Army, Character, Posting
from military.models.marches import Camp, March, Meeting, Stage
from military.models.raisings import Levy, Raising
from military.models.regiment_pay import RegimentWage
from military.models.regiments import Battlefield, Regiment
from military.models.requests import Request
from military.models.scouting import ScoutReport
from military.models.worlds import Atlas, State, World, WorldDraft

__all__ = [
    "Army",
    "Atlas",
    "Battlefield",
    "Camp",
    "Character",
    "Levy",
    "March",
    "Meeting",
    "Posting",
    "Raising",
    "Regiment",
    "RegimentWage",
    "Request",
    "ScoutReport",
    "Stage",
    "State",
    "World",
    "WorldDraft",
]
