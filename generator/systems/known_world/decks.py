"""Decks that stand alone, dealt in the proportions of their tables."""

from collections.abc import Callable, Sequence

from generator.dice import Stream
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.geometry import floor_squares
from generator.floorplan.given import size_of
from generator.floorplan.grid import EAST, NORTH, SOUTH, WEST
from generator.floorplan.tabletop import way_out
from generator.model.cards import TextCard, Tile
from generator.model.deck import Deck
from generator.model.encounter import Encounter
from generator.model.pieces import Section
from generator.story.setting import roll_setting, themes
from generator.story.stage import Stage
from generator.story.staging import OPENING_WORDS, describe_passage, room_kinds
from generator.story.wording import capital, fill
from generator.systems.credits import credits_from
from generator.systems.known_world import events
from generator.systems.known_world.delve import Delve, deal_table, open_delve
from generator.systems.known_world.fights import random_fight
from generator.systems.known_world.floors import HALLWAYS_A_ROOM, STARS, Contents, Part, shaped
from generator.systems.known_world.monsters import adversaries, fielded, standard_at
from generator.systems.known_world.quests import quests
from generator.systems.known_world.rulebook import FOLDER
from generator.systems.known_world.stocking import finish
from generator.systems.known_world.traps import loose_trap, traps
from generator.systems.known_world.treasure import parcel_items, special_treasure
from generator.systems.request import Request
from generator.tables import Library

Drawn = Sequence[Encounter | Tile | TextCard]

SMALL_DECK, D20_DECK = 18, 20  # two sheets; a card for each face
MOST_TRAPS = 12
CARDS_A_SPECIAL_TREASURE = 4
FURTHER_EXITS = 0.4


def _encounters(delve: Delve, count: int | None, stream: Stream) -> Drawn:
    ratings = deal_table(delve, "random-stars", int, count or D20_DECK, stream)
    return [random_fight(delve, stars, stream / number) for number, stars in enumerate(ratings)]


def _dungeon(delve: Delve, count: int | None, stream: Stream) -> Drawn:
    count = count or SMALL_DECK
    hallways = int(count * HALLWAYS_A_ROOM / (1 + HALLWAYS_A_ROOM))
    parts: list[Part] = list(deal_table(delve, "room-contents", Contents, count - hallways, stream))  # type: ignore[arg-type]
    parts += ["hallway"] * hallways
    return [_tile(delve, part, stream / number) for number, part in enumerate(parts)]


def _tile(delve: Delve, part: Part, stream: Stream) -> Tile:
    sides = [SOUTH, stream.pick([EAST, WEST])]
    sides += [side for side in (NORTH, EAST, WEST) if side not in sides and stream.chance(FURTHER_EXITS)]
    area = shaped(delve, "1", part, (0, 0), sides, stream)
    ways = [way_out(area, (0, 0), side) for side in sides]
    stage = Stage(delve.teller, Furnisher(area, ways), size_of(len(floor_squares(area))), stream)
    if area.kind == "room":
        stage.promised = OPENING_WORDS
        stage.set_as(room_kinds(delve.setting, stage))
    else:
        describe_passage(delve.setting, stage)
    finish(delve, stage)
    order = "draw-encounter" if part in STARS else "draw-trap" if part == "trap" else "draw-card"
    return Tile(stars=STARS.get(part, 0), area=area, ways=ways, joins=True, order=delve.say(order))


def _monsters(delve: Delve, count: int | None, stream: Stream) -> Drawn:
    """At their own levels: those of the theme, if one is asked for, and those nearest the party's first."""
    known, library = adversaries(delve.library), delve.library
    suited = {*delve.setting.theme.factions, *library.entries(f"{FOLDER}/neighbours", list[str])["wild"]}
    keys = sorted(
        stream.shuffled(known),
        key=lambda key: (
            bool(delve.request.theme) and known[key].faction not in suited,
            max(1, abs(known[key].level - delve.party.level)),
        ),
    )
    chosen = sorted(
        (keys[place % len(keys)] for place in range(count or SMALL_DECK)), key=lambda key: known[key].level
    )
    blocks = {key: delve.block(fielded(library, key)) for key in chosen}
    return [
        TextCard(
            kind="creature",
            title=blocks[key].name,
            creature=key,
            step=delve.say("hit-points", count=blocks[key].hit_points),
        )
        for key in chosen
    ]


def _treasures(delve: Delve, count: int | None, stream: Stream) -> Drawn:
    cards = []
    for number, stars in enumerate(deal_table(delve, "random-stars", int, count or SMALL_DECK, stream)):
        items = parcel_items(delve, stars, delve.budget(stars), stream / number / "hoard")
        if number % CARDS_A_SPECIAL_TREASURE == CARDS_A_SPECIAL_TREASURE - 1:
            items = [
                items[0],
                special_treasure(delve, stream / number / "special").model_copy(update={"card": ""}),
            ]
        cards.append(events.hoard_card(delve, items, stream / number))
    return cards


def _quests(delve: Delve, count: int | None, stream: Stream) -> Drawn:
    library, say, cards = delve.library, delve.say, []
    for number in range(count or len(quests(library))):
        dice = stream / number
        quest = delve.teller.lots.draw(quests(library).values(), dice)
        theme = delve.setting.key if delve.request.theme else dice.pick(list(themes(library)))
        delve.names.update(
            roll_setting(library, theme, dice / "setting", dice / "home").blanks,
            captive=delve.teller.new_name("human", dice / "captive"),
        )
        cards.append(
            TextCard(
                kind="quest",
                title=quest.name,
                aloud=delve.tell(quest.ask),
                step=say("goal", goal=quest.goal),
                lines=[delve.tell(quest.rule), say("reward", reward=delve.reward)],
            )
        )
    return cards


def _several(make: Callable[[Delve, Stream], Encounter], usual: Callable[[Library], int]) -> "Dealer":
    return lambda delve, count, stream: [
        make(delve, stream / number) for number in range(count or usual(delve.library))
    ]


Dealer = Callable[[Delve, int | None, Stream], Drawn]

DEALERS: dict[str, tuple[str, Dealer]] = {
    "encounter": ("R", _encounters),
    "dungeon": ("D", _dungeon),
    "event": ("E", lambda delve, count, stream: events.roll_events(delve, count or D20_DECK, stream)),
    "monster": ("M", _monsters),
    "trap": ("P", _several(loose_trap, lambda library: min(MOST_TRAPS, len(traps(library))))),
    "npc": ("N", _several(events.person, lambda library: len(library.table(f"{FOLDER}/npcs").rows))),
    "treasure": ("T", _treasures),
    "quest": ("Q", _quests),
}
DECKS = tuple(DEALERS)


def roll_deck(library: Library, request: Request, kind: str, count: int | None) -> Deck:
    stream = Stream(request.seed)
    delve = open_delve(library, request, stream)
    say, (letter, dealer), level = delve.say, DEALERS[kind], delve.party.level
    delve.names.update(villain=say("any-villain"), minion=say("any-minion"), disease=say("any-disease"))
    drawn = dealer(delve, count, stream / kind)
    for number, card in enumerate(drawn, 1):
        card.code = f"{letter}{number}"
    blanks = {**delve.names, "standard": str(standard_at(library, level).points)}
    lines = [fill(line, blanks) for line in library.entries(f"{FOLDER}/deck-rules", list[str])[kind]]
    fighting = library.rows(f"{FOLDER}/card-rules", Section)[1:] if delve.creatures else []
    return Deck(
        system=request.system,
        seed=request.seed,
        kind=kind,
        title=say("deck-title", kind=kind.upper() if kind == "npc" else capital(kind), level=level),
        rules=say("rules"),
        party=delve.party.in_words(say),
        coins=dict(delve.rules.coins),
        how_to_play=[Section(title=say("deck-rules"), bullets=lines), *fighting],
        encounters=[card for card in drawn if isinstance(card, Encounter)],
        tiles=[card for card in drawn if isinstance(card, Tile)],
        cards=[card for card in drawn if isinstance(card, TextCard)],
        creatures=delve.creatures,
        credits=credits_from(library, request.deck_command(count, kind), FOLDER),
    )
