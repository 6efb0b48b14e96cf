"""Rewrites the records of format 1 as format 2. It works on plain JSON, never on today's types.

A record that is damaged is left as it is, so that it keeps nothing else from opening.
"""

from contextlib import suppress
from typing import Any

import zstandard
from msgspec import DecodeError
from msgspec.json import decode, encode

from ofrenda.store.interface import Query

_DAMAGE = (DecodeError, zstandard.ZstdError, LookupError, TypeError, AttributeError)


def summarise_decks(query: Query) -> None:
    where = "WHERE owner = ? AND id = ?"
    query("UPDATE decks SET name = ?", (b"",))
    for key in query("SELECT owner, id FROM decks", ()):
        with suppress(*_DAMAGE):
            deck = decode(query(f"SELECT deck FROM decks {where}", key)[0][0])
            young = sum(card["young"] for card in deck["cards"])
            summary = (deck["name"].encode(), deck["kind"], len(deck["cards"]), young)
            sql = f"UPDATE decks SET name = ?, kind = ?, size = ?, young = ? {where}"
            query(sql, (*summary, *key))


def reshape_rooms(query: Query) -> None:
    for (code,) in query("SELECT code FROM rooms", ()):
        with suppress(*_DAMAGE):
            old = decode(query("SELECT evening FROM rooms WHERE code = ?", (code,))[0][0])
            new = encode(_evening(query, old))
            query("UPDATE rooms SET evening = ? WHERE code = ?", (new, code))
            for key in {guest["key"] for guest in old["guests"]} - {None}:
                labels = (label.partition(":") for label in old["handled"])
                own = [[request, None] for client, _, request in labels if client == key[:12]]
                query("INSERT INTO receipts VALUES (?, ?, ?)", (code, key, encode(own)))


def erase_quotes(query: Query) -> None:
    """Format 1 kept what the listening referee overheard."""
    for match, first in query("SELECT match, state FROM steps WHERE number = 0", ()):
        with suppress(*_DAMAGE):
            if decode(zstandard.decompress(first)).get("house", {}).get("talk") == "listen":
                _erase_quotes_of(query, match)


def _evening(query: Query, old: dict[str, Any]) -> dict[str, Any]:
    dropped = ("sitting", "absent_host", "handled")
    new = {name: value for name, value in old.items() if name not in dropped}
    finished = {result["match"] for result in old["results"]}
    sittings = [old["sitting"]] if old["sitting"] else []
    new["tables"] = [sitting | {"over": sitting["match"] in finished} for sitting in sittings]
    new["host"] = old["absent_host"] or old["host"]
    new["guests"] = [guest | {"known": True} for guest in old["guests"]]
    new["clean"] = old["clean"] or old["options"].get(old["game"], {}).get("young", False)
    new["decks"] = []
    for kind, deck in old["decks"].items():
        sql = "SELECT young FROM decks WHERE owner = ? AND id = ?"
        for (young,) in query(sql, (deck["owner"], deck["id"])):
            new["decks"].append(deck | {"kind": kind, "young": young or deck["size"]})
    return new


def _erase_quotes_of(query: Query, match: str) -> None:
    rows = query("SELECT number, events, state FROM steps WHERE match = ?", (match,))
    for number, stored_events, stored_state in rows:
        events, state = decode(stored_events), decode(zstandard.decompress(stored_state))
        calls = [*state["calls"], *(event for event in events if event["type"] == "called")]
        if any(call.get("quote") for call in calls):
            for call in calls:
                call["quote"] = None
            values = (encode(events), zstandard.compress(encode(state)), match, number)
            query("UPDATE steps SET events = ?, state = ? WHERE match = ? AND number = ?", values)
