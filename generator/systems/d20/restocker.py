"""What the d20 games share when a part of a saved adventure is rolled again."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from generator.dice import Stream
from generator.floorplan.routes import Routes
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.pieces import Item, Parcel
from generator.story.staging import Staged, restage
from generator.story.themes import Premise
from generator.story.titles import short_enough
from generator.story.wording import BLANK, fill, title_case
from generator.systems.d20.binding import LETTERS
from generator.systems.d20.decks.items import described, worth
from generator.systems.d20.decks.kit import LEAST_PRIZE
from generator.systems.d20.delve import Delve
from generator.systems.d20.edits import read_rating
from generator.systems.d20.facts import Informant
from generator.systems.d20.muster import Foes
from generator.systems.d20.npcs import Meeting
from generator.systems.d20.pacing import pace
from generator.systems.d20.party import Party, clamped, read_party
from generator.systems.d20.quests import Quest, quests
from generator.systems.d20.treasure import roll_treasure
from generator.systems.request import Request
from generator.tables import Library

MOST_MUSTERS = 12


def party_of(library: Library, request: Request, adventure: Adventure) -> Party:
    """A campaign's command gives the level of its first part, and a GM may have changed the file's."""
    party = read_party(library, request)
    levels = tuple(clamped(level + adventure.level - party.plain_average) for level in party.levels)
    return read_party(library, replace(request, level=None, party=levels))


def quests_of(library: Library, adventure: Adventure) -> list[Quest]:
    titles = [terms.title for terms in (adventure.overview.quest, adventure.overview.side_quest) if terms]
    return [quest for title in titles for quest in quests(library).values() if quest.name == title]


@dataclass
class Restocker:
    """Each game adds `stock_area`."""

    delve: Delve
    adventure: Adventure

    def recall(self, premises: Iterable[Premise]) -> None:
        """Puts back what the seed alone may no longer give, as in a campaign or after the tables change."""
        delve, adventure, origin = self.delve, self.adventure, self.adventure.origin
        premise = next((each for each in premises if origin.get("premise") in each.titles), None)
        delve.setting = replace(delve.setting, premise=premise or delve.setting.premise)
        delve.names |= {name: origin[name] for name in ("place", "town") if name in origin}
        factions = [key for key in origin.get("factions", "").split() if key in delve.muster.faction_table]
        if factions and factions != delve.muster.factions:
            delve.muster.settle(delve.setting, Stream(adventure.seed), factions[0])
            delve.muster.factions = factions
        goal = adventure.areas().get(adventure.goal or "")
        held = [*(goal.encounters if goal else ()), *(e for pile in adventure.piles for e in pile.encounters)]
        for name in [group.name for each in held for group in each.groups if group.name][:1]:
            delve.names["villain"] = name
        for key in adventure.creatures:
            if key in delve.muster.listed:
                delve.troupe.opponent(key)
        delve.troupe.blocks |= adventure.creatures
        adventure.creatures = delve.troupe.blocks

    def stage(self, area: Area, stream: Stream, kind: type[Staged]) -> Staged:
        """Only the creatures that are in the dungeon count as met, not those of earlier tries."""
        muster = self.delve.muster
        muster.met.clear()
        for encounter in self.adventure.encounters():
            muster.enlist({each.creature: 1 for each in encounter.groups if each.creature in muster.listed})
        return restage(self.delve.teller, self.adventure, area, stream, kind)

    def titles(self) -> list[str]:
        delve = self.delve
        own = [title for quest in quests_of(delve.library, self.adventure)[:1] for title in quest.titles]
        titles = [
            title_case(fill(title, delve.names)) if "{" in title else title
            for title in (*own, *delve.setting.premise.titles)
            if all(name in delve.names for name, _ in BLANK.findall(title))
        ]
        return short_enough(titles) or titles

    def hours(self, adventure: Adventure) -> float:
        return pace(self.delve.library, self.delve.level).hours(adventure)

    def refill(self, parcel: Parcel, holder: Encounter | None, stream: Stream) -> list[Item]:
        items = self._spoils(parcel, holder, stream) if holder else self._hoard(parcel, stream)
        self._give_card(items, stream)
        return items

    def _spoils(self, parcel: Parcel, holder: Encounter, stream: Stream) -> list[Item]:
        troupe = self.delve.troupe
        if (
            holder.kind == "fight"
            and holder.groups
            and all(g.creature in troupe.creatures for g in holder.groups)
        ):
            return troupe.spoils(holder.groups, stream)
        level = math.ceil(read_rating(holder.rating)) or self.delve.level
        return roll_treasure(self.delve.library, clamped(level), stream)

    def _hoard(self, parcel: Parcel, stream: Stream) -> list[Item]:
        for quest in quests_of(self.delve.library, self.adventure):
            if quest.lot and quest.lot.where in parcel.where:
                return parcel.items  # the quest names them
            if quest.hoard and quest.hoard.where.partition("{")[0] in parcel.where:
                return roll_treasure(self.delve.library, self.delve.level + quest.hoard.shift, stream)
        return self.find(parcel, stream)

    def find(self, parcel: Parcel, stream: Stream) -> list[Item]:
        """Treasure that has no owner and is no quest's."""
        return roll_treasure(self.delve.library, self.delve.level, stream)

    def is_worded(self, text: str, phrase: str) -> bool:
        """Whether the text came from one of the module's set phrases."""
        pattern = ".*".join(map(re.escape, re.split(r"\{.*?\}", self.delve.phrase(phrase))))
        return bool(re.fullmatch(pattern, text))

    def bears_key(self, area: Area) -> bool:
        return any(self.is_worded(note, "key-carried") for note in area.notes)

    def foes_for(self, old: Area, muster: Callable[[Stream], Foes], stream: Stream) -> Foes:
        """Where a key is carried, someone with pockets, if the tables have anyone."""
        for attempt in range(MOST_MUSTERS if self.bears_key(old) else 1):
            foes = muster(stream / attempt)
            if self.delve.muster.listed[next(iter(foes))].manner == "person":
                break
        return foes

    def finish(self, area: Area, meetings: list[Meeting], stream: Stream) -> None:
        if meetings:
            Informant(self.delve, Routes(self.adventure), stream / "facts").brief(meetings)
        for encounter in area.encounters:
            encounter.code = LETTERS[encounter.kind]
        parcels = [*(parcel for each in area.encounters for parcel in each.treasure), *area.treasure]
        self._give_card([item for parcel in parcels if parcel.where for item in parcel.items], stream)

    def _give_card(self, items: list[Item], stream: Stream) -> None:
        prizes = [item for item in items if item.name != "coins" and worth(item) >= LEAST_PRIZE]
        if prizes and self.adventure.play != "solo" and not self.adventure.one_page:
            best = max(prizes, key=worth)
            best.card, best.on_card = "M", described(self.delve, best, stream / "card")
