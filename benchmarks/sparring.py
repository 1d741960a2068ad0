"""Armies and opponents to try the Tome bot against."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import cycle, islice
from random import Random

from rules.board import Map
from rules.dice import RandomDice
from rules.engine.play import Decision, Option, Order, Temperament
from rules.engine.setup import ArmySetup, CharacterSetup, Setup, UnitSetup
from rules.questions import Answers, defaults
from rules.tome import battle, house_rules, maps, units
from rules.tome.battle.occupancy import in_contact
from rules.tome.battle.orders import Deed
from rules.tome.battle.state import State

General = Callable[[State, Random], Order]

DESIGNS: dict[str, Answers] = {
    "footmen": {"race": "human", "armor": "medium"},
    "guard": {"race": "dwarf", "armor": "heavy", "elite": 3},
    "longbows": {"race": "elf", "ranged": "longbow"},
    "crossbows": {"race": "hobgoblin", "armor": "medium", "ranged": "heavy_crossbow"},
    "knights": {
        "race": "human",
        "armor": "heavy",
        "elite": 1,
        "mount": "heavy_warhorse",
        "lancer": True,
    },
    "outriders": {"race": "human", "mount": "light_warhorse", "ranged": "javelin"},
    "gnolls": {"race": "gnoll", "armor": "medium"},
    "shields": {"race": "hobgoblin", "armor": "heavy"},
    "orcs": {"race": "orc", "armor": "medium"},
    "worgs": {"race": "goblin", "mount": "worg"},
    "ghouls": {"race": "ghoul"},
    "zombies": {"race": "human_zombie"},
}
# The first seven of each army are of the same kinds as all ten.
ARMIES = {
    "crown": "footmen guard longbows knights outriders footmen guard longbows footmen knights",
    "hold": "guard footmen crossbows guard shields crossbows footmen guard shields crossbows",
    "horde": "gnolls orcs worgs shields crossbows gnolls orcs worgs shields gnolls",
    "barrow": "ghouls zombies gnolls crossbows shields ghouls zombies ghouls crossbows gnolls",
}

USUAL_MAPS = (
    maps.OPEN_FIELD,
    maps.BLACKFEN,
    maps.SUNKEN_TEMPLE,
    maps.BARROW_FORD,
    maps.RAVEN_RIDGE,
    maps.GREYWATCH,
)
_RULES = defaults(house_rules.QUESTIONS)
_TEMPERAMENTS = tuple(Temperament)


def _army(side: int, kinds: Iterable[str]) -> ArmySetup:
    troops = tuple(
        UnitSetup(
            id=id, name=kind, profile=units.sheet(DESIGNS[kind], (), _RULES).profile, icon="sword"
        )
        for id, kind in enumerate(kinds, 100 * side)
    )
    general = CharacterSetup(id=side, name="General", rating=2, commands=True)
    return ArmySetup(
        id=side,
        name=f"Army {side}",
        side=side,
        colour="#2457a6",
        units=troops,
        characters=(general,),
    )


@cache
def opening(army: str, field: Map, sizes: tuple[int, int] = (10, 10)) -> State:
    """An army against its own likeness, deployed automatically. Side 1 is in the south."""
    kinds = ARMIES[army].split()
    armies = tuple(_army(side, islice(cycle(kinds), size)) for side, size in enumerate(sizes, 1))
    return battle.start(Setup(armies=armies, board=field.board, house_rules=_RULES))


def bot(rng: Random, temperament: Temperament | None = None) -> General:
    """The bot, by default with a temperament drawn at random."""
    drawn = temperament or rng.choice(_TEMPERAMENTS)
    return lambda state, rng: battle.choose(state, rng, drawn)


def at_random(state: State, rng: Random) -> Order:
    """Any legal order of any unit. It ends its turn only when no unit has one."""
    ready = state.controlled(state.acting)
    rng.shuffle(ready)
    for unit in ready:
        if options := battle.options(state, unit.id):
            return rng.choice(options).order
    return _chief_action(state)


def walker(state: State, rng: Random) -> Order:
    """The foremost unit fights, or else shoots, or else walks at the nearest enemy."""
    enemies = state.opponents(state.army[state.acting].side) if state.acting else []

    def gap(cell: int) -> int:
        return min(state.ground.grid.distances(cell)[enemy.cell] for enemy in enemies)

    def after(move: Option) -> tuple[int, bool, float]:
        return gap(state.board.index(move.path[-1])), move.partial, rng.random()

    for unit in sorted(state.controlled(state.acting), key=lambda u: (gap(u.cell), rng.random())):
        options = battle.options(state, unit.id)
        free = Deed.ATTACK if in_contact(state, unit.side, unit.cell) else Deed.SHOOT
        if attacks := [option for option in options if option.tactic == free]:
            return attacks[0].order
        moves = [option for option in options if option.tactic == Deed.MOVE]
        # It finishes paying for a square before it turns to another.
        paid_for = [m for m in moves if state.board.index(m.path[-1]) == unit.bank_cell]
        if nearer := [move for move in paid_for or moves if after(move)[0] < gap(unit.cell)]:
            return min(nearer, key=after).order
    return _chief_action(state)


def _chief_action(state: State) -> Order:
    decision = battle.pending(state)
    assert isinstance(decision, Decision)
    return decision.actions[0].order


def fought(start: State, generals: Sequence[General], rng: Random) -> State:
    """The end of a battle between armies 1 and 2, which have these generals."""
    state, dice = battle.clone(start), RandomDice(rng)
    while not state.result:
        battle.play(state, generals[state.acting == 2](state, rng), dice)
    return state


def winner(start: State, generals: Sequence[General], rng: Random) -> int | None:
    result = fought(start, generals, rng).result
    return result.winner if result else None


def between_bots(start: State, runs: int, seed: int = 1) -> Counter[int | None]:
    """Each side's wins, and the draws under None."""
    rng = Random(seed)
    return Counter(winner(start, (bot(rng), bot(rng)), rng) for _ in range(runs))


def against(
    opponent: General, fields: Iterable[Map], runs: int, temperament: Temperament | None = None
) -> Counter[str]:
    """How the bot fares with every army on these maps, `runs` times from each side."""
    rng, tally = Random(1), Counter[str]()
    for start in [opening(army, field) for field in fields for army in ARMIES] * runs:
        for side in (1, 2):
            ours = bot(rng, temperament)
            won = winner(start, (ours, opponent) if side == 1 else (opponent, ours), rng)
            tally[_outcome(won, side)] += 1
    return tally


def ten_against_seven(fields: Iterable[Map], runs: int) -> Counter[str]:
    """How the ten fare with every army on these maps, `runs` times from each side."""
    rng, tally = Random(1), Counter[str]()
    for field, army in [(field, army) for field in fields for army in ARMIES] * runs:
        for side, sizes in ((1, (10, 7)), (2, (7, 10))):
            won = winner(opening(army, field, sizes), (bot(rng), bot(rng)), rng)
            tally[_outcome(won, side)] += 1
    return tally


def _outcome(won: int | None, side: int) -> str:
    return "drawn" if won is None else "won" if won == side else "lost"
