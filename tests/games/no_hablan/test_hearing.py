"""The listening referee, from the phrase that it heard onwards."""

import pytest

from ofrenda.games.no_hablan import events, moves
from ofrenda.games.no_hablan.cards import Kind
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.game import NO_HABLAN
from ofrenda.games.no_hablan.hearing import listening_for
from ofrenda.games.no_hablan.options import Mode
from ofrenda.games.no_hablan.pieces import Quote
from tests.games.no_hablan.scenes import Scene, refused


def listening(*words, talk=Mode.LISTEN, **rest):
    return Scene(words=words or [(1, "yes")], talk=talk, **rest)


def blame(scene, seat, speaker):
    return scene.do(seat, moves.Blame(scene.calls[0].id, speaker))


def test_it_listens_for_the_words_in_play_with_classes_spelt_out():
    words = listening_for(listening((1, "yes"), (2, "#colour"), (3, "#name")).match.state)
    assert {"yes", "green", "Carmen"} < set(words)
    assert "#colour" not in words


def test_it_listens_for_verbs_while_a_person_is_tribe_chief():
    assert listening_for(listening((1, Kind.TRIBE_CHIEF)).match.state) == ("#verb",)
    assert listening_for(listening((1, Kind.TRIBE_CHIEF), bots=[1]).match.state) == ()


@pytest.mark.parametrize("talk", [Mode.TABLE, Mode.TYPED])
def test_it_hears_nothing_in_the_other_modes(talk):
    scene = listening(talk=talk)
    assert listening_for(scene.match.state) == ()
    assert not scene.hear(2, "yes")


@pytest.mark.parametrize(("speaker", "phrase"), [(2, "yesterday"), (1, "yes"), (2, "")])
def test_a_phrase_without_a_slip_leaves_no_trace(speaker, phrase):
    assert not listening().hear(speaker, phrase)


def test_a_call_keeps_only_a_few_words_around_the_slip():
    scene = listening()
    assert scene.hear(2, "my pin is secret but oh well then yes I do think so and more secrets")
    assert scene.calls[0].quote == Quote("oh well then yes I do think", ((13, 16),))
    assert "secret" not in repr(scene.match.state) + repr(scene.match.events)


@pytest.mark.parametrize("speaker", [2, None])
def test_a_quote_is_shown_but_reaches_no_event_and_no_stored_state(speaker):
    def lasting():
        return repr(NO_HABLAN.rules.storable(scene.match.state)) + repr(scene.match.events)

    scene = listening()
    scene.hear(speaker, "my pin, yes, is 4711", (2, 3))
    assert "4711" in scene.match.view(None).calls[0].quote.text
    assert "4711" not in lasting()
    if speaker is None:
        blame(scene, 1, 2)
        assert "4711" not in lasting()
    scene.plead(2, guilty=True)
    assert "4711" not in repr(scene.match.state) + lasting()


@pytest.mark.parametrize("bots", [(), (0, 3), (0, 1, 3)], ids=["voters", "carrier", "alone"])
@pytest.mark.parametrize("end", [Scene.run_out, Scene.excuse])
def test_a_call_of_the_referees_that_no_person_confirms_lapses(bots, end):
    scene = listening(bots=bots)
    scene.hear(2, "yes")
    while scene.calls:
        end(scene, "call")
    assert scene.lives == (1, 1, 1, 1)
    assert scene.events(events.Cleared) == [events.Cleared(2, lapsed=True)]


def test_with_nobody_to_vote_the_carrier_may_stand_by_the_referees_call():
    scene = listening(bots=[0, 3])
    scene.hear(2, "yes")
    assert scene.plead(2, guilty=False).vote(1, True).lives == (1, 2, 1, 1)


def test_in_a_clean_room_a_rude_phrase_is_cut_to_the_word():
    scene = listening(clean=True)
    scene.hear(2, "oh shit yes")
    assert scene.calls[0].quote == Quote("yes", ((0, 3),))


def test_an_automatic_call_is_admitted_or_disputed_as_any_other():
    admitted, disputed = listening(), listening()
    for scene in (admitted, disputed):
        scene.hear(2, "yes yes")
    assert admitted.plead(2, guilty=True).lives == (1, 2, 1, 1)
    assert disputed.plead(2, guilty=False).wait("call").seats == (0, 3)


def test_a_forbidden_phrase_is_listened_for_and_heard_whole():
    scene = listening((1, "pan de muerto"), language="es")
    assert listening_for(scene.match.state) == ("pan de muerto",)
    assert not scene.hear(2, "dame pan")
    assert scene.hear(2, "dame pan de muerto")
    assert scene.calls[0].quote == Quote("dame pan de muerto", ((5, 18),))


def test_each_word_of_a_phrase_has_its_own_call():
    scene = listening((1, "yes"), (3, "no"), (2, Kind.TRIBE_CHIEF))
    scene.hear(2, "she said yes and no")
    assert [call.word.id for call in scene.calls] == [1, 2, 3]


def test_a_manual_call_and_an_automatic_one_never_double():
    scene = listening().accuse(1, 2)
    assert not scene.hear(2, "yes")
    assert not scene.plead(2, guilty=True).hear(2, "yes")
    withdrawn = listening(bots=[0, 3]).accuse(1, 2).plead(2, guilty=False).vote(1, False)
    assert (withdrawn.calls, withdrawn.hear(2, "yes")) == ((), False)
    assert scene.run_out("hush").hear(2, "yes")
    with refused(Code.WORD_IMMUNE):
        scene.accuse(1, 2)


def test_when_unsure_who_spoke_it_asks_the_carrier():
    scene = listening()
    scene.hear(None, "oh yes", (1, 2, 3))
    assert (scene.wait("call").seats, scene.calls[0].suspects) == ((1,), (2, 3))
    with refused(Code.BAD_TARGET):
        blame(scene, 1, 0)
    assert blame(scene, 1, 3).plead(3, guilty=True).lives == (1, 2, 1, 1)


def test_if_the_carrier_blames_nobody_or_says_nothing_nobody_pays():
    for end in (lambda scene: blame(scene, 1, None), lambda scene: scene.run_out("call")):
        scene = listening()
        scene.hear(None, "yes", (2, 3))
        assert (end(scene).calls, scene.lives) == ((), (1, 1, 1, 1))


def test_a_voice_that_can_only_be_the_carriers_is_let_alone():
    assert not listening().hear(None, "yes", (1,))


def test_for_a_bots_word_anyone_may_tell_who_spoke_and_then_does_not_vote():
    scene = listening(bots=[1])
    scene.hear(None, "yes", (2, 3))
    assert scene.wait("call").seats == (0, 2, 3)
    assert blame(scene, 0, 2).plead(2, guilty=False).wait("call").seats == (3,)


def test_a_mirrors_carrier_is_asked_whether_it_was_them():
    scene = listening((1, "yes", Kind.MIRROR))
    assert not scene.hear(None, "yes", (2, 3))
    scene.hear(None, "yes", (1, 2))
    assert blame(scene, 1, 1).lives == (1, 0, 1, 1)
