import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.calendar import Span
from rules.money import COIN
from rules.refusal import Refusal
from rules.sheets import Discipline, Part, Reforming
from rules.tome import units
from rules.tome.stats import Ability, Ranged, Stats
from rules.tome.units.tables import ICONS, MOUNTS, RACES, WEAPONS
from tests.rules.tome.units.worked import KNIGHT, RABBLE, figure, sheet, value

FINISHED = {"race": None, "hp": 8, "damage": 3, "move": 2, "morale": "2"}


def own_race(**answers):
    return {"race": "own", "parts": [Part("own", "race", "Saurian", answers)]}


def stats(**design):
    return Stats.of(sheet(**design).profile)


def test_t4_a_unit_has_move_hp_damage_morale_and_abilities():
    assert stats(**KNIGHT) == Stats(hp=7, damage=7, move=1, morale=1, leader_cr=7, lancer=True)


def test_t5_r7_leader_cr_is_racial_cr_plus_damage_rounded_down():
    assert value("leader_cr", race="human") == 2
    assert value("leader_cr", race="ogre") == 9


def test_t34_r41_a_hero_needs_a_rating_and_the_leaders_level():
    knights = sheet(**KNIGHT)
    assert units.why_cannot_attach(knights, 1, 7) == ""
    assert "level 7" in units.why_cannot_attach(knights, 1, 6)
    assert "Commander Rating" in units.why_cannot_attach(knights, 0, 20)


def test_t43_a_unit_costs_a_levy_and_training_time():
    knights = sheet(**KNIGHT)
    assert (knights.price, knights.training, knights.toughness) == (590 * COIN, Span(months=6), 7)


def test_t44_a_race_needs_int_8_and_a_language_but_a_mount_does_not():
    assert not sheet(race="orc", mount="dire_wolf").waiver
    assert "Int 7" in sheet(race="minotaur").waiver
    assert "language" in sheet(**own_race(speaks=False)).waiver


def test_r10_only_four_races_need_the_waiver():
    waived = {race for race in RACES if sheet(race=race).waiver}
    assert waived == {"ogre", "troll", "hill_giant", "minotaur"}


@pytest.mark.parametrize(
    ("design", "hp"),
    [
        ({"race": "bugbear"}, 6),
        ({"armor": "medium"}, 3),
        ({"armor": "heavy"}, 4),
        ({"elite": 3}, 5),
        ({"mount": "elephant"}, 7),
        ({"race": "gnoll", "conscript": True}, 3),
    ],
)
def test_t45_hp(design, hp):
    assert value("hp", **design) == hp


def test_t46_damage_adds_bab_half_str_and_half_the_mount():
    assert value("damage", race="ogre") == 6
    assert value("damage", race="ogre", poorly_armed=True) == 5
    assert value("damage", race="ogre", mount="light_horse") == 6 + 4 // 2


def test_t47_a_stronger_mount_is_the_base():
    assert value("damage", race="orc", mount="elephant") == 14 + 3 // 2


def test_r6_poor_arms_weaken_only_the_rider():
    assert value("damage", mount="heavy_warhorse", poorly_armed=True) == 6


@pytest.mark.parametrize(("speed", "move"), [(20, 1), (30, 1), (50, 1), (60, 2), (90, 3)])
def test_t48_r5_move_rises_with_each_full_30_feet(speed, move):
    assert value("move", armor="heavy", **own_race(speed=speed)) == move


def test_t48_riders_go_at_the_mounts_land_speed():
    assert value("move", race="dwarf", mount="light_horse") == 2
    assert value("move", mount="griffon") == 1


@pytest.mark.parametrize(("speed", "move"), [(20, 1), (30, 1), (40, 2), (60, 2), (70, 3)])
def test_h1_faster_mounts_round_speed_up(speed, move):
    assert value("move", house_rules={"faster_mounts": True}, **own_race(speed=speed)) == move


def test_t49_morale_is_hd_plus_wis_and_ignores_the_mount():
    assert value("morale", race="centaur") == 5
    assert value("morale", race="centaur", conscript=True) == 4
    assert value("morale", mount="worg") == 1


def test_t50_the_mindless_and_the_undead_have_no_morale():
    assert figure(sheet(race="ghoul"), "morale").text == "--"
    assert value("morale", **own_race(mindless=True)) is None


def test_t51_r8_extra_abilities_cost_100_unless_natural():
    assert value("levy", race="human", ranged="longbow") == 140
    assert value("levy", race="elf", ranged="longbow") == 40
    assert value("levy", race="elf", ranged="sling") == 140
    assert value("levy", race="human_zombie") == 2 * 4 * 10


def test_r8_lancers_need_a_mount():
    with pytest.raises(Refusal, match="Lancers need a mount"):
        sheet(lancer=True)


def test_t52_r9_months_round_up_and_clever_races_learn_faster():
    assert [value("months", race=race, levy=310 * COIN) for race in ("drow", "elf", "orc")] == [
        3,
        4,
        5,
    ]


def test_t53_upkeep_is_a_tenth_of_the_levy():
    assert sheet(**KNIGHT).pay == 59 * COIN


def test_t56_strength_counts_for_bows_and_thrown_weapons_only():
    strong = {weapon for weapon in WEAPONS if value("ranged", race="orc", ranged=weapon) == 3}
    assert strong == {"longbow", "shortbow", "javelin", "spear", "rock"}


def test_t57_all_but_throwers_shoot_only_while_set():
    assert figure(sheet(ranged="longbow"), "ranged").text == "2/Set"
    free = {weapon for weapon in WEAPONS if not stats(ranged=weapon).ranged.needs_set}
    assert free == {"javelin", "spear", "rock"}


@pytest.mark.parametrize(("racial", "dr"), [(4, 0), (5, 1), (14, 2)])
def test_t58_racial_dr_converts_at_five_to_one(racial, dr):
    assert value("dr", **own_race(dr=racial)) == dr


def test_r1_terms_round_down_one_by_one_and_a_missing_score_gives_0():
    assert value("hp", mount="light_horse") == 3
    assert value("morale", race="troll") == 5
    assert value("months", race="human_skeleton", levy=300 * COIN) == 3


def test_r2_one_hd_races_are_warriors_with_racial_scores():
    assert (value("damage", race="human"), value("morale", race="human")) == (2, 1)


def test_r3_no_figure_falls_below_its_minimum():
    kobolds = stats(race="kobold", ranged="shortbow", **RABBLE)
    assert (kobolds.hp, kobolds.damage, kobolds.ranged.damage) == (1, 1, 1)
    assert value("morale", race="orc", conscript=True) == 0
    assert value("months", race="sahuagin", conscript=True) == 1


@pytest.mark.parametrize(("strength", "half"), [(16, 1), (8, 0), (6, -1)])
def test_r4_half_str_rounds_toward_zero(strength, half):
    assert value("damage", **own_race(base_attack=3, strength=strength)) == 4 + half


def test_r11_ranged_damage_is_the_riders_alone():
    assert value("ranged", mount="elephant", ranged="longbow") == 2
    assert value("ranged", race="orc", ranged="longbow", poorly_armed=True) == 2


def test_r12_range_ends_when_damage_does_or_at_the_cap():
    assert stats(ranged="heavy_crossbow").ranged == Ranged(2, 2, 4, needs_set=True)
    assert stats(race="hill_giant", ranged="rock").ranged == Ranged(13, 2, 12, needs_set=False)
    caps = [stats(ranged=weapon, ranged_damage=50).ranged.max_range for weapon in WEAPONS]
    assert caps == [20, 12, 24, 16, 6, 10, 3, 2, 12]


def test_r45_a_gargantuan_creature_is_built_by_the_same_formulas():
    giant = stats(**own_race(hit_dice=20, gargantuan=True))
    assert (giant.gargantuan, giant.hp) == (True, 40)
    assert stats(gargantuan=True).gargantuan


def test_r46_h7_wounds_last_until_pay_day_unless_the_house_rule_is_on():
    knights = sheet(**KNIGHT)
    assert units.wounds_after_battle(knights, 3, {}) == 3
    assert units.wounds_after_pay(knights, 3, {}) == 0
    assert units.wounds_after_battle(knights, 3, {"heal_after_battle": True}) == 0


def test_r47_reforming_halves_the_price_and_the_training_and_rounds_up():
    outriders = sheet(mount="light_warhorse", ranged="javelin")
    assert units.reforming(outriders, {}) == Reforming(125 * COIN, Span(months=2))


@pytest.mark.parametrize(
    ("race", "missed", "house_rules", "expected"),
    [
        ("human", 1, {}, Discipline.SERVES),
        ("human", 2, {}, Discipline.DESERTS),
        ("ghoul", 2, {}, Discipline.DESERTS),
        ("human_skeleton", 1, {}, Discipline.SERVES),
        ("human_skeleton", 2, {}, Discipline.STANDS_DOWN),
        ("human", 1, {"months_tolerated": 0}, Discipline.DESERTS),
        ("human", 3, {"months_tolerated": 3}, Discipline.SERVES),
        ("human", 99, {"months_tolerated": None}, Discipline.SERVES),
    ],
)
def test_r50_h8_missed_pay(race, missed, house_rules, expected):
    assert units.discipline(sheet(race=race), missed, house_rules) is expected


def test_an_army_shows_its_morale_and_commands():
    morale, commands = units.army_figures([sheet(race="ogre"), sheet(), sheet(race="ghoul")], 2, {})
    assert (morale.value, commands.text) == (4, "3–6")
    assert commands.working == "2 Commander Rating + 1d4"


def test_figures_show_their_working():
    knights = sheet(**KNIGHT)
    assert figure(knights, "hp").working == (
        "2 (twice 1 HD) + 2 heavy armour + 1 elite + 2 (half the mount's 4 HD)"
    )
    assert figure(knights, "levy").working == "490 (7 Damage × 7 HP × 10) + 100 Lancer"


def test_later_figures_follow_from_overridden_ones():
    design = {"hp": 10, "damage": 4}
    assert [value(key, **design) for key in ("leader_cr", "levy", "months", "upkeep")] == [
        4,
        400,
        4,
        40,
    ]
    made = sheet(**design)
    assert [f.key for f in made.stats + made.costs if f.overridden] == ["hp", "damage"]
    assert "The rules give 2" in figure(made, "hp").working


@pytest.mark.parametrize("key", ["move", "morale", "dr", "leader_cr", "levy", "months", "upkeep"])
def test_any_figure_can_be_overridden(key):
    assert figure(sheet(**{key: 9}), key).value == 9


def test_morale_can_be_taken_away_and_given():
    assert value("morale", morale="--") is None
    assert value("morale", race="ghoul", morale="3") == 3


def test_finished_stats_stand_in_for_a_race():
    assert stats(**FINISHED) == Stats(hp=8, damage=3, move=2, morale=2, leader_cr=3)
    assert value("levy", **FINISHED) == 240


@pytest.mark.parametrize(
    ("design", "message"),
    [
        ({"race": None, "hp": 3, "move": 1}, "give the unit's Damage and Morale"),
        ({"race": "martian"}, "Race has no choice called “martian”"),
        ({"elite": 4}, "Elite must be from 0 to 3"),
        ({"hp": 0}, "HP must be from 1"),
        ({"morale": "brave"}, "Morale must be from 0 to 99"),
        ({"ranged_damage": 2}, "needs a ranged weapon"),
    ],
)
def test_a_bad_design_is_refused_with_the_reason(design, message):
    with pytest.raises(Refusal, match=message):
        sheet(**design)


def test_the_gms_own_mounts_and_abilities():
    parts = [
        Part("r", "race", "Saurian", {"cr": 2, "free_ranged": ["javelin"]}),
        Part("m", "mount", "Raptor", {"hit_dice": 4, "base_attack": 3, "speed": 60}),
        Part("a", "ability", "Venom", {"natural_to": "Troll, saurian"}),
        Part("b", "ability", "Shield wall", {"text": "Halves arrows.", "needs_set": True}),
    ]
    design = {"parts": parts, "race": "r", "mount": "m", "ranged": "javelin", "abilities": ["b"]}
    made = stats(**design)
    assert (made.hp, made.damage, made.move, made.leader_cr) == (4, 5, 2, 7)
    assert made.abilities == (Ability("Venom"), Ability("Shield wall", "Halves arrows.", True))
    assert value("levy", **design) == 200 + 100
    assert value("levy", parts=parts, abilities=["a"]) == 40 + 100


def test_starter_designs_need_no_waiver():
    assert not any(sheet(**design).waiver for design in units.STARTER_DESIGNS.values())


@settings(derandomize=True, max_examples=60)
@given(
    race=st.sampled_from(list(RACES)),
    mount=st.sampled_from([None, *MOUNTS]),
    ranged=st.sampled_from([None, *WEAPONS]),
    conscript=st.booleans(),
    poorly_armed=st.booleans(),
)
def test_every_design_gives_a_sheet_that_can_be_shown_and_stored(**design):
    made = sheet(**design)
    assert all(figure.working for figure in made.stats + made.costs)
    assert made.icon in ICONS
    assert made.profile == json.loads(json.dumps(made.profile))
