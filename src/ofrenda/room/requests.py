"""What each request does, listed under who may make it."""

from typing import TypeAlias

from msgspec.structs import replace

from ofrenda.catalog import GAMES
from ofrenda.engine import IllegalMove, Rng
from ofrenda.language import translate
from ofrenda.protocol import RoomCode
from ofrenda.protocol import requests as ask
from ofrenda.protocol.updates import Nudged
from ofrenda.room import (
    admission,
    chat,
    clocks,
    guests,
    lineups,
    open_house,
    receipts,
    roles,
    seats,
    settings,
    tables,
)
from ofrenda.room.inputs import Asked
from ofrenda.room.records import Evening
from ofrenda.room.state import Change, Notice, Room, Screen, is_audience

Effect: TypeAlias = Change | Room | Evening | None
"""As much as a request changes, or None if it is not one of this kind."""

_THE_HOSTS = ("locked", "open_house", "hide_code")
_FOR_AN_AUDIENCE = (ask.Watch, ask.Gloss, ask.Oversee, ask.Reading)


def handle(room: Room, asked: Asked, now: float, rng: Rng) -> Change:
    key = room.screens[asked.screen].key
    if is_audience(key) and not isinstance(asked.request, _FOR_AN_AUDIENCE):
        raise IllegalMove(RoomCode.ONLY_WATCHING)
    if receipts.counts_once(asked.request):
        room = open_house.note_tap(room, key)
    effect = (
        _from_outside(room, key, asked, rng)
        or _from_any_screen(room, key, asked, now, rng)
        or _from_a_guest(room, room.screens[asked.screen], asked.request, rng)
        or _about_a_guest(room, key, asked.request, rng)
        or _from_the_leader(room, key, asked, rng)
        or _from_the_host(room, key, asked)
    )
    if isinstance(effect, Evening):
        effect = replace(room, evening=effect)
    return Change(effect) if isinstance(effect, Room) else effect


def _from_outside(room: Room, key: str, asked: Asked, rng: Rng) -> Effect:
    match asked.request:
        case ask.AtAltar():
            return Change(
                room, answer=asked.answer, deleted=isinstance(asked.request, ask.DeleteFamily)
            )
        case ask.Reclaim():
            return admission.reclaim(room.evening, key, asked.is_owner)
        case _ if room.evening.is_banned(key):
            raise IllegalMove(RoomCode.REMOVED)
        case ask.Knock(name=name):
            return admission.knock(room, key, name, rng)
        case ask.Claim(guest=guest):
            return admission.claim(room, key, guest, rng)
        case _ if not room.is_let_in(key):
            raise IllegalMove(RoomCode.ROOM_LOCKED)
    return None


def _from_any_screen(room: Room, key: str, asked: Asked, now: float, rng: Rng) -> Effect:
    screen = room.screens[asked.screen]
    match request := asked.request:
        case ask.Play():
            return tables.play(room, key, request)
        case ask.Ask():
            return tables.ask(room, key, request)
        case ask.Join():
            return admission.join(room, key, request.name, rng)
        case ask.React():
            return chat.react(room, screen, request.reaction)
        case ask.Chat():
            return chat.say(room, screen, request.text)
        case ask.Reading():
            return clocks.read(room, asked.screen, request.reading, now)
        case ask.Gloss():
            return Change(room, answer={"glosses": translate(request.word, request.into)})
        case ask.Watch(match=match):
            return replace(
                room, screens=room.screens | {asked.screen: replace(screen, watches=match)}
            )
        case ask.Oversee(on=on):
            return replace(
                room, screens=room.screens | {asked.screen: replace(screen, oversees=on)}
            )
    return None


def _from_a_guest(room: Room, screen: Screen, request: ask.Request, rng: Rng) -> Effect:
    evening, sender = room.evening, roles.joined(room, screen.key)
    match request:
        case ask.TakeSeat():
            table = (
                tables.named(evening, request.match) if request.match else room.table_for(screen)
            )
            return seats.take_seat(evening, sender, table, request.seat)
        case ask.ShareDevice():
            return guests.update(evening, replace(sender, sharing=request.sharing))
        case ask.Admit():
            return admission.admit(room, screen.key, request, rng)
        case ask.Skip():
            return tables.skip(room, screen.key, request)
    return None


def _about_a_guest(room: Room, key: str, request: ask.Request, rng: Rng) -> Effect:
    """What a guest may do to themself, and the host or her deputy to anyone."""
    evening = room.evening
    match request:
        case ask.Rename():
            guest = roles.oneself_or_hosting(room, key, request.guest)
            # A new name could break a silence, or turn a common word into a forbidden name.
            if evening.open_house:
                raise IllegalMove(RoomCode.OPEN_HOUSE)
            if seats.playing_at(evening, guest) and not evening.is_host(key):
                raise IllegalMove(RoomCode.GAME_IN_PROGRESS)
            return guests.rename(evening, guest, request.name, rng)
        case ask.ChangeSkull():
            guest = roles.oneself_or_hosting(room, key, request.guest)
            return guests.change_skull(evening, guest, rng)
        case ask.Sit():
            guest = roles.oneself_or_leading(room, key, request.guest)
            return guests.update(evening, replace(guest, plays=request.plays))
        case ask.StandIn():
            guest = roles.oneself_or_leading(room, key, request.guest)
            return seats.stand_in(evening, guests.person(evening, guest.id))
        case ask.Remove():
            return admission.remove(room, key, request.guest, rng)
        case ask.Assist():
            guest = roles.oneself_or_leading(room, key, request.guest)
            return guests.update(evening, replace(guest, assisted=request.assisted))
    return None


def _from_the_leader(room: Room, key: str, asked: Asked, rng: Rng) -> Effect:  # noqa: C901
    evening = room.evening
    roles.leading(room, key)
    match request := asked.request:
        case ask.Configure():
            return _configure(room, key, request)
        case ask.UseDeck():
            return settings.use_deck(evening, key, request, asked.choice)
        case ask.Order():
            return guests.order(evening, request.guests)
        case ask.AddBot(kind=kind) if kind not in (None, *GAMES[evening.game].bots):
            kinds = ", ".join(GAMES[evening.game].bots)
            raise IllegalMove(RoomCode.BAD_OPTIONS, reason=f"bots: {kinds}")
        case ask.AddBot():
            return guests.add_bot(evening, request.kind, rng)
        case ask.Nudge():
            nudged = Notice(Nudged(), guest=guests.person(evening, request.guest).id)
            return Change(room, notices=(nudged,))
        case ask.ShuffleTables():
            return lineups.shuffle(evening, rng)
        case ask.MoveGuest():
            return lineups.move(
                evening, room.here, guests.find(evening, request.guest), request.table
            )
        case ask.Start() if settings.deck(evening, key) and not asked.dealing.deck:
            raise IllegalMove(RoomCode.NO_SUCH_DECK)
        case ask.Start():
            return tables.start(room, asked.dealing, rng)
        case ask.Pause():
            return tables.pause(evening, request)
        case ask.End():
            return tables.end(room, request.match)
        case ask.ShowAltar(shown=True) if evening.is_playing:
            raise IllegalMove(RoomCode.GAME_IN_PROGRESS)
        case ask.ShowAltar():
            return replace(evening, altar=request.shown)
    return None


def _from_the_host(room: Room, key: str, asked: Asked) -> Change | Evening:
    evening = room.evening
    roles.hosting(room, key)
    match request := asked.request:
        case ask.InviteAudience():
            return replace(evening, audience=asked.code)
        case ask.MakeHost():
            guest = guests.person(evening, request.guest)
            if guest.key not in room.keys:
                raise IllegalMove(RoomCode.GUEST_IS_AWAY)
            return replace(evening, host=guest.id)
        case ask.Forgive():
            return guests.forgive(evening, request.guest)
        case ask.DismissWatchers():
            return replace(evening, watchers=())
        case ask.DeleteReplay():
            return tables.delete_replay(room, request.match)
        case ask.DeleteRoom():
            return Change(room, deleted=True)
    raise TypeError(f"no handler for {type(request).__name__}")


def _configure(room: Room, key: str, request: ask.Configure) -> Change | Evening:
    before, evening = room.evening, settings.configure(room.evening, request)
    is_guarded = any(getattr(evening, name) != getattr(before, name) for name in _THE_HOSTS)
    if is_guarded or before.clean > evening.clean:
        roles.hosting(room, key)
    if room.policy.always_locked and not evening.locked:
        raise IllegalMove(RoomCode.CODE_TOO_SHORT)
    return (
        chat.clean_up(replace(room, evening=evening)) if evening.clean > before.clean else evening
    )
