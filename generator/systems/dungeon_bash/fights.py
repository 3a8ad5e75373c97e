"""A table's entry as a fight or a trap that is ready to run."""

from fractions import Fraction

from generator.dice import Stream
from generator.model.encounter import Encounter
from generator.model.pieces import Parcel
from generator.story.wording import capital
from generator.systems.d20.challenge import experience
from generator.systems.d20.fights import Fits, muster_near
from generator.systems.d20.muster import Call, Foes
from generator.systems.d20.traps import Trap, roll_trap
from generator.systems.d20.treasure import roll_treasure
from generator.systems.dungeon_bash.delve import Delve
from generator.systems.dungeon_bash.encounter_tables import Entry, choose_favoured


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
    return muster.enlist(foes) if foes else muster_near(delve, call, stream, masters_share)


def make_trap(delve: Delve, cr: int, stream: Stream) -> tuple[Encounter, Trap]:
    """Every trapped room has a chest, with treasure at the trap's rating."""
    trap = roll_trap(delve.library, cr, stream, avoid=delve.traps_used)
    delve.traps_used += [trap.name, trap.tell]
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
