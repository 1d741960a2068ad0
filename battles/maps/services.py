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
    maps = list(visible_maps(actor).defer("drawing"))
    for other in maps:
        if other != replacing and fold(other.name) == fold(name):
            raise Refusal(f"There is already a map called {other.name}. Choose another name.")
    saved = replacing or SavedMap(campaign=actor.campaign)
    if replacing and replacing not in maps:
        raise Refusal(f"{replacing} is no longer one of this campaign's maps.")
    saved.name, saved.description, saved.drawing = name, description, write_drawing(board)
    saved.save()
    return saved


@transaction.atomic
def map_delete(*, actor: Viewer, saved: SavedMap) -> None:
    actor.campaign.lock()
    if not actor.is_gm:
        raise Refusal("Only the campaign's GM deletes its maps.")
    visible_maps(actor).filter(pk=saved.pk).delete()
