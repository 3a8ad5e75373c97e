"""Known World's quests, what is on each Dungeon Card, and a briefing that gives nothing away."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import cycle, islice, pairwise
from typing import Any, ClassVar, cast

from generator.dice import Stream
from generator.files.schema import Record
from generator.floorplan.brief import Plan
from generator.floorplan.routes import Routes
from generator.game.checking import read_records
from generator.game.odds import deal_table
from generator.game.procedure import GridSlot, Procedure, name_floors
from generator.game.quests import Mission, WholeQuest
from generator.game.rules import Fight, Grade, Hand, Rules
from generator.model.adventure import Adventure, Overview
from generator.model.cards import TextCard
from generator.model.dungeon import Area
from generator.model.encounter import Encounter, Pile, Tabletop
from generator.model.pieces import BOLD, Item, Parcel, Section
from generator.procedures.known_world.decks import deal_deck
from generator.procedures.known_world.events import Npc, event_deck, random_tables
from generator.procedures.known_world.floors import (
    FOLDER,
    STARS,
    Card,
    Contents,
    Hallway,
    Use,
    hours_of,
    lay_cards,
    rooms_for,
    stacks_of,
)
from generator.procedures.known_world.module import (
    Afflictions,
    Curse,
    Disease,
    Effect,
    card_count,
    details,
    play_aids,
    roll_afflictions,
    secrets,
    sections,
    stack_counts,
    terrain_list,
)
from generator.story.facts import Informant
from generator.story.scenes import Doing, Furnishing, Scene
from generator.story.stage import Stage
from generator.story.telling import Teller
from generator.story.themes import Faction, Thread
from generator.story.threads import pairs_across, show_both
from generator.story.wording import Blanks, capital, polish, polished, reference, title_case

TERRAIN = {"passage": 0.6, "room": 0.15}  # how often a card has some; with a plot, half as often
LONGEST_NAME = 30  # of a hallway


class CardQuest(WholeQuest):
    rule: str  # on the Goal card


class Ground(Record):
    props: list[Furnishing]
    note: str
    anywhere: bool = False  # no story could contradict it


class Strongbox(Record):
    first: Scene
    second: Scene


CardMission = Mission[CardQuest]
RECORDS = {
    **dict.fromkeys(("card-rules", "combat", "log", "set-up"), Section),
    "curse": Curse,
    "disease": Disease,
    "goals": CardQuest,
    "ground": Ground,
    "hallways": Hallway,
    "npcs": Npc,
    **dict.fromkeys(("special-effect", "special-effect-in-plot"), Effect),
    **dict.fromkeys(("strongboxes", "strongboxes-in-plot"), Strongbox),
}


class KnownWorld(Procedure[Rules, CardQuest, GridSlot]):
    FOLDER = FOLDER
    WORDINGS = (f"{FOLDER}/wording",)
    QUESTS = f"{FOLDER}/goal"
    LETTERS: ClassVar[Mapping[str, str]] = {}  # a planned encounter is on its Dungeon Card
    MIXES_ROOM_SIZES = True
    MOVES_CONTENTS = False  # each card is shaped for what it holds
    GRADES: ClassVar[tuple[Grade, ...]] = ("easy", "fair", "hard")  # by stars

    cards: Sequence[Card] = ()

    @property
    def known_quests(self) -> dict[str, CardQuest]:
        return self.library.entries(f"{FOLDER}/goals", CardQuest)

    @cached_property
    def afflictions(self) -> Afflictions:
        return roll_afflictions(self.library, self.stream)

    def opening_blanks(self, teller: Teller) -> Blanks:
        return {"disease": self.afflictions.disease.name, "curse": self.afflictions.curse.name}

    def lay_out(self, missions: Sequence[CardMission]) -> Plan:
        dungeon, self.cards = lay_cards(
            self.teller, self.request, rooms_for(self.library, self.request), self.stream
        )
        return Plan(dungeon, {})

    def last_fight(self, mission: CardMission) -> Fight:
        return Fight("last", with_minion="{minion}" in mission.quest.rule)

    def place_quests(self, missions: Sequence[CardMission], plan: Plan, routes: Routes) -> Blanks:
        blanks = super().place_quests(missions, plan, routes)
        return {**blanks, "minion": self.rules.creature([*missions[0].foes][-1]).name}

    def dealt(self, table: str, schema: Any, count: int, stream: Stream) -> list[Any]:
        return deal_table(self.library, f"{FOLDER}/{table}", schema, count, stream, self.request.as_rolled)

    # What is on each card

    def _slot(self, stage: Stage, part: Use) -> GridSlot:
        fight = Fight(self.GRADES[STARS[part] - 1]) if part in STARS else None
        return GridSlot(
            stage, fight, self.setting.key * (part == "trap"), feature="draw" * (part in ("event", "hallway"))
        )

    def contents(
        self, stages: Mapping[str, Stage], missions: Sequence[CardMission], plan: Plan
    ) -> list[GridSlot]:
        say, mission = self.teller.say, missions[0]
        for card, following in pairwise(self.cards):
            if card.part == "start":
                card.area.name, card.area.notes = (
                    say("way-in" if card.floor == 1 else "landing"),
                    [say("safe")],
                )
            elif card.part == "stairs":
                card.area.name = say("stairhead")
                card.area.notes = [
                    say("stairs-down", card=reference(following.area.id), floor=following.floor)
                ]
        goal = GridSlot(
            stages[mission.rooms[-1]],
            Fight("last", mission.foes, name=mission.leader),
            mission=mission,
            is_goal=True,
        )
        return [*(self._slot(stages[card.area.id], card.part) for card in self.cards[:-1]), goal]

    def contents_again(self, stage: Stage, old: Area, adventure: Adventure) -> GridSlot:
        """A hallway keeps its use, and a small room takes no large fight."""
        if old.kind == "passage":
            return self._slot(stage, "hallway" if old.draws else "start")
        part: Use = self.library.roll(f"{FOLDER}/room-contents", stage.stream / "contents").read(Contents)  # type: ignore[arg-type]
        return self._slot(stage, "easy" if part in STARS and stage.size != "large" else part)

    def doing(self, wanted: Fight, stream: Stream) -> Doing:
        if wanted.name:
            trait = self.library.roll("story/villain-traits", stream / "trait").text
            court = stream.pick(self.library.rows("story/holding-court", Doing))
            return court.model_copy(update={"want": self.teller.say("villain", trait=trait)})
        doing, is_rival = (
            super().doing(wanted, stream),
            self.rules.creature(next(iter(wanted.foes))).faction not in self.factions,
        )
        return doing.model_copy(update={"want": self.teller.say("rivals-note")}) if is_rival else doing

    def fight(self, wanted: Fight, stream: Stream, squares: int | None = None) -> Encounter:
        """A card has little room, so its notes share a line."""
        fight = super().fight(wanted, stream, squares)
        fight.notes = fight.notes[::-1] if wanted.name else [" ".join(fight.notes)]
        return fight

    def event_fight(self, wanted: Fight, stream: Stream, squares: int | None = None) -> Encounter:
        """With a plot they are on an errand of it, since they may be met on any card."""
        if self.plot:
            foes = self.rules.choose_foes(wanted, squares, self.teller, stream / "muster")
            errand = self._doing_now(replace(wanted, foes=foes, wandering=True), stream / "doing")
            wanted = replace(wanted, foes=foes, doing=errand)
        return self.fight(wanted, stream, squares)

    def drop_scenery(self, slot: GridSlot) -> None:
        """What the story has put in a room is its event."""
        if slot.area.kind == "room" and slot.role and (slot.role.beats or slot.role.landmarks):
            slot.feature = ""

    @property
    def relic_card(self) -> str:
        return "T"

    def random_fight(self, stars: int, stream: Stream) -> Encounter:
        return self.fight(Fight(self.GRADES[stars - 1], wandering=True), stream)

    def add_features(self, slot: GridSlot) -> None:
        say = self.teller.say
        for met in slot.area.encounters:
            if met.kind == "trap":
                label = "".join(BOLD.findall(met.sign)[:1]).capitalize()
                met.notes[0] = say("trap-in-room", label=label, name=met.name, rule=met.notes[0])
            elif slot.mission:
                met.treasure.append(self._special(say("special"), slot.stage.stream))

    def _special(self, where: str, stream: Stream) -> Parcel:
        return Parcel(
            where=where,
            items=self.rules.treasure("special", self.teller, stream / "special"),
            source="special",
        )

    def stacks(self, slots: Sequence[GridSlot]) -> dict[str, int]:
        return {card.area.id: 2 * card.floor + (card.stack not in ("start", "near")) for card in self.cards}

    def connect(self, slots: Sequence[GridSlot], routes: Routes) -> None:
        """Locks a special treasure in a strongbox, whose key is on a card that is drawn earlier."""
        stream, rooms = (
            self.stream / "strongbox",
            [slot.stage for slot in slots if slot.area.kind == "room" and not slot.mission],
        )
        box = stream.pick(self.teller.plot_first(f"{FOLDER}/strongboxes", Strongbox))
        full = [slot.stage for slot in slots if slot.role and slot.role.is_full]
        stacks, lesser = self.stacks(slots), [stage for stage in rooms if stage not in full]
        thread, label = (
            Thread(kind="clue", first=box.first, second=box.second),
            BOLD.findall(box.second.notes[-1])[0],
        )
        for first, second in (
            *pairs_across(lesser, stacks, stream),
            *pairs_across(rooms, stacks, stream / "any"),
        ):
            if show_both(
                thread,
                first,
                second,
                {"first": reference(first.area.id), "second": reference(second.area.id)},
            ):
                second.hold(
                    self._special(self.teller.say("in-the-box", box=label.lower()), stream),
                    [*second.scenes][-1],
                )
                return

    def add_details(self, slot: GridSlot) -> None:
        """Adds any terrain, and the orders that the card gives."""
        stage, area, teller = slot.stage, slot.area, self.teller
        if slot.feature == "draw":
            stage.note(teller.say("draw-event"), part="encounter")
            area.notes, area.draws = [area.notes[-1], *area.notes[:-1]], True
        elif slot.mission:
            area.notes = [teller.tell(slot.mission.quest.rule), *area.notes, teller.say("finale-step")]
        if slot.role and slot.feature == "draw" and area.kind == "passage":
            self._name_hallway(slot)
        if stage.stream.chance(TERRAIN[area.kind] / (2 if self.plot else 1)):
            variety, stream = teller.variety, stage.stream / "terrain"
            grounds = self.library.entries(f"{FOLDER}/ground", Ground)
            suited = [key for key in grounds if grounds[key].anywhere or not self.plot]
            key = variety.ranked(suited or grounds, stream)[0]
            sights = variety.ranked(self.library.entries("story/features", list[str])[key], stream)
            text = next((text for text in sights if not variety.uses(text) and stage.can_say(text)), "")
            if text and stage.show(Scene(text=text, props=grounds[key].props, notes=[grounds[key].note])):
                variety.use(key)
                variety.use(text)

    def _name_hallway(self, slot: GridSlot) -> None:
        """Names it for the place, while there are such names left that fit a card."""
        teller = self.teller
        names = [
            title_case(teller.within(each)) for each in self.library.rows(f"{FOLDER}/hallway-names", str)
        ]
        fresh = teller.variety.fresh([name for name in names if len(name) <= LONGEST_NAME], [slot.area.name])
        slot.area.name = teller.variety.draw(fresh, slot.stage.stream / "name")

    @cached_property
    def effect(self) -> Effect:
        """With a plot it is the place's own hazard, so that nothing in the air contradicts it."""
        table = f"{FOLDER}/special-effect"
        if not self.teller.follows_plot(table):
            return self.afflictions.effect
        effect = self.library.roll(f"{table}-in-plot", self.stream / "effect").read(Effect)
        return Effect(name=effect.name, text=self.teller.tell(effect.text))

    # The whole

    def populate(self, adventure: Adventure, missions: Sequence[CardMission]) -> None:
        say, stream, blocks = self.teller.say, self.stream, self.rules.blocks
        name_floors(adventure, list(islice(cycle(self.setting.theme.floors), len(adventure.floors))), [])
        events = event_deck(self, sum(area.draws for area in adventure.areas().values()), stream / "events")
        adventure.piles = [
            Pile(name=say("event-pile"), encounters=[each for each in events if isinstance(each, Encounter)])
        ]
        adventure.events = [each for each in events if isinstance(each, TextCard)]
        adventure.tabletop = Tabletop(
            stacks=stacks_of(self.teller, self.cards), tables=random_tables(self, stream)
        )
        met = [key for key in adventure.cited() if key not in self.rules.bosses]
        wild = [key for key in met if blocks[key].faction == self.factions[-1]]
        blocks[(stream / "carrier").pick(wild or met)].lines.insert(-1, say("carrier"))

    def situation(self, mission: CardMission) -> list[str]:
        return [self.teller.phrases["situation"]]

    def brief(self, overview: Overview, mission: CardMission, informant: Informant) -> None:
        say, theme = self.teller.say, self.setting.theme
        assert overview.quest
        overview.quest.bullets = [
            say("theme", theme=theme.name.lower(), fabric=theme.fabric),
            card_count(self.teller, cast(Adventure, informant.routes.dungeon)),
            say("effect", **dict(self.effect)),
        ]

    def finale(self, mission: CardMission, adventure: Adventure) -> list[Section]:
        say, tell, quest = self.teller.say, self.teller.tell, mission.quest
        wants = self.library.entries("story/factions", Faction)[self.factions[0]].wants
        followers = [capital(say("finale-band", want=(self.stream / "finale").pick(wants)))] if wants else []
        truth = " ".join([say("finale-text", kind="[creature of villain]"), *followers, say("rumours-were")])
        lies = [
            say("false-rumour", text=each.text, truth=each.truth)
            for each in adventure.overview.rumours
            if not each.true
        ]
        if self.plot:  # whose own endings and events follow
            won = Section(title=say("success"), text=[f"{tell(quest.success)} {say('success-pay')}"])
            return [
                won,
                Section(title=say("failure"), text=[tell(quest.failure)]),
                Section(title=say("rumours-were").rstrip(":"), bullets=lies),
            ]
        return [
            Section(title=say("success"), text=[f"{tell(quest.success)} {say('success-pay')}"]),
            Section(title=say("failure"), text=[f"{tell(quest.failure)} {tell(self.setting.premise.doom)}"]),
            Section(title=say("finale"), text=[truth], bullets=lies),
        ]

    def hours(self, adventure: Adventure) -> float:
        return hours_of(self.library, adventure)

    def bind(self, adventure: Adventure, mission: CardMission) -> None:
        teller, tabletop, boss = self.teller, adventure.tabletop, self.chief(mission)
        assert tabletop
        odds = self.library.entries(f"{FOLDER}/rules", int)["action_point_odds"]
        has_action_point = (self.stream / "action point").chance(odds / 100)
        adventure.creatures[boss.id].lines[-1:-1] = [teller.say("action-point")] * has_action_point
        tabletop.details = [
            terrain_list(teller, adventure),
            *details(teller, self.afflictions._replace(effect=self.effect)),
        ]
        tabletop.secrets = secrets(teller, adventure, has_action_point)
        adventure.card_rules = sections(teller, "card-rules")
        adventure.aids = play_aids(teller, tabletop.stacks, len(adventure.floors) > 1)

    def treasure(self, parcel: Parcel, holder: Encounter | None, floor: int, stream: Stream) -> list[Item]:
        source = "special" if any(item.card for item in parcel.items) else parcel.source
        return self.rules.treasure(source, self.teller, stream, floor, holder)

    def revise(self, before: Adventure, after: Adventure) -> None:
        """Counts the terrain and the cards again, unless the GM has rewritten the count.

        An Action Point goes to whoever is now the boss."""
        if not (before.tabletop and after.tabletop):
            return
        point = polish(self.teller.say("action-point"))
        if any(point in block.lines for block in before.creatures.values()):
            bosses = {group.creature for met in after.encounters() for group in met.groups if group.name}
            for key, block in after.creatures.items():
                if (key in bosses) != (point in block.lines):
                    block.lines = [line for line in block.lines if line != point]
                    block.lines[-1:-1] = [point] * (key in bosses)
        was, now = (polished(terrain_list(self.teller, each)) for each in (before, after))
        after.tabletop.details = [now if section == was else section for section in after.tabletop.details]
        counts = [
            (card_count(self.teller, before), card_count(self.teller, after)),
            (
                stack_counts(self.teller, before.tabletop.stacks),
                stack_counts(self.teller, after.tabletop.stacks),
            ),
        ]
        for section in filter(
            None, (after.overview.quest, *(each for aid in after.aids for each in aid.sections))
        ):
            for old, new in counts:
                section.bullets = [line.replace(old, new) for line in section.bullets]

    def deal(self, kind: str, count: int | None) -> Hand:
        return deal_deck(self, kind, count)

    def check_tables(self) -> None:
        read_records(self.library, FOLDER, RECORDS)
