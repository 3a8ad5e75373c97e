"""Sorting an area into its parts, and making one area of the parts of two."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Literal, get_args

from generator.model.dungeon import Area, Part, PlacedScene
from generator.model.encounter import Encounter
from generator.model.pieces import AREA_REFERENCE, Parcel, StatBlock
from generator.model.props import Prop
from generator.model.scenes import note_mark, scene_name, scene_of_note, sentence_mark, sentences_of
from generator.story.wording import polished

Owner = Literal[Part, "kept"]
PARTS: tuple[Part, ...] = get_args(Part)
SLOPE = "slope"  # it takes up a square without blocking it, and no scene has one


@dataclass
class Pieces:
    sentences: list[str]
    notes: list[str]
    props: list[Prop]
    encounters: list[Encounter]
    treasure: list[Parcel]
    scenes: dict[str, PlacedScene]

    @property
    def names(self) -> set[str]:
        return {name for key, scene in self.scenes.items() for name in (key, *scene.also)}


class Inventory:
    """An area, sorted by its scenes. `fixed` are the encounters that the rest of the adventure needs."""

    def __init__(self, area: Area, fixed: Sequence[Encounter] = ()) -> None:
        self.area = area
        self._fixed = list(area.encounters if "encounter" in area.keep else fixed)
        # A note that cites another area holds a key, a clue or a warning.
        citing = (note for note in area.notes if set(AREA_REFERENCE.findall(note)) - {area.id})
        kept = {*map(scene_name, area.keep), *(scene_of_note(area, note) for note in citing)}
        kept |= {encounter.scene for encounter in self._fixed}
        self._owners: dict[str, Owner] = {
            key: "kept" if scene.part == "story" or kept & {key, *scene.also} else scene.part
            for key, scene in area.scenes.items()
        }

    @property
    def keeps_name(self) -> bool:
        """Says whether it is a room of the premise that the story needs, and so can be no other."""
        return self._owners.get(self.area.named_for) == "kept"

    def of(self, owners: Collection[Owner]) -> Pieces:
        """Returns what belongs to these. A note that no scene claims is the GM's own, and so is kept."""
        area, owner = self.area, self._owners.get
        return Pieces(
            [text for text, key in sentences_of(area) if owner(key, "text") in owners],
            [note for note in area.notes if owner(scene_of_note(area, note), "kept") in owners],
            [
                prop
                for prop in area.props
                if ("kept" if prop.kind in (*area.keep, SLOPE) else owner(prop.shows, "text")) in owners
            ],
            [each for each in area.encounters if self._of_encounter(each) in owners],
            [parcel for parcel in area.treasure if owner(parcel.scene, "treasure") in owners],
            {key: scene for key, scene in area.scenes.items() if self._owners[key] in owners},
        )

    def _of_encounter(self, encounter: Encounter) -> Owner:
        is_fixed = any(encounter is each for each in self._fixed)
        return "kept" if is_fixed else self._owners.get(encounter.scene, "encounter")


class Graft:
    """Makes an area of what stays of the old one, and the `parts` of a freshly stocked one."""

    def __init__(self, old: Inventory, parts: Collection[Part], *, occupants_first: bool = False) -> None:
        self.old, self.parts, self.occupants_first = old, parts, occupants_first
        self.stays = old.of(["kept", *(part for part in PARTS if part not in parts)])

    def emptied(self, creatures: Mapping[str, StatBlock]) -> Area:
        """Returns the area to be stocked. What stays is still in the way, so that it is left words and floor.

        The name stays until it is given another, so that it is not taken for an unused one."""
        stand_ins = [
            Prop(kind=SLOPE, at=at, size=(creatures[group.creature].space,) * 2)
            for encounter in self.stays.encounters
            for group in encounter.groups
            for at in group.at
        ]
        bare: dict[str, Any] = {name: [] for name in ("tags", "notes", "encounters", "treasure", "keep")}
        held = {"description": " ".join(self.stays.sentences), "props": [*self.stays.props, *stand_ins]}
        bare |= {"scenes": {}, "draws": False, "named_for": ""}
        return self.old.area.model_copy(update=bare | held).model_copy(deep=True)

    def fresh(self, stocked: Area) -> Inventory:
        """Returns the stocked area without what was only there to be in the way."""
        description = stocked.description.replace(" ".join(self.stays.sentences), "", 1)
        props = [prop for prop in stocked.props if prop not in self.stays.props and prop.kind != SLOPE]
        return Inventory(
            polished(stocked.model_copy(update={"description": description, "props": props, "keep": []}))
        )

    def joined(self, fresh: Inventory) -> Area:
        old, new, stays = self.old.area, fresh.of(self.parts), self.stays
        area = old.model_copy()
        if "text" in self.parts:
            # Whatever else a game keeps about an area's looks comes with the text.
            kept_tags = [tag for tag in old.tags if tag in old.keep]
            tags = [tag for tag in fresh.area.tags if tag not in kept_tags]
            area = fresh.area.model_copy(update={"tags": kept_tags + tags, "keep": old.keep})
        # The old days are shown by the premise's room, and so go with it.
        is_another = "text" in self.parts and old.named_for not in stays.scenes and not old.events_shown()
        area.evidence, area.changes = (fresh.area if is_another else old).evidence, old.changes
        area.draws = (fresh.area if "encounter" in self.parts else old).draws
        first, second = (new, stays) if "text" in self.parts else (stays, new)
        area.description = self._description(fresh)
        area.notes = [*first.notes, *second.notes]
        area.treasure = [*first.treasure, *second.treasure]
        area.props = [*stays.props, *new.props]
        area.encounters = [*stays.encounters, *new.encounters]
        area = area.model_copy(deep=True)
        area.scenes = self._scenes(old, stays, area) | self._scenes(fresh.area, new, area)
        return area

    def _description(self, fresh: Inventory) -> str:
        """The sign of whoever is here comes last, or with a plot first."""
        new, signs = fresh.of(self.parts).sentences, list[str]()
        for area in (self.old.area, fresh.area):
            scenes = {each.scene for each in area.encounters if each.kind != "trap"} - {""}
            signs += [text for text, key in sentences_of(area) if key in scenes]
        if "text" in self.parts and self.occupants_first:
            stays = self.stays.sentences
            leading = [*takewhile(stays.__contains__, (text for text, _ in sentences_of(self.old.area)))]
            leading = leading if len(leading) < len(sentences_of(self.old.area)) else []
            return " ".join(
                sorted([*leading, *new, *stays[len(leading) :]], key=lambda text: text not in signs)
            )
        if "text" in self.parts:
            return " ".join(sorted([*new, *self.stays.sentences], key=signs.__contains__))
        # The GM's line breaks stay as they were.
        text = self.old.area.description
        for sentence in self.old.of(self.parts).sentences:
            text = re.sub(rf" ?{re.escape(sentence)}", "", text, count=1)
        if self.occupants_first:
            first = [each for each in new if each in signs]
            return " ".join(
                filter(None, (*first, text.strip(), *(each for each in new if each not in first)))
            )
        ending = next((sign for sign in signs if text.rstrip().endswith(sign)), "")
        return (
            " ".join(filter(None, (text.rstrip().removesuffix(ending).strip(), *new, ending)))
            if new
            else text
        )

    @staticmethod
    def _scenes(source: Area, pieces: Pieces, area: Area) -> dict[str, PlacedScene]:
        """Returns the scenes of these pieces, with marks that pick out their prose in its new company."""
        return {
            key: scene.model_copy(
                update={
                    "says": [
                        sentence_mark(text, area.description)
                        for text, its in sentences_of(source)
                        if its == key
                    ],
                    "notes": [
                        note_mark(note, area.notes)
                        for note in pieces.notes
                        if scene_of_note(source, note) == key
                    ],
                }
            )
            for key, scene in pieces.scenes.items()
        }
