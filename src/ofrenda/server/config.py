from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Config:
    addresses: tuple[str, ...] = ()
    """Where phones reach this server, the likeliest first."""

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

    message_bytes: int = 64 * 1024
    messages_a_second: float = 30
    message_burst: int = 200
    backlog_bytes: int = 4 * 1024 * 1024
    """How far behind a client may fall before it is dropped."""
