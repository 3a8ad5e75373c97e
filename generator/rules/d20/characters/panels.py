"""The lists on a sheet: features, feats, gear and spells."""

import math
from collections.abc import Iterable

from generator.dice import Stream
from generator.model.character import Entry, Panel
from generator.rules.d20.characters.adventurer import Adventurer
from generator.rules.d20.characters.burden import laden, light_load
from generator.rules.d20.characters.outfit import Arm, Owned, Possession, Protection, Supply
from generator.rules.d20.characters.records import Trait
from generator.rules.d20.characters.spells import Circle, Readied, caster_level, choose_spells
from generator.story.wording import capital

ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}


def write_panels(adventurer: Adventurer, stream: Stream) -> list[Panel]:
    panels = [
        _traits(adventurer, "Features", adventurer.features.values()),
        _traits(adventurer, "Feats", adventurer.feats.values()),
        _gear(adventurer),
    ]
    reminders = _traits(adventurer, "At the table", adventurer.library.rows("d20/reminders", Trait))
    reminders.optional = True
    return [*(panel for panel in panels if panel.entries), *_spells(adventurer, stream / "spells"), reminders]


def _traits(adventurer: Adventurer, title: str, traits: Iterable[Trait]) -> Panel:
    entries = [
        Entry(name=trait.name, text=adventurer.describe(trait.text), boxes=adventurer.uses(trait))
        for trait in traits
    ]
    note = "boxes are uses a day" if any(entry.boxes for entry in entries) else ""
    return Panel(title=title, note=note, entries=entries)


def _gear(adventurer: Adventurer) -> Panel:
    outfit = adventurer.outfit
    kinds = (Protection, Arm, Owned, Supply)
    things = sorted(outfit.things.values(), key=lambda thing: (kinds.index(type(thing)), -thing.price))
    entries = [entry for thing in things if (entry := _possession(adventurer, thing))]
    if small_things := [
        thing.name for thing in things if isinstance(thing, Supply) and not thing.packed.ticks
    ]:
        entries.append(Entry(name="Also", text=", ".join(small_things) + "."))
    load = "a medium load" if laden(adventurer) else f"a light load is {int(light_load(adventurer))} lb"
    return Panel(title="Gear", note=f"{math.ceil(outfit.weight)} lb ({load})", entries=entries)


def _possession(adventurer: Adventurer, thing: Possession) -> Entry | None:
    """Nothing for a weapon that the attacks describe fully, or a trifle that shares a line."""
    name = capital(thing.name)
    if isinstance(thing, Protection):
        dexterity = "" if thing.max_dex is None else f", max Dex +{thing.max_dex}"
        penalty = f", checks {thing.check_penalty}" if thing.check_penalty else ""
        return Entry(name=name, text=f"+{thing.bonus} AC{dexterity}{penalty}.")
    if isinstance(thing, Arm):
        return Entry(name=capital(thing.weapon.plural), boxes=thing.count) if thing.count > 1 else None
    if isinstance(thing, Supply):
        return Entry(name=name, boxes=thing.packed.ticks) if thing.packed.ticks else None
    item = thing.item
    text = capital(adventurer.describe(item.text, thing.plus))
    text += f"; {item.charges} charges." if item.charges else "."
    return Entry(name=name, text=text, boxes=thing.count if item.plural else adventurer.uses(item))


def _spells(adventurer: Adventurer, stream: Stream) -> list[Panel]:
    casting, circles = adventurer.character_class.casting, choose_spells(adventurer, stream)
    if not casting or not circles:
        return []
    title = "Spells known" if circles[0].spontaneous else "Spells prepared"
    heading = Panel(title=title, note=f"caster level {caster_level(adventurer, casting)}")
    return [heading, *map(_circle, circles)]


def _circle(circle: Circle) -> Panel:
    return Panel(
        title=f"{ORDINALS.get(circle.level, f'{circle.level}th')} level" if circle.level else "Level 0",
        note=f"base DC {circle.dc}",
        boxes=circle.slots if circle.spontaneous else 0,
        minor=True,
        entries=[
            Entry(name=_spell_name(circle, ready), text=ready.effect, boxes=ready.copies)
            for ready in circle.spells
        ],
    )


def _spell_name(circle: Circle, ready: Readied) -> str:
    unprepared = not (circle.spontaneous or ready.copies)
    return ready.spell.name + " (domain)" * ready.domain + " (in book)" * unprepared
