"""One area as it is dressed: every sentence goes in with its props and its notes, or not at all."""

from collections.abc import Iterable, Sequence

from generator.dice import Stream
from generator.files.schema import Record
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.spots import OPPOSITE, Order
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.pieces import Item, Parcel
from generator.story.telling import Teller
from generator.story.themes import Furnishing, RoomKind, RoomSize, Scene
from generator.story.wording import BOLD, Blanks, bold_words

MOST_WORDS = 49  # read aloud


class _Footprint(Record):
    size: tuple[int, int] = (1, 1)
    beside: tuple[str, ...] = ()


class BareStage:
    """For an area with no floor plan: props are remembered, so that none comes twice, but not placed."""

    def __init__(self, teller: Teller, area: Area, size: RoomSize, stream: Stream) -> None:
        self.teller = teller
        self.area = area
        self.named: list[str] = []  # the kinds of prop
        self.size = size
        self.stream = stream
        self.kind: RoomKind | None = None
        self.sights: list[str] = []
        self.promised = 0  # words kept for the sentence that says what the room is
        self.elsewhere: list[Encounter] = []  # keyed here, but not standing here
        self.last_word = ""  # the sign of whoever is here, which ends the description

    @property
    def standing(self) -> set[str]:
        return {*self.named, *(prop.kind for prop in self.area.props)}

    @property
    def words_left(self) -> int:
        return MOST_WORDS - self.promised - sum(len(text.split()) for text in (*self.sights, self.last_word))

    def can_say(self, text: str) -> bool:
        """There must be breath for it, and its bold word must not already mean something else here."""
        return len(text.split()) <= self.words_left and not bold_words(text) & bold_words(
            " ".join(self.sights)
        )

    def show(self, scene: Scene, blanks: Blanks | None = None, *, always: bool = False) -> bool:
        # A second well or cage would leave the players asking which is meant.
        is_new = {each.kind for each in scene.props}.isdisjoint(self.standing)
        if not (always or (is_new and self.can_say(scene.text))):
            return False
        before = len(self.area.props)
        walls = self._furnish(scene)
        if walls is None:
            return False
        label = None if isinstance(scene, RoomKind) else BOLD.search(scene.text)
        for prop in self.area.props[before:]:
            word = label[1].lower() if label else ""
            prop.shows = word if word.removesuffix("s") != prop.kind else ""
        filling = {**(blanks or {}), **dict(zip(("wall", "other-wall"), walls, strict=False))}
        if scene.text:
            self.sights.append(self.teller.tell(scene.text, filling))
        for note in scene.notes:
            self.note(note, filling)
        return True

    def show_belongings(self, props: list[Furnishing]) -> None:
        """Props that no sentence names, and that would leave with whoever is here."""
        before = len(self.area.props)
        self.show(Scene(text="", props=props), always=True)
        for prop in self.area.props[before:]:
            prop.shows = "encounter"

    def keep(self, scene: Scene) -> None:
        """Marks a scene that has been shown as one that no reroll may take away."""
        self.area.keep += [word.lower() for word in BOLD.findall(scene.text)[:1]]

    def _furnish(self, scene: Scene) -> list[str] | None:
        """The walls that the scene's props stand against, or None if they do not fit."""
        self.named += [each.kind for each in scene.props]
        return self.stream.shuffled(self.teller.library.rows("story/walls", str))

    def note(self, text: str, blanks: Blanks) -> None:
        worth = self.teller.small_find(self.stream) if "{worth}" in text else ""
        self.area.notes.append(self.teller.tell(text, {**blanks, "worth": worth}))
        if worth:
            label = BOLD.search(text)
            find = Item(name=label[1].lower() if label else self.area.name, value=worth)
            self.area.treasure.append(Parcel(where="", items=[find]))

    def show_one(self, scenes: Iterable[Scene], blanks: Blanks | None = None) -> Scene | None:
        """The first unused scene that fits."""
        lots = self.teller.lots
        ranked = lots.ranked(scenes, self.stream)
        for scene in ranked:
            if lots.uses(scene) == lots.uses(ranked[0]) and self.show(scene, blanks):
                return lots.use(scene)
        return None

    def set_as(self, choices: Sequence[Sequence[RoomKind]]) -> None:
        """Makes the room a kind from the first of `choices` that has a new one to fit."""
        lots, self.promised = self.teller.lots, 0
        standing = self.standing
        for repeats in (False, True):
            for kinds in choices:
                fresh = [kind for kind in lots.ranked(kinds, self.stream) if repeats or not lots.uses(kind)]
                for kind in sorted(fresh, key=lambda kind: (lots.uses(kind), not self.can_say(kind.text))):
                    clashes = len(kinds) > 1 and any(each.kind in standing for each in kind.props)
                    if not clashes and self._open_with(kind):
                        return
        raise AssertionError("a bare room needs no floor, so one always fits")

    def _open_with(self, kind: RoomKind) -> bool:
        notes = len(self.area.notes)
        if not self.show(kind, always=True):
            return False
        self.kind, self.area.name = self.teller.lots.use(kind), kind.name
        self.sights.insert(0, self.sights.pop())
        self.area.notes = self.area.notes[notes:] + self.area.notes[:notes]
        return True

    def finish(self) -> None:
        details = self.teller.lots.ranked(self.kind.details, self.stream) if self.kind else []
        detail = next((text for text in details if self.can_say(text)), "")
        parts = [*self.sights[:1], self.teller.lots.use(detail), *self.sights[1:], self.last_word]
        self.area.description = " ".join(filter(None, parts))
        for encounter in [each for each in self.area.encounters if each.groups][:1]:
            encounter.sign = self.last_word


class Stage(BareStage):
    def __init__(self, teller: Teller, furnisher: Furnisher, size: RoomSize, stream: Stream) -> None:
        super().__init__(teller, furnisher.area, size, stream)
        self.furnisher = furnisher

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
