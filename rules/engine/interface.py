"""What the battles app needs from a rule system that has battles."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Protocol, TypeVar

from rules.board import Board, Map, Square, Terrain
from rules.dice import Dice
from rules.engine.play import (
    Adjustment,
    Aftermath,
    Blow,
    Decision,
    Event,
    Forecast,
    Option,
    Order,
    Result,
    Temperament,
    Tool,
)
from rules.engine.scene import Card, Line, Scene
from rules.engine.setup import Setup, UnitSetup
from rules.questions import Answers, Choice, Question

State = TypeVar("State")


class BattleRules(Protocol[State]):
    """A system's `battle` package is its implementation of this.

    Only `apply` and `play` change a state.
    """

    @property
    def STATE(self) -> type[State]: ...

    @property
    def ORDERS(self) -> Sequence[type[Order]]: ...

    @property
    def EVENTS(self) -> Sequence[type[Event]]: ...

    @property
    def TERRAIN(self) -> Sequence[Terrain]: ...

    @property
    def MAPS(self) -> Sequence[Map]: ...

    @property
    def LANDSCAPES(self) -> Sequence[Choice]:
        """The kinds of map that `generate_map` draws."""

    @property
    def BOARDLESS(self) -> Choice | None:
        """Its way of fighting with no map, if it has one. The label says what that is."""

    @property
    def MOST_SIDES(self) -> int:
        """How many sides one battle can have."""

    @property
    def TURN_WORD(self) -> str:
        """What `turn` counts, for a list of battles, which reads no states."""

    def setup_questions(self, sides: Sequence[Choice]) -> Sequence[Question]:
        """What else the GM is asked about a new battle. The answers are `Setup.particulars`."""

    def generate_map(self, landscape: str, width: int, height: int, seed: int) -> Board: ...

    def sample(self) -> Setup:
        """An even battle, for simulations and benchmarks."""

    # Playing

    def start(self, setup: Setup) -> State:
        """The opening state, with its own copy of everything, or `Refusal`."""

    def check(self, state: State) -> None:
        """Raise `Refusal`, naming the fault, for a state from outside that makes no sense."""

    def clone(self, state: State) -> State: ...

    def turn(self, state: State) -> int:
        """The turn that is being played, or 0 before the first."""

    def pending(self, state: State) -> Decision | Result: ...

    def resolve(self, state: State, order: Order, dice: Dice) -> list[Event]:
        """The events that an order causes, or `IllegalOrder`. Trusts nothing in the order."""

    def play(self, state: State, order: Order, dice: Dice) -> list[Event]:
        """`resolve` and `apply` at once. An error can leave the state half changed."""

    def apply(self, state: State, event: Event) -> None:
        """Write an event's recorded outcome into the state. Rolls nothing, looks up no rule."""

    def aftermath(self, state: State) -> Aftermath: ...

    # Choosing

    def options(self, state: State, unit: int) -> list[Option]:
        """A unit's legal orders. Of those for one tactic and square, the default is first."""

    def group_move(self, state: State, units: Collection[int], toward: Square) -> list[Option]:
        """Ordinary moves, legal in this sequence, that take several units toward a square."""

    def forecast(self, state: State, order: Order) -> Forecast:
        """What a unit's order would do, or `IllegalOrder`."""

    def adjustment(self, state: State, order: Order, *, referee: bool) -> Adjustment | None:
        """What this person may change in an option's or an action's order, if anything."""

    def adjusted(self, state: State, order: Order, answers: Answers) -> Order:
        """The order with its adjustment's answers. A missing answer leaves its part alone."""

    def option_for(self, state: State, order: Order) -> tuple[int, Option] | None:
        """The unit that a legal order is for, and how to show it. None if it is for no unit."""

    def choose(
        self,
        state: State,
        rng: Random,
        temperament: Temperament = Temperament.BALANCED,
        unit: int | None = None,
    ) -> Order:
        """The bot's next order. Asked about one unit, it may find none: `IllegalOrder`."""

    def tools(self, state: State) -> list[Tool]:
        """The rulings that the GM can make now."""

    def ruling(self, state: State, tool: str, answers: Answers) -> Order:
        """The order that a filled-in tool stands for."""

    def reinforce(
        self, state: State, army: int, units: Sequence[UnitSetup], near: Square | None
    ) -> Order:
        """The ruling that brings new units onto the board, by default behind their army."""

    # Showing

    def view(self, state: State, armies: Collection[int]) -> State:
        """The state without what the owners of these armies may not know.

        No event is secret, so a view of the opening state replays to the view of any later one.
        """

    def scene(self, state: State) -> Scene: ...

    def card(self, state: State, unit: int) -> Card: ...

    def describe(self, state: State, event: Event) -> Line | None:
        """An event's line in the log, if it has one. Any later state can supply the names."""

    def blow(self, event: Event) -> Blow | None: ...
