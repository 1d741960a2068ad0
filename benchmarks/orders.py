"""How long a person waits on the battle page."""

from functools import partial
from random import Random

from battles.models import Battle
from battles.play.services import Stretch, battle_autoplay, battle_order
from battles.setup.services import Enemy, Entrant, battle_create
from benchmarks.stage import HTMX, Figures, client_of, median_ms, new_campaign, seconds
from campaign.viewer import Viewer
from rules.engine.codec import encode
from rules.tome.battle.orders import Begin
from rules.tome.maps import THREE_ROADS


def joined_battle(gm: Viewer, *, units: int) -> Battle:
    """Two equal armies, at the end of their approach."""
    designs = dict.fromkeys(gm.campaign.designs.all()[:10], units // 20)
    entrants = [Entrant(Enemy(f"Host {side}", designs, rating=4), side) for side in (1, 2)]
    battle = battle_create(
        actor=gm, name="Benchmark", entrants=entrants, board=THREE_ROADS.board, seed="fixed"
    )
    battle_order(actor=gm, battle=battle, revision=battle.revision, orders=[Begin()])
    battle_autoplay(
        actor=gm, battle=battle, revision=battle.revision, stretch=Stretch.SHORTCUT, rng=Random(1)
    )
    return battle


def run() -> Figures:
    gm = new_campaign()
    battle, client, rng = joined_battle(gm, units=60), client_of(gm), Random(1)
    taps, orders = [], []
    while battle.status == Battle.Status.LIVE and len(orders) < 80:
        order = battle.rules.choose(battle.state(), rng)
        tap = {"tapped": getattr(order, "unit", 1)}
        taps.append(seconds(partial(client.get, battle.get_absolute_url(), tap, headers=HTMX)))
        form = {"revision": battle.revision, "orders": encode([order])}
        orders.append(seconds(partial(client.post, battle.url("battle-order"), form, headers=HTMX)))
        battle.refresh_from_db()
        assert battle.revision > form["revision"], "The order was refused."
    yield "Tapping a unit, on a 60-unit board", median_ms(taps)
    yield "An order, saved and drawn, on a 60-unit board", median_ms(orders)
