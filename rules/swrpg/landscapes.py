"""Seeded maps. Each has open back rows and an open way across, and all but a siege are fair."""

from collections.abc import Callable
from itertools import product

from rules.board import Board
from rules.land import Land, generate_land
from rules.questions import Choice
from rules.swrpg.terrain import IMPASSABLE, OPEN, URBAN


def _outposts(land: Land, one_in: int) -> None:
    count = max(2, len(land.terrain) // one_in)
    land.paint(land.rng.sample(list(land.terrain), count), URBAN)


def _clear_ways(land: Land) -> None:
    """Open both back rows, and a track that winds from the middle to each of them."""
    land.paint(product(range(land.width), (0, land.height - 1)), OPEN)
    x = land.width // 2
    for y in reversed(range((land.height + 1) // 2)):
        land.paint([(x, y), (land.width - 1 - x, land.height - 1 - y)], OPEN)
        x = min(land.width - 1, max(0, x + land.rng.randint(-1, 1)))


def _even_out(land: Land) -> None:
    """Make the south the north turned about, so that neither side has the better ground."""
    for (x, y), key in list(land.terrain.items())[: len(land.terrain) // 2]:
        land.terrain[land.width - 1 - x, land.height - 1 - y] = key
    _clear_ways(land)


def _plain(land: Land) -> None:
    land.cover(land.patches(0.4), rugged=0.16)
    _outposts(land, one_in=25)
    _even_out(land)


def _town(land: Land) -> None:
    land.cover(land.patches(0.4), urban=0.85)
    land.cover(land.patches(0.3), rugged=0.06)
    avenue, street = land.rng.randrange(3), land.rng.randrange(4)
    land.paint(((x, y) for x, y in land.terrain if x % 3 == avenue or y % 4 == street), OPEN)
    _even_out(land)


def _hills(land: Land) -> None:
    land.cover(land.patches(0.6), rugged=0.42, impassable=0.1)
    _outposts(land, one_in=60)
    _even_out(land)


def _forest(land: Land) -> None:
    land.cover(land.patches(0.45), rugged=0.62)
    _outposts(land, one_in=60)
    _even_out(land)


def _swamp(land: Land) -> None:
    land.cover(land.patches(0.5), rugged=0.45)
    land.cover(land.patches(0.3), impassable=0.14)
    _even_out(land)


def _siege(land: Land) -> None:
    """The north holds a walled base. The south has only broken ground to cross."""
    land.cover(land.patches(0.4), rugged=0.2)
    wall, margin = max(2, land.height // 3), land.width // 5
    across = range(margin, land.width - margin)
    land.paint(product(across, range(wall + 2)), OPEN)
    land.paint((at for at in product(across, range(wall)) if land.rng.random() < 0.5), URBAN)
    land.paint(product(across, [wall]), URBAN)
    land.paint(product((across[0], across[-1]), range(wall + 1)), IMPASSABLE)
    _clear_ways(land)


_PAINTERS: dict[str, Callable[[Land], None]] = {
    "plain": _plain,
    "town": _town,
    "hills": _hills,
    "forest": _forest,
    "swamp": _swamp,
    "siege": _siege,
}

LANDSCAPES = tuple(Choice(key, key.capitalize()) for key in _PAINTERS)


def generate_map(landscape: str, width: int, height: int, seed: int) -> Board:
    return generate_land(Land, _PAINTERS, landscape, (width, height), seed).board()
