from django.forms.models import model_to_dict
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from military.characters import services
from military.characters.forms import CharacterForm
from military.visibility import visible_armies, visible_characters


@gm_view
def character_create(request: HttpRequest, viewer: Viewer, army_id: int) -> HttpResponse:
    army = get_object_or_404(visible_armies(viewer), pk=army_id)
    if not viewer.campaign.customs.has_characters:
        raise Http404
    initial = {tick: tick in request.GET for tick in ("commands", "hero")}
    form = CharacterForm(request.POST or None, viewer=viewer, army=army, initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            services.character_create(actor=viewer, army=army, **form.cleaned_data)
            return redirect(army)
    context = {
        "form": form,
        "title": f"Add a character to {army}",
        "submit": "Add",
        "cancel_url": army.get_absolute_url(),
    }
    return render(request, "form_page.html", context)


@gm_view
def character_edit(request: HttpRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = get_object_or_404(visible_characters(viewer), pk=character_id)
    army, initial = character.army, model_to_dict(character)
    form = CharacterForm(request.POST or None, viewer=viewer, army=army, initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            services.character_update(actor=viewer, character=character, **form.cleaned_data)
            return redirect(army)
    context = {
        "form": form,
        "character": character,
        "title": initial["name"],
        "intro": f"Of {army}",
        "submit": "Save",
        "cancel_url": army.get_absolute_url(),
    }
    return render(request, "military/characters/edit.html", context)


@gm_view
@require_POST
def character_fall(request: HttpRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = get_object_or_404(visible_characters(viewer), pk=character_id)
    services.character_fall(actor=viewer, character=character)
    return redirect(character.army)


@gm_view
@require_POST
def character_restore(request: HttpRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = get_object_or_404(visible_characters(viewer), pk=character_id)
    services.character_restore(actor=viewer, character=character)
    return redirect(character.army)


@gm_view
@require_POST
def character_remove(request: HttpRequest, viewer: Viewer, character_id: int) -> HttpResponse:
    character = get_object_or_404(visible_characters(viewer), pk=character_id)
    services.character_remove(actor=viewer, character=character)
    return redirect(character.army)
