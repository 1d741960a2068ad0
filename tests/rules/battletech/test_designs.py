import pytest

from rules.answers import BadAnswer
from rules.battletech import units
from rules.battletech.record_sheet import RecordSheet
from rules.battletech.system import BATTLETECH
from rules.battletech.units.designs import answers_of
from rules.rosters.files import split
from rules.rosters.reader import read_roster
from tests.rules.battletech.mechs import CLANSMAN, LANCE


def sheet(house_rules=None, **answers):
    return units.sheet(answers, (), house_rules or {})


def mech(**answers):
    return RecordSheet.of(sheet(**answers).profile)


def roster(text, **given):
    return read_roster(split(text), BATTLETECH, **given)


@pytest.mark.parametrize("original", [*LANCE, CLANSMAN], ids=lambda each: each.model)
def test_a_record_sheet_survives_being_a_design(original):
    assert mech(**answers_of(original)) == original


def test_costs_follow_tonnage_and_the_settings():
    settings = {"price_per_ton": 1000, "clan_percent": 150, "pay_per_ton": 10, "training_days": 3}
    worked = sheet(settings, tons=60, tech_base="clan")
    assert (worked.price, worked.pay, worked.training.days) == (90_000_00, 600_00, 3)
    assert worked.costs[0].working.startswith("60 tons × 1,000 × 150% for a Clan 'Mech. Muster's")
    assert (worked.tags, worked.icon) == (("Heavy", "Clan"), "mech-heavy")
    assert sheet(price=5_00).price == 5_00


def test_toughness_is_all_armour_and_structure():
    armour = 9 + 20 + 6 * 16 + 3 * 5
    assert sheet(tons=50).toughness == armour + 83
    assert sheet(tons=50, structure_hd=5).toughness == armour + 85


def test_b30_a_pilot_with_no_skills_given_is_regular():
    assert (mech().gunnery, mech().piloting) == (4, 5)
    fast = mech(house_rules={"faster_skills": True}, gunnery=0)
    assert (fast.gunnery, fast.piloting) == (0, 4)


@pytest.mark.parametrize(("faster", "skills"), [(False, (3, 4)), (True, (2, 4))])
def test_b30_a_veteran_is_picked_by_name(faster, skills):
    veteran = mech(house_rules={"faster_skills": faster}, rating="veteran")
    assert (veteran.gunnery, veteran.piloting) == skills
    assert mech(rating="veteran", piloting=6).piloting == 6


@pytest.mark.parametrize("typed", ["ppc; PPC", "2 PPC", "2x PPC", "PPC x2", "PPC (6 slots)"])
def test_a_weapon_is_named_once_and_fills_its_slots(typed):
    built = mech(slots_lt=typed)
    assert [slot.name for slot in built.slots["LT"]] == ["PPC"] * 6 + ["Empty"] * 6
    assert len(built.mounts) == 2


@pytest.mark.parametrize(
    ("answers", "reason"),
    [
        ({"tons": 52}, "steps of 5"),
        ({"slots_ll": "Hip; AC/10"}, "Left leg has 6 slots, and this needs 8"),
        ({"slots_ra": "AC/20 (8 slots)"}, "The AC/20 needs 10 slots"),
        ({"slots_ct": None}, "no engine"),
        ({"slots_hd": "Sensors"}, "no cockpit"),
        ({"gunnery": 9}, "from 0 to 8"),
    ],
)
def test_nonsense_is_refused_at_its_question(answers, reason):
    with pytest.raises(BadAnswer, match=reason) as refused:
        sheet(**answers)
    assert refused.value.key in answers


def test_what_is_odd_but_playable_is_pointed_out():
    odd = sheet(slots_lt="Medum Laser; SRM 2; AC/5 Ammo", jump=2, armour_hd=10)
    assert odd.tags[2:] == (
        "Inert: Medum Laser",
        "No ammunition: SRM 2",
        "Ammunition but no weapon: AC/5",
        "Jumps 2 with 0 jump jets",
    )
    assert odd.waiver == "At 50 tons, the most armour is 9 on the head."


def test_a_roster_row_names_a_design_and_gives_its_pilot():
    text = "Name,Mech,MechWarrior,Gunnery,Walk\nOne,pipit pp1,Ada,2,\nTwo,Own,Bo,,3\n"
    one, two = roster(text, designs={"Own": {"tons": 90, "piloting": 1}}).rows
    first, second = RecordSheet.of(one.sheet.profile), RecordSheet.of(two.sheet.profile)
    assert (one.design_name, first.tons, first.pilot, first.gunnery) == ("Pipit PP-1", 20, "Ada", 2)
    assert (second.tons, second.walk, second.pilot, second.piloting) == (90, 3, "Bo", 1)
    assert one.pattern[1] == units.sheet(units.STARTER_DESIGNS["Pipit PP-1"], (), {})


def test_a_roster_row_with_an_unknown_design_is_refused():
    [error] = roster("Name,Design,Pilot\nOne,Pippit PP-1,Ada\n").errors
    assert str(error) == (
        "Row 2, Design: There is no design called “Pippit PP-1”. Did you mean Pipit PP-1?"
    )
