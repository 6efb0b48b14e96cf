"""The page's pieces. Whatever is given as text is escaped here."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NewType

Html = NewType("Html", str)


def tag(name: str, *content: Html, css: str = "") -> Html:
    opening = f'{name} class="{css}"' if css else name
    return Html(f"<{opening}>{''.join(content)}</{name}>")


def text(name: str, words: str, css: str = "") -> Html:
    return tag(name, Html(escape(words)), css=css)


def section(title: str, *content: Html) -> Html:
    return tag("section", text("h2", title), *content)


def figure(title: str, finding: str, chart: Html, method: str = "") -> Html:
    """A chart under the one sentence that a hurried reader should take from it."""
    caption = tag("figcaption", text("h3", title), text("p", finding, "finding"))
    return tag("figure", caption, chart, *([text("p", method, "method")] if method else []))


def pair(*figures: Html) -> Html:
    return tag("div", *figures, css="pair")


def folded(summary: str, *content: Html) -> Html:
    return tag("details", text("summary", summary), *content)


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Html:
    head = tag("thead", tag("tr", *(text("th", heading) for heading in headings)))
    body = tag("tbody", *(tag("tr", *(text("td", cell) for cell in row)) for row in rows))
    return Html(f'<div class="scrolls" tabindex="0">{tag("table", head, body)}</div>')
