"""The documents of a kit."""

from collections.abc import Callable

from generator.model.adventure import Adventure
from generator.press.cards.kit import print_kit_cards
from generator.press.cards.tabletop import print_tabletop_cards
from generator.press.characters import print_characters
from generator.press.handouts import print_handouts
from generator.press.merchant import print_merchants
from generator.press.module.book import print_module
from generator.press.module.one_page import print_one_page
from generator.press.options import PrintOptions
from generator.press.typeset import Printed


def _module(adventure: Adventure, options: PrintOptions) -> Printed:
    return (print_one_page if adventure.one_page else print_module)(adventure, options)


def _cards(adventure: Adventure, options: PrintOptions) -> Printed:
    if adventure.tabletop:
        return print_tabletop_cards(adventure, adventure.tabletop, options)
    return print_kit_cards(adventure, options)


def _merchant(adventure: Adventure, options: PrintOptions) -> Printed | None:
    if adventure.merchant is None:
        return None
    return print_merchants(
        [adventure.merchant],
        adventure.coins,
        options,
        title=adventure.title,
        notice=adventure.credits.footnote,
    )


def _characters(adventure: Adventure, options: PrintOptions) -> Printed | None:
    sheets = [each for each in (*adventure.characters, adventure.party_record) if each and each.sheet]
    if not sheets:
        return None
    return print_characters(sheets, options, title=adventure.title, notice=adventure.credits.footnote)


# The slowest first, so that cores finish together.
PRINTERS: dict[str, Callable[[Adventure, PrintOptions], Printed | None]] = {
    "module": _module,
    "cards": _cards,
    "characters": _characters,
    "merchant": _merchant,
    "handouts": print_handouts,
}
