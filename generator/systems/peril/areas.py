"""One area: what it seems, what it is, and what happens there."""

from generator.dice import Stream
from generator.model.dungeon import Area
from generator.model.pieces import Item, Parcel
from generator.model.sites import Guise
from generator.story.stage import BareStage
from generator.story.staging import room_kinds
from generator.story.themes import RoomKind
from generator.story.wording import capital
from generator.systems.peril.delve import Delve
from generator.systems.peril.happenings import MONSTERS, as_note, roll_happening
from generator.systems.peril.lair import total_of
from generator.systems.peril.monsters import roll_fight
from generator.systems.peril.records import AreaType, GoalPicture, Really
from generator.systems.peril.terms import check

LANDMARK_WORDS = 8  # for the sentence that leads to it
THEME_SIGNS = 0.3  # how often an area shows the dungeon's Theme


class AreaStage(BareStage):
    """Rolled in three steps, so that threads and keys can be woven in between the first and the second."""

    def __init__(self, delve: Delve, area: Area, floor: int, stream: Stream) -> None:
        super().__init__(delve.teller(floor), area, "large", stream)
        self.delve, self.floor = delve, floor
        self.opening = ""  # says what kind of area it is
        self.uses: list[str] = []
        self.happenings: list[str] = []

    def choose_type(self) -> None:
        delve, area, lots = self.delve, self.area, self.teller.lots
        rolled = delve.library.roll("peril/really", self.stream / "really")
        really, total = rolled.read(Really), total_of(delve.library, "peril/really", rolled)
        kind = self._rank_types("type")[0]
        others = [each for each in self._rank_types("guise") if each.scenery != kind.scenery]
        self.wear(others[0] if really.differs and others else kind)
        # A kind that comes again is told by its landmark alone.
        self.opening = "" if lots.uses(kind.text) else lots.use(kind.text)
        lots.use(kind.name)
        area.name, area.scenery, self.uses = kind.name, kind.scenery, kind.uses
        area.tags = [delve.phrase("seeming", roll=total)]
        self.promised = len(self.opening.split())
        going = delve.library.entries("peril/goings", str)[kind.going]
        self.happenings = [delve.phrase("going", name=capital(kind.going), text=going)] if going else []
        self._happen(really)

    def _rank_types(self, purpose: str) -> list[AreaType]:
        lots = self.teller.lots
        kinds = self.delve.library.choices(f"peril/{self.delve.lair.type.name}-areas", AreaType)
        return sorted(
            (self.stream / purpose).shuffled(kinds),
            key=lambda kind: 2 * lots.uses(kind.name) + lots.uses(kind.sign),
        )

    def wear(self, kind: AreaType) -> None:
        delve = self.delve
        step = [delve.phrase("likely", going=kind.going)] if kind.going != "plain" else []
        step.append(delve.phrase("investigate", check=check(delve.library, kind.skill, self.teller.blanks)))
        self.area.seems = Guise(
            name=kind.name, scenery=kind.scenery, text=self.teller.lots.use(kind.sign), step=" ".join(step)
        )

    def _happen(self, really: Really) -> None:
        delve, area, stream = self.delve, self.area, self.stream
        effect = really.effect
        if delve.solo and really.occupied:
            effect = delve.phrase("draw-ambush" if really.ambush else "draw-monsters")
        if effect:
            self.happenings.insert(0, delve.phrase("going", name=capital(really.name), text=effect))
        if delve.solo:
            return
        if really.occupied:
            fight = roll_fight(delve, self.floor, stream / "fight")
            if really.ambush:
                fight.doing, fight.notes, fight.sign = delve.phrase("lurking"), [delve.phrase("ambush")], ""
            self.last_word = fight.sign
            area.encounters.append(fight)
        if not really.spared:
            self._mishap()
        opportunity = roll_happening(delve, "opportunity", self.floor, stream / "opportunity")
        self.happenings.append(as_note(delve, opportunity))
        # Named after its note, as any find is that a note has already told of.
        finds = [Item(name="opportunity", value=item.value) for item in opportunity.loot]
        area.treasure += [Parcel(items=finds)] if finds else []

    def _mishap(self) -> None:
        """An area has one fight at most. A Mishap that brings it is told with it, so both are rerolled as one."""
        delve, area, stream = self.delve, self.area, self.stream / "mishap"
        kind = delve.library.roll("peril/mishap", stream / "kind").text
        if kind == MONSTERS and area.encounters:
            kind = "hazard"
        note = as_note(delve, roll_happening(delve, "mishap", self.floor, stream, kind))
        if kind == MONSTERS:
            fight = roll_fight(delve, self.floor, stream / "fight", wandering=True)
            fight.notes = [" ".join(fight.notes) or delve.phrase("are-the-mishap"), note]
            area.encounters.append(fight)
        else:
            self.happenings.append(note)

    def set_as_goal(self, *, elsewhere: bool = False) -> None:
        """It seems an area like any other. `elsewhere` sets it in some great room other than the premise's."""
        delve = self.delve
        self.wear(self._rank_types("guise")[0])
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
        lots, library = self.teller.lots, self.delve.library
        self.promised += LANDMARK_WORDS * bool(self.opening)
        rooms = [
            *lots.ranked(library.rows(f"story/{self.delve.setting.key}-rooms", RoomKind), self.stream),
            *library.rows("story/bare-rooms", RoomKind) * (not self.opening),
        ]
        rooms.sort(key=lambda room: (lots.uses(room), room.use not in self.uses))
        suited = [
            room for room in rooms if not self.opening or (room.use in self.uses and not lots.uses(room))
        ]
        room = next(
            (
                room
                for room in suited
                if self.can_say(room.text) and self.standing.isdisjoint(each.kind for each in room.props)
            ),
            None,
        )
        name = self.area.name
        if room or not self.opening:
            self.set_as([[room or suited[0]]])
        if self.opening and room:
            lead = lots.draw(library.rows("peril/landmarks", str), self.stream)
            self.opening += " " + self.teller.tell(lead, {"landmark": _with_article(room.name)})
            self.area.name = name
        self.promised = len(self.opening.split())

    def finish(self) -> None:
        lots = self.teller.lots
        signs = [sign for sign in self.delve.lair.theme.signs if not lots.uses(sign) and self.can_say(sign)]
        if signs and self.stream.chance(THEME_SIGNS):
            self.sights.append(lots.draw(signs, self.stream))
        super().finish()
        self.area.description = f"{self.opening} {self.area.description}".strip()
        self.area.notes += self.happenings


def _with_article(name: str) -> str:
    return f"the {name.removeprefix('The ')}"
