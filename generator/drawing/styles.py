"""The colours and words of maps, as templates/maps gives them, and pens that suit a scale."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from generator.drawing.sketch import Bounds, Line, Shape
from generator.errors import OptionError, suggest
from generator.files.look import current_look, per_look
from generator.files.own_styles import Colour, own_style, style_file
from generator.files.schema import Record, convert
from generator.files.template_data import read_template_data, template_path

T = TypeVar("T")
Box = tuple[float, float]  # width and height in points

PAPER = "#ffffff"


class Style(Record):
    ink: Colour
    accent: Colour
    grid: Colour
    hatch: Colour  # paler than the walls, so that they stand out where rooms lie close
    solid: Colour = PAPER
    spot: Colour = PAPER
    tint: Colour = PAPER
    shadow: Colour = PAPER
    shade: Colour = PAPER
    deep: Colour = PAPER
    water: Colour = PAPER
    foul: Colour = PAPER
    fire: Colour = PAPER
    flow: Colour | None = None  # the accent, if absent
    zones: tuple[Colour, ...] = ()  # their tints, in turn
    rock: Literal["hatched", "solid"] = "hatched"
    strokes: int = 4
    reach: float = 1  # of the hatching, and
    weight: float = 1  # of the walls, against the classic style's
    colourful: bool = False  # whether each kind of card keeps a colour of its own

    @property
    def filled(self) -> bool:
        return self.solid != PAPER

    def tone(self, colour: str) -> str:
        return colour if self.colourful else self.accent

    @property
    def on_spot(self) -> str:
        return self.accent if self.spot == PAPER else PAPER

    @property
    def on_rock(self) -> str:
        return PAPER if self.rock == "solid" else self.ink

    @property
    def accent_on_rock(self) -> str:
        return PAPER if self.rock == "solid" else self.accent


class Wording(Record):
    north: str
    scale: dict[str, str]  # by unit
    captions: dict[str, str]
    players_captions: dict[str, str]
    legend: dict[str, str]
    no_scale: str
    route_legend: dict[str, str]

    def caption(self, leads: str, area_id: str, players: bool) -> str:
        """Of a way off the floor."""
        return (self.players_captions if players else self.captions)[leads].format(area=area_id)


def read_map_data(name: str, schema: type[T]) -> T:
    return convert(schema, read_template_data(f"maps/{name}.yaml"), template_path(f"maps/{name}.yaml"))


@per_look()
def styles() -> dict[str, Style]:
    """Ours, and any that the user has a file for in styles/."""
    listed, look = read_map_data("styles", dict[str, Style]), current_look()
    named = [name for pattern in ("styles/*.css", "styles/*.yaml") for name in look.names(pattern)]
    theirs = [name for name in named if style_file(name) or look.own(f"styles/{name}.css")]
    return listed | {name: _restyled(name, listed) for name in theirs if name != "base"}


def _restyled(name: str, listed: dict[str, Style]) -> Style:
    own, file = own_style(name), style_file(name)
    base = listed[own.based_on if file or name not in listed else name]
    changes: dict[str, object] = {}
    if ink := own.colours.get("ink"):
        changes |= {"ink": ink, "solid": ink if base.filled else PAPER}
    if accent := own.colours.get("accent"):
        changes |= {"accent": accent, "spot": PAPER if base.spot == PAPER else accent, "colourful": False}
    return convert(Style, base.model_dump() | changes | own.map, file, ["map"]) if file else base


@per_look()
def wording() -> Wording:
    return read_map_data("wording", Wording)


def style_named(name: str) -> Style:
    if name not in styles():
        raise OptionError(f"'{name}' is not a map style.", suggest(name, styles()))
    return styles()[name]


def scale_to_fit(bounds: Bounds, box: Box) -> float:
    return min(box[0] / (bounds[2] - bounds[0]), box[1] / (bounds[3] - bounds[1]))


@dataclass(frozen=True)
class Pen:
    """A style at a scale. Strokes grow with the map, but never too fine to print or too coarse to play on."""

    style: Style
    scale: float  # points to a square

    def points(self, size: float) -> float:
        return size / self.scale

    def width(self, squares: float, least: float, most: float) -> float:
        return min(max(squares, self.points(least)), self.points(most))

    @cached_property
    def wall(self) -> float:
        return self.width(0.16, 0.9, 7) * self.style.weight

    @cached_property
    def fine(self) -> float:
        return self.width(0.03, 0.28, 0.9)

    @cached_property
    def paints(self) -> dict[str, tuple[str | None, str | None, float]]:
        """Each paint's fill, stroke and width."""
        style, outline, bold = self.style, self.width(0.045, 0.36, 1.5), self.width(0.08, 0.55, 3.5)
        filled = ("tint", "shade", "deep", "solid", "water", "foul", "fire")
        return {
            **{name: (getattr(style, name), style.ink, outline) for name in filled},
            "body": (PAPER, style.ink, outline),
            "leaf": (style.tint, style.ink, self.width(0.07, 0.6, 2.5)),
            "blank": (PAPER, None, 0),
            "line": (None, style.ink, self.fine),
            "bold": (None, style.ink, bold),
            "spot": (style.spot, style.accent, outline),
            "badge": (PAPER, style.accent, outline * 1.3),
            "mark": (None, style.accent, outline),
            "heavy-mark": (None, style.accent, bold * 1.35),
        }

    def paint(self, name: str, lines: Sequence[Line], closed: bool = True) -> Shape:
        return Shape(lines, closed, *self.paints[name])
