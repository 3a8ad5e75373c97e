mundane-items:
  title: Mundane items
  origin: original
  note: A row names a piece of d20/gear, or a kind of arms to roll.
  rows:
    - {weight: 4, gear: alchemists-fire, count: <1d4>}
    - {weight: 3, gear: acid, count: <2d4>}
    - {weight: 2, gear: smokestick, count: <1d4>}
    - {weight: 3, gear: holy-water, count: <1d4>}
    - {weight: 3, gear: antitoxin, count: <1d4>}
    - {weight: 2, gear: everburning-torch}
    - {weight: 3, gear: tanglefoot-bag, count: <1d4>}
    - {weight: 2, gear: thunderstone, count: <1d4>}
    - {weight: 7, arms: armour}
    - {weight: 7, arms: armour, masterwork: true}
    - {weight: 5, arms: shield, masterwork: true}
    - {weight: 40, arms: weapon, masterwork: true}
    - {weight: 2, gear: climbers-kit}
    - {weight: 1, gear: disguise-kit}
    - {weight: 3, gear: healers-kit}
    - {weight: 2, gear: silver-holy-symbol}
    - {weight: 1, gear: artisans-tools}
    - {weight: 1, gear: magnifying-glass}
    - {weight: 2, gear: masterwork-instrument}
    - {weight: 3, gear: masterwork-thieves-tools}
    - {weight: 2, gear: spyglass}
    - {weight: 1, gear: bullseye-lantern}
    - {weight: 1, gear: silk-rope}
