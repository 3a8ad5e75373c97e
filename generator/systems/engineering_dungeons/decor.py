"""Table 9E and those under it: what is seen, heard, smelt and felt."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.dice import Dice, Stream
from generator.files.schema import Record
from generator.model.dungeon import Dungeon
from generator.story.themes import Scene
from generator.story.wording import BOLD, capital, reference
from generator.systems.d20.coins import money
from generator.systems.d20.equipment import Gear, look_up_equipment
from generator.systems.engineering_dungeons.delve import Delve
from generator.systems.engineering_dungeons.site import Site
from generator.systems.engineering_dungeons.wonders import add_artwork, add_liquid

CONDITION, LITTER = "Condition", "Litter/Debris"
ROOMS_A_CONDITION = 6


class Sense(Record):
    tag: str = ""
    sights: list[str] = []
    note: str = ""


class Sound(Record):
    heard: list[str]
    cause: str


class _Condition(Record):
    sensation: str
    strength: str
    magical: bool


@dataclass
class Decorator:
    delve: Delve
    dungeon: Dungeon
    conditions: int = 0

    def decorate(self, site: Site) -> None:
        tables, stream = self.delve.tables, site.stream / "decor"
        makers: dict[str, Callable[[Site, Stream], object]] = {
            "Liquid": lambda site, dice: add_liquid(self.delve, self.dungeon, site, dice),
            "Temperature": self._temperature,
            "Artwork": lambda site, dice: add_artwork(self.delve, self.dungeon, site, dice),
            LITTER: lambda site, _: site.mention(tables.rows("litter", str)),
            "Functional Object": self._object,
            "Sound": self._sound,
            "Odor": self._odour,
            "Lighting": self._light,
            CONDITION: self._condition,
        }
        count = Dice.parse(tables.roll("decor", stream, dict[str, str])["number"]).roll(stream)
        types = [tables.roll("decor", stream, dict[str, str])["type"] for _ in range(count)]
        kinds = [
            each if each == CONDITION else tables.roll("physical-decorations", stream, str) for each in types
        ]
        # Two lights or two temperatures in one place would contradict each other.
        for kind in dict.fromkeys(kinds):
            if (site.is_busy or site.jars_with(kind)) and tables.may_steer("physical-decorations"):
                continue
            if kind in makers:
                makers[kind](site, stream / kind)
            else:
                site.mention([kind])

    def _sense(self, site: Site, sense: Sense) -> None:
        site.area.tags.append(sense.tag)
        site.mention(sense.sights)
        if sense.note:
            site.note(sense.note, self.delve.names)

    def _temperature(self, site: Site, stream: Stream) -> None:
        delve = self.delve

        def suits(row: dict[str, str]) -> bool:
            return row["change"] not in delve.unsuited and not site.jars_with(row["change"])

        row = delve.tables.steer("temperature", stream, dict[str, str], suits)
        if not suits(row) and delve.tables.may_steer("temperature"):
            return
        self._sense(site, delve.tables.lore("temperature-lore", f"{row['change']} {row['severity']}", Sense))
        site.has_second_sense = True

    def _light(self, site: Site, stream: Stream) -> None:
        tables = self.delve.tables
        light = tables.until("lighting", stream, str, lambda light: not site.jars_with(light))
        self._sense(site, tables.lore("lighting-lore", light, Sense))
        site.has_light = True

    def _object(self, site: Site, stream: Stream) -> None:
        delve = self.delve
        things = delve.tables.entries("useful-objects", str)
        key = delve.teller.lots.draw(things, stream)
        text = things[key]
        gear = look_up_equipment(delve.library, "d20/gear", Gear, key)
        label = capital(BOLD.findall(text)[0])
        phrase = "object" if label.lower() in gear.name else "object-named"
        site.mention(
            delve.tables.rows("object-places", str),
            {"thing": text},
            delve.say(phrase, label=label, name=gear.name, price=money(gear.price), note=gear.note),
        )

    def _sound(self, site: Site, stream: Stream) -> None:
        delve = self.delve
        row = delve.tables.roll("sounds", stream, dict[str, str])
        sound = delve.tables.lore("sound-lore", row["type"], Sound)
        loudness, heard = (
            delve.tables.lore("loudness", row["loudness"], Sense),
            delve.teller.lots.draw(sound.heard, stream),
        )
        blanks = {
            **delve.names,
            "sound": heard,
            "plain": heard.replace("*", ""),
            "label": capital(BOLD.findall(heard)[0]),
            "cause": sound.cause,
            "elsewhere": reference(self.dungeon.goal or site.area.id),
        }
        if loudness.sights:
            site.has_second_sense |= site.mention(loudness.sights, blanks, loudness.note)
        else:
            site.note(loudness.note, blanks)

    def _odour(self, site: Site, stream: Stream) -> None:
        tables = self.delve.tables
        row = tables.roll("odours", stream, dict[str, str])
        odour = stream.pick(tables.lore("odour-lore", row["type"], list[str]))
        site.has_second_sense |= site.mention(
            tables.lore("odour-strengths", row["strength"], list[str]), {"odour": odour}
        )

    def _condition(self, site: Site, stream: Stream) -> None:
        delve, tables = self.delve, self.delve.tables
        if (
            tables.may_steer("decor.type")
            and self.conditions > len(self.dungeon.rooms()) // ROOMS_A_CONDITION
        ):
            return
        row = tables.roll("conditions", stream, _Condition)
        sensation = tables.lore("sensations", row.sensation, Sense)
        rule = tables.lore("condition-strengths", row.strength, str)
        phrase = "condition-magical" if row.magical else "condition"
        notes = [delve.say(phrase, label=sensation.tag, rule=rule)] if rule else []
        self.conditions += site.mention(sensation.sights, None, *notes)

    def show_history(self, site: Site) -> None:
        """The builder's trademark, or the work of time."""
        delve, stream = self.delve, site.stream / "history"
        if site.is_busy:
            return
        if stream.chance(delve.history.age.decay) and not site.jars_with(LITTER):
            site.show_fresh(delve.tables.rows("decay", Scene))
        elif delve.tables.chance("trademark", stream):
            site.mention(delve.history.marks(site.area.walls))
