"""Records what happens, and settles what follows from it: losses, morale, rout and victory."""

from collections.abc import Iterable

from rules.engine.forces import side_name
from rules.engine.play import Event, Result
from rules.tome.battle.events.characters import HeroDetached
from rules.tome.battle.events.course import Ended, MoraleFell, Routed
from rules.tome.battle.events.fact import Fact
from rules.tome.battle.events.units import Harm, Hurt, Lost
from rules.tome.battle.state import ACTIVE, Army, State, Status, Unit
from rules.working import Term, total


class Referee:
    """Applies each event to the state as it is recorded, so later rules see its outcome."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    def record(self, event: Fact) -> None:
        event.apply(self.state)
        self.events.append(event)

    def hurt(
        self,
        unit: Unit,
        harm: Harm,
        terms: tuple[Term, ...],
        by: int | None = None,
        distance: int = 0,
    ) -> None:
        after = unit.hp - total(terms)
        self.record(
            Hurt(
                unit=unit.id,
                harm=harm,
                by=by,
                terms=terms,
                before=unit.hp,
                after=after,
                distance=distance,
            )
        )

    def settle(self, hurt: Iterable[Unit]) -> None:
        """Section 4, step 5.7: remove any of these that has no HP, and all that follows."""
        lost = [unit for unit in hurt if unit.hp <= 0]
        if not lost:
            return
        for unit in lost:
            self.release_hero(unit)
            fearless = unit.stats.morale is None  # R37
            self.record(Lost(unit.id, Status.DESTROYED if fearless else Status.BROKEN))
        worth = self.state.house_rules.morale_worth
        for army in self.state.armies:
            losses = [
                Term(-worth(u.stats.morale), f"for {u.name}") for u in lost if u.army == army.id
            ]
            self.shake(army, losses)
        self.test_victory()

    def shake(self, army: Army, losses: list[Term]) -> None:
        """T9, T10: take losses off an army's morale, and rout it at 0."""
        if army.morale is None or army.routed or not total(losses):
            return
        terms = (Term(army.morale, "Army Morale"), *losses)
        self.record(MoraleFell(army.id, terms, max(0, total(terms))))
        if total(terms) <= 0:
            self.rout(army)

    def rout(self, army: Army) -> None:
        units = self.state.controlled(army.id)
        fleeing = [unit for unit in units if unit.stats.morale is not None]
        self.record(Routed(army.id, tuple(unit.id for unit in fleeing), len(units) - len(fleeing)))
        for unit in fleeing:
            self.release_hero(unit)

    def release_hero(self, unit: Unit) -> None:
        """R38: leave the unit's hero, if it has one, standing in its square."""
        if hero := self.state.hero_with(unit):
            self.record(HeroDetached(hero.id, unit.id, self.state.board.square(unit.cell)))

    def test_victory(self) -> None:
        """Section 4, step 7."""
        sides = {unit.side for unit in self.state.units if unit.status is ACTIVE}
        if len(sides) == 1:
            (side,) = sides
            self.record(Ended(Result(side, f"{side_name(self.state, side)} held the field.")))
        elif not sides:
            self.record(Ended(Result(None, "No army was left to hold the field.")))
