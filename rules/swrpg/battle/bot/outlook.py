"""The enemy as one unit sees it: what it could deal from each square, and what it would risk."""

from collections.abc import Sequence
from operator import add, itemgetter

from msgspec import Struct

from rules.swrpg.battle.attack import against, why_no_attack
from rules.swrpg.battle.bot.fighters import Fighter, Matchup, fighter_of, footings, frailty
from rules.swrpg.battle.orders import Attack
from rules.swrpg.battle.state import State, Unit
from rules.swrpg.effects import UnitKind

HEEDED = 6  # The nearest enemies. In a great battle the rest are someone else's business.
HOLDER = 1.6  # What an enemy on an objective counts for.
_INFANTRY = UnitKind.INFANTRY


class Foe(Struct, frozen=True):
    unit: Unit
    fighter: Fighter
    terrain: str
    far: Sequence[int]  # From each cell.
    worth: float  # Of harming it.


class Outlook:
    def __init__(self, state: State, unit: Unit) -> None:
        self._state, self._unit, ground = state, unit, state.ground
        self._footings, grid = footings(ground), ground.grid
        self.fighter = fighter_of(state, unit, unit.bonuses)
        self._allies = [u.cell for u in state.fighting(unit.side) if u is not unit]
        far = grid.distances(unit.cell)
        enemies = sorted(state.opponents(unit.side), key=lambda enemy: far[enemy.cell])
        self.nearest = enemies[0]
        self._foes = []
        for enemy in enemies[:HEEDED]:
            theirs, cell = fighter_of(state, enemy, enemy.bonuses), enemy.cell
            worth = theirs.menace / self.fighter.menace * frailty(enemy)
            if grid.squares[cell] in state.objectives and enemy.stats.kind is _INFANTRY:
                worth *= HOLDER
            self._foes.append(Foe(enemy, theirs, ground.terrain[cell], grid.distances(cell), worth))

    def here(self, ours: Fighter) -> tuple[float, float]:
        """Where it stands, as this fighter: the worth of its best Attack, and the harm risked."""
        cell, best, risk = self._unit.cell, 0.0, 0.0
        for foe in self._foes:
            spot = self._footings[cell] + foe.far[cell]
            matchup = ours.against(foe.fighter, foe.terrain, foe.unit.exposed)
            best = max(best, foe.worth * matchup.dealt[spot])
            risk += matchup.risked[spot]
        return best, risk

    def survey(
        self, ours: Fighter, cells: Sequence[int], *, shoots: bool
    ) -> tuple[list[float], list[float]]:
        """As `here`, for each of two or more cells. Without `shoots`, no Attack is weighed."""
        pick, close = itemgetter(*cells), self._state.house_rules.close_squares
        footing, shots, risks = pick(self._footings), [0.0] * len(cells), []
        allies = self._allies
        for foe in self._foes:
            matchup, gaps = ours.against(foe.fighter, foe.terrain, foe.unit.exposed), pick(foe.far)
            spots = itemgetter(*map(add, footing, gaps))
            risks.append(spots(matchup.risked))
            if not shoots:
                continue
            dealt, worth = spots(matchup.dealt), foe.worth
            if min(gaps) <= close and allies and min(map(foe.far.__getitem__, allies)) <= close:
                dealt = [
                    harm if gap > close else self._matchup(ours, foe, cell).dealt[foot + gap]
                    for harm, gap, cell, foot in zip(dealt, gaps, cells, footing, strict=True)
                ]
            for place, harm in enumerate(dealt):
                if harm * worth > shots[place]:
                    shots[place] = harm * worth
        return shots, list(map(sum, zip(*risks, strict=True)))

    def best_attack(self) -> tuple[float, Attack] | None:
        state, unit, cell, found = self._state, self._unit, self._unit.cell, []
        for foe in self._foes:
            matchup = self._matchup(self.fighter, foe, cell)
            if harm := matchup.dealt[spot := self._footings[cell] + foe.far[cell]]:
                found.append((foe.worth * harm, foe.unit.id, matchup.tags[spot]))
        # A duel only approximates the auras, so the rules have the last word.
        for worth, target, tag in sorted(found, reverse=True):
            if not why_no_attack(state, unit, against(state, unit, state.unit[target], tag)):
                return worth, Attack(unit.id, target, tag)
        return None

    def _matchup(self, ours: Fighter, foe: Foe, cell: int) -> Matchup:
        """With the Boosts that a duel cannot know of: an ally's advantage, and flanking."""
        state, far, boosts = self._state, foe.far, foe.unit.exposed
        if far[cell] <= (close := state.house_rules.close_squares):
            apart = state.ground.grid.distances(cell)
            for ally in self._allies:
                if far[ally] <= close < apart[ally]:
                    boosts += state.house_rules.flanking_boosts
                    break
        return ours.against(foe.fighter, foe.terrain, boosts)
