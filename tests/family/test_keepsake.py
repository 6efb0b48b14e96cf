import html
import json
import re
from base64 import b64encode
from html.parser import HTMLParser
from pathlib import Path

import pytest

from ofrenda.engine import IllegalMove
from ofrenda.family import Family, Life, changes, keepsake
from ofrenda.family.keepsake import Whole
from ofrenda.family.view import view
from ofrenda.locales import LANGUAGES
from tests.family.samples import BETO, CARO, HOST, ROSA, TV, from_a_phone, whole

SAMPLE = Path(__file__).with_name("keepsake-1.html")
"""As version 1 wrote it. It is never written again."""

WHOLE = whole()
PAGE = keepsake.write(WHOLE, "en")


class Page(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(re.sub(r"(?s)<(template|style)\b.*?</\1>", "", page.decode()))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def shown(family):
    """All that a TV is told, but for what only the server cares about."""
    people = [
        (
            (p.id, p.name, p.years, p.story, p.hint, p.traits, p.plays, p.by, bool(p.picture)),
            [(memory.id, memory.story, memory.by) for memory in p.memories],
        )
        for p in view(family, TV).people
    ]
    return family.name, people, family.games


def tampered(change):
    start, end = PAGE.index(b'keepsake">') + len('keepsake">'), PAGE.index(b"</template>")
    contents = json.loads(html.unescape(PAGE[start:end].decode()))
    change(contents)
    return PAGE[:start] + html.escape(json.dumps(contents)).encode() + PAGE[end:]


def refusal(page):
    with pytest.raises(IllegalMove) as refused:
        keepsake.read(page, "new")
    return refused.value


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_brings_the_family_back_whole(language):
    back = keepsake.read(keepsake.write(WHOLE, language), "new")
    assert shown(back.family) == shown(WHOLE.family)
    assert back.decks == WHOLE.decks
    assert [each.large for each in back.portraits.values()] == [
        each.large for each in WHOLE.portraits.values()
    ]


def test_the_kept_sample_of_version_1_opens():
    back = keepsake.read(SAMPLE.read_bytes(), "new")
    assert back.family.name == "Los Hernández"
    assert [person.id for person in back.family.people] == [f"p{n}" for n in range(6)]
    assert back.family.entry("p0").life.traits == ("pan de muerto", "boleros", "her canaries")
    assert back.family.entry("m1").author.name == "Caro"
    assert back.portraits.keys() == back.family.pictures == {"p0", "p1", "p2"}
    assert [each.word for each in back.family.games[1].chains[0].words][:2] == ["oven", "warm"]
    assert [card.name for card in back.decks[0].cards] == ["El Santo", "Ñoño"]


def test_it_tells_everything_with_no_script_and_no_address():
    page = Page(PAGE)
    for words in (*ROSA.story.split("\n\n"), "1931–2019", "boleros", "a coin", "blanket", "Caro"):
        assert words in page.text
    assert "November 2, 2026" in page.text
    assert not page.tags & {"script", "link", "iframe", "object", "form"}
    links = [value for name, value in page.attributes if name in ("src", "href")]
    assert all(link.startswith(("data:image/jpeg;", "#")) for link in links)
    assert b"http:" not in PAGE and b"https:" not in PAGE


def test_markup_in_any_field_stays_text_and_comes_back_the_same():
    nasty = '</template><script>x("&amp;")</script>'
    fake = '<img data-portrait="a" src="data:image/jpeg;base64,AAAA" onerror=x()> {name} {{ 7*7 }}'
    author = HOST._replace(author=type(HOST.author)("<b>{0}</b>", "k"))
    family = changes.arrange(Family("f"), author, nasty, None)
    family = changes.add_person(family, author, "a", Life(nasty, nasty, fake, fake, (nasty,)))
    family = changes.add_memory(family, author, "m", "a", fake)
    written = keepsake.write(Whole(family, {}), "en")
    page = Page(written)
    assert not page.tags & {"script", "img", "b"}
    assert nasty in page.text and fake in page.text
    assert shown(keepsake.read(written, "new").family) == shown(family)


def test_it_holds_nothing_removed_waiting_or_replaced_and_no_key():
    family = changes.arrange(WHOLE.family, HOST, None, approving=True)
    family = changes.add_person(family, BETO, "x", Life("Unseen"))
    family = changes.add_memory(family, CARO, "y", "p2", "Unseen")
    family = changes.remove(changes.edit(family, HOST, "p1", story="New"), HOST, "p0")
    page = keepsake.write(WHOLE._replace(family=family), "en")
    portrait = b64encode(WHOLE.portraits["picture0"].large)
    for trace in (
        b"Unseen",
        b"Rosa",
        b"concha",
        b"blanket",
        b"with wire",
        b"s key",
        portrait,
    ):
        assert trace not in page


def test_nobody_is_an_author_by_coming_in_a_keepsake():
    family = keepsake.read(PAGE, "new").family
    for visitor in (TV, BETO):
        assert not any(person.may.change for person in view(family, visitor).people)


def test_a_swapped_picture_is_cleaned_like_any_upload():
    page = PAGE.replace(b64encode(WHOLE.portraits["picture0"].large), b64encode(from_a_phone()))
    assert page != PAGE
    assert b"secret" not in keepsake.read(page, "new").portraits["p0"].large


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda kept: kept.update(version=2, people="of another shape"), "newer_keepsake"),
        (lambda kept: kept.update(version=0), "broken_keepsake"),
        (lambda kept: kept.pop("people"), "broken_keepsake"),
        (lambda kept: kept["people"][3].update(id='"><b>'), "broken_keepsake"),
        (lambda kept: kept["people"][3].update(id="p4"), "broken_keepsake"),
        (lambda kept: kept["people"][3].update(has_picture=True), "broken_keepsake"),
        (lambda kept: kept["people"][3].update(name="\ud800"), "broken_keepsake"),
        (lambda kept: kept["people"][3].update(name=""), "nobody_named"),
        (lambda kept: kept["people"][3].update(story="a" * 100_000), "field_too_long"),
        (lambda kept: kept.update(people=kept["people"] * 40), "altar_full"),
        (lambda kept: kept["games"][0].update(day="someday"), "broken_keepsake"),
        (lambda kept: kept["games"][1]["chains"][0].update(person="nobody"), "broken_keepsake"),
        (lambda kept: kept["decks"][0]["cards"][0].update(name="a" * 500), "broken_keepsake"),
        (lambda kept: kept.update(decks=kept["decks"] * 2), "broken_keepsake"),
    ],
)
def test_a_file_that_was_tampered_with_is_refused(change, code):
    assert refusal(tampered(change)).code == code


def test_a_file_cut_short_or_of_another_kind_is_refused():
    for other in (b"", b"<html><h1>Hello</h1>", from_a_phone()):
        assert refusal(other).code == "not_a_keepsake"
    assert refusal(PAGE[: PAGE.index(b"</template>") - 9]).code == "broken_keepsake"
    cut = refusal(PAGE[: PAGE.index(b'data-portrait="p2"') + 500])
    assert "Nana Luz" in cut.details["reason"]
    deep = b'<template id="ofrenda-keepsake">{"a":' + b"[" * 100_000 + b"</template>"
    assert refusal(deep).code == "broken_keepsake"
