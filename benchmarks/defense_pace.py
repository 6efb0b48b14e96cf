"""How long a night takes at a person's pace: `python benchmarks/defense_pace.py [GAMES]`.

The clock is simulated. Cards and bots take as long as in a room, and people as long as `SECONDS`
says. Those times are assumptions, and were not measured on anyone.
"""

import argparse
from statistics import median, quantiles

from ofrenda.engine import Match, Player, Rng, Setup
from ofrenda.games.defense import events, moves
from ofrenda.games.defense.board import apart
from ofrenda.games.defense.bots.skilled import advise
from ofrenda.games.defense.figures import Doing
from ofrenda.games.defense.game import DEFENSE
from ofrenda.games.defense.options import Options

SECONDS = {"coach": 4, "look": 5, "move": 3, "shot": 2.5, "done": 2}
CARD_SHOWN, BLOW_SHOWN = 2, 1.4
BOT = DEFENSE.bots["skilled"]


def newcomer(view):
    """Does what the coach says: meet the nearest pack, fire when in range, and finish."""
    offer = view.offers[0]
    hero = view.heroes[offer.hero]
    if offer.targets:
        return moves.Shoot(offer.hero, offer.aim)
    if hero.doing is Doing.READY and view.monsters:
        return moves.Meet(offer.hero, min(view.monsters, key=lambda m: apart(m.at, hero.at)).id)
    return moves.EndTurn(offer.hero)


def follower(view):
    """Does what Suggest says."""
    return advise(view, view.offers[0]).move


class Night:
    def __init__(self, person, people, bots, number):
        self.person = person
        players = (*[Player("")] * people, *[Player("", bot=True)] * bots)
        self.match = Match.start(DEFENSE, Options(), Setup(players), f"pace/{number}")
        self.people, self.rng = people, Rng("pace", number)
        self.now = self.shown = 0
        self.taught, self.first_shots, self.turns = set(), {}, 0

    def delay(self, seat):
        """Until this seat's next move."""
        view = self.match.view(seat)
        if seat >= self.people:
            return DEFENSE.ponder(BOT.choose(view, self.rng))
        move = self.person(view)
        seconds = SECONDS[{moves.Shoot: "shot", moves.EndTurn: "done"}.get(type(move), "move")]
        if view.heroes[move.hero].doing is Doing.READY:
            seconds += SECONDS["look"]
            self.turns += 1
        if (seat, type(move)) not in self.taught:
            seconds += SECONDS["coach"]
            self.taught.add((seat, type(move)))
        return max(self.shown - self.now, 0) + seconds * self.rng.between(50, 150) / 100

    def advance(self, match):
        self.match = match
        for event in match.events:
            if isinstance(event, events.CardDrawn):
                self.shown = max(self.shown, self.now) + CARD_SHOWN
            elif isinstance(event, events.Stole) or getattr(event, "wounds", 0):
                self.shown += BLOW_SHOWN

    def play(self):
        due = {}
        while not self.match.outcome:
            (wait,) = self.match.waits
            if not wait.seats:
                self.now += wait.pace.seconds(timers=0)
                self.advance(self.match.expire(wait.id))
                continue
            due = {seat: due.get(seat) or self.now + self.delay(seat) for seat in wait.seats}
            seat = min(due, key=due.get)
            self.now, view = max(self.now, due.pop(seat)), self.match.view(seat)
            move = self.person(view) if seat < self.people else BOT.choose(view, self.rng)
            if isinstance(move, moves.Shoot) and seat < self.people:
                self.first_shots.setdefault(seat, self.now)
            self.advance(self.match.play(seat, move))
        return self


TABLES = [(newcomer, 1, 2), (follower, 1, 2), (newcomer, 2, 0), (follower, 2, 0), (follower, 6, 0)]
"""How the people play, how many they are, and the bots. Someone who plays alone is given two."""


def spread(values):
    low, *_, high = quantiles(values, n=10, method="inclusive")
    return f"{median(values):.1f} ({low:.1f} to {high:.1f})"


def main(games):
    print("The median, and from the 10th to the 90th percentile")
    for person, people, bots in TABLES:
        nights = [Night(person, people, bots, number).play() for number in range(games)]
        shots = [at for night in nights for at in night.first_shots.values()]
        print(
            f"{person.__name__} x {people}, {bots} bots:",
            f"first shot after {spread(shots)} s;",
            f"{spread([night.now / 60 for night in nights])} minutes;",
            f"{spread([100 * night.match.outcome.stats['saved'] for night in nights])}% saved",
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=30)
    main(max(2, parser.parse_args().games))
