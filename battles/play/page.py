"""Everything that the battle page shows, worked out for one viewer."""

from dataclasses import dataclass
from typing import Any

from battles.board.pieces import Pieces, draw_pieces
from battles.board.standings import ArmyStanding, standings
from battles.log import Entry, recent_entries
from battles.models import Battle
from battles.play.aim import Aim, Aimer
from battles.play.selection import Selection
from campaign.viewer import Viewer
from rules.engine.play import Decision, Result, Tool
from rules.engine.scene import Scene


@dataclass(frozen=True)
class BattlePage:
    battle: Battle
    scene: Scene
    armies: dict[int, ArmyStanding]
    decision: Decision | None
    result: Result | None
    may_order: bool
    all_ready: Selection | None  # Every unit that could join a group move, if several could.
    aim: Aim
    pieces: Pieces
    tools: list[Tool]
    log: list[Entry]

    @property
    def acting(self) -> ArmyStanding | None:
        return self.armies.get(self.decision.army or 0) if self.decision else None

    @property
    def selected_army(self) -> ArmyStanding | None:
        return self.armies[self.aim.token.army] if self.aim.token else None


def live_page(viewer: Viewer, battle: Battle, selection: Selection) -> BattlePage:
    plays = viewer.is_gm and battle.status == Battle.Status.LIVE
    return page_at(battle, battle.state(), battle.length, selection, plays=plays)


def page_at(
    battle: Battle, state: Any, step: int, selection: Selection, *, plays: bool = False
) -> BattlePage:
    rules = battle.rules
    scene = rules.scene(state)
    pending = rules.pending(state)
    decision = pending if isinstance(pending, Decision) else None
    armies = standings(scene)
    aimer = Aimer(rules, state, scene, set(armies) if plays else set())
    aim = aimer.aim(selection)
    several_ready = len(aimer.ready) > 1 and decision and decision.army
    return BattlePage(
        battle=battle,
        scene=scene,
        armies=armies,
        decision=decision,
        result=pending if isinstance(pending, Result) else None,
        may_order=plays,
        all_ready=Selection(group=frozenset(aimer.ready)) if several_ready else None,
        aim=aim,
        pieces=draw_pieces(scene, armies, aim),
        tools=rules.tools(state) if plays else [],
        log=recent_entries(battle, state, step),
    )
