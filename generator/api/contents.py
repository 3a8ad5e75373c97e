"""Which documents a saved file prints, and what their files are called. Both are known before any work."""

from collections.abc import Collection, Container, Iterable

from generator.api.option_types import Names, listed_names
from generator.errors import OptionError, suggest
from generator.model.adventure import Adventure
from generator.model.campaign import Campaign
from generator.model.market import Market
from generator.model.roster import Roster
from generator.model.saving import Saved
from generator.press.options import PrintOptions

DOCUMENTS = ("module", "handouts", "cards", "merchant", "characters")
SECRETS = "merchant-secrets"  # it is printed whenever `merchant` is, unless the module holds it
# The options that change only one document.
BEARS_ON = {
    "cards": ("format", "box", "card_thickness", "card_size", "backs", "gap", "back_offset"),
    "characters": ("half_page", "fillable"),
    "module": ("spine",),
}
USUAL = PrintOptions()


def named_documents(only: Names) -> list[str]:
    names = [name.lower().removesuffix(".pdf") for name in listed_names(only)]
    for name in names:
        if name not in DOCUMENTS:
            raise OptionError(f"A kit has no '{name}'.", suggest(name, DOCUMENTS))
    return names


def documents_of(saved: Saved) -> list[str]:
    """Returns all that a saved file prints, in a kit's order."""
    if isinstance(saved, Adventure):
        has_own_file = saved.merchant and saved.merchant.has_secrets() and not saved.module_keeps_secrets()
        has = dict.fromkeys(("module", "handouts", "cards"), True) | {"merchant": bool(saved.merchant)}
        has |= {SECRETS: bool(has_own_file), "characters": bool(saved.sheets())}
    elif isinstance(saved, Roster):
        cards = saved.cards or any(each.card for each in saved.characters)
        has = {"characters": bool(saved.sheets()), "cards": bool(cards)}
    elif isinstance(saved, Market):
        has = {"merchant": True, SECRETS: any(each.has_secrets() for each in saved.merchants)}
        has["cards"] = bool(saved.wares_with_cards())
    else:
        has = {"campaign" if isinstance(saved, Campaign) else "cards": True}
    return [name for name in has if has[name]]


def chosen_documents(saved: Saved, only: Names, how: PrintOptions = USUAL) -> list[str]:
    """Returns those that `only` names, or else all. Refuses an option that would change none of them."""
    asked, has = named_documents(only), documents_of(saved)
    if isinstance(saved, Campaign):  # `only` and the options are for its parts
        return has
    names = [name for name in has if name.removesuffix("-secrets") in asked or not asked]
    if not names:
        rest = ", ".join(name for name in has if name != SECRETS) or "nothing to print"
        raise OptionError(f"This file prints no {' or '.join(asked) or 'page'}.", f"It has {rest}.")
    refuse_idle_options(how, names)
    return names


def idle_options(how: PrintOptions, documents: Collection[str]) -> dict[str, str]:
    """Returns each option that is set and would change none of `documents`, with what it is for."""
    is_markdown = how.format == "markdown"
    needs = {name: each for each, names in BEARS_ON.items() if each not in documents for name in names}
    needs |= {"bleed": "cards"} if "cards" not in documents and how.edition != "press" else {}
    needs |= {} if how.box else {"card_thickness": "--box"}
    needs |= {} if how.colour == "cmyk" else {"ink_limit": "--colour cmyk"}
    if is_markdown:
        needs = dict.fromkeys(vars(how).keys() - {"format", "paper", "style", "templates", "author"}, "PDFs")
    return {name: needs[name] for name in sorted(needs) if getattr(how, name) != getattr(USUAL, name)}


def refuse_idle_options(
    how: PrintOptions, documents: Collection[str], among: Container[str] | None = None
) -> None:
    for name, need in idle_options(how, documents).items():
        if among is not None and name not in among:
            continue
        flag = f"--{name.replace('_', '-')}" + f" {how.format}" * (name == "format")
        if need.startswith("--"):
            raise OptionError(f"{flag} does nothing without {need}.", f"Add {need}, or leave it out.")
        raise OptionError(
            f"{flag} is for {'the ' * (need != 'PDFs')}{need}, which this does not print.", "Leave it out."
        )


def file_names(documents: Iterable[str], how: PrintOptions, is_bound: bool = False) -> list[str]:
    """Returns the files that these documents become. A module that `is_bound` gets a cover from the press."""
    names = []
    for name in documents:
        is_images = name == "cards" and how.format != "pdf"
        names += [f"cards-{how.format}/" if is_images else f"{name}.pdf"]
        names += ["box.pdf"] * (name == "cards" and how.box)
        names += ["cover.pdf"] * (name == "module" and is_bound and how.edition == "press")
    return names


def markdown_documents(saved: Saved, only: Names) -> list[str]:
    """Returns the documents that are written as Markdown. There, an adventure's secrets are in its module."""
    names = chosen_documents(saved, only)
    if isinstance(saved, Roster):
        return ["characters"]
    if isinstance(saved, Market):
        return [name for name in documents_of(saved) if name != "cards"]
    if not isinstance(saved, Adventure):
        return names
    prizes = any(item.card for area in saved.areas().values() for item in area.items())
    has_cards = saved.piles or saved.events or saved.packets or prizes
    return [name for name in names if name != SECRETS and (name != "cards" or has_cards)]


def maps_in(document: str, saved: Saved) -> list[str]:
    """Returns the names of the maps that go with a document in Markdown."""
    if not isinstance(saved, Adventure) or document not in ("module", "handouts"):
        return []
    if document == "handouts" and saved.play == "solo":  # with no GM, the players draw their own
        return []
    return list(map_names(saved, "players-" * (document == "handouts") + "map", "png").values())


def map_names(adventure: Adventure, stem: str, suffix: str) -> dict[int, str]:
    """Returns the name of each floor's image, by the floor's number."""
    floors = range(1, len(adventure.floors) + 1)
    return {number: f"{stem}{f'-floor-{number}' * (len(floors) > 1)}.{suffix}" for number in floors}


def planned_files(saved: Saved, only: Names, how: PrintOptions) -> list[str]:
    """Returns the name of every file that printing will write."""
    documents = chosen_documents(saved, only, how)
    if how.format != "markdown":
        return file_names(documents, how, isinstance(saved, Adventure) and not saved.one_page)
    documents = markdown_documents(saved, only)
    return [name for document in documents for name in (f"{document}.md", *maps_in(document, saved))]
