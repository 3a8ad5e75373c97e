"""What every procedure supplies. The engine calls these in the order in which they stand here.

Each method that is not abstract does what most games do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, ClassVar, Generic, TypeVar

from generator.dice import Stream
from generator.errors import OptionError, TableError, suggest
from generator.files.writing import slug
from generator.floorplan.brief import Plan
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.geometry import floor_squares
from generator.floorplan.given import size_of
from generator.floorplan.routes import Routes
from generator.game.given import place_name, themes_for
from generator.game.idea import Idea, Premises, people_by_faction, read_idea
from generator.game.quests import Arc, Mission, Quest
from generator.game.request import Request
from generator.game.rules import Fight, Hand, Rules
from generator.game.villains import candidates, weigh
from generator.model.adventure import Adventure, Overview
from generator.model.campaign import CampaignPart
from generator.model.cards import Tile
from generator.model.dungeon import Area, Dungeon, Link, Way
from generator.model.encounter import Encounter, Group
from generator.model.pieces import Item, Parcel, Section
from generator.model.story import Story
from generator.story.creatures import Creature, Foes, find_doing, leader_name
from generator.story.facts import Informant, Meeting
from generator.story.plots import Villain
from generator.story.scenes import Doing, Furnishing, RoomSize, Scene
from generator.story.situation import Role, Situation
from generator.story.stage import BareStage, Stage, room_kinds
from generator.story.telling import Teller, Variety, varied
from generator.story.themes import (
    Faction,
    Premise,
    RoomKind,
    Setting,
    find_theme,
    roll_setting,
    themes,
    with_own_rooms,
)
from generator.story.wording import Blanks
from generator.story.workings import OwnRoom

R = TypeVar("R", bound=Rules)
Q = TypeVar("Q", bound=Quest)
MAX_QUESTS = 40  # rolls, for one that suits a plot
ALWAYS_A_VILLAIN = (
    "That plot has no villain, and every quest of this game has one.",
    "Choose another from `delvepress tables show plots`, or leave out --system.",
)
OWN_PASSAGES = 0.6  # how often a corridor has one of the theme's own lines


@dataclass(eq=False)
class Slot:
    """One area, and what kind of thing is to be in it."""

    stage: BareStage
    fight: Fight | None = None
    trap: str = ""  # which kind, in the procedure's or the rules' own terms
    visitor: bool = False
    feature: str = ""
    mission: Mission[Any] | None = None  # if this is one of its rooms
    is_goal: bool = False  # so it is the premise's own room
    role: Role | None = None  # its part in the plot
    tile: Tile | None = None  # if it is for a Dungeon Card

    @property
    def area(self) -> Area:
        return self.stage.area


@dataclass(eq=False)
class GridSlot(Slot):
    stage: Stage


S = TypeVar("S", bound=Slot)


class Procedure(ABC, Generic[R, Q, S]):
    """One source's way to make a dungeon, opened for one adventure or deck."""

    FOLDER: ClassVar[str]
    WORDINGS: ClassVar[tuple[str, ...]]  # its tables of set phrases; the first that has a phrase gives it
    QUESTS: ClassVar[str]  # the table that rolls one
    LETTERS: ClassVar[Mapping[str, str]] = {"fight": "E", "trap": "T", "npc": "N"}  # of cards' codes
    STAGE: ClassVar[type[Stage]] = Stage
    ROOMS_A_TOY: ClassVar[int] = 5
    MIXES_ROOM_SIZES: ClassVar[bool] = False
    MOVES_CONTENTS: ClassVar[bool] = True  # the plot may say which room has which fight or trap

    def __init__(self, rules: R, stream: Stream, fixed: Story, arc: Arc | None = None) -> None:
        """`fixed` is whatever a saved adventure or a campaign has already settled."""
        self.rules, self.library, self.request = rules, rules.library, rules.request
        self.stream, self.fixed, self.arc = stream, fixed, arc
        self.home = arc.home if arc else stream / "home"
        self.meetings: list[Meeting] = []
        self.tells_plots = False  # the engine sets it for an adventure; a Quest card has no plot
        self.plot: Situation | None = None  # as rolled, and in a deck, there is none

    # The quest and the place

    def premises(self) -> Premises:
        return {key: self.library.rows(f"story/{key}-premises", Premise) for key in themes(self.library)}

    @cached_property
    def idea(self) -> Idea:
        return read_idea(self.rules, self.premises, self.stream / "idea")

    @property
    @abstractmethod
    def known_quests(self) -> Mapping[str, Q]: ...

    def choose_quests(self) -> list[str]:
        """Returns the keys of the quest and of any side quest."""
        asked = self.request.quest
        if asked and slug(asked) not in self.known_quests:
            raise OptionError(
                f"'{asked}' is not a quest of this game.", suggest(slug(asked), self.known_quests)
            )
        stream, plot = self.stream / "quest", self.idea.plot
        if plot and plot.villain == "none":
            raise OptionError(*ALWAYS_A_VILLAIN)
        for _ in range(MAX_QUESTS):
            rolled = self.library.roll(self.QUESTS, stream)
            if not plot or self.known_quests[rolled.key or rolled.text].aim in plot.aims:
                break
        return [slug(asked) if asked else rolled.key or rolled.text]

    @cached_property
    def quests(self) -> list[str]:
        return self.choose_quests()

    def suited_themes(self) -> Sequence[str]:
        given = self.request.floor_plan
        return themes_for(self.library, given) if given else list(themes(self.library))

    def asked_theme(self) -> str:
        return self.request.theme or ""

    def settled_story(self) -> Story:
        """Returns `fixed` with what the user asked for, and the name on their own floor plan."""
        fixed, idea, usual = self.fixed, self.idea, self.asked_theme()
        asked = {
            "theme": find_theme(self.library, theme) if (theme := fixed.theme or usual) else "",
            "premise": fixed.premise or idea.premise,
            "place": fixed.place or idea.place or place_name(self.library, self.request.floor_plan),
            "town": fixed.town or idea.town,
        }
        return fixed.model_copy(update=asked)

    def choose_setting(self) -> Setting:
        story, idea = self.settled_story(), self.idea
        story.theme = story.theme or (self.stream / "theme").pick(
            idea.among(self.suited_themes()) or idea.among(list(themes(self.library)))
        )
        premises = self.library.choices(table := f"story/{story.theme}-premises", Premise)
        if not (premises := [each for each in premises if self.fixed.premise or idea.suits(each)]):
            raise OptionError(f"What --set gives {table} does not suit the other options.", "Leave it out.")
        premises = [with_own_rooms(self.library, story.theme, each) for each in premises]
        return roll_setting(self.library, story, self.stream / "setting", self.home, premises)

    @cached_property
    def setting(self) -> Setting:
        return self.choose_setting()

    def choose_factions(self) -> list[str]:
        """Returns those who live here, the masters first."""
        masters = next(iter(self.fixed.factions), self.idea.masters)
        return self.rules.settle(self.setting, self.stream / "cast", masters)

    @cached_property
    def factions(self) -> list[str]:
        return self.choose_factions()

    def opening_blanks(self, teller: Teller) -> Blanks:
        """Returns the blanks that are known before the dungeon is."""
        return {}

    @cached_property
    def teller(self) -> Teller:
        """It knows the rules' terms and the setting.

        The engine gives it the quest's names once they are rolled."""
        library, rules, setting = self.library, self.rules, self.setting
        for name, meaning in library.entries("story/terms", str).items():
            if name not in rules.terms():
                raise TableError(f"This game has no term for {{{name}}}.", f"Add one that gives {meaning}.")
        wordings = (*self.WORDINGS, "story/given-wording", "story/wording")
        phrases = {key: text for table in wordings[::-1] for key, text in library.entries(table, str).items()}
        idioms = {old: new for table in rules.IDIOMS for old, new in library.entries(table, str).items()}
        terms = varied(rules.terms(), variety := Variety(), self.stream / "terms")
        teller = Teller(library, {**terms, **setting.blanks}, rules.small_find, phrases, idioms, variety)
        teller.keep_name(setting.patron, "patron")
        factions = library.entries("story/factions", Faction)
        is_outpost = self.arc and not self.arc.in_person  # where the master's own band is not
        bands = {
            role: (dice / role).pick(factions[key].bands or [key])
            for role, dice, keys in (
                ("band", self.stream if is_outpost else self.home, self.factions[:1]),
                ("rivals", self.stream, self.factions[1:2] or self.factions),
            )
            for key in keys
        }
        return teller.knowing({**bands, **self.opening_blanks(teller)})

    def teller_on(self, floor: int) -> Teller:
        if self.rules.level_on(floor) == self.rules.level_on(1):
            return self.teller
        return replace(
            self.teller.knowing(varied(self.rules.terms(floor), self.teller.variety, self.stream / "terms")),
            small_find=partial(self.rules.small_find, floor=floor),
        )

    @property
    def has_set_rooms(self) -> bool:
        """Whether --set says what every room is, which leaves none for a plot."""
        return False

    def quest(self, key: str) -> Q:
        """Returns it in the story's terms, if there is to be a plot."""
        has_plot = self.setting.premise.workings and not self.request.as_rolled and self.tells_plots
        return self.known_quests[key].in_plot() if has_plot else self.known_quests[key]

    def accept(self, key: str, stream: Stream, is_side: bool = False) -> Mission[Q]:
        return Mission(key, self.quest(key), self.rules.reward(stream), is_side)

    def titles(self, quest: Q) -> list[str]:
        """Returns those that the adventure could have. A quest's may be jokes, so they suit only the wry."""
        premise = self.setting.premise
        return [*(quest.titles if premise.tone == "wry" else ()), *premise.titles]

    # The floor plan

    @abstractmethod
    def lay_out(self, missions: Sequence[Mission[Q]]) -> Plan: ...

    def place_quests(self, missions: Sequence[Mission[Q]], plan: Plan, routes: Routes) -> Blanks:
        """Gives each mission its rooms, foes and leader.

        Returns any blanks of this game's own that follow."""
        mission, goal = missions[0], plan.dungeon.areas()[plan.dungeon.goal or ""]
        squares = len(floor_squares(goal)) if goal.outline else None
        wanted = replace(self.last_fight(mission), floor=len(plan.dungeon.floors))
        mission.rooms = [goal.id]
        mission.foes = self.rules.choose_foes(wanted, squares, self.teller, self.stream / "villain")
        self.follow_idea(mission, Furnisher(goal, []) if goal.outline else None, wanted.floor)
        self.name_leader(mission, self.stream / "villain" / "name")
        return {"captive": self.teller.new_name("human", self.stream / "captive", "captive")}

    def last_fight(self, mission: Mission[Q]) -> Fight:
        return Fight("last", faction="".join(self.factions[:1]))

    def follow_idea(self, mission: Mission[Q], room: Furnisher | None, floor: int = 1) -> None:
        """Gives the last fight to the villain that was asked for, or to one who suits the plot or faction."""
        idea, role, stream = self.idea, self.villain_role(mission), self.stream / "idea" / "villain"
        leader, sort = idea.villain, idea.plot.villain if idea.plot else role
        chief = self.chief(mission) if idea.faction and role == "schemer" else None
        is_stranger = chief and chief.faction != idea.faction and chief.body != "dragon"
        if leader:
            weigh(self.rules, leader)
        elif sort != "none" and (sort != role or is_stranger):
            masters, theme = "".join(self.factions[:1]), self.setting.key
            able = candidates(self.rules, sort, masters, stream, lambda each: theme in each.themes)
            leader = next((each for each in able if not room or room.holds([each.squares])), None)
        if leader:
            mission.foes = self.led_by(mission, leader, room, floor, stream)

    def led_by(
        self, mission: Mission[Q], leader: Creature, room: Furnisher | None, floor: int, stream: Stream
    ) -> Foes:
        """Returns the last fight's foes, with followers to make it up. A wild leader has its own kind."""
        wanted = replace(self.last_fight(mission), leader=leader.id, floor=floor)
        own = self.library.entries("story/factions", Faction).get(leader.faction)
        if own and own.wild and leader.faction in self.rules.masters():
            wanted = replace(wanted, faction=leader.faction)
        return self.rules.choose_foes(wanted, len(room.floor) if room else None, self.teller, stream)

    def name_leader(self, mission: Mission[Q], stream: Stream) -> None:
        if self.idea.name and not mission.is_side:
            mission.leader = self.teller.keep_name(self.idea.name, mission.role)
        else:
            mission.leader = leader_name(self.teller, self.chief(mission), stream, mission.role)

    def chief(self, mission: Mission[Q]) -> Creature:
        return self.rules.creature(next(iter(mission.foes)))

    def stage(
        self, area: Area, ways: Sequence[Way], size: RoomSize | None, floor: int, stream: Stream
    ) -> BareStage:
        """Returns a stage for an area. `ways` start with the one that the party comes by."""
        if not area.outline:
            raise OptionError(
                f"Area {area.id} has no outline to furnish.", "Give it one, or edit it by hand."
            )
        furnisher = Furnisher(area, ways)
        size = size or (size_of(len(furnisher.floor)) if area.kind == "room" else "small")
        return self.STAGE(self.teller_on(floor), furnisher, size, stream, floor)

    # What is in each area

    @abstractmethod
    def contents(self, stages: Mapping[str, Any], missions: Sequence[Mission[Q]], plan: Plan) -> list[S]:
        """Returns a slot for each stage, in order."""

    @abstractmethod
    def contents_again(self, stage: Any, old: Area, adventure: Adventure) -> S:
        """Returns a slot for one area of a saved adventure, as an ordinary one, with no key or quest."""

    def villain_role(self, mission: Mission[Q]) -> Villain:
        """Returns what a plot can make of the quest's leader."""
        return "none" if not mission.foes else "schemer" if self.chief(mission).thinks else "beast"

    def has_people(self, mission: Mission[Q]) -> bool:
        """Says whether the masters have hands and speech."""
        if self.factions and self.idea.masters:  # who need not be of the villain's kind
            return self.factions[0] in people_by_faction(self.rules)
        return bool(self.factions and mission.foes) and self.chief(mission).is_folk

    def cast_fight(self, slot: S, wanted: Fight, stream: Stream) -> Foes:
        """Returns foes of the wanted faction, if it has any to suit the area and the fight's strength."""
        return self.rules.choose_foes(
            replace(wanted, floor=slot.stage.floor), slot.stage.free_squares, self.teller, stream
        )

    def needed_rooms(self) -> Sequence[OwnRoom]:
        """Returns a room of each use that this game says the place must have, the most needed first."""
        return []

    def drop_scenery(self, slot: S) -> None:
        """Takes from a slot any rolled fixture that is only scenery, since the story has the room's own."""

    def lay_ground(self, slot: S) -> None:
        """Adds whatever the occupants must fit round."""

    def fight(self, wanted: Fight, stream: Stream, squares: int | None = None) -> Encounter:
        """Returns a fight that is ready to run, with something for the foes to be doing."""
        teller, rules = self.teller_on(wanted.floor), self.rules
        wanted = replace(
            wanted, foes=wanted.foes or rules.choose_foes(wanted, squares, teller, stream / "muster")
        )
        fight, doing = rules.fight(wanted, teller, stream), self._doing_now(wanted, stream / "doing")
        fight.doing, fight.sign = teller.within(doing.doing), teller.tell(doing.sign)
        fight.notes[:0] = filter(None, [teller.tell(doing.want)])
        if wanted.name:  # the leader is the sturdiest of its kind, and has at least the usual hit points
            key, (first, *rest) = fight.groups[0].creature, sorted(fight.groups[0].hit_points, reverse=True)
            leader = Group(
                creature=key, name=wanted.name, hit_points=[max(first, rules.blocks[key].hit_points)]
            )
            fight.groups[:1] = [leader, *([Group(creature=key, hit_points=rest)] if rest else [])]
        return fight

    def _doing_now(self, wanted: Fight, stream: Stream) -> Doing:
        if wanted.doing or not self.plot:
            return wanted.doing or self.doing(wanted, stream)
        creatures = {self.rules.creature(key): count for key, count in wanted.foes.items()}
        chief = next(iter(creatures))
        alike = sum(count for each, count in creatures.items() if each.manner == chief.manner)
        return self.plot.doing(
            self.teller, chief, alike, None if wanted.wandering else wanted.side or "nobody", stream
        )

    def doing(self, wanted: Fight, stream: Stream) -> Doing:
        creatures = {self.rules.creature(key): count for key, count in wanted.foes.items()}
        chief = next(iter(creatures))
        if wanted.name and chief.thinks:
            return self.teller.variety.draw(self.library.rows("story/holding-court", Doing), stream)
        alike = sum(count for each, count in creatures.items() if each.manner == chief.manner)
        return find_doing(self.teller, chief, alike, stream, wanted.wandering)

    def add_fight(self, slot: S, wanted: Fight, stream: Stream) -> None:
        slot.stage.seat(self.fight(wanted, stream, slot.stage.free_squares), self.rules.blocks)

    def add_trap(self, slot: S, stream: Stream) -> None:
        slot.stage.set_trap(*self.rules.trap(slot.trap, slot.stage.teller, stream))

    def visitor(self, slot: S, stream: Stream) -> Meeting:
        return self.rules.visitor(slot.stage.teller, stream)

    def add_features(self, slot: S) -> None:
        """Adds whatever must be seen, before the words are spent on the kind of room."""

    def room_kinds(self, slot: S) -> Sequence[Sequence[RoomKind]]:
        """Returns what the room could be, best first. With none, the procedure names the room itself."""
        return room_kinds(self.setting, slot.stage, slot.is_goal, mixed=self.MIXES_ROOM_SIZES)

    def passage_line(self, stage: BareStage) -> str:
        """Returns what is read aloud in a corridor.

        The theme's lines are few, so they alternate with others."""
        variety, stream = self.teller.variety, stage.stream
        fresh = [line for line in self.setting.theme.passages if not variety.uses(line)]
        is_own = fresh and stream.chance(OWN_PASSAGES)
        return variety.draw(fresh if is_own else self.library.rows("story/passages", str), stream)

    @abstractmethod
    def connect(self, slots: Sequence[S], routes: Routes) -> None:
        """Hangs doors and leaves keys, and whatever else this game puts between areas."""

    def stacks(self, slots: Sequence[S]) -> Mapping[str, int] | None:
        """Where rooms are shuffled cards, returns the order in which each area's stack is drawn."""
        return None

    @abstractmethod
    def add_details(self, slot: S) -> None:
        """Adds light, hidden coins and whatever else can have the words that are left."""

    def light_by_story(self, slot: S) -> bool:
        """Lights an area by who is in it and what is seen there, unless the story leaves it to the dice."""
        role, stage = slot.role, slot.stage
        if not role or not (role.is_told or role.side == "nobody"):
            return False
        met = [self.rules.creature(group.creature) for each in slot.area.encounters for group in each.groups]
        has_locals = not slot.fight and any(beat.people and beat.side == "neighbours" for beat in role.beats)
        if (
            any(each.is_folk for each in met)
            or has_locals
            or slot.visitor
            or {"chief", "keeper"} & {*role.landmarks}
        ):
            stage.show(Scene(text="", props=[Furnishing(kind="lantern", spot="scattered")]), always=True)
            stage.tag(self.teller.say("light-lit"))
        else:
            is_dim = slot.area.kind == "room" and stage.shows_light
            stage.tag(self.teller.say("light-dim" if is_dim else "light-dark"))
        return True

    @property
    def relic_card(self) -> str:
        """The letter of the cards for the story's own magic things, if it deals any."""
        return ""

    # The whole

    @abstractmethod
    def populate(self, adventure: Adventure, missions: Sequence[Mission[Q]]) -> None:
        """Adds what is in no one area: floors' notes, wanderers, and piles of cards."""

    def situation(self, mission: Mission[Q]) -> list[str]:
        """Returns the sentences that tell the GM what is going on."""
        premise = self.setting.premise
        now = self.teller.phrases[self.state_of_affairs(mission)]
        return [premise.built, premise.fell, now, mission.quest.situation, premise.doom]

    def state_of_affairs(self, mission: Mission[Q]) -> str:
        return "ruled" if self.chief(mission).thinks else "squatted"

    @abstractmethod
    def brief(self, overview: Overview, mission: Mission[Q], informant: Informant) -> None:
        """Adds this game's own parts to the overview: who is here, and what can be learnt beforehand."""

    def finale(self, mission: Mission[Q], adventure: Adventure) -> list[Section]:
        quest, teller = mission.quest, self.teller
        texts = {"finale": quest.finale, "success": quest.success, "failure": quest.failure}
        if not self.plot:
            texts["loose-ends"] = f"{teller.say('still-there')} {self.setting.premise.doom}"
        return [
            Section(title=teller.say(name), text=[teller.tell(text, mission.blanks)])
            for name, text in texts.items()
        ]

    @abstractmethod
    def hours(self, adventure: Adventure) -> float:
        """Returns how long it takes to play, stocked as it now is."""

    def bind(self, adventure: Adventure, mission: Mission[Q]) -> None:
        """Adds its play aids, and any cards that cite others by their codes."""

    def credited(self, has_map: bool = False) -> list[str]:
        """Returns the folders of tables whose sources the work uses, its own first."""
        return [self.FOLDER, *self.rules.FOLDERS]

    # Rerolls, decks and campaigns

    def treasure(self, parcel: Parcel, holder: Encounter | None, floor: int, stream: Stream) -> list[Item]:
        """Returns other treasure for the same place."""
        return self.rules.treasure(parcel.source, self.teller_on(floor), stream, floor, holder)

    def give_card(self, items: list[Item], adventure: Adventure, stream: Stream) -> None:
        """Marks any of these rerolled items that is to have a card, with the letter of its code."""

    def fit_new_room(self, area: Area, link: Link, floor: int, stream: Stream) -> None:
        """Names the way into a room that a GM adds, and gives the room whatever no reroll would."""
        if link.secret:
            link.note = self.teller_on(floor).say("secret")
        elif link.kind == "door":
            link.name = stream.pick(self.setting.theme.doors)

    def revise(self, before: Adventure, after: Adventure) -> None:
        """Brings up to date whatever it wrote about the whole dungeon, after a reroll or a new room."""

    @abstractmethod
    def deal(self, kind: str, count: int | None) -> Hand:
        """Returns a deck. With no `count`, it has as many cards as suit the kind."""

    def campaign(self, parts: int, roll: Callable[[Request, Story, Arc], Adventure]) -> "Series":
        """Returns linked adventures, each made by `roll`. Only a game that declares campaigns is asked."""
        raise OptionError("This game has no campaigns.", "Leave out --campaign.")

    @abstractmethod
    def check_tables(self) -> None:
        """Reads every record that it uses, so that a mistake shows before it is rolled."""


@dataclass
class Series:
    """A campaign as its procedure rolls it."""

    title: str
    story: list[Section]
    parts: list[CampaignPart]
    adventures: list[Adventure]


def ways_in(routes: Routes, area: Area, arrival: Way | None) -> list[Way]:
    """Returns an area's entrances and links, with the one that the party comes by first."""
    ways: list[Way] = [way for way in routes.dungeon.entrances if way.area == area.id]
    return sorted([*ways, *routes.links[area.id]], key=lambda way: way is not arrival)


def bears_key(dungeon: Dungeon, area: Area) -> bool:
    """Says whether someone in the area carries a key."""
    return any(link.carried and link.key == area.id for link in dungeon.links)


def name_floors(dungeon: Dungeon, names: Sequence[str], notes: Sequence[str]) -> None:
    for number, floor in enumerate(dungeon.floors):
        floor.name, floor.notes = names[number] if number < len(names) else "", list(notes)


AnyProcedure = Procedure[Any, Any, Any]
