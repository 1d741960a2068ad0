from collections.abc import Sequence
from random import Random

from django.db import transaction

from battles.log import state_after
from battles.models import Battle
from battles.play.sitting import Sitting, record_state, take_up
from campaign.viewer import Viewer
from rules.engine.play import Order
from rules.refusal import Refusal


@transaction.atomic
def battle_order(*, actor: Viewer, battle: Battle, revision: int, orders: Sequence[Order]) -> None:
    """Give orders in sequence. If one is illegal, none is given."""
    sitting = Sitting(battle, revision, actor.user)
    if not orders:
        raise Refusal("There was no order to give.")
    for order in orders:
        sitting.give(order)
    sitting.close()


@transaction.atomic
def battle_take_shortcut(
    *, actor: Viewer, battle: Battle, revision: int, rng: Random | None = None
) -> None:
    """Let the bot play the stretch that the rules offer to skip, such as an approach."""
    sitting = Sitting(battle, revision, actor.user)
    shortcut = sitting.decision.shortcut if sitting.decision else ""
    if not shortcut:
        raise Refusal("There is nothing to play out now.")
    rng = rng or Random()
    while (decision := sitting.decision) and decision.shortcut == shortcut:
        sitting.give(battle.rules.choose(sitting.state, rng))
    sitting.close()


@transaction.atomic
def battle_undo(*, actor: Viewer, battle: Battle, revision: int) -> None:
    """Strike out the steps of the last click. They are kept, but no longer count."""
    take_up(battle, revision)
    last = battle.standing_steps().last()
    if last is None:
        raise Refusal("There is nothing to undo.")
    battle.length -= battle.standing_steps().filter(revision=last.revision).update(struck=True)
    record_state(battle, state_after(battle, battle.length))
