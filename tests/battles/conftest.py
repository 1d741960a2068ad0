import pytest

from tests.battles.fields import duel


@pytest.fixture
def battle(gm, vael, horde):
    """Situation S1 of the rule book, begun: the guard at A1 is to act, the footmen stand at C1."""
    return duel(gm, vael, horde)
