from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet

from campaign.models import Campaign
from campaign.viewer import Viewer
from rules.parts import part_reading
from rules.questions import Answer, Answers
from rules.refusal import Refusal
from rules.sheets import Part, PartKind, Sheet
from rules.words import mentions
from units.models import CustomPart, Design, Unit


@dataclass(frozen=True)
class WorkedDesign:
    """A design with its sheet, or with the reason that the rules can no longer give it one."""

    design: Design
    sheet: Sheet | None
    fault: str = ""

    def is_on_offer(self, viewer: Viewer) -> bool:
        """Whether someone who can see it could go on to recruit it."""
        if self.sheet is None or self.design.retired:
            return False
        return viewer.is_gm or (bool(viewer.faction_ids) and not self.sheet.waiver)


def parts_of(campaign: Campaign) -> list[Part]:
    return [part.as_part() for part in campaign.parts.all()]


def readings_of(parts: Iterable[CustomPart], kind: PartKind) -> list[tuple[CustomPart, str]]:
    """Each part of this kind, with what it does or else what is wrong with it."""

    def reading(part: CustomPart) -> str:
        try:
            return " ".join(part_reading(kind, part.name, part.answers))
        except Refusal as refusal:
            return str(refusal)

    return [(part, reading(part)) for part in parts if part.kind == kind.key]


def sheet_for(answers: Answers, campaign: Campaign) -> Sheet:
    return campaign.system.units.sheet(answers, parts_of(campaign), campaign.house_rules)


def sheet_of(design: Design) -> Sheet:
    return sheet_for(design.answers, design.campaign)


def worked_designs(designs: Iterable[Design], campaign: Campaign) -> list[WorkedDesign]:
    parts = parts_of(campaign)
    worked = []
    for design in designs:
        try:
            sheet = campaign.system.units.sheet(design.answers, parts, campaign.house_rules)
        except Refusal as refusal:
            worked.append(WorkedDesign(design, None, str(refusal)))
        else:
            worked.append(WorkedDesign(design, sheet))
    return worked


def named_like(designs: QuerySet[Design], search: str) -> QuerySet[Design]:
    if not search:
        return designs
    names = designs.values_list("pk", "name")
    return designs.filter(pk__in=[pk for pk, name in names if mentions(name, search)])


def missing_starters(campaign: Campaign) -> dict[str, Answers]:
    """The system's starter designs, less any whose name the campaign has used."""
    taken = {name.casefold() for name in campaign.designs.values_list("name", flat=True)}
    starters = campaign.system.units.STARTER_DESIGNS
    return {name: answers for name, answers in starters.items() if name.casefold() not in taken}


def users_of(part: CustomPart) -> list[str]:
    """The names of the designs and units that are built with this part."""
    designs = part.campaign.designs.values_list("name", "answers")
    units = Unit.objects.filter(faction__campaign=part.campaign).values_list("name", "answers")
    return [name for name, answers in (*designs, *units) if is_built_with(answers, part)]


def is_built_with(answers: Answers, part: CustomPart) -> bool:
    """A part is either the answer to a question, as a race is, or a question, as a talent is."""
    key = part.key
    return bool(answers.get(key)) or any(
        key in answer if isinstance(answer, list) else key == answer for answer in answers.values()
    )


def answers_renamed(answers: Answers, design: Design, name: str) -> dict[str, Answer]:
    """An answer that only repeats a design's name, such as a model's, takes its new one."""
    questions = design.campaign.system.units.design_questions(parts_of(design.campaign))
    following = (q.key for q in questions if q.follows_name and answers.get(q.key) == design.name)
    return dict(answers) | dict.fromkeys(following, name)
