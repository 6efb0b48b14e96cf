"""What is deleted must leave the disk too.

`secure_delete` zeroes a row where it lies, but two other copies can outlast it: its page's earlier
versions in the -wal, and a stale copy in a page that the row was once moved out of.
"""

import sqlite3
from math import inf

QUICK_WHEN_SERVING = 16 * 2**20
QUICK_WHEN_STOPPING = 256 * 2**20
"""The largest files, in bytes, that are rewritten then. No move is stored meanwhile."""


def empty_log(db: sqlite3.Connection) -> bool:
    """Fold the -wal into the file. False if a reader, such as a backup, still needs it."""
    (patience,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute("PRAGMA busy_timeout = 50")
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        db.execute(f"PRAGMA busy_timeout = {patience}")


def rewrite(db: sqlite3.Connection, if_under: float = inf) -> None:
    sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    if db.execute(sql).fetchall()[0][0] < if_under:
        db.execute("VACUUM")
        empty_log(db)
