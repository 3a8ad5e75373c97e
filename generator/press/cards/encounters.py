"""Encounters and creatures as cards."""

from dataclasses import replace

from generator.model.encounter import Encounter, Group
from generator.model.pieces import Grid, Parcel, StatBlock
from generator.press.cards.blocks import Block, Prose, Strip, Table, Tracks, labelled
from generator.press.cards.card import Back, Card
from generator.press.cards.wording import kind, say
from generator.press.naming import (
    Creatures,
    capitalised,
    encounter_title,
    encounter_xp,
    group_name,
    parcel_text,
    title_case,
)


def encounter_card(encounter: Encounter, creatures: Creatures, back: Back, where: str) -> Card:
    """Complete in itself. A fight's first kind of creature is on the card, and every other on a sequel."""
    card = _outline(encounter, creatures, back, where)
    tracks = hit_point_tracks(encounter)
    sequels = tuple(
        replace(
            creature_card(creatures[group.creature], back, tracks=own),
            title=encounter_title(Encounter(groups=[group]), creatures),
            kind=card.kind,
            footer=where,
        )
        for group, own in zip(encounter.groups, tracks, strict=True)
    )
    details = (*_notes(encounter), *treasure_lines(encounter.treasure))
    if encounter.kind != "fight" or not sequels:
        return replace(card, blocks=(*_doing(encounter), *details), sequels=sequels)
    first, block = sequels[0], creatures[encounter.groups[0].creature]
    # Under a title that does not name it, the stat block must say whose it is.
    name = f"**{_label(encounter.groups[0], creatures)}**" if first.title != card.title else ""
    return replace(
        card,
        subtitle=_dotted(card.subtitle, name, first.subtitle),
        blocks=(*_look(block), *_doing(encounter), *_statistics(block, tracks[0]), *details),
        sequels=sequels[1:],
    )


def brief_card(
    encounter: Encounter, creatures: Creatures, back: Back, where: str, cited: dict[str, str]
) -> Card:
    """Without its stat blocks, which are on the cards that `cited` names for each creature."""
    groups: list[Block] = []
    for group, tracks in zip(encounter.groups, hit_point_tracks(encounter), strict=True):
        block = creatures[group.creature]
        groups.append(
            Prose(say("statistics-at", name=_label(group, creatures), card=cited[group.creature]), "step")
        )
        groups += [Strip(block.vitals), tracks] if block.vitals and len(encounter.groups) == 1 else [tracks]
    middle = groups + _notes(encounter) if encounter.kind == "fight" else _notes(encounter) + groups
    blocks = (*_doing(encounter), *middle, *treasure_lines(encounter.treasure))
    return replace(_outline(encounter, creatures, back, where), blocks=blocks)


def creature_card(block: StatBlock, back: Back, code: str = "", tracks: Tracks | None = None) -> Card:
    subtitle = _dotted(block.kind, block.rating, block.role)
    blocks = (*_look(block), *_statistics(block, tracks))
    return Card(title_case(block.name), kind("creature"), back, blocks, block.family, subtitle, code=code)


def hit_point_tracks(encounter: Encounter) -> list[Tracks]:
    return [
        Tracks(tuple(zip(letters, group.hit_points, strict=True)))
        for group, letters in zip(encounter.groups, encounter.letters(), strict=True)
    ]


def treasure_lines(parcels: list[Parcel]) -> list[Prose]:
    """A parcel with no place is one that a note has already described."""
    return [
        Prose(say("parcel", where=capitalised(parcel.where), items=parcel_text(parcel)))
        for parcel in parcels
        if parcel.where and parcel.items
    ]


def table_of(grid: Grid | None) -> list[Table]:
    if grid is None or not any(grid.rows):
        return []
    width = max(len(row) for row in (grid.header, *grid.rows))
    header, *rows = [(*row, *[""] * (width - len(row))) for row in (grid.header, *grid.rows)]
    return [Table(tuple(rows), header if any(header) else ())]


def _outline(encounter: Encounter, creatures: Creatures, back: Back, where: str) -> Card:
    xp = encounter_xp(encounter, creatures)
    fight = encounter.kind == "fight" and encounter.groups
    return Card(
        title=title_case(encounter_title(encounter, creatures)),
        kind=kind(encounter.kind),
        back=back,
        icon=creatures[encounter.groups[0].creature].family if fight else "",
        stars=encounter.stars,
        code=encounter.code,
        subtitle=_dotted(encounter.rating, say("xp", xp=xp) if xp else ""),
        footer=where,
    )


def _dotted(*facts: str) -> str:
    return " · ".join(filter(None, facts))


def _label(group: Group, creatures: Creatures) -> str:
    return capitalised(group_name(group, creatures[group.creature]))


def _sentence(phrase: str) -> str:
    return capitalised(phrase) + ("" if phrase.endswith(tuple('.!?"”')) else ".")


def _doing(encounter: Encounter) -> list[Prose]:
    return [Prose(_sentence(encounter.doing), "aloud")] if encounter.doing else []


def _notes(encounter: Encounter) -> list[Block]:
    return [*map(Prose, encounter.notes), *table_of(encounter.table)]


def _look(block: StatBlock) -> list[Prose]:
    return [Prose(_sentence(block.look), "aloud", optional=True)] if block.look else []


def _statistics(block: StatBlock, tracks: Tracks | None) -> list[Block]:
    figures = [pair for row in block.figures for pair in row.items()]
    parts = (
        Strip(block.vitals) if block.vitals else None,
        tracks,
        labelled(figures) if figures else None,
        *map(Prose, block.lines),
    )
    return [part for part in parts if part]
