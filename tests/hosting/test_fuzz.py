"""Whatever arrives on a socket gets one answer, and is never the server's fault."""

import json
import logging
import random
from contextlib import suppress
from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ofrenda.catalog import GAMES
from ofrenda.engine import IllegalMove
from ofrenda.protocol.requests import Message
from ofrenda.server.config import Limits
from ofrenda.server.sockets import frames
from tests.hosting.callers import dial, greet, hear

ODDITIES = [
    None, True, False, -1, 0, 1, 2, 3, 99, 2**31, 2**64, -(2**63), 10**400, 0.5, 1e308,
    "", " ", "a", "\0", "ñ" * 500, "\u202e", "💀", "\ud800", "../..", "%s {0}", "es", "words",
    [], [[]], [0, 0], [-1], [1, 2, 3], [None], list(range(500)), {}, {"type": None},
]  # fmt: skip

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text('"\\[]{}ñ'),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text('"\\[{'), inner, max_size=3)
    ),
)


def depth(value):
    if not isinstance(value, list | dict):
        return 0
    return 1 + max(map(depth, value.values() if isinstance(value, dict) else value), default=0)


@settings(derandomize=True, deadline=None)
@given(VALUES, st.integers(1, 4))
def test_depth_is_measured_as_a_parser_would(value, most):
    text = json.dumps({"type": "ask", "id": "1", "match": "m", "question": value})
    accepted = False
    with suppress(IllegalMove):
        accepted = frames.decode(text, Limits(message_depth=most)).question == value
    assert accepted == (1 + depth(value) <= most)


def invent(info, chance):
    """Mostly of the right type, so that it gets past the decoder and into the rules."""
    kinds = msgspec.inspect
    if chance.random() < 0.08:
        return chance.choice(ODDITIES)
    match info:
        case kinds.UnionType():
            return invent(chance.choice(info.types), chance)
        case kinds.StructType():
            fields = [field for field in info.fields if field.required or chance.random() < 0.5]
            tag = {info.tag_field: info.tag} if info.tag else {}
            return tag | {field.encode_name: invent(field.type, chance) for field in fields}
        case kinds.VarTupleType():
            return [invent(info.item_type, chance) for _ in range(chance.randrange(5))]
        case kinds.TupleType():
            return [invent(item, chance) for item in info.item_types]
        case kinds.LiteralType() | kinds.EnumType():
            return chance.choice(getattr(info, "values", None) or [m.value for m in info.cls])
    plain = {kinds.IntType: int, kinds.StrType: str, kinds.BoolType: bool}.get(type(info))
    return chance.choice([each for each in ODDITIES if plain in (None, type(each))])


def request(game, match, chance):
    """Any but those that would end the game, or the sender's part in it."""
    spared = ("Hello", "Ping", "End", "Remove", "StandIn", "MakeHost", "Pause", "Skip", "Start")
    spared += ("DeleteRoom", "DeleteFamily")
    kind = chance.choice([kind for kind in get_args(Message) if kind.__name__ not in spared])
    kind, field, inner = chance.choice(
        [(kind, None, None)] * 3
        + [("play", "move", game.move)] * 3
        + [
            ("ask", "question", game.questions.question if game.questions else game.move),
            ("configure", "options", game.options),
        ]
    )
    if field:
        value = invent(msgspec.inspect.type_info(inner), chance)
        return {"type": kind, "match": match, field: value}
    return invent(msgspec.inspect.type_info(kind), chance)


def damage(data, chance):
    start = chance.randrange(len(data))
    return (
        data[:start] + chance.randbytes(chance.randrange(3)) + data[start + chance.randrange(9) :]
    )


@pytest.mark.parametrize("game", GAMES)
async def test_no_message_is_a_fault_of_the_servers(party, game, caplog):
    table, chance, answers = await party(3, clock_tempo=1000), random.Random(game), set()
    await table.start(game)
    async with dial(table.server, max_queue=None) as socket:
        await greet(socket, table.code, table.host.token)
        for number in range(1200):
            message = request(GAMES[game], table.host.table.match, chance)
            if isinstance(message, dict):
                message = message | {"id": str(number)}
            data = json.dumps(message).encode()
            await socket.send(damage(data, chance) if number % 7 == 0 else data)
            answers.add(code := (await hear(socket, "ok", "error", "pong")).get("code", "ok"))
            assert code not in ("server_fault", "storage_failed"), message
            if number % 25 == 0 and not table.host.table.outcome:
                await table.host.sync()  # this socket's move may not have reached any guest yet
                await table.settle()
                await table.step()
    assert {"ok", "bad_message"} < answers and answers & set(GAMES[game].codes)
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
