import pytest

from rules.engine.rulings import MoveUnit
from rules.tome import battle
from rules.tome.battle import orders
from tests.rules.tome.battle.table import GUARD, HERO, LONGBOWS, OGRES, Table, hero, refused


def with_hero(given, **units):
    return Table(
        characters={"A": [given]}, **{"A1": (GUARD, (0, 0)), "B1": (GUARD, (3, 0))} | units
    )


def hero_square(t):
    return battle.scene(t.state).markers[0].square


@pytest.mark.parametrize(
    ("given", "unit", "why"),
    [
        (hero(rating=0), 11, "Commander Rating"),
        (hero(level=1), 11, "level 2"),
        (hero(), 21, "friendly"),
        (hero(unit="A1"), 11, "already leads"),
    ],
)
def test_t34_who_may_attach(given, unit, why):
    with refused(why):
        with_hero(given).give(orders.AttachHero(HERO, unit))


def test_r41_an_attached_heros_unit_needs_no_command():
    t = with_hero(hero(level=9))
    t.give(battle.ruling(t.state, "attach", {"unit": "11"}))
    t.act("A1", "move", (0, 1))
    assert (t.state.commands, hero_square(t)) == (5, (0, 1))
    t.give(battle.ruling(t.state, "attach", {}))
    t.end_turn(2)
    t.act("A1", "move", (0, 2))
    assert (t.state.commands, hero_square(t)) == (4, (0, 1))


def test_r38_a_hero_outlives_the_host_unit():
    t = with_hero(hero(unit="A1"), A2=(OGRES, (9, 9)))
    t.give(orders.CastSpell((11,), 100, damage=70))
    assert (hero_square(t), battle.aftermath(t.state).fallen) == ((0, 0), ())


def test_t35_a_hero_in_its_square_breaks_a_unit_through_its_leader():
    t = with_hero(hero())
    with refused("must be in the unit's square"):
        t.give(orders.AttackLeader(HERO, 21, neutralised=True))
    t.give(battle.ruling(t.state, "move_hero", {"square": "d1"}))
    t.give(orders.AttackLeader(HERO, 21, neutralised=True))
    assert (t["B1"].status, t["B"].morale) == ("broken", 0)


def test_t36_r40_r42_the_log_reports_ten_times_damage_once_a_turn():
    t, attack = with_hero(hero()), orders.AttackLeader(HERO, 21, steps_in=True)
    hurt = "Brenna attacked the Leader of B1 and took 20 damage."
    assert hurt in t.give(attack)
    assert hurt not in t.give(attack)
    t.end_turn(2)
    assert hurt in t.give(attack)


def test_t37_a_unit_that_rushed_in_takes_the_damage_instead():
    t = with_hero(hero(unit="A1"), B1=(GUARD, (1, 0)))
    t.act("A1", "charge_rush", (1, 0))
    assert list(t.give(orders.AttackLeader(HERO, 21))) == [
        "Brenna attacked the Leader of B1, shielded by A1."
    ]
    assert t["A1"].hp == 4


def test_t38_a_hero_next_to_an_enemy_takes_nothing():
    t = with_hero(hero(unit="A1"), B1=(GUARD, (1, 0)))
    assert "Brenna" not in " ".join(t.act("A1", "attack"))


@pytest.mark.parametrize(("square", "damage", "dc"), [((5, 0), 20, 12), ((7, 0), 10, 11)])
def test_t39_r43_a_shot_at_a_heros_square(square, damage, dc):
    t = with_hero(hero(), B1=(LONGBOWS, (3, 0)))
    t.give(orders.MoveHero(HERO, square))
    t.end_turn()
    shot = next(o for o in battle.options(t.state, 21) if o.variant == "Shoot at Brenna")
    assert f"B1 shot at Brenna for {damage} damage, with a DC {dc} Reflex save for half." in t.give(
        shot.order
    )


def test_t3_a_volley_at_a_unit_also_falls_on_its_hero():
    t = with_hero(hero(unit="A1"), B1=(LONGBOWS, (3, 0)))
    t.end_turn()
    log = " ".join(t.act("B1", "set", shoots=True))
    assert "shot A1 for 1." in log
    assert "shot at Brenna for 10 damage" in log


@pytest.mark.parametrize(("coverage", "caught"), [(50, False), (51, True)])
def test_t40_a_spell_over_half_a_heros_square_is_reported(coverage, caught):
    log = with_hero(hero(unit="A1")).give(orders.CastSpell((11,), coverage, damage=25))
    assert ("Brenna stood in the spell's area (25 damage)." in " ".join(log)) == caught


@pytest.mark.parametrize(("coverage", "hp"), [(50, 7), (51, 4)])
def test_t41_r44_a_spell_deals_a_tenth_to_friend_and_foe(coverage, hp):
    t = with_hero(hero())
    t.give(
        battle.ruling(
            t.state, "spell", {"units": ["11", "21", "21"], "coverage": coverage, "damage": 39}
        )
    )
    assert t.hp("A1", "B1") == (hp, hp)


@pytest.mark.parametrize(("effect", "friend"), [({"damage": 30}, 4), ({"level": 3}, 7)])
def test_t41_t42_damage_fills_a_square_but_other_spells_choose_their_unit(effect, friend):
    t = with_hero(hero())
    t.give(MoveUnit(11, (3, 0)))
    t.give(orders.CastSpell((21,), 100, **effect))
    assert t.hp("A1", "B1") == (friend, 4)


def test_t42_a_spell_with_no_damage_deals_its_level():
    t = with_hero(hero())
    t.give(orders.CastSpell((21,), 100, level=3))
    assert t["B1"].hp == 4


@pytest.mark.parametrize(
    ("tool", "answers", "why"),
    [
        ("spell", {"units": ["21"]}, "damage or"),
        ("spell", {"units": ["21"], "damage": 10, "level": 1}, "both"),
        ("spell", {"units": ["21"], "damage": -10}, "from 0"),
        ("spell", {"units": ["21"], "level": 99}, "from 0"),
        ("spell", {"units": ["21"], "damage": "lots"}, "whole number"),
        ("spell", {"units": ["21"], "damage": 10, "coverage": 101}, "100%"),
        ("spell", {"units": ["21"], "damage": 10, "name": "x" * 81}, "at most 80"),
        ("spell", {"units": ["99"], "damage": 10}, "from its list"),
        ("spell", {"damage": 10}, "at least one unit"),
        ("move_hero", {"square": "here"}, "such as C4"),
        ("move_hero", {"square": "Z99"}, "not on the map"),
        ("leader", {"unit": "11"}, "from its list"),
        ("reveal", {}, "cannot be made now"),
    ],
)
def test_a_bad_ruling_says_why(tool, answers, why):
    t = with_hero(hero())
    with refused(why):
        t.give(battle.ruling(t.state, tool, answers))


def test_t37_a_unit_that_was_rushed_shields_nobody():
    t = with_hero(hero(unit="A1"), B1=(GUARD, (1, 0)))
    t.end_turn()
    t.act("B1", "charge_rush", (0, 0))
    [line] = t.give(orders.AttackLeader(HERO, 21))
    assert "20" in line
    assert "shielded" not in line


@pytest.mark.parametrize("given", [hero(rating=0, unit="A1"), hero(level=1, unit="A1")])
def test_t34_an_unqualified_hero_comes_to_battle_alone(given):
    assert with_hero(given).state.character[HERO].unit is None
