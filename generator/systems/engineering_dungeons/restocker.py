"""One area of a saved adventure, rolled again."""

from dataclasses import dataclass, replace
from fractions import Fraction

from generator.dice import Stream
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.pieces import Item, Parcel
from generator.story.threads import ROOMS_A_TOY, scatter_toys
from generator.systems.d20 import restocker
from generator.systems.d20.fights import fits_in, make_fight, muster_near, seat
from generator.systems.d20.magic_items import roll_magic
from generator.systems.d20.muster import Call
from generator.systems.d20.staging import place_creatures
from generator.systems.engineering_dungeons.allotting import allot_one
from generator.systems.engineering_dungeons.decor import Decorator
from generator.systems.engineering_dungeons.history import Purpose
from generator.systems.engineering_dungeons.hoards import place_treasure, roll_find
from generator.systems.engineering_dungeons.occupants import DEADLY, GROUP_SHARE, Stocker, is_deadly
from generator.systems.engineering_dungeons.rooms import (
    add_lamp,
    describe_passage,
    furnish_room,
    show_condition,
)
from generator.systems.engineering_dungeons.site import Plot, Site
from generator.systems.engineering_dungeons.tables import Tables
from generator.systems.engineering_dungeons.traps import Trapper
from generator.systems.engineering_dungeons.works import Works, open_works, tales
from generator.systems.request import Request
from generator.tables import Library

BUILT_IN = ("ceiling", "ceiling-cramped", "slope-slow", "slope-steep", "deadly-tag")  # tags that stay


def open_restocker(library: Library, request: Request, adventure: Adventure) -> "Restocker":
    tables, stream = Tables(library, not request.as_rolled), Stream(request.seed)
    party = restocker.party_of(library, request, adventure)
    works = open_works(tables, request, party, stream)
    if (theme := adventure.origin.get("theme")) not in (None, works.setting.key):
        works = open_works(tables, replace(request, theme=theme), party, stream)
    opened = Restocker(works, adventure)
    opened.recall(
        tale for purpose in tables.entries("purpose-lore", Purpose) for tale in tales(tables, purpose)
    )
    return opened


@dataclass
class Restocker(restocker.Restocker):
    delve: Works

    def stock_area(self, area: Area, old: Area, stream: Stream) -> None:
        works, dungeon = self.delve, self.adventure
        site = self.stage(area, stream, Site)
        plot = allot_one(works, site, is_sanctum=area.id == dungeon.goal and stream.chance(0.5))
        stocker = Stocker(works, dungeon, turn=stream.between(0, len(works.tables.rows("roles", str))))
        self._occupy(stocker, plot, old)
        if works.tables.steered and any(each.groups for each in area.encounters):
            site.furnisher.occupants += [1] * len(works.party.levels)
        if plot.features.trap:
            Trapper(works, dungeon, site).set_trap(stream / "trap")
        if plot.features.treasure:
            place_treasure(works, dungeon, plot)
        if area.kind == "room":
            furnish_room(works, plot)
            scatter_toys([site] * stream.chance(1 / (2 * ROOMS_A_TOY)), stream / "toys")
        else:
            describe_passage(works, site)
        decorator = Decorator(works, dungeon)
        show_condition(works, plot)
        if plot.features.decor:
            decorator.decorate(site)
        decorator.show_history(site)
        add_lamp(works, site)
        area.tags += [tag for tag in old.tags if any(self.is_worded(tag, phrase) for phrase in BUILT_IN)]
        place_creatures(works, site)
        if site.has_second_sense or site.is_busy:
            site.kind = None
        site.finish()
        self.finish(area, stocker.meetings, stream)

    def _occupy(self, stocker: Stocker, plot: Plot, old: Area) -> None:
        """A deadly foe has a warning on the way to it, so the area has one just if it had one."""
        works, site, stream = self.delve, plot.site, plot.site.stream / "foes"
        was_deadly = works.say("deadly-tag") in old.tags
        if (was_deadly or self.bears_key(old)) and fits_in(site)([1]):
            call = Call(
                Fraction(works.level + DEADLY * was_deadly), stream.chance(GROUP_SHARE), fits_in(site)
            )
            foes = self.foes_for(old, lambda dice: muster_near(works, call, dice, 1), stream)
            fight, sign = make_fight(works, foes, stream)
            fight.notes = [works.say("deadly")] * is_deadly(works, fight) + fight.notes
            site.last_word = sign if site.suits(sign) else ""
            seat(works, site, fight)
        elif plot.features.monster:
            stocker.occupy(plot, npc=True)
            if any(is_deadly(works, each) for each in site.area.encounters):
                site.area.encounters, site.furnisher.occupants, site.last_word = [], [], ""

    def find(self, parcel: Parcel, stream: Stream) -> list[Item]:
        if self.is_worded(parcel.where, "phial"):
            return [roll_magic(self.delve.library, "minor", stream, kind="potion").item()]
        items = roll_find(self.delve, stream)[0]
        is_money = self.is_worded(parcel.where, "wonder-gift") and len(parcel.items) == 1
        return items[:1] if is_money else items
