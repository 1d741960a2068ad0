"""S14: the talents that a GM invents, and the catalogue that they join."""

from collections.abc import Sequence

import msgspec

from rules.answers import BadAnswer
from rules.parts import part_answers
from rules.questions import Answer, Answers, Choice, Kind, Question
from rules.sheets import Part, PartKind
from rules.swrpg.effects import Effect, Hook, Talent
from rules.swrpg.talents import TALENTS
from rules.swrpg.units.effect_questions import EFFECTS, TAGGING
from rules.swrpg.units.readings import sentence, sentences

_BUILT_IN_NAMES = {talent.name.casefold(): talent.name for talent in TALENTS.values()}
_QUESTIONS = (
    Question(
        "description",
        "Description",
        Kind.TEXT,
        "Leave it empty to use what it does.",
        optional=True,
    ),
    Question(
        "surcharge",
        "Surcharge",
        Kind.NUMBER,
        "Per cent of the price, for each rank. Below 0 for a drawback.",
        default=10,
        minimum=-50,
        maximum=500,
    ),
    Question(
        "needs",
        "Needs",
        Kind.ONE_OF,
        choices=tuple(Choice(key, talent.name) for key, talent in TALENTS.items()),
        optional=True,
        blank_label="No other talent",
    ),
    Question("ranked", "Ranked", Kind.FLAG, "A unit can have it more than once.", default=False),
)


def catalogue(parts: Sequence[Part]) -> dict[str, Talent]:
    """Every talent that a campaign's designs can have, by key."""
    own = (_talent(part.key, part.name, part.answers) for part in parts if part.kind == TALENT.key)
    return TALENTS | {talent.key: talent for talent in own}


def _talent(key: str, name: str, given: Answers) -> Talent:
    if name.casefold() in _BUILT_IN_NAMES:
        raise BadAnswer("name", f"{name} is a built-in talent. Give yours a name of its own.")
    answers = {k: answer for k, answer in part_answers(TALENT, given).items() if answer is not None}
    effects = [_effect(entry) for entry in EFFECTS.split(answers)]
    talent = msgspec.convert({**answers, "key": key, "name": name, "effects": effects}, Talent)
    _check(talent)
    description = talent.description or " ".join(map(sentence, talent.effects))
    return msgspec.structs.replace(talent, description=description)


def _effect(entry: dict[str, Answer]) -> Effect:
    """Tags and stack keys are matched letter for letter, so their spelling is evened out."""
    effect = msgspec.convert(entry, Effect)
    stack_key = _BUILT_IN_NAMES.get(effect.stack_key.casefold(), effect.stack_key)
    return msgspec.structs.replace(effect, tag=effect.tag.casefold(), stack_key=stack_key)


def _check(talent: Talent) -> None:
    if not talent.effects:
        raise BadAnswer("", "A talent needs at least one effect.")
    for number, effect in enumerate(talent.effects, 1):
        if fault := _fault(effect, talent, talent.effects[: number - 1]):
            key, reason = fault
            raise BadAnswer(EFFECTS.key(number, key), f"{EFFECTS.title(number)} {reason}")
    if talent.ranked and not any(e.per_rank or e.hook is Hook.NOTE for e in talent.effects):
        raise BadAnswer("ranked", "Ranks would do nothing. Make an effect's amount for each rank.")


def _fault(effect: Effect, talent: Talent, earlier: Sequence[Effect]) -> tuple[str, str] | None:
    """The answer to change, and why."""
    if not effect.amount:
        return "amount", "does nothing with an amount of 0."
    if effect.hook is Hook.CARRY and effect.amount < 0:
        return "amount", "cannot carry fewer than no passengers."
    if effect.per_rank and not talent.ranked:
        return "per_rank", "counts for each rank, but the talent is not ranked."
    if effect.hook in TAGGING and not effect.tag:
        return "tag", "needs a tag, such as chemical."
    if effect.hook is Hook.NOTE and not effect.text:
        return "text", "needs the words of its reminder."
    if effect in earlier:
        return "hook", "repeats an earlier effect, and the two would not stack."
    return None


def _reading(name: str, answers: Answers) -> list[str]:
    return sentences(_talent("", name, answers))


def _as_answers(talent: Talent) -> Answers:
    plain = msgspec.json.decode(msgspec.json.encode(talent))
    return {
        **{question.key: plain.get(question.key, question.default) for question in _QUESTIONS},
        **EFFECTS.joined(plain["effects"]),
        "description": None,  # It would be wrong after the first change.
    }


TALENT = PartKind(
    "talent",
    "Talent",
    _QUESTIONS,
    entries=EFFECTS,
    examples={talent.name: _as_answers(talent) for talent in TALENTS.values()},
    reading=_reading,
)
PART_KINDS = (TALENT,)
