"""Copies of designs, from this campaign or from another that the same person runs."""

from collections.abc import Iterable, Mapping

from django.db import transaction

from campaign.viewer import Viewer
from rules.questions import Answer, Answers
from rules.refusal import Refusal
from units.designs.selectors import answers_renamed, is_built_with
from units.designs.services import design_create, part_create
from units.models import CustomPart, Design
from units.names import free_names
from units.visibility import designs_elsewhere


@transaction.atomic
def design_clone(*, actor: Viewer, design: Design) -> Design:
    """It is not worked out, so a design that needs mending can be mended in its copy."""
    actor.campaign.lock()
    design.refresh_from_db()
    name = _name_here(actor, design)
    answers = answers_renamed(design.answers, design, name)
    return actor.campaign.designs.create(name=name, answers=answers)


@transaction.atomic
def designs_copy(*, actor: Viewer, designs: Iterable[Design]) -> list[Design]:
    """Bring designs here with the parts that they need. Nothing that is here is overwritten."""
    actor.campaign.lock()
    ids = {design.pk for design in designs}
    originals = list(designs_elsewhere(actor).filter(pk__in=ids))
    if len(originals) < len(ids):
        raise Refusal("You can copy only from campaigns of the same rules in which you are a GM.")
    keys: dict[CustomPart, str] = {}
    copies = []
    for design in originals:
        parts = [one for one in design.campaign.parts.all() if is_built_with(design.answers, one)]
        keys |= {part: _part_here(actor, part).key for part in parts if part not in keys}
        answers = _rekeyed(design.answers, {part.key: keys[part] for part in parts})
        name = _name_here(actor, design)
        try:
            copies.append(design_create(actor=actor, name=name, answers=answers))
        except Refusal as refusal:
            raise Refusal(f"{design} cannot be copied. {refusal}") from refusal
    return copies


def _name_here(actor: Viewer, design: Design) -> str:
    taken = actor.campaign.designs.values_list("name", flat=True)
    return next(free_names([design.name], taken, Design.LONGEST_NAME))


def _part_here(actor: Viewer, part: CustomPart) -> CustomPart:
    """This campaign's twin of the part, which is made if there is none."""
    ours = list(actor.campaign.parts.filter(kind=part.kind))
    for one in ours:
        if one.answers == part.answers and part.name in {one.name, one.name.rpartition(" (")[0]}:
            return one
    [kind] = [kind for kind in actor.campaign.system.units.PART_KINDS if kind.key == part.kind]
    [name] = free_names([part.name], (one.name for one in ours), CustomPart.LONGEST_NAME)
    return part_create(actor=actor, kind=kind, name=name, answers=part.answers)


def _rekeyed(answers: Answers, keys: Mapping[str, str]) -> Answers:
    def here(answer: Answer) -> Answer:
        if isinstance(answer, list):
            return [keys.get(key, key) for key in answer]
        return keys.get(answer, answer) if isinstance(answer, str) else answer

    kept = {key: here(answer) for key, answer in answers.items() if key not in keys}
    return kept | {keys[key]: answer for key, answer in answers.items() if key in keys}
