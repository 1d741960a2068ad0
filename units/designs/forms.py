from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms

from campaign.forms import NameField, SeveralOf, refusals_shown_on
from campaign.models import Campaign
from campaign.question_form import QuestionForm
from campaign.viewer import Viewer
from rules import overrides
from rules.exhibit import Exhibit
from rules.questions import Kind
from rules.refusal import Refusal
from rules.sheets import Sheet
from units.designs.selectors import parts_of
from units.models import Design
from units.visibility import designs_elsewhere


@dataclass(frozen=True)
class Section:
    title: str
    boxes: list[forms.BoundField]
    ticks: list[forms.BoundField]
    lists: list[forms.BoundField]
    preamble: str

    @property
    def folds(self) -> bool:
        return self.title == overrides.SECTION

    @property
    def is_used(self) -> bool:
        answers = (field.value() for field in (*self.boxes, *self.ticks, *self.lists))
        return any(answer not in (None, "", []) and answer is not False for answer in answers)


class SectionedForm(QuestionForm):
    def layout(self) -> list[Section]:
        """The sections, each with its tick boxes and lists set apart so that the rest line up."""
        ticked = {asked.key for asked in self.questions if asked.kind in {Kind.FLAG, Kind.ANY_OF}}
        listed = {asked.key for asked in self.questions if asked.lines}
        preambles = {asked.key: asked.preamble for asked in self.questions}
        return [
            Section(
                title,
                [field for field in fields if field.name not in ticked | listed],
                [field for field in fields if field.name in ticked],
                [field for field in fields if field.name in listed],
                preambles[fields[0].name],
            )
            for title, fields in self.sections()
        ]

    def faults(self) -> list[str]:
        """Each error, with the label of its question unless it begins with that."""
        labels = {question.key: question.label for question in self.questions}
        return [
            error if error.startswith(labels.get(key, "")) else f"{labels[key]}: {error}"
            for key, errors in self.errors.items()
            for error in map(str, errors)
        ]


class SheetForm(SectionedForm):
    """The system's design questions, which are valid only if they come to a sheet."""

    def __init__(self, *args: Any, campaign: Campaign, **kwargs: Any) -> None:
        self.campaign, self.parts = campaign, parts_of(campaign)
        self.sheet: Sheet | None = None
        questions = campaign.system.units.design_questions(self.parts)
        super().__init__(*args, questions=questions, **kwargs)

    def get_initial_for_field(self, field: forms.Field, field_name: str) -> Any:
        """A tick is one rank, for a part that has been given ranks since it was ticked."""
        initial = super().get_initial_for_field(field, field_name)
        is_old_tick = isinstance(initial, bool) and isinstance(field, forms.IntegerField)
        return (int(initial) or None) if is_old_tick else initial

    def clean(self) -> None:
        if any(question.key in self.errors for question in self.questions):
            return
        rules = self.campaign.system.units
        with refusals_shown_on(self):
            self.sheet = rules.sheet(self.answers, self.parts, self.campaign.house_rules)

    @cached_property
    def preview(self) -> tuple[Sheet | None, list[str]]:
        """The sheet for the answers that the form shows, or what is wrong with them."""
        if self.is_bound:
            return (self.sheet, []) if self.is_valid() else (self.sheet, self.faults())
        rules = self.campaign.system.units
        try:
            return rules.sheet(self.initial, self.parts, self.campaign.house_rules), []
        except Refusal as refusal:
            return None, [str(refusal)]

    def exhibit(self) -> Exhibit | None:
        sheet, _ = self.preview
        return self.campaign.system.units.exhibit(sheet, {}) if sheet else None

    def hints(self) -> list[str]:
        """Advice on any number that is allowed, but unusual."""
        answers = getattr(self, "cleaned_data", self.initial)
        return [
            question.hint.text
            for question in self.questions
            if question.hint and (answers.get(question.key) or 0) >= question.hint.least
        ]


class DesignForm(SheetForm):
    name = NameField(
        max_length=Design.LONGEST_NAME,
        help_text="Units are numbered after it: 1st Guards, 2nd Guards.",
    )
    open_to_players = forms.BooleanField(
        required=False, help_text="Players see only the designs that you open to them."
    )

    def __init__(self, *args: Any, design: Design | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.design = design
        if design:
            own = {"name": design.name, "open_to_players": design.open_to_players}
            self.initial = design.answers | own

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        is_unchanged = self.design is not None and self.design.name == name
        others = set(self.campaign.designs.filter(retired=False).defer("answers")) - {self.design}
        if not is_unchanged and name.casefold() in {other.name.casefold() for other in others}:
            raise forms.ValidationError(f"There is already a design called {name}.")
        return name


class CopyForm(forms.Form):
    def __init__(self, *args: Any, viewer: Viewer, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["designs"] = SeveralOf(
            designs_elsewhere(viewer),
            label_of=lambda design: f"{design.campaign}: {design}",
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": "Tick the designs to copy."},
        )
