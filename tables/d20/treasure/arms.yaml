# A row with no bonus is one of the named arms. `ability` adds a special ability and rolls again.

minor-weapon:
  title: Minor magic weapons
  origin: transcribed
  die: d%
  rows:
    01-70: {kind: weapon, bonus: 1}
    71-85: {kind: weapon, bonus: 2}
    86-90: {kind: weapon}
    91-100: {ability: true}

medium-weapon:
  title: Medium magic weapons
  origin: transcribed
  die: d%
  rows:
    01-10: {kind: weapon, bonus: 1}
    11-29: {kind: weapon, bonus: 2}
    30-58: {kind: weapon, bonus: 3}
    59-62: {kind: weapon, bonus: 4}
    63-68: {kind: weapon}
    69-100: {ability: true}

major-weapon:
  title: Major magic weapons
  origin: transcribed
  die: d%
  rows:
    01-20: {kind: weapon, bonus: 3}
    21-38: {kind: weapon, bonus: 4}
    39-49: {kind: weapon, bonus: 5}
    50-63: {kind: weapon}
    64-100: {ability: true}

minor-armour:
  title: Minor magic armour and shields
  origin: transcribed
  die: d%
  rows:
    01-60: {kind: shield, bonus: 1}
    61-80: {kind: armour, bonus: 1}
    81-85: {kind: shield, bonus: 2}
    86-87: {kind: armour, bonus: 2}
    88-89: {kind: armour}
    90-91: {kind: shield}
    92-100: {ability: true}

medium-armour:
  title: Medium magic armour and shields
  origin: transcribed
  die: d%
  rows:
    01-05: {kind: shield, bonus: 1}
    06-10: {kind: armour, bonus: 1}
    11-20: {kind: shield, bonus: 2}
    21-30: {kind: armour, bonus: 2}
    31-40: {kind: shield, bonus: 3}
    41-50: {kind: armour, bonus: 3}
    51-55: {kind: shield, bonus: 4}
    56-57: {kind: armour, bonus: 4}
    58-60: {kind: armour}
    61-63: {kind: shield}
    64-100: {ability: true}

major-armour:
  title: Major magic armour and shields
  origin: transcribed
  die: d%
  rows:
    01-08: {kind: shield, bonus: 3}
    09-16: {kind: armour, bonus: 3}
    17-27: {kind: shield, bonus: 4}
    28-38: {kind: armour, bonus: 4}
    39-49: {kind: shield, bonus: 5}
    50-57: {kind: armour, bonus: 5}
    58-60: {kind: armour}
    61-63: {kind: shield}
    64-100: {ability: true}

arms-prices:
  title: What fine arms cost over plain ones
  origin: transcribed
  note: In gold pieces. The price of a bonus is multiplied by the square of the total bonus.
  entries:
    weapon: {masterwork: 300, bonus: 2000}
    armour: {masterwork: 150, bonus: 1000}
    shield: {masterwork: 150, bonus: 1000}

found-weapon:
  title: Weapons found
  origin: original
  rows:
    - {weight: 12, text: longsword}
    - {weight: 6, text: dagger}
    - {weight: 6, text: short-sword}
    - {weight: 6, text: greatsword}
    - {weight: 5, text: battleaxe}
    - {weight: 5, text: greataxe}
    - {weight: 5, text: rapier}
    - {weight: 4, text: scimitar}
    - {weight: 5, text: heavy-mace}
    - {weight: 2, text: light-mace}
    - {weight: 4, text: morningstar}
    - {weight: 4, text: warhammer}
    - {weight: 3, text: spear}
    - {weight: 2, text: shortspear}
    - {weight: 2, text: longspear}
    - {weight: 2, text: quarterstaff}
    - {weight: 3, text: bastard-sword}
    - {weight: 2, text: dwarven-waraxe}
    - {weight: 2, text: falchion}
    - {weight: 2, text: flail}
    - {weight: 1, text: heavy-flail}
    - {weight: 2, text: halberd}
    - {weight: 1, text: glaive}
    - {weight: 2, text: handaxe}
    - {weight: 1, text: heavy-pick}
    - {weight: 1, text: kukri}
    - {weight: 1, text: trident}
    - {weight: 1, text: scythe}
    - {weight: 4, text: longbow}
    - {weight: 3, text: composite-longbow}
    - {weight: 3, text: shortbow}
    - {weight: 4, text: light-crossbow}
    - {weight: 3, text: heavy-crossbow}

found-armour:
  title: Armour found
  origin: original
  rows:
    - {weight: 2, text: leather}
    - {weight: 4, text: studded-leather}
    - {weight: 5, text: chain-shirt}
    - {weight: 1, text: hide}
    - {weight: 1, text: scale-mail}
    - {weight: 2, text: chainmail}
    - {weight: 4, text: breastplate}
    - {weight: 1, text: splint-mail}
    - {weight: 2, text: banded-mail}
    - {weight: 1, text: half-plate}
    - {weight: 4, text: full-plate}

found-shield:
  title: Shields found
  origin: original
  rows:
    - {weight: 2, text: buckler}
    - {weight: 1, text: light-wooden-shield}
    - {weight: 2, text: light-steel-shield}
    - {weight: 3, text: heavy-wooden-shield}
    - {weight: 8, text: heavy-steel-shield}
    - {weight: 1, text: tower-shield}
