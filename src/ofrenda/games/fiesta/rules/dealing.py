"""Shuffle our characters or the family's, and hide one in each skull."""

from itertools import chain, zip_longest

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, MatchCode, OwnDeck, Rng, Setup, Step, freshest_first
from ofrenda.games.fiesta import cards, referee
from ofrenda.games.fiesta.cards import Character
from ofrenda.games.fiesta.events import SkullsPassed
from ofrenda.games.fiesta.options import Options
from ofrenda.games.fiesta.state import Skull, State
from ofrenda.language import fold
from ofrenda.locales import LanguageCode

# The table is stored at every step, so it carries only so many cards for swaps. Our own deck
# can refill them; a family's deck played alone cannot, so it brings more.
SPARES = 12
OWN_SPARES = 100


def skull_count(seats: int) -> int:
    return 6 if seats == 3 else seats


def cards_needed(options: Options, seats: int) -> int:
    """A character and a decoy for each skull."""
    return 2 * skull_count(seats)


def deal(options: Options, setup: Setup, rng: Rng) -> Step[State]:
    seats = len(setup.players)
    skulls, needed = skull_count(seats), cards_needed(options, seats)
    alone = setup.deck is not None and not setup.deck.mixed
    deck = _shuffled(options, setup, rng)
    if len(deck) < needed:
        raise IllegalMove(MatchCode.TOO_FEW_CARDS, lacking=needed - len(deck))
    # Shuffled again, or a card that is the family's, or was seen tonight, would be a likely decoy.
    deck = (*rng.shuffled(deck[:needed]), *deck[needed:][: OWN_SPARES if alone else SPARES])
    state = State(
        seats=seats,
        language=setup.language,
        clean=setup.clean or options.young,
        constraints=rng.shuffled(cards.constraints(setup.language))[: options.level],
        skulls=tuple(Skull(n * seats // skulls, card) for n, card in enumerate(deck[:skulls])),
        deck=deck[skulls:],
        young=options.young,
        refills=not alone,
        seen=() if alone else setup.seen,
        own_names=_own_names(setup),
    )
    return Step(state, (SkullsPassed(0),))


def refill(state: State, rng: Rng) -> State:
    """Once swaps have taken the spare cards, bring more of ours, while any are left."""
    if state.has_spare_cards or not state.refills:
        return state
    held = (*state.deck, *(skull.character for skull in state.skulls))
    used = {fold(name) for name in (*state.swapped, *(card.name for card in held))}
    unused = _ours(state.language, state.young, without=used)
    fresh = freshest_first(unused, lambda card: card.name, state.seen, rng)
    return replace(state, deck=(*state.deck, *fresh[:SPARES]))


def _shuffled(options: Options, setup: Setup, rng: Rng) -> tuple[Character, ...]:
    """In a mixed deck every other card is the family's, until the evening has seen them all."""
    own = _own(setup.deck) if setup.deck else {}
    mixed = setup.deck is None or setup.deck.mixed
    ours = _ours(setup.language, options.young, without=set(own)) if mixed else []
    seen = set(setup.seen)
    favoured = rng.shuffled(card for card in own.values() if card.name not in seen)
    others = [*ours, *(card for card in own.values() if card.name in seen)]
    rest = freshest_first(others, lambda card: card.name, setup.seen, rng)
    if not (mixed and favoured):
        return (*favoured, *rest)
    return tuple(card for card in chain(*zip_longest(favoured, rest)) if card)


def _own(deck: OwnDeck) -> dict[str, Character]:
    return {
        fold(card.name): Character(card.name, card.hint, card.traits, card.young)
        for card in deck.cards
    }


def _ours(language: LanguageCode, young: bool, without: set[str]) -> list[Character]:
    allowed = [card for card in cards.characters(language) if card.young or not young]
    return [card for card in allowed if fold(card.name) not in without] if without else allowed


def _own_names(setup: Setup) -> tuple[str, ...]:
    names = [card.name for card in setup.deck.cards] if setup.deck else []
    return tuple(sorted(referee.name_words(names, setup.language)))
