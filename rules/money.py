"""Money is a whole number of hundredths of the campaign's coin."""

from rules.working import MINUS

COIN = 100
MOST_MONEY = 10**12 * COIN


def format_money(amount: int, currency: str = "", *, signed: bool = False) -> str:
    """Write 123450 as "1,234.50 gp", and 123400 as "1,234 gp"."""
    coins, hundredths = divmod(abs(amount), COIN)
    digits = f"{coins:,}.{hundredths:02}" if hundredths else f"{coins:,}"
    sign = MINUS if amount < 0 else "+" if signed and amount else ""
    return f"{sign}{digits} {currency}".rstrip()
