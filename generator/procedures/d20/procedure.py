"""What the two d20 procedures do alike: a quest's pay and prize, starting places, the overview and
a kit's cards."""

import math
from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, TypeVar

from generator.dice import Dice, Stream
from generator.errors import OptionError
from generator.files.schema import Record
from generator.floorplan.furnishing import Furnisher
from generator.game.checking import read_records
from generator.game.d20 import D20Rules
from generator.game.events import find_card, skill_check
from generator.game.procedure import GridSlot, Procedure
from generator.game.quests import Mission
from generator.game.rules import FIXED, Fight
from generator.game.villains import preferred
from generator.model.adventure import Adventure, Overview, Rumour
from generator.model.cards import TextCard
from generator.model.dungeon import Area, Dungeon, Link
from generator.model.encounter import Encounter
from generator.model.pieces import Item, Parcel, Section
from generator.procedures import mapping
from generator.procedures.d20.people import Npc, make_captive
from generator.procedures.d20.quests import Commission, D20Quest, pace, quests
from generator.procedures.doors import leave_key
from generator.story.creatures import Creature, Foes
from generator.story.facts import Informant
from generator.story.muster import Call, Muster, fits_in, within
from generator.story.plots import Villain
from generator.story.telling import Teller
from generator.story.wording import Blanks, a, fill, listed, reference

D20Mission = Mission[D20Quest]
G = TypeVar("G", bound=GridSlot)

WANDERERS, FEW_WANDERERS, FEW_ROOMS = 6, 4, 8  # a d6 a floor, or a d4 for a small one
MAX_MUSTERS = 12
QUEST_ROOM = within(squares=48, widest=4)  # the planner makes the room large enough
RANKS = ("melee", "ranged", "caster")
# Paper costs money: with these, a default kit's cards fill about seven sheets.
ROOMS_AN_EVENT, MAX_EVENTS, CHECKS_A_FIND = 4, 18, 3
ROOMS_A_PRIZE, MIN_PRIZE = 2, 100  # gold pieces


class _Prize(Record):
    name: str
    note: str


class D20Procedure(Procedure[D20Rules, D20Quest, G]):
    WORDINGS: ClassVar[tuple[str, ...]] = ("dungeon-bash/wording", "d20/given-notes")

    @property
    def level(self) -> int:
        return self.rules.party.level

    @property
    def known_quests(self) -> dict[str, D20Quest]:
        return quests(self.library)

    @cached_property
    def commission(self) -> Commission:
        return Commission(self.quests)

    def quests_for_idea(self) -> list[D20Quest]:
        """Returns those of its table that have the wanted sort of villain. With none, any will do."""
        idea, offered = self.idea, dict.fromkeys(self.library.rows(self.QUESTS, str))
        if not idea.sort or self.library.is_pinned(self.QUESTS):
            return []
        able = [
            quest for key, quest in self.known_quests.items() if key in offered and quest.villain == idea.sort
        ]
        return preferred(able, lambda quest: idea.plot and quest.aim in idea.plot.aims)

    def refuse_miscast(self, quest: D20Quest, villain: Creature | None) -> None:
        """Refuses a quest that has no part for the villain or the plot that was asked for."""
        plot, remedy = self.idea.plot, "Choose another --quest, or leave it out."
        if quest.ending != "goal" and (villain or self.idea.name):
            flag = "--villain-kind" if villain else "--villain"
            raise OptionError(f"{quest.name} has no villain, so it cannot have {flag}.", remedy)
        if quest.foes == "dragon" and villain and villain.body != "dragon":
            raise OptionError(
                f"{quest.name} needs a dragon, not {a(villain.name)}.", "Name a dragon instead."
            )
        if plot and plot.villain != quest.villain and (plot.villain, quest.foes) != ("beast", "quest-room"):
            wanted = "no villain" if plot.villain == "none" else a(plot.villain)
            raise OptionError(f"That plot needs a quest with {wanted}, and {quest.name} is not one.", remedy)

    @cached_property
    def muster(self) -> Muster:
        """The bestiary, with this dungeon's factions settled."""
        muster = self.settled_muster()
        saved = [key for key in self.fixed.factions if key in muster.faction_table]
        saved = saved or [*filter(None, [self.idea.masters])]
        if saved and saved != muster.factions[: len(saved)]:
            muster.settle(self.setting, self.stream / "factions", saved[0])
            muster.factions = saved if saved[1:] else muster.factions
        return muster

    @abstractmethod
    def settled_muster(self) -> Muster: ...

    def choose_factions(self) -> list[str]:
        return self.muster.factions

    def opening_blanks(self, teller: Teller) -> Blanks:
        heir = self.library.roll("dungeon-bash/heirs", self.stream / "captive").text
        blanks = {
            "captive": heir,
            "side-captive": teller.new_name("human", self.stream / "side-captive" / "name", "noble"),
        }
        for role, name in self.arc.people.items() if self.arc else ():
            teller.keep_name(name, role)
        return blanks | ({"band": teller.say("motley")} if self.request.as_rolled else {})

    def accept(self, key: str, stream: Stream, is_side: bool = False) -> D20Mission:
        quest, rules, terms = self.quest(key), self.rules, self.commission.terms
        pieces = quest.reward * Dice.parse(quest.reward_dice).roll(stream / "reward")
        pieces += terms.reward if terms and not is_side else 0
        mission = Mission(key, quest, rules.gold(pieces * self.level) if pieces else "", is_side)
        if quest.prize:
            prize = self.library.roll(quest.prize, stream / "prize").read(_Prize)
            mission.words = {"prize": prize.name, "prize-note": prize.note}
        gifts = [
            item
            for each in range(quest.gifts.treasures)
            for item in rules.hoard(self.level, stream / "gift" / each)
        ]
        for each in range(quest.gifts.major_items):
            gifts += rules.treasure("major item", self.teller, stream / "item" / each)
        mission.words["gifts"] = listed([_in_words(gift) for gift in gifts])
        return mission

    def name_leader(self, mission: D20Mission, stream: Stream) -> None:
        if self.arc and self.arc.in_person and not mission.is_side:
            mission.leader = self.arc.master
        elif mission.quest.foes in ("hunt", "single") and (mission.is_side or not self.idea.name):
            mission.leader = self.teller.new_name("beast", stream, mission.role)
        else:
            is_chosen = self.idea.villain and not mission.is_side
            if mission.quest.foes not in ("bounty", "sentry") and not is_chosen:  # the strongest leads
                mission.foes = dict(
                    sorted(mission.foes.items(), key=lambda foe: -self.rules.creature(foe[0]).level)
                )
            super().name_leader(mission, stream)

    @abstractmethod
    def last_level(self, quest: D20Quest, stream: Stream) -> Fraction:
        """Returns how hard this game's tables make the last fight."""

    def led_by(
        self, mission: D20Mission, leader: Creature, room: Furnisher | None, floor: int, stream: Stream
    ) -> Foes:
        """With no `room`, the planner is yet to make one large enough."""
        quest, others = mission.quest, len(self.rules.party.levels) + 1
        self.refuse_miscast(quest, leader)
        self.rules.toughen(quest.natural_armour, quest.immunity)
        if room and not room.holds([leader.squares, *[1] * others]):
            raise OptionError(
                f"The quest room is too small for {a(leader.name)}.", "Choose a smaller --villain-kind."
            )
        if quest.foes in ("dragon", "sentry"):
            return self.muster.enlist({leader.id: 1})
        call = Call(self.last_level(quest, stream), True, fits_in(room, others) if room else QUEST_ROOM)
        return self.muster.led_by(leader, call, stream)

    def is_pack(self, mission: D20Mission) -> bool:
        return mission.quest.foes in ("hunt", "dragon") and sum(mission.foes.values()) > 1

    def is_ruled(self, mission: D20Mission) -> bool:
        quest = mission.quest
        return quest.ending == "goal" and quest.foes == "quest-room" and self.chief(mission).thinks

    def entrust(self, slot: G, mission: D20Mission) -> None:
        """Tags a quest's room, and gives its foes their prize, their captive and their hoard."""
        stage, quest, teller = slot.stage, mission.quest, self.teller.knowing(mission.blanks)
        stage.tag(
            teller.say(
                "side-tag" if mission.is_side else "cell-tag" if quest.ending == "cell" else "quest-tag"
            ),
            lasting=True,
        )
        stage.area.keep.append("encounter")
        if quest.ending == "cell":
            return
        if quest.carried:
            thing = quest.carried[mission.rooms.index(stage.area.id)]
            prize = Item(name=teller.within(thing.name), note=teller.within(thing.note), quest=True)
            stage.area.encounters[0].treasure.insert(
                0, Parcel(where=teller.say("prize"), items=[prize], source=FIXED)
            )
        if quest.captive:
            self.meetings.append(make_captive(self.rules, teller, quest.captive, stage.area.id))
            teller.keep_name(self.meetings[-1].encounter.name, "captive")
            stage.seat(self.meetings[-1].encounter, self.rules.blocks)
        stage.area.treasure += self.quest_hoard(quest, stage.stream / "treasure")

    def quest_hoard(self, quest: D20Quest, stream: Stream) -> list[Parcel]:
        chests, lot, parcels = quest.hoard, quest.lot, []
        for number in range(1, chests.count + 1) if chests else ():
            assert chests
            items = self.rules.hoard(self.level + chests.shift, stream / number)
            parcels.append(
                Parcel(
                    where=f"**{fill(chests.where, {'number': str(number)})}**", items=items, source="hoard"
                )
            )
        if lot:
            count = Dice.parse(lot.dice).roll(stream) * self.level
            item = Item(
                name=lot.name if count > 1 else lot.one, count=count, value=self.rules.gold(count * lot.each)
            )
            parcels.append(Parcel(where=f"**{lot.where}**", items=[item], source=FIXED))
        return parcels

    def loose_fight(self, foes: Foes, stream: Stream, *, wandering: bool = False) -> Encounter:
        """Returns a fight that has no squares of its own."""
        return self.note_start(self.fight(Fight(foes=foes, wandering=wandering), stream), wandering=wandering)

    def note_start(self, fight: Encounter, *, wandering: bool) -> Encounter:
        """Gives a fight its starting places in words."""
        by_rank: dict[str, list[str]] = {name: [] for name in RANKS}
        for group, letters in zip(fight.groups, fight.letters(), strict=True):
            by_rank[RANKS[self.rules.creature(group.creature).rank]] += letters
        say, order = self.teller.say, [letter for rank in by_rank.values() for letter in rank]
        if wandering:
            fight.notes.append(
                say("arrival" if len(order) > 1 else "arrival-alone", letters=", ".join(order))
            )
        else:
            parts = [say(f"start-{name}", letters=_run(rank)) for name, rank in by_rank.items() if rank]
            fight.notes.append(say("start", places="; ".join(parts)))
        return fight

    def leave_key(self, holder: Area, link: Link, room: Area, stream: Stream, **more: str) -> None:
        fights = [each for each in holder.encounters if each.kind == "fight"]
        carried = bool(fights) and self.rules.creature(fights[0].groups[0].creature).manner == "person"
        leave_key(
            self.teller, holder, link, room, self.teller.draw("dungeon-bash/keys", stream), carried, **more
        )

    def villain_role(self, mission: D20Mission) -> Villain:
        role = mission.quest.villain
        return super().villain_role(mission) if role == "schemer" or not mission.foes else role

    def has_people(self, mission: D20Mission) -> bool:
        return self.muster.has_people(self.factions[0])

    def cast_fight(self, slot: G, wanted: Fight, stream: Stream) -> Foes:
        """The rolled foes set its level. A ranger's favoured enemy stays, if it fits."""
        muster, fits = self.muster, fits_in(slot.stage.furnisher, 1 + bool(slot.trap))
        muster.met.subtract(
            name for key in wanted.foes for name in (key, muster.listed[key].template) if name
        )
        if wanted.is_set and fits(muster.widths(wanted.foes)):
            return muster.enlist(wanted.foes)
        call = Call(muster.level_of(wanted.foes), bool(wanted.faction) or sum(wanted.foes.values()) > 1, fits)
        call = replace(call, led=wanted.grade == "last")
        return muster.of_faction(wanted.faction, call, stream, wanted.of_people)

    def state_of_affairs(self, mission: D20Mission) -> str:
        return "ruled" if self.is_ruled(mission) else "squatted"

    def brief(self, overview: Overview, mission: D20Mission, informant: Informant) -> None:
        teller, stream, terms = self.teller, self.stream / "overview" / "who", self.commission.terms
        assert overview.quest
        overview.quest.bullets += [
            teller.tell(rule, {"declined": self.commission.declined})
            for rule in (terms.rules if terms else ())
        ]
        overview.quest.bullets += [
            teller.say("earned", earned=each.earned)
            for each in (terms, mission.quest)
            if each and each.earned
        ]
        for check in ("gather", "gather-more"):
            fact = informant.truth(None, route=check == "gather-more")
            overview.preparation.append(teller.say("prepared", check=teller.say(check), fact=fact.text))
        if self.plot:
            return
        if mission.foes:
            motive = {"bounty": "waits", "sentry": "waits", "dragon": "hoards"}.get(
                mission.quest.foes, "hungers"
            )
            if self.is_ruled(mission):
                motive = "schemes"
            want = teller.say(
                f"villain-{motive}", trait=self.library.roll("story/villain-traits", stream / "trait").text
            )
            where = teller.say("in-room", room=reference(mission.rooms[-1]))
            overview.who.append(teller.tell_phrase("who-villain", villain_want=want, where=where))
        met = (each for area in informant.areas.values() for each in area.encounters if each.kind == "fight")
        present = {self.rules.blocks[group.creature].faction for fight in met for group in fight.groups}
        for band, key in zip(("band", "rivals"), self.factions, strict=False):
            if key in present or band == "band" or self.request.play == "mixed":
                about = {"band_name": f"{{{band}}}", "members": f"[members of {key}]"}
                overview.who.append(
                    teller.tell_phrase(
                        f"who-{band}", want=stream.pick(self.muster.faction_table[key].wants), **about
                    )
                )
        fact = informant.truth(None)
        truth = teller.say("rumour-see", room=reference(fact.area)) if fact.heard else ""
        overview.rumours.append(
            Rumour(text=fact.heard or teller.tell_phrase("rumour-band"), true=True, truth=truth)
        )

    def hours(self, adventure: Adventure) -> float:
        return pace(self.library, self.level).hours(adventure)

    @cached_property
    def _card_phrases(self) -> dict[str, str]:
        return self.library.entries("d20/deck-wording", str) | self.library.entries(
            f"{self.FOLDER}/deck-wording", str
        )

    @property
    def card_teller(self) -> Teller:
        """A teller for cards, whose phrases may also be used as blanks."""
        teller, phrases = self.teller, self._card_phrases
        return replace(teller, phrases={**teller.phrases, **phrases}, blanks={**phrases, **teller.blanks})

    def find(self, stream: Stream) -> TextCard:
        """A find costs no fight, so its hoard is a level poorer, and only what would go in a pocket."""
        rolled = self.rules.hoard(self.level - 1, stream / "hoard")
        return find_card(self.teller, [item for item in rolled if not self.rules.is_bulky(item)], stream)

    def bind(self, adventure: Adventure, mission: D20Mission) -> None:
        """Adds the Event and treasure cards of an adventure that has a GM."""
        if adventure.merchant and any(self.known_quests[key].captive == "merchant" for key in self.quests):
            self.rules.free_merchant(adventure.merchant)
        if adventure.play == "solo" or adventure.one_page:
            return
        rooms, teller, stream = len(adventure.rooms()), self.card_teller, self.stream / "cards"
        for number in range(1, min(max(2, math.ceil(rooms / ROOMS_AN_EVENT)), MAX_EVENTS) + 1):
            card = (
                self.find(stream / number)
                if number % CHECKS_A_FIND == 2
                else skill_check(teller, stream / number)
            )
            adventure.events.append(card.model_copy(update={"code": f"V{number}"}))
        for floor in adventure.floors:
            floor.notes = [*floor.notes, teller.say("event-note", last=adventure.events[-1].code)]
        for number, item in enumerate(self._prizes(adventure, max(2, math.ceil(rooms / ROOMS_A_PRIZE))), 1):
            if not item.card:  # a relic's note is all that there is to say
                item.on_card = self.rules.card_lines(item, teller, stream / "item" / number)
            item.card = f"M{number}"

    @property
    def relic_card(self) -> str:
        return "" if self.request.play == "solo" or self.request.one_page else "M"

    def _deserves_card(self, item: Item) -> bool:
        return bool(item.quest or item.card) or (
            item.name != "coins" and self.rules.worth(item) >= MIN_PRIZE * self.rules.coins["gp"]
        )

    def _prizes(self, adventure: Adventure, most: int) -> list[Item]:
        """Returns what the quest is for and the relics, then the dearest of each name, as they are met."""
        holders: list[Area | Encounter] = []
        for area in adventure.areas().values():
            holders += [*area.encounters, area]
        holders += [each for pile in adventure.piles for each in pile.encounters]
        items = [
            item for each in holders for parcel in each.treasure if parcel.where for item in parcel.items
        ]
        best: dict[str, int] = {}
        for place, item in sorted(
            enumerate(items),
            key=lambda pair: (not (pair[1].quest or pair[1].card), -self.rules.worth(pair[1])),
        ):
            if self._deserves_card(item):
                best.setdefault(item.name, place)
        most = max(most, sum(bool(item.quest or item.card) for item in items))
        return [items[place] for place in sorted(list(best.values())[:most])]

    def credited(self, has_map: bool = False) -> list[str]:
        """Both procedures have the default game's quests and people, and any rules may have its merchant."""
        is_mapped = has_map and self.request.layout == "chambers"
        return [self.FOLDER, "dungeon-bash", *self.rules.FOLDERS, *[mapping.FOLDER] * is_mapped]

    def recall_foes(self, adventure: Adventure) -> None:
        """Counts only the creatures that are in the dungeon as met, and not those of earlier tries."""
        self.muster.met.clear()
        self.muster.enlist({key: 1 for key in adventure.cited() if key in self.muster.listed})

    def foes_with_pockets(self, muster: Callable[[Stream], Foes], stream: Stream) -> Foes:
        """Returns foes who could carry a key, if the tables have any."""
        for attempt in range(MAX_MUSTERS):
            foes = muster(stream / attempt)
            if self.muster.listed[next(iter(foes))].manner == "person":
                break
        return foes

    def treasure(self, parcel: Parcel, holder: Encounter | None, floor: int, stream: Stream) -> list[Item]:
        shifts = [hoard.shift for key in self.quests if (hoard := self.known_quests[key].hoard)]
        if parcel.source == "hoard" and shifts:
            return self.rules.hoard(self.level + shifts[0], stream)
        return super().treasure(parcel, holder, floor, stream)

    def give_card(self, items: list[Item], adventure: Adventure, stream: Stream) -> None:
        prizes = list(filter(self._deserves_card, items))
        if prizes and adventure.play != "solo" and not adventure.one_page:
            best = max(prizes, key=self.rules.worth)
            best.card, best.on_card = "M", self.rules.card_lines(best, self.card_teller, stream / "card")

    def check_tables(self) -> None:
        read_records(self.library, "dungeon-bash", {"quests": D20Quest, "npcs": Npc})
        self.library.rows("d20/deck-rules", list[Section])


def _in_words(item: Item) -> str:
    if item.name == "coins":
        return item.value
    facts = "; ".join(filter(None, (item.value, item.note.rstrip("."))))
    return f"{f'{item.count} ' * (item.count > 1)}{item.name} ({facts})"


def _run(letters: Sequence[str]) -> str:
    is_unbroken = len(letters) > 2 and ord(letters[-1][0]) - ord(letters[0][0]) == len(letters) - 1
    return f"{letters[0]}–{letters[-1]}" if is_unbroken else listed(letters)


def wanderer_counts(dungeon: Dungeon) -> list[int]:
    rooms = [sum(area.kind == "room" for area in floor.areas) for floor in dungeon.floors]
    return [WANDERERS if count >= FEW_ROOMS else FEW_WANDERERS for count in rooms]
