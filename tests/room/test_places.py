"""A place passes to another browser only with the right person's say, and shows no second hand."""

from tests.room.scene import Scene


def playing(guests=4, bots=0):
    scene = Scene(guests, bot_tempo=1000)
    scene.start("no-hablan", bots=bots)
    return scene


def claim(scene, who, guest):
    scene.arrive(who)
    scene.ask(who, "claim", guest=scene.id(guest))
    return {"claim": scene.claim_of(who), "allow": True}


def test_the_place_of_a_guest_who_is_connected_is_theirs_alone_to_give():
    scene = playing()
    answer = claim(scene, "tab", "Beto")
    assert [len(scene.shown(who).claims) for who in ("Ana", "Beto", "tab")] == [0, 1, 1]
    scene.refuses("guest_is_here", "Ana", "admit", **answer)
    scene.ask("Beto", "admit", **answer)
    assert (scene.table("tab").seat, scene.table("Beto").seat) == (1, None)


def test_with_the_host_away_one_player_cannot_vouch_for_their_own_second_tab():
    scene = playing()
    scene.leave("Ana")
    scene.wait(61)
    scene.join("puppet")
    answer = claim(scene, "tab", "Ana")
    scene.refuses("host_only", "puppet", "admit", **answer)
    scene.ask("Beto", "admit", **answer)
    scene.ask("Beto", "admit", **answer)
    assert scene.table("tab").seat is None
    scene.ask("Carmen", "admit", **answer | {"allow": False})
    assert scene.shown("tab").claims == ()


def test_a_host_on_another_phone_is_lent_her_place_at_once_and_her_own_phone_takes_it_back():
    scene = playing()
    scene.leave("Ana")
    answer = claim(scene, "borrowed", "Ana")
    for witness in ("Beto", "Carmen"):
        scene.ask(witness, "admit", **answer)
    assert scene.table("borrowed").seat == 0
    scene.ask("borrowed", "pause", paused=True)
    scene.refuses("host_only", "borrowed", "remove", guest=2)
    scene.refuses("host_only", "borrowed", "delete_room")
    scene.arrive("Ana")
    scene.wait(0)
    assert (scene.table("Ana").seat, scene.table("borrowed").seat) == (0, None)
    assert scene.shown("Ana").absent_host is None


def test_a_borrowed_place_cannot_be_given_away_for_good_or_thrown_away():
    scene = playing(1, bots=3)
    scene.leave("Ana")
    claim(scene, "borrowed", "Ana")
    scene.wait(0)
    scene.ask("borrowed", "admit", **claim(scene, "third", "Ana"))
    scene.ask("third", "remove", guest=1)
    assert scene.room.evening.is_host("Ana") and scene.id("Ana") == 1


def test_a_locked_room_lends_nothing_by_itself():
    scene = playing(1, bots=3)
    scene.ask("Ana", "configure", locked=True)
    scene.leave("Ana")
    claim(scene, "stranger", "Ana")
    scene.wait(600)
    assert scene.table("stranger") is None


def test_the_servers_owner_takes_the_hosts_place_even_in_a_locked_room():
    scene = playing()
    scene.ask("Ana", "configure", locked=True)
    scene.arrive("new phone")
    scene.refuses("wrong_password", "new phone", "reclaim", secret="guess")
    scene.ask("new phone", "reclaim", secret="right", found={"is_owner": True})
    assert scene.table("new phone").seat == 0 and scene.room.evening.is_host("new phone")
    assert scene.shown("Ana").reason == "locked"


def test_leaving_and_coming_back_shows_no_other_hand_in_any_browser():
    scene = playing(2, bots=3)
    scene.ask("Beto", "remove", guest=2)
    scene.ask("Beto", "join", name="Beto")
    scene.join("other browser", "Nadie")
    for who in ("Beto", "other browser"):
        assert scene.shown(who).playing.on_offer == (1,)
        for seat in (2, 3, 4):
            scene.refuses("seat_taken", who, "take_seat", seat=seat)
    scene.ask("other browser", "take_seat", seat=1)
    assert scene.shown("Beto").playing.on_offer == ()


def test_a_guest_who_leaves_and_returns_is_the_same_guest():
    scene = Scene()
    scene.ask("Beto", "remove", guest=2)
    scene.ask("Beto", "join", name="Roberto")
    scene.ask("Carmen", "remove", guest=3)
    scene.join("new phone", "carmen")
    assert (scene.id("Beto"), scene.id("new phone")) == (2, 3)


def test_those_who_are_here_are_seated_before_those_who_are_away():
    scene = Scene(9)
    scene.ask("Ana", "configure", split=False)
    scene.leave("Beto")
    assert scene.shown("Ana").lineup == (1, 3, 4, 5, 6, 7, 8, 9)


def test_a_screen_that_is_turned_away_three_times_knocks_no_more():
    scene = Scene()
    scene.ask("Ana", "configure", locked=True)
    scene.arrive("pest")
    for _ in range(3):
        scene.ask("pest", "knock")
        scene.ask("Ana", "admit", claim=scene.shown("pest").knock, allow=False)
    scene.refuses("turned_away", "pest", "knock")


def test_one_player_awake_is_not_enough_where_there_is_a_second_to_ask():
    scene = playing(3)
    for who in ("Ana", "Carmen"):
        scene.leave(who)
    scene.ask("Beto", "admit", **claim(scene, "tab", "Ana"))
    assert scene.table("tab").seat is None


def test_one_guests_word_does_not_open_a_locked_room():
    scene = Scene(2)
    scene.ask("Ana", "configure", locked=True)
    scene.leave("Ana")
    scene.arrive("stranger")
    scene.ask("stranger", "knock", name="ana")
    scene.ask("Beto", "admit", claim=scene.claim_of("stranger"), allow=True)
    assert scene.shown("stranger").reason == "locked"


def test_a_stranger_in_an_empty_room_neither_vouches_nor_ends_a_game():
    scene = playing(2, bots=2)
    for who in ("Ana", "Beto"):
        scene.leave(who)
    scene.join("stranger")
    scene.ask("stranger", "take_seat", seat=2)
    scene.wait(600)
    scene.refuses("host_only", "stranger", "end", match=scene.table("stranger").match)
    lobby = Scene(2)
    for who in ("Ana", "Beto"):
        lobby.leave(who)
    lobby.join("stranger")
    lobby.refuses("host_only", "stranger", "admit", **claim(lobby, "tab", "Ana"))


def test_strangers_who_take_over_the_bots_or_a_departed_guests_name_are_still_strangers():
    scene = Scene(3, bot_tempo=1000)
    scene.ask("Carmen", "remove", guest=3)
    scene.start("no-hablan", bots=2)
    for who in ("Ana", "Beto", "Carmen"):
        scene.leave(who)
    for who, name, seat in (("one", "Carmen", 2), ("two", "Nadie", 3)):
        scene.join(who, name)
        scene.ask(who, "take_seat", seat=seat)
    scene.wait(600)
    answer = claim(scene, "tab", "Ana")
    for who in ("one", "two"):
        scene.refuses("host_only", who, "admit", **answer)
        scene.refuses("host_only", who, "end", match=scene.table(who).match)


def test_one_shared_phone_is_one_witness():
    scene = playing()
    scene.leave("Ana")
    answer = claim(scene, "tab", "Ana")
    for who in ("Beto", "Carmen"):
        scene.ask(who, "share_device", sharing=True)
        scene.ask(who, "admit", **answer)
    assert scene.table("tab").seat is None


def test_removing_a_borrowed_place_ends_the_loan_and_bans_nobody_else():
    scene = playing()
    for who in ("Ana", "Beto"):
        scene.leave(who)
    answer = claim(scene, "tab", "Beto")
    for who in ("Carmen", "Diego"):
        scene.ask(who, "admit", **answer)
    scene.arrive("Ana")
    scene.ask("Ana", "remove", guest=2)
    scene.arrive("Beto")
    assert (scene.table("tab").seat, scene.table("Beto").seat) == (None, 1)
