"""One area as it is dressed: every sentence goes in with its props and its notes, or not at all."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from generator.dice import Stream
from generator.files.schema import Record
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.geometry import covered_by
from generator.floorplan.spots import OPPOSITE, Order
from generator.model.dungeon import Area, Part, PlacedScene
from generator.model.encounter import Encounter
from generator.model.pieces import BOLD, Item, Parcel, StatBlock
from generator.model.props import TRAP_MARKS, Prop, PropKind
from generator.model.scenes import note_mark, scene_name, sentence_mark
from generator.story.creatures import Creature
from generator.story.scenes import RoomSize, Scene
from generator.story.telling import Teller
from generator.story.themes import RoomKind, Setting
from generator.story.wording import Blanks, bold_words, polish

MAX_WORDS = 49  # read aloud
OPENING_WORDS = 19  # kept for the sentence that says what a room is
HAZARDS = frozenset(("fire", "deep-water", *TRAP_MARKS))  # nobody starts in these


class _Footprint(Record):
    size: tuple[int, int] = (1, 1)
    beside: tuple[str, ...] = ()


@dataclass
class _Shown:
    """A scene as it is put together, before its sentences have their final places."""

    part: Literal[Part, "story"]
    names: list[str]
    sentences: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class BareStage:
    """For an area with no floor plan: props are remembered, so that none comes twice, but not placed."""

    def __init__(self, teller: Teller, area: Area, size: RoomSize, stream: Stream, floor: int = 1) -> None:
        self.teller = teller
        self.floor = floor
        self.area = area
        self.named: list[str] = []  # the kinds of prop
        self.size = size
        self.stream = stream
        self.kind: RoomKind | None = None
        self.sights: list[str] = []
        self.promised = OPENING_WORDS  # words kept for the sentence that says what the room is
        self.elsewhere: list[Encounter] = []  # keyed here, but not standing here
        self.scenes: dict[str, _Shown] = {}
        self.chests: Sequence[str] = ()  # the place's own ways to show one
        self.occupants_first = False  # their sentence says who they are, and not just what is heard

    @property
    def last_word(self) -> str:
        """The sign of whoever is here, which ends the description."""
        return next((each.sign for each in self.area.encounters if each.sign and each.kind != "trap"), "")

    @property
    def free_squares(self) -> int | None:
        return None

    @property
    def standing(self) -> set[str]:
        return {*self.named, *(prop.kind for prop in self.area.props)}

    @property
    def words_left(self) -> int:
        return MAX_WORDS - self.promised - sum(len(text.split()) for text in (*self.sights, self.last_word))

    @property
    def shows_light(self) -> bool:
        words = re.findall(r"[a-z]+", " ".join(self.sights).lower())
        return not set(words).isdisjoint(self.teller.library.rows("story/light-words", str))

    def chest_sights(self, usual: Sequence[str]) -> Sequence[str]:
        """Returns ways to show a chest: the place's own, then plain ones, and only then the `usual`."""
        plain = self.teller.library.rows("story/plain-chests", str) if self.chests else []
        return self.teller.variety.fresh(self.chests, plain, usual)

    def can_say(self, text: str) -> bool:
        """There must be breath for it, and its bold word must not already mean something else here."""
        return len(text.split()) <= self.words_left and not bold_words(text) & bold_words(
            " ".join(self.sights)
        )

    def show(
        self,
        scene: Scene,
        blanks: Blanks | None = None,
        *,
        always: bool = False,
        part: Literal[Part, "story"] = "text",
        joins: str = "",
    ) -> str:
        """Adds a sentence with its props and notes, or nothing if they do not fit. Returns the scene's key.

        It `joins` an earlier scene if the two must come and go together."""
        # A second well or cage would leave the players asking which is meant.
        is_new = {each.kind for each in scene.props}.isdisjoint(self.standing)
        if not (always or (is_new and self.can_say(scene.text))):
            return ""
        before = len(self.area.props)
        walls = self._furnish(scene)
        if walls is None:
            return ""
        filling = {**(blanks or {}), **dict(zip(("wall", "other-wall"), walls, strict=False))}
        key = self._open_scene(part, self._names(scene.text or "".join(scene.notes[:1]), filling), joins)
        for prop in self.area.props[before:]:
            prop.shows = key
        if scene.text:
            self.sights.append(self.teller.tell(scene.text, filling))
            self.scenes[key].sentences.append(self.sights[-1])
        for note in scene.notes:
            self.note(note, filling, key)
        return key

    def insist(
        self, scene: Scene, blanks: Blanks | None = None, part: Literal[Part, "story"] = "story"
    ) -> str:
        """Shows a scene whatever the space.

        Its props shrink, stand anywhere, or at last are left off the map."""
        text = re.sub(
            r" (?:by|to|against|on|along|in|from|at) the \{(?:other-)?wall\} wall", " here", scene.text
        )
        text = re.sub(r"\{(?:other-)?wall\}", "far", text)
        small = [each.model_copy(update={"size": (1, 1)}) for each in scene.props]
        anywhere = [each.model_copy(update={"spot": "scattered"}) for each in small]
        versions = [
            (scene.text, scene.props),
            (scene.text, small),
            (text, anywhere),
            (text, anywhere[:1]),
            (text, []),
        ]
        shown = (
            self.show(Scene(text=words, props=props, notes=scene.notes), blanks, always=True, part=part)
            for words, props in versions
        )
        return next(filter(None, shown))

    def _names(self, text: str, blanks: Blanks | None) -> list[str]:
        """Returns what `keep` calls each bold thing, which may be a blank."""
        return [scene_name(self.teller.within(words, blanks)) for words in BOLD.findall(text)]

    def _open_scene(self, part: Literal[Part, "story"], names: list[str], joins: str = "") -> str:
        first = joins or next(iter(names), part)
        keys = (f"{first}-{number}" if number > 1 else first for number in range(1, len(self.scenes) + 2))
        key = joins or next(key for key in keys if key not in self.scenes)
        self.scenes.setdefault(key, _Shown(part, [])).names += names
        return key

    def seat(self, encounter: Encounter, blocks: Mapping[str, StatBlock]) -> None:
        """Adds an encounter. Whatever is shown afterwards leaves floor for its creatures."""
        encounter.scene = self._open_scene("encounter", [encounter.kind], encounter.scene)
        self.area.encounters.append(encounter)

    def set_trap(
        self, trap: Encounter, mark: PropKind | None, part: Literal[Part, "story"] = "encounter"
    ) -> None:
        """Adds a trap, with its tell in the description and any mark on the floor."""
        trap.scene = self.show(Scene(text=trap.sign), always=True, part=part, joins=trap.scene)
        self.area.encounters.append(trap)

    def hold(self, parcel: Parcel, scene: str = "") -> None:
        """Adds treasure, which lies in that scene if one is named."""
        parcel.scene = scene
        self.area.treasure.append(parcel)

    def tag(self, tag: str, *, lasting: bool = False) -> None:
        """Adds to the line under the area's name. A `lasting` tag survives a reroll."""
        self.area.tags.append(tag)
        self.area.keep += [tag] * lasting

    def place_creatures(self, creature: Callable[[str], Creature]) -> None:
        """Gives each creature a square to start in."""

    def _furnish(self, scene: Scene) -> list[str] | None:
        """The walls that the scene's props stand against, or None if they do not fit."""
        self.named += [each.kind for each in scene.props]
        return self.stream.shuffled(self.teller.library.rows("story/walls", str))

    def note(self, text: str, blanks: Blanks | None = None, scene: str = "", part: Part = "text") -> None:
        """Adds a note to a scene, or as a scene of its own. A {worth} in it becomes treasure."""
        worth = self.teller.small_find(self.stream) if "{worth}" in text else ""
        filling = {**(blanks or {}), "worth": worth}
        scene = self._open_scene(part, [] if scene else self._names(text, filling)[:1], scene)
        self.area.notes.append(self.teller.tell(text, filling))
        self.scenes[scene].notes.append(self.area.notes[-1])
        if worth:
            self.hold(Parcel(items=[Item(name="small find", value=worth)], source="fixed"), scene)

    def show_one(self, scenes: Iterable[Scene], blanks: Blanks | None = None) -> Scene | None:
        """The first unused scene that fits."""
        variety = self.teller.variety
        ranked = variety.ranked(scenes, self.stream)
        for scene in ranked:
            if variety.uses(scene) == variety.uses(ranked[0]) and self.show(scene, blanks):
                return variety.use(scene)
        return None

    def set_as(self, choices: Sequence[Sequence[RoomKind]]) -> None:
        """Makes the room a kind from the first of `choices` that has a new one to fit."""
        variety, self.promised = self.teller.variety, 0
        standing = self.standing
        for repeats in (False, True):
            for kinds in choices:
                fresh = [
                    kind for kind in variety.ranked(kinds, self.stream) if repeats or not variety.uses(kind)
                ]
                for kind in sorted(fresh, key=lambda kind: (variety.uses(kind), not self.can_say(kind.text))):
                    clashes = len(kinds) > 1 and any(each.kind in standing for each in kind.props)
                    if not clashes and self._open_with(kind):
                        return
        raise AssertionError("a bare room needs no floor, so one always fits")

    def _open_with(self, kind: RoomKind) -> bool:
        notes = len(self.area.notes)
        if not self.show(kind, always=True):
            return False
        self.kind, self.area.name = self.teller.variety.use(kind), kind.name
        self.sights.insert(0, self.sights.pop())
        self.area.notes = self.area.notes[notes:] + self.area.notes[:notes]
        return True

    def open_with(self, text: str) -> None:
        """Puts a sentence first, in place of a kind of room."""
        self.promised = 0
        self.sights.insert(0, self.teller.tell(text))

    def finish(self) -> None:
        """Writes the description, and records which of its sentences and notes belong together."""
        area, variety = self.area, self.teller.variety
        details = variety.ranked(self.kind.details, self.stream) if self.kind else []
        detail = next((text for text in details if self.can_say(text)), "")
        parts = [*self.sights[:1], variety.use(detail), *self.sights[1:], self.last_word]
        area.description = " ".join(filter(None, [parts[-1], *parts[:-1]] if self.occupants_first else parts))
        for encounter in [each for each in area.encounters if each.sign and each.kind != "trap"][:1]:
            self.scenes[encounter.scene].sentences.append(encounter.sign)
        area.encounters += self.elsewhere
        self._record_scenes()

    def _record_scenes(self) -> None:
        """A scene that is only words with nothing bold in them needs no record."""
        area, description, notes = self.area, polish(self.area.description), polish(self.area.notes)
        area.scenes = {
            key: PlacedScene(
                part=shown.part,
                says=[sentence_mark(polish(text), description) for text in shown.sentences],
                notes=[note_mark(polish(note), notes) for note in shown.notes],
                also=[name for name in dict.fromkeys(shown.names) if name != key],
            )
            for key, shown in self.scenes.items()
            if shown.names or shown.notes or shown.part != "text"
        }
        for prop in area.props:
            if prop.shows in self.scenes.keys() - area.scenes.keys():
                prop.shows = ""


class Stage(BareStage):
    """An area with a floor plan, on which props and creatures get their places."""

    def __init__(
        self, teller: Teller, furnisher: Furnisher, size: RoomSize, stream: Stream, floor: int = 1
    ) -> None:
        super().__init__(teller, furnisher.area, size, stream, floor)
        self.furnisher = furnisher

    @property
    def free_squares(self) -> int:
        return len(self.furnisher.floor) - sum(len(covered_by(prop)) for prop in self.area.props)

    def seat(self, encounter: Encounter, blocks: Mapping[str, StatBlock]) -> None:
        super().seat(encounter, blocks)
        self.furnisher.occupants += [
            blocks[group.creature].space for group in encounter.groups for _ in group.hit_points
        ]

    def set_trap(
        self, trap: Encounter, mark: PropKind | None, part: Literal[Part, "story"] = "encounter"
    ) -> None:
        super().set_trap(trap, mark, part)
        before = len(self.area.props)
        if mark:
            self.furnisher.mark_trap(mark)
        for prop in self.area.props[before:]:
            prop.shows = trap.scene

    def place_creatures(self, creature: Callable[[str], Creature]) -> None:
        """Stands fighters by their ranks and everyone else at the back, clear of hazards if there is room."""
        area, taken = self.area, 0
        members = [
            (each, creature(group.creature))
            for each in area.encounters
            for group in each.groups
            for _ in group.hit_points
        ]
        if not members:
            return
        props, hazards = (
            area.props,
            HAZARDS - {"deep-water"} if all(one.swims for _, one in members) else HAZARDS,
        )
        area.props = props + [
            Prop(kind="chasm", at=prop.at, size=prop.size) for prop in props if prop.kind in hazards
        ]
        if area.props != props and not self.furnisher.holds(self.furnisher.occupants):
            area.props = props
        places = iter(
            self.furnisher.stand([one.rank if each.kind == "fight" else 2 for each, one in members])
        )
        area.props = props
        for encounter in area.encounters:
            encounter.letters_skipped = taken if encounter.groups else 0
            for group in encounter.groups:
                group.at = [next(places) for _ in group.hit_points]
                taken += len(group.at)

    def _furnish(self, scene: Scene) -> list[str] | None:
        footprints = self.teller.library.entries("story/footprints", _Footprint)
        orders = [
            Order(each.kind, each.count, each.spot, each.size or known.size, known.beside)
            for each in scene.props
            for known in (footprints.get(each.kind, _Footprint()),)
        ]
        placed = self.furnisher.furnish(orders, self.stream)
        if placed is None:
            return None
        return [
            OPPOSITE[props[0].facing]
            for order, props in zip(orders, placed, strict=True)
            if order.spot == "wall"
        ]

    def finish(self) -> None:
        super().finish()
        self.furnisher.place_number()


def room_kinds(
    setting: Setting, stage: BareStage, is_goal: bool = False, *, mixed: bool = False
) -> list[list[RoomKind]]:
    """Returns what the theme could make of a room, best first, for `set_as`.

    `mixed` ranks small kinds with large, for a game whose rooms are so often large that it would
    otherwise use the same few every time."""
    library = stage.teller.library
    workings = setting.premise.workings
    taken = {room.name for room in workings.rooms} if workings and stage.teller.has_plot else ()
    kinds = [kind for kind in library.rows(f"story/{setting.key}-rooms", RoomKind) if kind.name not in taken]
    sizes = ("large", "small") if stage.size == "large" else (stage.size,)
    ranks = [sizes] if mixed else [(size,) for size in sizes]
    return [
        [setting.premise.sanctum] if is_goal else [],
        *([kind for kind in kinds if kind.size in rank] for rank in ranks),
        library.rows("story/bare-rooms", RoomKind),
    ]


def brief_kinds(
    setting: Setting, stage: BareStage, letters: int, *, mixed: bool = False
) -> list[list[RoomKind]]:
    """Returns `room_kinds`, led by those that keep the area's prose within so many letters, as a
    card must."""
    left = letters - len("".join((*stage.sights, *stage.area.notes)))
    *themed, bare = room_kinds(setting, stage, mixed=mixed)
    return [
        *([kind for kind in kinds if len("".join((kind.text, *kind.notes))) <= left] for kinds in themed),
        *themed,
        bare,
    ]
