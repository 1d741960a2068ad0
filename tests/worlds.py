"""A small world for tests: Aldmark in the west, its enemy Brenn in the east, and sea to the south.

A pixel is 3 miles. The cells lie in a grid 100 pixels apart, five wide and four high.
"""

import json
from dataclasses import replace

from military.models import Regiment
from military.worlds.services import world_create
from rules.azgaar.raising import raise_armies
from tests.rules.azgaar.raising import worlds as plain


def plain_world():
    """Cell 1 is at (50, 50), cell 2 at (150, 50), and so on."""
    cells = []
    for row in range(4):
        for column in range(5):
            place = {"x": 50 + 100 * column, "y": 50 + 100 * row}
            land = {"population": 500, "state": 1 if column < 3 else 2}
            cells.append(place | (land if row < 3 else {"height": 5, "state": 0, "biome": 0}))
    world = plain.world(
        *cells,
        burgs=[
            plain.burg(x=50, y=50, capital=True),
            plain.burg(id=2, name="Harl", cell=5, x=450, y=50, state=2, fortified=True),
        ],
        states=(plain.state(), plain.state(id=2, **BRENN)),
    )
    outlines = {1: "M0 0H300V300H0Z", 2: "M300 0H500V300H300Z"}
    return replace(world, outlines=outlines, source="A test")


BRENN = {
    "name": "Brenn",
    "full_name": "Kingdom of Brenn",
    "colour": "#993333",
    "neighbours": (1,),
    "relations": {1: "Enemy"},
}


def small_world(gm, aldmark=None, brenn=None, *, raised=False):
    """Store it in the GM's campaign, with its two states played by these factions."""
    source = plain_world()
    if raised:
        source = replace(source, regiments=raise_armies(source).regiments)
    world = world_create(actor=gm, source=source)
    world.states.filter(number=1).update(faction=aldmark)
    world.states.filter(number=2).update(faction=brenn)
    return world


def regiment(world, state=1, x=50, y=50, **fields):
    owner = world.states.get(number=state)
    number = owner.regiments.count()
    usual = {
        "name": f"{owner} Guard {number + 1}",
        "icon": "⚔️",
        "troops": {"infantry": 1000, "archers": 400},
        "cell": 1,
        "base_x": x,
        "base_y": y,
    }
    return Regiment.objects.create(state=owner, number=number, x=x, y=y, **usual | fields)


def minimal_export():
    """A Minimal JSON file with one live state and its one regiment."""
    guard = {"i": 0, "name": "Guard", "x": 10, "y": 10, "u": {"infantry": 1200}}
    ash = {"i": 1, "name": "Ash", "fullName": "Kingdom of <b>Ash</b>", "color": "#336699"}
    states = [{"i": 0}, ash | {"military": [guard]}, {"i": 2, "name": "Elm", "removed": True}]
    return json.dumps(
        {
            "info": {"version": "1.99.0", "mapName": "Ashland", "width": 100, "height": 100},
            "settings": {"populationRate": 1000, "urbanization": 1, "distanceScale": 3},
            "pack": {"states": states, "burgs": [], "cultures": []},
        }
    ).encode()
