"""A level's Random, Room and Quest Room tables, with any favoured enemies written in."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.files.schema import Record
from generator.files.writing import slug
from generator.game.d20 import HUGE, D20Rules, clamped
from generator.procedures.d20.quests import D20Quest
from generator.story.creatures import Foes
from generator.story.muster import Call, Fits, Muster
from generator.tables import Library

Kind = Literal["random", "room", "quest-room"]

FAVOURED_ENTRIES: dict[Kind, int] = {"random": 2, "room": 1}  # 10% and 5% of the table
MAX_FAVOURED = 6


class Entry(Record):
    foes: Foes = {}
    trap: int | None = None
    npc: bool = False
    favoured: str = ""

    def danger(self, muster: Muster) -> Fraction:
        """The level of its fight, or else the rating of its trap."""
        return muster.level_of(self.foes) if self.foes else Fraction(self.trap or 0)


def written(library: Library, kind: Kind, level: int) -> list[Entry]:
    return library.choices(f"dungeon-bash/{kind}-encounters-{clamped(level)}", Entry)


def favoured_kinds(muster: Muster) -> dict[str, list[str]]:
    """Creature types, and the kinds of humanoid and outsider that a ranger may choose, with their members."""
    kinds: dict[str, list[str]] = {}
    for listed in muster.hostile:
        subtypes = listed.subtypes if listed.body in ("humanoid", "outsider") else ()
        for name in (listed.body, *subtypes):
            kinds.setdefault(slug(name), []).append(listed.id)
    return dict(sorted(kinds.items()))


def choose_favoured(muster: Muster, kind: str, call: Call, stream: Stream) -> Foes | None:
    pool = [muster.listed[key] for key in favoured_kinds(muster)[kind]]
    return muster.choose_from([[listed for listed in pool if listed in muster.local], pool], call, stream)


@dataclass(frozen=True)
class EncounterTables:
    random: list[Entry]
    room: list[Entry]


def encounter_tables(
    library: Library, muster: Muster, favoured: tuple[str, ...], stream: Stream
) -> EncounterTables:
    if len(favoured) > MAX_FAVOURED:
        raise OptionError(
            "That is more favoured enemies than the tables have room for.", f"Give at most {MAX_FAVOURED}."
        )
    tables = {kind: list(written(library, kind, muster.party_level)) for kind in FAVOURED_ENTRIES}
    for number, name in enumerate(favoured):
        enemy = _find_kind(muster, name)
        for kind, entries in tables.items():
            if not _seed(entries, FAVOURED_ENTRIES[kind], enemy, muster, stream / kind / number):
                cause = f"No {enemy} in the bestiary makes a fair fight at level {muster.party_level}."
                raise OptionError(cause, "Choose another favoured enemy.")
    return EncounterTables(tables["random"], tables["room"])


def _find_kind(muster: Muster, name: str) -> str:
    kinds, wanted = favoured_kinds(muster), slug(name)
    for spelling in (wanted, wanted.removesuffix("s"), wanted.replace("ves", "f")):
        if spelling in kinds:
            return spelling
    raise OptionError(f"'{name}' is not a kind of enemy.", suggest(wanted, kinds))


def _seed(entries: list[Entry], count: int, enemy: str, muster: Muster, stream: Stream) -> bool:
    """Replaces fights with ones of the same level, so that the table is no easier or harder."""
    plain = [face for face, entry in enumerate(entries) if entry.foes and not (entry.trap or entry.favoured)]
    left = count
    for face in stream.shuffled(plain):
        old = entries[face].foes
        call = Call(muster.level_of(old), sum(old.values()) > 1, lambda widths: True)
        if left and (foes := choose_favoured(muster, enemy, call, stream)):
            entries[face] = Entry(foes=foes, favoured=enemy)
            left -= 1
    return left < count


def draw_entries(entries: list[Entry], count: int, stream: Stream, *, as_rolled: bool) -> list[Entry]:
    """Steered, faces come up like cards from a deck: the same odds, but no dungeon of nothing but traps."""
    if as_rolled:
        return [(stream / number).pick(entries) for number in range(count)]
    decks = (stream / number for number in range(-(-count // len(entries))))
    return [entry for deck in decks for entry in deck.shuffled(entries)][:count]


def has_huge_creatures(library: Library, muster: Muster) -> bool:
    kinds: tuple[Kind, ...] = ("random", "room", "quest-room")
    entries = [entry for kind in kinds for entry in written(library, kind, muster.party_level)]
    return any(width >= HUGE for entry in entries for width in muster.widths(entry.foes))


def fight_share(table: Sequence[Entry]) -> float:
    return sum(bool(entry.foes) for entry in table) / len(table)


def muster_for(rules: D20Rules, *, narrow: bool) -> Muster:
    muster = Muster(rules.library, rules.bestiary, rules.party.level)
    if narrow or not has_huge_creatures(rules.library, muster):
        muster.keep_under(HUGE)  # the doors will be narrow
    return muster


def deal_entries(
    muster: Muster,
    table: list[Entry],
    floors: Sequence[int],
    fights: int | None,
    stream: Stream,
    as_rolled: bool,
) -> list[Entry]:
    """An entry for each room, given its floor. The easiest go to the top and the hardest to the bottom."""
    entries = draw_entries(table, len(floors), stream, as_rolled=as_rolled)
    if fights is not None:
        spares = draw_entries(table, 20 * (len(floors) + 1), stream / "spare", as_rolled=False)
        for place in (stream / "order").shuffled(range(len(entries))):
            lack = fights - sum(bool(entry.foes) for entry in entries)
            if lack and bool(entries[place].foes) != (lack > 0):
                entries[place] = spares.pop(
                    next(index for index, spare in enumerate(spares) if bool(spare.foes) == (lack > 0))
                )
    for kind in ("foes", "trap") if len(set(floors)) > 1 else ():
        places = [
            place
            for place, entry in enumerate(entries)
            if ("foes" if entry.foes else "trap" if entry.trap else "") == kind
        ]
        by_depth = sorted((stream / kind).shuffled(places), key=floors.__getitem__)
        by_danger = sorted((entries[place] for place in places), key=lambda entry: entry.danger(muster))
        for place, entry in zip(by_depth, by_danger, strict=True):
            entries[place] = entry
    return entries


def recast(
    muster: Muster,
    as_rolled: bool,
    entry: Entry,
    fits: Fits,
    stream: Stream,
    masters_share: float,
    **needs: bool,
) -> Foes:
    """The entry sets how hard the fight is; the theme and the room's size choose who is in it.

    `needs` are the flags of a Call."""
    if (as_rolled or entry.favoured) and fits(muster.widths(entry.foes)):
        return muster.enlist(entry.foes)
    call = Call(muster.level_of(entry.foes), sum(entry.foes.values()) > 1, fits, **needs)
    foes = choose_favoured(muster, entry.favoured, call, stream) if entry.favoured else None
    return muster.enlist(foes) if foes else muster.nearest(call, stream, masters_share, as_rolled)


def quest_room_entry(
    library: Library, level: int, stream: Stream, *, modifier: int = 0, single: bool = False
) -> Entry:
    entries = written(library, "quest-room", level)
    if single:
        entries = [entry for entry in entries if sum(entry.foes.values()) == 1]
    return entries[max(0, stream.between(0, len(entries) - 1) + modifier)]


MAX_QUARRIES = 40


def roll_quarry(
    library: Library, muster: Muster, quest: D20Quest, level: int, stream: Stream, fits: Fits | None
) -> Foes:
    """A hunt's foes are never recast, so they are rolled again until they fit; empty if none do."""
    table = "dungeon-bash/monster-hunt" if quest.foes == "hunt" else "dungeon-bash/dragon-hunt"
    for attempt in range(MAX_QUARRIES):
        foes = library.roll(table, stream / attempt if attempt else stream, level=level).read(Entry).foes
        if fits is None or fits(muster.widths(foes)):
            return foes
    return {}
