"""Which deck to draw from, and which card to play when."""

from itertools import islice

from ofrenda.engine import Rng
from ofrenda.games.no_hablan import referee
from ofrenda.games.no_hablan.bots.temper import Temper, whim
from ofrenda.games.no_hablan.bots.worth import Judge, heard
from ofrenda.games.no_hablan.cards import INTERRUPTIONS, WORD_SLOTS, Deck, Kind
from ofrenda.games.no_hablan.moves import CardMove, Draw, Pass, Play, Wave
from ofrenda.games.no_hablan.pieces import Aim
from ofrenda.games.no_hablan.view import Offer, View, You

_SURE_LIVES = {Kind.GAIN_LIFE, Kind.GIANT_HEART, Kind.STEAL_LIFE}
_WORTH_HOLDING = _SURE_LIVES | {Kind.BODY_SWAP, Kind.ETERNAL_REST, Kind.FREE_LIFE}
_EVERYDAY_WORDS = 20

# What a play must be worth, in lives.
_TO_ANSWER = 0.3
_TO_INTERRUPT = 0.3
_TO_SPEND_LIGHTNING = 0.8
_TO_KEEP_A_GOOD_HAND = -0.3
_TO_KEEP_A_POOR_HAND = 0.1


def answer_window(view: View, you: You, temper: Temper, rng: Rng) -> CardMove:
    if you.draws:
        return Draw(Deck.ACTION if Deck.ACTION in you.draws else you.draws[0])
    # Its backs are public, so a bluff is only worth making with an interruption in hand.
    bluffs = temper.bluffs and Deck.INTERRUPTION in view.backs[you.seat]
    return _best(view, you, temper, rng, _TO_ANSWER) or Wave(dither=bluffs)


def take_turn(view: View, you: You, temper: Temper, rng: Rng) -> CardMove:
    if you.draws:
        return Draw(next(deck for deck in _decks(view, you, rng) if deck in you.draws))
    is_good = any(offer.card.kind in _WORTH_HOLDING for offer in you.hand)
    floor = _TO_KEEP_A_GOOD_HAND if is_good else _TO_KEEP_A_POOR_HAND
    return _best(view, you, temper, rng, floor) or Pass()


def interrupt(view: View, you: You, temper: Temper) -> Play | None:
    if not any(offer.aims for offer in you.hand) or whim(view, you, "alert") >= temper.alertness:
        return None
    return _best(view, you, temper._replace(blur=0), Rng(view.turns), _TO_INTERRUPT)


def _decks(view: View, you: You, rng: Rng) -> tuple[Deck, ...]:
    """In order of preference. With a good play in hand, an interruption is a second one."""
    cards = [offer.card for offer in you.hand]
    carried = sum(word.carrier == you.seat for word in view.words)
    wants_words = carried < WORD_SLOTS and max(view.lives) < 8
    has_word = wants_words and any(
        card.kind is Kind.BLANK or (card.word and heard(card, view.house.language) >= 2)
        for card in cards
    )
    has_play = has_word or any(card.kind in _SURE_LIVES for card in cards)
    if has_play and sum(card.kind in INTERRUPTIONS for card in cards) < 2:
        return Deck.INTERRUPTION, Deck.ACTION, Deck.WORD
    if wants_words and not has_word and rng.chance(0.8 - 0.2 * carried):
        return Deck.WORD, Deck.ACTION, Deck.INTERRUPTION
    return Deck.ACTION, Deck.WORD, Deck.INTERRUPTION


def _best(view: View, you: You, temper: Temper, rng: Rng, floor: float) -> Play | None:
    judge = Judge(view, you.seat, temper.spite)
    best, margin = None, 0.0
    for offer in you.hand:
        needed = max(floor, _TO_SPEND_LIGHTNING) if offer.lightning else floor
        misjudged = temper.blur * (rng.fraction() - 0.5) if temper.blur else 0
        # Equal aims go clockwise from the turn, so that no seat number draws more fire.
        for at in sorted(
            offer.aims, key=lambda at: [(n - view.turns) % len(view.lives) for n in at]
        ):
            if (worth := judge.play(offer, at) + misjudged - needed) > margin:
                best, margin = (offer, at), worth
    return best and play(view, *best, rng)


def play(view: View, offer: Offer, at: Aim, rng: Rng) -> Play:
    word = _invent(view, rng) if offer.card.kind is Kind.BLANK else ""
    return Play(offer.card, at, offer.lightning, offer.gift, word)


def _invent(view: View, rng: Rng) -> str:
    return rng.choice(everyday_words(view))


def everyday_words(view: View) -> list[str]:
    """That a Blank card could bear now."""
    return list(islice(referee.spare_words(view.words, view.house), _EVERYDAY_WORDS))
