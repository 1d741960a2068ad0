from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from battles.board.fronts import draw_fronts
from battles.board.standings import standings
from battles.paper.views import paper_report
from battles.report.account import account_of
from battles.report.chart import charts_of, pens_for
from battles.report.markdown import as_markdown
from battles.visibility import seat_at, visible_battles
from campaign.access import member_view
from campaign.viewer import Viewer
from rules.engine.report import charted


@member_view
@require_safe
def battle_report(request: HttpRequest, viewer: Viewer, battle_id: int) -> HttpResponse:
    battle = get_object_or_404(visible_battles(viewer).defer(None), number=battle_id)
    if battle.on_paper:
        return paper_report(request, viewer, battle)
    seat = seat_at(viewer, battle)
    account = account_of(battle, seat)
    scene = account.report.scene
    date = viewer.campaign.calendar.format(battle.day)
    context = {
        "battle": battle,
        "seat": seat,
        "date": date,
        "account": account,
        "report": account.report,
        "charts": charts_of(account.report),
        "pens": pens_for(charted(scene)),
        "fronts": draw_fronts(scene.face_off, standings(scene)) if scene.face_off else [],
        "markdown": as_markdown(account, name=battle.name, date=date),
    }
    return render(request, "battles/report/report.html", context)
