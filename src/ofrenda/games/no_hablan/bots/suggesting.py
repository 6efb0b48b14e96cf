"""Three things to pick from in place of typing, for a person who asked for a helping hand."""

from collections.abc import Iterable, Iterator
from itertools import islice

from ofrenda.engine import Rng, Seat
from ofrenda.games.no_hablan import words
from ofrenda.games.no_hablan.bots import answering, fishing, tactics
from ofrenda.games.no_hablan.bots.voice import Voice
from ofrenda.games.no_hablan.cards import Card, Kind
from ofrenda.games.no_hablan.view import Suggestions, View, You

_OFFERED = 3


def suggest(view: View, you: You, last_asked: int) -> Suggestions:
    """Each set is drawn by what it is for, so that it holds still while other people move."""

    def voice(*key: int | str) -> Voice:
        rng = Rng(view.house.mood, you.seat, *key)
        return Voice(view, you, rng, lapses=0, language=view.languages[you.seat])

    asked = [q for q in (*view.questions, *view.unanswered) if q.to == you.seat and you.can_say]
    has_blank = any(offer.card.kind is Kind.BLANK for offer in you.hand)
    return Suggestions(
        answers=_answers(voice(asked[0].id), asked[0].text, asked[0].asker) if asked else (),
        questions=_questions(voice("question", last_asked)),
        words=_words(voice("word")) if has_blank else (),
    )


def _answers(voice: Voice, question: str, asker: Seat) -> tuple[str, ...]:
    lines = (
        line
        for lines, word in answering.ideas(voice, question, all_of_a_trap=True)
        for line in voice.fill(lines, asker, word)
    )
    return voice.rng.shuffled(islice(_one_slip_at_most(voice, lines), _OFFERED))


def _questions(voice: Voice) -> tuple[str, ...]:
    """One that fishes for each of their own words comes first."""
    own = (word for word in fishing.baits(voice) if not word.binds_carrier)
    traps = [voice.rng.choice(some) for word in own if (some := fishing.traps_for(voice, word))]
    lines = (*traps, *voice.fill(voice.script.questions, voice.you.seat))
    return tuple(islice((line for line in lines if not voice.slips(line)), _OFFERED))


def _words(voice: Voice) -> tuple[str, ...]:
    picked = voice.rng.shuffled(tactics.everyday_words(voice.view))[:_OFFERED]
    cards = (Card(Kind.WORD, word, twin=words.twin(word, voice.view.house)) for word in picked)
    return tuple(words.spelt_in(voice.language, card) for card in cards)


def _one_slip_at_most(voice: Voice, lines: Iterable[str]) -> Iterator[str]:
    """Spotting the line that slips is still their part of the game."""
    offered: dict[str, bool] = {}
    for line in lines:
        slips = voice.slips(line)
        if line not in offered and not (slips and any(offered.values())):
            offered[line] = slips
            yield line
