"""Small battles for tests, with dice that show what they are told to."""

from msgspec import to_builtins

from rules.board import Board, square_named
from rules.dice import Thrown
from rules.engine.setup import ArmySetup, Setup, UnitSetup
from rules.swrpg import battle
from rules.swrpg.battle import orders
from rules.swrpg.effects import Talent, UnitKind
from rules.swrpg.stats import Knack, Stats
from rules.swrpg.talents import TALENTS

at = square_named


class Loaded:
    def __init__(self, *throws):
        self.throws = list(throws)

    def throw(self, handful):
        return self.throws.pop(0)


def shows(successes=0, advantage=0, triumphs=0, failures=0, threat=0, despairs=0):
    return Thrown(counts=(successes, advantage, triumphs, failures, threat, despairs))


def troops(square, figures=(3, 3, 3), *effects, vehicle=False, losses=0, hidden=False, **more):
    """Keywords are talents' ranks or else stats. Effects make one talent, "Own", at rank 2."""
    size, quality, armament = figures
    knacks = [Knack(TALENTS[key], more.pop(key)) for key in list(more) if key in TALENTS]
    if effects:
        own = Talent(key="own", name="Own", description="The GM's idea.", effects=effects)
        knacks.append(Knack(own, 2))
    droid = any(knack.talent.key == "droid" for knack in knacks)
    usual = {
        "kind": UnitKind.VEHICLE if vehicle else UnitKind.INFANTRY,
        "strength": (size + quality + armament + 1) // 3,
        "morale": None if droid else size + 2 * quality,
        "loss_threshold": quality + 3 * size,
        "move": 3 if vehicle else 2,
        "armor": int(vehicle),
    }
    stats = Stats(
        size=size, quality=quality, armament=armament, talents=tuple(knacks), **usual | more
    )
    place = square and at(square)
    return {"profile": to_builtins(stats), "square": place, "wounds": losses, "hidden": hidden}


def board(**terrain):
    keys = ["open"] * 80
    for key, names in terrain.items():
        for x, y in map(at, names.split()):
            keys[y * 10 + x] = key
    return Board(10, 8, tuple(keys), (0,) * 80)


def setup(*armies, ground=None, rules=None, sides=(1, 2, 1), mapless=False, **particulars):
    """The first army's units are 1, 2 and so on, and the second's are 11, 12 and so on."""
    return Setup(
        armies=tuple(
            ArmySetup(
                id=place + 1,
                name=("Blue", "Red", "Green")[place],
                side=sides[place],
                colour="#2457a6",
                units=tuple(
                    UnitSetup(id=number, name=f"Unit {number}", icon="troopers", **unit)
                    for number, unit in enumerate(army, 10 * place + 1)
                ),
            )
            for place, army in enumerate(armies)
        ),
        board=None if mapless else ground or board(),
        house_rules=rules or {},
        particulars=particulars,
    )


def give(state, order, *throws):
    events = battle.resolve(state, order, Loaded(*throws))
    for event in events:
        battle.apply(state, event)
    return events


def fight(*armies, **particulars):
    """A battle in its first round, with Blue to act."""
    state = battle.start(setup(*armies, **particulars))
    give(state, orders.Begin())
    give(state, orders.RollInitiative(), shows(1))
    give(state, orders.RollInitiative(), shows(0))
    return state


def strike(state, thrown, unit=1, target=11, tag="", **spend):
    rolled = give(state, orders.Attack(unit, target, tag), thrown)
    return rolled + give(state, orders.Spend(**spend))


def pool(state, unit=1, target=11, **more):
    return battle.forecast(state, orders.Attack(unit, target, **more)).exhibit.pool


def move(state, unit, square, *passengers):
    riders = tuple((rider, at(name)) for rider, name in passengers)
    return give(state, orders.Move(unit, at(square), riders))


def use(state, unit, talent, activation="maneuver"):
    return give(state, orders.Use(unit, f"{activation}:{talent}"))


def pass_round(state):
    number = state.round
    while state.round == number and not state.result:
        give(state, orders.Pass(state.go.unit if state.go else state.waiting(state.acting)[0].id))


def reachable(state, unit):
    return {option.square for option in battle.options(state, unit) if option.tactic == "move"}


def figure(state, unit, key):
    return next(each.value for each in battle.card(state, unit).stats if each.key == key)


def log(state, events):
    lines = filter(None, (battle.describe(state, event) for event in events))
    return [(str(line), line.working) for line in lines]
