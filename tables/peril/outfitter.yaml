wares:
  title: The Outfitter's Stock
  origin: original
  note: "Prices are in copper and weights in pounds. `stock` is dice, or absent for as many as anyone wants."
  entries:
    knife: {name: knife, shelf: Weapons, price: 30, weight: 1, skill: melee, damage: 0, note: easy to hide}
    staff: {name: staff, shelf: Weapons, price: 10, weight: 3, skill: melee, damage: 0, note: +1 to Acrobatics on bad footing}
    hatchet: {name: hatchet, shelf: Weapons, price: 80, weight: 2, skill: melee, damage: 1, note: cuts wood too}
    spear: {name: spear, shelf: Weapons, price: 100, weight: 4, skill: melee, damage: 1, note: +2 damage in the first round}
    mace: {name: mace, shelf: Weapons, price: 160, weight: 4, skill: melee, damage: 1, note: ignores 1 Armour, stock: 1d4}
    pick: {name: pick, shelf: Weapons, price: 180, weight: 6, skill: melee, damage: 2, note: two hands; +1 to Mining, stock: 1d4}
    sword: {name: sword, shelf: Weapons, price: 350, weight: 3, skill: melee, damage: 2, stock: 1d4}
    great-axe: {name: great axe, shelf: Weapons, price: 450, weight: 8, skill: melee, damage: 3, note: two hands, stock: 1d2}
    sling: {name: sling, shelf: Weapons, price: 15, weight: 1, skill: shooting, damage: 0}
    bow: {name: bow, shelf: Weapons, price: 250, weight: 3, skill: shooting, damage: 1, note: two hands, stock: 1d4}
    crossbow: {name: crossbow, shelf: Weapons, price: 420, weight: 6, skill: shooting, damage: 2, note: two hands, stock: 1d3}
    padded-jack: {name: padded jack, shelf: Armour, price: 90, weight: 6, armour: 1}
    leather-coat: {name: leather coat, shelf: Armour, price: 280, weight: 12, armour: 2, stock: 1d4}
    mail-shirt: {name: mail shirt, shelf: Armour, price: 700, weight: 25, armour: 3, note: -2 to Stealth, stock: 1d2}
    plate: {name: suit of plate, shelf: Armour, price: 4000, weight: 45, armour: 4, note: "-2 to Stealth, Climbing and Acrobatics", stock: 1d2-1}
    shield: {name: shield, shelf: Armour, price: 120, weight: 7, dodge: 1, stock: 1d4}
    torch: {name: torch, plural: Torches, shelf: Supplies, price: 5, weight: 1, spent: true, note: lights the party for a unit}
    ration: {name: ration, plural: Rations, shelf: Supplies, price: 8, weight: 1, spent: true, note: one is eaten at each rest}
    lamp-oil: {name: flask of lamp oil, plural: Lamp oil, shelf: Supplies, price: 25, weight: 1, spent: true, note: "thrown alight with Shooting, 2d6 damage"}
    healing-draught: {name: healing draught, plural: Healing draught, shelf: Supplies, price: 250, weight: 1, spent: true, note: restores 2d6 hit points plus your level, stock: 1d4+1}
    bitters: {name: bottle of bitters, shelf: Supplies, price: 90, weight: 1, spent: true, note: ends a penalty that would last an hour, stock: 1d4}
    smoke-pot: {name: smoke pot, shelf: Supplies, price: 120, weight: 2, spent: true, note: "the party flees with no roll", stock: 1d4-1}
    rope: {name: rope, shelf: Tools, price: 40, weight: 6, note: "20 yards; tied on, a fall does half damage"}
    spikes: {name: bag of spikes, shelf: Tools, price: 30, weight: 4, note: +1 to Climbing}
    crowbar: {name: crowbar, shelf: Tools, price: 50, weight: 5, note: +2 to Strength to force things}
    lockpicks: {name: set of lockpicks, shelf: Tools, price: 200, weight: 1, note: Lockpicking is at -2 without them, stock: 1d3}
    bandages: {name: roll of bandages, shelf: Tools, price: 60, weight: 1, note: +1 to First Aid}
    chalk: {name: stick of chalk, shelf: Tools, price: 2, weight: 0, note: +2 on rolls not to lose the way}
    pole: {name: long pole, shelf: Tools, price: 12, weight: 5, note: +1 to Traps for the leader}
    spyglass: {name: spyglass, shelf: Tools, price: 900, weight: 1, note: +2 to Observation of an entrance, stock: 1d2-1}
    gazetteer: {name: gazetteer, shelf: Tools, price: 300, weight: 3, note: +1 to Research before setting out, stock: 1d2}
    plumb-line: {name: plumb line, shelf: Tools, price: 35, weight: 1, note: +2 to tell whether an entrance is unsound}
    felt-overshoes: {name: pair of felt overshoes, shelf: Tools, price: 70, weight: 1, note: +1 to Stealth, stock: 1d4}
    bedroll: {name: bedroll, shelf: Tools, price: 45, weight: 5, note: a rest restores 2 more hit points}

outfitters:
  title: Outfitters
  origin: original
  rows:
    - {look: "A one-armed former guide, who tests every rope by hanging from it.", saying: "Buy two. The second is for pulling you out. (wry)", secret: "Left the arm in the place that the party is going to, and gives a reroll for the ring that was on it."}
    - {look: "A neat, sad shopkeeper, who measures customers with a glance and writes it down.", saying: "It is only in case. I also do boxes. (wry)", secret: "Is the undertaker too, and has sold some of this stock three times."}
    - {look: "A vast, floury person who took over the shop by mistake for a bakery.", saying: "I do not know what it is for, but it is very popular. (wry)", secret: "Bakes the rations, and slips in a free one for each customer who looks thin."}
    - {look: "A wiry collector in a coat made wholly of pockets.", saying: "One careful owner. Well, one owner. (wry)", secret: "Follows parties at a safe distance, and will sell their own dropped gear back at half price."}
    - {look: "A retired quartermaster, who wants everything signed for.", saying: "That is not a torch. That is a torch, hand, pitch, one. (wry)", secret: "Takes a tenth off for anyone who salutes."}
    - {look: "A child of about eleven, minding the shop for a parent who went to look at something.", saying: "Back soon, they said. That was in spring. (wry)", secret: "Gives a healing draught for any true news of the parent, who is the next stranger that the party meets."}
    - {look: "A soot-streaked inventor with singed cuffs and great hopes.", saying: "The ordinary kind is over there, if you must. (wry)", secret: "Has improved the first torch sold. It burns green, for two units."}
    - {look: "A whispering ex-burglar, who keeps the shop dark from habit.", saying: "You never saw me. Do come again. (wry)", secret: "Pays full worth for one valuable, if it is brought to the back door."}
    - {look: "A hearty bore, who has been down every hole in the county as far as the first bend.", saying: "When I was in your boots, and those are my boots. (wry)", secret: "One story in ten is true. Sitting through them takes a unit and earns a reroll."}
    - {look: "A lay sister, who sells for the good of the roof fund and haggles like a horse dealer.", saying: "It is not a price, dear. It is an opportunity to give. (wry)", secret: "Has blessed the rope, which will not break whatever is rolled."}
    - {look: "A grey former guide, who checks each knot twice.", saying: "Count your torches going in. Turn back at half.", secret: "Lost a partner in that place, and gives a reroll to anyone who promises to look for the body."}
    - {look: "A widow, who has kept the shop open since the trouble began.", saying: "Pay me when you can look me in the eye and say that it is over.", secret: "Adds a healing draught to the order, and does not mention it."}
    - {look: "A lame quartermaster, with the stock laid out in marching order.", saying: "Carry less, and carry it high.", secret: "Repacks the party's loads, so that the first ration or torch that would be lost is not."}
    - {look: "A tired carrier, selling off what the last expedition ordered.", saying: "They paid half in advance. I never saw them again.", secret: "Takes a tenth off for anyone who will carry a letter to them."}

outfitter:
  title: The Outfitter's Terms
  origin: original
  entries:
    terms:
      title: Terms
      bullets:
        - Ten copper make one silver. Weapons add the user's level to their damage. Only the best armour worn counts.
        - Valuables and relics fetch their full worth. To haggle, roll Diplomacy less your level.
        - "In town, a night's bed and board is 2 silver and restores all hit points. Mending a weapon or armour is 8 silver."
    haggling:
      title: Haggling
      text: ["One character may roll Diplomacy, less their level, once a visit. It counts for everything bought."]
      table:
        header: [Result, What happens]
        rows:
          - [Critical success, "A fifth off, and the outfitter's secret"]
          - [Success, A tenth off]
          - [Failure, The price is the price]
          - [Critical failure, "A tenth more, and nothing is bought back today"]

rates:
  title: The Outfitter's Rates, in Percent
  origin: original
  entries: {Buy: 100, Sell: 50}
