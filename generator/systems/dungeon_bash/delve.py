"""Everything about the adventure being rolled that its steps share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from generator.dice import Stream
from generator.story.setting import Setting
from generator.story.stage import Teller
from generator.story.wording import Blanks, fill, sentence
from generator.systems.d20.muster import Foes, Muster
from generator.systems.d20.party import Party
from generator.systems.d20.troupe import Troupe
from generator.systems.dungeon_bash.encounter_tables import EncounterTables
from generator.systems.request import Request
from generator.tables import Library


@dataclass(frozen=True)
class Arc:
    """What a campaign fixes for one of its parts."""

    home: Stream  # rolls the town, the patron and the band
    theme: str
    faction: str
    master: str  # the villain behind it all
    scheme: str
    in_person: Foes | None  # the villain and any guards, where they appear
    premise: int  # which of the theme's, so that no two parts share a history


@dataclass
class Delve:
    library: Library
    request: Request
    party: Party
    setting: Setting
    teller: Teller
    muster: Muster
    troupe: Troupe
    tables: EncounterTables
    names: dict[str, str | Callable[[int], str]]  # the teller's blanks, which grow as things are rolled
    arc: Arc | None = None
    traps_used: list[str] = field(default_factory=list)

    @property
    def level(self) -> int:
        return self.party.level

    def say(self, phrase: str, blanks: Blanks | None = None, **more: str) -> str:
        """One of the module's set phrases."""
        text = self.library.entries("dungeon-bash/wording", str)[phrase]
        named = {name.replace("_", "-"): words for name, words in more.items()}
        return fill(text, {**self.names, **(blanks or {}), **named})

    def tell(self, text: str, blanks: Blanks | None = None) -> str:
        return sentence(text, {**self.names, **(blanks or {})})
