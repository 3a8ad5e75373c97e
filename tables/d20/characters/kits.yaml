kit-items:
  title: What characters buy as they grow rich
  origin: original
  note: >-
    Names and figures are the game's. `prices` are in gp, one for each grade; {plus} is the grade times `step`, on top of `base`.
    An item with a `plural` is bought by the piece, and its grade is how many. No two items may share a `slot`.
  entries:
    gauntlets: {name: gauntlets of ogre power, slot: hands, prices: [4000], text: "+2 Str (counted)", bonuses: {str: 2}}
    strength: {name: "belt of giant strength +{plus}", slot: waist, replaces: gauntlets, step: 2, base: 2, prices: [16000, 36000], text: "+{plus} Str (counted)", bonuses: {str: plus}}
    dexterity: {name: "gloves of Dexterity +{plus}", slot: hands, step: 2, prices: [4000, 16000, 36000], text: "+{plus} Dex (counted)", bonuses: {dex: plus}}
    health: {name: "amulet of health +{plus}", slot: neck, step: 2, prices: [4000, 16000, 36000], text: "+{plus} Con (counted)", bonuses: {con: plus}}
    intellect: {name: "headband of intellect +{plus}", slot: head, step: 2, prices: [4000, 16000, 36000], text: "+{plus} Int (counted)", bonuses: {int: plus}}
    wisdom: {name: "periapt of Wisdom +{plus}", slot: neck, step: 2, prices: [4000, 16000, 36000], text: "+{plus} Wis (counted)", bonuses: {wis: plus}}
    charisma: {name: "cloak of Charisma +{plus}", slot: back, step: 2, prices: [4000, 16000, 36000], text: "+{plus} Cha (counted)", bonuses: {cha: plus}}
    resistance: {name: "cloak of resistance +{plus}", slot: back, prices: [1000, 4000, 9000, 16000, 25000], text: "+{plus} on saves (counted)", bonuses: {saves: plus}}
    protection: {name: "ring of protection +{plus}", slot: left hand, prices: [2000, 8000, 18000, 32000, 50000], text: "+{plus} AC (counted)", bonuses: {deflection: plus}}
    bracers: {name: "bracers of armour +{plus}", slot: arms, prices: [1000, 4000, 9000, 16000, 25000, 36000, 49000, 64000], text: "+{plus} AC (counted); does not add to mage armor", bonuses: {armour: plus}}
    natural-armour: {name: "amulet of natural armour +{plus}", slot: neck, prices: [2000, 8000, 18000, 32000, 50000], text: "+{plus} AC (counted)", bonuses: {natural: plus}}
    force-shield: {name: ring of force shield, slot: right hand, prices: [8500], text: "a visible, weightless shield: +2 AC (counted)", bonuses: {shield: 2, visible: 1}}
    mighty-fists: {name: "amulet of mighty fists +{plus}", slot: neck, prices: [6000, 24000, 54000, 96000, 150000], text: "+{plus} to hit and damage unarmed (counted)", bonuses: {focus: plus, specialization: plus}}
    freedom: {name: ring of freedom of movement, slot: right hand, prices: [40000], text: "no grapple, web or paralysis holds you", defence: cannot be held or grappled}
    archery: {name: lesser bracers of archery, slot: arms, prices: [5000], text: "+1 to hit with bows (counted)", bonuses: {bows: 1}}
    striding: {name: boots of striding and springing, slot: feet, prices: [5500], text: "+10 ft speed, +5 Jump (counted)", bonuses: {speed: 10, jump: 5}}
    elven-boots: {name: boots of elvenkind, slot: feet, prices: [2500], text: "+5 Move Silently (counted)", bonuses: {move-silently: 5}}
    winged-boots: {name: winged boots, slot: feet, prices: [16000], uses: 3, text: "fly 60 ft a round for 5 min"}
    eagle-eyes: {name: eyes of the eagle, slot: eyes, prices: [2500], text: "+5 Spot (counted)", bonuses: {spot: 5}}
    minute-goggles: {name: goggles of minute seeing, slot: eyes, prices: [1250], text: "+5 Search for traps and secret doors"}
    fine-picks: {name: masterwork thieves' tools, replaces: thieves-tools, weight: 2, prices: [100], text: "+2 on locks and traps (counted)", bonuses: {disable-device: 2, open-lock: 2}}
    dusty-rose: {name: dusty rose ioun stone, prices: [5000], text: "+1 AC (counted)", bonuses: {ac: 1}}
    pink-rhomboid: {name: pink ioun stone, prices: [8000], text: "+2 Con (counted)", bonuses: {con: 2}}
    blue-sphere: {name: blue ioun stone, prices: [8000], text: "+2 Wis (counted)", bonuses: {wis: 2}}
    luckstone: {name: stone of good luck, prices: [20000], text: "+1 on saves, skills and initiative (counted)", bonuses: {saves: 1, skills: 1, init: 1}}
    manual-of-exercise: {name: "manual of gainful exercise +{plus}", spent: true, prices: &books [27500, 55000, 82500, 110000, 137500], text: "+{plus} Str (counted)", bonuses: {str: plus}}
    manual-of-quickness: {name: "manual of quickness of action +{plus}", spent: true, prices: *books, text: "+{plus} Dex (counted)", bonuses: {dex: plus}}
    manual-of-health: {name: "manual of bodily health +{plus}", spent: true, prices: *books, text: "+{plus} Con (counted)", bonuses: {con: plus}}
    tome-of-thought: {name: "tome of clear thought +{plus}", spent: true, prices: *books, text: "+{plus} Int (counted)", bonuses: {int: plus}}
    tome-of-understanding: {name: "tome of understanding +{plus}", spent: true, prices: *books, text: "+{plus} Wis (counted)", bonuses: {wis: plus}}
    tome-of-influence: {name: "tome of influence +{plus}", spent: true, prices: *books, text: "+{plus} Cha (counted)", bonuses: {cha: plus}}
    empower-rod: {name: lesser rod of empowering, prices: [9000], uses: 3, text: "a spell of up to 3rd level rolls half as much again"}
    maximize-rod: {name: rod of maximizing, prices: [54000], uses: 3, text: "a spell of up to 6th level rolls its highest"}
    quicken-rod: {name: rod of quickening, prices: [75500], uses: 3, text: "a prepared spell of up to 6th level is a free action"}
    pearl: {name: pearl of power, plural: pearls of power, prices: [1000, 2000], text: "regain a cast 1st-level spell, once a day for each pearl"}
    curing-wand: {name: wand of cure light wounds, prices: [750], charges: 50, text: "touch heals 1d8+1"}
    missile-wand: {name: wand of magic missile, prices: [750], charges: 50, last_level: 10, text: "1d4+1 force, 110 ft, no miss"}
    fireball-wand: {name: wand of fireball, prices: [11250], charges: 50, text: "20 ft burst, 5d6 fire (Reflex DC 14 half)"}
    armour-scroll: {name: scroll of mage armor, plural: scrolls of mage armor, prices: [25, 50], last_level: 6, text: "+4 armour bonus for an hour"}
    light-cure: {name: potion of cure light wounds, plural: potions of cure light wounds, want: 0.25, prices: [50, 100, 150], first_level: 2, last_level: 5, text: "heals 1d8+1"}
    moderate-cure: {name: potion of cure moderate wounds, plural: potions of cure moderate wounds, want: 0.4, prices: [300, 600], first_level: 5, last_level: 9, text: "heals 2d8+3"}
    serious-cure: {name: potion of cure serious wounds, plural: potions of cure serious wounds, want: 0.4, prices: [750, 1500, 2250], first_level: 10, text: "heals 3d8+5"}
    flying-potion: {name: potion of fly, plural: potions of fly, want: 0.2, prices: [750], first_level: 8, last_level: 15, text: "fly 60 ft a round for 5 min"}
    fire-flask: {name: flask of alchemist's fire, plural: flasks of alchemist's fire, want: 0.05, weight: 1, prices: [20, 40], last_level: 4, text: "thrown touch: 1d6 fire, and 1d6 next round"}
    lasting-light: {name: everburning torch, replaces: torch, want: 0.3, weight: 1, prices: [110], first_level: 3, text: "lights 20 ft for ever"}

weapon-grades:
  title: Better weapons, with what each adds to the price in gp
  origin: transcribed
  rows:
    - {name: "{item}", price: 0}
    - {name: "masterwork {item}", price: 300, masterwork: true}
    - {name: "+1 {item}", price: 2300, plus: 1}
    - {name: "+2 {item}", price: 8300, plus: 2}
    - {name: "+3 {item}", price: 18300, plus: 3}
    - {name: "+3 flaming {item}", price: 32300, plus: 3, extra: 1d6 fire}
    - {name: "+4 flaming {item}", price: 50300, plus: 4, extra: 1d6 fire}
    - {name: "+5 flaming {item}", price: 72300, plus: 5, extra: 1d6 fire}
    - {name: "+5 flaming shock {item}", price: 98300, plus: 5, extra: "1d6 fire, 1d6 electricity"}
    - {name: "+5 flaming frost shock {item}", price: 128300, plus: 5, extra: "1d6 each of fire, cold and electricity"}

armour-grades:
  title: Better armour and shields, with what each adds to the price in gp
  origin: transcribed
  rows:
    - {name: "{item}", price: 0}
    - {name: "masterwork {item}", price: 150, masterwork: true}
    - {name: "+1 {item}", price: 1150, plus: 1}
    - {name: "+2 {item}", price: 4150, plus: 2}
    - {name: "+3 {item}", price: 9150, plus: 3}
    - {name: "+4 {item}", price: 16150, plus: 4}
    - {name: "+5 {item}", price: 25150, plus: 5}

mithral-grades:
  title: Light armour of mithral, with what each adds to the price in gp
  origin: transcribed
  rows:
    - {name: "mithral {item}", price: 1000, mithral: true}
    - {name: "+1 mithral {item}", price: 2000, plus: 1, mithral: true}
    - {name: "+2 mithral {item}", price: 5000, plus: 2, mithral: true}
    - {name: "+3 mithral {item}", price: 10000, plus: 3, mithral: true}
    - {name: "+4 mithral {item}", price: 17000, plus: 4, mithral: true}
    - {name: "+5 mithral {item}", price: 26000, plus: 5, mithral: true}

delving-kit:
  title: What every player character packs
  origin: original
  note: A rest in the dungeon takes a ration and one of a waterskin's four draughts. `quartered` things weigh a quarter in Small sizes.
  entries:
    backpack: {quartered: true}
    rations: {count: 3, ticks: 3, quartered: true}
    waterskin: {ticks: 4, quartered: true}
    torch: {count: 2, ticks: 2}
    flint-and-steel: {}
    chalk: {}
