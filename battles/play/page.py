"""What one seat can do in a battle now, beside what its board shows."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from battles.board.page import BoardPage
from battles.models import Battle, Force
from battles.play.drafts import Draft, draft_of
from battles.play.rolls import Asking, first_roll
from battles.play.selection import Selection
from battles.play.sitting import bots_choice
from rules.engine.play import Action, Forecast, Order, Tool
from rules.engine.scene import Token


@dataclass
class LivePage(BoardPage):
    """The battle as it stands, to be played."""

    may_undo: bool = False
    waiting_roll: Asking | None = None

    @property
    def is_live(self) -> bool:
        return self.battle.status == Battle.Status.LIVE

    @property
    def may_order(self) -> bool:
        own_turn = self.decision is not None and self.decision.is_for(self.seat.commands)
        return self.is_live and (self.seat.referee or own_turn)

    @property
    def may_rule(self) -> bool:
        return self.is_live and self.seat.referee

    @property
    def shortcut(self) -> str:
        """It plays for every army, so it is the referee's to take."""
        return self.decision.shortcut if self.decision and self.seat.referee else ""

    @property
    def waits_for_bot(self) -> bool:
        """Whether the bot has stopped short, as it does after an undo."""
        if not (self.is_live and self.acting and self.seat.owns):
            return False
        if self.asking or (self.decision and self.decision.routine and self.battle.real_dice):
            return False  # It waits for the GM to roll.
        return self._acting_bot is not None

    @cached_property
    def _acting_bot(self) -> Force | None:
        bots = self.battle.forces.filter(control=Force.Control.BOT)
        return bots.filter(number=self.acting.standing.army).first() if self.acting else None

    @property
    def is_own_turn(self) -> bool:
        """Whether a player's own army is to act. The GM is never told to get on with it."""
        return self.may_order and not self.seat.referee

    @property
    def all_ready(self) -> Selection | None:
        """Every unit that could join a group move, if several could."""
        ready = self.aimer.ready if self.scene.board and self.scene.group_moves else set()
        return Selection(group=frozenset(ready)) if len(ready) > 1 and self.acting else None

    @property
    def ready_units(self) -> list[int]:
        return sorted(self.aimer.ready)

    @property
    def only_ready(self) -> Token | None:
        """The unit that is to act, if no other can."""
        ready = self.aimer.ready
        return self.aimer.tokens[min(ready)] if len(ready) == 1 else None

    @cached_property
    def tools(self) -> list[Tool]:
        return self.battle.rules.tools(self.state) if self.may_rule else []

    @cached_property
    def asking(self) -> Asking | None:
        if self.waiting_roll or not (self.battle.real_dice and self.decision and self.may_order):
            return self.waiting_roll
        rules, order = self.battle.rules, self.decision.routine
        if not order and self._acting_bot and not self.aim.token:
            order = bots_choice(rules, self.state, self._acting_bot, Random(self.battle.revision))
        return first_roll(rules, self.state, order) if order else None

    @property
    def roller(self) -> str:
        """The unit or army whose real dice are awaited, if it is in sight."""
        names = {f"unit {token.unit}": token.name for token in self.scene.tokens}
        names |= {f"army {standing.army}": standing.name for standing in self.scene.armies}
        return names.get(self.asking.roll.roller, "") if self.asking else ""

    @property
    def at_stake(self) -> Forecast | None:
        """What the order that waits for real dice would do."""
        rules, orders = self.battle.rules, self.asking.orders if self.asking else ()
        if len(orders) == 1 and rules.option_for(self.state, orders[0]):
            return rules.forecast(self.state, orders[0])
        return None

    @cached_property
    def featured(self) -> Action | None:
        """The action that belongs in the panel, beside its exhibit or its adjustment."""
        if not (self.decision and self.may_order) or self.aim.chosen:
            return None
        actions = self.decision.actions
        chief = actions[0] if actions and self.decision.exhibit else None
        return next((action for action in actions if self._draft(action.order)), chief)

    @cached_property
    def set_aside(self) -> list[Action]:
        """The actions whose forms a unit's order has displaced. They are not given unseen."""
        actions = self.decision.actions if self.decision and self.aim.chosen else ()
        rules, referee = self.battle.rules, self.seat.referee
        forms = ((a, rules.adjustment(self.state, a.order, referee=referee)) for a in actions)
        return [action for action, form in forms if form and form.expected]

    @cached_property
    def draft(self) -> Draft | None:
        if len(self.aim.chosen) == 1:
            return self._draft(self.aim.chosen[0].order)
        return self._draft(self.featured.order) if self.featured else None

    @property
    def forecast(self) -> Forecast | None:
        return self.draft.forecast if self.draft else self.aim.forecast

    def _draft(self, order: Order) -> Draft | None:
        rules, referee = self.battle.rules, self.seat.referee
        return draft_of(rules, self.state, order, self.selection, referee=referee)
