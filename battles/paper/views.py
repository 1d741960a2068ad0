from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from battles.models import Battle, Settlement
from battles.paper import services
from battles.paper.forms import PaperBattleForm, PartiesForm
from battles.paper.selectors import casualties_of, query_to_record_again
from battles.visibility import visible_battles
from campaign.access import gm_view
from campaign.forms import refusals_shown_on
from campaign.viewer import Viewer
from campaign.visibility import visible_ledger


@gm_view
def battle_record(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The first step is kept in the address, so that Back and Reload lose nothing."""
    sides = PartiesForm(request.GET or None, viewer=viewer)
    # The service checks the armies again, and its refusal keeps what was typed in the second step.
    if not sides.is_valid() and not (request.POST and sides.names_its_parties()):
        return render(request, "battles/paper/parties.html", {"form": sides})
    parties = sides.parties()
    form = PaperBattleForm(request.POST or None, viewer=viewer, parties=parties)
    form.initial.update(_earlier_account(viewer, request.GET.get("again", "")))
    if form.is_valid():
        with refusals_shown_on(form):
            battle = services.battle_record(
                actor=viewer,
                name=form.cleaned_data["name"],
                day=form.cleaned_data["day"],
                parties=parties,
                winner=form.cleaned_data["winner"] or None,
                verdicts=form.verdicts(),
                loot=form.loot(),
                fallen=form.cleaned_data["fallen"],
                story=form.cleaned_data["story"],
                public=form.cleaned_data["public"],
            )
            messages.success(request, f"{battle} is recorded.")
            return redirect(battle)
    return render(request, "battles/paper/record.html", {"form": form})


def paper_report(request: HttpRequest, viewer: Viewer, battle: Battle) -> HttpResponse:
    """All who may see the battle read its losses. Fates and coin are each faction's own."""
    entries = Settlement.objects.filter(battle=battle).values("ledger")
    context = {
        "battle": battle,
        "casualties": casualties_of(battle),
        "entries": visible_ledger(viewer).filter(pk__in=entries).select_related("faction"),
        "again": query_to_record_again(battle) if viewer.is_gm else "",
    }
    return render(request, "battles/paper/report.html", context)


def _earlier_account(viewer: Viewer, number: str) -> dict[str, object]:
    """What was written of a reversed battle that is being recorded again."""
    if not number.isdecimal():
        return {}
    battles = visible_battles(viewer).filter(on_paper=True, number=int(number))
    return dict(battles.values("name", "day", "story", "public").first() or {})
