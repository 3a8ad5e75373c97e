"""A level's Random, Room and Quest Room tables, with any favoured enemies written in."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.files.schema import Record
from generator.files.writing import slug
from generator.systems.d20.bestiary import HUGE
from generator.systems.d20.muster import Call, Foes, Muster
from generator.systems.d20.party import clamped
from generator.tables import Library

Kind = Literal["random", "room", "quest-room"]

FAVOURED_ENTRIES: dict[Kind, int] = {"random": 2, "room": 1}  # 10% and 5% of the table
MOST_FAVOURED = 6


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
        subtypes = listed.subtypes if listed.type in ("humanoid", "outsider") else ()
        for name in (listed.type, *subtypes):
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
    if len(favoured) > MOST_FAVOURED:
        raise OptionError(
            "That is more favoured enemies than the tables have room for.", f"Give at most {MOST_FAVOURED}."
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
