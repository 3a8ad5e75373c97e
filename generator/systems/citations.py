"""Proving that each id which one of a game's tables cites is in another."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import TypeVar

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
