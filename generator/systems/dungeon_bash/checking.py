"""Reading every record, so that a mistake in a table shows before it is rolled."""

from generator.errors import TableError
from generator.systems.d20.bestiary import Bestiary
from generator.systems.d20.checking import check_shared_tables
from generator.systems.dungeon_bash.encounter_tables import Entry
from generator.systems.dungeon_bash.features import Feature
from generator.tables import Library


def check_tables(library: Library) -> None:
    check_shared_tables(library)
    library.entries("dungeon-bash/features", Feature)
    bestiary = Bestiary(library)
    known = {listed.id for listed in bestiary.listing()}  # building each would take seconds
    for table_id in library.ids:
        if table_id.startswith("dungeon-bash/") and "-encounters-" in table_id:
            for row, entry in zip(library.table(table_id).rows, library.rows(table_id, Entry), strict=True):
                try:
                    for key in (key for key in entry.foes if key not in known):
                        bestiary.creature(key)
                except TableError as error:
                    raise row.place.fault(error.cause, error.remedy) from None
