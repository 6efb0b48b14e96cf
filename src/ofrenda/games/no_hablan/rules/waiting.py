"""What the table is waiting for, and what happens when each clock runs out."""

from ofrenda.engine import Pace, Rng, Wait
from ofrenda.games.no_hablan.events import Log
from ofrenda.games.no_hablan.rules import judging, lives, talking, turns, windows
from ofrenda.games.no_hablan.state import Table


def waits(table: Table) -> tuple[Wait, ...]:
    if table.winner is not None:
        return ()
    found = []
    for loss in table.losses:
        pace = Pace.REPLY if loss.draws else Pace.WINDOW
        found.append(Wait(f"loss:{loss.id}", (loss.seat,), pace))
    if table.swap and table.swap.awaited:
        found.append(Wait(f"swap:{table.swap.id}", table.swap.awaited, Pace.WINDOW))
    if not found:
        # A window closes the turn's wait, so the turn resumes under a new id.
        found.append(Wait(f"turn:{table.turns}:{table.windows}", (table.turn,), Pace.THINK))
    for call in table.calls:
        found.append(Wait(f"call:{call.id}:{call.phase}", call.awaited, Pace.REPLY))
    for question in table.questions:
        found.append(Wait(f"question:{question.id}", (question.to,), Pace.REPLY))
    for word in table.words:
        if word.hush:
            found.append(Wait(f"hush:{word.id}:{word.hush}", (), Pace.BEAT))
    return tuple(found)


def expire(table: Table, wait: Wait, rng: Rng, log: Log) -> Table:
    subject, number, *_ = wait.id.split(":")
    match subject:
        case "loss":
            return windows.close_loss(table, wait.seats[0])
        case "swap":
            return windows.close_swap(table)
        case "call":
            call = next(call for call in table.calls if call.id == int(number))
            return judging.time_out(table, call, log)
        case "question":
            return talking.time_out(table, wait.seats[0], log)
        case "hush":
            return lives.hush(table, int(number), 0)
    return turns.forfeit(table, rng, log)
