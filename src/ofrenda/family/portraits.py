"""A photograph made into a portrait: upright, small, and with nothing in it but its pixels.

Decoding takes time and memory, so the server runs this in a worker process.
"""

import io
import re
import struct
import warnings
from contextlib import suppress

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from ofrenda import art
from ofrenda.engine import IllegalMove
from ofrenda.family.codes import FamilyCode
from ofrenda.family.limits import PICTURE_MEGABYTES, PICTURE_MEGAPIXELS
from ofrenda.family.model import Portrait

LARGE, SMALL = 1024, 320
"""The longer side, in pixels."""
_MOST_BYTES = {LARGE: 200_000, SMALL: 30_000}
_QUALITIES = (85, 75, 60, 45, 30, 15, 5)
_LONGEST_SIDE = 65_535
"""As in JPEG. A picture one pixel wide costs far more memory than its pixels."""
_FORMATS = ("JPEG", "PNG", "WEBP")
_HEIF_BRANDS = (b"ftyphei", b"ftyphev", b"ftypmif", b"ftypmsf")
_JFIF = b"JFIF\0\1\1\0\0\1\0\1\0\0"
_SCAN = b"\xff\xda"
_ONE_SCAN = re.compile(rb"\xff\xda(?:[^\xff]++|\xff\x00)*+\xff\xd9")


def portrait(photograph: bytes) -> Portrait:
    """Raises IllegalMove."""
    image = _pixels(photograph, PICTURE_MEGAPIXELS * 1_000_000)
    return Portrait(_jpeg(image, LARGE), _jpeg(image, SMALL))


def rechecked(large: bytes) -> Portrait:
    """For one that claims to be a portrait already. If it is, it loses no more quality."""
    image = _pixels(large, LARGE * LARGE)
    return Portrait(large if _is_bare(large) else _jpeg(image, LARGE), _jpeg(image, SMALL))


def _pixels(data: bytes, most_pixels: int) -> Image.Image:
    if len(data) > PICTURE_MEGABYTES * 2**20:
        raise IllegalMove(FamilyCode.PICTURE_TOO_BIG, most=PICTURE_MEGABYTES)
    too_many = IllegalMove(FamilyCode.TOO_MANY_PIXELS, most=most_pixels // 1_000_000)
    try:
        # Pillow warns of sizes that we allow, and of odd metadata that we drop.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > most_pixels or max(image.size) > _LONGEST_SIDE:
                raise too_many
            return _plain(image)
    except UnidentifiedImageError:
        heif = data[4:11] in _HEIF_BRANDS
        raise IllegalMove(FamilyCode.HEIC_PICTURE if heif else FamilyCode.NOT_A_PICTURE) from None
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise IllegalMove(FamilyCode.BROKEN_PICTURE) from None


def _plain(image: Image.Image) -> Image.Image:
    """Its pixels alone, at most LARGE across, upright and in sRGB."""
    image.draft(None, (LARGE, LARGE))
    image.load()
    orientation = _orientation(image)
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        # Scanners write 16 bits of grey, which a plain conversion would turn all white.
        image = image.point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
    elif image.mode in ("1", "P"):
        image = image.convert("RGB")
    image.thumbnail((LARGE, LARGE), Image.Resampling.LANCZOS)
    sheet = Image.new("RGB", image.size, art.colour("bone"))
    sheet.paste(_in_srgb(image, profile), mask=image if image.mode == "RGBA" else None)
    sheet.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(sheet, in_place=True)
    return sheet


def _orientation(image: Image.Image) -> object:
    """Damaged metadata is no reason to refuse a good picture."""
    try:
        return image.getexif().get(ExifTags.Base.Orientation)
    except (SyntaxError, ValueError, struct.error):
        return None


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones shoot in wider colours, which would look faded once their profile is dropped."""
    if profile:
        with suppress(ImageCms.PyCMSError):  # a profile that is damaged, or not this picture's
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB")
                or image
            )
    return image.convert("RGB")


def _jpeg(image: Image.Image, side: int) -> bytes:
    image = image.copy()
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    for quality in _QUALITIES:
        image.save(file := io.BytesIO(), "JPEG", quality=quality, optimize=True)
        if file.tell() <= _MOST_BYTES[side]:
            break
    return file.getvalue()


def _is_bare(data: bytes) -> bool:
    """Whether it is as `_jpeg` writes them: no metadata before the pixels, and none after."""
    image = Image.open(io.BytesIO(data), formats=_FORMATS)
    return (
        isinstance(image, JpegImageFile)
        and image.mode == "RGB"
        and max(image.size) <= LARGE
        and len(data) <= _MOST_BYTES[LARGE]
        and image.applist == [("APP0", _JFIF)]
        and _ONE_SCAN.fullmatch(data, data.index(_SCAN)) is not None
    )
