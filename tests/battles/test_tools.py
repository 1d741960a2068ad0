import pytest

from battles.models import Battle
from battles.play.services import battle_undo
from tests.battles.fields import tokens
from tests.factories import DesignFactory, UnitFactory


@pytest.fixture
def use(gm, signed_in, battle):
    def post(route, **form):
        battle.refresh_from_db()
        return signed_in(gm).post(battle.url(route), {"revision": battle.revision, **form})

    return post


def test_a_line_of_story_is_logged_as_text_and_can_be_undone(gm, signed_in, battle, use):
    use("battle-narrate", text="A <b>horn</b> sounds.")
    client = signed_in(gm)
    assert "A &lt;b&gt;horn&lt;/b&gt; sounds." in client.get(battle.url("battle-log")).text
    battle_undo(actor=gm, battle=battle, revision=Battle.objects.get().revision)
    assert "horn" not in client.get(battle.url("battle-log")).text


def test_reinforcements_come_from_designs_and_from_the_roster(gm, battle, horde, use):
    design = DesignFactory(campaign=gm.campaign, name="Wolves")
    laggards = UnitFactory(faction=horde, name="Laggards")
    force = battle.forces.get(number=2)
    use(
        "battle-reinforce",
        force=force.pk,
        design=design.pk,
        count=2,
        units=laggards.pk,
        square="H8",
    )

    field = tokens(battle)
    assert set(field) == {"Guard", "Footmen", "Laggards", "1st Wolves", "2nd Wolves"}
    assert (7, 7) in {token.square for token in field.values()}
    laggards.refresh_from_db()
    assert laggards.in_battle


def test_refused_reinforcements_raise_nothing(gm, battle, horde, use):
    design = DesignFactory(campaign=gm.campaign)
    force = battle.forces.get(number=2)
    reply = use("battle-reinforce", force=force.pk, design=design.pk, count=1, square="Z99")
    assert reply.context["form"].errors
    assert horde.units.count() == 1


def test_a_tool_opens_on_what_was_tapped(gm, signed_in, battle):
    tools = battle.rules.tools(battle.state())
    tool = next(each for each in tools if any(asked.key == "unit" for asked in each.questions))
    form = signed_in(gm).get(battle.url("battle-tool", tool.key), {"unit": 2}).context["form"]
    assert form["unit"].value() == "2"
