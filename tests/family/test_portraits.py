import io
import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

from ofrenda.engine import IllegalMove
from ofrenda.family.portraits import portrait, rechecked
from tests.family.samples import encoded, from_a_phone, photograph

RED, BLUE = (220, 20, 20), (20, 20, 220)


def opened(data):
    return Image.open(io.BytesIO(data))


def near(pixel, colour):
    return all(abs(a - b) < 12 for a, b in zip(pixel, colour, strict=True))


def refusal(data, read=portrait):
    with pytest.raises(IllegalMove) as refused:
        read(data)
    return refused.value.code


def claiming(width, height):
    """A PNG whose header promises far more than it holds."""
    data = bytearray(encoded(Image.new("1", (1, 1)), "PNG"))
    data[16:24] = struct.pack(">II", width, height)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_comes_out_upright(orientation):
    image = Image.new("RGB", (80, 40), BLUE)
    image.paste(RED, (0, 0, 20, 20))
    taken = from_a_phone(image, orientation)
    wanted, made = ImageOps.exif_transpose(opened(taken)), opened(portrait(taken).large)
    assert made.size == ((40, 80) if orientation > 4 else (80, 40))
    for corner in ((2, 2), (2, -3), (-3, 2), (-3, -3)):
        assert near(made.getpixel(corner), wanted.getpixel(corner))


def test_nothing_but_pixels_is_kept():
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", "secret note")
    exif, small = opened(from_a_phone()).getexif(), photograph(size=(60, 80))
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for taken in (
        from_a_phone(small) + b"secret video",
        encoded(small, "PNG", pnginfo=notes, exif=exif, icc_profile=profile),
        encoded(small, "WEBP", exif=exif, xmp=b"secret xmp", icc_profile=b"secret, and no profile"),
        encoded(small, "MPO", exif=exif, save_all=True, append_images=[small]),
    ):
        assert b"secret" in taken
        for made in (*portrait(taken), *rechecked(taken)):
            assert b"secret" not in made
            assert [name for name, _ in opened(made).applist] == ["APP0"]


def test_a_large_noisy_picture_is_made_small():
    noise = Image.frombytes("RGB", (1100, 1100), random.Random(1).randbytes(3 * 1100 * 1100))
    made = portrait(encoded(noise))
    assert (opened(made.large).size, opened(made.small).size) == ((1024, 1024), (320, 320))
    assert len(made.large) <= 200_000 and len(made.small) <= 30_000


@pytest.mark.parametrize(
    ("mode", "value", "kind", "colour"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", (255, 246, 227)),
        ("LA", (0, 0), "PNG", (255, 246, 227)),
        ("I;16", 32768, "PNG", (128, 128, 128)),
        ("1", 1, "PNG", (255, 255, 255)),
        ("P", RED, "PNG", RED),
        ("L", 90, "JPEG", (90, 90, 90)),
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0)),
        ("RGB", BLUE, "WEBP", BLUE),
    ],
)
def test_scans_and_cut_outs_keep_their_tones(mode, value, kind, colour):
    made = portrait(encoded(Image.new(mode, (40, 30), value), kind))
    assert near(opened(made.large).getpixel((20, 15)), colour)


def test_a_sliver_is_still_a_picture():
    assert opened(portrait(encoded(Image.new("RGB", (5000, 1)), "PNG")).small).size == (320, 1)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "not_a_picture"),
        (b"%PDF-1.7", "not_a_picture"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not_a_picture"),
        (encoded(Image.new("P", (4, 4)), "GIF"), "not_a_picture"),
        (encoded(Image.new("RGB", (4, 4)), "TIFF"), "not_a_picture"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "heic_picture"),
        (encoded(photograph())[:3000], "broken_picture"),
        (encoded(photograph(), "PNG")[:3000], "broken_picture"),
        (claiming(10_001, 10_000), "too_many_pixels"),
        (claiming(1, 90_000_000), "too_many_pixels"),
        (claiming(60_000, 60_000), "too_many_pixels"),
        (b"\xff\xd8\xff" + bytes(25 * 2**20), "picture_too_big"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_by_its_cause(data, code):
    assert refusal(data) == code


def test_a_damaged_file_is_read_or_refused_and_never_a_fault():
    rng, small = random.Random(7), photograph(size=(24, 32))
    exif = opened(from_a_phone(small, 6)).getexif()
    outcomes = set()
    for kind in ("JPEG", "PNG", "WEBP"):
        for _ in range(60):
            data = bytearray(encoded(small, kind, exif=exif))
            for _ in range(3):
                data[rng.randrange(len(data))] = rng.randrange(256)
            try:
                outcomes.add(opened(portrait(bytes(data)).large).format)
            except IllegalMove as refused:
                outcomes.add(refused.code)
    assert {"JPEG", "broken_picture"} <= outcomes


def test_one_of_our_own_portraits_passes_unchanged_and_nothing_rides_along():
    large = portrait(from_a_phone()).large
    assert rechecked(large).large == large
    assert b"secret" not in rechecked(large + b"secret\xff\xd9").large
    assert refusal(claiming(2000, 2000), rechecked) == "too_many_pixels"
