"""Worlds that the generator itself saved."""

import gzip
import json
from functools import cache

from rules.azgaar.files import read_world
from tests.shared_files import shared_file


def unpacked(name):
    return gzip.decompress(shared_file(f"data/worlds/{name}.gz").read_bytes())


def expected(name):
    return json.loads(shared_file(f"data/worlds/{name}.json").read_bytes())


@cache
def sample_world(name):
    return read_world(shared_file(f"data/worlds/{name}.gz").read_bytes())
