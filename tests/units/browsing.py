"""Following every link of a campaign, to read what its pages say."""

import html
import re
from urllib.parse import parse_qs, urljoin, urlsplit

from django.urls import resolve

WORLD = "/world/"  # Its regiments have words of their own, under any rules.


def words_on(page):
    spoken = re.findall(r'(?:aria-label|title|placeholder|data-\w+)="([^"]* [^"]*)"', page)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", page), *spoken]))


def kind_of(address):
    """Pages of one kind are read once, except those of the units, which all differ."""
    parts = urlsplit(address)
    name = resolve(parts.path).url_name
    query = parse_qs(parts.query)
    asked = {(key, *query[key]) if key in {"kind", "edit"} else key for key in query}
    return parts.path if name in {"unit-detail", "ledger-reverse"} else (name, frozenset(asked))


def pages_of(client, home, starts, within=("",)):
    """`starts` and `within` are paths from `home`. Only links that lead within are followed."""
    waiting, seen = [home + path for path in starts], set()
    wanted = tuple(home + path for path in within)
    while waiting:
        address = waiting.pop()
        if (kind := kind_of(address)) in seen:
            continue
        seen.add(kind)
        response = client.get(address, follow=True)
        assert response.status_code == 200, address
        if "html" in response["Content-Type"]:
            yield address, response.text
            for link in re.findall(r'<a [^>]*href="([^"#]+)', response.text):
                there = urljoin(address, html.unescape(link))
                if there.startswith(wanted) and WORLD not in there:
                    waiting.append(there)


def said_on(pages, pattern):
    """The matches on each page that has any."""
    found = {
        address: {match[0] for match in pattern.finditer(words_on(page))}
        for address, page in pages.items()
    }
    return {address: words for address, words in found.items() if words}
