"""What creatures are called, and what they are found doing."""

from collections import Counter
from collections.abc import Mapping

from generator.dice import Stream
from generator.model.encounter import Encounter
from generator.model.pieces import StatBlock
from generator.story.people import Doing, Faction, Manner
from generator.story.telling import Teller
from generator.story.wording import a, listed

OWN_SHARE = 0.4  # how often a faction does something particular to it


def find_doing(
    teller: Teller, manner: Manner, faction: str, count: int, stream: Stream, *, wandering: bool = False
) -> Doing:
    rows = teller.library.rows("story/wanderings" if wandering else "story/doings", Doing)
    suitable = [
        row
        for row in rows
        if row.manner == manner
        and row.number != ("one" if count > 1 else "many")
        and faction in (row.factions or [faction])
    ]
    own = [row for row in suitable if row.factions and not teller.lots.uses(row)]
    return teller.lots.draw(own if own and stream.chance(OWN_SHARE) else suitable, stream)


def leader_name(teller: Teller, kind: str, faction: str, manner: Manner, stream: Stream) -> str:
    """Of the people that `kind` names, or else of the faction's. The frightened name what cannot speak."""
    own = (word for word in kind.split() if f"story/{word}-names" in teller.library)
    people = next(own, teller.library.entries("story/factions", Faction)[faction].people)
    return teller.new_name(people if manner in ("person", "schemer") else "beast", stream)


def foes_in_words(fight: Encounter, blocks: Mapping[str, StatBlock]) -> str:
    """Such as "an ogre and 2 wolves". A named leader is counted with the rest of its kind."""
    counts: Counter[str] = Counter()
    for group in fight.groups:
        counts[group.creature] += len(group.hit_points)
    kinds = [(count, blocks[key]) for key, count in counts.items()]
    return listed([f"{count} {block.plural}" if count > 1 else a(block.name) for count, block in kinds])
