"""Titles and totals. They are worked out at print, so that a GM's edit shows everywhere."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from generator.model.dungeon import Area, Dungeon
from generator.model.encounter import Encounter, Group
from generator.model.pieces import Item, Parcel, StatBlock
from generator.model.story import Story

Creatures = Mapping[str, StatBlock]

NUMBERS = dict(enumerate(["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 2))
MINOR_WORDS = frozenset(("a", "an", "and", "for", "in", "o'", "o’", "of", "on", "the", "to", "with"))
LOOSE_MONEY = "coins"


def group_name(group: Group, block: StatBlock) -> str:
    """As in running text: "3 ghouls", "ghoul", or its own name."""
    count = len(group.hit_points)
    return group.name or (f"{count} {block.plural}" if count > 1 else block.name)


def encounter_title(encounter: Encounter, creatures: Creatures) -> str:
    """Its own name, or else one like "Ogre and Two Wolves"."""
    if encounter.name:
        return capitalised(encounter.name)
    names = []
    for group in encounter.groups:
        block, count = creatures[group.creature], len(group.hit_points)
        spelt = count in NUMBERS and not group.name
        names.append(f"{NUMBERS[count]} {block.plural}" if spelt else group_name(group, block))
    return title_case(_listed(names) or encounter.kind)


def encounter_xp(encounter: Encounter, creatures: Creatures) -> int:
    """Only a fight earns its creatures' experience: nobody is meant to kill the merchant."""
    foes = encounter.groups if encounter.kind == "fight" else []
    return encounter.xp + sum(creatures[group.creature].xp * len(group.hit_points) for group in foes)


def item_text(item: Item) -> str:
    """Such as "42 gp" or "6 moonstones (300 gp)". The name of a lot is saved in the plural."""
    if item.name == LOOSE_MONEY and item.value:
        text = item.value
    else:
        text = f"{item.count:,} {item.name}" if item.count > 1 else item.name
        facts = ", ".join(filter(None, (item.value, item.card and f"card\u00a0{item.card}")))
        text += f" ({facts})" if facts else ""
    return f"{text}: {item.note.rstrip('.')}" if item.note else text


def parcel_text(parcel: Parcel) -> str:
    """Its items, without the place or a full stop."""
    alike = Counter(item_text(item) for item in parcel.items)
    texts = [text if count == 1 else f"{count}\u00a0× {text}" for text, count in alike.items()]
    return ("; " if any(": " in text or ", " in text for text in texts) else ", ").join(texts)


def room_ranges(areas: Sequence[Area]) -> str:
    """Cites the rooms among them, as in "1–4, 7". Passages are left out."""
    runs: list[list[str]] = []
    for key in sorted((area.id for area in areas if area.kind == "room"), key=lambda key: (len(key), key)):
        if runs and runs[-1][-1].isdecimal() and key == str(int(runs[-1][-1]) + 1):
            runs[-1].append(key)
        else:
            runs.append([key])
    cited = ([f"[#{key}]" for key in run] for run in runs)
    return ", ".join(f"{run[0]}–{run[-1]}" if run[2:] else ", ".join(run) for run in cited)


def zone_tag(area: Area, story: Story) -> list[str]:
    """Its zone's name, to go before its other tags."""
    return [zone.name] if (zone := story.zone_of(area.id)) else []


def clues_to(event_id: str, dungeon: Dungeon) -> str:
    """Cites the areas where an event can be learnt."""
    return _listed([f"[#{area.id}]" for area in dungeon.areas().values() if event_id in area.evidence])


def changed_from(area: Area, dungeon: Dungeon) -> str:
    """Cites the areas where something can be done that alters this one, less those that its notes cite."""
    cited = (f"[#{other.id}]" for other in dungeon.areas().values() if area.id in other.changes)
    return _listed([each for each in cited if not any(each in note for note in area.notes)])


def hours(count: float) -> str:
    return "1 hour" if count == 1 else f"{count:g} hours"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def title_case(text: str) -> str:
    words = re.sub(
        r"[^\s(-]+", lambda word: word[0] if word[0] in MINOR_WORDS else capitalised(word[0]), text
    )
    return capitalised(words)


def _listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def headed(notes: Sequence[str]) -> list[str]:
    """Those of a floor's notes that begin in bold, and so stand by themselves."""
    return [note for note in notes if note.startswith("**")]
