deck-wording:
  title: What This Game's Cards Say
  origin: original
  entries:
    wanderers: They come on a d20 roll of the Encounter Number or less. It starts at 2, rises by 1 after each check, and is 3 after a fight.
    event-note: When a check for wanderers rolls 18 or more, draw an Event card (V1 to {last}), while any are left.

deck-rules:
  title: How to Play with the Dungeon Deck
  origin: corrected
  note: Tables 3.2 to 3.4 as two piles. Behind a room's door, Table 3.3's rooms stand in for those of Table 3.4.
  entries:
    dungeon:
      - title: The Dungeon Deck
        bullets:
          - "**Shuffle** the Room and Passage piles apart. Start with a Passage. Lay each card with its foot, the way in, against the exit taken. A square is 5 ft."
          - "**Through an opening,** draw a Passage. **Through a passage's door,** draw a Room. **Through a room's door,** roll d20: on 1-6 a Passage, otherwise a Room."
          - "**Read the italics aloud.** Tell a bold line to whoever looks at that thing."
          - "**In each large room,** roll d6, +2 for each large room before it. On 6 or more it is the quest room."
          - "**If no exit is left,** the last dead end has a secret door (Search DC {plus:20})."
      - title: Who Is There?
        bullets:
          - "**Stars** are the worst that a place holds: ★\_easy, ★★\_fair, ★★★\_hard. The quest room is always ★★★."
          - "**In a room,** draw an Event or Encounter card. If it has more stars than the room, or will not fit, put it under the pile and draw again."
          - "**With no such deck,** use any fight below EL\_{plus:0} for ★, up to EL\_{plus:1} for ★★, and EL\_{plus:2} for ★★★."
          - "**In a passage,** and when a card says so, check for wanderers. {wanderers}"
          - "{references}"

