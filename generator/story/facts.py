"""Facts and lies about this dungeon, for its people to tell."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.dice import Stream
from generator.floorplan.routes import Routes, exits_of
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.pieces import AREA_REFERENCE
from generator.story.telling import Teller
from generator.story.wording import capital, listed, reference

LIE = "{lie}"  # an outcome that is filled in with one
MAX_STEPS = 6  # a longer route is told only in part


@dataclass(frozen=True)
class Fact:
    text: str
    area: str
    heard: str = ""  # as townsfolk say it, who know no numbers; empty if it needs them


@dataclass(frozen=True)
class Meeting:
    """Someone to talk to, who is waiting to be told what they know once the whole dungeon is stocked."""

    encounter: Encounter
    kind: str
    want: str = ""
    facts: int = 0
    trades: bool = False
    area: str | None = None


class Informant:
    """Tells each fact once, for as long as there are new ones."""

    def __init__(self, teller: Teller, routes: Routes, stream: Stream, marks_lies: bool = True) -> None:
        self.teller = teller
        self.marks_lies = marks_lies
        self.routes = routes
        self.stream = stream
        self.areas = routes.dungeon.areas()
        self.order = {area_id: place for place, area_id in enumerate(self.areas)}
        self.told: set[str] = set()
        self.hearsay: list[str] = []  # of the plot, which is told before anything about the map

    def _name(self, area_id: str, is_numbered: bool) -> str:
        if self.areas[area_id].kind != "room":
            near = next((key for key in self.routes.walk(area_id) if self.areas[key].kind == "room"), "")
            if near:
                return self.teller.say("passage-near", room=self._name(near, is_numbered))
            return self.teller.say("passage-name", room=reference(area_id))
        return f"[name of {area_id}]" + f" ({reference(area_id)})" * is_numbered

    def _fact(self, phrase: str, area_id: str, other: str = "", **blanks: str) -> Fact:
        text, heard = (
            self.teller.say(
                phrase, target=self._name(area_id, each), other=other and self._name(other, each), **blanks
            )
            for each in (True, False)
        )
        return Fact(capital(text), area_id, "" if AREA_REFERENCE.search(heard) else capital(heard))

    @cached_property
    def facts(self) -> list[Fact]:
        facts = [fact for area in self.areas.values() for fact in self._about(area)]
        if (goal := self.routes.dungeon.goal) and "fact-goal" in self.teller.phrases:
            facts.append(self._fact("fact-goal", goal))
        for link in self.routes.dungeon.links:
            if link.key:
                far = max(link.source, link.target, key=self.order.__getitem__)
                facts.append(self._fact("fact-key", far, other=link.key))
            if link.secret:
                near = min(link.source, link.target, key=self.order.__getitem__)
                wall = next(way.direction for way in exits_of(self.routes.dungeon, near) if way.way is link)
                facts.append(self._fact("fact-secret", near, wall=wall))
        return (self.stream / "order").shuffled(facts)

    def _about(self, area: Area) -> list[Fact]:
        return [
            self._fact("fact-trap", area.id, trap_name=f"[trap in {area.id}]")
            if encounter.kind == "trap"
            else self._fact("fact-foes", area.id, foes=f"[foes in {area.id}]")
            for encounter in area.encounters[:1]
            if encounter.kind == "trap" or (encounter.kind == "fight" and encounter.stars > 1)
        ]

    def _route(self, start: str) -> Fact | None:
        dungeon = self.routes.dungeon
        end = dungeon.goal or dungeon.entrances[-1].area
        if dungeon.goal is None and len(dungeon.entrances) == 1 and not dungeon.start:
            end = list(self.areas)[-1]
        steps = self.routes.route(end, start)[1:-1]
        steps = [step for step in steps if self.areas[step].kind == "room"] or steps
        if not steps:
            return None
        return self._fact(
            "fact-route", end, steps=listed([reference(step) for step in steps[:MAX_STEPS]], "then")
        )

    def truth(self, teller_in: str | None, *, route: bool = False) -> Fact:
        """About somewhere further on than the teller, if possible."""
        here = teller_in or self.routes.dungeon.first_area()
        if self.hearsay:
            return Fact(self.hearsay.pop(0), here)
        way = self._route(here)
        ahead = [fact for fact in self.facts if self.order[fact.area] > self.order[here]]
        others = [fact for fact in self.facts if fact.area != here]
        size = Fact(self.teller.say("fact-size", count=str(len(self.areas))), here)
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
            else Fact(self.teller.say("lie-empty"), dungeon.first_area())
        )

    def brief(self, meetings: Sequence[Meeting]) -> None:
        for number, meeting in enumerate(meetings):
            encounter = meeting.encounter
            encounter.tells = [
                self.truth(meeting.area, route=(number + each) % 2 == 1).text for each in range(meeting.facts)
            ]
            for row in encounter.table.rows if encounter.table else ():
                if row[-1] == LIE:
                    phrase = "lie" if self.marks_lies else "lie-unmarked"
                    row[-1] = self.teller.say(phrase, fact=self.lie(meeting.area).text)
