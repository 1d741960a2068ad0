from military.marches.selectors import own_force
from military.marches.services import march_order
from tests.clock import advance, queries_of
from tests.worlds import regiment


def send(gm, marcher, to):
    march_order(actor=gm, force=own_force(gm, f"r{marcher.pk}"), waypoints=[to])


def test_a_player_sees_their_own_regiments_and_marches(gm, player, spectator, world, get):
    regiment(world, name="Home Guard")
    send(gm, regiment(world, name="Vanguard"), (100, 50))  # 150 miles, at 15 a day.
    send(gm, regiment(world, state=2, x=450, name="Secret Foe", revealed=True), (400, 50))
    page = get(player, "overview").text
    for text in ["2 regiments", "2,800 troops", "Home Guard", "Vanguard", "Arrives 11 Hammer"]:
        assert text in page
    assert "Secret" not in page
    assert "in the field" not in get(spectator, "overview").text


def test_a_meeting_needs_the_gm(gm, player, world, get):
    regiment(world, state=2, x=100, name="Secret Foe")
    send(gm, regiment(world, name="Vanguard"), (150, 50))
    advance(gm, days=20)
    assert "Fight the battle" in get(gm, "overview").text
    assert "Fight the battle" not in get(player, "overview").text


def test_more_regiments_and_marches_cost_no_more_queries(gm, player, world, get):
    def cost(count):
        for _ in range(count):
            send(gm, regiment(world), (100, 50))
            regiment(world)
        get(player, "overview")
        return [queries_of(lambda who=who: get(who, "overview")) for who in (gm, player)]

    assert cost(1) == cost(7)
