"""dylaunator, with the step that takes most of its time written out flat.

The step is private to it, which is why its version is pinned. The sums and their order are the
same, so the triangles are too.
"""

from dylaunator import Delaunator

MOST_WAITING = 512  # Edges. Delaunator checks no more, even among points that share a circle.


class QuickDelaunator(Delaunator):
    def __init__(self, xs: list[float], ys: list[float]) -> None:
        self._xs, self._ys = xs, ys
        super().__init__([each for point in zip(xs, ys, strict=True) for each in point])

    def _legalize(self, a: int) -> int:
        """Flip the edges that face a new point until no triangle's circle holds another point."""
        starts, twins, xs, ys = self._triangles, self._halfedges, self._xs, self._ys
        edge = a
        waiting: list[int] = []
        point = starts[edge - 1 if edge % 3 else edge + 2]
        x, y = xs[point], ys[point]
        while True:
            before = edge - 1 if edge % 3 else edge + 2
            twin = twins[edge]
            if twin != -1:
                beyond = twin - 1 if twin % 3 else twin + 2
                far, start, end = starts[beyond], starts[edge], starts[twin]
                far_x, far_y = xs[far], ys[far]
                dx, dy = x - far_x, y - far_y
                ex, ey = xs[start] - far_x, ys[start] - far_y
                fx, fy = xs[end] - far_x, ys[end] - far_y
                d, e, f = dx * dx + dy * dy, ex * ex + ey * ey, fx * fx + fy * fy
                if dx * (ey * f - e * fy) - dy * (ex * f - e * fx) + d * (ex * fy - ey * fx) < 0.0:
                    starts[edge], starts[twin] = far, point
                    twins[edge] = outer = twins[beyond]
                    if outer == -1:
                        self._hull_tri[far] = edge
                    else:
                        twins[outer] = edge
                    twins[twin] = outer = twins[before]
                    if outer != -1:
                        twins[outer] = twin
                    twins[before], twins[beyond] = beyond, before
                    if len(waiting) < MOST_WAITING:
                        waiting.append(beyond - 1 if beyond % 3 else beyond + 2)
                    continue
            if not waiting:
                return before
            edge = waiting.pop()
