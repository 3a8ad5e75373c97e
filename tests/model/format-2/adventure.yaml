# Edit anything here, then run `delvepress print` on this file. `delvepress reroll` restocks a room,
# and `delvepress add-room` adds one.
# Prose may hold **bold**, *italics* and [#3], a link to area 3. [name of 3], [foes in 3] and
# [trap in 3] print as whatever that area now has.
# To have your editor check this file as you type, run `delvepress schema` on it.
format: 2
system: dungeon-bash
seed: frozen
title: The Toll of [@villain]
rules: for 3.5 rules
party: four characters of level 2
level: 2
hours: 2

# The options that it was rolled with. A reroll reads them.
request: {level: 2, rooms: 3, quest: 'fight-the-warlord,free-the-prisoner'}

# Change a name here and nowhere else: [@villain] prints as the name, and [@Villain] gives it a capital.
# [kind of villain] prints as the villain's creature, [members of undead] as those of that faction,
# [reward] as `reward`, and [value] on an item's card as its `value`.
people:
  patron: {name: Hawise Scrope}
  noble: {name: Yusra Quarles}
  villain: {name: Osbert Winnow}
  merchant: {name: Isaude Carrow}
  lesser: {name: Hassul}

# The overview page.
overview:
  pitch: There is a banner over the Warm Pyramid again, and it is nobody’s that Barrowminster knows.
  situation: >-
    As their empire fell, the serpent kings built the Warm Pyramid around their last egg, to keep the
    heir warm until better times. The regents found that they liked governing, and for two thousand years
    kept the egg just too cool to hatch, until none of them was left. Now [@villain] ([kind of villain])
    holds it with the Keepers of the Low Flame, and means to hatch the serpent heir, be the first face
    that it sees, and rule as its parent. Raiding parties already levy a toll on every road into Barrowminster.
    The egg will hatch untended, and an infant as long as a street will come to Barrowminster looking
    for its mother.
  hook: >-
    [@patron], the ferry-keeper of Barrowminster, who never sits facing away from the water, comes to
    the point. “[@villain] has sent us a list of laws, and a date on which they begin. I should like the
    author dead by then. The address is the Warm Pyramid.”
  quest:
    title: Fight the Warlord
    text:
    - "**Goal.** Defeat [@villain] in room [#3]."
    - "**Reward.** [reward]."
    bullets: ['Once [@villain] falls the rest flee, and the way out is safe.']
  side_quest:
    title: Free the Prisoner
    text:
    - "**Goal.** [@noble], a noble, is held for ransom in room [#2], and must be brought out alive."
    - "**Reward.** [side reward]."
  who:
  - >-
    **[@villain]** ([kind of villain]; room [#3]) wants a place in the ballads, and spares whoever promises
    to write one.
  - >-
    **The Keepers of the Low Flame** ([members of cultists]) want to hear their god answer, just once.
  - >-
    **The Old Blood** ([members of reptiles]) share the place on sufferance, and want to drown the fields
    that were once their marsh.
  - >-
    **[@merchant]**, a travelling merchant, is camped by the entrance with two guards (see the price list).
  rumours:
  - {text: Every regent announced that better times were about ten years off., 'true': true}
  - text: The heir died in the shell long ago.
    'true': false
    truth: It has been listening the whole time.
  - {text: 'The egg has been crowned, married twice and credited with a victory.', 'true': true}
  - {text: Herdsmen who sleep on the dome hear tapping., 'true': true}
  - {text: 'Beware of [foes in 3] in [name of 3].', 'true': true, truth: 'See [#3].'}
  - text: The regents gave their lives to protect it.
    'true': false
    truth: They died of old age, in considerable comfort.
  preparation:
  - "**Gather Information** DC 17, one try each: “Beware of [foes in 1] in [name of 1] ([#1]).”"
  - "**Gather Information** DC 27: “The shortest way to [name of 3] ([#3]) is by [#2].”"
  adjusting: >-
    The fights suit an Average Party Level of 2. With one character fewer, remove one creature from each
    group and a quarter of a lone creature’s hit points. With one more, add a creature to each group,
    or half again to a lone creature’s hit points.
  approach: >-
    A stepped dome rises from the sand like an egg in a cup. Lizards lie on it in thousands, all facing
    inwards. Beneath a lintel that says HUSH in five dead languages, smooth, warm steps lead down.

# The dungeon. There is one creature for each figure in hit_points.
entrances:
- {span: [[11, 18], [11, 15]], width: 2, area: p1}
goal: '3'

# An area's `scenes` tell a reroll which sentences, notes, props and treasure go together. They are not
# printed, and need no editing. A note that no scene lists is yours, and a reroll leaves it.
floors:
- name: The Jaws
  notes:
  - >-
    Sandstone blocks are carved in overlapping scales, smooth to a hand going in and sharp to one coming
    out; sand drifts over the floors. Ceilings are 20 ft high. Unless its note says otherwise, working
    a feature is a standard action, it helps each character only once, and whatever is thrown or toppled
    is spent.
  - Doors are 5 ft wide, shut and unlocked unless the key says otherwise.
  areas:
  - id: p1
    kind: passage
    name: ''
    description: Side-winding ripples cross the dust, though no wind blows here.
    tags: [dark]
    outline: [[3, 1], [3, 4], [4, 4], [4, 2], [6, 2], [6, 3], [10, 3], [10, 4], [6, 4], [6, 6], [10, 6],
      [10, 15], [12, 15], [12, 1]]
    number_at: [9.5, 5]

  - id: '1'
    kind: room
    name: Charmer’s Alcove
    description: >-
      A lidded **basket** of fired clay stands alone, with a reed pipe tied to its handle. Something dry
      shifts inside. Someone mutters a list of vegetables.
    tags: [dark]
    notes:
    - >-
      **Basket:** any tune raises 30 ft of rope from it, stiff enough to climb while the music lasts.
      It has opinions, and drops anyone during a wrong note.
    encounters:
    - code: E1
      rating: EL 2
      challenge: 2
      stars: 2
      groups:
      - {creature: troglodyte, hit_points: [18, 7], at: [[5, 7], [6, 7]]}
      doing: trying to recall today’s password
      scene: fight
      notes: ['Any password, firmly spoken, is accepted.']
      treasure:
      - where: "**Carried**"
        items:
        - {name: coins, value: 144 gp}
    treasure:
    - where: "**Search** (DC 20), behind a loose stone"
      items:
      - {name: coins, value: 6 gp}
      source: cache
    outline: [[7, 7], [7, 9], [5, 9], [5, 7]]
    number_at: [5.5, 8.5]
    props:
    - {kind: urn, at: [6, 8], shows: basket}
    scenes:
      fight: {part: encounter, says: [Someone mutters … of vegetables.]}
      basket: {says: [A lidded … its handle.], notes: ["**Basket:**"]}
    rerolls: 1

  - id: '2'
    kind: room
    name: Swallowing Room
    description: >-
      Two long **couches** face each other, each with a bulge-shaped hollow halfway down. An **oil jar**
      stands in the corner. Rancid oil scents the cushions. A lantern burns overhead, its door ajar. ‘You
      are late,’ calls a voice.
    tags: [side-quest room, lantern (bright 30 ft)]
    notes:
    - >-
      **Couches:** dinner took a minute, and lying down afterwards took a month. A crushed helmet under
      one shows that not every guest was a diner.
    - >-
      **Oil jar:** for easing the larger courses. It makes 10 ft of floor too slick to cross (Balance
      DC 13), or one person impossible to hold for an hour.
    - "**Key:** creature A carries a tiny silver key to the north door of [#3]."
    encounters:
    - code: E2
      rating: EL 2
      challenge: 2
      stars: 2
      groups:
      - {creature: lizardfolk-shaman-1, hit_points: [8], name: '[@lesser]', at: [[0, 9]]}
      - {creature: lizardfolk-shaman-1, hit_points: [6], at: [[1, 10]]}
      doing: expecting quite different visitors
      scene: fight
      treasure:
      - where: "**Carried**"
        items:
        - name: masterwork hide armour ×2
          value: 330 gp
          card: M1
          on_card:
          - "*The straps are new, and the rest is older than the town.*"
          - "**A plain one:** AC +3, max Dex +4, checks −3."
          - "**Effect:** the check penalty is 1 less."
          - "**Sells** in town for [half value]."
        - {name: flasks of alchemist’s fire, value: 80 gp, count: 4}
        - {name: scimitar ×2, value: 30 gp}
    - kind: npc
      code: N1
      name: '[@noble]'
      groups:
      - {creature: captive-noble, hit_points: [4], at: [[0, 8]]}
      letters_skipped: 2
      doing: a noble held for ransom, in chains and a ruined collar
      scene: npc
      notes:
      - >-
        Open Lock DC 20 or Break DC 19 frees the captive, who then gives the fact, never attacks and keeps
        away from foes. Foes deal the captive only nonlethal damage.
      tells: ['The key to [name of 3] ([#3]) is in [name of 2] ([#2]).']
    treasure:
    - where: "**Search** (DC 20), in a mouse hole"
      items:
      - {name: coins, value: 8 gp}
      source: cache
    outline: [[4, 11], [0, 11], [0, 5], [4, 5]]
    number_at: [2, 6]
    props:
    - {kind: bench, at: [1, 7], size: [1, 2], facing: east, shows: couche}
    - {kind: bench, at: [2, 7], size: [1, 2], facing: west, shows: couche}
    - {kind: urn, at: [0, 5], shows: couche}
    - {kind: lantern, at: [0, 7]}
    keep: [side-quest room, encounter]
    scenes:
      fight: {part: encounter, says: [‘You are … a voice.]}
      npc: {part: encounter}
      couche: {says: [Two long … the corner.], notes: ["**Couches:**", "**Oil jar:**"], also: [jar]}

  - id: '3'
    kind: room
    name: The Royal Nursery
    description: >-
      A crowned **egg** taller than a man rests in a nest, amid four heating **pans**. A lever juts from
      the west wall. Something taps, waits, and taps again. A voice tries one word three ways.
    tags: [quest room, dark]
    notes:
    - >-
      **Egg:** it taps once for yes and twice for no, and would like to be let out somewhere without people.
      It offers the crown, worth 24 gp.
    - >-
      **Pans:** throwing the lever to its unworn end sends heat roaring up through them: 3d6 damage to
      anyone adjacent (Reflex DC 13 halves). Ten rounds of that hatches the heir.
    encounters:
    - code: E3
      rating: EL 2
      challenge: 2
      stars: 2
      groups:
      - {creature: cult-zealot-2, hit_points: [22], name: '[@villain]', at: [[2, 15]]}
      doing: rehearsing a victory speech
      scene: fight
      treasure:
      - where: "**Carried**"
        items:
        - name: masterwork battleaxe
          value: 310 gp
          card: M2
          on_card:
          - "*Eleven notches are cut in the grip, and a twelfth is begun.*"
          - "**A plain one:** 1d8, ×3."
          - "**Effect:** +1 to hit."
          - "**Sells** in town for [half value]."
        - {name: banded mail, value: 250 gp}
        - {name: masterwork heavy steel shield, value: 170 gp}
    treasure:
    - items:
      - {name: small find, value: 24 gp}
      source: fixed
      scene: egg
    - where: "**Search** (DC 20), rolled into a corner long ago"
      items:
      - {name: coins, value: 12 gp}
      source: cache
    outline: [[-2, 16], [-2, 14], [0, 12], [7, 12], [7, 18], [0, 18]]
    number_at: [3, 16]
    props:
    - {kind: nest, at: [2, 14], shows: egg}
    - {kind: brazier, at: [0, 13], shows: egg}
    - {kind: brazier, at: [0, 16], facing: north, shows: egg}
    - {kind: brazier, at: [4, 13], shows: egg}
    - {kind: brazier, at: [4, 16], facing: north, shows: egg}
    - {kind: lever, at: [-2, 15], facing: east, shows: egg}
    keep: [quest room, encounter]
    scenes:
      fight: {part: encounter, says: [A voice … three ways.]}
      egg: {says: [A crowned … west wall.], notes: ["**Egg:**", "**Pans:**"], also: [pan]}

  wanderers:
  - code: W1
    rating: EL 1
    challenge: 1
    stars: 1
    groups:
    - {creature: dire-rat, hit_points: [2, 9, 2]}
    doing: blundering along with a sack stuck on
    notes:
    - Silence makes the party impossible to find.
    - "**Start:** at the nearest blind corner, in the order A, B, C."
    treasure:
    - where: "**In a den** nearby (Survival DC 10 tracks it)"
      items:
      - {name: coins, value: 126 gp}
      - name: necklace of three fireballs
        value: 1,650 gp
        note: thrown beads of 5d6, 3d6 and 3d6 fire, Reflex DC 14 half

# How it ends.
finale:
- title: The last scene
  text:
  - >-
    [@villain] offers the party 1,500 gp to change sides, has no such sum (Sense Motive DC 13), and uses
    the pause to size up their armour. A surrender counts as a defeat.
- title: If the party succeeds
  text:
  - >-
    By dusk the Keepers of the Low Flame are streaming away over the hills. Barrowminster rings its bell
    until the rope breaks, and [@patron] pays in front of everyone.
- title: If the party fails
  text: ['[@villain] sends the party’s gear to Barrowminster with a doubled demand.']
- title: Loose ends
  text:
  - >-
    Unless the party has ended it, the older trouble in the Warm Pyramid outlasts the quest. The egg will
    hatch untended, and an infant as long as a street will come to Barrowminster looking for its mother.
reward: 1,000 gp
side_reward: 500 gp

# What the players are given.
handouts:
- title: To Those Who Will Go
  text:
  - >-
    [@villain] has sent us a list of laws, and a date on which they begin. I should like the author dead
    by then. The address is the Warm Pyramid.
  - "The terms: [reward]."
  signed: '[@patron], the ferry-keeper of Barrowminster'

# Every door, opening and stair, once. `key` is the area that holds it.
links:
- {name: jade-studded door, span: [[6.5, 6], [6.5, 7]], from: p1, to: '1'}
- {name: fanged bronze door, span: [[3.5, 4], [3.5, 5]], from: p1, to: '2'}
- {name: fanged bronze door, span: [[4, 8.5], [5, 8.5]], from: '2', to: '1'}
- name: jade-studded door
  note: Open Lock DC 21, Break DC 22
  span: [[2.5, 11], [2.5, 12]]
  from: '2'
  to: '3'
  locked: true
  key: '2'
  carried: true
coins: {gp: 100, sp: 10, cp: 1}

# Stat blocks, by id.
creatures:
  captive-noble:
    name: captive noble
    plural: captive noble
    kind: Medium humanoid, noble 1
    hit_points: 4
    vitals: {AC: '12', Init: '+0', Speed: 30 ft}
    lines:
    - >-
      **Tactics.** Never attacks. Moves away from foes, or steps 5 ft if moving would provoke an attack.
  cult-zealot-2:
    name: cult zealot
    plural: cult zealots
    kind: Medium humanoid, NE
    rating: CR 2
    challenge: 2
    faction: cultists
    role: melee
    look: a shaven-headed fanatic with a branded brow
    hit_points: 15
    xp: 600
    vitals: {AC: '19', Init: '+5', Speed: 20 ft}
    figures:
    - {Touch: '11', Flat-footed: '18', Fort: '+5', Ref: '+1', Will: '+1'}
    - {Grapple: '+4', Reach: 5 ft, Int: '10', Know (local): DC 12}
    - {Listen: '+1', Spot: '+1', Hide: −6, Move Silently: −6}
    lines:
    - "**Melee** battleaxe +6 (1d8+2/×3) · **Ranged** javelin +3 (1d6+2)"
    - "**Power Attack** Up to −2 to hit, as much more damage (two hands: double)."
    - "**Cleave** On dropping a foe, attacks another."
    - "**Tactics** Shields the priests and never yields."
  dire-rat:
    name: dire rat
    plural: dire rats
    kind: Small animal, N
    family: animal
    rating: CR 1/3
    challenge: 0.333
    faction: beasts
    role: melee
    look: a scabby rat as big as a terrier
    hit_points: 5
    xp: 100
    vitals: {AC: '15', Init: '+3', Speed: 40 ft}
    figures:
    - {Touch: '14', Flat-footed: '12', Fort: '+3', Ref: '+5', Will: '+3'}
    - {Grapple: −4, Reach: 5 ft, Int: '1', Know (nature): DC 11}
    - {Listen: '+4', Spot: '+4', Hide: '+8', Move Silently: '+4'}
    lines:
    - "**Melee** bite +4 (1d4 plus disease)"
    - "**Moves** climb 20 ft · **Senses** low-light vision, scent"
    - "**Disease** Fort DC 11 or, after 1d3 days, 1d3 Dex and 1d3 Con daily."
    - "**Tactics** Bites in a pack; flees fire."
  lizardfolk-shaman-1:
    name: lizardfolk shaman
    plural: lizardfolk shamans
    kind: Medium humanoid, N
    rating: CR 1
    challenge: 1
    faction: reptiles
    role: caster (melee)
    look: an old lizardfolk crowned with snake skins
    hit_points: 7
    xp: 300
    vitals: {AC: '18', Init: '+1', Speed: 20 ft}
    figures:
    - {Touch: '11', Flat-footed: '17', Fort: '+5', Ref: '+1', Will: '+4'}
    - {Grapple: '+2', Reach: 5 ft, Int: '8', Know (local): DC 11}
    - {Listen: '+2', Spot: '+6', Hide: −3, Move Silently: −3}
    lines:
    - "**Melee** scimitar +2 (1d6+2/18–20) · **Ranged** sling +1 (1d4+2)"
    - "**Produce flame (1/day)** Hurl up to 1 flame: ranged touch +1, 1d6+1 fire."
    - "**Magic stone (1/day)** Three sling stones gain +1 to hit and deal 1d6+1 (double to undead)."
    - "**Flare (1/day)** One foe takes −1 to hit for a minute (Fort DC 12)."
    - "**Tactics** Hinders foes so that its kin can close."
  troglodyte:
    name: troglodyte
    plural: troglodytes
    kind: Medium humanoid, CE
    rating: CR 1
    challenge: 1
    faction: reptiles
    role: melee (special)
    look: a squat, crested cave reptile slick with oil
    hit_points: 13
    xp: 300
    vitals: {AC: '15', Init: −1, Speed: 30 ft}
    figures:
    - {Touch: '9', Flat-footed: '15', Fort: '+5', Ref: −1, Will: '+0'}
    - {Grapple: '+1', Reach: 5 ft, Int: '8', Know (local): DC 12}
    - {Listen: '+3', Spot: '+0', Hide: '+5', Move Silently: −1}
    lines:
    - "**Melee** club +1 (1d6), claw −1 (1d4) and bite −1 (1d4) · **Ranged** javelin +1 (1d6)"
    - "**Senses** darkvision 90 ft"
    - "**Stench** Within 30 ft, Fort DC 13 or −2 on all rolls for 10 rounds."
    - "**Tactics** Hides, throws a javelin, then closes."

# The price list.
merchant:
  name: '[@merchant]'
  trade: Travelling merchant
  look: Bespectacled and damp, sheltering the stock beneath a patched umbrella.
  saying: Low rent, no rivals, desperate customers. Why would I trade anywhere else?
  rates: {unfriendly: 150, indifferent: 100, friendly: 95, helpful: 85}
  wares:
  - name: potion of spider climb
    price: 300 gp
    note: climb walls and ceilings at 20 ft for 30 minutes
    shelf: Enchanted goods
  - name: spyglass
    price: 1,000 gp
    weight: 1 lb
    note: things look twice as large
    shelf: Arms and sundries
  - name: masterwork halberd
    price: 310 gp
    weight: 12 lb
    note: +1 to hit, 1d10, ×3
    shelf: Arms and sundries
  terms:
  - >-
    **Haggling.** Prices start at indifferent. One Diplomacy check may change that: it takes a minute,
    or one round at −10.
  - >-
    **Threats.** Intimidate can win the friendly price on one item. Everything after it costs the unfriendly
    price.
  - >-
    **Selling.** [@merchant] pays half value for arms, gear and magic, and full value for gems and art,
    while the purse lasts.
  secrets:
  - >-
    **Two guards,** human fighters of level 2, stand by. [@merchant] is a human rogue. If hostile, all
    three attack.
  - >-
    **The wares are warded.** If [@merchant] dies, everything unsold vanishes. Fighting here earns no
    experience.
  - >-
    **The purse** holds 500 gp for buying from the party, and vanishes with the wares. Beyond that, [@merchant]
    pays in goods.
  - >-
    **Riddler.** “What do I sell that grows as you take from it?” The answer, a hole, earns a free crowbar.

# Character sheets.
characters:
- name: Osbert Ash-Eater
  sheet: d20
  calling: Half-orc fighter
  level: 2
  role: Holds the door, and takes the blows meant for others.
  facts:
    Alignment: Neutral good
    Size: Medium
    Senses: Darkvision 60 ft
    Speaks: Common, Orc
  hit_points: 19
  scores:
  - {label: Str, value: '18', note: '+4'}
  - {label: Dex, value: '13', note: '+1'}
  - {label: Con, value: '14', note: '+2'}
  - {label: Int, value: '8', note: −1}
  - {label: Wis, value: '12', note: '+1'}
  - {label: Cha, value: '7', note: −2}
  defences:
  - {label: Armor Class, value: '19'}
  - {label: Touch, value: '11'}
  - {label: Flat-footed, value: '18'}
  - {label: Armor Factor, value: '8'}
  saves:
  - {label: Fort, value: '+5'}
  - {label: Reflex, value: '+1'}
  - {label: Will, value: '+1'}
  vitals:
  - {label: Initiative, value: '+1'}
  - {label: Initiative Count, value: '3'}
  - {label: Speed, value: 20 ft}
  - {label: Base attack, value: '+2'}
  - {label: Grapple, value: '+6'}
  attacks:
    header: [Attack, To hit, Damage, Critical, Range, Notes]
    rows:
    - [Masterwork warhammer, '+8', 1d8+4, ×3, melee, bludgeoning]
    - [Javelin, '+3', 1d6+4, ×2, 30 ft, piercing]
  skills:
  - {label: Appraise, value: −1}
  - {label: Balance, value: −6}
  - {label: Bluff, value: −2}
  - {label: Climb, value: −2, note: '1'}
  - {label: Concentration, value: '+2'}
  - {label: Diplomacy, value: −2}
  - {label: Escape Artist, value: −6}
  - {label: Gather Information, value: −2}
  - {label: Heal, value: '+1'}
  - {label: Hide, value: −6}
  - {label: Intimidate, value: '+1', note: '3'}
  - {label: Jump, value: −8, note: '1'}
  - {label: Listen, value: '+1'}
  - {label: Move Silently, value: −6}
  - {label: Search, value: −1}
  - {label: Sense Motive, value: '+1'}
  - {label: Spot, value: '+1'}
  - {label: Survival, value: '+1'}
  - {label: Swim, value: −10}
  tallies:
  - {label: Experience, value: '1,000', note: 'level 3 at 3,000'}
  - {label: Coins, value: 9 gp 4 sp 7 cp}
  panels:
  - title: Feats
    entries:
    - {name: Weapon Focus, text: +1 to hit with the warhammer (counted).}
    - name: Power Attack
      text: Take up to −2 to hit and add as much to melee damage (double with two hands).
    - {name: Cleave, text: 'Once a round, on dropping a foe, attack another in reach.'}
  - title: Gear
    note: 72 lb (a light load is 100 lb)
    entries:
    - {name: Banded mail, text: '+6 AC, max Dex +1, checks −6.'}
    - {name: Masterwork heavy steel shield, text: '+2 AC, checks −1.'}
    - {name: Javelins, boxes: 3}
    - {name: 3 potions of cure light wounds, text: Heals 1d8+1., boxes: 3}
    - {name: 3 days’ rations, boxes: 3}
    - {name: Waterskin, boxes: 4}
    - {name: 2 torches, boxes: 2}
    - {name: Also, text: 'backpack, flint and steel, stick of chalk.'}
  - title: At the table
    optional: true
    entries:
    - name: Your turn
      text: Move and make one attack or cast one spell, or take a 5 ft step and make every attack.
    - name: Flank and charge
      text: Each is +2 to hit. A charge also costs 2 AC until your next turn.
    - {name: Initiative Count, text: 'Out of combat the party acts in this order, from 1 up.'}
    - name: Armor Factor
      text: Fighters and archers go for the lowest; casters for the highest.
    - name: Resting
      text: A room, a ration and a draught of water bring back 2 hp and all spells.
    - name: Dying
      text: >-
        Below 0 hp, lose 1 a round until healed or steadied (Heal DC 15, or 10% a round). You die at −10.

# Credits and licences.
credits:
  version: 0.2.0
  command: >-
    delvepress adventure --seed frozen --level 2 --rooms 3 --quest fight-the-warlord,free-the-prisoner
  sources:
  - >-
    Mechanics from the dungeon game named in section 15 of the licence; wording and companion tables by
    Delvepress.
  - Figures from the System Reference Document 3.5; descriptions and rules summaries by Delvepress.
  footnote: >-
    Game statistics are Open Game Content under the Open Game License 1.0a, printed with this kit's credits.
  notices:
  - title: Open Game Content
    text:
    - >-
      The game statistics and rules in this work, with the names of the creatures, spells and items that
      they describe, are Open Game Content, and may be used only under the Open Game License 1.0a. Its
      title, the names of its people and places, its story text, its maps and its art are not Open Game
      Content.
  - title: OPEN GAME LICENSE Version 1.0a
    text:
    - >-
      The following text is the property of Wizards of the Coast, Inc. and is Copyright 2000 Wizards of
      the Coast, Inc ("Wizards"). All Rights Reserved.
    - >-
      1. Definitions: (a)"Contributors" means the copyright and/or trademark owners who have contributed
      Open Game Content; (b)"Derivative Material" means copyrighted material including derivative works
      and translations (including into other computer languages), potation, modification, correction,
      addition, extension, upgrade, improvement, compilation, abridgment or other form in which an existing
      work may be recast, transformed or adapted; (c) "Distribute" means to reproduce, license, rent,
      lease, sell, broadcast, publicly display, transmit or otherwise distribute; (d)"Open Game Content"
      means the game mechanic and includes the methods, procedures, processes and routines to the extent
      such content does not embody the Product Identity and is an enhancement over the prior art and any
      additional content clearly identified as Open Game Content by the Contributor, and means any work
      covered by this License, including translations and derivative works under copyright law, but specifically
      excludes Product Identity. (e) "Product Identity" means product and product line names, logos and
      identifying marks including trade dress; artifacts; creatures characters; stories, storylines, plots,
      thematic elements, dialogue, incidents, language, artwork, symbols, designs, depictions, likenesses,
      formats, poses, concepts, themes and graphic, photographic and other visual or audio representations;
      names and descriptions of characters, spells, enchantments, personalities, teams, personas, likenesses
      and special abilities; places, locations, environments, creatures, equipment, magical or supernatural
      abilities or effects, logos, symbols, or graphic designs; and any other trademark or registered
      trademark clearly identified as Product identity by the owner of the Product Identity, and which
      specifically excludes the Open Game Content; (f) "Trademark" means the logos, names, mark, sign,
      motto, designs that are used by a Contributor to identify itself or its products or the associated
      products contributed to the Open Game License by the Contributor (g) "Use", "Used" or "Using" means
      to use, Distribute, copy, edit, format, modify, translate and otherwise create Derivative Material
      of Open Game Content. (h) "You" or "Your" means the licensee in terms of this agreement.
    - >-
      2. The License: This License applies to any Open Game Content that contains a notice indicating
      that the Open Game Content may only be Used under and in terms of this License. You must affix such
      a notice to any Open Game Content that you Use. No terms may be added to or subtracted from this
      License except as described by the License itself. No other terms or conditions may be applied to
      any Open Game Content distributed using this License.
    - >-
      3.Offer and Acceptance: By Using the Open Game Content You indicate Your acceptance of the terms
      of this License.
    - >-
      4. Grant and Consideration: In consideration for agreeing to use this License, the Contributors
      grant You a perpetual, worldwide, royalty-free, non-exclusive license with the exact terms of this
      License to Use, the Open Game Content.
    - >-
      5.Representation of Authority to Contribute: If You are contributing original material as Open Game
      Content, You represent that Your Contributions are Your original creation and/or You have sufficient
      rights to grant the rights conveyed by this License.
    - >-
      6.Notice of License Copyright: You must update the COPYRIGHT NOTICE portion of this License to include
      the exact text of the COPYRIGHT NOTICE of any Open Game Content You are copying, modifying or distributing,
      and You must add the title, the copyright date, and the copyright holder's name to the COPYRIGHT
      NOTICE of any original Open Game Content you Distribute.
    - >-
      7. Use of Product Identity: You agree not to Use any Product Identity, including as an indication
      as to compatibility, except as expressly licensed in another, independent Agreement with the owner
      of each element of that Product Identity. You agree not to indicate compatibility or co-adaptability
      with any Trademark or Registered Trademark in conjunction with a work containing Open Game Content
      except as expressly licensed in another, independent Agreement with the owner of such Trademark
      or Registered Trademark. The use of any Product Identity in Open Game Content does not constitute
      a challenge to the ownership of that Product Identity. The owner of any Product Identity used in
      Open Game Content shall retain all rights, title and interest in and to that Product Identity.
    - >-
      8. Identification: If you distribute Open Game Content You must clearly indicate which portions
      of the work that you are distributing are Open Game Content.
    - >-
      9. Updating the License: Wizards or its designated Agents may publish updated versions of this License.
      You may use any authorized version of this License to copy, modify and distribute any Open Game
      Content originally distributed under any version of this License.
    - >-
      10. Copy of this License: You MUST include a copy of this License with every copy of the Open Game
      Content You Distribute.
    - >-
      11. Use of Contributor Credits: You may not market or advertise the Open Game Content using the
      name of any Contributor unless You have written permission from the Contributor to do so.
    - >-
      12. Inability to Comply: If it is impossible for You to comply with any of the terms of this License
      with respect to some or all of the Open Game Content due to statute, judicial order, or governmental
      regulation then You may not Use any Open Game Material so affected.
    - >-
      13. Termination: This License will terminate automatically if You fail to comply with all terms
      herein and fail to cure such breach within 30 days of becoming aware of the breach. All sublicenses
      shall survive the termination of this License.
    - >-
      14. Reformation: If any provision of this License is held to be unenforceable, such provision shall
      be reformed only to the extent necessary to make it enforceable.
    - 15. COPYRIGHT NOTICE
    - Open Game License v 1.0a Copyright 2000, Wizards of the Coast, Inc.
    - >-
      System Reference Document Copyright 2000-2003, Wizards of the Coast, Inc.; Authors Jonathan Tweet,
      Monte Cook, Skip Williams, Rich Baker, Andy Collins, David Noonan, Rich Redman, Bruce R. Cordell,
      John D. Rateliff, Thomas Reid, James Wyatt, based on original material by E. Gary Gygax and Dave
      Arneson.
    - Open Game License v 1.0 Copyright 2000, Wizards of the Coast, Inc.
    - >-
      System Reference Document Copyright 2000-2003, Wizards of the Coast, Inc.; Authors: Jonathan Tweet,
      Monte Cook, Skip Williams, Rich Baker, Andy Collins, David Noonan, Rich Redman, Bruce R. Cordell,
      based on original material by E. Gary Gygax and Dave Arneson.
    - "Dungeon Bash Copyright 2005-2006, The Other Game Company (TOGC); Author: Stefan Pietraszak."
    - Delvepress Copyright 2026, the Delvepress authors.
    - END OF LICENSE

# What was settled before the first room, for rerolls. It is not printed.
story:
  theme: serpent-tomb
  premise: unhatched-king
  place: the Warm Pyramid
  town: Barrowminster
  quest: fight-the-warlord
  side_quest: free-the-prisoner
  factions: [cultists, reptiles]
