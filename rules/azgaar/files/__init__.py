"""Reading the files that the generator saves and exports."""

from rules.azgaar.files.assembly import assemble
from rules.azgaar.files.json_export import read_export
from rules.azgaar.files.map_file import read_map
from rules.azgaar.files.wrappers import MOST_WORLD_BYTES, is_export, is_world, unwrap
from rules.azgaar.world import World

__all__ = ["MOST_WORLD_BYTES", "is_world", "read_world"]


def read_world(data: bytes) -> World:
    """The world in a .map, a Full JSON or a Minimal JSON. Anything else is a `Refusal`."""
    content = unwrap(data)
    return assemble(read_export(content) if is_export(content) else read_map(content))
