"""A program that was written against a release keeps working in this one."""

import pytest

from tests.released.interface import breaks, from_text, interface
from tests.released.releases import RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_nothing_that_a_release_offered_is_gone(release):
    released = from_text((release / "interface.txt").read_text())
    assert {"route overview /campaigns/<int:campaign_id>/", "command serve"} <= released.keys()
    assert list(breaks(released, interface())) == []


@pytest.mark.parametrize(
    ("today", "expected"),
    [
        ("function pay: unit day? note? * actor why?", []),
        ("function wages: unit day? * actor", ["function pay is gone"]),
        ("function pay: unit day? *", ["function pay no longer takes actor"]),
        ("function pay: unit day * actor", ["function pay now needs day"]),
        ("function pay: unit day? * actor why", ["function pay now needs why"]),
        ("function pay: unit * day? actor", ["function pay takes its arguments in another order"]),
    ],
)
def test_what_counts_as_a_break(today, expected):
    released = from_text("function pay: unit day? * actor")
    assert list(breaks(released, from_text(today))) == expected
