"""Typed talk: the referee reads every line."""

import pytest

from ofrenda.engine import Rng, Talk
from ofrenda.games.no_hablan import events, moves
from ofrenda.games.no_hablan.cards import Kind
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.game import NO_HABLAN
from ofrenda.games.no_hablan.options import Mode
from tests.games.no_hablan.scenes import Scene, refused


def chat(*words, lives=(1, 1, 1, 1), **rest):
    return Scene(lives, words=words, talk=Mode.TYPED, **rest)


def marks(scene):
    quote = scene.events(events.Spoke)[0].line.quote
    return [quote.text[start:end] for start, end in quote.marks]


def asked(**rest):
    return chat(**rest).do(1, moves.Ask(2, "Are you well?"))


def test_the_rooms_own_chat_is_closed():
    assert NO_HABLAN.rules.talk(chat().match.state) is Talk.REFEREED


@pytest.mark.parametrize(
    ("language", "word", "line", "slip"),
    [
        ("en", "yes", "Oh, YES!", "YES"),
        ("en", "yes", "well y.e.s", "y.e.s"),
        ("en", "yes", "yesss", "yesss"),
        ("en", "yes", "y3s", "y3s"),
        ("en", "yes", "💀 y\u200bes", "yes"),
        ("en", "yes", "y\u200des", "y\u200des"),
        ("en", "привет", "well Привет!", "Привет"),
        ("en", "γεια", "γεια σου", "γεια"),
        ("en", "#number", "at 3pm", "3"),
        ("en", "go", "I went home", "went"),
        ("en", "two", "maybe 2", "2"),
        ("en", "okay", "ok then", "ok"),
        ("en", "#number", "about eleven", "eleven"),
        ("en", "#number", "about 1492", "1492"),
        ("en", "#colour", "Green, I think", "Green"),
        ("en", "#name", "ask carmen", "carmen"),
        ("en", "#weekday", "on monday", "monday"),
        ("es", "sí", "si quieres", "si"),
        ("es", "tener", "no tengo", "tengo"),
        ("es", "#colour", "unas flores rojas", "rojas"),
    ],
)
def test_a_slip_pays_at_once_and_is_marked(language, word, line, slip):
    scene = chat((1, word), language=language).say(2, line)
    assert (scene.lives, marks(scene)) == ((1, 2, 1, 1), [slip])


@pytest.mark.parametrize(
    ("language", "word", "line"),
    [("en", "no", "nothing to know"), ("es", "año", "un ano"), ("en", "#name", "a banana")],
)
def test_another_word_is_no_slip(language, word, line):
    assert chat((1, word), language=language).say(2, line).lives == (1, 1, 1, 1)


def test_a_carrier_says_their_own_word_freely():
    assert chat((1, "yes")).say(1, "yes").lives == (1, 1, 1, 1)


def test_a_line_pays_once_for_each_word_however_often_it_repeats_it():
    scene = chat((1, "yes"), (3, "no")).say(2, "yes no yes no yes")
    assert (scene.lives, len(marks(scene))) == ((1, 2, 1, 2), 5)


def test_a_word_that_has_just_paid_pays_again():
    assert chat((1, "yes")).say(2, "yes").say(3, "yes").lives[1] == 3


def test_a_word_that_was_just_laid_may_be_read_out():
    scene = chat(hands={0: ["yes"]}).play(0, "yes", 0).say(2, "yes?")
    assert scene.lives[0] == 1
    assert scene.run_out("hush").say(2, "yes?").lives[0] == 2


def test_an_invented_word_is_refereed_like_any_other():
    scene = chat(hands={0: [Kind.BLANK]}).play(0, Kind.BLANK, 0, word="taco").run_out("hush")
    assert scene.say(2, "Tacos!").events(events.Gained) == [events.Gained(0, 1, Kind.BLANK, 2)]


def test_an_invented_phrase_pays_only_when_all_of_it_is_said():
    scene = chat(hands={0: [Kind.BLANK]}, language="es")
    scene.play(0, Kind.BLANK, 0, word="Pan de muerto").run_out("hush")
    assert scene.say(2, "el muerto quiere pan").lives[0] == 1
    assert scene.say(2, "¿hay PAN de muerto?").lives[0] == 2
    assert marks(scene) == ["PAN de muerto"]


def test_mirrors_free_the_table_and_bind_the_carrier():
    scene = chat((1, "yes", Kind.MIRROR), (2, "no", Kind.WORD_MIRROR))
    assert scene.say(3, "yes and no").lives == (1, 1, 1, 1)
    assert scene.say(1, "yes and no").lives == (1, 0, 1, 1)
    assert scene.say(2, "yes and no").lives == (2, 1, 1, 2)


def test_one_line_that_lifts_two_carriers_to_ten_crowns_the_nearer():
    assert chat((0, "yes"), (3, "no"), lives=(9, 1, 1, 9)).say(2, "yes no").winner == 3


def test_a_plain_word_cannot_be_called_by_hand():
    with refused(Code.NOT_YOUR_CALL):
        chat((1, "yes")).accuse(1, 2)


@pytest.mark.parametrize(
    ("language", "bare", "slip"),
    [
        ("en", "I want life", "she wanted it"),
        ("en", "me be fine", "I’m fine"),
        ("es", "yo querer vida", "yo quiero vida"),
    ],
)
def test_a_tribe_chiefs_conjugated_verb_goes_to_a_call(language, bare, slip):
    scene = chat((1, Kind.TRIBE_CHIEF), language=language)
    assert scene.say(1, bare).say(2, slip).calls == ()
    (call,) = scene.say(1, slip).calls
    assert (call.caller, call.quote.text, scene.lives) == (None, slip, (1, 1, 1, 1))
    assert scene.plead(1, guilty=True).lives == (2, 1, 2, 2)


@pytest.mark.parametrize(("language", "line"), [("en", "she went home"), ("es", "yo quiero")])
def test_alone_among_bots_a_tribe_chief_pays_at_once_for_a_verb_beyond_doubt(language, line):
    scene = chat((1, Kind.TRIBE_CHIEF), language=language, bots=[0, 2, 3]).say(1, line)
    assert (scene.lives, scene.calls, marks(scene)) == ((2, 1, 2, 2), (), [line.split()[1]])


def test_alone_among_bots_a_doubtful_verb_may_be_denied():
    scene = chat((1, Kind.TRIBE_CHIEF), language="es", bots=[0, 2, 3]).say(1, "yo cansado")
    assert (scene.plead(1, guilty=False).lives, scene.calls) == ((1, 1, 1, 1), ())


def test_a_bot_that_is_tribe_chief_owns_up_to_the_referees_call():
    scene = chat((1, Kind.TRIBE_CHIEF), bots=[1, 2, 3]).say(1, "she went home")
    plea = NO_HABLAN.bots["skilled"].choose(scene.match.view(1), Rng(0))
    assert scene.do(1, plea).lives == (2, 1, 2, 2)


def test_an_open_call_gives_a_tribe_chief_no_free_verbs():
    scene = chat((1, Kind.TRIBE_CHIEF)).say(1, "he was here").say(1, "she went home")
    assert [call.quote.text for call in scene.calls] == ["he was here", "she went home"]
    assert len(scene.say(1, "it is late").say(1, "they were slow").calls) == 3


def test_a_verb_that_the_referee_missed_can_be_called_by_hand():
    assert chat((1, Kind.TRIBE_CHIEF)).accuse(2, 1).calls


def test_a_question_is_speech_too():
    assert chat((3, "what")).do(1, moves.Ask(2, "What now?")).lives[3] == 2


def test_words_answer_a_question():
    scene = asked().say(2, "Very.")
    assert (scene.questions, scene.calls, scene.lives) == ((), (), (1, 1, 1, 1))


def test_an_unanswered_question_costs_a_life_when_its_clock_ends():
    scene = asked().say(3, "I am").run_out("question")
    assert (scene.lives, scene.wait("loss").seats) == ((1, 1, 0, 1), (2,))
    assert scene.match.events == (events.KeptSilent(2, timed_out=True), events.Lost(2, None))


def test_with_timers_off_or_a_locked_phone_the_asker_may_make_a_call_of_it():
    scene = asked().excuse("question")
    assert (scene.lives, scene.questions) == ((1, 1, 1, 1), ())
    assert scene.accuse(1, 2, word=None).vote(0, True).vote(3, True).lives == (1, 1, 0, 1)


def test_a_late_answer_counts_but_not_in_emoji():
    scene = asked().excuse("question")
    assert scene.say(2, "👍").unanswered
    assert not scene.say(2, "Sorry, very.").unanswered


def test_another_persons_question_does_not_wipe_out_an_unanswered_one():
    scene = asked().excuse("question").do(3, moves.Ask(2, "Hello?")).excuse("question")
    assert [question.asker for question in scene.unanswered] == [1, 3]


def test_a_bot_never_calls_a_silence_but_a_person_may_call_or_forgive_it():
    scene = asked(bots=[1]).excuse("question")
    assert (scene.you(1).catches, scene.you(1).forgivable) == ((), ())
    assert scene.you(3).catches[0].speakers == (2,)
    assert scene.you(3).forgivable == (scene.unanswered[0].id,)


@pytest.mark.parametrize("line", ["👍 !!", "1\ufe0f\u20e3", "\u2139\ufe0f", "\u3164?"])
def test_emoji_are_no_answer(line):
    assert asked().say(2, line).run_out("question").lives[2] == 0


def test_a_line_is_shown_in_the_order_in_which_it_was_refereed():
    assert chat((1, "yes")).say(2, "\u202esey").events(events.Spoke)[0].line.quote.text == "sey"


def test_silence_cannot_take_the_sixth_life():
    assert asked(lives=(1, 1, 6)).run_out("question").lives == (1, 1, 6)


def test_an_answer_in_the_other_language_goes_to_a_vote():
    scene = asked().say(2, "estoy cansado")
    assert scene.wait("call").seats == (0, 1, 3)


def test_an_answer_can_be_called_once():
    scene = asked()
    with refused(Code.NOT_YOUR_CALL):
        scene.accuse(1, 2, word=None)
    scene.say(2, "sehr gut").accuse(1, 2, word=None).vote(0, True).vote(3, True)
    assert scene.lives[2] == 0
    with refused(Code.NOT_YOUR_CALL):
        scene.accuse(3, 2, word=None)


def test_each_seat_asks_one_question_in_each_turn_of_play():
    scene = asked().say(2, "Very.")
    with refused(Code.ONE_QUESTION):
        scene.do(1, moves.Ask(3, "And you?"))
    assert scene.do(0, moves.Pass()).do(1, moves.Ask(3, "And you?")).questions


def test_nobody_has_two_questions_to_answer():
    with refused(Code.ALREADY_ASKED):
        asked().do(3, moves.Ask(2, "Truly?"))


@pytest.mark.parametrize("to", [1, 4, -1])
def test_a_question_is_for_someone_else_at_the_table(to):
    with refused(Code.BAD_TARGET):
        chat().do(1, moves.Ask(to, "Well?"))


@pytest.mark.parametrize(
    ("text", "code"),
    [(" \n\x00", Code.NOTHING_SAID), ("a" * 201, Code.TOO_LONG), ("oh shit", Code.RUDE_WORD)],
    ids=["empty", "long", "rude"],
)
def test_a_line_is_short_and_fit_for_the_room(text, code):
    with refused(code):
        chat(clean=True).say(1, text)


def test_the_state_keeps_only_the_last_lines():
    scene = chat()
    for number in range(30):
        scene.say(1, f"line {number}")
    assert [line.quote.text for line in scene.chat.lines] == [f"line {n}" for n in range(24, 30)]
