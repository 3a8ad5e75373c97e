"""Which quests a floor plan from a file can hold."""

from dataclasses import dataclass
from functools import cached_property

from generator.dice import Stream
from generator.floorplan.given import Given
from generator.game.d20 import HUGE
from generator.game.given import goal_floor
from generator.game.rules import Party
from generator.procedures.d20.quests import D20Quest
from generator.procedures.dungeon_bash.encounter_tables import roll_quarry
from generator.story.muster import Fits, Muster, within
from generator.tables import Library


def fits_goal(given: Given, party: Party) -> Fits:
    """Leaves a square for each character and for a captive. Nothing Huge could have come in."""
    goal = goal_floor(given, len(party.levels))
    by_area = within(len(goal.floor) // 2, HUGE - 1)
    return lambda widths: by_area(widths) and goal.holds([*widths, *[1] * (len(party.levels) + 1)])


@dataclass
class GivenPlan:
    library: Library
    given: Given
    party: Party
    muster: Muster
    stream: Stream  # the one that will roll the villain

    @cached_property
    def _rooms(self) -> tuple[int, int, int]:
        """In all, then the small and the large beside the goal."""
        goal = {self.given.plan.dungeon.goal}
        small, large = (len(set(self.given.open_rooms(size)) - goal) for size in ("small", "large"))
        return len(self.given.open_rooms()), small, large

    def lack(self, quest: D20Quest, with_side: bool) -> str:
        """What the quest needs that the plan does not have; empty if nothing."""
        rooms, small, large = self._rooms
        if quest.sections:
            return "a dungeon of corridors alone"
        if quest.ending in ("cell", "exit"):
            return f"a dungeon laid out round its {quest.ending}"
        if rooms < (least := quest.least_rooms(1, with_side)):
            return f"{least} rooms that no secret door hides"
        if large < quest.goal_rooms - 1:
            return f"{quest.goal_rooms - 1} large rooms beside the quest room"
        if with_side and not small:
            return "a second room, of middling size, for its side quest"
        if quest.foes in ("hunt", "dragon"):
            fits = fits_goal(self.given, self.party)
            if not roll_quarry(
                self.library, self.muster, quest, self.party.level + quest.level_shift, self.stream, fits
            ):
                return f"a larger quest room or wider doors for its quarry at level {self.party.level}"
        return ""
