import pytest
from msgspec.structs import replace

from rules.battletech.ground import NO_ROUTE, costs_to, ground_of
from rules.battletech.landscapes import LANDSCAPES, generate_map
from rules.battletech.maps import MAPS, Layout, generate_sheet, join
from rules.battletech.terrain import TERRAIN
from rules.board import Feature, MapSheet
from rules.engine.ground import block_name, cell_on, cells_around, reshaped, survey
from rules.engine.play import IllegalOrder
from rules.engine.rulings import ChangeGround
from rules.engine.soundness import check_board
from rules.refusal import Refusal
from tests.rules.battletech.ground.fields import field

KEYS = ["plain", "forest", "hills", "swamp", "river", "town", "siege"]
BLANK = field().board
BASE = field({"0412": ("medium_building", 1)}, cf={"0412": 30}).board
TEE = join([BLANK, BASE, BLANK], Layout.TEE)


def assert_crossable(board):
    check_board(board, TERRAIN)
    ground = ground_of(board)
    assert costs_to(ground, ground.edges["south"], vehicle=True)[board.width // 2] != NO_ROUTE


@pytest.mark.parametrize("key", KEYS)
def test_a_transport_can_cross_any_stack_of_sheets(key):
    assert_crossable(join([generate_sheet(key, seed) for seed in range(5)], Layout.STACKED))


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("size", [(6, 6), (7, 30), (33, 6)])
def test_any_size_can_be_generated(key, size):
    board = generate_map(key, *size, 3)
    assert (board.width, board.height, board.hexes) == (*size, True)
    assert_crossable(board)


def test_a_seed_fixes_the_sheet():
    assert len(LANDSCAPES) == len(KEYS)
    assert generate_sheet("town", 1) == generate_sheet("town", 1) != generate_sheet("town", 2)


@pytest.mark.parametrize("named", MAPS, ids=lambda named: named.key)
def test_the_named_maps_are_sound(named):
    check_board(named.board, TERRAIN)
    assert named.board.hexes


@pytest.mark.parametrize(
    ("layout", "size", "corners"),
    [
        (Layout.SIDE_BY_SIDE, (48, 17), [(0, 0), (16, 0), (32, 0)]),
        (Layout.STACKED, (16, 51), [(0, 0), (0, 17), (0, 34)]),
        (Layout.TEE, (32, 34), [(0, 0), (16, 0), (8, 17)]),
    ],
)
def test_g4_sheets_are_joined(layout, size, corners):
    board = join([BLANK, BASE, BLANK], layout)
    assert ((board.width, board.height), [sheet.corner for sheet in board.sheets]) == (
        size,
        corners,
    )
    square = board.named("B-0412")
    assert board.height_at(square) == 1
    assert ground_of(board).buildings == {board.index(square): 30}


def test_g4_the_hexes_beside_base_raids_third_sheet_are_off_the_map():
    assert TEE.terrain.count("void") == 2 * 8 * 17
    assert {TEE.name_of(TEE.square(cell)) for cell in ground_of(TEE).edges["south"]} == {
        f"C-{column:02}17" for column in range(1, 17)
    }


def test_f6_only_even_widths_join_side_by_side():
    odd = generate_map("plain", 15, 17, 1)
    with pytest.raises(Refusal, match="each need an even width"):
        join([odd, BLANK], Layout.SIDE_BY_SIDE)
    assert join([odd, BLANK], Layout.STACKED).terrain.count("void") == 17


def test_too_many_sheets_are_refused():
    with pytest.raises(Refusal, match="100 by 100 hexes"):
        join([BLANK] * 7, Layout.SIDE_BY_SIDE)


def test_rulings_keep_to_the_map():
    with pytest.raises(IllegalOrder, match="That hex is not on the map"):
        cell_on(TEE, (0, 20))
    with pytest.raises(IllegalOrder, match="cannot take hexes off"):
        survey(TEE, ChangeGround(corners=((0, 0), (1, 1)), terrain="void"), TERRAIN)
    assert reshaped(TEE, ((0, 0), (31, 33)), "rough").terrain.count("rough") == 3 * 272
    assert block_name(((0, 0), (19, 11)), TEE) == "A-0101:B-0412"
    around = cells_around(TEE, 100)
    assert (len(around), set(around[1:7])) == (3 * 272, set(ground_of(TEE).neighbours[100]))


def test_new_terrain_loses_the_old_ones_figures():
    block = ((3, 11), (3, 11))
    assert reshaped(BASE, block, "heavy_building").features == ()
    assert reshaped(BASE, block, None, 2).features == BASE.features


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"features": (Feature(272, "cf", 1),)}, "not on it"),
        ({"features": (Feature(0, "cf", 1), Feature(0, "cf", 2))}, "twice"),
        ({"features": (Feature(0, "<b>", 1),)}, "impossible kind"),
        ({"features": (Feature(0, "cf", 10**9),)}, "from 0 to"),
        ({"sheets": (MapSheet("?", (0, 0), 16, 17),)}, "a letter of its own"),
        ({"sheets": (MapSheet("A", (1, 0), 16, 17),)}, "not on the map"),
        ({"sheets": (MapSheet("A", (0, 0), 2, 2), MapSheet("B", (1, 1), 2, 2))}, "over another"),
    ],
)
def test_nonsense_on_a_board_is_refused(change, fault):
    with pytest.raises(Refusal, match=fault):
        check_board(replace(BLANK, **change), TERRAIN)
