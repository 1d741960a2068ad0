"""Which lines an address asks for. Something that the viewer may not see is a 404."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Model, Q, QuerySet
from django.http import Http404, QueryDict

from campaign.models import Campaign, Faction
from campaign.viewer import Viewer
from campaign.visibility import known_factions
from military.models import Army
from military.roll.lines import Line, lines_of
from military.visibility import visible_armies
from rules.words import mentions
from units.models import Design, Unit
from units.visibility import revealed_units, visible_designs, visible_units

NO_ARMY = "none"
SERVING = Q(status__in=Unit.SERVING)


def _statuses(campaign: Campaign) -> dict[str, tuple[str, Q]]:
    away = SERVING & Q(return_day__gt=campaign.today)
    adrift = ("Awaiting a fate", Q(status__in=Unit.ADRIFT))
    return {
        "": ("All but retired", ~Q(status__in=Unit.RETIRED)),
        "ready": ("Ready", Q(status=Unit.Status.READY, repair_day=None) & ~away),
        "training": ("Training", Q(status=Unit.Status.TRAINING)),
        "wounded": (campaign.words.wounded.capitalize(), SERVING & Q(wounds__gt=0)),
        "owed": ("Owed pay", SERVING & Q(arrears__gt=0)),
        "in-battle": ("In battle", Q(in_battle=True)),
        "adrift": ("Broken", away | adrift[1]) if campaign.customs.regroups else adrift,
        "revealed": ("Revealed", Q(revealed=True)),
        "retired": ("Retired", Q(status__in=Unit.RETIRED)),
        "all": ("All", Q()),
    }


@dataclass(frozen=True)
class Choices:
    factions: list[Faction]
    armies: list[Army]
    designs: list[Design]
    statuses: list[tuple[str, str]]

    @classmethod
    def of(cls, viewer: Viewer) -> "Choices":
        return cls(
            list(known_factions(viewer)),
            list(visible_armies(viewer).filter(retired=False).select_related("faction")),
            list(visible_designs(viewer).only("name", "campaign")),
            [(key, label) for key, (label, _) in _statuses(viewer.campaign).items()],
        )


def matching_lines(viewer: Viewer, asked: QueryDict, choices: Choices) -> list[Line]:
    status, statuses = asked.get("status", ""), _statuses(viewer.campaign)
    if status not in statuses:
        raise Http404
    units = visible_units(viewer).filter(statuses[status][1])
    units = _narrowed(units, "faction", choices.factions, asked.get("faction"))
    units = _narrowed(units, "design", choices.designs, asked.get("design"))
    if asked.get("army") == NO_ARMY:
        units = units.filter(Q(posting=None) | ~SERVING)
    elif army := asked.get("army"):
        units = _narrowed(units.filter(SERVING), "posting__army", choices.armies, army)
    return _searched(lines_of(units, viewer), asked.get("q", ""))


def foreign_lines(viewer: Viewer, asked: QueryDict, factions: Sequence[Faction]) -> list[Line]:
    units = _narrowed(revealed_units(viewer), "faction", factions, asked.get("faction"))
    return _searched(lines_of(units, viewer), asked.get("q", ""))


def _narrowed(
    units: QuerySet[Unit], lookup: str, choices: Sequence[Model], asked: str | None
) -> QuerySet[Unit]:
    if not asked:
        return units
    if asked not in {str(choice.pk) for choice in choices}:
        raise Http404
    return units.filter(**{lookup: asked})


def _searched(lines: list[Line], search: str) -> list[Line]:
    def text_of(line: Line) -> str:
        traits = " ".join(line.sheet.tags)
        return f"{line.name} {line.faction} {line.army or ''} {traits} {line.public_note}"

    return [line for line in lines if mentions(text_of(line), search)] if search else lines
