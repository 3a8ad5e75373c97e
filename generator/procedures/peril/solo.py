"""The pack for play with no GM: everything that would spoil it goes face down."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from generator.dice import Stream
from generator.model.adventure import Adventure, Handout
from generator.model.cards import Packet, TextCard
from generator.model.encounter import Pile
from generator.model.pieces import Section
from generator.procedures.peril.aids import reference_cards
from generator.procedures.peril.entrances import WayIn, arrival_note, obstacle_texts, searching
from generator.procedures.peril.happenings import as_card, deal_cards, roll_happening
from generator.story.wording import reference, title_case

if TYPE_CHECKING:
    from generator.procedures.peril.procedure import Peril


FEWEST_HAPPENINGS, MAX_HAPPENINGS = 12, 36
FEWEST_MONSTERS, MAX_MONSTERS = 5, 9  # for each floor


def pack(game: "Peril", adventure: Adventure, ways: Sequence[WayIn], stream: Stream) -> None:
    """Call it once the Goal's fight has its code."""
    count = min(max(len(adventure.areas()) + 3, FEWEST_HAPPENINGS), MAX_HAPPENINGS)
    by_code = {
        "research": _research(game),
        "arrival": [_arrival(game)],
        "entrance": _entrances(game, ways, stream / "entrances"),
        "note": _notes(game, adventure),
        "goal": _goal(game, adventure),
    }
    adventure.packets = [
        *(
            Packet(name=game.teller.say(f"{name}-packet"), by_code=True, cards=cards)
            for name, cards in by_code.items()
            if cards
        ),
        *(
            Packet(name=game.teller.say(f"{name}-packet"), cards=deal_cards(game, name, count, stream / name))
            for name in ("mishap", "opportunity")
        ),
    ]
    rules = game.library.entries("peril/card-rules", Section)
    adventure.card_rules = [game.teller.section(rules[name]) for name in ("solo", "start", "loop")]
    adventure.card_rules += reference_cards(game)


def monster_piles(game: "Peril", sizes: Sequence[int], stream: Stream) -> list[Pile]:
    piles = [
        Pile(
            name=game.teller.say("floor-pile" if sizes[1:] else "monster-pile", floor=floor),
            encounters=game.wanderers(
                floor, min(max(size * 2 // 3, FEWEST_MONSTERS), MAX_MONSTERS), stream / floor
            ),
        )
        for floor, size in enumerate(sizes, 1)
    ]
    for card in (card for pile in piles for card in pile.encounters):
        card.code = "M"
    return piles


def _research(game: "Peril") -> list[TextCard]:
    return [
        TextCard(
            kind="find",
            code=f"R{number}",
            title=game.teller.say("fact-title"),
            emblem="scroll",
            aloud=game.teller.tell_phrase("fact-card", fact=fact),
            step=game.teller.say("fact-step"),
        )
        for number, fact in enumerate(game.facts()[1:], 1)
    ]


def _arrival(game: "Peril") -> TextCard:
    return TextCard(
        kind="quest",
        code="A",
        title=game.teller.say("arrival-title"),
        aloud=game.teller.tell(game.setting.premise.approach),
        lines=[
            arrival_note(game),
            game.summary(),
            *map(game.teller.tell_phrase, ("arrival-changes", "arrival-look", "arrival-step")),
        ],
    )


def _entrances(game: "Peril", ways: Sequence[WayIn], stream: Stream) -> list[TextCard]:
    """The three ways in, the trap, and then a card for the truth of each doubt."""
    cards, truths = [], list[TextCard]()
    for number, way in enumerate(ways, 1):
        lines, truth = obstacle_texts(game, way, game.teller.say("guards-drawn"))
        onward = game.teller.say("entrance-step", where=reference(way.entrance.area))
        if truth:
            code = f"N{len(ways) + 2 + len(truths)}"
            truths.append(
                TextCard(kind="quest", code=code, title=game.teller.say("truth-title"), lines=[truth, onward])
            )
        lines.append(game.teller.say("entrance-truth", code=truths[-1].code) if truth else onward)
        lines += [game.teller.tell_phrase("entrance-other", searching=searching(game))] * (number == 1)
        title = game.teller.say("entrance-title") if number == 1 else title_case(way.entrance.caption)
        cards.append(
            TextCard(
                kind="quest",
                code=f"N{number}",
                title=title,
                subtitle=game.teller.tell_phrase("entrance-rolled", roll=way.roll),
                lines=lines,
            )
        )
    trap = as_card(game, roll_happening(game, "mishap", 1, stream, "trap"))
    trap.code = f"N{len(ways) + 1}"
    return [*cards, trap, *truths]


def _notes(game: "Peril", adventure: Adventure) -> list[TextCard]:
    """What would be handed out is a card, and the area that holds it says which."""
    found: list[Handout] = [paper for paper in adventure.handouts if paper.found_in]
    cards = []
    for number, paper in enumerate(found, 1):
        code, area = f"H{number}", adventure.areas()[paper.found_in or ""]
        place = next((at for at, note in enumerate(area.notes) if game.teller.say("handout") in note), None)
        cited = game.teller.say("handout-card", code=code)
        if place is None:
            area.notes.insert(0, f"**{paper.title}** {cited}.")
        else:
            area.notes[place] = area.notes[place].replace(game.teller.say("handout"), cited, 1)
        lines = [f"*{line}*" for line in (*paper.text, paper.signed) if line]
        cards.append(TextCard(kind="find", code=code, title=paper.title, lines=lines))
    adventure.handouts = [paper for paper in adventure.handouts if not paper.found_in]
    return cards


def _goal(game: "Peril", adventure: Adventure) -> list[TextCard]:
    scene, leaving, won, lost, *story = adventure.finale
    area = adventure.areas()[adventure.goal or ""]
    for ending in (won, lost) if story else ():
        ending.text.append(game.teller.say("story-cards"))
    step = game.teller.say("goal-step", code=area.encounters[0].code)
    return [
        TextCard(kind="quest", code="G1", title=scene.title, lines=[*scene.text, step]),
        TextCard(
            kind="quest",
            code="G2",
            title=game.teller.say("won-title"),
            lines=[*leaving.text, *won.text, game.teller.tell_phrase("paid")],
        ),
        TextCard(kind="quest", code="G3", title=game.teller.say("lost-title"), lines=lost.text),
        *(
            TextCard(
                kind="quest",
                code=f"G{number}",
                title=title_case(each.title),
                lines=[*each.text, *each.bullets],
            )
            for number, each in enumerate(story, 4)
        ),
    ]
