"""Finding and reading the tables in a user's folder."""

import os
import re
from collections.abc import Container
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.errors import FileError
from generator.files.reading import read_yaml
from generator.files.text import MAX_BYTES
from generator.files.writing import slug
from generator.tables.kinship import THEME_TABLES
from generator.tables.library import MANIFEST, SUFFIXES
from generator.tables.manifest import Manifest, read_manifest
from generator.tables.parsing import Part
from generator.tables.references import REFERENCE
from generator.tables.table import Place
from generator.tables.upgrading import present_id

SAVED_FILES = ("format", "seed")  # the keys that give away an adventure or a deck
MAX_FILES = 1000
MAX_PASSED = 20_000  # of any kind, so that naming a whole disk is soon refused
IMPORT = "Turn other formats into tables with `delvepress tables import`."


@dataclass
class OwnFiles:
    parts: list[tuple[str, Part]] = field(default_factory=list)  # each with its present id
    manifests: dict[str, Manifest] = field(default_factory=dict)


def read_own_files(root: Path, known: Container[str]) -> OwnFiles:
    """`root` is a folder or one file. `known` are the ids that its references may also mean."""
    own_files = OwnFiles()
    home = slug((root if root.is_dir() else root.parent).resolve().name)
    for path in _files_in(root):
        inner = path.relative_to(root).parts[:-1]
        folder = slug(inner[0]) if inner else home
        written = read_yaml(path) or {}
        if not isinstance(written, dict):
            raise FileError("It holds no tables.", "Start each table with its name and a colon.", file=path)
        if path.name.lower() == MANIFEST:
            own_files.manifests[folder] = read_manifest(written, path)
        elif not all(isinstance(written.get(key), str) for key in SAVED_FILES):
            for name, table in written.items():
                bare = "story" if name in _theme_tables(written) else folder
                table_id = tidy_id(name if "/" in name else f"{bare}/{name}")
                own_files.parts.append((table_id, (Place(path, (name,)), table)))
    if not own_files.parts:
        raise FileError("It holds no tables in .yaml files.", f"Check the path. {IMPORT}", file=root)
    ids = {present_id(table_id) for table_id, _ in own_files.parts}
    own_files.parts = [
        (present_id(table_id), (place, _qualified(table, table_id, home, ids, known)))
        for table_id, (place, table) in own_files.parts
    ]
    return own_files


def _theme_tables(written: dict[str, Any]) -> list[str]:
    """A shipped theme's file, copied and renamed, works wherever it is put."""
    themes = written.get("themes")
    entries = themes.get("entries") if isinstance(themes, dict) else None
    if not isinstance(entries, dict) or not all(isinstance(each, dict) for each in entries.values()):
        return []
    return ["themes", *(f"{key}-{name}" for key in entries for name in THEME_TABLES)]


def tidy_id(name: str) -> str:
    return re.sub(r"\s+", "-", name.strip().lower())


def _files_in(root: Path) -> list[Path]:
    if not root.exists():
        raise FileError("There is no such folder.", "Check the path of your tables.", file=root)
    if not root.is_dir():
        if root.suffix.lower() not in SUFFIXES:
            raise FileError("It is not a .yaml file.", IMPORT, file=root)
        return [root]
    found: list[Path] = []
    passed = 0
    for folder, inner, names in os.walk(root):
        inner[:] = (name for name in inner if not name.startswith("."))
        found += (Path(folder, name) for name in names if name[0] != "." and name.lower().endswith(SUFFIXES))
        passed += len(names) + len(inner)
        if len(found) > MAX_FILES or passed > MAX_PASSED:
            cause = f"It holds more than {MAX_FILES:,} .yaml files, or {MAX_PASSED:,} of any kind."
            raise FileError(cause, "Name the folder that has only your tables.", file=root)
    if sum(path.stat().st_size for path in found if path.exists()) > MAX_BYTES:
        raise FileError(f"Its tables come to more than {MAX_BYTES // 2**20} MB.", "Use fewer.", file=root)
    return sorted(found)


def _qualified(written: Any, table_id: str, home: str, ids: set[str], known: Container[str]) -> Any:
    """References in any case, by old ids, and from a shipped table's new rows to the user's other tables."""
    if isinstance(written, dict):
        return {key: _qualified(part, table_id, home, ids, known) for key, part in written.items()}
    if isinstance(written, list):
        return [_qualified(part, table_id, home, ids, known) for part in written]

    def in_full(match: re.Match[str]) -> str:
        name = tidy_id(match[1])
        was_in, is_in = (each.partition("/")[0] for each in (table_id, present_id(table_id)))
        for meant in map(present_id, (f"{was_in}/{name}", f"{home}/{name}", name)):
            if meant in ids or meant in known:
                return f"<{meant.removeprefix(f'{is_in}/')}>"
        return match[0]

    return REFERENCE.sub(in_full, written) if "<" in written else written
