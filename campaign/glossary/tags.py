"""The template tags that explain rule terms. `{% load muster %}` has them."""

from collections.abc import Mapping
from functools import lru_cache

from django.template.context import Context
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString

from campaign.glossary.terms import GLOSSARY
from rules.glossary import BETWEEN_CLAUSES, Term
from rules.registry import GLOSSARIES, WORLD


def term(
    context: Context,
    text: object,
    world: bool = False,
    sense: str = "",
    own: Mapping[str, str] | None = None,
) -> SafeString:
    """The text, as a button that shows its meaning if the glossary has one.

    Failing that, each clause is tried alone, as in "Shut down, prone".
    A word with two meanings may need its sense: "troops" finds "Melee (troops)" before "Melee".
    The meanings in `own`, such as those of a GM's talents, come before the glossary's.
    """
    if own and (given := own.get(str(text))):
        return _button(Term(str(text), given), str(text))
    return _explained(_rules_key(context, world), str(text), sense)


def meaning(context: Context, text: object, world: bool = False) -> str:
    """The meaning alone, or "" if the glossary has none."""
    found = _find(_rules_key(context, world), str(text))
    return found.meaning if found else ""


def _rules_key(context: Context, world: bool) -> str:
    """Whose meaning is wanted: the world's if asked for, or the battle's, or the campaign's."""
    if world or context.get("world_terms"):
        return WORLD
    keys = (getattr(context.get(name), "system_key", "") for name in ("battle", "campaign"))
    return next(filter(None, keys), "")


def _find(rules_key: str, text: str) -> Term | None:
    glossary = GLOSSARIES.get(rules_key, GLOSSARY)
    return glossary.find(text) or GLOSSARY.find(text)


@lru_cache(maxsize=2048)
def _explained(rules_key: str, text: str, sense: str) -> SafeString:
    parts = [text] if _find(rules_key, text) else BETWEEN_CLAUSES.split(text)
    return format_html_join("", "{}", ([_marked(rules_key, part, sense)] for part in parts))


def _marked(rules_key: str, text: str, sense: str) -> SafeString:
    found = _find(rules_key, f"{text} ({sense})" if sense else text)
    return _button(found, text) if found else escape(text)


def _button(found: Term, text: str) -> SafeString:
    return format_html(
        '<button class="term" type="button" data-term="{}" data-meaning="{}">{}</button>',
        found.name,
        found.meaning,
        text,
    )
