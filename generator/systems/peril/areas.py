"""One area: what it seems, what it is, and what happens there."""

from collections import Counter
from collections.abc import Sequence

from generator.dice import Stream
from generator.model.dungeon import Area
from generator.model.sites import Guise
from generator.story.stage import BareStage
from generator.story.staging import room_kinds
from generator.story.themes import RoomKind
from generator.story.wording import capital
from generator.systems.peril.delve import Delve
from generator.systems.peril.happenings import MONSTERS, as_note, as_parcel, roll_happening
from generator.systems.peril.lair import total_of
from generator.systems.peril.monsters import roll_fight
from generator.systems.peril.records import AreaType, GoalPicture, Really
from generator.systems.peril.terms import check

MOST_TRIES = 20
THEME_SIGNS = 0.3  # how often an area shows the dungeon's Theme


class AreaStage(BareStage):
    """Rolled in three steps, so that threads and keys can be woven in between the first and the second."""

    def __init__(self, delve: Delve, area: Area, floor: int, stream: Stream) -> None:
        super().__init__(delve.teller(floor), area, "large", stream)
        self.delve, self.floor = delve, floor
        self.opening = ""  # says what kind of area it is
        self.uses: list[str] = []
        self.happenings: list[str] = []
        self.pays: bool | None = None  # whether its Opportunity must be treasure, or must not

    def choose_type(self) -> None:
        delve, area, lots = self.delve, self.area, self.teller.lots
        rolled = delve.library.roll("peril/really", self.stream / "really")
        really, total = rolled.read(Really), total_of(delve.library, "peril/really", rolled)
        kind = min(self._types("type"), key=lambda each: (lots.uses(each.name), lots.uses(each.sign)))
        self.wear(self._guise(kind) if really.differs else kind)
        # A kind that comes again is named and told by its landmark alone.
        self.opening = "" if lots.uses(kind.name) else lots.draw(kind.texts, self.stream)
        area.name, area.scenery, self.uses = lots.use(kind.name), kind.scenery, kind.uses
        area.tags = [delve.phrase("seeming", roll=total, name=really.name)]
        self.promised = len(self.opening.split())
        effects = {
            really.name: really.effect,
            kind.going: delve.library.entries("peril/goings", str)[kind.going],
        }
        going = [delve.phrase("effect", name=name, text=text) for name, text in effects.items() if text]
        self.happenings = [delve.phrase("going", text="; ".join(going))] if going else []
        if not delve.solo:
            self._happen(really)
        elif really.occupied:
            order = delve.phrase("draw-ambush" if really.ambush else "draw-monsters")
            self.happenings.insert(0, delve.phrase("occupied", name=capital(really.name), text=order))

    def _types(self, purpose: str) -> list[AreaType]:
        kinds = self.delve.library.choices(f"peril/{self.delve.lair.type.name}-areas", AreaType)
        return (self.stream / purpose).shuffled(kinds)

    def _guise(self, unlike: AreaType | None = None) -> AreaType:
        def staleness(kind: AreaType) -> tuple[bool, int]:
            return bool(unlike and kind.scenery == unlike.scenery), self.teller.lots.uses(kind.sign)

        return min(self._types("guise"), key=staleness)

    def wear(self, kind: AreaType) -> None:
        delve = self.delve
        step = [delve.phrase("likely", going=kind.going)] if kind.going != "plain" else []
        step.append(delve.phrase("investigate", check=check(delve.library, kind.skill, self.teller.blanks)))
        self.area.seems = Guise(
            name=kind.name, scenery=kind.scenery, text=self.teller.lots.use(kind.sign), step=" ".join(step)
        )

    def _happen(self, really: Really) -> None:
        delve, area, stream = self.delve, self.area, self.stream
        if really.occupied:
            fight = roll_fight(delve, self.floor, stream / "fight")
            if really.ambush:
                fight.doing, fight.notes, fight.sign = delve.phrase("lurking"), [delve.phrase("ambush")], ""
            self.last_word = fight.sign
            area.encounters.append(fight)
        if not really.spared:
            self._mishap()
        self._opportunity()

    def _opportunity(self) -> None:
        for attempt in range(MOST_TRIES):
            told = roll_happening(
                self.delve, "opportunity", self.floor, self.stream / "opportunity" / attempt
            )
            if self.pays in (None, bool(told.loot)):
                break
        if told.loot:
            self.area.treasure.append(as_parcel(self.delve, told))
        else:
            self.happenings.append(as_note(self.delve, told))

    def _mishap(self) -> None:
        """An area has one fight at most. A Mishap that brings one is its note, to be rerolled with it."""
        delve, area, stream = self.delve, self.area, self.stream / "mishap"
        kind = delve.library.roll("peril/mishap", stream / "kind").text
        if kind == MONSTERS and area.encounters:
            kind = "hazard"
        told = roll_happening(delve, "mishap", self.floor, stream, kind)
        note = as_note(delve, told)
        if kind == MONSTERS:
            fight = roll_fight(delve, self.floor, stream / "fight", wandering=True)
            fight.doing, fight.notes = told.doing or fight.doing, [note]
            area.encounters.append(fight)
        else:
            self.happenings.append(note)

    def set_as_goal(self, *, elsewhere: bool = False) -> None:
        """It seems an area like any other. It is the premise's own, unless it is `elsewhere`."""
        delve = self.delve
        self.wear(self._guise())
        self.set_as(room_kinds(delve.setting, self, is_goal=not elsewhere))
        suited = (
            each
            for each in delve.library.rows("peril/goal-pictures", GoalPicture)
            if self.kind and self.kind.use in each.uses
        )
        self.area.scenery = next((each.scenery for each in suited), "hall")
        self.area.tags = [delve.phrase("goal-tag")]
        self.happenings = [delve.phrase("goal-card")] if delve.solo else []

    def add_landmark(self) -> None:
        """A room of the story's theme, of a use that suits the area if there is one."""
        lots, library, name = self.teller.lots, self.delve.library, self.area.name
        rooms = self.stream.shuffled(library.rows(f"story/{self.delve.setting.key}-rooms", RoomKind))
        taken = {kind.name for kind in self._types("names")}
        rooms = [room for room in rooms if room.name not in taken]
        if not self.opening:
            rooms += library.rows("story/bare-rooms", RoomKind)
            best = min(
                rooms, key=lambda each: (lots.uses(each), not self._fits(each), each.use not in self.uses)
            )
            self.set_as([[best]])
            return
        lead = lots.draw(library.rows("peril/landmarks", str), self.stream)
        for room in (room for room in rooms if room.use in self.uses and not lots.uses(room)):
            opening = f"{self.opening} {self.teller.tell(lead, {'landmark': _with_article(room.name)})}"
            self.promised = len(opening.split())
            if self._fits(room):
                self.set_as([[room]])
                self.opening = opening
                break
        self.area.name, self.promised = name, len(self.opening.split())

    def _fits(self, room: RoomKind) -> bool:
        return self.can_say(room.text) and self.standing.isdisjoint(each.kind for each in room.props)

    def finish(self) -> None:
        lots = self.teller.lots
        signs = [sign for sign in self.delve.lair.theme.signs if not lots.uses(sign) and self.can_say(sign)]
        if signs and self.stream.chance(THEME_SIGNS):
            self.sights.append(lots.draw(signs, self.stream))
        super().finish()
        self.area.description = f"{self.opening} {self.area.description}".strip()
        # With no GM to pick them out, the lines that must be obeyed come first.
        at = 0 if self.delve.solo else len(self.area.notes)
        self.area.notes[at:at] = self.happenings


def tell_apart(delve: Delve, areas: Sequence[Area]) -> None:
    """The players' map has no numbers, so they need a name for each of two Barracks."""
    ordinals = delve.library.rows("peril/namesakes", str)
    met: Counter[str] = Counter()
    for guise in filter(None, (area.seems for area in areas)):
        before = met[guise.name]
        met[guise.name] += 1
        if 0 < before <= len(ordinals):
            guise.name = f"{ordinals[before - 1]} {guise.name.removeprefix('The ')}"


def _with_article(name: str) -> str:
    return f"the {name.removeprefix('The ')}"
