"""A table's entry as a fight or a trap that is ready to run."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from generator.dice import Stream
from generator.model.encounter import Encounter
from generator.model.pieces import Parcel
from generator.story.occupants import find_doing
from generator.story.wording import capital, listed
from generator.systems.d20.challenge import experience
from generator.systems.d20.muster import Call, Foes
from generator.systems.d20.traps import Trap, roll_trap
from generator.systems.d20.treasure import roll_treasure
from generator.systems.d20.troupe import RANKS
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.encounter_tables import Entry, choose_favoured

Fits = Callable[[list[int]], bool]


def within(squares: int, widest: int) -> Fits:
    return lambda widths: sum(width**2 for width in widths) <= squares and max(widths) <= widest


def recast(
    delve: Delve, entry: Entry, fits: Fits, stream: Stream, masters_share: float, **needs: bool
) -> Foes:
    """The entry sets how hard the fight is; the theme and the room's size choose who is in it.

    `needs` are the flags of a Call."""
    muster, as_rolled = delve.muster, delve.request.as_rolled
    if (as_rolled or entry.favoured) and fits(muster.widths(entry.foes)):
        return muster.enlist(entry.foes)
    call = Call(muster.level_of(entry.foes), sum(entry.foes.values()) > 1, fits, **needs)
    foes = choose_favoured(muster, entry.favoured, call, stream) if entry.favoured else None
    while not foes:
        assert call.level > Fraction(1, 64), "the bestiary has small creatures at every level"
        foes = (
            muster.choose_from([muster.hostile], call, stream)
            if as_rolled
            else muster.choose(call, stream, masters_share)
        )
        # If nothing small enough, or gentle enough for level 1, makes the level, the fight is easier.
        call = replace(call, level=call.level - 1 if call.level > 1 else call.level / 2)
    return muster.enlist(foes)


def make_fight(
    delve: Delve, foes: Foes, stream: Stream, *, leader: str = "", wandering: bool = False
) -> tuple[Encounter, str]:
    """Also returns the sentence that gives the creatures away."""
    fight = delve.troupe.fight(foes, stream / "hit points", leader)
    members = delve.troupe.members(fight.groups)
    chief = members[0]
    alike = sum(member.manner == chief.manner for member in members)
    doing = find_doing(
        delve.teller, chief.manner, chief.faction, alike, stream / "doing", wandering=wandering
    )
    fight.doing = doing.doing
    fight.notes = [doing.want] if doing.want else []
    if items := delve.troupe.spoils(fight.groups, stream / "treasure"):
        has_pockets = any(member.manner == "person" for member in members)
        fight.treasure = [
            Parcel(where=delve.say("carried" if has_pockets else "den" if wandering else "lair"), items=items)
        ]
    return fight, doing.sign


def ranks(delve: Delve, encounter: Encounter) -> list[int]:
    return [RANKS.index(member.behaviour) for member in delve.troupe.members(encounter.groups)]


def note_start(delve: Delve, fight: Encounter, *, wandering: bool) -> None:
    """Starting places in words, for a fight that has no squares of its own."""
    letters = [letter for group in fight.letters() for letter in group]
    places = ranks(delve, fight)
    by_rank = {
        name: [each for each, place in zip(letters, places, strict=True) if place == rank]
        for rank, name in enumerate(RANKS)
    }
    if wandering:
        order = [letter for rank in by_rank.values() for letter in rank]
        fight.notes.append(
            delve.say("arrival" if len(order) > 1 else "arrival-alone", letters=", ".join(order))
        )
    else:
        parts = [delve.say(f"start-{name}", letters=_run(rank)) for name, rank in by_rank.items() if rank]
        fight.notes.append(delve.say("start", places="; ".join(parts)))


def _run(letters: Sequence[str]) -> str:
    is_unbroken = len(letters) > 2 and ord(letters[-1][0]) - ord(letters[0][0]) == len(letters) - 1
    return f"{letters[0]}–{letters[-1]}" if is_unbroken else listed(letters)


def make_trap(delve: Delve, cr: int, stream: Stream) -> tuple[Encounter, Trap]:
    """Every trapped room has a chest, with treasure at the trap's rating."""
    # Past a deck's worth, repeats are better than ever easier traps.
    trap = roll_trap(delve.library, cr, stream, avoid=delve.traps_used[-4:])
    delve.traps_used.append(trap.name)
    clue = delve.say(
        "trap-clue",
        clue=capital(trap.clue),
        trap_name=trap.name,
        trigger=trap.trigger,
        find=str(trap.search),
        disable=str(trap.disable),
    )
    loot = roll_treasure(delve.library, trap.cr, stream / "chest")
    encounter = Encounter(
        kind="trap",
        name=trap.name,
        rating=f"CR {trap.cr}",
        stars=delve.troupe.stars(trap.cr),
        notes=[clue, delve.say("trap-effect", effect=trap.effect.rstrip(".") + ".")],
        treasure=[Parcel(where=delve.say("trap-chest"), items=loot)],
        xp=experience(delve.party.plain_average, Fraction(trap.cr)),
    )
    return encounter, trap
