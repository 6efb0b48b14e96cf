"""Real games through real sockets on loopback. Linux only. See docs/performance.md."""
