"""The preview page: a roster as it reads with the GM's corrections so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from campaign.models import Campaign
from military.rosters.forms import BooksForm, HeadingsForm, NamesForm, OptionsForm, corrections_in
from military.rosters.planner import plan_import
from military.rosters.plans import FactionPlan, Intake
from military.rosters.services import Books
from rules.rosters.cells import digest
from rules.rosters.files import Table
from rules.rosters.reader import read_roster
from rules.rosters.roster import Corrections, Remark, Roster
from rules.working import Figure
from units.designs.selectors import parts_of

MOST_ROWS_SHOWN = 400  # Shared equally among the factions.


@dataclass(frozen=True)
class Line:
    intake: Intake
    figures: list[Figure]  # One under each of its faction's labels.


class FactionPreview:
    def __init__(self, plan: FactionPlan, data: Mapping[str, Any], most_rows: int) -> None:
        self.plan = plan
        is_new = plan.name and not plan.existing
        self.books_form = BooksForm(data, prefix=f"books-{digest(plan.name)}") if is_new else None
        shown = plan.intakes[:most_rows]
        self.rows_not_shown = len(plan.intakes) - len(shown)
        figures = [
            {figure.label: figure for figure in intake.row.sheet.stats + intake.row.sheet.costs}
            for intake in shown
        ]
        # Only the figures that every row has get a column. The rest are in a row's working.
        self.labels = [
            label for label in next(iter(figures), {}) if all(label in row for row in figures)
        ]
        self.lines = [
            Line(intake, [row[label] for label in self.labels])
            for intake, row in zip(shown, figures, strict=True)
        ]


class Preview:
    def __init__(
        self, campaign: Campaign, options: OptionsForm, table: Table, notes: Sequence[str] = ()
    ) -> None:
        data = options.data
        corrections = corrections_in(data, options.cleaned_data.get("header_row"))
        self.roster = _read(campaign, table, corrections)
        if "use_nearest" in data:
            corrections = _with_nearest(self.roster, corrections)
            self.roster = _read(campaign, table, corrections)
        self.plan = plan_import(
            campaign, self.roster, options.cleaned_data.get("default_faction", "")
        )
        self.warnings = [*map(Remark, notes), *self.plan.warnings]
        self.factions = [
            FactionPreview(faction, data, MOST_ROWS_SHOWN // len(self.plan.factions))
            for faction in self.plan.factions
        ]
        self.updates = self.plan.updates[:MOST_ROWS_SHOWN]
        self.updates_not_shown = len(self.plan.updates) - len(self.updates)
        self.headings_form = HeadingsForm(self.roster)
        self.names_form = NamesForm(self.roster, corrections)
        options.fields["header_row"].widget.attrs["placeholder"] = self.roster.header_row

    @property
    def needs_default_faction(self) -> bool:
        return any(not row.faction for row in self.roster.rows)

    def is_ready(self) -> bool:
        forms = [faction.books_form for faction in self.factions if faction.books_form]
        return not self.plan.errors and all(form.is_valid() for form in forms)

    def books(self) -> dict[str, Books]:
        return {
            faction.plan.name: faction.books_form.books
            for faction in self.factions
            if faction.books_form
        }


def _read(campaign: Campaign, table: Table, corrections: Corrections) -> Roster:
    return read_roster(
        table,
        campaign.system,
        parts=parts_of(campaign),
        house_rules=campaign.house_rules,
        corrections=corrections,
        designs=dict(campaign.designs.filter(retired=False).values_list("name", "answers")),
    )


def _with_nearest(roster: Roster, corrections: Corrections) -> Corrections:
    nearest = {
        name.key: name.suggestion.key
        for name in roster.unknown_names
        if name.suggestion and not name.corrected
    }
    return msgspec.structs.replace(corrections, names={**corrections.names, **nearest})
