"""The rooms that this server runs: each reads, decides, stores and shows, one input at a time."""
