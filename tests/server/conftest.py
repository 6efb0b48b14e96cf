import pytest

from ofrenda.catalog import GAMES


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
async def playing(party, game):
    """Four guests, a few moves into each game in turn. No clock runs out by itself."""
    table = await party(4, clock_tempo=1000)
    await table.start(game)
    for _ in range(3):
        await table.step()
    await table.play_until(lambda: table.awaited)
    return table
