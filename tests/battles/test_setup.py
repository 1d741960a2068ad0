import pytest

from battles.models import Battle
from battles.setup.services import Entrant
from rules.refusal import Refusal
from tests.battles.fields import GUARD, STEP_IN, deployed, entrant, give, tokens, url
from tests.factories import FOOTMEN, DesignFactory, UnitFactory
from units.models import Unit


@pytest.fixture
def hosts(vael, horde):
    return entrant(vael, 1, ("Guard", GUARD, None)), entrant(horde, 2, ("Foot", FOOTMEN, None))


def test_the_form_starts_a_battle_once_however_often_it_is_sent(gm, signed_in, hosts):
    form = {f"army_{host.army.pk}": host.side for host in hosts} | {"map": "barrow_ford", "once": 1}
    client = signed_in(gm)
    replies = [client.post(url("battle-create", gm.campaign), form) for _ in range(2)]

    battle = Battle.objects.get()
    assert battle.name == "Battle of Barrow Ford"
    assert [reply.url for reply in replies] == [battle.get_absolute_url()] * 2
    assert all(unit.in_battle for unit in Unit.objects.all())


def test_an_enemy_comes_straight_from_designs_and_costs_nothing(gm, signed_in, hosts):
    design = DesignFactory(campaign=gm.campaign, name="Wolves")
    form = {f"army_{hosts[0].army.pk}": 1, "map": "open_field", "enemy1-name": "The Pack"}
    form |= {"enemy1-side": 2, "enemy1-rating": 2, f"enemy1-design_{design.pk}": 2}
    signed_in(gm).post(url("battle-create", gm.campaign), form)

    assert set(tokens(Battle.objects.get())) == {"Guard", "1st Wolves", "2nd Wolves"}
    pack = gm.campaign.factions.get(name="The Pack")
    assert not pack.keeps_books
    assert not pack.ledger.exists()


def test_a_refused_battle_leaves_no_enemy_behind(gm, signed_in):
    design = DesignFactory(campaign=gm.campaign)
    form = {"map": "open_field"}
    for number in (1, 2):
        form |= {f"enemy{number}-name": f"Pack {number}", f"enemy{number}-side": number}
        form |= {f"enemy{number}-design_{design.pk}": 100}
    reply = signed_in(gm).post(url("battle-create", gm.campaign), form | {"defender": 3})

    assert "Side 3 cannot defend" in reply.text
    assert not Unit.objects.exists()
    assert not gm.campaign.factions.exists()


def test_allies_alone_make_no_battle(gm, hosts):
    with pytest.raises(Refusal, match="at least two sides"):
        deployed(gm, *(Entrant(host.army, 1) for host in hosts))


def test_only_trained_units_come_and_they_bring_their_wounds(gm, vael, hosts):
    UnitFactory(faction=vael, army=hosts[0].army, name="Raw", status=Unit.Status.TRAINING)
    Unit.objects.filter(name="Guard").update(wounds=2)

    field = tokens(deployed(gm, *hosts))

    assert set(field) == {"Guard", "Foot"}
    assert (field["Guard"].strength, field["Guard"].full_strength) == (5, 7)


def test_a_unit_is_in_one_live_battle_at_most(gm, hosts):
    deployed(gm, *hosts)
    with pytest.raises(Refusal, match="Host of Vael has no unit that can take the field"):
        deployed(gm, *hosts)


def test_calling_a_battle_off_sends_its_units_home_unharmed(gm, signed_in, battle):
    give(gm, battle, STEP_IN)
    signed_in(gm).post(battle.url("battle-call-off"))

    assert list(Unit.objects.values_list("in_battle", "wounds")) == [(False, 0)] * 2
    battle.refresh_from_db()
    with pytest.raises(Refusal, match="is over"):
        give(gm, battle, STEP_IN)


def test_only_those_in_a_battle_watch_it_unless_it_is_public(signed_in, battle, rival, spectator):
    assert signed_in(rival).get(battle.get_absolute_url()).status_code == 200
    assert signed_in(spectator).get(battle.get_absolute_url()).status_code == 404
    Battle.objects.update(public=True)
    assert signed_in(spectator).get(battle.get_absolute_url()).status_code == 200
