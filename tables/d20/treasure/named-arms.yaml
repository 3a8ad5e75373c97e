magic-items:
  title: Magic items
  origin: transcribed
  note: A selection, with the odds of the full list. The notes are ours.
  entries:
    sleep-arrow: {name: sleep arrow, kind: weapon, price: 132, odds: {minor: 15}, plural: sleep arrows, note: "+1 arrow, nonlethal; the victim sleeps, Will DC 11"}
    screaming-bolt: {name: screaming bolt, kind: weapon, price: 267, odds: {minor: 10}, plural: screaming bolts, note: "+2 bolt; foes within 20 ft of its path are shaken, Will DC 14"}
    masterwork-silver-dagger: {name: masterwork silver dagger, kind: weapon, price: 322, odds: {minor: 20}, weight: 1, note: "+1 to hit, 1d4-1, 19-20; overcomes DR/silver"}
    masterwork-cold-iron-longsword: {name: masterwork cold iron longsword, kind: weapon, price: 330, odds: {minor: 20}, weight: 4, note: "+1 to hit, 1d8, 19-20; overcomes DR/cold iron"}
    javelin-of-lightning: {name: javelin of lightning, kind: weapon, price: 1500, odds: {minor: 10, medium: 9}, weight: 2, plural: javelins of lightning, note: "thrown once: 120 ft line, 5d6 electricity, Reflex DC 14 half"}
    arrow-of-giant-slaying: {name: arrow of giant slaying, kind: weapon, price: 2282, odds: {minor: 5, medium: 6}, plural: arrows of giant slaying, note: "+1 arrow; a giant that it hits dies, Fort DC 20"}
    greater-arrow-of-dragon-slaying: {name: greater arrow of dragon slaying, kind: weapon, price: 4057, odds: {medium: 4}, plural: greater arrows of dragon slaying, note: "+1 arrow; a dragon that it hits dies, Fort DC 23"}
    adamantine-dagger: {name: adamantine dagger, kind: weapon, price: 3002, odds: {minor: 10, medium: 9}, weight: 1, note: "+1 to hit, 1d4, 19-20; ignores hardness below 20"}
    adamantine-battleaxe: {name: adamantine battleaxe, kind: weapon, price: 3010, odds: {minor: 10, medium: 9}, weight: 6, note: "+1 to hit, 1d8, x3; ignores hardness below 20"}
    shatterspike: {name: shatterspike, kind: weapon, price: 4315, odds: {medium: 3}, weight: 4, note: "+1 longsword; +4 when sundering, with Improved Sunder"}
    dagger-of-venom: {name: dagger of venom, kind: weapon, price: 8302, odds: {medium: 6}, weight: 1, note: "+1 dagger; 1/day, poison: Fort DC 14, 1d10 Con twice"}
    trident-of-warning: {name: trident of warning, kind: weapon, price: 10115, odds: {medium: 5}, weight: 4, note: "+2 trident; senses hostile water creatures within 680 ft"}
    assassins-dagger: {name: assassin's dagger, kind: weapon, price: 10302, odds: {medium: 6, major: 4}, weight: 1, note: "+2 dagger; +1 to the DC of a death attack"}
    shifters-sorrow: {name: shifter's sorrow, kind: weapon, price: 12780, odds: {medium: 5, major: 3}, weight: 10, note: "+1 silver two-bladed sword; +2d6 against shapechangers"}
    flame-tongue: {name: flame tongue, kind: weapon, price: 20715, odds: {medium: 8, major: 4}, weight: 4, note: "+1 longsword, +1d6 fire; 1/day, a 30 ft ray for 4d6 fire"}
    luck-blade: {name: luck blade, kind: weapon, price: 22060, odds: {medium: 5, major: 4}, weight: 2, note: "+2 short sword; +1 on saves and one reroll a day"}
    sword-of-subtlety: {name: sword of subtlety, kind: weapon, price: 22310, odds: {medium: 7, major: 7}, weight: 2, note: "+1 short sword; +4 to hit and damage on a sneak attack"}
    nine-lives-stealer: {name: nine lives stealer, kind: weapon, price: 23057, odds: {medium: 4, major: 6}, weight: 4, note: "+2 longsword; nine times, a critical kills, Fort DC 20"}
    sword-of-life-stealing: {name: sword of life stealing, kind: weapon, price: 25715, odds: {medium: 3, major: 5}, weight: 4, note: "+2 longsword; a critical gives a negative level, and you 1d6 hp"}
    oathbow: {name: oathbow, kind: weapon, price: 25600, odds: {medium: 2, major: 4}, weight: 3, note: "+2 composite longbow; 1/day, +5 and +2d6 against one sworn foe"}
    mace-of-terror: {name: mace of terror, kind: weapon, price: 38552, odds: {major: 5}, weight: 8, note: "+2 heavy mace; 3/day, 30 ft cone flees 7 rounds, Will DC 16"}
    life-drinker: {name: life-drinker, kind: weapon, price: 40320, odds: {major: 6}, weight: 12, note: "+1 greataxe; each hit gives two negative levels, and you one"}
    rapier-of-puncturing: {name: rapier of puncturing, kind: weapon, price: 50320, odds: {major: 5}, weight: 2, note: "+2 rapier, 1 Con a hit; 3/day, a touch deals 1d6 Con"}
    sun-blade: {name: sun blade, kind: weapon, price: 50335, odds: {major: 6}, weight: 2, note: "+2 bastard sword, light to wield; +4 against evil, double damage to undead"}
    frost-brand: {name: frost brand, kind: weapon, price: 54475, odds: {major: 6}, weight: 8, note: "+3 greatsword, +1d6 cold; gives fire resistance 10"}
    dwarven-thrower: {name: dwarven thrower, kind: weapon, price: 60312, odds: {major: 5}, weight: 5, note: "+2 warhammer; for a dwarf +3, thrown 30 ft for +1d8, and returns"}
    mace-of-smiting: {name: mace of smiting, kind: weapon, price: 75312, odds: {major: 4}, weight: 8, note: "+3 heavy mace; +5 against constructs, which a critical destroys"}
    holy-avenger: {name: holy avenger, kind: weapon, price: 120630, odds: {major: 2}, weight: 4, note: "+2 longsword; for a paladin +5, +2d6 against evil, spell resistance 5 + level"}
    mithral-shirt: {name: mithral shirt, kind: armour, price: 1100, odds: {minor: 50, medium: 25}, weight: 10, note: "light armour: AC +4, max Dex +6, no check penalty"}
    suit-of-dragonhide-plate: {name: suit of dragonhide plate, kind: armour, price: 3300, odds: {minor: 30, medium: 20}, weight: 50, note: "AC +8, max Dex +1, checks -5; druids may wear it"}
    suit-of-elven-chain: {name: suit of elven chain, kind: armour, price: 4150, odds: {minor: 20, medium: 12}, weight: 20, note: "light armour: AC +5, max Dex +4, checks -2"}
    suit-of-rhino-hide: {name: suit of rhino hide, kind: armour, price: 5165, odds: {medium: 10}, weight: 25, note: "AC +5, max Dex +4, checks -1; +2d6 damage on a charge"}
    adamantine-breastplate: {name: adamantine breastplate, kind: armour, price: 10200, odds: {medium: 15, major: 10}, weight: 30, note: "AC +5, max Dex +3, checks -3, DR 2/-"}
    suit-of-dwarven-plate: {name: suit of dwarven plate, kind: armour, price: 16500, odds: {medium: 15, major: 10}, weight: 50, note: "AC +8, max Dex +1, checks -5, DR 3/-"}
    suit-of-banded-mail-of-luck: {name: suit of banded mail of luck, kind: armour, price: 18900, odds: {medium: 3, major: 12}, weight: 35, note: "AC +9, max Dex +1; once a week, a foe rerolls a hit"}
    suit-of-celestial-armour: {name: suit of celestial armour, kind: armour, price: 22400, odds: {major: 18}, weight: 20, note: "light armour: AC +8, max Dex +8; 1/day, fly for 5 minutes"}
    suit-of-plate-of-the-deep: {name: suit of plate of the deep, kind: armour, price: 24650, odds: {major: 10}, weight: 50, note: "AC +9, max Dex +1; breathe and swim freely under water"}
    breastplate-of-command: {name: breastplate of command, kind: armour, price: 25400, odds: {major: 15}, weight: 30, note: "AC +7, max Dex +3; +2 on Cha checks and turning"}
    suit-of-mithral-plate-of-speed: {name: suit of mithral plate of speed, kind: armour, price: 26500, odds: {major: 15}, weight: 25, note: "AC +9, max Dex +3; 10 rounds a day, an extra attack and +30 ft"}
    darkwood-buckler: {name: darkwood buckler, kind: shield, price: 205, odds: {minor: 30, medium: 20}, weight: 2.5, note: "AC +1, no check penalty"}
    darkwood-shield: {name: darkwood shield, kind: shield, price: 257, odds: {minor: 50, medium: 25}, weight: 5, note: "AC +2, no check penalty"}
    mithral-heavy-shield: {name: mithral heavy shield, kind: shield, price: 1020, odds: {minor: 15, medium: 25}, weight: 5, note: "AC +2, no check penalty"}
    casters-shield: {name: caster's shield, kind: shield, price: 3153, odds: {minor: 5, medium: 15, major: 20}, weight: 5, note: "AC +2; a spell up to 3rd level can be scribed on its back"}
    spined-shield: {name: spined shield, kind: shield, price: 5580, odds: {medium: 5, major: 20}, weight: 15, note: "AC +3; 3/day, fires a +1 spine 120 ft for 1d10+1"}
    lions-shield: {name: lion's shield, kind: shield, price: 9170, odds: {medium: 5, major: 20}, weight: 15, note: "AC +4; 3/day, it bites at your base attack for 2d6"}
    winged-shield: {name: winged shield, kind: shield, price: 17257, odds: {medium: 5, major: 30}, weight: 10, note: "AC +5; 1/day, carries you at 60 ft for 5 minutes"}
    absorbing-shield: {name: absorbing shield, kind: shield, price: 50170, odds: {major: 10}, weight: 15, note: "AC +3; every two days, its touch turns an object to dust"}
