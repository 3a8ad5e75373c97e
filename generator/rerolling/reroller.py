"""Rerolling areas and titles: the game proposes, and the best proposal that keeps every tie is taken."""

from collections.abc import Collection

from generator.dice import Stream
from generator.errors import OptionError
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.pieces import Item
from generator.rerolling.grafting import Graft
from generator.rerolling.judging import Judge
from generator.rerolling.parts import PARTS, Inventory, Part
from generator.rerolling.recoding import give_codes, letter_of, strip_numbers
from generator.rerolling.ties import Ties
from generator.story.wording import polish
from generator.systems.restocking import Restocker

ENOUGH_TRIES, MOST_TRIES = 16, 120  # once there is one that will do; until there is
# Past so many areas the tables must repeat themselves, so more tries would find nothing better.
MANY_AREAS, FEW_TRIES = 50, 2
MOST_REFILLS = 12


class Reroller:
    """Changes `adventure`. The game works on `scratch`, a copy, which is kept in step."""

    def __init__(self, adventure: Adventure, scratch: Adventure, restocker: Restocker) -> None:
        self.adventure = adventure
        self.scratch = scratch
        self.restocker = restocker
        self.ties = Ties(adventure)

    def reroll_area(self, area_id: str, only: Part | None) -> None:
        old = self.adventure.areas()[area_id]
        floor = self.adventure.floor_numbers()[area_id]
        stream = (
            Stream(self.adventure.seed) / "floor" / floor / "area" / area_id / "reroll" / (old.rerolls + 1)
        )
        inventory = Inventory(old, self.ties.fixed(old))
        parts = self._free_parts(inventory, [only] if only else PARTS)
        try:
            if only == "treasure":
                new = self._refilled(old, stream) or self._grafted(inventory, parts, stream)
            elif not only and self.ties.holds_quest(old):
                # The quest's treasure stays where the story puts it, and the goal stays the place that it is.
                text: list[Part] = [part for part in parts if part == "text"]
                new = self._grafted(inventory, text, stream, same_place=old.id == self.adventure.goal)
                new = self._refilled(new or old, stream) or new
            else:
                new = self._grafted(inventory, parts, stream)
        finally:
            _put(self.scratch, old.model_copy(deep=True))
        if new is None:
            raise self._refusal(old, only, is_free=bool(parts))
        new.rerolls = old.rerolls + 1
        give_codes(self.adventure, old, new)
        for group in (group for encounter in new.encounters for group in encounter.groups):
            block = self.scratch.creatures[group.creature]
            self.adventure.creatures.setdefault(
                group.creature, block.model_validate(polish(block.model_dump()))
            )
        _put(self.adventure, new)
        _put(self.scratch, new.model_copy(deep=True))

    def _free_parts(self, old: Inventory, parts: Collection[Part]) -> list[Part]:
        is_taken = self.ties.holds_quest(old.area) or any(each.groups for each in old.of(["kept"]).encounters)
        return [
            part for part in parts if part not in old.area.keep and not (part == "encounter" and is_taken)
        ]

    def _refusal(self, area: Area, only: Part | None, *, is_free: bool) -> OptionError:
        name = f"{area.kind.capitalize()} {area.id}"
        if only == "encounter" and not is_free:
            return OptionError(
                f"{name} keeps its occupants, because the story or the cards depend on them.",
                "Change them by hand, or reroll its text or treasure.",
            )
        if not is_free:
            return OptionError(f"{name} lists {only or 'every part'} under 'keep'.", "Take that out first.")
        return OptionError(
            f"The tables give no other {only or 'contents'} for {name.lower()}.",
            "Reroll the whole of it, or edit it by hand." if only else "Edit it by hand.",
        )

    def _grafted(
        self, old: Inventory, parts: Collection[Part], stream: Stream, *, same_place: bool = False
    ) -> Area | None:
        graft = Graft(old, parts)
        judge = Judge(self.scratch, graft, self.ties.needs(old.area), same_place=same_place)
        enough = ENOUGH_TRIES if same_place or len(judge.others) < MANY_AREAS else FEW_TRIES
        best: tuple[int, Area] | None = None
        for attempt in range(MOST_TRIES if parts else 0):
            stocked = graft.emptied(self.scratch.creatures)
            _put(self.scratch, stocked)
            self.restocker.stock_area(stocked, old.area.model_copy(deep=True), stream / attempt)
            fresh = graft.cutting(stocked)
            fresh = Inventory(Area.model_validate(polish(fresh.area.model_dump(warnings=False))))
            strip_numbers(fresh.area)
            area = graft.joined(fresh)
            if judge.allows(fresh, area):
                score = judge.blemishes(fresh, area)
                best = (score, area) if best is None or score < best[0] else best
            if best and (not best[0] or attempt >= enough):
                break
        return best[1] if best else None

    def _refilled(self, old: Area, stream: Stream) -> Area | None:
        """With other treasure in the same places; None if there can be no other."""
        if "treasure" in old.keep:
            return None
        area = old.model_copy(deep=True)
        holders = [*((each, each.treasure) for each in area.encounters), (None, area.treasure)]
        parcels = [(holder, parcel) for holder, held in holders for parcel in held if parcel.where]
        for place, (holder, parcel) in enumerate(parcels):
            if self.ties.holds_quest(area) and not all(item.value for item in parcel.items):
                continue  # the prize
            for attempt in range(MOST_REFILLS):
                items = self.restocker.refill(parcel, holder, stream / "treasure" / place / attempt)
                items = [Item.model_validate(polish(item.model_dump())) for item in items]
                if items and _lots(items) != _lots(parcel.items):
                    # What is still there, such as the owner's armour, keeps its card.
                    was = dict(zip(_lots(parcel.items), parcel.items, strict=True))
                    for item in items:
                        item.card = letter_of(item.card)
                    parcel.items = [was.pop(lot, item) for lot, item in zip(_lots(items), items, strict=True)]
                    break
        return area if area != old else None


def other_title(adventure: Adventure, titles: Collection[str]) -> str:
    """The next in an order that the seed fixes, so that none comes back until all have been had."""
    order = (Stream(adventure.seed) / "title" / "reroll").shuffled(dict.fromkeys(map(polish, titles)))
    if not set(order) - {adventure.title}:
        raise OptionError("The tables have no other title for it.", "Change 'title' by hand.")
    place = order.index(adventure.title) + 1 if adventure.title in order else adventure.rerolls
    return str(order[place % len(order)])


def _lots(items: list[Item]) -> list[tuple[str, str, int]]:
    return [(item.name, item.value, item.count) for item in items]


def _put(adventure: Adventure, area: Area) -> None:
    for floor in adventure.floors:
        floor.areas = [area if each.id == area.id else each for each in floor.areas]
