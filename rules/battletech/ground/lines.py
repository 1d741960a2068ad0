"""Line of sight (G8) and partial cover (G9)."""

from msgspec import Struct

from rules import hexes
from rules.battletech.ground.tables import OFF_MAP, Ground
from rules.battletech.ground.tracing import Trace, traces
from rules.battletech.tables import PARTIAL_COVER

STANDING = 2  # How many levels tall a 'Mech is.
LOW = 1  # A prone one, or a vehicle.
BLOCKING_WOODS = 3


class Sight(Struct, frozen=True, gc=False):
    range: int
    bearing: int  # From the attacker to the target.
    blocked: bool
    woods: int  # Points between the two.
    target_woods: int  # Points in the target's own hex.
    partial_cover: bool
    blocker: int  # The cell that blocks: a unit's own if it is submerged. Else `OFF_MAP`.
    origin: int
    trace: Trace

    @property
    def modifier(self) -> int:
        """What woods and partial cover add to the target number."""
        return self.woods + self.target_woods + self.partial_cover * PARTIAL_COVER


def sight(
    ground: Ground,
    origin: int,
    target: int,
    attacker_height: int = STANDING,
    target_height: int = STANDING,
) -> Sight:
    """What an attacker sees of a target. A building is as tall as its roof, whatever is passed."""
    start, end = ground.squares[origin], ground.squares[target]
    floor, depth = ground.floor[target], ground.depth[target]
    building = target in ground.buildings
    standing = target_height == STANDING and not building
    eye = ground.floor[origin] + attacker_height
    head = ground.top[target] if building else floor + target_height
    ledge = floor + 1 if standing and eye <= head else None
    wading = standing and depth == 1

    sides = traces(ground.board.width, start[0] & 1, end[0] - start[0], end[1] - start[1])
    trace = sides[0]
    blocker, woods, cover = _along(ground, origin, trace, eye, head, ledge)
    cover = cover or wading
    if len(sides) > 1 and blocker == OFF_MAP:
        other_blocker, other_woods, other_cover = _along(ground, origin, sides[1], eye, head, ledge)
        other_cover = other_cover or wading
        # At equal modifiers cover is the better for the target, since it also shields the legs.
        better = (other_woods + other_cover, other_cover) > (woods + cover, cover)
        if other_blocker != OFF_MAP or better:
            trace, blocker, woods, cover = sides[1], other_blocker, other_woods, other_cover
    if ground.depth[origin] >= attacker_height:
        blocker = origin
    elif depth >= target_height:
        blocker = target
    return Sight(
        hexes.distance(start, end),
        hexes.bearing(start, end),
        blocker != OFF_MAP,
        woods,
        ground.woods[target],
        cover,
        blocker,
        origin,
        trace,
    )


def crossed(ground: Ground, seen: Sight) -> tuple[int, ...]:
    """The cells between the two, in order from the attacker."""
    cells = (seen.origin + onward for onward, _, _ in seen.trace)
    return tuple(cell for cell in cells if 0 <= cell < len(ground.squares) and ground.on_map[cell])


def _along(
    ground: Ground, origin: int, trace: Trace, eye: int, head: int, ledge: int | None
) -> tuple[int, int, bool]:
    """The blocker, the woods points, and whether a hex next to the target is as high as `ledge`."""
    canopy, top = ground.canopy, ground.top
    cells, highest = len(top), max(eye, head)
    woods, cover = 0, False
    for onward, by_attacker, by_target in trace:
        cell = origin + onward
        if not 0 <= cell < cells:  # A line along the first or last row skirts the map.
            continue
        enough = eye if by_attacker else highest
        if by_target:
            enough = min(enough, head)
            cover = cover or top[cell] == ledge
        if canopy[cell] >= enough:
            woods += ground.woods[cell]
            if top[cell] >= enough or woods >= BLOCKING_WOODS:
                return cell, woods, False
    return OFF_MAP, woods, cover
