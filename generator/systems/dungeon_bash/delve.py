"""The adventure being rolled, with this game's encounter tables."""

from dataclasses import dataclass, field

from generator.systems.d20 import delve
from generator.systems.dungeon_bash.encounter_tables import EncounterTables


@dataclass(kw_only=True)
class Delve(delve.Delve):
    tables: EncounterTables
    traps_used: list[str] = field(default_factory=list)
