"""What the GM does to a battle besides giving it orders."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from django.db import transaction

from battles.models import Battle, Force, new_secret
from battles.play.sitting import Sitting
from battles.setup.reinforcements import enlist_reinforcements
from campaign.viewer import Viewer
from rules.board import Square
from rules.refusal import Refusal
from units.models import Design, Unit


class Link(StrEnum):
    """The links that need no account, by the field that holds each one's key."""

    TABLE = "table_key"
    REPLAY = "replay_key"


@transaction.atomic
def battle_reinforce(
    *,
    actor: Viewer,
    battle: Battle,
    revision: int,
    force: Force,
    units: Sequence[Unit],
    designs: Mapping[Design, int],
    near: Square | None,
) -> None:
    actor.campaign.lock()
    sitting = Sitting(actor, battle, revision)
    sitting.check_referee()
    arrivals = enlist_reinforcements(
        actor=actor, battle=battle, force=force, units=units, designs=designs
    )
    sitting.give(battle.rules.reinforce(sitting.state, force.number, arrivals, near))
    sitting.close()


@transaction.atomic
def battle_arrange(
    *,
    actor: Viewer,
    battle: Battle,
    revision: int,
    controls: Mapping[int, tuple[str, str]],
    real_dice: bool,
) -> None:
    """Say who runs each army and in what temper, by its number, and who rolls the dice."""
    sitting = Sitting(actor, battle, revision)
    sitting.check_referee()
    for number, force in sitting.forces.items():
        force.control, force.temperament = controls[number]
    Force.objects.bulk_update(sitting.forces.values(), ["control", "temperament"])
    battle.real_dice = real_dice
    sitting.close()


@transaction.atomic
def battle_share(*, actor: Viewer, battle: Battle, link: Link, shared: bool) -> None:
    """Make or revoke a link. One that is made again has a new address."""
    if not actor.is_gm:
        raise Refusal("Only the GM can share a battle outside the campaign.")
    battle.lock()
    setattr(battle, link, (getattr(battle, link) or new_secret()) if shared else "")
    battle.save(update_fields=[link])
