from collections import Counter

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rules.azgaar.regiments import box_label, halved, joined, spot_beside
from rules.azgaar.world import Scale
from rules.refusal import Refusal

armies = st.dictionaries(st.sampled_from(["infantry", "fleet", "dragons"]), st.integers(0, 10**6))


@given(armies, armies)
def test_splitting_and_attaching_conserve_troops(troops, others):
    assume(any(count > 1 for count in troops.values()))
    staying, leaving = halved(troops)
    assert all(leaving.get(unit, 0) == count // 2 for unit, count in troops.items())
    together = joined(joined(others, leaving), staying)
    assert Counter(together) == Counter(troops) + Counter(others)


@pytest.mark.parametrize("troops", [{}, {"infantry": 1, "archers": 1}])
def test_a_split_that_would_leave_the_new_half_empty_is_refused(troops):
    with pytest.raises(Refusal, match="too few"):
        halved(troops)


def test_the_new_half_stands_on_the_first_free_step_that_is_on_the_map():
    scale = Scale(width=100, height=100)
    assert spot_beside(scale, 10, 10, {(10, 16), (11, 22)}) == (10, 22)
    assert spot_beside(scale, 10, 98, set()) == (10, 92)


@pytest.mark.parametrize(
    ("total", "naval", "label"),
    [(99_999, False, "99999"), (100_000, False, "100K"), (999, True, "999"), (1200, True, "1.2K")],
)
def test_a_box_shortens_a_large_count(total, naval, label):
    assert box_label(total, naval=naval) == label
