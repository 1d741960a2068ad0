import pytest

from rules.azgaar.raising import raise_armies
from tests.rules.azgaar.files.saves import read_export, twain_export, twain_save, warned


def with_regiment(**fields):
    export = twain_export()
    export["pack"]["states"][1]["military"][0].update(fields)
    world = read_export(export)
    return world, world.regiments[0]


def test_a_removed_state_is_repaired_and_armies_still_rise():
    save = twain_save()
    with save.editing(14) as states:
        states[2] = {"i": 2, "removed": True}
    world = save.read()
    (aldmere,) = world.states
    assert (aldmere.neighbours, aldmere.relations, set(world.outlines)) == ((), {}, {0, 1})
    assert world.warnings == (
        "Removed states were left out: state 2.",
        "Land of removed states was made neutral.",
        "Towns of removed states were made neutral: Brack.",
        "Neighbours that no longer exist were dropped from some states: Aldmere.",
    )
    assert {regiment.state for regiment in raise_armies(world).regiments} == {1}


def test_missing_relations_count_as_unknown():
    export = twain_export()
    del export["pack"]["states"][1]["diplomacy"]
    world = read_export(export)
    assert world.states[0].relations == {2: "Unknown"}
    assert warned(world, "lack relations.*Aldmere")


def test_markup_from_a_translated_page_is_not_kept_whole():
    export = twain_export()
    font = '<font style="vertical-align: inherit;">' * 40
    export["settings"]["options"]["military"][1]["icon"] = f"{font}🦄{'</font>' * 40}"
    export["pack"]["states"][1]["name"] = f"{font}Aldmere"
    world = read_export(export)
    assert (world.unit_types[1].icon, world.states[0].name) == ("🦄", font[:80])
    assert warned(world, "cut to 80")


@pytest.mark.parametrize(
    "icon",
    [
        "https://example.com/a.png",
        "//example.com/a",
        "data:image/png;base64,AAAA",
        "<img src=a>",
        "custom-1",
        "🐴" * 17,
    ],
)
def test_an_icon_is_never_an_image(icon):
    world, regiment = with_regiment(icon=icon)
    assert regiment.icon == "⚔️"
    assert warned(world, "Icons.*1st Regiment of Aldmere")


def test_a_note_keeps_its_words_and_loses_its_markup():
    export = twain_export()
    export["notes"][0]["legend"] = (
        '<p>Salt &amp; iron\0</p><img src="https://example.com/a.png"><script>go()</script>1 < 2'
    )
    assert read_export(export).regiments[0].note == "Salt & iron\n1 < 2"


def test_a_very_long_note_is_cut():
    world, regiment = with_regiment(note="a" * 10_001)
    assert regiment.note == "a" * 10_000
    assert warned(world, "Notes were cut")


def test_nothing_of_the_picture_is_kept():
    assert "PICTURE" not in repr(twain_save().read())


@pytest.mark.parametrize(
    ("stored", "colour"),
    [("#ABC", "#aabbcc"), ("rgb(255, 0, 16)", "#ff0010"), ("url(#hatch3)", "#999999")],
)
def test_a_colour_is_always_plain(stored, colour):
    export = twain_export()
    export["pack"]["states"][1]["color"] = stored
    assert read_export(export).states[0].colour == colour


@pytest.mark.parametrize("count", [None, -4, "many", 1e11])
def test_an_unreadable_count_of_troops_is_reported(count):
    world, regiment = with_regiment(u={"infantry": count, "cavalry": "7"})
    assert regiment.troops == {"infantry": 0, "cavalry": 7}
    assert warned(world, "set to 0: 1st Regiment of Aldmere")


def test_a_regiment_off_the_map_is_brought_to_its_edge():
    world, regiment = with_regiment(x=9000, y=None)
    assert (regiment.x, regiment.y) == (200, 0)
    assert warned(world, "stand at its edge")


def test_regiments_that_share_a_number_are_both_kept():
    world, _ = with_regiment(i=1)
    assert [regiment.number for regiment in world.regiments] == [1, 2, 0]


def test_a_unit_type_arrives_within_what_the_editor_allows():
    export = twain_export()
    export["settings"]["options"]["military"][0].update(rural=250, crew=0, biomes=[])
    world = read_export(export)
    infantry = world.unit_types[0]
    assert (infantry.rural, infantry.crew, infantry.biomes, infantry.states) == (100, 1, (), None)
    assert warned(world, "lowered: infantry")


def test_an_unreadable_percentage_is_reported():
    export = twain_export()
    export["settings"]["options"]["military"][1]["rural"] = "n/a"
    world = read_export(export)
    assert world.unit_types[1].rural == 0
    assert world.warnings == ("Percentages that could not be read were set to 0: cavalry.",)
