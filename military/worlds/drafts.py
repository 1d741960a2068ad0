"""A world waits as a draft between being read and being confirmed, so it is read only once."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaign.viewer import Viewer
from military.models import World, WorldDraft
from military.worlds.guards import lock_as_gm
from military.worlds.services import world_create, world_remove
from rules.azgaar import world as plain
from rules.refusal import Refusal

DRAFT_LIFE = timedelta(days=1)


def draft_of(viewer: Viewer, key: str) -> WorldDraft | None:
    return _drafts(viewer, key).first()


def draft_save(*, actor: Viewer, source: plain.World, seed: int | None = None) -> WorldDraft:
    """It takes the place of any earlier draft."""
    draft = WorldDraft.of(actor.campaign, source, seed)
    with transaction.atomic():
        lock_as_gm(actor)
        WorldDraft.objects.filter(campaign=actor.campaign).delete()
        draft.save()
    return draft


@transaction.atomic
def draft_confirm(*, actor: Viewer, key: str, replacing: int | None = None) -> World:
    """`replacing` is the id of the world that the GM has agreed to lose."""
    lock_as_gm(actor)
    draft = draft_of(actor, key)
    if draft is None:
        raise Refusal("That preview is out of date. Choose the world again.")
    if replacing is not None:
        world_remove(actor=actor, world_id=replacing)
    world = world_create(actor=actor, source=draft.plain())
    draft.delete()
    return world


@transaction.atomic
def draft_discard(*, actor: Viewer, key: str) -> None:
    lock_as_gm(actor)
    _drafts(actor, key).delete()


def abandoned_drafts_clear() -> None:
    WorldDraft.objects.filter(created_at__lt=timezone.now() - DRAFT_LIFE).delete()


def _drafts(viewer: Viewer, key: str) -> QuerySet[WorldDraft]:
    return WorldDraft.objects.filter(campaign=viewer.campaign, key=key)
