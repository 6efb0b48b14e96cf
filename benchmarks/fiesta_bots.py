"""What the skilled bot's moves cost, how it varies its words, and how it fares with strangers.

    python benchmarks/fiesta_bots.py [--language es] [--level 3] [--games N]

A stranger stands in for a person: it matches and votes as a bot does, but half of its words
leap a step further, and some come in capitals, in the plural or with a slip of the thumb.
"""

import argparse
import time
from statistics import mean

from ofrenda.engine import Match, Rng
from ofrenda.games.fiesta.bots.skilled import SkilledBot
from ofrenda.games.fiesta.bots.slates import foresee, next_prompt
from ofrenda.games.fiesta.game import FIESTA
from ofrenda.games.fiesta.moves import Write
from ofrenda.games.fiesta.options import Options
from ofrenda.lab.playout import bot_table, playout
from ofrenda.language import load
from ofrenda.language.associations import associate

SEATS = 5


class Timed(SkilledBot):
    def __init__(self):
        self.seconds = []

    def choose(self, view, rng):
        began = time.process_time()
        move = super().choose(view, rng)
        if move:
            self.seconds.append(time.process_time() - began)
        return move


class Stranger(SkilledBot):
    def choose(self, view, rng):
        move = super().choose(view, rng)
        if not isinstance(move, Write):
            return move
        word = move.word
        if rng.chance(0.5):
            word = rng.choice(associate(load(view.language), word))
        if rng.chance(0.3):
            at = rng.between(1, max(1, len(word) - 1))
            word = rng.choice([word.upper(), word + "s", word[:at] + word[at - 1 :]])
        _, prompt = next_prompt(view, view.phase)
        return move if foresee(word, prompt, view) else Write(word, move.slate)


def play(bots, args):
    for number in range(args.games):
        setup = bot_table(SEATS, language=args.language)
        match = Match.start(FIESTA, Options(level=args.level), setup, f"benchmark/{number}")
        *_, last = playout(match, bots, Rng(match.seed, "bots"))
        yield last.match


def appeased(matches):
    return mean(match.outcome.stats["appeased"] for match in matches)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--language", choices=("en", "es"), default="en")
    parser.add_argument("--level", type=int, choices=range(4), default=0)
    parser.add_argument("--games", type=int, default=200)
    args = parser.parse_args()

    bot = Timed()
    matches = list(play([bot] * SEATS, args))
    first, *rest = (1000 * seconds for seconds in bot.seconds)
    rest.sort()
    print(
        f"CPU a move: mean {mean(rest):.2f} ms, 99th percentile {rest[len(rest) * 99 // 100]:.1f},"
        f" worst {rest[-1]:.0f}; the first, which loads the language, {first:.0f}"
    )
    chains = [[tooth.word for tooth in s.teeth] for match in matches for s in match.state.skulls]
    words = [word for chain in chains for word in chain]
    bounced = mean(chain[0] == chain[2] or chain[1] == chain[3] for chain in chains)
    print(f"words: {len(set(words))} different in {len(words)}; {bounced:.1%} of chains bounce")
    mixed = [SkilledBot(), Stranger(), SkilledBot(), Stranger(), SkilledBot()]
    print(
        f"appeased: {appeased(matches):.1%} by five bots,"
        f" {appeased(play(mixed, args)):.1%} by three bots and two strangers"
    )


if __name__ == "__main__":
    main()
