"""The tools that systems have in common, and finding the one that the GM filled in."""

from collections.abc import Iterable, Iterator

from rules.board import Board, Terrain
from rules.engine import ground, rulings
from rules.engine.forces import Army, Forces, UnitT, side_names
from rules.engine.forms import SQUARES, UNCHANGED, Form, Offer, one_of, which_square, which_squares
from rules.engine.play import IllegalOrder, Order, Tool
from rules.questions import Answers, Choice, Kind, Question

DRAW = "draw"


def read(offers: Iterable[Offer], tool: str, answers: Answers, board: Board | None = None) -> Order:
    for offer in offers:
        if offer.tool.key == tool:
            return offer.read(Form(offer.tool, answers, board))
    raise IllegalOrder("That ruling cannot be made now.")


def move(which_unit: Question, help: str, board: Board = SQUARES) -> Offer:
    return Offer(
        Tool("move", "Move a unit", help, (which_unit, which_square(board))),
        lambda form: rulings.MoveUnit(form.ids("unit")[0], form.square()),
    )


def reveal(state: Forces[UnitT, Army], help: str, *where: Question) -> Iterator[Offer]:
    hidden = [Choice(str(u.id), f"{u.name} ({state.army[u.army].name})") for u in state.reserves]
    if not hidden:
        return
    only = [hidden[0].key] if len(hidden) == 1 else None
    which = Question("units", "Reserves", Kind.ANY_OF, default=only, choices=tuple(hidden))
    yield Offer(
        Tool("reveal", "Reveal reserves", help, (which, *where)),
        lambda form: rulings.Reveal(form.several("units"), form.near()),
    )


def change_ground(
    terrains: Iterable[Terrain], help: str, board: Board = SQUARES, *, heights: bool
) -> Offer:
    terrain = Question(
        "terrain",
        "Terrain",
        Kind.ONE_OF,
        choices=tuple(Choice(terrain.key, terrain.name) for terrain in terrains),
        optional=True,
        blank_label=UNCHANGED,
    )
    height = Question(
        "height",
        "Height",
        Kind.NUMBER,
        minimum=-ground.HIGHEST,
        maximum=ground.HIGHEST,
        optional=True,
        blank_label=UNCHANGED,
    )
    questions = which_squares(board), terrain, *([height] if heights else [])
    return Offer(
        Tool("ground", "Change the terrain", help, questions),
        lambda form: rulings.ChangeGround(
            form.corners(), form.choice("terrain"), form.number("height")
        ),
    )


def withdraw(armies: Iterable[Choice], an_army: str = "an army") -> Offer:
    which = one_of("army", "Who withdraws", armies)
    return Offer(
        Tool("withdraw", f"Withdraw {an_army}", "Its units leave the field as they are.", (which,)),
        lambda form: rulings.WithdrawArmy(*form.ids("army")),
    )


def ending(state: Forces[UnitT, Army]) -> Offer:
    sides = side_names(state)
    victories = [Choice(str(side), f"Victory for {name}") for side, name in sides.items()]
    result = one_of("result", "Result", [Choice(DRAW, "A draw"), *victories])
    return Offer(
        Tool("end", "End the battle", "Every unit stays as it is now.", (result,)),
        lambda form: rulings.EndBattle(
            None if form.text("result") == DRAW else form.ids("result")[0]
        ),
    )
