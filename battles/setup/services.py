"""Bringing armies to a battle, and calling one off."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.db import transaction
from django.db.models import Max

from battles.models import Battle, Combatant, Force, Officer, new_secret
from battles.play.sitting import record_state
from battles.setup.selectors import fit_units
from campaign.factions.services import faction_create
from campaign.models import Faction
from campaign.viewer import Viewer
from military.armies.services import army_create, units_post
from military.models import Army, Character
from rules.board import Board, Square
from rules.engine.codec import encode
from rules.engine.setup import ArmySetup, CharacterSetup, Setup, UnitSetup
from rules.refusal import Refusal
from units.models import Design, Unit
from units.recruits.services import units_engage, units_recruit, units_release


@dataclass(frozen=True)
class Enemy:
    """An army to be raised on the spot, in a faction that keeps no books."""

    name: str
    designs: Mapping[Design, int]
    rating: int = 1
    faction: Faction | None = None  # None founds a faction of the same name.


@dataclass(frozen=True)
class Entrant:
    army: Army | Enemy
    side: int
    squares: Mapping[int, Square] = field(default_factory=dict)  # By unit id.


@transaction.atomic
def battle_create(
    *,
    actor: Viewer,
    name: str,
    entrants: Sequence[Entrant],
    board: Board,
    defender: int | None = None,
    public: bool = False,
    seed: str = "",
) -> Battle:
    campaign = actor.campaign
    campaign.lock()
    if len({entrant.side for entrant in entrants}) < 2:
        raise Refusal("A battle needs armies on at least two sides.")
    if defender is not None and all(entrant.side != defender for entrant in entrants):
        raise Refusal(f"Side {defender} cannot defend, because it has no army.")

    last = campaign.battles.aggregate(last=Max("number", default=0))["last"]
    battle = Battle(
        campaign=campaign,
        number=last + 1,
        name=name,
        day=campaign.today,
        public=public,
        system_key=campaign.system_key,
        seed=seed or new_secret(),
    )
    roll = _MusterRoll(actor, battle)
    armies = tuple(roll.enter(entrant) for entrant in entrants)
    state = battle.rules.start(
        Setup(armies=armies, board=board, house_rules=campaign.house_rules, defender=defender)
    )
    battle.opening = encode(state)
    record_state(battle, state)
    roll.save()
    return battle


@transaction.atomic
def battle_call_off(*, actor: Viewer, battle: Battle) -> None:
    """End a battle as if it had not been fought. Its log is kept."""
    actor.campaign.lock()
    battle.lock()
    if not battle.is_open:
        raise Refusal(f"{battle} is already over.")
    units_release(actor=actor, units=list(Unit.objects.filter(engagements__battle=battle)))
    battle.status = Battle.Status.CALLED_OFF
    battle.summary = "Called off. Its units went home as they came."
    battle.revision += 1
    battle.save()


class _MusterRoll:
    """Numbers the armies, units and characters that come to a battle."""

    def __init__(self, actor: Viewer, battle: Battle) -> None:
        self.actor = actor
        self.battle = battle
        self.forces: list[Force] = []
        self.combatants: dict[int, Combatant] = {}
        self.officers: list[Officer] = []

    def enter(self, entrant: Entrant) -> ArmySetup:
        army = entrant.army
        if isinstance(army, Enemy):
            army = _raise_enemy(self.actor, army)
        if any(force.army == army for force in self.forces):
            raise Refusal(f"{army} cannot fight twice in one battle.")
        units = fit_units(self.actor.campaign, [army])[army.pk]
        if not units:
            raise Refusal(f"{army} has no unit that can take the field.")
        force = Force(
            battle=self.battle,
            number=len(self.forces) + 1,
            name=army.name,
            side=entrant.side,
            faction=army.faction,
            army=army,
        )
        self.forces.append(force)
        return ArmySetup(
            id=force.number,
            name=army.name,
            side=entrant.side,
            colour=army.faction.colour,
            units=tuple(self._unit(unit, entrant.squares.get(unit.pk)) for unit in units),
            characters=tuple(map(self._character, army.characters.filter(fallen=False))),
        )

    def save(self) -> None:
        units_engage(actor=self.actor, units=[each.unit for each in self.combatants.values()])
        Force.objects.bulk_create(self.forces)
        Combatant.objects.bulk_create(self.combatants.values())
        Officer.objects.bulk_create(self.officers)

    def _unit(self, unit: Unit, square: Square | None) -> UnitSetup:
        number = len(self.combatants) + 1
        self.combatants[unit.pk] = Combatant(
            battle=self.battle, number=number, unit=unit, sheet_data=unit.sheet_data
        )
        sheet = unit.sheet
        return UnitSetup(
            id=number,
            name=unit.name,
            profile=sheet.profile,
            icon=sheet.icon,
            tags=sheet.tags,
            wounds=unit.wounds,
            square=square,
        )

    def _character(self, character: Character) -> CharacterSetup:
        number = len(self.officers) + 1
        self.officers.append(Officer(battle=self.battle, number=number, character=character))
        host = self.combatants.get(character.unit_id or 0)
        return CharacterSetup(
            id=number,
            name=character.name,
            rating=character.rating,
            level=character.level,
            commands=character.commands,
            hero=character.hero,
            unit=host.number if host else None,
        )


def _raise_enemy(actor: Viewer, enemy: Enemy) -> Army:
    if actor.campaign.factions.filter(armies__name__iexact=enemy.name, armies__retired=False):
        raise Refusal(f"There is already an army called {enemy.name}. Pick it, or use a new name.")
    faction = enemy.faction or faction_create(actor=actor, name=enemy.name, keeps_books=False)
    army = army_create(
        actor=actor, faction=faction, name=enemy.name, commander="Its captain", rating=enemy.rating
    )
    for design, count in enemy.designs.items():
        units = units_recruit(actor=actor, faction=faction, design=design, count=count, waiver=True)
        units_post(actor=actor, units=units, army=army)
    return army
