"""Facts and lies about this dungeon, which stand in for modifiers to find the quest room."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.dice import Stream
from generator.floorplan.exits import exits_of
from generator.floorplan.routes import Routes
from generator.model.dungeon import Area
from generator.story.occupants import foes_in_words
from generator.story.wording import capital, listed, reference
from generator.systems.d20.delve import Delve
from generator.systems.d20.npcs import LIE, Meeting

MOST_STEPS = 6  # a longer route is told only in part


@dataclass(frozen=True)
class Fact:
    text: str
    area: str


class Informant:
    """Tells each fact once, for as long as there are new ones."""

    def __init__(self, delve: Delve, routes: Routes, stream: Stream) -> None:
        self.delve = delve
        self.routes = routes
        self.stream = stream
        self.areas = routes.dungeon.areas()
        self.order = {area_id: place for place, area_id in enumerate(self.areas)}
        self.told: set[str] = set()
        self.facts = stream.shuffled(self._all_facts())

    def _name(self, area_id: str) -> str:
        area = self.areas[area_id]
        phrase = "room-name" if area.kind == "room" else "passage-name"
        return self.delve.say(phrase, name=area.name.removeprefix("The "), room=reference(area_id))

    def _fact(self, phrase: str, area_id: str, **blanks: str) -> Fact:
        return Fact(capital(self.delve.say(phrase, None, target=self._name(area_id), **blanks)), area_id)

    def _all_facts(self) -> list[Fact]:
        facts = [fact for area in self.areas.values() for fact in self._about(area)]
        for link in self.routes.dungeon.links:
            if link.key:
                far = max(link.source, link.target, key=self.order.__getitem__)
                facts.append(self._fact("fact-key", far, other=self._name(link.key)))
            if link.secret:
                near = min(link.source, link.target, key=self.order.__getitem__)
                wall = next(way.direction for way in exits_of(self.routes.dungeon, near) if way.way is link)
                facts.append(self._fact("fact-secret", near, wall=wall))
        return facts

    def _about(self, area: Area) -> list[Fact]:
        return [
            self._fact("fact-trap", area.id, trap_name=encounter.name)
            if encounter.kind == "trap"
            else self._fact("fact-foes", area.id, foes=foes_in_words(encounter, self.delve.troupe.blocks))
            for encounter in area.encounters[:1]
            if encounter.kind == "trap" or (encounter.kind == "fight" and encounter.stars > 1)
        ]

    def _route(self, start: str) -> Fact | None:
        dungeon = self.routes.dungeon
        end = dungeon.goal or dungeon.entrances[-1].area
        if dungeon.goal is None and len(dungeon.entrances) == 1 and not dungeon.start:
            end = list(self.areas)[-1]
        steps = self.routes.route(end, start)[1:-1]
        if not steps:
            return None
        return self._fact(
            "fact-route", end, steps=listed([reference(step) for step in steps[:MOST_STEPS]], "then")
        )

    def truth(self, teller_in: str | None, *, route: bool = False) -> Fact:
        """About somewhere further on than the teller, if possible."""
        here = teller_in or self.routes.dungeon.first_area()
        way = self._route(here)
        ahead = [fact for fact in self.facts if self.order[fact.area] > self.order[here]]
        others = [fact for fact in self.facts if fact.area != here]
        size = Fact(self.delve.say("fact-size", count=str(len(self.areas))), here)
        choices = [each for each in ((way, *ahead) if route else (*ahead, way)) if each] + others + [size]
        fact = next((each for each in choices if each.text not in self.told), choices[0])
        self.told.add(fact.text)
        return fact

    def lie(self, teller_in: str | None) -> Fact:
        dungeon = self.routes.dungeon
        areas = [
            area
            for area in self.stream.shuffled(self.areas.values())
            if area.id not in (teller_in, dungeon.goal)
        ]
        for area in areas:
            if any(encounter.kind != "npc" for encounter in area.encounters):
                return self._fact("lie-safe", area.id)
        on_the_way = self.routes.route(dungeon.goal or dungeon.entrances[-1].area)
        astray = next((area.id for area in areas if area.id not in on_the_way), None)
        return (
            self._fact("lie-route", astray)
            if astray
            else Fact(self.delve.say("lie-empty"), dungeon.first_area())
        )

    def brief(self, meetings: Sequence[Meeting]) -> None:
        for number, meeting in enumerate(meetings):
            encounter = meeting.encounter
            encounter.tells = [
                self.truth(meeting.area, route=(number + each) % 2 == 1).text for each in range(meeting.facts)
            ]
            for row in encounter.table.rows if encounter.table else ():
                if row[-1] == LIE:
                    phrase = "lie-unmarked" if self.delve.request.play == "solo" else "lie"
                    row[-1] = self.delve.say(phrase, fact=self.lie(meeting.area).text)
