import math
from random import Random

import pytest
from dylaunator import Delaunator

from rules.azgaar.delaunay import QuickDelaunator

LAYOUTS = {
    "scattered": lambda rng: (rng.uniform(0, 99), rng.uniform(0, 99)),
    "on a lattice, some twice": lambda rng: (rng.randrange(15), rng.randrange(15)),
    "on one circle": lambda rng: (math.cos(turn := rng.uniform(0, 7)), math.sin(turn)),
    "in a thin strip": lambda rng: (rng.uniform(0, 999), rng.random()),
    "on one line": lambda rng: (rng.random(), 0),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_edges_are_the_librarys_own_in_its_own_order(layout):
    for seed in range(5):
        rng = Random(seed)
        points = [LAYOUTS[layout](rng) for _ in range(300)]
        quick = QuickDelaunator([x for x, _ in points], [y for _, y in points])
        plain = Delaunator.from_points(points)
        assert (quick.triangles, quick.halfedges) == (plain.triangles, plain.halfedges)
