"""What `simulate` cannot show: `python benchmarks/defense_balance.py TOPIC [GAMES]`.

- `places`: how much is saved at each place by the church, whichever seat was dealt it.
- `duel`: how large a pack one hero is a match for.
"""

import argparse
from collections import defaultdict
from statistics import mean

from msgspec.structs import replace

from ofrenda.engine import Match, Rng
from ofrenda.games.defense.figures import Pile
from ofrenda.games.defense.game import DEFENSE
from ofrenda.games.defense.moves import Shoot
from ofrenda.games.defense.options import Options
from ofrenda.games.defense.tuning import HEROES
from ofrenda.lab.playout import bot_table, playout

SKILLED = DEFENSE.bots["skilled"]


def saved_by_place(heroes, games, options):
    shares = defaultdict(list)
    for number in range(games):
        match = Match.start(DEFENSE, options, bot_table(heroes), f"places/{number}")
        *_, last = playout(match, [SKILLED] * heroes, Rng(number))
        table = last.match.state
        for hero in range(heroes):
            piles = [pile for pile in table.piles if pile.hero == hero]
            shares[piles[0].at].append(mean(pile.offerings / table.pile_size for pile in piles))
    return {place: mean(shares[place]) for place in sorted(shares)}


def wins_duel(pack, number):
    """One hero and one suit, at two cards a round, until the pack is dead or the hero is down.

    The hero holds its ground. The pile is out of the way, so that no monster leaves by theft.
    """
    options = Options(map=1 + number % 10, set_size=pack, cards=2)
    match = Match.start(DEFENSE, options, bot_table(1), f"duel/{number}")
    table = match.state
    table = replace(
        table,
        heroes=(replace(table.heroes[0], at=(1300, 1400), start=(1300, 1400)),),
        tallies=table.tallies[:1],
        targets=((),),
        piles=(Pile(0, (3550, 3550), 5),),
        reserves=(pack, 0, 0, 0),
    )
    match = match._replace(state=table)
    while match.outcome is None and match.state.heroes[0].is_up:
        offers = match.view(0).offers
        if offers and offers[0].targets:
            match = match.play(0, Shoot(0, offers[0].targets[0].monster))
        else:
            match = match.expire(match.waits[0].id)
    return match.state.heroes[0].is_up


def places(games):
    for heroes in HEROES:
        shares = saved_by_place(heroes, games, Options())
        print(f"{heroes} heroes, saved by place:", *(f"{share:.0%}" for share in shares.values()))


def duel(games):
    for pack in range(7, 13):
        won = mean(wins_duel(pack, number) for number in range(games))
        print(f"one hero beats a pack of {pack}: {won:.0%}")


if __name__ == "__main__":
    topics = {"places": places, "duel": duel}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("topic", choices=topics)
    parser.add_argument("games", type=int, nargs="?", default=200)
    args = parser.parse_args()
    topics[args.topic](args.games)
