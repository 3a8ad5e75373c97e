"""One adventure's plot, as its creatures and treasure take part in it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from generator.dice import Stream
from generator.model.adventure import Handout
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.story import Side, Story, Zone
from generator.story.creatures import Creature
from generator.story.plots import Beat, Landmark, Plot
from generator.story.scenes import Doing
from generator.story.telling import Teller
from generator.story.wording import capital
from generator.story.workings import OwnRoom, Workings


@dataclass
class Role:
    """An area's part in the story."""

    side: Side
    rooms: list[OwnRoom] = field(default_factory=list)  # the first names it; a small dungeon doubles up
    beats: list[Beat] = field(default_factory=list)
    landmarks: list[Landmark] = field(default_factory=list)
    evidence: list[str] = field(default_factory=list)
    is_brief: bool = False
    on_flow: bool = False

    @property
    def is_told(self) -> bool:
        """Whether the story gives it its subject."""
        return bool(self.rooms or self.beats)

    @property
    def has_bystander(self) -> bool:
        """Whether it shows someone who does not fight."""
        return any(beat.foremost for beat in self.beats) or bool({"keeper", "chief"} & {*self.landmarks})

    @property
    def is_full(self) -> bool:
        """Whether anything more in plain view would be a second subject."""
        return self.is_brief or bool(self.landmarks) or any(beat.foremost for beat in self.beats)


@dataclass
class Situation:
    plot: Plot
    workings: Workings
    story: Story  # as it is saved
    places: dict[Landmark, str] = field(default_factory=dict)
    handouts: list[Handout] = field(default_factory=list)

    def zone_of(self, side: Side) -> Zone | None:
        return next((zone for zone in self.story.zones if zone.side == side), None)

    def side_of(self, creature: Creature, here: Side | None = None) -> Side:
        """Returns whose it is. Anything in the followers' zone is theirs, as an ally or a watchdog."""
        own = next(
            (zone.side for zone in self.story.zones if zone.faction and zone.faction == creature.faction),
            None,
        )
        if creature.manner != "beast" and not any(zone.faction for zone in self.story.zones):
            return "followers"  # a game with no factions has one master
        return "followers" if here == "followers" and own != "neighbours" else own or "nobody"

    def doing(self, teller: Teller, chief: Creature, count: int, here: Side | None, stream: Stream) -> Doing:
        """Returns what so many creatures are at.

        With no `here` they are wanderers, and come from somewhere."""
        side, workings = self.side_of(chief, here), self.workings
        holders, own = self.plot.sides[side], list[Doing]()
        if chief.build == "rooted":
            return teller.variety.draw(teller.library.rows("story/rooted-doings", Doing), stream)
        manner = "mindless" if chief.build == "shapeless" else chief.manner or "mindless"
        if chief.is_folk and count > 1:
            own = holders.doings if here else holders.errands
        elif here and side == "nobody" and chief.manner == "beast" and chief.build == "paws":
            own = workings.strays
        elif here and side == "followers" and chief.build == "hands" and not chief.is_folk:
            own = holders.labours or workings.labours
        shared = teller.library.entries("story/posts" if here else "story/errands", list[Doing])[side]
        suited = [
            each
            for each in (*stream.shuffled(own), *stream.shuffled(shared))
            if each in own or (each.manner == manner and each.number != ("one" if count > 1 else "many"))
        ]
        doing = teller.variety.use(min(suited, key=teller.variety.uses))
        zone = self.zone_of(side) or self.story.zones[0]
        return (
            doing
            if here
            else doing.model_copy(
                update={"doing": teller.say("errand", doing=doing.doing, zone=mid_sentence(zone.name))}
            )
        )

    def introduce(self, teller: Teller, fight: Encounter, creatures: Sequence[Creature], area: Area) -> None:
        """Moves a fight's sound to the door, and makes its creatures the first thing that is read aloud.

        A villain, or a leader of another sort than the rest, is alone in what it is doing."""
        is_villain = area.id == self.places.get("heart") and fight.groups[0].name
        is_apart = bool(creatures[1:]) and (
            is_villain or all(each.manner != creatures[0].manner for each in creatures[1:])
        )
        doers = sum(len(group.hit_points) for group in fight.groups[: 1 if is_apart else None])
        who = {name: f"[{name} in {area.id}]" for name in ("foes", "leader", "others")}
        area.at_the_door = fight.sign
        is_alike = is_apart and creatures[1].id == creatures[0].id
        fight.sign = teller.say(
            "seen-foremost" if is_alike else "seen-apart" if is_apart else "seen",
            is_=teller.say("are" if doers > 1 else "is"),
            doing=fight.doing,
            **who,
        )

    def give_owners(
        self, teller: Teller, area: Area, here: Side, creature: Callable[[str], Creature], stream: Stream
    ) -> None:
        """Says whose each treasure is, and who set each trap."""

        def drawn(lines: Sequence[str]) -> str:
            """Returns nothing once all have been said."""
            return teller.within(teller.variety.draw(teller.variety.fresh(lines, [""]), stream))

        for met in area.encounters:
            if met.kind == "trap":
                met.notes[0] = f"{met.notes[0]} {capital(drawn(self.workings.traps))}".strip()
            for parcel in met.treasure if met.kind == "fight" and met.groups else ():
                holders = [creature(group.creature) for group in met.groups]
                side, has_hands = (
                    self.side_of(holders[0], here),
                    any(each.manner == "person" for each in holders),
                )
                has_coins = any(
                    item.name == "coins" for item in parcel.items
                )  # mere gear is no dowry or ransom
                loot = self.plot.sides[side].loot if has_coins else []
                if parcel.source == "" and not has_hands and side == "followers":
                    whose = drawn(loot)
                    parcel.where = teller.say("guarded" if whose else "under-guard", whose=whose)
                elif parcel.source == "" and not has_hands:
                    victim = drawn(self.workings.victims)
                    parcel.where = teller.say("remains" if victim else "old-bones", victim=victim)
                elif parcel.source in ("", "purse") and (whose := drawn(loot)):
                    parcel.where = teller.say("loot-of", whose=whose)
        for parcel in area.treasure:
            if parcel.where and parcel.source in ("", "money") and not parcel.scene.startswith("chest"):
                parcel.where = teller.say("left-by", where=parcel.where)


def mid_sentence(name: str) -> str:
    return re.sub("^The ", "the ", name)
