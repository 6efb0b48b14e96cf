"""An evening's finished games, as its family keeps them."""

import logging
from datetime import date, datetime, timedelta

from msgspec import DecodeError
from msgspec.json import decode

from ofrenda.catalog import GAMES
from ofrenda.engine import Chain
from ofrenda.family import Family
from ofrenda.family.model import ChainWord, KeptChain, Played, Score
from ofrenda.room.records import Evening, Result
from ofrenda.store import Store
from ofrenda.store.faults import Damaged

log = logging.getLogger(__name__)

_DAWN = timedelta(hours=6)
"""A game that ends after midnight belongs to the evening before."""


async def unrecorded(store: Store, evening: Evening, family: Family) -> list[Played]:
    known, today = {game.id for game in family.games}, (datetime.now() - _DAWN).date()
    return [
        _played(result, await _chains(store, result), today)
        for result in evening.results
        if result.match not in known and not result.open_house
    ]


async def _chains(store: Store, result: Result) -> tuple[Chain, ...]:
    game = GAMES.get(result.game)
    if game is None or not result.replay:
        return ()
    try:
        step = await store.last_step(result.match)
        return game.rules.chains(decode(step.state, type=game.state))
    except (Damaged, DecodeError):
        log.error("a finished game cannot be read, so its family keeps only its result")
        return ()


def _played(result: Result, chains: tuple[Chain, ...], day: date) -> Played:
    names, outcome = [sitter.name for sitter in result.seats], result.outcome
    scores = tuple(
        Score(name, outcome.marigolds[seat], seat in outcome.winners)
        for seat, name in enumerate(names)
    )
    kept = tuple(
        KeptChain(
            f"{result.match}-{number}",
            chain.name,
            tuple(ChainWord(link.word, names[link.seat]) for link in chain.links),
            chain.person,
            chain.found,
            chain.best,
        )
        for number, chain in enumerate(chains)
    )
    title = GAMES[result.game].title if result.game in GAMES else ""
    return Played(result.match, title or result.game, day, scores, kept)
