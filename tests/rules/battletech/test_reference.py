"""The printed tables, against the rule book."""

import pytest

from rules.battletech import reference


def printed(**house_rules):
    return {table.title: table for each in reference.chapters(house_rules) for table in each.tables}


def rows(table):
    return [" ".join(map(str, row)).replace("\N{EN DASH}", "-") for row in table.rows]


@pytest.mark.parametrize(
    ("title", "row"),
    [
        ("Hit location", "Left LT LL LA LA LL LT CT RT RA RL HD"),
        ("Kick location", "Front, rear RL RL RL LL LL LL"),
        ("Cluster hits, by size", "15 5 5 6 9 9 9 9 12 12 15 15"),
        ("To hit: target", "Jumped +1 +2 +3 +4 +5"),
        ("Falls", "Lands on front right right back left left"),
        ("Enemy formation", "Assault 6 1H 3A 2H 3A 2H 4A"),
        ("Random hex", "Rows 1-2 3-5 6-8 9-11 12-14 15-17"),
        ("Fire", "4-5 Provoked Fire its best weapons, up to 15 heat."),
    ],
)
def test_a_row_is_as_the_rule_book_has_it(title, row):
    assert row in rows(printed()[title])


def test_b29_revised_ranges_change_the_grid():
    title = "To hit: attacker and range"

    assert "Ran +2 +4 +6" in rows(printed()[title])
    assert "Ran +2 +3 +4 +5" in rows(printed(revised_ranges=True)[title])


def test_b14_extended_movement_takes_the_place_of_the_basic_table():
    moves = [table for title, table in printed(extended_movement=True).items() if "Move" in title]

    assert [len(table.rows) for table in moves] == [6, 5]


@pytest.mark.parametrize(
    ("switch", "title", "words"),
    [
        ("floating_criticals", "Hit location", "location again"),
        ("group_fire", "To hit: attacker and range", "pilot die"),
        ("cluster_dice", "Cluster hits, by size", "hitting on 3+"),
        ("players_eject", "Pilots", "Any pilot"),
        ("forced_withdrawal", "Pilots", "crippled"),
        ("faster_skills", "Enemy skill", "3/4"),
    ],
)
def test_a_house_rule_is_printed_only_when_it_is_on(switch, title, words):
    assert words in printed(**{switch: True})[title].note
    assert words not in printed(**{switch: False})[title].note


def test_every_row_is_as_wide_as_its_heading():
    assert all(len(row) == len(each.heads) for each in printed().values() for row in each.rows)
