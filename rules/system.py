"""What makes up a rule system."""

from dataclasses import dataclass
from typing import Any

from rules.board_files import BoardFiles
from rules.customs import Customs, Words
from rules.design_files import DesignFiles
from rules.engine.interface import BattleRules
from rules.glossary import Glossary
from rules.missions import MissionRules
from rules.questions import Answers, Question
from rules.reference import Reference
from rules.repairs import RepairRules
from rules.rosters.interface import RosterRules
from rules.sheets import UnitRules


@dataclass(frozen=True)
class Preset:
    """A named set of house rules."""

    key: str
    name: str
    description: str
    answers: Answers


@dataclass(frozen=True)
class System:
    key: str
    name: str
    calendar: str  # The key of the calendar that a new campaign is offered first.
    currency: str
    house_rules: tuple[Question, ...]
    presets: tuple[Preset, ...]
    words: Words
    customs: Customs
    glossary: Glossary
    units: UnitRules
    rosters: RosterRules
    battles: BattleRules[Any]
    # What only some systems have.
    design_files: DesignFiles | None = None
    board_files: BoardFiles | None = None
    missions: MissionRules | None = None
    repairs: RepairRules | None = None
    reference: Reference | None = None
