import pytest

from ofrenda.engine import IllegalMove, Match, OwnCard, OwnDeck, Setup
from ofrenda.games.no_hablan import events, moves, words
from ofrenda.games.no_hablan.cards import DECK_OF, DECKS, Deck, Kind
from ofrenda.games.no_hablan.codes import Code
from ofrenda.games.no_hablan.game import NO_HABLAN
from ofrenda.games.no_hablan.options import Options
from ofrenda.games.no_hablan.pieces import Stage
from ofrenda.games.no_hablan.tuning import Tuning
from tests.games.no_hablan.scenes import Scene, box, card, players, refused

STARRED = {
    Kind.GIANT_HEART, Kind.EYE_FOR_AN_EYE, Kind.LIGHTNING, Kind.EMPTY_COFFIN,
    Kind.WORD_MIRROR, Kind.MEMORIES, Kind.TRIBE_CHIEF,
}  # fmt: skip


def start(seats=4, seed="deal", options=None, **settled):
    return Match.start(NO_HABLAN, options or Options(), Setup(players(seats), **settled), seed)


def words_in(match):
    return {card.word for card in box(match.state) if card.word}


@pytest.mark.parametrize("seats", range(3, 9))
def test_everyone_starts_with_one_life_and_one_card_of_each_deck(seats):
    table = start(seats).state
    assert table.lives == (1,) * seats
    assert all([DECK_OF[card.kind] for card in hand] == list(DECKS) for hand in table.hands)


def test_any_seat_may_be_first():
    assert {start(seed=str(seed)).state.turn for seed in range(30)} == {0, 1, 2, 3}


def test_the_starred_cards_come_only_with_the_expansion():
    def kinds(expansion):
        return {card.kind for card in box(start(options=Options(expansion=expansion)).state)}

    assert kinds(True) == set(Kind)
    assert kinds(False) == set(Kind) - STARRED


def test_backs_are_public_and_faces_are_not():
    scene = Scene(hands={1: [Kind.MAZAZO, "zebra", Kind.GAIN_LIFE]})
    view = scene.match.view(None)
    assert sorted(view.backs[1]) == sorted(DECKS)
    assert view.you is None
    assert "zebra" not in repr(view) + repr(scene.match.view(0))


def test_upkeep_draws_to_four_from_any_decks():
    scene = Scene(hands={0: ["yes"]}, stage=Stage.DRAW)
    with refused(Code.DRAW_FIRST):
        scene.play(0, "yes", 0)
    scene.draw(0, Deck.ACTION, Deck.ACTION, Deck.INTERRUPTION)
    assert scene.decks(0) == [Deck.WORD, Deck.ACTION, Deck.ACTION, Deck.INTERRUPTION]
    with refused(Code.NOT_NOW):
        scene.draw(0, Deck.WORD)


def test_a_fourth_interruption_cannot_be_drawn():
    scene = Scene(hands={0: [Kind.MAZAZO] * 2}, stage=Stage.DRAW).draw(0, Deck.INTERRUPTION)
    assert scene.you(0).draws == (Deck.ACTION, Deck.WORD)
    with refused(Code.NEEDS_PLAYABLE):
        scene.draw(0, Deck.INTERRUPTION)


def test_one_card_ends_the_turn_and_play_goes_left():
    scene = Scene(hands={0: [Kind.GAIN_LIFE] * 4}).play(0, Kind.GAIN_LIFE)
    assert (scene.turn, scene.stage, len(scene.hands[0])) == (1, Stage.DRAW, 3)
    with refused(Code.NOT_YOUR_TURN):
        scene.play(0, Kind.GAIN_LIFE)


def test_a_pass_trades_the_hand_for_one_card_of_each_deck():
    scene = Scene(hands={0: [Kind.GIFT_LIFE] * 4}).do(0, moves.Pass())
    assert scene.decks(0) == list(DECKS)
    assert scene.discards == (card(Kind.GIFT_LIFE),) * 4
    assert scene.turn == 1


def test_nobody_passes_before_upkeep_or_out_of_turn():
    with refused(Code.DRAW_FIRST):
        Scene(stage=Stage.DRAW).do(0, moves.Pass())
    with refused(Code.NOT_YOUR_TURN):
        Scene().do(1, moves.Pass())


@pytest.mark.parametrize("stage", [Stage.DRAW, Stage.PLAY])
@pytest.mark.parametrize(("end", "excused"), [(Scene.run_out, False), (Scene.excuse, True)])
def test_a_turn_that_runs_out_works_as_a_pass_but_is_not_told_as_one(stage, end, excused):
    scene = end(Scene(stage=stage), "turn")
    assert (scene.turn, scene.decks(0)) == (1, list(DECKS))
    assert (scene.match.events[0], scene.events(events.Passed)) == (
        events.MissedTurn(0, excused),
        [],
    )


def test_a_card_that_you_do_not_hold_cannot_be_played():
    with refused(Code.NOT_IN_HAND):
        Scene(hands={1: [Kind.GAIN_LIFE]}).play(0, Kind.GAIN_LIFE)


def test_an_empty_deck_is_refilled_from_its_own_discards():
    scene = Scene(stage=Stage.DRAW)
    discards = tuple(map(card, [Kind.GIFT_LIFE, "yes", Kind.GIFT_LIFE]))
    scene.arrange(piles={**scene.piles, Deck.ACTION: ()}, discards=discards)
    scene.draw(0, Deck.ACTION)
    assert scene.hands[0] == scene.piles[Deck.ACTION] == (card(Kind.GIFT_LIFE),)
    assert scene.discards == (card("yes"),)
    assert scene.events(events.Reshuffled) == [events.Reshuffled(Deck.ACTION)]


def test_a_deck_with_no_card_left_anywhere_cannot_be_drawn_from():
    scene = Scene(stage=Stage.DRAW)
    scene.arrange(piles={**scene.piles, Deck.WORD: ()})
    with refused(Code.DECK_EMPTY):
        scene.draw(0, Deck.WORD)


def test_upkeep_ends_when_there_is_nothing_to_draw():
    tuning = Tuning(base={Kind.GAIN_LIFE: 5}, expansion={})
    match = start(options=Options(tuning=tuning))
    match = match.play(match.state.turn, moves.Draw(Deck.ACTION))
    assert match.view(match.state.turn).you.can_pass


def test_no_word_repeats_in_an_evening_until_the_deck_is_spent():
    seen = ()
    while len(seen) < len(words.entries("en")):
        table = start(seed=str(len(seen)), seen=seen).state
        order = [*table.shown, *(card.word for card in table.piles[Deck.WORD] if card.word)]
        unseen = len(words.entries("en")) - len(seen)
        assert set(order[:unseen]).isdisjoint(seen)
        seen += tuple(order[:unseen])


def test_a_word_counts_as_seen_once_it_is_drawn():
    table = start().state
    held = {card.word for hand in table.hands for card in hand if card.word}
    assert set(NO_HABLAN.rules.seen(table)) == held != set()


def test_a_familys_deck_plays_alone():
    own = OwnDeck(tuple(OwnCard(f"word{letter}") for letter in "abcdefghijkl"))
    assert words_in(start(deck=own)) == {card.name for card in own.cards}


def test_a_familys_deck_fills_up_to_half_of_a_mixed_match():
    own = OwnDeck((OwnCard("abuelita"), OwnCard("YES")), mixed=True)
    dealt = words_in(start(deck=own))
    assert {"abuelita", "YES"} < dealt
    assert "yes" not in dealt
    many = OwnDeck(tuple(OwnCard(f"ours{n}") for n in range(200)), mixed=True)
    dealt = words_in(start(deck=many))
    assert sum(word.startswith("ours") for word in dealt) == len(dealt) // 2


def test_a_familys_deck_must_fill_every_slot():
    with pytest.raises(IllegalMove, match="too_few_cards"):
        start(deck=OwnDeck((OwnCard("abuelita"),)))
