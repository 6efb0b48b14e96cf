"""How long a night takes at a person's pace: `python benchmarks/defense_pace.py [GAMES]`.

The clock is simulated. Cards and bots take as long as in a room, and people as long as `SECONDS`
says. Those times are assumptions, and were not measured on anyone.
"""

import argparse
from math import inf

from numpy import percentile

from ofrenda.engine import Match, Player, Rng, Setup
from ofrenda.games.defense import events, moves
from ofrenda.games.defense.board import apart
from ofrenda.games.defense.bots.skilled import suggest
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
    return suggest(view, view.offers[0]).move


class Night:
    def __init__(self, person, people, bots, number):
        self.person = person
        players = (*[Player("")] * people, *[Player("", bot=True)] * bots)
        self.match = Match.start(DEFENSE, Options(), Setup(players), f"pace/{number}")
        self.people, self.rng = people, Rng("pace", number)
        self.now = self.shown = 0
        self.taught, self.first_shots = set(), {}

    def delay(self, seat):
        """Until this seat's next move."""
        view = self.match.view(seat)
        if seat >= self.people:
            return DEFENSE.ponder(BOT.choose(view, self.rng))
        move = self.person(view)
        seconds = SECONDS[{moves.Shoot: "shot", moves.EndTurn: "done"}.get(type(move), "move")]
        if view.heroes[move.hero].doing is Doing.READY:
            seconds += SECONDS["look"]
        if (seat, type(move)) not in self.taught:
            seconds += SECONDS["coach"]
        return max(self.shown - self.now, 0) + seconds * self.rng.between(50, 150) / 100

    def advance(self, match):
        self.match = match
        for event in match.events:
            if isinstance(event, events.CardDrawn):
                self.shown = max(self.shown, self.now) + CARD_SHOWN
            elif isinstance(event, events.Stole) or getattr(event, "wounds", 0):
                self.shown += BLOW_SHOWN

    def play(self):
        due, clock = {}, None
        while not self.match.outcome:
            (wait,) = self.match.waits
            if not wait.seats:
                self.now += wait.pace.seconds(timers=0)
                self.advance(self.match.expire(wait.id))
                continue
            due = {seat: due.get(seat) or self.now + self.delay(seat) for seat in wait.seats}
            seat = min(due, key=due.get)
            if clock is None or clock[:2] != (wait.id, wait.pace):
                clock = (wait.id, wait.pace, self.now + (wait.pace.seconds(timers=0) or inf))
            if clock[2] < due[seat]:
                self.now, due = clock[2], {}
                self.advance(self.match.expire(wait.id))
                continue
            self.now, view = max(self.now, due.pop(seat)), self.match.view(seat)
            move = self.person(view) if seat < self.people else BOT.choose(view, self.rng)
            self.taught.add((seat, type(move)))
            if isinstance(move, moves.Shoot) and seat < self.people:
                self.first_shots.setdefault(seat, self.now)
            self.advance(self.match.play(seat, move))
        return self


TABLES = {
    "coached-with-a-bot": (newcomer, 1, 1),
    "advised-with-a-bot": (follower, 1, 1),
    "coached-alone": (newcomer, 1, 0),
    "advised-alone": (follower, 1, 0),
    "coached-pair": (newcomer, 2, 0),
    "advised-pair": (follower, 2, 0),
    "advised-four": (follower, 4, 0),
    "advised-six": (follower, 6, 0),
}
"""How the people play, how many they are, and the bots. *Play with bots* gives one."""


def spread(values):
    return "{:.1f} ({:.1f} to {:.1f})".format(*percentile(values, [50, 10, 90]))


def main(games, tables):
    print("The median, and from the 10th to the 90th percentile")
    for name in tables:
        nights = [Night(*TABLES[name], number).play() for number in range(games)]
        shots = [at for night in nights for at in night.first_shots.values()]
        saved = [100 * night.match.outcome.stats["saved"] for night in nights]
        print(
            f"{name}: first shot after {spread(shots)} s;",
            f"{spread([night.now / 60 for night in nights])} minutes;",
            f"{spread(saved)}% saved, and over half in {sum(s > 50 for s in saved)} of {games}",
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=30)
    parser.add_argument("--table", choices=TABLES, help="only this one")
    args = parser.parse_args()
    main(max(1, args.games), [args.table] if args.table else TABLES)
