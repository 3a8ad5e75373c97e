"""Writing a campaign into one of its parts: the clues, what the last part has left, and what leads on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from generator.floorplan.routes import Routes
from generator.game.procedure import AnyProcedure, Slot
from generator.game.quests import Mission, Told
from generator.model.adventure import Adventure, Handout
from generator.model.dungeon import Link
from generator.model.pieces import Section
from generator.story.plots import Beat
from generator.story.threads import found_paper
from generator.story.wording import BLANK, a, bold_words, reference

# The blanks of a plot that the next part has as {last-heart} and so on.
HANDED_ON = (
    *("heart", "flow", "control", "tool", "hazard", "chief", "neighbours"),
    *("keeper", "keeper-title", "keeper-he", "keeper-him", "keeper-his"),
)
WORDS_A_THING = 8  # read aloud


class ArcWriter:
    """For a procedure that has an arc, once its areas are filled."""

    def __init__(
        self, procedure: AnyProcedure, mission: Mission[Any], slots: Sequence[Slot], routes: Routes
    ) -> None:
        assert procedure.arc
        self.procedure, self.arc, self.mission, self.routes = procedure, procedure.arc, mission, routes
        self.design, self.need = self.arc.design, self.arc.need if procedure.plot else self.arc.plain_need
        self.slots, self.role = slots, procedure.villain_role(mission)
        rooms = [slot.area.id for slot in slots if slot.area.kind == "room"]
        self.deepest = procedure.plot.places["heart"] if procedure.plot else routes.dungeon.goal or rooms[-1]
        self.way = routes.route(self.deepest)
        self.agents_room: Slot | None = None
        is_unknown = procedure.request.play == "solo" and routes.dungeon.goal
        self.teller = replace(procedure.teller, phrases=self.arc.phrases).knowing(
            {
                **self.arc.blanks,
                "deepest": procedure.teller.say("unknown-room") if is_unknown else reference(self.deepest),
                "note": self.need.note,
                self.role: mission.leader,
            }
        )

    def leave_clues(self) -> list[Handout]:
        """Puts in the two clues to the next part, or in the last part the agent and the work.

        Their doors then stay plain. Returns the papers that are found."""
        design, taken = self.design, list[Slot]()
        scenes = (
            {"agent": design.met.model_copy(update={"foremost": True}), "work": design.work}
            if self.arc.is_last
            else {"clue": design.paper, "trace": design.traces[self.arc.number % len(design.traces)]}
        )
        for scene in scenes.values():
            taken.append(self._place(scene, taken))
        self.routes.keep_plain(slot.area.id for slot in taken)
        self.teller = self.teller.knowing(
            {f"{name}-room": reference(slot.area.id) for name, slot in zip(scenes, taken, strict=True)}
        )
        papers = []
        for scene, slot in zip(scenes.values(), taken, strict=True):
            slot.stage.insist(scene, self.teller.blanks)
            if scene.foremost:
                slot.stage.sights.insert(0, slot.stage.sights.pop())
                self.agents_room = slot
            if scene.handout:
                papers.append(found_paper(scene.handout, slot.stage, self.teller.blanks))
        return papers

    def _place(self, scene: Beat, taken: Sequence[Slot]) -> Slot:
        """Returns the area with least in it. The first scene is best on the way to the heart."""
        in_the_open = self.routes.in_the_open()

        def unfitness(slot: Slot) -> tuple[object, ...]:
            is_room, stage = slot.area.kind == "room", slot.stage
            return (
                slot.area.id not in in_the_open,
                slot in taken,
                bool(bold_words(scene.text) & bold_words(" ".join(stage.sights))),
                scene.foremost and not _is_quiet(slot),
                len(" ".join((*stage.sights, stage.last_word)).split()) / WORDS_A_THING
                + 2 * (not taken and slot.area.id not in self.way)
                + (1 if not self.arc.is_last else 4) * (not is_room)
                + 3 * (slot is self.slots[0])
                - 2 * self.slots.index(slot) / len(self.slots),
            )

        return min(self.slots, key=unfitness)

    def tell(self, adventure: Adventure) -> None:
        """Adds to the overview and the finale, and records in the arc what this part hands on."""
        arc, design, overview = self.arc, self.design, adventure.overview
        self.teller = self.teller.knowing(self._room_blanks())
        tell, say = self.teller.tell, self.teller.tell_phrase
        serves = design.visit if arc.in_person else design.serves[self.role]
        part = "" if arc.is_last else tell(f"{self.need.wants} {serves}")
        text = [tell(design.design), say("at-home")] if arc.is_last else [say("behind"), part, say("led-on")]
        overview.campaign = Section(title=say("part-title"), text=[" ".join(text)])
        if arc.sequels:
            usable = (next(filter(self._can_fill, lines), "") for lines in arc.sequels)
            bullets = [tell(line) for line in usable if line]
            overview.so_far = Section(title=say("so-far-title"), text=[say("so-far")], bullets=bullets)
        ends = [say("won", text=design.won), say("lost", text=design.lost)] if arc.is_last else []
        onward = (
            Section(title=say("end-title"), bullets=ends)
            if arc.is_last
            else Section(title=say("onward-title"), text=[say("onward", outcomes=self._outcomes())])
        )
        if adventure.play == "solo":  # nobody has read the overview
            onward.text[:0] = overview.campaign.text
        onward.text += map(tell, arc.afterwards)
        adventure.finale.append(onward)
        arc.told.append(
            Told(
                self._handed_on(),
                self.need,
                " ".join(filter(None, (say("box", goal_text=arc.goal), self._holder(), part))),
                say("box-home" if arc.is_last else "box-clue"),
            )
        )

    def _can_fill(self, line: str) -> bool:
        return all(name in self.teller.blanks for name, _ in BLANK.findall(line))

    def _outcomes(self) -> str:
        has_plot = bool(self.procedure.plot)
        notes = ["cured" if has_plot else "quest", "master" if self.arc.in_person else self.role]
        *others, last = (self.teller.say(f"note-{name}") for name in notes + ["friends"] * has_plot)
        return f"{'; '.join(others)}; and {last}"

    def _kind(self) -> str:
        return a(self.procedure.chief(self.mission).name)

    def _holder(self) -> str:
        is_own = self.role != "none" and not self.arc.in_person
        return self.teller.tell_phrase("box-villain", kind=self._kind()) if is_own else ""

    def _handed_on(self) -> dict[str, str]:
        """The villain is handed on as what it is, so that only the lines that suit it can be filled."""
        foe = "master" if self.arc.in_person else "band" if self.role == "none" else self.role
        names = ("place", foe, *(HANDED_ON if self.procedure.plot else ()))
        words = {name: self.teller.within(f"{{{name}}}") for name in names}
        return words | ({"kind": self._kind()} if self.mission.foes else {})

    def _room_blanks(self) -> dict[str, str]:
        """Returns where things can be changed. Only {lock} and {secret} may be lacking."""
        dungeon, in_the_open = self.routes.dungeon, self.routes.in_the_open()
        others = [
            s for s in self.slots if s.area.id in in_the_open and s.area.id != self.deepest
        ] or self.slots

        def is_guarded(slot: Slot) -> tuple[bool, ...]:
            is_hostile = not (slot.role and slot.role.side == "neighbours")
            has_foes = bool(slot.fight or slot.area.draws)
            return has_foes and is_hostile, has_foes, slot.area.id in self.way, slot.area.kind == "room"

        guarded = max(reversed(others), key=is_guarded)
        calm = [slot for slot in others if _is_quiet(slot) and slot is not self.agents_room] or others[:1]
        near, far = calm[0], calm[-1]
        quiet = min(
            calm, key=lambda slot: (slot in (near, far), slot.area.id not in self.way, bool(slot.trap))
        )
        rooms = {"guard": guarded, "near": near, "quiet": quiet, "far": far}
        blanks = {f"{name}-room": reference(slot.area.id) for name, slot in rooms.items()}
        arrivals = self.routes.walk(allowed=lambda link: not link.secret)
        on_the_way = [
            link for key in reversed(self.routes.route(self.deepest)) if (link := arrivals.get(key))
        ]
        links = {
            "door": sorted(on_the_way, key=lambda link: (link.kind != "door", link.locked)),
            "lock": [link for link in dungeon.links if link.locked],
            "secret": [link for link in dungeon.links if link.secret],
        }
        ways = {name: self._between(found[0]) for name, found in links.items() if found}
        return {**blanks, "door": self.teller.say("way-in"), **ways}

    def _between(self, link: Link) -> str:
        phrase = "secret-door" if link.secret else "door" if link.kind == "door" else "way"
        return self.teller.say(phrase, one=reference(link.source), other=reference(link.target))


def _is_quiet(slot: Slot) -> bool:
    """Says whether someone could wait there."""
    is_taken = slot.role and (slot.role.has_bystander or "lesson" in slot.role.landmarks)
    return not (slot.fight or slot.visitor or slot.area.draws or slot.mission or is_taken)
