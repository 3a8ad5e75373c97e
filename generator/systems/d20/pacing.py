"""How long a dungeon takes to play."""

from generator.files.schema import Record
from generator.model.dungeon import Dungeon
from generator.tables import Library


class Pace(Record):
    """Minutes."""

    opening: int
    room: int
    fight: int
    other: int
    finale: int

    def hours(self, dungeon: Dungeon, fights: float | None = None) -> float:
        """To the half hour. `fights` is the number to expect, where they are to be drawn from cards."""
        rooms = len(dungeon.rooms())
        kinds = [encounter.kind for area in dungeon.areas().values() for encounter in area.encounters]
        fights = kinds.count("fight") if fights is None else fights
        others = max(len(kinds), rooms) - fights
        minutes = self.opening + self.finale + rooms * self.room + fights * self.fight + others * self.other
        return round(minutes / 30) / 2

    def rooms_in(self, hours: float, fight_share: float) -> int:
        each = self.room + fight_share * self.fight + (1 - fight_share) * self.other
        return max(1, round((hours * 60 - self.opening - self.finale) / each))


def pace(library: Library, level: int) -> Pace:
    return library.look_up("d20/pace", level, Pace)
