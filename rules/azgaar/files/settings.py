"""A world's settings, which version 1.152 gathered into one object."""

from rules.azgaar.files.contents import Warnings
from rules.azgaar.files.entries import Entry
from rules.azgaar.files.refusals import lacking
from rules.azgaar.world import Scale

GROUPS = ("graph", "lore", "military", "units", "distance", "population", "urbanization")


def gathered(*, info: Entry, settings: Entry, coordinates: Entry) -> Entry:
    """Older settings, as a JSON export names them, in the layout of 1.152."""
    options, flat = settings["options"].fields, settings.fields
    return Entry(
        {
            "graph": info.fields,
            "geography": {"coordinates": coordinates.fields},
            "lore": {"name": info.text("mapName") or settings.text("mapName"), "calendar": options},
            "military": {"units": options.get("military")},
            "units": {
                "distance": {"unit": flat.get("distanceUnit"), "scale": flat.get("distanceScale")},
                "population": {
                    "scale": flat.get("populationRate"),
                    "urbanization": {"rate": flat.get("urbanization")},
                },
            },
        }
    )


def overlaid(under: Entry, over: Entry) -> Entry:
    """The settings of `over`, and at any depth those of `under` that it lacks."""
    return Entry(
        over.fields
        | {
            key: overlaid(under[key], over[key]).fields if key in over else value
            for key, value in under.fields.items()
            if key not in over or (key in GROUPS and isinstance(value, dict))
        }
    )


def read_scale(settings: Entry, warnings: Warnings) -> Scale:
    def setting(entry: Entry, key: str, name: str, default: float, least: float = 1e-6) -> float:
        if (value := entry.number(key, -1)) >= least:
            return value
        warnings.add("Some settings could not be read, and have their usual values", name)
        return default

    population, distance = settings["units"]["population"], settings["units"]["distance"]
    if population.number("scale") <= 0:
        raise lacking("population rate that Muster can find, so its people cannot be counted")
    if "viewOnly" in settings:
        warnings.unseen("a map saved for viewing only")
    globe = settings["geography"]["coordinates"]
    degrees = globe.number("latN"), globe.number("latT"), globe.number("lonW"), globe.number("lonT")
    return Scale(
        width=setting(settings["graph"], "width", "the width", 1920),
        height=setting(settings["graph"], "height", "the height", 1080),
        population_rate=population.number("scale"),
        urbanization=setting(population["urbanization"], "rate", "urbanization", 1, least=0),
        distance_scale=setting(distance, "scale", "the distance scale", 3),
        distance_unit=distance.name("unit") or "mi",
        degrees=degrees if globe.flag("latT") and globe.flag("lonT") else None,
    )
