"""No Hablan's part in the suite that every game passes."""

from msgspec.structs import replace

from ofrenda.engine import Rng
from ofrenda.games.no_hablan import moves
from ofrenda.games.no_hablan.bots import tactics
from ofrenda.games.no_hablan.cards import DECK_OF, DECKS
from ofrenda.games.no_hablan.options import Mode, Options
from ofrenda.games.no_hablan.pieces import Phase

OPTIONS = [Options(talk=Mode.TABLE), Options(talk=Mode.TYPED, expansion=True)]


def offered(view):
    if you := view.you:
        yield from card_moves(view, you)
        yield from talk_moves(view, you)
        for call in view.calls:
            if you.seat in call.awaited:
                yield from call_moves(call)


def card_moves(view, you):
    yield from map(moves.Draw, you.draws)
    for offer in you.hand:
        yield from (tactics.play(view, offer, at, Rng("blank")) for at in offer.aims)
    if you.can_pass:
        yield moves.Pass()
    if you.can_wave:
        yield moves.Wave()


def talk_moves(view, you):
    if you.can_say:
        yield moves.Say(f"It was {view.words[-1].card.word if view.words else 'me'}")
    elif any(question.to == you.seat for question in (*view.questions, *view.unanswered)):
        yield moves.Reply()
    yield from (moves.Ask(to, "Really?") for to in you.askable)
    if view.house.bilingual:
        yield moves.Prefer("es")
    yield from map(moves.Forgive, you.forgivable)
    for catch in you.catches:
        if catch.why is None:
            yield from (moves.Accuse(speaker, catch.word) for speaker in catch.speakers)


def call_moves(call):
    match call.phase:
        case Phase.BLAME:
            return [moves.Blame(call.id, speaker) for speaker in (*call.suspects, None)]
        case Phase.PLEA:
            return [moves.Plead(call.id, guilty) for guilty in (True, False)]
    return [moves.Vote(call.id, guilty) for guilty in (True, False, None)]


def redeal(state, seat, rng):
    """Shuffle together the piles, the discards and the other hands. Only the backs stay."""
    others = [hand for other, hand in enumerate(state.hands) if other != seat]
    hidden = [card for cards in (*others, *state.piles.values(), state.discards) for card in cards]
    stock = {
        deck: iter(rng.shuffled(card for card in hidden if DECK_OF[card.kind] is deck))
        for deck in DECKS
    }

    def anew(cards):
        return rng.shuffled(next(stock[DECK_OF[card.kind]]) for card in cards)

    return replace(
        state,
        hands=tuple(hand if n == seat else anew(hand) for n, hand in enumerate(state.hands)),
        piles={deck: anew(pile) for deck, pile in state.piles.items()},
        discards=anew(state.discards),
        shown=(),
    )
