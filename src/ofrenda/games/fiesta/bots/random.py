"""Plays any legal move. It measures what chance achieves, and takes tests down rare paths."""

from ofrenda.engine import Rng
from ofrenda.games.fiesta import cards, moves, referee
from ofrenda.games.fiesta.bots.slates import foresee, next_prompt
from ofrenda.games.fiesta.view import Matching, View, Voting, Writing


class RandomBot:
    def choose(self, view: View, rng: Rng) -> moves.Move | None:
        match view.phase:
            case Writing() as phase if pending := next_prompt(view, phase):
                slate, prompt = pending
                if phase.slates[slate].can_swap and rng.chance(0.1):
                    return moves.Swap(slate)
                return moves.Write(_any_word(prompt, view, rng), slate, insist=True)
            case Matching(card=card) if card:
                skull = rng.below(len(view.circle) + 1)
                return moves.Place(skull) if skull < len(view.circle) else moves.Discard()
            case Voting(can_break_tie=True):
                return moves.BreakTie(rng.chance(0.5))
            case Voting(can_vote=True, vote=None):
                return moves.Vote(rng.chance(0.5))
        return None


def _any_word(prompt: referee.Prompt, view: View, rng: Rng) -> str:
    """Some character's trait. Every constraint has plenty that obey it."""
    deck = cards.characters(prompt.language)
    start = rng.below(len(deck))
    words = (word for card in deck[start:] + deck[:start] for word in rng.shuffled(card.traits))
    return next(w for w in words if not (found := foresee(w, prompt, view)) or found.is_doubt)
