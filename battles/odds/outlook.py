"""A tally as it is shown: who wins, which units are lost, and the bill."""

from dataclasses import dataclass
from functools import cached_property

from battles.board.standings import ArmyStanding, standings
from battles.odds.position import DAYS_A_MONTH, Position
from rules.calendar import Span
from rules.engine.scene import Token
from rules.engine.simulation import Chance, Tally
from rules.money import COIN
from rules.replacement import Replacement
from rules.words import counted, listed


@dataclass(frozen=True)
class Percentage:
    chance: Chance

    def __str__(self) -> str:
        """Only what always happened is 100%, and only what never did is 0%."""
        if 0 < self.exact < 1:
            return "<1%"
        return ">99%" if 99 < self.exact < 100 else f"{self.exact:.0f}%"

    @property
    def exact(self) -> float:
        return round(100 * self.chance.share, 2)

    @property
    def margin(self) -> int:
        return max(1, round(100 * self.chance.margin))

    @property
    def low(self) -> float:
        return round(100 * self.chance.bounds[0], 1)

    @property
    def high(self) -> float:
        return round(100 * self.chance.bounds[1], 1)


@dataclass(frozen=True)
class SideOdds:
    armies: list[ArmyStanding]
    wins: Percentage

    @property
    def name(self) -> str:
        return listed(army.name for army in self.armies)


@dataclass(frozen=True)
class UnitOdds:
    token: Token
    destroyed: Percentage
    broken: Percentage
    uncontrolled: Percentage
    replacement: Replacement | None
    fallen: float  # Troops, or the wounds that it brings home, on average.

    @property
    def share_fallen(self) -> float:
        return round(100 * self.fallen / self.token.full_strength, 1)

    @property
    def lost(self) -> Percentage:
        broken, destroyed = self.broken.chance, self.destroyed.chance
        return Percentage(Chance(broken.times + destroyed.times, broken.runs))

    @property
    def cost(self) -> int:
        """To the nearest coin, as an average has no use for small change."""
        if self.replacement is None:
            return 0
        reformed = self.broken.chance.share * self.replacement.reforming.price
        raised = self.destroyed.chance.share * self.replacement.sheet.price
        mended = self.fallen * self.replacement.wound_price
        return round((reformed + raised + mended) / COIN) * COIN

    @property
    def coins(self) -> int:
        return self.cost // COIN

    @property
    def reforming_time(self) -> str:
        return _in_words(self.replacement.reforming.training) if self.replacement else ""

    @property
    def training_time(self) -> str:
        return _in_words(self.replacement.sheet.training) if self.replacement else ""


@dataclass(frozen=True)
class ArmyOdds:
    army: ArmyStanding
    units: list[UnitOdds]
    days: float  # Until the slowest replacement is ready, on average.

    @property
    def months(self) -> float:
        return self.days / DAYS_A_MONTH

    @property
    def trains_in_days(self) -> bool:
        sheets = (unit.replacement.sheet for unit in self.units if unit.replacement)
        return any(sheet.training.days for sheet in sheets)

    @property
    def billed(self) -> bool:
        return any(unit.replacement for unit in self.units)

    @property
    def losses(self) -> float:
        return sum(unit.lost.chance.share for unit in self.units)

    @property
    def fallen(self) -> float:
        return sum(unit.fallen for unit in self.units)

    @property
    def troops(self) -> int:
        return sum(unit.token.full_strength for unit in self.units)

    @property
    def cost(self) -> int:
        return sum(unit.cost for unit in self.units)


@dataclass(frozen=True)
class Outlook:
    position: Position
    tally: Tally  # Of one run or more.

    @cached_property
    def sides(self) -> list[SideOdds]:
        allies: dict[int, list[ArmyStanding]] = {}
        for army in standings(self.position.scene).values():
            allies.setdefault(army.standing.side, []).append(army)
        return [SideOdds(allies[side], self._of(self.tally.wins, side)) for side in sorted(allies)]

    @property
    def favourite(self) -> SideOdds | None:
        """None when a draw is likelier than any side's win."""
        best = max(self.sides, key=lambda side: side.wins.chance.times)
        return best if best.wins.chance.times >= self.tally.draws else None

    @property
    def draws(self) -> Percentage:
        return Percentage(Chance(self.tally.draws, self.tally.runs))

    @property
    def turns_to_come(self) -> float:
        return self.tally.mean_turns - self.position.scene.turn

    @cached_property
    def armies(self) -> list[ArmyOdds]:
        scene, tally = self.position.scene, self.tally
        return [
            ArmyOdds(
                army=army,
                units=[self._unit(token) for token in scene.tokens if token.army == number],
                days=tally.waits.get(number, 0) / tally.runs,
            )
            for number, army in standings(scene).items()
        ]

    def _unit(self, token: Token) -> UnitOdds:
        return UnitOdds(
            token=token,
            destroyed=self._of(self.tally.destroyed, token.unit),
            broken=self._of(self.tally.broken, token.unit),
            uncontrolled=self._of(self.tally.uncontrolled, token.unit),
            replacement=self.position.replacements.get(token.unit),
            fallen=self.tally.fallen.get(token.unit, 0) / self.tally.runs,
        )

    def _of(self, counts: dict[int, int], key: int) -> Percentage:
        return Percentage(Chance(counts.get(key, 0), self.tally.runs))


def _in_words(span: Span) -> str:
    parts = ((span.months, "month"), (span.days, "day"))
    return listed(counted(count, noun) for count, noun in parts if count) or "no time"
