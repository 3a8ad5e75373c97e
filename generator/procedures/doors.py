"""Naming, hiding and locking the doors of a floor plan, for any game with a grid."""

from collections.abc import Collection, Sequence

from generator.dice import Stream
from generator.floorplan.routes import Routes, wall_of
from generator.game.given import FitDoor
from generator.model.dungeon import Area, Dungeon, Link, Way
from generator.story.telling import Teller
from generator.story.wording import a, reference

MAX_HIDDEN = 3  # areas behind one secret door; more would waste the GM's paper
KEY_REACH = 6  # rooms before its lock


def name_doors(dungeon: Dungeon, names: Sequence[str], stream: Stream) -> None:
    """Each name is half as common as the one before it, so that a dungeon has a usual door."""
    usual = stream.shuffled(names)
    weights = [2.0**-place for place in range(len(usual))]
    for link in dungeon.links:
        if link.kind == "door":
            link.name = (stream / link.source / link.target).weighted(usual, weights)


def can_hide(routes: Routes, link: Link, essential: Collection[str], most: int = MAX_HIDDEN) -> bool:
    if routes.is_kept(link):
        return False
    cut_off = routes.behind(link)
    return len(cut_off) <= most and cut_off.isdisjoint(essential)


def hide_a_door(
    routes: Routes, room: Area, essential: Collection[str], note: str, stream: Stream, most: int = MAX_HIDDEN
) -> bool:
    """Makes one of the room's doors secret, if that cuts off nothing `essential`."""
    for link in stream.shuffled(routes.links[room.id]):
        is_plain = link.kind == "door" and not (link.secret or link.locked)
        if is_plain and can_hide(routes, link, essential, most):
            link.secret, link.name, link.note = True, "", note
            return True
    return False


def lock_way_in(routes: Routes, room: Area, note: str, stream: Stream) -> tuple[Link, Area] | None:
    """Returns the door, and the earlier room that is to hold its key; None if there is no such pair."""
    link = routes.walk(allowed=lambda way: not way.secret).get(room.id)
    if link is None or link.kind != "door" or link.locked:
        return None
    rooms = routes.dungeon.rooms()
    free = routes.in_the_open(without=link).keys() - {other.key for other in routes.dungeon.links}
    earlier = [other for other in rooms[: rooms.index(room)] if other.id in free]
    if not earlier:
        return None
    holder = stream.pick(earlier[-KEY_REACH:])
    link.locked, link.key, link.note = True, holder.id, note
    return link, holder


def leave_key(
    teller: Teller, holder: Area, link: Link, room: Area, key: str, carried: bool, **more: str
) -> None:
    """Notes the key to a door of `room` in the area that holds it."""
    link.key, link.carried = holder.id, carried
    phrase = "key-carried" if carried else "key-lying"
    holder.notes.append(
        teller.say(phrase, key=a(key), wall=wall_of(link, room.id), room=reference(room.id), **more)
    )


def plain_doors(teller: Teller, names: Sequence[str]) -> FitDoor:
    """Returns a fitter for the doors of a given plan, for a game that has one `lock` and one `secret`."""

    def fit(way: Way, locked: bool, secret: bool, stream: Stream) -> None:
        way.name = "" if secret else stream.pick(names)
        way.note = teller.say("secret") if secret else teller.say("lock") if locked else ""

    return fit
