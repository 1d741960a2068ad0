from collections.abc import Callable
from dataclasses import replace
from functools import partial, wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from battles.board.standings import standings
from battles.log import entries
from battles.models import Battle
from battles.play import services
from battles.play.responses import bot_left_off, page_for, show_battle, show_outcome
from battles.play.rolls import RollWanted, read_faces
from battles.play.selection import Selection, number_in
from battles.play.services import Stretch
from battles.play.sitting import Stale
from battles.visibility import ONLOOKER, battle_or_404
from campaign.access import View, member_view
from campaign.middleware import is_htmx
from campaign.viewer import Viewer
from rules.engine.play import Order
from rules.refusal import Refusal


@member_view
def battle_detail(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    if not battle.is_open:
        return redirect(f"{battle.url('battle-replay')}?step={battle.length}")
    selection = Selection.read(request.GET)
    if is_htmx(request) and "outcome" in request.GET:
        return show_outcome(request, page_for(viewer, battle, selection))
    unfinished = None if is_htmx(request) else request.session.pop(bot_left_off(battle), None)
    return show_battle(request, viewer, battle, selection, unfinished=unfinished)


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
        # A refused adjustment comes back as it was typed.
        kept = Selection.read(request.POST) if refusal and "adjusting" in request.POST else None
        if is_htmx(request):
            shown = kept or Selection(number_in(request.POST.get("ordered")), carrying_on=True)
            return show_battle(
                request, viewer, battle, shown, refusal=refusal, unfinished=unfinished
            )
        if refusal:
            messages.error(request, refusal)
        query = f"?{kept.answered().urlencode()}" if kept else ""
        return redirect(battle.get_absolute_url() + query)

    return view


@changes_battle
def battle_order(
    request: HttpRequest, viewer: Viewer, battle: Battle, revision: int
) -> Stretch | None:
    orders = _orders_sent(request, viewer, battle)
    give = partial(
        services.battle_order, actor=viewer, battle=battle, revision=revision, orders=orders
    )
    try:
        return give(faces=read_faces(request.POST.getlist("face")))
    except RollWanted as wanted:
        if "way" not in request.POST:
            raise
        # Only now is it known which handful the form was about.
        return give(faces=replace(wanted.asking, reply=request.POST).answered())


def _orders_sent(request: HttpRequest, viewer: Viewer, battle: Battle) -> list[Order]:
    if "adjusting" not in request.POST:
        return battle.codec.orders(request.POST.get("orders", ""))
    draft = page_for(viewer, battle, Selection.read(request.POST)).draft
    if not (draft and draft.form.is_bound):
        raise Stale
    if draft.problem:
        raise Refusal(draft.problem)
    return [draft.order]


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
