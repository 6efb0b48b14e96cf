"""Goes out to meet the packs, covers its neighbours, and stops thieves first."""

import numpy as np

from ofrenda.engine import Rng
from ofrenda.games.defense import aim, moves
from ofrenda.games.defense.board import BASE, Point, apart
from ofrenda.games.defense.figures import Doing
from ofrenda.games.defense.geometry.boxes import Array, lengths, table
from ofrenda.games.defense.geometry.crowd import Crowd, honeycomb
from ofrenda.games.defense.geometry.fields import field_of
from ofrenda.games.defense.geometry.ground import ground_of
from ofrenda.games.defense.geometry.routes import Routes
from ofrenda.games.defense.view import Offer, View

_LEASH = 1300
"""How far from the piles it will go while there are more monsters to come."""
_STAND_OFF = 400
"""How far in front of a pack it takes its post."""
_WORTH_A_VOLLEY = 0.35
"""With less than this to gain from walking and shooting, it runs."""
_BITE = 0.06
"""What each monster that could attack a spot takes from its worth."""
_PULL = 0.001
"""What each hundredth of an inch away from its post costs."""
_CONSIDERED = 32


class SkilledBot:
    def choose(self, view: View, rng: Rng) -> moves.Move | None:
        if not view.offers:
            return None
        offer = view.offers[0]
        if view.heroes[offer.hero].doing is Doing.READY and view.monsters:
            return _Lookout(view, offer.hero).move() or _fire(view, offer)
        return _fire(view, offer)


def _fire(view: View, offer: Offer) -> moves.Move:
    if not offer.targets:
        return moves.EndTurn(offer.hero)
    marks = table(monster.at for monster in view.monsters)
    urgency = dict(zip((m.id for m in view.monsters), _urgency(view, marks).tolist(), strict=True))
    target = max(offer.targets, key=lambda t: (aim.HOPELESS - t.need) * urgency[t.monster])
    return moves.Shoot(offer.hero, target.monster)


def _laden(view: View) -> list[Point]:
    return [pile.at for pile in view.piles if pile.offerings]


def _urgency(view: View, marks: Array) -> Array:
    """What each monster's death is worth: most when its next card would take an offering."""
    to_pile = lengths(marks[:, None], table(_laden(view))).min(axis=1)
    cards = (to_pile - BASE - view.combat.adjacent).clip(1) / view.combat.monster_run
    return np.asarray(np.where(cards <= 1, 2.5, 0.4 + 1 / cards))


class _Lookout:
    """One hero's look at the board, before it has moved."""

    def __init__(self, view: View, index: int) -> None:
        self.view, self.index, self.hero = view, index, view.heroes[index]
        self.ground = ground_of(view.village)
        self.marks = table(monster.at for monster in view.monsters)
        self.urgency = _urgency(view, self.marks)
        self.distance = lengths(self.marks, np.array(self.hero.at))
        self.friends = [hero for hero in view.heroes if hero is not self.hero and hero.is_up]

    def move(self) -> moves.Go | None:
        post, spots = self._post(), self._walks()
        volleys = self._volleys(spots)
        scores = volleys - _BITE * self._biters(spots) - _PULL * lengths(spots, np.array(post))
        best = int(scores.argmax())
        far = apart(self.hero.at, post) > self.view.combat.hero_walk
        if far and volleys[best] < _WORTH_A_VOLLEY:
            return moves.Go(self.index, post)
        x, y = spots[best].tolist()
        return moves.Go(self.index, (x, y), walk=True) if best else None

    def _post(self) -> Point:
        """A spot in the path of the pack that most needs another gun."""
        others = lengths(self.marks[:, None], table(friend.at for friend in self.friends))
        guns = (others < np.minimum(self.distance, 900)[:, None]).sum(axis=1)
        pack = (lengths(self.marks[:, None], self.marks) < 450).sum(axis=1)
        need = self.urgency * np.minimum(pack / (1 + 3 * guns), 3) / (self.distance + 900)
        field = field_of(self.ground, *_laden(self.view))
        route = Routes(self.ground, self.marks[[need.argmax()]], field).route(0)
        leash = _LEASH if any(self.view.reserves) else 2 * _LEASH
        x, y = route.spot_at(max(min(_STAND_OFF, route.cost / 2), route.cost - leash))
        return (round(x), round(y))

    def _walks(self) -> Array:
        """Where it stands, then free spots that a straight walk reaches."""
        view, here, walk = self.view, table([self.hero.at]), self.view.combat.hero_walk
        taken = [
            *(monster.at for monster in view.monsters),
            *(pile.at for pile in view.piles),
            *(at for friend in self.friends for at in (friend.at, friend.start)),
        ]
        around = honeycomb(walk // 3 - 1, walk)[1:] + here
        spots = table(Crowd(self.ground, taken).room(around, len(around)))
        costs = self.ground.costs(here.repeat(len(spots), axis=0), spots)
        return np.vstack([here, spots[costs <= walk]])

    def _volleys(self, spots: Array) -> Array:
        """The worth of the hits to expect from each spot."""
        view, near = self.view, self.distance.argsort(kind="stable")[:_CONSIDERED]
        needs = aim.needs(self.ground, view.combat, view.night.rain, spots, self.marks[near])
        worth = np.sort((aim.HOPELESS - needs) / 6 * self.urgency[near], axis=1)
        best, runners_up = worth[:, -1], worth[:, -2:].mean(axis=1)
        return np.asarray(self.hero.shots * (best + runners_up) / 2)

    def _biters(self, spots: Array) -> Array:
        combat = self.view.combat
        reach = combat.monster_walk + combat.adjacent + BASE
        return np.asarray((lengths(spots[:, None], self.marks) <= reach).sum(axis=1))
