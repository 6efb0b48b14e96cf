"""What the process counts, for Prometheus."""

from functools import cache

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

from ofrenda.catalog import GAMES
from ofrenda.protocol import RoomCode

disable_created_metrics()  # type: ignore[no-untyped-call]

_SECONDS = (0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

ROOMS = Gauge("ofrenda_rooms", "Rooms that this server is running")
SOCKETS = Gauge("ofrenda_sockets", "Open sockets, relayed ones included")
RELAYS = Gauge("ofrenda_relayed_sockets", "Sockets passed on to another server")
SERVERS = Gauge("ofrenda_servers", "Live servers on this database")
_STEPS = Counter("ofrenda_steps", "Steps stored: moves, and clocks that ran out", ["game"])
REFUSALS = Counter("ofrenda_refusals", "Messages and requests refused", ["code"])
FAULTS = Counter("ofrenda_room_faults", "Times that a room's bots or clocks could not move on")
DROPPED = Counter("ofrenda_dropped_sockets", "Sockets cut off", ["reason"])
COMMITS = Histogram("ofrenda_commit_seconds", "The wait for the database", buckets=_SECONDS)
LAG = Histogram("ofrenda_loop_lag_seconds", "How late a timer fires", buckets=_SECONDS)

steps_of = cache(_STEPS.labels)

# An alert on a counter's increase misses the first one, unless the counter was there at zero.
for _code in (*RoomCode, *(code for game in GAMES.values() for code in game.codes)):
    REFUSALS.labels(_code)
for _game in GAMES:
    steps_of(_game)
for _reason in ("silent", "not reading", "flooding"):
    DROPPED.labels(_reason)
