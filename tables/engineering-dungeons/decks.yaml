deck-wording:
  title: What This Game's Cards Say
  origin: original
  entries:
    wanderers: Check every half hour; they come on a 1 on a d6.
    event-note: When a check for wanderers rolls a 6, draw an Event card (V1 to {last}), while any are left.
    unknown-villain: whoever rules here
    ends-outside: in the area before last

deck-rules:
  title: How to Play with This Game's Decks
  origin: original
  entries:
    talk:
      - title: Talk and Wanderers
        bullets:
          - "**Wanderers:** {wanderers} Check too when a card says so. If they come, draw until you have a fight."
          - "**An NPC** is obliged by getting what it wants, or by one Diplomacy check. Threats get its facts and nothing else."
          - "{quest-room-bonus}"
          - "**Morale:** when its leader or half its number is down, a group flees or bargains unless it makes Will DC 12."
    dungeon:
      - title: The Dungeon Deck
        bullets:
          - "{shuffle}"
          - "**Draw** for the entrance, and for each exit that the party takes. Lay the card with its way in, the one that *Exits* leaves out, against that exit. A square is 5 ft."
          - "**Read the italics aloud.** Tell a bold line to whoever looks at that thing."
          - "**In each room** after the fourth, roll d6, +1 for each such roll before. On 6 or more it is the quest room."
          - "**If no exit is left,** the last dead end has a secret door (Search DC {half:20})."
      - title: Who Is There?
        bullets:
          - "**Stars** are the worst that a place holds: ★\_easy, ★★\_fair, ★★★\_hard. The quest room is always ★★★."
          - "**In a room,** and in a passage on a 1 on a d4, draw an Event or Encounter card. If it has more stars than the place, or will not fit, put it under the pile and draw again."
          - "**With no such deck,** use any fight below EL\_{plus:0} for ★, up to EL\_{plus:1} for ★★, and EL\_{plus:2} for ★★★."
          - "**Wanderers:** {wanderers}"
          - "{references}"
