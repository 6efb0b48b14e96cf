"""The tower defense as a map of one-inch squares, and a vector about the hero whose turn it is."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ofrenda.engine import Outcome, Rng, Tagged
from ofrenda.envs.encoding import Encoding, Mask, Observation, mask_of
from ofrenda.games.defense import moves
from ofrenda.games.defense.board import BASE, SIDE, SOLID, TALL, Point, Village, apart
from ofrenda.games.defense.cards import Suit
from ofrenda.games.defense.figures import Doing, Hero, Monster
from ofrenda.games.defense.view import Offer, View

SQUARES = SIDE // BASE
HEADINGS, PILES, TARGETS, HEROES = 16, 6, 12, 6
END, FIRST_WALK = 0, 1
FIRST_RUN = FIRST_WALK + HEADINGS
FIRST_PILE = FIRST_RUN + HEADINGS
FIRST_SHOT = FIRST_PILE + PILES

# The board's planes. The four suits of monster follow these.
BLOCKS, SLOWS, HIDES, ACTING, OTHERS, OUR_PILES, THEIR_PILES, MONSTERS = range(8)
_PLANES = MONSTERS + len(Suit)
_FIGURES = 4 + 3 * len(Suit) + 7 * HEROES + 5 * PILES + 5 * TARGETS
_MOST_IN_A_SQUARE = 127
_MOST_RESERVES, _MOST_OF_A_SUIT, _LONG_NIGHT = 54, 12, 40


class DefenseEncoding(Encoding[View]):
    name = "defense_v0"
    action_names = (
        "end turn",
        *(
            f"{gait} at {360 * n / HEADINGS:g}°"
            for gait in ("walk", "run")
            for n in range(HEADINGS)
        ),
        *(f"go to pile {pile}" for pile in range(PILES)),
        *(f"shoot target {target}" for target in range(TARGETS)),
    )

    def spaces(self) -> dict[str, spaces.Space[Any]]:
        return {
            "observation": spaces.Box(-1, 1, (_FIGURES,), np.float32),
            "board": spaces.Box(0, _MOST_IN_A_SQUARE, (SQUARES, SQUARES, _PLANES), np.int8),
        }

    def observe(self, view: View) -> Observation:
        figures = np.array(_figures(view), np.float32).clip(-1, 1)
        return {"observation": figures, "board": _board(view)}

    def mask(self, view: View) -> Mask:
        """A hero goes once and takes nothing back, so every turn ends."""
        offer = view.offers[0]
        legal = [END, *range(FIRST_SHOT, FIRST_SHOT + len(_targets(view, offer)))]
        if view.heroes[offer.hero].doing is Doing.READY:
            legal += range(FIRST_WALK, FIRST_PILE + min(len(view.piles), PILES))
        return mask_of(legal, len(self.action_names))

    def move(self, view: View, action: int, rng: Rng) -> Tagged:
        offer = view.offers[0]
        if action == END:
            return moves.EndTurn(offer.hero)
        if action >= FIRST_SHOT:
            return moves.Shoot(offer.hero, _targets(view, offer)[action - FIRST_SHOT][0].id)
        if action >= FIRST_PILE:
            return moves.Go(offer.hero, view.piles[action - FIRST_PILE].at)
        runs, heading = divmod(action - FIRST_WALK, HEADINGS)
        length = view.combat.hero_run if runs else view.combat.hero_walk
        (x, y), angle = view.heroes[offer.hero].at, math.tau * heading / HEADINGS
        to = (_on_board(x + length * math.sin(angle)), _on_board(y - length * math.cos(angle)))
        return moves.Go(offer.hero, to, walk=not runs)

    def rewards(self, outcome: Outcome) -> list[float]:
        return [outcome.stats[f"saved_seat_{seat + 1}"] for seat in range(len(outcome.marigolds))]

    def describe(self, view: View) -> str:
        terrain = _terrain(view.village)
        grid = np.select([terrain[..., BLOCKS] > 0, terrain[..., SLOWS] > 0], ["#", ":"], ".")
        for pile in view.piles:
            grid[_square(pile.at)] = "$" if pile.offerings else "_"
        for monster in view.monsters:
            grid[_square(monster.at)] = Suit(monster.suit).name[0].lower()
        for number, hero in enumerate(view.heroes):
            grid[_square(hero.at)] = str(number) if hero.is_up else "x"
        left = sum(pile.offerings for pile in view.piles)
        heading = f"round {view.round}: {left} offerings, {len(view.monsters)} monsters"
        return "\n".join([heading, *map(" ".join, grid)])


def _on_board(along: float) -> int:
    return min(max(round(along), 0), SIDE)


def _square(at: Point) -> tuple[int, int]:
    return min(at[1] // BASE, SQUARES - 1), min(at[0] // BASE, SQUARES - 1)


def _acting(view: View) -> Hero:
    """The hero to move, or between turns the seat's first."""
    if view.offers:
        return view.heroes[view.offers[0].hero]
    return next(hero for hero in view.heroes if hero.seat == view.seat)


def _targets(view: View, offer: Offer) -> list[tuple[Monster, int]]:
    """With the roll that each needs: the easiest first, and of those the nearest."""
    monsters, at = {monster.id: monster for monster in view.monsters}, view.heroes[offer.hero].at
    found = [(monsters[target.monster], target.need) for target in offer.targets]
    return sorted(found, key=lambda target: (target[1], apart(target[0].at, at)))[:TARGETS]


@lru_cache(maxsize=16)
def _terrain(village: Village) -> NDArray[np.int8]:
    """A square has a piece if the two overlap at all, so that a thin wall is not missed."""
    board = np.zeros((SQUARES, SQUARES, _PLANES), np.int8)
    for piece in village.pieces:
        left, top, right, bottom = piece.box
        squares = board[top // BASE : -(-bottom // BASE), left // BASE : -(-right // BASE)]
        squares[..., BLOCKS if piece.kind in SOLID else SLOWS] = 1
        squares[..., HIDES] |= piece.kind in TALL
    return board


def _board(view: View) -> NDArray[np.int8]:
    board, acting = _terrain(view.village).copy(), _acting(view)
    for hero in view.heroes:
        board[*_square(hero.at), ACTING if hero is acting else OTHERS] += hero.is_up
    for pile in view.piles:
        plane = OUR_PILES if view.heroes[pile.hero].seat == view.seat else THEIR_PILES
        board[*_square(pile.at), plane] = pile.offerings
    for monster in view.monsters:
        board[*_square(monster.at), MONSTERS + monster.suit] += monster.life
    return board


def _figures(view: View) -> list[float]:
    me, combat = _acting(view), view.combat

    def offset(at: Point) -> list[float]:
        return [(at[0] - me.at[0]) / SIDE, (at[1] - me.at[1]) / SIDE]

    def hero_row(hero: Hero) -> list[float]:
        health = [hero.is_up, hero.wounds / combat.wounds, hero.shots / combat.shots]
        return [1, hero.seat == view.seat, *offset(hero.at), *health]

    piles = (
        [1, view.heroes[p.hero].seat == view.seat, *offset(p.at), p.offerings / view.pile_size]
        for p in view.piles[:PILES]
    )
    targets = (
        [1, (7 - need) / 6, *offset(monster.at), monster.life / (view.night.hits + 1)]
        for monster, need in (_targets(view, view.offers[0]) if view.offers else ())
    )
    return [
        *(me.at[0] / SIDE, me.at[1] / SIDE, view.round / _LONG_NIGHT, view.night.rain),
        *(reserve / _MOST_RESERVES for reserve in view.reserves),
        *(len(ranks) / _MOST_OF_A_SUIT for ranks in view.deck),
        *(sum(m.suit == suit for m in view.monsters) / _MOST_RESERVES for suit in Suit),
        *_rows(map(hero_row, sorted(view.heroes, key=lambda hero: hero is not me)), 7 * HEROES),
        *_rows(piles, 5 * PILES),
        *_rows(targets, 5 * TARGETS),
    ]


def _rows(rows: Iterable[list[float]], size: int) -> list[float]:
    cells = [cell for row in rows for cell in row]
    return cells + [0.0] * (size - len(cells))
