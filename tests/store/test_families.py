import asyncio

from ofrenda.family import Family, Life, Portrait, changes, shelf
from ofrenda.store.records import SavedDeck
from tests.family.samples import BETO, HOST, whole

WHOLE = whole()


async def rows(store):
    return (await store.reader.query("SELECT count(*) FROM portraits"))[0][0]


async def test_a_family_is_stored_with_its_portraits(store):
    await store.families.create(WHOLE.family, WHOLE.portraits)
    await store.families.create(Family("family"))
    assert await store.families.load("family") == (1, WHOLE.family)
    assert await store.families.portraits(WHOLE.family) == WHOLE.portraits
    assert await store.families.picture("another", "picture0", "large") is None
    assert [each[:3] for each in await store.families.listing()] == [("family", "Los Hernández", 6)]


async def test_changes_made_at_once_all_count(store):
    await store.families.create(Family("f"))

    def adding(name):
        return lambda family: changes.add_person(family, BETO, name, Life(name))

    await asyncio.gather(*(store.families.change("f", adding(name)) for name in "abcdefgh"))
    version, family = await store.families.change("f", adding("a"))
    assert sorted(person.id for person in family.people) == list("abcdefgh")
    assert await store.families.versions(["f", "gone"]) == {"f": version} == {"f": 9}
    assert await store.families.change("gone", adding("a")) is None


async def test_a_picture_is_kept_only_while_an_undo_could_bring_it_back(store):
    await store.families.create(changes.add_person(Family("f"), HOST, "p", Life("Luz")))
    for name in ("one", "two", "three"):
        await store.families.change(
            "f",
            lambda family, name=name: changes.edit(family, HOST, "p", picture=name),
            {name: Portrait(name.encode(), b"small")},
        )
    kept = [await store.families.picture("f", name, "large") for name in ("one", "two", "three")]
    assert kept == [None, b"two", b"three"]
    await store.families.change("f", lambda family: changes.erase(family, HOST, "p"))
    assert await rows(store) == 0


async def test_deleting_a_family_takes_its_portraits_and_decks_and_no_others(store):
    await store.families.create(WHOLE.family, WHOLE.portraits)
    for owner in (shelf("family"), "someone"):
        await store.save_deck(owner, SavedDeck("d", "Ours", "characters", WHOLE.decks[0].cards))
    await store.families.delete("family")
    assert await store.families.load("family") is None
    assert await rows(store) == 0
    assert [deck.owner for deck in await store.decks(None)] == ["someone"]
