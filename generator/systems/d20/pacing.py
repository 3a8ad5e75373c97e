"""How long a dungeon takes to play."""

from generator.files.schema import Record
from generator.tables import Library


class Pace(Record):
    """Minutes."""

    opening: int
    room: int
    fight: int
    other: int
    finale: int

    def hours(self, rooms: int, fights: float, others: float) -> float:
        minutes = self.opening + self.finale + rooms * self.room + fights * self.fight + others * self.other
        return round(minutes / 30) / 2

    def rooms_in(self, hours: float, fight_share: float) -> int:
        each = self.room + fight_share * self.fight + (1 - fight_share) * self.other
        return max(1, round((hours * 60 - self.opening - self.finale) / each))


def pace(library: Library, level: int) -> Pace:
    return library.look_up("d20/pace", level, Pace)
