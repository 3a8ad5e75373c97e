"""Everything about the adventure being rolled that its steps share."""

from collections import ChainMap
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from generator.dice import Stream
from generator.story.lots import Lots
from generator.story.setting import Setting
from generator.story.telling import Teller
from generator.story.wording import Blanks, as_blanks, fill, sentence
from generator.systems.d20.muster import Foes, Muster
from generator.systems.d20.party import Party
from generator.systems.d20.terms import level_blanks, small_finds
from generator.systems.d20.troupe import Troupe
from generator.systems.request import Request
from generator.tables import Library

Names = dict[str, str | Callable[[int], str]]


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
    # The first that has a phrase gives it.
    wordings: ClassVar[tuple[str, ...]] = ("dungeon-bash/wording", "d20/given-notes", "story/given-wording")

    library: Library
    request: Request
    party: Party
    setting: Setting
    teller: Teller
    muster: Muster
    troupe: Troupe
    names: Names  # the teller's blanks, which grow as things are rolled
    arc: Arc | None = None

    @property
    def level(self) -> int:
        return self.party.level

    def phrase(self, name: str) -> str:
        return ChainMap(*(self.library.entries(table, str) for table in self.wordings))[name]

    def say(self, phrase: str, blanks: Blanks | None = None, **more: str) -> str:
        """One of the module's set phrases."""
        return fill(self.phrase(phrase), {**self.names, **(blanks or {}), **as_blanks(more)})

    def tell(self, text: str, blanks: Blanks | None = None) -> str:
        return sentence(text, {**self.names, **(blanks or {})})


def open_teller(
    library: Library, setting: Setting, muster: Muster, home: Stream, stream: Stream, arc: Arc | None = None
) -> tuple[Teller, Names]:
    """With the blanks that are known once the factions are settled."""
    masters, rivals = (muster.faction_table[key].bands for key in (muster.factions[0], muster.factions[-1]))
    names: Names = {
        **level_blanks(library, muster.party_level),
        **setting.blanks,
        "band": (home / "band").pick(masters),
        "rivals": (stream / "rivals").pick(rivals),
        "captive": library.roll("dungeon-bash/heirs", stream / "captive").text,
        **({"master": arc.master, "scheme": arc.scheme} if arc else {}),
    }
    teller = Teller(library, names, small_finds(library, muster.party_level), Lots())
    for name in (setting.patron, *([arc.master] if arc else [])):
        teller.keep_name(name)
    names |= {role: teller.new_name("human", stream / role / "name") for role in ("merchant", "side-captive")}
    return teller, names
