"""The forms that the GM makes rulings with."""

from collections.abc import Iterable, Iterator

from rules.board import square_name, square_named
from rules.engine.play import IllegalOrder, Order, Tool
from rules.questions import Answers, Choice, Kind, Question
from rules.tome.battle import orders
from rules.tome.battle.referee import side_name
from rules.tome.battle.rulings import spells
from rules.tome.battle.rulings.armies import successors
from rules.tome.battle.rulings.heroes import why_not_attached
from rules.tome.battle.state import NOWHERE, Character, Phase, State, Unit

DRAW = "draw"


def tools(state: State) -> list[Tool]:
    if state.result:
        return []
    if state.phase is Phase.DEPLOYMENT:
        return [*_hero_tools(state), _ending(state)]
    return [_spell(state), *_hero_tools(state), *_army_tools(state), _ending(state)]


def _one_of(key: str, label: str, choices: Iterable[Choice]) -> Question:
    offered = tuple(choices)
    return Question(key, label, Kind.ONE_OF, choices=offered, default=offered[0].key)


def _unit_choices(state: State, units: Iterable[Unit]) -> tuple[Choice, ...]:
    return tuple(
        Choice(str(u.id), f"{u.name} ({u.mark}, at {square_name(state.board.square(u.cell))})")
        for u in units
        if u.cell != NOWHERE
    )


def _which_hero(heroes: Iterable[Character]) -> Question:
    return _one_of("hero", "Hero", (Choice(str(hero.id), hero.name) for hero in heroes))


def _spell(state: State) -> Tool:
    return Tool(
        "spell",
        "Cast a spell",
        "Each unit loses 1 HP per 10 damage, or the spell's level if it deals none.",
        (
            Question(
                "name",
                "Spell",
                Kind.TEXT,
                optional=True,
                blank_label="A spell",
                maximum=spells.LONGEST_SPELL_NAME,
            ),
            Question(
                "units",
                "Units covered",
                Kind.ANY_OF,
                "Friends are hurt too.",
                choices=_unit_choices(state, state.units),
            ),
            Question(
                "coverage",
                "Per cent of each square covered",
                Kind.NUMBER,
                "At 50 or less the spell does nothing to a unit.",
                default=100,
                maximum=100,
            ),
            Question(
                "damage",
                "Damage rolled",
                Kind.NUMBER,
                optional=True,
                maximum=spells.MOST_SPELL_DAMAGE,
            ),
            Question(
                "level",
                "Spell level",
                Kind.NUMBER,
                "Only for a spell that deals no damage.",
                optional=True,
                maximum=spells.MOST_SPELL_LEVEL,
            ),
        ),
    )


def _hero_tools(state: State) -> Iterator[Tool]:
    heroes = state.heroes()
    if not heroes:
        return
    if state.phase is not Phase.DEPLOYMENT:
        enemies = [u for u in state.units if any(hero.side != u.side for hero in heroes)]
        yield Tool(
            "leader",
            "Hero attacks a Leader",
            "Play the fight at the table. The hero takes 10 × the unit's Damage, once a turn.",
            (
                _which_hero(heroes),
                _one_of("unit", "Enemy unit", _unit_choices(state, enemies)),
                Question(
                    "steps_in",
                    "Move the hero to its square first",
                    Kind.FLAG,
                    "A hero who moves leaves any unit that they lead.",
                    default=True,
                ),
                Question(
                    "neutralised", "The Leader is killed or neutralised", Kind.FLAG, default=False
                ),
            ),
        )
    pairs = [
        Choice(f"{hero.id}:{unit.id}", f"{hero.name} leads {unit.name} ({unit.mark})")
        for hero in heroes
        for unit in state.units
        if not why_not_attached(state, hero, unit)
    ]
    if pairs:
        help = "A hero needs a Commander Rating, and a level of at least the unit's Leader CR."
        yield Tool("attach", "Attach a hero", help, (_one_of("pair", "Hero and unit", pairs),))
    if attached := [hero for hero in heroes if hero.unit is not None]:
        help = "The hero stays in the unit's square."
        yield Tool("detach", "Detach a hero", help, (_which_hero(attached),))
    square = Question("square", "Square", Kind.TEXT, "Such as C4.")
    help = "A hero who moves leaves any unit that they lead."
    yield Tool("move_hero", "Move a hero", help, (_which_hero(heroes), square))


def _army_tools(state: State) -> Iterator[Tool]:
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
        yield Tool("commander", "Commander dies", help, (_one_of("death", "Who dies", deaths),))
    which = _one_of("army", "Army", (Choice(str(army.id), army.name) for army in armies))
    yield Tool("withdraw", "Withdraw an army", "Its units leave the field as they are.", (which,))


def _ending(state: State) -> Tool:
    sides = dict.fromkeys(army.side for army in state.armies)
    victories = [Choice(str(side), f"Victory for {side_name(state, side)}") for side in sides]
    result = _one_of("result", "Result", [Choice(DRAW, "A draw"), *victories])
    return Tool("end", "End the battle", "Every unit stays as it is now.", (result,))


def ruling(state: State, tool: str, answers: Answers) -> Order:
    offered = next((each for each in tools(state) if each.key == tool), None)
    if offered is None:
        raise IllegalOrder("That ruling cannot be made now.")
    form = _Form(offered, answers)
    match tool:
        case "spell":
            return orders.CastSpell(
                form.several("units"),
                form.number("coverage") or 0,
                form.number("damage"),
                form.number("level"),
                form.text("name"),
            )
        case "leader":
            flags = form.flag("neutralised"), form.flag("steps_in")
            return orders.AttackLeader(form.ids("hero")[0], form.ids("unit")[0], *flags)
        case "attach":
            return orders.AttachHero(*form.ids("pair"))
        case "detach":
            return orders.DetachHero(*form.ids("hero"))
        case "move_hero":
            if (square := square_named(form.text("square"))) is None:
                raise IllegalOrder("Name a square by its column and row, such as C4.")
            return orders.MoveHero(form.ids("hero")[0], square)
        case "commander":
            return orders.KillCommander(*form.ids("death"))
        case "withdraw":
            return orders.Withdraw(*form.ids("army"))
    return orders.EndBattle(None if form.text("result") == DRAW else form.ids("result")[0])


class _Form:
    """A tool's answers, read with care. A missing answer takes its default."""

    def __init__(self, tool: Tool, answers: Answers) -> None:
        self._questions = {question.key: question for question in tool.questions}
        self._answers = {key: answers.get(key, q.default) for key, q in self._questions.items()}

    def text(self, key: str) -> str:
        return str(self._answers[key] or "").strip()

    def flag(self, key: str) -> bool:
        return bool(self._answers[key])

    def number(self, key: str) -> int | None:
        answer = self._answers[key]
        if answer is None or isinstance(answer, int):
            return answer
        raise IllegalOrder(f"“{self._questions[key].label}” must be a whole number.")

    def ids(self, key: str) -> list[int]:
        """The one or two ids that the chosen key is made of."""
        return [int(part) for part in self._chosen(key, self.text(key)).split(":")]

    def several(self, key: str) -> tuple[int, ...]:
        answer = self._answers[key]
        return (
            tuple(int(self._chosen(key, one)) for one in answer) if isinstance(answer, list) else ()
        )

    def _chosen(self, key: str, answer: str) -> str:
        question = self._questions[key]
        if not any(choice.key == answer for choice in question.choices):
            raise IllegalOrder(f"Choose “{question.label}” from its list.")
        return answer
