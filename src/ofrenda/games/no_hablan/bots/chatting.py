"""Talk that nobody asked for: trap questions, small talk and banter."""

from ofrenda.engine import Rng, Seat
from ofrenda.games.no_hablan.bots.answering import answer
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
_TRAPS_A_TURN = 1.1
_IDLE_QUESTIONS_A_TURN = 0.3
_REMARKS_A_TURN = 0.9
_RETORTS = 0.25
_REACTIONS = 0.3

_BLOWS = {Kind.STEAL_LIFE, Kind.ELIMINATE_LIFE, Kind.EYE_FOR_AN_EYE, Kind.TRANSFER_LIFE}
_ATTACKS = _BLOWS | {Kind.REVENGE, Kind.MAZAZO, Kind.MIRROR, Kind.WORD_MIRROR}


def chat(view: View, you: You, temper: Temper, rng: Rng) -> Ask | Say | None:
    if not view.house.chatter or not you.can_say:
        return None
    has_spoken = any(line.turn == view.turns and line.seat == you.seat for line in view.lines)
    if view.lines and (last := view.lines[-1]).turn >= view.turns - 1:
        if _is_meant_for(view, you, last):
            # Badgering a bot only puts it on its guard.
            return _retort(Voice(view, you, rng, 0 if has_spoken else temper.gullible), last)
        if subject := _after_slip(view, you, last):
            return _remark(Voice(view, you, rng, temper.careless), subject, last.seat)
    if has_spoken:
        return None
    urge = whim(view, you, "talk") * len(view.lives)
    if urge < _REMARKS_A_TURN:
        return _remark(Voice(view, you, rng, temper.careless), *_news(view, you, rng))
    if urge < _REMARKS_A_TURN + _TRAPS_A_TURN and you.askable:
        baits = _baits(view, you, rng)
        if baits or urge < _REMARKS_A_TURN + _IDLE_QUESTIONS_A_TURN:
            return _question(Voice(view, you, rng, temper.careless), baits)
    return None


def _remark(voice: Voice, subject: str, other: Seat) -> Say | None:
    lines = voice.script.bare if voice.speaks_bare else voice.script.banter[subject]
    line = voice.new_line(lines, other)
    return Say(line) if line else None


def _is_meant_for(view: View, you: You, line: Line) -> bool:
    """A person's line gets a reply from the bot that it names, or now and then from another."""
    players = view.house.players
    if players[line.seat].bot or line.to is not None:
        return False
    bots = [seat for seat, player in enumerate(players) if player.bot]
    named = [seat for seat in bots if fold(players[seat].name) in fold(line.quote.text)]
    if named or not bots:
        return you.seat in named
    # With nobody else to talk to, a person who asks something is asking the bots.
    is_asked = "?" in line.quote.text and len(bots) == len(players) - 1
    is_mine = you.seat == bots[line.id % len(bots)]
    return is_mine and (is_asked or whim(view, you, f"retort {line.id}") < _RETORTS)


def _retort(voice: Voice, line: Line) -> Say | None:
    if "?" in line.quote.text:
        return Say(answer(voice, line.quote.text, line.seat))
    return _remark(voice, "retort", line.seat)


def _after_slip(view: View, you: You, line: Line) -> str | None:
    if not line.quote.marks or whim(view, you, f"line {line.id}") >= _REACTIONS:
        return None
    return "slipped" if line.seat == you.seat else "caught" if you.seat in line.carriers else None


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


def _question(voice: Voice, baits: list[Word]) -> Ask | None:
    for word in baits:
        to = word.carrier if word.binds_carrier else voice.rng.choice(voice.you.askable)
        if line := _trap(voice, word, to):
            return Ask(to, line)
    to = voice.rng.choice(voice.you.askable)
    line = voice.new_line(voice.script.questions, to)
    return Ask(to, line) if line else None


def _baits(view: View, you: You, rng: Rng) -> list[Word]:
    """The words whose slips would pay this bot, or hurt a rival. The likelier ones come first."""
    language = view.house.language
    baits = [
        word
        for word in view.words
        if not word.is_fresh and not word.binds(you.seat)
        if (word.carrier in you.askable if word.binds_carrier else word.carrier == you.seat)
    ]
    return sorted(baits, key=lambda word: -rng.fraction() * (1 + heard(word.card, language)))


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
