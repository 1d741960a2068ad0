"""When a battle has run its course, who won it, and what it left of each regiment."""

from fractions import Fraction

from rules.azgaar.battle.events import Ended
from rules.azgaar.battle.state import State, Unit
from rules.azgaar.battle.tables import FLIGHT, Role
from rules.azgaar.numbers import whole
from rules.engine.play import Aftermath, Fate, Outcome, Result
from rules.words import listed

MOST_ROUNDS = 30
ROUNDS_OF_FLIGHT = 2

# Each holds above so many per cent.
_VICTORIES = ((95, "a flawless victory"), (70, "a decisive victory"), (60, "a victory"))
STATUSES = (
    (90, "virtually wiped out"),
    (75, "nearly destroyed"),
    (60, "devastated"),
    (45, "catastrophic losses"),
    (30, "severe losses"),
    (20, "heavy losses"),
    (10, "considerable losses"),
    (5, "noticeable losses"),
    (0, "minor losses"),
)


def why_over(state: State) -> str:
    """Why auto-play stops here, or nothing while it goes on."""
    for index, role in enumerate(Role):
        side = state.sides[role]
        if not side.strength:
            return f"The {role} have no troops left."
        fled = sum(phases[index] in FLIGHT for phases in state.fought[-ROUNDS_OF_FLIGHT:])
        if side.phase in FLIGHT and fled == ROUNDS_OF_FLIGHT:
            return f"The {role} have given way for {ROUNDS_OF_FLIGHT} rounds."
    return f"{MOST_ROUNDS} rounds have been fought." if len(state.fought) >= MOST_ROUNDS else ""


def by_losses(attackers: Fraction, defenders: Fraction) -> tuple[Role | None, str]:
    """The winner and the verdict, going only by the share of its troops that each side lost."""
    worse = max(attackers, defenders)
    if not worse:
        return None, "a standoff"
    if worse < Fraction(5, 100):
        return None, "minor skirmishes"
    for above, verdict in _VICTORIES:
        if 100 * worse > above * (attackers + defenders):
            return Role.ATTACKERS if defenders > attackers else Role.DEFENDERS, verdict
    return None, "a stalemate"


def ending(state: State) -> Ended:
    attackers, defenders = state.attackers.share_lost, state.defenders.share_lost
    winner, verdict = by_losses(attackers, defenders)
    # A side that has troops, though they flee, outlasts one that has none.
    alive = [role for role in Role if state.sides[role].strength]
    holding = [role for role in alive if len(alive) == 1 or state.sides[role].phase not in FLIGHT]
    if not holding:
        winner, verdict = None, "a stalemate"
    elif len(holding) == 1 and winner not in holding:
        winner, verdict = holding[0], "a victory"
    shares = whole(float(100 * attackers)), whole(float(100 * defenders))
    return Ended(_result(state, winner, verdict), shares)


def _result(state: State, winner: Role | None, verdict: str) -> Result:
    if winner is None:
        return Result(None, f"The battle ends in {verdict}.")
    victors = listed(army.name for army in state.armies if army.role == winner)
    beaten = listed(army.name for army in state.armies if army.role != winner)
    return Result(state.sides[winner].number, f"{victors} won {verdict} over {beaten}.")


def status(unit: Unit) -> str:
    if not unit.strength:
        return "annihilated"
    lost = 100 * (unit.full_strength - unit.strength)
    return next((said for over, said in STATUSES if lost > over * unit.full_strength), "unscathed")


def aftermath(state: State) -> Aftermath:
    return Aftermath(
        tuple(
            Fate(
                unit.id,
                Outcome.SURVIVED if unit.strength else Outcome.DESTROYED,
                wounds=unit.full_strength - unit.strength,
                particulars={"survivors": dict(unit.survivors), "status": status(unit)},
            )
            for unit in state.units
        )
    )
