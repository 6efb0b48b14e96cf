"""A certificate for `--https`, made on the host's machine and signed by itself.

Browsers warn about it once. It is kept for as long as it fits, so that they do not warn again.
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
        _write(paths[0], _sign(key, wanted).public_bytes(pem))
    return paths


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


def _sign(key: ec.EllipticCurvePrivateKey, names: Sequence[x509.GeneralName]) -> x509.Certificate:
    """Phones want alternative names, the server usage and SHA-2. It can vouch for nothing else."""
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Ofrenda")])
    start = datetime.now(UTC) - _SLACK
    return (
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + _LIFE)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )


def _write(path: Path, content: bytes) -> None:
    """Readable by its owner alone, from the first byte."""
    path.unlink(missing_ok=True)
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(content)
