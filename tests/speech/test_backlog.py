import time

from ofrenda.speech import Seating
from ofrenda.speech.backlog import STALE, Backlog, Job
from ofrenda.speech.ears import Phrase


def job(room, age):
    end = time.monotonic() - age
    return Job(Seating(room), Phrase(None, (0,), end - 1, end))


def test_stale_phrases_are_dropped_and_their_rooms_told():
    told = []
    backlog = Backlog(told.append)
    for room, age in [("old", STALE + 1), ("first", -100), ("second", -100)]:
        backlog.put(job(room, age))
    assert [backlog.take(0).seating.room for _ in range(2)] == ["first", "second"]
    assert backlog.take(0) is None
    assert told == ["old"]


def test_a_flood_of_phrases_pushes_out_the_oldest():
    told = []
    backlog = Backlog(told.append)
    for number in range(100):
        backlog.put(job(number, -100))
    assert told == list(range(backlog.take(0).seating.room))
    assert told
