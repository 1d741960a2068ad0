import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from battles.play.services import Stretch, battle_autoplay, battle_undo
from battles.report.account import account_of
from battles.report.chart import BOTTOM, LEFT, RIGHT, TOP, charts_of
from battles.setup.services import battle_call_off
from battles.visibility import ONLOOKER
from rules.engine.asides import Narrate
from rules.engine.play import Blow, Outcome
from rules.engine.report import Exchange, turning_point
from rules.engine.rulings import EndBattle
from rules.markdown import escape_markdown
from tests.battles.ambush import RESERVE, ambush
from tests.battles.fields import GUARD, STEP_IN, deployed, entrant, fight_out, give


def page(client, battle):
    return client.get(battle.url("battle-report"))


def test_the_report_of_situation_s1(gm, battle):
    fight_out(gm, battle)
    account = account_of(battle, ONLOOKER)
    report = account.report

    assert account.verdict == "Victory for Host of Vael"
    assert [(each.turn, each.strength) for each in report.readings] == [
        (0, {1: 7, 2: 3}),
        (1, {1: 3, 2: 0}),
    ]
    vael, horde = report.losses
    assert (vael.lost, vael.taken, horde.taken) == ([], 4, 3)
    assert [(each.token.name, each.outcome) for each in horde.lost] == [("Footmen", Outcome.BROKEN)]
    assert [(t.token.name, t.dealt) for t in report.foremost] == [("Footmen", 4), ("Guard", 3)]
    assert "Host of Vael 2 of 7 (29%); Host of Horde 2 of 3 (67%)" in account.turning_measure


def test_the_turning_point_links_to_its_step(gm, battle, player, signed_in):
    first_blow = battle.length + 1
    fight_out(gm, battle)
    text = page(signed_in(player), battle).text
    assert f'"{battle.url("battle-replay")}?step={first_blow}"' in text
    assert battle.url("battle-export") in text


@pytest.mark.parametrize(
    ("winner", "step", "decisive"), [(1, 3, True), (2, 2, False), (None, 2, False)]
)
def test_the_turning_point_is_the_last_lead_or_else_the_heaviest_blow(
    battle, winner, step, decisive
):
    # The guard has 7 and the footmen 3. The guard leads, falls behind, then leads for good.
    blows = [Blow(1, 2, 1), Blow(2, 1, 4), Blow(1, 2, 1), Blow(1, 2, 1)]
    exchanges = [Exchange(number, 1, [blow]) for number, blow in enumerate(blows, 1)]
    point = turning_point(battle.rules.scene(battle.state()), exchanges, winner)
    assert (point.step, point.decisive) == (step, decisive)


def test_the_chart_fills_its_frame_and_tells_armies_apart_without_colour(gm, battle):
    fight_out(gm, battle)
    strength, morale = charts_of(account_of(battle, ONLOOKER).report)
    vael, horde = strength.series
    assert [(tick.label, tick.at) for tick in strength.values][::4] == [("0", BOTTOM), ("8", TOP)]
    assert [(tick.label, tick.at) for tick in strength.turns] == [("Start", LEFT), ("1", RIGHT)]
    assert horde.points.endswith(f"{RIGHT},{BOTTOM}")
    assert vael.pen.dashes != horde.pen.dashes
    assert vael.pen.shape != horde.pen.shape
    assert "Host of Vael went from 7 to 3." in strength.description
    assert morale.title == "Morale"


def test_a_battle_with_no_winner_says_how_it_stands(gm, battle, signed_in):
    client = signed_in(gm)
    assert "Still being fought" in page(client, battle).text
    give(gm, battle, EndBattle())
    assert "A draw" in page(client, battle).text
    battle_call_off(actor=gm, battle=battle)
    assert "Called off" in page(client, battle).text


def test_the_story_is_told_as_text_and_without_what_was_undone(gm, battle, player, signed_in):
    give(gm, battle, Narrate("<b>Rain</b> fell | *hard*"))
    give(gm, battle, Narrate("A dragon came."))
    battle_undo(actor=gm, battle=battle, revision=battle.revision)
    response = page(signed_in(player), battle)
    assert "&lt;b&gt;Rain&lt;/b&gt; fell" in response.text
    assert "<b>Rain" not in response.text
    assert "dragon" not in response.text
    assert r"> \<b\>Rain\</b\> fell \| \*hard\*" in response.context["markdown"]


def test_the_markdown_has_the_result_and_the_tables(gm, battle, signed_in):
    fight_out(gm, battle)
    lines = page(signed_in(gm), battle).context["markdown"].splitlines()
    assert lines[0] == "# Harrow Ford"
    assert lines[4].startswith("**Victory for Host of Vael**.")
    assert "| Host of Horde | 1 of 1 | 3 | Broken: Footmen. |" in lines
    assert "| Guard | Host of Vael | 3 | 4 |" in lines


@pytest.mark.parametrize(
    ("words", "markdown"),
    [
        ("The Duke's 3rd Pikes (veterans)", "The Duke's 3rd Pikes (veterans)"),
        ("![x](y)", r"!\[x\](y)"),
        ("one\n\n# two", r"one \# two"),
        ("- item", r"\- item"),
        ("12. item", r"12\. item"),
        ("`a` _b_ ~c~ &amp; \\", r"\`a\` \_b\_ \~c\~ \&amp; \\"),
        ("https://a.example www.b.example", r"https\://a.example www\.b.example"),
    ],
)
def test_words_stay_words_in_markdown(words, markdown):
    assert escape_markdown(words) == markdown


def test_a_hidden_reserve_leaves_no_trace(gm, vael, horde, player, signed_in):
    battle, number = ambush(gm, vael, horde)
    give(gm, battle, STEP_IN)
    response = page(signed_in(player), battle)
    assert RESERVE not in response.text
    assert str(number) not in response.text
    assert response.context["report"].readings[0].strength == {1: 7, 2: 3}
    assert response.context["report"].losses[1].fielded == 1
    assert response.context["report"].scene.reserves == ()


def test_a_private_battle_has_no_report_for_outsiders(battle, spectator, signed_in):
    assert page(signed_in(spectator), battle).status_code == 404


def test_the_queries_do_not_grow_with_the_units(gm, vael, horde, signed_in):
    client = signed_in(gm)

    def queries(size):
        units = [(f"Guard {n}", GUARD, None) for n in range(size)]
        hosts = [entrant(f, n, *units, name=f"{f} {size}") for n, f in ((1, vael), (2, horde))]
        battle = deployed(gm, *hosts)
        battle_autoplay(actor=gm, battle=battle, revision=battle.revision, stretch=Stretch.BATTLE)
        with CaptureQueriesContext(connection) as captured:
            assert page(client, battle).status_code == 200
        return len(captured)

    assert queries(2) == queries(6)
