"""Prose speaks of another area by [name of 3], [foes in 3] or [trap in 3], and so stays true."""

import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from generator.files.schema import Record
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.pieces import AREA_REFERENCE, MENTION, StatBlock
from generator.story.occupants import foes_in_words
from generator.story.wording import SENTENCE_START, capital

AS_TYPED = ("title", "seed", "imprint", "credits", "origin")


def said_of(area: Area, creatures: Mapping[str, StatBlock]) -> dict[str, str]:
    """What each kind of mention stands for; empty where the area has no such thing."""
    fights = [each for each in area.encounters if each.kind == "fight" and each.groups]
    return {
        "foes": foes_in_words(fights[0], creatures) if fights else "",
        "trap": next((each.name for each in area.encounters if each.kind == "trap"), ""),
        "name": area.name and f"the {area.name.removeprefix('The ')}",
    }


def tie_mentions(adventure: Adventure, only: set[str] | None = None) -> Adventure:
    """A copy in which any text that cites an area, and spells out its name or danger, mentions it instead."""
    said = {
        area.id: said_of(area, adventure.creatures)
        for area in adventure.areas().values()
        if only is None or area.id in only
    }

    def tie(text: str, cited: list[str]) -> str:
        found = [(words, kind, key) for key in cited for kind, words in said.get(key, {}).items() if words]
        # The longest first, for one room's name may begin another's. Two that are alike go in order.
        for words, kind, key in sorted(found, key=lambda each: -len(each[0])):
            either = f"(?:{re.escape(words)}|{re.escape(capital(words))})"
            pattern = rf"(?<![\w*]){either}(?![\w*’]| (?:and|or) (?:an?|\d))"
            mention = f"[{kind} {'of' if kind == 'name' else 'in'} {key}]"
            if mention not in text and MENTION.fullmatch(mention):
                text = re.sub(pattern, mention, text, count=1)
        return text

    tied = _retold(adventure, lambda text: tie(text, AREA_REFERENCE.findall(text)) if "[#" in text else text)
    # Townsfolk give no numbers, so a rumour cites its area only in the GM's note.
    for rumour in tied.overview.rumours:
        if cited := AREA_REFERENCE.findall(rumour.truth):
            keys = [
                link.key for link in adventure.links if link.key and {link.source, link.target} & {*cited}
            ]
            rumour.text = tie(rumour.text, [*cited, *keys])
    return tied


def spell_mentions(adventure: Adventure, lacking: Callable[[str, Area], str]) -> Adventure:
    """A copy with every mention in words. `lacking` gives those for what an area no longer has."""
    areas = adventure.areas()

    def spelt(match: re.Match[str]) -> str:
        area = areas[match[2]]
        words = said_of(area, adventure.creatures)[match[1]] or lacking(match[1], area)
        return capital(words) if SENTENCE_START.search(match.string[: match.start()]) else words

    return _retold(adventure, lambda text: MENTION.sub(spelt, text))


def _retold(adventure: Adventure, retell: Callable[[str], str]) -> Adventure:
    return adventure.model_copy(
        update={
            name: deepcopy(value) if name in AS_TYPED else _walk(value, retell) for name, value in adventure
        }
    )


def _walk(value: Any, retell: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return retell(value)
    if isinstance(value, list):
        return [_walk(part, retell) for part in value]
    if isinstance(value, dict):
        return {key: _walk(part, retell) for key, part in value.items()}
    if isinstance(value, Record):
        value = value.model_copy()
        vars(value).update(_walk(vars(value), retell))
    return value
