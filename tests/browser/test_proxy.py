"""The hosting page's own configs: two servers behind nginx, with TLS, under a sub-path."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import AsyncExitStack
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.async_api import expect

from ofrenda.server.hosting.certificate import certificate
from tests.browser.screens import HOST, TV, button
from tests.harness import ROOT
from tests.hosting.callers import metric
from tests.store.postgres import cluster, postgres  # noqa: F401
from tools.servers import Server

UNIT = (ROOT / "docs/hosting/ofrenda@.service").read_text()
SITE = (ROOT / "docs/hosting/nginx.conf").read_text()
PROGRAM = "/opt/ofrenda/bin/ofrenda"


def installed(program):
    found = shutil.which(program, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    return found or pytest.skip(f"{program} is not installed")


def changed(text, changes):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


def as_systemd_would(public, db):
    start = re.search(r"^ExecStart=(.*)", UNIT.replace("\\\n", ""), re.MULTILINE)[1]
    start = changed(start, {PROGRAM: "", "%i": "{port}", "games.example.org": public})
    command = [sys.executable, "-m", "ofrenda", *shlex.split(start)]
    return Server(command, env=os.environ | {"OFRENDA_DB": db})


def write_nginx_conf(folder, port, servers):
    chain, key = certificate(folder / "tls", [HOST])
    live = "/etc/letsencrypt/live/games.example.org"
    changes = {f"{live}/fullchain.pem": chain, f"{live}/privkey.pem": key}
    changes |= {f":{8001 + n} ": f":{server.port} " for n, server in enumerate(servers)}
    site = changed(SITE, changes | {"listen 443": f"listen 127.0.0.1:{port}"})
    uses = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{use}_temp_path {folder / use};" for use in uses)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder / 'pid'}; events {{}}"
        f"http {{ access_log off; {scratch}\n{site} }}"
    )


@pytest.fixture
async def hosted(postgres, tmp_path):  # noqa: F811
    nginx = Server([installed("nginx"), "-e", "stderr", "-c", tmp_path / "nginx.conf"])
    public = f"{HOST}:{nginx.port}"
    async with AsyncExitStack() as stack:
        pair = [await stack.enter_async_context(as_systemd_would(public, postgres)) for _ in "ab"]
        write_nginx_conf(tmp_path, nginx.port, pair)
        await stack.enter_async_context(nginx)
        yield f"https://{public}/ofrenda/", pair


async def test_pages_sockets_and_qr_codes_work_and_outlive_their_server(hosted, screens):
    home, servers = hosted
    tv = await screens.open(home.rstrip("/"), size=TV, ignore_https_errors=True)
    await button(tv, "Start a room on this TV").click()
    code = await tv.locator(".room-code").inner_text()
    qr = tv.locator("img.qr")
    await expect(qr).to_have_attribute("src", re.compile(HOST))
    await qr.evaluate("picture => picture.decode()")
    [link] = parse_qs(urlsplit(await qr.get_attribute("src")).query)["link"]
    assert link == f"{home}#/{code}"

    phone = await screens.open(link, ignore_https_errors=True)
    await phone.get_by_role("textbox").fill("Ana")
    await phone.get_by_role("textbox").press("Enter")
    await expect(tv.get_by_text("Ana", exact=True)).to_be_visible()

    [holder] = [server for server in servers if await metric(server, "ofrenda_rooms")]
    await holder.stop()
    await button(phone, "Add a bot").tap()
    await expect(tv.locator(".tv-guests > li:not(.empty-seat)")).to_have_count(2)
    assert (await phone.goto(f"{home}metrics")).status == 404


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    (unit := tmp_path / "ofrenda@8001.service").write_text(changed(UNIT, {PROGRAM: sys.executable}))
    verify = [installed("systemd-analyze"), "verify", "--recursive-errors=no", unit]
    result = subprocess.run(verify, capture_output=True, text=True)
    assert result.returncode == 0 and "ofrenda@" not in result.stderr, result.stderr
