"""Each event as a sentence. They are in the past tense, which suits any name."""

from collections.abc import Iterator

from rules.engine.mentions import joined
from rules.engine.play import Event
from rules.engine.scene import Line
from rules.swrpg.battle import mass_combat, rulings
from rules.swrpg.battle.events import course, deeds, harm
from rules.swrpg.battle.mentions import Names
from rules.swrpg.battle.orders import Twist
from rules.swrpg.battle.state import State, Status
from rules.swrpg.battle.wording import arithmetic, boon, losses
from rules.swrpg.dice import RollExhibit, Sign
from rules.words import counted, listed

_LEFT = {
    Status.WITHDRAWN: " withdrew from the battle.",
    Status.BROKEN: " Broke and fled.",
    Status.SURRENDERED: " Broke and surrendered.",
    Status.DESTROYED: " was destroyed. The survivors fled.",
    Status.CAPTURED: " was destroyed. The survivors were captured.",
}
_TWISTS = {
    Twist.LOSSES: "Losses",
    Twist.MORALE: "Morale damage",
    Twist.STRIP: "stripping defences",
    Twist.STORY: "the story",
}


def describe(state: State, event: Event) -> Line | None:
    names = Names(state)
    for part in (_course, _deeds, _harm):
        if line := part(names, event):
            return line
    return mass_combat.describe(event) or rulings.describe(state, event)


def _course(names: Names, event: Event) -> Line | None:
    match event:
        case course.Deployed(units=((unit, cell),)):
            return Line((names.unit(unit), f" deployed at {names.cell(cell)}."))
        case course.Deployed():
            return Line(("The armies were deployed automatically.",))
        case course.InitiativeRolled():
            rolled = _result((event.successes, event.advantage))
            exhibit = RollExhibit(event.pool, event.thrown, event.reasons)
            parts = (*names.side(event.side), f" rolled {rolled} for initiative.")
            return Line(parts, exhibit=exhibit)
        case course.InitiativeWon():
            working = f"{_result(event.winning)}, against {_result(event.losing)}"
            if event.winning == event.losing:
                working = "A tie goes to the side that is listed first."
            return Line((*names.side(event.side), " won the initiative."), working)
        case course.RoundBegan():
            return Line((f"Round {event.round}",), heading=True)
        case course.TurnEnded(passed=True):
            return Line((names.unit(event.unit), " passed."))
        case course.Scored():
            held = (
                f" held {counted(len(event.holders), 'objective')}, for a score of {event.after}."
            )
            working = f"{event.before} + {event.after - event.before}"
            return Line((*names.side(event.side), held), working)
        case course.Ended():
            return Line((event.result.reason,), event.working)
    return None


def _result(initiative: tuple[int, int]) -> str:
    return f"{Sign.SUCCESS.counted(initiative[0])} and {initiative[1]} advantage"


def _deeds(names: Names, event: Event) -> Line | None:
    match event:
        case deeds.Moved():
            way = f" moved from {names.cell(event.start)} to {names.cell(event.end)}."
            free = f". Free, from {event.source}" if event.source else ""
            return Line((names.unit(event.unit), way), f"Cost {event.cost} of {event.points}{free}")
        case deeds.Carried():
            where = f" to {names.cell(event.end)}."
            return Line((names.unit(event.by), " carried ", names.unit(event.unit), where))
        case deeds.TalentUsed():
            used = f" {'used' if event.go else 'prepared with'} {event.talent}"
            others = dict.fromkeys(unit for unit, _ in event.grants if unit != event.unit)
            shared = (", for ", *joined(map(names.unit, others))) if others else ()
            gains = dict.fromkeys(boon(bonus, unit) for unit, bonus in event.grants)
            return Line((names.unit(event.unit), used, *shared, "."), listed(gains))
        case deeds.Rallied():
            rose = f" rallied, from Morale {event.before} to {event.after}."
            return Line(
                (
                    names.unit(event.unit),
                    rose if event.after > event.before else " failed to rally.",
                ),
                f"{event.advantage} advantage",
                exhibit=RollExhibit(event.pool, event.thrown, event.reasons),
            )
        case deeds.AttackRolled(roll=roll):
            where = f" at {roll.band.title()} range" if roll.band else ""
            how = f" with a {roll.tag} attack" if roll.tag else ""
            verb = " hit " if roll.successes > 0 else " missed "
            return Line(
                (names.unit(roll.attacker), verb, names.unit(roll.target), f"{how}{where}."),
                exhibit=RollExhibit(roll.pool, roll.thrown, roll.reasons),
            )
        case deeds.Spent() if spends := list(_spends(event)):
            story = f" “{event.note}”" if event.note else ""
            return Line((names.unit(event.attacker), f" spent {listed(spends)}.{story}"))
    return None


def _spends(spent: deeds.Spent) -> Iterator[str]:
    if spent.restored:
        yield f"{spent.restored} advantage on Morale"
    if spent.pressed:
        yield f"{spent.pressed} advantage on Morale damage"
    if spent.boosts:
        yield f"advantage on {counted(spent.boosts, 'Boost')} for the next Attack on the target"
    if spent.shaken:
        yield f"{spent.shaken} threat on Morale damage to itself"
    if spent.setbacks:
        yield f"threat on {counted(spent.setbacks, 'Setback')} for its next Attack"
    if spent.losses:
        yield f"threat on {losses(spent.losses)}"
    for name, twists in ("Triumph", spent.triumphs), ("Despair", spent.despairs):
        for twist in dict.fromkeys(twists):
            yield f"{counted(twists.count(twist), name)} on {_TWISTS[twist]}"


def _harm(names: Names, event: Event) -> Line | None:
    match event:
        case harm.Hurt():
            taken = f" took {losses(event.after - event.before)}"
            text = f"{taken}, making {event.after} against a threshold of {event.threshold}."
            return Line((names.unit(event.unit), text), arithmetic(event.terms))
        case harm.MoraleChanged():
            change = f"{'rose' if event.after > event.before else 'fell'} from {event.before} to"
            change = "held at" if event.after == event.before else change
            parts = ("The Morale of ", names.unit(event.unit), f" {change} {event.after}.")
            return Line(parts, arithmetic(event.terms))
        case harm.Stripped():
            return Line((names.unit(event.unit), f" lost {listed(event.talents)}."))
        case harm.Left():
            return Line((names.unit(event.unit), _LEFT[event.status]))
    return None
