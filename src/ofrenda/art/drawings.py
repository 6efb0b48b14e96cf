"""The drawings that every game shares."""

from functools import cache

from ofrenda.art.layers import Drawing, data, drawing


@cache
def ornament(name: str) -> Drawing:
    """`marigold`, `candle` or `petal`."""
    art = data("decor")
    flame = art["flame"]["layers"] if name == "candle" else []
    return drawing(art[name]["box"], art[name]["layers"], flame)


@cache
def skull(number: int) -> Drawing:
    art = data("skull")
    rest, index = divmod(number, len(art["families"]))
    family, details = art["families"][index], []
    for choices in art["details"].values():
        rest, choice = divmod(rest, len(choices))
        details.append(choices[choice])
    parts = (art["head"], family["eyes"], family["emblem"], *details)
    return drawing(art["box"], *parts, paints=family["paints"])


def skull_colour(number: int) -> str:
    return dict(skull(number).paints)["main"]


def mascot() -> Drawing:
    return skull(0).painted(**data("skull")["mascot"]["paints"])


@cache
def slate() -> Drawing:
    """The mascot with a bare forehead and jaw, to write on."""
    art = data("skull")
    cheeks, pupils = (art["details"][name][0] for name in ("cheeks", "pupils"))
    parts = (art["head"], art["families"][0]["eyes"], cheeks, pupils)
    return drawing(art["box"], *parts, paints=art["mascot"]["paints"]).painted(main="white")


@cache
def flag(index: int) -> Drawing:
    """One of a string of papel picado."""
    art = data("papel")
    patterns, colours = list(art["patterns"].values()), art["colours"]
    paints = {"paper": colours[index % len(colours)], "hole": "white"}
    return drawing(art["box"], art["flag"], patterns[index % len(patterns)], paints=paints)
