"""Talk that nobody asked for: trap questions, small talk and banter."""

from ofrenda.engine import Rng, Seat
from ofrenda.games.no_hablan.bots.script import traps
from ofrenda.games.no_hablan.bots.temper import Temper, whim
from ofrenda.games.no_hablan.bots.voice import Voice
from ofrenda.games.no_hablan.bots.worth import heard
from ofrenda.games.no_hablan.cards import Kind
from ofrenda.games.no_hablan.moves import Ask, Say
from ofrenda.games.no_hablan.pieces import Line, Word
from ofrenda.games.no_hablan.view import View, You
from ofrenda.language import fold

# For a whole table of bots in one turn, so that eight are no noisier than three.
QUESTIONS_A_TURN = 0.55
REMARKS_A_TURN = 0.7
_RETORTS = 0.4
_REACTIONS = 0.3

_BLOWS = {Kind.STEAL_LIFE, Kind.ELIMINATE_LIFE, Kind.EYE_FOR_AN_EYE, Kind.TRANSFER_LIFE}
_ATTACKS = _BLOWS | {Kind.REVENGE, Kind.MAZAZO, Kind.MIRROR, Kind.WORD_MIRROR}


def chat(view: View, you: You, temper: Temper, rng: Rng) -> Ask | Say | None:
    if not view.house.chatter:
        return None
    seats = len(view.lives)
    cue = _cue(view, you)
    may_start = all(line.turn != view.turns or line.seat != you.seat for line in view.lines)
    asks = may_start and you.askable and whim(view, you, "ask") < QUESTIONS_A_TURN / seats
    if not cue and not asks and may_start and whim(view, you, "remark") < REMARKS_A_TURN / seats:
        cue = _news(view, you, rng)
    if not cue and not asks:
        return None
    voice = Voice(view, you, rng, careful=not rng.chance(temper.careless))
    if cue:
        subject, other = cue
        lines = voice.script.bare if voice.speaks_bare else voice.script.banter[subject]
        line = voice.new_line(lines, other)
        return Say(line) if line else None
    return _question(voice)


def _cue(view: View, you: You) -> tuple[str, Seat] | None:
    """A subject, and whom it concerns, if the last line calls for a word from this bot."""
    if not view.lines or view.lines[-1].turn < view.turns - 1:
        return None
    last = view.lines[-1]
    urge = whim(view, you, f"line {last.id}")
    if last.quote.marks and urge < _REACTIONS:
        if last.seat == you.seat:
            return "slipped", you.seat
        if you.seat in last.carriers:
            return "caught", last.seat
    if _is_remark_for(view, you, last, urge):
        return "retort", last.seat
    return None


def _is_remark_for(view: View, you: You, line: Line, urge: float) -> bool:
    players = view.house.players
    if players[line.seat].bot or line.to is not None:
        return False
    is_named = fold(players[you.seat].name) in fold(line.quote.text)
    return is_named or urge < _RETORTS / len(players)


def _news(view: View, you: You, rng: Rng) -> tuple[str, Seat]:
    me, lives = you.seat, view.lives
    leader = max(range(len(lives)), key=lives.__getitem__)
    if view.turns <= 2:
        return "hello", me
    if about_card := _last_card(view, me):
        return about_card
    subjects = [("idle", me)] * 2
    if view.turn == me:
        subjects += [("my_turn", me)] * 4
    if lives[leader] >= 7:
        subjects.append(("leading" if lives[me] == lives[leader] else "danger", leader))
    if lives[me] == min(lives) <= lives[leader] - 3:
        subjects.append(("trailing", me))
    if view.words and view.words[-1].is_fresh and view.words[-1].carrier != me:
        subjects += [("word", view.words[-1].carrier)] * 3
    return rng.choice(subjects)


def _last_card(view: View, me: Seat) -> tuple[str, Seat] | None:
    last = view.last
    if last is None or not last.seats:
        return None
    target = last.seats[0]
    if last.card.kind is Kind.BODY_SWAP:
        return "swap", last.seat
    if last.gift or last.card.kind is Kind.GIFT_LIFE:
        return ("gift", last.seat) if target == me else None
    if last.card.kind in _ATTACKS and target != last.seat and me in (target, last.seat):
        return ("hit", last.seat) if target == me else ("gloat", target)
    return None


def _question(voice: Voice) -> Ask | None:
    for word in _baits(voice):
        to = word.carrier if word.binds_carrier else voice.rng.choice(voice.you.askable)
        if line := _trap(voice, word, to):
            return Ask(to, line)
    to = voice.rng.choice(voice.you.askable)
    line = voice.new_line(voice.script.questions, to)
    return Ask(to, line) if line else None


def _baits(voice: Voice) -> list[Word]:
    """The words whose slips would pay this bot, or hurt a rival. The likelier ones come first."""
    you, language = voice.you, voice.view.house.language
    baits = [
        word
        for word in voice.view.words
        if not word.is_fresh and not word.binds(you.seat)
        if (word.carrier in you.askable if word.binds_carrier else word.carrier == you.seat)
    ]
    return sorted(baits, key=lambda word: -voice.rng.fraction() * (1 + heard(word.card, language)))


def _trap(voice: Voice, word: Word, to: Seat) -> str | None:
    if word.is_chief:
        return voice.new_line(voice.script.questions, to)
    text = word.card.word
    questions = [trap.question for trap in traps(voice.view.house.language).get(text, ())]
    if line := voice.new_line(questions, to):
        return line
    # Everyone sees through a lure, so it is not worth trying often.
    if not text.startswith("#") and voice.rng.chance(0.5):
        return voice.new_line(voice.script.lures, to, text)
    return None
