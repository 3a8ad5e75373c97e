"""The decks that are shuffled, each made up by the odds of its table."""

from collections.abc import Callable

from generator.dice import Stream
from generator.floorplan.loose import chamber_room
from generator.model.cards import TextCard, Tile
from generator.model.deck import Deck
from generator.model.pieces import Parcel
from generator.story.setting import roll_setting, themes
from generator.story.stage import Stage
from generator.story.staging import room_kinds, stage_loose
from generator.story.themes import RoomKind
from generator.story.wording import capital
from generator.systems.crazy_dungeon import cards, stocking
from generator.systems.crazy_dungeon.delve import Delve
from generator.systems.crazy_dungeon.encounters import Trap, make_fight, make_stranger, make_trap
from generator.systems.crazy_dungeon.floors import Masons
from generator.systems.crazy_dungeon.quests import accept
from generator.systems.crazy_dungeon.rulebook import FOLDER, money
from generator.systems.odds import deal, table_odds

MOST_LETTERS = 420  # under the map of a poker card
LETTERS = {"event": "V", "trap": "T", "npc": "N"}


def _encounters(delve: Delve, deck: Deck, count: int, stream: Stream) -> None:
    stars = delve.book.entries("fight-stars", str)
    odds = [
        (stars[each], chance)
        for each, chance in table_odds(delve.library, f"{FOLDER}/room-contents", str)
        if each in stars
    ]
    for number, share in enumerate(deal(odds, count, stream), 1):
        fight = make_fight(delve, delve.muster.band(share, None, stream / number), stream / number)
        fight.code, fight.sign = f"E{number}", ""
        deck.encounters.append(fight)


def _events(delve: Delve, deck: Deck, count: int, stream: Stream) -> None:
    traps, features = delve.book.entries("traps", Trap), delve.book.entries("features", stocking.Feature)
    wanted = {"trap": [*traps], "npc": ["stranger"]}.get(deck.kind, [*traps, *features, "stranger"])
    odds = [
        (each, chance)
        for table in ("room-contents", "room-extras")
        for each, chance in table_odds(delve.library, f"{FOLDER}/{table}", str)
        if each in wanted
    ]
    for number, key in enumerate(deal(odds, count, stream), 1):
        dice, code = stream / number, f"{LETTERS[deck.kind]}{number}"
        if key in features:
            deck.cards.append(_feature_card(delve, features[key], code, dice))
            continue
        met = make_trap(delve, traps[key], dice) if key in traps else make_stranger(delve, dice)[0]
        met.code, met.doing = code, met.doing or met.sign.rstrip(".")
        met.tells = [] if key in traps else [delve.say("fact-any")]
        deck.encounters.append(met)


def _feature_card(delve: Delve, feature: stocking.Feature, code: str, stream: Stream) -> TextCard:
    sight = delve.teller.lots.draw(feature.sights, stream)
    return TextCard(
        kind="find",
        code=code,
        title=feature.name,
        emblem=feature.emblem,
        aloud=delve.teller.tell(sight, {"wall": stream.pick(delve.library.rows("story/walls", str))}),
        lines=list(filter(None, [feature.note])),
        treasure=[Parcel(where=feature.where, items=stocking.chest_coins(delve, stream))]
        if feature.where
        else [],
    )


def _rooms(delve: Delve, deck: Deck, count: int, stream: Stream) -> None:
    masons = Masons(delve.library)
    for number, feature in enumerate(stocking.deal_table(delve, "room-extras", count, stream), 1):
        dice = stream / number
        loose = chamber_room(masons.chamber(dice), "masonry", dice / "plan")
        stage = stage_loose(delve.teller, loose, dice / "dressing", Stage)
        stocking.add_feature(delve, stage, feature)
        said = len("".join((*stage.sights, *loose.area.notes)))
        kinds = room_kinds(delve.setting, stage)
        brief = [[kind for kind in each if said + _letters(kind) <= MOST_LETTERS] for each in kinds]
        stage.set_as([*brief, kinds[-1]])
        stocking.add_light(delve, stage)
        loose.area.description = capital(" ".join(stage.sights))
        perilous = any(prop.kind in (stocking.FIRE, stocking.WATER) for prop in loose.area.props)
        deck.tiles.append(Tile(code=f"D{number}", stars=1 + perilous, area=loose.area, ways=loose.ways))


def _letters(kind: RoomKind) -> int:
    return len("".join((kind.text, *kind.notes)))


def _treasures(delve: Delve, deck: Deck, count: int, stream: Stream) -> None:
    book, chest = delve.book, delve.book.entries("features", stocking.Feature)["chest"]
    odds = table_odds(delve.library, f"{FOLDER}/treasure-odds", str)
    prizes = delve.library.look_up(f"{FOLDER}/prizes", delve.rank, list[str])
    for number, sort in enumerate(deal(odds, count, stream), 1):
        dice = stream / number
        if sort == "chest":
            card = _feature_card(delve, chest, "", dice)
        else:
            keys = prizes if sort == "prize" else book.rows("search-finds", str)
            card = cards.item_card(book, delve.teller.lots.draw(keys, dice))
            card.stars = 2 * (sort == "prize")
            card.lines = [delve.say("card-found", place_found=delve.draw("cubbyholes", dice))]
        card.kind, card.code = "treasure", f"X{number}"
        deck.cards.append(card)


def _quests(delve: Delve, deck: Deck, count: int, stream: Stream) -> None:
    """Each has a place, a patron and a villain of its own."""
    library, tell = delve.library, delve.teller.tell
    odds = table_odds(library, f"{FOLDER}/errand-odds", str)
    for number, key in enumerate(deal(odds, count, stream), 1):
        dice = stream / number
        theme = delve.setting.key if delve.request.theme else dice.pick(list(themes(library)))
        delve.names |= {
            **roll_setting(library, theme, dice, dice / "home").blanks,
            "goal": delve.say("last-room"),
        }
        errand = accept(delve, dice, {"quest": key})
        quest = errand.quest
        notes = quest.scene.notes if quest.scene else []
        deck.cards.append(
            TextCard(
                kind="quest",
                code=f"Q{number}",
                title=quest.name,
                subtitle=delve.say("card-patron"),
                aloud=tell(delve.teller.lots.draw(quest.asks, dice)),
                figures={
                    delve.say("card-reward"): money(errand.reward),
                    delve.say("card-xp"): str(delve.book.figures["quest-xp"]),
                },
                step=tell(quest.goal),
                lines=[delve.say("card-villain"), *map(tell, notes)],
            )
        )


DEALERS: dict[str, Callable[[Delve, Deck, int, Stream], None]] = {
    "encounter": _encounters,
    "dungeon": _rooms,
    "event": _events,
    "trap": _events,
    "npc": _events,
    "treasure": _treasures,
    "quest": _quests,
}
