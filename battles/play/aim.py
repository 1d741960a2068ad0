"""From what has been tapped to the order that it stands for."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any

from battles.play.selection import Selection
from battles.play.taps import after_tap, selecting
from battles.play.variants import facings_among, ways_among
from rules.board import Board
from rules.engine.codec import encode
from rules.engine.interface import BattleRules
from rules.engine.play import Decision, Forecast, IllegalOrder, Option
from rules.engine.scene import Card, Scene, Tactic, Token
from rules.hexes import FACINGS
from rules.words import counted


@dataclass(frozen=True)
class Link:
    label: str
    query: str
    current: bool
    help: str = ""
    barred: bool = False


@dataclass(frozen=True)
class Heading:
    """A link to the same order with another facing."""

    facing: int
    query: str
    current: bool

    @property
    def label(self) -> str:
        return f"Face {FACINGS[self.facing]}"

    @property
    def degrees(self) -> int:
        return self.facing * 60


@dataclass
class Aim:
    selection: Selection
    token: Token | None = None
    card: Card | None = None
    tactic: Tactic | None = None
    reach: list[Option] = field(default_factory=list)  # The tactic's options.
    chosen: list[Option] = field(default_factory=list)  # What confirming would order.
    variants: list[Link] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)
    forecast: Forecast | None = None
    problem: str = ""
    advice: str = ""

    @property
    def orders(self) -> str:
        return encode([option.order for option in self.chosen])

    @property
    def deed(self) -> str:
        """The order as it reads after "Confirm". Initials, as in "AT launcher", stay capitals."""
        words = self.tactic.label.split() if self.tactic else ["moves"]
        return " ".join(word if word.isupper() else word.lower() for word in words)

    @property
    def tactics(self) -> list[Link]:
        if not (self.card and self.tactic):
            return []
        return [
            Link(
                tactic.label,
                Selection(self.selection.unit, tactic.key).query(),
                current=tactic == self.tactic,
                help=tactic.barred or tactic.help,
                barred=bool(tactic.barred),
            )
            for tactic in self.card.tactics
        ]

    @cached_property
    def in_reach(self) -> set[int | None]:
        """The units that the tactic can be used on without choosing a square."""
        return {option.target for option in self.reach if not option.square}

    @property
    def wants_square(self) -> bool:
        return bool(self.selection.group) or any(option.square for option in self.reach)


class Aimer:
    """Reads selections against one state, for someone who commands some of its armies."""

    def __init__(
        self, rules: BattleRules[Any], state: Any, scene: Scene, armies: Collection[int], seed: int
    ) -> None:
        self.seed = seed  # For suggestions, so that asking twice gets one answer.
        self.rules = rules
        self.state = state
        self.board = scene.board
        self.tokens = {token.unit: token for token in scene.tokens}
        self.ready = {token.unit for token in scene.tokens if token.ready and token.army in armies}

    def aim(self, selection: Selection) -> Aim:
        if selection.typed and self.board:
            return self._aim_typed(selection, self.board)
        if selection.suggest and self.ready:
            return self._suggest(selection.unit if selection.unit in self.ready else None)
        if selection.group is not None and self.ready:
            return self._aim_group(selection, selection.group)
        if selection.carrying_on and self.ready != {selection.unit}:
            return Aim(Selection())
        options = self._options(selection.unit)
        if selection.tapped in self.tokens:
            before, selection = selection, after_tap(selection, self.tokens, options)
            options = options if selection.unit == before.unit else self._options(selection.unit)
        token = self.tokens.get(selection.unit or 0)
        if token is None:
            return Aim(Selection())
        aim = Aim(Selection(token.unit), token, self.rules.card(self.state, token.unit))
        if options and aim.card and aim.card.tactics:
            self._choose(aim, aim.card, selection, options)
        return aim

    def _aim_typed(self, selection: Selection, board: Board) -> Aim:
        square = board.named(selection.typed)
        aim = self.aim(replace(selection.at(square), typed=""))
        if square:
            return aim
        problem = f"There is no {board.cell_word} “{selection.typed}” on this map."
        return replace(aim, problem=f"{problem} A name looks like {board.example_name}.")

    def _suggest(self, unit: int | None) -> Aim:
        try:
            order = self.rules.choose(self.state, Random(self.seed), unit=unit)
        except IllegalOrder as refusal:
            return replace(self.aim(Selection(unit)), advice=str(refusal))
        if found := self.rules.option_for(self.state, order):
            unit, option = found
            aim = self.aim(selecting(unit, option, self._options(unit)))
            aim.chosen, aim.forecast = [option], self.rules.forecast(self.state, order)
            return replace(aim, variants=[], problem="", advice="The bot suggests this.")
        pending = self.rules.pending(self.state)
        actions = pending.actions if isinstance(pending, Decision) else ()
        label = next((action.label for action in actions if action.order == order), "Carry on")
        return Aim(Selection(), advice=f"The bot suggests: {label}.")

    def _options(self, unit: int | None) -> list[Option]:
        return self.rules.options(self.state, unit) if unit and unit in self.ready else []

    def _choose(self, aim: Aim, card: Card, selection: Selection, options: list[Option]) -> None:
        square = selection.square
        reaching = {option.tactic for option in options if square and option.square == square}
        # The tactic asked for, unless only another reaches the square that was tapped.
        aim.tactic = tactic = min(
            card.tactics,
            key=lambda each: (each.key not in reaching, each.key != selection.tactic, each.barred),
        )
        aim.selection = Selection(selection.unit, selection.tactic)
        aim.reach = [option for option in options if option.tactic == tactic.key]
        if tactic.barred:
            aim.problem = tactic.barred
            return
        if square and not reaching:
            name = self.board.name_of(square) if self.board else "That"
            aim.problem = (
                f"This unit cannot start in {name}. Choose a free place in its deployment zone."
                if tactic.placing
                else f"{name} is out of this unit's reach."
            )
            return
        variants = [option for option in aim.reach if option.square == square]
        if not variants:
            return
        variant = selection.variant if selection.variant < len(variants) else 0
        aim.selection = Selection(selection.unit, selection.tactic, square, variant)
        if square is None or variant:
            aim.selection = replace(aim.selection, tactic=tactic.key)
        aim.chosen = [variants[variant]]
        aim.forecast = self.rules.forecast(self.state, variants[variant].order)
        self._offer_others(aim, Selection(selection.unit, tactic.key, square), variants, variant)

    def _offer_others(self, aim: Aim, base: Selection, options: list[Option], chosen: int) -> None:
        def query(place: int) -> str:
            return replace(base, variant=place).query()

        facings = facings_among(options, options[chosen])
        aim.headings = [Heading(way, query(at), at == chosen) for way, at in facings.items()]
        if len(ways := ways_among(options, options[chosen])) > 1:
            aim.variants = [Link(self._label(options[at]), query(at), at == chosen) for at in ways]

    def _label(self, option: Option) -> str:
        target = self.tokens.get(option.target or 0)
        return option.variant or (target.name if target else "")

    def _aim_group(self, selection: Selection, group: frozenset[int]) -> Aim:
        square = selection.square
        if selection.tapped in self.ready:
            group ^= {selection.tapped}
        elif selection.tapped in self.tokens:
            square = self.tokens[selection.tapped].square
        group &= self.ready
        aim = Aim(Selection(group=group, square=square if group else None))
        if group and square:
            try:
                aim.chosen = self.rules.group_move(self.state, group, square)
            except IllegalOrder as refusal:
                aim.problem = str(refusal)
            else:
                aim.forecast = self._forecast_group(aim.chosen, len(group))
        return aim

    def _forecast_group(self, options: list[Option], picked: int) -> Forecast:
        moves = [option for option in options if option.path or option.square]
        fights = sum(option.target is not None for option in moves)
        left = picked - len(moves)
        return Forecast(
            f"Move {counted(len(moves), 'unit')}",
            "Each gets an ordinary order, and they are undone together.",
            warning=" ".join(
                [
                    *([f"{fights} will end in contact and fight."] if fights else []),
                    *([f"{left} cannot move now."] if left > 0 else []),
                ]
            ),
        )
