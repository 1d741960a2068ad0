"""The rows that every clash has, however it is fought."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from battles.clashes.sides import Leader, Sides, place_of
from battles.models import Battle, Clash, Contingent, Force, new_secret
from battles.numbering import take_battle_number
from battles.play.sitting import record_state
from battles.setup.entrants import Entrant
from battles.setup.fields import Runner
from battles.setup.roll import MusterRoll
from campaign.viewer import Viewer
from military.models import Regiment, State, World
from rules.engine.codec import encode
from rules.engine.setup import Setup
from rules.refusal import Refusal


@dataclass(frozen=True)
class Terms:
    """How the GM wants a clash run. A force with no runner goes to its players, if it has any."""

    runners: Mapping[Leader, Runner] = field(default_factory=dict)
    public: bool = False
    real_dice: bool = False
    seed: str = ""


class ClashRoll(MusterRoll):
    """Gathers a clash's rows. The campaign must be locked."""

    def __init__(
        self, actor: Viewer, world: World, sides: Sides, system_key: str, terms: Terms
    ) -> None:
        if not actor.is_gm:
            raise Refusal("Only the GM sets up the campaign's battles.")
        self.place = place_of(world, sides.point)
        battle = Battle(
            campaign=actor.campaign,
            number=take_battle_number(actor.campaign),
            name=f"Battle of {self.place.name}"[:100],
            day=actor.campaign.today,
            public=terms.public,
            real_dice=terms.real_dice,
            system_key=system_key,
            seed=terms.seed or new_secret(),
        )
        super().__init__(actor, battle)
        self.sides = sides
        self.clash = Clash(battle=battle, world=world, x=sides.point[0], y=sides.point[1])
        self.contingents: dict[Regiment, Contingent] = {}

    def enter_state(self, entrant: Entrant, state: State) -> Force:
        force = self.add_force(entrant, state.name)
        force.faction = state.faction
        for regiment in self.sides.regiments_of(state):
            number = len(self.contingents) + 1
            self.contingents[regiment] = contingent_for(self.clash, force, regiment, number)
        return force

    def begin(self, setup: Setup) -> Battle:
        state = self.battle.rules.start(setup)
        self.battle.opening = encode(state)
        record_state(self.battle, state)
        self.save()
        self.clash.save()
        Contingent.objects.bulk_create(self.contingents.values())
        regiments_engage(self.sides.regiments)
        return self.battle


def contingent_for(clash: Clash, force: Force, regiment: Regiment, number: int) -> Contingent:
    return Contingent(
        clash=clash,
        force=force,
        regiment=regiment,
        number=number,
        name=regiment.name,
        troops=clash.as_then(regiment.troops),
    )


def regiments_engage(regiments: Iterable[Regiment]) -> None:
    Regiment.objects.filter(pk__in=[each.pk for each in regiments]).update(in_battle=True)


def regiments_release(battle: Battle) -> None:
    Regiment.objects.filter(contingents__clash__battle=battle).update(in_battle=False)
