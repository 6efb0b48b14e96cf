"""A certificate for `--https`, made on the host's machine.

Browsers warn about it once. It is kept for as long as it fits, so that they do not warn again.

Some iPhones open no WebSocket past a warning, and will trust only an authority. So one is made
to sign this certificate, and its key is thrown away: trusting it lets nobody vouch for more.
"""

import os
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

_LIFE = timedelta(days=390)  # Apple and Chrome refuse some certificates of over 398 days
_SLACK = timedelta(days=2)  # for a phone with a wrong clock, and for a long evening
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


def certificate(folder: Path, names: Sequence[str]) -> tuple[Path, Path]:
    """The files of a certificate and its key, valid for these host names and addresses."""
    paths = folder / "certificate.pem", folder / "key.pem"
    wanted = list(dict.fromkeys(_alternative_name(name) for name in (*names, *_LOOPBACK)))
    if not _fits(*paths, wanted):
        key = ec.generate_private_key(ec.SECP256R1())
        pem = serialization.Encoding.PEM
        secret = key.private_bytes(
            pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
        folder.mkdir(parents=True, exist_ok=True)
        _write(paths[1], secret)
        _write(paths[0], b"".join(link.public_bytes(pem) for link in _chain(key, wanted)))
    return paths


def authority(path: Path) -> bytes:
    """What a phone installs in order to trust the certificate in this file."""
    chain = x509.load_pem_x509_certificates(path.read_bytes())
    return chain[-1].public_bytes(serialization.Encoding.DER)


def _alternative_name(name: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(name.strip("[]").partition("%")[0]))
    except ValueError:
        pass
    try:
        return x509.DNSName(name.lower().encode("idna").decode())
    except UnicodeError:
        raise ValueError(f"{name!r} is neither a host name nor an address") from None


def _fits(certificate_path: Path, key_path: Path, wanted: Sequence[x509.GeneralName]) -> bool:
    try:
        stored = x509.load_pem_x509_certificate(certificate_path.read_bytes())
        key = serialization.load_pem_private_key(key_path.read_bytes(), password=None)
        names = stored.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except (OSError, ValueError, TypeError, x509.ExtensionNotFound):
        return False
    return (
        stored.public_key() == key.public_key()
        and set(wanted) <= set(names)
        and stored.not_valid_before_utc < datetime.now(UTC) < stored.not_valid_after_utc - _SLACK
    )


def _chain(
    key: ec.EllipticCurvePrivateKey, names: Sequence[x509.GeneralName]
) -> tuple[x509.Certificate, x509.Certificate]:
    """Phones want alternative names, the server usage and SHA-2."""
    signer = ec.generate_private_key(ec.SECP256R1())
    identity = x509.SubjectKeyIdentifier.from_public_key(signer.public_key())
    issuer = f"Ofrenda {identity.digest[:3].hex()}"
    signs_certificates = x509.KeyUsage(False, False, False, False, False, True, False, False, False)
    ours = (
        _draft("Ofrenda", issuer, key)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.AuthorityKeyIdentifier(identity.digest, None, None), critical=False)
    )
    root = (
        _draft(issuer, issuer, signer)
        .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
        .add_extension(signs_certificates, critical=True)
        .add_extension(identity, critical=False)
    )
    return ours.sign(signer, hashes.SHA256()), root.sign(signer, hashes.SHA256())


def _draft(subject: str, issuer: str, key: ec.EllipticCurvePrivateKey) -> x509.CertificateBuilder:
    start = datetime.now(UTC) - _SLACK
    return (
        x509.CertificateBuilder()
        .subject_name(x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, subject)]))
        .issuer_name(x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, issuer)]))
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + _LIFE)
    )


def _write(path: Path, content: bytes) -> None:
    """Readable by its owner alone, from the first byte."""
    path.unlink(missing_ok=True)
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(content)
