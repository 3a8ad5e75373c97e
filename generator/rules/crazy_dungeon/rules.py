"""Crazy Dungeon's rules, as the engine and a procedure ask for them."""

from collections.abc import Sequence
from copy import deepcopy
from functools import cached_property
from typing import Any

from generator.dice import Stream
from generator.game.checking import Citations, read_records
from generator.game.request import Wanted
from generator.game.rules import FIXED, Fight, Hand, Party, Rules, Sheets, mean_level
from generator.model.adventure import Adventure
from generator.model.encounter import Encounter, Group
from generator.model.merchant import Merchant
from generator.model.pieces import BOLD, Coinage, Item, Parcel, Section, StatBlock
from generator.model.props import PropKind
from generator.rules.crazy_dungeon.aids import play_aids
from generator.rules.crazy_dungeon.cards import catalogue, kit_packets, monster_card, party_cards
from generator.rules.crazy_dungeon.market import Keeper, roll_shop
from generator.rules.crazy_dungeon.monsters import (
    Allowance,
    Muster,
    loot_of,
    stars_for,
    stat_block,
    ware_item,
)
from generator.rules.crazy_dungeon.party import name_for, party_ranks, roll_party
from generator.rules.crazy_dungeon.rulebook import (
    COINS,
    FOLDER,
    Component,
    Goods,
    Monster,
    Psipower,
    Role,
    Rulebook,
    Stranger,
    Trap,
    money,
)
from generator.rules.crazy_dungeon.sheet import blank_character, character_of
from generator.rules.crazy_dungeon.shopping import Habits
from generator.story.creatures import Creature, Foes
from generator.story.facts import Meeting
from generator.story.strangers import draw_stranger, meet
from generator.story.telling import Teller
from generator.story.themes import Setting, find_theme
from generator.story.wording import Blanks, a, capital

SHARES = {"easy": "1", "fair": "2", "hard": "3", "lone": "3", "last": "last"}  # rows of threat-shares
SQUARES_A_MONSTER = 3  # which leaves room for furniture and for moving
ANYWHERE = "any"
CATALOGUES = ("monster", "move", "psipower", "item")
PRIZE_CARD = "X"


class CrazyRules(Rules):
    FOLDERS = (FOLDER,)
    IDIOMS = ("story/in-squares", "story/no-saves", "story/plain-coins", f"{FOLDER}/in-spaces")
    UNIT = "spaces"

    @cached_property
    def book(self) -> Rulebook:
        return Rulebook(self.library)

    def read_party(self) -> Party:
        ranks = party_ranks(self.book, self.request)
        return Party(ranks, mean_level(ranks))

    def say(self, phrase: str, /, **blanks: object) -> str:
        return self.book.say(phrase, **blanks)

    @property
    def coins(self) -> Coinage:
        return COINS

    def terms(self, floor: int | None = 1) -> Blanks:
        own = self.book.entries("terms", str)
        return {**self.book.blanks, **own, "tn": lambda base: str(base + self.party.level // 2)}

    def small_find(self, stream: Stream, floor: int = 1) -> str:
        return money(self.library.roll(f"{FOLDER}/trinket-worth", stream).read(int))

    # Monsters

    @cached_property
    def muster(self) -> Muster:
        return Muster(self.book, self.party.levels, self.request.difficulty, self._haunts(ANYWHERE))

    def _haunts(self, theme: str) -> dict[str, int]:
        """Returns how common each monster is there. A user's monster lives wherever its model does."""
        haunts = self.book.entries("haunts", dict[str, int])
        weights = haunts.get(ANYWHERE if self.request.as_rolled else theme, haunts[ANYWHERE])
        rows = self.library.table(f"{FOLDER}/monsters").rows
        return weights | {
            row.key: weights[row.like] for row in rows if row.like in weights and row.key not in weights
        }

    def settle(self, setting: Setting, stream: Stream, masters: str = "") -> list[str]:
        self.muster.weights = self._haunts(setting.key)
        return [masters] if masters else []

    def creatures(self) -> list[Creature]:
        haunts, villains = self.book.entries("haunts", dict[str, int]), self.book.rows("villains", str)
        homes = {theme: self._haunts(theme) for theme in haunts}
        return [
            self.creature(key)._replace(
                themes=tuple(theme for theme in homes if key in homes[theme]), leads=key in villains
            )
            for key in self.book.monsters
        ]

    def danger(self, creature: Creature) -> float:
        return self.book.monsters[creature.id].threat / self.muster.wanted(SHARES["last"])

    def creature(self, key: str) -> Creature:
        if (monster := self.book.monsters.get(key)) is None:
            return Creature(key, self.blocks[key].name, "", None)
        rank = 2 if monster.loud or monster.aloof else 1
        habits: dict[str, Any] = {"swims": monster.swims, "people": monster.people, "leads": monster.aloof}
        return Creature(
            key, monster.name, monster.faction, monster.manner, rank=rank, build=monster.build, **habits
        )

    def stat_block(self, key: str, level: int) -> StatBlock | None:
        return stat_block(self.book, self.book.monsters[key]) if key in self.book.monsters else None

    def choose_foes(self, wanted: Fight, squares: int | None, teller: Teller, stream: Stream) -> Foes:
        most = squares and max(1, (squares - len(self.party.levels)) // SQUARES_A_MONSTER)
        lurker = next((key for key, each in self.book.monsters.items() if each.lurks and wanted.in_water), "")
        own = [
            key
            for key, each in self.book.monsters.items()
            if wanted.faction and each.faction == wanted.faction and key != wanted.leader
        ]
        return self.muster.band(
            SHARES[wanted.grade],
            most,
            stream,
            leader=wanted.leader,
            favoured="" if own else lurker,
            among=own,
        )

    def fight(self, wanted: Fight, teller: Teller, stream: Stream) -> Encounter:
        book, threat, loot = self.book, self.muster.threat(wanted.foes), loot_of(self.book, wanted.foes)
        blocks = {
            key: self.blocks.setdefault(key, stat_block(book, book.monsters[key])) for key in wanted.foes
        }
        return Encounter(
            rating=book.say("threat", threat=threat),
            challenge=threat,
            stars=stars_for(threat, self.budgets),
            groups=[
                Group(creature=key, hit_points=[blocks[key].hit_points] * count)
                for key, count in wanted.foes.items()
            ],
            treasure=[Parcel(where=book.say("loot"), items=loot, source=FIXED)] if loot else [],
        )

    @property
    def budgets(self) -> list[int]:
        return self.muster.steps

    @staticmethod
    def rate(adventure: Adventure, fight: Encounter) -> None:
        threats = [
            adventure.creatures[group.creature].challenge for group in fight.groups for _ in group.hit_points
        ]
        if threats and adventure.budgets and all(threats):
            fight.challenge = threat = round(sum(filter(None, threats)))
            fight.rating, fight.stars = f"threat {threat}", stars_for(threat, adventure.budgets[:2])

    # Traps, people and treasure

    def trap(self, kind: str, teller: Teller, stream: Stream) -> tuple[Encounter, PropKind]:
        trap = self.book.entries("traps", Trap)[kind]
        tell = teller.variety.draw(trap.tells, stream / "tell")
        clue = capital(next(iter(BOLD.findall(tell)), trap.name))
        notes = [
            teller.say("trap-clue", clue=clue, trap=trap.name),
            teller.say("trap-effect", effect=trap.effect),
        ]
        xp = self.book.figures["trap-xp"]
        return Encounter(
            kind="trap", name=trap.name, stars=int(trap.stars), sign=tell, xp=xp, notes=notes
        ), trap.mark

    def visitor(self, teller: Teller, stream: Stream) -> Meeting:
        if teller.follows_plot(f"{FOLDER}/strangers"):
            drawn = draw_stranger(teller, stream)
            met = meet(teller, drawn, teller.new_name("human", stream / "name"))
            met.xp, met.notes = self.book.figures["trap-xp"], [*met.notes, teller.say("stranger-reward")]
            return Meeting(met, drawn.who, drawn.want, facts=1)
        stranger = teller.variety.draw(self.book.rows("strangers", Stranger), stream / "stranger")
        race = self.book.races[stranger.race]
        encounter = Encounter(
            kind="npc",
            name=teller.keep_name(name_for(self.book, race, stream / "name")),
            doing=teller.say(
                "stranger-doing", kind=a(f"{race.name.lower()} {stranger.kind}"), doing=stranger.doing
            ),
            sign=stranger.sign,
            xp=self.book.figures["trap-xp"],
            notes=[
                teller.say("stranger", saying=stranger.saying, want=stranger.want),
                teller.say("stranger-offer", offer=stranger.offer),
            ],
        )
        return Meeting(encounter, stranger.kind, stranger.want, facts=1)

    def treasure(
        self, source: str, teller: Teller, stream: Stream, floor: int = 1, holder: Encounter | None = None
    ) -> list[Item]:
        """A "cache" is rolled and a "find" is drawn, from one table. The usual kind is a chest's coins."""
        book, library = self.book, self.library
        if source == "prize":
            key = teller.variety.draw(
                library.look_up(f"{FOLDER}/prizes", self.party.level, list[str]), stream
            )
            return [ware_item(book, key, explained=True).model_copy(update={"card": PRIZE_CARD})]
        if source == "cache":
            return [ware_item(book, library.roll(f"{FOLDER}/search-finds", stream).text)]
        if source == "find":
            return [ware_item(book, teller.variety.draw(book.rows("search-finds", str), stream))]
        return [Item(name="coins", value=money(library.roll(f"{FOLDER}/chest", stream).read(int)))]

    def reward(self, stream: Stream, floor: int = 1) -> str:
        figures = self.book.figures
        return money(
            sum(figures["reward"] + (rank - 1) * figures["reward-a-rank"] for rank in self.party.levels)
        )

    # The shop, characters and cards

    def merchant(self, teller: Teller, stream: Stream) -> Merchant:
        return roll_shop(self.book, stream)

    def market(self, kind: str, stream: Stream) -> tuple[str, list[Merchant]]:
        shop = roll_shop(self.book, stream / "shop")
        return self.say("shop-title", keeper=shop.name), [shop]

    def equip(self, adventure: Adventure, stream: Stream) -> None:
        book, heroes = self.book, roll_party(self.book, self.party.levels, stream)
        adventure.reward_xp = book.figures["quest-xp"] * len(heroes)
        adventure.characters = [*map(character_of, heroes)]
        adventure.packets = kit_packets(book, heroes, list(adventure.creatures))
        adventure.aids = play_aids(book)
        adventure.card_rules = deepcopy(book.rows("kit-card-rules", Section))
        for section in adventure.card_rules[-1:]:  # loose cards have no credits page
            section.text.append(f"*{adventure.credits.footnote}*")

    def revise(self, before: Adventure, after: Adventure) -> None:
        """The monsters' cards follow the monsters."""
        was, now = before.cited(), after.cited()
        for packet in (each for each in after.packets if any(card.creature for card in each.cards)):
            packet.cards = [card for card in packet.cards if card.creature in now or card.creature not in was]
            lacking = self.book.monsters.keys() - {card.creature for card in packet.cards} - {*was}
            packet.cards += [monster_card(self.book, key) for key in now if key in lacking]

    def deck(self, kind: str, count: int | None, classes: Sequence[str]) -> Hand | None:
        """A rank leaves out the moves above it, and a theme the monsters that live elsewhere."""
        if kind not in CATALOGUES:
            return None
        book, request = self.book, self.request
        top = max(self.party.levels) if request.level or request.party else book.figures["top-rank"]
        local = self._haunts(find_theme(self.library, request.theme)) if request.theme else book.monsters
        rules = book.entries("deck-rules", Section)[kind]
        text = [book.tell(line, fair=self.muster.fair, party=self.party_in_words()) for line in rules.text]
        cards = catalogue(book, kind, count, top, [key for key in book.monsters if key in local])
        self.blocks |= {key: stat_block(book, book.monsters[key]) for card in cards if (key := card.creature)}
        return Hand(rules.title, [Section(title=rules.title, text=text)], cards, suits_party=False)

    def characters(self, wanted: Wanted, stream: Stream) -> Sheets:
        ranks = [
            wanted.level(place, self.request)
            for place in range(wanted.size(self.book.figures["usual-players"]))
        ]
        heroes = roll_party(self.book, ranks, stream, wanted)
        title = self.say("roster-title", name=heroes[0].name) if heroes[1:] else heroes[0].name
        cards = [card for cards in party_cards(self.book, heroes).values() for card in cards if wanted.cards]
        return Sheets(title, [*map(character_of, heroes)], cards=cards)

    def blank_sheets(self) -> Sheets:
        return Sheets(self.say("blank-title"), [blank_character(self.book)])

    def check_tables(self) -> None:
        book, cites = self.book, Citations(self.library, FOLDER).check
        cites("player-roles", Role, "move", book.moves, lambda role: role.moves)
        cites("player-roles", Role, "skill", book.skills, lambda role: role.skills)
        cites("player-roles", Role, "ware", book.wares, lambda role: role.buys + role.likes)
        cites("party-places", list[str], "role", book.roles, list)
        cites("shopping", Habits, "ware", book.wares, lambda habits: habits.light)
        cites("psipowers", Psipower, "component", book.components, lambda power: power.components)
        cites("components", Component, "ware", book.wares, lambda each: [each.gem])
        cites("wares", Goods, "material", book.materials, lambda ware: [ware.material])
        cites("monsters", Monster, "ware", book.wares, lambda monster: [loot.ware for loot in monster.loot])
        cites("haunts", dict[str, int], "monster", book.monsters, list)
        cites("search-finds", str, "ware", book.wares, lambda key: [key])
        cites("prizes", list[str], "ware", book.wares, list)
        cites("strangers", Stranger, "race", book.races, lambda each: [each.race])
        cites("shopkeepers", Keeper, "race", book.races, lambda each: [each.race])
        cites("shopkeepers", Keeper, "ware", book.wares, lambda each: [each.gift])
        read_records(
            self.library, FOLDER, {"traps": Trap, "threat-by-rank": Allowance, "deck-rules": Section}
        )
        play_aids(book)
