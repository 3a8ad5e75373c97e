"""Decks, parties and merchants that stand alone, for any game."""

from generator.engine.areas import fill_area, finish_area
from generator.engine.credits import heading
from generator.engine.games import open_procedure
from generator.game.procedure import AnyProcedure, Slot
from generator.game.request import Request, Wanted
from generator.model.cards import TextCard, Tile
from generator.model.deck import Deck
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.market import Market
from generator.model.roster import Roster
from generator.story.wording import polished
from generator.tables import Library


def roll_deck(
    library: Library, request: Request, kind: str, count: int | None, classes: tuple[str, ...] = ()
) -> Deck:
    procedure = open_procedure(library, request)
    procedure.quests = []
    rules = procedure.rules
    hand = rules.deck(kind, count, classes) or procedure.deal(kind, count)
    cards = [_filled(procedure, card) if isinstance(card, Slot) else card for card in hand.cards]
    for number, card in enumerate(cards, 1):
        if not isinstance(card, Area):
            card.code = card.code or f"{hand.letter}{number}"
    options = {"class": classes, "count": count}
    deck = Deck(
        **heading(rules, procedure.credited(), "deck", kind, **options),
        kind=kind,
        title=hand.title,
        party=rules.party_in_words() if hand.suits_party else "",
        coins=dict(rules.coins),
        how_to_play=hand.how_to_play,
        encounters=[card for card in cards if isinstance(card, Encounter)],
        tiles=[card for card in cards if isinstance(card, Tile)],
        areas=[card for card in cards if isinstance(card, Area)],
        cards=[card for card in cards if isinstance(card, TextCard)],
    )
    deck.creatures = {key: rules.blocks[key] for key in sorted(deck.cited())}
    return polished(deck)


def _filled(procedure: AnyProcedure, slot: Slot) -> Tile | Area:
    """Returns a Dungeon Card. It is never rerolled, so it keeps no record of its scenes."""
    fill_area(procedure, slot)
    finish_area(procedure, slot)
    area = slot.area
    area.scenes, area.keep = {}, []
    for prop in area.props:
        prop.shows = ""
    for parcel in area.treasure:
        parcel.scene = parcel.source = ""
    return slot.tile or area


def roll_roster(library: Library, request: Request, wanted: Wanted, is_blank: bool) -> Roster:
    procedure = open_procedure(library, request)
    rules = procedure.rules
    sheets = rules.blank_sheets() if is_blank else rules.characters(wanted, procedure.stream / "characters")
    shared = heading(rules, procedure.credited(), "characters", **wanted.options())
    roster = Roster(
        **shared,
        title=sheets.title,
        characters=sheets.characters,
        party_record=sheets.record,
        cards=sheets.cards,
    )
    if is_blank:
        roster.characters *= wanted.size(1)
        roster.seed = roster.credits.command = ""
    return polished(roster)


def roll_market(library: Library, request: Request, kind: str, cards: bool) -> Market:
    procedure = open_procedure(library, request)
    rules = procedure.rules
    rules.read_party()  # some stock is the same at any level, but a level must still be one
    title, merchants = rules.market(kind, procedure.stream)
    shared = heading(rules, procedure.credited(), "merchant", kind=kind, cards=cards)
    return polished(
        Market(**shared, title=title, coins=dict(rules.coins), merchants=merchants, item_cards=cards)
    )
