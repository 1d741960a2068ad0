"""Writing to a battle's log."""

import time
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from battles.models import Battle, Force, Step
from battles.play.rolls import Asking, RollWanted
from battles.visibility import seat_at
from campaign.viewer import Viewer
from rules.dice import Dice, Draw, Handful, KeyedDice, Roll, RollNeeded, Thrown, Typed, TypedDice
from rules.engine import asides
from rules.engine.codec import encode
from rules.engine.interface import BattleRules
from rules.engine.play import Decision, Order, Result, Temperament
from rules.refusal import Refusal

# The bot holds the write lock while it plays, so a long stretch is cut into several requests.
BOT_SECONDS = 1.5


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__("The battle had already moved on, so nothing was done.")


def take_up(battle: Battle, revision: int) -> None:
    """Lock a battle for a change that was decided on while looking at this revision."""
    battle.lock()
    if battle.revision != revision:
        raise Stale
    if not battle.is_open:
        raise Refusal(f"{battle} is over, and its log is closed.")


def record_state(battle: Battle, state: Any) -> None:
    scene = battle.rules.scene(state)
    pending = battle.rules.pending(state)
    # Only a change of name is followed, so that a branch or an import keeps its own.
    if scene.name and battle.current and scene.name != battle.rules.scene(battle.state()).name:
        battle.name = scene.name
    battle.current = encode(state)
    battle.turn = scene.turn
    battle.acting = pending.army if isinstance(pending, Decision) else None
    battle.winner = pending.winner if isinstance(pending, Result) else None
    if isinstance(pending, Result):
        battle.status, battle.summary = Battle.Status.FINISHED, pending.reason
    else:
        nobody = f"the next {scene.turn_word}" if pending.shared else "the GM"
        actor = next((army.name for army in scene.armies if army.army == pending.army), nobody)
        battle.status, battle.summary = Battle.Status.LIVE, f"{scene.phase}, waiting for {actor}."
    battle.revision += 1
    battle.save()


def bots_choice(
    rules: BattleRules[Any], state: Any, force: Force | None, rng: Random, unit: int | None = None
) -> Order:
    temperament = Temperament(force.temperament) if force else Temperament.BALANCED
    # A plan made around the enemy's reserves would give them away.
    known = rules.view(state, [force.number] if force else [])
    return rules.choose(known, rng, temperament, unit)


class Sitting:
    """The steps that one click adds to a battle. They are saved together and undone together."""

    def __init__(
        self, actor: Viewer, battle: Battle, revision: int, rng: Random | None = None
    ) -> None:
        take_up(battle, revision)
        self.actor = actor
        self.battle = battle
        self.rules = battle.rules
        self.forces = {force.number: force for force in battle.forces.all()}
        self.seat = seat_at(actor, battle, self.forces.values())
        self.state = battle.state()
        self.steps: list[Step] = []
        self.rng = rng or Random()
        self.out_of_time = False
        self.held_up: Asking | None = None  # The real dice that the bot stopped for.
        self._deadline = time.monotonic() + BOT_SECONDS

    @property
    def decision(self) -> Decision | None:
        pending = self.rules.pending(self.state)
        return pending if isinstance(pending, Decision) else None

    def check_referee(self) -> None:
        if not self.seat.referee:
            raise Refusal("Only the GM can do that.")

    def check_turn(self) -> None:
        if not (self.seat.referee or (self.decision and self.decision.is_for(self.seat.commands))):
            raise Refusal("It is not your turn.")

    def check_command(self, order: Order) -> None:
        """Where armies share a turn, having the turn does not make a unit one's own."""
        if self.seat.referee or order.addressee is None:
            return
        for token in self.rules.scene(self.state).tokens:
            if token.unit == order.addressee and token.army not in self.seat.commands:
                raise Refusal(f"{token.name} is not yours to command.")

    def order(self, orders: Sequence[Order], faces: Sequence[Typed] = ()) -> None:
        """Give a person's orders. With real dice, `faces` are the rolls typed in so far."""
        typed = TypedDice(faces, self._keyed()) if self.battle.real_dice else None
        for order in orders:
            if order.needs_referee:
                self.check_referee()
            self.check_turn()
            self.check_command(order)
            try:
                self.give(order, typed)
            except RollNeeded as needed:
                raise RollWanted(Asking(orders, faces, needed.roll)) from needed

    def give(self, order: Order, dice: Dice | None = None) -> None:
        noted = _NotedDice(dice or self._keyed())
        events = asides.resolve(self.rules, self.state, order, noted)
        if dice is None and noted.places & self.battle.rerolls.keys():
            events.insert(0, asides.Rerolled())
        for event in events:
            asides.apply(self.rules, self.state, event)
        self.steps.append(
            Step(
                battle=self.battle,
                number=self.battle.length + len(self.steps) + 1,
                revision=self.battle.revision + 1,
                turn=self.rules.turn(self.state),
                order=encode(order),
                events=encode(events),
                rolled=bool(noted.places),
                author=self.actor.user,
            )
        )

    def give_with_new_dice(self, order: Order) -> None:
        """The new dice stay, like any others, through a later undo."""
        old = _NotedDice(self._keyed())
        self.rules.resolve(self.state, order, old)
        for place in old.places:
            self.battle.rerolls[place] = self.battle.rerolls.get(place, 0) + 1
        self.give(order)

    def bots_order(self, decision: Decision, unit: int | None = None) -> Order:
        force = self.forces.get(decision.army or 0)
        return bots_choice(self.rules, self.state, force, self.rng, unit)

    def play_on(self, bot_plays: Callable[[Decision], bool], *, ask_for_dice: bool = True) -> None:
        """Do all that needs no person: routine orders, and the bot's while `bot_plays` holds."""
        while decision := self.decision:
            force = self.forces.get(decision.army or 0)
            run_by_bot = force and force.control == Force.Control.BOT
            if not (decision.routine or run_by_bot or bot_plays(decision)):
                return
            if self.steps and time.monotonic() > self._deadline:
                self.out_of_time = True
                return
            dice = TypedDice((), self._keyed()) if self.battle.real_dice and ask_for_dice else None
            order = decision.routine or self.bots_order(decision)
            try:
                self.give(order, dice)
            except RollNeeded as needed:
                self.held_up = Asking([order], (), needed.roll)
                return  # The page asks for it.

    def close(self) -> None:
        self.play_on(lambda decision: False)
        Step.objects.bulk_create(self.steps)
        self.battle.length += len(self.steps)
        record_state(self.battle, self.state)

    def _keyed(self) -> KeyedDice:
        return KeyedDice(self.battle.seed, self.battle.rerolls)


class _NotedDice:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.places: set[str] = set()

    def roll(self, roll: Roll) -> int:
        self.places.add(roll.place)
        return self._dice.roll(roll)

    def throw(self, handful: Handful) -> Thrown:
        self.places.add(handful.place)
        return self._dice.throw(handful)

    def draw(self, draw: Draw) -> float:
        self.places.add(draw.place)
        return self._dice.draw(draw)
