"""Rule terms, and what they mean."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from textwrap import dedent

# What follows a term without changing it, as in "Pierce 2" and "Ranged (heavy)".
QUALIFIER = re.compile(r"\s*(\([^()]*\)|[-+\N{MINUS SIGN}\N{MULTIPLICATION SIGN}]?\d+)$")


@dataclass(frozen=True)
class Term:
    name: str
    meaning: str
    spellings: tuple[str, ...] = ()  # Other ways in which pages write it.


def defined(text: str) -> list[Term]:
    """Read definitions, each a line of spellings with " | " between and an indented meaning."""
    terms = []
    for entry in re.split(r"\n(?=\S)", dedent(text).strip()):
        spellings, meaning = entry.split("\n", 1)
        name, *others = spellings.split(" | ")
        terms.append(Term(name, " ".join(meaning.split()), tuple(others)))
    return terms


class Glossary:
    """Terms under their headings. No two may share a spelling."""

    def __init__(self, groups: Mapping[str, Iterable[Term]]) -> None:
        self.groups = {heading: tuple(terms) for heading, terms in groups.items()}
        self._by_spelling: dict[str, Term] = {}
        for terms in self.groups.values():
            for term in terms:
                for spelling in (term.name, *term.spellings):
                    if self._by_spelling.setdefault(spelling.casefold(), term) is not term:
                        raise ValueError(f"Two terms are spelt {spelling!r}.")

    def find(self, text: str) -> Term | None:
        """The term that this text names, in any case, with or without a qualifier."""
        spelling = text.strip().casefold()
        return self._by_spelling.get(spelling) or self._by_spelling.get(QUALIFIER.sub("", spelling))
