from types import SimpleNamespace

import pytest
from django.template import Context, Template

from rules.registry import GLOSSARIES

TOME = SimpleNamespace(system_key="tome")
REGIMENTS = SimpleNamespace(system_key="azgaar")


def drawn(source, **context):
    return Template("{% load muster %}" + source).render(Context(context))


@pytest.mark.parametrize("text", ["Morale", "MORALE", "Morale 3", "Morale +1", "Morale (army)"])
def test_a_known_term_is_a_button_that_keeps_its_own_spelling(text):
    html = drawn("{% term text %}", text=text, campaign=TOME)

    assert html.startswith('<button class="term" type="button" data-term="Morale"')
    assert html.endswith(f">{text}</button>")


def test_other_text_stays_text():
    assert drawn("{% term text %}", text="<b>Orcs</b>", campaign=TOME) == "&lt;b&gt;Orcs&lt;/b&gt;"
    assert "<b>" not in drawn("{% term text %}", text="Morale (<b>)", campaign=TOME)


def test_a_campaign_has_its_own_systems_terms_and_the_common_ones():
    assert "<button" in drawn('{% term "Arrears" %}', campaign=TOME)
    assert drawn('{% term "Gunnery" %}', campaign=TOME) == "Gunnery"


@pytest.mark.parametrize(
    ("arguments", "context", "rules"),
    [
        ("", {}, "tome"),
        ("world=True", {}, "azgaar"),
        ("", {"world_terms": True}, "azgaar"),
        ("", {"battle": REGIMENTS}, "azgaar"),
    ],
)
def test_a_word_has_the_meaning_of_the_rules_on_show(arguments, context, rules):
    source = f'{{% meaning "Morale" {arguments} as found %}}{{{{ found|safe }}}}'

    assert drawn(source, campaign=TOME, **context) == GLOSSARIES[rules].find("Morale").meaning
