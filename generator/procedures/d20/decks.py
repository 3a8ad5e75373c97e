"""The kinds of d20 deck. Each procedure's dealer supplies what comes from its own tables."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, Generic, TypeVar

from generator.dice import Stream
from generator.floorplan.chambers.methods import SECTION
from generator.floorplan.geometry import FEET
from generator.game.d20 import DEADLY
from generator.game.events import hiding_place, skill_check
from generator.game.odds import deal, table_odds
from generator.game.procedure import GridSlot
from generator.game.quests import pay_for
from generator.game.rules import Fight, Hand
from generator.model.cards import TextCard
from generator.model.encounter import Encounter
from generator.model.pieces import Item, Parcel, Section
from generator.model.story import Story
from generator.procedures.d20.procedure import D20Mission, D20Procedure
from generator.procedures.d20.quests import Commission
from generator.story.facts import LIE, Meeting
from generator.story.mentions import foes_in_words
from generator.story.muster import LARGEST_GROUP, within
from generator.story.wording import a, listed, pick_title

P = TypeVar("P", bound=D20Procedure[Any])

LETTERS = {
    "encounter": "E",
    "dungeon": "D",
    "event": "V",
    "monster": "M",
    "trap": "T",
    "npc": "N",
    "treasure": "G",
    "quest": "Q",
}
TALKING = ("event", "npc")
ANY_ROOM = within(squares=48, widest=4)
STAR = "★"


class Dealer(ABC, Generic[P]):
    def __init__(self, procedure: P) -> None:
        self.procedure, self.rules, self.library = procedure, procedure.rules, procedure.library
        self.teller, self.muster = procedure.card_teller, procedure.muster

    @abstractmethod
    def fights(self, count: int, stream: Stream) -> list[Encounter]: ...

    @abstractmethod
    def traps(self, count: int, stream: Stream) -> list[Encounter]: ...

    @abstractmethod
    def people(self, count: int, stream: Stream) -> list[Encounter]: ...

    @abstractmethod
    def occupants(self, count: int, stream: Stream) -> list[Encounter]:
        """Returns fights, traps and NPCs, as the game mixes them in rooms."""

    @abstractmethod
    def tiles(self, count: int, stream: Stream) -> Sequence[GridSlot]: ...

    @abstractmethod
    def hoards(self, count: int, stream: Stream) -> list[list[Item]]: ...

    @abstractmethod
    def muster_quest(self, own: P, mission: D20Mission, stream: Stream) -> None:
        """Gives the quest of a card its foes, if it has any."""

    @abstractmethod
    def creature_odds(self) -> list[tuple[str, Fraction]]: ...

    def hand(self, kind: str, count: int | None) -> Hand:
        makers: dict[str, Callable[[int, Stream], Sequence[Any]]] = {
            "encounter": self.fights,
            "dungeon": self.tiles,
            "event": self._events,
            "monster": self._monsters,
            "trap": self.traps,
            "npc": self.people,
            "treasure": self._treasures,
            "quest": self._quests,
        }
        procedure, teller, library = self.procedure, self.teller, self.library
        cards = makers[kind](count or library.entries("d20/deck-sizes", int)[kind], procedure.stream / kind)
        names = {"deck": teller.say(f"{kind}-deck"), "theme": procedure.setting.theme.name}
        rules = library.entries("d20/deck-rules", list[Section]) | library.entries(
            f"{procedure.FOLDER}/deck-rules", list[Section]
        )
        how_to_play = [*map(teller.section, rules[kind] + (rules["talk"] if kind in TALKING else []))]
        return Hand(
            teller.say("themed-title" if procedure.request.theme else "title", **names),
            how_to_play,
            cards,
            LETTERS[kind],
        )

    def _events(self, count: int, stream: Stream) -> list[Encounter | TextCard]:
        kinds = Counter(deal(table_odds(self.library, "d20/event-kinds", str), count, stream))
        return [
            *self.occupants(kinds["occupants"], stream / "occupants"),
            *(skill_check(self.teller, stream / "check" / each) for each in range(kinds["check"])),
            *(self.procedure.find(stream / "find" / each) for each in range(kinds["find"])),
        ]

    def _treasures(self, count: int, stream: Stream) -> list[TextCard]:
        return [
            self._treasure(items, stream / "place" / each)
            for each, items in enumerate(self.hoards(count, stream))
        ]

    def _treasure(self, items: list[Item], stream: Stream) -> TextCard:
        rules, say = self.rules, self.teller.say
        coins, total = [item for item in items if item.name == "coins"], sum(map(rules.worth, items))
        # A hoard with little in it has room for some colour.
        colour = ["coinages"] * (bool(coins) and len(items) < 3) + ["curios"] * (len(items) < 4)
        card = hiding_place(self.teller, any(map(rules.is_bulky, items)), colour, stream)
        share, piece = total // len(rules.party.levels), rules.coins["gp"]
        figures = {
            "hoard-coins": sum(map(rules.worth, coins)),
            "hoard-total": total,
            "hoard-share": share // piece * piece or share,
        }
        card.figures = {say(label): rules.money(amount) for label, amount in figures.items()}
        card.treasure = [
            Parcel(where=say("hoard-item" if item.note else "hoard-valuable"), items=[item])
            for item in items
            if item not in coins
        ]
        return card

    def _monsters(self, count: int, stream: Stream) -> list[TextCard]:
        """A repeat, or a stranger to the theme that was asked for, gives way to another of its level."""
        known, theme = self.muster.listed, self.procedure.request.theme and self.procedure.setting.key
        spare = {each.id: each for each in (stream / "spare").shuffled(self.muster.hostile)}
        dealt = deal(self.creature_odds(), count, stream, lambda key: known[key].level, lambda key: key)
        chosen: list[str] = []
        for key in dealt:
            wanted = known[key]
            if spare and (key in chosen or (theme and theme not in wanted.themes)):
                templates = {known[each].template for each in chosen} - {""}
                key = min(
                    spare.values(),
                    key=lambda each: (
                        abs(each.level - wanted.level),
                        bool(theme) and theme not in each.themes,
                        each.id in dealt,
                        each.template in templates,
                    ),
                ).id
            spare.pop(key, None)
            chosen.append(key)
        return [self._monster(key) for key in sorted(chosen, key=lambda key: (known[key].level, key))]

    def _monster(self, key: str) -> TextCard:
        rules, say, block = self.rules, self.teller.say, self.rules.enrol(key)
        numbers: dict[int, list[int]] = {}
        for count in range(1, LARGEST_GROUP + 1):
            if (level := self.muster.level_of({key: count})) < rules.party.level + DEADLY:
                numbers.setdefault(rules.stars(level), []).append(count)
        fights = [
            f"{STAR * stars}\u00a0{counts[0]}" + f"–{counts[-1]}" * (len(counts) > 1)
            for stars, counts in numbers.items()
        ]
        return TextCard(
            kind="creature",
            title=block.name,
            creature=key,
            stars=rules.stars(self.muster.listed[key].level),
            step=say(
                "monster-step", points=block.hit_points, dice=rules.bestiary.hit_dice(key), xp=f"{block.xp:,}"
            ),
            lines=[say("monster-numbers" if fights else "monster-deadly", numbers=listed(fights, "or"))],
        )

    def _quests(self, count: int, stream: Stream) -> list[TextCard]:
        known, level = self.procedure.known_quests, self.rules.party.level
        odds = [
            (key, chance)
            for key, chance in table_odds(self.library, self.procedure.QUESTS, str)
            if known[key].least_level <= level and (level > 1 or known[key].first_adventure)
        ]
        return [self._quest(key, stream / number) for number, key in enumerate(deal(odds, count, stream))]

    def _quest(self, key: str, stream: Stream) -> TextCard:
        """Each has a patron, a place and foes of its own."""
        own = type(self.procedure)(self.rules, stream, Story())
        own.quests, own.commission = [key], Commission([key])
        mission = own.accept(key, stream / "errand")
        self.muster_quest(own, mission, stream / "villain")
        quest, mission.words["reward"] = mission.quest, mission.reward
        fight = (
            own.fight(Fight("last", mission.foes, name=mission.leader), stream / "foes")
            if mission.foes
            else None
        )
        kind = a(own.chief(mission).name) if fight else ""
        if fight and own.is_pack(mission):
            kind = own.teller.say("pack", foes=foes_in_words(fight, self.rules.blocks))
        goal = own.teller.say("unknown-rooms" if quest.goal_rooms > 1 else "unknown-room")
        distance = str(quest.sections * SECTION * FEET)
        teller = own.card_teller.knowing(
            {
                **mission.blanks,
                "goal": goal,
                "villain": mission.leader,
                "villain-kind": kind,
                "distance": distance,
            }
        )
        # Some rules count on a finished map, or on statistics that the module has changed.
        rules = self.library.entries("d20/quest-card-rules", list[str]).get(quest.name, quest.rules)
        office = teller.say("other-role", role=quest.role) if quest.role else teller.say("role")
        return TextCard(
            kind="quest",
            title=pick_title([*quest.titles, *own.setting.premise.titles], teller.blanks, stream / "title"),
            subtitle=teller.say("asked-by", quest=quest.name, office=office),
            stars=fight.stars if fight else 0,
            aloud=f'"{teller.tell(self.teller.variety.draw(quest.asks, stream))}"',
            step=teller.say("goal", goal_text=teller.tell(quest.goal)),
            lines=[*map(teller.tell, rules), teller.say("reward", pay=pay_for(teller, mission))],
            treasure=own.quest_hoard(quest, stream / "hoard"),
            groups=fight.groups if fight else [],
        )

    def informed(self, meeting: Meeting, stream: Stream) -> Encounter:
        """With no map to tell of, a fact or a lie bears on the roll to find the quest room."""

        def hint(effect: str) -> str:
            return self.teller.say(effect, way=self.teller.draw("d20/directions", stream))

        encounter = meeting.encounter
        encounter.tells = [hint("true-way") for _ in range(meeting.facts)]
        for row in encounter.table.rows if encounter.table else ():
            row[-1] = hint("false-way") if row[-1] == LIE else row[-1]
        return encounter


def rate_rooms(rooms: Sequence[GridSlot], stars: Sequence[int]) -> None:
    """Gives the largest rooms the hardest fights."""
    by_size = sorted(rooms, key=lambda slot: len(slot.stage.furnisher.floor))
    for slot, rating in zip(by_size, sorted(stars), strict=True):
        assert slot.tile
        slot.tile.stars = rating
