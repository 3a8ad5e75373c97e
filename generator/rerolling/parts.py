"""Telling which sentence, note, prop and parcel of an area belongs to which of its parts.

They are tied by bold words: a **chest** in the description, its note and its treasure go together."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.pieces import AREA_REFERENCE, Parcel
from generator.model.props import TRAP_MARKS, Prop
from generator.story.wording import BOLD, bold_words

Part = Literal["text", "encounter", "treasure"]
Owner = Literal[Part, "kept"]

PARTS: tuple[Part, ...] = ("text", "encounter", "treasure")
SENTENCE = re.compile(r"\S.*?(?:[.!?…][”’\"*)]*(?=\s+[^\sa-z])|\Z)", re.S)
LIE_OF_THE_LAND = ("slope",)


def label(text: str) -> str:
    """The bold word that a note or a parcel's place starts with."""
    found = BOLD.match(text)
    return word_of(found[1]) if found else ""


def word_of(phrase: str) -> str:
    return "".join(bold_words(f"**{phrase.strip(' ,:')}**"))


def words_of(encounter: Encounter) -> set[str]:
    """The things in its area's description that are its doing, such as a trap's tell and its bait."""
    notes = encounter.notes if encounter.kind == "trap" else []
    return {label(text) for text in (*notes, *(parcel.where for parcel in encounter.treasure))} - {""}


@dataclass
class Pieces:
    sentences: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    props: list[Prop] = field(default_factory=list)
    encounters: list[Encounter] = field(default_factory=list)
    treasure: list[Parcel] = field(default_factory=list)

    @property
    def words(self) -> set[str]:
        return bold_words(" ".join(self.sentences))


class Inventory:
    """An area, sorted. `fixed` are the encounters that the rest of the adventure needs."""

    def __init__(self, area: Area, fixed: Iterable[Encounter] = ()) -> None:
        self.area = area
        self._keep = {word_of(name) for name in area.keep} | {
            label(note) for note in area.notes if set(AREA_REFERENCE.findall(note)) - {area.id}
        }
        self._fixed = [
            *fixed,
            *(each for each in area.encounters if "encounter" in area.keep or words_of(each) & self._keep),
        ]
        self._owners: dict[str, Owner] = dict.fromkeys(filter(None, self._places()), "treasure")
        for encounter in area.encounters:
            self._owners |= dict.fromkeys(words_of(encounter), self._of_encounter(encounter))
        self._owners |= dict.fromkeys(self._keep - {""}, "kept")
        self._signs = {each.sign: self._of_encounter(each) for each in area.encounters if each.sign}
        self._bold = bold_words(area.description)

    def _places(self) -> list[str]:
        return [label(parcel.where) for parcel in self.area.treasure]

    def of(self, owners: Iterable[Owner]) -> Pieces:
        area, wanted = self.area, set(owners)
        return Pieces(
            [text for text in self.sentences() if self._of_sentence(text) in wanted],
            [note for note in area.notes if self._of_note(note) in wanted],
            [prop for prop in area.props if self._of_prop(prop) in wanted],
            [each for each in area.encounters if self._of_encounter(each) in wanted],
            [parcel for parcel in area.treasure if self._of_parcel(parcel) in wanted],
        )

    def sentences(self) -> list[str]:
        """A sign counts as one, however many it has."""
        signs = "|".join(map(re.escape, self._signs)) or "(?!)"
        runs = re.split(f"({signs})", self.area.description)
        return [
            text for run in runs for text in ([run] if run in self._signs else SENTENCE.findall(run.strip()))
        ]

    def _of_encounter(self, encounter: Encounter) -> Owner:
        return "kept" if any(encounter is each for each in self._fixed) else "encounter"

    def _of_sentence(self, text: str) -> Owner:
        owners = {self._owners.get(word) for word in bold_words(text)}
        ranked: tuple[Owner, ...] = ("kept", "encounter", "treasure")
        return self._signs.get(text) or next((owner for owner in ranked if owner in owners), "text")

    def _of_note(self, note: str) -> Owner:
        # Every rolled note starts in bold, so any other is the GM's own.
        return self._owners.get(label(note), "text") if note.startswith("**") else "kept"

    def _of_parcel(self, parcel: Parcel) -> Owner:
        if parcel.where:
            return self._owners.get(label(parcel.where), "treasure")
        # A small find is named after the note that tells of it.
        word = word_of(parcel.items[0].name) if parcel.items else ""
        return self._owners.get(word, "text") if word in map(label, self.area.notes) else "treasure"

    def _of_prop(self, prop: Prop) -> Owner:
        if prop.kind in (*self.area.keep, *LIE_OF_THE_LAND):
            return "kept"
        if prop.kind in TRAP_MARKS or prop.shows == "encounter":
            is_trap = prop.kind in TRAP_MARKS
            causes = [each for each in self.area.encounters if (each.kind == "trap") == is_trap]
            return (
                "kept"
                if causes and all(self._of_encounter(each) == "kept" for each in causes)
                else "encounter"
            )
        word = word_of(prop.shows or prop.kind)
        return self._owners.get(word, "text") if word in self._bold else "text"
