magic-items:
  title: Magic items
  origin: transcribed
  note: A selection, with the odds of the full list. The notes are ours.
  entries:
    anchor-feather-token: {name: anchor feather token, kind: wondrous, price: 50, odds: {minor: 1}, plural: anchor feather tokens, note: "moors a boat fast for one day"}
    vial-of-universal-solvent: {name: vial of universal solvent, kind: wondrous, price: 50, odds: {minor: 1}, plural: vials of universal solvent, note: "dissolves any glue, web or tanglefoot"}
    elixir-of-love: {name: elixir of love, kind: wondrous, price: 150, odds: {minor: 1}, plural: elixirs of love, note: "the drinker adores the next creature seen 1d3 hours, Will DC 14"}
    pinch-of-dust-of-tracelessness: {name: pinch of dust of tracelessness, kind: wondrous, price: 250, odds: {minor: 1}, plural: pinches of dust of tracelessness, note: "wipes out 250 ft of tracks: +20 to the DC to follow"}
    elixir-of-hiding: {name: elixir of hiding, kind: wondrous, price: 250, odds: {minor: 1}, plural: elixirs of hiding, note: "+10 Hide for 1 hour"}
    elixir-of-sneaking: {name: elixir of sneaking, kind: wondrous, price: 250, odds: {minor: 1}, plural: elixirs of sneaking, note: "+10 Move Silently for 1 hour"}
    elixir-of-swimming: {name: elixir of swimming, kind: wondrous, price: 250, odds: {minor: 1}, plural: elixirs of swimming, note: "+10 Swim for 1 hour"}
    elixir-of-vision: {name: elixir of vision, kind: wondrous, price: 250, odds: {minor: 1}, plural: elixirs of vision, note: "+10 Search for 1 hour"}
    vial-of-silversheen: {name: vial of silversheen, kind: wondrous, price: 250, odds: {minor: 1}, plural: vials of silversheen, note: "a weapon counts as silver for 1 hour"}
    bird-feather-token: {name: bird feather token, kind: wondrous, price: 300, odds: {minor: 1}, plural: bird feather tokens, note: "becomes a bird that delivers one message without fail"}
    tree-feather-token: {name: tree feather token, kind: wondrous, price: 400, odds: {minor: 1}, plural: tree feather tokens, note: "becomes an oak 60 ft tall and 5 ft thick"}
    swan-boat-feather-token: {name: swan boat feather token, kind: wondrous, price: 450, odds: {minor: 1}, plural: swan boat feather tokens, note: "becomes a boat for 32 people for one day"}
    whip-feather-token: {name: whip feather token, kind: wondrous, price: 500, odds: {minor: 1}, plural: whip feather tokens, note: "fights alone for 1 hour: +10 to hit, 1d6+1"}
    elixir-of-truth: {name: elixir of truth, kind: wondrous, price: 500, odds: {minor: 1}, plural: elixirs of truth, note: "the drinker answers truly for 10 minutes, Will DC 13"}
    pinch-of-dust-of-dryness: {name: pinch of dust of dryness, kind: wondrous, price: 850, odds: {minor: 1}, plural: pinches of dust of dryness, note: "shrinks 100 gallons into a pellet; 5d6 to a water creature"}
    pot-of-salve-of-slipperiness: {name: pot of salve of slipperiness, kind: wondrous, price: 1000, odds: {minor: 1}, plural: pots of salve of slipperiness, note: "+20 Escape Artist, and webs cannot hold you, for 8 hours"}
    elixir-of-fire-breath: {name: elixir of fire breath, kind: wondrous, price: 1100, odds: {minor: 1}, plural: elixirs of fire breath, note: "three breaths within an hour: 25 ft, 4d6 fire, Reflex DC 13 half"}
    pinch-of-dust-of-illusion: {name: pinch of dust of illusion, kind: wondrous, price: 1200, odds: {minor: 1}, plural: pinches of dust of illusion, note: "one creature looks like another of its shape for 2 hours"}
    pinch-of-dust-of-appearance: {name: pinch of dust of appearance, kind: wondrous, price: 1800, odds: {minor: 1}, plural: pinches of dust of appearance, note: "shows all invisible things in a 10 ft radius for 5 minutes"}
    pinch-of-dust-of-disappearance: {name: pinch of dust of disappearance, kind: wondrous, price: 3500, odds: {minor: 1}, plural: pinches of dust of disappearance, note: "invisible for 2d6 rounds, even while attacking"}
    ounce-of-sovereign-glue: {name: ounce of sovereign glue, kind: wondrous, price: 2400, odds: {minor: 1}, plural: ounces of sovereign glue, note: "bonds one square foot of anything for ever in 1 round"}
    candle-of-truth: {name: candle of truth, kind: wondrous, price: 2500, odds: {minor: 1}, weight: 0.5, plural: candles of truth, note: "for 1 hour, none within 5 ft can lie, Will DC 13"}
    bead-of-force: {name: bead of force, kind: wondrous, price: 3000, odds: {minor: 1}, plural: beads of force, note: "thrown 60 ft: 10 ft radius, 5d6 force; Reflex DC 16 or caged 3d6 rounds"}
    ounce-of-stone-salve: {name: ounce of stone salve, kind: wondrous, price: 4000, odds: {minor: 1}, plural: ounces of stone salve, note: "restores the petrified, or gives DR 10/adamantine for 130 damage"}
    block-of-incense-of-meditation: {name: block of incense of meditation, kind: wondrous, price: 4900, odds: {minor: 1}, weight: 1, plural: blocks of incense of meditation, note: "a divine caster's spells roll their maximum for a day"}
    hand-of-the-mage: {name: hand of the mage, kind: wondrous, price: 900, odds: {minor: 1}, weight: 2, note: "moves 5 lb within 30 ft at will"}
    phylactery-of-faithfulness: {name: phylactery of faithfulness, kind: wondrous, price: 1000, odds: {minor: 1}, note: "warns of any deed that would offend the wearer's god"}
    goggles-of-minute-seeing: {name: goggles of minute seeing, kind: wondrous, price: 1250, odds: {minor: 1}, note: "+5 Search for traps and secret doors"}
    brooch-of-shielding: {name: brooch of shielding, kind: wondrous, price: 1500, odds: {minor: 1}, note: "absorbs 101 damage from magic missiles, then melts"}
    necklace-of-three-fireballs: {name: necklace of three fireballs, kind: wondrous, price: 1650, odds: {minor: 1}, note: "thrown beads of 5d6, 3d6 and 3d6 fire, Reflex DC 14 half"}
    necklace-of-five-fireballs: {name: necklace of five fireballs, kind: wondrous, price: 2700, odds: {minor: 1}, note: "thrown beads: one 6d6, two 4d6, two 2d6, Reflex DC 14 half"}
    necklace-of-seven-fireballs: {name: necklace of seven fireballs, kind: wondrous, price: 4350, odds: {minor: 1}, note: "thrown beads: one 7d6, two 5d6, four 3d6, Reflex DC 14 half"}
    necklace-of-nine-fireballs: {name: necklace of nine fireballs, kind: wondrous, price: 8100, odds: {medium: 1}, note: "beads: one 10d6, two 8d6, two 6d6, four 4d6, Reflex DC 14 half"}
    hat-of-disguise: {name: hat of disguise, kind: wondrous, price: 1800, odds: {minor: 1}, note: "changes the wearer's looks at will: +10 Disguise"}
    pipes-of-sounding: {name: pipes of sounding, kind: wondrous, price: 1800, odds: {minor: 1}, weight: 3, note: "mimic any sound as loud as eight people, Will DC 10"}
    efficient-quiver: {name: efficient quiver, kind: wondrous, price: 1800, odds: {minor: 1}, weight: 2, note: "holds 60 arrows, 18 javelins and 6 bows at no weight"}
    handy-haversack: {name: handy haversack, kind: wondrous, price: 2000, odds: {minor: 1}, weight: 5, note: "holds 120 lb at no weight; what you want is on top"}
    horn-of-fog: {name: horn of fog, kind: wondrous, price: 2000, odds: {minor: 1}, weight: 1, note: "blows 10 ft of thick fog a round, lasting 3 minutes"}
    small-bag-of-holding: {name: small bag of holding, kind: wondrous, price: 2500, odds: {minor: 1}, weight: 15, note: "holds 250 lb and weighs 15"}
    bag-of-holding: {name: bag of holding, kind: wondrous, price: 5000, odds: {minor: 1}, weight: 25, note: "holds 500 lb and weighs 25"}
    great-bag-of-holding: {name: great bag of holding, kind: wondrous, price: 10000, odds: {medium: 1}, weight: 60, note: "holds 1,500 lb and weighs 60"}
    boots-of-elvenkind: {name: boots of elvenkind, kind: wondrous, price: 2500, odds: {minor: 1}, weight: 1, note: "+5 Move Silently"}
    boots-of-the-winterlands: {name: boots of the winterlands, kind: wondrous, price: 2500, odds: {minor: 1}, weight: 1, note: "full speed on snow and ice, no tracks, warm in any weather"}
    cloak-of-elvenkind: {name: cloak of elvenkind, kind: wondrous, price: 2500, odds: {minor: 1}, weight: 1, note: "+5 Hide with the hood up"}
    eyes-of-the-eagle: {name: eyes of the eagle, kind: wondrous, price: 2500, odds: {minor: 1}, note: "+5 Spot"}
    golembane-scarab: {name: golembane scarab, kind: wondrous, price: 2500, odds: {minor: 1}, note: "senses golems within 60 ft; your blows ignore their DR"}
    stone-of-alarm: {name: stone of alarm, kind: wondrous, price: 2700, odds: {minor: 1}, weight: 2, note: "sticks to an object and shrieks for an hour if it is touched"}
    chime-of-opening: {name: chime of opening, kind: wondrous, price: 3000, odds: {minor: 1}, weight: 1, note: "opens one lock, bar or lid a ring; cracks after ten"}
    rope-of-climbing: {name: rope of climbing, kind: wondrous, price: 3000, odds: {minor: 1}, weight: 3, note: "60 ft; snakes 10 ft a round and ties itself on command"}
    lens-of-detection: {name: lens of detection, kind: wondrous, price: 3500, odds: {minor: 1}, weight: 1, note: "+5 Search, and +5 Survival to track"}
    druids-vestment: {name: druid's vestment, kind: wondrous, price: 3750, odds: {minor: 1}, note: "one more wild shape a day"}
    silver-raven-figurine: {name: silver raven figurine, kind: wondrous, price: 3800, odds: {minor: 1}, note: "becomes a raven that carries messages, 24 hours a week"}
    gauntlets-of-ogre-power: {name: gauntlets of ogre power, kind: wondrous, price: 4000, odds: {minor: 1}, weight: 4, note: "+2 Str"}
    gloves-of-arrow-snaring: {name: gloves of arrow snaring, kind: wondrous, price: 4000, odds: {minor: 1}, note: "2/day, catch a missile that would hit, with a free hand"}
    jar-of-restorative-ointment: {name: jar of restorative ointment, kind: wondrous, price: 4000, odds: {minor: 1}, weight: 0.5, note: "5 doses: each heals 1d8+5 hp, or cures poison or disease"}
    pot-of-marvellous-pigments: {name: pot of marvellous pigments, kind: wondrous, price: 4000, odds: {minor: 1}, note: "what is painted becomes real, up to 2,000 gp in all (Craft DC 15)"}
    circlet-of-persuasion: {name: circlet of persuasion, kind: wondrous, price: 4500, odds: {minor: 1}, note: "+3 on Cha checks and Cha skills"}
    slippers-of-spider-climbing: {name: slippers of spider climbing, kind: wondrous, price: 4800, odds: {minor: 1}, weight: 0.5, note: "walk on walls and ceilings at 20 ft, 10 minutes a day"}
    lesser-bracers-of-archery: {name: lesser bracers of archery, kind: wondrous, price: 5000, odds: {minor: 1}, weight: 1, note: "use any bow; +1 to hit if already proficient"}
    greater-bracers-of-archery: {name: greater bracers of archery, kind: wondrous, price: 25000, odds: {medium: 1}, weight: 1, note: "use any bow; +2 to hit and +1 damage if already proficient"}
    helm-of-comprehension: {name: helm of comprehension, kind: wondrous, price: 5200, odds: {minor: 1}, weight: 3, note: "understand all speech and writing, magical or not"}
    vest-of-escape: {name: vest of escape, kind: wondrous, price: 5200, odds: {minor: 1}, note: "+6 Escape Artist, and hidden picks give +4 Open Lock"}
    eversmoking-bottle: {name: eversmoking bottle, kind: wondrous, price: 5400, odds: {minor: 1}, weight: 1, note: "uncorked, fills a 50 ft radius with blinding smoke"}
    sustaining-spoon: {name: sustaining spoon, kind: wondrous, price: 5400, odds: {minor: 1}, note: "fills a bowl with gruel for four each day"}
    boots-of-striding-and-springing: {name: boots of striding and springing, kind: wondrous, price: 5500, odds: {minor: 1}, weight: 1, note: "+10 ft speed and +5 Jump"}
    wind-fan: {name: wind fan, kind: wondrous, price: 5500, odds: {minor: 1}, note: "1/day, a 60 ft gust halts Medium creatures, Fort DC 13"}
    pipes-of-haunting: {name: pipes of haunting, kind: wondrous, price: 6000, odds: {minor: 1}, weight: 3, note: "2/day, Perform DC 15: 30 ft, under 6 HD flee 4 rounds, Will DC 13"}
    gloves-of-swimming-and-climbing: {name: gloves of swimming and climbing, kind: wondrous, price: 6250, odds: {minor: 1}, note: "+5 Swim and Climb"}
    minor-circlet-of-blasting: {name: minor circlet of blasting, kind: wondrous, price: 6480, odds: {minor: 1}, note: "1/day, ranged touch for 3d8 damage"}
    major-circlet-of-blasting: {name: major circlet of blasting, kind: wondrous, price: 23760, odds: {medium: 1}, note: "1/day, ranged touch for 40 damage"}
    folding-boat: {name: folding boat, kind: wondrous, price: 7200, odds: {minor: 1}, weight: 4, note: "a box that unfolds into a boat for 4 or a ship for 15"}
    cloak-of-the-manta-ray: {name: cloak of the manta ray, kind: wondrous, price: 7200, odds: {minor: 1}, weight: 1, note: "in salt water: breathe, swim 60 ft, +3 natural armour"}
    bottle-of-air: {name: bottle of air, kind: wondrous, price: 7250, odds: {minor: 1}, weight: 2, note: "always holds fresh air to breathe"}
    periapt-of-health: {name: periapt of health, kind: wondrous, price: 7400, odds: {minor: 1}, note: "immune to every disease"}
    boots-of-levitation: {name: boots of levitation, kind: wondrous, price: 7500, odds: {medium: 1}, weight: 1, note: "float up or down 20 ft a round at will"}
    harp-of-charming: {name: harp of charming, kind: wondrous, price: 7500, odds: {medium: 1}, weight: 5, note: "Perform DC 14 plants one suggestion each 10 minutes, Will DC 14"}
    hand-of-glory: {name: hand of glory, kind: wondrous, price: 8000, odds: {medium: 1}, weight: 2, note: "wears a third magic ring; 1/day, see the invisible 50 minutes"}
    clear-ioun-stone: {name: clear ioun stone, kind: wondrous, price: 4000, odds: {minor: 1}, note: "circles the head; no need of food or water"}
    dusty-rose-ioun-stone: {name: dusty rose ioun stone, kind: wondrous, price: 5000, odds: {minor: 1}, note: "circles the head; +1 insight bonus to AC"}
    deep-red-ioun-stone: {name: deep red ioun stone, kind: wondrous, price: 8000, odds: {medium: 1}, note: "circles the head; +2 Dex"}
    bright-blue-ioun-stone: {name: bright blue ioun stone, kind: wondrous, price: 8000, odds: {medium: 1}, note: "circles the head; +2 Wis"}
    pale-blue-ioun-stone: {name: pale blue ioun stone, kind: wondrous, price: 8000, odds: {medium: 1}, note: "circles the head; +2 Str"}
    pink-ioun-stone: {name: pink ioun stone, kind: wondrous, price: 8000, odds: {medium: 1}, note: "circles the head; +2 Con"}
    dark-blue-ioun-stone: {name: dark blue ioun stone, kind: wondrous, price: 10000, odds: {medium: 1}, note: "circles the head; +2 Listen and Spot"}
    iridescent-ioun-stone: {name: iridescent ioun stone, kind: wondrous, price: 18000, odds: {medium: 1}, note: "circles the head; no need to breathe"}
    pale-lavender-ioun-stone: {name: pale lavender ioun stone, kind: wondrous, price: 20000, odds: {medium: 1}, note: "readied, absorbs 20 levels of spells up to 4th level"}
    pearly-white-ioun-stone: {name: pearly white ioun stone, kind: wondrous, price: 20000, odds: {medium: 1}, note: "circles the head; heals 1 hp an hour"}
    orange-ioun-stone: {name: orange ioun stone, kind: wondrous, price: 30000, odds: {major: 1}, note: "circles the head; +1 caster level"}
    pale-green-ioun-stone: {name: pale green ioun stone, kind: wondrous, price: 30000, odds: {major: 1}, note: "circles the head; +1 to hit, saves and checks"}
    vibrant-purple-ioun-stone: {name: vibrant purple ioun stone, kind: wondrous, price: 36000, odds: {major: 1}, note: "circles the head; holds 3 levels of spells for anyone to cast"}
    lavender-and-green-ioun-stone: {name: lavender and green ioun stone, kind: wondrous, price: 40000, odds: {major: 1}, note: "readied, absorbs 50 levels of spells up to 8th level"}
    decanter-of-endless-water: {name: decanter of endless water, kind: wondrous, price: 9000, odds: {medium: 1}, weight: 2, note: "pours up to 30 gallons a round; the jet deals 1d4"}
    necklace-of-adaptation: {name: necklace of adaptation, kind: wondrous, price: 9000, odds: {medium: 1}, weight: 1, note: "breathe anywhere; immune to gases and vapours"}
    glove-of-storing: {name: glove of storing, kind: wondrous, price: 10000, odds: {medium: 1}, note: "hides one item of up to 20 lb, recalled as a free action"}
    cape-of-the-mountebank: {name: cape of the mountebank, kind: wondrous, price: 10080, odds: {medium: 1}, weight: 1, note: "1/day, vanish in smoke and reappear within 760 ft"}
    phylactery-of-undead-turning: {name: phylactery of undead turning, kind: wondrous, price: 11000, odds: {medium: 1}, note: "turn undead as if four levels higher"}
    gauntlet-of-rust: {name: gauntlet of rust, kind: wondrous, price: 11500, odds: {medium: 1}, weight: 2, note: "1/day, a touch rusts 1d6 AC off metal armour; your gear never rusts"}
    boots-of-speed: {name: boots of speed, kind: wondrous, price: 12000, odds: {medium: 1}, weight: 1, note: "10 rounds a day: extra attack, +30 ft, +1 to hit, AC and Reflex"}
    goggles-of-night: {name: goggles of night, kind: wondrous, price: 12000, odds: {medium: 1}, note: "darkvision 60 ft"}
    medallion-of-thoughts: {name: medallion of thoughts, kind: wondrous, price: 12000, odds: {medium: 1}, note: "read surface thoughts within 60 ft at will, Will DC 13"}
    blessed-book: {name: blessed book, kind: wondrous, price: 12500, odds: {medium: 1}, weight: 1, note: "a waterproof spellbook of 1,000 pages that cost nothing to fill"}
    monks-belt: {name: monk's belt, kind: wondrous, price: 13000, odds: {medium: 1}, weight: 1, note: "unarmed damage and AC of a monk five levels higher"}
    gem-of-brightness: {name: gem of brightness, kind: wondrous, price: 13000, odds: {medium: 1}, note: "50 charges: 1 blinds a foe within 50 ft 1d4 rounds, Fort DC 14"}
    lyre-of-building: {name: lyre of building, kind: wondrous, price: 13000, odds: {medium: 1}, weight: 5, note: "weekly, half an hour's playing does 300 days' labour"}
    cloak-of-arachnida: {name: cloak of arachnida, kind: wondrous, price: 14000, odds: {medium: 1}, weight: 1, note: "climb walls at 20 ft, ignore webs, +2 Fort against spider venom"}
    belt-of-dwarvenkind: {name: belt of dwarvenkind, kind: wondrous, price: 14900, odds: {medium: 1}, weight: 1, note: "+2 Con, darkvision 60 ft, +2 on saves against poison and spells"}
    periapt-of-wound-closure: {name: periapt of wound closure, kind: wondrous, price: 15000, odds: {medium: 1}, note: "stabilise at once when dying; natural healing doubles"}
    pearl-of-the-sirines: {name: pearl of the sirines, kind: wondrous, price: 15300, odds: {medium: 1}, note: "breathe, cast spells and swim at 60 ft under water"}
    winged-boots: {name: winged boots, kind: wondrous, price: 16000, odds: {medium: 1}, weight: 1, note: "3/day, fly at 60 ft for 5 minutes"}
    scabbard-of-keen-edges: {name: scabbard of keen edges, kind: wondrous, price: 16000, odds: {medium: 1}, weight: 1, note: "3/day, doubles a blade's threat range for 50 minutes"}
    chime-of-interruption: {name: chime of interruption, kind: wondrous, price: 16800, odds: {medium: 1}, weight: 1, note: "3 minutes in 10: casting within 30 ft needs Concentration DC 15 + level"}
    broom-of-flying: {name: broom of flying, kind: wondrous, price: 17000, odds: {medium: 1}, weight: 3, note: "flies at 40 ft with 200 lb, 9 hours a day"}
    small-carpet-of-flying: {name: small carpet of flying, kind: wondrous, price: 20000, odds: {medium: 1}, weight: 8, note: "5 ft square; flies at 40 ft with 200 lb"}
    great-carpet-of-flying: {name: great carpet of flying, kind: wondrous, price: 60000, odds: {major: 1}, weight: 15, note: "10 ft square; flies at 40 ft with 800 lb"}
    horn-of-blasting: {name: horn of blasting, kind: wondrous, price: 20000, odds: {medium: 1}, weight: 1, note: "safe 1/day: 40 ft cone, 5d6 sonic, Fort DC 16 half"}
    greater-horn-of-blasting: {name: greater horn of blasting, kind: wondrous, price: 70000, odds: {major: 1}, weight: 1, note: "safe 1/day: 40 ft cone, 10d6 sonic, Fort DC 19 half"}
    portable-hole: {name: portable hole, kind: wondrous, price: 20000, odds: {medium: 1}, note: "a cloth that opens a hole 6 ft wide and 10 ft deep"}
    luckstone: {name: luckstone, kind: wondrous, price: 20000, odds: {medium: 1}, note: "+1 on saves, ability checks and skill checks"}
    rope-of-entanglement: {name: rope of entanglement, kind: wondrous, price: 21000, odds: {medium: 1}, weight: 5, note: "lashes out 20 ft to entangle; Str or Escape Artist DC 20"}
    mask-of-the-skull: {name: mask of the skull, kind: wondrous, price: 22000, odds: {medium: 1}, weight: 3, note: "1/day, flies 50 ft to kill by touch; Fort DC 20 for 3d6+13"}
    minor-cloak-of-displacement: {name: minor cloak of displacement, kind: wondrous, price: 24000, odds: {medium: 1}, weight: 1, note: "attacks on the wearer miss 20% of the time"}
    major-cloak-of-displacement: {name: major cloak of displacement, kind: wondrous, price: 50000, odds: {major: 1}, weight: 1, note: "15 rounds a day, attacks on the wearer miss 50% of the time"}
    helm-of-underwater-action: {name: helm of underwater action, kind: wondrous, price: 24000, odds: {medium: 1}, weight: 3, note: "breathe under water and see five times as far there"}
    eyes-of-doom: {name: eyes of doom, kind: wondrous, price: 25000, odds: {medium: 1}, note: "a gaze leaves one foe shaken for 1 minute, Will DC 11"}
    cloak-of-the-bat: {name: cloak of the bat, kind: wondrous, price: 26000, odds: {medium: 1}, weight: 1, note: "+5 Hide; in darkness, fly at 60 ft for 7 minutes"}
    iron-bands-of-binding: {name: iron bands of binding, kind: wondrous, price: 26000, odds: {medium: 1}, weight: 1, note: "1/day, ranged touch binds a Large or smaller foe; Str DC 30"}
    cube-of-frost-resistance: {name: cube of frost resistance, kind: wondrous, price: 27000, odds: {medium: 1}, weight: 2, note: "a 10 ft cube absorbs up to 50 cold damage a round"}
    helm-of-telepathy: {name: helm of telepathy, kind: wondrous, price: 27000, odds: {medium: 1}, weight: 3, note: "read thoughts within 60 ft (Will DC 13) and send your own"}
    periapt-of-proof-against-poison: {name: periapt of proof against poison, kind: wondrous, price: 27000, odds: {medium: 1}, note: "immune to poison"}
    robe-of-scintillating-colours: {name: robe of scintillating colours, kind: wondrous, price: 27000, odds: {medium: 1}, weight: 1, note: "10 rounds a day: onlookers within 30 ft dazed 1d4+1 rounds, Will DC 16"}
    dimensional-shackles: {name: dimensional shackles, kind: wondrous, price: 28000, odds: {major: 1}, weight: 5, note: "the captive cannot teleport or leave the plane; Str DC 30"}
    drums-of-panic: {name: drums of panic, kind: wondrous, price: 30000, odds: {major: 1}, weight: 10, note: "1/day, all from 20 to 120 ft away flee 7 rounds, Will DC 16"}
    lantern-of-revealing: {name: lantern of revealing, kind: wondrous, price: 30000, odds: {major: 1}, weight: 2, note: "shows invisible things within 25 ft"}
    robe-of-blending: {name: robe of blending, kind: wondrous, price: 30000, odds: {major: 1}, weight: 1, note: "+10 Hide, and +10 Disguise at will"}
    amulet-of-concealment: {name: amulet of concealment, kind: wondrous, price: 35000, odds: {major: 1}, note: "magic finds the wearer only on a caster level check, DC 19"}
    scarab-of-protection: {name: scarab of protection, kind: wondrous, price: 38000, odds: {major: 1}, note: "spell resistance 20; absorbs 12 death or energy drain attacks"}
    ring-gates: {name: ring gates, kind: wondrous, price: 40000, odds: {major: 1}, weight: 2, note: "what enters one 18-inch hoop leaves the other; 100 lb a day"}
    boots-of-teleportation: {name: boots of teleportation, kind: wondrous, price: 49000, odds: {major: 1}, weight: 3, note: "3/day, leap with three others to a known place within 900 miles"}
    wings-of-flying: {name: wings of flying, kind: wondrous, price: 54000, odds: {major: 1}, weight: 2, note: "a cloak that spreads to fly at 60 ft at will"}
    cloak-of-etherealness: {name: cloak of etherealness, kind: wondrous, price: 55000, odds: {major: 1}, weight: 1, note: "the wearer turns ethereal for 10 minutes a day"}
    instant-fortress: {name: instant fortress, kind: wondrous, price: 55000, odds: {major: 1}, weight: 1, note: "a cube that grows into an adamantine tower, 20 ft by 30 ft high"}
    eyes-of-charming: {name: eyes of charming, kind: wondrous, price: 56000, odds: {major: 1}, note: "a glance charms one humanoid a round, Will DC 16"}
    robe-of-stars: {name: robe of stars, kind: wondrous, price: 58000, odds: {major: 1}, weight: 1, note: "+1 on saves; six stars a month, thrown as +5 shuriken"}
    cube-of-force: {name: cube of force, kind: wondrous, price: 62000, odds: {major: 1}, weight: 1, note: "a 10 ft force cube, 36 charges a day; 6 a minute stop everything"}
    gem-of-seeing: {name: gem of seeing, kind: wondrous, price: 75000, odds: {major: 1}, note: "see through illusion, darkness and invisibility, 30 minutes a day"}
    robe-of-the-archmagi: {name: robe of the archmagi, kind: wondrous, price: 75000, odds: {major: 1}, weight: 1, note: "arcane casters: AC +5, +4 on saves, spell resistance 18"}
    mantle-of-faith: {name: mantle of faith, kind: wondrous, price: 76000, odds: {major: 1}, weight: 1, note: "DR 5/evil"}
    mantle-of-spell-resistance: {name: mantle of spell resistance, kind: wondrous, price: 90000, odds: {major: 1}, weight: 1, note: "spell resistance 21"}
    eyes-of-petrification: {name: eyes of petrification, kind: wondrous, price: 98000, odds: {major: 1}, note: "10 rounds a day, a 30 ft gaze petrifies, Fort DC 19"}
    robe-of-eyes: {name: robe of eyes, kind: wondrous, price: 120000, odds: {major: 1}, weight: 1, note: "never flanked, +10 Search and Spot, see the invisible within 120 ft"}
    mirror-of-life-trapping: {name: mirror of life trapping, kind: wondrous, price: 200000, odds: {major: 1}, weight: 50, note: "imprisons up to 15 who look into it, Will DC 23"}
    bracers-of-armour-1: {name: bracers of armour +1, kind: wondrous, price: 1000, odds: {minor: 1}, weight: 1, note: "+1 armour bonus to AC"}
    cloak-of-resistance-1: {name: cloak of resistance +1, kind: wondrous, price: 1000, odds: {minor: 1}, weight: 1, note: "+1 on all saves"}
    1st-level-pearl-of-power: {name: 1st-level pearl of power, kind: wondrous, price: 1000, odds: {minor: 1}, note: "1/day, recalls a prepared 1st-level spell already cast"}
    amulet-of-natural-armour-1: {name: amulet of natural armour +1, kind: wondrous, price: 2000, odds: {minor: 1}, note: "+1 natural armour"}
    amulet-of-health-2: {name: amulet of health +2, kind: wondrous, price: 4000, odds: {minor: 1}, note: "+2 Con"}
    bracers-of-armour-2: {name: bracers of armour +2, kind: wondrous, price: 4000, odds: {minor: 1}, weight: 1, note: "+2 armour bonus to AC"}
    cloak-of-charisma-2: {name: cloak of charisma +2, kind: wondrous, price: 4000, odds: {minor: 1}, weight: 2, note: "+2 Cha"}
    cloak-of-resistance-2: {name: cloak of resistance +2, kind: wondrous, price: 4000, odds: {minor: 1}, weight: 1, note: "+2 on all saves"}
    gloves-of-dexterity-2: {name: gloves of dexterity +2, kind: wondrous, price: 4000, odds: {minor: 1}, note: "+2 Dex"}
    headband-of-intellect-2: {name: headband of intellect +2, kind: wondrous, price: 4000, odds: {minor: 1}, note: "+2 Int"}
    2nd-level-pearl-of-power: {name: 2nd-level pearl of power, kind: wondrous, price: 4000, odds: {minor: 1}, note: "1/day, recalls a prepared 2nd-level spell already cast"}
    periapt-of-wisdom-2: {name: periapt of wisdom +2, kind: wondrous, price: 4000, odds: {minor: 1}, note: "+2 Wis"}
    amulet-of-mighty-fists-1: {name: amulet of mighty fists +1, kind: wondrous, price: 6000, odds: {minor: 1}, note: "+1 to hit and damage, unarmed or with natural weapons"}
    amulet-of-natural-armour-2: {name: amulet of natural armour +2, kind: wondrous, price: 8000, odds: {medium: 1}, note: "+2 natural armour"}
    bracers-of-armour-3: {name: bracers of armour +3, kind: wondrous, price: 9000, odds: {medium: 1}, weight: 1, note: "+3 armour bonus to AC"}
    cloak-of-resistance-3: {name: cloak of resistance +3, kind: wondrous, price: 9000, odds: {medium: 1}, weight: 1, note: "+3 on all saves"}
    3rd-level-pearl-of-power: {name: 3rd-level pearl of power, kind: wondrous, price: 9000, odds: {medium: 1}, note: "1/day, recalls a prepared 3rd-level spell already cast"}
    amulet-of-health-4: {name: amulet of health +4, kind: wondrous, price: 16000, odds: {medium: 1}, note: "+4 Con"}
    belt-of-giant-strength-4: {name: belt of giant strength +4, kind: wondrous, price: 16000, odds: {medium: 1}, weight: 1, note: "+4 Str"}
    bracers-of-armour-4: {name: bracers of armour +4, kind: wondrous, price: 16000, odds: {medium: 1}, weight: 1, note: "+4 armour bonus to AC"}
    cloak-of-charisma-4: {name: cloak of charisma +4, kind: wondrous, price: 16000, odds: {medium: 1}, weight: 2, note: "+4 Cha"}
    cloak-of-resistance-4: {name: cloak of resistance +4, kind: wondrous, price: 16000, odds: {medium: 1}, weight: 1, note: "+4 on all saves"}
    gloves-of-dexterity-4: {name: gloves of dexterity +4, kind: wondrous, price: 16000, odds: {medium: 1}, note: "+4 Dex"}
    headband-of-intellect-4: {name: headband of intellect +4, kind: wondrous, price: 16000, odds: {medium: 1}, note: "+4 Int"}
    4th-level-pearl-of-power: {name: 4th-level pearl of power, kind: wondrous, price: 16000, odds: {medium: 1}, note: "1/day, recalls a prepared 4th-level spell already cast"}
    periapt-of-wisdom-4: {name: periapt of wisdom +4, kind: wondrous, price: 16000, odds: {medium: 1}, note: "+4 Wis"}
    amulet-of-natural-armour-3: {name: amulet of natural armour +3, kind: wondrous, price: 18000, odds: {medium: 1}, note: "+3 natural armour"}
    amulet-of-mighty-fists-2: {name: amulet of mighty fists +2, kind: wondrous, price: 24000, odds: {medium: 1}, note: "+2 to hit and damage, unarmed or with natural weapons"}
    bracers-of-armour-5: {name: bracers of armour +5, kind: wondrous, price: 25000, odds: {medium: 1}, weight: 1, note: "+5 armour bonus to AC"}
    cloak-of-resistance-5: {name: cloak of resistance +5, kind: wondrous, price: 25000, odds: {medium: 1}, weight: 1, note: "+5 on all saves"}
    5th-level-pearl-of-power: {name: 5th-level pearl of power, kind: wondrous, price: 25000, odds: {medium: 1}, note: "1/day, recalls a prepared 5th-level spell already cast"}
    manual-of-bodily-health-1: {name: manual of bodily health +1, kind: wondrous, price: 27500, odds: {medium: 1}, weight: 5, note: "read once over six days: +1 Con for ever"}
    manual-of-gainful-exercise-1: {name: manual of gainful exercise +1, kind: wondrous, price: 27500, odds: {medium: 1}, weight: 5, note: "read once over six days: +1 Str for ever"}
    manual-of-quickness-in-action-1: {name: manual of quickness in action +1, kind: wondrous, price: 27500, odds: {medium: 1}, weight: 5, note: "read once over six days: +1 Dex for ever"}
    tome-of-clear-thought-1: {name: tome of clear thought +1, kind: wondrous, price: 27500, odds: {medium: 1}, weight: 5, note: "read once over six days: +1 Int for ever"}
    tome-of-leadership-and-influence-1: {name: tome of leadership and influence +1, kind: wondrous, price: 27500, odds: {medium: 1}, weight: 5, note: "read once over six days: +1 Cha for ever"}
    tome-of-understanding-1: {name: tome of understanding +1, kind: wondrous, price: 27500, odds: {medium: 1}, weight: 5, note: "read once over six days: +1 Wis for ever"}
    amulet-of-natural-armour-4: {name: amulet of natural armour +4, kind: wondrous, price: 32000, odds: {major: 1}, note: "+4 natural armour"}
    amulet-of-health-6: {name: amulet of health +6, kind: wondrous, price: 36000, odds: {major: 1}, note: "+6 Con"}
    belt-of-giant-strength-6: {name: belt of giant strength +6, kind: wondrous, price: 36000, odds: {major: 1}, weight: 1, note: "+6 Str"}
    bracers-of-armour-6: {name: bracers of armour +6, kind: wondrous, price: 36000, odds: {major: 1}, weight: 1, note: "+6 armour bonus to AC"}
    cloak-of-charisma-6: {name: cloak of charisma +6, kind: wondrous, price: 36000, odds: {major: 1}, weight: 2, note: "+6 Cha"}
    gloves-of-dexterity-6: {name: gloves of dexterity +6, kind: wondrous, price: 36000, odds: {major: 1}, note: "+6 Dex"}
    headband-of-intellect-6: {name: headband of intellect +6, kind: wondrous, price: 36000, odds: {major: 1}, note: "+6 Int"}
    6th-level-pearl-of-power: {name: 6th-level pearl of power, kind: wondrous, price: 36000, odds: {major: 1}, note: "1/day, recalls a prepared 6th-level spell already cast"}
    periapt-of-wisdom-6: {name: periapt of wisdom +6, kind: wondrous, price: 36000, odds: {major: 1}, note: "+6 Wis"}
    bracers-of-armour-7: {name: bracers of armour +7, kind: wondrous, price: 49000, odds: {major: 1}, weight: 1, note: "+7 armour bonus to AC"}
    7th-level-pearl-of-power: {name: 7th-level pearl of power, kind: wondrous, price: 49000, odds: {major: 1}, note: "1/day, recalls a prepared 7th-level spell already cast"}
    amulet-of-natural-armour-5: {name: amulet of natural armour +5, kind: wondrous, price: 50000, odds: {major: 1}, note: "+5 natural armour"}
    amulet-of-mighty-fists-3: {name: amulet of mighty fists +3, kind: wondrous, price: 54000, odds: {major: 1}, note: "+3 to hit and damage, unarmed or with natural weapons"}
    manual-of-bodily-health-2: {name: manual of bodily health +2, kind: wondrous, price: 55000, odds: {major: 1}, weight: 5, note: "read once over six days: +2 Con for ever"}
    manual-of-gainful-exercise-2: {name: manual of gainful exercise +2, kind: wondrous, price: 55000, odds: {major: 1}, weight: 5, note: "read once over six days: +2 Str for ever"}
    manual-of-quickness-in-action-2: {name: manual of quickness in action +2, kind: wondrous, price: 55000, odds: {major: 1}, weight: 5, note: "read once over six days: +2 Dex for ever"}
    tome-of-clear-thought-2: {name: tome of clear thought +2, kind: wondrous, price: 55000, odds: {major: 1}, weight: 5, note: "read once over six days: +2 Int for ever"}
    tome-of-leadership-and-influence-2: {name: tome of leadership and influence +2, kind: wondrous, price: 55000, odds: {major: 1}, weight: 5, note: "read once over six days: +2 Cha for ever"}
    tome-of-understanding-2: {name: tome of understanding +2, kind: wondrous, price: 55000, odds: {major: 1}, weight: 5, note: "read once over six days: +2 Wis for ever"}
    bracers-of-armour-8: {name: bracers of armour +8, kind: wondrous, price: 64000, odds: {major: 1}, weight: 1, note: "+8 armour bonus to AC"}
    8th-level-pearl-of-power: {name: 8th-level pearl of power, kind: wondrous, price: 64000, odds: {major: 1}, note: "1/day, recalls a prepared 8th-level spell already cast"}
    9th-level-pearl-of-power: {name: 9th-level pearl of power, kind: wondrous, price: 81000, odds: {major: 1}, note: "1/day, recalls a prepared 9th-level spell already cast"}
    amulet-of-mighty-fists-4: {name: amulet of mighty fists +4, kind: wondrous, price: 96000, odds: {major: 1}, note: "+4 to hit and damage, unarmed or with natural weapons"}
    manual-of-bodily-health-4: {name: manual of bodily health +4, kind: wondrous, price: 110000, odds: {major: 1}, weight: 5, note: "read once over six days: +4 Con for ever"}
    manual-of-gainful-exercise-4: {name: manual of gainful exercise +4, kind: wondrous, price: 110000, odds: {major: 1}, weight: 5, note: "read once over six days: +4 Str for ever"}
    manual-of-quickness-in-action-4: {name: manual of quickness in action +4, kind: wondrous, price: 110000, odds: {major: 1}, weight: 5, note: "read once over six days: +4 Dex for ever"}
    tome-of-clear-thought-4: {name: tome of clear thought +4, kind: wondrous, price: 110000, odds: {major: 1}, weight: 5, note: "read once over six days: +4 Int for ever"}
    tome-of-leadership-and-influence-4: {name: tome of leadership and influence +4, kind: wondrous, price: 110000, odds: {major: 1}, weight: 5, note: "read once over six days: +4 Cha for ever"}
    tome-of-understanding-4: {name: tome of understanding +4, kind: wondrous, price: 110000, odds: {major: 1}, weight: 5, note: "read once over six days: +4 Wis for ever"}
    amulet-of-mighty-fists-5: {name: amulet of mighty fists +5, kind: wondrous, price: 150000, odds: {major: 1}, note: "+5 to hit and damage, unarmed or with natural weapons"}
