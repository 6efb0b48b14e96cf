"""What a server needs among strangers and other servers: limits, relays, metrics, upkeep."""
