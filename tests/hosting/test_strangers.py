"""Other sites, forged headers, passwords and tokens."""

import json
import logging

import pytest
from websockets.exceptions import InvalidStatus

from ofrenda.client import create_room
from tests.hosting.callers import call, knock
from tests.party import Party, refused


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", ""])
async def test_another_sites_page_can_open_no_room_and_no_socket(server, origin):
    code = await create_room(server.url)
    assert (await call(server, "POST", "/api/rooms", Origin=origin)).refusal == (
        403,
        "wrong_origin",
    )
    assert (await call(server, "DELETE", "/api/decks/a", Origin=origin)).status == 403
    for path in ("/ws", "/listen"):
        with pytest.raises(InvalidStatus, match="403"):
            await knock(server, code, path=path, origin=origin)


async def test_our_own_pages_can_by_any_name_and_behind_a_proxy(serve):
    server = serve(addresses=("https://Games.example:443/ofrenda/",))
    for origin in (server.url, "https://games.example"):
        code = (await call(server, "POST", "/api/rooms", Origin=origin)).json["code"]
        assert await knock(server, code, origin=origin) == "welcome"


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/qr?link=x", "/nothing"])
async def test_every_answer_carries_a_strict_policy(server, path):
    headers = (await call(server, "GET", path, Host="casa.example:8000")).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert policy.endswith("connect-src 'self' ws://casa.example:8000 wss://casa.example:8000")
    assert not any(loose in policy for loose in ("unsafe", "*", "data:"))
    assert headers["X-Content-Type-Options"] == "nosniff"


async def test_a_host_header_cannot_write_the_policy(server):
    answer = await call(server, "GET", "/", Host="a; script-src *")
    assert "*" not in answer.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "path",
    ["/../config.py", "/%2e%2e/config.py", "/%00", "/assets/", "/" + "a" * 999, "/api/replays/%00"],
    ids=range(6),
)
async def test_an_odd_path_is_not_found(serve_on, db, path):
    assert (await call(serve_on(db), "GET", path, Authorization=f"Bearer {'t' * 32}")).status == 404


async def test_a_socket_to_any_other_path_or_with_a_false_relay_secret_is_refused(server, caplog):
    for options in ({"path": "/other"}, {"additional_headers": {"Ofrenda-Relay": "guess"}}):
        with pytest.raises(InvalidStatus, match="403"):
            await knock(server, "CCCC", **options)
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


@pytest.mark.parametrize(
    "proxies, second", [((), 429), (("10.0.0.0/8",), 429), (("127.0.0.1/32",), 201)]
)
async def test_a_forwarded_address_is_believed_only_from_a_named_proxy(serve, proxies, second):
    server = serve(new_rooms_an_hour=1, proxies=proxies)
    statuses = [
        (await call(server, "POST", "/api/rooms", X_Forwarded_For=chain)).status
        for chain in ("192.0.2.1", "192.0.2.2", "192.0.2.99, 192.0.2.1")
    ]
    assert statuses == [201, second, 429]


async def test_the_password_is_for_opening_a_room_and_not_for_joining_one(serve):
    server = serve(room_password="cempasúchil")
    async with refused("password_needed"):
        await create_room(server.url)
    async with refused("wrong_password"):
        await create_room(server.url, "cempasuchil")
    assert (await call(server, "POST", "/api/rooms")).refusal == (401, "password_needed")
    for body in ("{", '{"password": 7}', b"\xff"):
        assert (await call(server, "POST", "/api/rooms", body)).refusal == (400, "bad_message")
    assert await knock(server, await create_room(server.url, "cempasúchil")) == "welcome"


async def test_who_guesses_too_many_passwords_learns_no_more(serve):
    server = serve(room_password="mole", wrong_tries_an_hour=2)
    answers = [
        (await call(server, "POST", "/api/rooms", json.dumps({"password": guess}))).refusal
        for guess in ("pan", "sal", "mole")
    ]
    assert answers == [(401, "wrong_password")] * 2 + [(429, "too_many_tries")]


async def test_no_token_or_password_reaches_the_database_or_the_log(command, tmp_path):
    with (tmp_path / "log").open("w") as log:
        flags = ["--log-level=info", "--room-password=cempasuchil"]
        server = await command(tmp_path / "ofrenda.db", *flags, stdout=log, stderr=log)
    code = await create_room(server.url, "cempasuchil")
    table = Party(server, code)
    tokens = [(await table.arrive()).token for _ in range(3)]
    await table.start("fiesta")
    await table.step()
    deck = json.dumps({"name": "Ours", "kind": "words", "cards": [{"name": "mole"}]})
    saved = await call(server, "PUT", "/api/decks/a", deck, Authorization=f"Bearer {tokens[0]}")
    await table.close()

    written = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert saved.status == 200 and b"Carmen" in written and f"room {code}".encode() in written
    assert not [secret for secret in (*tokens, "cempasuchil") if secret.encode() in written]


async def test_behind_an_unnamed_proxy_a_guesser_locks_out_nobody_else(serve):
    server = serve(public=True, code_letters=6, wrong_tries_an_hour=2)
    code = await create_room(server.url)

    def knock_from(address, code):
        return knock(server, code, additional_headers=address and {"X-Forwarded-For": address})

    for guesser in ("8.8.8.8", None):
        for _ in range(3):
            await knock_from(guesser, "CCCCCC")
    assert await knock_from("10.0.0.1, 8.8.8.8", code) == "too_many_tries"
    assert await knock_from("9.9.9.9", code) == await knock_from(None, code) == "welcome"


@pytest.mark.parametrize(("proxies", "at_last"), [((), 429), (("127.0.0.1/32",), 201)])
async def test_forging_addresses_past_an_unnamed_proxy_buys_only_so_many_passwords(
    serve, proxies, at_last
):
    server = serve(public=True, room_password="mole", wrong_tries_an_hour=1, proxies=proxies)

    async def attempt(number, password):
        body, address = f'{{"password": "{password}"}}', f"8.8.8.{number}"
        return (await call(server, "POST", "/api/rooms", body, X_Forwarded_For=address)).status

    assert [await attempt(number, "pan") for number in range(19)] == [401] * 19
    assert [await attempt(0, "mole"), await attempt(50, "mole")] == [429, 201]
    await attempt(19, "pan")
    assert await attempt(51, "mole") == at_last
