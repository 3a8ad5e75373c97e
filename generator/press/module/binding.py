"""From a typeset module to its edition: its covers and its padding."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from io import BytesIO

from PIL import Image, ImageCms, ImageOps

from generator.drawing.cover import cover_art, emblem
from generator.drawing.ornaments import flourish
from generator.drawing.sketch import Sketch
from generator.files.look import current_look
from generator.files.own_styles import own_style
from generator.model.adventure import Adventure
from generator.press.editions.booklet import impose_booklet
from generator.press.editions.prepress import for_the_press
from generator.press.handouts import graph_paper
from generator.press.map_sheets import FloorMaps, page_maps
from generator.press.measure import line_count, line_width, word_widths
from generator.press.module.fillers import Fillers
from generator.press.options import Paper, PrintOptions
from generator.press.page import Page
from generator.press.typeset import Layout, Printed, PrintedBook

LETTERS_A_TITLE_LINE = 25
TITLE_SIZES = ((1, 44), (2, 36), (3, 28), (4, 22), (6, 15), (99, 10))  # lines, and points on Letter
TITLE_MARGIN, LETTER_WIDTH = 104, 612
ART = (0.86, 0.63)  # of the page, roughly
LONGEST_SIDE = {"cover_art": 4200, "logo": 1200}  # pixels, for a press; half serves any other edition
HEADING, TABLE_HEAD = 42, 24  # points
TRACKER_ROW = (13, 80)  # the least and the most
MAX_FLOORS_MAPPED = 2


@dataclass(frozen=True)
class Picture:
    address: str
    shape: float = 1  # its height over its width


@dataclass
class Covers:
    title_lines: list[str]
    title_size: float
    drawing: Sketch
    back_drawing: Sketch | None
    flourish: Sketch
    art: Picture | None = None  # the publisher's, in place of the drawing
    logo: Picture | None = None
    files: dict[str, bytes] = field(default_factory=dict)


def plan_covers(adventure: Adventure, options: PrintOptions, paper: Paper) -> Covers:
    # With no GM, the book is read by the players, so it shows nothing of the dungeon.
    is_secret, style = adventure.play == "solo", options.style
    gateway = emblem(adventure.seed, style)
    box = (paper.width * ART[0], paper.height * ART[1])
    lines = _evened(adventure.title)
    covers = Covers(
        lines,
        _title_size(lines, paper),
        gateway if is_secret else cover_art(adventure, box=box, style=style),
        None if is_secret else gateway,
        flourish(style),
    )
    given = {key: adventure.imprint.picture(key) for key in LONGEST_SIDE}
    if not given["logo"] and (name := own_style(style).logo) and (file := current_look().own(name)):
        if file.suffix.lower() == ".svg":
            covers.logo = Picture("picture:logo")
            covers.files["picture:logo"] = file.read_bytes()
        else:
            given["logo"] = file.read_bytes()
    for key, content in given.items():
        if content:
            longest = LONGEST_SIDE[key] // (1 if options.edition == "press" else 2)
            covers.files[f"picture:{key}"], shape = _flattened(content, longest)
            setattr(covers, key.removeprefix("cover_"), Picture(f"picture:{key}", shape))
    return covers


def _flattened(content: bytes, longest: int) -> tuple[bytes, float]:
    """Upright, in sRGB and on white, since a press takes no transparency."""
    with Image.open(BytesIO(content)) as opened:
        is_photograph, profile = opened.format in ("JPEG", "MPO"), opened.info.get("icc_profile")
        image = ImageOps.exif_transpose(opened)
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256).convert("L")
    if profile and image.mode in ("RGB", "CMYK"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
    image = image.convert("RGBA")
    image.thumbnail((longest, longest))
    flat, output = Image.new("RGB", image.size, "white"), BytesIO()
    flat.paste(image, mask=image)
    flat.save(output, "JPEG" if is_photograph else "PNG", quality=92, compress_level=3)
    return output.getvalue(), flat.height / flat.width


def _title_size(lines: list[str], paper: Paper) -> float:
    """The more lines a title takes, the smaller it is set. None of its words is broken."""
    width, scale = paper.width - TITLE_MARGIN, (paper.width / LETTER_WIDTH) ** 0.7
    words = [word_widths(line.replace("*", "x"), "heading") for line in lines]
    longest = max(line_width(line, "heading") if len(lines) > 1 else max(line) for line in words)
    for most, size in TITLE_SIZES:
        fitted = max(10, min(size * scale, width / max(longest, 1)))
        if sum(line_count(line, width / fitted + 0.01, "heading") for line in words) <= most:
            break
    return round(fitted - 0.05, 1)


def _evened(title: str) -> list[str]:
    """A title that needs two lines is broken near its middle, so that no word is left alone."""
    spaces = [place for place, letter in enumerate(title) if letter == " "]
    if not spaces or not LETTERS_A_TITLE_LINE < len(title) < 2 * LETTERS_A_TITLE_LINE:
        return [title]
    middle = min(
        spaces,
        key=lambda place: (
            abs(2 * place - len(title))
            + 8 * title[:place].endswith((" the", " of"))
            + 12 * (title[:place].split()[-1].istitle() and title[place + 1].isupper())
        ),
    )
    return [title[:middle], title[middle + 1 :]]


@dataclass(frozen=True)
class Padding:
    """Pages worth having, best first. At least three are typeset, and as many kept as fill the last sheet."""

    tracker_row: float  # 0 if the rooms would not fit on a page, or are secret
    maps: dict[int, FloorMaps]
    notes: Sketch
    squares: Sketch


def plan_padding(adventure: Adventure, page: Page, style: str) -> Padding:
    has_gm, height = adventure.play != "solo", page.height - HEADING
    row = min((height - TABLE_HEAD) // max(1, len(adventure.rooms())), TRACKER_ROW[1])
    is_mapped = has_gm and len(adventure.floors) <= MAX_FLOORS_MAPPED
    maps = page_maps(adventure, page, players=True, style=style) if is_mapped else {}
    return Padding(
        row if has_gm and row >= TRACKER_ROW[0] else 0,
        {} if any(floor.sheets for floor in maps.values()) else maps,
        Fillers(adventure, page.width, style, pictures=False).ruled(page.width, height, headed=False),
        graph_paper(page.width, height),
    )


def bind(layout: Layout, adventure: Adventure, covers: Covers, options: PrintOptions) -> Printed:
    starts = {
        name: number for number, anchors in reversed(list(enumerate(layout.anchors))) for name in anchors
    }
    end = len(layout.anchors)
    text, back = starts["padding"], range(starts.get("back-cover", end), end)
    book = layout.typeset(pages=[*range(text + -(text + len(back)) % 4), *back])
    if options.edition == "booklet":
        return replace(book, pdf=impose_booklet(book.pdf, options.sheet), pages=book.pages // 2)
    wrap = Layout(
        "module/wrap.html",
        options,
        pictures=covers.files,
        adventure=adventure,
        covers=covers,
        bleed=options.bleed_points,
        spine=options.spine_points(book.pages),
    ).typeset()
    return PrintedBook(
        for_the_press(book.pdf, options, has_bleed=False, is_loose=False),
        book.pages,
        Printed(for_the_press(wrap.pdf, options, has_bleed=True, is_loose=False), wrap.pages),
    )
