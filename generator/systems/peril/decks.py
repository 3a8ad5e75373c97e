"""Decks that stand alone, at the nominated Peril."""

from dataclasses import replace

from generator.dice import Stream
from generator.model.cards import TextCard
from generator.model.deck import Deck
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.pieces import Section
from generator.story.wording import capital
from generator.systems.credits import credits_from
from generator.systems.peril.aids import rule_section
from generator.systems.peril.areas import AreaStage
from generator.systems.peril.delve import Delve, open_delve
from generator.systems.peril.happenings import deal_cards
from generator.systems.peril.monsters import enlist, monster_deck, monsters
from generator.systems.peril.quests import quests
from generator.systems.peril.records import Arrival
from generator.systems.peril.terms import coins, silver
from generator.systems.request import Request
from generator.tables import Library

# Each with its usual size.
SIZES = {
    "encounter": 20,
    "dungeon": 18,
    "event": 36,
    "mishap": 24,
    "opportunity": 24,
    "monster": 24,
    "trap": 12,
    "npc": 12,
    "treasure": 20,
    "quest": 8,
}
DECKS = tuple(SIZES)
# The table that each deck of happenings is dealt from, and the rows that it keeps to.
HAPPENINGS = {
    "mishap": ("mishap", ()),
    "opportunity": ("opportunity", ()),
    "trap": ("mishap", ("trap",)),
    "npc": ("opportunity", ("stranger",)),
    "treasure": ("opportunity", ("treasure", "wonder")),
}


def roll_deck(library: Library, request: Request, kind: str, count: int | None) -> Deck:
    stream, size = Stream(request.seed) / "deck" / kind, count or SIZES[kind]
    # Area cards are for play with no GM. No deck has an arrival roll.
    delve = open_delve(library, replace(request, play="solo") if kind == "dungeon" else request)
    delve.lair = replace(delve.lair, arrival=Arrival(name="", text=""))
    rules = library.entries("peril/deck-rules", Section)
    deck = Deck(
        system=request.system,
        seed=request.seed,
        kind=kind,
        title=delve.phrase(
            "deck-title",
            kind=delve.phrase("npc") if kind == "npc" else capital(kind),
            figure=delve.lair.peril(),
        ),
        rules=delve.phrase("rules"),
        party=delve.party.in_words(library),
        coins=coins(library),
        how_to_play=[rules[kind], rules["basics"]],
        credits=credits_from(library, request.deck_command(count, kind), "peril"),
    )
    if kind == "encounter":
        deck.encounters = monster_deck(delve, 1, size, stream)
    elif kind == "dungeon":
        deck.areas = [_area(delve, number, stream / number) for number in range(1, size + 1)]
        deck.how_to_play[1:1] = [
            rule_section(delve, name).model_copy(update={"text": []})
            for name in ("whats-up-ahead", "really", "going-down", "going-up")
        ]
    else:
        deck.cards = _cards(delve, kind, size, stream)
    coded: list[Encounter | TextCard] = [*deck.encounters, *deck.cards]
    for number, card in enumerate(coded, 1):
        card.code = f"{kind[0].upper()}{number}"
    deck.creatures = {key: delve.blocks[key] for key in sorted(deck.cited())}
    return deck


def _cards(delve: Delve, kind: str, size: int, stream: Stream) -> list[TextCard]:
    if kind in HAPPENINGS:
        table, rows = HAPPENINGS[kind]
        return deal_cards(delve, table, size, stream, rows)
    if kind == "event":
        mishaps = deal_cards(delve, "mishap", (size + 1) // 2, stream / "mishaps")
        return mishaps + deal_cards(delve, "opportunity", size // 2, stream / "opportunities")
    if kind == "quest":
        keys = stream.shuffled(quests(delve))
        return [_quest(delve, keys[place % len(keys)], stream / place) for place in range(size)]
    known, ecology = monsters(delve.library), delve.lair.ecology
    met = [key for key in stream.shuffled(known) if known[key].least <= delve.lair.peril()]
    met.sort(key=lambda key: known[key].family not in ecology)
    return [
        TextCard(kind="creature", title=known[key].name, creature=enlist(delve, key, 1, 1).creature)
        for key in (met[place % len(met)] for place in range(size))
    ]


def _area(delve: Delve, number: int, stream: Stream) -> Area:
    stage = AreaStage(delve, Area(id=str(number)), 1, stream)
    stage.choose_type()
    stage.add_landmark()
    stage.finish()
    return stage.area


def _quest(delve: Delve, key: str, stream: Stream) -> TextCard:
    quest, teller = quests(delve)[key], delve.teller()
    blanks = {
        "villain": delve.phrase("someone"),
        "place": delve.phrase("some-place"),
        "prize": stream.pick(quest.prizes or [""]),
        "captive": teller.new_name("human", stream),
        "patron": delve.phrase("some-patron"),
    }
    return TextCard(
        kind="quest",
        title=quest.name,
        aloud=teller.tell(quest.ask, blanks),
        figures={delve.phrase("reward-label"): silver(delve.library, delve.worth("reward", 1, stream))},
        step=teller.tell(quest.goal, blanks),
        lines=[f"**{delve.phrase('finale')}.** {teller.tell(quest.finale, blanks)}"],
    )
