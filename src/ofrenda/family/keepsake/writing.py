"""A family as a page with no script, which fetches nothing."""

import tomllib
from base64 import b64encode
from functools import cache
from importlib.resources import files
from itertools import groupby
from math import cos, pi, sin
from typing import Any

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup
from msgspec.structs import replace

from ofrenda import art
from ofrenda.family.keepsake.contents import VERSION, Contents, Memory, Person, Whole
from ofrenda.family.model import Entry, Family, is_public
from ofrenda.locales import LanguageCode

_TINTS = ("magenta", "turquoise", "violet", "coral", "lime", "gold")
_ON_A_TIER = 3
_FLOWERS_IN_ARCH = 23


def title(family: Family, language: LanguageCode) -> str:
    return family.name or str(_words(language)["title"])


def write(whole: Whole, language: LanguageCode) -> bytes:
    """Only what everyone in the room may see goes in, besides the decks that it is given."""
    contents = _contents(whole)
    pictures = {
        person.id: whole.portraits.get(person.life.picture or "") for person in whole.family.people
    }
    evenings = groupby(contents.games, lambda game: game.day)
    page = _template().render(
        language=language,
        title=title(whole.family, language),
        words=_words(language),
        contents=contents,
        json=msgspec.json.encode(contents).decode(),
        pictures=pictures,
        tiers=_tiers(contents.people),
        evenings=[(day, list(games)) for day, games in evenings][::-1],
    )
    return page.encode()


def _contents(whole: Whole) -> Contents:
    family = whole.family
    shown = {None, *(person.id for person in family.people)}
    games = tuple(
        replace(game, chains=tuple(chain for chain in game.chains if chain.person in shown))
        for game in family.games
    )
    people = tuple(_person(person, whole) for person in family.people)
    return Contents(VERSION, family.name, family.approving, people, games, whole.decks)


def _person(person: Entry, whole: Whole) -> Person:
    life = person.life
    return Person(
        id=person.id,
        name=life.name,
        years=life.years,
        story=life.story,
        hint=life.hint,
        traits=life.traits,
        plays=life.plays,
        has_picture=life.picture in whole.portraits,
        by=person.author.name,
        memories=tuple(
            Memory(entry.id, entry.life.story, entry.author.name)
            for entry in whole.family.entries
            if entry.about == person.id and is_public(entry)
        ),
    )


def _tiers(people: tuple[Person, ...]) -> list[tuple[Person, ...]]:
    """From the top, which is the narrowest."""
    tiers = []
    while people:
        count = _ON_A_TIER if len(people) > _ON_A_TIER else min(len(people), 2)
        people, tier = people[:-count], people[-count:]
        tiers.append(tier)
    return tiers[::-1]


@cache
def _words(language: LanguageCode) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "texts" / f"{language}.toml").read_text("utf-8"))


@cache
def _template() -> Template:
    pages = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {"base64": lambda data: b64encode(data).decode(), "tint": _tint}
    font = files("ofrenda") / "printing" / "fonts" / "lilita-one-latin-400-normal.woff"
    turns = (pi * step / (_FLOWERS_IN_ARCH - 1) for step in range(_FLOWERS_IN_ARCH))
    pages.globals |= {
        "drawings": _drawings(),
        "palette": art.data("palette"),
        "font": font.read_bytes(),
        "arch": [(round(cos(turn), 3), round(sin(turn), 3)) for turn in turns],
    }
    return pages.get_template("page.html")


def _tint(person_id: str) -> str:
    """As on the screens."""
    return _TINTS[sum(map(ord, person_id)) % len(_TINTS)]


def _drawings() -> dict[str, tuple[tuple[float, ...], Markup]]:
    drawings = {
        **{
            name: art.drawing(each["box"], each["layers"])
            for name, each in art.data("altar").items()
        },
        **{name: art.ornament(name) for name in ("marigold", "candle")},
        **{f"flag{index}": art.flag(index).painted(hole="night") for index in range(6)},
        "skull": art.mascot(),
    }
    return {name: (drawing.box, Markup(art.svg(drawing))) for name, drawing in drawings.items()}
