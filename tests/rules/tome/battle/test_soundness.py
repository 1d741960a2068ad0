"""A state from a file can decode and still be nonsense."""

import msgspec
import pytest

from rules.refusal import Refusal
from rules.tome import battle
from tests.rules.tome.battle.table import GUARD, Table, hero, recruit


def test_the_sample_battle_is_sound():
    assert battle.check(battle.start(battle.sample())) is None


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        ("board.width", 5, "do not match its size"),
        ("board.width", 101, "at most 100 by 100"),
        ("board.terrain.0", "lava", "no terrain called “lava”"),
        ("board.heights.0", 10**9, "height"),
        ("armies.0.colour", "red;x:url(y)", "colour of A"),
        ("armies.0.id", 2, "twice"),
        ("armies.0.morale", 10**12, "morale of A"),
        ("armies.0.commander", 99, "commander of A"),
        ("units.0.cell", 144, "A1 is off the map"),
        ("units.0.cell", -1, "place of A1"),
        ("units.0.army", 9, "army of A1"),
        ("units.0.side", 2, "its army's side"),
        ("units.0.hp", 0, "HP of A1"),
        ("units.0.icon", '"><script>', "icon"),
        ("units.0.stats.move", 10**9, "Move of A1"),
        ("reserves.0.id", 11, "twice"),
        ("reserves.0.cell", 3, "place of Ambushers"),
        ("characters.1.unit", 21, "Brenna leads a unit"),
        ("characters.1.cell", -7, "Brenna is off the map"),
        ("acting", 9, "cannot act"),
        ("acting", None, "cannot act"),
        ("waiting", [2, 7], "Battle Order"),
        ("phase", "over", "result"),
        ("turn", 0, "phase"),
        ("defender", 9, "defender"),
    ],
)
def test_nonsense_is_refused_by_name(path, value, why):
    t = Table(
        A1=(GUARD, (0, 0)),
        B1=(GUARD, (5, 5)),
        characters={"A": [hero()]},
        hidden={"A": [recruit(70_000, GUARD)]},
    )
    part = data = msgspec.json.decode(msgspec.json.encode(t.state))
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        part = part[key]
    part[last] = value
    with pytest.raises(Refusal, match=why):
        battle.check(msgspec.convert(data, battle.STATE))
