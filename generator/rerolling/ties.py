"""What the rest of an adventure needs of an area, and what must be mended when the area changes."""

import re
from functools import cached_property

from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.faults import texts_in
from generator.model.pieces import AREA_REFERENCE, MENTION
from generator.story.wording import listed, reference

KINDS = {"foes": "fight", "trap": "trap"}  # the encounter that each mention needs
STORY = {"overview": {"situation", "hook", "quest", "side_quest"}, "finale": True, "merchant": {"name"}}


class Ties:
    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self._story = " ".join(text for _, text in texts_in(adventure.model_dump(include=STORY)))  # type: ignore[arg-type]
        self._quest_areas = {adventure.goal, *AREA_REFERENCE.findall(self._story)}

    @cached_property
    def _mentions(self) -> set[tuple[str, str]]:
        return {found for _, text in texts_in(self.adventure.model_dump()) for found in MENTION.findall(text)}

    def holds_quest(self, area: Area) -> bool:
        return area.id in self._quest_areas or "encounter" in area.keep

    def fixed(self, area: Area) -> list[Encounter]:
        """Those that the quest is about, or that the story or the price list names."""
        return [
            encounter
            for encounter in area.encounters
            if self.holds_quest(area) or any(name in self._story for name in people_in(encounter))
        ]

    def needs(self, area: Area) -> list[set[str]]:
        """The area must still have an encounter of a kind from each set, since others speak of one."""
        kinds: set[str] = {encounter.kind for encounter in area.encounters}
        needs = [
            {kind} for word, kind in KINDS.items() if kind in kinds and (word, area.id) in self._mentions
        ]
        # The lie that a place is safe must not come true, nor a warning idle.
        is_spoken_of = ("name", area.id) in self._mentions
        return needs + [set(KINDS.values())] * (is_spoken_of and not kinds.isdisjoint(KINDS.values()))


def people_in(encounter: Encounter) -> list[str]:
    own = [encounter.name] if encounter.kind == "npc" else []
    return [name for name in (*own, *(group.name for group in encounter.groups)) if name]


def mend_overview(before: Adventure, after: Adventure) -> None:
    """Strikes the people and creatures that have gone from "who is here" and from the stat blocks."""
    areas = after.areas()
    gone = [
        (name, reference(area.id))
        for area in before.areas().values()
        for encounter in area.encounters
        for name in people_in(encounter)
        if not any(name in people_in(each) for each in areas[area.id].encounters)
    ]
    after.overview.who = [
        line for line in after.overview.who if not any(name in line and cited in line for name, cited in gone)
    ]
    strike_absent(after)
    for key in cited_creatures(before) - cited_creatures(after):
        del after.creatures[key]


def cited_creatures(adventure: Adventure) -> set[str]:
    return {text for trail, text in texts_in(adventure.model_dump()) if trail[-1] == "creature"}


def strike_absent(adventure: Adventure) -> None:
    """Takes out of each band's list of members any kind that is no longer met."""
    plurals = {key: block.plural.partition(" (")[0] for key, block in adventure.creatures.items()}
    extinct = set(plurals.values()) - {plurals[key] for key in cited_creatures(adventure)}
    adventure.overview.who = [
        re.sub(r" \(([^()]*)\)", lambda match: _without(match, extinct), line, count=1)
        for line in adventure.overview.who
    ]


def _without(members: re.Match[str], extinct: set[str]) -> str:
    names = re.split(r", | and ", members[1])
    left = [name for name in names if name not in extinct]
    return members[0] if left == names else f" ({listed(left)})" if left else ""
