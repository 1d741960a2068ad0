"""Tools for the ground, for whole armies and for the battle's end."""

from collections.abc import Iterator

from rules.engine import offers
from rules.engine.forms import Offer, figure, one_of
from rules.engine.play import Tool
from rules.questions import Choice
from rules.tome.battle import orders
from rules.tome.battle.rulings.armies import successors
from rules.tome.battle.state import Phase, State
from rules.tome.terrain import TERRAIN


def change_ground() -> Offer:
    help = "Units stay where they are. A Fortified unit that loses its cover is only Set."
    return offers.change_ground(TERRAIN, help, heights=True)


def change_army(state: State) -> Offer:
    # The acting army is the likeliest, so it comes first.
    armies = sorted(state.armies, key=lambda army: army.id != state.acting)
    questions = [
        one_of("army", "Army", (Choice(str(army.id), army.name) for army in armies)),
        figure("morale", "Army Morale", "At 0 it routs. Above 0, a routed army rallies."),
        figure("rating", "Commander Rating", "It counts from the next roll for commands."),
    ]
    if state.phase is Phase.ORDERS:
        questions.append(figure("commands", "Commands left", f"Only for {armies[0].name}."))
    return Offer(
        Tool("army", "Change an army", "Fill in only what changes.", tuple(questions)),
        lambda form: orders.ChangeArmy(
            army=form.ids("army")[0],
            morale=form.number("morale"),
            rating=form.number("rating"),
            commands=form.number("commands"),
        ),
    )


def army_tools(state: State) -> Iterator[Offer]:
    armies = [army for army in state.armies if state.controlled(army.id)]
    deaths = []
    for army in armies:
        if army.commander is not None:
            fallen = f"{state.character[army.commander].name} ({army.name})"
            deaths += [
                Choice(f"{army.id}:{heir.id}", f"{fallen}: {heir.name} takes over")
                for heir in successors(state, army)
            ] or [Choice(str(army.id), f"{fallen}: nobody takes over")]
    if deaths:
        help = "The Commander Rating comes off the army's morale, which may rout it."
        yield Offer(
            Tool("commander", "Commander dies", help, (one_of("death", "Who dies", deaths),)),
            lambda form: orders.KillCommander(*form.ids("death")),
        )
    yield offers.withdraw(Choice(str(army.id), army.name) for army in armies)
