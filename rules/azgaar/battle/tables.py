"""The types of battle, their phases, and what each phase does to each arm."""

from enum import StrEnum

from msgspec import Struct

from rules.azgaar.forces import Arm


class Role(StrEnum):
    ATTACKERS = "attackers"
    DEFENDERS = "defenders"

    @property
    def enemy(self) -> "Role":
        return Role.DEFENDERS if self is Role.ATTACKERS else Role.ATTACKERS


class BattleType(StrEnum):
    FIELD = "field"
    NAVAL = "naval"
    SIEGE = "siege"
    AMBUSH = "ambush"
    LANDING = "landing"
    AIR = "air"


class Phase(StrEnum):
    """Stored in the generator's spelling."""

    SKIRMISH = "skirmish"
    MELEE = "melee"
    PURSUE = "pursue"
    RETREAT = "retreat"
    SHELLING = "shelling"
    BOARDING = "boarding"
    CHASE = "chase"
    WITHDRAWAL = "withdrawal"
    BLOCKADE = "blockade"
    SHELTERING = "sheltering"
    SORTIE = "sortie"
    BOMBARDMENT = "bombardment"
    STORMING = "storming"
    DEFENSE = "defense"
    LOOTING = "looting"
    SURRENDERING = "surrendering"
    SURPRISE = "surprise"
    SHOCK = "shock"
    LANDING = "landing"
    FLEE = "flee"
    WAITING = "waiting"
    MANEUVERING = "maneuvering"
    DOGFIGHT = "dogfight"


Phases = tuple[Phase, Phase]  # The attackers', then the defenders'.


class Effect(Struct, frozen=True):
    doing: str  # Follows "The attackers".
    lethality: float
    factors: dict[Arm, float]


def _effect(doing: str, lethality: float, factors: tuple[float, ...]) -> Effect:
    return Effect(doing, lethality, dict(zip(Arm, factors, strict=True)))


# The factors are for melee, ranged, mounted, machinery, naval, armoured, aviation and magical.
EFFECTS = {
    Phase.SKIRMISH: _effect("skirmish", 0.1, (0.2, 2.4, 0.1, 3, 1, 0.2, 1.8, 1.8)),
    Phase.MELEE: _effect("fight hand to hand", 0.2, (2, 1.2, 1.5, 0.5, 0.2, 2, 0.8, 0.8)),
    Phase.PURSUE: _effect("pursue", 0.3, (1, 1, 4, 0.05, 1, 1, 1.5, 0.6)),
    Phase.RETREAT: _effect("retreat", 0.3, (0.1, 0.01, 0.5, 0.01, 0.2, 0.1, 0.8, 0.05)),
    Phase.SHELLING: _effect("fire from afar", 0.1, (0, 0.2, 0, 2, 2, 0, 0.1, 0.5)),
    Phase.BOARDING: _effect("fight deck to deck", 0.2, (1, 0.5, 0.5, 0, 0.5, 0.4, 0, 0.2)),
    Phase.CHASE: _effect("give chase", 0.03, (0, 0.15, 0, 1, 1, 0, 0.15, 0.5)),
    Phase.WITHDRAWAL: _effect("withdraw", 0.03, (0, 0.02, 0, 0.5, 0.1, 0, 0.1, 0.3)),
    Phase.BLOCKADE: _effect("keep up a blockade", 0, (0.25, 0.25, 0.2, 0.5, 0.2, 0.1, 0.25, 0.25)),
    Phase.SHELTERING: _effect("take shelter", 0, (0.3, 0.5, 0.2, 0.5, 0.2, 0.1, 0.25, 0.25)),
    Phase.SORTIE: _effect("make a sortie", 0.1, (2, 0.5, 1.2, 0.2, 0.1, 0.5, 1, 1)),
    Phase.BOMBARDMENT: _effect("bombard", 0.05, (0.2, 0.5, 0.2, 3, 1, 0.5, 1, 1)),
    Phase.STORMING: _effect("storm the walls", 0.2, (1, 0.6, 0.5, 1, 0.1, 0.1, 0.5, 0.5)),
    Phase.DEFENSE: _effect("hold their defences", 0.2, (2, 3, 1, 1, 0.1, 1, 0.5, 1)),
    Phase.LOOTING: _effect("loot", 0.5, (1.6, 1.6, 0.5, 0.2, 0.02, 0.2, 0.1, 0.3)),
    Phase.SURRENDERING: _effect("surrender", 0.5, (0.1, 0.1, 0.05, 0.01, 0.01, 0.02, 0.01, 0.03)),
    Phase.SURPRISE: _effect("strike by surprise", 0.3, (2, 2.4, 1, 1, 1, 1, 0.8, 1.2)),
    Phase.SHOCK: _effect("reel in shock", 0.3, (0.5, 0.5, 0.5, 0.4, 0.3, 0.1, 0.4, 0.5)),
    Phase.LANDING: _effect("come ashore", 0.3, (0.8, 0.6, 0.6, 0.5, 0.5, 0.5, 0.5, 0.6)),
    Phase.FLEE: _effect("flee", 0, (0.1, 0.01, 0.5, 0.01, 0.5, 0.1, 0.2, 0.05)),
    Phase.WAITING: _effect("wait", 0, (0.05, 0.5, 0.05, 0.5, 2, 0.05, 0.5, 0.5)),
    Phase.MANEUVERING: _effect("manoeuvre", 0.1, (0, 0.1, 0, 0.2, 0, 0, 1, 0.2)),
    Phase.DOGFIGHT: _effect("close in a dogfight", 0.2, (0, 0.1, 0, 0.1, 0, 0, 2, 0.1)),
}

# A side in one of these has given up the field.
FLIGHT = frozenset({Phase.RETREAT, Phase.WITHDRAWAL, Phase.FLEE, Phase.SURRENDERING})

_OPEN_GROUND = (Phase.MELEE, Phase.PURSUE, Phase.RETREAT)
_SEA = (Phase.SHELLING, Phase.BOARDING, Phase.CHASE, Phase.WITHDRAWAL)
_SKY = (Phase.MANEUVERING, Phase.DOGFIGHT, Phase.PURSUE, Phase.RETREAT)

# What the attackers and the defenders can do. Each starts in the first of its phases.
_PHASES: dict[BattleType, tuple[tuple[Phase, ...], tuple[Phase, ...]]] = {
    BattleType.FIELD: ((Phase.SKIRMISH, *_OPEN_GROUND), (Phase.SKIRMISH, *_OPEN_GROUND)),
    BattleType.NAVAL: (_SEA, _SEA),
    BattleType.SIEGE: (
        (Phase.BLOCKADE, Phase.BOMBARDMENT, Phase.STORMING, Phase.LOOTING, Phase.RETREAT),
        (
            Phase.SHELTERING,
            Phase.SORTIE,
            Phase.BOMBARDMENT,
            Phase.DEFENSE,
            Phase.SURRENDERING,
            Phase.PURSUE,
        ),
    ),
    BattleType.AMBUSH: ((Phase.SHOCK, *_OPEN_GROUND), (Phase.SURPRISE, *_OPEN_GROUND)),
    BattleType.LANDING: (
        (Phase.LANDING, Phase.MELEE, Phase.PURSUE, Phase.FLEE),
        (Phase.DEFENSE, Phase.SHOCK, Phase.WAITING, *_OPEN_GROUND),
    ),
    BattleType.AIR: (_SKY, _SKY),
}
_BRITISH = {Phase.DEFENSE: "defence", Phase.MANEUVERING: "manoeuvring"}


def phases_of(battle_type: BattleType, role: Role) -> tuple[Phase, ...]:
    attackers, defenders = _PHASES[battle_type]
    return attackers if role is Role.ATTACKERS else defenders


def first_phases(battle_type: BattleType) -> Phases:
    attackers, defenders = _PHASES[battle_type]
    return attackers[0], defenders[0]


def label(phase: Phase) -> str:
    return _BRITISH.get(phase, phase.value)
