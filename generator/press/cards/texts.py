"""Skill checks, finds, quests and treasure as cards."""

from generator.model.cards import TextCard
from generator.model.encounter import Encounter
from generator.model.pieces import Item
from generator.press.cards.blocks import Block, Emblem, Headline, Prose, Strip
from generator.press.cards.card import Back, Card
from generator.press.cards.encounters import creature_card, table_of, treasure_lines, who_is_there
from generator.press.cards.piles import Cite
from generator.press.cards.wording import back, item_icon, kind, say
from generator.press.naming import Creatures, capitalised, title_case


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
    """To hand to whoever takes it."""
    figures = {say("worth"): item.value or say("priceless")}
    figures |= {say("count"): f"{item.count:,}"} if item.count > 1 else {}
    effect = [Prose(capitalised(item.note.rstrip(".")) + ".", "step")] if item.note else []
    lines = (*item.on_card, say("carried-by"))
    return Card(
        title_case(item.name),
        kind("treasure"),
        back("treasure"),
        (Emblem(), Strip(figures), *effect, *map(Prose, lines)),
        icon=item_icon(item.name),
        code=item.card,
        footer=where,
    )
