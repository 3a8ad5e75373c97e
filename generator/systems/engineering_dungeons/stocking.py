"""Who is in each area, who holds the goal, and who wanders."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from generator.dice import Stream
from generator.floorplan.routes import Routes
from generator.model.dungeon import Dungeon
from generator.model.encounter import Encounter
from generator.story.themes import Scene
from generator.story.wording import BOLD, capital, reference
from generator.systems.d20.challenge import DEADLY
from generator.systems.d20.errands import Errand, entrust, hoard, name_leader
from generator.systems.d20.fights import (
    fits_in,
    make_fight,
    muster_near,
    note_start,
    seat,
    wanderer_counts,
    within,
)
from generator.systems.d20.muster import Call
from generator.systems.d20.npcs import Meeting
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.monsters import Sighting
from generator.systems.engineering_dungeons.site import Plot, Site
from generator.systems.engineering_dungeons.visitors import make_visitors

ROOMS_A_VISITOR = 12
GROUP_SHARE = 0.7  # of fights


@dataclass
class Stocker:
    delve: Delve
    dungeon: Dungeon
    meetings: list[Meeting] = field(default_factory=list)
    turn: int = 0  # whose it is, in the table of roles

    @cached_property
    def _floors(self) -> dict[str, int]:
        return self.dungeon.floor_numbers()

    def _call(self, site: Site, shift: int, stream: Stream, *, others: int = 0) -> Call:
        delve = self.delve
        fits = fits_in(site, others + len(delve.party.levels) if delve.tables.steered else 1 + others)
        return Call(self._level(shift), stream.chance(GROUP_SHARE), fits)

    def _level(self, shift: int) -> Fraction:
        return max(Fraction(self.delve.level + shift), Fraction(1, 2))

    def hold_goal(self, errand: Errand, site: Site) -> None:
        delve, stream = self.delve, site.stream / "encounter"
        shift = delve.library.look_up("engineering-dungeons/finale-levels", delve.level, int)
        call = self._call(site, shift, stream, others=bool(errand.quest.captive))
        call, masters = replace(call, led=True, group=True), delve.wilds.pool("masters")
        calls = (replace(call, level=call.level - less) for less in range(shift + 1))
        led = next(filter(None, (delve.muster.choose_from([masters], each, stream) for each in calls)), None)
        errand.foes = delve.muster.enlist(led) if led else muster_near(delve, call, stream, 1)
        errand.rooms = [site.area.id]
        name_leader(delve, errand, stream / "name", "")
        where = delve.say("in-room", room=reference(site.area.id))
        delve.names |= {"goal": where, "villain": errand.leader, "villain-kind": errand.leader_kind}
        site.area.tags.append(delve.say("quest-tag"))
        site.area.keep += [delve.say("quest-tag"), "encounter"]
        fight, site.last_word = make_fight(delve, errand.foes, stream, leader=errand.leader)
        seat(delve, site, fight)
        self.meetings += entrust(delve, errand, site, fight, 0)
        site.area.treasure += hoard(delve, errand, site.stream / "treasure")

    def stock(self, plots: Sequence[Plot]) -> None:
        delve = self.delve
        rooms = [plot for plot in plots if plot.room]
        most = len(plots) if not delve.tables.steered else round(len(rooms) / ROOMS_A_VISITOR)
        visited = 0
        for plot in plots:
            if plot.features.monster and plot.id != self.dungeon.goal:
                visited += self.occupy(plot, npc=visited < most)
        empty = [plot for plot in rooms if not plot.site.area.encounters and plot.site.size != "tiny"]
        if delve.tables.steered and not visited and len(empty) > 2:
            self._visit(empty[len(empty) // 3].site)

    def _visit(self, site: Site) -> None:
        self.meetings.append(make_visitors(self.delve, site, site.stream / "visitors"))

    def occupy(self, plot: Plot, *, npc: bool) -> bool:
        """Whether it was with visitors. An area too small for anything stays empty."""
        delve, site, stream = self.delve, plot.site, plot.site.stream / "encounter"
        # The bottom floor is a level harder than the top.
        depth = round((self._floors[plot.id] - 1) / max(len(self.dungeon.floors) - 1, 1))
        call = self._call(site, depth + delve.tables.roll("fight-levels", stream, int), stream)
        if not call.fits([1]):
            return False
        sighting = self._sight(call, stream, npc=npc and site.area.kind == "room")
        if not sighting.foes:
            self._visit(site)
            return True
        fight, sign = self._fight(sighting, stream)
        site.last_word = sign if site.suits(sign) else ""
        if not (delve.tables.steered or plot.features.treasure):
            fight.treasure = []  # it is no lair
        plot.features.treasure &= not fight.treasure or delve.tables.steered
        seat(delve, site, fight)
        return False

    def _sight(self, call: Call, stream: Stream, *, npc: bool = False) -> Sighting:
        """Where the terrain has none of a faction to give, its kin come from the bestiary."""
        delve, roles = self.delve, self.delve.tables.rows("roles", str)
        pool = delve.wilds.pool(roles[self.turn % len(roles)])
        self.turn += 1
        sighting = delve.wilds.find(call, pool, stream / "terrain", npc=npc)
        if sighting is None:
            kin = delve.muster.choose_from([pool], call, stream / "kin")
            if kin is None:
                return Sighting(muster_near(delve, call, stream, 1))
            sighting = Sighting(kin)
        delve.muster.enlist(sighting.foes)
        return sighting

    def _fight(self, sighting: Sighting, stream: Stream, *, wandering: bool = False) -> tuple[Encounter, str]:
        delve = self.delve
        fight, sign = make_fight(delve, sighting.foes, stream, wandering=wandering)
        if not sighting.has_treasure:
            fight.treasure = []
        if not delve.muster.listed[next(iter(sighting.foes))].themes:
            fight.doing, fight.notes, fight.treasure = (
                delve.say("harmless-doing"),
                [delve.say("harmless")],
                [],
            )
        if is_deadly(delve, fight):
            fight.notes.insert(0, delve.say("deadly-wanderer" if wandering else "deadly"))
        return fight, sign

    def send_wanderers(self, stream: Stream) -> None:
        delve = self.delve
        fits = within(16, delve.door_width + 1)
        for number, (floor, count) in enumerate(
            zip(self.dungeon.floors, wanderer_counts(self.dungeon), strict=True)
        ):
            mustered = []
            for face in range(count):
                dice = stream / number / face
                shift = delve.tables.roll("fight-levels", dice, int) - 1
                for attempt in range(4):
                    call = Call(
                        self._level(shift), bool((face + attempt) % 2), fits, roaming=True, familiar=True
                    )
                    sighting = self._sight(call, dice / attempt)
                    if sighting.foes not in mustered:
                        break
                mustered.append(sighting.foes)
                floor.wanderers.append(self._fight(sighting, dice, wandering=True)[0])
                note_start(delve, floor.wanderers[-1], wandering=True)


def is_deadly(delve: Delve, fight: Encounter) -> bool:
    return fight.kind == "fight" and delve.troupe.level_of(fight.groups) >= delve.level + DEADLY


def post_warnings(delve: Delve, plots: Sequence[Plot], routes: Routes) -> None:
    """A sign of each deadly foe lies on the way to it, or in its own area if that is the first."""
    sites = {plot.id: plot.site for plot in plots}
    for plot in plots:
        if any(is_deadly(delve, fight) for fight in plot.site.area.encounters):
            plot.site.area.tags.append(delve.say("deadly-tag"))
            before = sites[routes.route(plot.id)[-2:][0]]
            text = delve.teller.lots.draw(delve.tables.rows("deadly-signs", str), plot.site.stream / "sign")
            note = delve.say("deadly-sign", label=capital(BOLD.findall(text)[0]), room=reference(plot.id))
            before.show(Scene(text=text, notes=[note]), always=True)
