"""A made-up family, and drawn pictures to stand for its photographs."""

import io
import random
from datetime import date

from PIL import ExifTags, Image, ImageDraw

from ofrenda.engine import OwnCard
from ofrenda.family import Author, Family, Life, Visitor, changes
from ofrenda.family.keepsake import Deck, Whole
from ofrenda.family.model import ChainWord, KeptChain, Played, Score
from ofrenda.family.portraits import portrait

HOST = Visitor(Author("Ana", "ana's key"), is_host=True, is_keeper=True)
BETO = Visitor(Author("Beto", "beto's key"))
CARO = Visitor(Author("Caro", "caro's key"))
TV = Visitor()

ROSA = Life(
    "Abuela Rosa",
    "1931–2019",
    "She baked for the whole street, and never once wrote a recipe down.\n\n"
    "On Sundays she sang boleros to the canaries until they answered.",
    "The baker who sang to canaries",
    ("pan de muerto", "boleros", "her canaries"),
)
LIVES = (
    ROSA,
    Life("Tío Chuy", "1958–2004", "He could mend anything with wire.", "", ("fútbol", "his truck")),
    Life("Nana Luz", "1920–1998", "She cheated at lotería, for the children.", "", ("lotería",)),
    Life("Canela", traits=("tennis balls", "the sofa")),
    Life("José María de la Cruz Hernández", "1899–1975", "He came north on the railway."),
    Life("Inés"),
)


def encoded(image, kind="JPEG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def photograph(seed=0, size=(600, 800)):
    """Somebody's head and shoulders, in the colours of an old print."""
    rng, (width, height) = random.Random(seed), size
    shade = [rng.randrange(90, 200) for _ in range(3)]
    image = Image.new("RGB", size, tuple(shade))
    pen, x, y, r = ImageDraw.Draw(image), width / 2, height * 0.4, min(size) * 0.22
    coat, hair = (tuple(value // part for value in shade) for part in (2, 4))
    pen.ellipse((x - 2 * r, y + r, x + 2 * r, y + 6 * r), coat)
    pen.ellipse((x - 1.1 * r, y - 1.35 * r, x + 1.1 * r, y + 0.7 * r), hair)
    pen.ellipse((x - 0.9 * r, y - r, x + 0.9 * r, y + 1.2 * r), (205, 155, 115))
    for eye in (x - 0.35 * r, x + 0.35 * r):
        pen.ellipse((eye - 0.08 * r, y - 0.1 * r, eye + 0.08 * r, y + 0.06 * r), hair)
    pen.arc((x - 0.4 * r, y + 0.2 * r, x + 0.4 * r, y + 0.7 * r), 20, 160, hair, int(r / 16))
    return image


def from_a_phone(image=None, orientation=1):
    """A JPEG that tells where it was taken, and by whom."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.Artist] = "secret artist"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "secret place"}
    return encoded(image or photograph(), exif=exif, comment="secret comment", xmp=b"secret xmp")


def whole():
    """Six people, three of them with pictures; a memory, two evenings and a deck."""
    family = changes.arrange(Family("family"), HOST, "Los Hernández", None)
    pictures = {}
    for number, life in enumerate(LIVES):
        family = changes.add_person(family, (HOST, BETO)[number % 2], f"p{number}", life)
        if number < 3:
            size = (320, 240) if number == 1 else (240, 320)
            pictures[f"picture{number}"] = portrait(encoded(photograph(number, size)))
            family = changes.edit(family, HOST, f"p{number}", picture=f"picture{number}")
    family = changes.add_memory(family, CARO, "m1", "p0", "She hid a coin in my concha.")
    words = zip(("oven", "warm", "blanket", "nap"), ("Ana", "Beto", "Caro", "Dani"), strict=True)
    chain = KeptChain("c1", ROSA.name, tuple(ChainWord(*each) for each in words), "p0", True, True)
    scores = (Score("Ana", 4, True), Score("Beto", 3, True), Score("Caro", 1, False))
    family = changes.record(
        family,
        Played("g1", "Los Muertos No Hablan", date(2025, 11, 1), scores),
        Played("g2", "Fiesta de los Muertos", date(2026, 11, 2), scores, (chain,)),
    )
    cards = (OwnCard("El Santo", "A masked wrestler", ("mask", "silver"), True), OwnCard("Ñoño"))
    return Whole(family, pictures, (Deck("heroes", "Our heroes", "characters", cards),))
