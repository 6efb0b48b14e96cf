"""Alone with three bots, how much of a typed game does a person spend waiting?

    python benchmarks/no_hablan_pace.py [--games N] [--manner gentle|sly] [--haste X]

Time is simulated, and bots ponder side by side as they do in a room. The person chooses as the
`casual` bot does, acts only when the table waits for them, and takes the times below.
"""

import argparse
from collections import Counter, defaultdict
from math import inf

import msgspec
from msgspec.structs import replace

from ofrenda.engine import Match, Player, Rng, Setup
from ofrenda.games.no_hablan import events, moves
from ofrenda.games.no_hablan.game import NO_HABLAN

PERSON = 0
PLAYERS = (Player("Ana"), *(Player(name, bot=True) for name in ("Catrina", "Pancho", "Lupe")))


def persons_time(move: moves.Move) -> float:
    """In seconds, to read, think and tap or type."""
    match move:
        case moves.Play() | moves.Pass():
            return 9
        case moves.Say(text=text):
            return 5 + len(text) / 4
    return 3


def choose(match: Match, seat: int, rng: Rng) -> moves.Move | None:
    view = match.view(seat)
    if seat != PERSON:
        return NO_HABLAN.bots["skilled"].choose(view, rng)
    if not is_awaited(match):
        return None
    return NO_HABLAN.bots["casual"].choose(
        replace(view, house=replace(view.house, chatter=False)), rng
    )


def is_awaited(match: Match) -> bool:
    return any(PERSON in wait.seats for wait in match.waits)


def play(match: Match, haste: float, totals: Counter[str]) -> None:
    rng, now = Rng(match.seed, "pace"), 0.0
    due: dict[int | str, float] = {}
    while match.outcome is None:
        clocks = {w.id: due.get(w.id, now + (w.pace.seconds(0) or inf)) for w in match.waits}
        due = {seat: at for seat, at in due.items() if isinstance(seat, int)} | clocks
        for seat in range(len(PLAYERS)):
            if seat not in due and (move := choose(match, seat, rng)):
                seconds = persons_time(move) / haste if seat == PERSON else NO_HABLAN.ponder(move)
                due[seat] = now + seconds * (0.6 + 0.8 * rng.fraction())
        actor = min(due, key=due.__getitem__)
        totals["deciding" if is_awaited(match) else "waiting"] += due[actor] - now
        now = due.pop(actor)
        if isinstance(actor, str):
            match = match.expire(actor)
        elif move := choose(match, actor, rng):
            match = match.play(actor, move)
        else:
            continue
        count_talk(match, totals)
    totals["won"] += match.state.winner == PERSON


def count_talk(match: Match, totals: Counter[str]) -> None:
    for event in match.events:
        if isinstance(event, events.Caught):
            totals["own slips" if event.seat == PERSON else "bot slips"] += 1
        elif isinstance(event, events.Spoke) and event.line.seat != PERSON:
            totals["lines"] += 1
            totals["questions"] += event.line.to is not None
            totals["asked"] += event.line.to == PERSON


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--manner", choices=("gentle", "sly"))
    parser.add_argument("--haste", type=float, default=1, help="2 is a person twice as quick")
    args = parser.parse_args()
    options = msgspec.convert({"manner": args.manner} if args.manner else {}, NO_HABLAN.options)
    totals: Counter[str] = Counter()
    for seed in range(args.games):
        setup = Setup(PLAYERS, ("en", "es")[seed % 2])
        play(Match.start(NO_HABLAN, options, setup, f"pace/{seed}"), args.haste, totals)
    mean = defaultdict(float, {name: total / args.games for name, total in totals.items()})
    share = mean["waiting"] / (mean["waiting"] + mean["deciding"])
    print(f"deciding {mean['deciding']:.0f} s, waiting {mean['waiting']:.0f} s: {share:.0%}")
    print(f"slips: {mean['own slips']:.1f} the person's, {mean['bot slips']:.1f} the bots'")
    print(f"bots say {mean['lines']:.0f} lines and ask {mean['questions']:.0f} questions,", end=" ")
    print(f"{mean['asked']:.0f} of the person, who wins {mean['won']:.0%} of games")


if __name__ == "__main__":
    main()
