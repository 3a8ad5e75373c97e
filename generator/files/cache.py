"""What is kept between runs to save time. Each file is checked, and a damaged one counts as missing."""

import zlib
from contextlib import suppress

from generator.errors import FileError
from generator.files.data import cache_folder
from generator.files.writing import write_whole

CHECK = 4  # bytes at the start of each file


def recall(name: str) -> bytes | None:
    with suppress(OSError):
        kept = (cache_folder() / name).read_bytes()
        if len(kept) > CHECK and kept[:CHECK] == zlib.crc32(kept[CHECK:]).to_bytes(CHECK):
            return kept[CHECK:]
    return None


def keep(name: str, content: bytes) -> None:
    with suppress(FileError):
        write_whole(cache_folder() / name, zlib.crc32(content).to_bytes(CHECK) + content)
