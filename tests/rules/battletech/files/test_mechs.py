import json
import random

import pytest

from rules.battletech import units
from rules.battletech.files import mechs
from rules.battletech.record_sheet import Fitting, RecordSheet
from rules.refusal import Refusal
from tests.rules.battletech.mtf import ARM, BLOCKS, HEADERS, KEYS, PROSE, mtf
from tests.shared_files import shared_file


def summary(text):
    return mechs.summary(text.encode())


def sheet(content):
    return RecordSheet.of(units.sheet(mechs.read(content).answers, (), {}).profile)


def test_every_sample_gives_its_expected_entry():
    expected = json.loads(shared_file("data/battletech/expected.json").read_text())["mechs"]
    assert len(expected) == 25
    for name, entry in expected.items():
        content = shared_file(f"data/battletech/mtf/{name}").read_bytes()
        if "refuse" in entry:
            with pytest.raises(Refusal, match=f"{entry['name']} is a four-legged 'Mech"):
                mechs.read(content)
        else:
            assert mechs.summary(content) == entry | {"kind": "mech", "inert": [], "warnings": []}


@pytest.mark.parametrize("style", HEADERS)
def test_f1_each_style_gives_the_same_mech(style):
    read = summary(mtf(style))
    assert (read["name"], read["tons"], read["weight_class"]) == ("Müller ML-1", 70, "heavy")
    assert (read["walk"], read["run"], read["jump"]) == (4, 6, 1)
    assert (read["heat_sinks"], read["heat_sink_type"]) == (12, "double")
    assert read["total_armour"] == 194
    assert [read["armour"][key] for key in ("RTL", "RTR", "RTC")] == [5, 6, 7]
    assert [(each["location"], each["name"]) for each in read["weapons"]] == [
        ("CT", "Small Laser"),
        ("LA", "Medium Laser"),
        ("LA", "Medium Laser"),
        ("LA", "PPC"),
        ("RA", "AC/20"),
        ("RT", "Machine Gun"),
    ]
    assert read["ammo_shots"] == {"AC/20": 10, "Machine Gun": 100}
    assert read["warnings"] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \t\r\r\n"])
def test_f1_encodings_and_line_ends_make_no_difference(encoding, line_end):
    assert mechs.summary(mtf().replace("\n", line_end).encode(encoding)) == summary(mtf())


@pytest.mark.parametrize("recase", [str.upper, str.lower])
def test_f1_letter_case_makes_no_difference(recase):
    assert summary(recase(mtf())) == summary(mtf()) | {"name": recase("Müller ML-1")}


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("Version:1.3\nLoner\n\n", "Loner"),
        ("chassis:Wren\nclanname:Grey Gale\nmodel:Prime\n", "Wren (Grey Gale) Prime"),
    ],
)
def test_f1_names(header, name):
    assert summary(mtf(header=header))["name"] == name


def test_f1_prose_is_not_kept():
    assert PROSE not in repr(mechs.read(mtf().encode())) + repr(summary(mtf()))


def test_f2_patchwork_armour_and_a_mixed_tech_base():
    changes = {"LA Armor": "IS Reactive(Inner Sphere):8", "TechBase": "Mixed (Clan Chassis)"}
    read = summary(mtf(changes=changes | {"Gyro": "XL Gyro"}))
    assert (read["armour"]["LA"], read["tech"]) == (8, "Clan")
    assert read["warnings"] == ["Its gyro, “XL Gyro”, plays as a standard one."]


def test_f3_the_weapon_list_is_only_a_cross_check():
    read = summary(mtf(changes={"Weapons": "1\n1 ISLRM20, Left Torso, Ammo:6\n"}))
    assert len(read["weapons"]) == 6
    assert read["warnings"] == [
        "Left out, because it is in the weapon list but in no slot: LRM 20."
    ]


def test_f4_a_split_weapon_is_one_weapon_in_both_locations():
    mech = sheet(mtf().encode())
    [(index, gun)] = [each for each in enumerate(mech.mounts) if each[1].split_into]
    assert (gun.weapon.name, gun.location, gun.split_into) == ("AC/20", "RA", "RT")
    assert {slot.item for slot in mech.slots["RA"][2:10] + mech.slots["RT"][:2]} == {index}
    assert [len(mech.slots[at]) for at in ("HD", "LL", "RL", "RT")] == [6, 6, 6, 12]


@pytest.mark.parametrize("name", ["Medium Laser (R)", "ISMediumLaser(r) (omnipod)"])
def test_rear_weapons_are_known_from_their_slots_alone(name):
    mech = sheet(mtf(changes={"Left Arm": [*ARM, name, "Medium Laser (T)", name]}).encode())
    assert [mount.rear for mount in mech.mounts if mount.location == "LA"] == [True, True, False]


def test_f5_unknown_equipment_is_inert_and_listed():
    strange = ["ISMASC", "ISMASC", "Cargo:SIZE:1.0", "ISRotaryAC5 Ammo", "PPC", "Medium Laser"]
    content = mtf(changes={"Left Arm": ARM + strange, "Weapons": "0"}).encode()
    mech = sheet(content)
    assert mech.inert == ("ISMASC", "Cargo", "ISRotaryAC5 Ammo", "Part of PPC")
    assert [slot.fitting for slot in mech.slots["LA"][2:8]] == [Fitting.INERT] * 5 + [
        Fitting.WEAPON
    ]
    assert "inert: ISMASC, Cargo, ISRotaryAC5 Ammo and Part of PPC" in mechs.read(content).notes[0]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"Config": "Quad Omnimech"}, "is a four-legged 'Mech; only two-legged"),
        ({"Config": "QuadVee"}, "is a four-legged"),
        ({"Config": "Tripod"}, "is a three-legged"),
        ({"Config": "LAM"}, "is a Land-Air 'Mech"),
        ({"Mass": ""}, "gives no mass"),
        ({"Mass": "150"}, "This one weighs 150"),
        ({"Mass": "52.5"}, "not a whole number"),
        ({"Walk MP": None}, "gives no walk MP"),
        ({"Walk MP": "-4"}, "not a whole number"),
        ({"Walk MP": "400"}, "Walk MP must be from 0 to 30"),
        ({"HD Armor": None}, "gives no HD armor"),
        ({key: None for key in KEYS if "Armor" in key}, "gives no armour"),
        (dict.fromkeys(BLOCKS), "gives no critical slots"),
        ({"Head": None}, "no critical slots for the head"),
    ],
)
def test_f5_a_refusal_gives_the_name_and_the_reason(changes, reason):
    with pytest.raises(Refusal, match=f"^Müller ML-1.*{reason}"):
        summary(mtf(changes=changes))


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b" \n", "empty"), (b"\x89PNG\r\n\x1a\n", "not a MegaMek"), (b"a" * 200_001, "200 kB")],
    ids=["empty", "picture", "huge"],
)
def test_what_is_no_mech_is_refused(content, reason):
    with pytest.raises(Refusal, match=reason):
        mechs.read(content)


def test_a_mangled_file_is_refused_or_makes_a_sound_design():
    chance, lines, imported = random.Random(7), mtf().encode().splitlines(), 0
    junk = [b"", b"Head:", b"PPC (0 slots)", b"9 x AC/20", b"Mass:1e999", b"a;b", b"\xff\0", b"()"]
    for _ in range(400):
        mangled = list(lines)
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(mangled))
            mangled[at : at + chance.randint(0, 2)] = [chance.choice(junk + lines)]
        try:
            design = mechs.read(b"\n".join(mangled))
        except Refusal:
            continue
        imported += 1
        assert units.sheet(design.answers, (), {}).profile["model"] == design.name
    assert 100 < imported < 400
