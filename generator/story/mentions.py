"""Spelling out mentions. Prose says [foes in 3] or [reward], and so stays true when the thing changes."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from generator.files.schema import Record
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.people import naming
from generator.model.pieces import FACT, MENTION, Coinage, Item, StatBlock, read_money, write_money
from generator.story.wording import AS_TYPED, SENTENCE_START, a, capital, in_words, listed

GONE = "\0"  # stands for what is no longer there; a line of a list that has it is dropped
# What these print as instead, since their sentences are worth keeping.
UNKNOWN = {"kind": "a stranger", "band": "a stranger", "creature": "stranger", "rating": "unrated"}
UNKNOWN |= {"reward": "nothing", "side reward": "nothing", "value": "priceless", "power": "no known power"}
MAX_MEMBERS = 3


def foes_in_words(fight: Encounter, blocks: Mapping[str, StatBlock]) -> str:
    """Returns such as "an ogre and two wolves". A named leader is counted with the rest of its kind."""
    counts: Counter[str] = Counter()
    for group in fight.groups:
        counts[group.creature] += len(group.hit_points)
    kinds = [(count, blocks[key]) for key, count in counts.items()]
    return listed(
        [f"{in_words(count)} {block.plural}" if count > 1 else a(block.name) for count, block in kinds]
    )


def said_of(area: Area, creatures: Mapping[str, StatBlock]) -> dict[str, str]:
    """Returns what each kind of mention stands for; empty where the area has no such thing."""
    fights = [each for each in area.encounters if each.kind == "fight" and each.groups]
    return {
        "foes": foes_in_words(fights[0], creatures) if fights else "",
        "leader": foes_in_words(Encounter(groups=fights[0].groups[:1]), creatures) if fights else "",
        "others": foes_in_words(Encounter(groups=fights[0].groups[1:]), creatures) if fights else "",
        "trap": next((each.name for each in area.encounters if each.kind == "trap"), ""),
        "name": area.name and f"the {area.name.removeprefix('The ')}",
    }


def mentions_in(text: str) -> list[re.Match[str]]:
    return [*MENTION.finditer(text), *FACT.finditer(text)] if "[" in text else []


def words_for(adventure: Adventure, mention: re.Match[str]) -> str:
    """Returns what a mention stands for, or nothing if the adventure has no such thing."""
    if mention.re is MENTION:
        area = adventure.areas().get(mention[2])
        return said_of(area, adventure.creatures)[mention[1]] if area else ""
    if mention[4]:
        return adventure.reward if mention[4] == "reward" else adventure.side_reward
    if mention[2]:
        item = next((item for item in adventure.items() if item.card == mention[3]), Item(name=""))
        return {"name": item.name, "value": item.value, "power": item.note}[mention[2]]
    if mention[1] == "members":
        return _members(adventure, mention[3])
    return _of_person(adventure, mention[1], mention[3])


def spell_mentions(adventure: Adventure, lacking: Callable[[str, Area], str]) -> Adventure:
    """Returns a copy with every mention in words. `lacking` gives those for what an area no longer has."""
    areas, named = adventure.areas(), naming(adventure.people)

    def otherwise(match: re.Match[str]) -> str:
        if match.re is MENTION:
            return lacking(match[1], areas[match[2]]) if match[2] in areas else match[0]
        return UNKNOWN.get(match[1] or match[2] or match[4], GONE)

    def spelt(match: re.Match[str]) -> str:
        words = words_for(adventure, match) or otherwise(match)
        return capital(words) if SENTENCE_START.search(match.string[: match.start()]) else words

    def walk(value: Any) -> Any:
        if isinstance(value, str) and "[" in value:
            return FACT.sub(spelt, MENTION.sub(spelt, named(value))).replace(f" ({GONE})", "")
        if isinstance(value, list):
            return [part for part in map(walk, value) if not (isinstance(part, str) and GONE in part)]
        if isinstance(value, dict):
            return {key: walk(part) for key, part in value.items()}
        if isinstance(value, Record):
            value = _priced(value, adventure.coins) if isinstance(value, Item) else value.model_copy()
            vars(value).update({key: _whole(walk(part)) for key, part in vars(value).items()})
        return value

    return adventure.model_copy(
        update={
            name: deepcopy(value) if name in AS_TYPED else _whole(walk(value)) for name, value in adventure
        }
    )


def _whole(value: Any) -> Any:
    """Prose that is no line of a list cannot be dropped, so it only loses the mention."""
    return value.replace(GONE, "nothing") if isinstance(value, str) else value


def _priced(item: Item, coins: Coinage) -> Item:
    """Returns a copy whose card gives its present [value], or [half value]."""
    half = write_money(read_money(item.value, coins) // 2, coins) if item.on_card else ""
    lines = [
        line.replace("[value]", item.value or GONE).replace("[half value]", half if item.value else GONE)
        for line in item.on_card
    ]
    return item.model_copy(update={"on_card": lines})


def _of_person(adventure: Adventure, what: str, key: str) -> str:
    name = adventure.people[key].in_prose if key in adventure.people else None
    for fight in adventure.encounters():
        for block in (adventure.creatures[group.creature] for group in fight.groups if group.name == name):
            band = foes_in_words(fight, adventure.creatures)
            return {"kind": a(block.name), "creature": block.name, "rating": block.rating, "band": band}[what]
    return ""


def _members(adventure: Adventure, key: str) -> str:
    """Returns the commonest kinds of a faction that are met in its areas.

    `key` may also be one creature's."""
    fights = (each for area in adventure.areas().values() for each in area.encounters if each.kind == "fight")
    keys = (group.creature for fight in fights for group in fight.groups)
    blocks = (adventure.creatures[each] for each in keys if key in (each, adventure.creatures[each].faction))
    met = Counter(block.plural.partition(" (")[0] for block in blocks)
    return listed([name for name, _ in met.most_common(MAX_MEMBERS)])
