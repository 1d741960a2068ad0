from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from battles.board.standings import standings
from battles.log import entries
from battles.models import Battle
from battles.play import services
from battles.play.responses import bot_left_off, show_battle
from battles.play.rolls import RollWanted, read_faces
from battles.play.selection import Selection, number_in
from battles.play.services import Stretch
from battles.visibility import ONLOOKER, battle_or_404
from campaign.access import View, member_view
from campaign.middleware import is_htmx
from campaign.viewer import Viewer
from rules.refusal import Refusal


@member_view
def battle_detail(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    if not battle.is_open:
        return redirect(f"{battle.url('battle-replay')}?step={battle.length}")
    unfinished = None if is_htmx(request) else request.session.pop(bot_left_off(battle), None)
    return show_battle(request, viewer, battle, Selection.read(request.GET), unfinished=unfinished)


def changes_battle(change: Callable[[HttpRequest, Viewer, Battle, int], Stretch | None]) -> View:
    """Answer a change, made or refused, with the board as it now stands."""

    @member_view
    @require_POST
    @wraps(change)
    def view(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
        battle = battle_or_404(viewer, battle_id)
        revision = number_in(request.POST.get("revision")) or 0
        unfinished, refusal = None, ""
        try:
            unfinished = change(request, viewer, battle, revision)
        except RollWanted as wanted:
            return show_battle(request, viewer, battle, asking=wanted.asking)
        except Refusal as error:
            refusal = str(error)
        if is_htmx(request):
            return show_battle(request, viewer, battle, refusal=refusal, unfinished=unfinished)
        if refusal:
            messages.error(request, refusal)
        return redirect(battle)

    return view


@changes_battle
def battle_order(
    request: HttpRequest, viewer: Viewer, battle: Battle, revision: int
) -> Stretch | None:
    return services.battle_order(
        actor=viewer,
        battle=battle,
        revision=revision,
        orders=battle.codec.orders(request.POST.get("orders", "")),
        faces=read_faces(request.POST.getlist("face")),
    )


@changes_battle
def battle_autoplay(
    request: HttpRequest, viewer: Viewer, battle: Battle, revision: int
) -> Stretch | None:
    if unit := number_in(request.POST.get("unit")):
        return services.battle_play_unit(actor=viewer, battle=battle, revision=revision, unit=unit)
    stretch = request.POST.get("stretch", "")
    if stretch not in list(Stretch):
        raise Refusal("Say how much the bot should play.")
    return services.battle_autoplay(
        actor=viewer, battle=battle, revision=revision, stretch=Stretch(stretch)
    )


@changes_battle
def battle_undo(request: HttpRequest, viewer: Viewer, battle: Battle, revision: int) -> None:
    services.battle_undo(actor=viewer, battle=battle, revision=revision)


@changes_battle
def battle_reroll(
    request: HttpRequest, viewer: Viewer, battle: Battle, revision: int
) -> Stretch | None:
    return services.battle_reroll(actor=viewer, battle=battle, revision=revision)


@member_view
def battle_log(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    state = ONLOOKER.view(battle, battle.state())
    context = {
        "battle": battle,
        "armies": standings(battle.rules.scene(state)),
        "log": entries(battle, state, first=1, last=battle.length),
    }
    return render(request, "battles/play/log.html", context)
