"""Opening any step of a long battle."""

from functools import partial

from battles.play.services import battle_order
from benchmarks.orders import joined_battle
from benchmarks.stage import HTMX, Figures, client_of, median_ms, new_campaign, seconds
from rules.engine.play import Decision
from rules.tome.battle.orders import Act, Deed, EndTurn, PlayOn

EVENTS = 5000


def run() -> Figures:
    gm = new_campaign()
    battle = joined_battle(gm, units=60)
    rules, events = battle.rules, 0
    # The rear ranks march about and nobody attacks, so that the battle runs long.
    while events < EVENTS:
        state = battle.state()
        pending = rules.pending(state)
        assert isinstance(pending, Decision), "The battle ended early."
        ready = (token.unit for token in rules.scene(state).tokens if token.ready)
        options = (option for unit in ready for option in rules.options(state, unit))
        calm = (each.order for each in options if each.target is None and not each.partial)
        walks = (order for order in calm if isinstance(order, Act) and order.tactic is Deed.MOVE)
        order = next(walks, EndTurn() if pending.army else PlayOn())
        battle_order(actor=gm, battle=battle, revision=battle.revision, orders=[order])
        steps = battle.steps.filter(revision=battle.revision)
        events += sum(len(battle.codec.events(step.events)) for step in steps)

    show = partial(client_of(gm).get, battle.url("battle-replay"), headers=HTMX)
    times = [seconds(partial(show, {"step": battle.length - back})) for back in range(15)]
    yield f"The last steps of a {EVENTS:,}-event replay, with 60 units", median_ms(times)
