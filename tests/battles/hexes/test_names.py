import pytest

from rules.battletech.maps import Layout, join
from rules.battletech.terrain import TERRAIN
from rules.board import Board
from rules.engine import offers
from rules.engine.play import IllegalOrder

SHEET = Board(16, 17, ("clear",) * 272, (0,) * 272, hexes=True)
TEE = join([SHEET] * 3, Layout.TEE)


@pytest.mark.parametrize(
    ("board", "square", "name"),
    [
        (SHEET, (3, 11), "0412"),
        (join([SHEET], Layout.STACKED), (3, 11), "0412"),
        (TEE, (0, 0), "A-0101"),
        (TEE, (19, 11), "B-0412"),
        (TEE, (8, 17), "C-0101"),
        (Board(6, 6, ("open",) * 36, (0,) * 36), (2, 3), "C4"),
    ],
)
def test_a_cell_is_found_by_its_name(board, square, name):
    assert board.name_of(square) == name
    assert board.named(f" {name.lower()} ") == square


def test_the_hyphen_may_be_left_out():
    assert TEE.named("b0412") == TEE.named("B 0412") == (19, 11)


@pytest.mark.parametrize("name", ["", "0412", "D-0101", "A-1701", "A-0000", "C4", "B-٠٤١٢"])
def test_a_name_that_is_no_one_hex_finds_nothing(name):
    assert TEE.named(name) is None


def test_every_hex_of_the_widest_board_is_found_by_its_name():
    board = Board(100, 100, ("clear",) * 10_000, (0,) * 10_000, hexes=True)
    for square in [(99, 99), (99, 0), (0, 99), (9, 98), (98, 9)]:
        assert board.named(board.name_of(square)) == square


def test_a_ruling_asks_for_hexes_and_reads_their_names():
    offer = offers.change_ground(TERRAIN, "", TEE, heights=True)
    assert offer.tool.questions[0].help == "One hex, such as A-0304, or a block: A-0304:A-0506."
    ruling = offers.read([offer], "ground", {"square": "A-1601:B-0202"}, TEE)
    assert ruling.corners == ((15, 0), (17, 1))
    with pytest.raises(IllegalOrder, match="Name a hex"):
        offers.read([offer], "ground", {"square": "C4"}, TEE)
