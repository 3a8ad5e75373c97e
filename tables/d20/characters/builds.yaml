# `scores` and `feats` run from most wanted to least. `armour`, `ranged` and `shield` run from the cheapest to the last,
# which is the one that gets enchanted. `wants` weighs each purchase: the cheapest step for its weight is bought first.
builds:
  title: Ways to play each class
  origin: original
  entries:
    shield-fighter:
      class: fighter
      role: Holds the door, and takes the blows meant for others.
      scores: [str, con, dex, wis, int, cha]
      melee: [longsword, battleaxe, warhammer]
      ranged: [javelin, composite-longbow]
      armour: [scale-mail, banded-mail, full-plate]
      shield: [heavy-wooden-shield, heavy-steel-shield]
      feats: &fighter-feats
        [weapon-focus, weapon-specialization, greater-weapon-focus, greater-weapon-specialization, improved-critical, power-attack, cleave,
         iron-will, improved-initiative, great-cleave, blind-fight, improved-bull-rush, lightning-reflexes, improved-sunder, improved-overrun]
      wants: &fighter-wants
        {melee: 3, armour: 3, shield: 1.5, ranged: 0.6, gauntlets: 2.5, strength: 2.5, health: 1.5, resistance: 1.5, protection: 1, striding: 0.7,
         dusty-rose: 0.6, luckstone: 1, freedom: 1, manual-of-health: 0.7, manual-of-exercise: 1.5, dexterity: 0.2, archery: 0.2}
      tactics: Blocks the way and strikes the lightest armour in reach.
      look: behind a dented shield
    great-fighter:
      class: fighter
      role: Hits first, and hits hardest.
      scores: [str, con, dex, wis, int, cha]
      melee: [greatsword, greataxe]
      lesser: longsword
      ranged: [javelin, composite-longbow]
      armour: [scale-mail, banded-mail, full-plate]
      feats: *fighter-feats
      wants: *fighter-wants
      tactics: Charges the lightest armour and keeps swinging.
      look: in scarred armour
    archer-fighter:
      class: fighter
      only: opponent
      scores: [dex, str, con, wis, int, cha]
      melee: [longsword, scimitar]
      ranged: [longbow, composite-longbow]
      armour: [studded-leather, chain-shirt]
      feats: [weapon-specialization, greater-weapon-focus, greater-weapon-specialization, improved-critical, point-blank-shot, rapid-shot,
              precise-shot, weapon-focus, manyshot, improved-precise-shot, dodge, mobility, shot-on-the-run]
      wants: &archer-wants
        {ranged: 3, armour: 2, melee: 0.5, dexterity: 2.5, strength: 0.8, health: 1.2, resistance: 1.5, protection: 1, archery: 1,
         elven-boots: 0.5, eagle-eyes: 0.5, dusty-rose: 0.6, luckstone: 1, freedom: 1, manual-of-health: 0.7, manual-of-quickness: 1.5, blue-sphere: 0.8}
      behaviour: ranged
      leanings: [melee]
      tactics: Shoots from cover, and draws steel when reached.
      look: holding a bow half drawn
    barbarian:
      class: barbarian
      role: Rages into the thick of it, and draws the blows.
      scores: [str, con, dex, wis, int, cha]
      melee: [greataxe]
      lesser: battleaxe
      ranged: [javelin, composite-longbow]
      armour: [studded-leather, chain-shirt, breastplate]
      feats: [power-attack, cleave, improved-critical, weapon-focus, iron-will, great-cleave]
      wants: *fighter-wants
      tactics: Rages at once, charges, and never retreats.
      look: in furs and war paint
    paladin:
      class: paladin
      role: Stands between the party and whatever is evil.
      scores: [str, cha, con, wis, dex, int]
      melee: [longsword, warhammer]
      ranged: [javelin]
      armour: [scale-mail, banded-mail, full-plate]
      shield: [heavy-wooden-shield, heavy-steel-shield]
      tools: [wooden-holy-symbol]
      feats: [weapon-focus, improved-critical, power-attack, cleave]
      wants: {melee: 3, armour: 3, shield: 1.5, gauntlets: 2.5, strength: 2.5, charisma: 2, wisdom: 1.2, protection: 1, striding: 0.7, pink-rhomboid: 1,
              dusty-rose: 0.6, luckstone: 1, freedom: 1, manual-of-health: 0.7, manual-of-exercise: 1.5, curing-wand: 0.8, tome-of-influence: 0.5}
      tactics: Offers terms once, then smites.
      look: in a white surcoat
    ranger:
      class: ranger
      role: Spots the ambush, finds the safe camp and shoots from the second rank.
      scores: [dex, str, con, wis, int, cha]
      melee: [longsword]
      ranged: [longbow, composite-longbow]
      armour: [studded-leather, chain-shirt]
      mithral: true
      feats: [point-blank-shot, precise-shot, improved-critical, weapon-focus, expert-watchperson]
      wants: *archer-wants
      behaviour: ranged
      leanings: [melee]
      tactics: Shoots from hiding, and gives ground to keep shooting.
      look: in a hood the colour of moss
    rogue:
      class: rogue
      role: Finds the traps, opens the locks and strikes from the flank.
      scores: [dex, int, con, str, wis, cha]
      melee: [rapier, short-sword]
      ranged: [shortbow]
      armour: [leather, studded-leather, chain-shirt]
      mithral: true
      tools: [thieves-tools]
      feats: [weapon-finesse, improved-initiative, improved-critical, weapon-focus, dodge, mobility, spring-attack, nimble-fingers]
      wants: {melee: 2.5, armour: 2, ranged: 1, dexterity: 2.5, natural-armour: 1, pink-rhomboid: 1.3, resistance: 1.5, protection: 1, fine-picks: 1, minute-goggles: 0.7,
              elven-boots: 0.6, strength: 0.5, dusty-rose: 0.6, luckstone: 1, freedom: 1, manual-of-health: 0.7, manual-of-quickness: 1.5}
      leanings: [sneak]
      tactics: Works round to a flank, and flees at half hit points.
      look: in soft boots and a dark hood
    monk:
      class: monk
      role: Slips past the front line to stun whoever is casting.
      scores: [str, wis, dex, con, int, cha]
      melee: [unarmed-strike]
      ranged: [dagger]
      feats: [weapon-focus, improved-critical, dodge, improved-grapple, mobility, spring-attack, power-attack]
      wants: {mighty-fists: 3, gauntlets: 2.5, strength: 2.5, dexterity: 1.5, bracers: 2, resistance: 1.5, protection: 1.2, blue-sphere: 1.5, pink-rhomboid: 1.2,
              dusty-rose: 0.8, luckstone: 1, freedom: 1, manual-of-health: 0.7, manual-of-exercise: 1.5, tome-of-understanding: 1}
      tactics: Runs past the front rank to stun a caster.
      look: barefoot, in a patched robe
    bard:
      class: bard
      role: Does the talking, and makes everyone else better.
      scores: [cha, dex, con, str, int, wis]
      melee: [rapier]
      ranged: [shortbow]
      armour: [leather, studded-leather, chain-shirt]
      mithral: true
      tools: [instrument, spell-component-pouch]
      feats: [enchantment-focus, weapon-finesse, point-blank-shot, precise-shot, spell-penetration, combat-casting]
      wants: {charisma: 3, armour: 2, melee: 1, ranged: 1, dexterity: 1.5, health: 1.3, protection: 1, curing-wand: 1, elven-boots: 0.4,
              dusty-rose: 0.6, luckstone: 1.3, freedom: 1, manual-of-health: 0.7, tome-of-influence: 2, quicken-rod: 0.6}
      behaviour: caster
      leanings: [defensive]
      tactics: Sings first, then casts from behind allies.
      look: in a coat of faded ribbons
    healer:
      class: cleric
      only: player
      role: Keeps the party standing, and the undead at bay.
      scores: [wis, str, con, cha, dex, int]
      melee: [heavy-mace, morningstar]
      ranged: [light-crossbow]
      armour: [scale-mail, banded-mail, full-plate]
      shield: [heavy-wooden-shield, heavy-steel-shield]
      tools: [wooden-holy-symbol, spell-component-pouch]
      domains: [healing-domain, strength-domain]
      feats: &cleric-feats [combat-casting, weapon-focus, spell-penetration, quicken-spell, improved-initiative, extend-spell, power-attack]
      wants: &cleric-wants
        {wisdom: 3, armour: 3, shield: 1.5, melee: 1.3, resistance: 1.5, protection: 1, gauntlets: 1, strength: 1, curing-wand: 2, pearl: 0.5, striding: 0.6,
         pink-rhomboid: 1, dusty-rose: 0.6, luckstone: 1, freedom: 1, manual-of-health: 0.7, tome-of-understanding: 2, quicken-rod: 1,
         empower-rod: 0.6, maximize-rod: 0.5}
    war-priest:
      class: cleric
      only: opponent
      scores: [wis, con, str, cha, dex, int]
      melee: [heavy-mace, morningstar]
      ranged: [light-crossbow]
      armour: [scale-mail, banded-mail, full-plate]
      shield: [heavy-wooden-shield, heavy-steel-shield]
      tools: [wooden-holy-symbol, spell-component-pouch]
      domains: [destruction-domain, protection-domain]
      feats: *cleric-feats
      wants: *cleric-wants
      behaviour: caster
      leanings: [defensive, melee]
      tactics: Casts its highest spell first, and fights when reached.
      look: hung with iron prayer tokens
    druid:
      class: druid
      role: Heals, burns, and in time becomes a bear.
      scores: [wis, con, dex, str, int, cha]
      melee: [scimitar]
      ranged: [sling]
      armour: [leather, hide]
      shield: [heavy-wooden-shield]
      tools: [holly-and-mistletoe, spell-component-pouch]
      feats: [natural-spell, combat-casting, spell-focus, spell-penetration, track, empower-spell, quicken-spell]
      wants: {wisdom: 3, armour: 2, shield: 1.5, melee: 0.8, resistance: 1.5, protection: 1, dexterity: 0.8, curing-wand: 1.5, pearl: 0.5,
              pink-rhomboid: 1, dusty-rose: 0.6, luckstone: 1, freedom: 1, manual-of-health: 0.7, tome-of-understanding: 2, quicken-rod: 1, empower-rod: 1,
              maximize-rod: 0.5}
      behaviour: caster
      leanings: [melee]
      tactics: Casts from afar, and fights like a beast when cornered.
      look: crowned with antlers and ivy
    sorcerer:
      class: sorcerer
      role: Stays behind the armour, and ends fights with a word.
      scores: [cha, dex, con, wis, int, str]
      melee: [dagger]
      ranged: [light-crossbow]
      tools: [spell-component-pouch]
      feats: [toughness, spell-penetration, greater-spell-penetration, improved-initiative, spell-focus, empower-spell, combat-casting, greater-spell-focus]
      wants: {charisma: 3, health: 1.6, dexterity: 1.2, protection: 1.3, bracers: 1, missile-wand: 1.5, fireball-wand: 1.3, armour-scroll: 0.5,
              ranged: 0.3, empower-rod: 1.3, maximize-rod: 1.3, dusty-rose: 0.6, luckstone: 1.5, freedom: 1, manual-of-health: 0.7, tome-of-influence: 2.5,
              winged-boots: 0.8}
      behaviour: caster
      leanings: [offensive]
      tactics: Casts its highest spell first, and flees when reached.
      look: shedding sparks from the fingertips
    wizard:
      class: wizard
      role: Knows what the monster is, and has a spell for it.
      scores: [int, dex, con, wis, str, cha]
      melee: [dagger]
      ranged: [light-crossbow]
      tools: [spellbook, spell-component-pouch]
      feats: [toughness, spell-penetration, greater-spell-penetration, improved-initiative, spell-focus, quicken-spell, empower-spell,
              greater-spell-focus, combat-casting, maximize-spell, extend-spell, silent-spell, still-spell]
      wants: {intellect: 3, health: 1.6, dexterity: 1.2, resistance: 1.5, protection: 1.3, bracers: 1, missile-wand: 1.5, fireball-wand: 1.3,
              armour-scroll: 0.5, pearl: 0.6, ranged: 0.3, empower-rod: 1.3, quicken-rod: 1.3, dusty-rose: 0.6, luckstone: 1, force-shield: 0.6,
              manual-of-health: 0.7, tome-of-thought: 2.5, winged-boots: 0.8}
      behaviour: caster
      leanings: [offensive]
      tactics: Keeps allies in front and casts its highest spell first.
      look: in a robe scorched at the cuffs
    footman:
      class: warrior
      scores: [str, con, dex, wis, int, cha]
      melee: [longsword, battleaxe, morningstar]
      ranged: [javelin]
      armour: [leather, studded-leather, scale-mail, breastplate]
      shield: [light-wooden-shield, heavy-steel-shield]
      feats: [weapon-focus, improved-critical, toughness, power-attack, cleave]
      wants: {melee: 3, armour: 1, shield: 0.3, gauntlets: 2, strength: 2, resistance: 1, protection: 0.8}
      tactics: Fights beside its fellows, and runs when they do.
      look: in a borrowed helmet
    bowman:
      class: warrior
      scores: [dex, con, str, wis, int, cha]
      melee: [short-sword, handaxe]
      ranged: [shortbow]
      armour: [leather, studded-leather, chain-shirt]
      feats: [weapon-focus, improved-critical, point-blank-shot, rapid-shot, precise-shot]
      wants: {ranged: 3, armour: 1, melee: 0.5, dexterity: 2, resistance: 1, protection: 0.8}
      behaviour: ranged
      leanings: [melee]
      tactics: Shoots from the back, and runs when left alone.
      look: clutching a fistful of arrows
