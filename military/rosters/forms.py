from collections.abc import Mapping
from typing import Any

from django import forms

from campaign.forms import MoneyField, NameField
from military.rosters.services import Books
from rules.customs import Words
from rules.questions import Choice
from rules.refusal import Refusal
from rules.registry import SYSTEMS
from rules.rosters.cells import MOST_LETTERS, tidy
from rules.rosters.columns import check_size
from rules.rosters.files import Decoded, Table, split
from rules.rosters.packages import MOST_WORKBOOK_BYTES
from rules.rosters.roster import Corrections, Roster, UnknownName
from rules.rosters.workbooks import decode_upload

HEADING, NAME = "heading-", "name-"
NOTHING = "-"  # The choice of no choice, such as no mount. An empty value is "not decided".
MOST_NAMES_ASKED = 50


def _cells_box(rows: int) -> forms.Textarea:
    attrs = {"rows": rows, "wrap": "off", "spellcheck": "false", "class": "font-monospace"}
    return forms.Textarea(attrs)


def _table(text: str) -> Table:
    try:
        table = split(text)
        check_size(table)
    except Refusal as refusal:
        raise forms.ValidationError(str(refusal)) from None
    return table


class UploadForm(forms.Form):
    file = forms.FileField(
        label="Choose an XLSX or CSV file",
        required=False,
        widget=forms.FileInput({"accept": ".xlsx,.csv,.tsv,.txt,text/csv,text/plain"}),
    )
    text = forms.CharField(
        label="Or paste the cells",
        help_text="Copy them from your spreadsheet, with the headings.",
        required=False,
        strip=False,
        widget=_cells_box(rows=8),
    )
    source: Decoded

    def clean(self) -> None:
        if self.errors:
            return
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if bool(file) == bool(text.strip()):
            both = ", but not both" if file else ""
            raise forms.ValidationError(f"Choose a file or paste some cells{both}.")
        try:
            self.source = (
                decode_upload(file.read(MOST_WORKBOOK_BYTES + 1), SYSTEMS.values())
                if file
                else Decoded(text)
            )
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
        _table(self.source.text)


class OptionsForm(forms.Form):
    """Carries the roster from one preview to the next, so that nothing is stored before the end."""

    text = forms.CharField(label="The roster's text", strip=False, widget=_cells_box(rows=12))
    header_row = forms.IntegerField(label="Row of the headings", min_value=1, required=False)
    default_faction = NameField(
        label="Faction for rows without one",
        help_text="Pick one of yours, or type a new name.",
        max_length=MOST_LETTERS,
        required=False,
        widget=forms.TextInput({"list": "faction-names", "autocomplete": "off"}),
    )
    charge_levy = forms.BooleanField(
        help_text="Leave this off for units that are already paid for.",
        required=False,
    )
    table: Table | None = None

    def __init__(self, data: Mapping[str, Any], words: Words) -> None:
        super().__init__(data)
        self.fields["charge_levy"].label = f"Charge the {words.price}"

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        self.table = _table(text)
        return text

    def clean_default_faction(self) -> str:
        return tidy(self.cleaned_data["default_faction"])


class BooksForm(forms.Form):
    treasury = MoneyField(required=False, signed=True, widget=forms.NumberInput({"placeholder": 0}))
    monthly_income = MoneyField(required=False, widget=forms.NumberInput({"placeholder": 0}))
    keeps_no_books = forms.BooleanField(
        help_text="For enemies: its units are free, ready at once and never unpaid.", required=False
    )

    @property
    def books(self) -> Books:
        if self.cleaned_data["keeps_no_books"]:
            return Books(kept=False)
        return Books(self.cleaned_data["treasury"] or 0, self.cleaned_data["monthly_income"] or 0)


def corrections_in(data: Mapping[str, Any], header_row: int | None) -> Corrections:
    """What was chosen in the two forms below. They cannot be built until the roster is read."""

    def chosen(prefix: str) -> dict[str, str]:
        return {key.removeprefix(prefix): data[key] for key in data if key.startswith(prefix)}

    names = {key: None if name == NOTHING else name for key, name in chosen(NAME).items()}
    return Corrections(header_row=header_row, headings=chosen(HEADING), names=names)


class HeadingsForm(forms.Form):
    """Which column each of the file's headings is read as."""

    def __init__(self, roster: Roster) -> None:
        super().__init__()
        choices = [("", "Leave out"), *((q.key, q.label) for q in roster.questions)]
        for heading in roster.headings:
            self.fields[HEADING + heading.key] = forms.ChoiceField(
                label=heading.label,
                help_text=heading.sample,
                choices=choices,
                initial=heading.column,
                required=False,
                widget=forms.Select({"class": "form-select form-select-sm"}),
            )


class NamesForm(forms.Form):
    """What each unknown name stands for."""

    def __init__(self, roster: Roster, corrections: Corrections) -> None:
        super().__init__()
        waiting = [name for name in roster.unknown_names if not name.corrected]
        later = {name.key for name in waiting[MOST_NAMES_ASKED:]}
        self.has_suggestions = any(name.suggestion for name in waiting)
        for name in roster.unknown_names:
            if name.key not in later:
                self.fields[NAME + name.key] = forms.ChoiceField(
                    label=name.text,
                    help_text=name.question.label,
                    choices=[(choice.key, choice.label) for choice in _choices_for(name)],
                    initial=(corrections.names[name.key] or NOTHING) if name.corrected else "",
                    required=False,
                    widget=forms.Select({"class": "form-select form-select-sm"}),
                )


def _choices_for(name: UnknownName) -> list[Choice]:
    nearest = (
        [Choice(name.suggestion.key, f"{name.suggestion.label} (nearest)")]
        if name.suggestion
        else []
    )
    others = [choice for choice in name.question.choices if choice != name.suggestion]
    return [Choice("", "Choose…"), *nearest, Choice(NOTHING, name.question.blank_label), *others]
