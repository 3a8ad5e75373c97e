"""Crazy Dungeon's quests, what is in each room, its doors and its wanderers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.dice import Stream
from generator.floorplan.brief import Plan
from generator.floorplan.routes import Routes
from generator.game.checking import Citations, read_records
from generator.game.given import fit_ways, goal_floor
from generator.game.odds import deal_table
from generator.game.procedure import GridSlot, Procedure, bears_key, name_floors
from generator.game.quests import Mission, WholeQuest
from generator.game.rules import Fight, Grade, Hand, Rules
from generator.model.adventure import Adventure, Overview, Rumour
from generator.model.dungeon import Area
from generator.model.pieces import Parcel
from generator.procedures import mapping
from generator.procedures.crazy_dungeon.features import FIRE, WATER, Feature, add_feature, features
from generator.procedures.crazy_dungeon.floors import FOLDER, MINUTES, house_figures, plan_floors
from generator.procedures.doors import hide_a_door, leave_key, lock_way_in, name_doors, plain_doors
from generator.story.creatures import Foes, find_doing
from generator.story.facts import Informant
from generator.story.scenes import Doing, Furnishing, Scene
from generator.story.stage import Stage, brief_kinds
from generator.story.themes import RoomKind
from generator.story.wording import Blanks, capital

GRADES: dict[str, Grade] = {"1": "easy", "2": "fair", "3": "hard"}
OWN_DOINGS = 0.45  # how often a monster has one of its own few lines
ROOMS_A_LOCK, ROOMS_A_SECRET = 7, 10
MAX_HIDDEN = 2  # areas behind one secret door
D4, D8, ROOMS_FOR_A_D8 = 4, 8, 12  # the dice for wanderers
MAX_KINDS = 3  # of monster, in the overview
MAX_LETTERS = 420  # under the map of a poker card


class CrazyDungeon(Procedure[Rules, WholeQuest, GridSlot]):
    FOLDER = FOLDER
    WORDINGS = (f"{FOLDER}/wording",)
    QUESTS = f"{FOLDER}/errand-odds"
    MIXES_ROOM_SIZES = True

    @property
    def known_quests(self) -> dict[str, WholeQuest]:
        return self.library.entries(f"{FOLDER}/errands", WholeQuest)

    def choose_factions(self) -> list[str]:
        """A deck with no theme lets in every monster. There are no masters unless they are asked for."""
        is_anywhere = not (self.quests or self.request.theme)
        setting = replace(self.setting, key="") if is_anywhere else self.setting
        return self.rules.settle(setting, self.stream, next(iter(self.fixed.factions), self.idea.faction))

    def lay_out(self, missions: Sequence[Mission[WholeQuest]]) -> Plan:
        if given := self.request.floor_plan:
            goal_floor(given, len(self.rules.party.levels))
            return given.plan
        return plan_floors(self.library, self.request, self.stream)

    def last_fight(self, mission: Mission[WholeQuest]) -> Fight:
        leader = self.library.roll(f"{FOLDER}/villains", self.stream / "villain").text
        return replace(super().last_fight(mission), leader=leader)

    def place_quests(self, missions: Sequence[Mission[WholeQuest]], plan: Plan, routes: Routes) -> Blanks:
        return {**super().place_quests(missions, plan, routes), "villain-kind": "[creature of villain]"}

    # What is in each area

    @property
    def fight_grades(self) -> dict[str, Grade]:
        """The rows of room-contents that are fights."""
        return {
            row: GRADES[stars] for row, stars in self.library.entries(f"{FOLDER}/fight-stars", str).items()
        }

    @property
    def trap_kinds(self) -> list[str]:
        return [row.key for row in self.library.table(f"{FOLDER}/traps").rows]

    def dealt(self, table: str, count: int, stream: Stream) -> list[str]:
        """Returns results dealt like cards, so that even a small dungeon has the table's whole mix."""
        return (stream / "order").shuffled(
            deal_table(self.library, f"{FOLDER}/{table}", str, count, stream, self.request.as_rolled)
        )

    def _slot(self, stage: Stage, contents: str, feature: str) -> GridSlot:
        grade, trap = self.fight_grades.get(contents), contents * (contents in self.trap_kinds)
        return GridSlot(stage, grade and Fight(grade), trap, contents == "stranger", feature)

    def contents(
        self, stages: Mapping[str, Stage], missions: Sequence[Mission[WholeQuest]], plan: Plan
    ) -> list[GridSlot]:
        mission, stream = missions[0], self.stream / "rooms"
        rooms = [stages[room.id] for room in plan.dungeon.rooms() if room.id not in mission.rooms]
        held, extras = (
            self.dealt(table, len(rooms), stream / table) for table in ("room-contents", "room-extras")
        )
        slots = {
            stage.area.id: self._slot(stage, *rolled)
            for stage, *rolled in zip(rooms, held, extras, strict=True)
        }
        fights = {area_id: slot.fight for area_id, slot in slots.items() if slot.fight}
        if len(plan.dungeon.floors) > 1:  # the hardest are deepest
            by_grade = sorted(fights.values(), key=lambda fight: [*GRADES.values()].index(fight.grade))
            for area_id, fight in zip(fights, by_grade, strict=True):
                slots[area_id].fight = fight
        last = Fight("last", mission.foes, name=mission.leader)
        slots[mission.rooms[-1]] = GridSlot(stages[mission.rooms[-1]], last, mission=mission, is_goal=True)
        return [slots.get(area_id) or GridSlot(stage) for area_id, stage in stages.items()]

    def contents_again(self, stage: Stage, old: Area, adventure: Adventure) -> GridSlot:
        if old.kind == "passage":
            return GridSlot(stage)
        held, extra = (
            self.library.roll(f"{FOLDER}/{table}", stage.stream / table).text
            for table in ("room-contents", "room-extras")
        )
        return self._slot(
            stage, stage.stream.pick(list(self.fight_grades)) if bears_key(adventure, old) else held, extra
        )

    def drop_scenery(self, slot: GridSlot) -> None:
        """Fire, water and shrines are rules of this game, so they stay at a fight in a lesser room."""
        feature, role = features(self.library).get(slot.feature), slot.role
        if feature and role and not self.library.is_chosen(f"{FOLDER}/room-extras"):
            is_crowded = (role.beats and slot.fight) if feature.where else (role.evidence or not slot.fight)
            slot.feature = "" if role.is_full or is_crowded else slot.feature

    @property
    def relic_card(self) -> str:
        return "X"

    def lay_ground(self, slot: GridSlot) -> None:
        add_feature(self.rules, slot.stage, slot.feature)
        if slot.fight:
            slot.fight = replace(slot.fight, in_water=WATER in slot.stage.standing)

    def doing(self, wanted: Fight, stream: Stream) -> Doing:
        """Where there are two kinds of monster, it says which is meant."""
        teller, (first, *others) = self.teller, wanted.foes
        chief, count = self.rules.creature(first), wanted.foes[first]
        own = self.library.entries(f"{FOLDER}/monster-doings", list[Doing]).get(first, [])
        own = [each for each in own if not teller.variety.uses(each)]
        if wanted.name:
            court = teller.variety.draw(self.library.rows("story/holding-court", Doing), stream)
            doing = teller.say("villain-doing" if others else "villain-alone", doing=court.doing)
            return Doing(doing=doing, sign=court.sign, want=teller.say("see-finale"))
        if wanted.wandering or not (own or chief.manner):
            return Doing(doing=teller.draw(f"{FOLDER}/monster-wanderings", stream))
        is_own = own and (not chief.manner or stream.chance(OWN_DOINGS))
        found = teller.variety.draw(own, stream) if is_own else find_doing(teller, chief, count, stream)
        about = {"name": chief.name, "plural": self.rules.blocks[first].plural, "doing": found.doing}
        busy = teller.say("busy-many" if count > 1 else "busy-one", **about)
        return found.model_copy(update={"doing": busy}) if others else found

    def add_features(self, slot: GridSlot) -> None:
        if slot.mission:
            prize = self.rules.treasure("prize", self.teller, slot.stage.stream / "prize")
            slot.area.encounters[0].treasure.append(
                Parcel(where=self.teller.say("prize"), items=prize, source="prize")
            )
            slot.stage.tag(self.teller.say("goal-tag"), lasting=True)

    def room_kinds(self, slot: GridSlot) -> Sequence[Sequence[RoomKind]]:
        return brief_kinds(self.setting, slot.stage, MAX_LETTERS) if slot.tile else super().room_kinds(slot)

    def connect(self, slots: Sequence[GridSlot], routes: Routes) -> None:
        teller, stream, names = self.teller, self.stream / "doors", self.setting.theme.doors
        if given := self.request.floor_plan:
            fit_ways(teller, given, plain_doors(teller, names), stream)
            return
        name_doors(routes.dungeon, names, stream)
        rooms = routes.dungeon.rooms()
        for work, each in ((self._hide, ROOMS_A_SECRET), (self._lock, ROOMS_A_LOCK)):
            wanted = len(rooms) // each
            for room in (stream / each).shuffled(rooms):
                wanted -= bool(wanted) and work(routes, room, stream / each / room.id)

    def _hide(self, routes: Routes, room: Area, stream: Stream) -> bool:
        return hide_a_door(
            routes, room, [routes.dungeon.goal or ""], self.teller.say("secret"), stream, MAX_HIDDEN
        )

    def _lock(self, routes: Routes, room: Area, stream: Stream) -> bool:
        if locked := lock_way_in(routes, room, self.teller.say("lock"), stream):
            link, holder = locked
            first = [
                self.rules.creature(each.groups[0].creature) for each in holder.encounters if each.groups
            ]
            key = self.teller.draw(f"{FOLDER}/door-keys", stream)
            leave_key(self.teller, holder, link, room, key, carried=bool(first) and not first[0].leads)
        return bool(locked)

    def add_details(self, slot: GridSlot) -> None:
        """Lights a room. One with no monsters and no treasure repays a search."""
        stage, area, teller, stream = slot.stage, slot.area, self.teller, slot.stage.stream
        if area.kind == "passage":
            return
        light = self.library.roll(f"{FOLDER}/lights", stream / "light").text
        if FIRE in stage.standing or not self.light_by_story(slot):
            stage.tag(teller.say("firelit") if FIRE in stage.standing else light)
        if area.tags[-1] == teller.say("lit"):
            stage.show(Scene(text="", props=[Furnishing(kind="torch")]), always=True)
        if slot.tile:
            stage.kind = None  # a card has no room for its details
            slot.tile.stars = 1 + bool(stage.standing & {FIRE, WATER})
        elif not (self.plot or area.treasure or any(each.groups for each in area.encounters)):
            where = teller.say("cache", place_found=teller.draw(f"{FOLDER}/cubbyholes", stream / "cache"))
            stage.hold(
                Parcel(
                    where=where, items=self.rules.treasure("cache", teller, stream / "cache"), source="cache"
                )
            )

    # The whole

    def populate(self, adventure: Adventure, missions: Sequence[Mission[WholeQuest]]) -> None:
        """Three wanderers are easy to each that is fair, and all are different if they can be."""
        say, theme, bands = self.teller.say, self.setting.theme, list[Foes]()
        notes = [
            say("floor-fabric", fabric=theme.fabric),
            say("floor-rules"),
            *[say("floor-search")] * bool(self.plot),
        ]
        name_floors(adventure, theme.floors, notes + [say("floor-ladder")] * (len(adventure.floors) > 1))
        for number, floor in enumerate(adventure.floors):
            for face in range(
                D8 if sum(area.kind == "room" for area in floor.areas) >= ROOMS_FOR_A_D8 else D4
            ):
                wanted = Fight("fair" if face % D4 == D4 - 1 else "easy", wandering=True)
                stream = self.stream / "wanderers" / number / face
                for attempt in range(D8):
                    if (
                        foes := self.rules.choose_foes(wanted, None, self.teller, stream / attempt)
                    ) not in bands[-D8:]:
                        break
                bands.append(foes)
                floor.wanderers.append(self.fight(replace(wanted, foes=foes), stream))

    def state_of_affairs(self, mission: Mission[WholeQuest]) -> str:
        return "ruled"

    def brief(self, overview: Overview, mission: Mission[WholeQuest], informant: Informant) -> None:
        say, stream = self.teller.say, self.stream / "overview" / "who"
        overview.preparation.append(say("ask-around", fact=informant.truth(None).text))
        if self.plot:
            return
        overview.who.append(say("who-villain", trait=self.library.roll("story/villain-traits", stream).text))
        groups = (
            group for area in informant.areas.values() for each in area.encounters for group in each.groups
        )
        wants = self.library.entries(f"{FOLDER}/monster-wants", list[str])
        for key, _ in Counter(group.creature for group in groups if not group.name).most_common(MAX_KINDS):
            if key in wants:
                overview.who.append(
                    say("who-monsters", kinds=f"[members of {key}]", want=(stream / key).pick(wants[key]))
                )
        overview.rumours.append(Rumour(text=capital(say("rumour-villain")), true=True))

    def hours(self, adventure: Adventure) -> float:
        figures = house_figures(self.library)
        fights = sum(each.kind == "fight" for area in adventure.areas().values() for each in area.encounters)
        minutes = len(adventure.rooms()) * figures["minutes-a-room"] + fights * figures["minutes-a-fight"]
        return max(1, round(2 * minutes / MINUTES)) / 2

    def credited(self, has_map: bool = False) -> list[str]:
        return [FOLDER, *[mapping.FOLDER] * (has_map and not self.request.floor_plan)]

    def deal(self, kind: str, count: int | None) -> Hand:
        from generator.procedures.crazy_dungeon.decks import deal_deck

        return deal_deck(self, kind, count)

    def check_tables(self) -> None:
        library, cites = self.library, Citations(self.library, FOLDER).check
        monsters = [row.key for row in library.table(f"{FOLDER}/monsters").rows]
        cites("villains", str, "monster", monsters, lambda key: [key])
        cites("errand-odds", str, "quest", self.known_quests, lambda key: [key])
        cites("fight-stars", str, "number of stars", GRADES, lambda stars: [stars])
        read_records(library, FOLDER, {"features": Feature, "monster-doings": list[Doing]})
