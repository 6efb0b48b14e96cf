from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Each is far above what a party needs, and `--limit` changes it."""

    # For the server
    open_rooms: int = 5000
    sockets: int = 20_000

    # For a room
    onlookers: int = 200
    """Sockets of those who have not joined."""
    guest_sockets: int = 10
    """A guest's oldest socket makes way for a new one."""

    # For a socket
    message_bytes: int = 64 * 1024
    message_depth: int = 16
    messages_a_second: int = 30
    message_burst: int = 200
    backlog_bytes: int = 1024 * 1024
    """How far behind a client may fall before it is dropped."""

    # For an address, which a whole school may share
    address_sockets: int = 2000
    requests_a_minute: int = 12_000
    heavy_requests_a_minute: int = 120
    """Replays, and decks read or printed. A QR code counts for a part of one."""
    new_rooms_an_hour: int = 600
    wrong_tries_an_hour: int = 120
    """At a room's code, or at the password."""
    upload_megabytes_an_hour: int = 200
    """What may be kept: decks, keepsakes, an altar's words, and pictures once made small."""
    picture_megabytes_an_hour: int = 2000
    """Photographs as they are sent."""


@dataclass(frozen=True, kw_only=True)
class Config(Limits):
    addresses: tuple[str, ...] = ()
    """Where phones reach this server, the likeliest first."""
    peer_url: str = ""
    """Where the other servers on its database reach it."""
    proxies: tuple[str, ...] = ()
    """The addresses and networks whose X-Forwarded headers are believed."""
    room_password: str | None = field(default=None, repr=False)
    public: bool = False
    """Anyone on the internet can reach it."""
    code_letters: int = 4
    keep_days: int = 0
    """How long a room is stored after its last change; 0 is for ever."""
    certificate: Path | None = None
    """The file of the certificate that --https made."""
    speech_model: Path | None = None
    """The folder of the listening referee's model, if this server listens."""

    # In seconds
    host_patience: float = 60
    """How long a host may be away before another guest takes over."""
    idle: float = 10 * 60
    """How long an empty room stays in memory. After that it resumes from the store."""
    silence: float = 45
    """How long a socket may say nothing before it counts as dead."""

    # Factors on time
    bot_tempo: float = 1
    clock_tempo: float = 1
