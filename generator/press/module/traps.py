"""A trap that comes again cites the first in the key. Its card, and the saved file, keep the whole of it."""

from generator.model.adventure import Adventure
from generator.press.wording import page_words


def with_traps_cited(adventure: Adventure) -> Adventure:
    """Returns a copy for a GM's key. Players who have no GM may meet the areas in any order."""
    traps = [met for area in adventure.areas().values() for met in area.encounters if met.kind == "trap"]
    if adventure.play == "solo" or len({trap.name for trap in traps}) == len(traps):
        return adventure
    adventure = adventure.model_copy(deep=True)
    firsts: dict[tuple[str, ...], tuple[str, str]] = {}
    for area in adventure.areas().values():
        for trap in (met for met in area.encounters if met.kind == "trap" and met.notes[1:]):
            where, said = firsts.setdefault((trap.name, *trap.notes[1:]), (area.id, trap.notes[0]))
            if where != area.id:
                tell, *rest = trap.notes[0].removesuffix(".").split(". ")
                own = ". ".join([tell, *(sentence for sentence in rest if sentence not in said)])
                trap.notes = [f"{own}. {page_words('same-trap', area=where)}"]
    return adventure
