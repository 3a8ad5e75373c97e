"""Which quests a floor plan from a file can hold, and the figures for its doors."""

from dataclasses import dataclass
from functools import cached_property

from generator.dice import Stream
from generator.floorplan.given import Given
from generator.model.dungeon import Way
from generator.systems.d20.bestiary import HUGE
from generator.systems.d20.fights import Fits, within
from generator.systems.d20.muster import Muster
from generator.systems.d20.party import Party
from generator.systems.d20.quests import Quest
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.quest_foes import roll_quarry
from generator.systems.given import fit_ways, goal_floor
from generator.tables import Library


def fits_goal(given: Given, party: Party) -> Fits:
    """Leaves a square for each character and for a captive. Nothing Huge could have come in."""
    goal = goal_floor(given, len(party.levels))
    by_area = within(len(goal.floor) // 2, HUGE - 1)
    return lambda widths: by_area(widths) and goal.holds([*widths, *[1] * (len(party.levels) + 1)])


@dataclass
class Surveyor:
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

    def lack(self, quest: Quest, with_side: bool) -> str:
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


def hang_given_doors(delve: Delve, given: Given, stream: Stream) -> None:
    def fit_door(way: Way, locked: bool, secret: bool, dice: Stream) -> None:
        way.name = "" if secret else dice.pick(delve.setting.theme.doors[:3])
        way.note = delve.say("secret") if secret else delve.say("lock") if locked else ""

    fit_ways(delve, given, fit_door, stream)
