"""The armies as rows of cards, for a battle that has neither a board nor a face-off."""

from collections.abc import Mapping
from dataclasses import dataclass

from battles.board.pieces import token_states
from battles.board.standings import ArmyStanding
from battles.play.aim import Aim
from rules.engine.scene import Scene, Token


@dataclass(frozen=True)
class TokenCard:
    token: Token
    states: list[str]
    query: str


def draw_ranks(
    scene: Scene, armies: Mapping[int, ArmyStanding], aim: Aim
) -> list[tuple[ArmyStanding, list[TokenCard]]]:
    cards = [
        TokenCard(token, token_states(token, aim), aim.selection.tapping(token.unit).query())
        for token in scene.tokens
    ]
    return [
        (army, [card for card in cards if card.token.army == number])
        for number, army in armies.items()
    ]
