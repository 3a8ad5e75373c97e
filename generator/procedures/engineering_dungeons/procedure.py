"""Engineering Dungeons' way to make a dungeon: from the purpose of the place to its last phial."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import chain, zip_longest
from typing import Any, cast

from generator import defaults
from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.files.writing import slug
from generator.floorplan.brief import Brief, Plan
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.routes import Routes
from generator.game.checking import read_records
from generator.game.d20 import DEADLY, HUGE, D20Rules
from generator.game.given import fit_ways, goal_floor
from generator.game.idea import Premises
from generator.game.procedure import ALWAYS_A_VILLAIN, bears_key, ways_in
from generator.game.quests import Arc
from generator.game.request import Unasked
from generator.game.rules import Fight, Hand
from generator.game.villains import preferred
from generator.model.adventure import Adventure, Overview
from generator.model.dungeon import Area, Dungeon, Link
from generator.model.encounter import Encounter
from generator.model.faults import MAX_ROOMS
from generator.model.pieces import BOLD, Aid, Item, Parcel, Section
from generator.model.story import Story
from generator.procedures.d20.procedure import D20Mission, D20Procedure, wanderer_counts
from generator.procedures.d20.quests import D20Quest, pace
from generator.procedures.engineering_dungeons.allotting import allot, allot_one
from generator.procedures.engineering_dungeons.decor import Decorator, Sense, Sound, show_sense
from generator.procedures.engineering_dungeons.doors import Doors, fit_door, open_entrances
from generator.procedures.engineering_dungeons.history import (
    Age,
    Builder,
    History,
    Location,
    Purpose,
    Race,
    Tale,
    roll_history,
    setting_for,
    tales,
)
from generator.procedures.engineering_dungeons.monsters import Sighting, Visitor, Wilds, make_visitors
from generator.procedures.engineering_dungeons.rooms import (
    Laboratory,
    NaturalFabric,
    add_lamp,
    kinds_for,
    note_floors,
    passage_line,
    show_condition,
    show_type,
    tag_area,
)
from generator.procedures.engineering_dungeons.site import Lot, Place, Site
from generator.procedures.engineering_dungeons.tables import FOLDER, Tables
from generator.procedures.engineering_dungeons.traps import Design, TrapMaker
from generator.procedures.engineering_dungeons.treasure import Liquid, add_liquid, place_treasure, roll_hoard
from generator.procedures.mapping import Access, Mapper
from generator.story.creatures import Foes
from generator.story.facts import Informant, Meeting
from generator.story.muster import Call, Muster, fits_in, within
from generator.story.scenes import Scene
from generator.story.stage import BareStage
from generator.story.themes import RoomKind, Setting, themes
from generator.story.wording import Blanks, capital, listed, reference
from generator.story.workings import OwnRoom

HUGE_FROM = 8  # the level from which doors are made wide enough for the Huge
GOAL_SQUARES = 30  # and two more for each character
MAX_HISTORIES = 200
HUNT = "monster-hunt"
ROOMS_A_VISITOR = 12
ROOMS_FOR_A_WONDER = 8
GROUP_SHARE = 0.7  # of fights
RECORDS: dict[Any, tuple[str, ...]] = {
    Builder: ("builder-lore",),
    Race: ("race-lore",),
    Location: ("location-lore",),
    Age: ("age-lore",),
    Scene: ("decay", "artwork", "containers", "false-doors"),
    RoomKind: ("plain-rooms", "cave-rooms", "burrow-rooms"),
    NaturalFabric: ("natural-fabrics",),
    list[Design]: ("trap-designs", "lethal-trap-designs"),
    Design: ("hazards",),
    Liquid: ("liquid-lore",),
    Sound: ("sound-lore",),
    Sense: ("loudness", "temperature-lore", "lighting-lore", "room-conditions"),
    Laboratory: ("laboratory-lore",),
    Visitor: ("visitors",),
    list[OwnRoom]: ("needed-rooms",),
}


class EngineeringDungeons(D20Procedure[Lot]):
    FOLDER = FOLDER
    WORDINGS = (f"{FOLDER}/wording", *D20Procedure.WORDINGS)
    QUESTS = f"{FOLDER}/quest"
    STAGE = Site
    ROOMS_A_TOY = 10

    def __init__(self, rules: D20Rules, stream: Stream, fixed: Story, arc: Arc | None = None) -> None:
        super().__init__(rules, stream, fixed, arc)
        self.tables = Tables(self.library, not self.request.as_rolled)
        self.dungeon: Dungeon  # that the areas are in, once there is one
        self._plan: Plan | None = None
        self._accesses: list[Access] = []
        self._ways_in: tuple[str, str] | None = None
        self._turn = 0  # whose it is, in the table of roles
        self._conditions = 0  # so far

    # The quest and the place

    def choose_quests(self) -> list[str]:
        known, asked, among = self.known_quests, self.request.quest, self.quests_for_idea()
        if self.idea.sort == "none":
            raise OptionError(*ALWAYS_A_VILLAIN)
        if self.idea.sort == "beast" and not (asked or among or self.tables.is_pinned("quest")):
            return [HUNT]  # its own quests are all for a villain who can speak
        if not asked:
            return [
                self.tables.until(
                    "quest",
                    self.stream / "quest",
                    str,
                    lambda key: (
                        (self.level > 1 or known[key].first_adventure)
                        and known[key] in (among or [known[key]])
                    ),
                )
            ]
        if slug(asked) not in (offered := self.library.rows(self.QUESTS, str)):
            raise OptionError(f"'{asked}' is not a quest of this system.", suggest(slug(asked), offered))
        return [slug(asked)]

    @cached_property
    def _tales(self) -> dict[str, list[Tale]]:
        """By purpose."""
        purposes = self.tables.entries("purpose-lore", Purpose)
        return {name: self.library.rows(f"{FOLDER}/{slug(name)}-tales", Tale) for name in purposes}

    def premises(self) -> Premises:
        """A tale can be told in any theme, though it has some that it prefers."""
        return dict.fromkeys(themes(self.library), tuple(chain(*self._tales.values())))

    def settled_story(self) -> Story:
        story, idea = super().settled_story(), self.idea
        if (self.request.floor_plan or idea.homes) and not story.theme:
            told = {
                key for own in self._tales.values() for tale in own if idea.suits(tale) for key in tale.themes
            }
            story.theme = (self.stream / "theme").pick(
                idea.among(preferred(self.suited_themes(), told.__contains__))
            )
        return story

    @cached_property
    def history(self) -> History:
        tables, idea = self.tables, self.idea
        theme = (
            self.settled_story().theme if self.request.theme or self.request.floor_plan or idea.homes else ""
        )
        able = {name: own for name, every in self._tales.items() if (own := [*filter(idea.suits, every)])}
        suited = preferred(able, lambda name: any(theme in tale.themes for tale in able[name]))
        for attempt in range(MAX_HISTORIES):
            dice = self.stream / "history" / attempt if attempt else self.stream / "history"
            history = roll_history(tables, dice, suited.__contains__)
            own = able.get(next(iter(history.purposes)), [])
            if not own or (
                idea.themes
                and attempt < MAX_HISTORIES // 2
                and all(history.years < tale.least_years for tale in own)
            ):
                continue
            # A given plan has built walls and doors, and a deck's place must have had someone to set traps.
            is_built = history.has_doors and (history.fabrics == ("masonry",) or not self.request.floor_plan)
            if is_built or (self.quests and not self.request.floor_plan):
                break
        if not (own or self.fixed.premise):
            raise OptionError(
                "What --set gives leads to no tale that suits the other options.",
                f"They need the purpose {listed([*able], 'or').lower()}.",
            )
        return history

    def choose_setting(self) -> Setting:
        return setting_for(self.tables, self.history, self.settled_story(), self.stream, self.idea.suits)

    @property
    def place(self) -> Place:
        return Place(self.tables, self.history, self.setting, self.rules, self.teller)

    @property
    def door_width(self) -> int:
        is_wide = self.level >= HUGE_FROM or self._villain_width >= HUGE
        return 2 if is_wide and not self.request.floor_plan else 1

    @property
    def _villain_width(self) -> int:
        return self.idea.villain.squares if self.idea.villain else 0

    def settled_muster(self) -> Muster:
        muster = Muster(self.library, self.rules.bestiary, self.level)
        if self.door_width == 1:
            muster.keep_under(HUGE)
        Wilds(self.tables, muster, self.history.terrain).settle(self.setting, self.stream / "factions")
        return muster

    @cached_property
    def wilds(self) -> Wilds:
        return Wilds(self.tables, self.muster, self.history.terrain)

    # The floor plan

    def lay_out(self, missions: Sequence[D20Mission]) -> Plan:
        if given := self.request.floor_plan:
            goal_floor(given, len(self.rules.party.levels))
        self._plan = given.plan if given else self._roll_plan()
        self.dungeon = self._plan.dungeon
        return self._plan

    def _roll_plan(self) -> Plan:
        request, mapper, history, stream = self.request, Mapper(self.library), self.history, self.stream
        if request.rooms and request.rooms < request.floors:
            raise OptionError(
                f"{request.floors} floors need more than {request.rooms} rooms.",
                f"Give --rooms {request.floors} or more.",
            )
        rooms = request.rooms or defaults.ROOMS
        if request.hours:
            share = self.tables.lore("shares", "monster", tuple[float, float])[1]
            rooms = min(
                max(pace(self.library, self.level).rooms_in(request.hours, share), request.floors), MAX_ROOMS
            )
        extent = None if self.tables.may_steer("size") else mapper.extent(stream / "size")
        self._accesses = [
            replace(access, method="passage") if access.method == "door" and not history.has_doors else access
            for access in mapper.accesses(stream / "accesses")
        ]
        is_free = isinstance(request.floors, Unasked) and not request.one_page
        floors = min(extent.floors, rooms) if extent and is_free else request.floors
        brief = Brief(
            rooms=rooms,
            floors=floors,
            steered=self.tables.steered,
            least_rooms=min(rooms, max(floors, len(history.purposes) + 1)),
            goal_squares=GOAL_SQUARES + 2 * (len(self.rules.party.levels) + self._villain_width**2),
            door_width=self.door_width,
            fabrics=history.fabrics,
            entrances=tuple(access.method for access in self._accesses),
            labyrinth=history.is_prison,
            sheet=extent.sheet if extent else None,
        )
        return mapper.plan(brief, stream)

    def place_quests(self, missions: Sequence[D20Mission], plan: Plan, routes: Routes) -> Blanks:
        mission, goal, stream = (
            missions[0],
            plan.dungeon.areas()[plan.dungeon.goal or ""],
            self.stream / "villain",
        )
        shift = self.library.look_up(f"{FOLDER}/finale-levels", self.level, int)
        room = Furnisher(goal, ways_in(routes, goal, None))
        call = self._call(room, shift, stream, others=bool(mission.quest.captive))
        call, masters = replace(call, led=True, group=True), self.wilds.pool("masters")
        calls = (replace(call, level=call.level - less) for less in range(shift + 1))
        led = next(filter(None, (self.muster.choose_from([masters], each, stream) for each in calls)), None)
        mission.rooms, mission.foes = (
            [goal.id],
            self.muster.enlist(led) if led else self.nearest(call, stream),
        )
        self.follow_idea(mission, room)
        self.name_leader(mission, stream / "name")
        return (
            {"villain-kind": self.teller.say("pack", foes="[band of villain]")}
            if self.is_pack(mission)
            else {}
        )

    def last_level(self, quest: D20Quest, stream: Stream) -> Fraction:
        return self._level(self.library.look_up(f"{FOLDER}/finale-levels", self.level, int))

    # Who is in each area

    def nearest(self, call: Call, stream: Stream) -> Foes:
        return self.muster.nearest(call, stream, 1, self.request.as_rolled)

    def _level(self, shift: int) -> Fraction:
        return max(Fraction(self.level + shift), Fraction(1, 2))

    def _call(self, furnisher: Furnisher, shift: int, stream: Stream, *, others: int = 0) -> Call:
        spare = others + (len(self.rules.party.levels) if self.tables.steered else 1)
        return Call(self._level(shift), stream.chance(GROUP_SHARE), fits_in(furnisher, spare))

    def contents(self, stages: Mapping[str, Site], missions: Sequence[D20Mission], plan: Plan) -> list[Lot]:
        lots, mission = allot(self.place, stages, plan.dungeon.goal, self.stream / "allotting"), missions[0]
        rooms = [lot for lot in lots if lot.room]
        visitors = round(len(rooms) / ROOMS_A_VISITOR) if self.tables.steered else len(lots)
        for lot in lots:
            if lot.id == plan.dungeon.goal:
                lot.mission, lot.is_goal, lot.fight = (
                    mission,
                    True,
                    Fight("last", mission.foes, name=mission.leader),
                )
                lot.features.treasure = False
            else:
                self._occupy(lot, may_visit=visitors > 0)
                visitors -= lot.visitor
        empty = [lot for lot in rooms if not (lot.fight or lot.visitor) and lot.stage.size != "tiny"]
        if self.tables.steered and not any(lot.visitor for lot in lots) and len(empty) > 2:
            empty[len(empty) // 3].visitor = True
        return lots

    def contents_again(self, stage: Site, old: Area, adventure: Adventure) -> Lot:
        """A deadly foe has a warning on the way to it, so the area has one just if it had one."""
        self.dungeon, stream = adventure, stage.stream / "foes"
        self.recall_foes(adventure)
        self._turn, self._conditions = stream.between(0, len(self.tables.rows("roles", str))), 0
        lot, was_deadly = allot_one(self.place, stage), any(map(self._is_deadly, old.encounters))
        self._occupy(lot, may_visit=True)
        if (was_deadly or bears_key(adventure, old)) and (fits := fits_in(stage.furnisher))([1]):
            call = Call(Fraction(self.level + DEADLY * was_deadly), stream.chance(GROUP_SHARE), fits)
            lot.fight, lot.visitor = (
                Fight(foes=self.foes_with_pockets(partial(self.nearest, call), stream), is_set=was_deadly),
                False,
            )
        elif lot.fight and self.muster.level_of(lot.fight.foes) >= self.level + DEADLY:
            lot.fight = None
        return lot

    def _occupy(self, lot: Lot, *, may_visit: bool) -> None:
        """Turns its rolls into a trap, and monsters or visitors.

        An area too small for anything stays empty."""
        lot.trap, stream = "any" * lot.features.trap, lot.stage.stream / "encounter"
        # The bottom floor is a level harder than the top.
        depth = round((lot.stage.floor - 1) / max(len(self.dungeon.floors) - 1, 1))
        if not lot.features.monster:
            return
        call = self._call(lot.stage.furnisher, depth + self.tables.roll("fight-levels", stream, int), stream)
        if call.fits([1]):
            sighting = self._sight(call, stream, npc=may_visit and lot.area.kind == "room")
            lot.visitor, lot.fight = not sighting.foes, Fight(foes=sighting.foes) if sighting.foes else None
            lot.has_lair = sighting.has_treasure and (self.tables.steered or lot.features.treasure)

    def _sight(self, call: Call, stream: Stream, *, npc: bool = False) -> Sighting:
        """Rolls on the terrain. Where that has none of a faction to give, its kin come from the bestiary."""
        roles = self.tables.rows("roles", str)
        pool = self.wilds.pool(roles[self._turn % len(roles)])
        self._turn += 1
        sighting = self.wilds.find(call, pool, stream / "terrain", npc=npc)
        if sighting is None:
            kin = self.muster.choose_from([pool], call, stream / "kin")
            if kin is None:
                return Sighting(self.nearest(call, stream))
            sighting = Sighting(kin)
        self.muster.enlist(sighting.foes)
        return sighting

    def _is_deadly(self, encounter: Encounter) -> bool:
        return encounter.kind == "fight" and (encounter.challenge or 0) >= self.level + DEADLY

    def fight(self, wanted: Fight, stream: Stream, squares: int | None = None) -> Encounter:
        fight, say = super().fight(wanted, stream, squares), self.teller.say
        if not (wanted.name or self.rules.creature(fight.groups[0].creature).themes):
            fight.doing, fight.notes, fight.treasure = say("harmless-doing"), [say("harmless")], []
        if self._is_deadly(fight) and not wanted.name:
            fight.notes.insert(0, say("deadly-wanderer" if wanted.wandering else "deadly"))
        return fight

    def add_fight(self, slot: Lot, wanted: Fight, stream: Stream) -> None:
        super().add_fight(slot, wanted, stream)
        fight = slot.area.encounters[-1]
        fight.treasure = fight.treasure if slot.has_lair else []
        slot.features.treasure &= not fight.treasure or self.tables.steered

    @property
    def has_set_rooms(self) -> bool:
        return self.tables.is_pinned("room-type")

    def drop_scenery(self, slot: Lot) -> None:
        slot.features.decor &= self.tables.is_pinned("decor") or self.tables.is_pinned("features.decor")
        if slot.role and slot.role.rooms:
            slot.room = None

    def needed_rooms(self) -> list[OwnRoom]:
        """The room that defines each purpose comes before the rest."""
        rooms, needs = self.tables.entries("needed-rooms", list[OwnRoom]), self.history.purposes.values()
        names = [
            name for rank in zip_longest(*(each.needs for each in needs)) for name in rank if name in rooms
        ]
        turns = [(name, names[:place].count(name)) for place, name in enumerate(names)]
        return [rooms[name][turn] for name, turn in turns if turn < len(rooms[name])]

    def add_trap(self, slot: Lot, stream: Stream) -> None:
        TrapMaker(self.place, self.dungeon, slot.stage).set_trap(stream)
        for line in self.plot.workings.traps if self.plot and not self.history.has_traps else ():
            self.teller.variety.use(line)  # so none is said, since nobody set a natural hazard

    def visitor(self, slot: Lot, stream: Stream) -> Meeting:
        return make_visitors(self.place, slot.stage, slot.stage.stream / "visitors")

    # What each area is

    def add_features(self, slot: Lot) -> None:
        if slot.mission:
            self.entrust(slot, slot.mission)
        if self.tables.steered and any(each.groups for each in slot.area.encounters):
            slot.stage.furnisher.occupants += [1] * len(
                self.rules.party.levels
            )  # no furniture may crowd the party out
        if slot.features.treasure and not slot.tile:
            place_treasure(self.place, self.dungeon, slot)

    def room_kinds(self, slot: Lot) -> list[list[RoomKind]]:
        return kinds_for(self.place, slot)

    def passage_line(self, stage: BareStage) -> str:
        return passage_line(self.place, cast(Site, stage))

    def connect(self, slots: Sequence[Lot], routes: Routes) -> None:
        place, lots, stream = self.place, {lot.id: lot for lot in slots}, self.stream / "doors"
        for lot in (lot for lot in slots if any(map(self._is_deadly, lot.area.encounters))):
            # Its sign lies on the way to it, or in its own area if that is the first.
            lot.stage.tag(self.teller.say("deadly-tag"), lasting=True)
            text = self.teller.draw(f"{FOLDER}/deadly-signs", lot.stage.stream / "sign")
            note = self.teller.say(
                "deadly-sign", label=capital(BOLD.findall(text)[0]), room=reference(lot.id)
            )
            lots[routes.route(lot.id)[-2:][0]].stage.show(
                Scene(text=text, notes=[note]), always=True, part="story"
            )
        if given := self.request.floor_plan:
            fit_ways(self.teller, given, partial(fit_door, place), stream)
        else:
            Doors(place, routes, lots, stream, self.leave_key).hang_doors()
            self._ways_in = open_entrances(place, routes.dungeon, self._accesses, self.stream / "entrances")
        rooms = (self.stream / "wonder").shuffled(lot.stage for lot in slots if lot.room)
        if self.tables.steered and not self.plot and len(rooms) >= ROOMS_FOR_A_WONDER:
            quiet = sorted(rooms, key=lambda site: len(site.area.notes))
            any(add_liquid(place, self.dungeon, site, site.stream / "wonder", magical=True) for site in quiet)

    def add_details(self, slot: Lot) -> None:
        site, place = slot.stage, self.place
        show_type(place, slot)
        if slot.light:
            show_sense(site, self.tables.lore("lighting-lore", slot.light, Sense))
        if not slot.tile:
            decorator = Decorator(place, self.dungeon, self._conditions)
            show_condition(place, slot)
            if slot.features.decor and not (self.plot and slot.area.kind == "passage"):
                decorator.decorate(site)
            if not (slot.role and slot.area.kind == "passage" and (slot.role.on_flow or slot.trap)):
                decorator.show_history(site)
            if site.has_light or not self.light_by_story(slot):
                add_lamp(place, site)
            self._conditions = decorator.conditions
        if self._plan:
            tag_area(place, self._plan, slot)
        if site.has_second_sense or site.is_busy or slot.tile:
            site.kind = None  # so that its own smell or sound neither crowds nor contradicts the rest

    # The whole

    def populate(self, adventure: Adventure, missions: Sequence[D20Mission]) -> None:
        fits = within(16, self.door_width + 1)
        for number, (floor, count) in enumerate(
            zip(adventure.floors, wanderer_counts(adventure), strict=True)
        ):
            bands = []
            for face in range(count):
                dice = self.stream / "wanderers" / number / face
                level = self._level(self.tables.roll("fight-levels", dice, int) - 1)
                for attempt in range(4):
                    sighting = self._sight(
                        Call(level, bool((face + attempt) % 2), fits, roaming=True, familiar=True),
                        dice / attempt,
                    )
                    if sighting.foes not in bands:
                        break
                bands.append(sighting.foes)
                floor.wanderers.append(fight := self.fight(Fight(foes=sighting.foes, wandering=True), dice))
                fight.treasure = fight.treasure if sighting.has_treasure else []
        note_floors(self.place, adventure)
        sections = map(self.teller.section, self.library.rows(f"{FOLDER}/aid", Section))
        adventure.aids = [Aid(title=self.library.table(f"{FOLDER}/aid").title, sections=list(sections))]

    def brief(self, overview: Overview, mission: D20Mission, informant: Informant) -> None:
        if self._ways_in:
            summary, first_sight = self._ways_in
            overview.approach += f" {first_sight}"
            overview.preparation.append(summary)
        super().brief(overview, mission, informant)

    def treasure(self, parcel: Parcel, holder: Encounter | None, floor: int, stream: Stream) -> list[Item]:
        if holder or parcel.source in ("potion", "hoard"):
            return super().treasure(parcel, holder, floor, stream)
        return roll_hoard(self.place, stream)[0][: 1 if parcel.source == "money" else None]

    def fit_new_room(self, area: Area, link: Link, floor: int, stream: Stream) -> None:
        area.tags = [self.teller.say("ceiling", feet=self.tables.lore("ceilings", "large", int))]
        area.keep = list(area.tags)
        if link.kind == "door":
            link.locked = self.history.is_prison
            fit_door(self.place, link, link.locked, link.secret, stream)

    def deal(self, kind: str, count: int | None) -> Hand:
        from generator.procedures.engineering_dungeons.decks import ChamberDealer

        self.teller = self.card_teller.knowing({"villain": self.card_teller.say("unknown-villain")})
        return ChamberDealer(self).hand(kind, count)

    def check_tables(self) -> None:
        super().check_tables()
        for purpose in self.tables.entries("purpose-lore", Purpose):
            tales(self.tables, purpose)
        read_records(
            self.library, FOLDER, {name: schema for schema, names in RECORDS.items() for name in names}
        )
