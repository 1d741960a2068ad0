import re
from pathlib import Path

TESTS = Path(__file__).parents[2]


def test_every_rule_of_the_text_has_a_test_that_names_it():
    names = re.findall(r"def (test_\w+)", "".join(p.read_text() for p in TESTS.rglob("test_*.py")))
    named = {int(number) for name in names for number in re.findall(r"_t(\d+)(?=_)", name)}
    assert named == set(range(1, 59))
