from typing import Any

from django import forms

from campaign.chronicle.forms import NoteForm
from campaign.day_field import DayField
from campaign.viewer import Viewer


class EventForm(NoteForm):
    """A note for the chronicle, dated ahead."""

    text = forms.CharField(
        label="What happens",
        max_length=300,
        help_text="It goes into the chronicle when the clock reaches its day.",
    )

    def __init__(self, *args: Any, viewer: Viewer, **kwargs: Any) -> None:
        super().__init__(*args, viewer=viewer, **kwargs)
        self.fields["day"] = DayField(viewer.campaign.calendar, label="When")
        self.fields["known_to"].label = "Who may see it"
        self.order_fields(["text", "day"])
