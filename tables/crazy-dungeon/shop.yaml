# A weapon's `bonus` is to attack. `worn` adds to every check of an ability, and `armour` to Vitality in combat only.
wares:
  title: The Shop
  origin: corrected
  note: The second Sapphire is an Emerald. Each gem weapon is three wares. Gear adds to checks, not to scores.
  entries:
    wood-sword: {name: wood sword, shelf: swords, price: 5, material: wood, arm: sword, bonus: 2, look: "It was a fence last week."}
    stone-sword: {name: stone sword, shelf: swords, price: 10, material: stone, arm: sword, bonus: 3, look: "Chipped to an edge by somebody patient."}
    copper-sword: {name: copper sword, shelf: swords, price: 15, material: copper, arm: sword, bonus: 4, look: "Bright today, green by spring."}
    iron-sword: {name: iron sword, shelf: swords, price: 20, material: iron, arm: sword, bonus: 5, look: "Plain, grey and never sorry."}
    silver-sword: {name: silver sword, shelf: swords, price: 25, material: silver, arm: sword, bonus: 6, look: "It rings for a long time after a blow."}
    gold-sword: {name: gold sword, shelf: swords, price: 30, material: gold, arm: sword, bonus: 7, look: "Heavy enough to win arguments by itself."}
    ruby-sword: {name: ruby sword, shelf: swords, price: 35, material: ruby, arm: sword, bonus: 8, look: "It glows like a coal when held to a torch."}
    emerald-sword: {name: emerald sword, shelf: swords, price: 35, material: emerald, arm: sword, bonus: 8, look: "Green light swims down the blade."}
    sapphire-sword: {name: sapphire sword, shelf: swords, price: 35, material: sapphire, arm: sword, bonus: 8, look: "It is always cold, and slightly wet."}
    diamond-sword: {name: diamond sword, shelf: swords, price: 40, material: diamond, arm: sword, bonus: 9, look: "You can read through it, and cut the page."}
    wood-spear: {name: wood spear, shelf: spears, price: 5, material: wood, arm: spear, bonus: 1, look: "A pole with ambitions."}
    stone-spear: {name: stone spear, shelf: spears, price: 10, material: stone, arm: spear, bonus: 2, look: "Flint, sinew and ten thousand years of practice."}
    copper-spear: {name: copper spear, shelf: spears, price: 15, material: copper, arm: spear, bonus: 3, look: "The head bends, so stamp it straight."}
    iron-spear: {name: iron spear, shelf: spears, price: 20, material: iron, arm: spear, bonus: 4, look: "It has kept a great many things at a distance."}
    silver-spear: {name: silver spear, shelf: spears, price: 25, material: silver, arm: spear, bonus: 5, look: "Made for a parade, and wasted on one."}
    gold-spear: {name: gold spear, shelf: spears, price: 30, material: gold, arm: spear, bonus: 6, look: "The point alone would buy a cow."}
    ruby-spear: {name: ruby spear, shelf: spears, price: 35, material: ruby, arm: spear, bonus: 7, look: "The tip looks bloodied already."}
    emerald-spear: {name: emerald spear, shelf: spears, price: 35, material: emerald, arm: spear, bonus: 7, look: "A leaf of green glass that never wilts."}
    sapphire-spear: {name: sapphire spear, shelf: spears, price: 35, material: sapphire, arm: spear, bonus: 7, look: "An icicle that has made up its mind."}
    diamond-spear: {name: diamond spear, shelf: spears, price: 40, material: diamond, arm: spear, bonus: 8, look: "It scratches the ceiling wherever you go."}
    wood-bow: {name: wood bow, shelf: bows, price: 5, material: wood, arm: bow, bonus: 2, look: "It creaks, but it has always creaked."}
    reinforced-bow: {name: reinforced bow, shelf: bows, price: 10, material: stone, arm: bow, bonus: 3, look: Slate plates stiffen the grip.}
    composite-bow: {name: composite bow, shelf: bows, price: 15, material: iron, arm: bow, bonus: 4, look: Stringing it takes a knee and a bad word.}
    serpentsilver-blade: {name: serpentsilver blade, shelf: swords, price: 20, material: serpentsilver, arm: sword, bonus: 2,
      text: "+7 instead against any Wrave or blackwrave", look: It squirms in the sheath when a demon is near.}
    wyvernwood-blade: {name: wyvernwood blade, shelf: swords, price: 20, material: wyvernwood, arm: sword, bonus: 1, wrave_bonus: 6,
      text: +6 instead in a Wrave's hand, look: The grip was grown for longer fingers.}
    weak-armour: {name: weak armour, plural: suits of weak armour, shelf: armour, price: 5, material: iron, armour: 2, emblem: shield, look: Mostly straps.}
    moderate-armour: {name: moderate armour, plural: suits of moderate armour, shelf: armour, price: 10, material: iron, armour: 4, emblem: shield, look: The dents show where it has worked.}
    strong-armour: {name: strong armour, plural: suits of strong armour, shelf: armour, price: 15, material: iron, armour: 6, emblem: shield, look: Like living in a stove.}
    weak-potion: {name: weak potion, shelf: potions, price: 5, material: glass, heals: true, text: heals 1d2 stages, emblem: potion, look: It tastes of pennies and mint.}
    moderate-potion: {name: moderate potion, shelf: potions, price: 10, material: glass, heals: true, text: heals 2d2 stages, emblem: potion, look: It goes on fizzing after it is swallowed.}
    strong-potion: {name: strong potion, shelf: potions, price: 15, material: glass, heals: true, text: heals the living to Fine, emblem: potion, look: The cork has taken root.}
    ring-of-wisdom: {name: ring of wisdom, plural: rings of wisdom, shelf: worn, price: 25, material: gold, worn: {intelligence: 4}, emblem: finger-ring, look: It tightens just before you say something foolish.}
    ring-of-force: {name: ring of force, plural: rings of force, shelf: worn, price: 25, material: gold, worn: {strength: 4}, emblem: finger-ring, look: Shake hands with the other one.}
    ring-of-protection: {name: ring of protection, plural: rings of protection, shelf: worn, price: 25, material: gold, worn: {vitality: 4}, emblem: finger-ring, look: Each bruise that you are spared shows on the gold.}
    ring-of-speed: {name: ring of speed, plural: rings of speed, shelf: worn, price: 25, material: gold, worn: {agility: 4}, emblem: finger-ring, look: "Set down on a table, it spins."}
    ring-of-swimming: {name: ring of swimming, plural: rings of swimming, shelf: worn, price: 25, material: gold, text: +19 to Strength checks to swim, emblem: finger-ring, look: "Found in a pike, and it would like to go back."}
    cloak-of-resistance: {name: cloak of resistance, plural: cloaks of resistance, shelf: worn, price: 35, material: fabric, worn: {vitality: 6}, emblem: shield, look: Moths break their teeth on it.}
    cloak-of-knowledge: {name: cloak of knowledge, plural: cloaks of knowledge, shelf: worn, price: 35, material: fabric,
      text: "whenever you earn XP, 50 more if d% shows 40 or less", emblem: scroll, look: The lining takes notes.}
    crowbar: {name: crowbar, shelf: tools, price: 5, material: iron, skills: {break: 4}, text: +4 to Break, emblem: construct, look: The key to most things.}
    torch: {name: torch, plural: torches, shelf: tools, price: 5, material: wood, text: lights 5 spaces all round for 2 hours, emblem: elemental, look: Pitch and rag on a chair leg.}
    tinderbox: {name: tinderbox, plural: tinderboxes, shelf: tools, price: 5, material: wood, text: lights torches, emblem: elemental, look: It works on the third try.}
    crafting-kit: {name: crafting kit, shelf: tools, price: 8, material: wood, text: needed to Craft, emblem: construct, look: "Forty tools, of which you will use three."}
    enchanting-kit: {name: enchanting kit, shelf: tools, price: 8, material: wood, text: needed to Enchant, emblem: wand, look: "Chalk, silver wire and a very small bell."}
    ruby: {name: ruby, plural: rubies, shelf: gems, price: 5, text: fuels Ignis (fire), emblem: gem, look: Warm as a new-laid egg.}
    sapphire: {name: sapphire, shelf: gems, price: 5, text: fuels Aquar (ice), emblem: gem, look: Breath freezes on it.}
    topaz: {name: topaz, plural: topazes, shelf: gems, price: 5, text: fuels Elxad (electric), emblem: gem, look: It lifts the hair on your wrist.}
    emerald: {name: emerald, shelf: gems, price: 5, text: fuels Sonus (sonic), emblem: gem, look: Dogs can hear it.}
    obsidian: {name: piece of obsidian, plural: pieces of obsidian, shelf: gems, price: 5, plain_fuel: true, text: fuels any psipower that has no component, emblem: gem, look: Your reflection in it is a moment late.}

arms:
  title: Kinds of Weapon
  origin: transcribed
  entries:
    sword: {ability: strength, range: 1, emblem: sword}
    spear: {ability: strength, range: 3, emblem: spear}
    bow: {ability: agility, range: 7, emblem: bow}

shelves:
  title: The Shop's Shelves
  origin: original
  entries: {swords: Swords, spears: Spears, bows: Bows, armour: Armour, potions: Potions, worn: Rings and cloaks, tools: Tools, gems: Gems}

shopkeepers:
  title: Shopkeepers
  origin: original
  note: Each has a secret, and a favour that earns a gift from the shelves.
  rows:
    - {race: goblin, look: "stands on a crate to reach the counter, and on two to refuse credit", saying: Everything here has been tested. Some of it by the previous owner. (wry), secret: sells the same wood sword most weeks and has named it, favour: a skeleton's skull for the shop sign, gift: moderate-potion}
    - {race: leonin, look: "lies along the counter in the one patch of sun, and points at things with a tail", saying: Take your time. I have outlived nine landlords. (wry), secret: has not counted the till in sixty years and knows it to the coin, favour: an hour of really good gossip from below, gift: strong-potion}
    - {race: mantid, look: "wraps four parcels at once, and labels all of them wrongly", saying: Is sharp at this end. Is five coins. Is good. (wry), secret: is saving for the toll of a gate that closed years ago, favour: directions to any door that hums, gift: composite-bow}
    - {race: aguan, look: "serves from a rain barrel, by the light of a dangling lure", saying: The damp is free. (wry), secret: dives for the stock that customers drop in deep water, favour: a stridercrab's shell with no holes in it, gift: ring-of-swimming}
    - {race: sylvan, look: "rides the pan of the scales, and swears that it makes no difference", saying: "Would I lie to you? Think carefully. (wry)", secret: has never once managed to cheat a customer and is ashamed of it, favour: a trick played on a witch and told in full, gift: ring-of-speed}
    - {race: human, look: "wears one of every armour in stock, to save shelf space", saying: "I buy at what I sell at. No, I don't know how I do it either. (wry)", secret: is kept afloat by an aunt who thinks that this is a bookshop, favour: any book at all to show the aunt, gift: strong-armour}
    - {race: zalgo-wrave, look: "is folded twice to fit under the awning, and is often taken for its shadow", saying: You may look at my face. It is my cousins who mind. (wry), secret: sends a birthday parcel to a blackwrave every year, favour: news that a blackwrave was met and left in peace, gift: wyvernwood-blade}
    - {race: fire-wrave, look: "lights each torch to show that it works, and then sells it as new", saying: Mind the counter. I have been leaning on it. (wry), secret: burnt down the last shop by sneezing, favour: proof of a fire put out by hand, gift: ruby-sword}
    - {race: nevare-wrave, look: has the party's order wrapped before they have agreed on it, saying: You will want two of those. You will see. (wry), secret: keeps a book of odds on which customers come back, favour: the whole party's return alive against the odds, gift: ring-of-wisdom}
    - {race: angel-wrave, look: "hangs the small goods from a pair of white horns, and turns slowly to display them", saying: Come back in one piece and I shall throw in the string., secret: slips a bandage into the parcel of anyone who looks young, favour: a lost customer's name and how it ended, gift: moderate-potion}
    - {race: human, look: "has seven fingers, and a story about a saw trap for each of the others", saying: Watch the floor. That advice is the only free thing here. (wry), secret: built some of the traps below and was never paid, favour: a saw blade with the maker's mark on it, gift: iron-spear}
    - {race: goblin, look: "bites every coin, and now and then swallows one", saying: No refunds for the dead. They can come and ask. (wry), secret: has a standing arrangement with the skeletons for tinderboxes, favour: ten tinderboxes and no questions, gift: serpentsilver-blade}
    - {race: human, look: "keeps the shutters half closed, and a crossbow under the counter", saying: Buy what you need and go quietly., secret: has a son who went in and has not come out, favour: any true news of the son, gift: strong-potion}
    - {race: leonin, look: "is grey to the whiskers, and has seen this kind of trouble before", saying: It was stopped once. It can be stopped again., secret: was the only one of that first party to come back, favour: four names cut on a wall inside, gift: strong-armour}
    - {race: goblin, look: "mends each thing before selling it, by the light of one candle", saying: Nothing here will break. I have seen what comes of that., secret: feeds whoever flees from inside and charges nothing, favour: one frightened person brought out alive, gift: iron-spear}
