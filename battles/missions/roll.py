"""The two armies of a mission. The enemy, and any unit lent to the player, is never saved."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from battles.models import Battle, Force
from battles.setup.entrants import Enemy, Entrant
from battles.setup.roll import MusterRoll
from campaign.viewer import Viewer
from military.models import Army
from rules.engine.limits import check_size
from rules.engine.setup import ArmySetup, Setup, UnitSetup
from rules.missions import ENEMY, PLAYER, Plan, Recruit
from units.models import Unit


class MissionRoll(MusterRoll):
    def __init__(self, actor: Viewer, battle: Battle, plan: Plan) -> None:
        super().__init__(actor, battle, actor.campaign.factions.values_list("colour", flat=True))
        self.plan = plan

    def enter_player(self, army: Army, units: Sequence[Unit]) -> ArmySetup:
        has_players = army.faction.players.exists()
        control = Force.Control.PLAYERS if has_players else Force.Control.GM
        return self.enter(Entrant(army, PLAYER, control=control), army, units)

    def enter_unsaved(self, name: str, side: int, recruits: Iterable[Recruit]) -> ArmySetup:
        entrant = Entrant(Enemy(name, {}), side, control=Force.Control.BOT)
        return ArmySetup(
            id=self.add_force(entrant, name).number,
            name=name,
            side=side,
            colour=self._free_colour(),
            units=self._lend(entrant, recruits),
        )

    def start(self, player: ArmySetup) -> Any:
        """The opening state, once the enemy has entered too."""
        plan = self.plan
        wards = self._lend(Entrant(Enemy(player.name, {}), PLAYER), plan.wards)
        setup = Setup(
            armies=(
                replace(player, units=player.units + wards),
                self.enter_unsaved(plan.enemy_name, ENEMY, plan.enemies),
            ),
            board=plan.board,
            house_rules=self.actor.campaign.house_rules,
            particulars=plan.particulars,
        )
        check_size(setup)
        return self.battle.rules.start(setup)

    def _lend(self, entrant: Entrant, recruits: Iterable[Recruit]) -> tuple[UnitSetup, ...]:
        units = (Unit(name=r.name, sheet_data=msgspec.to_builtins(r.sheet)) for r in recruits)
        return tuple(self.add_unit(entrant, unit) for unit in units)
