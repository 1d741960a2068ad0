from msgspec.structs import replace

from rules.engine.marks import marks_for
from rules.tome import battle
from rules.tome.battle import orders
from tests.rules.tome.battle.table import (
    FOOTMEN,
    GNOLLS,
    GUARD,
    LONGBOWS,
    OGRES,
    Table,
)


def test_t4_t5_the_card_has_a_units_figures():
    card = battle.card(Table(A1=(LONGBOWS, (0, 0)), B1=(GUARD, (9, 9))).state, 11)
    assert [(figure.label, figure.text) for figure in card.stats] == [
        ("HP", "2/2"),
        ("Damage", "2"),
        ("Move", "1"),
        ("Morale", "1"),
        ("Ranged", "2/Set"),
        ("Leader CR", "2"),
    ]
    assert all(figure.working for figure in card.stats)
    assert {tactic.key: tactic.barred for tactic in card.tactics}[
        "shoot"
    ] == "A1 must be Set to shoot."


def test_the_log_gives_its_arithmetic():
    t = Table(A1=(GUARD, (0, 0)), B1=(replace(GUARD, dr=1), (2, 0)), terrain={(1, 0): "sand"})
    assert t.act("A1", "charge", (1, 0)) == {
        "A1 charged from A1 to B1.": "Cost 1 square + 1 sand = 2, out of 1 Move + 1 Charge",
        "A1 hit B1 for 2.": "2 Damage + 1 Charge − 1 DR = 2. HP 7 → 5",
        "B1 struck back at A1 for 2.": "2 Damage. HP 7 → 5",
        "A1 took 1 from the Charge.": "It ignores DR. HP 5 → 4",
    }


def test_a_forecast_warns_of_loss_and_rout():
    t = Table(A1=(GNOLLS, (0, 0)), B1=(FOOTMEN, (3, 0)), B2=(OGRES, (9, 9)))
    forecast = battle.forecast(t.state, orders.Act(11, orders.Deed.CHARGE, ((1, 0), (2, 0))))
    assert forecast.title == "Charge to C1"
    assert forecast.text.startswith(
        f"Deals 4, breaks {t['B1'].mark}. Takes 2 in return (3 → 1 HP)."
    )
    assert forecast.warning == "This unit would be Broken. Your army would rout."


def test_the_scene_shows_commands_and_conditions():
    t = Table(A1=(GUARD, (0, 0)), A2=(GUARD, (2, 0)), B1=(GUARD, (9, 9)), ratings={"A": 2}, face=3)
    t.act("A1", "set")
    scene = battle.scene(t.state)
    assert scene.armies[0].notes == (
        "General A (rating 2)",
        "To act: 4 of 5 commands left (rating 2 + d4: 3)",
        "Battle Order: 1st",
    )
    assert [(token.badge, token.ready, token.spent) for token in scene.tokens] == [
        ("set", False, True),
        ("", True, False),
        ("", False, False),
    ]


def test_marks_come_from_names():
    names = ["1st Pikes", "Knight Lancers", "2nd Orc Raiders", "Ogres", "1st Pavises"]
    assert marks_for(names) == ["P1", "KL", "O2", "Og", "Pa1"]


def test_marks_are_short_and_unique_whatever_the_names():
    marks = marks_for(["Pikes", "", "ßß", "101st Foot", "騎兵"] * 100)
    assert len(set(marks)) == 500
    assert all(0 < len(mark) <= 3 for mark in marks)
