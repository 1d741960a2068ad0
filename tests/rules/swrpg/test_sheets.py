import pytest

from rules.answers import BadAnswer, completed
from rules.swrpg import house_rules
from rules.swrpg.stats import Stats
from rules.swrpg.units import STARTER_DESIGNS, design_questions, sheet

# Size, Quality and Armament; the rest of the design; then Strength, Morale, Loss Threshold,
# Move, reach, Points, price, pay and days of training.
WORKED_UNITS = [
    ((1, 1, 1), {}, (1, 3, 4, 2, 3, 3, 900, 90, 14)),
    ((3, 3, 4), {"dig_in": True}, (3, 9, 12, 2, 5, 30, 9900, 990, 49)),
    ((2, 2, 1), {"guerrilla": 2, "at_launcher": 1}, (2, 6, 8, 2, 3, 10, 4350, 435, 49)),
    ((3, 4, 4), {"assault": 1, "elite": 1, "terror": 1}, (4, 11, 13, 2, 5, 44, 19800, 1980, 70)),
    ((5, 1, 2), {"droid": True}, (3, None, 16, 2, 3, 24, 8640, 864, 49)),
    ((1, 2, 1), {"kind": "vehicle", "apc": True, "fast": True}, (1, 5, 5, 3, 3, 4, 1620, 162, 35)),
    (
        (2, 3, 5),
        {"kind": "vehicle", "armor": 3, "anti_armor": 2, "breakthrough": True},
        (3, 8, 9, 3, 5, 30, 16650, 1665, 56),
    ),
    ((1, 6, 4), {"elite": 2, "fast": True}, (4, 13, 9, 2, 5, 44, 18480, 1848, 70)),
]


def worked(size=3, quality=3, armament=3, rules=None, **more):
    return sheet({"size": size, "quality": quality, "armament": armament, **more}, (), rules or {})


def figure(sheet, key):
    return next(one for one in sheet.stats + sheet.costs if one.key == key)


@pytest.mark.parametrize(("characteristics", "more", "expected"), WORKED_UNITS)
def test_the_rule_books_units(characteristics, more, expected):
    unit = worked(*characteristics, **more)
    stats = Stats.of(unit.profile)
    assert (
        *(stats.strength, stats.morale, stats.loss_threshold, stats.move),
        *(figure(unit, "reach").value, figure(unit, "points").value),
        *(unit.price / 100, unit.pay / 100, unit.training.days),
    ) == expected
    assert unit.toughness == expected[2] + 1


def test_s2_a_unit_has_three_characteristics():
    stats = Stats.of(worked(2, 4, 5).profile)
    assert (stats.size, stats.quality, stats.armament) == (2, 4, 5)


@pytest.mark.parametrize(
    ("key", "advice"), [("size", "splitting"), ("quality", "Jedi"), ("armament", "experimental")]
)
def test_s3_s4_s5_characteristics_start_at_1_and_have_a_hint_from_6(key, advice):
    [question] = [one for one in design_questions(()) if one.key == key]
    assert question.hint.least == 6
    assert advice in question.hint.text
    assert worked(**{key: 10}).profile[key] == 10
    for beyond in (0, 11):
        with pytest.raises(BadAnswer, match="must be from 1 to 10"):
            worked(**{key: beyond})


def test_s6_strength_is_the_mean_to_the_nearest_whole_number():
    assert [figure(worked(3, 3, n), "strength").value for n in (1, 2, 3, 4, 5)] == [2, 3, 3, 3, 4]


def test_s8_morale_is_size_and_twice_quality():
    morale = figure(worked(2, 5), "morale")
    assert (morale.value, morale.working) == (12, "2 Size + 2 × 5 Quality")


def test_s12_loss_threshold_is_quality_and_thrice_size():
    assert figure(worked(2, 5), "loss_threshold").value == 11


def test_defense_is_surcharged_and_pay_is_rounded_up():
    assert worked(defense=2).price == 11_340_00
    assert worked(1, 1, 1, apc=True).pay == 95_00  # A tenth of 945.


def test_later_figures_follow_an_override():
    unit = worked(strength=5, days=0)
    assert (unit.price, unit.pay, unit.training.days) == (13_500_00, 1_350_00, 0)
    assert figure(unit, "strength").overridden
    assert not figure(unit, "price").overridden


def test_a_droids_morale_override_is_refused():
    with pytest.raises(BadAnswer, match="With Droid a unit has no Morale"):
        worked(droid=True, morale=4)


def test_the_campaigns_settings_change_the_figures_and_the_limits():
    rules = {"terror_surcharge": 50, "training_days": 1, "infantry_move": 4, "most_rank": 6}
    unit = worked(terror=6, rules=rules)
    assert (unit.price, unit.training.days, unit.profile["move"]) == (32_400_00, 12, 4)


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        ({"dig_in_improved": True}, r"Dig In \(Improved\) needs Dig In"),
        ({"terror": 6}, "Terror must be from 0 to 5"),
        ({"armor": 6}, "Armor must be from 0 to 5"),
        ({"defense": 5}, "Defense must be from 0 to 4"),
        ({"leadership": 6}, "Leadership must be from 0 to 5"),
    ],
)
def test_a_design_beyond_the_rules_is_refused(more, reason):
    with pytest.raises(BadAnswer, match=reason):
        worked(**more)


def test_the_starters_cover_infantry_droids_and_vehicles():
    icons = {sheet(design, (), {}).icon for design in STARTER_DESIGNS.values()}
    assert icons == {"troopers", "droid", "vehicle", "walker"}


def test_range_bands_must_run_outward():
    with pytest.raises(BadAnswer, match=r"Medium range.*cannot be less than.*Short range"):
        completed(house_rules.QUESTIONS, {"short_squares": 6})
