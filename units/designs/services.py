from itertools import chain, count

from django.db import transaction
from django.utils.text import slugify

from campaign.chronicle.services import chronicle_write
from campaign.models import Campaign, ChronicleEntry
from campaign.viewer import Viewer
from rules.parts import part_answers, part_reading
from rules.questions import Answers
from rules.refusal import Refusal
from rules.sheets import PartKind
from units.designs.selectors import answers_renamed, missing_starters, sheet_for, users_of
from units.models import CustomPart, Design
from units.names import abridged, free_names


@transaction.atomic
def design_create(
    *, actor: Viewer, name: str, answers: Answers, open_to_players: bool = False
) -> Design:
    actor.campaign.lock()
    sheet_for(answers, actor.campaign)  # Refuses what the rules cannot work out.
    return actor.campaign.designs.create(
        name=name, answers=dict(answers), open_to_players=open_to_players
    )


@transaction.atomic
def design_update(
    *, actor: Viewer, design: Design, name: str, answers: Answers, open_to_players: bool
) -> None:
    """Units that were recruited from the design keep the sheets they have."""
    actor.campaign.lock()
    answers = answers_renamed(answers, design, name)
    sheet_for(answers, actor.campaign)
    design.name, design.answers, design.open_to_players = name, dict(answers), open_to_players
    design.save(update_fields=["name", "answers", "open_to_players"])


@transaction.atomic
def design_open(*, actor: Viewer, design: Design, to_players: bool) -> None:
    actor.campaign.lock()
    design.open_to_players = to_players
    design.save(update_fields=["open_to_players"])


@transaction.atomic
def design_retire(*, actor: Viewer, design: Design) -> None:
    actor.campaign.lock()
    design.retired = True
    design.save(update_fields=["retired"])


@transaction.atomic
def design_restore(*, actor: Viewer, design: Design) -> None:
    """It gains a "(2)" if another design has taken its name meanwhile."""
    actor.campaign.lock()
    design.refresh_from_db()
    others = actor.campaign.designs.filter(retired=False).exclude(pk=design.pk)
    [name] = free_names([design.name], others.values_list("name", flat=True), Design.LONGEST_NAME)
    design.answers = answers_renamed(design.answers, design, name)
    design.name, design.retired = name, False
    design.save(update_fields=["name", "answers", "retired"])


@transaction.atomic
def starter_designs_add(*, actor: Viewer) -> list[Design]:
    actor.campaign.lock()
    return Design.objects.bulk_create(
        Design(campaign=actor.campaign, name=name, answers=dict(answers))
        for name, answers in missing_starters(actor.campaign).items()
    )


@transaction.atomic
def part_create(*, actor: Viewer, kind: PartKind, name: str, answers: Answers) -> CustomPart:
    actor.campaign.lock()
    part = CustomPart(campaign=actor.campaign, kind=kind.key, key=_free_key(actor.campaign, name))
    _save_part(part, kind, name, answers)
    return part


@transaction.atomic
def part_update(
    *, actor: Viewer, part: CustomPart, kind: PartKind, name: str, answers: Answers
) -> None:
    actor.campaign.lock()
    _save_part(part, kind, name, answers)
    text = f"The {kind.name.lower()} {name} was changed, with every design that uses it."
    chronicle_write(actor=actor, text=text, known_to=ChronicleEntry.Audience.GM)


@transaction.atomic
def part_remove(*, actor: Viewer, part: CustomPart) -> None:
    actor.campaign.lock()
    if users := users_of(part):
        raise Refusal(f"{part} cannot be removed while it is used by {abridged(users)}.")
    part.delete()


def _save_part(part: CustomPart, kind: PartKind, name: str, answers: Answers) -> None:
    others = part.campaign.parts.filter(kind=kind.key).exclude(key=part.key)
    if name.casefold() in {other.name.casefold() for other in others}:
        raise Refusal(f"The name {name} is taken by another {kind.name.lower()}.")
    part.name, part.answers = name, part_answers(kind, answers)
    part_reading(kind, name, part.answers)  # Refuses one that makes no sense.
    part.save()


def _free_key(campaign: Campaign, name: str) -> str:
    # The prefix keeps it clear of the system's own keys.
    stem = f"own-{slugify(name)[:80]}"
    taken = set(campaign.parts.values_list("key", flat=True))
    keys = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(key for key in keys if key not in taken)
