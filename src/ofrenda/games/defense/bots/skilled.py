"""Goes out to meet the packs, covers its neighbours, and stops thieves first."""

import numpy as np

from ofrenda.engine import Rng
from ofrenda.games.defense import aim, moves
from ofrenda.games.defense.board import BASE, Point
from ofrenda.games.defense.figures import Doing
from ofrenda.games.defense.geometry.boxes import Array, lengths, table
from ofrenda.games.defense.geometry.crowd import Crowd, honeycomb
from ofrenda.games.defense.geometry.fields import field_of
from ofrenda.games.defense.geometry.ground import ground_of
from ofrenda.games.defense.geometry.routes import Routes, route
from ofrenda.games.defense.view import Offer, View

_LEASH = 1000
"""How far from the piles it takes a post while there are more monsters to come."""
_STAND_OFF = 500
"""How far in front of a pack it takes that post."""
_CONSIDERED = 32
"""The nearest monsters, whose odds it works out."""

# What a spot is worth, where 1 is about a sure kill.
_LURE = 0.3
"""For each thief that would come for the hero there, and not for a pile."""
_BITE = 0.13
"""Against it, for each monster that could attack there, times the shots at stake."""
_PULL = 0.001
"""Against it, for each hundredth of an inch from its post."""


class SkilledBot:
    def choose(self, view: View, rng: Rng) -> moves.Move | None:
        if not view.offers:
            return None
        offer = view.offers[0]
        if not view.monsters:
            return moves.EndTurn(offer.hero)
        lookout = _Lookout(view, offer.hero)
        return (lookout.hero.doing is Doing.READY and lookout.move()) or lookout.fire(offer)


class _Lookout:
    """One hero's look at the board."""

    def __init__(self, view: View, index: int) -> None:
        self.view, self.index, self.hero = view, index, view.heroes[index]
        self.ground = ground_of(view.village)
        self.friends = [hero for hero in view.heroes if hero is not self.hero and hero.is_up]
        self.laden = [pile.at for pile in view.piles if pile.offerings]
        self.marks = table(monster.at for monster in view.monsters)
        self.distance = lengths(self.marks, np.array(self.hero.at))
        self.to_pile = lengths(self.marks[:, None], table(self.laden)).min(axis=1)
        cards = (self.to_pile - BASE - view.combat.adjacent).clip(1) / view.combat.monster_run
        self.urgency = np.where(cards <= 1, 2.5, 0.4 + 1 / cards)
        """What each monster's death is worth: most when its next card would take an offering."""

    def fire(self, offer: Offer) -> moves.Move:
        if not offer.targets:
            return moves.EndTurn(offer.hero)
        urgency = dict(zip((m.id for m in self.view.monsters), self.urgency.tolist(), strict=True))
        target = max(offer.targets, key=lambda t: (aim.HOPELESS - t.need) * urgency[t.monster])
        return moves.Shoot(offer.hero, target.monster)

    def move(self) -> moves.Go | None:
        combat, post = self.view.combat, self._post()
        walks = np.vstack([self.hero.at, self._within(combat.hero_walk)])
        spots = np.vstack([walks, self._within(combat.hero_run), self._towards(post)])
        # A hero on its last shot has little to lose, since it would get up with more.
        caution = _BITE * (self.hero.shots - 1)
        worth = _LURE * self._lured(spots) - caution * self._biters(spots)
        worth -= _PULL * lengths(spots, np.array(post))
        worth[: len(walks)] += self._volleys(walks)
        best = int(worth.argmax())
        x, y = spots[best].tolist()
        return moves.Go(self.index, (x, y), walk=best < len(walks)) if best else None

    def _post(self) -> Point:
        """A spot in the path of the pack that most needs another gun."""
        others = lengths(self.marks[:, None], table(friend.at for friend in self.friends))
        guns = (others < np.minimum(self.distance, 900)[:, None]).sum(axis=1)
        pack = (lengths(self.marks[:, None], self.marks) < 450).sum(axis=1)
        need = self.urgency * np.minimum(pack / (1 + 3 * guns), 3) / (self.distance + 900)
        field = field_of(self.ground, *self.laden)
        way = Routes(self.ground, self.marks[[need.argmax()]], field).route(0)
        leash = _LEASH if any(self.view.reserves) else 2 * _LEASH
        x, y = way.spot_at(max(min(_STAND_OFF, way.cost / 2), way.cost - leash))
        return (round(x), round(y))

    def _towards(self, post: Point) -> Point:
        x, y = route(self.ground, self.hero.at, post).spot_at(self.view.combat.hero_run)
        return (round(x), round(y))

    def _within(self, move: int) -> Array:
        """Free spots that a straight move of this length reaches."""
        view, here = self.view, table([self.hero.at])
        taken = [
            *map(tuple, self.marks[self.distance < move + BASE].tolist()),
            *(pile.at for pile in view.piles),
            *(at for friend in self.friends for at in (friend.at, friend.start)),
        ]
        around = honeycomb(move // 3 - 1, move)[1:] + here
        spots = table(Crowd(self.ground, taken).room(around, len(around)))
        return np.asarray(spots[self.ground.costs(here.repeat(len(spots), axis=0), spots) <= move])

    def _volleys(self, spots: Array) -> Array:
        """The worth of the hits to expect from each spot."""
        view, near = self.view, self.distance.argsort(kind="stable")[:_CONSIDERED]
        needs = aim.needs(self.ground, view.combat, view.night.rain, spots, self.marks[near])
        worth = np.sort((aim.HOPELESS - needs) / 6 * self.urgency[near], axis=1)
        best, runners_up = worth[:, -1], worth[:, -2:].mean(axis=1)
        return np.asarray(self.hero.shots * (best + runners_up) / 2)

    def _lured(self, spots: Array) -> Array:
        """Monsters go for whatever is nearest, but a lure beside a pile would lead them to it."""

        def lures(places: Array) -> Array:
            clear = lengths(places[:, None], table(self.laden)).min(axis=1) > 3.5 * BASE
            nearer = 1.15 * lengths(places[:, None], self.marks) < self.to_pile
            return np.asarray(clear[:, None] & nearer)

        loose = ~lures(table(friend.at for friend in self.friends)).any(axis=0)
        return np.asarray((lures(spots) * (loose * (self.urgency - 0.7).clip(0))).sum(axis=1))

    def _biters(self, spots: Array) -> Array:
        combat = self.view.combat
        reach = combat.monster_walk + combat.adjacent + BASE
        return np.asarray((lengths(spots[:, None], self.marks) <= reach).sum(axis=1))
