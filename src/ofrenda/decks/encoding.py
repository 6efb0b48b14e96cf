"""From bytes to text, in whichever encoding a computer in the Americas or Spain saved them."""

import codecs
import re

from ofrenda.decks.problems import Code, refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS = {
    b"%PDF-": "PDF",
    b"{\\rtf": "RTF",
    b"\xd0\xcf\x11\xe0": "XLS, DOC and password-protected",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
}
# Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". The first wins a tie.
_LEGACY = ("cp1252", "mac_roman", "cp850")
_SAMPLE = 64 * 1024
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_LIKELY = re.compile(
    r"(?<!\d)[áéíóúñü](?![A-Z])|(?<![a-z])[ÁÉÍÓÚÑ¿¡“«]|(?<=[a-z])[àâãäçèêëïôõö]"
    r"|(?<=[a-zI])’(?=(?:[stmd]|ll|re|ve)\b|\W)|(?<=\b[OD])’|[”»…](?!\w)|(?<=[ \d])[–—](?=[ \d])"
)
_UNLIKELY = re.compile(r"(?<=[a-z])[À-ÖØ-Þ]")


def decode(data: bytes) -> str:
    for magic, name in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise refusal(Code.OTHER_FORMAT, format=name)
    wide = _wide_encoding(data)
    text = data.decode(wide, "replace") if wide else _narrow(data.removeprefix(codecs.BOM_UTF8))
    text = text.rstrip("\x00\x1a")  # padding, and the end-of-file mark of DOS
    if len(_BINARY.findall(text)) > max(1, len(text) // 50):
        raise refusal(Code.UNREADABLE)
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, Latin letters in UTF-16 still leave every other byte zero.
    head = data[:_SAMPLE].rstrip(b"\x00")
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 > min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _narrow(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Line by line, since rows get added to a UTF-8 file by programs that know no better.
        lines = [(line, _is_utf8(line)) for line in data.splitlines(keepends=True)]
    legacy = _likeliest(b"".join(line for line, utf8 in lines if not utf8)[:_SAMPLE])
    return "".join(line.decode("utf-8" if utf8 else legacy, "replace") for line, utf8 in lines)


def _is_utf8(line: bytes) -> bool:
    return line.isascii() or line.decode(errors="ignore").encode() == line


def _likeliest(sample: bytes) -> str:
    """General detectors guess badly from a few names; we know which letters to expect."""

    def score(name: str) -> int:
        text = sample.decode(name, "replace")
        return len(_LIKELY.findall(text)) - len(_UNLIKELY.findall(text))

    return max(_LEGACY, key=score)
