"""Numbering the armies, units and characters that come to a battle."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

import msgspec

from battles.models import Battle, Combatant, Force, Officer
from battles.setup.entrants import Enemy, Entrant
from campaign.colours import PALETTE
from campaign.models import Campaign
from campaign.viewer import Viewer
from military.models import Army, Character
from rules.board import Square
from rules.engine.setup import ArmySetup, CharacterSetup, UnitSetup
from rules.words import ordinal
from units.designs.selectors import sheet_for
from units.engagements.services import units_engage
from units.models import Design, Unit
from units.recruits.selectors import fielded

CAPTAIN = "Its captain"


def late_numbers(taken: Iterable[int]) -> Iterator[int]:
    used = set(taken)
    while True:
        if (number := Combatant.late_number()) not in used:
            used.add(number)
            yield number


def stand_ins(
    campaign: Campaign, designs: Mapping[Design, int], taken: Iterable[str] = ()
) -> list[Unit]:
    """Units for one battle, which are never saved. None bears a name that is taken."""
    used = set(taken)
    units = []
    for design, how_many in designs.items():
        sheet_data = msgspec.to_builtins(sheet_for(design.answers, campaign))
        names = (f"{ordinal(number)} {design.name}" for number in count(1))
        for _ in range(how_many):
            name = next(name for name in names if name not in used)
            used.add(name)
            units.append(Unit(name=name, sheet_data=sheet_data))
    return units


def combatant_for(battle: Battle, unit: Unit, number: int) -> Combatant:
    return Combatant(
        battle=battle,
        number=number,
        unit=unit if unit.pk and not battle.practice else None,
        sheet_data=unit.sheet_data,
    )


def unit_setup(
    unit: Unit,
    number: int,
    campaign: Campaign,
    *,
    square: Square | None = None,
    hidden: bool = False,
) -> UnitSetup:
    sheet = fielded(unit, campaign)
    return UnitSetup(
        id=number,
        name=unit.name,
        profile=sheet.profile,
        icon=sheet.icon,
        tags=sheet.tags,
        meanings=sheet.meanings,
        wounds=unit.wounds,
        condition=unit.condition,
        square=square,
        hidden=hidden,
    )


class MusterRoll:
    """Gathers a battle's rows as its armies enter, to be saved once the battle has been."""

    def __init__(self, actor: Viewer, battle: Battle, colours: Iterable[str] = ()) -> None:
        self.actor = actor
        self.battle = battle
        self.forces: list[Force] = []
        self.combatants: list[Combatant] = []
        self.officers: list[Officer] = []
        self._colours = set(colours)
        self.names: set[str] = set()
        self._numbers = count(1)
        self._late_numbers = late_numbers(())
        self._character_numbers = count(1)

    def enter(self, entrant: Entrant, army: Army, units: Sequence[Unit]) -> ArmySetup:
        force = self.add_force(entrant, army.name)
        if not self.battle.practice:
            force.faction, force.army = army.faction, army
        setups = {unit.pk: self.add_unit(entrant, unit) for unit in units}
        characters = army.characters.filter(fallen=False)
        return ArmySetup(
            id=force.number,
            name=army.name,
            side=entrant.side,
            colour=army.faction.colour,
            units=tuple(setups.values()),
            characters=tuple(self._character(each, setups) for each in characters),
        )

    def enter_stand_ins(self, entrant: Entrant, enemy: Enemy) -> ArmySetup:
        """Field an army for practice, straight from designs."""
        units = stand_ins(self.actor.campaign, enemy.designs, self.names)
        led = self.actor.campaign.system.customs.has_characters
        return ArmySetup(
            id=self.add_force(entrant, enemy.name).number,
            name=enemy.name,
            side=entrant.side,
            colour=self._free_colour(),
            units=tuple(self.add_unit(entrant, unit) for unit in units),
            characters=(self.captain(enemy.rating),) if led else (),
        )

    def captain(self, rating: int) -> CharacterSetup:
        """A commander who exists only in this battle."""
        number = next(self._character_numbers)
        return CharacterSetup(id=number, name=CAPTAIN, rating=rating, commands=True)

    def add_force(self, entrant: Entrant, name: str) -> Force:
        # A practice army has no faction, and so no players: its keeper runs it.
        unmanned = self.battle.practice and entrant.control == Force.Control.PLAYERS
        force = Force(
            battle=self.battle,
            number=len(self.forces) + 1,
            name=name,
            side=entrant.side,
            control=Force.Control.GM if unmanned else entrant.control,
            temperament=entrant.temperament,
        )
        self.forces.append(force)
        return force

    def save(self) -> None:
        units_engage(actor=self.actor, units=[each.unit for each in self.combatants if each.unit])
        Force.objects.bulk_create(self.forces)
        Combatant.objects.bulk_create(self.combatants)
        Officer.objects.bulk_create(self.officers)

    def add_unit(self, entrant: Entrant, unit: Unit) -> UnitSetup:
        hidden = unit.pk in entrant.hidden
        number = next(self._late_numbers if hidden else self._numbers)
        self.combatants.append(combatant_for(self.battle, unit, number))
        if hidden:
            return unit_setup(unit, number, self.actor.campaign, hidden=True)
        self.names.add(unit.name)
        return unit_setup(unit, number, self.actor.campaign, square=entrant.squares.get(unit.pk))

    def _character(self, character: Character, units: Mapping[int, UnitSetup]) -> CharacterSetup:
        number = next(self._character_numbers)
        if not self.battle.practice:
            self.officers.append(Officer(battle=self.battle, number=number, character=character))
        host = units.get(character.unit_id or 0)
        return CharacterSetup(
            id=number,
            name=character.name,
            rating=character.rating,
            level=character.level,
            commands=character.commands,
            hero=character.hero,
            unit=host.id if host else None,
        )

    def _free_colour(self) -> str:
        colour = min(PALETTE, key=lambda colour: colour in self._colours)
        self._colours.add(colour)
        return colour
