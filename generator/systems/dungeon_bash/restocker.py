"""One area of a saved adventure, rolled again."""

from dataclasses import dataclass, replace

from generator.dice import Stream
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.pieces import Item, Parcel
from generator.story.stage import Stage
from generator.story.staging import describe_passage, room_kinds
from generator.story.themes import Premise
from generator.story.threads import ROOMS_A_TOY, scatter_toys
from generator.systems.d20 import restocker
from generator.systems.d20.fights import fits_in, make_fight, place_creatures, seat
from generator.systems.d20.quests import quests
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.features import (
    add_feature,
    add_light,
    hide_coins,
    refill_feature,
    roll_cache,
    roll_feature,
)
from generator.systems.dungeon_bash.fights import recast
from generator.systems.dungeon_bash.opening import open_delve
from generator.systems.dungeon_bash.stocking import Stocker
from generator.systems.request import Request
from generator.tables import Library

SLOPES = ("slow-slope", "steep-slope")  # tags that stay


def open_restocker(library: Library, request: Request, adventure: Adventure) -> "Restocker":
    # A GM may have renamed the quest; any other will do to stock a room.
    quest = [*restocker.quests_of(library, adventure), *quests(library).values()][0]
    request = replace(request, theme=adventure.origin.get("theme", request.theme))
    party = restocker.party_of(library, request, adventure)
    opened = Restocker(open_delve(library, request, party, quest, Stream(request.seed), None), adventure)
    opened.counts_fights = bool(quest.fights)
    opened.recall(library.rows(f"story/{opened.delve.setting.key}-premises", Premise))
    return opened


@dataclass
class Restocker(restocker.Restocker):
    delve: Delve
    counts_fights: bool = False  # the quest is won by so many, so each must stay one

    def stock_area(self, area: Area, old: Area, stream: Stream) -> None:
        delve = self.delve
        stage = self.stage(area, stream, Stage)
        stocker = Stocker(delve, has_merchant=True)
        if self.adventure.play != "mixed" and (area.kind == "room" or old.encounters):
            self._occupy(stocker, stage, old)
        feature = roll_feature(delve, stage)
        if area.kind == "passage":
            describe_passage(delve.setting, stage)
            add_feature(delve, stage, feature)
            area.tags += [tag for tag in old.tags if any(self.is_worded(tag, each) for each in SLOPES)]
        else:
            is_goal = area.id == self.adventure.goal
            if not is_goal and not (feature.endswith("chest") and "chest" in stage.standing):
                add_feature(delve, stage, feature)
            stage.set_as(room_kinds(delve.setting, stage, is_goal and stream.chance(0.5)))
            scatter_toys([stage] * stream.chance(1 / ROOMS_A_TOY), stream / "toys")
        add_light(delve, stage)
        hide_coins(delve, stage)
        place_creatures(delve, stage)
        stage.finish()
        self.finish(area, stocker.meetings, stream)

    def _occupy(self, stocker: Stocker, stage: Stage, old: Area) -> None:
        delve, stream = self.delve, stage.stream / "entry"
        had_fight = any(each.kind == "fight" for each in old.encounters)
        must_fight = self.bears_key(old) or (self.counts_fights and had_fight)
        delve.traps_used = [each.name for each in self.adventure.encounters() if each.kind == "trap"]
        entries = [entry for entry in delve.tables.room if entry.foes or not must_fight]
        entry = stream.pick(entries or delve.tables.room)
        if not fits_in(stage, 1 + bool(entry.trap))([1]):
            return
        if entry.foes and self.bears_key(old):
            foes = self.foes_for(old, lambda dice: recast(delve, entry, fits_in(stage), dice, 0.5), stream)
            fight, stage.last_word = make_fight(delve, foes, stream)
            seat(delve, stage, fight)
        else:
            areas = list(self.adventure.areas())
            stocker.stock(stage, entry, areas.index(old.id) / len(areas))

    def find(self, parcel: Parcel, stream: Stream) -> list[Item]:
        if self.is_worded(parcel.where, "cache"):
            return [roll_cache(self.delve, stream)]
        return refill_feature(self.delve, parcel, stream)
