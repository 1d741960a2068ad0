"""One campaign's glossary: its system's terms, every campaign's, and its world's."""

from collections.abc import Callable
from dataclasses import dataclass

from campaign.glossary.terms import GLOSSARY
from campaign.models import Campaign
from rules.glossary import Glossary, Term
from rules.registry import GLOSSARIES, WORLD


@dataclass(frozen=True)
class Chapter:
    title: str
    groups: dict[str, list[Term]]


def chapters_of(campaign: Campaign, search: str = "") -> list[Chapter]:
    """The terms that mention the words searched for. An empty chapter is left out."""
    system = campaign.system

    def wanted(term: Term) -> bool:
        return term.mentions(search)

    def wanted_and_not_redefined(term: Term) -> bool:
        return wanted(term) and not system.glossary.find(term.name)

    chapters = [
        _chapter(system.name, system.glossary, wanted),
        _chapter("Every campaign", GLOSSARY, wanted_and_not_redefined),
    ]
    if hasattr(campaign, "world"):
        chapters.append(_chapter("The world", GLOSSARIES[WORLD], wanted))
    return [chapter for chapter in chapters if chapter.groups]


def _chapter(title: str, glossary: Glossary, wanted: Callable[[Term], bool]) -> Chapter:
    groups = {
        heading: sorted(filter(wanted, terms), key=lambda term: term.name.casefold())
        for heading, terms in glossary.groups.items()
    }
    return Chapter(title, {heading: terms for heading, terms in groups.items() if terms})
