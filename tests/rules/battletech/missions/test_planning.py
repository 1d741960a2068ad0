import pytest
from msgspec.structs import replace

from rules.battletech import missions
from rules.battletech.catalogue import MECHS
from rules.battletech.missions.battlefield import PAPER
from rules.battletech.record_sheet import Fitting, Location, RecordSheet, Slot
from rules.battletech.units.sheets import sheet_of
from rules.board import Map
from rules.missions import Recruit, Stock
from rules.refusal import Refusal
from tests.rules.battletech.mechs import mech
from tests.rules.battletech.missions.drafts import DESIGNS, design, planned, steps

LIGHT_LANCE = {"scenario": "pitched_battle", "alpha-weight": "light", "alpha-composition": "1"}


def mechs_of(plan):
    return [RecordSheet.of(enemy.sheet.profile) for enemy in plan.enemies]


def stock_with(terrain):
    board = replace(PAPER, terrain=(terrain,) * len(PAPER.terrain))
    return Stock(designs=DESIGNS, maps=[Map("saved-1", "Mine", "", board)])


def test_b8_a_company_is_three_lances_rolled_apart():
    plan = planned(formations=3, picks={"scenario": "extraction"})
    assert plan.name == "Extraction: Inner Sphere company"
    assert len({enemy.name for enemy in plan.enemies}) == 12
    assert {"alpha-weight", "bravo-weight", "charlie-weight"} <= steps(plan).keys()


def test_b10_without_the_option_every_enemy_is_four_five():
    stock = Stock(designs=[design("Ace", 20, gunnery=0, piloting=1)])
    plan = planned(rolled_skills=False, picks=LIGHT_LANCE, stock=stock)
    assert {(each.gunnery, each.piloting) for each in mechs_of(plan)} == {(4, 5)}


@pytest.mark.parametrize(("power", "base"), [("clan", "Clan"), ("blake", "Sphere")])
def test_mechs_are_drawn_from_all_of_their_class_and_tech_base(power, base):
    plans = [planned(str(seed), power=power, picks=LIGHT_LANCE) for seed in range(4)]
    assert {each.model for plan in plans for each in mechs_of(plan)} == {f"{base} 20", f"{base} 35"}


def test_another_tech_base_stands_in_with_a_notice():
    plan = planned(power="clan", picks=LIGHT_LANCE, stock=Stock(designs=[design("Local", 20)]))
    assert {each.model for each in mechs_of(plan)} == {"Local"}
    assert "no light Clan design" in steps(plan)["alpha-1-mech"].notice


def test_inert_equipment_keeps_a_design_out_and_the_catalogue_stands_in():
    odd = mech("Odd", tons=20)
    odd = replace(odd, slots=odd.slots | {Location.LT: (Slot(Fitting.INERT, "MASC"),)})
    plan = planned(picks=LIGHT_LANCE, stock=Stock(designs=[Recruit("Odd", sheet_of(odd, {}))]))
    assert {each.model for each in mechs_of(plan)} <= {each.model for each in MECHS}
    assert "Muster's own" in steps(plan)["alpha-1-mech"].notice


def test_a_reroll_changes_its_own_step_and_no_other():
    given = {"markers": 2, "picks": LIGHT_LANCE, "boardless": False}
    before = steps(planned(**given))
    for key in ("alpha-2-skill", "sheet-b", "alpha-4-mech"):
        after = [steps(planned(rerolls={key: count}, **given)) for count in range(1, 6)]
        assert len({each[key].cast for each in after}) > 1
        others = before.keys() - {key, "marker-1", "marker-2"}  # These depend on the ground.
        assert all(each[other] == before[other] for each in after for other in others)


def test_a_pick_that_no_longer_fits_goes_back_to_the_dice():
    step = steps(planned(picks=LIGHT_LANCE | {"alpha-1-mech": "Sphere 100"}))["alpha-1-mech"]
    assert step.cast.meaning.startswith(("Sphere 20", "Sphere 35"))
    assert not step.picked


@pytest.mark.parametrize(("swapped", "enemies", "wards"), [(False, 9, 0), (True, 4, 5)])
def test_b6_the_five_transports_go_with_the_defender(swapped, enemies, wards):
    plan = planned(picks={"scenario": "escort"}, swapped=swapped)
    assert (len(plan.enemies), len(plan.wards)) == (enemies, wards)


@pytest.mark.parametrize(
    ("scenario", "attacker"),
    [
        ("pitched_battle", 1),
        ("base_raid", 2),
        ("extraction", 1),
        ("escort", 1),
        ("breakthrough", 1),
    ],
)
def test_the_player_has_the_rule_books_role_unless_it_is_swapped(scenario, attacker):
    picks = {"scenario": scenario}
    assert planned(picks=picks).particulars["attacker"] == attacker
    assert planned(picks=picks, swapped=True).particulars["attacker"] == 3 - attacker


def test_b11_scattered_things_each_take_a_hex_of_their_own():
    picks = {"scenario": "pitched_battle", "sheet-a": "saved-1", "sheet-b": "saved-1"}
    plan = planned(
        boardless=False, picks=picks, stock=stock_with("clear"), buildings=12, trees=12, markers=12
    )
    terrain = plan.board.terrain
    assert terrain.count("medium_building") == terrain.count("light_woods") == 12
    assert [terrain[cell] for cell in set(plan.particulars["markers"])] == ["clear"] * 12


@pytest.mark.parametrize(
    ("typed", "faults"),
    [
        ("b-0412", []),
        ("D-0101", ["This map has no hex called “D-0101”."]),
        ("A-1509", ["Trees 1 cannot go in A-1509. Choose open ground."]),
    ],
)
def test_a_hex_can_be_typed(typed, faults):
    plan = planned(trees=1, picks={"scenario": "base_raid", "trees-1": typed})
    assert plan.faults == faults
    assert (steps(plan)["trees-1"].cast.meaning == "B-0412") == (not faults)


def test_a_map_with_no_open_ground_refuses_buildings():
    with pytest.raises(Refusal, match="no room"):
        planned(
            boardless=False,
            picks=LIGHT_LANCE,
            stock=stock_with("water"),
            whole_map="saved-1",
            buildings=1,
        )


def test_with_miniatures_the_briefing_lays_out_the_table():
    plan = planned(trees=1, picks={"scenario": "base_raid", "trees-1": "C-0203"})
    assert plan.board is None
    for words in ("Centre sheet C", "A-1509 for a building of CF 40", "B-0309", "woods at C-0203"):
        assert words in plan.briefing[0].text


def test_the_starter_lance_is_four_different_designs_of_the_catalogue():
    assert len(set(missions.starter().designs) & {each.model for each in MECHS}) == 4
