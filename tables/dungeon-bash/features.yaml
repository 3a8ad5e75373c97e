room-features:
  title: Room Features
  origin: original
  note: The advanced generator's d12, holding every feature that the text lists.
  die: d12
  rows:
    1: <chasms>
    2: <pools>
    3: <rubble>
    4: <rough-floors>
    5: <fittings>
    6: <chests>
    7: pillars
    8: <furniture>
    9: locked-door
    10: secret-door
    11-12: none

corridor-features:
  title: Corridor Features
  origin: original
  die: d12
  rows:
    1: <chasms>
    2: <rubble>
    3: <rough-floors>
    4: pool
    5-12: none

chasms: {title: Chasms, origin: original, rows: [chasm, chasm-bridge, chasm-beam, lava-chasm]}
chasm-breadths: {title: "A Chasm's Breadth, in Squares", origin: transcribed, rows: [2, 3, 4]}
pools: {title: Pools, origin: original, die: d6, rows: {1-3: pool, 4-5: foul-pool, 6: lava-pool}}
rubble: {title: Rubble, origin: original, rows: [rubble, dense-rubble]}
rough-floors: {title: Rough Floors, origin: original, die: d6, rows: {1-4: trash, 5-6: flagstones}}
fittings: {title: Fittings, origin: original, rows: [fountain, weapon-rack]}
chests: {title: Chests, origin: original, rows: [chest, locked-chest]}
furniture: {title: Furniture, origin: original, rows: [barrels, beds, table]}
room-lights: {title: Light in a Room, origin: original, die: d6, rows: {1-3: dark, 4: candle, 5: lantern, 6: torches}}
corridor-lights: {title: Light in a Corridor, origin: original, die: d6, rows: {1-5: dark, 6: torches}}
rack-weapons: {title: Weapons on a Rack, origin: transcribed, rows: [<1d3+2>]}
room-cache: {title: "A Searched Room's Coins, in Gold Pieces a Level", origin: transcribed, rows: [<1d6>]}

features:
  title: Features and Their Rules
  origin: transcribed
  note: Each is read aloud from the entry of story/features named by `sight`, or else by its own id. Lock DCs are ours. With a plot, only chests, doors and what can be `anywhere` are kept.
  entries:
    none: {}
    locked-door: {}
    secret-door: {}
    chasm:
      anywhere: yes
      chasm: chasm
      notes: ["**Chasm:** {breadth} ft across (Jump DC {breadth}, doubled with no 20 ft run) and 60 ft deep (6d6; Climb DC 15)."]
    chasm-bridge:
      anywhere: yes
      chasm: chasm
      crossing: bridge
      notes: ["**Chasm:** {breadth} ft across (Jump DC {breadth}) and 60 ft deep (6d6; Climb DC 15). The bridge is sound, and 5 ft wide."]
    chasm-beam:
      anywhere: yes
      chasm: chasm
      crossing: beam
      notes: ["**Chasm:** {breadth} ft across (Jump DC {breadth}) and 60 ft deep (6d6; Climb DC 15). The beam is Balance DC 15; failing by 5 is a fall."]
    lava-chasm:
      chasm: lava-chasm
      crossing: bridge
      not_in: [frozen-keep, flooded-mine, smugglers-den, overgrown-ruin]
      notes: ["**Chasm:** {breadth} ft across (Jump DC {breadth}), with a sound 5 ft bridge. The lava, 60 ft down, deals 20d6 a round, then 10d6 for 1d3 rounds."]
    pool:
      props: [{kind: water, spot: scattered, size: [2, 2]}]
      notes: ["**Pool:** knee deep. Each square costs two of movement."]
    foul-pool:
      props: [{kind: foul-water, spot: scattered, size: [2, 2]}]
      notes: ["**Pool:** each square costs two of movement. Each round in it, Fort DC 15 or fall ill: 1d4 Str and 1d4 Dex damage each day, until two daily saves in a row succeed."]
    lava-pool:
      not_in: [frozen-keep, flooded-mine, smugglers-den, overgrown-ruin]
      props: [{kind: lava, spot: corner, size: [2, 2]}]
      notes: ["**Lava:** each square costs two of movement. It deals 2d6 fire a round, then 1d6 for 1d3 rounds after leaving."]
    rubble:
      anywhere: yes
      props: [{kind: rubble, spot: scattered, size: [2, 2]}]
      notes: ["**Rubble:** +2 to Balance and Tumble DCs."]
    dense-rubble:
      anywhere: yes
      props: [{kind: dense-rubble, spot: scattered, size: [2, 2]}]
      notes: ["**Rubble:** each square costs two of movement; +5 to Balance and Tumble DCs, +2 to Move Silently DCs."]
    trash:
      props: [{kind: trash, count: 2, spot: scattered}]
      notes: ["**Refuse:** each heap costs two squares of movement."]
    flagstones:
      anywhere: yes
      props: [{kind: flagstones, spot: middle, size: [3, 2]}]
      notes: ["**Flagstones:** running or charging over them needs Balance DC 10; on a failure, no movement that round."]
    fountain:
      props: [{kind: fountain, spot: middle}]
      notes: ["**Fountain:** a drink heals 2d8+2 hit points, four times a day in all."]
    weapon-rack:
      props: [{kind: weapon-rack, spot: wall}]
      holds: weapons
      where: "**Rack**"
    chest:
      props: [{kind: chest, spot: wall}]
      holds: treasure
      where: "**Chest**, unlocked"
    locked-chest:
      sight: chest
      props: [{kind: chest, spot: wall}]
      holds: treasure
      where: "**Chest**, locked (Open Lock DC {half:20}, Break DC 23)"
    pillars:
      anywhere: yes
      props: [{kind: pillar, count: 4, spot: rows}]
      notes: ["**Pillars:** {cover}, and enough to hide behind."]
    barrels:
      props: [{kind: barrel, count: 3, spot: corner}]
      notes: ["**Barrels:** {cover}. One sent rolling ({force}) knocks the first creature in line prone ({dodge} avoids)."]
    beds:
      props: [{kind: bed, count: 2, spot: wall}]
      notes: ["**Beds:** one Medium creature can hide under each."]
    table:
      props: [{kind: table, spot: middle}, {kind: chair, count: 2, spot: middle}]
      notes: ["**Table:** standing on it gives {high}; tipped over (a move action), it gives {cover}."]
    pack: {}
    dark: {tag: dark}
    candle:
      props: [{kind: candle, spot: corner}]
      tag: one candle (shadowy 5 ft)
    lantern:
      props: [{kind: lantern, spot: middle}]
      tag: lantern (bright 30 ft)
    torches:
      props: [{kind: torch, spot: wall}, {kind: torch, spot: wall}]
      tag: two torches (bright 20 ft)

cache-places:
  title: Where Coins Are Hidden
  origin: original
  rows:
    - behind a loose stone
    - under a rocking flagstone
    - in a sock pushed into a crack (wry)
    - on the ledge above the door
    - pressed into old candle wax
    - in a mouse hole
    - inside a hollow brick
    - in a rotted purse, trodden flat
    - wrapped in a laundry list (wry)
    - in a jar sunk in the floor
    - wedged along a joint in the wall
    - in a glove nailed out of sight
    - rolled into a corner long ago
    - under a patch of newer mortar
    - in a bird's skull on a high ledge
    - in a twist of oilcloth behind a hinge

keys:
  title: Keys
  origin: original
  rows: [brass key, iron key, bone key, three-toothed key, bent copper key, key on a red cord, fish-shaped key, tiny silver key, key as long as a hand, tarred key]
