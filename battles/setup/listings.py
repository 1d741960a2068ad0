"""Battles as a list shows them: who is awaited, and whether it is the viewer."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet, prefetch_related_objects

from battles.models import Battle, Force
from battles.visibility import Seat, seat_at, visible_battles
from campaign.viewer import Viewer


@dataclass(frozen=True)
class Listing:
    battle: Battle
    seat: Seat
    acting: Force | None  # None while the battle waits for its referee, or is over.

    @property
    def your_turn(self) -> bool:
        """A referee can act for anyone, but it is their turn only if no player is awaited."""
        if self.battle.status != Battle.Status.LIVE:
            return False
        if self.acting and self.acting.control == Force.Control.PLAYERS:
            return not self.seat.referee and self.acting.number in self.seat.commands
        return self.seat.referee

    @property
    def waiting(self) -> str:
        referee = "its keeper" if self.battle.practice else "the GM"
        if self.acting is None:
            return f"Waiting for {'you' if self.seat.referee else referee}."
        if self.acting.control == Force.Control.BOT:
            runner = "the bot"
        elif self.your_turn:
            runner = "you"
        else:
            runner = "its players" if self.acting.control == Force.Control.PLAYERS else referee
        return f"Waiting for {self.acting}, run by {runner}."


def campaign_battles(viewer: Viewer) -> QuerySet[Battle]:
    return visible_battles(viewer).filter(practice=False)


def practice_battles(viewer: Viewer) -> QuerySet[Battle]:
    return visible_battles(viewer).filter(practice=True).select_related("keeper")


def listings(viewer: Viewer, battles: Iterable[Battle]) -> list[Listing]:
    listed = list(battles)
    prefetch_related_objects(listed, "forces", "clash")
    return [
        Listing(
            battle,
            seat_at(viewer, battle),
            next((force for force in battle.forces.all() if force.number == battle.acting), None),
        )
        for battle in listed
    ]
