"""What every bot must do when a call or a question waits for it."""

from ofrenda.engine import Rng
from ofrenda.games.no_hablan import referee
from ofrenda.games.no_hablan.bots.answering import answer, language_of
from ofrenda.games.no_hablan.bots.voice import Voice
from ofrenda.games.no_hablan.moves import Blame, Plead, Reply, Say, TalkMove, Vote
from ofrenda.games.no_hablan.pieces import Call, Phase
from ofrenda.games.no_hablan.view import View, You


def duty(view: View, you: You, gullible: float, rng: Rng) -> TalkMove | None:
    for call in view.calls:
        if you.seat in call.awaited:
            return _attend(view, call)
    for question in view.questions:
        if question.to == you.seat:
            if not you.can_say:
                return Reply()
            language = language_of(question.text, question.asker, view)
            voice = Voice(view, you, rng, gullible, language)
            return Say(answer(voice, question.text, question.asker))
    return None


def _attend(view: View, call: Call) -> TalkMove:
    """A bot hears nothing, so it can speak only to what it wrote itself."""
    if call.phase is Phase.BLAME:
        return Blame(call.id, None)
    if call.phase is Phase.VOTE:
        return Vote(call.id, None)
    said = [line.quote.text for line in view.lines if line.seat == call.accused]
    slipped = any(call.word and referee.slips(call.word, text, view.house) for text in said)
    return Plead(call.id, guilty=call.caller is None or slipped)
