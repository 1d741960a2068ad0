"""Small boards, with hexes named as the rule book names them."""

from random import Random

from rules.battletech.ground import ground_of
from rules.battletech.terrain import GOING
from rules.board import Board, Feature

WIDTH, HEIGHT = 16, 17


def at(name):
    return (int(name[2:]) - 1) * WIDTH + int(name[:2]) - 1


def field(hexes=None, **figures):
    """`field({"0807": "rough", "0806": 2, "0805": ("water", 1)}, depth={"0805": 3})`."""
    terrain, levels = ["clear"] * (WIDTH * HEIGHT), [0] * (WIDTH * HEIGHT)
    for name, contents in (hexes or {}).items():
        for part in contents if isinstance(contents, tuple) else (contents,):
            (terrain if isinstance(part, str) else levels)[at(name)] = part
    features = tuple(
        Feature(at(name), key, amount)
        for key, amounts in figures.items()
        for name, amount in amounts.items()
    )
    return ground_of(Board(WIDTH, HEIGHT, tuple(terrain), tuple(levels), True, features))


def jumble(seed, width=9, height=9):
    rng = Random(seed)
    keys = ["clear"] * 20 + ["light_woods", "road"] * 3 + list(GOING)
    cells = range(width * height)
    terrain = tuple(rng.choice(keys) for _ in cells)
    levels = tuple(rng.choice((0, 0, 0, 0, 0, 1, 1, 2, 3, -1)) for _ in cells)
    return ground_of(Board(width, height, terrain, levels, True))
