"""Two languages at one table, the helping hand, and cards that are left out."""

import msgspec
import pytest
from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Match, Player, Rng, Setup
from ofrenda.games.no_hablan import moves, referee, words
from ofrenda.games.no_hablan.bots.script import script, traps
from ofrenda.games.no_hablan.cards import EXPANSION, Card, Kind
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.game import NO_HABLAN
from ofrenda.games.no_hablan.options import Mode, Options
from ofrenda.games.no_hablan.pieces import Word
from ofrenda.games.no_hablan.tuning import shipped
from tests.games.no_hablan.scenes import Scene, box, players, refused


def dealt(options, **settled):
    return box(Match.start(NO_HABLAN, options, Setup(players(3), **settled), "all").state)


def mixed(**rest):
    return Scene(talk=Mode.TYPED, bilingual=True, **rest)


@pytest.mark.parametrize("language", ["en", "es"])
def test_with_two_languages_words_come_in_pairs(language):
    cards = [card for card in dealt(Options(), language=language, bilingual=True) if card.word]
    alike = {"no", "chocolate", "armadillo", "gondola", "góndola", *words.classes(language)}
    assert len(cards) == 28
    assert all(card.twin or card.word in alike for card in cards)
    assert not any(card.twin for card in dealt(Options(), language=language))


@pytest.mark.parametrize(
    ("word", "twin"),
    [
        ("dog", "perro"),
        ("perro", "dog"),
        ("horse", "caballo"),
        ("queso", "cheese"),
        ("zorblat", ""),
    ],
)
def test_a_blank_card_finds_its_twin_from_either_language(word, twin):
    scene = mixed(hands={0: [Kind.BLANK]}).play(0, Kind.BLANK, 0, word=word)
    assert scene.words[0].card.twin == twin


def test_an_answer_counts_in_either_language():
    scene = mixed().do(1, moves.Ask(2, "Are you well?")).say(2, "estoy cansado")
    assert (scene.questions, scene.calls) == ((), ())


@pytest.mark.parametrize(
    ("question", "language"), [("¿Dónde vives?", "es"), ("Where are you?", "en")]
)
def test_a_bot_answers_in_the_language_of_the_question(question, language):
    view = mixed(bots=[2]).do(1, moves.Ask(2, question)).match.view(2)
    fitting, _ = script(language).answers_to(question)
    assert NO_HABLAN.bots["skilled"].choose(view, Rng(0)).text in fitting.lines


def test_a_bot_fishes_in_the_language_that_a_person_prefers():
    scene = mixed(lives=(1, 1, 1), bots=[0, 2]).do(1, moves.Prefer("es"))
    scene.arrange(words=(Word(1, 2, Card(Kind.WORD, "dog", twin="perro")),))
    views = (replace(scene.match.view(2), turns=turn) for turn in range(1, 100))
    said = [NO_HABLAN.bots["skilled"].choose(view, Rng(view.turns)) for view in views]
    asked = {move.text for move in said if isinstance(move, moves.Ask) and move.to == 1}
    assert asked
    assert asked <= {trap.question for trap in traps("es")["perro"]}


def test_with_one_language_there_is_none_to_prefer():
    with refused(Code.NOT_NOW):
        Scene().do(1, moves.Prefer("es"))


def test_a_learners_unknown_word_is_questioned_with_its_likely_spelling_and_may_be_kept():
    scene = Scene(hands={0: [Kind.BLANK]}, learners=True)
    with pytest.raises(IllegalMove) as doubt:
        scene.play(0, Kind.BLANK, 0, word="big elefant")
    assert doubt.value.details == {"word": "elefant", "likely": "elephant"}
    assert scene.play(0, Kind.BLANK, 0, word="asdfgh", insist=True).laid() == [(0, "asdfgh")]


def helped(**rest):
    scene = Scene(talk=Mode.TYPED, **rest)
    scene.match = scene.match.reseat(2, Player("Carmen", assisted=True))
    return scene


@pytest.mark.parametrize(
    ("language", "question"),
    [("en", "Are you having fun?"), ("en", "Blorp?"), ("es", "¿Te gusta bailar?")],
)
def test_the_helping_hand_offers_three_answers_and_at_most_one_slips(language, question):
    laid = [(1, word) for word in ("yes", "no", "sí")]
    scene = helped(words=laid, language=language).do(1, moves.Ask(2, question))
    lines = scene.you(2).suggestions.answers
    slips = [any(referee.slips(word, line, scene.house) for word in scene.words) for line in lines]
    assert (len(set(lines)), sum(slips) <= 1) == (3, True)
    assert scene.say(3, "Hurry up").do(0, moves.Pass()).you(2).suggestions.answers == lines
    assert scene.say(2, lines[0]).questions == ()


def test_the_helping_hand_offers_questions_that_fish_and_words_for_a_blank_card():
    scene = helped(words=[(2, "dog")], hands={2: [Kind.BLANK]})
    offered = scene.you(2).suggestions
    assert offered.questions[0] in {trap.question for trap in traps("en")["dog"]}
    assert (len(offered.questions), len(offered.words), offered.answers) == (3, 3, ())
    assert scene.you(1).suggestions is None


@pytest.mark.parametrize("kind", EXPANSION)
def test_each_card_of_the_expansion_can_be_left_out(kind):
    every, rest = (dealt(Options(expansion=True, without=out)) for out in ((), (kind,)))
    assert {card.kind for card in every} - {card.kind for card in rest} == {kind}
    assert set(shipped().expansion) == set(EXPANSION)


def test_no_other_card_can():
    with pytest.raises(msgspec.ValidationError, match="only the expansion's cards"):
        msgspec.convert({"without": ["gain_life"]}, Options)


def test_without_the_empty_coffin_a_body_swap_waits_for_nobody():
    scene = Scene((1, 5, 1), {0: [Kind.BODY_SWAP]})
    scene.arrange(house=replace(scene.house, without=(Kind.EMPTY_COFFIN,)))
    assert scene.play(0, Kind.BODY_SWAP, 1).lives == (5, 1, 1)
