import warnings
from dataclasses import dataclass

import pytest

from generator.api.importing import import_tables
from generator.tables import Library, load_library


@dataclass
class Got:
    library: Library
    ids: list[str]
    notes: list[str]

    def rows(self, at=0):
        return [(row.low, row.high, row.result) for row in self.table(at).rows]

    def table(self, at=0):
        return self.library.table(self.ids[at])

    @property
    def titles(self):
        return [self.library.table(each).title for each in self.ids]


@pytest.fixture
def imported(tmp_path):
    """Imports a file with this content, and loads the result as a user's tables."""

    def run(content, name="notes.md", **options):
        file = tmp_path / name
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            made = import_tables([file], tmp_path / "mine", force=True, **options)
        notes = [str(each.message) for each in caught]
        return Got(load_library(tmp_path / "mine"), [table.id for table in made], notes)

    return run
