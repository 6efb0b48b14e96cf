"""Who someone is to a family, going by the room through which they have come."""

from ofrenda.family import Author, Family, Visitor
from ofrenda.room.records import Evening
from ofrenda.store import Store


def visitor_of(evening: Evening, key: str, family: Family) -> Visitor:
    guest = evening.guest_with(key)
    if guest is None:
        return Visitor()
    is_keeper = key == (family.keeper or host_key(evening))
    return Visitor(Author(guest.name, key), is_keeper or evening.is_host(key), is_keeper)


def host_key(evening: Evening) -> str:
    everyone = (*evening.guests, *evening.gone)
    return next((guest.key or "" for guest in everyone if guest.id == evening.host), "")


async def family_of(store: Store, evening: Evening) -> Family:
    stored = await store.families.load(evening.family) if evening.family else None
    return stored.family if stored else Family("")
