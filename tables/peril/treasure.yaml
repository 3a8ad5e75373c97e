coins:
  title: Coins, in Copper
  origin: original
  entries: {silver: 10, copper: 1}

treasure:
  title: Treasure by Peril, in Silver
  origin: original
  note: Looked up by Peril plus 1, since Peril starts at 0. `hoard` is the coin of a Large Hoard.
  by: level
  columns: [trinket, purse, valuable, coffer, hoard, reward]
  rows:
    1: [1d6, 2d6, 2d6 x 3, 3d6 x 3, 3d6 x 15, "60"]
    2: [2d6, 3d6, 2d6 x 5, 3d6 x 5, 3d6 x 25, "100"]
    3: [3d6, 3d6 x 2, 2d6 x 8, 3d6 x 8, 3d6 x 40, "160"]
    4: [2d6 x 2, 3d6 x 3, 2d6 x 12, 3d6 x 12, 3d6 x 60, "240"]
    5: [2d6 x 3, 3d6 x 4, 2d6 x 16, 3d6 x 16, 3d6 x 80, "320"]
    6: [2d6 x 4, 3d6 x 5, 2d6 x 20, 3d6 x 20, 3d6 x 100, "400"]
    7: [2d6 x 5, 3d6 x 6, 2d6 x 25, 3d6 x 25, 3d6 x 125, "500"]
    8: [2d6 x 6, 3d6 x 8, 2d6 x 30, 3d6 x 30, 3d6 x 150, "600"]
    9: [2d6 x 8, 3d6 x 10, 2d6 x 40, 3d6 x 40, 3d6 x 200, "800"]
    10: [2d6 x 10, 3d6 x 12, 2d6 x 50, 3d6 x 50, 3d6 x 250, "1000"]
    11: [2d6 x 12, 3d6 x 15, 2d6 x 60, 3d6 x 60, 3d6 x 300, "1200"]
    12: [2d6 x 15, 3d6 x 18, 2d6 x 75, 3d6 x 75, 3d6 x 375, "1500"]
    13-14: [2d6 x 20, 3d6 x 25, 2d6 x 100, 3d6 x 100, 3d6 x 500, "2000"]
    15-16: [2d6 x 30, 3d6 x 35, 2d6 x 150, 3d6 x 150, 3d6 x 750, "3000"]
    17-19: [2d6 x 40, 3d6 x 50, 2d6 x 200, 3d6 x 200, 3d6 x 1000, "4000"]
    20+: [2d6 x 60, 3d6 x 75, 2d6 x 300, 3d6 x 300, 3d6 x 1500, "6000"]

parcels:
  title: What Each Kind of Treasure Holds
  origin: original
  entries:
    purse: [purse]
    coffer: [coffer]
    valuable: [valuable]
    relic: [relic]
    hoard: [hoard, valuable, valuable, valuable, relic, relic]

valuables:
  title: Valuables
  origin: original
  rows: [amber comb, ivory chess queen, garnet ear-drop, enamelled snuffbox, jet mourning ring, gilt spur, crystal inkwell,
    pearl-handled razor, jade frog, silver ear trumpet (wry), coral rattle, bishop's thimble (wry), tortoiseshell fan, opal hatpin,
    chased hunting horn, lapis seal, gold toothpick (wry), miniature of a scowling child (wry), onyx salt cellar, string of river pearls,
    electrum torc, jewelled dog collar (wry), astrolabe, cloth-of-gold glove, silver nose (wry), agate bowl, bronze hand mirror,
    moonstone brooch, book of hours, narwhal flute, gilded pine cone, set of ebony teeth (wry), ruby-eyed mouse, mayor's chain,
    nutmeg in a gold cage, porcelain hare]

relics:
  title: Relics
  origin: original
  note: "`worth` multiplies a valuable's price."
  entries:
    ever-candle: {name: ever-candle, worth: 2, note: "lights the party as a torch does, and never burns down"}
    thirsty-sword: {name: thirsty sword, worth: 4, note: "+2 damage with Melee"}
    hawk-bow: {name: hawk-feather bow, worth: 4, note: "+1 to Shooting, and +1 damage"}
    eel-shirt: {name: eelskin shirt, worth: 4, note: "+1 to Dodge"}
    tortoise-ring: {name: tortoise ring, worth: 4, note: "+1 Armour"}
    spider-gloves: {name: pair of spider gloves, worth: 2, note: "+3 to Climbing"}
    honest-lens: {name: honest lens, worth: 3, note: "+2 to investigate an area"}
    slow-glass: {name: slow hourglass, worth: 3, note: "once, a rest takes no time"}
    skeleton-key: {name: finger-bone key, worth: 2, note: "opens any three locks, then crumbles"}
    loaf: {name: widow's loaf, worth: 2, note: "gives one ration a unit, if a crust is left"}
    luck-penny: {name: two-headed penny, worth: 3, note: "a reroll, once an adventure"}
    moth-cloak: {name: moth-wing cloak, worth: 3, note: "+3 to Stealth"}
    feather: {name: iron feather, worth: 2, note: "its bearer takes no damage from falls"}
    dread-horn: {name: dread horn, worth: 3, note: "once a unit, monsters must roll Nerve at once"}
    salve: {name: pot of saint's salve, worth: 2, note: "three doses; each restores 3d6 hit points"}
    canary: {name: brass canary, worth: 3, note: "+2 on Health rolls for all, against Mishaps"}
    tongue: {name: silver tongue (wry), worth: 2, note: "+3 to Diplomacy, held in the cheek"}
    thread: {name: homing thread, worth: 2, note: "going back through areas takes no time"}
    thunder-egg: {name: thunder egg, worth: 2, note: "thrown once, it does 3d6 damage to every monster"}
    mole-spade: {name: mole's spade, worth: 2, note: "+3 to Mining and Geology"}
    owl-cap: {name: owl cap, worth: 3, note: "its wearer is never surprised"}
    ox-belt: {name: ox-hide belt, worth: 3, note: "+2 on plain Strength rolls, and +1 damage with Melee"}
    ghost-bell: {name: tongueless bell, worth: 2, note: "rings within a yard of a trap: +3 to Traps"}
    heart-stone: {name: spare heart, worth: 5, note: "once, its bearer rises from 0 with half their hit points"}
