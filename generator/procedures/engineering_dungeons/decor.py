"""Table 9E and those under it: what is seen, heard, smelt and felt."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.dice import Dice, Stream
from generator.files.schema import Record
from generator.model.dungeon import Dungeon
from generator.model.pieces import BOLD
from generator.procedures.engineering_dungeons.site import Place, Site
from generator.procedures.engineering_dungeons.treasure import add_artwork, add_liquid
from generator.story.scenes import Scene
from generator.story.wording import capital, reference

CONDITION, LITTER = "Condition", "Litter/Debris"
ROOMS_A_CONDITION = 6
PLACE_MAKING = ("Liquid", "Temperature")  # which a premise settles for itself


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
    place: Place
    dungeon: Dungeon
    conditions: int = 0

    def decorate(self, site: Site) -> None:
        tables, stream = self.place.tables, site.stream / "decor"
        makers: dict[str, Callable[[Site, Stream], object]] = {
            "Liquid": lambda site, dice: add_liquid(self.place, self.dungeon, site, dice),
            "Temperature": self._temperature,
            "Artwork": lambda site, dice: add_artwork(self.place, self.dungeon, site, dice),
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
            jars = site.is_busy or site.jars_with(kind) or (kind in PLACE_MAKING and site.teller.has_plot)
            if jars and tables.may_steer("physical-decorations"):
                continue
            if kind in makers:
                makers[kind](site, stream / kind)
            else:
                site.mention([kind])

    def _temperature(self, site: Site, stream: Stream) -> None:
        place = self.place

        def suits(row: dict[str, str]) -> bool:
            return row["change"] not in place.unsuited and not site.jars_with(row["change"])

        row = place.tables.steer("temperature", stream, dict[str, str], suits)
        if not suits(row) and place.tables.may_steer("temperature"):
            return
        show_sense(site, place.tables.lore("temperature-lore", f"{row['change']} {row['severity']}", Sense))
        site.has_second_sense = True

    def _light(self, site: Site, stream: Stream) -> None:
        tables = self.place.tables
        light = tables.until("lighting", stream, str, lambda light: not site.jars_with(light))
        show_sense(site, tables.lore("lighting-lore", light, Sense))
        site.has_light = True

    def _object(self, site: Site, stream: Stream) -> None:
        place = self.place
        things = place.tables.entries("useful-objects", str)
        key = place.teller.variety.draw(things, stream)
        text = things[key]
        gear = place.rules.gear(key)
        label = capital(BOLD.findall(text)[0])
        phrase = "object" if label.lower() in gear.name else "object-named"
        site.mention(
            place.tables.rows("object-places", str),
            {"thing": text},
            place.teller.say(phrase, label=label, name=gear.name, price=gear.value, note=gear.note),
        )

    def _sound(self, site: Site, stream: Stream) -> None:
        place = self.place
        row = place.tables.roll("sounds", stream, dict[str, str])
        sound = place.tables.lore("sound-lore", row["type"], Sound)
        loudness, heard = (
            place.tables.lore("loudness", row["loudness"], Sense),
            place.teller.variety.draw(sound.heard, stream),
        )
        blanks = {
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
        tables = self.place.tables
        row = tables.roll("odours", stream, dict[str, str])
        odour = stream.pick(tables.lore("odour-lore", row["type"], list[str]))
        site.has_second_sense |= site.mention(
            tables.lore("odour-strengths", row["strength"], list[str]), {"odour": odour}
        )

    def _condition(self, site: Site, stream: Stream) -> None:
        place, tables = self.place, self.place.tables
        if (
            tables.may_steer("decor.type")
            and self.conditions > len(self.dungeon.rooms()) // ROOMS_A_CONDITION
        ):
            return
        row = tables.roll("conditions", stream, _Condition)
        sensation = tables.lore("sensations", row.sensation, Sense)
        rule = tables.lore("condition-strengths", row.strength, str)
        phrase = "condition-magical" if row.magical else "condition"
        notes = [place.teller.say(phrase, label=sensation.tag, rule=rule)] if rule else []
        self.conditions += site.mention(sensation.sights, None, *notes)

    def show_history(self, site: Site) -> None:
        """The builder's trademark, or the work of time."""
        place, stream = self.place, site.stream / "history"
        if site.is_busy:
            return
        if stream.chance(place.history.age.decay) and not site.jars_with(LITTER):
            site.show_fresh(place.tables.rows("decay", Scene))
        elif place.tables.chance("trademark", stream):
            site.mention(place.history.marks(site.area.walls))


def show_sense(site: Site, sense: Sense) -> None:
    site.tag(sense.tag)
    site.mention(sense.sights)
    if sense.note:
        site.note(sense.note)
