"""Rerolling areas and titles.

An area is stocked several times, and the best that keeps every tie is taken."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from generator.dice import Stream
from generator.engine.areas import fill_area, finish_area
from generator.engine.games import find_game, open_procedure
from generator.errors import OptionError
from generator.files.writing import slug
from generator.floorplan.checks import check_occupants
from generator.floorplan.routes import Routes
from generator.game.idea import Idea
from generator.game.procedure import AnyProcedure, ways_in
from generator.game.request import Request
from generator.game.rules import FIXED, mean_level
from generator.model.adventure import Adventure
from generator.model.dungeon import Area, Part
from generator.model.encounter import Encounter
from generator.model.pieces import Item
from generator.rerolling.parts import PARTS, Graft, Inventory, Pieces
from generator.rerolling.plot import SavedPlot, follow_door
from generator.rerolling.ties import Ties
from generator.story.facts import Informant
from generator.story.stage import MAX_WORDS
from generator.story.threads import scatter_toys
from generator.story.wording import polish, polished, titles
from generator.tables import Library

ENOUGH_TRIES, MAX_TRIES = 16, 120  # once there is one that will do; until there is
# Past so many areas the tables must repeat themselves, so more tries would find nothing better.
MANY_AREAS, FEW_TRIES = 50, 2
MAX_REFILLS = 12
SAME_AGAIN, SAME_AS_ANOTHER = 20, 10  # what each counts against a try, in words over the limit
STRANGER = 30  # and foes who are not of the zone
SAME_GOAL = 0.5  # how often the goal is offered again as the premise has it


def letter_of(code: str) -> str:
    return code.rstrip("0123456789")


def give_codes(adventure: Adventure, old: Area, new: Area) -> None:
    """A code that is new takes the place of one that went, or else follows the last. No other changes."""
    was, stays = list(_coded(old)), list(_coded(new))
    vacant = [code for code in was if code not in stays]
    cards = [card.code for card in adventure.events]
    last: Counter[str] = Counter()
    for code in (
        *cards,
        *(each.code for each in adventure.encounters()),
        *(item.card for item in adventure.items()),
    ):
        if found := re.fullmatch(r"(\D+)(\d{1,9})", code):
            last[found[1]] = max(last[found[1]], int(found[2]))

    def numbered(letter: str) -> str:
        if code := next((code for code in vacant if letter_of(code) == letter), None):
            vacant.remove(code)
            return code
        last[letter] += 1
        return f"{letter}{last[letter]}"

    for encounter in new.encounters:
        encounter.code = numbered(encounter.code) if encounter.code.isalpha() else encounter.code
    for item in new.items():
        item.card = numbered(item.card) if item.card.isalpha() else item.card


def _coded(area: Area) -> Iterator[str]:
    yield from (encounter.code for encounter in area.encounters)
    yield from (item.card for item in area.items())


def reopen(library: Library, request: Request, adventure: Adventure) -> AnyProcedure:
    """Returns the adventure's procedure, with its story and people as the file has them."""
    # A GM may have changed the file's level, and a campaign's command gives that of its first part.
    levels = request.levels(adventure.party_size)
    shifted = tuple(max(1, level + adventure.level - mean_level(levels)) for level in levels)
    play = adventure.play if adventure.play in find_game(request.system).plays else "gm"
    request = replace(request, level=None, party=shifted, quest=None, play=play, one_page=False)
    procedure = open_procedure(library, request, adventure.story)
    # The GM's idea still steers what is rolled again from the seed, unless the tables have lost part of it.
    try:
        idea = procedure.idea
    except OptionError:
        idea = Idea()
    procedure.idea, procedure.tells_plots = idea, bool(adventure.story.plot)
    known = procedure.known_quests
    keys = {slug(quest.name): key for key, quest in known.items()} | {key: key for key in known}
    # If a table has lost the quest, any other will do to stock a room.
    procedure.quests = [
        keys[key] for key in (adventure.story.quest, adventure.story.side_quest) if key in keys
    ] or [*known][:1]
    goal = adventure.areas().get(adventure.goal or "")
    bosses = [
        group.creature for each in (goal.encounters if goal else ()) for group in each.groups if group.name
    ]
    procedure.rules.bosses.update(bosses)
    procedure.rules.blocks.update(adventure.creatures)
    teller, names = procedure.teller, {key: person.name for key, person in adventure.people.items()}
    teller.people.clear()
    for key, name in names.items():
        teller.keep_name(name, key)
    procedure.teller = teller.knowing(
        {
            "villain": procedure.setting.patron,
            **{
                key: name
                for key, name in names.items()
                if key in (*teller.blanks, "villain", "captive", "merchant")
            },
        }
    )
    return procedure


class Reroller:
    """Changes `adventure`. Areas are stocked in `scratch`, a copy that is kept in step."""

    def __init__(self, adventure: Adventure, procedure: AnyProcedure) -> None:
        self.adventure, self.procedure, self.ties = adventure, procedure, Ties(adventure)
        self.plot = SavedPlot(procedure, adventure)
        self.scratch = adventure.model_copy(deep=True)
        self.scratch.creatures = procedure.rules.blocks

    def reroll_area(self, area_id: str, only: Part | None, *, fills: bool = True) -> None:
        """Unless it `fills`, a room of the story that has no encounter gets none."""
        old = self.adventure.areas()[area_id]
        floor = self.adventure.floor_numbers()[area_id]
        stream = (
            Stream(self.adventure.seed) / "floor" / floor / "area" / area_id / "reroll" / (old.rerolls + 1)
        )
        inventory = Inventory(old, self.ties.fixed(old))
        parts = self._free_parts(inventory, [only] if only else PARTS)
        try:
            if only == "treasure":
                new = self._refilled(old, floor, stream) or self._grafted(inventory, parts, stream)
            elif not only and inventory.keeps_name:
                occupants: list[Part] = [part for part in parts if part == "encounter"]
                new = self._grafted(inventory, occupants * bool(fills or old.encounters), stream)
                new = self._refilled(new or old, floor, stream) or new
            elif not only and self.ties.holds_quest(old):
                # The quest's treasure stays where the story puts it, and the goal stays the place that it is.
                text: list[Part] = [part for part in parts if part == "text"]
                new = self._grafted(inventory, text, stream, same_place=old.id == self.adventure.goal)
                new = self._refilled(new or old, floor, stream) or new
            else:
                new = self._grafted(inventory, parts, stream)
        finally:
            _put(self.scratch, old.model_copy(deep=True))
        if new is None:
            raise _refusal(inventory, only, is_free=bool(parts))
        new.rerolls = old.rerolls + 1
        self._replace(old, new)

    def stock_area(self, area_id: str) -> Area:
        """Stocks an area that has just been added, and returns it."""
        bare = self.adventure.areas()[area_id]
        new = self._grafted(Inventory(bare), PARTS, Stream(self.adventure.seed) / "area" / area_id / "added")
        if new is None:
            raise OptionError("The tables give nothing that fits the new room.", "Give a larger --size.")
        self._replace(bare, new)
        return new

    def _replace(self, old: Area, new: Area) -> None:
        give_codes(self.adventure, old, new)
        for key in (group.creature for encounter in new.encounters for group in encounter.groups):
            self.adventure.creatures.setdefault(key, polished(self.scratch.creatures[key]))
        _put(self.adventure, new)
        _put(self.scratch, new.model_copy(deep=True))
        self.ties.note_mentions(new)

    def _free_parts(self, old: Inventory, parts: Collection[Part]) -> list[Part]:
        is_taken = self.ties.holds_quest(old.area) or any(each.groups for each in old.of(["kept"]).encounters)
        taken = {"encounter": is_taken or self.plot.has_bystanders(old.area), "text": old.keeps_name}
        return [part for part in parts if part not in old.area.keep and not taken.get(part)]

    def _grafted(
        self, old: Inventory, parts: Collection[Part], stream: Stream, *, same_place: bool = False
    ) -> Area | None:
        """With `same_place`, the area is better with its old name than with a new one."""
        has_role = bool(self.plot.role(old.area))
        graft, needs = Graft(old, parts, occupants_first=has_role), self.ties.needs(old.area)
        others = [area for area in self.scratch.areas().values() if area.id != old.area.id]
        enough = ENOUGH_TRIES if same_place or len(others) < MANY_AREAS else FEW_TRIES
        best: tuple[int, Area] | None = None
        for attempt in range(MAX_TRIES if parts else 0):
            stocked = graft.emptied(self.scratch.creatures)
            stocked.at_the_door = "" if has_role else stocked.at_the_door
            self._stock(stocked, old.area, parts, stream / attempt)
            fresh = graft.fresh(stocked)
            area, new = graft.joined(fresh), fresh.of(parts)
            if has_role:
                follow_door(old.area, fresh.area, area)
            kinds = {encounter.kind for encounter in area.encounters}
            fits = not (area.outline and any(check_occupants(area, self.scratch.spaces(), ())))
            if fits and all(need & kinds for need in needs) and _can_join(new, graft):
                score = _faults(new, graft, area, others, same_place)
                score += STRANGER * self.plot.strangers(area) * ("encounter" in parts)
                best = (score, area) if best is None or score < best[0] else best
            if best and (not best[0] or attempt >= enough):
                break
        return best[1] if best else None

    def _stock(self, area: Area, old: Area, parts: Collection[Part], stream: Stream) -> None:
        """Fills an emptied area, in its old role. Any props and words that it still has are in the way."""
        procedure, scratch = self.procedure, self.scratch
        _put(scratch, area)
        areas, routes = scratch.areas().values(), Routes(scratch)
        met = [encounter for each in areas for encounter in each.encounters]
        said = " ".join([*(each.description for each in areas), *(each.doing for each in met)])
        procedure.teller.variety.recall(said, (each.name for each in areas if each.id != scratch.goal))
        ways = ways_in(routes, area, routes.walk()[area.id])
        stage = procedure.stage(area, ways, None, scratch.floor_numbers()[area.id], stream)
        stage.sights += filter(None, [area.description])
        slot = procedure.contents_again(stage, old, scratch)
        slot.is_goal = area.id == scratch.goal and (stream / "goal").chance(SAME_GOAL)
        if "encounter" not in parts and scratch.story.zones:
            slot.fight = None  # it would be heard at the door
        self.plot.cast(slot, old, another_room="text" in parts)
        procedure.meetings = []
        fill_area(procedure, slot)
        is_playful = scratch.story.tone in (None, "wry") and not (slot.role and slot.role.is_told)
        has_toy = is_playful and area.kind == "room" and (stream / "toy").chance(1 / procedure.ROOMS_A_TOY)
        scatter_toys([stage], has_toy, stream / "toys")
        finish_area(procedure, slot)
        if procedure.meetings:
            informant = Informant(stage.teller, routes, stream / "facts", scratch.play != "solo")
            events = stream.shuffled(procedure.plot.plot.events if procedure.plot else ())
            informant.hearsay = [stage.teller.tell(event.told) for event in events[:1]]
            informant.brief(procedure.meetings)
        for encounter in area.encounters:
            encounter.code = procedure.LETTERS.get(encounter.kind, "")
        parcels = [*(parcel for each in area.encounters for parcel in each.treasure), *area.treasure]
        procedure.give_card(
            [item for parcel in parcels if parcel.where for item in parcel.items], scratch, stream
        )

    def _refilled(self, old: Area, floor: int, stream: Stream) -> Area | None:
        """Returns it with other treasure in the same places, or None if there can be no other."""
        area = old.model_copy(deep=True)
        holders = [*((each, each.treasure) for each in area.encounters), (None, area.treasure)]
        parcels = [(holder, parcel) for holder, held in holders for parcel in held if parcel.where]
        for place, (holder, parcel) in enumerate(parcels):
            for attempt in range(MAX_REFILLS if parcel.source != FIXED and "treasure" not in old.keep else 0):
                dice = stream / "treasure" / place / attempt
                items = self.procedure.treasure(parcel, holder, floor, dice)
                self.procedure.give_card(items, self.scratch, dice)
                items = list(map(polished, items))
                if items and _lots(items) != _lots(parcel.items):
                    # What is still there, such as the owner's armour, keeps its card.
                    was = dict(zip(_lots(parcel.items), parcel.items, strict=True))
                    parcel.items = [was.pop(lot, item) for lot, item in zip(_lots(items), items, strict=True)]
                    break
        return area if area != old else None

    def reroll_title(self) -> None:
        """Takes the next in an order that the seed fixes, so that none comes back until all have been had."""
        adventure, procedure = self.adventure, self.procedure
        written = procedure.titles(procedure.quest(procedure.quests[0]))
        known = {
            name: blank
            for name, blank in procedure.teller.blanks.items()
            if name != "villain" or name in adventure.people
        }
        choices = dict.fromkeys(polish(title) for some in titles(written, known) for title in some)
        order = (Stream(adventure.seed) / "title" / "reroll").shuffled(choices)
        if not set(order) - {adventure.title}:
            raise OptionError("The tables have no other title for it.", "Change 'title' by hand.")
        place = order.index(adventure.title) + 1 if adventure.title in order else adventure.rerolls
        adventure.title, adventure.rerolls = order[place % len(order)], adventure.rerolls + 1


def _can_join(new: Pieces, graft: Graft) -> bool:
    """Says whether the new pieces are something and repeat nothing that stays."""
    stays = graft.stays
    return (
        bool("text" in graft.parts or (new.encounters if "encounter" in graft.parts else new.treasure))
        and not any(each.kind == kept.kind for each in new.encounters for kept in stays.encounters)
        and new.names.isdisjoint(stays.names)
    )


def _faults(new: Pieces, graft: Graft, area: Area, others: Sequence[Area], same_place: bool) -> int:
    """Returns how much a try repeats the old area or another, and runs over its words."""
    old, score = graft.old.area, 0
    if "text" in graft.parts:
        score += SAME_AGAIN * (bool(area.name) and (area.name == old.name) != same_place)
        score += SAME_AGAIN * (area.description == old.description)
        score += SAME_AS_ANOTHER * any(area.name and area.name == other.name for other in others)
    score += SAME_AGAIN * sum(_cast(each) in map(_cast, old.encounters) for each in new.encounters)
    score += SAME_AS_ANOTHER * any(text in other.description for text in new.sentences for other in others)
    longest = MAX_WORDS if "text" in graft.parts else max(MAX_WORDS, len(old.description.split()))
    return score + max(0, len(area.description.split()) - longest)


def _refusal(old: Inventory, only: Part | None, *, is_free: bool) -> OptionError:
    area = old.area
    name = f"{area.kind.capitalize()} {area.id}"
    if old.keeps_name and only == "text":
        return OptionError(
            f"{name} keeps its text, because the story depends on what it shows.",
            "Edit it by hand, or reroll its encounter or treasure.",
        )
    if old.keeps_name and not only:
        return OptionError(f"{name} holds nothing but the story, which a reroll keeps.", "Edit it by hand.")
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


def _cast(encounter: Encounter) -> list[str]:
    return sorted({group.creature for group in encounter.groups}) or [encounter.name]


def _lots(items: list[Item]) -> list[tuple[str, str, int]]:
    return [(item.name, item.value, item.count) for item in items]


def _put(adventure: Adventure, area: Area) -> None:
    for floor in adventure.floors:
        floor.areas = [area if each.id == area.id else each for each in floor.areas]
