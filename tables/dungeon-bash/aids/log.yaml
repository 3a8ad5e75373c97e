aid-log:
  title: Expedition Log
  origin: original
  note: A table with no `blank_rows` of its own gets a row for each character.
  rows:
    - title: Initiative order
      table: {header: [ICN, Name, AF, Listen, Spot, Hit points], rows: []}
    - title: Quest clock
      text: ["Strike off a box for each turn or round that the quest counts. Ring the deadline."]
      track: {last: 40}
    - title: Fights won
      track: {last: 20}
    - title: Rations and water
      text: ["A rest costs each character one ration and one drink. A waterskin holds four drinks."]
      table: {header: [Name, Rations, Drinks, Rests taken], rows: []}
    - title: Experience
      text: ["Foes beaten and traps disarmed. Divide the total by {party-size}."]
      table: {header: [Area, Foe or trap, XP, Area, Foe or trap, XP], rows: []}
      blank_rows: 6
    - title: Treasure split
      text: ["A share is all the coins plus the price of all the items, divided by {party-size}."]
      table: {header: [Name, Items taken, Their price, Coins due, Share], rows: []}
