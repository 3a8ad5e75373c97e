"""The documents of a kit, and the overview of a campaign of kits."""

from collections.abc import Callable
from functools import partial

from generator.drawing.ornaments import flourish
from generator.model.adventure import Adventure
from generator.model.campaign import Campaign
from generator.press.cards.kit import print_kit_cards, print_tabletop_cards
from generator.press.characters import print_characters
from generator.press.columns import Flow
from generator.press.handouts import print_handouts
from generator.press.merchant import print_merchants, print_secrets
from generator.press.module.book import print_module
from generator.press.module.one_page import print_one_page
from generator.press.options import PrintOptions
from generator.press.page import Page
from generator.press.typeset import Layout, Printed


def print_campaign(campaign: Campaign, options: PrintOptions) -> Printed:
    """Prints campaign.pdf: the plot, and a flow-chart of the parts."""
    page = Page(options.sheet)
    return Layout(
        "module/campaign.html",
        options,
        campaign=campaign,
        page=page,
        new_flow=partial(Flow, options, page),
        flourish=flourish(options.style),
    ).finish()


def _module(adventure: Adventure, options: PrintOptions) -> Printed:
    return (print_one_page if adventure.one_page else print_module)(adventure, options)


def _cards(adventure: Adventure, options: PrintOptions) -> Printed:
    if adventure.tabletop:
        return print_tabletop_cards(adventure, adventure.tabletop, options)
    return print_kit_cards(adventure, options)


def _merchant(adventure: Adventure, options: PrintOptions, secrets: bool = False) -> Printed:
    merchants, notice = list(filter(None, [adventure.merchant])), adventure.credits.footnote
    if secrets:
        return print_secrets(merchants, options, title=adventure.title, notice=notice)
    return print_merchants(merchants, adventure.coins, options, title=adventure.title, notice=notice)


def _characters(adventure: Adventure, options: PrintOptions) -> Printed:
    notice = adventure.credits.footnote
    return print_characters(adventure.sheets(), options, title=adventure.title, notice=notice)


# The slowest first, so that cores finish together.
PRINTERS: dict[str, Callable[[Adventure, PrintOptions], Printed]] = {
    "module": _module,
    "cards": _cards,
    "characters": _characters,
    "merchant": _merchant,
    "merchant-secrets": partial(_merchant, secrets=True),
    "handouts": print_handouts,
}
