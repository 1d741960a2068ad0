"""Everything that a battle's board shows, worked out for one seat."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from battles.board.aiming import Aiming, draw_aiming
from battles.board.fronts import DrawnFront, draw_fronts
from battles.board.ground import Ground, draw_ground
from battles.board.pieces import Piece, Pin, draw_pieces, draw_pins
from battles.board.places import Place, place_at
from battles.board.ranks import TokenCard, draw_ranks
from battles.board.standings import ArmyStanding, standings
from battles.log import Entry, recent_entries
from battles.models import Battle
from battles.play.aim import Aim, Aimer
from battles.play.selection import Selection
from battles.report.account import report_until
from battles.report.chart import Chart, Pen, charts_of, pens_for
from battles.visibility import ONLOOKER, Seat
from rules.board import Square
from rules.engine.play import Decision, Forecast, Result
from rules.engine.report import charted
from rules.engine.scene import Line, Scene
from rules.exhibit import Exhibit


@dataclass
class BoardPage:
    """The battle as it stood after one step, to be looked at."""

    battle: Battle
    state: Any
    step: int
    seat: Seat = ONLOOKER
    selection: Selection = field(default_factory=Selection)

    def __post_init__(self) -> None:
        # Everything below starts from this, so nothing below can leak.
        self.state = self.seat.view(self.battle, self.state)
        pending = self.battle.rules.pending(self.state)
        self.decision = pending if isinstance(pending, Decision) else None
        self.result = pending if isinstance(pending, Result) else None

    @property
    def may_order(self) -> bool:
        return False

    @cached_property
    def scene(self) -> Scene:
        return self.battle.rules.scene(self.state)

    @cached_property
    def armies(self) -> dict[int, ArmyStanding]:
        return standings(self.scene)

    @property
    def apart(self) -> list[ArmyStanding]:
        """The armies that need a standing of their own, as no front shows them."""
        return [] if self.scene.face_off else list(self.armies.values())

    @property
    def acting(self) -> ArmyStanding | None:
        return self.armies.get(self.decision.army or 0) if self.decision else None

    @cached_property
    def aimer(self) -> Aimer:
        armies = self.seat.commands if self.may_order else frozenset()
        return Aimer(self.battle.rules, self.state, self.scene, armies, self.battle.revision)

    @cached_property
    def aim(self) -> Aim:
        return self.aimer.aim(self.selection)

    @property
    def selected_army(self) -> ArmyStanding | None:
        return self.armies[self.aim.token.army] if self.aim.token else None

    @property
    def forecast(self) -> Forecast | None:
        return self.aim.forecast

    @cached_property
    def ground(self) -> Ground | None:
        board = self.scene.board
        return draw_ground(board, tuple(self.battle.rules.TERRAIN)) if board else None

    @property
    def pieces(self) -> list[Piece]:
        if not self.ground:
            return []
        return list(draw_pieces(self.ground.geometry, self.scene, self.armies, self.aim))

    @property
    def pins(self) -> list[Pin]:
        return list(draw_pins(self.ground.geometry, self.scene, self.armies)) if self.ground else []

    @property
    def aiming(self) -> Aiming | None:
        if not self.ground:
            return None
        return draw_aiming(self.ground.geometry, self.scene, self.aim, self.forecast)

    @cached_property
    def tapped_place(self) -> Place | None:
        """The cell that was just tapped, if no order came of it."""
        if self.aim.chosen or self.selection.tapped:
            return None
        return self._place_at(self.selection.square)

    @cached_property
    def footing(self) -> Place | None:
        """Where the selected unit stands."""
        return self._place_at(self.aim.token.square) if self.aim.token else None

    def _place_at(self, square: Square | None) -> Place | None:
        board = self.scene.board
        return place_at(board, self.battle.rules.TERRAIN, square) if board and square else None

    @cached_property
    def fronts(self) -> list[DrawnFront]:
        return draw_fronts(self.scene.face_off, self.armies) if self.scene.face_off else []

    @property
    def ranks(self) -> list[tuple[ArmyStanding, list[TokenCard]]]:
        if self.scene.board or self.scene.face_off:
            return []
        return draw_ranks(self.scene, self.armies, self.aim)

    @property
    def pens(self) -> list[Pen]:
        return pens_for(charted(self.scene))

    @property
    def charts(self) -> list[Chart]:
        return charts_of(report_until(self.battle, self.seat, self.step))

    @cached_property
    def log(self) -> list[Entry]:
        return recent_entries(self.battle, self.state, self.step)

    @property
    def just_shown(self) -> Line | None:
        """A roll and what follows from it may be two steps, so this looks back two."""
        lines = (line for entry in self.log[:2] for line in reversed(entry.lines))
        return next((line for line in lines if line.exhibit), None)

    @property
    def unlogged_exhibit(self) -> Exhibit | None:
        """The decision's, unless the top of the log already shows it."""
        exhibit = self.decision.exhibit if self.decision else None
        logged = [line.exhibit for entry in self.log[:1] for line in entry.lines]
        return None if exhibit in logged else exhibit
