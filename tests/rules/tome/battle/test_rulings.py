"""The GM's free hand."""

import pytest

from rules.engine.play import Blow, Fate, Outcome
from rules.tome import battle
from rules.tome.battle import orders
from rules.tome.battle.state import Phase
from tests.rules.tome.battle.table import COLOSSUS, GUARD, HERO, OGRES, Table, hero, refused

RULED = "By the GM's ruling, "


def field(**more):
    units = {"A1": (GUARD, (0, 0)), "A2": (OGRES, (0, 5)), "B1": (GUARD, (9, 9))}
    return Table(**units | more)


def rule(t, tool, **answers):
    return t.give(battle.ruling(t.state, tool, answers))


def fate(t, unit):
    return next(fate for fate in battle.aftermath(t.state).fates if fate.unit == unit)


@pytest.mark.parametrize(
    ("answers", "change"),
    [
        ({"hp": 3, "damage": 5}, "HP 7 → 3; Damage 2 → 5"),
        ({"full_hp": 4}, "HP 7 → 4; full HP 7 → 4"),
        ({"move": 3, "dr": 2}, "Move 1 → 3; DR 0 → 2"),
        ({"morale": 3, "leader_cr": 6}, "Morale 1 → 3; Leader CR 2 → 6"),
        ({"fearless": True}, "Morale 1 → none"),
        ({"ranged": 3}, "ranged damage none → 3"),
        ({"stance": "yes", "acted": "yes"}, "stance none → Set; has acted no → yes"),
        ({"controlled": "no"}, "under control yes → no"),
    ],
)
def test_a_change_is_logged_with_before_and_after(answers, change):
    assert list(rule(field(), "unit", unit="11", **answers)) == [f"{RULED}A1 changed: {change}."]


def test_changed_figures_are_fought_with():
    t = field(B1=(GUARD, (2, 0)))
    rule(t, "unit", unit="11", ranged=3, name="Slingers")
    assert "Slingers shot B1 for 2." in t.act("A1", "shoot")
    rule(t, "unit", unit="11", acted="no", damage=9)
    t.act("A1", "move", (1, 0))
    blows = list(filter(None, map(battle.blow, t.events)))
    assert blows == [Blow(11, 21, 2), Blow(11, 21, 5), Blow(21, 11, 2)]


def test_no_hp_breaks_a_unit_with_all_that_follows():
    t = field()
    rule(t, "unit", unit="12", hp=0)
    assert (t["A2"].status, t["A"].routed, t.state.result.winner) == ("broken", True, 2)


@pytest.mark.parametrize(("hp", "wounds"), [(20, 0), (17, 3), (2, 6)])
def test_wounds_fit_the_roster_after_full_hp_was_raised(hp, wounds):
    t = field()
    rule(t, "unit", unit="11", full_hp=20, hp=hp)
    assert fate(t, 11) == Fate(11, Outcome.SURVIVED, wounds)


@pytest.mark.parametrize("answers", [{"leader_cr": 3}, {"controlled": "no"}])
def test_a_hero_parts_from_a_unit_that_they_can_no_longer_lead(answers):
    t = field(characters={"A": [hero(unit="A1")]})
    rule(t, "unit", unit="11", **answers)
    assert t.state.character[HERO].unit is None


def test_a_moved_unit_loses_its_stance_and_can_be_locked_and_freed():
    t = field()
    rule(t, "unit", unit="11", stance="yes")
    assert f"{RULED}A1 moved from A1 to J10." in rule(t, "move", unit="11", square="j10")
    assert (t["A1"].stance, t.hp("A1", "B1"), t.squares("A1", "move")) == (None, (7, 7), set())
    rule(t, "move", unit="21", square="C3")
    assert t.squares("A1", "move")


def test_a_move_into_reach_ends_the_approach():
    t = field(deploying=True)
    with refused("same square"):
        rule(t, "move", unit="11", square="J10")
    t.give(orders.Begin())
    rule(t, "move", unit="11", square="J9")
    assert t.state.turn == 1


@pytest.mark.parametrize(
    ("how", "costs", "outcome", "wounds", "morale"),
    [
        ("broken", True, Outcome.BROKEN, 7, 2),
        ("destroyed", False, Outcome.DESTROYED, 7, 3),
        ("fled", True, Outcome.UNCONTROLLED, 0, 2),
        ("withdrawn", False, Outcome.SURVIVED, 0, 3),
    ],
)
def test_a_unit_is_removed_and_brought_back(how, costs, outcome, wounds, morale):
    t = field()
    rule(t, "remove", unit="11", fate=how, costs_morale=costs)
    assert (t.at("A1"), fate(t, 11), t["A"].morale) == (None, Fate(11, outcome, wounds), morale)
    assert f"{RULED}A1 returned to the field at C3." in rule(t, "restore", square="C3")
    assert (fate(t, 11), t["A"].morale) == (Fate(11, Outcome.SURVIVED, 0), 3)


def test_removing_the_acting_armys_last_unit_passes_the_turn():
    t = field(C1=(GUARD, (9, 0)))
    rule(t, "remove", unit="11")
    rule(t, "remove", unit="12")
    assert battle.pending(t.state).army == 2


def test_a_unit_removed_in_deployment_is_not_deployed_again():
    t = field(deploying=True)
    rule(t, "remove", unit="11", fate="withdrawn")
    t.give(orders.DeployAutomatically())
    assert (t.at("A1"), battle.options(t.state, 11)) == (None, [])
    with refused("left the field"):
        t.give(orders.Place(11, (3, 3)))


def test_an_army_is_changed():
    t = field()
    changes = "Army Morale 3 → 8; Commander Rating 1 → 4; commands left 5 → 9"
    assert list(rule(t, "army", morale=8, rating=4, commands=9)) == [
        f"{RULED}A changed: {changes}."
    ]
    assert (t["A"].full_morale, battle.pending(t.state).prompt) == (8, "9 commands left")
    t.end_turn(2)
    assert t.state.commands == 4 + 4


def test_an_army_routs_at_no_morale_and_rallies_above_it():
    t = field(B2=(GUARD, (5, 5)), C1=(GUARD, (9, 0)))
    assert "B routed." in rule(t, "army", army="2", morale=0)
    assert t["B2"].status == "uncontrolled"
    assert f"{RULED}B rallied." in rule(t, "army", army="2", morale=1)
    assert (t["B2"].status, t["B"].routed) == ("active", False)


def test_new_ground_changes_stances_and_costs_but_no_earlier_copy():
    t = field()
    earlier = battle.clone(t.state)
    rule(t, "unit", unit="11", stance="yes")
    assert list(rule(t, "ground", square="B6:A1", terrain="swamp", height=1)) == [
        f"{RULED}the ground at A1:B6 changed: terrain Open ground → Swamp; height 0 → 1."
    ]
    assert (t["A1"].stance, t.squares("A2", "move")) == ("fortify", {(0, 6), (1, 6)})
    assert (t.state.board.terrain.count("swamp"), earlier.ground.terrain[0].key) == (12, "open")
    rule(t, "ground", square="A1", terrain="open")
    assert t["A1"].stance == "set"


@pytest.mark.parametrize(
    ("tool", "answers", "why"),
    [
        ("unit", {}, "change nothing"),
        ("unit", {"hp": 8}, "raise its full HP"),
        ("unit", {"damage": -1}, "Damage of A1 must be from 0"),
        ("unit", {"move": 0}, "Move of A1 must be from 1"),
        ("unit", {"name": "Two\nlines"}, "one line"),
        ("unit", {"morale": 2, "fearless": True}, "not both"),
        ("unit", {"stance": "yes", "controlled": "no"}, "holds no stance"),
        ("move", {"square": "F6"}, "Gargantuan"),
        ("move", {"square": "A1"}, "already"),
        ("move", {"square": "A99"}, "not on the map"),
        ("remove", {"fate": "active"}, "from its list"),
        ("restore", {}, "cannot be made now"),
        ("army", {"army": "2", "commands": 1}, "giving orders"),
        ("army", {"morale": 10**6}, "from 0 to 9,999"),
        ("ground", {"square": "A1:Z9", "height": 1}, "not on the map"),
        ("ground", {"square": "A1:B2:C3", "height": 1}, "such as C4"),
        ("ground", {"square": "A1", "height": 10}, "from -9 to 9"),
    ],
)
def test_a_bad_ruling_says_why(tool, answers, why):
    with refused(why):
        rule(field(B2=(COLOSSUS, (5, 5))), tool, **answers)


def test_only_a_move_lets_an_army_go_again_in_the_approach():
    t = field(deploying=True)
    t.give(orders.Begin())
    assert t.state.phase is Phase.APPROACH
    with refused("only when they Move"):
        t.act("A1", "set", together=True)
