"""The words, colours and patterns of cards, from templates/cards."""

import re
from typing import Any

from generator.files.look import per_look
from generator.files.template_data import read_template_data
from generator.press.cards.card import Back, Kind


@per_look(8)
def _read(name: str) -> Any:
    return read_template_data(f"cards/{name}.yaml")


def card_words(phrase: str, **blanks: object) -> str:
    return str(_read("wording")[phrase]).format(**blanks)


def paragraphs(passage: str, **blanks: object) -> list[str]:
    return [text.format(**blanks) for text in _read("wording")[passage]]


def kind(name: str) -> Kind:
    return Kind(**{"icon": name, **_read("looks")["kinds"][name]})


def back(name: str) -> Back:
    return Back(**_read("looks")["backs"][name])


def pile_back(title: str, number: int, otherwise: str = "") -> Back:
    """The icon suits the pile's name; colour and pattern go by its place, so that no two are alike."""
    looks = _read("looks")
    icons = {**looks["pile-icons"], "": otherwise or looks["pile-icons"][""]}
    icon = next(icon for word, icon in icons.items() if word in title.lower())
    return Back(title, icon, **looks["piles"][number % len(looks["piles"])])


def named_back(title: str, number: int) -> Back:
    """The back of that name if there is one, or else a pile's."""
    return back(title.lower()) if title.lower() in _read("looks")["backs"] else pile_back(title, number)


def deck_back(kind: str) -> Back:
    return back(kind) if kind in _read("looks")["backs"] else pile_back(kind.title(), 0)


def item_icon(name: str) -> str:
    icons = _read("looks")["item-icons"]
    return next(
        (icon for icon, words in icons.items() if re.search(rf"\b({'|'.join(words)})", name, re.I)), ""
    )
