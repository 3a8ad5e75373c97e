"""Skill checks, finds, quests, treasure, wares, characters and spells as cards."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from generator.model.cards import TextCard
from generator.model.character import Character, Figure, Panel
from generator.model.encounter import Encounter
from generator.model.market import Market
from generator.model.merchant import Merchant, Ware
from generator.model.pieces import Item
from generator.model.roster import Roster
from generator.press.cards.blocks import Block, Emblem, Headline, Prose, Strip, Tracks
from generator.press.cards.card import Back, Card, back, card_words, deck_back, item_icon, kind
from generator.press.cards.encounters import creature_card, table_of, treasure_lines, who_is_there
from generator.press.character_pages import boxes
from generator.press.naming import Creatures, capitalised, title_case
from generator.press.sheet_designs import design_of

Cite = Callable[[str], str]  # from a creature's key to the code or number of its card

MAX_TO_A_STRIP = 6
UNWRITTEN = "\u00a0"


def text_card(card: TextCard, creatures: Creatures, design: Back, cite: Cite) -> Card:
    creature = creature_card(creatures[card.creature], design) if card.creature else None
    cited = {group.creature: cite(group.creature) for group in card.groups}
    blocks: list[Block] = [Emblem()] if card.emblem else []
    blocks += [Headline(text, label) for label, text in card.headlines.items()]
    blocks += [Prose(card.aloud, "aloud")] if card.aloud else []
    blocks += creature.blocks if creature else ()
    blocks += [Strip(card.figures)] if card.figures else []
    blocks += [Prose(card.step, "step")] if card.step else []
    blocks += [*map(Prose, card.lines), *table_of(card.table), *treasure_lines(card.treasure)]
    blocks += who_is_there(Encounter(groups=card.groups), creatures, cited)
    return Card(
        title_case(card.title),
        kind(card.kind),
        design,
        tuple(blocks),
        icon=card.emblem or (creature.icon if creature else ""),
        subtitle=card.subtitle or (creature.subtitle if creature else ""),
        stars=card.stars,
        code=card.code,
    )


def item_card(item: Item, where: str) -> Card:
    """Returns a card to hand to whoever takes the item."""
    figures = {card_words("worth"): item.value or card_words("priceless")}
    figures |= {card_words("count"): f"{item.count:,}"} if item.count > 1 else {}
    effect = [Prose(capitalised(item.note.rstrip(".")) + ".", "step")] if item.note else []
    lines = (*item.on_card, card_words("carried-by"))
    return Card(
        title_case(item.name),
        kind("treasure"),
        back("treasure"),
        (Emblem(), Strip(figures), *effect, *map(Prose, lines)),
        icon=item_icon(item.name),
        code=item.card,
        footer=where,
    )


def roster_cards(roster: Roster) -> list[Card]:
    return [*character_cards(roster.characters), *(_own_card(card) for card in roster.cards)]


def character_cards(characters: Iterable[Character]) -> list[Card]:
    return [_character_card(character) for character in characters if character.card]


def market_cards(market: Market) -> list[Card]:
    return [_ware_card(ware, merchant) for ware, merchant in market.wares_with_cards()]


def _own_card(card: TextCard) -> Card:
    return text_card(card, {}, deck_back(card.kind), str)


def _character_card(character: Character) -> Card:
    word = design_of(character).level if character.sheet else card_words("level")
    level = f"{word} {character.level}" if word and character.level else ""
    blocks: list[Block] = [*_strips(character.defences + character.saves), *_strips(character.vitals)]
    blocks += _strips([] if character.sheet else character.scores)
    blocks += [Tracks(((card_words("hit-points"), character.hit_points),))] if character.hit_points else []
    blocks += table_of(character.attacks)
    skills = ", ".join(f"{skill.label}\u00a0{skill.value}" for skill in character.skills if skill.value)
    facts = {card_words("skills"): skills, **character.facts}
    blocks += [Prose(card_words("labelled", label=label, text=text)) for label, text in facts.items() if text]
    for panel in character.panels:
        blocks += _panel(panel) if panel.entries and not panel.optional else ()
    return Card(
        character.name or kind(character.card).word,
        kind(character.card),
        back(character.card),
        tuple(blocks),
        subtitle=capitalised(", ".join(filter(None, (character.calling, level)))),
    )


def _strips(figures: Sequence[Figure]) -> Iterator[Strip]:
    for start in range(0, len(figures), MAX_TO_A_STRIP):
        yield Strip({each.label: each.value or UNWRITTEN for each in figures[start : start + MAX_TO_A_STRIP]})


def _panel(panel: Panel) -> Iterator[Prose]:
    heading = (panel.title, boxes(panel.boxes), panel.note)
    yield Prose(" ".join(filter(None, heading)), "aside", leads=True)
    for entry in panel.entries:
        name = f"**{entry.name}{':' * bool(entry.text and not entry.boxes)}**"
        yield Prose(" ".join(filter(None, (name, boxes(entry.boxes), entry.text))))


def _ware_card(ware: Ware, merchant: Merchant) -> Card:
    figures = {card_words("worth"): ware.price} | ({card_words("weight"): ware.weight} if ware.weight else {})
    effect = [Prose(capitalised(ware.note.rstrip(".")) + ".", "step")] if ware.note else []
    return Card(
        title_case(ware.name),
        kind("item"),
        back("item"),
        (Emblem(), Strip(figures), *effect, Prose(card_words("carried-by"))),
        icon=item_icon(ware.name),
        footer=merchant.name,
    )
