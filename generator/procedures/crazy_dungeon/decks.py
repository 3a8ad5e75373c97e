"""The decks that are shuffled, each made up by the odds of its table."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, cast

from generator.dice import Stream
from generator.floorplan.loose import chamber_room
from generator.game.odds import deal, table_odds
from generator.game.procedure import GridSlot
from generator.game.rules import Fight, Hand
from generator.model.cards import TextCard, Tile
from generator.model.encounter import Encounter
from generator.model.pieces import Section
from generator.model.story import Story
from generator.procedures.crazy_dungeon.features import feature_card, features
from generator.procedures.crazy_dungeon.floors import FOLDER, GridMapper
from generator.procedures.crazy_dungeon.procedure import CrazyDungeon
from generator.story.stage import Stage
from generator.story.wording import a

ONE_SHEET, TWO_SHEETS = 7, 16  # with the rules and the credits
SMALL_DECKS = ("trap", "npc", "quest")


def deal_deck(game: CrazyDungeon, kind: str, count: int | None) -> Hand:
    letter, dealer = DEALERS[kind]
    game.teller = game.teller.knowing({"villain": game.teller.say("some-villain")})
    cards = dealer(game, count or (ONE_SHEET if kind in SMALL_DECKS else TWO_SHEETS), game.stream / kind)
    rules = game.library.entries(f"{FOLDER}/deck-rules", Section)[kind]
    return Hand(rules.title, [game.teller.section(rules)], cards, letter)


def _dealt(game: CrazyDungeon, wanted: Collection[str], count: int, stream: Stream) -> list[str]:
    """Returns so many of these rows of the two tables of what is in a room."""
    odds = [
        pair
        for table in ("room-contents", "room-extras")
        for pair in table_odds(game.library, f"{FOLDER}/{table}", str)
    ]
    return deal([pair for pair in odds if pair[0] in wanted], count, stream)


def _encounters(game: CrazyDungeon, count: int, stream: Stream) -> list[Encounter]:
    rows = _dealt(game, game.fight_grades, count, stream)
    return [game.fight(Fight(game.fight_grades[row]), stream / number) for number, row in enumerate(rows)]


def _events(
    game: CrazyDungeon, count: int, stream: Stream, wanted: Collection[str] = ()
) -> list[Encounter | TextCard]:
    keys = _dealt(game, wanted or [*game.trap_kinds, *features(game.library), "stranger"], count, stream)
    return [_event(game, key, stream / number) for number, key in enumerate(keys)]


def _event(game: CrazyDungeon, key: str, stream: Stream) -> Encounter | TextCard:
    rules, teller = game.rules, game.teller
    if key in features(game.library):
        return feature_card(rules, teller, key, stream)
    if key in game.trap_kinds:
        trap, _ = rules.trap(key, teller, stream)
        return trap.model_copy(update={"doing": trap.sign.rstrip(".")})
    return rules.visitor(teller, stream).encounter.model_copy(update={"tells": [teller.say("fact-any")]})


def _rooms(game: CrazyDungeon, count: int, stream: Stream) -> list[GridSlot]:
    slots, mapper = [], GridMapper(game.library)
    for number, feature in enumerate(game.dealt("room-extras", count, stream), 1):
        loose = chamber_room(mapper.chamber(stream / number), "masonry", stream / number / "plan")
        stage = cast(Stage, game.stage(loose.area, loose.ways, None, 1, stream / number / "dressing"))
        slots.append(GridSlot(stage, feature=feature, tile=Tile(area=loose.area, ways=loose.ways)))
    return slots


def _treasures(game: CrazyDungeon, count: int, stream: Stream) -> list[TextCard]:
    """Anything but a chest is shown as the rules' own Item card."""
    rules, teller, cards = game.rules, game.teller, []
    items = rules.deck("item", None, ())
    by_name = {card.title: card for card in (items.cards if items else ())}
    for number, sort in enumerate(
        deal(table_odds(game.library, f"{FOLDER}/treasure-odds", str), count, stream)
    ):
        dice = stream / number
        if sort == "chest":
            card = feature_card(rules, teller, sort, dice)
        else:
            found = teller.say("card-found", place_found=teller.draw(f"{FOLDER}/cubbyholes", dice))
            item = rules.treasure("prize" if sort == "prize" else "find", teller, dice)[0]
            card = by_name[item.name].model_copy(update={"stars": 2 * (sort == "prize"), "lines": [found]})
        cards.append(card.model_copy(update={"kind": "treasure", "code": ""}))
    return cards


def _quests(game: CrazyDungeon, count: int, stream: Stream) -> list[TextCard]:
    keys = deal(table_odds(game.library, game.QUESTS, str), count, stream)
    return [_quest(game, key, stream / number) for number, key in enumerate(keys)]


def _quest(game: CrazyDungeon, key: str, stream: Stream) -> TextCard:
    """Each has a place, a patron and a villain of its own."""
    own = CrazyDungeon(game.rules, stream, Story())
    own.quests, mission = [key], own.accept(key, stream)
    mission.foes = {own.last_fight(mission).leader: 1}
    own.name_leader(mission, stream / "name")
    quest, kind = mission.quest, own.chief(mission).name
    names = {"villain": mission.leader, "captive": own.teller.new_name("human", stream / "captive")}
    teller = own.teller.knowing(
        {**names, "villain-kind": kind, "a-villain": a(kind), "goal": own.teller.say("last-room")}
    )
    return TextCard(
        kind="quest",
        title=quest.name,
        subtitle=teller.say("card-patron"),
        aloud=teller.tell(game.teller.variety.draw(quest.asks, stream)),
        figures={
            teller.say("card-reward"): mission.reward,
            teller.say("card-xp"): teller.within("{quest-xp}"),
        },
        step=teller.tell(quest.goal),
        lines=[teller.say("card-villain"), *map(teller.tell, quest.scene.notes if quest.scene else [])],
    )


DEALERS: dict[str, tuple[str, Callable[[CrazyDungeon, int, Stream], Sequence[Any]]]] = {
    "encounter": ("E", _encounters),
    "dungeon": ("D", _rooms),
    "event": ("V", _events),
    "trap": ("T", lambda game, count, stream: _events(game, count, stream, game.trap_kinds)),
    "npc": ("N", partial(_events, wanted=["stranger"])),
    "treasure": ("X", _treasures),
    "quest": ("Q", _quests),
}
