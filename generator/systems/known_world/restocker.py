"""Restocking one card of a saved adventure."""

from generator.dice import Stream
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.pieces import Item, Parcel
from generator.story.stage import Stage
from generator.story.staging import restage, room_kinds
from generator.story.wording import polish
from generator.systems.known_world.delve import open_delve
from generator.systems.known_world.floors import STARS, Contents, Part
from generator.systems.known_world.pacing import hours_of
from generator.systems.known_world.quests import accept, choose_quest, quests, titles
from generator.systems.known_world.rulebook import FOLDER
from generator.systems.known_world.stocking import finish, stock
from generator.systems.known_world.treasure import parcel_items, special_treasure
from generator.systems.request import Request
from generator.tables import Library


class Restocker:
    def __init__(self, library: Library, request: Request, adventure: Adventure) -> None:
        stream = Stream(request.seed)
        self.adventure = adventure
        self.delve = delve = open_delve(library, request, stream, adventure.origin.get("theme"))
        self.quest = quests(library)[choose_quest(library, adventure.origin.get("quest"), stream / "goal")]
        accept(delve, self.quest, stream / "quest")  # which takes the boss out of the cast again
        delve.creatures = adventure.creatures

    def stock_area(self, area: Area, old: Area, stream: Stream) -> None:
        delve, part = self.delve, self._part(area, old, stream / "contents")
        stage = restage(delve.teller, self.adventure, area, stream, Stage)
        for kind in (kind for kinds in room_kinds(delve.setting, stage) for kind in kinds):
            if polish(kind.name) == old.name:
                delve.teller.lots.use(kind)
        stock(delve, stage, part)
        if area.kind == "passage":
            area.name = old.name
            area.notes += [delve.say("safe")] * (delve.say("safe") in old.notes)
        finish(delve, stage)

    def _part(self, area: Area, old: Area, stream: Stream) -> Part:
        """A hallway keeps its use, and a small room takes no large fight."""
        if area.kind == "passage":
            return "hallway" if self.delve.say("draw-event") in old.notes else "start"
        part: Part = self.delve.library.roll(f"{FOLDER}/room-contents", stream).read(Contents)  # type: ignore[arg-type]
        is_small = restage(self.delve.teller, self.adventure, area, stream, Stage).size != "large"
        return "easy" if is_small and part in STARS else part

    def refill(self, parcel: Parcel, holder: Encounter | None, stream: Stream) -> list[Item]:
        delve = self.delve
        if any(item.card for item in parcel.items):
            return [special_treasure(delve, stream).model_copy(update={"card": "T"})]
        stars = max(1, holder.stars if holder else 1)
        return parcel_items(delve, stars, delve.budget(stars), stream)

    def titles(self) -> list[str]:
        return titles(self.delve, self.quest)

    def hours(self, adventure: Adventure) -> float:
        return hours_of(self.delve, adventure)
