"""One area as it is stocked: what Tables 9 and 10 gave it, and what can be said in it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from generator.files.schema import Record
from generator.game.d20 import D20Rules
from generator.game.procedure import GridSlot
from generator.model.encounter import Encounter
from generator.model.pieces import StatBlock
from generator.procedures.engineering_dungeons.history import History
from generator.procedures.engineering_dungeons.tables import FOLDER, Tables
from generator.story.scenes import Scene
from generator.story.stage import Stage
from generator.story.telling import Teller
from generator.story.themes import Setting
from generator.story.wording import Blanks, sentence

MAX_SIGHTS, MAX_NOTES = 4, 4  # past these, more would read as a list


class Features(Record):
    door: bool
    trap: bool
    treasure: bool
    monster: bool
    decor: bool


class RoomType(Record):
    type: str
    condition: str
    occupied: bool


class Site(Stage):
    """A stage that keeps masonry out of caves."""

    has_light = False  # Table 9E-1E has settled it
    has_second_sense = False  # so the room kind needs no smell or sound of its own

    @cached_property
    def _built_words(self) -> frozenset[str]:
        is_built = self.area.walls == "masonry"
        return frozenset(() if is_built else self.teller.library.rows(f"{FOLDER}/built-words", str))

    def suits(self, *texts: str) -> bool:
        return self._built_words.isdisjoint(re.findall(r"[a-z]+", " ".join(texts).lower()))

    def jars_with(self, result: str) -> bool:
        """Whether what is already said here contradicts a rolled result."""
        words = self.teller.library.entries(f"{FOLDER}/clashes", list[str]).get(result, [])
        said = " ".join([*self.sights, self.last_word, *self.area.tags, self.area.name]).lower()
        return any(re.search(rf"\b{word}", said) for word in words)

    @property
    def is_busy(self) -> bool:
        return len(self.sights) + bool(self.last_word) >= MAX_SIGHTS or len(self.area.notes) >= MAX_NOTES

    def seat(self, encounter: Encounter, blocks: Mapping[str, StatBlock]) -> None:
        encounter.sign = encounter.sign if self.suits(encounter.sign) else ""
        super().seat(encounter, blocks)

    def can_say(self, text: str) -> bool:
        return super().can_say(text) and self.suits(text)

    def mention(self, texts: Iterable[str], blanks: Blanks | None = None, *notes: str) -> bool:
        """Says the freshest of `texts` if there is breath for it, and never says one twice."""
        variety = self.teller.variety
        for text in variety.ranked(texts, self.stream):
            said = sentence(text, {**self.teller.blanks, **(blanks or {})})
            if not (variety.uses(said) or variety.uses(text)) and self.show(
                Scene(text=said, notes=list(notes)), blanks
            ):
                variety.use(said)
                if text != said:
                    variety.use(text)
                return True
        return False

    def show_fresh(self, scenes: Iterable[Scene]) -> Scene | None:
        return self.show_one(scene for scene in scenes if not self.teller.variety.uses(scene))


@dataclass(kw_only=True, eq=False)
class Lot(GridSlot):
    """An area with its rolls."""

    stage: Site
    features: Features
    room: RoomType | None = None
    has_lair: bool = True  # its monsters have their treasure with them
    light: str = ""  # on a card, where it is dealt and not rolled

    @property
    def id(self) -> str:
        return self.area.id

    @property
    def is_told(self) -> bool:
        return bool(self.role and self.role.is_told)


@dataclass(frozen=True)
class Place:
    """What every area of one dungeon is rolled with."""

    tables: Tables
    history: History
    setting: Setting
    rules: D20Rules
    teller: Teller

    @property
    def level(self) -> int:
        return self.rules.party.level

    @property
    def unsuited(self) -> list[str]:
        """The results that would jar with the theme."""
        return self.tables.entries("theme-limits", list[str]).get(self.setting.key, [])
