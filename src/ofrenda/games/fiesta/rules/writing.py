"""Swap a character, write a word, pass the skull."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Rng, Seat, Step, Tagged, put
from ofrenda.games.fiesta import cards, referee
from ofrenda.games.fiesta.clues import clues
from ofrenda.games.fiesta.codes import Code
from ofrenda.games.fiesta.events import SkullsPassed, Wrote
from ofrenda.games.fiesta.moves import Write
from ofrenda.games.fiesta.rules import dealing, matching
from ofrenda.games.fiesta.state import Skull, Table
from ofrenda.games.fiesta.view import Tooth


def writers(table: Table) -> tuple[Seat, ...]:
    return tuple(sorted({table.holder(s) for s in table.skulls if not table.is_written(s)}))


def swap(table: Table, seat: Seat, slate: int, rng: Rng) -> Step[Table]:
    index = _skull_in_hand(table, seat, slate)
    skull = table.skulls[index]
    if skull.teeth:
        raise IllegalMove(Code.ALREADY_WRITTEN)
    if not table.has_spare_cards:
        raise IllegalMove(Code.DECK_SPENT)
    table = _with_skull(table, index, replace(skull, character=table.deck[0]))
    table = replace(table, deck=table.deck[1:], swapped=(*table.swapped, skull.character.name))
    return Step(dealing.refill(table, rng))


def write(table: Table, seat: Seat, move: Write, rng: Rng) -> Step[Table]:
    index = _skull_in_hand(table, seat, move.slate)
    skull = table.skulls[index]
    word = referee.tidy(move.word)
    objection = referee.judge(word, _prompt(table, skull))
    if objection and not (objection.is_doubt and move.insist):
        raise IllegalMove(objection.code, about=objection.about, may_insist=objection.is_doubt)
    tooth = Tooth(seat, word, doubt=objection.code if objection else None)
    after = _with_skull(table, index, replace(skull, teeth=(*skull.teeth[: table.round], tooth)))
    finished = seat in writers(table) and seat not in writers(after)
    events = (Wrote(seat),) if finished else ()
    return Step(after, events) if writers(after) else _pass_skulls(after, events, rng)


def skip_writers(table: Table, rng: Rng) -> Step[Table]:
    """A word that nobody replaced travels on. A first word comes from the character's card."""
    for index, skull in enumerate(table.skulls):
        if not table.is_written(skull):
            word = skull.word if skull.teeth else _stand_in(table, skull)
            tooth = Tooth(table.holder(skull), word, skipped=True)
            table = _with_skull(table, index, replace(skull, teeth=(*skull.teeth, tooth)))
    return _pass_skulls(table, (), rng)


def _stand_in(table: Table, skull: Skull) -> str:
    """A clue that breaks the constraint is of more use to the table than none."""
    prompt = _prompt(table, skull)
    words = list(clues(skull.character, table.language))
    prompts = (prompt, prompt._replace(constraint=None))
    return next(
        (word for rules in prompts for word in words if not referee.judge(word, rules)), "?"
    )


def _pass_skulls(table: Table, events: tuple[Tagged, ...], rng: Rng) -> Step[Table]:
    # Nobody can swap any more, so only the decoys need to stay in the deck.
    table = replace(table, round=table.round + 1, deck=table.deck[: len(table.skulls)], seen=())
    if table.round == table.teeth:
        return matching.form_circle(table, rng).after(*events)
    return Step(table, (*events, SkullsPassed(table.round)))


def _prompt(table: Table, skull: Skull) -> referee.Prompt:
    first = table.round == 0
    return referee.Prompt(
        table.language,
        table.clean,
        character=skull.character if first else None,
        received=None if first else skull.teeth[table.round - 1].word,
        constraint=cards.binding(table.constraints, table.round),
        own_names=table.own_names,
    )


def _skull_in_hand(table: Table, seat: Seat, slate: int) -> int:
    held = table.held_by(seat)
    if slate not in range(len(held)):
        raise IllegalMove(Code.NO_SUCH_SKULL)
    return held[slate]


def _with_skull(table: Table, index: int, skull: Skull) -> Table:
    return replace(table, skulls=put(table.skulls, index, skull))
