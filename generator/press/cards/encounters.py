"""Encounters and creatures as cards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.model.encounter import Encounter, Group
from generator.model.pieces import Grid, Parcel, StatBlock
from generator.press.cards.blocks import Block, Prose, Strip, Table, Tracks, labelled
from generator.press.cards.card import Back, Card, card_words, kind, paragraphs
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
    bands = _bands(encounter)
    sequels = tuple(
        replace(
            creature_card(creatures[key], back, tracks=tracks),
            title=encounter_title(Encounter(groups=groups), creatures),
            kind=card.kind,
            footer=where,
        )
        for key, (groups, tracks) in bands.items()
    )
    details = (*_notes(encounter), *fact_lines(encounter.tells), *treasure_lines(encounter.treasure))
    if encounter.kind != "fight" or not sequels:
        return replace(card, blocks=(*_doing(encounter), *details), sequels=sequels)
    first, block = sequels[0], creatures[encounter.groups[0].creature]
    groups, tracks = bands[encounter.groups[0].creature]
    # Under a title that does not name it, the stat block must say whose it is.
    is_named = first.title == card.title and not any(group.name for group in groups)
    name = "" if is_named else f"**{_label(groups, tracks, block)}**"
    return replace(
        card,
        subtitle=_dotted(card.subtitle, name, first.subtitle),
        blocks=(*_look(block), *_doing(encounter), *_statistics(block, tracks), *details),
        sequels=sequels[1:],
    )


def brief_card(
    encounter: Encounter, creatures: Creatures, back: Back, where: str, cited: Mapping[str, str]
) -> Card:
    """Without its stat blocks, which are on the cards that `cited` names for each creature."""
    notes = [*_notes(encounter), *fact_lines(encounter.tells)]
    if encounter.kind == "fight":
        middle = [*_foes(encounter, creatures, cited), *notes]
    else:
        middle = [*notes, *who_is_there(encounter, creatures, cited)]
    blocks = (*_doing(encounter), *middle, *treasure_lines(encounter.treasure))
    return replace(_outline(encounter, creatures, back, where), blocks=blocks)


def creature_card(block: StatBlock, back: Back, code: str = "", tracks: Tracks | None = None) -> Card:
    subtitle = _dotted(block.kind, block.rating, block.role)
    blocks = (*_look(block), *_statistics(block, tracks))
    return Card(title_case(block.name), kind("creature"), back, blocks, block.family, subtitle, code=code)


def fact_lines(facts: Sequence[str]) -> list[Prose]:
    return [
        Prose(card_words("fact", label=fact_label(place, facts), fact=fact))
        for place, fact in enumerate(facts)
    ]


def fact_label(place: int, facts: Sequence[str]) -> str:
    ordinals = paragraphs("fact-labels")
    return ordinals[place] if 1 < len(facts) <= len(ordinals) else card_words("fact-label")


def treasure_lines(parcels: list[Parcel]) -> list[Prose]:
    """A parcel with no place is one that a note has already described."""
    return [
        Prose(card_words("parcel", where=capitalised(parcel.where), items=parcel_text(parcel)))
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
        subtitle=_dotted(encounter.rating, card_words("xp", xp=xp) if xp else ""),
        footer=where,
    )


def _dotted(*facts: str) -> str:
    return " · ".join(filter(None, facts))


def _bands(encounter: Encounter) -> dict[str, tuple[list[Group], Tracks]]:
    """By creature, so that a named leader shares a stat block with followers of the same kind."""
    bands: dict[str, tuple[list[Group], Tracks]] = {}
    for group, letters in zip(encounter.groups, encounter.letters(), strict=True):
        groups, before = bands.get(group.creature, ([], Tracks(())))
        tracks = Tracks((*before.tracks, *zip(letters, group.hit_points, strict=True)))
        bands[group.creature] = ([*groups, group], tracks)
    return bands


def _together(key: str, tracks: Tracks) -> Group:
    return Group(creature=key, hit_points=[points for _, points in tracks.tracks])


def _label(groups: Sequence[Group], tracks: Tracks, block: StatBlock) -> str:
    """Such as "3 ghouls", or "3 ghouls (A is Old Gnaw)"."""
    label = capitalised(group_name(_together(groups[0].creature, tracks), block))
    if len(groups) > 1 and groups[0].name:
        return card_words("led", band=label, letter=tracks.tracks[0][0], leader=groups[0].name)
    return label


def _foes(encounter: Encounter, creatures: Creatures, cited: Mapping[str, str]) -> list[Block]:
    bands, blocks = _bands(encounter), list[Block]()
    for key, (groups, tracks) in bands.items():
        block = creatures[key]
        blocks.append(
            Prose(card_words("statistics-at", name=_label(groups, tracks, block), card=cited[key]), "step")
        )
        health = _stages(block, tracks) if block.stages else tracks
        blocks += [Strip(block.vitals), health] if block.vitals and len(bands) == 1 else [health]
    return blocks


def who_is_there(encounter: Encounter, creatures: Creatures, cited: Mapping[str, str]) -> list[Prose]:
    """In one line, for a card whose other words need the room."""
    people = [
        card_words(
            "bystander",
            name=group_name(_together(key, tracks), creatures[key]),
            points=", ".join(str(points) for _, points in tracks.tracks),
            card=cited[key],
        )
        for key, (_, tracks) in _bands(encounter).items()
    ]
    return [Prose(card_words("bystanders", people="; ".join(people)))] if people else []


def _sentence(phrase: str) -> str:
    return capitalised(phrase) + ("" if phrase.endswith(tuple('.!?"”')) else ".")


def _doing(encounter: Encounter) -> list[Prose]:
    # "And three more adventurers" needs its name before it.
    doing = f"{encounter.name} {encounter.doing}" if encounter.doing.startswith("and ") else encounter.doing
    return [Prose(_sentence(doing.strip()), "aloud")] if doing else []


def _notes(encounter: Encounter) -> list[Block]:
    return [*map(Prose, encounter.notes), *table_of(encounter.table)]


def _look(block: StatBlock) -> list[Prose]:
    return [Prose(_sentence(block.look), "aloud", optional=True)] if block.look else []


def _stages(block: StatBlock, tracks: Tracks | None) -> Prose:
    if tracks is None:
        return Prose(block.stage_track(block.hit_points))
    return labelled((letter, block.stage_track(points)) for letter, points in tracks.tracks)


def _statistics(block: StatBlock, tracks: Tracks | None) -> list[Block]:
    figures = [pair for row in block.figures for pair in row.items()]
    parts = (
        Strip(block.vitals) if block.vitals else None,
        _stages(block, tracks) if block.stages else tracks,
        labelled(figures) if figures else None,
        *map(Prose, block.lines),
    )
    return [part for part in parts if part]
