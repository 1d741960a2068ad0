"""The arithmetic of a battle's report, for any rule system."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from msgspec import structs

from rules.engine import asides
from rules.engine.interface import BattleRules, State
from rules.engine.play import Blow, Event, Outcome, Result
from rules.engine.scene import Scene, Standing, Token
from rules.words import listed


@dataclass(frozen=True)
class Reading:
    """How each army stood at the end of a turn. Turn 0 is the opening."""

    turn: int
    strength: dict[int, int]
    morale: dict[int, int]  # Without the armies that have no such rating.


@dataclass(frozen=True)
class Tally:
    """What one unit did and suffered."""

    token: Token
    army: Standing
    outcome: Outcome
    dealt: int
    taken: int


@dataclass(frozen=True)
class Losses:
    army: Standing
    fielded: int
    lost: list[Tally]
    taken: int

    @property
    def roll(self) -> str:
        """Such as "Broken: 1st Pikes, 2nd Pikes. Destroyed: Ogres."."""
        names = {
            outcome: ", ".join(each.token.name for each in self.lost if each.outcome is outcome)
            for outcome in Outcome
        }
        return " ".join(f"{key.capitalize()}: {names[key]}." for key in names if names[key])


@dataclass(frozen=True)
class TurningPoint:
    step: int
    turn: int
    decisive: bool  # The winner took the lead for good. If not, this is the heaviest exchange.
    harm: dict[int, tuple[int, int]]  # By side: the damage taken so far, and its full strength.


@dataclass(frozen=True)
class StoryLine:
    step: int
    turn: int
    text: str


@dataclass(frozen=True)
class Report:
    scene: Scene  # The last.
    result: Result | None
    readings: list[Reading]
    losses: list[Losses]
    foremost: list[Tally]  # The units that dealt damage, the most first.
    turning_point: TurningPoint | None
    story: list[StoryLine]


@dataclass(frozen=True)
class Exchange:
    """The blows of one step."""

    step: int
    turn: int
    blows: Sequence[Blow]


def report_on(
    rules: BattleRules[State], opening: State, steps: Iterable[Sequence[Event]]
) -> Report:
    state = rules.clone(opening)
    first = rules.scene(state)
    # A face-off's morale is not settled until it has been opened, so it is read after that.
    readings = [] if first.face_off else [_reading(0, first)]
    exchanges, story = [], []
    turn = rules.turn(state)
    for step, events in enumerate(steps, 1):
        blows, began_in = [], turn
        for event in events:
            if isinstance(event, asides.Narrated):
                story.append(StoryLine(step, turn, event.text))
            if isinstance(event, asides.EVENTS):
                continue
            rules.apply(state, event)
            if (blow := rules.blow(event)) and blow.amount > 0:
                blows.append(blow)
            # One step can end a turn and go on to fight in the next.
            if rules.turn(state) != turn:
                if turn or not readings:
                    readings.append(_reading(turn, rules.scene(state)))
                turn = rules.turn(state)
        if blows:
            exchanges.append(Exchange(step, turn if first.face_off else began_in or turn, blows))

    scene, pending = rules.scene(state), rules.pending(state)
    if turn or not readings:
        readings.append(_reading(turn, scene))
    result = pending if isinstance(pending, Result) else None
    outcomes = {fate.unit: fate.outcome for fate in rules.aftermath(state).fates}
    tallies = _tallies(scene, outcomes, [blow for each in exchanges for blow in each.blows])
    return Report(
        scene=scene,
        result=result,
        readings=readings,
        losses=[_losses(army, tallies) for army in scene.armies],
        foremost=sorted((t for t in tallies if t.dealt), key=lambda t: (-t.dealt, t.taken)),
        turning_point=turning_point(scene, exchanges, result.winner if result else None),
        story=story,
    )


def turning_point(
    scene: Scene, exchanges: Iterable[Exchange], winner: int | None
) -> TurningPoint | None:
    """The step from which the winner had always lost a smaller share than every other side.

    Where there is no winner, or it ended behind, the step in which most damage was dealt.
    """
    side_of_army = {army.army: army.side for army in scene.armies}
    side_of = {token.unit: side_of_army[token.army] for token in scene.tokens}
    full: Counter[int] = Counter()
    for token in scene.tokens:
        full[side_of[token.unit]] += token.full_strength

    taken: Counter[int] = Counter()
    lead = heaviest = None
    most = 0
    for exchange in exchanges:
        for blow in exchange.blows:
            taken[side_of[blow.to]] += blow.amount
        harm = {side: (taken[side], full[side]) for side in sorted(full)}
        if not _is_ahead(winner, harm):
            lead = None
        elif lead is None:
            lead = TurningPoint(exchange.step, exchange.turn, decisive=True, harm=harm)
        if (weight := sum(blow.amount for blow in exchange.blows)) > most:
            most = weight
            heaviest = TurningPoint(exchange.step, exchange.turn, decisive=False, harm=harm)
    return lead or heaviest


def _is_ahead(side: int | None, harm: Mapping[int, tuple[int, int]]) -> bool:
    if side is None or side not in harm:
        return False
    return all(Fraction(*harm[side]) < Fraction(*harm[other]) for other in harm if other != side)


def charted(scene: Scene) -> list[Standing]:
    """Whose fortunes are followed: each army, or each side where its armies fight as one."""
    if not scene.face_off:
        return list(scene.armies)
    sides = ([a for a in scene.armies if a.side == front.side] for front in scene.face_off.fronts)
    return [structs.replace(side[0], name=listed(army.name for army in side)) for side in sides]


def _reading(turn: int, scene: Scene) -> Reading:
    armies = charted(scene)
    morale = {army.army: army.morale for army in armies if army.morale is not None}
    if scene.face_off:
        fronts = zip(armies, scene.face_off.fronts, strict=True)
        return Reading(turn, {army.army: front.total.left for army, front in fronts}, morale)
    strength = dict.fromkeys((army.army for army in armies), 0)
    for token in scene.tokens:
        if token.stands:
            strength[token.army] += token.strength
    return Reading(turn, strength, morale)


def _tallies(scene: Scene, outcomes: Mapping[int, Outcome], blows: Iterable[Blow]) -> list[Tally]:
    dealt: Counter[int | None] = Counter()
    taken: Counter[int] = Counter()
    for blow in blows:
        dealt[blow.by] += blow.amount
        taken[blow.to] += blow.amount
    armies = {army.army: army for army in scene.armies}
    return [
        Tally(each, armies[each.army], outcomes[each.unit], dealt[each.unit], taken[each.unit])
        for each in scene.tokens
    ]


def _losses(army: Standing, tallies: Iterable[Tally]) -> Losses:
    own = [tally for tally in tallies if tally.army is army]
    lost = [tally for tally in own if tally.outcome is not Outcome.SURVIVED]
    return Losses(army, len(own), lost, sum(tally.taken for tally in own))
