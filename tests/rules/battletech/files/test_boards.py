import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from rules.battletech.files import boards
from rules.battletech.ground import ground_of
from rules.battletech.terrain import TERRAIN
from rules.engine.soundness import check_board
from rules.refusal import Refusal
from tests.shared_files import shared_file

FORD = Path(__file__).with_name("ford.board").read_text(encoding="utf-8")


def read(text, encoding="utf-8"):
    return boards.read("maps/Mill_Ford.BOARD", text.encode(encoding))


@pytest.mark.parametrize("name", ["BattleTech", "Grassland_2", "Military_Base_1"])
def test_f6_each_sample_gives_its_expected_entry(name):
    path = shared_file(f"data/battletech/boards/16x17_{name}.board")
    expected = json.loads(shared_file("data/battletech/expected.json").read_text())["boards"]
    assert boards.summary(path.read_bytes()) == expected[path.name]
    check_board(boards.read(path.name, path.read_bytes()).board, TERRAIN)


def test_f6_every_kind_of_terrain():
    file = read(FORD)
    assert file.name == "Mill Ford"
    assert file.board.terrain == (
        *("clear", "deep_water", "road", "shallows"),
        *("light_woods", "heavy_woods", "heavy_woods", "medium_building"),
        *("rough", "rubble", "paved", "impassable"),
    )
    ground = ground_of(file.board)
    assert ground.floor[:8] == [0, -4, 0, 0, 2, 1, 0, 0]
    assert ground.canopy[4:8] == [3, 3, 2, 4]
    assert ground.road[4:8] == [False, False, True, False]
    assert ground.buildings == {7: 55}
    assert file.notes == (
        "This terrain has no effect here: fluff and snow.",
        "Bridges became road, with no water below.",
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_the_encoding_makes_no_difference(encoding):
    assert read(FORD, encoding) == read(FORD)


@pytest.mark.parametrize(
    "text",
    [
        FORD.upper(),
        FORD.replace("\n", "\r\n"),
        FORD.replace("\n", "\r"),
        FORD.replace(" ", " \t"),
        FORD.replace("hex 0", "hex 0990"),  # Position comes from the order of lines.
        FORD.replace("end\n", ""),
    ],
    ids=["capitals", "crlf", "cr", "spaces", "labels", "no end"],
)
def test_f6_spelling_makes_no_difference(text):
    assert read(text) == read(FORD)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("size 4 3", "size 4 4", "4 by 4 needs 16 hexes, but this file has 12"),
        ("size 4 3", "size 2 3", "2 by 3 needs 6 hexes, but this file has 12"),
        ("size 4 3", "", "not a MegaMek board"),
        ("size 4 3", "size four 3", "Line 2 should give a width"),
        ("size 4 3", "size -4 -3", "from 1 to 100"),
        ("size 4 3", "size 4000 3", "from 1 to 100"),
        ("end", "size 4 3", "second size"),
        ("0101 0", "0101 nan", "Line 6 should be a hex"),
        ("0101 0", "0101 500", "Line 6 has level 500"),
        ("water:3", "water:deep", "Line 7 has “water:deep”"),
        ("water:3", "water:300", "The most is 99"),
        ("bridge_elev:1", "bridge_elev:900", "Line 8 has a bridge"),
        pytest.param("end", "#" * 2_000_000, "at most 2 MB", id="huge"),
    ],
)
def test_f6_a_bad_board_is_refused_with_the_reason(old, new, reason):
    with pytest.raises(Refusal, match=reason):
        read(FORD.replace(old, new))


def test_a_damaged_file_is_refused_or_gives_a_sound_board():
    rng, read_whole = Random(6), []
    for _ in range(600):
        content = bytearray(FORD.encode())
        for _ in range(rng.randint(1, 3)):
            spot = rng.randrange(len(content))
            content[spot : spot + rng.randint(0, 3)] = rng.choice(
                (b"", b"-", b"999", b'"', b":", b";", b"\n", rng.randbytes(2))
            )
        with suppress(Refusal):
            read_whole.append(boards.read("fuzz.board", bytes(content)).board)
    assert read_whole
    for board in read_whole:
        check_board(board, TERRAIN)
        assert len(ground_of(board).mech_costs) == 6 * len(board.terrain)
