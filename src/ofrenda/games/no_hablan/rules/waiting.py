"""What the table is waiting for, and what happens when each clock runs out."""

from msgspec.structs import replace

from ofrenda.engine import Pace, Rng, Wait
from ofrenda.games.no_hablan.events import Log
from ofrenda.games.no_hablan.pieces import Call, Phase
from ofrenda.games.no_hablan.rules import judging, lives, talking, turns, windows
from ofrenda.games.no_hablan.state import State


def waits(state: State) -> tuple[Wait, ...]:
    if state.winner is not None:
        return ()
    return (
        *_for_cards(state),
        *(_for_call(state, call) for call in state.calls),
        *(Wait(f"question:{q.id}", (q.to,), Pace.REPLY) for q in state.questions),
        *(Wait(f"hush:{word.id}:{word.hush}", (), Pace.BEAT) for word in state.words if word.hush),
    )


def _for_cards(state: State) -> list[Wait]:
    if state.house.real_cards:
        # The cards are out of our hands, so this waits for nobody, and only ever starts again.
        return [Wait(f"cards:{state.windows}", (), Pace.THINK)]
    found = [
        Wait(f"loss:{loss.id}", (loss.seat,), Pace.REPLY if loss.draws else Pace.WINDOW)
        for loss in state.losses
    ]
    if state.swap and state.swap.awaited:
        found.append(Wait(f"swap:{state.swap.id}", state.swap.awaited, Pace.WINDOW))
    # A window closes the turn's wait, so the turn resumes under a new id.
    return found or [Wait(f"turn:{state.turns}:{state.windows}", (state.turn,), Pace.THINK)]


def _for_call(state: State, call: Call) -> Wait:
    # One person's word can convict only someone who has had the chance to answer it.
    must_see = call.phase is Phase.PLEA and judging.last_word(state, call) is not None
    return Wait(f"call:{call.id}:{call.phase}", call.awaited, Pace.REPLY, needs_presence=must_see)


def end(state: State, wait: Wait, rng: Rng, log: Log, *, excused: bool) -> State:
    """`excused` if it is not the fault of the wait's seats: see `Rules.excuse`."""
    subject, number, *_ = wait.id.split(":")
    match subject:
        case "cards":
            return replace(state, windows=state.windows + 1)
        case "loss":
            return windows.close_loss(state, wait.seats[0])
        case "swap":
            return windows.close_swap(state)
        case "call":
            call = next(call for call in state.calls if call.id == int(number))
            return judging.time_out(state, call, log, excused=excused)
        case "question":
            question = next(q for q in state.questions if q.id == int(number))
            return talking.time_out(state, question, log, excused=excused)
        case "hush":
            return lives.hush(state, int(number), 0)
    return turns.time_out(state, rng, log, excused=excused)
