from military.models.armies import Army, Character, Posting
from military.models.requests import Request
from military.models.scouting import ScoutReport

__all__ = ["Army", "Character", "Posting", "Request", "ScoutReport"]
