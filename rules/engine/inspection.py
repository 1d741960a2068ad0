"""Trying out a battle that came from elsewhere, by doing all that its pages will do with it."""

import re
from collections.abc import Iterable, Sequence
from random import Random
from typing import Generic

from rules.board import Square
from rules.dice import KeyedDice
from rules.engine import asides, limits
from rules.engine.interface import BattleRules, State
from rules.engine.play import Decision, Event, IllegalOrder
from rules.engine.scene import Mention, Scene
from rules.engine.soundness import COLOUR
from rules.refusal import Refusal, require

# The rules trust their states and events, so this is how they meet one that makes no sense.
FAULTS = (
    Refusal,
    ArithmeticError,
    AssertionError,
    AttributeError,
    LookupError,
    RuntimeError,
    StopIteration,
    TypeError,
    ValueError,
)

LARGEST_VALUE = 2**53
# What every database can hold in the columns that these are copied to.
ARMY_NUMBERS = range(2**15)
UNIT_NUMBERS = TURNS = range(2**31)
LONGEST_ARMY_NAME = 80

SYMBOL = re.compile(r"[\w-]*", re.ASCII)


def check_values(value: object) -> None:
    """Refuse what JSON can say but a database or a drawing cannot take."""
    match value:
        case dict():
            check_values([*value, *value.values()])
        case list():
            for each in value:
                check_values(each)
        case str():
            require("\0" not in value, "Some text holds a null character.")
        case int() | float():
            require(abs(value) < LARGEST_VALUE, "A number is far too large.")


class Inspection(Generic[State]):
    """Follows a battle from its opening state. Any method may raise one of `FAULTS`."""

    def __init__(self, rules: BattleRules[State], opening: State) -> None:
        self.rules = rules
        self.state = opening
        self.events: list[Event] = []
        self.scene = self._checked_scene()

    def follow(self, events: Sequence[Event]) -> None:
        for event in events:
            asides.apply(self.rules, self.state, event)
            require(self.rules.turn(self.state) in TURNS, "A turn's number is out of range.")
        self.scene = self._checked_scene()
        self._check_lines(events)
        self.events += events

    def finish(self) -> None:
        rules, state = self.rules, self.state
        self._check_lines(self.events)
        rules.aftermath(state)
        rules.tools(state)
        for token in self.scene.tokens:
            rules.card(state, token.unit)
            rules.options(state, token.unit)
        if isinstance(rules.pending(state), Decision):
            try:
                rules.resolve(state, rules.choose(state, Random(0)), KeyedDice("inspection"))
            except IllegalOrder:
                return  # It waits for a choice that only the GM can make.

    def _checked_scene(self) -> Scene:
        self.rules.check(self.state)
        scene = self.rules.scene(self.state)
        _check_armies(scene)
        _check_pieces(scene)
        pending = self.rules.pending(self.state)
        if isinstance(pending, Decision):
            known = pending.army in {None, *(army.army for army in scene.armies)}
        else:
            known = pending.winner in {None, *(army.side for army in scene.armies)}
        require(known, "It names an army or a side that is not in the battle.")
        return scene

    def _check_lines(self, events: Iterable[Event]) -> None:
        armies = {army.army for army in self.scene.armies}
        units = {token.unit for token in self.scene.tokens}
        for event in events:
            line = asides.describe(self.rules, self.state, event)
            named = {part.army for part in line.parts if isinstance(part, Mention)} if line else ()
            require(armies.issuperset(named), "It names an army that is not in the battle.")
            if not isinstance(event, asides.EVENTS) and (blow := self.rules.blow(event)):
                known = blow.to in units and (blow.by is None or blow.by in units)
                require(known, "It names a unit that is not in the battle.")


def _check_armies(scene: Scene) -> None:
    count = len(scene.armies)
    require(2 <= count <= limits.MOST_ARMIES, f"A battle has 2 to {limits.MOST_ARMIES} armies.")
    require(len({army.army for army in scene.armies}) == count, "Two armies share a number.")
    for army in scene.armies:
        numbered = army.army in ARMY_NUMBERS and army.side in ARMY_NUMBERS
        require(numbered, "An army's number or side is out of range.")
        require(len(army.name) <= LONGEST_ARMY_NAME, "An army's name is too long.")
        require(bool(COLOUR.fullmatch(army.colour)), "An army's colour is not like #2456a6.")


def _check_pieces(scene: Scene) -> None:
    tokens = (*scene.tokens, *scene.reserves)
    armies = {army.army for army in scene.armies}
    limits.check_unit_count(len(tokens))
    if scene.board:
        limits.check_board_size(scene.board.width, scene.board.height)

    def placed(square: Square | None) -> bool:
        return square is None or (scene.board is not None and scene.board.holds(square))

    for token in tokens:
        require(token.unit in UNIT_NUMBERS, "A unit's number is out of range.")
        require(token.army in armies, "A unit belongs to no army.")
        require(token.full_strength > 0, "A unit has no strength.")
        require(placed(token.square), "A unit stands off the board.")
    for marker in scene.markers:
        require(marker.army is None or marker.army in armies, "A marker belongs to no army.")
        require(placed(marker.square), "A marker stands off the board.")
    icons = {token.icon for token in tokens}
    require(all(map(SYMBOL.fullmatch, icons)), "A unit's icon is not a plain word.")
