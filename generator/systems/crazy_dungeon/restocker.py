"""Stocking one room of a saved adventure afresh."""

from generator.dice import Stream
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.pieces import Item, Parcel
from generator.story.stage import Stage
from generator.story.staging import restage
from generator.story.threads import scatter_toys
from generator.story.wording import polish
from generator.systems.crazy_dungeon import stocking
from generator.systems.crazy_dungeon.adventure import finish, furnish
from generator.systems.crazy_dungeon.delve import open_delve
from generator.systems.crazy_dungeon.pacing import hours_of
from generator.systems.crazy_dungeon.quests import accept, prize, titles
from generator.systems.request import Request
from generator.tables import Library

TOY_CHANCE = 0.25


class Restocker:
    def __init__(self, library: Library, request: Request, adventure: Adventure) -> None:
        self.adventure = adventure
        self.delve = open_delve(library, request, adventure.origin)
        self.delve.blocks = adventure.creatures
        self.errand = accept(self.delve, Stream(request.seed) / "quest", adventure.origin)

    def stock_area(self, area: Area, old: Area, stream: Stream) -> None:
        delve = self.delve
        stage = restage(delve.teller, self.adventure, area, stream, Stage)
        if area.kind == "room":
            stocking.add_feature(delve, stage, delve.roll("room-extras", stream / "features"))
            contents = delve.roll("room-contents", stream / "contents")
            if any(note.startswith(delve.say("key-bearer")) for note in old.notes):
                contents = stream.pick(list(delve.book.entries("fight-stars", str)))
            if stocking.stock(delve, stage, contents):
                area.encounters[-1].tells = [delve.say("fact-last")]
        furnish(delve, stage)
        if area.kind == "room" and (stream / "toy").chance(TOY_CHANCE):
            scatter_toys([stage], stream / "toys")
        finish(delve, stage)

    def refill(self, parcel: Parcel, holder: Encounter | None, stream: Stream) -> list[Item]:
        """A monster's loot is fixed by the rules, so it stays."""
        delve = self.delve
        if holder:
            return prize(delve, stream) if parcel.where == polish(delve.say("prize")) else parcel.items
        if all(item.name == "coins" for item in parcel.items):
            return stocking.chest_coins(delve, stream)
        return stocking.found_item(delve, stream)

    def titles(self) -> list[str]:
        return titles(self.delve, self.errand)

    def hours(self, adventure: Adventure) -> float:
        return hours_of(self.delve.book, adventure)
