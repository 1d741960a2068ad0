from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_view, member_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from rules.words import counted
from units.designs import copying, services
from units.designs.forms import CopyForm, DesignForm, SheetForm
from units.designs.selectors import missing_starters, named_like, worked_designs
from units.visibility import designs_elsewhere, visible_designs

DESIGNS_A_PAGE = 48


@member_view
@require_safe
def design_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    designs = visible_designs(viewer)
    search = request.GET.get("q", "")
    found = named_like(designs.filter(retired=False), search)
    page = Paginator(found, DESIGNS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "search": search,
        "designs": worked_designs(page, viewer.campaign),
        "retired": designs.filter(retired=True).defer("answers"),
        "starters": missing_starters(viewer.campaign) if viewer.is_gm else {},
        "can_copy": viewer.is_gm and designs_elsewhere(viewer).exists(),
    }
    return render(request, "units/designs/list.html", context)


@member_view
@require_safe
def design_detail(request: HttpRequest, viewer: Viewer, design_id: int) -> HttpResponse:
    design = get_object_or_404(visible_designs(viewer), pk=design_id)
    [worked] = worked_designs([design], viewer.campaign)
    exhibit = viewer.campaign.system.units.exhibit(worked.sheet, {}) if worked.sheet else None
    return render(request, "units/designs/detail.html", {"worked": worked, "exhibit": exhibit})


@gm_view
def design_create(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = DesignForm(request.POST or None, campaign=viewer.campaign)
    if form.is_valid():
        with refusals_shown_on(form):
            design = services.design_create(
                actor=viewer,
                name=form.cleaned_data["name"],
                answers=form.answers,
                open_to_players=form.cleaned_data["open_to_players"],
            )
            messages.success(request, f"{design} is ready to recruit.")
            return redirect("design-detail", viewer.campaign.pk, design.pk)
    return render(request, "units/designs/design.html", {"form": form})


@gm_view
def design_edit(request: HttpRequest, viewer: Viewer, design_id: int) -> HttpResponse:
    design = get_object_or_404(visible_designs(viewer), pk=design_id)
    form = DesignForm(request.POST or None, campaign=viewer.campaign, design=design)
    if form.is_valid():
        with refusals_shown_on(form):
            services.design_update(
                actor=viewer,
                design=design,
                name=form.cleaned_data["name"],
                answers=form.answers,
                open_to_players=form.cleaned_data["open_to_players"],
            )
            messages.success(request, f"{design} is saved.")
            return redirect("design-detail", viewer.campaign.pk, design.pk)
    return render(request, "units/designs/design.html", {"form": form, "design": design})


@gm_view
@require_safe
def design_preview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = SheetForm(request.GET, campaign=viewer.campaign)
    return render(request, "units/designs/preview.html", {"preview": form.preview, "form": form})


@gm_view
@require_POST
def design_open(request: HttpRequest, viewer: Viewer, design_id: int) -> HttpResponse:
    design = get_object_or_404(visible_designs(viewer), pk=design_id)
    services.design_open(actor=viewer, design=design, to_players="close" not in request.POST)
    place = {key: request.POST[key] for key in ("q", "page") if request.POST.get(key)}
    return redirect(
        reverse(
            "design-list", args=[viewer.campaign.pk], query=place, fragment=f"design-{design_id}"
        )
    )


@gm_view
@require_POST
def design_retire(request: HttpRequest, viewer: Viewer, design_id: int) -> HttpResponse:
    design = get_object_or_404(visible_designs(viewer), pk=design_id)
    services.design_retire(actor=viewer, design=design)
    messages.success(request, f"{design} is retired. Its units are unchanged.")
    return redirect("design-list", viewer.campaign.pk)


@gm_view
@require_POST
def design_restore(request: HttpRequest, viewer: Viewer, design_id: int) -> HttpResponse:
    design = get_object_or_404(visible_designs(viewer), pk=design_id)
    services.design_restore(actor=viewer, design=design)
    messages.success(request, f"{design} can be recruited again.")
    return redirect("design-list", viewer.campaign.pk)


@gm_view
@require_POST
def starter_designs_add(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    added = services.starter_designs_add(actor=viewer)
    messages.success(request, f"Added {counted(len(added), 'starter design')}.")
    return redirect("design-list", viewer.campaign.pk)


@gm_view
@require_POST
def design_clone(request: HttpRequest, viewer: Viewer, design_id: int) -> HttpResponse:
    design = get_object_or_404(visible_designs(viewer), pk=design_id)
    clone = copying.design_clone(actor=viewer, design=design)
    messages.success(request, f"This is a copy of {design}. Give it a name of its own.")
    return redirect("design-edit", viewer.campaign.pk, clone.pk)


@gm_view
def designs_copy(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = CopyForm(request.POST or None, viewer=viewer)
    if form.is_valid():
        with refusals_shown_on(form):
            copies = copying.designs_copy(actor=viewer, **form.cleaned_data)
            messages.success(request, f"Copied {counted(len(copies), 'design')}.")
            return redirect("design-list", viewer.campaign.pk)
    context = {
        "form": form,
        "title": "Copy designs",
        "intro": "They come from your other campaigns, with any of your own parts that they need.",
        "submit": "Copy",
        "cancel_url": reverse("design-list", args=[viewer.campaign.pk]),
    }
    return render(request, "form_page.html", context)
