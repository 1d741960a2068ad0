"""The battle as it is shown."""

from rules.azgaar.battle.boardless import NO_ORDERS
from rules.azgaar.battle.fronts import face_off
from rules.azgaar.battle.result import status
from rules.azgaar.battle.state import FULL_MORALE, Army, State
from rules.azgaar.raising.unit_types import label_of
from rules.engine.scene import Card, Scene, Standing, Token
from rules.working import MINUS, Figure


def scene(state: State) -> Scene:
    rounds = len(state.fought)
    return Scene(
        board=None,
        face_off=face_off(state),
        name=state.name,
        turn_word="round",
        turn=rounds,
        phase=f"Round {rounds}" if rounds else "Opening",
        armies=tuple(_standing(state, army) for army in state.armies),
        tokens=tuple(
            Token(
                unit=unit.id,
                army=unit.army,
                name=unit.name,
                mark=str(number),
                icon=unit.icon,
                square=None,
                strength=unit.strength,
                full_strength=unit.full_strength,
                condition=status(unit).capitalize(),
            )
            for number, unit in enumerate(sorted(state.units, key=lambda unit: unit.id), 1)
        ),
    )


def _standing(state: State, army: Army) -> Standing:
    side = state.sides[army.role]
    return Standing(
        army=army.id,
        name=army.name,
        side=side.number,
        colour=army.colour,
        morale=int(side.morale),
        full_morale=FULL_MORALE,
    )


def card(state: State, unit: int) -> Card:
    regiment = state.unit(unit)
    stats = []
    for name, came in regiment.troops.items():
        left = regiment.survivors[name]
        if came:
            working = f"{came:,} came {MINUS} {came - left:,} fell"
            stats.append(Figure(name, label_of(name), left, f"{left:,}", working))
    return Card(
        stats=tuple(stats),
        tags=("Fleet",) if regiment.naval else (),
        notes=(status(regiment).capitalize(),),
        idle=NO_ORDERS,
    )
