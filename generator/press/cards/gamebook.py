"""The solo deck: a gamebook in numbered cards, whose numbers and backs give nothing away.

Until they are numbered, cards cite each other as [#name]. An area's card is named by the area's id."""

import re
from dataclasses import replace
from typing import Any

from generator.dice import Stream
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.pieces import AREA_REFERENCE, Section
from generator.press.cards.areas import exit_lines
from generator.press.cards.blocks import Block, Prose, Strip
from generator.press.cards.card import Card, Face, back, card_words, kind
from generator.press.cards.encounters import brief_card, creature_card, fact_label, table_of, treasure_lines
from generator.press.cards.places import first_seen, map_of
from generator.press.cards.zones import zone_cards
from generator.press.naming import capitalised, title_case, zone_tag

PASSAGES_TO_A_BARE_CARD = 4  # with a single such card, any other number would promise a find
SHORT_FINDS = 240  # letters; a closer look with no more has room for its map
FINALE, ENDINGS = "finale.0", "finale.1"
UNNAMED_PLACE = re.compile(rf"(?<![Rr]oom )(?<![Rr]ooms )(?<![Pp]assage ){AREA_REFERENCE.pattern}")


class Gamebook:
    def __init__(self, adventure: Adventure) -> None:
        self._adventure = adventure = _with_places_named(adventure)
        self._back = back("numbered")
        self._named: dict[str, Card] = {}
        areas = list(adventure.areas().values())
        finds = {area.id: self._finds(area) for area in areas}
        bare = [area.id for area in areas if area.kind == "passage" and not finds[area.id]]
        for area in areas:
            if area.id in bare:
                closer = f"bare.{bare.index(area.id) % -(-len(bare) // PASSAGES_TO_A_BARE_CARD)}"
                self._named[closer] = self._search_card(card_words("bare-title"), [])
            else:
                closer = f"closer.{area.id}"
                self._named[closer] = self._search_card(_name(area), finds[area.id], area)
            self._named[area.id] = self._area_card(area, closer)
        self._asking = self._add_preparation()
        self._add_finale()
        self.zone_index, zones = zone_cards(adventure.story, self._back, "[#zone.{}]")
        self._named |= {f"zone.{code}": card for code, card in zones.items()}

    @property
    def cards(self) -> list[Card]:
        return list(self._named.values())

    def starting_card(self) -> Card:
        """Never face down: it has the numbers that are turned before the first place and after the last."""
        adventure = self._adventure
        lines = [Prose(text) for text in adventure.overview.quest.text] if adventure.overview.quest else []
        if self._asking:
            lines += [Prose(card_words("preparation")), *(Prose(step, "step") for step in self._asking)]
        lines.append(Prose(card_words("set-out"), "step"))
        if adventure.finale:
            lines += [Prose(card_words("quest-done", card=FINALE), "step")] if adventure.goal is None else []
            lines.append(
                Prose(card_words("quest-lost", card=ENDINGS if adventure.finale[1:] else FINALE), "step")
            )
        return Card(card_words("starting-title"), kind("quest"), back("rules"), tuple(lines))

    def cite(self, key: str) -> str:
        """Gives the creature a numbered card, if it has none yet."""
        name = f"creature.{list(self._adventure.creatures).index(key)}"
        self._named.setdefault(name, creature_card(self._adventure.creatures[key], self._back))
        return f"[#{name}]"

    def numbered(self, faces: list[Face]) -> list[Face]:
        """Numbers this deck's faces and puts them in order. Other faces stay before or after them."""
        names = {card: name for name, card in self._named.items()}
        ours = [face for face in faces if face.source in names]
        order = (Stream(self._adventure.seed) / "card-numbers").shuffled(
            (names[face.source], face.part) for face in ours
        )
        order.sort(key=lambda place: place != (self._adventure.first_area(), 1))
        numbers = {place: str(number) for number, place in enumerate(order, 1)}
        citations = {name: number for (name, part), number in numbers.items() if part == 1}
        deck = []
        for face in ours:
            name = names[face.source]
            number, following = numbers[name, face.part], numbers.get((name, face.part + 1))
            onward = card_words("onward-numbered", card=following) if following else ""
            deck.append(replace(face, code=number, onward=onward, back=replace(face.back, number=number)))
        deck.sort(key=lambda face: int(face.code))
        start = next(place for place, face in enumerate(faces) if face.source in names)
        others = [face for face in faces if face.source not in names]
        return [replace(face, citations=citations) for face in (*others[:start], *deck, *others[start:])]

    def _map(self, area: Area, *, tokens: bool = False, players: bool = True) -> list[Block]:
        spaces = self._adventure.spaces()
        return map_of(self._adventure, area, players=players, spaces=spaces if tokens else None)

    def _area_card(self, area: Area, closer: str) -> Card:
        blocks = self._map(area)
        blocks += first_seen(area)
        for number, encounter in enumerate(area.encounters):
            name = f"met.{area.id}.{number}"
            self._named[name] = self._encounter_card(encounter, area, name)
            blocks.append(Prose(card_words("turn-next" if number else "turn", card=name), "step"))
        if area.id == self._adventure.goal and self._adventure.finale:
            blocks.append(Prose(card_words("turn-finale", card=FINALE), "step"))
        blocks.append(Prose(card_words("closer", card=closer)))
        blocks += exit_lines(self._adventure, area.id, secret=False)
        subtitle = capitalised(" · ".join(zone_tag(area, self._adventure.story) + area.tags))
        return Card(_name(area), kind(area.kind), self._back, tuple(blocks), subtitle=subtitle)

    def _encounter_card(self, encounter: Encounter, area: Area, name: str) -> Card:
        cited = {group.creature: self.cite(group.creature) for group in encounter.groups}
        untold = encounter.model_copy(update={"tells": []})
        card = brief_card(
            untold, self._adventure.creatures, self._back, card_words("from-card", card=area.id), cited
        )
        steps = [self._add_fact(encounter, place, name) for place in range(len(encounter.tells))]
        words = [*card.blocks, *(Prose(step, "step") for step in steps)]
        if encounter.kind == "trap":
            words = [Prose(card_words("solo-trap"), "step"), *words, *self._map(area, players=False)]
        elif encounter.kind == "fight" and any(group.at for group in encounter.groups):
            # The map needs the room more than figures that the creature's own card repeats.
            words = [*self._map(area, tokens=True), *(each for each in words if not isinstance(each, Strip))]
        return replace(card, blocks=tuple(words))

    def _add_fact(self, encounter: Encounter, place: int, teller: str) -> str:
        """Returns the line that sends the reader to it."""
        name, label = f"{teller}.fact.{place}", fact_label(place, encounter.tells)
        self._add_hearsay(name, f"“{encounter.tells[place]}”", card_words("from-card", card=teller))
        return card_words("fact-at", label=label, card=name)

    def _add_preparation(self) -> list[str]:
        """A line such as `**Check** DC 15: “Fact.”` is split, and the fact goes face down."""
        steps = []
        for number, line in enumerate(self._adventure.overview.preparation):
            check, _, fact = line.partition(": ")
            self._add_hearsay(f"asked.{number}", fact or check)
            steps.append(
                card_words("asked-at", check=check if fact else card_words("asking"), card=f"asked.{number}")
            )
        return steps

    def _add_hearsay(self, name: str, fact: str, footer: str = "") -> None:
        blocks = (Prose(fact, "aloud"), Prose(card_words("hearsay")))
        self._named[name] = Card(card_words("hearsay-title"), kind("fact"), self._back, blocks, footer=footer)

    def _finds(self, area: Area) -> list[Block]:
        papers = [
            block
            for paper in self._adventure.handouts
            if paper.found_in == area.id
            for block in (
                Prose(card_words("handout", title=paper.title)),
                *(Prose(text, "aloud") for text in (*paper.text, paper.signed) if text),
            )
        ]
        secrets = exit_lines(self._adventure, area.id, secret=True)
        return [*map(Prose, area.notes), *papers, *treasure_lines(area.treasure), *secrets]

    def _search_card(self, title: str, finds: list[Block], area: Area | None = None) -> Card:
        if area is None or not finds:
            return Card(title, kind("search"), self._back, (Prose(card_words("nothing")),))
        is_short = sum(len(block.text) for block in finds if isinstance(block, Prose)) <= SHORT_FINDS
        blocks = (*finds, *(self._map(area, players=False) if is_short else ()))
        return Card(title, kind("search"), self._back, blocks, footer=card_words("from-card", card=area.id))

    def _add_finale(self) -> None:
        """The last scene is one card, and success and failure share another. A longer part has its own."""
        if not self._adventure.finale:
            return
        (scene, *endings), quest = self._adventure.finale, self._adventure.overview.quest
        blocks = [*_section(scene), *(map(Prose, quest.text[:1] + quest.bullets) if quest else ())]
        if endings:
            blocks.append(Prose(card_words("turn-endings", card=ENDINGS), "step"))
            apart = [each for each in endings[1:] if each.bullets or each.text[1:]]
            told = [block for each in endings if each not in apart for block in _section(each, titled=True)]
            cards = [(card_words("endings-title"), told), *((each.title, _section(each)) for each in apart)]
            for number, (title, lines) in enumerate(cards, 1):
                onward = [Prose(card_words("turn-story", card=f"finale.{number + 1}"), "step")]
                lines += onward * (number < len(cards))
                self._named[f"finale.{number}"] = Card(
                    title_case(title), kind("quest"), self._back, tuple(lines)
                )
        self._named[FINALE] = Card(title_case(scene.title), kind("quest"), self._back, tuple(blocks))


def _section(section: Section, *, titled: bool = False) -> list[Block]:
    heading = [Prose(f"**{section.title}**", "step")] if titled else []
    return [*heading, *map(Prose, section.text + section.bullets), *table_of(section.table)]


def _name(area: Area) -> str:
    return area.name or kind(area.kind).word


def _with_places_named(adventure: Adventure) -> Adventure:
    """A bare number in the text would read as a card to turn, so "the door of 3" becomes "of room 3"."""
    areas = adventure.areas()

    def named(value: Any) -> Any:
        if isinstance(value, str):
            return UNNAMED_PLACE.sub(
                lambda found: card_words(f"in-{areas[found[1]].kind}", area=found[0]), value
            )
        if isinstance(value, dict):
            return {key: named(part) for key, part in value.items()}
        return [named(part) for part in value] if isinstance(value, list) else value

    return Adventure.model_validate(named(adventure.model_dump(by_alias=True)))
