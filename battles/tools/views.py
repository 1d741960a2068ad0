from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from battles.models import Battle
from battles.play.responses import show_battle
from battles.play.rolls import RollWanted
from battles.play.selection import Selection, number_in
from battles.play.services import battle_order
from battles.tools import services
from battles.tools.forms import ArrangeForm, LinkForm, ReinforceForm, StoryForm
from battles.visibility import battle_or_404, seat_at
from campaign.access import View, gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.middleware import is_htmx
from campaign.question_form import QuestionForm
from campaign.shared_links import SharedLink
from campaign.viewer import Viewer
from rules.board import Board
from rules.engine.asides import Narrate
from rules.refusal import Refusal


def referee_view(view: View) -> View:
    """Call `view(request, viewer, battle, ...)` for the GM, or a practice battle's keeper."""

    @member_view
    @wraps(view)
    def admit(request: HttpRequest, viewer: Viewer, battle_id: int, **kwargs: Any) -> HttpResponse:
        battle = battle_or_404(viewer, battle_id)
        if not seat_at(viewer, battle).referee:
            raise Http404
        return view(request, viewer, battle, **kwargs)

    return admit


@referee_view
def battle_tool(request: HttpRequest, viewer: Viewer, battle: Battle, key: str) -> HttpResponse:
    state = battle.state()
    tool = next((tool for tool in battle.rules.tools(state) if tool.key == key), None)
    if tool is None:
        raise Refusal("That tool is of no use at this point in the battle.")
    tapped = _tapped(request, battle.rules.scene(state).board)
    form = QuestionForm(request.POST or None, questions=tool.questions, initial=tapped)

    def rule(revision: int) -> None:
        order = battle.rules.ruling(state, key, form.answers)
        battle_order(actor=viewer, battle=battle, revision=revision, orders=[order])

    return _tool(request, viewer, battle, form, rule, tool.label, tool.help)


@referee_view
def battle_narrate(request: HttpRequest, viewer: Viewer, battle: Battle) -> HttpResponse:
    form = StoryForm(request.POST or None)

    def narrate(revision: int) -> None:
        order = Narrate(form.cleaned_data["text"])
        battle_order(actor=viewer, battle=battle, revision=revision, orders=[order])

    help = "Everyone who is watching reads it in the log."
    return _tool(request, viewer, battle, form, narrate, "Add a line of story", help)


@referee_view
def battle_reinforce(request: HttpRequest, viewer: Viewer, battle: Battle) -> HttpResponse:
    scene = battle.rules.scene(battle.state())
    if scene.face_off:
        raise Refusal("Units from the roster cannot join a battle of regiments.")
    tapped = {"square": _tapped(request, scene.board).get("square")}
    form = ReinforceForm(request.POST or None, viewer=viewer, battle=battle, initial=tapped)

    def reinforce(revision: int) -> None:
        services.battle_reinforce(
            actor=viewer,
            battle=battle,
            revision=revision,
            force=form.cleaned_data["force"],
            units=list(form.cleaned_data.get("units", [])),
            designs=form.designs(),
            near=form.cleaned_data.get("square"),
        )

    help = f"They join the {scene.army_word} at once. New units cost nothing."
    return _tool(request, viewer, battle, form, reinforce, "Bring in reinforcements", help)


@referee_view
def battle_arrange(request: HttpRequest, viewer: Viewer, battle: Battle) -> HttpResponse:
    form = ArrangeForm(request.POST or None, battle=battle)

    def arrange(revision: int) -> None:
        services.battle_arrange(
            actor=viewer,
            battle=battle,
            revision=revision,
            controls=form.controls(),
            real_dice=form.cleaned_data["real_dice"],
        )

    help = "You can always act for anyone."
    title = f"Who runs each {viewer.campaign.words.army}"
    return _tool(request, viewer, battle, form, arrange, title, help, submit="Save")


@gm_view
def battle_links(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = battle_or_404(viewer, battle_id)
    form = LinkForm(request.POST or None)
    if form.is_valid():
        services.battle_share(actor=viewer, battle=battle, **form.cleaned_data)
        return redirect(battle.url("battle-links"))

    def address(route: str, key: str) -> SharedLink | None:
        return SharedLink.to(reverse(route, args=[key]), request) if key else None

    context = {
        "battle": battle,
        "table": address("table-screen", battle.table_key),
        "replay": address("shared-replay", battle.replay_key),
    }
    return render(request, "battles/tools/links.html", context)


def _tapped(request: HttpRequest, board: Board | None) -> dict[str, Any]:
    """The address holds the unit and the square that were tapped last."""
    square = Selection.read(request.GET).square
    return request.GET.dict() | ({"square": board.name_of(square)} if board and square else {})


def _tool(
    request: HttpRequest,
    viewer: Viewer,
    battle: Battle,
    form: forms.BaseForm,
    act: Callable[[int], None],
    title: str,
    help: str,
    submit: str = "Record it",
) -> HttpResponse:
    """Show a form beside the board, and act on it at the revision that its sender sees."""
    if form.is_valid():
        with refusals_shown_on(form):
            try:
                act(number_in(request.POST.get("revision")) or 0)
            except RollWanted as wanted:
                return show_battle(request, viewer, battle, asking=wanted.asking, tool_done=True)
            if is_htmx(request):
                return show_battle(request, viewer, battle, tool_done=True)
            return redirect(battle)
    template = "battles/tools/tool.html#card" if is_htmx(request) else "battles/tools/tool.html"
    context = {"battle": battle, "form": form, "title": title, "help": help, "submit": submit}
    return render(request, template, context)
