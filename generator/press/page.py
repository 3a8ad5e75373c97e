"""The margins and columns that the module and its companions share, in points."""

from dataclasses import dataclass

from generator.press.options import Paper

RULED = "#b2b2b2"  # lines to write on


@dataclass(frozen=True)
class Page:
    paper: Paper
    side: float = 44
    top: float = 48
    bottom: float = 44
    gutter: float = 18
    heading: float = 35  # a chapter's

    @property
    def width(self) -> float:
        return self.paper.width - 2 * self.side

    @property
    def height(self) -> float:
        return self.paper.height - self.top - self.bottom

    @property
    def column(self) -> float:
        return (self.width - self.gutter) / 2
