"""Bytes to text, in whichever encoding a file was saved."""

import codecs
import re
from contextlib import suppress
from typing import Final

# UTF-32 first: its little-endian mark starts with that of UTF-16.
_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What spreadsheets write for "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". A tie goes to the first.
_WESTERN: Final = ("cp1252", "mac_roman", "cp850")
_LIKELY: Final = re.compile(
    r"[áàâäãçéèêëíîïñóôöõúùûüœæßåø’‘“”«»•·–—…×¡¿€°\xa0]|(?<![a-z])[ÁÀÂÄÇÉÈÊÍÎÑÓÔÖÚÜŒ]"
)
_OTHER_SCRIPT: Final = re.compile(rb"[\x80-\xff]{4}")
_READ_TWICE: Final = re.compile("â€|Ã[\xa0-\xbf]|Â\xa0|ï»¿")
_LINE_END: Final = re.compile(r"\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_SAMPLE: Final = 20_000


def decode(data: bytes) -> str:
    """The text, by its byte-order mark, or as UTF-8, or in the likeliest older encoding."""
    if encoding := _wide_encoding(data):
        return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        legacy = _legacy_encoding(data[:_SAMPLE])
    # A file that grew in two editors can hold lines of both kinds.
    return "".join(_decode_line(line, legacy) for line in data.splitlines(keepends=True))


def tidy(text: str) -> str:
    """One kind of line end, no byte-order marks, and UTF-8 that was once misread put right."""
    if _READ_TWICE.search(text):
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode("utf-8")
    text = text.encode("utf-8", "replace").decode("utf-8")
    return _LINE_END.sub("\n", text.replace("\ufeff", "").rstrip("\x1a\0"))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) * 0.6 and low.count(0) < len(low) * 0.1:
            return encoding
    return None


def _legacy_encoding(sample: bytes) -> str:
    if _OTHER_SCRIPT.search(sample):
        # Statistics tell scripts apart well, but guess wildly at a few accents in short lists.
        from charset_normalizer import from_bytes

        guess = from_bytes(sample).best()
        if guess and "Basic Latin" in guess.alphabets and guess.coherence:
            return guess.encoding
    return max(_WESTERN, key=lambda name: len(_LIKELY.findall(sample.decode(name, "replace"))))


def _decode_line(line: bytes, legacy: str) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode(legacy, "replace")
