"""Whether a rerolled area will do, and how well."""

import re
from collections.abc import Sequence

from generator.floorplan.checks import check_occupants
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.pieces import AREA_REFERENCE
from generator.rerolling.grafting import Graft
from generator.rerolling.parts import PARTS, Inventory, Pieces, label
from generator.story.stage import MOST_WORDS

SAME_AGAIN, SAME_AS_ANOTHER = 20, 10  # in words over the limit


class Judge:
    def __init__(
        self, scratch: Adventure, graft: Graft, needs: Sequence[set[str]], *, same_place: bool
    ) -> None:
        """With `same_place`, the area is better with its old name than with a new one."""
        self.same_place = same_place
        self.scratch = scratch
        self.graft = graft
        self.needs = needs
        self.old = graft.old.area
        self.others = [area for area in scratch.areas().values() if area.id != self.old.id]

    def allows(self, fresh: Inventory, area: Area) -> bool:
        parts, stays = self.graft.parts, self.graft.stays
        new, left = fresh.of(parts), fresh.of(part for part in PARTS if part not in parts)
        kinds = [encounter.kind for encounter in area.encounters]
        # A trap on a lid makes no sense without its chest.
        told = " ".join(note for each in new.encounters if each.kind == "trap" for note in each.notes).lower()
        spaces = self.scratch.spaces()
        return (
            self._is_something(new)
            and all(need.intersection(kinds) for need in self.needs)
            and not any(each.kind == kept.kind for each in new.encounters for kept in stays.encounters)
            and new.words.isdisjoint(stays.words)
            and not (_says_twice(new, stays) or _says_twice(stays, new))
            and not any(re.search(rf"\b{re.escape(word)}s?\b", told) for word in left.words - new.words)
            and not any(AREA_REFERENCE.search(note) for note in new.notes)
            and not (area.outline and any(check_occupants(area, spaces, ())))
        )

    def _is_something(self, new: Pieces) -> bool:
        if "text" in self.graft.parts:
            return True
        return bool(new.encounters if "encounter" in self.graft.parts else new.treasure)

    def blemishes(self, fresh: Inventory, area: Area) -> int:
        new, score = fresh.of(self.graft.parts), 0
        if "text" in self.graft.parts:
            score += SAME_AGAIN * (bool(area.name) and (area.name == self.old.name) != self.same_place)
            score += SAME_AGAIN * (area.description == self.old.description)
            score += SAME_AS_ANOTHER * any(area.name and area.name == other.name for other in self.others)
        score += SAME_AGAIN * sum(_cast(each) in map(_cast, self.old.encounters) for each in new.encounters)
        score += SAME_AS_ANOTHER * any(
            text in other.description for text in new.sentences for other in self.others
        )
        longest = MOST_WORDS if "text" in self.graft.parts else max(MOST_WORDS, _words(self.old))
        return score + max(0, _words(area) - longest)


def _says_twice(met: Pieces, place: Pieces) -> bool:
    """Such as an encounter that is the area's Mishap, in an area that has another."""
    labels = {label(note) for encounter in met.encounters for note in encounter.notes} - {""}
    return not labels.isdisjoint(map(label, place.notes))


def _cast(encounter: Encounter) -> list[str]:
    return sorted({group.creature for group in encounter.groups}) or [encounter.name]


def _words(area: Area) -> int:
    return len(area.description.split())
