"""Judging what one part of a printed adventure says about another.

It reads the spelt-out text as a GM would, and shares no logic with the product."""

import re
from collections import Counter

from generator.api.proofing import as_printed

PLACE = r"(passage \[#\w+\]|[Tt]he [^.()]+?(?: \(\[#\w+\]\))?)"
UNSPELT = r"\[(@|\w+ (of|in|on) |(side )?reward|(half )?value)|that has since gone|long since sprung|\x00"
NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
SIDES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def texts_of(value):
    if isinstance(value, dict):
        value = [part for key, part in value.items() if key not in ("scenes", "credits", "people")]
    if isinstance(value, list):
        return [text for part in value for text in texts_of(part)]
    return [value] if isinstance(value, str) else []


def cited_in(text):
    return re.findall(r"\[#(\w+)\]", text)


class Reader:
    """`verdicts` has a (topic, statement, whether it is true) for each statement that it finds."""

    def __init__(self, adventure):
        self.book = as_printed(adventure)
        self.areas = self.book.areas()
        self.texts = texts_of(self.book.model_dump())
        judges = (self.facts, self.doors, self.who, self.handouts, self.codes, self.lists, self.story)
        self.verdicts = [verdict for judge in judges for verdict in judge()]

    def falsehoods(self):
        unspelt = [text for text in self.texts if re.search(UNSPELT, text)]
        return unspelt + [(topic, words) for topic, words, is_true in self.verdicts if not is_true]

    def found(self, pattern):
        return [each for text in self.texts for each in re.finditer(pattern, text)]

    def met(self, area, *kinds):
        return [each for each in area.encounters if each.kind in kinds]

    def dangers(self, area):
        """Each fight and trap there, as someone would warn of it."""
        told = [f"the {trap.name}" for trap in self.met(area, "trap")]
        for fight in self.met(area, "fight"):
            counts = Counter(group.creature for group in fight.groups for _ in group.hit_points)
            blocks = [(self.book.creatures[key], count) for key, count in counts.items()]
            *first, last = [f"{n} {block.plural}" if n > 1 else f"a {block.name}" for block, n in blocks]
            told.append(f"{', '.join(first)} and {last}" if first else last)
        return [self.loosely(words) for words in told]

    def loosely(self, words):
        return re.sub(r"\ban\b", "a", words.lower())

    def meant(self, place):
        """The areas that fit both the name and the number that are given."""
        name = re.sub(r"^the | \(\[#.*", "", place.lower())
        return [
            area
            for area in self.areas.values()
            if cited_in(place) in ([], [area.id])
            and (name == area.name.lower().removeprefix("the ") or name.startswith(f"{area.kind} [#"))
        ]

    def ways(self, area):
        return [link for link in self.book.links if area.id in (link.source, link.target)]

    def facts(self):
        for said in self.found(rf"Beware of (.+?) in {PLACE}\."):
            yield (
                "foes",
                said[0],
                any(self.in_figures(self.loosely(said[1])) in self.dangers(at) for at in self.meant(said[2])),
            )
        for said in self.found(rf"There is a trap \((.+?)\) in {PLACE}\."):
            yield (
                "trap",
                said[0],
                any(self.loosely(f"the {said[1]}") in self.dangers(at) for at in self.meant(said[2])),
            )
        for said in self.found(rf"You will find {PLACE} empty"):
            yield "lie", said[0], any(self.met(at, "fight", "trap") for at in self.meant(said[1]))
        for said in self.found(rf"The key to {PLACE} is in {PLACE}\."):
            keys = {link.key for at in self.meant(said[1]) for link in self.ways(at)}
            yield "key", said[0], any(at.id in keys for at in self.meant(said[2]))
        for said in self.found(rf"secret door on the [\w-]+ side of {PLACE}\."):
            yield "secret", said[0], any(link.secret for at in self.meant(said[1]) for link in self.ways(at))
        for said in self.found(rf"(?:The shortest way to|lies just beyond) {PLACE}(?: is by|\.)"):
            yield "name", said[0], bool(self.meant(said[1]))
        for said in self.found(r"There are (\d+) rooms and passages in all"):
            yield "size", said[0], int(said[1]) == len(self.areas)
        for said in self.found(r"[^.]*, in the key to \[#(\w+)\]"):
            yield (
                "guards",
                said[0],
                any(each in self.loosely(said[0]) for each in self.dangers(self.areas[said[1]])),
            )
        for said in self.found(r"What lives in \[#(\w+)\] is far beyond"):
            notes = [note for fight in self.met(self.areas[said[1]], "fight") for note in fight.notes]
            yield "deadly", said[0], any(note.startswith("**Deadly") for note in notes)

    def doors(self):
        for link in self.book.links:
            name, ends = f"{link.source} to {link.target}", (self.areas[link.source], self.areas[link.target])
            if link.key:
                yield "key", name, any(note.startswith("**Key") for note in self.areas[link.key].notes)
            if link.trapped:
                traps = [trap for end in ends for trap in self.met(end, "trap")]
                yield (
                    "trapped door",
                    name,
                    any(re.search("opening the .* door", str(each.notes)) for each in traps),
                )
        for area in self.areas.values():
            for note in (note for note in area.notes if re.match(r"\*\*Key:\*\* \w+ A carries", note)):
                yield (
                    "bearer",
                    note,
                    any(each.groups and not each.letters_skipped for each in area.encounters),
                )
        for floor in self.book.floors:
            ids = {area.id for area in floor.areas}
            doors = [link for link in self.book.links if link.kind == "door" and link.source in ids]
            if any("There are no doors" in note for note in floor.notes):
                yield "no doors", floor.name, all(door.secret for door in doors)
            if any("locks itself" in note for note in floor.notes):
                yield "all locked", floor.name, all(door.locked for door in doors)

    def who(self):
        groups = [group for area in self.areas.values() for each in area.encounters for group in each.groups]
        here, known = (
            {block.plural.lower().partition(" (")[0] for block in blocks}
            for blocks in (
                [self.book.creatures[group.creature] for group in groups],
                self.book.creatures.values(),
            )
        )
        for line in self.book.overview.who:
            if said := re.match(r"\*\*(.+?)\*\* \((.*)[,;] (?:room|area) \[#(\w+)\]\)", line):
                there = self.areas[said[3]].encounters or [
                    met for pile in self.book.piles for met in pile.encounters
                ]
                names = {
                    name.lower() for met in there for name in (met.name, *(one.name for one in met.groups))
                }
                yield "person", line, said[1].lower() in names
            elif (
                said := re.match(r"\*\*.+?\*\* \(([^[]+?)\) (?:want|share)", line)
            ) and self.book.system != "peril":
                yield "band", line, set(re.split(", | and ", said[1].lower())) <= here
            elif (said := re.match(r"\*\*([^*]+s)\*\* ", line)) and self.book.system == "crazy-dungeon":
                is_person = said[1] in str(self.book.people)
                yield "kind", line, is_person or said[1].lower() in here & known

    def handouts(self):
        for paper in (paper for paper in self.book.handouts if paper.found_in):
            yield (
                "handout",
                paper.title,
                any("(handout)" in note for note in self.areas[paper.found_in].notes),
            )
        for packet in self.book.packets:
            for card in (card for card in packet.cards if re.fullmatch(r"H\d+", card.code)):
                yield (
                    "handout",
                    card.title,
                    any(f"(card {card.code})" in str(at.notes) for at in self.areas.values()),
                )

    def codes(self):
        cards = [*self.book.events, *(card for packet in self.book.packets for card in packet.cards)]
        codes = [each.code for each in (*self.book.encounters(), *cards)] + [
            it.card for it in self.book.items()
        ]
        for code, count in Counter(filter(None, codes)).items():
            yield "code", code, count == 1 and (code == "A" or code[-1].isdigit())
        for said in self.found(r"\bcard\s([A-Z]\d+)"):
            yield "code", said[0], said[1] in codes

    def lists(self):
        if not (tabletop := self.book.tabletop):
            return
        lists = {section.title: section.bullets for section in (*tabletop.details, *tabletop.secrets)}
        prizes = {
            f"**{it.name}** ({it.value}, card {it.card}): {it.note}.".replace("(, ", "(").lower()
            for it in self.book.items()
            if it.card
        }
        yield (
            "treasures",
            lists["Special Treasures"],
            set(map(str.lower, lists["Special Treasures"])) == prizes,
        )
        listed, needed = {}, Counter()
        for line in lists["Terrain"]:
            for piece in re.split(", | and ", line.partition("** ")[2].rstrip(".")):
                kind, _, count = piece.partition(" ×")
                listed[kind.replace(" ", "-")] = int(count or 1)
        for area in self.areas.values():
            needed |= Counter(prop.kind for prop in area.props)
        yield "terrain", lists["Terrain"], listed == needed
        for said in self.found(r"\*\*Dungeon Cards:\*\* (\d+)"):
            yield "cards", said[0], int(said[1]) == len(self.areas)
        for said in self.found(r"The Dungeon Cards are: (.*)"):
            counts = [int(count) for count in re.findall(r"\((\d+)\)", said[1])]
            yield "cards", said[0], counts == [len(stack.cards) for stack in tabletop.stacks]

    def story(self):
        story = self.book.story
        zoned = Counter(key for zone in story.zones for key in zone.areas)
        for area in self.areas.values() if story.zones else ():
            yield "zone", area.id, zoned[area.id] == 1
            # An ambush and a Mishap's monsters are not in view.
            for fight in self.met(area, "fight")[:1]:
                before, doing, _ = self.in_figures(self.loosely(area.description)).partition(
                    self.in_figures(self.loosely(fight.doing))
                )
                if doing:
                    name = self.in_figures(self.book.creatures[fight.groups[0].creature].name.lower())
                    is_one = re.fullmatch(rf"a {re.escape(name)}(, with [^.]+,)? is ", before)
                    is_many = re.fullmatch(r"(\d+ [^.]+|a (?![^.]*, with)[^.]+ and [^.]+) are ", before)
                    plural = self.in_figures(self.book.creatures[fight.groups[0].creature].plural.lower())
                    count = sum(len(group.hit_points) for group in fight.groups)
                    is_foremost = re.fullmatch(
                        rf"(\d+) {re.escape(plural)}((?:,| and) [^.]+)? are here\. the foremost is ", before
                    )
                    is_counted = is_foremost and (is_foremost[2] or int(is_foremost[1]) == count)
                    yield "seen", area.description, bool(is_one or is_many or is_counted)
        for event in story.events:
            yield "evidence", event.id, any(event.id in area.evidence for area in self.areas.values())
        leaders = {
            group.name.lower(): area.id
            for area in self.areas.values()
            for fight in self.met(area, "fight")
            for group in fight.groups
        }
        for said in (re.match(r"\*\*(.+?)\*\* \(\[#(\w+)\]\)", line) for line in self.book.overview.who):
            if said and said[1].lower() in leaders:
                yield "leader", said[0], leaders[said[1].lower()] == said[2]

    def in_figures(self, words):
        return re.sub(rf"\b({'|'.join(NUMBERS)})\b", lambda said: str(NUMBERS.index(said[1]) + 2), words)

    def parts(self):
        """What the story has in each area: its zone, evidence, devices, relics and named foes."""
        zones = {key: zone.name for zone in self.book.story.zones for key in zone.areas}
        return {
            (area.id, part)
            for area in self.areas.values()
            if area.id in zones
            for part in (
                zones[area.id],
                *area.events_shown(),
                *area.changes,
                *(
                    item.name
                    for held in area.treasure
                    if held.source == "fixed" and held.where
                    for item in held.items
                ),
                *("named" for fight in self.met(area, "fight") for group in fight.groups if group.name),
                *(key for key, scene in area.scenes.items() if scene.part == "story"),
            )
        }

    def trespassers(self):
        """The areas where one zone's holders are met in another. The masters may patrol unheld ground."""
        zones = self.book.story.zones
        return {
            key
            for zone in zones
            for key in zone.areas
            for fight in self.met(self.areas[key], "fight")
            if self.book.creatures[fight.groups[0].creature].faction
            in {other.faction for other in zones if zone.faction or other.side != "followers"}
            - {"", zone.faction}
        }

    def warnings(self):
        """Each note that tells what is in another area, as (its own area, the other)."""
        return {
            (area.id, key)
            for area in self.areas.values()
            for note in area.notes
            for key in set(cited_in(note)) - {area.id}
            if any(danger in self.loosely(note) for danger in self.dangers(self.areas[key]))
        }

    def clues(self):
        """Each note that cites another area: where it is, its label, if that is read aloud, what it cites."""
        return {
            (area.id, label, f"{label.lower()}**" in area.description.lower(), *cited_in(note))
            for area in self.areas.values()
            for note in area.notes
            if set(cited_in(note)) - {area.id}
            for label in re.findall(r"^\*\*(.+?):?\*\*", note)
            if label != "Key"
        }
