"""The default game's way to make a dungeon."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from itertools import islice

from generator import defaults
from generator.dice import Stream
from generator.floorplan.brief import Brief, Plan
from generator.floorplan.chambers.methods import SECTION
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.geometry import FEET, walking_distance
from generator.floorplan.routes import Routes
from generator.floorplan.tiles.planner import plan_dungeon
from generator.game.checking import Citations
from generator.game.d20 import HEIGHT_A_SQUARE, HUGE, D20Rules, clamped
from generator.game.given import fit_ways, goal_floor
from generator.game.procedure import GridSlot, Series, bears_key, name_floors, ways_in
from generator.game.quests import Arc
from generator.game.request import Request
from generator.game.rules import Fight, Hand
from generator.model.adventure import Adventure
from generator.model.dungeon import Area, Link
from generator.model.encounter import Encounter, Pile
from generator.model.faults import MAX_ROOMS
from generator.model.pieces import Item, Parcel
from generator.model.props import PropKind
from generator.model.story import Story
from generator.procedures import mapping
from generator.procedures.d20.people import Npc, attitudes, make_npc, npc_kinds
from generator.procedures.d20.procedure import (
    QUEST_ROOM,
    WANDERERS,
    D20Mission,
    D20Procedure,
    wanderer_counts,
)
from generator.procedures.d20.quests import Commission, D20Quest, choose_quests, pace
from generator.procedures.doors import hide_a_door, lock_way_in, name_doors, plain_doors
from generator.procedures.dungeon_bash.aids import play_aids
from generator.procedures.dungeon_bash.encounter_tables import (
    EncounterTables,
    Entry,
    deal_entries,
    draw_entries,
    encounter_tables,
    fight_share,
    has_huge_creatures,
    muster_for,
    quest_room_entry,
    recast,
    roll_quarry,
    written,
)
from generator.procedures.dungeon_bash.exploration import (
    Exploration,
    encounter_passages,
    goal_rooms,
    side_quest_room,
)
from generator.procedures.dungeon_bash.features import (
    add_feature,
    add_light,
    features,
    find,
    hide_coins,
    roll_feature,
)
from generator.procedures.dungeon_bash.given import GivenPlan, fits_goal
from generator.story.creatures import Foes
from generator.story.facts import Meeting
from generator.story.muster import Fits, Muster, fits_in, within
from generator.story.scenes import Scene
from generator.story.stage import Stage, brief_kinds
from generator.story.themes import RoomKind
from generator.story.wording import Blanks, polish, reference
from generator.tables import Library

SMALL_ROOM = within(squares=12, widest=2)  # for a card, which may be drawn anywhere
PARTY_SQUARES = 16  # left free in the quest room
SENTRY_LEVEL = 3
ROUNDS_A_SECTION = 4  # of fuse
ROOMS_FOR_A_KEY, ROOMS_FOR_A_SECRET = 6, 10  # a steered dungeon this large has at least one
WANDERER_CARDS = 8
USUAL_CEILING = 20  # feet
MAX_LETTERS, LETTERS_AN_ITEM = 440, 45  # under the map of a poker card


@dataclass(eq=False)
class Room(GridSlot):
    library: Library | None = None  # for a card, in which some tables give the rows that it was dealt


class DungeonBash(D20Procedure[Room]):
    FOLDER = "dungeon-bash"
    QUESTS = "dungeon-bash/main-quest"

    def __init__(self, rules: D20Rules, stream: Stream, fixed: Story, arc: Arc | None = None) -> None:
        super().__init__(rules, stream, fixed, arc)
        self._quest_piles: dict[str, list[Encounter]] = {}  # in mixed play, by the phrase that names each
        self._has_merchant = False  # there is one price list, so one merchant

    # The quest and the place

    @cached_property
    def rooms(self) -> int:
        request = self.request
        if request.floor_plan:
            return len(request.floor_plan.plan.sizes)
        if request.hours:
            share = fight_share(written(self.library, "room", self.level))
            return min(pace(self.library, self.level).rooms_in(request.hours, share), MAX_ROOMS)
        return request.rooms or max(defaults.ROOMS, request.floors)

    @cached_property
    def commission(self) -> Commission:
        request, rules = self.request, self.rules
        choose = partial(
            choose_quests,
            self.library,
            request.quest,
            self.level,
            self.rooms,
            request.floors,
            self.stream / "quest",
            among=self.quests_for_idea(),
        )
        if given := request.floor_plan:
            plan = GivenPlan(
                self.library, given, rules.party, muster_for(rules, narrow=True), self.stream / "villain"
            )
            return choose(sized=True, lack=plan.lack)
        return choose(
            sized=bool(request.rooms or request.hours or request.floors > 1) or not request.as_rolled
        )

    def choose_quests(self) -> list[str]:
        self.refuse_miscast(self.known_quests[self.commission.keys[0]], self.idea.villain)
        return self.commission.keys

    def suited_themes(self) -> Sequence[str]:
        return next((self.known_quests[key].themes for key in self.quests), []) or super().suited_themes()

    def settled_muster(self) -> Muster:
        muster = muster_for(self.rules, narrow=bool(self.request.floor_plan))
        muster.settle(self.setting, self.stream / "factions")
        return muster

    @cached_property
    def tables(self) -> EncounterTables:
        return encounter_tables(
            self.library, self.muster, self.request.favoured_enemy, self.stream / "favoured"
        )

    def recast(self, entry: Entry, fits: Fits, stream: Stream, masters_share: float, **needs: bool) -> Foes:
        return recast(self.muster, self.request.as_rolled, entry, fits, stream, masters_share, **needs)

    def muster_foes(self, mission: D20Mission, stream: Stream, fits: Fits = QUEST_ROOM) -> None:
        """Chooses who stands in the way of a quest, and names their leader."""
        quest, level, rules = mission.quest, self.level + mission.quest.level_shift, self.rules
        if self.arc and self.arc.in_person and not mission.is_side:
            mission.foes = self.muster.enlist(self.arc.in_person)
        elif quest.foes in ("hunt", "dragon"):
            mission.foes = roll_quarry(
                self.library, self.muster, quest, level, stream, None if fits is QUEST_ROOM else fits
            )
        elif quest.foes == "sentry":
            mission.foes = {
                rules.adventurer("human", "fighter", self.level + SENTRY_LEVEL, faction="outlaws"): 1
            }
        elif quest.foes == "bounty":
            hired: Counter[str] = Counter()
            for dice in (stream / "guards" / each for each in range(2)):
                room = _beside([1, *self.muster.widths(hired)], fits)
                hired.update(self.recast(dice.pick(self.tables.random), room, dice, 1) if room([1]) else {})
            mission.foes = {rules.adventurer("human", "rogue", self.level, faction="outlaws"): 1, **hired}
        else:
            single = quest.foes == "single"
            entry = quest_room_entry(
                self.library, clamped(level), stream, modifier=-mission.is_side, single=single
            )
            alone: Fits = (lambda widths: len(widths) == 1 and fits(widths)) if single else fits
            share = 0.3 if single else 0.6 if mission.is_side else 1
            mission.foes = self.recast(entry, alone, stream, share, led=not single, monstrous=single)
        if not (mission.is_side or (self.arc and self.arc.in_person)):
            given = self.request.floor_plan
            self.follow_idea(mission, goal_floor(given, len(rules.party.levels)) if given else None)
        self.name_leader(mission, stream / "name")

    def last_level(self, quest: D20Quest, stream: Stream) -> Fraction:
        """A villain that was asked for is always more than an even match."""
        level = self.level + quest.level_shift
        return max(
            quest_room_entry(self.library, clamped(level), stream).danger(self.muster), Fraction(level + 1)
        )

    # The floor plan

    def lay_out(self, missions: Sequence[D20Mission]) -> Plan:
        quest, request, given = missions[0].quest, self.request, self.request.floor_plan
        self.rules.toughen(quest.natural_armour, quest.immunity)
        if quest.ending == "goal":
            self.muster_foes(
                missions[0],
                self.stream / "villain",
                fits_goal(given, self.rules.party) if given else QUEST_ROOM,
            )
        if given:
            given.plan.dungeon.goal = given.plan.dungeon.goal if quest.ending == "goal" else None
            return given.plan
        widths = [
            self.rules.creature(key).squares for key, count in missions[0].foes.items() for _ in range(count)
        ]
        brief = Brief(
            rooms=0 if quest.sections else self.rooms,
            floors=1 if quest.sections else request.floors,
            steered=not request.as_rolled,
            ending=quest.ending,
            least_rooms=quest.least_rooms(request.floors, len(missions) > 1),
            goal_squares=2 * sum(width**2 for width in widths) + PARTY_SQUARES,
            large_rooms=quest.goal_rooms if quest.goal_rooms > 1 else None,
            needs_small_room=len(missions) > 1,
            door_width=1 + (has_huge_creatures(self.library, self.muster) or max(widths, default=1) >= HUGE),
            route_sections=quest.sections,
        )
        rolls = Exploration(self.library, not request.basic, quest.most_doors, dead_ends=not quest.sections)
        plan = (
            self._chambers(brief) if request.layout == "chambers" else plan_dungeon(brief, rolls, self.stream)
        )
        for way_out in plan.dungeon.entrances[0 if plan.dungeon.start else 1 :]:
            way_out.caption = self.teller.say("way-out")
        return plan

    def _chambers(self, brief: Brief) -> Plan:
        """Lays it out as chambers, with a door in every way into a room. The only props so far are slopes."""
        plan = mapping.Mapper(self.library).plan(brief, self.stream)
        for link in plan.dungeon.links:
            if link.kind == "opening" and (link.source in plan.sizes or link.target in plan.sizes):
                link.kind = "door"
        for area in plan.dungeon.areas().values():
            area.tags = [
                self.teller.say(f"{plan.slopes[area.id]}-slope", way=prop.facing) for prop in area.props[:1]
            ]
            area.keep = list(area.tags)
        return plan

    def place_quests(self, missions: Sequence[D20Mission], plan: Plan, routes: Routes) -> Blanks:
        main, say, play, dungeon = missions[0], self.teller.say, self.request.play, plan.dungeon
        main.rooms, blanks = goal_rooms(plan, main.quest.goal_rooms), {}
        if play == "solo":
            blanks["goal"] = say("unknown-rooms" if main.rooms[1:] else "unknown-room")
        if play != "gm" and main.quest.foes != "dragon":
            blanks["villain-kind"] = say("unknown-kind")
        elif self.is_pack(main):
            blanks["villain-kind"] = say("pack", foes="[band of villain]")
        for side in missions[1:]:
            stream = self.stream / "side quest"
            room = dungeon.areas()[side_quest_room(self.library, plan, main.rooms, stream)]
            side.rooms = [room.id]
            self.muster_foes(
                side, stream / "foes", fits_in(Furnisher(room, ways_in(routes, room, None)), spare=3)
            )
            blanks["side-room"] = (
                say("unknown-side-room") if play == "solo" else say("in-room", room=reference(room.id))
            )
        if dungeon.start is None:  # fuses and races are counted on the real map
            steps = walking_distance(dungeon, routes.route(dungeon.goal or dungeon.entrances[-1].area))
            sections = math.ceil(steps / SECTION)
            blanks |= {
                "distance": f"{steps * FEET:,}",
                "sections": str(sections),
                "fuse": str(sections * ROUNDS_A_SECTION),
            }
        return blanks

    # What is in each area

    def room(self, stage: Stage, library: Library | None = None) -> Room:
        return Room(
            stage,
            feature=roll_feature(library or self.library, self.request, self.setting.key, stage),
            library=library,
        )

    def contents(self, stages: Mapping[str, Stage], missions: Sequence[D20Mission], plan: Plan) -> list[Room]:
        slots, quest = {key: self.room(stage) for key, stage in stages.items()}, missions[0].quest
        self._has_merchant = any(mission.quest.captive == "merchant" for mission in missions)
        for mission in missions:
            for slot in (slots[room] for room in mission.rooms):
                slot.mission, slot.is_goal = mission, slot.area.id == plan.dungeon.goal
                slot.fight = None if mission.quest.ending == "cell" else self._quest_fight(slot, mission)
        everywhere = (
            encounter_passages(plan) if quest.sections else [room.id for room in plan.dungeon.rooms()]
        )
        ordinary = [slots[key] for key in everywhere if not slots[key].mission]
        if self.request.play == "mixed":
            for slot in ordinary:
                slot.area.notes.append(self.teller.say("draw-room"))
                slot.area.draws = True
            return list(slots.values())
        # A quest that counts fights has that many, or more in a dungeon so large that the table gives more.
        fights = (
            max(quest.fights, round(len(everywhere) * fight_share(self.tables.room)))
            - len(everywhere)
            + len(ordinary)
        )
        floors, stream = [slot.stage.floor for slot in ordinary], self.stream / "rooms"
        entries = deal_entries(
            self.muster,
            self.tables.room,
            floors,
            fights if quest.fights else None,
            stream,
            self.request.as_rolled,
        )
        for place, (slot, entry) in enumerate(zip(ordinary, entries, strict=True)):
            self._ask_for(slot, entry, place / len(ordinary))
        return list(slots.values())

    def _quest_fight(self, slot: Room, mission: D20Mission) -> Fight:
        if slot.area.id == mission.rooms[-1]:
            return Fight("last", mission.foes, name=mission.leader)
        stream = slot.stage.stream / "encounter"
        entry = quest_room_entry(self.library, self.level, stream)
        return Fight("hard", self.recast(entry, fits_in(slot.stage.furnisher), stream, 1, led=True))

    def _ask_for(self, slot: Room, entry: Entry, depth: float) -> None:
        """`depth` runs from 0 to 1; the masters keep to the far end and their rivals to the near."""
        slot.trap, slot.visitor = str(entry.trap or ""), entry.npc
        if entry.foes:
            fits = fits_in(slot.stage.furnisher, 1 + bool(entry.trap))
            slot.fight = Fight(
                foes=self.recast(entry, fits, slot.stage.stream / "encounter", 0.25 + 0.5 * depth),
                is_set=bool(entry.favoured),
            )

    def contents_again(self, stage: Stage, old: Area, adventure: Adventure) -> Room:
        slot, stream, quest = self.room(stage), stage.stream / "entry", self.known_quests[self.quests[0]]
        self.rules.toughen(quest.natural_armour, quest.immunity)
        self.recall_foes(adventure)
        self._has_merchant, has_key = True, bears_key(adventure, old)
        slot.area.draws = old.draws
        must_fight = has_key or (quest.fights and any(each.kind == "fight" for each in old.encounters))
        entry = stream.pick(
            [entry for entry in self.tables.room if entry.foes or not must_fight] or self.tables.room
        )
        is_stocked = adventure.play != "mixed" and (old.kind == "room" or old.encounters)
        if is_stocked and fits_in(stage.furnisher, 1 + bool(entry.trap))([1]):
            if entry.foes and has_key:
                slot.fight = Fight(
                    foes=self.foes_with_pockets(
                        lambda dice: self.recast(entry, fits_in(stage.furnisher), dice, 0.5), stream
                    )
                )
            else:
                self._ask_for(slot, entry, list(adventure.areas()).index(old.id) / len(adventure.areas()))
        return slot

    def drop_scenery(self, slot: Room) -> None:
        if not (slot.feature.endswith("door") or (slot.feature.endswith("chest") and _can_have_chest(slot))):
            slot.feature = "none"

    def lay_ground(self, slot: Room) -> None:
        """With a plot, a rolled fixture must be one that no kind of room or flow could contradict."""
        table = f"{self.FOLDER}/{'room' if slot.area.kind == 'room' else 'corridor'}-features"
        if slot.role and self.teller.follows_plot(table):
            has_subject = slot.trap or (slot.role.on_flow and slot.area.kind == "passage")
            if has_subject or not features(self.library)[slot.feature].anywhere:
                self.drop_scenery(slot)

    def trap(self, level: str, stream: Stream) -> tuple[Encounter, PropKind | None]:
        """Returns a trap with its chest: every trapped room has one, with treasure at the trap's level."""
        trap, mark = self.rules.trap(level, self.teller, stream)
        loot = self.rules.treasure("", self.teller, stream / "chest", holder=trap)
        trap.treasure = [Parcel(where=self.teller.say("trap-chest"), items=loot)]
        return trap, mark

    def add_trap(self, slot: Room, stream: Stream) -> None:
        trap, mark = self.trap(slot.trap, stream)
        slot.stage.set_trap(trap, mark)
        if not _can_have_chest(slot):
            trap.treasure[0].where = self.teller.say("trap-pack")
        add_feature(self.rules, slot.stage, "chest" if _can_have_chest(slot) else "pack", joins=trap.scene)

    def _next_npc(self, fits: Fits, stream: Stream) -> Npc:
        kinds = npc_kinds(self.library).values()
        npc = self.teller.variety.draw(
            [npc for npc in kinds if fits([1] * npc.heads) and not (npc.trades and self._has_merchant)],
            stream,
        )
        self._has_merchant |= npc.trades
        return npc

    def visitor(self, slot: Room, stream: Stream) -> Meeting:
        stage, npc = slot.stage, self._next_npc(fits_in(slot.stage.furnisher, 2), stream)
        meeting = make_npc(self.rules, self.teller, npc, stream)
        meeting.encounter.sign = self.teller.variety.draw(npc.sights, stream)
        stage.furnisher.occupants += (standing := [1] * npc.heads)  # their belongings must leave them room
        meeting.encounter.scene = stage.show(Scene(text="", props=npc.props), always=True, part="encounter")
        del stage.furnisher.occupants[-len(standing) :]
        return meeting

    def add_features(self, slot: Room) -> None:
        stage, say = slot.stage, self.card_teller.say if slot.tile else self.teller.say
        if slot.mission:
            self.entrust(slot, slot.mission)
            self._twist(stage, slot.mission)
        if not slot.is_goal and not (slot.feature.endswith("chest") and "chest" in stage.standing):
            add_feature(self.rules, stage, slot.feature)
        if slot.tile and slot.feature == "locked-door":
            stage.note(say("locked-way-in", lock=self.teller.say("lock")))
        elif slot.tile and slot.feature == "secret-door":
            stage.note(say("secret-way-on", secret=self.teller.say("secret")))

    def _twist(self, stage: Stage, mission: D20Mission) -> None:
        """Makes a quest's fight a parley or a sentry's post.

        In mixed play, moves it from the map to cards."""
        if not stage.area.encounters:
            return
        say, quest, (fight, *others) = self.teller.say, mission.quest, stage.area.encounters
        if quest.parley:
            fight.table, fight.doing, fight.notes = attitudes(self.teller, quest.parley), say("parley"), []
        if quest.foes == "sentry":
            fight.doing, fight.notes, fight.sign = say("sentry"), [], say("sentry-sign")
            stream = stage.stream / "alarm"
            foes = self.recast(quest_room_entry(self.library, self.level, stream), within(16, 2), stream, 1)
            relief = self.loose_fight(foes, stream, wandering=True)
            relief.doing, relief.notes = say("reinforcements"), relief.notes[-1:]
            stage.elsewhere.append(relief)
        if self.request.play == "mixed":
            kind, others = "side" if mission.is_side else "quest", others + stage.elsewhere
            self.note_start(fight, wandering=False).notes += [
                say("turn-over", pile=say(f"{kind}-extra-pile")) for _ in others
            ]
            for pile, cards in ((f"{kind}-pile", [fight]), (f"{kind}-extra-pile", others)):
                for card in cards:
                    stage.scenes.pop(card.scene, None)
                    self._quest_piles.setdefault(pile, []).append(card)
            stage.area.encounters, stage.elsewhere = [], []
            stage.area.notes.append(say(f"draw-{kind}"))

    def room_kinds(self, slot: Room) -> Sequence[Sequence[RoomKind]]:
        if not slot.tile:
            return super().room_kinds(slot)
        return brief_kinds(
            self.setting, slot.stage, MAX_LETTERS - LETTERS_AN_ITEM * len(slot.area.items()), mixed=True
        )

    def connect(self, slots: Sequence[Room], routes: Routes) -> None:
        """Names doors, and hides or locks some without ever cutting off a quest."""
        dungeon, say, stream, request = routes.dungeon, self.teller.say, self.stream / "doors", self.request
        if request.floor_plan:
            fit_ways(
                self.teller,
                request.floor_plan,
                plain_doors(self.teller, self.setting.theme.doors[:3]),
                stream,
            )
            return
        name_doors(dungeon, self.setting.theme.doors, stream)
        for link in routes.links[dungeon.start] if dungeon.start else ():
            link.locked, link.note = True, say("cell-lock")
        essential = [
            *(slot.area.id for slot in slots if slot.mission),
            *(way.area for way in dungeon.entrances),
        ]
        rooms = [slot for slot in slots if slot.area.kind == "room"]
        spare = [] if request.basic or request.as_rolled else stream.shuffled(rooms)

        def hide(room: Room) -> bool:
            return hide_a_door(routes, room.area, essential, say("secret"), stream / "secret" / room.area.id)

        def lock(room: Room) -> bool:
            if locked := lock_way_in(routes, room.area, say("lock"), dice := stream / "lock" / room.area.id):
                self.leave_key(locked[1], locked[0], room.area, dice)
            return bool(locked)

        for work, feature, least in (
            (hide, "secret-door", ROOMS_FOR_A_SECRET),
            (lock, "locked-door", ROOMS_FOR_A_KEY),
        ):
            done = [work(room) for room in rooms if room.feature == feature]
            if not any(done) and len(rooms) >= least:
                any(map(work, spare))

    def add_details(self, slot: Room) -> None:
        if not (self.request.basic or self.light_by_story(slot)):  # the basic rules take every area to be lit
            add_light(slot.library or self.library, slot.stage, is_told=not slot.tile)
        if slot.tile:
            slot.stage.kind = None  # a card has no room for its details
        elif not self.plot:  # with one, the floor's notes give the rule once
            hide_coins(self.rules, slot.stage)

    # The whole

    def populate(self, adventure: Adventure, missions: Sequence[D20Mission]) -> None:
        say, request, theme = self.teller.say, self.request, self.setting.theme
        piles = (
            {"room-pile": self._room_pile(self.stream / "room pile"), **self._quest_piles}
            if request.play == "mixed"
            else {}
        )
        widest = max((round(link.width) for link in adventure.links), default=1) + 1
        counts = wanderer_counts(adventure) if request.play == "gm" else [WANDERER_CARDS]
        wanderers = iter(self._wanderers(sum(counts), widest, self.stream / "wanderers"))
        for floor, count in zip(adventure.floors, counts, strict=False) if request.play == "gm" else ():
            floor.wanderers = list(islice(wanderers, count))
        piles |= {"wanderer-pile": list(wanderers)}
        adventure.piles = [Pile(name=say(name), encounters=cards) for name, cards in piles.items() if cards]
        for pile in adventure.piles:
            for card in pile.encounters:
                card.code, card.scene = pile.name[0], ""
        tallest = max((block.space for block in self.rules.blocks.values()), default=1)
        doors = [link.width for link in adventure.links if link.kind == "door"]
        notes = [
            say("floor-fabric", fabric=theme.fabric, ceiling=max(USUAL_CEILING, tallest * HEIGHT_A_SQUARE)),
            say("floor-doors", width=round(max(doors) * FEET))
            if doors
            else say("given-no-doors" if request.floor_plan else "floor-no-doors"),
            *[say("floor-search")] * bool(self.plot),
            *[say("floor-wanderers")] * (request.play == "gm"),
            *[say("floor-draw")] * (request.play == "mixed"),
            *[say("floor-lit")] * request.basic,
        ]
        name_floors(adventure, theme.floors, notes)
        adventure.aids = play_aids(self.rules, request.play)

    def _room_pile(self, stream: Stream) -> list[Encounter]:
        """Returns a card for each face of the Room table, so that drawing is as fair as rolling."""
        cards = []
        for face, entry in enumerate(self.tables.room, 1):
            dice, parts = stream / face, []
            if entry.foes:
                parts.append(
                    self.loose_fight(self.recast(entry, SMALL_ROOM, dice, 0.5, familiar=face % 2 == 0), dice)
                )
            if entry.trap:
                parts.append(trap := self.trap(str(entry.trap), dice / "trap")[0])
                trap.notes.insert(0, self.teller.say("trap-tell", tell=trap.sign))
            if entry.npc:
                self.meetings.append(
                    make_npc(self.rules, self.teller, self._next_npc(SMALL_ROOM, dice), dice)
                )
                parts.append(self.meetings[-1].encounter)
            cards.append(one_card(parts))
        return cards

    def _wanderers(self, count: int, widest: int, stream: Stream) -> list[Encounter]:
        """Returns so many, the easiest first. A favoured enemy is always among them."""
        entries = draw_entries(self.tables.random, count, stream, as_rolled=self.request.as_rolled)
        for kind, entry in {entry.favoured: entry for entry in self.tables.random if entry.favoured}.items():
            plain = [place for place, other in enumerate(entries) if not other.favoured]
            if plain and all(other.favoured != kind for other in entries):
                entries[plain[0]] = entry
        bands: list[Foes] = []
        for number, entry in enumerate(sorted(entries, key=lambda entry: entry.danger(self.muster))):
            for attempt in range(4):  # a floor's die should not give the same band twice
                foes = self.recast(
                    entry,
                    within(24, widest),
                    stream / number / attempt,
                    0.45,
                    roaming=True,
                    familiar=attempt < 2,
                )
                if foes not in bands[-WANDERERS:]:
                    break
            bands.append(foes)
        if self.request.play == "gm":  # the floor's notes say once where they start
            return [
                self.fight(Fight(foes=foes, wandering=True), stream / at) for at, foes in enumerate(bands)
            ]
        return [self.loose_fight(foes, stream / number, wandering=True) for number, foes in enumerate(bands)]

    def hours(self, adventure: Adventure) -> float:
        drawn = len(adventure.rooms()) * fight_share(self.tables.room) if adventure.play == "mixed" else None
        return pace(self.library, self.level).hours(adventure, drawn)

    def treasure(self, parcel: Parcel, holder: Encounter | None, floor: int, stream: Stream) -> list[Item]:
        if parcel.source in ("cache", "weapons"):
            return find(self.rules, parcel.source, stream)
        return super().treasure(parcel, holder, floor, stream)

    def fit_new_room(self, area: Area, link: Link, floor: int, stream: Stream) -> None:
        super().fit_new_room(area, link, floor, stream)
        if self.request.play == "mixed":
            area.notes, area.draws = [self.teller.say("draw-room")], True

    def revise(self, before: Adventure, after: Adventure) -> None:
        """A card whose creatures have changed gives their starting places afresh."""
        was, now = ([card for pile in each.piles for card in pile.encounters] for each in (before, after))
        for old, card in zip(was, now, strict=True):
            if old.groups != card.groups:
                stale, fresh = (
                    polish(self.note_start(each.model_copy(update={"notes": []}), wandering=False).notes[0])
                    for each in (old, card)
                )
                card.notes = [fresh if note == stale else note for note in card.notes]

    def deal(self, kind: str, count: int | None) -> Hand:
        from generator.procedures.dungeon_bash.decks import TileDealer

        return TileDealer(self).hand(kind, count)

    def campaign(self, parts: int, roll: Callable[[Request, Story, Arc], Adventure]) -> Series:
        from generator.procedures.dungeon_bash.campaign import roll_series

        return roll_series(self, parts, roll)

    def check_tables(self) -> None:
        from generator.procedures.dungeon_bash.campaign import designs

        super().check_tables()
        designs(self.library)
        features(self.library)
        known = {creature.id for creature in self.rules.bestiary.listing()}
        for table_id in self.library.ids:
            folder, _, name = table_id.partition("/")
            if folder == self.FOLDER and "-encounters-" in name:
                Citations(self.library, folder).check(
                    name, Entry, "creature", known, lambda entry: entry.foes
                )


def _can_have_chest(slot: Room) -> bool:
    role = slot.role
    return not role or (slot.area.kind == "room" and not (role.is_full or (role.beats and slot.fight)))


def _beside(taken: list[int], fits: Fits) -> Fits:
    return lambda widths: within(16, 3)(widths) and fits([*taken, *widths])


def one_card(parts: Sequence[Encounter]) -> Encounter:
    """One draw is one card, so a trap that shares a room is written on the fight."""
    card = parts[0]
    for other in parts[1:]:
        card.notes += other.notes
        card.treasure += other.treasure
        card.xp += other.xp
    return card
