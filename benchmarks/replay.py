"""Opening any step of a long battle."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from django.db import transaction

from battles.models import Battle
from battles.play.sitting import Sitting
from benchmarks.figures import Figure, seconds
from benchmarks.stage import client_of, headers_of_page, joined_battle, new_campaign, opened
from benchmarks.yardstick import web_time
from campaign.viewer import Viewer
from rules.tome.battle.orders import Act, Deed, EndTurn, PlayOn

TITLE = "Replay"
SIZES = {"5,000 events": 5_000, "50,000 events": 50_000}


def measure(events: int) -> Iterator[Figure]:
    gm = new_campaign()
    battle = long_battle(gm, events)
    client, address, headers = client_of(gm), battle.url("battle-replay"), headers_of_page(battle)
    steps = (f"{address}?step={battle.length - back}" for back in range(15))
    times = [seconds(partial(opened, client, step, headers)) for step in steps]
    yield Figure("The last steps, with 60 units", web_time(median(times)), "About 50 ms")


@transaction.atomic
def long_battle(gm: Viewer, events: int) -> Battle:
    """The rear ranks march about, and nobody attacks."""
    battle = joined_battle(gm, units=60)
    sitting = Sitting(gm, battle, battle.revision)
    rules, state = sitting.rules, sitting.state
    while events > 0:
        decision = sitting.decision
        assert decision, "The battle ended early."
        ready = (unit.id for unit in state.controlled(state.acting))
        options = (option for unit in ready for option in rules.options(state, unit))
        calm = (each.order for each in options if each.target is None and not each.partial)
        walks = (order for order in calm if isinstance(order, Act) and order.tactic is Deed.MOVE)
        sitting.give(decision.routine or (next(walks, EndTurn()) if decision.army else PlayOn()))
        events -= len(battle.codec.events(sitting.steps[-1].events))
    sitting.close()
    return battle
