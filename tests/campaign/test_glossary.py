import re
from types import SimpleNamespace

import pytest
from django.template import Context, Template
from django.urls import reverse

from rules.registry import GLOSSARIES
from tests.worlds import small_world

TOME = SimpleNamespace(system_key="tome")
MECHS = SimpleNamespace(system_key="battletech")
REGIMENTS = SimpleNamespace(system_key="azgaar")


def drawn(source, **context):
    return Template("{% load muster %}" + source).render(Context(context))


@pytest.mark.parametrize("text", ["Morale", "MORALE", "Morale 3", "Morale +1", "Morale (army)"])
def test_a_known_term_is_a_button_that_keeps_its_own_spelling(text):
    html = drawn("{% term text %}", text=text, campaign=TOME)

    assert html.startswith('<button class="term" type="button" data-term="Morale"')
    assert html.endswith(f">{text}</button>")


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("Shut down, prone", ["Shut down", "Prone"]),
        ("Walked 3, prone", ["Walk", "Prone"]),
        ("Turn 3 of 20: weapon fire", ["Weapon fire"]),
        ("Stood down, owed 1,200 C-bills", ["Stood down", "Arrears"]),
        ("LRM 10 (R)", ["Long-range missiles"]),
        ("50 tons", ["Tons"]),
    ],
)
def test_each_term_of_a_phrase_is_a_button(text, terms):
    html = drawn("{% term text %}", text=text, campaign=MECHS)

    assert re.findall('data-term="(.*?)"', html) == terms
    assert re.sub("<.*?>", "", html) == text


def test_a_sense_chooses_between_two_meanings():
    assert "running MP" in drawn('{% term "Flank" sense="speed" %}', campaign=MECHS)
    assert "running MP" not in drawn('{% term "Flank" %}', campaign=MECHS)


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


@pytest.fixture
def listed(signed_in, spectator):
    def terms(search=""):
        address = reverse("glossary", args=[spectator.campaign.pk])
        page = signed_in(spectator).get(address, {"q": search}).content.decode()
        return re.findall("<dt>(.*?)</dt>", page)

    return terms


def test_the_page_has_the_systems_terms_and_the_common_ones(listed):
    terms = listed()

    assert {"Levy", "Arrears"} <= set(terms)
    assert not {"Gunnery", "War alert"} & set(terms)
    assert terms.count("Training") == 1  # Tome has its own.


def test_the_page_has_the_worlds_terms_once_there_is_a_world(listed, gm):
    small_world(gm)

    assert "War alert" in listed()


def test_a_search_needs_every_word_in_a_name_a_spelling_or_a_meaning(listed):
    assert listed("POINTS hit") == ["HP"]
    assert listed("lightsabre") == []
