"""Strangers come and go all afternoon, with no host at hand."""

import pytest

from ofrenda.engine import Rng
from ofrenda.room import names
from tests.room.scene import Scene


def left_alone(game="fiesta"):
    scene = Scene(1)
    scene.ask("Ana", "configure", game=game, open_house=True)
    scene.leave("Ana")
    scene.arrive("TV")
    return scene


def test_one_visitor_gets_a_game_with_bots_that_starts_and_clears_itself():
    scene = left_alone()
    scene.wait(600)
    assert scene.shown("TV").playing is None
    scene.join("visitor", "something rude")
    assert scene.shown("visitor").starts_in == 15
    scene.wait(16)
    seats = scene.shown("TV").playing.seats
    assert [seat.bot for seat in seats] == [False, True, True, True]
    assert seats[0].name in names.VISITOR_NAMES
    first = scene.table("visitor").match
    while scene.table("visitor").match == first:
        if scene.shown("visitor").playing:
            scene.step("visitor")
        scene.wait(5)
    assert [result.match for result in scene.shown("TV").results] == [first]


def test_a_visitor_changes_no_setting_and_has_no_chat():
    scene = left_alone()
    scene.join("visitor")
    scene.wait(10)
    scene.refuses("host_only", "visitor", "configure", open_house=False)
    scene.refuses("open_house", "visitor", "chat", text="hola")
    scene.refuses("open_house", "visitor", "rename", guest=2, name="Luna")


@pytest.mark.parametrize("closes_the_page", [True, False])
def test_visitors_who_walk_away_give_up_their_places_and_their_game_is_cleared(closes_the_page):
    scene = left_alone()
    for who in "abc":
        scene.join(who)
    scene.wait(16)
    for who in "abc" if closes_the_page else "":
        scene.leave(who)
    scene.wait(200)
    room = scene.shown("TV")
    assert (room.playing, [g.name for g in room.guests if not g.bot]) == (None, ["Ana"])


def test_the_sixty_first_visitor_takes_the_place_of_one_who_has_gone():
    scene = left_alone()
    for number in range(70):
        scene.join(str(number))
        scene.leave(str(number))
        scene.sent.clear()
    assert scene.room.evening.guest_with("69")


def test_two_hundred_visitors_come_and_go_and_nobody_waits_for_a_host():
    scene, rng, present, seated = left_alone(), Rng("visitors"), [], set()
    for number in range(200):
        scene.join(str(number))
        present.append(str(number))
        while len(present) > rng.below(12):
            who = present.pop(rng.below(len(present)))
            scene.leave(who)
        for who in present:
            if scene.room.evening.table_of(scene.room.evening.guest_with(who)):
                seated.add(who)
                scene.step(who)
        scene.wait(16)
        assert all(who in seated for who in present if int(who) < number)
    assert len({writes.steps[0].match for writes in scene.writes if writes.steps}) > 5
    assert len(scene.room.evening.people) < 20
