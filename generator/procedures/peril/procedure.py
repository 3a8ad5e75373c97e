"""Peril's quests, its monster ecology, what is known beforehand, and how it ends."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from generator.dice import Stream
from generator.errors import OptionError
from generator.floorplan.brief import Plan
from generator.floorplan.routes import Routes
from generator.game.checking import Citations, read_records
from generator.game.odds import deal_table
from generator.game.procedure import Procedure
from generator.game.quests import Mission
from generator.game.rules import Fight, Hand, Rules
from generator.model.adventure import Adventure, Overview
from generator.model.dungeon import Area, Link, Way
from generator.model.encounter import Encounter
from generator.model.pieces import Item, Parcel, Section
from generator.procedures.peril.aids import play_aids, reference_cards
from generator.procedures.peril.areas import (
    AreaSlot,
    add_going,
    add_landmark,
    add_mishap,
    add_opportunity,
    choose_type,
    mark_goal,
    match_picture,
    seem_of_the_place,
    tell_apart,
    write_up,
)
from generator.procedures.peril.decks import deal_deck
from generator.procedures.peril.entrances import WayIn, arrival_note, entrance_notes, roll_ways_in
from generator.procedures.peril.floors import (
    FIGHTS_AN_AREA,
    areas_by_floor,
    hide_keys,
    make_route,
    roll_dungeon,
)
from generator.procedures.peril.happenings import LISTS
from generator.procedures.peril.lair import SLOTS, Lair, roll_lair, types
from generator.procedures.peril.records import (
    Ahead,
    AreaType,
    Arrival,
    DungeonTheme,
    DungeonType,
    EntranceRow,
    GoalPicture,
    Happening,
    LevelChange,
    Lock,
    Obstacle,
    PerilQuest,
    Really,
)
from generator.procedures.peril.solo import monster_piles, pack
from generator.story.facts import Informant
from generator.story.scenes import RoomSize, Scene
from generator.story.stage import BareStage
from generator.story.telling import Teller
from generator.story.themes import Faction, RoomKind, themes
from generator.story.wording import Blanks, a, in_words, reference, reword

WANDERERS, FEW_WANDERERS, SMALL_FLOOR = 6, 4, 9
SPARE_UNITS = 4  # for research, the entrance and rests
DELAYS = 1.5  # how much longer than half an hour an area takes, all told
MAX_TRIES = 4
RECORDS = {
    "arrival": Arrival,
    "whats-up-ahead": Ahead,
    "really": Really,
    **dict.fromkeys(("going-down", "going-up"), LevelChange),
    "goal-pictures": GoalPicture,
    "locked-routes": Lock,
    "quests": PerilQuest,
    **dict.fromkeys(("theme-mishaps", "mishaps-in-plot", "opportunities-in-plot"), list[Happening]),
    **dict.fromkeys(("rules", "card-rules", "deck-rules"), Section),
}
PerilMission = Mission[PerilQuest]


class Peril(Procedure[Rules, PerilQuest, AreaSlot]):
    FOLDER = "peril"
    WORDINGS = ("peril/wording",)
    QUESTS = "peril/quests"
    LETTERS: ClassVar[Mapping[str, str]] = {"fight": "E"}

    MOVES_CONTENTS = False  # each area's own roll says whether it is occupied

    units = 0  # of time that the party is allowed
    ways: Sequence[WayIn] = ()

    @property
    def known_quests(self) -> dict[str, PerilQuest]:
        return self.library.entries(self.QUESTS, PerilQuest)

    @cached_property
    def solo(self) -> bool:
        return self.request.play == "solo"

    @cached_property
    def lair(self) -> Lair:
        """Rolling it moves the rules' Peril and treasure. A deck has no arrival roll."""
        setting = self.setting if self.quests else None
        lair = roll_lair(self.library, self.request, self.stream / "lair", self.idea, setting)
        if self.quests:
            self.rules.shifts = lair.arrival.peril, lair.arrival.treasure
        return lair

    def asked_theme(self) -> str:
        return roll_lair(self.library, self.request, self.stream / "lair", self.idea).story

    def choose_factions(self) -> list[str]:
        known = self.library.rows("peril/monster-type", str)
        saved = [key for key in self.fixed.factions if key in known]
        if self.request.faction and self.idea.faction not in ("", self.lair.ecology[0]):
            raise OptionError("--faction does not go with what --set gives monster-type.", "Give only one.")
        return saved if len(saved) == len(SLOTS) else list(self.lair.ecology)

    def opening_blanks(self, teller: Teller) -> Blanks:
        families = self.library.entries("peril/families", str)
        return {slot: families[key] for slot, key in zip(SLOTS, self.factions, strict=True)}

    def lay_out(self, missions: Sequence[PerilMission]) -> Plan:
        return Plan(roll_dungeon(self, areas_by_floor(self.library, self.request), self.stream / "crawl"), {})

    def place_quests(self, missions: Sequence[PerilMission], plan: Plan, routes: Routes) -> Blanks:
        blanks, stream = super().place_quests(missions, plan, routes), self.stream / "cast"
        mission, dungeon, minutes = missions[0], plan.dungeon, self.library.entries("peril/minutes", int)
        exploring = math.ceil(round(DELAYS * len(dungeon.areas())) * minutes["area"] / minutes["unit"])
        self.units = SPARE_UNITS + len(dungeon.floors) + exploring
        mission.reward = self.rules.reward(stream, len(dungeon.floors))
        trait = self.library.roll("story/villain-traits", stream / "trait").text
        return {
            **blanks,
            "prize": stream.pick(mission.quest.prizes or [""]),
            "units": str(self.units),
            "hours": str(self.units * minutes["unit"] // 60),
            "pay": "{reward}",
            "trait": reword(trait, self.teller.idioms)
            if self.chief(mission).thinks
            else self.teller.say("beast-trait"),
        }

    def stage(
        self, area: Area, ways: Sequence[Way], size: RoomSize | None, floor: int, stream: Stream
    ) -> BareStage:
        return BareStage(self.teller_on(floor), area, "large", stream, floor)

    # What is in each area

    def contents(
        self, stages: Mapping[str, BareStage], missions: Sequence[PerilMission], plan: Plan
    ) -> list[AreaSlot]:
        *ordinary, goal = stages.values()
        last = Fight("last", missions[0].foes, name=missions[0].leader)
        return [
            *(choose_type(self, AreaSlot(stage)) for stage in ordinary),
            AreaSlot(goal, last, mission=missions[0], is_goal=True, ends=True),
        ]

    def contents_again(self, stage: BareStage, old: Area, adventure: Adventure) -> AreaSlot:
        """Treasure and text may be rerolled apart, and between them must leave just one Opportunity."""
        for other in (old, *adventure.areas().values()):
            self.teller.variety.use(other.name.replace("’", "'"))  # as the tables have it
        pays = any(parcel.where for parcel in old.treasure) if old.description else None  # None if it is new
        slot = AreaSlot(stage, pays=pays, ends=old.id == adventure.goal)
        return slot if slot.ends else choose_type(self, slot)

    def lay_ground(self, slot: AreaSlot) -> None:
        if slot.ends:
            mark_goal(self, slot)
        elif not slot.really:
            choose_type(self, slot)
        add_going(self, slot)

    def drop_scenery(self, slot: AreaSlot) -> None:
        for room in slot.role.rooms if slot.role else ():
            self.teller.variety.use(room)  # so that an area that deceives would rather seem another

    @property
    def relic_card(self) -> str:
        return "" if self.solo else "M"

    def roll_family(self, stream: Stream, slot: str = "") -> str:
        slot = slot or self.library.roll("peril/which-monsters", stream / "slot").text
        if slot in SLOTS:
            return self.factions[SLOTS.index(slot)]
        if slot == "regional":
            return self.library.roll("peril/regional", stream / "stray").text
        return (stream / "stray").pick(self.library.rows("peril/monster-type", str))

    def add_features(self, slot: AreaSlot) -> None:
        say = self.teller.tell_phrase
        for fight in slot.area.encounters:
            if slot.really and slot.really.ambush:
                fight.doing, fight.notes, fight.sign = self.teller.say("lurking"), [say("ambush")], ""
            elif slot.mission and not self.plot:
                fight.notes = [say("villain-trait")] if self.solo and self.chief(slot.mission).thinks else []
        if slot.really and not self.solo:
            if not slot.really.spared:
                add_mishap(self, slot)
            add_opportunity(self, slot)

    def room_kinds(self, slot: AreaSlot) -> Sequence[Sequence[RoomKind]]:
        return super().room_kinds(slot) if slot.ends else []

    def connect(self, slots: Sequence[AreaSlot], routes: Routes) -> None:
        stages = {slot.area.id: slot.stage for slot in slots}
        sights = {lock.name: lock.key for lock in self.library.rows("peril/locked-routes", Lock)}
        for link in hide_keys(routes.dungeon, self.stream / "keys"):
            phrase, sight = ("key-owned", "") if self.plot else ("key-note", sights[link.name])
            ends = {"first": reference(link.source), "second": reference(link.target)}
            note = self.teller.say(phrase, way=link.name, **ends)
            stages[link.key or ""].show(Scene(text=sight, notes=[note]), always=True, part="story")

    def add_details(self, slot: AreaSlot) -> None:
        if slot.role and slot.role.rooms:
            match_picture(self.library, slot, slot.role.rooms[0].use)
        elif slot.ends:
            match_picture(self.library, slot, slot.stage.kind.use if slot.stage.kind else "")
        elif not slot.stage.kind:
            add_landmark(self, slot)
        if self.plot:
            seem_of_the_place(self, slot)
        write_up(self, slot)

    # The whole

    def wanderers(self, floor: int, count: int, stream: Stream) -> list[Encounter]:
        """Returns them in the odds of the ecology, and no two alike while that can be helped."""
        deck: list[Encounter] = []
        for place, slot in enumerate(
            deal_table(self.library, "peril/which-monsters", str, count, stream, as_rolled=False)
        ):
            for dice in (stream / place / attempt for attempt in range(MAX_TRIES)):
                fight = self.fight(
                    Fight(faction=self.roll_family(dice, slot), wandering=True, floor=floor), dice
                )
                if all(fight.groups != other.groups for other in deck):
                    break
            deck.append(fight)
        return deck

    def populate(self, adventure: Adventure, missions: Sequence[PerilMission]) -> None:
        stream, say, floors = self.stream, self.teller.tell_phrase, adventure.floors
        for floor in floors:
            tell_apart(self.library, floor.areas)
        self.ways = roll_ways_in(self, adventure, stream / "entrances")
        if self.solo:
            adventure.piles = monster_piles(self, [len(floor.areas) for floor in floors], stream / "piles")
            return
        for number, floor in enumerate(floors, 1):
            count = FEW_WANDERERS if len(floor.areas) < SMALL_FLOOR else WANDERERS
            floor.wanderers = self.wanderers(number, count, stream / "wanderers" / number)
            floor.notes = [
                say("floor-peril", figure=self.rules.level_on(number)),
                *[self.setting.theme.fabric] * (number == 1),
            ]
            floor.notes += [say("floor-goal", where=reference(floor.areas[-1].id))] * (number < len(floors))
        known, *others = entrance_notes(self, adventure, self.ways, stream / "ways in")
        if self.request.one_page:  # it has no overview, and room for only one way in
            floors[0].notes += [self.summary(), known]
            del adventure.entrances[1:]
        else:
            floors[0].notes += [arrival_note(self), known, *others]

    def facts(self) -> list[str]:
        """Returns the one that is known at the start, then those that research earns.

        They tell what is expected."""
        lair, say = self.lair, self.teller.say
        told = {
            "type": say("fact-type", a_type=a(lair.expected_type.name)),
            "theme": say("fact-theme", theme=lair.expected_theme.name),
        }
        told |= {
            "monster" if slot == SLOTS[0] else slot: say(f"fact-{slot}", family=f"{{{slot}}}")
            for slot in SLOTS
        }
        return [told.pop(lair.known), *told.values()]

    def summary(self) -> str:
        """Returns what the dungeon really is."""
        theme, peril = self.lair.theme, self.rules.level_on(1)
        return self.teller.tell_phrase(
            "dungeon-is", a_theme=a(theme.name), type=self.lair.type.name, actual=peril, rule=theme.rule
        )

    def brief(self, overview: Overview, mission: PerilMission, informant: Informant) -> None:
        say, (known, *unknown) = self.teller.tell_phrase, self.facts()
        assert overview.quest
        rules, down = overview.quest.bullets, len(informant.routes.dungeon.floors) - 1
        rules.append(say("known", told=self.rules.party.level, fact=known))
        if down:
            floors = self.teller.say("floors" if down > 1 else "one-floor", count=in_words(down))
            rules.append(
                say(
                    "deeper-unseen" if self.solo else "deeper",
                    least=self.rules.level_on(down + 1),
                    descents=floors,
                )
            )
        if self.solo:  # the facts and the approach are on cards, face down
            overview.approach = ""
        else:
            rules.append(say("research", facts="; ".join(unknown)))
            overview.adjusting += f" {say('key-help')}"
        if self.plot:
            overview.who[:0] = [self.summary(), say("ecology")]
            return
        want = (self.stream / "want").pick(
            self.library.entries("story/factions", Faction)[self.factions[0]].wants
        )
        overview.who = [
            self.summary(),
            say("ecology"),
            say("who-villain", where=reference(mission.rooms[-1])),
            say("who-band", want=want),
        ]

    def finale(self, mission: PerilMission, adventure: Adventure) -> list[Section]:
        """Returns the last challenge, the way out, success and failure."""
        teller, quest, stream = self.teller_on(len(adventure.floors)), mission.quest, self.stream / "finale"
        way, say = self.library.roll("peril/going-up", stream / "up").read(LevelChange), teller.tell_phrase
        scene, late = teller.tell(quest.finale), [] if self.solo else [say("late")]
        twists = "peril/twists" + "-in-plot" * teller.follows_plot("peril/twists")
        texts = {
            "finale": [
                scene if self.solo else say("finale-where", where=reference(mission.rooms[-1]), scene=scene),
                say(
                    "twist",
                    twist=reword(self.library.roll(twists, stream / "twist").text, teller.idioms),
                ),
            ],
            "leaving": [say("way-out", way=a(way.name), note=way.note)],
            "won": [teller.tell(quest.success)],
            "lost": [
                " ".join(
                    [
                        *late,
                        teller.tell(quest.failure),
                        *[teller.tell(self.setting.premise.doom)] * (not self.plot),
                    ]
                )
            ],
        }
        return [Section(title=say(name), text=text) for name, text in texts.items()]

    def hours(self, adventure: Adventure) -> float:
        areas, pace = adventure.areas().values(), self.library.entries("peril/pace", int)
        fights = FIGHTS_AN_AREA * len(areas) * bool(adventure.piles) + sum(
            len(area.encounters) for area in areas
        )
        minutes = pace["opening"] + pace["finale"] + len(areas) * pace["area"] + fights * pace["fight"]
        return max(1, round(minutes / 30)) / 2

    def bind(self, adventure: Adventure, mission: PerilMission) -> None:
        adventure.aids = play_aids(self, mission.quest)
        adventure.card_rules = [
            self.library.entries("peril/card-rules", Section)["gm"],
            *reference_cards(self),
        ]
        if self.solo:
            pack(self, adventure, self.ways, self.stream / "pack")

    def treasure(self, parcel: Parcel, holder: Encounter | None, floor: int, stream: Stream) -> list[Item]:
        """A parcel that names no source gets things of the same sorts as it has."""
        sorts = [
            "relic" if item.note else "purse" if item.name == "coins" else "valuable" for item in parcel.items
        ]
        sources = enumerate([parcel.source] if parcel.source else sorts)
        return [
            item
            for place, each in sources
            for item in self.rules.treasure(each, self.teller, stream / place, floor)
        ]

    def fit_new_room(self, area: Area, link: Link, floor: int, stream: Stream) -> None:
        route = make_route(
            self, floor, link.source, link.target, "secret" if link.secret else "plain", stream
        )
        link.kind, link.name, link.note = route.kind, route.name, route.note

    def deal(self, kind: str, count: int | None) -> Hand:
        return deal_deck(self, kind, count)

    def check_tables(self) -> None:
        library, cites = self.library, Citations(self.library, "peril").check
        names = ("skills", "families", "obstacles", "goings", "parcels")
        skills, families, barriers, goings, parcels = (
            [row.key for row in library.table(f"peril/{name}").rows] for name in names
        )
        read_records(library, "peril", RECORDS)
        cites("entrance", EntranceRow, "obstacle", barriers, lambda row: row.obstacles)
        cites("obstacles", Obstacle, "obstacle", barriers, lambda row: [row.then])
        cites("dungeon-type", DungeonType, "skill", skills, lambda row: [row.skill])
        cites("dungeon-type", DungeonType, "theme", themes(library), lambda row: row.themes)
        cites("dungeon-theme", DungeonTheme, "monster type", families, lambda row: [row.family])
        for kind in types(library):
            cites(f"{kind.name}-areas", AreaType, "skill", skills, lambda row: [row.skill])
            cites(f"{kind.name}-areas", AreaType, "going", goings, lambda row: [row.going])
        for table, plural in LISTS.items():
            for name in (name for name in library.rows(f"peril/{table}", str) if name != "theme"):
                cites(f"{name}-{plural}", Happening, "treasure", parcels, lambda row: [row.loot])
