"""No Hablan's speed against RLCard's UNO, the usual card game in pure Python.

    pip install --no-deps --target /tmp/rlcard rlcard==1.2.0 termcolor
    PYTHONPATH=/tmp/rlcard python benchmarks/uno.py

Both games choose at random among the legal moves, dealing is timed too, and time is CPU time.
The loops take turns, and each ratio is the median over the rounds.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from itertools import count, pairwise
from typing import Any

import rlcard
from rlcard.games.uno.game import UnoGame

from ofrenda.engine import Rng
from ofrenda.envs import no_hablan_v0
from ofrenda.games.no_hablan.choices import choices
from ofrenda.games.no_hablan.game import NO_HABLAN
from ofrenda.lab.batch import play_batch
from ofrenda.lab.plan import make_plan
from ofrenda.lab.playout import Turn, bot_table

SECONDS = 0.15
UNO_GAME, UNO_ENV, OUR_ENV = UnoGame(), rlcard.make("uno"), no_hablan_v0.env()
PLAN = make_plan(NO_HABLAN, bots=["random"], options=["chatter=false"])
TABLE, RNG, NUMBERS = bot_table(4), Rng("uno"), count()


def uno_bare() -> int:
    (state, _), moves = UNO_GAME.init_game(), 0
    while not UNO_GAME.is_over():
        state, _ = UNO_GAME.step(random.choice(state["legal_actions"]))
        moves += 1
    return moves


def uno_env() -> int:
    (state, _), moves = UNO_ENV.reset(), 0
    while not UNO_ENV.is_over():
        state, _ = UNO_ENV.step(random.choice(list(state["legal_actions"])))
        moves += 1
    return moves


def bare() -> int:
    """As in UNO's loop, only the awaited seat is asked, and it is handed its legal moves."""
    rules, moves = NO_HABLAN.rules, 0
    table = rules.start(PLAN.variants[0].options, TABLE, RNG).state
    while table.winner is None:
        seat = table.losses[0].seat if table.losses else table.turn
        table = rules.play(table, seat, random.choice(choices(table, seat)), RNG).state
        moves += 1
    return moves


def simulator() -> int:
    """What `ofrenda simulate` runs: any of four `random` bots may move, each from its own view."""
    number = next(NUMBERS)
    return play_batch(PLAN, range(number, number + 1)).tallies[0].total("moves")


def recorded(number: int) -> list[tuple[Any, Turn]]:
    turns = PLAN.turns(PLAN.variants[0], number)
    return [(before.match.state, turn) for before, turn in pairwise(turns) if turn.move]


RECORDED = [step for number in range(5) for step in recorded(number)]


def play_alone() -> int:
    """A floor under the simulator and the environment, as is the next."""
    for table, turn in RECORDED:
        NO_HABLAN.rules.play(table, turn.seat, turn.move, RNG)
    return len(RECORDED)


def play_and_view() -> int:
    for table, turn in RECORDED:
        NO_HABLAN.rules.view(table, turn.seat)
        NO_HABLAN.rules.play(table, turn.seat, turn.move, RNG)
    return len(RECORDED)


def env_steps() -> int:
    """A step in which an agent declines to interrupt is counted, though it is no move."""
    OUR_ENV.reset()
    steps = 0
    for _ in OUR_ENV.agent_iter():
        observation, _, over, cut_short, _ = OUR_ENV.last()
        if over or cut_short:
            break
        OUR_ENV.step(random.choice(observation["action_mask"].nonzero()[0].tolist()))
        steps += 1
    return steps


def env_moves() -> int:
    env_steps()
    return OUR_ENV.moves


def rate(game: Callable[[], int]) -> float:
    began, moves = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS:
        moves += game()
    return moves / spent


ROWS = {
    "UNO, bare game": (uno_bare, uno_bare),
    "No Hablan, bare rules": (bare, uno_bare),
    "No Hablan, simulator": (simulator, uno_bare),
    "  its `play` alone": (play_alone, uno_bare),
    "  `play` and one view": (play_and_view, uno_bare),
    "UNO, environment": (uno_env, uno_env),
    "no_hablan_v0, steps": (env_steps, uno_env),
    "no_hablan_v0, moves": (env_moves, uno_env),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=15)
    games = [game for game, _ in ROWS.values()]
    _warm_up, *rounds = (
        {game: rate(game) for game in games} for _ in range(parser.parse_args().rounds + 1)
    )
    for name, (game, peer) in ROWS.items():
        speed = statistics.median(rates[game] for rates in rounds)
        ratio = statistics.median(rates[game] / rates[peer] for rates in rounds)
        print(f"{name:24}{speed:9,.0f} a second{ratio:7.2f} of UNO's")


if __name__ == "__main__":
    main()
