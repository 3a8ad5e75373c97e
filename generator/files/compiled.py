"""The methods that `dataclasses` writes, kept compiled between runs of the program.

Python compiles six for each class whenever it is imported, which was a tenth of the time of rolling."""

import dataclasses
import marshal
import sys
from contextlib import suppress
from pathlib import Path
from types import CodeType
from typing import Any

from generator.errors import FileError
from generator.files.data import cache_folder
from generator.files.writing import write_whole
from generator.version import __version__

_kept: dict[str, CodeType] = {}
_fresh: dict[str, CodeType] = {}


def _file() -> Path:
    return cache_folder() / f"methods-{__version__}-{sys.implementation.cache_tag}-{sys.hexversion:x}"


def _define(source: str, *scopes: Any) -> None:
    if source not in _kept:
        _kept[source] = _fresh[source] = compile(source, "<string>", "exec", dont_inherit=True)
    exec(_kept[source], *scopes)


def recall_methods() -> None:
    with suppress(OSError, EOFError, ValueError, TypeError):
        _kept.update(marshal.loads(_file().read_bytes()))
    vars(dataclasses)["exec"] = _define


def keep_methods() -> None:
    if _fresh:
        with suppress(FileError):
            write_whole(_file(), marshal.dumps(_kept))
        _fresh.clear()
