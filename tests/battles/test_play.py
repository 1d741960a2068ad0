import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from battles.models import Battle
from battles.play.services import Stretch, battle_autoplay, battle_undo
from rules.engine.codec import encode
from rules.refusal import Refusal
from rules.tome.battle.orders import Act, Begin, Deed, EndTurn
from tests.battles.fields import GUARD, STEP_IN, deployed, entrant, fight_out, give, plain, tokens
from tests.factories import FOOTMEN

HTMX = {"HX-Request": "true"}


def send(client, battle, orders, revision=None):
    form = {"orders": orders, "revision": revision or battle.revision}
    return client.post(battle.url("battle-order"), form, headers=HTMX)


def undo(gm, battle):
    battle_undo(actor=gm, battle=battle, revision=battle.revision)


def test_an_order_is_saved_at_once_and_told_with_its_arithmetic(gm, signed_in, battle):
    reply = send(signed_in(gm), battle, encode([STEP_IN]))

    field = tokens(battle)
    assert (field["Guard"].strength, field["Footmen"].strength) == (5, 1)
    assert "2 Damage" in reply.text
    assert "<html" not in reply.text


def test_an_order_also_works_as_a_plain_form(gm, signed_in, battle):
    form = {"orders": encode([STEP_IN]), "revision": battle.revision}
    reply = signed_in(gm).post(battle.url("battle-order"), form)

    assert reply.url == battle.get_absolute_url()
    assert tokens(battle)["Guard"].square == (1, 0)


def test_a_doubled_order_acts_once(gm, signed_in, battle):
    client = signed_in(gm)
    send(client, battle, encode([EndTurn()]))
    length = Battle.objects.get().length
    reply = send(client, battle, encode([EndTurn()]))

    assert "already moved on" in reply.text
    assert Battle.objects.get().length == length


@pytest.mark.parametrize(
    "orders",
    [
        encode([Act(1, Deed.MOVE, ((5, 5),))]),
        encode([Act(2, Deed.MOVE, ((1, 0),))]),
        encode([Act(99, Deed.SET)]),
        encode([STEP_IN, STEP_IN]),
        '[{"type": "Fly"}]',
        "[]",
        "not json",
    ],
)
def test_a_bad_order_says_why_and_changes_nothing(gm, signed_in, battle, orders):
    before = Battle.objects.values().get(), battle.steps.count()
    reply = send(signed_in(gm), battle, orders)

    assert reply.context["refusal"]
    assert (Battle.objects.values().get(), battle.steps.count()) == before


def test_undo_restores_the_state_and_keeps_the_struck_step(gm, battle):
    before = battle.current
    give(gm, battle, STEP_IN)
    undo(gm, battle)

    assert battle.current == before
    assert battle.steps.filter(struck=True).count() == 1


def test_undo_keeps_the_dice(gm, battle):
    rolls = set()
    for _ in range(8):
        give(gm, battle, EndTurn())
        rolls.add(battle.standing_steps().last().events)
        undo(gm, battle)
    assert len(rolls) == 1


def test_the_last_blow_can_be_undone(gm, battle):
    fight_out(gm, battle)
    assert battle.status == Battle.Status.FINISHED
    undo(gm, battle)
    assert battle.status == Battle.Status.LIVE


def test_undo_stops_at_the_start(gm, battle):
    undo(gm, battle)
    with pytest.raises(Refusal, match="nothing to undo"):
        undo(gm, battle)


def test_the_approach_is_played_in_one_click_and_undone_in_one(gm, vael, horde):
    battle = deployed(
        gm,
        entrant(vael, 1, ("Guard", GUARD, (4, 0))),
        entrant(horde, 2, ("Footmen", FOOTMEN, (4, 9))),
    )
    give(gm, battle, Begin())
    before = battle.current
    battle_autoplay(actor=gm, battle=battle, revision=battle.revision, stretch=Stretch.SHORTCUT)
    assert battle.turn == 1
    undo(gm, battle)
    assert battle.current == before


def test_several_units_move_at_once_for_a_command_each(gm, signed_in, vael, horde):
    battle = deployed(
        gm,
        entrant(vael, 1, ("A", GUARD, (0, 0)), ("B", GUARD, (5, 0)), ("C", GUARD, (6, 0))),
        entrant(horde, 2, ("Footmen", FOOTMEN, (2, 0))),
    )
    give(gm, battle, Begin())
    client = signed_in(gm)
    before, length = battle.current, battle.length
    page = client.get(battle.get_absolute_url(), {"group": "2-3", "square": "F5"}).context["page"]
    send(client, battle, page.aim.orders)

    field = tokens(battle)
    assert [field[name].square[1] for name in "ABC"] == [0, 1, 1]
    assert battle.length == length + 2
    undo(gm, battle)
    assert battle.current == before


def test_a_tool_records_a_spell(gm, signed_in, battle):
    form = {"revision": battle.revision, "units": ["1"], "coverage": 100, "damage": 25}
    signed_in(gm).post(battle.url("battle-tool", "spell"), form)
    assert tokens(battle)["Guard"].strength == 5


def test_names_stay_text_on_the_board_and_in_the_log(gm, signed_in, vael, horde):
    name = '<script>"x"</script>'
    battle = deployed(
        gm,
        entrant(vael, 1, (name, GUARD, (0, 0)), name=name),
        entrant(horde, 2, ("Footmen", FOOTMEN, (2, 0))),
    )
    give(gm, battle, Begin())
    give(gm, battle, STEP_IN)
    for route in ("battle-detail", "battle-log", "battle-replay"):
        page = signed_in(gm).get(battle.url(route), {"unit": 1}).text
        assert "&lt;script&gt;" in page
        assert name not in page


def test_queries_do_not_grow_with_the_units(gm, signed_in, vael, horde):
    client = signed_in(gm)

    def queries(size):
        armies = [
            entrant(faction, side, *[(f"U{n}", GUARD, None) for n in range(size)], name=f"{size}")
            for side, faction in enumerate((vael, horde), 1)
        ]
        battle = deployed(gm, *armies, board=plain(20, 20))
        with CaptureQueriesContext(connection) as made:
            send(client, battle, encode([Begin()]))
            client.get(battle.get_absolute_url())
            client.get(battle.url("battle-replay"))
            client.get(battle.url("battle-tool", "end"))
            client.post(battle.url("battle-tool", "end"), {"revision": 2, "result": "draw"})
            assert client.get(battle.url("battle-aftermath")).status_code == 200
        return len(made)

    assert queries(2) == queries(30)
