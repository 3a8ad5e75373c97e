"""The adventure being rolled, with this game's tables and the history of the place."""

from dataclasses import dataclass, field
from typing import ClassVar

from generator.systems.d20 import delve
from generator.systems.engineering_dungeons.history import History
from generator.systems.engineering_dungeons.monsters import Wilds
from generator.systems.engineering_dungeons.tables import FOLDER, Tables

HUGE_FROM = 8  # the level from which doors are made wide enough for the Huge


@dataclass(kw_only=True)
class Delve(delve.Delve):
    wordings: ClassVar[tuple[str, ...]] = (f"{FOLDER}/wording", *delve.Delve.wordings)

    tables: Tables
    history: History
    wilds: Wilds
    unsuited: list[str] = field(default_factory=list)  # results that would jar with the theme

    @property
    def door_width(self) -> int:
        return 2 if self.level >= HUGE_FROM and not self.request.floor_plan else 1
