"""Checks an archive's regiments, and the raisings and marches that they took part in."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from military.marches.journeys import check_speed
from military.models import Camp, Levy, March, Raising, Regiment, Request, Stage, World
from muster.archive.columns import LARGEST_NUMBER, Real
from muster.archive.layout import Archive
from muster.archive.rows import faults_in, faults_in_row, rows_of
from rules.azgaar.marches import HAIR, MOST_WAYPOINTS
from rules.azgaar.overviews import Footing
from rules.refusal import require

Troops = dict[str, Annotated[int, Meta(ge=0)]]
Alert = Annotated[float, Meta(ge=0)]
Alerts = dict[Annotated[int, Meta(ge=1, le=LARGEST_NUMBER)], tuple[Alert, Alert]]
Points = Annotated[list[tuple[Real, Real]], Meta(max_length=MOST_WAYPOINTS + 1)]


def check_regiments(archive: Archive) -> None:
    with faults_in("military.camp"):
        require(rows_of(archive, World) or not rows_of(archive, Camp), "It has no map to be on.")
    for model, check in REGIMENT_CHECKS.items():
        for row in rows_of(archive, model).values():
            with faults_in_row(row):
                check(row)


def _check_regiment(regiment: Regiment) -> None:
    msgspec.convert(regiment.troops, Troops)
    if regiment.footing:
        footing = msgspec.convert(regiment.footing, Footing)
        msgspec.convert((footing.alert, footing.troops), tuple[Alert, Troops])


def _check_march(march: March) -> None:
    require(len(msgspec.convert(march.points, Points)) > 1, "It has no route.")
    require(march.route.length > HAIR and march.covered >= 0, "It is not on its route.")
    if march.speed is not None:
        check_speed(march.speed)


def _check_request(asked: Request) -> None:
    msgspec.convert(asked.waypoints, Points)
    if asked.kind == Request.Kind.MARCH:
        require(asked.regiment_id or asked.army_id, "It does not say who is to march.")


REGIMENT_CHECKS: Mapping[Any, Callable[[Any], object]] = {
    Regiment: _check_regiment,
    Raising: lambda row: msgspec.convert(row.alerts, Alerts, str_keys=True),
    Levy: lambda row: msgspec.convert(row.troops, Troops),
    March: _check_march,
    Stage: lambda row: require(0 <= row.start <= row.end, "It ends before it starts."),
    Request: _check_request,
}
