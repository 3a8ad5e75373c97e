"""Text from a file, in any encoding that editors and spreadsheets save."""

import codecs
import re
from pathlib import Path

from generator.errors import FileError

MOST_BYTES = 32 * 2**20
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Western text never has four accented letters in a row, nor the pairs that UTF-8 makes of one.
NOT_WESTERN = re.compile(rb"[\xc0-\xff]{4}|(?:[\x81-\x9f][\xa1-\xff]){2}|\xe2\x80[\x90-\xa6]|\xc3[\xa1-\xbf]")


def read_text(path: Path, most: int = MOST_BYTES) -> str:
    raw = read_bytes(path, most)
    # Without a byte-order mark, UTF-16 shows by the empty half of each of its first letters.
    unmarked = {raw[1:6:2]: "utf-16-le", raw[0:6:2]: "utf-16-be"}.get(bytes(3))
    wide = next((encoding for mark, encoding in MARKS if raw.startswith(mark)), unmarked)
    try:
        text = raw.decode(wide or "utf-8")
    except UnicodeDecodeError as error:
        if wide or b"\0" in raw[:1000]:
            raise FileError("It is not a text file.", "Save it as UTF-8.", file=path) from None
        text = _western(raw, path, raw.count(b"\n", 0, error.start) + 1)
    return text.lstrip("\ufeff").rstrip("\x1a\0")  # old programs end or pad a file with these


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except FileNotFoundError:
        raise FileError("There is no such file.", "Check the path.", file=path) from None
    except OSError as error:
        raise FileError(f"It cannot be read: {error.strerror}.", "Check the path.", file=path) from None
    if len(raw) > most:
        raise FileError(f"It is larger than {most // 2**20} MB.", "Split it.", file=path)
    return raw


def _western(raw: bytes, path: Path, line: int) -> str:
    try:
        if not raw.startswith(codecs.BOM_UTF8) and not NOT_WESTERN.search(raw):
            return raw.decode("cp1252")
    except UnicodeDecodeError:
        pass
    cause = "This line's encoding is neither UTF-8 nor Western European, or the file mixes the two."
    raise FileError(cause, "Save it as UTF-8.", file=path, line=line)
