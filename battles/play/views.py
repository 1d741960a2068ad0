from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from battles.board.standings import standings
from battles.log import entries
from battles.models import Battle
from battles.play import services
from battles.play.forms import ToolForm
from battles.play.page import live_page
from battles.play.selection import Selection, number_in
from battles.visibility import battle_or_404
from campaign.access import View, gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.middleware import is_htmx
from campaign.viewer import Viewer
from rules.refusal import Refusal


@member_view
def battle_detail(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    if not battle.is_open:
        return redirect(f"{battle.url('battle-replay')}?step={battle.length}")
    return _show(request, viewer, battle, Selection.read(request.GET))


def changes_battle(change: Callable[[HttpRequest, Viewer, Battle, int], None]) -> View:
    """Answer a change, made or refused, with the board as it now stands."""

    @require_POST
    @wraps(change)
    def view(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
        battle = battle_or_404(viewer, battle_id)
        refusal = ""
        try:
            change(request, viewer, battle, number_in(request.POST.get("revision")) or 0)
        except Refusal as error:
            refusal = str(error)
        if is_htmx(request):
            return _show(request, viewer, battle, Selection(), refusal)
        if refusal:
            messages.error(request, refusal)
        return redirect(battle)

    return view


@gm_view
@changes_battle
def battle_order(request: HttpRequest, viewer: Viewer, battle: Battle, revision: int) -> None:
    orders = battle.codec.orders(request.POST.get("orders", ""))
    services.battle_order(actor=viewer, battle=battle, revision=revision, orders=orders)


@gm_view
@changes_battle
def battle_shortcut(request: HttpRequest, viewer: Viewer, battle: Battle, revision: int) -> None:
    services.battle_take_shortcut(actor=viewer, battle=battle, revision=revision)


@gm_view
@changes_battle
def battle_undo(request: HttpRequest, viewer: Viewer, battle: Battle, revision: int) -> None:
    services.battle_undo(actor=viewer, battle=battle, revision=revision)


@gm_view
def battle_tool(request: HttpRequest, viewer: Viewer, battle_id: int, key: str) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    state = battle.state()
    tool = next((tool for tool in battle.rules.tools(state) if tool.key == key), None)
    if tool is None:
        raise Refusal("That tool is of no use at this point in the battle.")
    form = ToolForm(
        request.POST or None, questions=tool.questions, initial={"revision": battle.revision}
    )
    if form.is_valid():
        with refusals_shown_on(form):
            services.battle_order(
                actor=viewer,
                battle=battle,
                revision=form.cleaned_data["revision"],
                orders=[battle.rules.ruling(state, key, form.answers)],
            )
            return (
                _show(request, viewer, battle, Selection())
                if is_htmx(request)
                else redirect(battle)
            )
    template = "battles/play/tool.html#card" if is_htmx(request) else "battles/play/tool.html"
    return render(request, template, {"battle": battle, "tool": tool, "form": form})


@member_view
def battle_log(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    state = battle.state()
    context = {
        "battle": battle,
        "armies": standings(battle.rules.scene(state)),
        "log": entries(battle, state, first=1, last=battle.length),
    }
    return render(request, "battles/play/log.html", context)


@never_cache  # The page and its partial share an address.
def _show(
    request: HttpRequest, viewer: Viewer, battle: Battle, selection: Selection, refusal: str = ""
) -> HttpResponse:
    template = "battles/play/update.html" if is_htmx(request) else "battles/play/battle.html"
    page = live_page(viewer, battle, selection)
    return render(request, template, {"battle": battle, "page": page, "refusal": refusal})
