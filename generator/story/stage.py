"""One area as it is dressed: every sentence goes in with its props and its notes, or not at all."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from generator.dice import Stream
from generator.files.schema import Record
from generator.floorplan.furnishing import Furnisher
from generator.floorplan.spots import OPPOSITE, Order
from generator.model.dungeon import Area
from generator.model.pieces import Item, Parcel
from generator.story.lots import Lots
from generator.story.themes import RoomKind, RoomSize, Scene
from generator.story.wording import BOLD, Blanks, bold_words, sentence
from generator.tables import Library

MOST_WORDS = 49  # read aloud


class _Footprint(Record):
    size: tuple[int, int] = (1, 1)
    beside: tuple[str, ...] = ()


@dataclass(frozen=True)
class Teller:
    """What every stage of an adventure shares."""

    library: Library
    blanks: Blanks  # the game's terms, and the setting's names
    small_find: Callable[[Stream], str]  # the money for a {worth}
    lots: Lots


class Stage:
    def __init__(self, teller: Teller, furnisher: Furnisher, size: RoomSize, stream: Stream) -> None:
        self.teller = teller
        self.furnisher = furnisher
        self.size = size
        self.stream = stream
        self.kind: RoomKind | None = None
        self.sights: list[str] = []
        self.last_word = ""  # the sign of whoever is here, which ends the description

    @property
    def area(self) -> Area:
        return self.furnisher.area

    @property
    def words_left(self) -> int:
        return MOST_WORDS - sum(len(text.split()) for text in (*self.sights, self.last_word))

    def can_say(self, text: str) -> bool:
        """There must be breath for it, and its bold word must not already mean something else here."""
        return len(text.split()) <= self.words_left and not bold_words(text) & bold_words(
            " ".join(self.sights)
        )

    def show(self, scene: Scene, blanks: Blanks | None = None, *, always: bool = False) -> bool:
        if not (always or self.can_say(scene.text)):
            return False
        footprints = self.teller.library.entries("story/footprints", _Footprint)
        orders = [
            Order(each.kind, each.count, each.spot, each.size or known.size, known.beside)
            for each in scene.props
            for known in (footprints.get(each.kind, _Footprint()),)
        ]
        placed = self.furnisher.furnish(orders, self.stream)
        if placed is None:
            return False
        walls = [
            OPPOSITE[props[0].facing]
            for order, props in zip(orders, placed, strict=True)
            if order.spot == "wall"
        ]
        filling = {
            **self.teller.blanks,
            **(blanks or {}),
            **dict(zip(("wall", "other-wall"), walls, strict=False)),
        }
        if scene.text:
            self.sights.append(sentence(scene.text, filling))
        for note in scene.notes:
            self.note(note, filling)
        return True

    def note(self, text: str, blanks: Blanks) -> None:
        worth = self.teller.small_find(self.stream) if "{worth}" in text else ""
        self.area.notes.append(sentence(text, {**blanks, "worth": worth}))
        if worth:
            label = BOLD.search(text)
            find = Item(name=label[1].lower() if label else self.area.name, value=worth)
            self.area.treasure.append(Parcel(where="", items=[find]))

    def show_one(self, scenes: Iterable[Scene], blanks: Blanks | None = None) -> Scene | None:
        """The first unused scene that fits."""
        lots = self.teller.lots
        for scene in lots.ranked(scenes, self.stream):
            if self.show(scene, blanks):
                return lots.use(scene)
        return None

    def set_as(self, choices: Sequence[Sequence[RoomKind]], spare_words: int) -> None:
        """Makes the room a kind from the first of `choices` that has one to fit, leaving words for the rest."""
        lots = self.teller.lots
        for repeats in (False, True):
            for kinds in choices:
                for kind in lots.ranked(kinds, self.stream):
                    brief = repeats or len(kind.text.split()) <= self.words_left - spare_words
                    if brief and (repeats or not lots.uses(kind)) and self.show(kind, always=True):
                        self.kind, self.area.name = lots.use(kind), kind.name
                        self.sights.insert(0, self.sights.pop())
                        notes, own = self.area.notes, len(kind.notes)
                        notes[:] = notes[len(notes) - own :] + notes[: len(notes) - own]
                        return
        raise AssertionError("a bare room needs no floor, so one always fits")

    def finish(self) -> None:
        details = self.teller.lots.ranked(self.kind.details, self.stream) if self.kind else []
        detail = next((text for text in details if self.can_say(text)), "")
        parts = [*self.sights[:1], self.teller.lots.use(detail), *self.sights[1:], self.last_word]
        self.area.description = " ".join(filter(None, parts))
        self.furnisher.place_number()
