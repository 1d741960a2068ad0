import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from battles.models import Battle, Force
from battles.play.services import battle_order
from rules.dice import Thrown
from rules.engine.codec import encode
from rules.refusal import Refusal
from rules.swrpg.battle.orders import Attack, Extra, Move, Pass, Spend
from tests.battles.fields import give, tokens

HTMX = {"HX-Request": "true"}
DICE = ["ability", "proficiency", "boost", "difficulty", "challenge", "setback"]
NO_EXTRAS = {f"adjust-{key}": 0 for key in [*DICE, "upgrades", "target_upgrades"]}
AIMED = {"unit": 1, "tapped": 2}
ADJUSTING = AIMED | NO_EXTRAS | {"adjusting": encode(Attack(1, 2))}


def look(client, battle, query=None, **kwargs):
    return client.get(battle.get_absolute_url(), query, **kwargs)


def send(client, battle, form, **kwargs):
    return client.post(battle.url("battle-order"), {"revision": battle.revision} | form, **kwargs)


@pytest.fixture
def rolled(gm, skirmish):
    """One success and two advantage wait to be spent."""
    orders, faces = [Attack(1, 2)], [Thrown(counts=(2, 2, 0, 1, 0, 0))]
    battle_order(actor=gm, battle=skirmish, revision=skirmish.revision, orders=orders, faces=faces)
    return skirmish


def test_an_attack_shows_its_pool_and_only_the_gm_may_add_dice(signed_in, gm, player, skirmish):
    page = look(signed_in(player), skirmish, AIMED).text
    assert "3 Ability" in strip_tags(page)
    assert "47.8% to hit" in page
    assert 'id="draft"' not in page
    assert 'id="draft"' in look(signed_in(gm), skirmish, AIMED).text
    with pytest.raises(Refusal, match="Only the GM"):
        give(player, skirmish, Attack(1, 2, extra=Extra(boost=1)))


def test_an_answer_changes_the_forecast_alone(signed_in, gm, skirmish):
    query = ADJUSTING | {"adjust-boost": 1, "outcome": ""}
    part = look(signed_in(gm), skirmish, query, headers=HTMX).text
    assert "55.2% to hit" in part
    assert "1 Boost" in strip_tags(part)
    assert "<form" not in part


def test_a_poll_keeps_the_answers(signed_in, gm, skirmish):
    query = ADJUSTING | {"adjust-boost": 1, "revision": 0}
    address = reverse("battle-watch", args=[skirmish.watch_key])
    assert "55.2% to hit" in signed_in(gm).get(address, query).text


def test_the_adjusted_order_is_the_one_rolled_for(signed_in, gm, skirmish):
    page = send(signed_in(gm), skirmish, ADJUSTING | {"adjust-setback": 2}).text
    assert "3 Ability, 3 Difficulty, 2 Setback" in strip_tags(page)


def test_a_bad_answer_comes_back_as_typed_with_its_reason(signed_in, gm, skirmish):
    page = send(signed_in(gm), skirmish, ADJUSTING | {"adjust-boost": "1.5"}, follow=True).text
    assert "Boost dice: Enter a whole number." in page
    assert 'value="1.5"' in page
    assert Battle.objects.get().revision == skirmish.revision


def test_answers_about_another_order_do_nothing(signed_in, gm, rolled):
    client = signed_in(gm)
    assert look(client, rolled, ADJUSTING | {"outcome": ""}, headers=HTMX).status_code == 204
    assert "already moved on" in send(client, rolled, ADJUSTING, headers=HTMX).text


@pytest.mark.parametrize(("boosts", "morale"), [(0, 6), (1, 8)])
def test_a_spend_is_adjusted_by_a_plain_post(signed_in, player, rolled, boosts, morale):
    send(signed_in(player), rolled, {"adjusting": encode(Spend()), "adjust-boosts": boosts})
    assert tokens(rolled)["Troopers"].gauge.value == morale


def test_everyone_sees_the_roll_but_only_its_owner_spends_it(signed_in, client, gm, rival, rolled):
    Battle.objects.update(table_key="wall")
    assert look(signed_in(gm), rolled).text.count("Apply the result") == 1
    watching = [
        look(signed_in(rival), rolled),
        signed_in(rival).get(rolled.url("battle-replay"), {"step": rolled.length}),
        client.get(reverse("table-screen", args=["wall"])),
    ]
    for page in watching:
        assert "(1 cancelled)" in page.text
        assert "Apply the result" not in page.text


def test_a_unit_stays_selected_while_its_turn_lasts(signed_in, player, skirmish):
    form = {"orders": encode([Move(1, (0, 1))]), "ordered": 1}
    page = send(signed_in(player), skirmish, form, headers=HTMX).text
    assert 'data-selection="?unit=1' in page


def test_the_gm_is_asked_for_the_dice_of_a_bots_attack(signed_in, gm, skirmish):
    skirmish.forces.filter(number=2).update(control=Force.Control.BOT)
    give(gm, skirmish, Pass(1))
    page = look(signed_in(gm), skirmish).text
    assert "Attack Rebels" in page
    assert "Use this roll" in page


def test_the_report_shows_the_roll_behind_its_turning_point(signed_in, gm, rolled):
    give(gm, rolled, Spend())
    assert signed_in(gm).get(rolled.url("battle-report")).text.count("(1 cancelled)") == 1
