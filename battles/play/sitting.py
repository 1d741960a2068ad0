"""Writing to a battle's log."""

from typing import Any

from battles.models import Battle, Step
from campaign.models import User
from rules.dice import KeyedDice
from rules.engine.codec import encode
from rules.engine.play import Decision, Order, Result
from rules.refusal import Refusal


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
    battle.current = encode(state)
    battle.turn = scene.turn
    battle.acting = pending.army if isinstance(pending, Decision) else None
    battle.winner = pending.winner if isinstance(pending, Result) else None
    if isinstance(pending, Result):
        battle.status, battle.summary = Battle.Status.FINISHED, pending.reason
    else:
        actor = next((army.name for army in scene.armies if army.army == pending.army), "the GM")
        battle.status, battle.summary = Battle.Status.LIVE, f"{scene.phase}, waiting for {actor}."
    battle.revision += 1
    battle.save()


class Sitting:
    """The steps that one click adds to a battle. They are saved together and undone together."""

    def __init__(self, battle: Battle, revision: int, author: User) -> None:
        take_up(battle, revision)
        self.battle = battle
        self.author = author
        self.rules = battle.rules
        self.state = battle.state()
        self.steps: list[Step] = []

    @property
    def decision(self) -> Decision | None:
        pending = self.rules.pending(self.state)
        return pending if isinstance(pending, Decision) else None

    def give(self, order: Order) -> None:
        events = self.rules.resolve(self.state, order, KeyedDice(self.battle.seed))
        for event in events:
            self.rules.apply(self.state, event)
        self.steps.append(
            Step(
                battle=self.battle,
                number=self.battle.length + len(self.steps) + 1,
                revision=self.battle.revision + 1,
                turn=self.rules.turn(self.state),
                order=encode(order),
                events=encode(events),
                author=self.author,
            )
        )

    def close(self) -> None:
        while (decision := self.decision) and decision.routine:
            self.give(decision.routine)
        Step.objects.bulk_create(self.steps)
        self.battle.length += len(self.steps)
        record_state(self.battle, self.state)
