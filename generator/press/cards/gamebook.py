"""The solo deck: a gamebook in numbered cards, whose numbers and backs give nothing away.

Until they are numbered, cards cite each other as [#name]. An area's card is named by the area's id."""

from dataclasses import replace

from generator.dice import Stream
from generator.drawing.area_map import area_map
from generator.drawing.sketch import Sketch
from generator.model.adventure import Adventure
from generator.model.dungeon import Area
from generator.model.encounter import Encounter
from generator.model.pieces import Section
from generator.press.cards.blocks import Block, Picture, Prose, Strip
from generator.press.cards.card import Card, Face
from generator.press.cards.encounters import brief_card, creature_card, table_of, treasure_lines
from generator.press.cards.ways_out import exit_lines
from generator.press.cards.wording import back, kind, paragraphs, say
from generator.press.naming import capitalised, title_case

PASSAGES_TO_A_BARE_CARD = 4  # with a single such card, any other number would promise a find
FINALE = "finale.0"


class Gamebook:
    def __init__(self, adventure: Adventure, style: str = "classic") -> None:
        self._style = style
        self._adventure = adventure
        self._back = back("numbered")
        self._named: dict[str, Card] = {}
        areas = list(adventure.areas().values())
        finds = {area.id: self._finds(area) for area in areas}
        bare = [area.id for area in areas if area.kind == "passage" and not finds[area.id]]
        for area in areas:
            if area.id in bare:
                closer = f"bare.{bare.index(area.id) % -(-len(bare) // PASSAGES_TO_A_BARE_CARD)}"
                self._named[closer] = self._search_card(say("bare-title"), [])
            else:
                closer = f"closer.{area.id}"
                self._named[closer] = self._search_card(_name(area), finds[area.id], area.id)
            self._named[area.id] = self._area_card(area, closer)
        for number, section in enumerate(adventure.finale):
            self._named[f"finale.{number}"] = self._finale_card(section, number)

    @property
    def cards(self) -> list[Card]:
        return list(self._named.values())

    def closing_rules(self) -> list[str]:
        """The rules name the finale for any end that is not met in a goal room."""
        passage = "rules-finale" if self._adventure.goal is None else "rules-giving-up"
        return paragraphs(passage, card=FINALE) if self._adventure.finale else []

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
            onward = say("onward-numbered", card=following) if following else ""
            deck.append(replace(face, code=number, onward=onward, back=replace(face.back, number=number)))
        deck.sort(key=lambda face: int(face.code))
        start = next(place for place, face in enumerate(faces) if face.source in names)
        others = [face for face in faces if face.source not in names]
        return [replace(face, citations=citations) for face in (*others[:start], *deck, *others[start:])]

    def _map(self, area: Area, tokens: bool) -> list[Block]:
        spaces = {key: block.space for key, block in self._adventure.creatures.items()}

        def draw(box: tuple[float, float]) -> Sketch:
            return area_map(
                self._adventure,
                area.id,
                box=box,
                players=True,
                style=self._style,
                spaces=spaces,
                tokens=tokens,
            )

        return [Picture(draw)] if area.outline else []

    def _area_card(self, area: Area, closer: str) -> Card:
        blocks = self._map(area, tokens=False)
        blocks += [Prose(area.description, "aloud")] if area.description else []
        for number, encounter in enumerate(area.encounters):
            name = f"met.{area.id}.{number}"
            self._named[name] = self._encounter_card(encounter, area)
            blocks.append(Prose(say("turn-next" if number else "turn", card=name), "step"))
        if area.id == self._adventure.goal and self._adventure.finale:
            blocks.append(Prose(say("turn-finale", card=FINALE), "step"))
        blocks.append(Prose(say("closer", card=closer)))
        blocks += exit_lines(self._adventure, area.id, secret=False)
        subtitle = capitalised(" · ".join(area.tags))
        return Card(_name(area), kind(area.kind), self._back, tuple(blocks), subtitle=subtitle)

    def _encounter_card(self, encounter: Encounter, area: Area) -> Card:
        creatures = self._adventure.creatures
        names = {
            group.creature: f"creature.{list(creatures).index(group.creature)}" for group in encounter.groups
        }
        for key, name in names.items():
            self._named[name] = creature_card(creatures[key], self._back)
        cited = {key: f"[#{name}]" for key, name in names.items()}
        card = brief_card(encounter, creatures, self._back, say("from-card", card=area.id), cited)
        if encounter.kind != "fight" or not any(group.at for group in encounter.groups):
            return card
        # The map needs the room more than figures that the creature's own card repeats.
        words = (block for block in card.blocks if not isinstance(block, Strip))
        return replace(card, blocks=(*self._map(area, tokens=True), *words))

    def _finds(self, area: Area) -> list[Block]:
        secrets = exit_lines(self._adventure, area.id, secret=True)
        return [*map(Prose, area.notes), *treasure_lines(area.treasure), *secrets]

    def _search_card(self, title: str, finds: list[Block], area_id: str = "") -> Card:
        footer = say("from-card", card=area_id) if area_id else ""
        return Card(title, kind("search"), self._back, tuple(finds or [Prose(say("nothing"))]), footer=footer)

    def _finale_card(self, section: Section, number: int) -> Card:
        blocks: list[Block] = [*map(Prose, section.text + section.bullets), *table_of(section.table)]
        # Later sections may be rival endings, so the first offers them by title.
        for later, ending in enumerate(self._adventure.finale[1:] if number == 0 else (), 1):
            blocks.append(Prose(say("ending", title=ending.title, card=f"finale.{later}"), "step"))
        return Card(title_case(section.title), kind("quest"), self._back, tuple(blocks))


def _name(area: Area) -> str:
    return area.name or kind(area.kind).word
