"""What a tap on a unit means."""

from collections.abc import Mapping

from battles.play.selection import Selection
from rules.engine.play import Option
from rules.engine.scene import Token


def after_tap(
    selection: Selection, tokens: Mapping[int, Token], options: list[Option]
) -> Selection:
    """Tapping a unit attacks it if the selected one can, and otherwise selects it."""
    if selection.unit and selection.tapped == selection.unit:
        return _turning(selection, tokens[selection.unit], options)
    attacks = [option for option in options if option.target == selection.tapped]
    if not attacks:
        return Selection(selection.tapped)
    best = min(attacks, key=lambda option: (option.tactic != selection.tactic, len(option.path)))
    return selecting(selection.unit, best, options)


def selecting(unit: int | None, option: Option, options: list[Option]) -> Selection:
    alike = [o.order for o in options if (o.tactic, o.square) == (option.tactic, option.square)]
    variant = alike.index(option.order) if option.order in alike else 0
    return Selection(unit, option.tactic, option.square, variant)


def _turning(selection: Selection, token: Token, options: list[Option]) -> Selection:
    """The selected unit turns where it stands, if it can. One more tap lets it go."""
    turns = (o for o in options if o.facing is not None and o.square in (None, token.square))
    turn = next(turns, None)
    if turn and (selection.tactic, selection.square) != (turn.tactic, turn.square):
        return Selection(token.unit, turn.tactic, turn.square)
    return Selection()
