"""A database that was just restored keeps its old rooms for a while, whatever their age."""

import time

from ofrenda.store.migrations import Query

RESTORED = "restored"
"""The setting that holds when it was, as Unix time."""


def note_restore(query: Query) -> None:
    # An owner's link that was replaced since the backup must not come back with it.
    query("DELETE FROM settings WHERE name IN (?, 'owner')", (RESTORED,))
    query("INSERT INTO settings VALUES (?, ?)", (RESTORED, str(time.time())))
