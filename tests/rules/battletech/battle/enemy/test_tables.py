from rules.battletech.battle.enemy import tables
from rules.battletech.battle.enemy.tables import Manoeuvre, Pick


def moves(table):
    return [(result.manoeuvre, result.running) for result in table]


def test_b12_has_a_target_for_every_face():
    assert [result.pick for result in tables.TARGETS] == (
        [Pick.EASIEST] * 2 + [Pick.SAME] * 3 + [Pick.LAST_MOVED]
    )


def test_b13_has_a_move_for_every_face():
    assert moves(tables.BASIC_MOVES) == (
        [(Manoeuvre.STAY, False)]
        + [(Manoeuvre.ADVANCE, False)] * 3
        + [(Manoeuvre.CHARGE, True)] * 2
    )


def test_b14_has_a_move_for_every_pair_of_faces():
    passive = [
        (Manoeuvre.STAY, False),
        (Manoeuvre.FALL_BACK, False),
        (Manoeuvre.FALL_BACK, True),
        (Manoeuvre.KEEP_DISTANCE, False),
        (Manoeuvre.KEEP_DISTANCE, True),
        (Manoeuvre.CHARGE, True),
    ]
    aggressive = [
        (Manoeuvre.ADVANCE, False),
        (Manoeuvre.ADVANCE, True),
        (Manoeuvre.CHARGE, True),
        (Manoeuvre.CHARGE, True),
        (Manoeuvre.FLANK, False),
        (Manoeuvre.FLANK, True),
    ]

    assert [moves(mood.moves) for mood in tables.MOODS] == [passive] * 3 + [aggressive] * 3


def test_b15_has_a_heat_cap_for_every_face():
    assert [result.cap for result in tables.FIRE] == [5, 8, 8, 15, 15, None]
