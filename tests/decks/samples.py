"""One small deck, and ways to save it."""

import csv
import io
import threading
import zipfile
from pathlib import Path

import openpyxl

from ofrenda.engine import OwnCard

FIXTURES = Path(__file__).parent / "fixtures"
ROWS = [
    ["name", "hint", "traits", "young"],
    ["Abuela Rosa", "Tamales, every Christmas", "tamales cocina jardín", "yes"],
    ["Tío Ñoño", "¿Otra vez ese chiste?", "chiste, pan de muerto", "no"],
    ['José "Pepe" Ruiz', "", "guitarra", "yes"],
]
CARDS = (
    OwnCard("Abuela Rosa", "Tamales, every Christmas", ("tamales", "cocina", "jardín"), True),
    OwnCard("Tío Ñoño", "¿Otra vez ese chiste?", ("chiste", "pan de muerto"), False),
    OwnCard('José "Pepe" Ruiz', "", ("guitarra",), True),
)


def as_text(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def parts_of(archive):
    with zipfile.ZipFile(io.BytesIO(archive)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def zipped(parts, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return file.getvalue()


def faults(reading):
    return [(problem.row, problem.code) for problem in reading.problems]


def names(reading):
    return [card.name for card in reading.cards]


def never_done(_):
    """A job for a worker, which finds it by this module's name."""
    threading.Event().wait()
