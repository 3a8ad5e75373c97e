"""The margins and columns that the module and its companions share, in points."""

from dataclasses import dataclass

from generator.press.options import Paper

RULED = "#b2b2b2"  # lines to write on
SAFE = 37  # from a trimmed edge: half an inch, and a little for letters that overhang


@dataclass(frozen=True)
class Page:
    """Small paper has one column, in the same type as large paper's two."""

    paper: Paper
    bound: bool = False  # its margins are mirrored, with the wider at the spine
    gutter: float = 18
    heading: float = 35  # a chapter's

    @property
    def side(self) -> float:
        """The mean of the inner and outer margins."""
        if not self.paper.small:
            return 44
        return SAFE + 4 * self.bound if self.paper.trimmed else 30

    @property
    def outer(self) -> float:
        return max(self.side - 6, SAFE * self.paper.trimmed, 26) if self.bound else self.side

    @property
    def inner(self) -> float:
        return 2 * self.side - self.outer

    @property
    def top(self) -> float:
        return SAFE + 20 if self.paper.trimmed else 42 if self.paper.small else 48

    @property
    def bottom(self) -> float:
        return SAFE + 17 if self.paper.trimmed else 39 if self.paper.small else 44

    @property
    def width(self) -> float:
        return self.paper.width - 2 * self.side

    @property
    def height(self) -> float:
        return self.paper.height - self.top - self.bottom

    @property
    def columns(self) -> int:
        return 1 if self.paper.small else 2

    @property
    def column(self) -> float:
        return (self.width + self.gutter) / self.columns - self.gutter
