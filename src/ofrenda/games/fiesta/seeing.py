"""Build a seat's view, field by field: whatever is not put in stays secret."""

from functools import lru_cache

from ofrenda.engine import Seat, for_every_seat
from ofrenda.games.fiesta.state import Skull, Stage, Table
from ofrenda.games.fiesta.view import (
    Closed,
    Fate,
    Matching,
    Note,
    Over,
    Phase,
    Played,
    Revealing,
    Slate,
    Story,
    View,
    Voting,
    Writing,
)


def view(table: Table, seat: Seat | None) -> View:
    writing = table.stage is Stage.WRITING
    return View(
        language=table.language,
        clean=table.clean,
        teeth=table.teeth,
        constraints=table.constraints,
        phase=_phase(table, seat),
        circle=() if writing else _circle(table),
        ballots=table.ballots,
        notes=_notes(table.skulls, seat),
        played=tuple(Played(laid.card, laid.skull) for laid in table.laid if laid.seat == seat),
        own_names=bool(table.own_names),
    )


def _phase(table: Table, seat: Seat | None) -> Phase:
    match table.stage:
        case Stage.WRITING:
            held = [] if seat is None else table.held_by(seat)
            return Writing(table.round, tuple(_slate(table, table.skulls[n]) for n in held))
        case Stage.MATCHING:
            discards = tuple(laid.seat for laid in table.laid if laid.skull is None)
            card = None if seat is None else table.hands[seat]
            return Matching(table.round, table.draws, card, discards)
        case Stage.VOTING | Stage.TIED:
            tied = table.stage is Stage.TIED
            return Voting(
                *table.under_vote(),
                vote=None if seat is None else table.votes[seat],
                can_vote=seat is not None and not tied,
                tied=table.votes if tied else None,
                can_break_tie=tied and seat == table.tie_breaker(),
            )
    return _reveal(table)


def _slate(table: Table, skull: Skull) -> Slate:
    first = table.round == 0
    return Slate(
        character=skull.character if first else None,
        received=None if first else skull.teeth[table.round - 1].word,
        word=skull.word if table.is_written(skull) else None,
        can_swap=not skull.teeth and table.has_spare_cards,
    )


@for_every_seat
def _circle(table: Table) -> tuple[Closed, ...]:
    return tuple(_closed(table, index) for index in range(len(table.skulls)))


def _closed(table: Table, index: int) -> Closed:
    stack = table.stack(index)
    settled = len(stack) == 1 and any(ballot.skull == index for ballot in table.ballots)
    return Closed(
        word=table.skulls[index].word,
        stack=tuple(laid.seat for laid in stack),
        card=stack[0].card if settled else None,
    )


@lru_cache(maxsize=4096)  # they stay the same once the writing is done
def _notes(skulls: tuple[Skull, ...], seat: Seat | None) -> tuple[Note, ...]:
    # Sorted by their own text, since the skulls' order would say where each one lies.
    notes = sorted(
        (n, skull.teeth[n - 1].word if n else skull.character.name, tooth.word)
        for skull in skulls
        for n, tooth in enumerate(skull.teeth)
        if tooth.seat == seat
    )
    return tuple(Note(prompt, word, first=n == 0, tooth=n) for n, prompt, word in notes)


@for_every_seat
def _reveal(table: Table) -> Revealing | Over:
    current, told = table.telling()
    stories = tuple(
        _story(table, index, told if index == current else table.teeth + 1)
        for index in range(min(current + 1, len(table.skulls)))
    )
    return Revealing(stories) if table.stage is Stage.REVEALING else Over(stories, table.grade)


def _story(table: Table, index: int, told: int) -> Story:
    skull = table.skulls[index]
    if told <= table.teeth:
        return Story(skull.character, skull.teeth[:told], card=None, fate=None)
    return Story(skull.character, skull.teeth, table.card_on(index), _fate(table, index))


def _fate(table: Table, index: int) -> Fate:
    laid = next(laid for laid in table.laid if laid.card == table.skulls[index].character)
    if laid.skull is None:
        return Fate(laid.seat, None, "discarded")
    word = table.skulls[laid.skull].word
    if laid.skull != index:
        return Fate(laid.seat, word, "misplaced")
    return Fate(laid.seat, word, "appeased" if table.is_appeased(index) else "outvoted")
