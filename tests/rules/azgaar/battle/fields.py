"""Small battles, and dice that do as they are told."""

from rules.azgaar import battle
from rules.azgaar.battle.orders import FightRound, Open
from rules.azgaar.battle.setup import setup_of
from rules.azgaar.battle.state import Battlefield
from rules.azgaar.battle.tables import Phase
from rules.azgaar.forces import DEFAULT_UNIT_TYPES, Arm, UnitType
from rules.engine.setup import ArmySetup, UnitSetup

GRIFFONS = UnitType(name="griffons", icon="", rural=0, urban=0, power=15, arm=Arm.AVIATION)
FOREST = 6


class Loaded:
    """Every draw is the same. The faces come in turn, and then are all 1."""

    def __init__(self, draw=0.5, faces=()):
        self.value, self.faces = draw, iter(faces)

    def roll(self, roll):
        return next(self.faces, 1)

    def draw(self, draw):
        return self.value


def regiment(number, *, naval=False, supply=0, **troops):
    profile = {"troops": troops, "naval": naval, "supply": supply}
    return UnitSetup(id=number, name=f"Regiment {number}", profile=profile, icon="")


def meeting(attackers, defenders, **field):
    armies = (
        ArmySetup(id=1, name="Orlmark", side=1, colour="#2456a6", units=tuple(attackers)),
        ArmySetup(id=2, name="Veyland", side=2, colour="#a63a24", units=tuple(defenders)),
    )
    field = {"place": "Weir", "unit_types": (*DEFAULT_UNIT_TYPES, GRIFFONS), **field}
    return battle.start(setup_of(Battlefield(**field), armies, defender=2))


# For each type: what each side brings, and the ground.
MEETINGS = {
    "field": ({"infantry": 1000}, {"infantry": 1000}, {}),
    "naval": ({"naval": True, "fleet": 20}, {"naval": True, "fleet": 20}, {}),
    "siege": (
        {"infantry": 1000, "artillery": 20},
        {"infantry": 1000, "artillery": 10},
        {"fortified": True},
    ),
    "ambush": ({"infantry": 1000}, {"infantry": 1000}, {"biome": FOREST}),
    "landing": ({"naval": True, "fleet": 5, "infantry": 1000}, {"infantry": 1000}, {}),
    "air": ({"griffons": 100}, {"griffons": 100}, {}),
}


def opened(kind="field", faces=()):
    attackers, defenders, ground = MEETINGS[kind]
    state = meeting([regiment(1, **attackers)], [regiment(2, **defenders)], **ground)
    battle.play(state, Open(), Loaded(0.05, faces))
    return state


def fight(state, draw=0.5):
    return battle.play(state, FightRound(), Loaded(draw))


def put_in(state, phases):
    state.attackers.phase, state.defenders.phase = map(Phase, phases.split("/"))


def phases(state):
    return "/".join(state.phases)
