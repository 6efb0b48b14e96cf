"""Los Muertos No Hablan: life tracks and three decks."""

from functools import partial
from typing import Any

from ofrenda import art
from ofrenda.engine import Rng
from ofrenda.games.no_hablan import tuning, words
from ofrenda.games.no_hablan.cards import DECK_OF, SAFE_LIVES, WINNING_LIVES, Deck, Kind
from ofrenda.language import fold
from ofrenda.printing.box import Box
from ofrenda.printing.fonts import Face
from ofrenda.printing.kit import Kit
from ofrenda.printing.order import Order
from ofrenda.printing.ornaments import SOFT, card_back, frame
from ofrenda.printing.page import Page, Style, tint
from ofrenda.printing.sheets import LARGE_CARDS, Grid, Piece, part

_TRACKS = Grid(180, 31, 1, 8)


def kit(order: Order) -> Kit:
    said = order.words
    counts: tuning.Tuning = order.options.tuning or tuning.shipped()
    base, expansion = (
        [
            _piece(order, kind, starred=box is counts.expansion)
            for kind in Kind
            if kind is not Kind.WORD
            for _ in range(box.get(kind, 0))
        ]
        for box in (counts.base, counts.expansion)
    )
    forbidden = [_piece(order, Kind.WORD, word=word) for word in _forbidden(order)]
    tracks = [
        Piece(partial(_track, said, seat), partial(_track_back, said, seat))
        for seat in range(_TRACKS.rows)
    ]
    parts = [
        part(said, "tracks", _TRACKS, tracks),
        part(said, "cards", LARGE_CARDS, base),
        part(said, "expansion", LARGE_CARDS, expansion),
        part(said, "words", LARGE_CARDS, forbidden),
    ]
    return Kit(_medallion(Kind.WORD), parts, {"words": counts.base.get(Kind.WORD, 0)})


def _forbidden(order: Order) -> list[str]:
    """The family's first, then ours in no order, so that a few sheets make a fair deck."""
    own = [card.name for card in order.deck.cards] if order.deck else []
    if order.deck and not order.deck.mixed:
        return own
    taken = set(map(fold, own))
    ours = Rng("print", 0).shuffled(words.entries(order.language))
    return own + [word for word in ours if fold(word) not in taken]


def _art() -> Any:
    return art.data("no-hablan")


def _colour(deck: Deck) -> str:
    return str(_art()["decks"][deck]["colour"])


def _mark(deck: Deck) -> art.Drawing:
    return art.drawing(_art()["box"], _art()["decks"][deck]["layers"], paints=_art()["paints"])


def _medallion(kind: Kind) -> art.Drawing:
    layers = (_art()["medallion"], _art()["cards"][kind]["layers"])
    picture = art.drawing(_art()["box"], *layers, paints=_art()["paints"])
    return picture.painted(deck=_colour(DECK_OF[kind]))


def _piece(order: Order, kind: Kind, word: str = "", *, starred: bool = False) -> Piece:
    deck = DECK_OF[kind]
    label = _art()["decks"][deck]["name"][order.language]
    back = partial(card_back, emblem=_mark(deck), colour=_colour(deck), label=label)
    return Piece(partial(_card, order, kind, word, starred), back)


def _card(order: Order, kind: Kind, word: str, starred: bool, page: Page, box: Box) -> None:
    deck, language, face = DECK_OF[kind], order.language, _art()["cards"][kind]
    colour = _colour(deck)
    inside = frame(page, box, colour)
    tab = inside.band(0, 6)
    page.rect(tab, tint(colour, 0.25), radius=1.6)
    page.draw(_mark(deck), tab.strip(0.8, 6).inset(0.4))
    label = Style(8, Face.BOLD, align="left")
    page.text(_art()["decks"][deck]["name"][language].upper(), tab.strip(7.6, 34), label)
    if starred:
        page.draw(art.ornament("marigold"), tab.strip(-6.4, 6).inset(0.6))
    title = Style(15, Face.DISPLAY, leading=1.05)
    if kind is Kind.WORD:
        page.draw(_medallion(kind), inside.band(8.5, 15))
        classes = _art()["classes"]
        shown = classes[word][language] if word in classes else word
        size = 21 if word in classes else 34
        page.text(shown, inside.band(25, 29), title._replace(size=size))
    elif kind is Kind.BLANK:
        page.text(face["name"][language], inside.band(7, 8), title)
        page.rect(inside.band(16, 37).inset(1.5, 0), stroke=tint(colour, 0.6), radius=2)
    else:
        page.draw(_medallion(kind), inside.band(9, 31))
        page.text(face["name"][language], inside.band(41.5, 12), title)
    page.text(face["rule"][language], inside.band(-20, 19).inset(1, 0), Style(9.5))


def _track(said: dict[str, Any], seat: int, page: Page, box: Box) -> None:
    """A paper clip on the lower edge marks the lives."""
    colour = art.skull_colour(seat)
    page.draw(art.skull(seat), box.strip(3, 21))
    steps = box.strip(26, 151).grid(WINNING_LIVES + 1)
    safe = box.strip(steps[SAFE_LIVES].x - box.x, steps[0].width).inset(0, 2)
    page.rect(safe, tint(colour, 0.25), colour, 0.5, radius=3)
    page.text(said["safe"], safe.band(0.4, 4).inset(0.6, 0), Style(7, Face.BOLD))
    page.text(said["win"], steps[-1].band(2.4, 4), Style(7, Face.BOLD))
    for lives, step in enumerate(steps):
        picture = "marigold" if lives == WINNING_LIVES else "candle"
        if lives:
            page.draw(art.ornament(picture), step.band(6.8, 13).inset(0.8, 0))
        page.text(str(lives), step.band(20.3, 8), Style(16, Face.DISPLAY))


def _track_back(said: dict[str, Any], seat: int, page: Page, box: Box) -> None:
    page.draw(art.skull(seat), box.strip(5, 19))
    for reminder, column in zip(said["reminders"], box.strip(28, 147).grid(3), strict=True):
        text = column.inset(2, 5)
        page.text(reminder["title"], text.band(0, 5), Style(11, Face.DISPLAY, align="left"))
        page.text(
            reminder["text"], text.band(6, 15), Style(8.5, colour=SOFT, align="left"), top=True
        )
