"""Keeps people's words from being read as Markdown."""

import re

# Inline markup, tables, HTML and bare links; then what opens a list or a rule at a line's start.
MARKUP = re.compile(r"[\\`*_\[\]<>|~#&$@]|:(?=\S)|(?<=www)\.|^[-+=]", re.IGNORECASE)
LIST_NUMBER = re.compile(r"^(\d+)([.)])")


def escape_markdown(words: object) -> str:
    """These words on one line, with nothing that Markdown would act on."""
    line = " ".join(str(words).split())
    return LIST_NUMBER.sub(r"\1\\\2", MARKUP.sub(r"\\\g<0>", line))
