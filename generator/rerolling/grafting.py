"""One area made of two: the parts of the old that stay, and the rest from a freshly stocked one."""

import re
from collections.abc import Collection, Mapping

from generator.model.dungeon import Area
from generator.model.pieces import StatBlock
from generator.model.props import Prop
from generator.rerolling.parts import PARTS, Inventory, Owner, Part, Pieces

# It takes up a square without blocking it, and no scene has one.
STAND_IN = "slope"


class Graft:
    def __init__(self, old: Inventory, parts: Collection[Part]) -> None:
        self.old = old
        self.parts = parts
        staying: list[Owner] = ["kept", *(part for part in PARTS if part not in parts)]
        self.stays = old.of(staying)

    def emptied(self, creatures: Mapping[str, StatBlock]) -> Area:
        """What stays is still in the way, so that a game leaves words and floor for it. The name
        stays until the game gives another, so that it is not taken for an unused one."""
        stand_ins = [
            Prop(kind=STAND_IN, at=at, size=(width, width))
            for encounter in self.stays.encounters
            for group in encounter.groups
            for width in (creatures[group.creature].space,)
            for at in group.at
        ]
        bare = {name: [] for name in ("tags", "notes", "encounters", "treasure", "keep")}  # type: ignore[var-annotated]
        held = {"description": " ".join(self.stays.sentences), "props": [*self.stays.props, *stand_ins]}
        return self.old.area.model_copy(update={**bare, **held}).model_copy(deep=True)

    def cutting(self, stocked: Area) -> Inventory:
        """The stocked area without what was only there to be in the way."""
        description = stocked.description.replace(" ".join(self.stays.sentences), "", 1)
        props = [prop for prop in stocked.props if prop not in self.stays.props and prop.kind != STAND_IN]
        return Inventory(stocked.model_copy(update={"description": description, "props": props, "keep": []}))

    def joined(self, fresh: Inventory) -> Area:
        old, new, stays = self.old.area, fresh.of(self.parts), self.stays
        area = old.model_copy()
        if "text" in self.parts:
            # Whatever else a game keeps about an area's looks comes with the text.
            kept_tags = [tag for tag in old.tags if tag in old.keep]
            tags = kept_tags + [tag for tag in fresh.area.tags if tag not in kept_tags]
            area = fresh.area.model_copy(update={"tags": tags, "keep": old.keep})
        first, second = (new, stays) if "text" in self.parts else (stays, new)
        area.description = self._description(new)
        area.notes = [*first.notes, *second.notes]
        area.treasure = [*first.treasure, *second.treasure]
        area.props = [*stays.props, *new.props]
        area.encounters = [*stays.encounters, *new.encounters]
        return area.model_copy(deep=True)

    def _description(self, new: Pieces) -> str:
        """The sign of whoever is here comes last."""
        signs = [each.sign for each in (*self.stays.encounters, *new.encounters)]
        if "text" in self.parts:
            return " ".join(sorted([*new.sentences, *self.stays.sentences], key=signs.__contains__))
        # The GM's line breaks stay as they were.
        text = self.old.area.description
        for sentence in self.old.of(self.parts).sentences:
            text = re.sub(rf" ?{re.escape(sentence)}", "", text, count=1)
        if not new.sentences:
            return text
        ending = next((sign for sign in signs if sign and text.rstrip().endswith(sign)), "")
        opening = text.rstrip().removesuffix(ending).strip()
        return " ".join(filter(None, (opening, *new.sentences, ending)))
