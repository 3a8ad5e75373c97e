# An ability costs either `bonus` more plusses or `price` gold pieces. `needs` lists damage types.

arms-abilities:
  title: Special abilities of magic arms
  origin: corrected
  note: A selection. One that fits two kinds of arms has the same odds for both. The notes are ours.
  entries:
    undead-bane: {name: "{arms} of undead bane", fits: [melee, ranged], bonus: 1, odds: {minor: 5, medium: 3, major: 2}, note: "+2 to hit and +2d6+2 damage against undead"}
    giant-bane: {name: "{arms} of giant bane", fits: [melee, ranged], bonus: 1, odds: {minor: 5, medium: 3, major: 2}, note: "+2 to hit and +2d6+2 damage against giants"}
    defending: {name: "defending {arms}", fits: [melee], bonus: 1, odds: {minor: 7, medium: 6}, note: "its bonus can go to AC instead"}
    flaming: {name: "flaming {arms}", fits: [melee, ranged], bonus: 1, odds: {minor: 10, medium: 7, major: 3}, note: "+1d6 fire"}
    frost: {name: "frost {arms}", fits: [melee, ranged], bonus: 1, odds: {minor: 10, medium: 7, major: 3}, note: "+1d6 cold"}
    shock: {name: "shock {arms}", fits: [melee, ranged], bonus: 1, odds: {minor: 10, medium: 7, major: 3}, note: "+1d6 electricity"}
    ghost-touch: {name: "ghost touch {arms}", fits: [melee], bonus: 1, odds: {minor: 9, medium: 5, major: 3}, note: "never misses a foe for being incorporeal"}
    keen: {name: "keen {arms}", fits: [melee], needs: [slashing, piercing], bonus: 1, odds: {minor: 11, medium: 6}, note: "that threat range is doubled"}
    merciful: {name: "merciful {arms}", fits: [melee, ranged], bonus: 1, odds: {minor: 4, medium: 2}, note: "+1d6 damage, all nonlethal, at will"}
    mighty-cleaving: {name: "{arms} of mighty cleaving", fits: [melee], bonus: 1, odds: {minor: 7, medium: 4, major: 2}, note: "one extra Cleave a round"}
    spell-storing: {name: "{arms} of spell storing", fits: [melee], bonus: 1, odds: {minor: 5, medium: 5, major: 3}, note: "holds a spell up to 3rd level, cast on a hit"}
    throwing: {name: "{arms} of throwing", fits: [melee], bonus: 1, odds: {minor: 4, medium: 4, major: 4}, note: "can be thrown, range 10 ft"}
    thundering: {name: "thundering {arms}", fits: [melee, ranged], bonus: 1, odds: {minor: 4, medium: 2, major: 4}, note: "a critical adds 1d8 sonic and deafens, Fort DC 14"}
    vicious: {name: "vicious {arms}", fits: [melee], bonus: 1, odds: {minor: 4, medium: 4, major: 4}, note: "+2d6 damage, and 1d6 to the wielder"}
    anarchic: {name: "anarchic {arms}", fits: [melee, ranged], bonus: 2, odds: {medium: 3, major: 5}, note: "+2d6 against lawful foes"}
    axiomatic: {name: "axiomatic {arms}", fits: [melee, ranged], bonus: 2, odds: {medium: 3, major: 5}, note: "+2d6 against chaotic foes"}
    disruption: {name: "{arms} of disruption", fits: [melee], needs: [bludgeoning], bonus: 2, odds: {medium: 3, major: 3}, note: "destroys undead that it hits, Will DC 14"}
    flaming-burst: {name: "flaming burst {arms}", fits: [melee, ranged], bonus: 2, odds: {medium: 3, major: 5}, note: "+1d6 fire, and 1d10 more on a critical"}
    icy-burst: {name: "icy burst {arms}", fits: [melee, ranged], bonus: 2, odds: {medium: 3, major: 5}, note: "+1d6 cold, and 1d10 more on a critical"}
    shocking-burst: {name: "shocking burst {arms}", fits: [melee, ranged], bonus: 2, odds: {medium: 3, major: 5}, note: "+1d6 electricity, and 1d10 more on a critical"}
    holy: {name: "holy {arms}", fits: [melee, ranged], bonus: 2, odds: {medium: 3, major: 5}, note: "+2d6 against evil foes"}
    wounding: {name: "{arms} of wounding", fits: [melee], bonus: 2, odds: {medium: 2, major: 4}, note: "each hit deals 1 Con"}
    speed: {name: "{arms} of speed", fits: [melee, ranged], bonus: 3, odds: {major: 5}, note: "one extra attack in a full attack"}
    brilliant-energy: {name: "brilliant energy {arms}", fits: [melee, ranged], bonus: 4, odds: {major: 3}, note: "ignores armour and shields; harms only the living"}
    dancing: {name: "dancing {arms}", fits: [melee], bonus: 4, odds: {major: 2}, note: "fights by itself for 4 rounds in 8"}
    vorpal: {name: "vorpal {arms}", fits: [melee], needs: [slashing], bonus: 5, odds: {major: 2}, note: "a confirmed natural 20 beheads"}
    distance: {name: "{arms} of distance", fits: [ranged], bonus: 1, odds: {minor: 13, medium: 8, major: 4}, note: "that range is doubled"}
    seeking: {name: "seeking {arms}", fits: [ranged], bonus: 1, odds: {minor: 10, medium: 5, major: 2}, note: "ignores concealment"}
    glamered: {name: "glamered {arms}", fits: [armour], price: 2700, odds: {minor: 25, medium: 5, major: 3}, note: "looks like ordinary clothes on command"}
    light-fortification: {name: "{arms} of light fortification", fits: [armour, shield], bonus: 1, odds: {minor: 7, medium: 3, major: 1}, note: "25% of criticals and sneak attacks fail"}
    fortification: {name: "{arms} of fortification", fits: [armour, shield], bonus: 3, odds: {medium: 5, major: 5}, note: "75% of criticals and sneak attacks fail"}
    heavy-fortification: {name: "{arms} of heavy fortification", fits: [armour, shield], bonus: 5, odds: {major: 2}, note: "immune to criticals and sneak attacks"}
    slick: {name: "slick {arms}", fits: [armour], price: 3750, odds: {minor: 20, medium: 3}, note: "+5 Escape Artist"}
    shadow: {name: "shadow {arms}", fits: [armour], price: 3750, odds: {minor: 20, medium: 3}, note: "+5 Hide"}
    silent-moves: {name: "{arms} of silent moves", fits: [armour], price: 3750, odds: {minor: 20, medium: 3}, note: "+5 Move Silently"}
    deep-shadow: {name: "{arms} of deep shadow", fits: [armour], price: 15000, odds: {minor: 1, medium: 10, major: 3}, note: "+10 Hide"}
    utter-silence: {name: "{arms} of utter silence", fits: [armour], price: 33750, odds: {major: 5}, note: "+15 Move Silently"}
    lesser-spell-resistance: {name: "{arms} of lesser spell resistance", fits: [armour, shield], bonus: 2, odds: {minor: 4, medium: 2}, note: "spell resistance 13"}
    spell-resistance: {name: "{arms} of spell resistance", fits: [armour, shield], bonus: 3, odds: {medium: 5, major: 2}, note: "spell resistance 15"}
    greater-spell-resistance: {name: "{arms} of greater spell resistance", fits: [armour, shield], bonus: 5, odds: {major: 2}, note: "spell resistance 19"}
    acid-resistance: {name: "{arms} of acid resistance", fits: [armour, shield], price: 18000, odds: {medium: 5, major: 3}, note: "acid resistance 10"}
    cold-resistance: {name: "{arms} of cold resistance", fits: [armour, shield], price: 18000, odds: {medium: 5, major: 3}, note: "cold resistance 10"}
    fire-resistance: {name: "{arms} of fire resistance", fits: [armour, shield], price: 18000, odds: {medium: 5, major: 3}, note: "fire resistance 10"}
    electricity-resistance: {name: "{arms} of electricity resistance", fits: [armour, shield], price: 18000, odds: {medium: 5, major: 3}, note: "electricity resistance 10"}
    improved-fire-resistance: {name: "{arms} of improved fire resistance", fits: [armour, shield], price: 42000, odds: {major: 5}, note: "fire resistance 20"}
    improved-cold-resistance: {name: "{arms} of improved cold resistance", fits: [armour, shield], price: 42000, odds: {major: 5}, note: "cold resistance 20"}
    ghost-touch-armour: {name: "ghost touch {arms}", fits: [armour, shield], bonus: 3, odds: {medium: 5, major: 5}, note: "counts against incorporeal attacks"}
    invulnerability: {name: "{arms} of invulnerability", fits: [armour], bonus: 3, odds: {medium: 5, major: 2}, note: "DR 5/magic"}
    etherealness: {name: "{arms} of etherealness", fits: [armour], price: 49000, odds: {major: 1}, note: "1/day, the wearer turns ethereal"}
    arrow-catching: {name: "{arms} of arrow catching", fits: [shield], bonus: 1, odds: {minor: 20, medium: 10, major: 5}, note: "+1 AC against missiles; draws those aimed within 5 ft"}
    blinding: {name: "blinding {arms}", fits: [shield], bonus: 1, odds: {minor: 10, medium: 5, major: 2}, note: "2/day, all within 20 ft are blind 1d4 rounds, Reflex DC 14"}
    arrow-deflection: {name: "{arms} of arrow deflection", fits: [shield], bonus: 2, odds: {minor: 17, medium: 10, major: 5}, note: "once a round, Reflex DC 20 turns a missile aside"}
    animated: {name: "animated {arms}", fits: [shield], bonus: 2, odds: {minor: 5, medium: 7, major: 5}, note: "floats on guard, leaving both hands free"}
    reflecting: {name: "reflecting {arms}", fits: [shield], bonus: 5, odds: {major: 2}, note: "1/day, turns a spell back on its caster"}
