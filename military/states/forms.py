from collections.abc import Iterable
from typing import Any

from django import forms
from django.forms import model_to_dict

from campaign.forms import NameField
from campaign.viewer import Viewer
from campaign.visibility import known_factions
from military.models import State
from military.states.services import MOST_EXPANSIONISM
from rules.azgaar.raising import DEFAULT_MODIFIERS
from rules.azgaar.raising.relations import RELATIONS

FORMS = ("Monarchy", "Republic", "Union", "Theocracy", "Anarchy")


class StateForm(forms.Form):
    name = NameField(max_length=80)
    full_name = NameField(max_length=160, required=False)
    colour = forms.CharField(max_length=7, widget=forms.ColorInput({"class": "form-control-color"}))

    def __init__(self, *args: Any, viewer: Viewer, state: State, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = model_to_dict(state)
        self.fields |= {
            "faction": forms.ModelChoiceField(
                known_factions(viewer),
                label="Played by",
                required=False,
                empty_label="No faction",
                help_text="Its players see this state's regiments.",
            ),
            "type": forms.ChoiceField(
                choices=_choices(DEFAULT_MODIFIERS.state_types, state.type),
                help_text="It favours some troops over others.",
            ),
            "form": forms.ChoiceField(choices=_choices(FORMS, state.form), required=False),
            "form_name": forms.CharField(
                max_length=80, required=False, help_text="Such as Duchy. A Horde has more riders."
            ),
            "expansionism": forms.FloatField(
                min_value=0, max_value=MOST_EXPANSIONISM, help_text="More of it raises the alert."
            ),
        }
        self.particulars = list(self)
        self.relations = {}
        for other in state.world.states.exclude(pk=state.pk).order_by("name"):
            now = state.relations.get(str(other.number), "Unknown")
            # Only what the GM alters is sent on, so an old page cannot undo a newer relation.
            self.fields[f"relation-{other.number}"] = forms.ChoiceField(
                label=other.name,
                choices=_choices(RELATIONS, now),
                initial=now,
                show_hidden_initial=True,
            )
            self.relations[other.number] = self[f"relation-{other.number}"]

    def changes(self) -> dict[str, Any]:
        relations = {
            number: self.cleaned_data[field.name]
            for number, field in self.relations.items()
            if field.name in self.changed_data
        }
        particulars = {field.name: self.cleaned_data[field.name] for field in self.particulars}
        return particulars | {"relations": relations}


def _choices(usual: Iterable[str], present: str) -> list[tuple[str, str]]:
    """A map can bring a value of its own, which stays on offer."""
    return [(value, value or "None") for value in dict.fromkeys([*usual, present])]
