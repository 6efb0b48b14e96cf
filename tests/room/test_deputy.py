"""Whoever leads while the host is away moves the evening along, and can take nothing."""

import pytest

from ofrenda.engine import OwnCard, OwnDeck
from ofrenda.room.records import DeckChoice
from tests.room.scene import Scene


def deck(owner, size=50, young=None):
    choice = DeckChoice(owner, "characters", "d", "Ours", size, young or size, False)
    return {"kind": "characters", "deck": "d", "found": {"choice": choice}}


def with_deputy(scene):
    scene.leave("Ana")
    scene.wait(59)
    assert scene.shown("Beto").host == scene.id("Ana")
    scene.wait(2)
    assert (scene.shown("Beto").host, scene.shown("Beto").absent_host) == (2, 1)
    return scene


@pytest.mark.parametrize(
    "type, fields",
    [
        ("remove", {"guest": 1}),
        ("remove", {"guest": 3}),
        ("rename", {"guest": 1, "name": "Nobody"}),
        ("change_skull", {"guest": 1}),
        ("make_host", {"guest": 2}),
        ("configure", {"locked": True}),
        ("configure", {"clean": False}),
        ("forgive", {"guest": 9}),
        ("dismiss_watchers", {}),
        ("delete_replay", {"match": "m"}),
        ("delete_room", {}),
    ],
)
def test_a_deputy_is_refused_what_is_the_hosts(type, fields):
    scene = Scene()
    scene.ask("Ana", "configure", clean=True)
    with_deputy(scene).refuses("host_only", "Beto", type, **fields)


def test_a_deputy_starts_pauses_skips_and_ends_games_until_the_host_is_back():
    scene = with_deputy(Scene())
    scene.ask("Beto", "configure", game="fiesta", timers=1)
    scene.ask("Beto", "add_bot")
    scene.ask("Beto", "start")
    scene.ask("Beto", "stand_in", guest=1)
    scene.skip("Beto")
    scene.ask("Beto", "pause", paused=True)
    scene.ask("Beto", "end", match=scene.table("Beto").match)
    scene.ask("Beto", "remove", guest=4)
    scene.arrive("Ana")
    assert (scene.shown("Beto").host, scene.shown("Beto").absent_host) == (1, None)


def test_a_deputy_lets_nobody_into_a_locked_room():
    scene = Scene()
    scene.ask("Ana", "configure", locked=True)
    with_deputy(scene).arrive("second tab")
    scene.ask("second tab", "knock", name="Nadie")
    assert scene.shown("Beto").claims == ()
    scene.refuses("host_only", "Beto", "admit", claim=scene.claim_of("second tab"), allow=True)


def test_a_deck_is_played_only_by_its_owner():
    scene = Scene()
    scene.ask("Ana", "use_deck", **deck("Ana"))
    assert scene.shown("Beto").settings.deck.name == "Ours"
    assert with_deputy(scene).shown("Beto").settings.deck is None
    scene.arrive("Ana")
    assert scene.shown("Beto").settings.deck.name == "Ours"
    scene.ask("Ana", "make_host", guest=2)
    assert scene.shown("Beto").settings.deck is None
    scene.ask("Ana", "remove", guest=1)
    assert scene.room.evening.decks == ()


@pytest.mark.parametrize("flowered, lacking", [(0, False), (3, True), (40, False)])
def test_the_lobby_and_start_agree_on_a_childrens_deck(flowered, lacking):
    scene = Scene(4)
    scene.ask("Ana", "configure", options={"young": True})
    scene.ask("Ana", "use_deck", **deck("Ana", 40, flowered))
    said = scene.shown("Ana").settings.deck.lacking
    assert bool(said) == lacking
    cards = tuple(OwnCard(f"Tío {chr(65 + n)}{n}", young=n < flowered) for n in range(40))
    own = OwnDeck(cards)
    if lacking:
        assert scene.refuses("too_few_cards", "Ana", "start", cards=own) == {"lacking": said}
    else:
        scene.ask("Ana", "start", cards=own)


def test_any_player_moves_a_show_along_the_moment_that_the_host_is_away():
    scene = Scene(4)
    scene.start()
    scene.join("late")
    scene.leave("Ana")
    with pytest.raises(Exception, match="host_only"):
        scene.skip("Beto")
    scene.arrive("Ana")
    while not scene.table("Ana").waits[0].pace.is_show:
        scene.skip()
    with pytest.raises(Exception, match="host_only"):
        scene.skip("Beto")
    scene.leave("Ana")
    with pytest.raises(Exception, match="host_only"):
        scene.skip("late")
    step = scene.table("Beto").step
    scene.skip("Carmen")
    assert scene.table("Beto").step == step + 1


def test_someone_who_is_away_is_not_made_host():
    scene = Scene()
    scene.leave("Beto")
    scene.refuses("guest_is_away", "Ana", "make_host", guest=2)
    scene.ask("Ana", "remove", guest=1)
    assert scene.room.evening.host == scene.id("Carmen")


def test_a_room_that_its_host_has_left_does_not_become_a_strangers():
    scene = Scene(1)
    scene.start(bots=3)
    scene.finish()
    scene.ask("Ana", "remove", guest=1)
    scene.join("stranger", "Ana")
    scene.refuses("host_only", "stranger", "delete_room")
    scene.ask("stranger", "rename", guest=scene.id("stranger"), name="Nadie")
    scene.ask("Ana", "join", name="Ana")
    assert (scene.shown("Ana").host, scene.shown("Ana").absent_host) == (1, None)
