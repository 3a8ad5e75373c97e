"""One area as it is stocked: what Tables 9 and 10 gave it, and what can be said in it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from generator.files.schema import Record
from generator.story.stage import Stage
from generator.story.themes import Scene
from generator.story.wording import Blanks, sentence
from generator.systems.engineering_dungeons.tables import FOLDER

MOST_SIGHTS, MOST_NOTES = 4, 4  # past these, more would read as a list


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
        return len(self.sights) + bool(self.last_word) >= MOST_SIGHTS or len(self.area.notes) >= MOST_NOTES

    def can_say(self, text: str) -> bool:
        return super().can_say(text) and self.suits(text)

    def mention(self, texts: Iterable[str], blanks: Blanks | None = None, *notes: str) -> bool:
        """Says the freshest of `texts` if there is breath for it, and never says one twice."""
        lots = self.teller.lots
        for text in lots.ranked(texts, self.stream):
            said = sentence(text, {**self.teller.blanks, **(blanks or {})})
            if not (lots.uses(said) or lots.uses(text)) and self.show(
                Scene(text=said, notes=list(notes)), blanks
            ):
                lots.use(said)
                if text != said:
                    lots.use(text)
                return True
        return False

    def show_fresh(self, scenes: Iterable[Scene]) -> Scene | None:
        return self.show_one(scene for scene in scenes if not self.teller.lots.uses(scene))


@dataclass
class Plot:
    """An area with its rolls."""

    site: Site
    features: Features
    room: RoomType | None = None

    @property
    def id(self) -> str:
        return self.site.area.id
