"""Questions that fish for a forbidden word."""

from ofrenda.engine import Rng, Seat
from ofrenda.games.no_hablan import words
from ofrenda.games.no_hablan.bots.script import trap_in, traps
from ofrenda.games.no_hablan.bots.temper import Temper, has_company, whim
from ofrenda.games.no_hablan.bots.voice import Voice
from ofrenda.games.no_hablan.bots.worth import heard
from ofrenda.games.no_hablan.moves import Ask
from ofrenda.games.no_hablan.pieces import Word
from ofrenda.games.no_hablan.view import View, You

_AT_PEOPLE = 0.85
"""The share of a bot's questions that go to a person, when there is one."""
_MOST_A_TURN = 0.3
"""For one bot among people, however many they are."""
_WITHOUT_BAIT = 0.3
"""How much less a bot asks when it has no word to fish for."""


def question(view: View, you: You, temper: Temper, rng: Rng) -> Ask | None:
    urge = whim(view, you, "ask") / _chance(view, temper)
    if urge >= 1 or (to := _target(view, you, rng)) is None:
        return None
    voice = Voice(view, you, rng, temper.careless, view.languages[to])
    for word in baits(voice):
        if word.binds(to) and (line := _trap(voice, word, to)):
            return Ask(to, line)
    line = voice.new_line(voice.script.questions, to) if urge < _WITHOUT_BAIT else None
    return Ask(to, line) if line else None


def second_try(view: View, you: You, temper: Temper, rng: Rng) -> Ask | None:
    """Whoever dodged a trap gets another for the same word, but never a third."""
    dodged = you.dodged
    if not dodged or dodged.to not in _free(view, you):
        return None
    language = view.languages[dodged.to]
    trap = trap_in(dodged.text, language)
    if not trap or Rng(view.house.mood, dodged.id).fraction() >= temper.persistence:
        return None
    voice = Voice(view, you, rng, temper.careless, language)
    for word in baits(voice):
        others = traps_for(voice, word)
        if trap.question in others and word.binds(dodged.to):
            again = voice.new_line(others, dodged.to) or _lure(voice, word, dodged.to)
            line = again and voice.any_line(voice.script.second_tries, dodged.to, again)
            return Ask(dodged.to, line) if line else None
    return None


def baits(voice: Voice) -> list[Word]:
    """The words whose slips would pay this seat, or hurt a rival. The likelier ones come first."""
    view, seat = voice.view, voice.you.seat
    found = [word for word in view.words if not word.is_fresh and not word.binds(seat)]
    return sorted(
        (word for word in found if word.binds_carrier or word.carrier == seat),
        key=lambda word: -voice.rng.fraction() * (1 + heard(word.card, view.house.language)),
    )


def traps_for(voice: Voice, word: Word) -> list[str]:
    listed = traps(voice.language).get(words.spelt_in(voice.language, word.card), ())
    return [trap.question for trap in listed]


def _chance(view: View, temper: Temper) -> float:
    """That this bot asks in a given turn. Eight bots are no nosier than three."""
    seats = len(view.lives)
    people = sum(not player.bot for player in view.house.players)
    if not people:
        return temper.nosiness / seats
    # A program may choose for a person's seat, at a table with no bot.
    bots = max(seats - people, 1)
    return min(temper.nosiness * people / seats / bots, _MOST_A_TURN)


def _target(view: View, you: You, rng: Rng) -> Seat | None:
    at_people = has_company(view) and whim(view, you, "whom") < _AT_PEOPLE
    seats = [seat for seat in _free(view, you) if view.house.players[seat].bot != at_people]
    return rng.choice(seats) if seats else None


def _free(view: View, you: You) -> list[Seat]:
    """Not a person who is busy with their turn, or who seems to have put their phone down."""
    busy = {view.turn, *(question.to for question in view.unanswered)}
    return [seat for seat in you.askable if view.house.players[seat].bot or seat not in busy]


def _trap(voice: Voice, word: Word, to: Seat) -> str | None:
    if word.is_chief:
        return voice.new_line(voice.script.questions, to)
    # Everyone sees through a lure, so it is not worth trying often.
    line = voice.new_line(traps_for(voice, word), to)
    return line or (_lure(voice, word, to) if voice.rng.chance(0.5) else None)


def _lure(voice: Voice, word: Word, to: Seat) -> str | None:
    text = words.spelt_in(voice.language, word.card)
    return None if text.startswith("#") else voice.new_line(voice.script.lures, to, text)
