from battles.log import state_after, turn_openings
from rules.engine.codec import encode
from rules.tome.battle import combat
from tests.battles.fields import fight_out
from units.models import Unit


def strengths(client, battle, step):
    page = client.get(battle.url("battle-replay"), {"step": step}).context["page"]
    return [token.strength for token in page.scene.tokens]


def test_a_link_opens_the_battle_as_it_stood_at_that_step(gm, signed_in, battle):
    before = battle.length
    fight_out(gm, battle)
    client = signed_in(gm)

    assert strengths(client, battle, before) == [7, 3]
    assert strengths(client, battle, before + 1) == [5, 1]
    assert strengths(client, battle, 9999)[0] == 3


def test_a_replay_outlives_changes_to_the_rules_and_the_units(gm, battle, monkeypatch):
    fight_out(gm, battle)
    Unit.objects.update(name="Renamed", sheet_data={})
    for name in [name for name, value in vars(combat).items() if callable(value)]:
        monkeypatch.setattr(combat, name, None)

    assert encode(state_after(battle, battle.length)) == battle.current


def test_each_turn_can_be_jumped_to(gm, battle):
    fight_out(gm, battle)
    assert turn_openings(battle) == {1: 1}
