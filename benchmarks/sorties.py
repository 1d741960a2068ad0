"""BattleTech battles for the benchmarks and the tests: generated missions, fought by bots."""

from collections.abc import Iterator, Mapping
from itertools import count
from random import Random

from msgspec.structs import replace

from rules.battletech import battle, missions, sample
from rules.battletech.battle.mission import Scenario
from rules.battletech.battle.state import State
from rules.battletech.catalogue import MECHS
from rules.battletech.units.sheets import sheet_of
from rules.dice import RandomDice
from rules.engine.play import Decision, Event, Temperament
from rules.engine.setup import UnitSetup
from rules.missions import ENEMY, Draft, Recruit, Stock
from rules.questions import Answers

# The house rules that change how a battle is fought.
SWITCHES = (
    "extended_movement",
    "players_eject",
    "floating_criticals",
    "group_fire",
    "cluster_dice",
    "revised_ranges",
)


def mission(scenario: Scenario, seed: int) -> State:
    """The sample's first lance on a rolled mission, with house rules drawn from the seed."""
    rng, setup = Random(f"{scenario}/{seed}"), sample.setup()
    rules: Answers = setup.house_rules | {switch: rng.random() < 0.5 for switch in SWITCHES}
    stock = Stock(
        designs=[Recruit(mech.model, sheet_of(mech, rules)) for mech in MECHS], house_rules=rules
    )
    answers: Answers = {
        "power": rng.choice(("inner_sphere", "inner_sphere", "clan", "comstar")),
        "swapped": seed % 2 == 1,
        "buildings": seed % 3,
    }
    plan = missions.plan(
        Draft(seed=str(seed), answers=answers, picks={"scenario": scenario}), stock
    )
    player, enemy = setup.armies
    ids = count(len(player.units) + 1)

    def lent(recruits: tuple[Recruit, ...]) -> tuple[UnitSetup, ...]:
        return tuple(
            UnitSetup(
                id=next(ids), name=each.name, profile=each.sheet.profile, icon=each.sheet.icon
            )
            for each in recruits
        )

    armies = (
        replace(player, units=player.units + lent(plan.wards)),
        replace(enemy, units=lent(plan.enemies)),
    )
    return battle.start(
        replace(
            setup,
            armies=armies,
            board=plan.board,
            house_rules=dict(rules),
            particulars=plan.particulars,
        )
    )


def against_the_tables() -> State:
    """The sample battle, with its second lance run by the tables."""
    return battle.start(replace(sample.setup(), particulars={"by_tables": [ENEMY]}))


def fight(
    state: State, seed: int, temperaments: Mapping[int | None, Temperament] | None = None
) -> Iterator[list[Event]]:
    """Play this very state to its result, and give each order's events on the way."""
    rng = Random(seed)
    dice, tempers = RandomDice(rng), temperaments or {}
    while isinstance(pending := battle.pending(state), Decision):
        temperament = tempers.get(pending.army) or tuple(Temperament)[seed % len(Temperament)]
        yield battle.play(state, pending.routine or battle.choose(state, rng, temperament), dice)


def check_places(state: State) -> None:
    """No two units in play share a hex, and each stands where a unit can."""
    cells = [unit.cell for side in state.sides for unit in state.fighting(side)]
    if len(set(cells)) < len(cells) or not all(state.ground.enterable[cell] for cell in cells):
        raise AssertionError(f"Units stand at {cells} in turn {state.turn}.")
