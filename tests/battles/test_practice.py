import pytest

from battles.log import state_after
from battles.models import Battle
from battles.play.services import battle_undo
from battles.practice import services
from battles.practice.services import practice_branch, practice_discard
from campaign.models import ChronicleEntry, LedgerEntry
from rules.engine.asides import Narrate
from rules.engine.rulings import Reveal
from rules.refusal import Refusal
from tests.battles.ambush import RESERVE, ambush, stored_text
from tests.battles.fields import fight_out, give, tokens
from units.models import Unit


def branch(viewer, battle, step=None):
    return practice_branch(
        actor=viewer, battle=battle, step=battle.length if step is None else step
    )


def discard(client, battle):
    return client.post(battle.url("battle-discard"))


def test_a_branch_keeps_the_history_up_to_its_step(gm, battle, player, signed_in):
    step = battle.length + 1
    fight_out(gm, battle)
    response = signed_in(player).post(battle.url("battle-branch"), {"step": step})

    copy = Battle.objects.get(practice=True)
    assert response.url == copy.get_absolute_url()
    assert (copy.name, copy.keeper, copy.public) == ("What if: Harrow Ford", player.user, False)
    assert (copy.length, copy.status) == (step, Battle.Status.LIVE)
    assert (tokens(copy)["Guard"].strength, tokens(copy)["Footmen"].strength) == (5, 1)
    assert all(state_after(copy, n) == state_after(battle, n) for n in range(step + 1))
    assert copy.seed != battle.seed
    assert set(copy.forces.values_list("faction", "army")) == {(None, None)}
    assert set(copy.combatants.values_list("unit", flat=True)) == {None}


def test_a_branch_never_touches_the_campaign(battle, player):
    def campaign():
        rows = [list(model.objects.values()) for model in (Unit, ChronicleEntry, LedgerEntry)]
        return rows, Battle.objects.values().get(pk=battle.pk), battle.steps.count()

    before = campaign()
    copy = branch(player, battle)
    fight_out(player, copy)
    assert copy.winner == 1
    practice_discard(actor=player, battle=copy)
    assert campaign() == before


def test_undo_in_a_branch_takes_back_one_click(gm, battle):
    length = battle.length
    give(gm, battle, Narrate("One."), Narrate("Two."))
    copy = branch(gm, battle)
    battle_undo(actor=gm, battle=copy, revision=copy.revision)
    assert copy.length == length


def test_a_branch_holds_only_what_its_maker_knows(gm, vael, horde, player, rival):
    battle, number = ambush(gm, vael, horde)
    hidden_at = battle.length
    give(gm, battle, Narrate("Struck out."))
    battle_undo(actor=gm, battle=battle, revision=battle.revision)
    give(gm, battle, Reveal((number,)))

    copy = branch(player, battle, hidden_at)
    for secret in (RESERVE, str(number), "seedsecret", "Struck out", battle.watch_key):
        assert secret not in stored_text(copy)
    assert [each.number for each in copy.combatants.all()] == [1]
    assert RESERVE in stored_text(branch(rival, battle, hidden_at))
    assert RESERVE in tokens(branch(player, battle))


@pytest.mark.parametrize("step", ["", "-1", "999", "one", "9" * 30])
def test_a_step_that_is_not_there_is_refused(battle, player, signed_in, step):
    response = signed_in(player).post(battle.url("battle-branch"), {"step": step}, follow=True)
    assert "step" in str(*response.context["messages"])
    assert Battle.objects.count() == 1


def test_one_person_keeps_only_so_many(battle, player, rival, monkeypatch):
    monkeypatch.setattr(services, "MOST_KEPT", 2)
    first, _ = branch(player, battle), branch(player, battle)
    with pytest.raises(Refusal, match="You can keep 2 practice battles"):
        branch(player, battle)
    assert branch(rival, battle).keeper == rival.user
    practice_discard(actor=player, battle=first)
    assert branch(player, battle).keeper == player.user


def test_only_its_keeper_or_the_gm_deletes_a_branch(gm, battle, player, rival, signed_in):
    one, other = branch(player, battle), branch(player, battle)
    assert signed_in(rival).get(one.url("battle-report")).status_code == 404
    assert discard(signed_in(rival), one).status_code == 404
    assert Battle.objects.count() == 3
    discard(signed_in(player), one)
    discard(signed_in(gm), other)
    assert list(Battle.objects.all()) == [battle]


def test_a_real_battle_cannot_be_deleted(gm, battle, player, signed_in):
    assert discard(signed_in(player), battle).status_code == 404
    discard(signed_in(gm), battle)
    assert list(Battle.objects.all()) == [battle]


def test_an_old_page_cannot_reach_a_newer_battle(gm, battle, player, signed_in):
    old = branch(gm, battle)
    discard(signed_in(gm), old)
    new = branch(player, battle)
    assert new.number > old.number
    discard(signed_in(gm), old)
    assert Battle.objects.filter(pk=new.pk).exists()
