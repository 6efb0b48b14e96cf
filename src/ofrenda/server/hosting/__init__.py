"""What a server needs of its machine and among strangers: addresses, limits, metrics, upkeep."""
