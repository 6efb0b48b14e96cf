"""Print a new link to all the server's rooms and decks. The one before it stops working."""

import argparse

from ofrenda.cli import database, invitation
from ofrenda.cli.usage import UsageError
from ofrenda.store import Store, file_of, is_postgres, open_store

ADDRESS = "address"
"""The setting that says where the server was last reached."""


def configure(parser: argparse.ArgumentParser) -> None:
    database.configure(parser)


def run(args: argparse.Namespace) -> None:
    address = database.address(args)
    if not (is_postgres(address) or file_of(address).is_file()):
        raise UsageError(f"there is no database at {address}; give the server's own with --db")
    store = open_store(address)
    invitation.show_owner_link(database.consult(store, lambda: _ask(store)))


async def new_link(store: Store, address: str) -> str:
    """A browser never sends what follows the #, so the secret reaches no proxy's log."""
    return f"{address}#/owner/{await store.new_owner_secret()}"


async def _ask(store: Store) -> str:
    try:
        if not (address := await store.setting(ADDRESS)):
            raise UsageError("no server has used this database yet; start `ofrenda serve` first")
        return await new_link(store, address)
    finally:
        await store.close()
