import pytest

from tests.games import golden


@pytest.mark.parametrize("game, variant", golden.CASES)
def test_each_game_plays_as_it_was_recorded(game, variant):
    recorded = golden.path(game, variant).read_text("utf-8").splitlines()
    played = golden.playthrough(game, variant).splitlines()
    advice = "if the change is meant, run `python -m tests.games.golden` and read the diff"
    for then, now in zip(recorded, played, strict=False):
        assert now == then, advice
    assert len(played) == len(recorded), advice
