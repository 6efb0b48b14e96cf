"""A hero's turn: go, take it back, shoot, stop."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Rng, Seat, Step, Tagged, put
from ofrenda.games.defense import aim
from ofrenda.games.defense.board import SIDE, Point, apart, gap
from ofrenda.games.defense.codes import Code
from ofrenda.games.defense.events import Killed, Shot, Shrank, TookBack, Went
from ofrenda.games.defense.figures import Doing, Hero, Monster, Stage, Target
from ofrenda.games.defense.geometry import boxes
from ofrenda.games.defense.geometry.crowd import Crowd, Trip
from ofrenda.games.defense.geometry.routes import route
from ofrenda.games.defense.state import Table, Tally

_THUMB = 50
"""A point this little past a walk is taken to mean a walk, so that a slip costs no shots."""


def acting(table: Table, seat: Seat, index: int) -> Hero:
    if index not in range(len(table.heroes)) or table.heroes[index].seat != seat:
        raise IllegalMove(Code.NOT_YOUR_HERO)
    hero = table.heroes[index]
    if not hero.is_up:
        raise IllegalMove(Code.HERO_DOWN)
    if table.stage is not Stage.HEROES:
        raise IllegalMove(Code.NOT_NOW)
    if not hero.is_acting:
        raise IllegalMove(Code.TURN_ENDED)
    return hero


def movable(table: Table, seat: Seat, index: int) -> Hero:
    hero = acting(table, seat, index)
    if not hero.can_move:
        raise IllegalMove(Code.DIE_ROLLED)
    return hero


def on_the_board(point: Point) -> Point:
    if not all(0 <= along <= SIDE for along in point):
        raise IllegalMove(Code.OFF_THE_BOARD)
    return point


def trip_to(table: Table, index: int, to: Point, walk: bool) -> Trip:
    ground, combat = table.ground, table.combat
    x, y = ground.outside(boxes.table([on_the_board(to)]))[0].tolist()
    way = route(ground, table.heroes[index].start, (x, y))
    walk = walk or way.cost <= combat.hero_walk + _THUMB
    crowd = Crowd(ground, table.taken(but_hero=index))
    return crowd.halt(way, combat.hero_walk if walk else combat.hero_run)


def targets_from(table: Table, at: Point) -> tuple[Target, ...]:
    return aim.targets(table.ground, table.combat, table.night.rain, [at], table.monsters)[0]


def go(table: Table, seat: Seat, index: int, to: Point, walk: bool) -> Step[Table]:
    hero = movable(table, seat, index)
    trip = trip_to(table, index, to, walk)
    ran = trip.cost > table.combat.hero_walk
    hero = replace(hero, at=trip.end, doing=Doing.RAN if ran else Doing.WALKED)
    return Step(_placed(table, index, hero), (Went(index, trip.path, ran),))


def take_back(table: Table, seat: Seat, index: int) -> Step[Table]:
    hero = movable(table, seat, index)
    if hero.doing is Doing.READY:
        raise IllegalMove(Code.NOT_MOVED)
    hero = replace(hero, at=hero.start, doing=Doing.READY)
    return Step(_placed(table, index, hero), (TookBack(index),))


def end_turn(table: Table, index: int) -> Table:
    hero, tally = table.heroes[index], table.tallies[index]
    travelled = tally.travelled + round(apart(hero.start, hero.at))
    table = replace(table, tallies=put(table.tallies, index, replace(tally, travelled=travelled)))
    return _placed(table, index, replace(hero, start=hero.at, doing=Doing.DONE, shots=0))


def shoot(table: Table, seat: Seat, index: int, monster_id: int, rng: Rng) -> Step[Table]:
    hero = acting(table, seat, index)
    monster, need = _aimed_at(table, index, monster_id)
    roll = rng.between(1, 6)
    hit = roll >= need
    kill = hit and monster.life == 1
    events: list[Tagged] = [Shot(index, monster.id, monster.at, need, roll)]
    if kill:
        events.append(Killed(index, monster.id, monster.at))
    elif hit and table.is_big(monster):
        events.append(Shrank(monster.id))
    hero = replace(hero, doing=Doing.FIRING, shots=hero.shots - 1, kills=hero.kills + kill)
    tallies = put(table.tallies, index, _tallied(table, index, monster, hit, kill))
    table = replace(table, heroes=put(table.heroes, index, hero), tallies=tallies)
    if hit:
        table = _hurt(table, monster)
    for other, hero in enumerate(table.heroes):
        if hero.doing is Doing.FIRING and not (hero.shots and table.targets[other]):
            table = end_turn(table, other)
    return Step(table, tuple(events))


def _aimed_at(table: Table, index: int, monster_id: int) -> tuple[Monster, int]:
    hero = table.heroes[index]
    if hero.doing is Doing.RAN:
        raise IllegalMove(Code.RAN)
    if not hero.shots:
        raise IllegalMove(Code.NO_SHOTS)
    monster = next((monster for monster in table.monsters if monster.id == monster_id), None)
    if monster is None:
        raise IllegalMove(Code.ALREADY_FALLEN)
    for target in table.targets[index]:
        if target.monster == monster_id:
            return monster, target.need
    seen = table.ground.in_sight(boxes.table([hero.at]), boxes.table([monster.at]))[0]
    raise IllegalMove(Code.OUT_OF_RANGE if seen else Code.OUT_OF_SIGHT)


def _hurt(table: Table, monster: Monster) -> Table:
    place = table.monsters.index(monster)
    if monster.life > 1:
        hurt = replace(monster, life=monster.life - 1)
        return replace(table, monsters=put(table.monsters, place, hurt))
    return replace(
        table,
        monsters=table.monsters[:place] + table.monsters[place + 1 :],
        targets=tuple(tuple(t for t in row if t.monster != monster.id) for row in table.targets),
    )


def _tallied(table: Table, index: int, monster: Monster, hit: bool, kill: bool) -> Tally:
    hero, tally = table.heroes[index], table.tallies[index]
    tally = replace(tally, shots=tally.shots + 1, hits=tally.hits + hit)
    if not kill:
        return tally
    laden = (pile for pile in table.piles if pile.offerings)
    pile = min(laden, key=lambda pile: gap(pile.at, monster.at))
    near = gap(pile.at, monster.at) <= table.combat.monster_run + table.combat.adjacent
    return replace(
        tally,
        longest_kill=max(tally.longest_kill, round(apart(hero.at, monster.at))),
        rescues=tally.rescues + (near and table.heroes[pile.hero].seat != hero.seat),
    )


def _placed(table: Table, index: int, hero: Hero) -> Table:
    can_fire = hero.shots and hero.doing is not Doing.RAN
    targets = put(table.targets, index, targets_from(table, hero.at) if can_fire else ())
    return replace(table, heroes=put(table.heroes, index, hero), targets=targets)
