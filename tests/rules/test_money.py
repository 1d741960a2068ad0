import pytest

from rules.money import format_money


@pytest.mark.parametrize(
    ("amount", "plain", "signed"),
    [
        (0, "0 gp", "0 gp"),
        (5, "0.05 gp", "+0.05 gp"),
        (-50, "−0.50 gp", "−0.50 gp"),
        (1234_00, "1,234 gp", "+1,234 gp"),
        (-1234_50, "−1,234.50 gp", "−1,234.50 gp"),
        (10**18 + 1, "10,000,000,000,000,000.01 gp", "+10,000,000,000,000,000.01 gp"),
    ],
)
def test_money_is_written_exactly(amount, plain, signed):
    assert format_money(amount, "gp") == plain
    assert format_money(amount, "gp", signed=True) == signed


def test_money_needs_no_currency():
    assert format_money(6_00) == "6"
