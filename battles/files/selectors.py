from msgspec import Raw

from battles.log import state_after
from battles.models import Battle
from battles.visibility import Seat
from rules.engine.battle_file import BattleFile, FiledStep
from rules.engine.codec import encode


def battle_as_file(battle: Battle, seat: Seat, step: int) -> BattleFile:
    """All that this seat may know of a battle, up to and including a step."""
    opening = seat.view(battle, battle.codec.state(battle.opening))
    scene = battle.rules.scene(seat.view(battle, state_after(battle, step)))
    own = {token.unit for token in (*scene.tokens, *scene.reserves) if token.army in seat.owns}
    rows = battle.standing_steps().filter(number__lte=step)
    steps, last = [], None
    for order, events, rolled, revision in rows.values_list(
        "order", "events", "rolled", "revision"
    ):
        steps.append(
            FiledStep(order=Raw(order), events=Raw(events), rolled=rolled, joined=revision == last)
        )
        last = revision
    return BattleFile(
        system_key=battle.system_key,
        name=battle.name,
        opening=Raw(encode(opening)),
        steps=tuple(steps),
        sheets={each.number: each.sheet for each in battle.combatants.all() if each.number in own},
    )
