"""Tools for what spellcasters and heroes do at the table."""

from collections.abc import Iterable, Iterator

from rules.engine.forms import Form, Offer, one_of, which_square
from rules.engine.play import Order, Tool
from rules.questions import Choice, Kind, Question
from rules.tome.battle import orders
from rules.tome.battle.rulings import spells
from rules.tome.battle.rulings.heroes import why_not_attached
from rules.tome.battle.state import Character, Phase, State, Unit
from rules.tome.battle.tools.choices import unit_choices


def spell(state: State) -> Offer:
    tool = Tool(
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
                "Damage also hits any unit that shares a square with these, friend or foe.",
                choices=unit_choices(state, state.units),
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
    return Offer(
        tool,
        lambda form: orders.CastSpell(
            form.several("units"),
            form.number("coverage") or 0,
            form.number("damage"),
            form.number("level"),
            form.text("name"),
        ),
    )


def _which_hero(heroes: Iterable[Character]) -> Question:
    return one_of("hero", "Hero", (Choice(str(hero.id), hero.name) for hero in heroes))


def hero_tools(state: State) -> Iterator[Offer]:
    heroes = state.heroes()
    if not heroes:
        return
    if state.phase is not Phase.DEPLOYMENT:
        yield _attack_leader(state, heroes)
    help = "A hero who moves leaves any unit that they lead."
    yield Offer(
        Tool("move_hero", "Move a hero", help, (_which_hero(heroes), which_square())),
        lambda form: orders.MoveHero(form.ids("hero")[0], form.square()),
    )
    hosts = [u for u in state.units if any(not why_not_attached(state, h, u) for h in heroes)]
    if hosts or any(hero.unit is not None for hero in heroes):
        yield _attach(state, heroes, hosts)


def _attack_leader(state: State, heroes: list[Character]) -> Offer:
    enemies = [u for u in state.units if any(hero.side != u.side for hero in heroes)]
    tool = Tool(
        "leader",
        "Hero attacks a Leader",
        "Play the fight at the table. The hero takes 10 × the unit's Damage, once a turn.",
        (
            _which_hero(heroes),
            one_of("unit", "Enemy unit", unit_choices(state, enemies)),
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
    return Offer(
        tool,
        lambda form: orders.AttackLeader(
            form.ids("hero")[0],
            form.ids("unit")[0],
            form.flag("neutralised"),
            form.flag("steps_in"),
        ),
    )


def _attach(state: State, heroes: list[Character], hosts: list[Unit]) -> Offer:
    def read(form: Form) -> Order:
        (hero,), unit = form.ids("hero"), form.choice("unit")
        return orders.DetachHero(hero) if unit is None else orders.AttachHero(hero, int(unit))

    host = Question(
        "unit",
        "Unit to lead",
        Kind.ONE_OF,
        choices=unit_choices(state, hosts),
        optional=True,
        blank_label="None: the hero stands alone",
    )
    help = "A hero needs a Commander Rating, and a level of at least the unit's Leader CR."
    return Offer(Tool("attach", "Attach or detach a hero", help, (_which_hero(heroes), host)), read)
