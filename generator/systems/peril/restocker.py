"""One area of a saved adventure, rolled again."""

from dataclasses import dataclass

from generator.dice import Stream
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.pieces import Item, Parcel
from generator.story.staging import recall
from generator.story.threads import ROOMS_A_TOY, scatter_toys
from generator.story.wording import polish
from generator.systems.peril.areas import AreaStage
from generator.systems.peril.delve import Delve, open_delve
from generator.systems.peril.happenings import choices
from generator.systems.peril.pacing import hours_of
from generator.systems.peril.quests import quests, titles
from generator.systems.peril.treasure import roll_items
from generator.systems.request import Request
from generator.tables import Library

RECOGNISED = 25  # letters at the end of an Opportunity's text, which hold no name
SAME_GOAL = 0.5  # how often the Goal is offered again as the premise has it


def open_restocker(library: Library, request: Request, adventure: Adventure) -> "Restocker":
    delve = open_delve(library, request)
    delve.blocks = adventure.creatures
    delve.names = {name: adventure.origin.get(name, delve.setting.patron) for name in ("villain", "captive")}
    return Restocker(delve, adventure)


@dataclass
class Restocker:
    delve: Delve
    adventure: Adventure

    def stock_area(self, area: Area, old: Area, stream: Stream) -> None:
        delve, lots = self.delve, self.delve.narrator.lots
        recall(delve.narrator, self.adventure)
        for other in (old, *self.adventure.areas().values()):
            lots.use(other.name)
        stage = AreaStage(delve, area, self.adventure.floor_numbers()[area.id], stream)
        # Treasure and text may be rerolled apart, and between them must leave just one Opportunity.
        stage.pays = any(parcel.where for parcel in old.treasure)
        kept = area.description
        stage.sights = [kept] if kept else []
        if area.id == self.adventure.goal:
            stage.set_as_goal(elsewhere=not stream.chance(SAME_GOAL))
        else:
            stage.choose_type()
            scatter_toys([stage] * stream.chance(1 / ROOMS_A_TOY), stream / "toys")
            stage.add_landmark()
        stage.finish()

    def refill(self, parcel: Parcel, holder: Encounter | None, stream: Stream) -> list[Item]:
        floors = self.adventure.floor_numbers()
        homes = (
            area
            for area in self.adventure.areas().values()
            if parcel in area.treasure or holder in area.encounters
        )
        floor = next((floors[area.id] for area in homes), 1)
        return roll_items(self.delve, self._kind_of(parcel), floor, stream)

    def _kind_of(self, parcel: Parcel) -> str:
        if parcel.where == self.delve.phrase("hoard"):
            return "hoard"
        kinds = self.delve.library.rows("peril/opportunity", str)
        known = (each for kind in kinds for each in choices(self.delve, "opportunity", kind) if each.loot)
        return next((each.loot for each in known if polish(each.text[-RECOGNISED:]) in parcel.where), "purse")

    def titles(self) -> list[str]:
        known = quests(self.delve)
        quest = known.get(self.adventure.origin.get("quest", ""), next(iter(known.values())))
        return titles(self.delve, quest)

    def hours(self, adventure: Adventure) -> float:
        return hours_of(self.delve.library, adventure)
