"""Proving a game's tables: each row is a sound record, and each id that one cites is in another."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from generator.errors import suggest
from generator.tables import Library

T = TypeVar("T")


@dataclass(frozen=True)
class Citations:
    library: Library
    folder: str

    def check(
        self,
        table: str,
        schema: type[T],
        kind: str,
        known: Collection[str],
        cited: Callable[[T], Iterable[str]],
    ) -> None:
        """`cited` gives a record's ids of that `kind`. An empty one cites nothing."""
        table_id = f"{self.folder}/{table}"
        rows = self.library.table(table_id).rows
        for row, record in zip(rows, self.library.rows(table_id, schema), strict=True):
            for key in cited(record):
                if key and key not in known:
                    raise row.place.fault(f"There is no {kind} '{key}'.", suggest(key, known))


def read_records(library: Library, folder: str, records: Mapping[str, Any]) -> None:
    """Reads each named table as its record, so that a mistake shows before it is rolled."""
    for name, schema in records.items():
        library.rows(f"{folder}/{name}", schema)
