import pytest

from rules.azgaar.numbers import clamp, rounded, short, whole


@pytest.mark.parametrize(
    ("value", "expected"), [(0.49, 0), (0.5, 1), (1.5, 2), (2.5, 3), (-0.5, 0), (-2.5, -2)]
)
def test_halves_go_up(value, expected):
    assert whole(value) == rounded(value) == expected


@pytest.mark.parametrize(
    ("value", "digits", "expected"), [(0.125, 2, 0.13), (0.25, 1, 0.3), (1.2849, 2, 1.28)]
)
def test_decimal_halves_go_up(value, digits, expected):
    assert rounded(value, digits) == expected


def test_clamp_keeps_a_value_in_its_range():
    assert [clamp(value, 0.25, 4) for value in (0, 1, 9)] == [0.25, 1, 4]


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (0, "0"),
        (12.5, "13"),
        (999, "999"),
        (1000, "1K"),
        (1250, "1.3K"),
        (9999, "10K"),
        (10_500, "11K"),
        (999_999, "1000K"),
        (1_000_000, "1M"),
        (7_229_835, "7.2M"),
        (99_940_000, "99.9M"),
        (100_500_000, "101M"),
        (1_000_000_000, "1B"),
        (2_250_000_000, "2.3B"),
    ],
)
def test_short_numbers(number, expected):
    assert short(number) == expected
