"""What the rest of an adventure needs of an area, and what must be mended when the area changes."""

from collections.abc import Mapping
from typing import Any

from generator.files.schema import Record
from generator.game.procedure import bears_key
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.faults import texts_in
from generator.model.people import Person, is_named
from generator.model.pieces import AREA_REFERENCE, MENTION
from generator.story.wording import polish

KINDS = {"foes": "fight", "trap": "trap"}  # the encounter that each mention needs
STORY: Any = {"overview": {"situation", "hook", "quest", "side_quest"}, "finale": True, "merchant": {"name"}}


class Ties:
    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure
        self._story = " ".join(text for _, text in texts_in(adventure.model_dump(include=STORY)))
        landmarks = adventure.story.landmarks  # a plot cites these whoever is in them
        self._quest_areas = {adventure.goal, *{*AREA_REFERENCE.findall(self._story)} - {*landmarks.values()}}
        self._guarded = {landmarks.get("heart"), landmarks.get("lever")}
        self._story += (
            f" {adventure.people['chief'].in_prose}" if landmarks and "chief" in adventure.people else ""
        )
        self._mentions: set[tuple[str, str]] = set()
        self.note_mentions(adventure)

    def note_mentions(self, record: Record) -> None:
        """Notes what it says of areas, which later rerolls must leave true."""
        for trail, text in texts_in(record.model_dump()):
            if "description" not in trail and "scenes" not in trail:  # these show the area's own foes
                self._mentions.update(MENTION.findall(text))
            if "table" in trail:  # an NPC's lie about a passage has no name to mention
                self._mentions.update(("name", area) for area in AREA_REFERENCE.findall(text))

    def holds_quest(self, area: Area) -> bool:
        return area.id in self._quest_areas or "encounter" in area.keep

    def fixed(self, area: Area) -> list[Encounter]:
        """Returns the encounters that the quest is about, or whose people the story or the price
        list cites."""
        return [
            encounter
            for encounter in area.encounters
            if self.holds_quest(area) or any(is_named(self._story, name) for name in people_in(encounter))
        ]

    def needs(self, area: Area) -> list[set[str]]:
        """Returns sets of kinds of encounter. The area must keep one of each, since others speak of it."""
        kinds: set[str] = {encounter.kind for encounter in area.encounters}
        needs = [
            {kind} for word, kind in KINDS.items() if kind in kinds and (word, area.id) in self._mentions
        ]
        needs += [{"fight"}] * (
            "fight" in kinds and (area.id in self._guarded or bears_key(self._adventure, area))
        )
        # The lie that a place is safe must not come true, nor a warning idle.
        is_spoken_of = ("name", area.id) in self._mentions
        return needs + [set(KINDS.values())] * (is_spoken_of and not kinds.isdisjoint(KINDS.values()))


def people_in(encounter: Encounter) -> list[str]:
    own = [encounter.name] if encounter.kind == "npc" else []
    return [name for name in (*own, *(group.name for group in encounter.groups)) if name]


def update_cast(before: Adventure, after: Adventure, named: Mapping[str, str]) -> None:
    """Takes whoever has gone out of `people`, "who is here" and the stat blocks, and adds who has come.

    `named` has everyone who was given a name on the way, by key. A person whom the GM added is left."""
    was, now = ({name for each in one.encounters() for name in people_in(each)} for one in (before, after))
    for key in cited_creatures(before) - cited_creatures(after):
        del after.creatures[key]
    who = [line for line in after.overview.who if not any(is_named(line, name) for name in was - now)]
    for mention in (f"[members of {key}]" for key in bands_in(before) - bands_in(after)):
        who = [line for each in who if mention not in (line := each.replace(f" ({mention})", ""))]
    after.overview.who = who
    text = after.model_dump_json(exclude={"people"})
    gone = {
        key for key, each in after.people.items() if each.in_prose in was - now and each.in_prose not in text
    }
    come = {key: Person(name=name) for key, name in polish(dict(named)).items() if name in now - was}
    after.people = {key: each for key, each in (after.people | come).items() if key not in gone}


def bands_in(adventure: Adventure) -> set[str]:
    """Returns the ids that [members of …] may have."""
    factions = (block.faction for block in adventure.creatures.values())
    return {*adventure.story.factions, *adventure.creatures, *factions}


def cited_creatures(adventure: Adventure) -> set[str]:
    cards = [*adventure.events, *(card for packet in adventure.packets for card in packet.cards)]
    groups = [group for card in cards for group in card.groups]
    return {
        *adventure.cited(),
        *(group.creature for group in groups),
        *(card.creature for card in cards if card.creature),
    }
