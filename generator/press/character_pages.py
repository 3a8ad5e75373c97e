"""Deals a character's panels into the columns of one page or more. Lengths are in points."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.model.character import Entry, Panel
from generator.press.measure import line_count, word_widths

TYPE_SIZES = (9.5, 9, 8.6, 8.3, 8)
LARGER_SIZES = (11, 10.2)  # for the wider columns of a later page
LEADING = 1.2
HEADING = 23
MINOR_HEADING = 15
RULE = 16
ENTRY_GAP = 1.5
INDENT = 7
ROOM_TO_WRITE = 58  # under at least one column
ROOM_TO_SPARE = 95  # under each on average, before type is enlarged or an optional panel is let in
STRETCHES = (2, 1.8, 1.6, 1.45, 1.3, 1.2, 1.1, 1, 0.9, 0.8, 0.7, 0.6, 0.5)  # of the lines that panels ask for
SPLIT_COST = 70  # how uneven two columns may be to keep a panel whole
BOX = "☐"
BOXES_TO_A_GROUP = 5


@dataclass(frozen=True)
class Row:
    """A panel's heading, one of its entries, or its ruled lines."""

    panel: Panel
    entry: Entry | None
    height: float
    continued: bool = False
    lines: int = 0


@dataclass(frozen=True)
class Space:
    """Each of a page's two columns."""

    width: float
    height: float
    cramped: bool = False  # a half page, which spares less room to write

    @property
    def to_write(self) -> float:
        return HEADING + RULE if self.cramped else ROOM_TO_WRITE

    @property
    def to_spare(self) -> float:
        return ROOM_TO_WRITE if self.cramped else ROOM_TO_SPARE


@dataclass(frozen=True)
class Page:
    space: Space
    size: float
    columns: tuple[list[Row], list[Row]]

    @property
    def spare(self) -> list[float]:
        return [self.space.height - _height(column) for column in self.columns]


def boxes(count: int) -> str:
    """Tick boxes, in fives so that they can be counted and can wrap."""
    starts = range(0, count, BOXES_TO_A_GROUP)
    return " ".join(BOX * min(BOXES_TO_A_GROUP, count - start) for start in starts)


def deal(panels: Sequence[Panel], first: Space, later: Space) -> list[Page]:
    is_blank_list = any(panel.minor and panel.lines for panel in panels)  # too cramped unless it has a page
    if not is_blank_list and (page := _one_page(panels, first)):
        return [page]
    # A panel with parts, such as a spell list, is best kept together on a page of its own.
    cut = next((place - 1 for place, panel in enumerate(panels) if panel.minor and place), len(panels))
    optional = [panel for panel in panels if panel.optional]
    front, back = ([panel for panel in part if not panel.optional] for part in (panels[:cut], panels[cut:]))
    sizes = TYPE_SIZES if later.cramped else (*LARGER_SIZES, *TYPE_SIZES)
    pages = [_one_page(front, first), _one_page(back + optional, later, sizes)]
    if back and pages[0] and pages[1]:
        return [pages[0], pages[1]]
    return _run_on(front + back, first, later)


def _one_page(panels: Sequence[Panel], space: Space, sizes: Sequence[float] = TYPE_SIZES) -> Page | None:
    needed = [panel for panel in panels if not panel.optional]
    if any(panel.lines for panel in needed):
        return _ruled_page(needed, space)
    for chosen in (panels, needed):
        for size in sizes:
            page = _balanced(_rows(chosen, space, size), space, size)
            if page and sum(page.spare) >= 2 * space.to_spare and min(page.spare) >= space.to_write:
                return page
    rows = _rows(needed, space, TYPE_SIZES[-1])
    return _balanced(rows, space, TYPE_SIZES[-1], space.to_write)


def _ruled_page(panels: Sequence[Panel], space: Space) -> Page | None:
    """Panels that bring their own lines to write on share out the room."""
    tries = (
        _balanced(_rows(panels, space, size, stretch), space, size)
        for size in TYPE_SIZES
        for stretch in STRETCHES
    )
    return next(filter(None, tries), None)


def _run_on(panels: Sequence[Panel], space: Space, later: Space) -> list[Page]:
    """Fills page after page. Heights are those of the first page's columns, which are the narrowest."""
    size = TYPE_SIZES[-1]
    pages: list[Page] = []
    rows = _rows(panels, space, size)
    while rows:
        end = _most_that_fit(rows, space, size)
        if pages and not end:
            # An entry too tall for any column is set all the same, and the typesetter reports it.
            return [*pages, Page(space, size, (rows, []))]
        pages.append(_balanced(rows[:end], space, size) or Page(space, size, ([], [])))
        rows, space = _resumed(rows[end:]), later
    return pages or [Page(space, size, ([], []))]


def _most_that_fit(rows: list[Row], space: Space, size: float) -> int:
    within = [end for end in _breaks(rows)[1:] if _height(rows[:end]) <= 2 * space.height]
    return next((end for end in reversed(within) if _balanced(rows[:end], space, size)), 0)


def _rows(panels: Sequence[Panel], space: Space, size: float, stretch: float = 1) -> list[Row]:
    rows = []
    for panel in panels:
        rows.append(_heading(panel))
        for entry in panel.entries:
            parts = (f"**{entry.name}:**", boxes(entry.boxes), entry.text)
            first, *rest = word_widths(" ".join(filter(None, parts)))
            lines = line_count([first - INDENT / size, *rest], (space.width - INDENT - 1) / size)
            rows.append(Row(panel, entry, lines * size * LEADING + ENTRY_GAP))
        if panel.lines:
            count = max(1, min(round(panel.lines * stretch), int((space.height - HEADING) // RULE)))
            rows.append(Row(panel, None, count * RULE, lines=count))
    return rows


def _heading(panel: Panel, continued: bool = False) -> Row:
    return Row(panel, None, MINOR_HEADING if panel.minor else HEADING, continued)


def _height(rows: Sequence[Row]) -> float:
    return sum(row.height for row in rows)


def _breaks(rows: Sequence[Row]) -> list[int]:
    """Where a column may end: anywhere but under a heading or above a panel's lines."""
    places = range(1, len(rows))
    return [
        0,
        *(at for at in places if (rows[at - 1].entry or rows[at - 1].lines) and not rows[at].lines),
        len(rows),
    ]


def _resumed(rows: list[Row]) -> list[Row]:
    return [_heading(rows[0].panel, continued=True), *rows] if rows and rows[0].entry else rows


def _balanced(rows: list[Row], space: Space, size: float, room: float = 0) -> Page | None:
    def unevenness(page: Page) -> float:
        return -min(page.spare) + SPLIT_COST * any(row.continued for row in page.columns[1][:1])

    pages = (Page(space, size, (rows[:end], _resumed(rows[end:]))) for end in reversed(_breaks(rows)))
    fitting = (page for page in pages if min(page.spare) >= 0 and max(page.spare) >= room)
    return min(fitting, key=unevenness, default=None)
