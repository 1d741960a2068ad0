import pytest
from django.urls import reverse

from battles.models import Battle
from battles.setup.entrants import Enemy, Entrant
from battles.visibility import ONLOOKER
from campaign.models import ChronicleEntry, Faction
from military.models import Army
from rules.engine.codec import encode
from rules.refusal import Refusal
from tests.battles.fields import GUARD, STEP_IN, deployed, entrant, give, plain, tokens, url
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


def test_a_unit_cannot_join_a_second_live_battle(gm, hosts):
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


@pytest.fixture
def send(gm, signed_in, hosts):
    form = {f"army_{host.army.pk}": host.side for host in hosts} | {"map": "open_field"}
    address = url("battle-create", gm.campaign)
    return lambda query="", **changes: signed_in(gm).post(address + query, form | changes)


def test_players_run_their_own_armies_unless_the_gm_says_otherwise(send, player):
    send(real_dice="on")
    battle = Battle.objects.get()
    assert [force.control for force in battle.forces.all()] == ["players", "gm"]
    assert battle.real_dice


def test_the_bot_can_run_an_army(send, hosts):
    send(**{f"runner_{hosts[1].army.pk}": "bot:reckless"})
    force = Battle.objects.get().forces.last()
    assert (force.control, force.temperament) == ("bot", "reckless")


def test_a_hidden_reserve_shifts_nobody_elses_number(gm, vael, signed_in, hosts, send):
    army = hosts[0].army
    ambush = UnitFactory(faction=vael, army=army, name="Ambush")
    client = signed_in(gm)
    assert "Ambush" not in client.get(url("battle-create", gm.campaign)).text
    assert "Ambush" in client.get(reverse("battle-reserves", args=[gm.campaign.pk, army.pk])).text
    assert "checked>\n      Ambush" in send(**{f"hidden_{army.pk}": ambush.pk}, defender=3).text

    send(**{f"hidden_{army.pk}": ambush.pk})

    battle = Battle.objects.get()
    numbers = dict(battle.combatants.values_list("unit__name", "number"))
    assert numbers.pop("Ambush") >= 10_000
    assert numbers == {"Guard": 1, "Foot": 2}
    assert "Ambush" not in encode(ONLOOKER.view(battle, battle.state()))


def test_offstage_it_goes_straight_to_the_aftermath(send):
    reply = send(offstage="")
    assert reply.url == Battle.objects.get().url("battle-aftermath")


def test_too_many_units_are_refused_before_any_is_raised(gm, hosts, monkeypatch):
    monkeypatch.delattr("battles.setup.services.units_recruit")
    swarm = Enemy("Swarm", {DesignFactory(campaign=gm.campaign): 500})
    with pytest.raises(Refusal, match="at most 500 units, and this would have 501"):
        deployed(gm, hosts[0], Entrant(swarm, 2))


def test_too_big_a_board_is_refused(gm, hosts):
    with pytest.raises(Refusal, match="at most 100 by 100"):
        deployed(gm, *hosts, board=plain(101, 10))


def test_practice_may_use_busy_units_and_leaves_the_campaign_alone(gm, hosts, send):
    deployed(gm, *hosts)
    design = DesignFactory(campaign=gm.campaign, name="Wolves")
    tables = (Unit, Faction, Army, ChronicleEntry)
    before = [list(model.objects.values()) for model in tables]

    send("?practice=1", **{"enemy1-name": "The Pack", f"enemy1-design_{design.pk}": 1})

    battle = Battle.objects.get(practice=True, keeper=gm.user)
    assert set(tokens(battle)) == {"Guard", "Foot", "1st Wolves"}
    assert [list(model.objects.values()) for model in tables] == before
    assert set(battle.forces.values_list("faction", "army")) == {(None, None)}
    assert not battle.combatants.exclude(unit=None).exists()


def test_a_player_sets_up_only_practice_from_what_is_theirs(player, signed_in, hosts):
    opened = DesignFactory(campaign=player.campaign, name="Wolves", open_to_players=True)
    secret = DesignFactory(campaign=player.campaign, name="Dragons")
    form = {f"army_{host.army.pk}": host.side for host in hosts} | {"map": "open_field"}
    form |= {
        "enemy1-name": "Pack",
        f"enemy1-design_{opened.pk}": 1,
        f"enemy1-design_{secret.pk}": 1,
    }

    signed_in(player).post(url("battle-create", player.campaign), form)

    assert set(tokens(Battle.objects.get(practice=True))) == {"Guard", "1st Wolves"}
    with pytest.raises(Refusal, match="Only the GM"):
        deployed(player, *hosts)
    with pytest.raises(Refusal, match="only your own armies"):
        deployed(player, *hosts, practice=True)
    with pytest.raises(Refusal, match="not open to you"):
        deployed(player, hosts[0], Entrant(Enemy("Brood", {secret: 1}), 2), practice=True)


def test_a_long_offstage_battle_carries_on_from_its_page(gm, signed_in, hosts, monkeypatch):
    monkeypatch.setattr("battles.play.sitting.BOT_SECONDS", -1)
    form = {f"army_{host.army.pk}": host.side for host in hosts} | {"map": "open_field"}
    page = signed_in(gm).post(
        url("battle-create", gm.campaign), form | {"offstage": 1}, follow=True
    )
    assert "The bot is playing" in page.text
