"""Orders, the bot's play, undo and re-rolls."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from random import Random

from django.db import transaction
from django.db.models import QuerySet, Subquery

from battles.log import state_after
from battles.models import Battle, Step
from battles.play.rolls import RollWanted
from battles.play.sitting import Sitting, record_state, take_up
from battles.visibility import Seat, seat_at
from campaign.models import User
from campaign.viewer import Viewer
from rules.dice import Typed
from rules.engine.play import Decision, Order
from rules.refusal import Refusal


class Stretch(StrEnum):
    """How much of a battle the bot is asked to play."""

    OWN = "own"  # Only the armies that it runs anyway.
    TURN = "turn"  # The acting side's turn.
    SHORTCUT = "shortcut"  # What the rules offer to skip, such as an approach.
    BATTLE = "battle"


@transaction.atomic
def battle_order(
    *,
    actor: Viewer,
    battle: Battle,
    revision: int,
    orders: Sequence[Order],
    faces: Sequence[Typed] = (),
) -> Stretch | None:
    """Give orders in sequence. If one is illegal, or needs a roll typed in, none is given.

    Like the others here, it returns what the bot had no time to finish, if anything.
    """
    sitting = Sitting(actor, battle, revision)
    if not orders:
        raise Refusal("There was no order to give.")
    sitting.order(orders, faces)
    return _close(sitting)


@transaction.atomic
def battle_play_unit(*, actor: Viewer, battle: Battle, revision: int, unit: int) -> Stretch | None:
    sitting = Sitting(actor, battle, revision)
    sitting.check_turn()
    sitting.order([sitting.bots_order(_decision(sitting), unit)])
    return _close(sitting)


@transaction.atomic
def battle_autoplay(
    *, actor: Viewer, battle: Battle, revision: int, stretch: Stretch, rng: Random | None = None
) -> Stretch | None:
    sitting = Sitting(actor, battle, revision, rng)
    # Nobody wants to type the dice for a whole battle that they chose not to play.
    sitting.play_on(_within(stretch, sitting), ask_for_dice=stretch != Stretch.BATTLE)
    if sitting.held_up and not sitting.steps:
        if stretch == Stretch.OWN and not sitting.seat.referee:
            raise Refusal("The bot is waiting for the GM to roll its dice.")
        raise RollWanted(sitting.held_up)
    if not sitting.steps:
        raise Refusal("There is nothing for the bot to play now.")
    return _close(sitting, stretch)


@transaction.atomic
def battle_undo(*, actor: Viewer, battle: Battle, revision: int) -> None:
    """Strike out the steps of the last click. They are kept, but no longer count."""
    take_up(battle, revision)
    if reason := why_cannot_undo(battle, actor.user, seat_at(actor, battle)):
        raise Refusal(reason)
    battle.length -= last_click(battle).update(struck=True)
    record_state(battle, state_after(battle, battle.length))


@transaction.atomic
def battle_reroll(*, actor: Viewer, battle: Battle, revision: int) -> Stretch | None:
    """Give the last click's last rolled order again with new dice, and say so in the log."""
    sitting = Sitting(actor, battle, revision)
    sitting.check_referee()
    step = last_click(battle).filter(rolled=True).last()
    if step is None:
        raise Refusal("The last step rolled no dice. Undo back to the roll first.")
    battle.length -= battle.standing_steps().filter(number__gte=step.number).update(struck=True)
    sitting.state = state_after(battle, battle.length)
    sitting.give_with_new_dice(battle.codec.order(step.order))
    return _close(sitting)


def last_click(battle: Battle) -> QuerySet[Step]:
    last = battle.standing_steps().filter(number=battle.length).values("revision")
    return battle.standing_steps().filter(revision=Subquery(last))


def why_cannot_undo(battle: Battle, user: User, seat: Seat) -> str:
    if not battle.length:
        return "There is nothing to undo."
    if seat.referee:
        return ""
    if not seat.commands:
        return "Only the GM can undo that."
    steps = list(last_click(battle).values_list("author", "rolled"))
    if any(author != user.pk for author, _ in steps):
        return "Only the GM can undo someone else's order."
    return "Only the GM can undo past a roll." if any(rolled for _, rolled in steps) else ""


def _decision(sitting: Sitting) -> Decision:
    if sitting.decision is None:
        raise Refusal("The battle is over.")
    return sitting.decision


def _within(stretch: Stretch, sitting: Sitting) -> Callable[[Decision], bool]:
    """Which decisions belong to the stretch, if the actor may hand them to the bot."""
    first, turn = _decision(sitting), sitting.rules.turn(sitting.state)
    sides = {number: force.side for number, force in sitting.forces.items()}
    match stretch:
        case Stretch.OWN:
            if not sitting.seat.owns:
                raise Refusal(f"You have no {sitting.battle.campaign.words.army} in this battle.")
            return lambda decision: False
        case Stretch.TURN:
            sitting.check_turn()
            side = sides.get(first.army or 0)
            armies = {army for army in sitting.seat.commands if sides[army] == side}
            return lambda now: now.army in armies and sitting.rules.turn(sitting.state) == turn
        case Stretch.SHORTCUT:
            sitting.check_referee()
            return lambda now: bool(now.shortcut) and now.shortcut == first.shortcut
        case Stretch.BATTLE:
            sitting.check_referee()
            return lambda decision: True


def _close(sitting: Sitting, stretch: Stretch = Stretch.OWN) -> Stretch | None:
    # A stretch that ended in time must not start again, whatever the bot's own armies then take.
    unfinished = stretch if sitting.out_of_time else Stretch.OWN
    sitting.close()
    return unfinished if sitting.out_of_time else None
