"""The rules' side of the listening referee. Whoever has the microphones calls these."""

from ofrenda.engine import Rng, Seat, Step
from ofrenda.games.no_hablan import referee, words
from ofrenda.games.no_hablan.events import Log
from ofrenda.games.no_hablan.options import Mode
from ofrenda.games.no_hablan.pieces import Word
from ofrenda.games.no_hablan.rules import calling
from ofrenda.games.no_hablan.state import State

VERBS = "#verb"
"""Stands for every conjugated verb, while a person is Tribe chief."""


def listening_for(state: State) -> tuple[str, ...]:
    """Every word that is forbidden to some person, immune or not: a phrase takes time to hear."""
    if not _is_listening(state):
        return ()
    forms = [
        form
        for word in state.words
        if any(map(word.binds, state.people()))
        for form in _forms(word, state)
    ]
    return tuple(dict.fromkeys(forms))


def _forms(word: Word, state: State) -> list[str]:
    if word.is_chief:
        return [VERBS]
    return [form for _, form in words.spellings(word.card, state.house)]


def hear(
    state: State, speaker: Seat | None, phrase: str, candidates: tuple[Seat, ...], rng: Rng
) -> Step[State] | None:
    """A call for each slip in the phrase, or None. With no speaker, the carrier is asked who."""
    if not _is_listening(state):
        return None
    voices = [speaker] if speaker is not None else candidates or state.seats
    phrase = " ".join(phrase.split())
    log: Log = []
    for word in state.words:
        suspects = tuple(seat for seat in state.people() if seat in voices and word.binds(seat))
        # Nearly every phrase has a verb, so an unknown voice is not held against a Tribe chief.
        if not suspects or state.is_immune(word) or (word.is_chief and speaker is None):
            continue
        if spans := referee.heard_slips(word, phrase, state.house):
            quote = referee.excerpt(phrase, min(spans), state.house)
            if speaker is None:
                state = calling.open_inquiry(state, suspects, word, quote, log)
            else:
                state = calling.open_call(state, None, speaker, word, log, quote)
    return Step(state, tuple(log)) if log else None


def _is_listening(state: State) -> bool:
    return state.house.talk is Mode.LISTEN and state.winner is None
