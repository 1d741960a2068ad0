from functools import cached_property
from typing import Any

from django import forms

from campaign.viewer import Viewer
from military.marches.forces import Force
from military.marches.journeys import FASTEST, SLOWEST, towns_of
from military.marches.selectors import visible_forces
from military.models import World
from military.requests.forms import note_field
from military.requests.services import must_ask
from rules.azgaar.world import Point


class PointsField(forms.CharField):
    """The places tapped on the map, written "x,y x,y"."""

    widget = forms.HiddenInput

    def clean(self, value: Any) -> list[Point]:
        pairs = (pair.split(",") for pair in super().clean(value).split())
        try:
            return [(float(x), float(y)) for x, y in pairs]
        except ValueError:
            raise forms.ValidationError("Those places could not be read. Tap them again.") from None


class PlaceForm(forms.Form):
    """Taps on the map, and then a town or a force if one is chosen."""

    waypoints = PointsField(required=False, max_length=2000)

    def __init__(
        self, *args: Any, viewer: Viewer, world: World, own_key: str, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.auto_id = "march-%s"  # The map's panel has other forms.
        self.viewer, self.world, self.own_key = viewer, world, own_key
        self.fields["destination"] = forms.ChoiceField(
            label="Or choose a town or a force",
            required=False,
            choices=lambda: self._choices,
            error_messages={"invalid_choice": "That place is no longer on the map."},
        )

    @property
    def points(self) -> list[Point]:
        chosen = self.cleaned_data["destination"]
        end = [(self._towns | self._forces)[chosen][1]] if chosen else []
        return [*self.cleaned_data["waypoints"], *end]

    @cached_property
    def _towns(self) -> dict[str, tuple[str, Point]]:
        return {f"t{number}": town for number, town in towns_of(self.world).items()}

    @cached_property
    def _forces(self) -> dict[str, tuple[str, Point]]:
        return {
            key: (f"{force.owner}: {force}", force.place)
            for key, force in visible_forces(self.viewer).items()
            if key != self.own_key
        }

    @cached_property
    def _choices(self) -> list[tuple[str, Any]]:
        groups = [
            (label, sorted(((key, name) for key, (name, _) in places.items()), key=lambda p: p[1]))
            for label, places in (("Towns", self._towns), ("Forces", self._forces))
            if places
        ]
        return [("", "Where I tap"), *groups]


class MarchForm(PlaceForm):
    def __init__(
        self, *args: Any, viewer: Viewer, world: World, force: Force, **kwargs: Any
    ) -> None:
        super().__init__(*args, viewer=viewer, world=world, own_key=force.key, **kwargs)
        self.present_speed = force.marches.values_list("speed", flat=True).first()
        if viewer.is_gm:
            self.fields["speed"] = _speed_field(
                label=f"Speed, in {world.scale.distance_unit} a day",
                required=False,
                initial=self.present_speed,
                widget=forms.NumberInput({"placeholder": f"{force.usual_speed(world):g}"}),
            )
        elif must_ask(viewer):
            self.fields["note"] = note_field()

    @property
    def speed(self) -> float | None:
        """Only the GM can change it."""
        speed: float | None = self.cleaned_data.get("speed", self.present_speed)
        return speed


class SpeedsForm(forms.Form):
    def __init__(self, *args: Any, world: World, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.world = world
        unit = world.scale.distance_unit
        self.fields["march_speed"] = _speed_field(label=f"Land forces, in {unit} a day")
        self.fields["fleet_speed"] = _speed_field(label=f"Fleets, in {unit} a day")
        self.fields["meeting_distance"] = forms.FloatField(
            label=f"Meeting distance, in {unit}",
            min_value=0,
            max_value=FASTEST,
            help_text="The clock stops when a march brings foes this close.",
        )
        self.initial = {name: f"{getattr(world, name):g}" for name in self.fields}


def _speed_field(**options: Any) -> forms.FloatField:
    return forms.FloatField(min_value=SLOWEST, max_value=FASTEST, **options)
