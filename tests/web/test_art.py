"""The art's data, which the web client and the printer both draw."""

import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def art(name):
    return json.loads((ROOT / "src" / "ofrenda" / "art" / f"{name}.json").read_text())


def layers(data):
    if isinstance(data, dict) and ("d" in data or "r" in data):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from layers(part)


def contrast(*colours):
    def luminance(colour):
        channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def tokens(selector):
    css = (ROOT / "web" / "src" / "ui" / "styles" / "tokens.css").read_text()
    block = css.split(f"\n{selector} {{")[1].split("}")[0]
    return dict(re.findall(r"--(\w+): (#\w{6});", block))


@pytest.mark.parametrize("feature", ["paints", "eyes", "emblem"])
def test_no_two_families_of_skull_share_a_feature(feature):
    assert len({json.dumps(family[feature]) for family in art("skull")["families"]}) == 12


def test_every_guests_colour_reads_on_the_night_and_under_ink():
    palette = art("palette")
    for family in art("skull")["families"]:
        for dark in ("night", "dusk", "ink"):
            assert contrast(family["paints"]["main"], palette[dark]) >= 4.5, family["name"]


def test_text_colours_read_on_the_night_and_on_paper():
    night, paper = tokens(":root"), tokens(".paper")
    for name in ("bone", "muted", "gold", "turquoise", "coral"):
        assert contrast(night[name], night["plum"]) >= 4.5, name
    for name in ("muted", "highlight", "good", "bad"):
        assert contrast(paper[name], night["bone"]) >= 4.5, name


def test_the_style_sheet_and_the_art_agree_on_colours():
    palette, css = art("palette"), tokens(":root")
    shared = palette.keys() & css.keys()
    assert "marigold" in shared
    assert {name: css[name] for name in shared} == {name: palette[name] for name in shared}


@pytest.mark.parametrize(
    ("name", "paints"),
    [
        ("skull", {"main", "deep", "accent", "icing"}),
        ("papel", {"paper", "hole"}),
        ("decor", set()),
    ],
)
def test_layers_use_only_known_colours_and_plain_paths(name, paints):
    drawing = list(layers(art(name)))
    used = {layer[paint] for layer in drawing for paint in ("fill", "stroke") if paint in layer}
    assert used and used <= paints | art("palette").keys()
    assert all(re.fullmatch(r"[MLQCZ\d .-]*", layer.get("d", "")) for layer in drawing)
