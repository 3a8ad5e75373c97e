equipment:
  title: Equipment
  origin: original
  note: "The price of residuum is the source's. `stock` is dice for how many there are; with none, there are plenty."
  entries:
    dagger: {name: Dagger, shelf: Weapons, price: 40 sp, weight: 1 lb, die: d4, note: "d4; may be thrown, range 5"}
    staff: {name: Staff, shelf: Weapons, price: 10 sp, weight: 4 lb, die: d6, note: "d6; serves as a focus for spells"}
    short-sword: {name: Short sword, shelf: Weapons, price: 2 gp, weight: 2 lb, die: d6, note: "d6; light enough for sneak attacks"}
    mace: {name: Mace, shelf: Weapons, price: 1 gp 50 sp, weight: 5 lb, die: d8, note: "d8; one hand"}
    spear: {name: Long spear, shelf: Weapons, price: 1 gp, weight: 7 lb, die: d8, note: "d8; two hands, reach 2"}
    longsword: {name: Longsword, shelf: Weapons, price: 3 gp, weight: 4 lb, die: d8, note: "d8; one hand"}
    greataxe: {name: Greataxe, shelf: Weapons, price: 5 gp, weight: 12 lb, die: d12, note: "d12; two hands", stock: 1d3}
    sling: {name: Sling, shelf: Weapons, price: 5 sp, weight: 1 lb, die: d4, range: 10, note: "d4; range 10"}
    crossbow: {name: Crossbow, shelf: Weapons, price: 4 gp, weight: 5 lb, die: d8, range: 12, note: "d8; range 12, with bolts enough", stock: 1d4}
    longbow: {name: Longbow, shelf: Weapons, price: 6 gp, weight: 3 lb, die: d10, range: 15, note: "d10; range 15, with arrows enough", stock: 1d3}
    robes: {name: Quilted robes, shelf: Armour, price: 50 sp, weight: 4 lb, armour: 1, note: "+1 AC; light, so add Dexterity or Intelligence"}
    leather: {name: Leather armour, shelf: Armour, price: 3 gp, weight: 15 lb, armour: 2, note: "+2 AC; light, so add Dexterity or Intelligence"}
    hide: {name: Hide armour, shelf: Armour, price: 5 gp, weight: 25 lb, armour: 3, note: "+3 AC; light, so add Dexterity or Intelligence", stock: 1d4}
    mail: {name: Mail, shelf: Armour, price: 9 gp, weight: 40 lb, armour: 6, heavy: yes, note: "+6 AC; heavy, so -1 speed", stock: 1d3}
    plate: {name: Plate armour, shelf: Armour, price: 40 gp, weight: 50 lb, armour: 7, heavy: yes, note: "+7 AC; heavy, so -1 speed", stock: 1d2}
    shield: {name: Shield, shelf: Armour, price: 2 gp, weight: 8 lb, shield: 1, note: "+1 AC and Ref; takes a hand"}
    torch: {name: Torch, shelf: Gear, price: 20 cp, weight: 1 lb, note: "Lights a whole card for an hour; d4 fire as a weapon"}
    lantern: {name: Lantern, shelf: Gear, price: 60 sp, weight: 2 lb, note: "Lights a whole card all day, and hangs from a belt"}
    ration: {name: Ration, shelf: Gear, price: 80 cp, weight: 1 lb, note: "A long rest needs one for each character"}
    rope: {name: Rope and grapnel, shelf: Gear, price: 12 sp, weight: 8 lb, note: "+5 on Athletics to climb"}
    pole: {name: Long pole, shelf: Gear, price: 90 cp, weight: 6 lb, note: "+2 to notice a trap; breaks when one is sprung"}
    crowbar: {name: Crowbar, shelf: Gear, price: 25 sp, weight: 4 lb, note: "+2 on Athletics to force or lift"}
    picks: {name: Lockpicks, shelf: Gear, price: 2 gp, weight: 1 lb, note: "+2 on Thievery", stock: 1d3}
    spikes: {name: Spikes and mallet, shelf: Gear, price: 8 sp, weight: 5 lb, note: "Bar the exits: one long rest needs no noise roll"}
    symbol: {name: Holy symbol, shelf: Gear, price: 1 gp, weight: 1 lb, note: "A focus for prayers"}
    bandages: {name: Bandages, shelf: Gear, price: 6 sp, weight: 1 lb, note: "Standard action, once: a dying neighbour wakes with 1 hit point"}
    caltrops: {name: Caltrops, shelf: Gear, price: 15 sp, weight: 2 lb, note: "Minor action, once: two squares next to you become hindering"}
    draught: {name: Healing draught, shelf: Remedies and reagents, price: 5 gp, weight: 1 lb, note: "Minor action: regain a quarter of your hit points", stock: 2d4, found: yes}
    antidote: {name: Antidote, shelf: Remedies and reagents, price: 2 gp, weight: 1 lb, note: "Minor action: end ongoing poison, or reroll a check against disease", stock: 1d6, found: yes}
    fire-flask: {name: Fire flask, shelf: Remedies and reagents, price: 3 gp, weight: 1 lb, note: "Standard action: burst 1 within 5, your attack vs Ref; 2d6 fire", stock: 1d6, found: yes}
    smoke-pot: {name: Smoke pot, shelf: Remedies and reagents, price: 1 gp 50 sp, weight: 1 lb, note: "Minor action: all in burst 1 have concealment for a round", stock: 1d4, found: yes}
    silver-wash: {name: Silver wash, shelf: Remedies and reagents, price: 2 gp 50 sp, weight: 1 lb, note: "One weapon is silver, and deals radiant damage, for a fight", stock: 1d4, found: yes}
    herbs: {name: Ritual herbs, shelf: Remedies and reagents, price: 1 gp, weight: 1 lb, note: "One bundle; a component of the lesser rituals"}
    residuum: {name: Residuum, shelf: Remedies and reagents, price: 50 gp, weight: "", note: "One pinch; a component of the greater rituals", stock: 2d6}

rituals:
  title: Rituals
  origin: original
  note: "`scroll` is the price of one casting; a book costs `book` times as much (see trade). Components are equipment."
  entries:
    quiet-camp: {name: Quiet Camp, level: 1, scroll: 2 gp, components: {herbs: 1}, effect: "The next long rest needs no noise roll."}
    knock-twice: {name: Knock Twice, level: 1, scroll: 2 gp, components: {herbs: 2}, effect: "One lock opens, and springs no trap."}
    borrowed-tongue: {name: Borrowed Tongue, level: 2, scroll: 3 gp, components: {herbs: 1}, effect: "The next History or Diplomacy check succeeds."}
    keyhole: {name: Keyhole, level: 2, scroll: 4 gp, components: {herbs: 2}, effect: "Look at the top Dungeon Card and the top Event Card."}
    canary: {name: Canary, level: 3, scroll: 6 gp, components: {herbs: 3}, effect: "A bird of smoke flies ahead. The next trap is noticed without a roll."}
    purge: {name: Purge, level: 4, scroll: 8 gp, components: {herbs: 5}, effect: "One creature is cured of a disease."}
    mason: {name: Mason's Apology, level: 5, scroll: 12 gp, components: {herbs: 6}, effect: "Open an exit in any wall of this card, with no noise roll."}
    unbinding: {name: Unbinding, level: 6, scroll: 20 gp, components: {residuum: 1}, effect: "One curse is lifted."}
    feast: {name: Travellers' Table, level: 7, scroll: 25 gp, components: {herbs: 10}, effect: "Everyone gains 10 temporary hit points, and needs no ration today."}
    homeward: {name: Homeward Thread, level: 8, scroll: 35 gp, components: {residuum: 1}, effect: "The party steps to the trading post and, within an hour, back."}
    second-dawn: {name: Second Dawn, level: 9, scroll: 50 gp, components: {residuum: 2}, effect: "Each character regains one daily power."}
    recall: {name: Recall the Departed, level: 10, scroll: 80 gp, components: {residuum: 4}, effect: "Someone who died in this adventure returns, bloodied."}
    true-name: {name: True Name, level: 12, scroll: 120 gp, components: {residuum: 5}, effect: "The main adversary has -2 to all defences, and no Action Point."}
    stolen-hour: {name: The Stolen Hour, level: 14, scroll: 200 gp, components: {residuum: 8}, effect: "Once, when a fight goes badly, start it again from the first round."}

trade:
  title: Rates of Trade
  origin: corrected
  note: >-
    The source lets a check raise the resale rate, but names no skill or figure, so all sales are at half. Its
    "within four levels" is read as an upper limit only. The price of books and the fee for a point are ours.
  entries: {resale: 50, ritual_reach: 4, book: 5, fee: 5000}

post-customs:
  title: A Custom of the House
  origin: original
  rows:
    - One healing draught in twenty is cold tea. Roll a d20 on drinking one bought here; on a 1, that is the one. (wry)
    - A lantern and a rope are lent free to anyone who leaves a spare boot as a pledge. (wry)
    - A first-time customer is given a torch, and a look of pity. (wry)
    - A party that wins its goal and comes back to say so is given one scroll of level 2 or lower.
    - The henchmen have agreed never to go first onto a card. A tip of 10 sp ends the agreement. (wry)
    - The trader collects odd coins from dungeons, and gives a healing draught for the first that is shown.

haggling:
  title: Haggling
  origin: original
  note: It never changes what the post pays, for which the source gives only the one rate.
  rows:
    - title: Haggling
      text: ["Once a visit, one character may haggle over one purchase or fee, with Diplomacy. Whatever is rolled, the post buys at half and changes coins at 100 to 1."]
      table:
        header: [Diplomacy, The trader's answer]
        rows:
          - [Natural 1, "Takes offence, and will not sell that thing today"]
          - ["Under {half:14}", "The price is the price"]
          - ["{half:14} or more", "Throws in a torch and a ration"]
          - ["{half:19} or more", "Takes off a tenth"]
          - ["{half:24} or more", "Takes off a fifth, and asks you not to tell anyone"]
