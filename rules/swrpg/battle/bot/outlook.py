"""The enemy as one unit sees it: what it could deal from each square, and what it would risk."""

from collections.abc import Sequence

from rules.swrpg.battle.attack import against, why_no_attack
from rules.swrpg.battle.bot.fighters import Fighter, fighter_of, footings, frailty
from rules.swrpg.battle.orders import Attack
from rules.swrpg.battle.state import State, Unit
from rules.swrpg.effects import UnitKind

HEEDED = 6  # The nearest enemies. In a great battle the rest are someone else's business.
HOLDER = 1.6  # What an enemy on an objective counts for.


class Outlook:
    def __init__(self, state: State, unit: Unit) -> None:
        self._state, self._unit, ground = state, unit, state.ground
        self._footings, grid = footings(ground), ground.grid
        self.fighter = fighter_of(state, unit, unit.bonuses)
        far = grid.distances(unit.cell)
        enemies = sorted(state.opponents(unit.side), key=lambda enemy: far[enemy.cell])
        self.nearest = enemies[0]
        self._foes = []
        for enemy in enemies[:HEEDED]:
            theirs = fighter_of(state, enemy, enemy.bonuses)
            worth = theirs.menace / self.fighter.menace * frailty(enemy)
            if grid.squares[enemy.cell] in state.objectives:
                worth *= HOLDER if enemy.stats.kind is UnitKind.INFANTRY else 1
            terrain, distances = ground.terrain[enemy.cell], grid.distances(enemy.cell)
            self._foes.append((enemy, theirs, terrain, distances, worth))

    def here(self, ours: Fighter) -> tuple[float, float]:
        """Where it stands, as this fighter: the worth of its best Attack, and the harm risked."""
        cell, best, risk = self._unit.cell, 0.0, 0.0
        for enemy, theirs, terrain, distances, worth in self._foes:
            spot = self._footings[cell] + distances[cell]
            matchup = ours.against(theirs, terrain, self._boosts(enemy, cell, distances))
            best = max(best, worth * matchup.dealt[spot])
            risk += matchup.risked[spot]
        return best, risk

    def shots(self, ours: Fighter, cells: Sequence[int]) -> list[float]:
        """The worth of its best Attack from each of these cells."""
        footing, rows = self._footings, []
        close, allies = self._state.house_rules.close_squares, self._allies()
        for enemy, theirs, terrain, far, worth in self._foes:
            dealt = ours.against(theirs, terrain, enemy.exposed).dealt
            row = [worth * dealt[footing[cell] + far[cell]] for cell in cells]
            if any(far[ally.cell] <= close for ally in allies):
                for place, cell in enumerate(cells):
                    if far[cell] <= close:
                        matchup = ours.against(theirs, terrain, self._boosts(enemy, cell, far))
                        row[place] = worth * matchup.dealt[footing[cell] + far[cell]]
            rows.append(row)
        return list(map(max, *rows)) if len(rows) > 1 else rows[0]

    def risks(self, ours: Fighter, cells: Sequence[int]) -> list[float]:
        """The harm in each of these cells, if every enemy that could were to attack it."""
        footing, rows = self._footings, []
        for _, theirs, terrain, far, _ in self._foes:
            risked = ours.against(theirs, terrain, 0).risked
            rows.append([risked[footing[cell] + far[cell]] for cell in cells])
        return list(map(sum, zip(*rows, strict=True)))

    def best_attack(self) -> tuple[float, Attack] | None:
        state, unit, cell, found = self._state, self._unit, self._unit.cell, []
        for enemy, theirs, terrain, far, worth in self._foes:
            matchup = self.fighter.against(theirs, terrain, self._boosts(enemy, cell, far))
            if harm := matchup.dealt[spot := self._footings[cell] + far[cell]]:
                found.append((worth * harm, enemy.id, matchup.tags[spot]))
        # A duel leaves out a few of the auras, so the rules have the last word.
        for worth, target, tag in sorted(found, reverse=True):
            if not why_no_attack(state, unit, against(state, unit, state.unit[target], tag)):
                return worth, Attack(unit.id, target, tag)
        return None

    def _allies(self) -> list[Unit]:
        return [ally for ally in self._state.fighting(self._unit.side) if ally.id != self._unit.id]

    def _boosts(self, enemy: Unit, cell: int, far: Sequence[int]) -> int:
        """Those that a duel cannot know of: an ally's advantage, and flanking."""
        rules = self._state.house_rules
        if far[cell] <= rules.close_squares:
            apart = self._state.ground.grid.distances(cell)
            for ally in self._allies():
                if far[ally.cell] <= rules.close_squares < apart[ally.cell]:
                    return enemy.exposed + rules.flanking_boosts
        return enemy.exposed
