"""What a guest's program does at the altar."""

from tests.family.samples import encoded, photograph
from tests.hosting.callers import call

PICTURE = encoded(photograph(size=(90, 120)))


async def fetch(party, guest, path, method="GET", body=None, server=None, **headers):
    """`guest` may be a bare token."""
    bearer = f"Bearer {getattr(guest, 'token', guest)}"
    path = f"/api/rooms/{party.code}/{path}"
    return await call(server or party.server, method, path, body, Authorization=bearer, **headers)


async def remember(guest, name="Abuela Rosa", **told):
    return (await guest.request("remember", name=name, **told))["id"]


async def put_picture(party, guest, person, picture=PICTURE, **options):
    return await fetch(party, guest, f"portraits/{person}", "PUT", picture, **options)


async def altar(party, guest):
    return (await fetch(party, guest, "family")).json


async def names(party, guest):
    return [person["name"] for person in (await altar(party, guest))["people"]]


async def until_altar(party, guest, condition):
    """Looks again each time that the room says that the family has changed."""
    while True:
        version = guest.room.family
        if condition(await altar(party, guest)):
            return
        await guest.until(lambda seen=version: guest.room.family != seen)
