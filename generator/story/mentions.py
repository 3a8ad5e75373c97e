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
from generator.model.pieces import MENTION, Coinage, Item, StatBlock, read_money, write_money
from generator.story.wording import AS_TYPED, SENTENCE_START, a, capital, in_words, listed

FACT = re.compile(
    r"\[(?:(kind|creature|band|members) of|(name|value|power) on) ([\w.-]+)\]|\[(reward|side reward)\]"
)
GONE = "\0"  # stands for what is no longer there; a line of a list that has it is dropped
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
        "trap": next((each.name for each in area.encounters if each.kind == "trap"), ""),
        "name": area.name and f"the {area.name.removeprefix('The ')}",
    }


def spell_mentions(adventure: Adventure, lacking: Callable[[str, Area], str]) -> Adventure:
    """Returns a copy with every mention in words. `lacking` gives those for what an area no longer has."""
    areas = adventure.areas()

    def spelt(match: re.Match[str]) -> str:
        if match.re is MENTION:
            words = said_of(areas[match[2]], adventure.creatures)[match[1]] or lacking(
                match[1], areas[match[2]]
            )
        else:
            words = _fact(adventure, match[1] or match[2] or match[4], match[3])
        return capital(words) if SENTENCE_START.search(match.string[: match.start()]) else words

    def walk(value: Any) -> Any:
        if isinstance(value, str):
            return (
                FACT.sub(spelt, MENTION.sub(spelt, value)).replace(f" ({GONE})", "")
                if "[" in value
                else value
            )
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


def _fact(adventure: Adventure, what: str, key: str | None) -> str:
    if key is None:
        return (adventure.reward if what == "reward" else adventure.side_reward) or "nothing"
    if what == "members":
        return _members(adventure, key) or GONE
    if what in ("name", "value", "power"):
        item = next((item for item in adventure.items() if item.card == key), None)
        return {"name": item.name, "value": item.value, "power": item.note}[what] if item else GONE
    name = adventure.people[key].in_prose if key in adventure.people else None
    for fight in adventure.encounters():
        for block in (adventure.creatures[group.creature] for group in fight.groups if group.name == name):
            return {"kind": a(block.name), "creature": block.name}.get(what) or foes_in_words(
                fight, adventure.creatures
            )
    return "stranger" if what == "creature" else "a stranger"


def _members(adventure: Adventure, key: str) -> str:
    """Returns the commonest kinds of a faction that are met in its areas.

    `key` may also be one creature's."""
    fights = (each for area in adventure.areas().values() for each in area.encounters if each.kind == "fight")
    keys = (group.creature for fight in fights for group in fight.groups)
    blocks = (adventure.creatures[each] for each in keys if key in (each, adventure.creatures[each].faction))
    met = Counter(block.plural.partition(" (")[0] for block in blocks)
    return listed([name for name, _ in met.most_common(MAX_MEMBERS)])
