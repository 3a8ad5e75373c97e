"""Every table by its id, such as `d20/gems`: the folder, then the name in the file."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from copy import copy
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from generator.dice import Stream
from generator.errors import FileError, OptionError, TableError, suggest
from generator.files.data import data_folder
from generator.files.reading import read_yaml
from generator.tables import cache as disk_cache
from generator.tables.identities import IDENTITIES, joined
from generator.tables.manifest import Manifest, read_manifest
from generator.tables.parsing import Part, parse_table
from generator.tables.pins import read_pin
from generator.tables.references import check_references
from generator.tables.rolling import Result, Roller
from generator.tables.table import Place, Row, Table
from generator.tables.tones import in_tone
from generator.tables.upgrading import present_id

T = TypeVar("T")

MANIFEST = "manifest.yaml"
SUFFIXES = (".yaml", ".yml")


class Library:
    def __init__(self, parts: Mapping[str, Sequence[Part]], manifests: Mapping[str, Manifest]) -> None:
        self.manifests = manifests
        self._parts = parts
        self._pins: dict[str, Row] = {}
        self._pins_read: set[str] = set()
        self._tables: dict[str, Table] = {}
        self._is_sober = False
        self._toned: dict[tuple[str, bool], Table] = {}
        self._catalogues: dict[tuple[str, bool, Any], dict[str, Any]] = {}
        self._typed: dict[tuple[int, Any], list[Any]] = {}  # by the id() of a table in `_toned`

    @property
    def ids(self) -> list[str]:
        return sorted(self._parts)

    def __contains__(self, table_id: object) -> bool:
        return table_id in self._parts

    def table(self, table_id: str) -> Table:
        marked, key = self.marked(table_id), (table_id, self._is_sober)
        if key not in self._toned:
            self._toned[key] = in_tone(marked, self._is_sober)
        return self._toned[key]

    def sober(self, is_sober: bool = True) -> Library:
        """A copy that leaves out the jokes, unless one is pinned or is looked up by its id."""
        twin = copy(self)
        twin._is_sober = is_sober
        return twin

    def marked(self, table_id: str) -> Table:
        """A table with the marks of its jokes still in it."""
        if table_id not in self._tables:
            table = self.unjoined(table_id)
            if table_id in IDENTITIES:
                table = joined(table, self.marked(IDENTITIES[table_id]))
            self._tables[table_id] = table
        return self._tables[table_id]

    def unjoined(self, table_id: str) -> Table:
        """A table as it is written, so that creatures' figures lack their identities."""
        if table_id not in self._parts:
            raise TableError(f"There is no table '{table_id}'.", suggest(table_id, self._parts))
        return parse_table(table_id, self._parts[table_id])

    def find(self, name: str, folder: str = "") -> Table:
        """A table as a user names it: any case, an old id, or no folder if that leaves no doubt."""
        wanted = present_id(name.strip().lower().replace(" ", "-"))
        if (local := present_id(f"{folder}/{wanted}")) in self:
            return self.table(local)
        matches = [known for known in self.ids if known.lower() == wanted] or [
            known for known in self.ids if known.lower().endswith(f"/{wanted}")
        ]
        # A creature's figures are read with its identity, so they are the fuller answer.
        matches = [known for known in matches if known not in map(IDENTITIES.get, matches)]
        if len(matches) > 1:
            raise TableError(f"Several tables are called '{name}'.", f"Choose from {', '.join(matches)}.")
        if matches:
            return self.table(matches[0])
        outer, _, _ = wanted.rpartition("/")
        for inner in self.table(outer).inner_tables() if outer in self else ():
            if inner.id == wanted:
                return inner
        names = self.ids if "/" in wanted else [known.partition("/")[2] for known in self.ids]
        raise TableError(f"There is no table '{name}'.", suggest(wanted, names))

    def pinned(self, settings: Sequence[str], folder: str = "") -> Library:
        """A copy in which each TABLE=RESULT always comes up. A bare name is sought in `folder` first."""
        twin = copy(self)
        twin._pins, twin._pins_read = dict(self._pins), set()
        for setting in settings:
            for key, row in read_pin(setting, lambda name: self.find(name, folder)).items():
                if twin._pins.setdefault(key, row) != row:
                    raise OptionError(f"--set gives {key} two results.", "Keep one of them.")
        return twin

    def with_rows(self, rows: Mapping[str, Row]) -> Library:
        """The same, given the row for each table or `table.column`."""
        twin = copy(self)
        twin._pins = {**self._pins, **rows}
        return twin

    def is_pinned(self, key: str) -> bool:
        """`key` is a table's id, or `table.column`. Steering gives way to a pin."""
        return any(key in (pin, pin.partition(".")[0]) for pin in self._pins)

    def is_chosen(self, table_id: str) -> bool:
        """Whether the user has pinned the table or written in it, so that no other may stand in for it."""
        return self.is_pinned(table_id)

    def check_pins(self) -> None:
        """Refuses a pin that has made no difference, rather than ignore it."""
        if idle := sorted({key.partition(".")[0] for key in self._pins.keys() - self._pins_read}):
            raise OptionError(
                f"Nothing was rolled on {idle[0]}, so --set cannot fix its result.",
                "Set the result that leads to it as well, try another seed or --as-rolled, or leave it out.",
            )

    def _pin(self, key: str) -> Row | None:
        if key in self._pins:
            self._pins_read.add(key)
        return self._pins.get(key)

    def roll(
        self, table: str | Table, stream: Stream, *, level: int | None = None, modifier: int = 0
    ) -> Result:
        chosen = self.table(table) if isinstance(table, str) else table
        return Roller(self.table, self, self._pin, stream, level).roll(chosen, modifier)

    def look_up(self, table_id: str, level: int, schema: type[T]) -> T:
        """The row of a table that is `by: level`, as written."""
        return self._convert(schema, self._pin(table_id) or self.table(table_id).row_for(level))

    def rows(self, table_id: str, schema: type[T]) -> list[T]:
        """Every result as written, for code that chooses among them rather than rolls."""
        table = self.table(table_id)
        if (key := (id(table), schema)) not in self._typed:
            self._typed[key] = [self._convert(schema, row) for row in table.rows]
        return self._typed[key]

    def own_rows(self, table_id: str, schema: type[T]) -> list[T]:
        """Those of `rows` that the user wrote."""
        rows = zip(self.table(table_id).rows, self.rows(table_id, schema), strict=True)
        return [result for row, result in rows if self.is_own(row)]

    def is_own(self, row: Row) -> bool:
        return False

    def choices(self, table_id: str, schema: type[T]) -> list[T]:
        """The same, for code that can make do with one result: if one is pinned, every row gives it."""
        results, pin = self.rows(table_id, schema), self._pin(table_id)
        if not pin:
            return results
        whole = self.sober(False)
        places = [row.place for row in whole.table(table_id).rows]
        return [whole.rows(table_id, schema)[places.index(pin.place)]] * len(results)

    def entries(self, table_id: str, schema: type[T]) -> dict[str, T]:
        """A catalogue by its entries' ids. The records are shared: copy one before changing it."""
        if (key := (table_id, self._is_sober, schema)) not in self._catalogues:
            jokes = self.sober(False).entries(table_id, schema) if self._is_sober else {}
            ids = (row.key for row in self.table(table_id).rows)
            self._catalogues[key] = jokes | dict(zip(ids, self.rows(table_id, schema), strict=True))
        return self._catalogues[key].copy()

    def check(self) -> None:
        check_references({table_id: self.marked(table_id) for table_id in self._parts})

    @staticmethod
    def _convert(schema: type[T], row: Row) -> T:
        from generator.files.schema import convert  # pydantic is slow to import, and `roll` needs none

        return convert(schema, row.result, row.place.file, row.place.trail)


def shipped_library() -> Library:
    return _shipped()


@cache
def _shipped() -> Library:
    return _load(data_folder("tables"))


def _load(root: Path) -> Library:
    files = _files_in(root)
    paths = [path for _, path in files]
    cached = disk_cache.recall(paths)
    parts, manifests = cached or _read(files)
    library = Library(
        parts, {folder: read_manifest(each, root / folder / MANIFEST) for folder, each in manifests.items()}
    )
    if not cached:
        # Only checked tables are cached, so a hit needs no second proof.
        library.check()
        disk_cache.keep(paths, parts, manifests)
    return library


def _read(files: list[tuple[str, Path]]) -> tuple[disk_cache.Parts, dict[str, Any]]:
    """The tables, and each folder's manifest, as they are written."""
    parts: dict[str, list[Part]] = {}
    manifests = {}
    for folder, path in files:
        written = read_yaml(path) or {}
        if not isinstance(written, dict):
            raise FileError("It holds no tables.", "Start each table with its name and a colon.", file=path)
        if path.name == MANIFEST:
            manifests[folder] = written
            continue
        for name, table in written.items():
            table_id = name if "/" in name else f"{folder}/{name}"
            parts.setdefault(table_id, []).append((Place(path, (name,)), table))
    return parts, manifests


def _files_in(root: Path) -> list[tuple[str, Path]]:
    """Each table file with the folder that names its tables."""
    root = root.resolve()
    files: list[tuple[str, Path]] = []
    for folder, _, names in os.walk(root):
        here = Path(folder)
        top = (here.relative_to(root).parts or [root.name])[0]
        files += ((top, here / name) for name in names if name.lower().endswith(SUFFIXES))
    if not files:
        raise FileError("It holds no .yaml files.", "Check the path.", file=root)
    return sorted(files, key=lambda each: each[1].parts)
