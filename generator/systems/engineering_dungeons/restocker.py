"""One area of a saved adventure, rolled again."""

from dataclasses import dataclass, replace
from fractions import Fraction

from generator.dice import Stream
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.pieces import Item, Parcel
from generator.story.threads import ROOMS_A_TOY, scatter_toys
from generator.systems.d20 import restocker
from generator.systems.d20.challenge import DEADLY
from generator.systems.d20.fights import fits_in, make_fight, muster_near, seat
from generator.systems.d20.magic_items import roll_magic
from generator.systems.d20.muster import Call
from generator.systems.engineering_dungeons.allotting import allot_one
from generator.systems.engineering_dungeons.decor import Decorator
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.dressing import finish_plot
from generator.systems.engineering_dungeons.history import Purpose
from generator.systems.engineering_dungeons.opening import open_delve, tales
from generator.systems.engineering_dungeons.rooms import (
    describe_passage,
    furnish_room,
)
from generator.systems.engineering_dungeons.site import Plot, Site
from generator.systems.engineering_dungeons.stocking import GROUP_SHARE, Stocker, is_deadly
from generator.systems.engineering_dungeons.tables import Tables
from generator.systems.engineering_dungeons.traps import Trapper
from generator.systems.engineering_dungeons.treasure import place_treasure, roll_hoard
from generator.systems.request import Request
from generator.tables import Library

BUILT_IN = ("ceiling", "ceiling-cramped", "slope-slow", "slope-steep", "deadly-tag")  # tags that stay


def open_restocker(library: Library, request: Request, adventure: Adventure) -> "Restocker":
    tables, stream = Tables(library, not request.as_rolled), Stream(request.seed)
    party = restocker.party_of(library, request, adventure)
    delve = open_delve(tables, request, party, stream)
    if (theme := adventure.origin.get("theme")) not in (None, delve.setting.key):
        delve = open_delve(tables, replace(request, theme=theme), party, stream)
    opened = Restocker(delve, adventure)
    opened.recall(
        tale for purpose in tables.entries("purpose-lore", Purpose) for tale in tales(tables, purpose)
    )
    return opened


@dataclass
class Restocker(restocker.Restocker):
    delve: Delve

    def stock_area(self, area: Area, old: Area, stream: Stream) -> None:
        delve, dungeon = self.delve, self.adventure
        site = self.stage(area, stream, Site)
        plot = allot_one(delve, site, is_sanctum=area.id == dungeon.goal and stream.chance(0.5))
        stocker = Stocker(delve, dungeon, turn=stream.between(0, len(delve.tables.rows("roles", str))))
        self._occupy(stocker, plot, old)
        if delve.tables.steered and any(each.groups for each in area.encounters):
            site.furnisher.occupants += [1] * len(delve.party.levels)
        if plot.features.trap:
            Trapper(delve, dungeon, site).set_trap(stream / "trap")
        if plot.features.treasure:
            place_treasure(delve, dungeon, plot)
        if area.kind == "room":
            furnish_room(delve, plot)
            scatter_toys([site] * stream.chance(1 / (2 * ROOMS_A_TOY)), stream / "toys")
        else:
            describe_passage(delve, site)
        finish_plot(delve, plot, Decorator(delve, dungeon))
        area.tags += [tag for tag in old.tags if any(self.is_worded(tag, phrase) for phrase in BUILT_IN)]
        self.finish(area, stocker.meetings, stream)

    def _occupy(self, stocker: Stocker, plot: Plot, old: Area) -> None:
        """A deadly foe has a warning on the way to it, so the area has one just if it had one."""
        delve, site, stream = self.delve, plot.site, plot.site.stream / "foes"
        was_deadly = delve.say("deadly-tag") in old.tags
        if (was_deadly or self.bears_key(old)) and fits_in(site)([1]):
            call = Call(
                Fraction(delve.level + DEADLY * was_deadly), stream.chance(GROUP_SHARE), fits_in(site)
            )
            foes = self.foes_for(old, lambda dice: muster_near(delve, call, dice, 1), stream)
            fight, sign = make_fight(delve, foes, stream)
            fight.notes = [delve.say("deadly")] * is_deadly(delve, fight) + fight.notes
            site.last_word = sign if site.suits(sign) else ""
            seat(delve, site, fight)
        elif plot.features.monster:
            stocker.occupy(plot, npc=True)
            if any(is_deadly(delve, each) for each in site.area.encounters):
                site.area.encounters, site.furnisher.occupants, site.last_word = [], [], ""

    def find(self, parcel: Parcel, stream: Stream) -> list[Item]:
        if self.is_worded(parcel.where, "phial"):
            return [roll_magic(self.delve.library, "minor", stream, kind="potion").item()]
        items = roll_hoard(self.delve, stream)[0]
        is_money = self.is_worded(parcel.where, "wonder-gift") and len(parcel.items) == 1
        return items[:1] if is_money else items
