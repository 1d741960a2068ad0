"""Section 4.6 as a form. It asks only what this roll leaves open."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine.play import IllegalOrder
from rules.questions import Answers, Choice, Kind, Question
from rules.swrpg.battle.answers import number
from rules.swrpg.battle.events.deeds import Spent
from rules.swrpg.battle.events.harm import Left
from rules.swrpg.battle.orders import Spend, Twist
from rules.swrpg.battle.spending import reckon, restorable, rolled
from rules.swrpg.battle.state import State, Status, Unit, lasting
from rules.swrpg.battle.wording import losses
from rules.words import listed

_MOST_TWISTS = 20  # That are asked about. Any more, from typed counts, take the default.


def spend_questions(state: State, order: Spend, *, referee: bool) -> tuple[Question, ...]:
    spent, facts = reckon(state, order)
    questions = [*_advantage(state, spent), *_threat(state, spent), *_twists(state, spent)]
    if not referee:
        return tuple(questions)
    if advantage := rolled(state).advantage:
        key, symbol = (
            ("waive_advantage", "advantage") if advantage > 0 else ("waive_threat", "threat")
        )
        label = f"Leave the other {symbol} unspent"
        questions.append(Question(key, label, Kind.FLAG, default=getattr(order, key)))
    for fact in facts:
        if isinstance(fact, Left):
            name, broke = state.unit[fact.unit].name, fact.status in _BROKEN
            label = f"{name} surrenders" if broke else f"The survivors of {name} are captured"
            given = fact.unit in order.yielding
            questions.append(Question(f"yield_{fact.unit}", label, Kind.FLAG, default=given))
    return tuple(questions)


_BROKEN = Status.BROKEN, Status.SURRENDERED


def _advantage(state: State, spent: Spent) -> Iterator[Question]:
    roll, cost = rolled(state), state.house_rules.boost_advantage
    rest = "The rest is Morale damage to the target."
    if most := restorable(state, roll):
        label = "Advantage to restore the attacker's Morale"
        yield Question("restore", label, Kind.NUMBER, rest, spent.restored, maximum=most)
    if roll.advantage >= cost:
        label = "Boosts for the next Attack on this target"
        help = f"{cost} advantage each. They last for this round."
        most = roll.advantage // cost
        yield Question("boosts", label, Kind.NUMBER, help, spent.boosts, maximum=most)


def _threat(state: State, spent: Spent) -> Iterator[Question]:
    threat, rules = -rolled(state).advantage, state.house_rules
    for key, label, cost in (
        ("setbacks", "Setbacks on the attacker's next Attack", rules.setback_threat),
        ("losses", "Losses to the attacker", rules.loss_threat),
    ):
        if threat >= cost:
            help = f"{cost} threat each. The rest is Morale damage to the attacker."
            yield Question(
                key, label, Kind.NUMBER, help, getattr(spent, key), maximum=threat // cost
            )


def _twists(state: State, spent: Spent) -> Iterator[Question]:
    rules = state.house_rules
    good = _choices(state.unit[spent.target], rules.triumph_losses, rules.triumph_morale)
    bad = _choices(state.unit[spent.attacker], rules.despair_losses, rules.despair_morale)
    for name, twists, choices in (
        ("Triumph", spent.triumphs, good),
        ("Despair", spent.despairs, bad),
    ):
        for place, twist in enumerate(twists[:_MOST_TWISTS], 1):
            label = f"{name} {place}" if len(twists) > 1 else name
            key = f"{name.lower()}_{place}"
            yield Question(key, label, Kind.ONE_OF, default=twist.value, choices=choices)
    if spent.triumphs or spent.despairs:
        help = "For the log, if you chose a story note."
        yield Question(
            "note", "Story note", Kind.TEXT, help, spent.note, optional=True, blank_label=""
        )


def _choices(unit: Unit, hurt: int, fear: int) -> tuple[Choice, ...]:
    choices = [Choice(Twist.LOSSES.value, f"{losses(hurt)} to {unit.name}")]
    if unit.morale is not None:
        choices.append(Choice(Twist.MORALE.value, f"{fear} Morale damage to {unit.name}"))
    kept = lasting(unit.bonuses)
    if works := dict.fromkeys(bonus.source for bonus in unit.bonuses if bonus not in kept):
        choices.append(Choice(Twist.STRIP.value, f"{unit.name} loses {listed(works)}"))
    return (*choices, Choice(Twist.STORY.value, "A story note"))


def respent(state: State, order: Spend, answers: Answers) -> Spend:
    spent, _ = reckon(state, order)
    boosts = number(answers, "boosts", order.boosts)
    # Boosts are paid for first, so that asking for one never needs a second change.
    spare = max(0, rolled(state).advantage - boosts * state.house_rules.boost_advantage)
    return replace(
        order,
        restore=min(spare, number(answers, "restore", spent.restored)),
        boosts=boosts,
        setbacks=number(answers, "setbacks", order.setbacks),
        losses=number(answers, "losses", order.losses),
        triumphs=_read_twists(answers, "triumph", spent.triumphs),
        despairs=_read_twists(answers, "despair", spent.despairs),
        note=str(answers.get("note", order.note) or ""),
        waive_advantage=bool(answers.get("waive_advantage", order.waive_advantage)),
        waive_threat=bool(answers.get("waive_threat", order.waive_threat)),
        yielding=tuple(
            unit
            for unit in (spent.target, spent.attacker)
            if answers.get(f"yield_{unit}", unit in order.yielding)
        ),
    )


def _read_twists(answers: Answers, name: str, were: tuple[Twist, ...]) -> tuple[Twist, ...]:
    try:
        return tuple(
            Twist(str(answers.get(f"{name}_{place}") or was)) for place, was in enumerate(were, 1)
        )
    except ValueError:
        raise IllegalOrder(f"Choose what a {name.capitalize()} does from its list.") from None
