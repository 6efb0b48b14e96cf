"""Calls for help, and the replies to them."""

from msgspec.structs import replace

from ofrenda.engine import IllegalMove, Seat, Step
from ofrenda.games.defense.codes import Code
from ofrenda.games.defense.events import Called, Replied
from ofrenda.games.defense.rules import heroes
from ofrenda.games.defense.state import State
from ofrenda.games.defense.talk import Plea, Response

_LASTS = 2
"""The rounds that a call stands for, after the one in which it was made."""


def call(state: State, seat: Seat, index: int) -> Step[State]:
    if not heroes.own(state, seat, index).is_up:
        raise IllegalMove(Code.HERO_DOWN)
    if any((plea.hero, plea.round) == (index, state.round) for plea in state.pleas):
        raise IllegalMove(Code.ALREADY_CALLED)
    others = (plea for plea in state.pleas if plea.hero != index)
    return Step(replace(state, pleas=(*others, Plea(index, state.round))), (Called(index),))


def reply(state: State, seat: Seat, index: int, caller: int, response: Response) -> Step[State]:
    heroes.own(state, seat, index)
    plea = next((plea for plea in state.pleas if plea.hero == caller), None)
    if plea is None or index in (caller, *plea.replied):
        raise IllegalMove(Code.NOBODY_CALLED)
    coming = (*plea.coming, index) if response is Response.COMING else plea.coming
    answered = replace(plea, replied=(*plea.replied, index), coming=coming)
    pleas = tuple(answered if each is plea else each for each in state.pleas)
    return Step(replace(state, pleas=pleas), (Replied(index, caller, response),))


def still_standing(state: State) -> tuple[Plea, ...]:
    recent = (plea for plea in state.pleas if state.round <= plea.round + _LASTS)
    return tuple(plea for plea in recent if state.heroes[plea.hero].is_up)
