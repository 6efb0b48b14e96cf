"""The listening referee, measured on synthetic table talk. See docs/listening.md."""
