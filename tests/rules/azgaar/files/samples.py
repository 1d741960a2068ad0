"""Worlds that the generator itself saved."""

import gzip
import json
from functools import cache

import pytest

from rules.azgaar.files import read_world
from rules.azgaar.raising import raise_armies
from tests.shared_files import shared_file

# Tests with this mark share a worker, and so its cache.
reads_samples = pytest.mark.xdist_group("samples")


def unpacked(name):
    return gzip.decompress(shared_file(f"data/worlds/{name}.gz").read_bytes())


def expected(name):
    return json.loads(shared_file(f"data/worlds/{name}.json").read_bytes())


@cache
def sample_world(name):
    return read_world(shared_file(f"data/worlds/{name}.gz").read_bytes())


@cache
def sample_armies(name):
    return raise_armies(sample_world(name))
