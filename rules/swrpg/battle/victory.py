"""Section 4.8: objectives, the last round and conceding."""

from rules.engine.forces import side_name
from rules.engine.play import Result
from rules.swrpg.battle.events.course import Ended, Scored
from rules.swrpg.battle.lookup import find_cell
from rules.swrpg.battle.referee import Referee
from rules.swrpg.battle.state import State, Unit
from rules.swrpg.effects import UnitKind
from rules.working import Term, spell_out, total


def holders(state: State, side: int) -> list[Unit]:
    """A side's Infantry that stands on objectives."""
    standing = (state.occupants[find_cell(state, square)] for square in state.objectives)
    return [u for u in standing if u and u.side == side and u.stats.kind is UnitKind.INFANTRY]


def end_round(referee: Referee) -> None:
    state, rules = referee.state, referee.state.house_rules
    for side in state.sides:
        if held := tuple(unit.id for unit in holders(state, side.id)):
            after = side.score + len(held) * rules.objective_score
            referee.record(Scored(side.id, held, side.score, after))
    behind, ahead = sorted(state.sides, key=lambda side: side.score)
    last = state.round >= rules.last_round
    if ahead.score > behind.score and (last or ahead.score >= rules.winning_score):
        reason = f"{side_name(state, ahead.id)} won on objectives, {ahead.score} to {behind.score}."
        referee.record(Ended(Result(ahead.id, reason)))
    elif last:
        referee.record(on_points(state))


def points_left(unit: Unit) -> int:
    stats = unit.stats
    points = stats.strength * (stats.size + stats.quality + stats.armament)
    return points * (stats.loss_threshold + 1 - unit.losses) // (stats.loss_threshold + 1)


def on_points(state: State) -> Ended:
    """The end of a battle that nothing else has decided."""
    sums = {
        side.id: [Term(points_left(unit), unit.name) for unit in state.fighting(side.id)]
        for side in state.sides
    }
    working = " ".join(
        f"{side_name(state, side)}: {spell_out(terms)} = {total(terms)}."
        for side, terms in sums.items()
    )
    (fewer, _), (more, winner) = sorted((total(terms), side) for side, terms in sums.items())
    if more == fewer:
        return Ended(Result(None, f"The battle ended with {more} Points left a side."), working)
    reason = f"{side_name(state, winner)} ended with more Points left, {more} to {fewer}."
    return Ended(Result(winner, reason), working)


def concede(referee: Referee, side: int) -> None:
    state = referee.state
    referee.record(Ended(Result(state.other_side(side), f"{side_name(state, side)} conceded.")))
