"""Reading what was uploaded. Apart from the routes, so that a worker starts with few imports."""

from pathlib import Path

from ofrenda.family import Portrait, keepsake, portraits


def read_picture(file: Path) -> Portrait:
    return portraits.portrait(file.read_bytes())


def read_keepsake(file: Path, family_id: str) -> keepsake.Whole:
    return keepsake.read(file.read_bytes(), family_id)
