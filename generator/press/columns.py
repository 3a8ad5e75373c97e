"""Pages of one or two columns, packed here from measured parts.

WeasyPrint's own columns lay every entry out five times over, and do not say where they left a gap."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from generator.press.galleys import Galley
from generator.press.options import PrintOptions
from generator.press.page import Page
from generator.press.typeset import Layout

SMALLEST_TYPE, SMALL_PAGES_TYPE = 9, 10
STRAY = 45  # points
SLACK = 1  # points, against rounding


@dataclass
class Part:
    html: Markup
    glued: bool  # to the part before: they share a column unless they are taller than one
    room: str  # the id of the room that it begins
    heading: str  # the running head from here on
    when: str  # "roomy" or "tight", if it is one of two ways to say the same
    hinged: bool  # as a last resort, it may come unglued
    cites_pages: bool  # so it can be set only in its document
    height: float = 0
    galley: Galley | None = None


@dataclass
class Leaf:
    """One page's columns. A part that is taller than a column has a leaf to itself, and flows."""

    columns: list[list[Part]]
    depth: float = 0  # of each column
    flows: bool = False
    heading: str = ""

    @property
    def rooms(self) -> list[str]:
        return [part.room for column in self.columns for part in column if part.room]

    @property
    def used(self) -> float:
        return max(map(height_of, self.columns))

    def gap(self, side: int) -> float:
        return self.depth - height_of(self.columns[side])


def height_of(parts: Sequence[Part]) -> float:
    return sum(part.height for part in parts)


class Flow:
    """A template hands it parts with `{% call flow.part() %}`, then sets out `flow.leaves()`.

    If `pasted`, the parts are printed as they were set to be measured, which is right only for a document
    that styles them no differently from module/measure.html."""

    def __init__(self, options: PrintOptions, page: Page, css_class: str, *, pasted: bool = False) -> None:
        self.pasted = pasted
        self.options = options
        self.page = page
        self.css_class = css_class
        self.css_style = ""
        self.parts: list[Part] = []

    def part(
        self,
        caller: Callable[[], Markup],
        glued: bool = False,
        room: str = "",
        heading: str = "",
        when: str = "",
        hinged: bool = False,
        cites_pages: bool = False,
    ) -> str:
        if (html := caller()).strip():
            self.parts.append(Part(html, glued, room, heading, when, hinged, cites_pages))
        return ""

    def leaves(self, taken: float = 0, balanced: bool = False, most: int | None = None) -> list[Leaf]:
        """`taken` is the height above the first. Past `most` pages, it is set tighter if that saves any."""
        self._measure()
        tight = [part for part in self.parts if part.when != "roomy"]
        tries = []
        for parts in (
            [part for part in self.parts if part.when != "tight"],
            tight,
            [replace(part, glued=False) if part.hinged else part for part in tight],
        ):
            tries.append(self._pack(parts, taken))
            if most is None or len(tries[-1]) <= most:
                break
        leaves = min(tries, key=len)
        if balanced and leaves and not leaves[-1].flows and self.page.columns > 1:
            _balance(leaves[-1])
        heading = ""
        for leaf in leaves:
            headings = [part.heading for column in leaf.columns for part in column if part.heading]
            leaf.heading = headings[0] if headings and not leaf.rooms else heading
            heading = headings[-1] if headings else heading
        return leaves

    def one_leaf(self, taken: float, size: float) -> list[Leaf]:
        """At the largest type, from `size` points down, that keeps it to one page, or two small ones.

        If even the smallest will not, its tight parts are tried."""
        size = size if self.page.columns > 1 else min(size, SMALL_PAGES_TYPE)
        most = 2 // self.page.columns
        while True:
            self.css_style = f"font-size: {size:g}pt"
            leaves = self.leaves(taken, balanced=True, most=most if size <= SMALLEST_TYPE else None)
            if len(leaves) <= most or size <= SMALLEST_TYPE:
                return leaves
            size = max(SMALLEST_TYPE, size - 0.5)

    def _measure(self) -> None:
        layout = Layout("module/measure.html", self.options, flow=self, page=self.page, paper=self.page.paper)
        galleys = layout.galleys()
        for number, part in enumerate(self.parts):
            galley = galleys[str(number)]
            part.height = galley.height
            part.galley = galley if self.pasted and not part.cites_pages else None

    def _pack(self, parts: Sequence[Part], taken: float) -> list[Leaf]:
        full, count = self.page.height - SLACK, self.page.columns
        leaves, side = [Leaf([[] for _ in range(count)], full - taken)], 0
        for run in _runs(parts, full):
            if height_of(run) > full:
                leaves.append(Leaf([run], full, flows=True))
                continue
            while leaves[-1].flows or height_of(run) > leaves[-1].gap(side):
                side = 0 if leaves[-1].flows else (side + 1) % count
                if side == 0:
                    leaves.append(Leaf([[] for _ in range(count)], full))
            leaves[-1].columns[side] += run
        return [leaf for leaf in leaves if any(leaf.columns)]


def _runs(parts: Sequence[Part], most: float) -> Iterator[list[Part]]:
    """Parts that are glued together, cut where they would outgrow a column."""
    run: list[Part] = []
    for part in parts:
        if run and (not part.glued or height_of(run) + part.height > most):
            # A line or two does not go on alone.
            is_stray = part.glued and part.height < STRAY and len(run) > 2 and run[-1].height < most / 2
            yield run[: len(run) - is_stray]
            run = run[-1:] * is_stray
        run.append(part)
    if run:
        yield run


def _balance(leaf: Leaf) -> None:
    parts = leaf.columns[0] + leaf.columns[1]
    cuts = [len(leaf.columns[0]), *(place for place, part in enumerate(parts) if place and not part.glued)]
    cut = min(cuts, key=lambda place: max(height_of(parts[:place]), height_of(parts[place:])))
    leaf.columns = [parts[:cut], parts[cut:]]
