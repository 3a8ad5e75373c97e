"""Makes the pictures of README.md and docs/gallery.md from real output. Name some to make only those."""

import sys
import tempfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import pypdfium2
from PIL import Image

import generator

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
HEIGHT, GAP, COLOURS = 600, 10, 64  # of a page and of the space round it, in pixels
THEMES = {"known-world": "frozen-keep", "crazy-dungeon": "wizards-laboratory"}  # or one seed gives one place

Page = tuple[Path, int]  # a PDF, and a page of it from 1


@cache
def rolled(system: str) -> generator.Adventure:
    return generator.roll_adventure("42", system=system, level=3, theme=THEMES.get(system))


def kit(system: str, module_pages: tuple[int, ...], card_page: int, folder: Path) -> list[Page]:
    module, cards = generator.print_kit(rolled(system), folder, only=["module", "cards"])
    return [*((module.path, number) for number in module_pages), (cards.path, card_page)]


def maps(folder: Path) -> list[Page]:
    adventure = rolled("dungeon-bash")
    (blue,) = generator.print_maps(adventure, folder / "blue", style="blue")
    (players,) = generator.print_maps(adventure, folder / "players", style="ink-saver", player=True)
    battle, standees = generator.print_battle_map(adventure, folder)
    return [(blue.path, 1), (players.path, 1), (battle.path, 20), (standees.path, 1)]


def decks(folder: Path) -> list[Page]:
    spells = generator.roll_deck("spell", "42", class_="wizard", level=3)
    (cards,) = generator.print_deck(spells, folder / "spells")
    monsters = generator.roll_deck("monster", "42", count=9, level=3)
    beasts, box = generator.print_deck(monsters, folder / "monsters", box=True)
    return [(cards.path, 1), (beasts.path, 1), (beasts.path, 2), (box.path, 1)]


def sheets(folder: Path) -> list[Page]:
    pages = []
    for system in ("dungeon-bash", "known-world", "peril", "crazy-dungeon"):
        roster = generator.roll_characters("42", system=system, count=1, level=3)
        (written,) = generator.print_characters(roster, folder / system, only=["characters"])
        pages.append((written.path, 1))
    return pages


GALLERY: dict[str, Callable[[Path], list[Page]]] = {
    "kit": partial(kit, "dungeon-bash", (1, 3, 5), 1),
    "engineering-dungeons": partial(kit, "engineering-dungeons", (1, 3, 5), 1),
    "known-world": partial(kit, "known-world", (1, 3, 7), 1),
    "peril": partial(kit, "peril", (1, 3, 5), 7),
    "crazy-dungeon": partial(kit, "crazy-dungeon", (1, 3, 4), 1),
    "maps": maps,
    "decks": decks,
    "sheets": sheets,
}


def drawn(file: Path, number: int) -> Image.Image:
    page = pypdfium2.PdfDocument(file.read_bytes())[number - 1]
    # Drawn large and then reduced, small type is smoother.
    picture: Image.Image = page.render(scale=2 * HEIGHT / page.get_height()).to_pil()
    return picture.reduce(2)


def side_by_side(pages: list[Image.Image]) -> Image.Image:
    strip = Image.new("RGB", (sum(page.width + GAP for page in pages) + GAP, HEIGHT + 2 * GAP), "#5c5651")
    left = GAP
    for page in pages:
        strip.paste(page, (left, GAP))
        left += page.width + GAP
    return strip


def main() -> None:
    for name in sys.argv[1:] or GALLERY:
        if name not in GALLERY:
            sys.exit(f"There is no picture '{name}'. Choose from {', '.join(GALLERY)}.")
        with tempfile.TemporaryDirectory() as folder:
            strip = side_by_side([drawn(*page) for page in GALLERY[name](Path(folder))])
        file = PICTURES / f"{name}.png"
        strip.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(file, optimize=True)
        print(f"{file.name}: {file.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
