"""How fast are No Hablan's bare rules, with random card play and no talk?

    python benchmarks/no_hablan_speed.py [--games N] [--players N]

The same loop then runs through views and the `random` bot, as a room or the simulator would.
"""

import argparse
import time
from collections.abc import Callable

from ofrenda.engine import Rng, Seat
from ofrenda.games.no_hablan.choices import choices
from ofrenda.games.no_hablan.game import NO_HABLAN
from ofrenda.games.no_hablan.moves import Move
from ofrenda.games.no_hablan.options import Options
from ofrenda.games.no_hablan.state import Table
from ofrenda.lab.playout import bot_table

Chooser = Callable[[Table, Seat, Rng], Move]


def from_choices(table: Table, seat: Seat, rng: Rng) -> Move:
    return rng.choice(choices(table, seat))


def from_view(table: Table, seat: Seat, rng: Rng) -> Move:
    return NO_HABLAN.bots["random"].choose(NO_HABLAN.rules.view(table, seat), rng)


def moves_a_second(choose: Chooser, games: int, players: int) -> float:
    """Only the awaited seat moves, so the only interruptions are answers. Dealing is timed too."""
    rules, setup, options = NO_HABLAN.rules, bot_table(players), Options(chatter=False)
    rng, moves, began = Rng("speed"), 0, time.process_time()
    for _ in range(games):
        table = rules.start(options, setup, rng).state
        while table.winner is None:
            seat = table.losses[0].seat if table.losses else table.turn
            table = rules.play(table, seat, choose(table, seat, rng), rng).state
            moves += 1
    return moves / (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--players", type=int, default=4)
    args = parser.parse_args()
    moves_a_second(from_choices, 5, args.players)  # Loads the dictionary.
    bare, viewed = (moves_a_second(c, args.games, args.players) for c in (from_choices, from_view))
    print(f"bare rules     {bare:8,.0f} moves a CPU second")
    print(f"through views  {viewed:8,.0f} ({viewed / bare:.2f} of bare)")


if __name__ == "__main__":
    main()
