"""Text from a file, in any encoding that editors and spreadsheets save."""

import warnings
from pathlib import Path

from generator.errors import FileError

MAX_BYTES = 32 * 2**20
# Left free to choose, charset-normalizer takes short Western files for other alphabets.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
UNMARKED = [
    "utf_16_le",
    "utf_16_be",
]  # only where there are empty bytes, or any short file would pass for one


def read_text(path: Path, most: int = MAX_BYTES) -> str:
    """Reads a text file, and warns if its encoding is a guess that is not Unicode."""
    raw = read_bytes(path, most)
    try:
        text, line = raw.decode(), None
    except UnicodeDecodeError as error:
        text, line = None, raw.count(b"\n", 0, error.start) + 1
    is_wide = b"\0" in raw[:100].rstrip(b"\0")
    if text is None or is_wide:
        from charset_normalizer import from_bytes

        guess = from_bytes(raw, cp_isolation=ENCODINGS + UNMARKED * is_wide).best()
        if guess is None and b"\0" in raw[:1000]:
            raise FileError("It is not a text file.", "Save it as UTF-8.", file=path)
        if guess is None:
            cause = "This line's encoding is neither Unicode nor Western European."
            raise FileError(cause, "Save it as UTF-8.", file=path, line=line)
        if guess.encoding == "cp1252":
            cause = "It is not UTF-8, so it is read as Windows-1252."
            doubt = FileError(cause, "If letters come out wrong, save it as UTF-8.", file=path, line=line)
            warnings.warn(str(doubt), stacklevel=1)
        text = str(guess)
    return text.lstrip("\ufeff").rstrip("\x1a\0")  # old programs end or pad a file with these


def read_bytes(path: Path, most: int = MAX_BYTES) -> bytes:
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
