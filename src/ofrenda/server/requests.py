"""Answer each request with `ok` or `error`."""

import logging
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Match, OwnDeck, Seat, Talk
from ofrenda.protocol import RoomCode
from ofrenda.protocol import requests as asked
from ofrenda.protocol.updates import Error, Nudged, Ok, Reacted, Signal
from ofrenda.server import guests, lobby, matches, names, seats, settings
from ofrenda.server.changes import Change
from ofrenda.server.receipts import receipt
from ofrenda.server.room import Room
from ofrenda.store import StoreError
from ofrenda.store.records import DeckChoice

log = logging.getLogger(__name__)


async def answer(room: Room, key: str, request: asked.Request) -> Ok | Error:
    try:
        if isinstance(request, asked.Ask):
            return Ok(request.id, _ask(room, key, request))
        async with room.turn:
            proof = receipt(key, request.id)
            if proof not in room.receipts:
                if change := await _handle(room, key, request):
                    await room.apply(change, proof)
                room.receipts.add(proof)
        return Ok(request.id)
    except IllegalMove as refusal:
        return Error(request.id, refusal.code, refusal.details)
    except StoreError as error:
        log.error("room %s cannot store: %s", room.evening.code, error)
        return Error(request.id, RoomCode.STORAGE_FAILED, {})
    except Exception:
        log.exception("room %s failed on %s", room.evening.code, type(request).__name__)
        return Error(request.id, RoomCode.SERVER_FAULT, {})


async def _handle(room: Room, key: str, request: asked.Request) -> Change | None:
    match request:
        case asked.Play():
            match, seat = _at_table(room, key, request.match)
            move = _read(request.move, match.game.move)
            return Change(room.evening, match.play(seat, move, request.wait), seat, move)
        case asked.Skip() | asked.End():
            lobby.hosting(room.evening, key)
            match = matches.named(room.evening, room.match, request.match)
            if isinstance(request, asked.End):
                return Change(matches.clear(room.evening, match))
            return Change(room.evening, match.excuse(request.wait))
        case asked.Start():
            lobby.hosting(room.evening, key)
            return Change(*matches.start(room.evening, await _own_deck(room)))
        case asked.UseDeck():
            return await _use_deck(room, key, request)
        case asked.Reading():
            return None
        case asked.Admit():
            return _admit(room, key, request)
        case asked.Chat() | asked.React() | asked.Nudge() | asked.Claim():
            _pass_on(room, key, request)
            return None
    return Change(lobby.change(room.evening, key, request))


def _at_table(room: Room, key: str, match_id: str) -> tuple[Match, Seat]:
    match, seat = matches.named(room.evening, room.match, match_id), room.seat_of(key)
    if seat is None or seats.sitting(room.evening).chairs[seat].stand_in:
        raise IllegalMove(RoomCode.NOT_SEATED)
    if room.is_paused:
        raise IllegalMove(RoomCode.PAUSED)
    return match, seat


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    """Kept, since `msgspec.convert` would study the game's union anew for every move."""
    return msgspec.json.Decoder(kind)


def _read(value: Any, kind: Any) -> Any:
    try:
        return _decoder(kind).decode(msgspec.json.encode(value))
    except msgspec.ValidationError as error:
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason=str(error)[:200]) from error


def _ask(room: Room, key: str, request: asked.Ask) -> Any:
    match, seat = _at_table(room, key, request.match)
    if match.game.questions is None:
        raise IllegalMove(RoomCode.BAD_MESSAGE, reason=f"{match.game.id} takes no questions")
    question = _read(request.question, match.game.questions.question)
    peek = match.game.questions.peek(match.state, seat, question)
    if peek.signal:
        room.audience.tell(Signal(seat, peek.signal))
    return peek.answer


def _pass_on(
    room: Room, key: str, request: asked.Chat | asked.React | asked.Nudge | asked.Claim
) -> None:
    evening, audience = room.evening, room.audience
    talk = room.scene.talk if room.scene and not room.scene.outcome else Talk.FREE
    sender = guests.with_key(evening, key)
    match request:
        case asked.Chat() | asked.React() if talk is Talk.SILENT:
            raise IllegalMove(RoomCode.SILENCE)
        case asked.Chat() if talk is Talk.REFEREED:
            raise IllegalMove(RoomCode.CHAT_CLOSED)
        case asked.Chat():
            line = names.chat_line(request.text, evening)
            audience.say(lobby.joined(evening, key), line)
        case asked.React():
            audience.tell(Reacted(sender.id if sender else None, request.reaction))
        case asked.Nudge():
            lobby.hosting(evening, key)
            audience.tell(Nudged(), guests.person(evening, request.guest).key)
        case asked.Claim() if sender:
            raise IllegalMove(RoomCode.ALREADY_JOINED)
        case asked.Claim():
            audience.claim(key, guests.person(evening, request.guest))
            audience.show_room(evening)


def _admit(room: Room, key: str, request: asked.Admit) -> Change | None:
    lobby.hosting(room.evening, key)
    claim = room.audience.settle_claim(request.claim)
    try:
        if not request.allow:
            return None
        guest = guests.person(room.evening, claim.guest)
        return Change(guests.hand_over(room.evening, guest, claim.key))
    finally:
        room.audience.show_room(room.evening)


async def _use_deck(room: Room, key: str, request: asked.UseDeck) -> Change:
    lobby.hosting(room.evening, key)
    decks = {kind: deck for kind, deck in room.evening.decks.items() if kind != request.kind}
    if request.deck is not None:
        deck = await room.store.deck(key, request.deck)
        if deck is None or deck.kind != request.kind:
            raise IllegalMove(RoomCode.NO_SUCH_DECK)
        decks[deck.kind] = DeckChoice(key, deck.id, deck.name, len(deck.cards), request.mixed)
    return Change(replace(room.evening, decks=decks))


async def _own_deck(room: Room) -> OwnDeck | None:
    choice = settings.deck(room.evening)
    if choice is None:
        return None
    deck = await room.store.deck(choice.owner, choice.id)
    if deck is None:
        raise IllegalMove(RoomCode.NO_SUCH_DECK)
    return OwnDeck(deck.cards, choice.mixed)
