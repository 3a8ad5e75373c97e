"""Prints cards the plain way, to time Delvepress against: bare Jinja and WeasyPrint, with no fitting, backs
or checks. The whole process, at 54 cards, is the unit Y of docs/performance.md."""

import argparse
import csv
import random
from pathlib import Path

from jinja2 import Environment
from weasyprint import HTML

A_SHEET, WORDS_A_CARD = 9, 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", type=int)
    parser.add_argument("folder", type=Path, help="for deck.csv and deck.pdf")
    asked = parser.parse_args()
    here, dice = Path(__file__).parent, random.Random(54)
    words = (here / "baseline.txt").read_text().split()
    rows = [
        (
            f"{dice.choice(words).capitalize()} {number + 1}",
            f"Level {dice.randrange(1, 21)}, {dice.randrange(5, 99)} gp",
            f"{' '.join(dice.choice(words) for _ in range(WORDS_A_CARD)).capitalize()}.",
        )
        for number in range(asked.cards)
    ]
    asked.folder.mkdir(parents=True, exist_ok=True)
    with (asked.folder / "deck.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("title", "subtitle", "text"), *rows])
    sheets = [rows[first : first + A_SHEET] for first in range(0, len(rows), A_SHEET)]
    page = Environment(autoescape=True).from_string((here / "baseline.html").read_text())
    HTML(string=page.render(sheets=sheets)).write_pdf(asked.folder / "deck.pdf")


if __name__ == "__main__":
    main()
