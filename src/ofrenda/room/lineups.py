"""Who would sit at which table if the games began now."""

from math import ceil

from msgspec.structs import replace

from ofrenda.catalog import GAMES
from ofrenda.engine import IllegalMove, Rng
from ofrenda.protocol import RoomCode
from ofrenda.room.records import Evening, Guest


def lineups(evening: Evening, here: set[int]) -> list[list[Guest]]:
    """As few tables as seat everyone who is here, and as even as can be."""
    seats = GAMES[evening.game].seats
    willing = [guest for guest in evening.guests if guest.plays]
    present = sum(guest.id in here for guest in willing)
    count = max(ceil(present / seats[-1]), 1) if evening.split else 1
    # Where seats are short: people before bots, the present first, and who has watched most.
    queue = sorted(willing, key=lambda g: (g.is_bot, g.id not in here, -g.watched))
    chosen = {guest.id for guest in queue[: count * seats[-1]]}
    seated = [guest for guest in willing if guest.id in chosen]
    tables = _as_placed(seated, evening.placed, count)
    return tables if all(len(table) in seats for table in tables) else _as_placed(seated, {}, count)


def shuffle(evening: Evening, rng: Rng) -> Evening:
    return replace(evening, guests=rng.shuffled(evening.guests), placed={})


def move(evening: Evening, here: set[int], guest: Guest, to: int) -> Evening:
    """If a table would be left too full or too empty, someone moves the other way."""
    seats, tables = GAMES[evening.game].seats, lineups(evening, here)
    placed = {each.id: number for number, table in enumerate(tables) for each in table}
    if guest.id not in placed or to not in range(len(tables)):
        raise IllegalMove(RoomCode.NOT_SEATED)
    source = placed[guest.id]
    if source != to and (len(tables[to]) == seats[-1] or len(tables[source]) == seats[0]):
        placed[tables[to][-1].id] = source
    return replace(evening, placed=placed | {guest.id: to})


def _as_placed(seated: list[Guest], placed: dict[int, int], count: int) -> list[list[Guest]]:
    """Those whom the host has not placed fill the tables in order, so neighbours stay together."""
    if max(placed.values(), default=0) != count - 1:
        placed = {}  # they were placed for another number of tables
    numbers = {guest.id: placed[guest.id] for guest in seated if guest.id in placed}
    sizes = [[*numbers.values()].count(number) for number in range(count)]
    for is_bot in (False, True):
        free = [guest for guest in seated if guest.id not in numbers and guest.is_bot == is_bot]
        places = []
        for _ in free:
            places.append(smallest := sizes.index(min(sizes)))
            sizes[smallest] += 1
        numbers |= {guest.id: number for guest, number in zip(free, sorted(places), strict=True)}
    return [[guest for guest in seated if numbers[guest.id] == number] for number in range(count)]
