"""What every system's map generator paints on."""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import TypeVar

from rules.board import Board, Square
from rules.engine.limits import check_board_size
from rules.noise import noise
from rules.refusal import Refusal

SHORTEST_SIDE = 6  # Two armies need this much room to deploy apart.


class Land:
    """A map in the making, open and level at first. What is painted beyond its edge is dropped."""

    cells_word = "squares"

    def __init__(self, width: int, height: int, rng: Random) -> None:
        self.width, self.height, self.rng = width, height, rng
        squares = [(x, y) for y in range(height) for x in range(width)]
        self.terrain = dict.fromkeys(squares, "open")
        self.heights = dict.fromkeys(squares, 0)

    def patches(self, size: float = 1) -> dict[Square, float]:
        """Noise whose features grow with the map, but more slowly."""
        grain = size * (self.width * self.height) ** 0.25 * 1.2
        return noise(self.width, self.height, grain, self.rng)

    def paint(self, squares: Iterable[Square], key: str, height: int | None = None) -> None:
        for square in self.terrain.keys() & squares:
            self.terrain[square] = key
            if height is not None:
                self.heights[square] = height

    def cover(self, patches: dict[Square, float], **shares: float) -> None:
        """Give each terrain its share of the map, the later ones in the heart of the earlier."""
        for key, share in shares.items():
            self.paint((square for square, rank in patches.items() if rank > 1 - share), key)

    def board(self) -> Board:
        return Board(
            self.width, self.height, tuple(self.terrain.values()), tuple(self.heights.values())
        )


AnyLand = TypeVar("AnyLand", bound=Land)


def generate_land(
    kind: type[AnyLand],
    painters: Mapping[str, Callable[[AnyLand], None]],
    landscape: str,
    size: tuple[int, int],
    seed: int,
) -> AnyLand:
    if landscape not in painters:
        raise Refusal(f"There is no landscape called “{landscape}”.")
    if min(size) < SHORTEST_SIDE:
        least = f"{SHORTEST_SIDE} by {SHORTEST_SIDE} {kind.cells_word}"
        raise Refusal(f"A generated map is at least {least}.")
    check_board_size(*size, kind.cells_word)
    land = kind(*size, Random(f"{landscape} {seed}"))
    painters[landscape](land)
    return land
