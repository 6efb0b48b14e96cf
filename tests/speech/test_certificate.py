import asyncio
import ssl
from datetime import timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from ofrenda.server.hosting import certificate as module
from ofrenda.server.hosting.certificate import authority, certificate

NAMES = ["192.168.1.20", "Año.local", "fe80::1%eth0"]


async def shake_hands(paths, name):
    serving = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    serving.load_cert_chain(*paths)
    trusting = ssl.create_default_context(cadata=authority(paths[0]))
    trusting.verify_flags |= ssl.VERIFY_X509_STRICT
    server = await asyncio.start_server(lambda _, out: out.close(), "127.0.0.1", ssl=serving)
    async with server:
        address = server.sockets[0].getsockname()
        _, writer = await asyncio.open_connection(*address, ssl=trusting, server_hostname=name)
        writer.close()


@pytest.mark.parametrize("name", ["192.168.1.20", "año.local", "fe80::1", "localhost"])
async def test_a_client_that_trusts_its_authority_accepts_it_for_each_name(tmp_path, name):
    await shake_hands(certificate(tmp_path / "new", NAMES), name)


async def test_it_is_good_for_no_other_name(tmp_path):
    with pytest.raises(ssl.SSLCertVerificationError):
        await shake_hands(certificate(tmp_path, NAMES), "192.168.1.21")


def test_it_meets_the_terms_of_phones_and_keeps_its_key_private(tmp_path):
    path, key = certificate(tmp_path, NAMES)
    made = x509.load_pem_x509_certificate(path.read_bytes())
    usage = made.extensions.get_extension_for_class(x509.ExtendedKeyUsage).value
    assert x509.ExtendedKeyUsageOID.SERVER_AUTH in usage
    assert made.not_valid_after_utc - made.not_valid_before_utc <= timedelta(days=398)
    assert key.stat().st_mode & 0o077 == 0


def test_it_is_kept_until_there_is_a_new_address(tmp_path):
    first = certificate(tmp_path, NAMES)[0].read_bytes()
    assert certificate(tmp_path, NAMES[:1])[0].read_bytes() == first
    assert certificate(tmp_path, ["10.0.0.7"])[0].read_bytes() != first


def test_one_about_to_expire_is_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "_LIFE", timedelta(days=3))
    first = certificate(tmp_path, NAMES)[0].read_bytes()
    assert certificate(tmp_path, NAMES)[0].read_bytes() != first


@pytest.mark.parametrize("damaged", [0, 1])
async def test_a_damaged_or_mismatched_file_is_replaced(tmp_path, damaged):
    strangers = certificate(tmp_path / "other", NAMES)
    for content in (b"garbage", strangers[damaged].read_bytes()):
        certificate(tmp_path, NAMES)[damaged].write_bytes(content)
        await shake_hands(certificate(tmp_path, NAMES), "localhost")


def test_a_bad_name_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"'a\.\.b' is neither"):
        certificate(tmp_path, ["a..b"])


def test_no_key_on_disk_can_vouch_for_another_site(tmp_path):
    path, key_path = certificate(tmp_path, NAMES)
    ours, root = x509.load_pem_x509_certificates(path.read_bytes())
    assert sorted(tmp_path.iterdir()) == [path, key_path]
    assert load_pem_private_key(key_path.read_bytes(), None).public_key() != root.public_key()
    assert not ours.extensions.get_extension_for_class(x509.BasicConstraints).value.ca
