"""Rule terms, and what they mean."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from textwrap import dedent

from rules.words import mentions

# What goes with a term without changing it: "Ranged (heavy)", "2 successes", "Owed 40 gp".
ASIDE = re.compile(r" \([^()]*\)$")
AMOUNT = re.compile(r"^\d+ | \S*\d.*")
BETWEEN_CLAUSES = re.compile(r"([,:] )")


@dataclass(frozen=True)
class Term:
    name: str
    meaning: str
    spellings: tuple[str, ...] = ()  # Other ways in which pages write it.

    def mentions(self, words: str) -> bool:
        return mentions(" ".join((self.name, *self.spellings, self.meaning)), words)


def terms_from_text(text: str) -> list[Term]:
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
        """The term that this text names, in any case, with or without an aside or an amount."""
        whole = text.strip().casefold()
        plain = ASIDE.sub("", whole)
        bare = plain if BETWEEN_CLAUSES.search(plain) else AMOUNT.sub("", plain)
        return next(filter(None, map(self._by_spelling.get, (whole, plain, bare))), None)
