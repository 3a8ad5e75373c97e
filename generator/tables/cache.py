"""Tables kept as JSON, a line each, so that a run reads only those it rolls on. Losing it costs only time."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.files import cache
from generator.tables.parsing import Part
from generator.tables.table import Place
from generator.version import __version__

Parts = Mapping[str, Sequence[Part]]  # by each table's id


class _Kept(Parts):
    def __init__(self, lines: dict[str, bytes], paths: Sequence[Path]) -> None:
        self._lines, self._paths = lines, paths

    def __getitem__(self, table_id: str) -> list[Part]:
        parts = json.loads(self._lines[table_id])
        return [(Place(self._paths[file], tuple(trail)), written) for file, trail, written in parts]

    def __contains__(self, table_id: object) -> bool:
        return table_id in self._lines

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)


def _name(paths: Sequence[Path]) -> str:
    name = hashlib.blake2b(bytes(paths[0]), digest_size=8).hexdigest()
    return f"tables-{name}"


def _stamp(paths: Sequence[Path]) -> list[Any]:
    files = (f"{path}:{(facts := path.stat()).st_mtime_ns}:{facts.st_size}" for path in paths)
    return [__version__, *files]


def recall(paths: Sequence[Path]) -> tuple[Parts, dict[str, Any]] | None:
    """The tables and the manifests, unless a file has changed since they were kept."""
    with suppress(OSError, ValueError):
        head, *lines = (cache.recall(_name(paths)) or b"").split(b"\n")
        stamp, ids, manifests = json.loads(head)
        if stamp == _stamp(paths):
            return _Kept(dict(zip(ids, lines, strict=True)), paths), manifests
    return None


def keep(paths: Sequence[Path], tables: Parts, manifests: dict[str, Any]) -> None:
    numbers = {path: number for number, path in enumerate(paths)}
    body = "\n".join(
        json.dumps([(numbers[place.file], place.trail, written) for place, written in parts])
        for parts in tables.values()
    ).encode()
    with suppress(OSError):
        head = json.dumps([_stamp(paths), list(tables), manifests]).encode()
        cache.keep(_name(paths), b"\n".join((head, body)))
