"""WebSockets: the handshake, the game's socket, and relaying to another server."""
