"""Walking a dungeon's links."""

from collections import defaultdict, deque
from collections.abc import Callable

from generator.model.dungeon import Dungeon, Link


class Routes:
    """Sees the links as they are when asked, so doors may be locked or hidden meanwhile."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon = dungeon
        self.links: defaultdict[str, list[Link]] = defaultdict(list)
        for link in dungeon.links:
            self.links[link.source].append(link)
            self.links[link.target].append(link)

    def walk(
        self, start: str | None = None, allowed: Callable[[Link], bool] = lambda link: True
    ) -> dict[str, Link | None]:
        """Every area that can be reached, nearest first, with the link that leads into it."""
        found: dict[str, Link | None] = {start or self.dungeon.first_area(): None}
        queue = deque(found)
        while queue:
            here = queue.popleft()
            for link in self.links[here]:
                there = link.other(here)
                if there not in found and allowed(link) and not (link.one_way and here == link.target):
                    found[there] = link
                    queue.append(there)
        return found

    def depths(self, start: str | None = None) -> dict[str, int]:
        depths: dict[str, int] = {}
        for area, link in self.walk(start).items():
            depths[area] = depths[link.other(area)] + 1 if link else 0
        return depths

    def with_keys(self, allowed: Callable[[Link], bool] = lambda link: True) -> dict[str, Link | None]:
        """What can be reached by fetching each key before its lock. A lock with no key can be picked."""
        reached: dict[str, Link | None] = {}

        def opens(link: Link) -> bool:
            return allowed(link) and (not link.locked or link.key is None or link.key in reached)

        while len(further := self.walk(allowed=opens)) > len(reached):
            reached = further
        return further

    def in_the_open(self, without: Link | None = None) -> dict[str, Link | None]:
        """The same, with no secret door found."""
        return self.with_keys(lambda link: link is not without and not link.secret)

    def behind(self, link: Link) -> set[str]:
        """The areas that would be cut off if it were secret."""
        return self.in_the_open().keys() - self.in_the_open(without=link).keys()

    def route(self, end: str, start: str | None = None) -> list[str]:
        """The areas on the shortest way that needs no secret door, if there is one, ends included."""
        found = self.walk(start, lambda link: not link.secret)
        if end not in found:
            found = self.walk(start)
        way = [end]
        while link := found[way[-1]]:
            way.append(link.other(way[-1]))
        return way[::-1]
