table-decks:
  title: Words on a Deck Made from a Table
  origin: original
  entries:
    title: Using This Deck
    emblem: check
    draw: "**Shuffle** the {count} numbered cards, and draw one whenever you would roll on the table."
    exact: "**The odds** are exactly those of the table's {die}."
    rounded: "**The odds** are those of the table's {die}, to the nearest card."
    apart: "**Each column** was dealt on its own. For new pairings, draw a card for each and read one line of it."
    level: "**The results** are those for level {die}."
    replace: "**Shuffle each card back** to keep those odds, or set it aside so that nothing comes twice."
    rolled: "{die}: {roll}"
    again: Draw {count} more
