"""A whole game of each kind in three more engines. Too heavy for CI: see docs/client.md."""
