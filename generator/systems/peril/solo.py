"""The pack for play with no GM: everything that would spoil it goes face down."""

from collections.abc import Sequence

from generator.dice import Stream
from generator.model.adventure import Adventure, Handout
from generator.model.cards import Packet, TextCard
from generator.model.encounter import Pile
from generator.model.pieces import Section
from generator.story.wording import reference, title_case
from generator.systems.peril.aids import reference_cards, told_section
from generator.systems.peril.delve import Delve
from generator.systems.peril.entrances import WayIn, obstacle_texts, searching
from generator.systems.peril.happenings import as_card, deal_cards, roll_happening
from generator.systems.peril.monsters import monster_deck
from generator.systems.peril.overview import arrival_note, dungeon_is, facts

FEWEST_HAPPENINGS, MOST_HAPPENINGS = 12, 36
FEWEST_MONSTERS, MOST_MONSTERS = 5, 9  # for each floor


def pack(delve: Delve, adventure: Adventure, ways: Sequence[WayIn], stream: Stream) -> None:
    """Call it once the Goal's fight has its code."""
    count = min(max(len(adventure.areas()) + 3, FEWEST_HAPPENINGS), MOST_HAPPENINGS)
    by_code = {
        "research": _research(delve),
        "arrival": [_arrival(delve)],
        "entrance": _entrances(delve, ways, stream / "entrances"),
        "note": _notes(delve, adventure),
        "goal": _goal(delve, adventure),
    }
    adventure.packets = [
        *(
            Packet(name=delve.phrase(f"{name}-packet"), by_code=True, cards=cards)
            for name, cards in by_code.items()
            if cards
        ),
        *(
            Packet(name=delve.phrase(f"{name}-packet"), cards=deal_cards(delve, name, count, stream / name))
            for name in ("mishap", "opportunity")
        ),
    ]
    rules = delve.library.entries("peril/card-rules", Section)
    adventure.card_rules = [told_section(delve.teller(), rules[name]) for name in ("solo", "start", "loop")]
    adventure.card_rules += reference_cards(delve)


def monster_piles(delve: Delve, sizes: Sequence[int], stream: Stream) -> list[Pile]:
    return [
        Pile(
            name=delve.phrase("floor-pile" if sizes[1:] else "monster-pile", floor=floor),
            encounters=monster_deck(
                delve, floor, min(max(size * 2 // 3, FEWEST_MONSTERS), MOST_MONSTERS), stream / floor
            ),
        )
        for floor, size in enumerate(sizes, 1)
    ]


def _research(delve: Delve) -> list[TextCard]:
    return [
        TextCard(
            kind="find",
            code=f"R{number}",
            title=delve.phrase("fact-title"),
            emblem="scroll",
            aloud=delve.say("fact-card", fact=fact),
            step=delve.phrase("fact-step"),
        )
        for number, fact in enumerate(facts(delve)[1:], 1)
    ]


def _arrival(delve: Delve) -> TextCard:
    return TextCard(
        kind="quest",
        code="A",
        title=delve.phrase("arrival-title"),
        aloud=delve.teller().tell(delve.setting.premise.approach),
        lines=[
            arrival_note(delve),
            dungeon_is(delve),
            *map(delve.say, ("arrival-changes", "arrival-look", "arrival-step")),
        ],
    )


def _entrances(delve: Delve, ways: Sequence[WayIn], stream: Stream) -> list[TextCard]:
    """The three ways in, the trap, and then a card for the truth of each doubt."""
    cards, truths = [], list[TextCard]()
    for number, way in enumerate(ways, 1):
        lines, truth = obstacle_texts(delve, way, delve.phrase("guards-drawn"))
        onward = delve.phrase("entrance-step", where=reference(way.entrance.area))
        if truth:
            code = f"N{len(ways) + 2 + len(truths)}"
            truths.append(
                TextCard(kind="quest", code=code, title=delve.phrase("truth-title"), lines=[truth, onward])
            )
        lines.append(delve.phrase("entrance-truth", code=truths[-1].code) if truth else onward)
        lines += [delve.say("entrance-other", searching=searching(delve))] * (number == 1)
        title = delve.phrase("entrance-title") if number == 1 else title_case(way.entrance.caption)
        cards.append(
            TextCard(
                kind="quest",
                code=f"N{number}",
                title=title,
                subtitle=delve.say("entrance-rolled", roll=way.roll),
                lines=lines,
            )
        )
    trap = as_card(delve, roll_happening(delve, "mishap", 1, stream, "trap"))
    trap.code = f"N{len(ways) + 1}"
    return [*cards, trap, *truths]


def _notes(delve: Delve, adventure: Adventure) -> list[TextCard]:
    """What would be handed out is a card, and the area that holds it says which."""
    found: list[Handout] = [paper for paper in adventure.handouts if paper.found_in]
    cards = []
    for number, paper in enumerate(found, 1):
        code, area = f"H{number}", adventure.areas()[paper.found_in or ""]
        place = next((at for at, note in enumerate(area.notes) if delve.phrase("handout") in note), None)
        cited = delve.phrase("handout-card", code=code)
        if place is None:
            area.notes.insert(0, f"**{paper.title}** {cited}.")
        else:
            area.notes[place] = area.notes[place].replace(delve.phrase("handout"), cited, 1)
        lines = [f"*{line}*" for line in (*paper.text, paper.signed) if line]
        cards.append(TextCard(kind="find", code=code, title=paper.title, lines=lines))
    adventure.handouts = [paper for paper in adventure.handouts if not paper.found_in]
    return cards


def _goal(delve: Delve, adventure: Adventure) -> list[TextCard]:
    scene, leaving, won, lost = adventure.finale
    area = adventure.areas()[adventure.goal or ""]
    step = delve.phrase("goal-step", code=area.encounters[0].code)
    return [
        TextCard(kind="quest", code="G1", title=scene.title, lines=[*scene.text, step]),
        TextCard(
            kind="quest",
            code="G2",
            title=delve.phrase("won-title"),
            lines=[*leaving.text, *won.text, delve.say("paid")],
        ),
        TextCard(kind="quest", code="G3", title=delve.phrase("lost-title"), lines=lost.text),
    ]
