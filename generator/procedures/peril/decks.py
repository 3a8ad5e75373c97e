"""Decks that stand alone, at the nominated Peril."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import TYPE_CHECKING, Any

from generator.dice import Stream
from generator.game.rules import Hand
from generator.model.cards import TextCard
from generator.model.dungeon import Area
from generator.model.pieces import Section
from generator.procedures.peril.aids import rule_section
from generator.procedures.peril.areas import AreaSlot
from generator.procedures.peril.happenings import deal_cards
from generator.story.wording import capital

if TYPE_CHECKING:
    from generator.procedures.peril.procedure import Peril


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
# The table that each deck of happenings is dealt from, and the rows that it keeps to.
HAPPENINGS = {
    "mishap": ("mishap", ()),
    "opportunity": ("opportunity", ()),
    "trap": ("mishap", ("trap",)),
    "npc": ("opportunity", ("stranger",)),
    "treasure": ("opportunity", ("treasure", "wonder")),
}


def deal_deck(game: "Peril", kind: str, count: int | None) -> Hand:
    stream, size = game.stream / "deck" / kind, count or SIZES[kind]
    rules, say = game.library.entries("peril/deck-rules", Section), game.teller.say
    title = say(
        "deck-title", kind=say("npc") if kind == "npc" else capital(kind), figure=game.rules.level_on(1)
    )
    tables = ("whats-up-ahead", "really", "going-down", "going-up") if kind == "dungeon" else ()
    references = [rule_section(game, name).model_copy(update={"text": []}) for name in tables]
    return Hand(
        title, [rules[kind], *references, rules["basics"]], _cards(game, kind, size, stream), kind[0].upper()
    )


def _cards(game: "Peril", kind: str, size: int, stream: Stream) -> Sequence[Any]:
    if kind in HAPPENINGS:
        table, rows = HAPPENINGS[kind]
        return deal_cards(game, table, size, stream, rows)
    if kind == "event":
        mishaps = deal_cards(game, "mishap", (size + 1) // 2, stream / "mishaps")
        return mishaps + deal_cards(game, "opportunity", size // 2, stream / "opportunities")
    if kind == "quest":
        keys = islice(cycle(stream.shuffled(game.known_quests)), size)
        return [_quest(game, key, stream / place) for place, key in enumerate(keys)]
    if kind == "dungeon":  # its cards are for play with no GM, at any Peril
        game.solo, game.teller = True, game.teller.knowing(game.rules.terms(None))
        return [
            AreaSlot(game.stage(Area(id=str(number)), [], None, 1, stream / number))
            for number in range(1, size + 1)
        ]
    return (
        game.wanderers(1, size, stream)
        if kind == "encounter"
        else game.rules.creature_cards(size, game.factions, stream)
    )


def _quest(game: "Peril", key: str, stream: Stream) -> TextCard:
    quest, teller = game.known_quests[key], game.teller
    blanks = {
        "villain": game.teller.say("someone"),
        "place": game.teller.say("some-place"),
        "prize": stream.pick(quest.prizes or [""]),
        "captive": teller.new_name("human", stream),
        "patron": game.teller.say("some-patron"),
    }
    return TextCard(
        kind="quest",
        title=quest.name,
        aloud=teller.tell(stream.pick(quest.asks), blanks),
        figures={game.teller.say("reward-label"): game.rules.reward(stream)},
        step=teller.tell(quest.goal, blanks),
        lines=[f"**{game.teller.say('finale')}.** {teller.tell(quest.finale, blanks)}"],
    )
