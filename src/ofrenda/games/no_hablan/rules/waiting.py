"""What the table is waiting for, and what happens when each clock runs out."""

from ofrenda.engine import Pace, Rng, Wait
from ofrenda.games.no_hablan.events import Log
from ofrenda.games.no_hablan.rules import judging, lives, talking, turns, windows
from ofrenda.games.no_hablan.state import State


def waits(state: State) -> tuple[Wait, ...]:
    if state.winner is not None:
        return ()
    found = []
    for loss in state.losses:
        pace = Pace.REPLY if loss.draws else Pace.WINDOW
        found.append(Wait(f"loss:{loss.id}", (loss.seat,), pace))
    if state.swap and state.swap.awaited:
        found.append(Wait(f"swap:{state.swap.id}", state.swap.awaited, Pace.WINDOW))
    if not found:
        # A window closes the turn's wait, so the turn resumes under a new id.
        found.append(Wait(f"turn:{state.turns}:{state.windows}", (state.turn,), Pace.THINK))
    for call in state.calls:
        found.append(Wait(f"call:{call.id}:{call.phase}", call.awaited, Pace.REPLY))
    for question in state.questions:
        found.append(Wait(f"question:{question.id}", (question.to,), Pace.REPLY))
    for word in state.words:
        if word.hush:
            found.append(Wait(f"hush:{word.id}:{word.hush}", (), Pace.BEAT))
    return tuple(found)


def expire(state: State, wait: Wait, rng: Rng, log: Log) -> State:
    subject, number, *_ = wait.id.split(":")
    match subject:
        case "loss":
            return windows.close_loss(state, wait.seats[0])
        case "swap":
            return windows.close_swap(state)
        case "call":
            call = next(call for call in state.calls if call.id == int(number))
            return judging.time_out(state, call, log)
        case "question":
            return talking.time_out(state, wait.seats[0], log)
        case "hush":
            return lives.hush(state, int(number), 0)
    return turns.forfeit(state, rng, log)
