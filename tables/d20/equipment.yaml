# Prices are in copper pieces and weights in pounds.

weapons:
  title: Weapons
  origin: transcribed
  entries:
    gauntlet: {name: gauntlet, plural: gauntlets, proficiency: simple, use: unarmed, price: 200, damage: 1d3, damage_small: 1d2, critical: x2, weight: 1, damage_type: bludgeoning}
    unarmed-strike: {name: unarmed strike, plural: unarmed strikes, proficiency: simple, use: unarmed, price: 0, damage: 1d3, damage_small: 1d2, critical: x2, weight: 0, damage_type: bludgeoning, properties: [nonlethal]}
    dagger: {name: dagger, plural: daggers, proficiency: simple, use: light, price: 200, damage: 1d4, damage_small: 1d3, critical: 19-20/x2, range: 10, weight: 1, damage_type: piercing or slashing}
    punching-dagger: {name: punching dagger, plural: punching daggers, proficiency: simple, use: light, price: 200, damage: 1d4, damage_small: 1d3, critical: x3, weight: 1, damage_type: piercing}
    spiked-gauntlet: {name: spiked gauntlet, plural: spiked gauntlets, proficiency: simple, use: light, price: 500, damage: 1d4, damage_small: 1d3, critical: x2, weight: 1, damage_type: piercing}
    light-mace: {name: light mace, plural: light maces, proficiency: simple, use: light, price: 500, damage: 1d6, damage_small: 1d4, critical: x2, weight: 4, damage_type: bludgeoning}
    sickle: {name: sickle, plural: sickles, proficiency: simple, use: light, price: 600, damage: 1d6, damage_small: 1d4, critical: x2, weight: 2, damage_type: slashing}
    club: {name: club, plural: clubs, proficiency: simple, use: one-handed, price: 0, damage: 1d6, damage_small: 1d4, critical: x2, range: 10, weight: 3, damage_type: bludgeoning}
    heavy-mace: {name: heavy mace, plural: heavy maces, proficiency: simple, use: one-handed, price: 1200, damage: 1d8, damage_small: 1d6, critical: x2, weight: 8, damage_type: bludgeoning}
    morningstar: {name: morningstar, plural: morningstars, proficiency: simple, use: one-handed, price: 800, damage: 1d8, damage_small: 1d6, critical: x2, weight: 6, damage_type: bludgeoning and piercing}
    shortspear: {name: shortspear, plural: shortspears, proficiency: simple, use: one-handed, price: 100, damage: 1d6, damage_small: 1d4, critical: x2, range: 20, weight: 3, damage_type: piercing}
    longspear: {name: longspear, plural: longspears, proficiency: simple, use: two-handed, price: 500, damage: 1d8, damage_small: 1d6, critical: x3, weight: 9, damage_type: piercing, properties: [reach]}
    quarterstaff: {name: quarterstaff, plural: quarterstaffs, proficiency: simple, use: two-handed, price: 0, damage: 1d6/1d6, damage_small: 1d4/1d4, critical: x2, weight: 4, damage_type: bludgeoning, properties: [double]}
    spear: {name: spear, plural: spears, proficiency: simple, use: two-handed, price: 200, damage: 1d8, damage_small: 1d6, critical: x3, range: 20, weight: 6, damage_type: piercing}
    heavy-crossbow: {name: heavy crossbow, plural: heavy crossbows, proficiency: simple, use: ranged, price: 5000, damage: 1d10, damage_small: 1d8, critical: 19-20/x2, range: 120, weight: 8, damage_type: piercing, ammunition: bolts}
    light-crossbow: {name: light crossbow, plural: light crossbows, proficiency: simple, use: ranged, price: 3500, damage: 1d8, damage_small: 1d6, critical: 19-20/x2, range: 80, weight: 4, damage_type: piercing, ammunition: bolts}
    dart: {name: dart, plural: darts, proficiency: simple, use: ranged, price: 50, damage: 1d4, damage_small: 1d3, critical: x2, range: 20, weight: 0.5, damage_type: piercing}
    javelin: {name: javelin, plural: javelins, proficiency: simple, use: ranged, price: 100, damage: 1d6, damage_small: 1d4, critical: x2, range: 30, weight: 2, damage_type: piercing}
    sling: {name: sling, plural: slings, proficiency: simple, use: ranged, price: 0, damage: 1d4, damage_small: 1d3, critical: x2, range: 50, weight: 0, damage_type: bludgeoning, ammunition: sling-bullets}
    throwing-axe: {name: throwing axe, plural: throwing axes, proficiency: martial, use: light, price: 800, damage: 1d6, damage_small: 1d4, critical: x2, range: 10, weight: 2, damage_type: slashing}
    light-hammer: {name: light hammer, plural: light hammers, proficiency: martial, use: light, price: 100, damage: 1d4, damage_small: 1d3, critical: x2, range: 20, weight: 2, damage_type: bludgeoning}
    handaxe: {name: handaxe, plural: handaxes, proficiency: martial, use: light, price: 600, damage: 1d6, damage_small: 1d4, critical: x3, weight: 3, damage_type: slashing}
    kukri: {name: kukri, plural: kukris, proficiency: martial, use: light, price: 800, damage: 1d4, damage_small: 1d3, critical: 18-20/x2, weight: 2, damage_type: slashing}
    light-pick: {name: light pick, plural: light picks, proficiency: martial, use: light, price: 400, damage: 1d4, damage_small: 1d3, critical: x4, weight: 3, damage_type: piercing}
    sap: {name: sap, plural: saps, proficiency: martial, use: light, price: 100, damage: 1d6, damage_small: 1d4, critical: x2, weight: 2, damage_type: bludgeoning, properties: [nonlethal]}
    short-sword: {name: short sword, plural: short swords, proficiency: martial, use: light, price: 1000, damage: 1d6, damage_small: 1d4, critical: 19-20/x2, weight: 2, damage_type: piercing}
    battleaxe: {name: battleaxe, plural: battleaxes, proficiency: martial, use: one-handed, price: 1000, damage: 1d8, damage_small: 1d6, critical: x3, weight: 6, damage_type: slashing}
    flail: {name: flail, plural: flails, proficiency: martial, use: one-handed, price: 800, damage: 1d8, damage_small: 1d6, critical: x2, weight: 5, damage_type: bludgeoning}
    longsword: {name: longsword, plural: longswords, proficiency: martial, use: one-handed, price: 1500, damage: 1d8, damage_small: 1d6, critical: 19-20/x2, weight: 4, damage_type: slashing}
    heavy-pick: {name: heavy pick, plural: heavy picks, proficiency: martial, use: one-handed, price: 800, damage: 1d6, damage_small: 1d4, critical: x4, weight: 6, damage_type: piercing}
    rapier: {name: rapier, plural: rapiers, proficiency: martial, use: one-handed, price: 2000, damage: 1d6, damage_small: 1d4, critical: 18-20/x2, weight: 2, damage_type: piercing}
    scimitar: {name: scimitar, plural: scimitars, proficiency: martial, use: one-handed, price: 1500, damage: 1d6, damage_small: 1d4, critical: 18-20/x2, weight: 4, damage_type: slashing}
    trident: {name: trident, plural: tridents, proficiency: martial, use: one-handed, price: 1500, damage: 1d8, damage_small: 1d6, critical: x2, range: 10, weight: 4, damage_type: piercing}
    warhammer: {name: warhammer, plural: warhammers, proficiency: martial, use: one-handed, price: 1200, damage: 1d8, damage_small: 1d6, critical: x3, weight: 5, damage_type: bludgeoning}
    falchion: {name: falchion, plural: falchions, proficiency: martial, use: two-handed, price: 7500, damage: 2d4, damage_small: 1d6, critical: 18-20/x2, weight: 8, damage_type: slashing}
    glaive: {name: glaive, plural: glaives, proficiency: martial, use: two-handed, price: 800, damage: 1d10, damage_small: 1d8, critical: x3, weight: 10, damage_type: slashing, properties: [reach]}
    greataxe: {name: greataxe, plural: greataxes, proficiency: martial, use: two-handed, price: 2000, damage: 1d12, damage_small: 1d10, critical: x3, weight: 12, damage_type: slashing}
    greatclub: {name: greatclub, plural: greatclubs, proficiency: martial, use: two-handed, price: 500, damage: 1d10, damage_small: 1d8, critical: x2, weight: 8, damage_type: bludgeoning}
    heavy-flail: {name: heavy flail, plural: heavy flails, proficiency: martial, use: two-handed, price: 1500, damage: 1d10, damage_small: 1d8, critical: 19-20/x2, weight: 10, damage_type: bludgeoning}
    greatsword: {name: greatsword, plural: greatswords, proficiency: martial, use: two-handed, price: 5000, damage: 2d6, damage_small: 1d10, critical: 19-20/x2, weight: 8, damage_type: slashing}
    guisarme: {name: guisarme, plural: guisarmes, proficiency: martial, use: two-handed, price: 900, damage: 2d4, damage_small: 1d6, critical: x3, weight: 12, damage_type: slashing, properties: [reach]}
    halberd: {name: halberd, plural: halberds, proficiency: martial, use: two-handed, price: 1000, damage: 1d10, damage_small: 1d8, critical: x3, weight: 12, damage_type: piercing or slashing}
    lance: {name: lance, plural: lances, proficiency: martial, use: two-handed, price: 1000, damage: 1d8, damage_small: 1d6, critical: x3, weight: 10, damage_type: piercing, properties: [reach]}
    ranseur: {name: ranseur, plural: ranseurs, proficiency: martial, use: two-handed, price: 1000, damage: 2d4, damage_small: 1d6, critical: x3, weight: 12, damage_type: piercing, properties: [reach]}
    scythe: {name: scythe, plural: scythes, proficiency: martial, use: two-handed, price: 1800, damage: 2d4, damage_small: 1d6, critical: x4, weight: 10, damage_type: piercing or slashing}
    longbow: {name: longbow, plural: longbows, proficiency: martial, use: ranged, price: 7500, damage: 1d8, damage_small: 1d6, critical: x3, range: 100, weight: 3, damage_type: piercing, ammunition: arrows}
    composite-longbow: {name: composite longbow, plural: composite longbows, proficiency: martial, use: ranged, price: 10000, damage: 1d8, damage_small: 1d6, critical: x3, range: 110, weight: 3, damage_type: piercing, ammunition: arrows}
    shortbow: {name: shortbow, plural: shortbows, proficiency: martial, use: ranged, price: 3000, damage: 1d6, damage_small: 1d4, critical: x3, range: 60, weight: 2, damage_type: piercing, ammunition: arrows}
    composite-shortbow: {name: composite shortbow, plural: composite shortbows, proficiency: martial, use: ranged, price: 7500, damage: 1d6, damage_small: 1d4, critical: x3, range: 70, weight: 2, damage_type: piercing, ammunition: arrows}
    kama: {name: kama, plural: kamas, proficiency: exotic, use: light, price: 200, damage: 1d6, damage_small: 1d4, critical: x2, weight: 2, damage_type: slashing}
    nunchaku: {name: nunchaku, plural: nunchaku, proficiency: exotic, use: light, price: 200, damage: 1d6, damage_small: 1d4, critical: x2, weight: 2, damage_type: bludgeoning}
    sai: {name: sai, plural: sai, proficiency: exotic, use: light, price: 100, damage: 1d4, damage_small: 1d3, critical: x2, range: 10, weight: 1, damage_type: bludgeoning}
    siangham: {name: siangham, plural: sianghams, proficiency: exotic, use: light, price: 300, damage: 1d6, damage_small: 1d4, critical: x2, weight: 1, damage_type: piercing}
    bastard-sword: {name: bastard sword, plural: bastard swords, proficiency: exotic, use: one-handed, price: 3500, damage: 1d10, damage_small: 1d8, critical: 19-20/x2, weight: 6, damage_type: slashing}
    dwarven-waraxe: {name: dwarven waraxe, plural: dwarven waraxes, proficiency: exotic, use: one-handed, price: 3000, damage: 1d10, damage_small: 1d8, critical: x3, weight: 8, damage_type: slashing}
    whip: {name: whip, plural: whips, proficiency: exotic, use: one-handed, price: 100, damage: 1d3, damage_small: 1d2, critical: x2, weight: 2, damage_type: slashing, properties: [nonlethal, reach]}
    orc-double-axe: {name: orc double axe, plural: orc double axes, proficiency: exotic, use: two-handed, price: 6000, damage: 1d8/1d8, damage_small: 1d6/1d6, critical: x3, weight: 15, damage_type: slashing, properties: [double]}
    spiked-chain: {name: spiked chain, plural: spiked chains, proficiency: exotic, use: two-handed, price: 2500, damage: 2d4, damage_small: 1d6, critical: x2, weight: 10, damage_type: piercing, properties: [reach]}
    dire-flail: {name: dire flail, plural: dire flails, proficiency: exotic, use: two-handed, price: 9000, damage: 1d8/1d8, damage_small: 1d6/1d6, critical: x2, weight: 10, damage_type: bludgeoning, properties: [double]}
    gnome-hooked-hammer: {name: gnome hooked hammer, plural: gnome hooked hammers, proficiency: exotic, use: two-handed, price: 2000, damage: 1d8/1d6, damage_small: 1d6/1d4, critical: x3/x4, weight: 6, damage_type: bludgeoning and piercing, properties: [double]}
    two-bladed-sword: {name: two-bladed sword, plural: two-bladed swords, proficiency: exotic, use: two-handed, price: 10000, damage: 1d8/1d8, damage_small: 1d6/1d6, critical: 19-20/x2, weight: 10, damage_type: slashing, properties: [double]}
    dwarven-urgrosh: {name: dwarven urgrosh, plural: dwarven urgroshes, proficiency: exotic, use: two-handed, price: 5000, damage: 1d8/1d6, damage_small: 1d6/1d4, critical: x3, weight: 12, damage_type: slashing or piercing, properties: [double]}
    bolas: {name: bolas, plural: bolas, proficiency: exotic, use: ranged, price: 500, damage: 1d4, damage_small: 1d3, critical: x2, range: 10, weight: 2, damage_type: bludgeoning, properties: [nonlethal]}
    hand-crossbow: {name: hand crossbow, plural: hand crossbows, proficiency: exotic, use: ranged, price: 10000, damage: 1d4, damage_small: 1d3, critical: 19-20/x2, range: 30, weight: 2, damage_type: piercing, ammunition: bolts}
    repeating-heavy-crossbow: {name: repeating heavy crossbow, plural: repeating heavy crossbows, proficiency: exotic, use: ranged, price: 40000, damage: 1d10, damage_small: 1d8, critical: 19-20/x2, range: 120, weight: 12, damage_type: piercing, ammunition: bolts}
    repeating-light-crossbow: {name: repeating light crossbow, plural: repeating light crossbows, proficiency: exotic, use: ranged, price: 25000, damage: 1d8, damage_small: 1d6, critical: 19-20/x2, range: 80, weight: 6, damage_type: piercing, ammunition: bolts}
    net: {name: net, plural: nets, proficiency: exotic, use: ranged, price: 2000, range: 10, weight: 6}
    shuriken: {name: shuriken, plural: shuriken, proficiency: exotic, use: ranged, price: 20, damage: 1d2, damage_small: 1, critical: x2, range: 10, weight: 0.1, damage_type: piercing}

armour:
  title: Armour and shields
  origin: transcribed
  entries:
    padded: {name: padded armour, plural: suits of padded armour, category: light, price: 500, bonus: 1, max_dex: 8, check_penalty: 0, spell_failure: 5, speed_30: 30, speed_20: 20, weight: 10}
    leather: {name: leather armour, plural: suits of leather armour, category: light, price: 1000, bonus: 2, max_dex: 6, check_penalty: 0, spell_failure: 10, speed_30: 30, speed_20: 20, weight: 15}
    studded-leather: {name: studded leather, plural: suits of studded leather, category: light, price: 2500, bonus: 3, max_dex: 5, check_penalty: -1, spell_failure: 15, speed_30: 30, speed_20: 20, weight: 20}
    chain-shirt: {name: chain shirt, plural: chain shirts, category: light, price: 10000, bonus: 4, max_dex: 4, check_penalty: -2, spell_failure: 20, speed_30: 30, speed_20: 20, weight: 25}
    hide: {name: hide armour, plural: suits of hide armour, category: medium, price: 1500, bonus: 3, max_dex: 4, check_penalty: -3, spell_failure: 20, speed_30: 20, speed_20: 15, weight: 25}
    scale-mail: {name: scale mail, plural: suits of scale mail, category: medium, price: 5000, bonus: 4, max_dex: 3, check_penalty: -4, spell_failure: 25, speed_30: 20, speed_20: 15, weight: 30}
    chainmail: {name: chainmail, plural: suits of chainmail, category: medium, price: 15000, bonus: 5, max_dex: 2, check_penalty: -5, spell_failure: 30, speed_30: 20, speed_20: 15, weight: 40}
    breastplate: {name: breastplate, plural: breastplates, category: medium, price: 20000, bonus: 5, max_dex: 3, check_penalty: -4, spell_failure: 25, speed_30: 20, speed_20: 15, weight: 30}
    splint-mail: {name: splint mail, plural: suits of splint mail, category: heavy, price: 20000, bonus: 6, max_dex: 0, check_penalty: -7, spell_failure: 40, speed_30: 20, speed_20: 15, weight: 45}
    banded-mail: {name: banded mail, plural: suits of banded mail, category: heavy, price: 25000, bonus: 6, max_dex: 1, check_penalty: -6, spell_failure: 35, speed_30: 20, speed_20: 15, weight: 35}
    half-plate: {name: half-plate, plural: suits of half-plate, category: heavy, price: 60000, bonus: 7, max_dex: 0, check_penalty: -7, spell_failure: 40, speed_30: 20, speed_20: 15, weight: 50}
    full-plate: {name: full plate, plural: suits of full plate, category: heavy, price: 150000, bonus: 8, max_dex: 1, check_penalty: -6, spell_failure: 35, speed_30: 20, speed_20: 15, weight: 50}
    buckler: {name: buckler, plural: bucklers, category: shield, price: 1500, bonus: 1, check_penalty: -1, spell_failure: 5, weight: 5}
    light-wooden-shield: {name: light wooden shield, plural: light wooden shields, category: shield, price: 300, bonus: 1, check_penalty: -1, spell_failure: 5, weight: 5}
    light-steel-shield: {name: light steel shield, plural: light steel shields, category: shield, price: 900, bonus: 1, check_penalty: -1, spell_failure: 5, weight: 6}
    heavy-wooden-shield: {name: heavy wooden shield, plural: heavy wooden shields, category: shield, price: 700, bonus: 2, check_penalty: -2, spell_failure: 15, weight: 10}
    heavy-steel-shield: {name: heavy steel shield, plural: heavy steel shields, category: shield, price: 2000, bonus: 2, check_penalty: -2, spell_failure: 15, weight: 15}
    tower-shield: {name: tower shield, plural: tower shields, category: shield, price: 3000, bonus: 4, max_dex: 2, check_penalty: -10, spell_failure: 50, weight: 45}

gear:
  title: Adventuring gear
  origin: transcribed
  note: A selection. The notes are ours.
  entries:
    arrows: {name: quiver of 20 arrows, plural: quivers of 20 arrows, kind: ammunition, price: 100, weight: 3, note: "half of misses can be reused"}
    bolts: {name: case of 10 bolts, plural: cases of 10 bolts, kind: ammunition, price: 100, weight: 1, note: "half of misses can be reused"}
    sling-bullets: {name: pouch of 10 sling bullets, plural: pouches of 10 sling bullets, kind: ammunition, price: 10, weight: 5, note: "for a sling; plain stones are -1 to hit"}
    backpack: {name: backpack, plural: backpacks, kind: supplies, price: 200, weight: 2, note: "carries a cubic foot of kit, hands free"}
    bedroll: {name: bedroll, plural: bedrolls, kind: supplies, price: 10, weight: 5, note: "a night's sleep on bare stone"}
    blanket: {name: winter blanket, plural: winter blankets, kind: supplies, price: 50, weight: 3, note: "keeps out the cold; smothers flames"}
    block-and-tackle: {name: block and tackle, plural: sets of block and tackle, kind: supplies, price: 500, weight: 5, note: "with rope, hoists four times the load"}
    caltrops: {name: bag of caltrops, plural: bags of caltrops, kind: supplies, price: 100, weight: 2, note: "one square: +0 to hit, ignoring armour; 1 damage, half speed"}
    candle: {name: candle, plural: candles, kind: supplies, price: 1, weight: 0, note: "dim light for 5 ft, 1 hour"}
    chain: {name: 10 ft chain, plural: 10 ft chains, kind: supplies, price: 3000, weight: 2, note: "hardness 10, 5 hp, bursts at Str DC 26"}
    chalk: {name: stick of chalk, plural: sticks of chalk, kind: supplies, price: 1, weight: 0, note: "marks the way back"}
    crowbar: {name: crowbar, plural: crowbars, kind: supplies, price: 200, weight: 5, note: "+2 on Str checks to force doors and chests"}
    flint-and-steel: {name: flint and steel, plural: sets of flint and steel, kind: supplies, price: 100, weight: 0, note: "lights a torch in a full round"}
    grappling-hook: {name: grappling hook, plural: grappling hooks, kind: supplies, price: 100, weight: 4, note: "Use Rope DC 10, +2 for each 10 ft thrown"}
    hammer: {name: hammer, plural: hammers, kind: supplies, price: 50, weight: 2, note: "drives pitons"}
    bullseye-lantern: {name: bullseye lantern, plural: bullseye lanterns, kind: supplies, price: 1200, weight: 3, note: "60 ft cone of light, 6 hours on a pint of oil"}
    hooded-lantern: {name: hooded lantern, plural: hooded lanterns, kind: supplies, price: 700, weight: 2, note: "lights 30 ft, 6 hours on a pint of oil"}
    manacles: {name: pair of manacles, plural: pairs of manacles, kind: supplies, price: 1500, weight: 2, note: "Escape Artist DC 30 or Str DC 26 to get free"}
    mirror: {name: steel mirror, plural: steel mirrors, kind: supplies, price: 1000, weight: 0.5, note: "looks round corners"}
    oil: {name: pint of oil, plural: pints of oil, kind: supplies, price: 10, weight: 1, note: "6 hours of lantern light, or 1d3 fire"}
    piton: {name: piton, plural: pitons, kind: supplies, price: 10, weight: 0.5, note: "anchors a rope or wedges a door"}
    pole: {name: 10 ft pole, plural: 10 ft poles, kind: supplies, price: 20, weight: 8, note: "prods things two squares away"}
    belt-pouch: {name: belt pouch, plural: belt pouches, kind: supplies, price: 100, weight: 0.5, note: "keeps small things to hand"}
    portable-ram: {name: portable ram, plural: portable rams, kind: supplies, price: 1000, weight: 20, note: "+2 on Str checks to break doors, +4 with a helper"}
    rations: {name: day's rations, plural: days' rations, kind: supplies, price: 50, weight: 1, note: "feeds one person for a day"}
    hemp-rope: {name: 50 ft hemp rope, plural: 50 ft hemp ropes, kind: supplies, price: 100, weight: 10, note: "2 hp, bursts at Str DC 23"}
    silk-rope: {name: 50 ft silk rope, plural: 50 ft silk ropes, kind: supplies, price: 1000, weight: 5, note: "+2 Use Rope; 4 hp, bursts at Str DC 24"}
    sack: {name: sack, plural: sacks, kind: supplies, price: 10, weight: 0.5, note: "holds 60 lb of loot"}
    whistle: {name: signal whistle, plural: signal whistles, kind: supplies, price: 80, weight: 0, note: "carries through several rooms"}
    spade: {name: spade, plural: spades, kind: supplies, price: 200, weight: 8, note: "shifts earth and rubble"}
    spyglass: {name: spyglass, plural: spyglasses, kind: tools, price: 100000, weight: 1, note: "things look twice as large"}
    tent: {name: tent, plural: tents, kind: supplies, price: 1000, weight: 20, note: "sleeps two"}
    torch: {name: torch, plural: torches, kind: supplies, price: 1, weight: 1, note: "lights 20 ft for 1 hour"}
    waterskin: {name: waterskin, plural: waterskins, kind: supplies, price: 100, weight: 4, note: "half a gallon"}
    whetstone: {name: whetstone, plural: whetstones, kind: supplies, price: 2, weight: 1, note: "keeps an edge"}
    acid: {name: flask of acid, plural: flasks of acid, kind: alchemy, price: 1000, weight: 1, note: "thrown touch: 1d6 acid, 1 splash"}
    alchemists-fire: {name: flask of alchemist's fire, plural: flasks of alchemist's fire, kind: alchemy, price: 2000, weight: 1, note: "thrown touch: 1d6 fire, 1d6 next round, 1 splash"}
    antitoxin: {name: vial of antitoxin, plural: vials of antitoxin, kind: alchemy, price: 5000, weight: 0, note: "+5 on Fort saves against poison for 1 hour"}
    everburning-torch: {name: everburning torch, plural: everburning torches, kind: alchemy, price: 11000, weight: 1, note: "heatless flame lights 20 ft for ever"}
    holy-water: {name: flask of holy water, plural: flasks of holy water, kind: alchemy, price: 2500, weight: 1, note: "thrown touch: 2d4 to undead and evil outsiders, 1 splash"}
    smokestick: {name: smokestick, plural: smokesticks, kind: alchemy, price: 2000, weight: 0.5, note: "fills a 10 ft cube with concealing smoke for 1 minute"}
    sunrod: {name: sunrod, plural: sunrods, kind: alchemy, price: 200, weight: 1, note: "lights 30 ft for 6 hours"}
    tanglefoot-bag: {name: tanglefoot bag, plural: tanglefoot bags, kind: alchemy, price: 5000, weight: 4, note: "thrown touch: entangled 2d4 rounds; Reflex DC 15 or stuck fast"}
    thunderstone: {name: thunderstone, plural: thunderstones, kind: alchemy, price: 3000, weight: 1, note: "thrown: all within 10 ft deaf for 1 hour (Fort DC 15)"}
    tindertwig: {name: tindertwig, plural: tindertwigs, kind: alchemy, price: 100, weight: 0, note: "lights a torch as a standard action"}
    artisans-tools: {name: set of masterwork artisan's tools, plural: sets of masterwork artisan's tools, kind: tools, price: 5500, weight: 5, note: "+2 on one Craft skill"}
    climbers-kit: {name: climber's kit, plural: climber's kits, kind: tools, price: 8000, weight: 5, note: "+2 Climb"}
    disguise-kit: {name: disguise kit, plural: disguise kits, kind: tools, price: 5000, weight: 8, note: "+2 Disguise, 10 uses"}
    healers-kit: {name: healer's kit, plural: healer's kits, kind: tools, price: 5000, weight: 1, note: "+2 Heal, 10 uses"}
    holly-and-mistletoe: {name: sprig of holly and mistletoe, plural: sprigs of holly and mistletoe, kind: tools, price: 0, weight: 0, note: "a druid's focus for spells"}
    wooden-holy-symbol: {name: wooden holy symbol, plural: wooden holy symbols, kind: tools, price: 100, weight: 0, note: "a focus for divine spells and turning undead"}
    silver-holy-symbol: {name: silver holy symbol, plural: silver holy symbols, kind: tools, price: 2500, weight: 1, note: "a focus for divine spells and turning undead"}
    hourglass: {name: hourglass, plural: hourglasses, kind: tools, price: 2500, weight: 1, note: "measures one hour"}
    magnifying-glass: {name: magnifying glass, plural: magnifying glasses, kind: tools, price: 10000, weight: 0, note: "+2 Appraise for small, fine things"}
    instrument: {name: lute, plural: lutes, kind: tools, price: 500, weight: 3, note: "for Perform and bardic music"}
    masterwork-instrument: {name: masterwork lute, plural: masterwork lutes, kind: tools, price: 10000, weight: 3, note: "+2 Perform"}
    merchants-scale: {name: merchant's scale, plural: merchant's scales, kind: tools, price: 200, weight: 1, note: "+2 Appraise for things sold by weight"}
    spell-component-pouch: {name: spell component pouch, plural: spell component pouches, kind: tools, price: 500, weight: 2, note: "holds every spell component that has no price"}
    spellbook: {name: spellbook, plural: spellbooks, kind: tools, price: 1500, weight: 3, note: "100 pages; a spell takes a page a level"}
    thieves-tools: {name: set of thieves' tools, plural: sets of thieves' tools, kind: tools, price: 3000, weight: 1, note: "avoids -2 on Disable Device and Open Lock"}
    masterwork-thieves-tools: {name: set of masterwork thieves' tools, plural: sets of masterwork thieves' tools, kind: tools, price: 10000, weight: 2, note: "+2 Disable Device and Open Lock"}
    cold-weather-outfit: {name: cold weather outfit, plural: cold weather outfits, kind: supplies, price: 800, weight: 7, note: "+5 on Fort saves against cold weather"}
