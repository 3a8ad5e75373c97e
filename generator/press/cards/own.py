"""The user's own deck as cards, with its pictures."""

import hashlib
import re
import unicodedata
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from generator.errors import suggest
from generator.model.designs import EMPHASIS_JOINER, Art, Design, Figures, Grid, OwnDeck, Part
from generator.press.cards.blocks import SMALLEST, Block, Illustration, Prose, Strip, Table
from generator.press.cards.card import Back, Card, Face, Kind, back, card_words, pile_back
from generator.press.cards.deck import PrintedDeck, print_deck
from generator.press.cards.fitting import ICON, TITLE_SIZES, Frame
from generator.press.fonts import icon, icon_names
from generator.press.measure import line_count, word_widths
from generator.press.options import CardSize, PrintOptions
from generator.press.prose import plain

FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
PIXELS_PER_POINT = 5  # 360 to the inch
PLAIN_ICON = "star"
TITLE_LINES = 3
FOOTER_SIDES = 50  # for the icon, and for "1 of 2"
BRIGHTEST = 120  # of 255: a paler colour could carry neither white titles nor bold words on white
SENTENCE = re.compile(r"\w{5}\.$")  # a label with a full stop of its own, but not "No." or "Dist."
UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)


class _UnusableError(Exception):
    """Says why."""


class Pictures:
    """A picture that cannot be used costs a warning, and its card is printed without it."""

    def __init__(self, folders: Sequence[Path], card: CardSize) -> None:
        self._folders = [folder.resolve() for folder in folders]
        self._longest = round(max(card.width, card.height) * PIXELS_PER_POINT)
        self._found: dict[str, Illustration | None] = {}

    def find(self, name: str, title: str) -> Illustration | None:
        if name not in self._found:
            try:
                self._found[name] = self._read(self._path(name))
            except _UnusableError as why:
                warnings.warn(f"'{title[:40]}' is printed without {name[:120]}: {why}", stacklevel=1)
                self._found[name] = None
        return self._found[name]

    def _path(self, name: str) -> Path:
        if re.match(r"[a-z]{2,}:|[/\\]{2}", name, re.IGNORECASE):
            raise _UnusableError("pictures are never fetched. Save it beside the deck and give its name.")
        try:
            paths = [(folder / name.replace("\\", "/")).resolve() for folder in self._folders]
            allowed = [path for path in paths if any(map(path.is_relative_to, self._folders))]
            found = next((path for path in allowed if path.is_file()), None)
        except (OSError, ValueError, RuntimeError):
            raise _UnusableError("that is not a file's name.") from None
        if not allowed:
            raise _UnusableError("it is outside the deck's folder. Name its folder with --pictures.")
        if not found:
            raise _UnusableError("there is no such file. Check the name, or give its folder with --pictures.")
        return found

    def _read(self, path: Path) -> Illustration:
        try:
            with (
                warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning),
                Image.open(path, formats=FORMATS) as opened,
            ):
                photograph = opened.format in ("JPEG", "MPO")
                opened.draft("RGB", (self._longest, self._longest))
                image = ImageOps.exif_transpose(opened).convert("RGBA")
        except (Image.DecompressionBombError, Image.DecompressionBombWarning):
            raise _UnusableError("it has too many pixels. Save it smaller.") from None
        except (OSError, ValueError, SyntaxError):
            raise _UnusableError("it is damaged, or of a kind that cannot be read. Save it as PNG.") from None
        image.thumbnail((self._longest, self._longest))
        flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
        output = BytesIO()
        flat.save(output, "JPEG" if photograph else "PNG", quality=92)
        address = f"picture:{hashlib.sha256(output.getvalue()).hexdigest()[:24]}"
        return Illustration(address, output.getvalue(), image.height / image.width)


def print_own_deck(deck: OwnDeck, folders: Sequence[Path], options: PrintOptions) -> PrintedDeck:
    title = _plain(deck.title)
    card_for = cache(_Designer(title, Frame(options.card), Pictures(folders, options.card)).card)
    cards = [card_for(design) for design, copies in deck.cards for _ in range(copies)]
    return print_deck(cards, options, title, _references_last)


def _references_last(faces: list[Face]) -> list[Face]:
    """One draw is one card. What does not fit is printed once, however many copies there are."""
    references = {(face.source, face.part): face for face in faces if face.part > 1}
    ordered = [*(face for face in faces if face.part == 1), *references.values()]
    return [replace(face, onward=card_words("onward-own")) if face.onward else face for face in ordered]


class _Designer:
    def __init__(self, title: str, frame: Frame, pictures: Pictures) -> None:
        self.title, self.frame, self.pictures = title, frame, pictures
        self.piles: dict[str, Back] = {}
        self.kinds: dict[str, int] = {}

    def card(self, design: Design) -> Card:
        pile = self._back(design)
        blocks = [block for part in design.parts for block in self._blocks(part, design.title)]
        whole, subtitle = _prose(design.title), _prose(design.subtitle)
        title, ems = whole, (self.frame.width - ICON) / TITLE_SIZES[-1]
        if _shortened(whole, ems, TITLE_LINES, "heading") != whole:
            title = _shortened(_unstarred(whole), ems, TITLE_LINES, "heading")
            blocks.insert(0, Prose(whole))
        word = _plain(design.kind) or pile.title
        colour = pile.colour
        if design.kind:
            colour = pile_back(word, self.kinds.setdefault(word.casefold(), len(self.kinds))).colour
        ems, footer = (self.frame.width - FOOTER_SIDES) / SMALLEST, _prose(design.footer)
        if footer and _shortened(both := f"{word} · {footer}", ems, 1, "label") != both:
            blocks.append(Prose(footer, "aside"))
            footer = ""
        kind = Kind(
            _shortened(word, ems, 1, "label"),
            _icon_named(design.icon) or (word if _is_icon(word) else pile.icon),
            _dark(design.colour) if design.colour else colour,
        )
        return Card(
            title,
            kind,
            pile,
            tuple(blocks),
            subtitle=subtitle,
            footer=footer,
            overflow_back=back("reference"),
        )

    def _back(self, design: Design) -> Back:
        """The same for a whole pile, whatever its cards' colours, so that no back gives its card away."""
        name = (_plain(design.back) if isinstance(design.back, str) else "") or self.title
        if name.casefold() not in self.piles:
            self.piles[name.casefold()] = own_back(name, len(self.piles), self.frame)
        picture = self.pictures.find(design.back.name, design.title) if isinstance(design.back, Art) else None
        return replace(self.piles[name.casefold()], picture=picture)

    def _blocks(self, part: Part, title: str) -> Iterator[Block]:
        if isinstance(part, Art):
            yield from filter(None, [self.pictures.find(part.name, title)])
        elif isinstance(part, Figures):
            yield Strip({label: plain(_prose(figure)) for label, figure in part.pairs})
        elif isinstance(part, Grid):
            yield Table(tuple(tuple(map(_prose, row)) for row in part.rows), tuple(map(_prose, part.header)))
        elif part.style == "heading":
            yield Prose(_bold(_unstarred(_prose(part.text))), "step", leads=True)
        else:
            label = _unstarred(_prose(part.label))
            colon = "" if label.endswith(("?", "!", ":")) or SENTENCE.search(label) else ":"
            lead = _bold(f"{label[0].upper()}{label[1:]}{colon}") + " " if label else ""
            yield Prose(lead + _prose(part.text), part.style)


def own_back(name: str, number: int, frame: Frame, icon: str = PLAIN_ICON) -> Back:
    """For a pile that the user has named, at any length."""
    side = min(frame.size.width, frame.size.height)
    label = _shortened(name, 0.52 * side / max(SMALLEST, 13 * side / 180), 2, "heading")
    return replace(pile_back(name, number, icon), title=label)


def _plain(text: str) -> str:
    spaced = re.sub(r"[^\S\u00a0]+", " ", unicodedata.normalize("NFC", text))
    return UNPRINTABLE.sub("", spaced).strip()


def _prose(text: str) -> str:
    """With its icons set, and no [#3] taken for a reference to a room."""
    text = _plain(text).replace("[#", "[\\#")
    return re.sub(r":([a-z-]+):", lambda found: icon(found[1]) if _is_icon(found[1]) else found[0], text)


def _unstarred(text: str) -> str:
    """Without its emphasis."""
    return re.sub(rf"(\\.)|[*{EMPHASIS_JOINER}]", r"\1", text)


def _bold(text: str) -> str:
    return f"**{text}**" if text else ""


def _is_icon(name: str) -> bool:
    return "-".join(name.lower().split()) in icon_names()


def _icon_named(name: str) -> str:
    name = name.strip(":")
    if name and not _is_icon(name):
        warnings.warn(f"There is no icon '{name}'. {suggest(name, icon_names())}", stacklevel=1)
        return ""
    return name


def _shortened(text: str, ems: float, lines: int, role: str) -> str:
    """For a place that cannot grow."""
    kept, ending = text[:200], "…" * (len(text) > 200)
    while line_count(word_widths(kept + ending, role, bold=role == "label"), ems, role) > lines:
        kept, ending = kept.rpartition(" ")[0] or kept[:-1], "…"
    return kept + ending


def _dark(colour: str) -> str:
    red, green, blue = parts = bytes.fromhex(colour[1:])
    scale = BRIGHTEST / max(BRIGHTEST, 0.3 * red + 0.59 * green + 0.11 * blue)
    return "#" + bytes(round(part * scale) for part in parts).hex()
