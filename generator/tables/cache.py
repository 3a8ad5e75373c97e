"""Parsed tables kept as JSON, which loads forty times faster than YAML. Losing it costs only time."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.errors import FileError
from generator.files.data import cache_folder
from generator.files.writing import write_whole
from generator.version import __version__


def _cache_file(paths: Sequence[Path]) -> Path:
    folders = sorted({str(path.parent) for path in paths})
    name = hashlib.blake2b(json.dumps(folders).encode(), digest_size=8).hexdigest()
    return cache_folder() / f"tables-{name}.json"


def _stamp(paths: Sequence[Path]) -> list[str]:
    return [__version__, *(f"{path}:{path.stat().st_mtime_ns}:{path.stat().st_size}" for path in paths)]


def recall(paths: Sequence[Path]) -> dict[str, Any] | None:
    with suppress(OSError, ValueError, KeyError, TypeError):
        kept = json.loads(_cache_file(paths).read_bytes())
        if kept["stamp"] == _stamp(paths):
            return dict(kept["contents"])
    return None


def keep(paths: Sequence[Path], contents: dict[str, Any]) -> None:
    with suppress(OSError, FileError):
        write_whole(_cache_file(paths), json.dumps({"stamp": _stamp(paths), "contents": contents}).encode())
