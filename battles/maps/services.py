from django.db import transaction

from battles.maps.drawings import check_board, write_drawing
from battles.maps.selectors import visible_maps
from battles.models import SavedMap
from campaign.models.accounts import fold
from campaign.viewer import Viewer
from rules.board import Board
from rules.refusal import Refusal


@transaction.atomic
def map_save(
    *,
    actor: Viewer,
    name: str,
    board: Board,
    description: str = "",
    replacing: SavedMap | None = None,
) -> SavedMap:
    actor.campaign.lock()
    if not actor.is_gm:
        raise Refusal("Only the campaign's GM draws its maps.")
    check_board(actor.campaign.system.battles, board)
    pk = replacing.pk if replacing else None
    for other in visible_maps(actor).defer("drawing"):
        if other.pk != pk and fold(other.name) == fold(name):
            raise Refusal(f"There is already a map called {other.name}. Choose another name.")
    # A map that was deleted while it was being edited is saved afresh.
    saved = visible_maps(actor).filter(pk=pk).first() or SavedMap(campaign=actor.campaign)
    saved.name, saved.description, saved.drawing = name, description, write_drawing(board)
    saved.save()
    return saved


@transaction.atomic
def map_delete(*, actor: Viewer, saved: SavedMap) -> None:
    actor.campaign.lock()
    if not actor.is_gm:
        raise Refusal("Only the campaign's GM deletes its maps.")
    visible_maps(actor).filter(pk=saved.pk).delete()
