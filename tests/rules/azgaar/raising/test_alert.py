import pytest
from msgspec.structs import replace

from rules.azgaar.raising import DEFAULT_MODIFIERS
from rules.azgaar.raising.alert import war_alert
from tests.rules.azgaar.raising.worlds import FOE, state


def alert_of(first, *others):
    return war_alert(first, {each.id: each for each in (first, *others)}, DEFAULT_MODIFIERS)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"expansionism": 3}, 1.5),
        ({"area": 300}, 0.67),
        ({"area": 1}, 4),
        ({"area": 0}, 4),
        ({"expansionism": 0}, 0.25),
        ({"relations": {2: "Rival"}}, 0.8),
        ({"relations": {2: "Suspicion"}}, 0.5),
        ({"relations": {2: "Ally"}, "area": 0}, 0.4),
        ({"relations": {}, "neighbours": ()}, 0.1),
        ({"neighbours": (0, 2)}, 1.1),
    ],
)
def test_alert_follows_expansion_hostility_and_borders(changes, expected):
    assert alert_of(state(**changes), FOE).value == expected


@pytest.mark.parametrize(
    ("view", "expected"),
    {
        "Ally": 0.3,
        "Friendly": 0.4,
        "Neutral": 0.5,
        "Suspicion": 0.6,
        "Enemy": 1.5,
        "Unknown": 0.5,
        "Rival": 1,
        "Vassal": 1,
        "Suzerain": 0.3,
        "Besotted": 0.5,
    }.items(),
)
def test_it_is_the_neighbours_view_that_counts(view, expected):
    assert alert_of(state(), replace(FOE, relations={1: view})).value == expected


def test_removed_states_and_missing_relations_count_for_nothing():
    stale = state(neighbours=(2, 9), relations={2: "Rival", 9: "Enemy"})
    assert alert_of(stale, replace(FOE, relations={})).value == 0.4


def test_a_world_without_ambition_has_the_least_expansion():
    assert alert_of(state(expansionism=0), replace(FOE, expansionism=0)).value == 0.25


def test_the_working_names_each_cause_and_limit():
    ally = replace(FOE, id=3, name="Corve", relations={1: "Ally"}, area=890, expansionism=2)
    alert = alert_of(
        state(area=10, neighbours=(0, 2, 3)), replace(FOE, relations={1: "Enemy"}), ally
    )
    assert [(figure.text, figure.working) for figure in alert.working] == [
        ("4", "25.00% of all expansionism ÷ 1.00% of all area, lowered to the limit of 4"),
        ("1", "Its worst relation is Enemy"),
        ("1.4", "0.5 + 0.1 Neutral land (Suspicion) + 1 Brenn (Enemy) − 0.2 Corve (Ally)"),
        ("5", "4 Expansion × 1 Hostility × 1.4 Neighbourhood, lowered to the limit of 5"),
    ]
