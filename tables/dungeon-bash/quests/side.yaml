quests:
  title: Quests
  origin: corrected
  entries:
    family-heirloom:
      name: Family Heirloom
      rank: side
      reward: 100
      prize: dungeon-bash/heirlooms
      carried: [{name: "{prize}", note: "{prize-note}"}]
      goal: A wealthy family of {town} wants back {prize}. {lesser} has it in {side-room}.
      told:
        prize: ""
        carried: [{name: the heirloom, note: "a worn silver cup that {builders} gave to the forebears of {neighbours}"}]
        goal: "{neighbours} lost an heirloom when the trouble began, a cup that they had from {builders}. {lesser} has it in {side-room}."
        pay: "{reward}, which they have scraped together."
    free-the-prisoner:
      name: Free the Prisoner
      rank: side
      reward: 250
      captive: noble
      goal: "{side-captive}, a noble, is held for ransom in {side-room}, and must be brought out alive."
      told:
        goal: "{side-captive}, a noble who came to see how the trouble had hurt {neighbours}, is held for ransom in {side-room}, and must be brought out alive."
    minor-monster:
      name: Minor Monster
      rank: side
      foes: single
      reward: 200
      goal: Kill what the farmers of {town} call {lesser}. It takes their stock, and lies up in {side-room}.
      told:
        goal: "{neighbours} live in dread of {lesser}, a creature that the trouble has drawn to {side-room}. Kill it or drive it off."
    petty-warlord:
      name: Petty Warlord
      rank: side
      reward: 200
      goal: Kill or capture {lesser}, a warlord's right hand, who is in {side-room}.
      told:
        goal: Kill or capture {lesser}, who runs with {band}, and whom {neighbours} fear the most. Look in {side-room}.
    rescue-the-merchant:
      name: Rescue the Merchant
      rank: side
      captive: merchant
      goal: Free the merchant {merchant}, who is held for ransom in {side-room}.
      pay: Once freed, the merchant sells the party anything on the price list at half the indifferent price.
      told:
        goal: Free the merchant {merchant}, who came to sell supplies to {neighbours} in their trouble, and is held for ransom in {side-room}.
    rumour-of-treasure:
      name: Rumour of Treasure
      rank: side
      hoard: {count: 3, where: "Strongbox, bag {number}"}
      scene:
        text: A dented **strongbox** is bolted to the {wall} wall.
        props: [{kind: chest, spot: wall}]
        notes: ["**Strongbox:** {lesser} has the key. Without it, Open Lock DC {half:20} or Break DC 23."]
      goal: A dead warlord's strongbox lies in {side-room}, with {lesser} to guard it.
      pay: Whatever is in the strongbox.
      told:
        goal: The trouble has laid bare a strongbox of {builders} in {side-room}, and {lesser} has found it first.
        scene:
          text: A dented **strongbox** is bolted to the {wall} wall.
          props: [{kind: chest, spot: wall}]
          notes: ["**Strongbox:** left by {builders}. {lesser} has the key. Without it, Open Lock DC {half:20} or Break DC 23."]
    the-eldritch-scroll:
      name: The Eldritch Scroll
      rank: part
      scene:
        text: A lead **scroll case** lies on a lectern, rimed with frost.
        props: [{kind: lectern, spot: wall}]
        notes: ["**Scroll case:** it holds the wardens' scroll, the only thing that can seal the breach in {goal}."]
      goal: The scroll that seals the breach is in {side-room}, guarded by {lesser}.
      pay: The chance to save the world.
      told:
        goal: The scroll that {builders} left for sealing the breach is in {side-room}, guarded by {lesser}.
        pay: The chance to seal the breach.
        scene:
          text: A lead **scroll case** lies on a lectern.
          props: [{kind: lectern, spot: wall}]
          notes: ["**Scroll case:** it holds the scroll of {builders}, the only thing that can seal the breach in {goal}."]

heirlooms:
  title: Heirlooms
  origin: original
  columns: [name, note]
  rows:
    - [a christening cup, engraved with the names of nine generations]
    - [a grandmother's sword, notched in the defence of their house]
    - [a signet ring, without which no will of theirs is valid]
    - [a portrait in a locket, of somebody whom the family never mentions]
    - [a silver soup ladle, once used to knight an ancestor]
    - [a book of recipes, on which their living depends]
    - [a tin music box, which plays one bar and sticks]
    - [a moth-eaten banner, carried home from the battle in which three of them fell]

side-quests:
  title: Side Quests, by Main Quest
  origin: corrected
  note: >-
    The source's blank cells are lost, so the results for 4 and 5 are in the right order but their rows are a
    best guess. "Free the Merchant" is read as Rescue the Merchant.
  entries:
    fight-the-warlord: [none, none, none, petty-warlord, petty-warlord, free-the-prisoner]
    capture-the-warlord: [none, none, none, petty-warlord, petty-warlord, free-the-prisoner]
    monster-infection: [none, none, none, minor-monster, petty-warlord, rumour-of-treasure]
    monster-hunt: [none, none, none, family-heirloom, minor-monster, rumour-of-treasure]
    treasure-hunt: [none, none, none, family-heirloom, family-heirloom, rumour-of-treasure]
    the-wager: [none, none, none, none, minor-monster, rumour-of-treasure]
    rescue-mission: [none, none, none, free-the-prisoner, free-the-prisoner, rescue-the-merchant]
    exploration: [none, none, none, petty-warlord, family-heirloom, minor-monster]
    a-race-against-time: [none, none, none, none, none, petty-warlord]
    seek-the-antidote: [none, none, none, none, petty-warlord, rumour-of-treasure]
    know-your-enemy: [none, none, none, none, petty-warlord, free-the-prisoner]
    scattered-symbols: [none, none, none, petty-warlord, family-heirloom, petty-warlord]
    curse-that-item: [none, none, none, minor-monster, family-heirloom, rumour-of-treasure]
    retrieve-the-artifact: [none, none, none, family-heirloom, petty-warlord, free-the-prisoner]
    blow-the-dam: [none, none, none, none, petty-warlord, family-heirloom]
    a-pirates-treasure: [none, none, none, free-the-prisoner, family-heirloom, rumour-of-treasure]
    ancient-treasure: [none, none, none, family-heirloom, minor-monster, petty-warlord]
    be-quick-or-be-dead: [none, none, none, none, minor-monster, free-the-prisoner]
    bounty-hunt: [none, none, none, petty-warlord, rescue-the-merchant, rescue-the-merchant]
    covert-ops: [none, none, none, none, none, petty-warlord]
    demon-incursion: [none, none, none, none, free-the-prisoner, rescue-the-merchant]
    infiltration: [none, none, none, none, rumour-of-treasure, rumour-of-treasure]
    sabotage: [none, none, none, none, rumour-of-treasure, rumour-of-treasure]
    save-the-woods: [none, none, none, minor-monster, minor-monster, minor-monster]
    unexpected-treasure: [none, none, none, none, minor-monster, rumour-of-treasure]
    draconic-negotiations: [none, none, none, minor-monster, free-the-prisoner, rumour-of-treasure]
    relic-hunter: [none, none, none, none, family-heirloom, family-heirloom]
    to-kill-a-dragon: [none, none, none, minor-monster, free-the-prisoner, rumour-of-treasure]
