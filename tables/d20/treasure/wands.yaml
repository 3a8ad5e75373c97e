magic-items:
  title: Magic items
  origin: transcribed
  note: A selection, with the odds of the full list. The notes are ours.
  entries:
    wand-of-magic-missile: {name: wand of magic missile, kind: wand, price: 750, odds: {minor: 3}, spell: magic-missile}
    wand-of-two-magic-missiles: {name: wand of two magic missiles, kind: wand, price: 2250, odds: {minor: 2}, note: "2 missiles of 1d4+1 force within 130 ft, never miss"}
    wand-of-three-magic-missiles: {name: wand of three magic missiles, kind: wand, price: 3750, odds: {minor: 1, medium: 3}, note: "3 missiles of 1d4+1 force within 150 ft, never miss"}
    wand-of-five-magic-missiles: {name: wand of five magic missiles, kind: wand, price: 6750, odds: {medium: 2, major: 3}, note: "5 missiles of 1d4+1 force within 190 ft, never miss"}
    wand-of-fireball: {name: wand of fireball, kind: wand, price: 11250, odds: {medium: 4, major: 2}, spell: fireball}
    wand-of-lightning-bolt: {name: wand of lightning bolt, kind: wand, price: 11250, odds: {medium: 4, major: 2}, spell: lightning-bolt}
    wand-of-searing-light: {name: wand of searing light, kind: wand, price: 13500, odds: {medium: 1, major: 2}, note: "ranged touch: 3d8 damage, or 6d6 to undead"}
    greater-wand-of-fireball: {name: greater wand of fireball, kind: wand, price: 22500, odds: {major: 1}, note: "20 ft radius, 10d6 fire, Reflex DC 14 half"}
    greater-wand-of-lightning-bolt: {name: greater wand of lightning bolt, kind: wand, price: 22500, odds: {major: 1}, note: "120 ft line, 10d6 electricity, Reflex DC 14 half"}
    wand-of-holy-smite: {name: wand of holy smite, kind: wand, price: 24000, odds: {major: 1}, note: "20 ft radius, 4d8 to evil creatures, Will DC 16 half"}
    wand-of-burning-hands: {name: wand of burning hands, kind: wand, price: 750, odds: {minor: 3}, spell: burning-hands}
    wand-of-charm-person: {name: wand of charm person, kind: wand, price: 750, odds: {minor: 3}, spell: charm-person}
    wand-of-colour-spray: {name: wand of colour spray, kind: wand, price: 750, odds: {minor: 3}, spell: color-spray}
    wand-of-cure-light-wounds: {name: wand of cure light wounds, kind: wand, price: 750, odds: {minor: 3}, spell: cure-light-wounds}
    wand-of-detect-secret-doors: {name: wand of detect secret doors, kind: wand, price: 750, odds: {minor: 3}, spell: detect-secret-doors}
    wand-of-enlarge-person: {name: wand of enlarge person, kind: wand, price: 750, odds: {minor: 3}, spell: enlarge-person}
    wand-of-shocking-grasp: {name: wand of shocking grasp, kind: wand, price: 750, odds: {minor: 3}, spell: shocking-grasp}
    wand-of-bears-endurance: {name: wand of bear's endurance, kind: wand, price: 4500, odds: {minor: 3, medium: 4}, spell: bears-endurance}
    wand-of-bulls-strength: {name: wand of bull's strength, kind: wand, price: 4500, odds: {minor: 3, medium: 4}, spell: bulls-strength}
    wand-of-cats-grace: {name: wand of cat's grace, kind: wand, price: 4500, odds: {minor: 3, medium: 4}, spell: cats-grace}
    wand-of-cure-moderate-wounds: {name: wand of cure moderate wounds, kind: wand, price: 4500, odds: {minor: 3, medium: 5}, spell: cure-moderate-wounds}
    wand-of-daylight: {name: wand of daylight, kind: wand, price: 4500, odds: {minor: 3, medium: 2}, spell: daylight}
    wand-of-delay-poison: {name: wand of delay poison, kind: wand, price: 4500, odds: {minor: 3, medium: 3}, spell: delay-poison}
    wand-of-eagles-splendour: {name: wand of eagle's splendour, kind: wand, price: 4500, odds: {minor: 3, medium: 4}, spell: eagles-splendor}
    wand-of-false-life: {name: wand of false life, kind: wand, price: 4500, odds: {minor: 3, medium: 2}, spell: false-life}
    wand-of-foxs-cunning: {name: wand of fox's cunning, kind: wand, price: 4500, odds: {minor: 3, medium: 4}, spell: foxs-cunning}
    wand-of-ghoul-touch: {name: wand of ghoul touch, kind: wand, price: 4500, odds: {minor: 2, medium: 1}, spell: ghoul-touch}
    wand-of-hold-person: {name: wand of hold person, kind: wand, price: 4500, odds: {minor: 3, medium: 1}, spell: hold-person}
    wand-of-invisibility: {name: wand of invisibility, kind: wand, price: 4500, odds: {minor: 3, medium: 3}, spell: invisibility}
    wand-of-knock: {name: wand of knock, kind: wand, price: 4500, odds: {minor: 3, medium: 2}, spell: knock}
    wand-of-levitate: {name: wand of levitate, kind: wand, price: 4500, odds: {minor: 3, medium: 1}, spell: levitate}
    wand-of-acid-arrow: {name: wand of acid arrow, kind: wand, price: 4500, odds: {minor: 3, medium: 2}, spell: acid-arrow}
    wand-of-mirror-image: {name: wand of mirror image, kind: wand, price: 4500, odds: {minor: 3, medium: 2}, spell: mirror-image}
    wand-of-owls-wisdom: {name: wand of owl's wisdom, kind: wand, price: 4500, odds: {minor: 3, medium: 4}, spell: owls-wisdom}
    wand-of-silence: {name: wand of silence, kind: wand, price: 4500, odds: {minor: 3, medium: 2}, spell: silence}
    wand-of-web: {name: wand of web, kind: wand, price: 4500, odds: {minor: 3, medium: 2}, spell: web}
    wand-of-cure-serious-wounds: {name: wand of cure serious wounds, kind: wand, price: 11250, odds: {medium: 4, major: 3}, spell: cure-serious-wounds}
    wand-of-dispel-magic: {name: wand of dispel magic, kind: wand, price: 11250, odds: {medium: 3, major: 2}, spell: dispel-magic}
    wand-of-keen-edge: {name: wand of keen edge, kind: wand, price: 11250, odds: {medium: 2, major: 2}, spell: keen-edge}
    wand-of-slow: {name: wand of slow, kind: wand, price: 11250, odds: {medium: 2, major: 2}, spell: slow}
    wand-of-suggestion: {name: wand of suggestion, kind: wand, price: 11250, odds: {medium: 3, major: 2}, spell: suggestion}
    wand-of-charm-monster: {name: wand of charm monster, kind: wand, price: 21000, odds: {major: 4}, spell: charm-monster}
    wand-of-cure-critical-wounds: {name: wand of cure critical wounds, kind: wand, price: 21000, odds: {major: 5}, spell: cure-critical-wounds}
    wand-of-dimensional-anchor: {name: wand of dimensional anchor, kind: wand, price: 21000, odds: {major: 2}, spell: dimensional-anchor}
    wand-of-fear: {name: wand of fear, kind: wand, price: 21000, odds: {major: 3}, spell: fear}
    wand-of-greater-invisibility: {name: wand of greater invisibility, kind: wand, price: 21000, odds: {major: 4}, spell: greater-invisibility}
    wand-of-ice-storm: {name: wand of ice storm, kind: wand, price: 21000, odds: {major: 5}, spell: ice-storm}
    wand-of-neutralize-poison: {name: wand of neutralize poison, kind: wand, price: 21000, odds: {major: 4}, spell: neutralize-poison}
    wand-of-wall-of-fire: {name: wand of wall of fire, kind: wand, price: 21000, odds: {major: 4}, spell: wall-of-fire}
    wand-of-restoration: {name: wand of restoration, kind: wand, price: 26000, odds: {major: 2}, spell: restoration}
    wand-of-stoneskin: {name: wand of stoneskin, kind: wand, price: 33500, odds: {major: 1}, spell: stoneskin}
    staff-of-charming: {name: staff of charming, kind: staff, price: 16500, odds: {medium: 15, major: 3}, weight: 5, note: "charms a humanoid (1 charge, Will DC 11) or monster (2, DC 16)"}
    staff-of-fire: {name: staff of fire, kind: staff, price: 17750, odds: {medium: 15, major: 6}, weight: 5, note: "1 charge: 20 ft radius, 8d6 fire, Reflex DC 14 half"}
    staff-of-healing: {name: staff of healing, kind: staff, price: 27750, odds: {medium: 20, major: 6}, weight: 5, note: "1 charge heals 3d8+8 hp or 1d4 ability damage; 3 cure disease"}
    staff-of-size-alteration: {name: staff of size alteration, kind: staff, price: 29000, odds: {medium: 15, major: 2}, weight: 5, note: "1 charge: a humanoid grows or shrinks one size for 8 minutes"}
    staff-of-illumination: {name: staff of illumination, kind: staff, price: 48250, odds: {medium: 15, major: 5}, weight: 5, note: "3 charges: 80 ft burst, 6d6 and blinded, Reflex DC 22 half"}
    staff-of-frost: {name: staff of frost, kind: staff, price: 56250, odds: {medium: 5, major: 7}, weight: 5, note: "2 charges: 60 ft cone, 10d6 cold, Reflex DC 17 half"}
    staff-of-defence: {name: staff of defence, kind: staff, price: 58250, odds: {medium: 5, major: 7}, weight: 5, note: "1 charge: +4 shield or deflection bonus to AC for 15 minutes"}
    staff-of-evocation: {name: staff of evocation, kind: staff, price: 65000, odds: {major: 5}, weight: 5, note: "1 charge: 10d6 fireball, Reflex DC 14; 3: 13d6 chain lightning, DC 19"}
    staff-of-necromancy: {name: staff of necromancy, kind: staff, price: 65000, odds: {major: 5}, weight: 5, note: "2 charges: ranged touch, 1d4 negative levels; 1: paralysing touch, Fort DC 13"}
    staff-of-transmutation: {name: staff of transmutation, kind: staff, price: 65000, odds: {major: 5}, weight: 5, note: "3 charges: ranged touch, 26d6 damage, or 5d6 on Fort DC 19"}
    staff-of-life: {name: staff of life, kind: staff, price: 155750, odds: {major: 5}, weight: 5, note: "1 charge heals 130 hp; 5 charges revive the dead"}
    staff-of-power: {name: staff of power, kind: staff, price: 211000, odds: {major: 3}, weight: 5, note: "+2 quarterstaff, +2 AC and saves; 1 charge: 10d6 fireball, Reflex DC 14"}
    lesser-rod-of-enlarging: {name: lesser rod of enlarging, kind: rod, price: 3000, odds: {medium: 7}, weight: 5, note: "3/day, doubles the range of a spell up to 3rd level"}
    lesser-rod-of-extending: {name: lesser rod of extending, kind: rod, price: 3000, odds: {medium: 7}, weight: 5, note: "3/day, doubles the duration of a spell up to 3rd level"}
    lesser-rod-of-silence: {name: lesser rod of silence, kind: rod, price: 3000, odds: {medium: 7}, weight: 5, note: "3/day, cast a spell up to 3rd level without speaking"}
    lesser-rod-of-empowering: {name: lesser rod of empowering, kind: rod, price: 9000, odds: {medium: 7}, weight: 5, note: "3/day, adds half to the dice of a spell up to 3rd level"}
    lesser-rod-of-maximizing: {name: lesser rod of maximizing, kind: rod, price: 14000, odds: {medium: 4}, weight: 5, note: "3/day, a spell up to 3rd level rolls its maximum"}
    lesser-rod-of-quickening: {name: lesser rod of quickening, kind: rod, price: 35000, odds: {medium: 1, major: 4}, weight: 5, note: "3/day, cast a spell up to 3rd level as a free action"}
    rod-of-extending: {name: rod of extending, kind: rod, price: 11000, odds: {medium: 4, major: 2}, weight: 5, note: "3/day, doubles the duration of a spell up to 6th level"}
    rod-of-empowering: {name: rod of empowering, kind: rod, price: 32500, odds: {medium: 2, major: 6}, weight: 5, note: "3/day, adds half to the dice of a spell up to 6th level"}
    rod-of-maximizing: {name: rod of maximizing, kind: rod, price: 54000, odds: {major: 2}, weight: 5, note: "3/day, a spell up to 6th level rolls its maximum"}
    rod-of-quickening: {name: rod of quickening, kind: rod, price: 75500, odds: {major: 2}, weight: 5, note: "3/day, cast a spell up to 6th level as a free action"}
    greater-rod-of-silence: {name: greater rod of silence, kind: rod, price: 24500, odds: {major: 6}, weight: 5, note: "3/day, cast any spell without speaking"}
    greater-rod-of-empowering: {name: greater rod of empowering, kind: rod, price: 73000, odds: {major: 2}, weight: 5, note: "3/day, adds half to the dice of any spell"}
    immovable-rod: {name: immovable rod, kind: rod, price: 5000, odds: {medium: 7}, weight: 5, note: "fixes itself in mid-air and holds 8,000 lb"}
    rod-of-metal-and-mineral-detection: {name: rod of metal and mineral detection, kind: rod, price: 10500, odds: {medium: 7}, weight: 5, note: "points to the largest mass of metal within 30 ft"}
    rod-of-cancellation: {name: rod of cancellation, kind: rod, price: 11000, odds: {medium: 11, major: 4}, weight: 5, note: "once, its touch drains a magic item for ever, Will DC 23"}
    rod-of-flame-extinguishing: {name: rod of flame extinguishing, kind: rod, price: 15000, odds: {medium: 6, major: 3}, weight: 5, note: "puts out fires by touch; 3/day, 6d6 to a fire creature"}
    rod-of-the-viper: {name: rod of the viper, kind: rod, price: 19000, odds: {medium: 8, major: 4}, weight: 5, note: "+2 heavy mace; 1/day it bites: Fort DC 14, 1d10 Con"}
    rod-of-enemy-detection: {name: rod of enemy detection, kind: rod, price: 23500, odds: {major: 5}, weight: 5, note: "3/day, points to hostile creatures within 60 ft for 10 minutes"}
    rod-of-withering: {name: rod of withering, kind: rod, price: 25000, odds: {major: 5}, weight: 5, note: "+1 light mace; touch deals 1d4 Str and 1d4 Con, Fort DC 17"}
    rod-of-thunder-and-lightning: {name: rod of thunder and lightning, kind: rod, price: 33000, odds: {major: 5}, weight: 5, note: "+2 light mace; 1/day, 200 ft line, 9d6 electricity, Reflex DC 16 half"}
    rod-of-negation: {name: rod of negation, kind: rod, price: 37000, odds: {major: 4}, weight: 5, note: "3/day, a ray dispels an item's effect at d20+15"}
    rod-of-absorption: {name: rod of absorption, kind: rod, price: 50000, odds: {major: 3}, weight: 5, note: "swallows 50 levels of spells aimed at you, to power your own"}
    rod-of-flailing: {name: rod of flailing, kind: rod, price: 50000, odds: {major: 4}, weight: 5, note: "+3 dire flail; 1/day, +4 AC and saves for 10 minutes"}
    rod-of-rulership: {name: rod of rulership, kind: rod, price: 60000, odds: {major: 2}, weight: 5, note: "300 HD within 120 ft obey, 500 minutes in all; Int 12+: Will DC 16"}
