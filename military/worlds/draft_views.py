"""Getting a world: upload or generate it, look it over, and confirm it."""

import secrets

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaign.access import gm_view
from campaign.middleware import is_htmx
from campaign.viewer import Viewer
from military.models import World
from military.worlds import drafts
from military.worlds.forms import LARGEST_SEED, GenerateForm, PartingForm, UploadForm
from military.worlds.previews import preview_of
from military.worlds.selectors import parting_with
from rules.azgaar.generator import generate_world


@gm_view
def world_create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    upload = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if upload.is_valid():
        draft = drafts.draft_save(actor=viewer, source=upload.cleaned_data["file"])
        return redirect("world-preview", viewer.campaign.pk, draft.key)
    if is_htmx(request):
        return render(request, "military/worlds/create.html#upload", {"upload": upload})
    return _choices(request, viewer, upload, GenerateForm())


@gm_view
@require_POST
def world_generate(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = GenerateForm(request.POST)
    if not form.is_valid():
        return _choices(request, viewer, UploadForm(), form)
    if (seed := form.cleaned_data["seed"]) is None:
        seed = secrets.randbelow(LARGEST_SEED + 1)
    source = generate_world(seed, states=form.cleaned_data["states"])
    draft = drafts.draft_save(actor=viewer, source=source, seed=seed)
    return redirect("world-preview", viewer.campaign.pk, draft.key)


@gm_view
def world_preview(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    draft = drafts.draft_of(viewer, key)
    if draft is None:
        messages.warning(request, "That preview is out of date.")
        return redirect("world-create", viewer.campaign.pk)
    old = _present_world(viewer)
    is_post = request.method == "POST"
    form = PartingForm(request.POST if is_post else None, world=old) if old else None
    if is_post and (form is None or form.is_valid()):
        replacing = form.cleaned_data["world"] if form else None
        world = drafts.draft_confirm(actor=viewer, key=key, replacing=replacing)
        messages.success(request, f"{world} is ready. Open a state to say which faction plays it.")
        return redirect(world)
    page = {
        "draft": draft,
        "preview": preview_of(draft.plain()),
        "form": form,
        "parting": old and parting_with(old),
    }
    return render(request, "military/worlds/preview.html", page)


@gm_view
@require_POST
def world_discard(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    drafts.draft_discard(actor=viewer, key=key)
    return redirect("world-create", viewer.campaign.pk)


def _choices(
    request: HttpRequest, viewer: Viewer, upload: UploadForm, generate: GenerateForm
) -> HttpResponse:
    old = _present_world(viewer)
    page = {"upload": upload, "generate": generate, "parting": old and parting_with(old)}
    return render(request, "military/worlds/create.html", page)


def _present_world(viewer: Viewer) -> World | None:
    return World.objects.filter(campaign=viewer.campaign).first()
