# Edit anything here, then run `delvepress print` on this file.
# To have your editor check this file as you type, run `delvepress schema` on it.
format: 2
system: peril
seed: frozen
title: Encounter Deck for Peril 1
rules: for 3d6 roll-under rules
request: {count: 2, deck: encounter}
deck: encounter
party: four characters of level 1
coins: {silver: 10, copper: 1}
how_to_play:
- title: Using This Deck
  bullets:
  - "**Draw one** for guards, for an occupied area, or when wanderers come."
  - >-
    **The mix** follows one dungeon’s ecology: mostly its Primary monsters, then its Secondary and Tertiary,
    with a few strays.
  - "**Stars** rate it for this party: one is easy, two fair, three hard."
- title: Rolls and Fights
  bullets:
  - >-
    **Roll 3d6,** at or under your figure less Peril. 3 or 4 is a critical success, 17 or 18 a critical
    failure.
  - "**Each round,** characters act, then monsters. Players make all the rolls."
  - >-
    **Attack** with the monster’s To hit. **Dodge** with its To dodge. Take Armour from damage, leaving
    at least 1.
  - "**When half are down,** roll 3d6: over their Nerve, monsters flee."
  - "**To check for wanderers,** roll 1d6: they come on 1–2."

# A card each.
encounters:
- code: E1
  stars: 1
  groups:
  - {creature: rime-bat-1, hit_points: [4, 4, 4, 4, 4]}
  doing: harrying the weakest of the group
  notes: [Food thrown among the pack starts a squabble.]
- code: E2
  stars: 2
  groups:
  - {creature: walking-armour-1, hit_points: [9, 9, 9, 9]}
  doing: drawn along by a draught
  notes: [Shutting off the draught ends all interest.]

# Stat blocks, by id.
creatures:
  rime-bat-1:
    name: rime bat
    plural: rime bats
    kind: Frost folk
    family: animal
    rating: Peril 1
    challenge: 1
    faction: frost
    role: minion (1)
    look: Wings like frost on a window
    hit_points: 4
    vitals: {To hit: '+0', To dodge: '+0', Damage: 1d6, Armour: '0', Nerve: '8'}
    lines:
    - "**Icy nip:** attacks one of the rear two."
    - "**Brittle:** any hit with a torch kills it."
  walking-armour-1:
    name: walking armour
    plural: walking armours
    kind: Constructs
    family: construct
    rating: Peril 1
    challenge: 2
    faction: constructs
    role: standard (2)
    look: Polished, upright and empty
    hit_points: 9
    vitals: {To hit: −1, To dodge: −1, Damage: 1d6+2, Armour: '1', Nerve: –}
    lines:
    - "**Halberd:** attacks one of the front two. It never flees."
    - "**Catch:** Traps, in place of an attack, does it 2d6 damage."

# Credits and licences.
credits:
  version: 0.2.0
  command: delvepress deck encounter --seed frozen --system peril --count 2
  sources:
  - >-
    Procedure and odds from The Collaborative Gamer's dungeon system; wording, rules of play and companion
    tables by Delvepress.
  footnote: Roll 3d6; the target or less succeeds. Rules and wording by Delvepress.
  unlicensed: [Peril]
