"""A user's tables, laid over the shipped ones. docs/own-tables.md describes them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TypeVar

from generator.dice import Stream
from generator.errors import TableError, suggest
from generator.files.writing import slug
from generator.tables.amending import amend
from generator.tables.identities import IDENTITIES, halves, joined
from generator.tables.kinship import THEME_TABLES, THEMES, Heir, borrowed, factions_of, heirs_in, with_heirs
from generator.tables.library import Library, shipped_library
from generator.tables.own_files import read_own_files, tidy_id
from generator.tables.parsing import Part, numbered, parse_table
from generator.tables.references import check_references, reached_from
from generator.tables.rolling import Result
from generator.tables.table import Place, Row, Table
from generator.tables.upgrading import present_id, upgraded

T = TypeVar("T")


def load_library(*folders: str | PathLike[str]) -> Library:
    """The shipped tables, with those of each folder or file laid over them in turn."""
    library = shipped_library()
    return OwnLibrary(library, [Path(folder) for folder in folders]) if folders else library


def folders_behind(library: Library, tables: Sequence[Table]) -> list[str]:
    """The shipped folders that these tables draw on, and so must credit."""
    reached = reached_from([table.id for table in tables], library.find, library)
    # Creatures' names and types come from the source of their figures.
    ids = [*reached, *(figures for figures, identities in IDENTITIES.items() if identities in reached)]
    folders = dict.fromkeys(each.partition("/")[0] for each in ids)
    return [folder for folder in folders if folder in shipped_library().manifests]


class OwnLibrary(Library):
    def __init__(self, under: Library, roots: Sequence[Path]) -> None:
        super().__init__({}, under.manifests)
        self.under = under
        self.own: dict[str, Place] = {}  # where each of the user's tables is written, in their order
        self.read: dict[str, None] = {}  # those that rolling has asked for, the latest last
        self.patience = 0  # if set, the most rolls on any one of them
        self._rolls: Counter[str] = Counter()
        self._written: dict[str, Table] = {}
        self._files: set[Path] = set()
        self._heirs: list[Heir] = []
        self._finished: dict[str, Table] = {}
        for root in roots:
            own_files = read_own_files(root, self)
            # The terms of shipped content are not the user's to change.
            self.manifests = {**self.manifests, **own_files.manifests, **under.manifests}
            _refuse_duplicates(own_files.parts)
            self._lay([each for each in own_files.parts if each[0] == THEMES])
            self._adopt_themes()
            self._lay([each for each in own_files.parts if each[0] != THEMES])
        self._check_themes()
        check_references(reached_from(self.own, self._as_written, self), self.ids)

    @property
    def ids(self) -> list[str]:
        return sorted({*self.under.ids, *self._written})

    def __contains__(self, table_id: object) -> bool:
        return table_id in self._written or table_id in self.under

    def marked(self, table_id: str) -> Table:
        if table_id in self.own:
            self.read.pop(table_id, None)
            self.read[table_id] = None
        if table_id not in self._finished:
            if table_id not in self:
                raise TableError(f"There is no table '{table_id}'.", suggest(table_id, self.ids))
            table = self._as_written(table_id)
            if self._heirs:
                table = with_heirs(table, self._heirs, {row.key for row in self._as_written(THEMES).rows})
            self._finished[table_id] = table
        return self._finished[table_id]

    def find(self, name: str, folder: str = "") -> Table:
        """Where the user's table and a shipped one share a bare name, theirs is meant."""
        mine = [each for each in self.own if each.partition("/")[2] == tidy_id(name)]
        if len(mine) == 1 and present_id(f"{folder}/{tidy_id(name)}") not in self:
            return self.table(mine[0])
        return super().find(name, folder)

    def roll(
        self, table: str | Table, stream: Stream, *, level: int | None = None, modifier: int = 0
    ) -> Result:
        """A game may roll until it gets a result that the user's table never gives."""
        table_id = table if isinstance(table, str) else table.id
        if self.patience and table_id in self.own:
            self._rolls[table_id] += 1
            if self._rolls[table_id] > self.patience:
                cause = f"{table_id} was rolled {self.patience:,} times without giving what the rules need."
                raise self.own[table_id].fault(cause, "Keep some of each kind of result that it had.")
        return super().roll(table, stream, level=level, modifier=modifier)

    def rows(self, table_id: str, schema: type[T]) -> list[T]:
        if table_id in self.under and self.marked(table_id) is self.under.marked(table_id):
            return self.under.sober(self._is_sober).rows(table_id, schema)
        return super().rows(table_id, schema)

    def is_chosen(self, table_id: str) -> bool:
        return table_id in self.own or super().is_chosen(table_id)

    def check(self) -> None:
        check_references({table_id: self._as_written(table_id) for table_id in self.ids})

    def is_own(self, row: Row) -> bool:
        return row.place.file in self._files

    def own_part(self, table: Table) -> Table:
        """Of a catalogue that the user has added to, only their entries. Any other table is whole."""
        entries = [row for row in table.rows if row.key and self.is_own(row)]
        return numbered(table, entries) if entries and table.id in self.under else table

    def idle(self) -> list[str]:
        """The user's tables that no shipped one gives way to or leads to, so that no game can roll them."""
        heirs = tuple(f"story/{row.key}-" for row in self._as_written(THEMES).rows)
        used = [each for each in self.own if each in self.under or each.startswith(heirs)]
        reached = reached_from(used, self._as_written, self)
        return [each for each in self.own if each not in reached]

    def unjoined(self, table_id: str) -> Table:
        return self._written.get(table_id) or self.under.unjoined(table_id)

    def _as_written(self, table_id: str) -> Table:
        if table_id in IDENTITIES and self._written.keys() & {table_id, IDENTITIES[table_id]}:
            return joined(self.unjoined(table_id), self._as_written(IDENTITIES[table_id]), self.is_own)
        return self._written.get(table_id) or self.under.marked(table_id)

    def _lay(self, parts: list[tuple[str, Part]]) -> None:
        ids = self.ids
        for written_as, written in parts:
            for table_id, part in upgraded(written_as, written, self._base(written_as)):
                for half_id, half in halves(table_id, part):
                    self._written[half_id] = amend(half_id, self._base(half_id), half, ids)
                self.own[table_id] = part[0]
                self._files.add(part[0].file)

    def _base(self, table_id: str) -> Table | None:
        return self.unjoined(table_id) if table_id in self else None

    def _check_themes(self) -> None:
        for row in filter(self.is_own, self._as_written(THEMES).rows):
            if row.key != slug(row.key):
                raise row.place.fault(f"'{row.key}' cannot be a theme's id.", f"Write {slug(row.key)}.")
            for needed in (f"story/{row.key}-{name}" for name in THEME_TABLES):
                if needed not in self:
                    remedy = "Write it, or borrow another theme's with a line such as 'like: crypt'."
                    raise row.place.fault(f"The theme '{row.key}' has no table {needed}.", remedy)
            factions = [each.key for each in self._as_written("story/factions").rows]
            for name in sorted(factions_of(row).difference(factions)):
                raise (row.place / "factions").fault(f"'{name}' is not a faction.", suggest(name, factions))

    def _adopt_themes(self) -> None:
        if THEMES in self.own:
            self._heirs = heirs_in(self._written[THEMES], self.under.table(THEMES))
        for heir in self._heirs:
            for table_id, model in borrowed(heir, self.ids):
                if table_id not in self:
                    self._written[table_id] = replace(self._as_written(model), id=table_id)


def _refuse_duplicates(parts: list[tuple[str, Part]]) -> None:
    """Within one folder nothing says which of two should win, so the same rows or entry twice is a fault."""
    written: dict[tuple[str, str], list[Part]] = {}
    for table_id, (place, table) in parts:
        for key in ("rows", "entries"):
            if isinstance(table, dict) and key in table:
                written.setdefault((table_id, key), []).append((place, table))
    for (table_id, key), each in written.items():
        if len(each) > 1 and key == "rows":
            (first, _), (second, _) = each[:2]
            cause = f"{table_id} is also defined in {first.file}, line {first.line}."
            raise second.fault(cause, "Rename one of them.")
        if len(each) > 1:
            parse_table(table_id, [(place, {key: table[key]}) for place, table in each])
