"""A helping hand: three words to pick from, in place of typing."""

from ofrenda.engine import IllegalMove, Peek, Seat, Tagged
from ofrenda.games.fiesta import referee
from ofrenda.games.fiesta.bots.words import ranked_words
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.rules import writing
from ofrenda.games.fiesta.state import Stage, State
from ofrenda.locales import LanguageCode


class AskForWords(Tagged, frozen=True):
    slate: int = 0
    language: LanguageCode | None = None
    """The one that the guest reads. It counts in a bilingual game only."""


class Words(Tagged, frozen=True):
    words: tuple[str, ...]


def offer_words(state: State, seat: Seat, question: AskForWords) -> Peek:
    """They come from what the seat can see, and the referee passes them without a doubt."""
    if state.stage is not Stage.WRITING:
        raise IllegalMove(Code.NOT_NOW)
    skull = state.skulls[writing.skull_in_hand(state, seat, question.slate)]
    prompt = writing.prompt_for(state, skull)
    source = prompt
    if state.bilingual and question.language and prompt.character:
        card = prompt.character.read_in(question.language)
        source = prompt._replace(language=question.language, character=card)
    words = ranked_words(source, lambda word: referee.judge(word, prompt) is None)
    return Peek(Words(tuple(words[:3])))
