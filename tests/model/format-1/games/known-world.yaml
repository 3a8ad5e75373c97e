# Edit anything here, then run `delvepress print` on this file. `delvepress reroll` restocks a room.
# Prose may hold **bold**, *italics* and [#3], a link to area 3. [name of 3], [foes in 3] and
# [trap in 3] print as whatever that area now has.
# To have your editor check this file as you type, run `delvepress schema` on it.
format: 1
system: known-world
seed: '1'
title: High Water
rules: for the Known World rules
party: four characters of level 1
hours: 2
play: solo

# The overview page.
overview:
  pitch: Go into the Pumpwright’s Folly with a warrant, and come out with a prisoner.
  situation: >-
    Isembard the Unforgotten has made the Pumpwright’s Folly a lair for the Sleepless Watch, and means
    to reverse the great engine and hold the valley’s water to ransom.
  hook: >-
    Dagna Orlo, the pumpwright, made the Pumpwright’s Folly the deepest copper mine ever worked, with
    an engine that lifted a river eleven times a minute. When the owners refused her fee she removed one
    small pin, walked everybody out, and sat on the hill to watch it fill. The party is sent for by Farida
    Hackett, the physician of Wetherminster, who takes a pulse with every handshake. “Whoever commands
    in the Pumpwright’s Folly has had help from someone in Wetherminster, and I mean to learn who. A corpse
    cannot tell me. Here are a warrant and a stout chain.”
  quest:
    title: Take Them Alive
    text:
    - "**Goal:** Find whoever commands in the Pumpwright’s Folly, and take them alive."
    - "**Reward:** 100 gp, and whatever is found."
    bullets:
    - >-
      **Theme:** flooded mine. Walls are pick-scarred rock, shored with sodden timber and banded with
      tide marks, and silt fills every hollow of the floor.
    - "**Dungeon Cards:** 6 (four rooms and two hallways). **Event Cards:** 10."
    - >-
      **Special effect, Ground Mist:** Mist lies knee deep. Anyone prone has concealment, and Perception
      to notice a trap is at −2.
  rumours:
  - {text: Water from the mine cures baldness., 'true': false, truth: It causes it.}
  - text: People born near the mine could not sleep for a year after the thumping stopped.
    'true': true
  - text: The engine ran on a chained demon.
    'true': false
    truth: It ran on falling water and good arithmetic.
  - {text: Seven engineers failed to find out what she had done to the engine., 'true': true}
  - {text: 'The pumpwright was never paid, and had the bill carved on her tombstone.', 'true': true}
  adjusting: >-
    There is no game master. Everyone may read as far as the end of the rules; what follows them is read
    only when a card sends you there. For each character fewer, hire a henchman; for each more, add one
    standard adversary, or four minions, to every fight.
  approach: >-
    An iron beam as long as a ship juts from a ruined engine house, stopped in mid-stroke. The stream
    below it is bitter and has no fish. Beside the pump rod, iron steps lead down.

# The dungeon. There is one creature for each figure in hit_points.
entrances:
- {span: [[0, 2], [0, 0]], width: 2, area: '1'}
goal: '6'
floors:
- name: The Adit Level
  areas:
  - id: '1'
    kind: passage
    name: The Way In
    description: Pick marks change here from a right-handed miner to a left-handed one.
    notes:
    - "**Safe:** nothing stirs here, so a long rest on this card needs only one noise roll."
    outline: [[1, -12], [-1, -12], [-1, -8], [-2, -8], [-2, -4], [-1, -4], [-1, 0], [1, 0], [1, -4], [
        2, -4], [2, -5], [4, -5], [4, -7], [2, -7], [2, -8], [1, -8]]
    number_at: [0.5, -6]

  - id: '2'
    kind: room
    name: Ferry Stage
    description: >-
      Two ore **barges** lie stranded on cracked mud, still tied to their two bollards. A ferry **bell**
      hangs on the north wall. Mooring ropes creak, with nothing pulling. A wax **seal** stamp stands
      on a ledge. A drift of plaster cracks and slides.
    notes:
    - >-
      **Barges:** standing in one gives higher ground (+1 to hit). The mud around them is only a skin:
      anyone who jumps down or is thrown off is immobilised until a save.
    - >-
      **Bell:** ring it and both barges rise a foot, on nothing, and wait. For ten minutes they can be
      poled across dry ground.
    - "**Seal:** it shows a heron, as does the deed box in room [#4]."
    encounters:
    - stars: 2
      groups:
      - {creature: pallbearer, hit_points: [25, 25], at: [[-1, -20], [0, -20]]}
      - creature: rattlebones
        hit_points: [1, 1, 1, 1, 1, 1, 1, 1]
        at: [[-2, -19], [1, -19], [-2, -20], [1, -20], [-2, -18], [1, -18], [-3, -19], [2, -19]]
      doing: half buried in fallen plaster
      sign: A drift of plaster cracks and slides.
      notes:
      - Digging out takes a round. **Morale:** no checks.
      treasure:
      - where: "**Parcel**, under a heap of rags"
        items:
        - {name: coins, value: 4 gp 23 sp}
        - name: an antidote
          value: 2 gp
          note: minor action, end ongoing poison, or reroll a check against disease
        - {name: a garnet ring, value: 4 gp 70 sp}
    outline: [[4, -18], [4, -22], [2, -22], [2, -24], [-2, -24], [-2, -22], [-4, -22], [-4, -18], [-2,
        -18], [-2, -16], [2, -16], [2, -18]]
    number_at: [0, -22]
    props:
    - {kind: boat, at: [-1, -21], size: [2, 1], facing: east}
    - {kind: boat, at: [-1, -19], size: [2, 1], facing: east}
    - {kind: pillar, at: [-3, -21], facing: east}
    - {kind: pillar, at: [2, -21], facing: west}
    - {kind: bell, at: [0, -24]}

  - id: '3'
    kind: passage
    name: Bevelled Way
    description: A prayer is scratched here, with a rude amendment.
    notes:
    - "**Draw an Event Card.**"
    outline: [[11, -12], [9, -12], [9, -10], [8, -9], [8, -7], [6, -7], [6, -5], [8, -5], [8, -3], [9,
        -2], [11, -2], [12, -3], [12, -5], [14, -5], [14, -7], [12, -7], [12, -9], [11, -10]]
    number_at: [10, -6.5]

  - id: '4'
    kind: room
    name: Marshalling Yard
    description: >-
      Rails knot and cross around a points **lever**. Four loaded **carts** wait on the slopes, held by
      rotten chocks. A loose coupling clanks. A **deed box** has a heron-shaped hollow for a lock.
    notes:
    - "**Draw an Event Card.**"
    - "**Lever:** whoever holds it chooses where a rolling cart goes, including back the way it came."
    - >-
      **Carts:** each gives cover (+2 to defences). Kick a chock and one runs 6 squares: Acrobatics DC
      12 or 11 damage. A rider arrives first, and fast.
    - >-
      **Deed box:** the seal from room [#2] opens it. So does Thievery DC 15, but on a failure roll a
      random trap.
    treasure:
    - where: "**In the deed box**"
      items:
      - name: lantern of plain dealing
        value: 22 gp
        note: nothing within 3 squares has concealment; +2 to notice traps
        card: T2
        on_card: ["*Nobody looks their best by it.*"]
    outline: [[14, -18], [14, -22], [12, -24], [8, -24], [6, -22], [6, -18], [8, -16], [12, -16]]
    number_at: [11, -20]
    props:
    - {kind: cart, at: [9, -19], facing: east}
    - {kind: cart, at: [12, -22], facing: east}
    - {kind: cart, at: [8, -22], facing: east}
    - {kind: cart, at: [11, -17], facing: east}
    - {kind: lever, at: [9, -21]}
    - {kind: chest, at: [10, -24], shows: deed box}

  - id: '5'
    kind: room
    name: Pillar Workings
    description: >-
      Six rock **pillars** have been whittled to wasp waists by greedy picks. **Wedges** of glass are
      jammed in the cracks. Flakes spit from the stone. A **sapling** has split the floor, its twigs tied
      with ribbons. A **pool** smells of bad eggs. Stiff steps go to and fro.
    notes:
    - >-
      **Pillars:** each gives cover (+2 to defences). The thinnest holds ore worth 60 sp; cutting it out
      drops rock on all within 2 squares: Acrobatics DC 12 or 11 damage.
    - >-
      **Wedges:** telltales, which snap when the roof moves. Break one underfoot and anyone used to living
      underground ducks, losing their next move (Resolve DC 12 to stand firm).
    - >-
      **Sapling:** tie on a strip of clothing and name someone absent to gain +1 on attacks and saves
      until the next fight ends. Bent back and released, it whips an adjacent foe for 5 damage (Acrobatics
      DC 12 avoids).
    - "**Pool:** hindering. Whoever falls prone in it must save or catch Cellar Cough."
    encounters:
    - stars: 1
      groups:
      - {creature: pallbearer, hit_points: [25, 25], at: [[19, -6], [20, -7]]}
      doing: laying a table that is not there
      sign: Stiff steps go to and fro.
      notes:
      - Anyone who sits and waits is served, not attacked. **Morale:** all check.
      treasure:
      - where: "**Parcel**, trodden into a corner"
        items:
        - {name: coins, value: 72 sp}
        - {name: a painted miniature, value: 90 sp}
    treasure:
    - items:
      - {name: pillars, value: 60 sp}
    outline: [[24, -5], [24, -7], [23.7, -7.9], [23.35, -8.5], [22.95, -8.95], [22.5, -9.35], [21.9, -9.7],
      [21, -10], [19, -10], [18.1, -9.7], [17.5, -9.35], [17.05, -8.95], [16.65, -8.5], [16.3, -7.9],
      [16, -7], [16, -5], [16.3, -4.1], [16.65, -3.5], [17.05, -3.05], [17.5, -2.65], [18.1, -2.3], [
        19, -2], [21, -2], [21.9, -2.3], [22.5, -2.65], [22.95, -3.05], [23.35, -3.5], [23.7, -4.1]]
    number_at: [21, -6]
    props:
    - {kind: pillar, at: [17, -9], facing: east}
    - {kind: pillar, at: [22, -9], facing: west}
    - {kind: pillar, at: [17, -7], facing: east}
    - {kind: pillar, at: [22, -7], facing: west}
    - {kind: pillar, at: [17, -5], facing: east}
    - {kind: pillar, at: [22, -5], facing: west}
    - {kind: plant, at: [19, -7], shows: sapling}
    - {kind: foul-water, at: [18, -5], size: [2, 2], facing: east, shows: pool}

  - id: '6'
    kind: room
    name: Heart of the Engine
    description: >-
      Two **pistons**, thick as oaks, stand poised over two **gratings**. A **lever** on the east wall
      has a bill nailed to it. A valve sighs and reseats itself. ‘Too quick,’ someone murmurs. ‘Too quick.’
    notes:
    - >-
      **The warrant:** once Isembard the Unforgotten is bloodied, a character next to them may spend a
      standard action on Athletics DC 14 or Diplomacy DC 14. Three successes make the arrest and win the
      goal. So does a melee blow to 0 hit points, if its attack roll was even; any other kills.
    - >-
      **Pistons:** climbing one (Athletics DC 12) gives higher ground (+1 to hit). An empty pinhole shows
      in the linkage; any nail would fit it.
    - >-
      **Gratings:** water stands just beneath, pressing upward. On each stroke of the engine they spout,
      flinging anyone on them 2 squares.
    - >-
      **Lever:** with the linkage pinned, each pull makes one stroke. Anyone beside a piston must pass
      Acrobatics DC 12 or take 11 damage.
    - "**When the goal is won or lost,** and the fighting is done, read the Finale."
    encounters:
    - stars: 3
      groups:
      - creature: ossuary-regent
        hit_points: [90]
        name: Isembard the Unforgotten
        at: [[18, -24]]
      - {creature: pallbearer, hit_points: [25, 25], at: [[19, -20], [20, -20]]}
      - {creature: rattlebones, hit_points: [1], at: [[18, -20]]}
      doing: inventing punishments
      sign: ‘Too quick,’ someone murmurs. ‘Too quick.’
      notes:
      - "**Morale:** no checks."
      - >-
        **Isembard the Unforgotten** wants above all to be taken seriously, and will stop fighting to
        correct a mispronounced name. Playing on that takes a standard action and Diplomacy DC 14, and
        costs the boss a turn. It works once.
      treasure:
      - where: "**Parcel**, in a victim’s pack"
        items:
        - {name: coins, value: 22 gp 41 sp}
        - {name: a coral teething ring, value: 41 gp 55 sp}
      - where: "**Special treasure**"
        items:
        - name: mail of the borrowed hour
          value: 32 gp
          note: +1 Fort; once a day, at 0 hit points, stay up until the end of your next turn
          card: T1
          on_card: ["*Each link is stamped with a minute.*"]
    outline: [[24, -17], [24, -23], [23, -24], [17, -24], [16, -23], [16, -17], [17, -16], [23, -16]]
    number_at: [18, -20]
    props:
    - {kind: machine, at: [19, -21], size: [2, 1]}
    - {kind: machine, at: [19, -19], size: [2, 1]}
    - {kind: lever, at: [23, -20], facing: west}
    - {kind: grate, at: [20, -23], facing: east}
    - {kind: grate, at: [18, -22]}

# How it ends.
finale:
- title: If the Goal Is Won
  text:
  - >-
    Isembard the Unforgotten talks for three days. Two aldermen leave Wetherminster by night, and are
    fetched back. Farida Hackett pays the reward of 100 gp.
- title: If It Is Lost
  text:
  - >-
    The questions go unanswered, and everyone in Wetherminster looks sidelong at everyone else. Copper
    water is creeping through the rock towards Wetherminster, and by harvest it will have poisoned every
    spring.
- title: What Was Going On
  text:
  - >-
    Isembard the Unforgotten, the ossuary regent, meant to reverse the great engine and hold the valley’s
    water to ransom. The Sleepless Watch went along with it, wanting only to add the whole parish to their
    number. The rumours were true, but for these:
  bullets:
  - "*Water from the mine cures baldness.* It causes it."
  - "*The engine ran on a chained demon.* It ran on falling water and good arithmetic."
reward: 100 gp

# What the players are given.
handouts:
- title: A Call for Help
  text:
  - >-
    Whoever commands in the Pumpwright’s Folly has had help from someone in Wetherminster, and I mean
    to learn who. A corpse cannot tell me. Here are a warrant and a stout chain.
  - The town will pay 100 gp when it is done.
  signed: Farida Hackett, the physician of Wetherminster

# Every door, opening and stair, once. `key` is the area that holds it.
links:
- {kind: opening, span: [[4, -6], [6, -6]], width: 2, from: '1', to: '3'}
- {kind: opening, span: [[4, -20], [6, -20]], width: 2, from: '2', to: '4'}
- {kind: opening, span: [[0, -16], [0, -12]], width: 2, from: '2', to: '1'}
- {kind: opening, span: [[14, -6], [16, -6]], width: 2, from: '3', to: '5'}
- {kind: opening, span: [[14, -20], [16, -20]], width: 2, from: '4', to: '6'}
- {kind: opening, span: [[10, -16], [10, -12]], width: 2, from: '4', to: '3'}
- {kind: opening, span: [[20, -16], [20, -10]], width: 2, from: '6', to: '5'}
coins: {cp: 1, sp: 100, gp: 10000, pp: 1000000}

# Encounters that are drawn in play.
piles:
- name: Event
  encounters:
  - code: E1
    stars: 1
    groups:
    - {creature: cobra-vizier, hit_points: [36]}
    doing: sharpening blades that are already sharp
    sign: A whetstone rasps in long, slow strokes.
    notes:
    - Boredom runs deep; any novelty gets a hearing before a fight. **Morale:** it checks.
    treasure:
    - where: "**Parcel**, sewn into a coat"
      items:
      - {name: coins, value: 90 sp}
      - {name: a roll of gold thread, value: 55 sp}
  - code: E2
    stars: 1
    groups:
    - {creature: rattlebones, hit_points: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
    doing: wound about with a delver’s string
    sign: A taut string twitches at ankle height.
    notes:
    - A hard pull on the string costs the foe a round. **Morale:** all check.
    treasure:
    - where: "**Parcel**, in a split saddlebag"
      items:
      - {name: coins, value: 75 sp}
      - {name: a chased drinking horn, value: 75 sp}
  - code: E3
    stars: 1
    groups:
    - {creature: hired-mourner, hit_points: [19]}
    - {creature: shroud-moth-ghost, hit_points: [17]}
    doing: counting out the coins of a burial fee
    sign: Two coins clink, over and over.
    notes:
    - The fee is one coin short; paying it buys passage. **Morale:** all check.
    treasure:
    - where: "**Parcel**, in a pay bag"
      items:
      - {name: coins, value: 70 sp}
      - {name: a jar of saffron, value: 90 sp}
  - kind: trap
    code: E6
    name: The Loose Keystone
    rating: Trap
    doing: Grit trickles steadily from one joint in the vault
    notes:
    - >-
      **Notice:** Perception DC 15. **Disarm:** Athletics DC 14, to prop it. If either fails, each character
      rolls a d20.
    table:
      header: [d20, Effect]
      rows:
      - ['1', "Buried: 14 damage, and immobilised (save ends)"]
      - [2–6, +5 vs Ref; 10 damage]
      - [7–12, "Grit in the eyes: −2 to hit for the encounter"]
      - [13–18, It misses]
      - [19–20, 'It misses, and brings down 20 sp']
  - kind: trap
    code: E7
    name: Winter in a Jar
    rating: Trap
    doing: Breath smokes near one slab, and nowhere else
    notes:
    - >-
      **Notice:** Perception DC 17. **Disarm:** Arcana DC 14. If either fails, each character rolls a
      d20.
    table:
      header: [d20, Effect]
      rows:
      - [1–2, "Frozen fast: 9 cold damage, and immobilised (save ends)"]
      - [3–8, +7 vs Fort; 7 cold damage]
      - [9–13, "Numb hands: −2 damage for the encounter"]
      - [14–20, A bracing chill]
  - kind: npc
    code: E8
    name: Cuthbert Quarles
    doing: >-
      the last of another party, guarding four packs and nobody else. “They said to wait here. That was
      Tuesday.”
    notes:
    - "**Wants:** not to be alone."
    - "**To win help:** Diplomacy DC 14, or a promise of an equal share."
    - "**Help:** A henchman of the party’s choice, of its level or lower, joins it for no fee."
    - "**On a failure:** The survivor stays, but spares a ration."
  - kind: npc
    code: E9
    name: Walburg the Unblessed
    doing: >-
      a ghost on probation, hovering an apologetic inch above the floor. “One more good deed and I may
      go. Do you need anything lifted?”
    notes:
    - "**Wants:** to be of real use."
    - "**To win help:** Religion DC 14, or a true account of your worst fear."
    - >-
      **Help:** It lifts a curse; or it takes the next critical hit meant for a character, and departs.
    - "**On a failure:** It helps anyway, and drops something heavy: 5 damage to the asker."

# Event cards.
events:
- kind: check
  code: E4
  title: A Neglected Shrine
  aloud: A god the size of a loaf sits in a niche, face to the wall. The offering dish holds a button.
  step: "**One character makes amends:** Religion DC 14."
  lines:
  - >-
    **Success:** It turns round. Everyone who bows gains +1 on attacks and saves until the next fight
    ends.
  - >-
    **Failure:** That was the prayer to its rival. The speaker suffers −1 on attacks and saves until the
    next fight ends.
  - "**Or else:** A day’s ration in the dish needs no words, but blesses only the giver."
- kind: check
  code: E5
  title: Wet Plaster
  aloud: Somebody has patched the wall here, lately and badly. The trowel is still stuck in it.
  step: "**One character sounds the patch:** Perception DC 15."
  lines:
  - "**Success:** One corner rings hollow. Behind it is a mason’s nest egg of 70 sp."
  - "**Failure:** The patch was holding something up. The wall slumps: 5 damage to whoever knocked."
  - >-
    **Or else:** Left alone, it falls down by itself a minute after the party has gone, on whatever is
    following.
- kind: treasure
  code: E10
  title: The Drain
  aloud: A fishing line is tied to a grating, and goes down taut into the dark.
  step: Hauling takes Athletics DC 14. On a failure the line cuts for 5 damage, but holds.
  treasure:
  - where: "**Treasure**"
    items:
    - name: horn of the false dawn
      value: 26 gp
      note: once a day, as a standard action, every foe on the card but a boss makes its morale check
        now
      card: T3
      on_card:
      - "*Cocks crow for a mile around.*"
      - "**Cursed:** whoever first takes it suffers Cold Comfort. Look it up under Curses."
card_rules:
- title: Exploring
  bullets:
  - "**Choose an open exit,** draw the top Dungeon Card, and lay it so that the corridors meet."
  - "**The player on the leader’s left** reads its entry in the module."
  - "**No open exit?** Choose any outer wall, make a noise roll, and lay the card there."
  - "**Noise roll:** 1–5 on a d20 is a random encounter."
  - "**Natural 1 on a check:** a random trap for Perception or Thievery, or else a random encounter."
  - "**Event Cards** are discarded when done. Shuffle them again if they run out."
- title: Fighting
  bullets:
  - "**Each round,** roll initiative. A turn is a standard, a move and a minor action."
  - "**Attack:** d20 + bonus against the defence. Flanking +2; charging +1."
  - "**Natural 20:** twice the greatest damage; four times on a second 20."
  - "**Saves and morale:** 10 or more on a d20. Morale is checked once, when bloodied."
  - "**Dying:** three failed saves running, or −10 hit points, is death."
  - "**The player on the left** runs the adversaries."
tabletop:
  stacks:
  - name: Start
    cards:
    - {area: '1', centre: [0, -6]}
  - name: Dungeon A
    cards:
    - {area: '2', centre: [0, -20]}
    - {area: '3', centre: [10, -6]}
  - name: Dungeon B
    cards:
    - {area: '4', centre: [10, -20]}
    - {area: '5', centre: [20, -6]}
  - name: Goal
    cards:
    - {area: '6', centre: [20, -20]}
  tables:
  - title: Random Encounters
    text: >-
      Roll a d20. They come in by the exit furthest from the party; any who do not fit follow next round.
    rows:
    - roll: 1–3
      encounter:
        stars: 1
        groups:
        - {creature: mortar-leech, hit_points: [25]}
        - {creature: drip, hit_points: [1, 1, 1, 1, 1]}
        doing: advancing a yard, pausing, and advancing again
        notes:
        - The pauses are regular, and long enough to slip by. **Morale:** all check.
        treasure:
        - where: "**Pay-out**"
          items:
          - {name: coins, value: 55 cp}
    - roll: 4–6
      encounter:
        stars: 1
        groups:
        - {creature: scaled-spear-fisher, hit_points: [20]}
        - {creature: temple-asp, hit_points: [1, 1, 1, 1, 1]}
        doing: arriving late to relieve the watch
        notes:
        - Being told ‘all quiet, go back’ is a great relief. **Morale:** all check.
        treasure:
        - where: "**Pay-out**"
          items:
          - {name: coins, value: 55 cp}
    - roll: 7–9
      encounter:
        stars: 1
        groups:
        - {creature: temple-asp, hit_points: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
        doing: moving lair, with a mouthful of bedding
        notes:
        - A stamp and a shout force a change of course. **Morale:** all check.
        treasure:
        - where: "**Pay-out**"
          items:
          - {name: coins, value: 54 cp}
    - roll: 10–12
      encounter:
        stars: 1
        groups:
        - {creature: mortar-leech, hit_points: [25]}
        - {creature: tallow-creeper, hit_points: [20]}
        doing: trailing a dead explorer’s rope
        notes:
        - The rope can be tied to something solid. **Morale:** all check.
        treasure:
        - where: "**Pay-out**"
          items:
          - {name: coins, value: 50 cp}
    - roll: 13–15
      encounter:
        stars: 2
        groups:
        - {creature: rival-sellsword, hit_points: [20, 20]}
        - {creature: rival-hedge-witch, hit_points: [16, 16]}
        doing: chasing an escaped hen
        notes:
        - >-
          They too are after the reward. Diplomacy DC 14, before a blow is struck, sends them another
          way. **Morale:** no checks.
        treasure:
        - where: "**Pay-out**"
          items:
          - {name: coins, value: 48 sp}
    - roll: 16–17
      encounter:
        stars: 2
        groups:
        - {creature: barrow-reeve, hit_points: [36]}
        - {creature: pallbearer, hit_points: [25, 25]}
        doing: paying out a ball of string
        notes:
        - Cutting the string causes panic and a readiness to bargain. **Morale:** no checks.
        treasure:
        - where: "**Pay-out**"
          items:
          - {name: coins, value: 49 sp}
    - roll: 18–19
      encounter:
        stars: 2
        groups:
        - {creature: barrow-reeve, hit_points: [36]}
        - {creature: rattlebones, hit_points: [1, 1, 1, 1, 1, 1, 1, 1]}
        doing: hauling a rolled carpet that sneezes
        notes:
        - The pedlar inside would be sold for ten silver pieces. **Morale:** no checks.
        treasure:
        - where: "**Pay-out**"
          items:
          - {name: coins, value: 49 sp}
    - roll: '20'
      encounter:
        stars: 3
        groups:
        - {creature: tallow-creeper, hit_points: [20, 20, 20]}
        - {creature: drip, hit_points: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
        doing: drawn along by a draught
        notes:
        - Shutting off the draught ends all interest. **Morale:** no checks.
        treasure:
        - where: "**Pay-out**"
          items:
          - {name: coins, value: 72 gp}
  - title: Random Traps
    text: Roll a d20. The trap is on the party’s card, and has not yet been noticed.
    rows:
    - roll: 1–5
      encounter:
        kind: trap
        name: The Lodestone
        rating: Trap
        doing: Nails, keys and a spoon are stuck to the ceiling
        notes:
        - >-
          **Notice:** Perception DC 15. **Disarm:** Arcana DC 14, or Thievery DC 15. If either fails,
          each character rolls a d20.
        table:
          header: [d20, Effect]
          rows:
          - [1–3, "Up you go, and down: 10 damage, and prone"]
          - [4–8, +7 vs Fort; your weapon sticks to the roof (Athletics DC 14 frees it)]
          - [9–13, "Flying nails: +7 vs AC; 6 damage"]
          - [14–20, Your buckles tug]
    - roll: 6–10
      encounter:
        kind: trap
        name: The Deafening Peal
        rating: Trap
        doing: A dead bat lies here with its wings over its ears
        notes:
        - >-
          **Notice:** Perception DC 18. **Disarm:** Thievery DC 15. If either fails, each character rolls
          a d20.
        table:
          header: [d20, Effect]
          rows:
          - [1–2, '8 thunder damage; roll a random encounter, once']
          - [3–8, +6 vs Fort; 6 thunder damage]
          - [9–14, "Ringing ears: −4 initiative for the encounter"]
          - [15–20, You cover your ears in time]
    - roll: 11–15
      encounter:
        kind: trap
        name: The Tilting Floor
        rating: Trap
        doing: A spilt candle has run uphill across the floor
        notes:
        - >-
          **Notice:** Perception DC 16. **Disarm:** Athletics DC 14, to wedge it. If either fails, each
          character rolls a d20.
        table:
          header: [d20, Effect]
          rows:
          - [1–3, "To the bottom: 12 damage; Athletics DC 12 to get out"]
          - [4–8, '+6 vs Ref; 7 damage, and prone']
          - [9–11, "You hang on, but your purse spills: lose 10 sp"]
          - [12–20, You ride it out]
    - roll: 16–20
      encounter:
        kind: trap
        name: The Sluice
        rating: Trap
        doing: Water gurgles behind an iron shutter near the roof
        notes:
        - >-
          **Notice:** Perception DC 17. **Disarm:** Athletics DC 14, to jam the gate. If either fails,
          each character rolls a d20.
        table:
          header: [d20, Effect]
          rows:
          - [1–2, "Half drowned: 10 damage, and weakened (save ends)"]
          - [3–8, '+6 vs Fort; 6 damage, and prone']
          - [9–13, "Waterlogged: −1 speed for the encounter"]
          - [14–19, You keep your feet]
          - ['20', "A purse floats by: 30 sp"]
  details:
  - title: Terrain
    text: ['If you play with 3D terrain, these are the most pieces that any one card needs.']
    bullets:
    - "**Blocking:** bell, machine ×2 and pillar ×6."
    - "**Open:** grate ×2 and lever."
    - "**Hindering:** boat ×2, cart ×4, chest, foul water and plant."
  - title: Special Effects
    text:
    - >-
      **Ground Mist.** Mist lies knee deep. Anyone prone has concealment, and Perception to notice a trap
      is at −2.
  - title: Diseases
    text:
    - >-
      **Cellar Cough.** Whoever is dying must save or catch it on waking, and some places and creatures
      carry it. At first: −2 on Stealth and Endurance. After each long rest, roll Endurance DC 12: success
      cures it, and failure makes it worse: make a noise roll on entering every hallway. The ritual Purge
      cures it too.
  - title: Curses
    text:
    - >-
      **Cold Comfort.** You cannot use Second Wind. It is lifted by the ritual Unbinding, or when you
      wake a dying ally.
  secrets:
  - title: The Main Adversary
    text:
    - >-
      **Isembard the Unforgotten**, a level 1 ossuary regent, leads the Sleepless Watch and waits on the
      Goal card. This boss has no Action Point.
  - title: Special Treasures
    bullets:
    - >-
      **Mail of the borrowed hour** (32 gp, card T1): +1 Fort; once a day, at 0 hit points, stay up until
      the end of your next turn.
    - >-
      **Lantern of plain dealing** (22 gp, card T2): nothing within 3 squares has concealment; +2 to notice
      traps.
    - >-
      **Horn of the false dawn** (26 gp, card T3): once a day, as a standard action, every foe on the
      card but a boss makes its morale check now.

# Stat blocks, by id.
creatures:
  ossuary-regent:
    name: ossuary regent
    plural: ossuary regents
    kind: Large undead
    family: undead
    rating: Level 1 solo controller
    role: 100 points
    look: a chandelier of bones that speaks through every skull
    space: 2
    hit_points: 90
    xp: 100
    vitals: {AC: '15', Fort: '12', Ref: '13', Will: '15'}
    figures:
    - {Bloodied: '45', Speed: '5', Initiative: '+1'}
    lines:
    - "**Long arm** (reach 3): +6 vs AC; 1d8+3, and pulled 1 square."
    - "**Call the roll** (burst 3, recharge): +4 vs Fort; 1d6+1, and immobilised for a round."
    - "**Brittle:** radiant damage costs it 2 more."
    - "**Solo:** rolls initiative twice and takes both turns; +5 on saves."
    - "**Tactics:** catches as many as it can, or else attacks the nearest."
  rattlebones:
    name: rattlebones
    plural: rattlebones
    kind: Medium undead
    family: undead
    rating: Level 1 minion soldier
    role: 6 points
    look: put together in a hurry from several people
    hit_points: 1
    xp: 6
    vitals: {AC: '17', Fort: '14', Ref: '13', Will: '13'}
    figures:
    - {Speed: '5', Initiative: '+1'}
    lines:
    - "**Rusty blade** (melee): +6 vs AC; 3 damage."
    - >-
      **Spare parts:** the first time it falls, it gets up again next turn on a d20 roll of 16 or more.
    - "**Minion:** any hit fells it; a miss never does."
    - "**Tactics:** attacks whoever last hurt an ally, or else the nearest."
  pallbearer:
    name: pallbearer
    plural: pallbearers
    kind: Medium undead
    family: undead
    rating: Level 1 standard brute
    role: 25 points
    look: one shoulder still lower than the other
    hit_points: 25
    xp: 25
    vitals: {AC: '13', Fort: '14', Ref: '12', Will: '12'}
    figures:
    - {Bloodied: '12', Speed: '4', Initiative: '+0'}
    lines:
    - "**Coffin lid** (melee): +6 vs AC; 1d8+3."
    - "**Bear away:** it may move 2 squares after a hit, and drags the target along."
    - "**Tactics:** charges or attacks the nearest character."
  cobra-vizier:
    name: cobra vizier
    plural: cobra viziers
    kind: Medium humanoid
    family: monstrous-humanoid
    rating: Level 1 elite controller
    role: 50 points
    look: swaying, its hood tattooed with accounts
    hit_points: 36
    xp: 50
    vitals: {AC: '15', Fort: '12', Ref: '13', Will: '15'}
    figures:
    - {Bloodied: '18', Speed: '6', Initiative: '+1'}
    lines:
    - "**Strike** (reach 2): +6 vs AC; 1d8+3 (poison)."
    - "**Hold my gaze** (minor, range 5, recharge): +4 vs Will; immobilised (save ends)."
    - "**Elite:** two basic attacks for one standard action; +2 on saves."
    - "**Tactics:** catches as many as it can, or else attacks the nearest."
  hired-mourner:
    name: hired mourner
    plural: hired mourners
    kind: Medium undead
    family: undead
    rating: Level 2 standard archer
    role: 35 points
    look: veiled, and still weeping by the hour
    hit_points: 19
    xp: 35
    vitals: {AC: '15', Fort: '13', Ref: '15', Will: '15'}
    figures:
    - {Bloodied: '9', Speed: '6', Initiative: '+3'}
    lines:
    - "**Wail** (range 8): +5 vs Will; 1d8+4 (psychic)."
    - "**Your eulogy** (range 8, recharge): +5 vs Will; 1d6+2, and weakened (save ends)."
    - "**Tactics:** steps clear, then attacks the lowest AC in range."
  shroud-moth-ghost:
    name: shroud-moth ghost
    plural: shroud-moth ghosts
    kind: Medium undead
    family: undead
    rating: Level 1 standard lurker
    role: 25 points
    look: a winding sheet with nobody in it
    hit_points: 17
    xp: 25
    vitals: {AC: '15', Fort: '12', Ref: '15', Will: '13'}
    figures:
    - {Bloodied: '8', Speed: fly 6, Initiative: '+4'}
    lines:
    - "**Cold hem** (melee): +4 vs Fort; 1d8+3 (cold)."
    - >-
      **Threadbare:** it takes half damage from opportunity attacks, and passes through blocking terrain.
    - "**Tactics:** attacks whoever it can reach that has fewest hit points."
  mortar-leech:
    name: mortar leech
    plural: mortar leeches
    kind: Medium ooze
    family: ooze
    rating: Level 1 standard brute
    role: 25 points
    look: oozing out from between the stones
    hit_points: 25
    xp: 25
    vitals: {AC: '13', Fort: '14', Ref: '12', Will: '12'}
    figures:
    - {Bloodied: '12', Speed: '4, climb 4', Initiative: '+0'}
    lines:
    - "**Slap** (melee): +6 vs AC; 1d8+3."
    - "**Sets hard** (melee, recharge): +4 vs Fort; 1d6+1, and immobilised (save ends)."
    - "**Tactics:** charges or attacks the nearest character."
  drip:
    name: drip
    plural: drips
    kind: Tiny ooze
    family: ooze
    rating: Level 1 minion lurker
    role: 6 points
    look: gathering itself on the ceiling
    hit_points: 1
    xp: 6
    vitals: {AC: '15', Fort: '12', Ref: '15', Will: '13'}
    figures:
    - {Speed: '3, climb 3', Initiative: '+4'}
    lines:
    - "**Splash** (range 3): +4 vs Ref; 3 damage (acid)."
    - "**Runs together:** when it falls, an ooze next to it regains 2 hit points."
    - "**Minion:** any hit fells it; a miss never does."
    - "**Carrier:** whoever it bloodies must save or catch Cellar Cough."
    - "**Tactics:** attacks whoever it can reach that has fewest hit points."
  scaled-spear-fisher:
    name: scaled spear-fisher
    plural: scaled spear-fishers
    kind: Medium humanoid
    family: monstrous-humanoid
    rating: Level 1 standard soldier
    role: 25 points
    look: standing on one leg, perfectly still
    hit_points: 20
    xp: 25
    vitals: {AC: '17', Fort: '14', Ref: '13', Will: '13'}
    figures:
    - {Bloodied: '10', Speed: '6, swim 6', Initiative: '+1'}
    lines:
    - "**Trident** (reach 2): +6 vs AC; 1d8+3."
    - "**Tail sweep** (minor, melee, recharge): +4 vs Ref; prone."
    - "**Tactics:** attacks whoever last hurt an ally, or else the nearest."
  temple-asp:
    name: temple asp
    plural: temple asps
    kind: Tiny beast
    family: animal
    rating: Level 1 minion lurker
    role: 6 points
    look: wearing a tiny gold collar
    hit_points: 1
    xp: 6
    vitals: {AC: '15', Fort: '12', Ref: '15', Will: '13'}
    figures:
    - {Speed: '5, climb 5', Initiative: '+4'}
    lines:
    - "**Fangs** (melee): +4 vs Fort; 3 damage (poison)."
    - "**Unnoticed:** it can be targeted only from within 3 squares."
    - "**Minion:** any hit fells it; a miss never does."
    - "**Tactics:** attacks whoever it can reach that has fewest hit points."
  tallow-creeper:
    name: tallow creeper
    plural: tallow creepers
    kind: Medium ooze
    family: ooze
    rating: Level 1 standard controller
    role: 25 points
    look: a century of candle ends, some still lit
    hit_points: 20
    xp: 25
    vitals: {AC: '15', Fort: '12', Ref: '13', Will: '15'}
    figures:
    - {Bloodied: '10', Speed: '4', Initiative: '+1'}
    lines:
    - "**Smear** (melee): +4 vs Ref; 1d8+3, and slowed (save ends)."
    - "**Melts:** fire costs it 2 more, and gives it +4 speed for a round."
    - "**Tactics:** catches as many as it can, or else attacks the nearest."
  rival-sellsword:
    name: rival sellsword
    plural: rival sellswords
    kind: Medium humanoid
    rating: Level 1 standard soldier
    role: 25 points
    look: dented, sunburnt and holding a copy of your letter
    hit_points: 20
    xp: 25
    vitals: {AC: '17', Fort: '14', Ref: '13', Will: '13'}
    figures:
    - {Bloodied: '10', Speed: '5', Initiative: '+1'}
    lines:
    - "**Broadsword** (melee): +6 vs AC; 1d8+3."
    - "**Eyes on me:** whoever it hits has −2 to hit anyone else for a round."
    - "**Tactics:** attacks whoever last hurt an ally, or else the nearest."
  rival-hedge-witch:
    name: rival hedge-witch
    plural: rival hedge-witches
    kind: Medium humanoid
    rating: Level 1 standard archer
    role: 25 points
    look: with a toad on her hat, keeping watch behind
    hit_points: 16
    xp: 25
    vitals: {AC: '14', Fort: '12', Ref: '14', Will: '14'}
    figures:
    - {Bloodied: '8', Speed: '6', Initiative: '+2'}
    lines:
    - "**Thorn dart** (range 10): +4 vs Ref; 1d8+3."
    - >-
      **Ill wish** (range 10, once): +4 vs Will; the target rolls attacks twice and takes the worse (save
      ends).
    - "**Tactics:** steps clear, then attacks the lowest AC in range."
  barrow-reeve:
    name: barrow reeve
    plural: barrow reeves
    kind: Medium undead
    family: undead
    rating: Level 1 elite soldier
    role: 50 points
    look: in green bronze, with a tally stick of the living
    hit_points: 36
    xp: 50
    vitals: {AC: '17', Fort: '14', Ref: '13', Will: '13'}
    figures:
    - {Bloodied: '18', Speed: '5', Initiative: '+1'}
    lines:
    - "**Leaf-bladed sword** (melee): +6 vs AC; 1d8+3."
    - "**Death duty:** when it bloodies a character, it regains 5 hit points."
    - "**Elite:** two basic attacks for one standard action; +2 on saves."
    - "**Tactics:** attacks whoever last hurt an ally, or else the nearest."

# The price list.
merchant:
  name: Hizzy Addlespindle
  trade: Trading post
  look: Wears three pairs of spectacles, for copper, silver and gold.
  saying: No credit to anyone holding a map.
  rates: {Buy: 100, Sell: 50}
  wares:
  - name: Dagger
    price: 40 sp
    count: 0
    weight: 1 lb
    note: d4; may be thrown, range 5
    shelf: Weapons
    trifle: true
  - name: Staff
    price: 10 sp
    count: 0
    weight: 4 lb
    note: d6; serves as a focus for spells
    shelf: Weapons
    trifle: true
  - name: Short sword
    price: 2 gp
    count: 0
    weight: 2 lb
    note: d6; light enough for sneak attacks
    shelf: Weapons
    trifle: true
  - name: Mace
    price: 1 gp 50 sp
    count: 0
    weight: 5 lb
    note: d8; one hand
    shelf: Weapons
    trifle: true
  - name: Long spear
    price: 1 gp
    count: 0
    weight: 7 lb
    note: d8; two hands, reach 2
    shelf: Weapons
    trifle: true
  - name: Longsword
    price: 3 gp
    count: 0
    weight: 4 lb
    note: d8; one hand
    shelf: Weapons
    trifle: true
  - name: Greataxe
    price: 5 gp
    count: 2
    weight: 12 lb
    note: d12; two hands
    shelf: Weapons
  - name: Sling
    price: 5 sp
    count: 0
    weight: 1 lb
    note: d4; range 10
    shelf: Weapons
    trifle: true
  - name: Crossbow
    price: 4 gp
    count: 4
    weight: 5 lb
    note: d8; range 12, with bolts enough
    shelf: Weapons
  - name: Longbow
    price: 6 gp
    weight: 3 lb
    note: d10; range 15, with arrows enough
    shelf: Weapons
  - name: Quilted robes
    price: 50 sp
    count: 0
    weight: 4 lb
    note: +1 AC; light, so add Dexterity or Intelligence
    shelf: Armour
    trifle: true
  - name: Leather armour
    price: 3 gp
    count: 0
    weight: 15 lb
    note: +2 AC; light, so add Dexterity or Intelligence
    shelf: Armour
    trifle: true
  - name: Hide armour
    price: 5 gp
    count: 2
    weight: 25 lb
    note: +3 AC; light, so add Dexterity or Intelligence
    shelf: Armour
  - name: Mail
    price: 9 gp
    weight: 40 lb
    note: +6 AC; heavy, so −1 speed
    shelf: Armour
  - name: Plate armour
    price: 40 gp
    count: 2
    weight: 50 lb
    note: +7 AC; heavy, so −1 speed
    shelf: Armour
  - name: Shield
    price: 2 gp
    count: 0
    weight: 8 lb
    note: +1 AC and Ref; takes a hand
    shelf: Armour
    trifle: true
  - name: Torch
    price: 20 cp
    count: 0
    weight: 1 lb
    note: Lights a whole card for an hour; d4 fire as a weapon
    shelf: Gear
    trifle: true
  - name: Lantern
    price: 60 sp
    count: 0
    weight: 2 lb
    note: Lights a whole card all day, and hangs from a belt
    shelf: Gear
    trifle: true
  - name: Ration
    price: 80 cp
    count: 0
    weight: 1 lb
    note: A long rest needs one for each character
    shelf: Gear
    trifle: true
  - name: Rope and grapnel
    price: 12 sp
    count: 0
    weight: 8 lb
    note: +5 on Athletics to climb
    shelf: Gear
    trifle: true
  - name: Long pole
    price: 90 cp
    count: 0
    weight: 6 lb
    note: +2 to notice a trap; breaks when one is sprung
    shelf: Gear
    trifle: true
  - name: Crowbar
    price: 25 sp
    count: 0
    weight: 4 lb
    note: +2 on Athletics to force or lift
    shelf: Gear
    trifle: true
  - name: Lockpicks
    price: 2 gp
    count: 2
    weight: 1 lb
    note: +2 on Thievery
    shelf: Gear
  - name: Spikes and mallet
    price: 8 sp
    count: 0
    weight: 5 lb
    note: "Bar the exits: one long rest needs no noise roll"
    shelf: Gear
    trifle: true
  - name: Holy symbol
    price: 1 gp
    count: 0
    weight: 1 lb
    note: A focus for prayers
    shelf: Gear
    trifle: true
  - name: Bandages
    price: 6 sp
    count: 0
    weight: 1 lb
    note: "Standard action, once: a dying neighbour wakes with 1 hit point"
    shelf: Gear
    trifle: true
  - name: Caltrops
    price: 15 sp
    count: 0
    weight: 2 lb
    note: "Minor action, once: two squares next to you become hindering"
    shelf: Gear
    trifle: true
  - name: Healing draught
    price: 5 gp
    count: 3
    weight: 1 lb
    note: "Minor action: regain a quarter of your hit points"
    shelf: Remedies and reagents
  - name: Antidote
    price: 2 gp
    count: 4
    weight: 1 lb
    note: "Minor action: end ongoing poison, or reroll a check against disease"
    shelf: Remedies and reagents
  - name: Fire flask
    price: 3 gp
    count: 2
    weight: 1 lb
    note: "Standard action: burst 1 within 5, your attack vs Ref; 2d6 fire"
    shelf: Remedies and reagents
  - name: Smoke pot
    price: 1 gp 50 sp
    weight: 1 lb
    note: "Minor action: all in burst 1 have concealment for a round"
    shelf: Remedies and reagents
  - name: Silver wash
    price: 2 gp 50 sp
    count: 4
    weight: 1 lb
    note: One weapon is silver, and deals radiant damage, for a fight
    shelf: Remedies and reagents
  - name: Ritual herbs
    price: 1 gp
    count: 0
    weight: 1 lb
    note: One bundle; a component of the lesser rituals
    shelf: Remedies and reagents
    trifle: true
  - name: Residuum
    price: 50 gp
    count: 6
    note: One pinch; a component of the greater rituals
    shelf: Remedies and reagents
  - name: Quiet Camp (level 1)
    price: 2 gp
    count: 0
    note: "The next long rest needs no noise roll. Components: herbs ×1. As a book, 10 gp."
    shelf: Ritual scrolls, for one casting
  - name: Knock Twice (level 1)
    price: 2 gp
    count: 0
    note: "One lock opens, and springs no trap. Components: herbs ×2. As a book, 10 gp."
    shelf: Ritual scrolls, for one casting
  - name: Borrowed Tongue (level 2)
    price: 3 gp
    count: 0
    note: "The next History or Diplomacy check succeeds. Components: herbs ×1. As a book, 15 gp."
    shelf: Ritual scrolls, for one casting
  - name: Keyhole (level 2)
    price: 4 gp
    count: 0
    note: "Look at the top Dungeon Card and the top Event Card. Components: herbs ×2. As a book, 20 gp."
    shelf: Ritual scrolls, for one casting
  - name: Canary (level 3)
    price: 6 gp
    count: 0
    note: >-
      A bird of smoke flies ahead. The next trap is noticed without a roll. Components: herbs ×3. As a
      book, 30 gp.
    shelf: Ritual scrolls, for one casting
  - name: Purge (level 4)
    price: 8 gp
    count: 0
    note: "One creature is cured of a disease. Components: herbs ×5. As a book, 40 gp."
    shelf: Ritual scrolls, for one casting
  - name: Mason’s Apology (level 5)
    price: 12 gp
    count: 0
    note: >-
      Open an exit in any wall of this card, with no noise roll. Components: herbs ×6. As a book, 60 gp.
    shelf: Ritual scrolls, for one casting
  - name: Unbinding (level 6)
    price: 20 gp
    count: 0
    note: "One curse is lifted. Components: residuum ×1. As a book, 100 gp."
    shelf: Ritual scrolls, for one casting
  - name: Travellers’ Table (level 7)
    price: 25 gp
    count: 0
    note: >-
      Everyone gains 10 temporary hit points, and needs no ration today. Components: herbs ×10. As a book,
      125 gp.
    shelf: Ritual scrolls, for one casting
  - name: Homeward Thread (level 8)
    price: 35 gp
    count: 0
    note: >-
      The party steps to the trading post and, within an hour, back. Components: residuum ×1. As a book,
      175 gp.
    shelf: Ritual scrolls, for one casting
  - name: Second Dawn (level 9)
    price: 50 gp
    count: 0
    note: "Each character regains one daily power. Components: residuum ×2. As a book, 250 gp."
    shelf: Ritual scrolls, for one casting
  - name: Recall the Departed (level 10)
    price: 80 gp
    count: 0
    note: >-
      Someone who died in this adventure returns, bloodied. Components: residuum ×4. As a book, 400 gp.
    shelf: Ritual scrolls, for one casting
  - name: True Name (level 12)
    price: 120 gp
    count: 0
    note: >-
      The main adversary has −2 to all defences, and no Action Point. Components: residuum ×5. As a book,
      600 gp.
    shelf: Ritual scrolls, for one casting
  - name: The Stolen Hour (level 14)
    price: 200 gp
    count: 0
    note: >-
      Once, when a fight goes badly, start it again from the first round. Components: residuum ×8. As
      a book, 1,000 gp.
    shelf: Ritual scrolls, for one casting
  terms:
  - >-
    Any coin is changed for any other at no charge. The post buys at the **Sell** price, which is half.
  - >-
    A ritual needs its components each time, and can be cast by anyone no more than 4 levels below it.
    A scroll is used up; a book is not.
  posted:
  - title: Exchange
    table:
      header: [Hand over, 100 cp, 100 sp, 100 gp]
      rows:
      - [Receive, 1 sp, 1 gp, 1 pp]
  - title: Henchmen, Companions and Animals
    text:
    - >-
      These are of level 1. The fee is 50 sp a point, for one adventure. A player runs each. When bloodied
      it checks morale once: on a d20 roll of 10 or more it fights on, and otherwise it runs.
    table:
      header: [For hire, Points, Fee, What for]
      rows:
      - - "**Shield bearer**"
        - '35'
        - 17 gp 50 sp
        - A neighbour of your choice has +1 AC.
      - - "**Crossbowman**"
        - '30'
        - 15 gp
        - +1 to hit on a turn without moving.
      - - "**Linkboy**"
        - '25'
        - 12 gp 50 sp
        - Foes within 2 squares have no concealment.
      - - "**Sawbones**"
        - '25'
        - 12 gp 50 sp
        - "Once a fight, minor: a neighbour regains 6 hit points."
      - - "**Locksmith**"
        - '25'
        - 12 gp 50 sp
        - A natural 1 on Thievery is only a failure.
      - - "**Hedge mage**"
        - '30'
        - 15 gp
        - Neighbours have +2 on Arcana.
      - - "**War dog**"
        - '30'
        - 15 gp
        - The party is never surprised.
      - - "**Pack mule**"
        - '20'
        - 10 gp
        - Neighbours use any of the party’s gear as a free action.
      - - "**Hawk**"
        - '20'
        - 10 gp
        - Flies, and ignores terrain and traps.
  secrets:
  - "**With no GM,** one player takes the trader’s part, and only that player reads this page."
  - A first-time customer is given a torch, and a look of pity.
  - >-
    One healing draught in twenty is cold tea. Roll a d20 on drinking one bought here; on a 1, that is
    the one.
  - A lantern and a rope are lent free to anyone who leaves a spare boot as a pledge.
  sections:
  - title: Haggling
    text:
    - >-
      Once a visit, one character may haggle over one purchase or fee, with Diplomacy. Whatever is rolled,
      the post buys at half and changes coins at 100 to 1.
    table:
      header: [Diplomacy, The trader’s answer]
      rows:
      - [Natural 1, 'Takes offence, and will not sell that thing today']
      - [Under 14, The price is the price]
      - [14 or more, Throws in a torch and a ration]
      - [19 or more, Takes off a tenth]
      - [24 or more, 'Takes off a fifth, and asks you not to tell anyone']

# Character sheets.
characters:
- name: Osric Barleycott
  sheet: known-world
  card: character
  calling: Halfling fighter
  role: Stand in the doorway and make them come through you.
  hit_points: 30
  scores:
  - {label: Str, value: '+4'}
  - {label: Con, value: '+3'}
  - {label: Dex, value: '+3'}
  - {label: Int, value: −1}
  - {label: Wis, value: '+1'}
  - {label: Cha, value: '+0'}
  defences:
  - {label: AC, value: '17'}
  - {label: Fort, value: '14'}
  - {label: Ref, value: '14'}
  - {label: Will, value: '11'}
  vitals:
  - {label: Bloodied, value: '15'}
  - {label: Speed, value: '5'}
  - {label: Initiative, value: '+3'}
  - {label: Points, value: '60'}
  attacks:
    header: [Basic attack, To hit, Damage]
    rows:
    - [Longsword (melee), +7 vs AC, 1d8+4]
    - [Sling (range 10), +7 vs AC, 1d4+4]
  skills:
  - {label: Acrobatics, value: '+3'}
  - {label: Arcana, value: −1}
  - {label: Athletics, value: '+9', note: trained}
  - {label: Diplomacy, value: '+0'}
  - {label: Endurance, value: '+8', note: trained}
  - {label: History, value: −1}
  - {label: Nature, value: '+1'}
  - {label: Perception, value: '+1'}
  - {label: Religion, value: −1}
  - {label: Resolve, value: '+5', note: trained}
  - {label: Stealth, value: '+3'}
  - {label: Thievery, value: '+3'}
  tallies:
  - {label: Purse, value: 2 gp 80 sp 20 cp}
  - {label: Experience}
  panels:
  - title: At-will powers
    entries:
    - {name: Measured Blow, text: 'Melee, +7 vs AC with +2; 1d8+4 less 2.'}
    - {name: Shield Shove, text: 'Melee, +7 vs AC; 1d8+4, push 1 square and step after.'}
    - {name: Second Wind, text: "Standard action: regain 7 hit points."}
  - title: Encounter powers
    entries:
    - {name: Pommel Strike, text: 'Melee, +5 vs Fort; 1d8+4, and dazed for a round.', boxes: 1}
  - title: Daily powers
    entries:
    - {name: Settle It, text: 'Melee, +7 vs AC; 3d8+4. Not spent on a miss.', boxes: 1}
  - title: Traits
    entries:
    - {name: Hold the Line, text: A foe next to you has −2 to hit anyone else.}
    - {name: Overlooked, text: +2 AC against opportunity attacks.}
    - {name: Action Point, text: "Once a fight, between turns: take an extra turn.", boxes: 1}
  - title: Gear
    entries:
    - name: Carried
      text: >-
        longsword, mail, shield, sling, ration ×2, torch, healing draught ×2, rope and grapnel, bandages,
        antidote, fire flask.
  - title: "Cost: 60 points"
    entries:
    - name: Spent on
      text: >-
        Level 1 (10), Measured Blow (10), Shield Shove (10), Pommel Strike (10), Settle It (10), Second
        Wind (10).
  sections:
  - title: On your turn
    bullets:
    - "**Actions:** a standard, a move and a minor."
    - "**Attack:** d20 + bonus. Flanking +2. Charge: twice your speed, +1."
    - "**Natural 20:** twice the greatest damage."
    - "**Save:** 10 or more, as your turn ends."
    - "**Dying:** three failed saves running, or −10, is death."
- name: Eilian Fernwhisper
  sheet: known-world
  card: character
  calling: Elf cleric
  role: Keep everyone standing, and within 5 squares of you.
  hit_points: 25
  scores:
  - {label: Str, value: '+3'}
  - {label: Con, value: '+2'}
  - {label: Dex, value: −1}
  - {label: Int, value: '+0'}
  - {label: Wis, value: '+5'}
  - {label: Cha, value: '+1'}
  defences:
  - {label: AC, value: '16'}
  - {label: Fort, value: '13'}
  - {label: Ref, value: '10'}
  - {label: Will, value: '15'}
  vitals:
  - {label: Bloodied, value: '12'}
  - {label: Speed, value: '6'}
  - {label: Initiative, value: −1}
  - {label: Points, value: '60'}
  attacks:
    header: [Basic attack, To hit, Damage]
    rows:
    - [Mace (melee), +8 vs AC, 1d8+5]
  skills:
  - {label: Acrobatics, value: −1}
  - {label: Arcana, value: '+0'}
  - {label: Athletics, value: '+3'}
  - {label: Diplomacy, value: '+6', note: trained}
  - {label: Endurance, value: '+2'}
  - {label: History, value: '+0'}
  - {label: Nature, value: '+10', note: trained}
  - {label: Perception, value: '+5'}
  - {label: Religion, value: '+5', note: trained}
  - {label: Resolve, value: '+1'}
  - {label: Stealth, value: −1}
  - {label: Thievery, value: −1}
  tallies:
  - {label: Purse, value: 2 gp 80 sp 20 cp}
  - {label: Experience}
  panels:
  - title: At-will powers
    entries:
    - name: Candle Flame
      text: Range 6, +6 vs Ref; 1d8+5 radiant, and the next ally to attack it has +2.
    - {name: Reproach, text: 'Range 6, +6 vs Will; 1d6+5 psychic, and −2 to hit for a round.'}
    - {name: Second Wind, text: "Standard action: regain 6 hit points."}
  - title: Encounter powers
    entries:
    - {name: Begone, text: 'Blast 3, +6 vs Will; 1d8+5 radiant, and push 2 squares.', boxes: 1}
  - title: Daily powers
    entries:
    - name: Lamp in the Dark
      text: Burst 2, +6 vs Will; 2d6+5 radiant. Allies in it regain 5 hit points.
      boxes: 1
  - title: Traits
    entries:
    - name: Word of Comfort
      text: "Twice a fight, minor: an ally within 5 regains a quarter of their hit points."
    - {name: Light Step, text: You may shift into hindering terrain.}
    - {name: Action Point, text: "Once a fight, between turns: take an extra turn.", boxes: 1}
  - title: Gear
    entries:
    - name: Carried
      text: >-
        mace, mail, holy symbol, ration ×2, torch, healing draught ×2, rope and grapnel, bandages, antidote,
        fire flask.
  - title: "Cost: 60 points"
    entries:
    - name: Spent on
      text: >-
        Level 1 (10), Candle Flame (10), Reproach (10), Begone (10), Lamp in the Dark (10), Second Wind
        (10).
  sections:
  - title: On your turn
    bullets:
    - "**Actions:** a standard, a move and a minor."
    - "**Attack:** d20 + bonus. Flanking +2. Charge: twice your speed, +1."
    - "**Natural 20:** twice the greatest damage."
    - "**Save:** 10 or more, as your turn ends."
    - "**Dying:** three failed saves running, or −10, is death."
- name: Frodda Cinderback
  sheet: known-world
  card: character
  calling: Dwarf ranger
  role: Stay at the back, and finish what others start.
  hit_points: 26
  scores:
  - {label: Str, value: '+1'}
  - {label: Con, value: '+3'}
  - {label: Dex, value: '+4'}
  - {label: Int, value: '+0'}
  - {label: Wis, value: '+3'}
  - {label: Cha, value: −1}
  defences:
  - {label: AC, value: '16'}
  - {label: Fort, value: '13'}
  - {label: Ref, value: '14'}
  - {label: Will, value: '13'}
  vitals:
  - {label: Bloodied, value: '13'}
  - {label: Speed, value: '5'}
  - {label: Initiative, value: '+4'}
  - {label: Points, value: '60'}
  attacks:
    header: [Basic attack, To hit, Damage]
    rows:
    - [Longbow (range 15), +7 vs AC, 1d10+4]
    - [Short sword (melee), +7 vs AC, 1d6+4]
  skills:
  - {label: Acrobatics, value: '+4'}
  - {label: Arcana, value: '+0'}
  - {label: Athletics, value: '+6', note: trained}
  - {label: Diplomacy, value: −1}
  - {label: Endurance, value: '+3'}
  - {label: History, value: '+0'}
  - {label: Nature, value: '+8', note: trained}
  - {label: Perception, value: '+8', note: trained}
  - {label: Religion, value: '+0'}
  - {label: Resolve, value: −1}
  - {label: Stealth, value: '+9', note: trained}
  - {label: Thievery, value: '+4'}
  tallies:
  - {label: Purse, value: 2 gp 80 sp 20 cp}
  - {label: Experience}
  panels:
  - title: At-will powers
    entries:
    - {name: Two on the String, text: 'Range 15, two targets, +7 vs AC; 1d10 damage each.'}
    - {name: Leg Shot, text: 'Range 15, +7 vs AC; 1d10+4, and slowed for a round.'}
    - {name: Second Wind, text: "Standard action: regain 6 hit points."}
  - title: Encounter powers
    entries:
    - name: Nail the Cloak
      text: Range 15, +5 vs Ref; 1d10+4, and immobilised for a round.
      boxes: 1
  - title: Daily powers
    entries:
    - {name: The Arrow I Was Saving, text: "Range 15, +7 vs AC; 3d10+4. Miss: half.", boxes: 1}
  - title: Traits
    entries:
    - {name: Quarry, text: 'Once a round, deal 1d4 more to the foe nearest you.'}
    - {name: Planted, text: 'You are pushed, pulled or slid 1 square less.'}
    - {name: Action Point, text: "Once a fight, between turns: take an extra turn.", boxes: 1}
  - title: Gear
    entries:
    - name: Carried
      text: >-
        longbow, leather armour, short sword, ration ×2, torch, healing draught ×2, rope and grapnel,
        bandages, antidote, fire flask.
  - title: "Cost: 60 points"
    entries:
    - name: Spent on
      text: >-
        Level 1 (10), Two on the String (10), Leg Shot (10), Nail the Cloak (10), The Arrow I Was Saving
        (10), Second Wind (10).
  sections:
  - title: On your turn
    bullets:
    - "**Actions:** a standard, a move and a minor."
    - "**Attack:** d20 + bonus. Flanking +2. Charge: twice your speed, +1."
    - "**Natural 20:** twice the greatest damage."
    - "**Save:** 10 or more, as your turn ends."
    - "**Dying:** three failed saves running, or −10, is death."
- name: Fennick Nickelcog
  sheet: known-world
  card: character
  calling: Gnome wizard
  role: Minions are your business. Keep a friend between you and the rest.
  hit_points: 20
  scores:
  - {label: Str, value: −1}
  - {label: Con, value: '+1'}
  - {label: Dex, value: '+2'}
  - {label: Int, value: '+5'}
  - {label: Wis, value: '+3'}
  - {label: Cha, value: '+0'}
  defences:
  - {label: AC, value: '16'}
  - {label: Fort, value: '11'}
  - {label: Ref, value: '15'}
  - {label: Will, value: '13'}
  vitals:
  - {label: Bloodied, value: '10'}
  - {label: Speed, value: '5'}
  - {label: Initiative, value: '+2'}
  - {label: Points, value: '60'}
  attacks:
    header: [Basic attack, To hit, Damage]
    rows:
    - [Staff (melee), +8 vs AC, 1d6+5]
    - [Dagger (melee), +8 vs AC, 1d4+5]
  skills:
  - {label: Acrobatics, value: '+2'}
  - {label: Arcana, value: '+10', note: trained}
  - {label: Athletics, value: −1}
  - {label: Diplomacy, value: '+0'}
  - {label: Endurance, value: '+1'}
  - {label: History, value: '+10', note: trained}
  - {label: Nature, value: '+8', note: trained}
  - {label: Perception, value: '+3'}
  - {label: Religion, value: '+10', note: trained}
  - {label: Resolve, value: '+0'}
  - {label: Stealth, value: '+2'}
  - {label: Thievery, value: '+2'}
  tallies:
  - {label: Purse, value: 2 gp 80 sp 20 cp}
  - {label: Experience}
  panels:
  - title: At-will powers
    entries:
    - {name: Hot Coal, text: 'Burst 1 within 10, +6 vs Ref; 1d4+5 fire.'}
    - {name: Rude Shove, text: 'Range 10, +6 vs Fort; 1d8+5, and push 2 squares.'}
    - {name: Second Wind, text: "Standard action: regain 5 hit points."}
  - title: Encounter powers
    entries:
    - {name: Slam of Doors, text: 'Blast 3, +6 vs Fort; 2d6+5 thunder, and prone.', boxes: 1}
  - title: Daily powers
    entries:
    - name: Forty Winks
      text: "Burst 1 within 10, +6 vs Will; stunned (save ends). Miss: slowed for a round."
      boxes: 1
  - title: Traits
    entries:
    - name: Well Read
      text: Once a day, cast a ritual of level 1 or lower that needs only herbs, with no scroll.
    - {name: Ear for Cogs, text: 'Add 2 to your roll on any trap’s table, up to 20.'}
    - {name: Action Point, text: "Once a fight, between turns: take an extra turn.", boxes: 1}
  - title: Gear
    entries:
    - name: Carried
      text: >-
        staff, quilted robes, dagger, ration ×2, torch, healing draught ×2, rope and grapnel, bandages,
        antidote, fire flask.
  - title: "Cost: 60 points"
    entries:
    - name: Spent on
      text: >-
        Level 1 (10), Hot Coal (10), Rude Shove (10), Slam of Doors (10), Forty Winks (10), Second Wind
        (10).
  sections:
  - title: On your turn
    bullets:
    - "**Actions:** a standard, a move and a minor."
    - "**Attack:** d20 + bonus. Flanking +2. Charge: twice your speed, +1."
    - "**Natural 20:** twice the greatest damage."
    - "**Save:** 10 or more, as your turn ends."
    - "**Dying:** three failed saves running, or −10, is death."
- name: Yvo Ox-Thrower
  card: henchman
  calling: Half-orc shield bearer
  role: Paid to stand in front.
  hit_points: 20
  defences:
  - {label: AC, value: '14'}
  - {label: Fort, value: '14'}
  - {label: Ref, value: '11'}
  - {label: Will, value: '11'}
  vitals:
  - {label: Bloodied, value: '10'}
  - {label: Speed, value: '6'}
  - {label: Initiative, value: '+0'}
  - {label: Points, value: '35'}
  skills:
  - {label: Athletics, value: '+9', note: trained}
  - {label: Endurance, value: '+7', note: trained}
  - {label: any other, value: '+0'}
  panels:
  - title: Attacks and powers
    entries:
    - {name: Mace (melee), text: +7 vs AC; 1d8+4.}
    - {name: Rim Strike, text: 'Melee, +7 vs AC; 1d8+4, and push 1 square.'}
    - {name: Wall of One, text: 'Melee, +5 vs Fort; 2d8+4, and prone.', boxes: 1}
    - {name: Get Down, text: "Encounter, free: take a hit meant for a neighbour.", boxes: 1}
    - {name: Interpose, text: A neighbour of your choice has +1 AC.}
  - title: "Cost: 35 points"
    entries:
    - {name: Spent on, text: 'Level 1 (10), Rim Strike (10), Wall of One (10), Get Down (5).'}
- name: Haldra Cinderhand
  card: henchman
  calling: Dwarf crossbowman
  role: Counts every bolt, and bills for it.
  hit_points: 16
  defences:
  - {label: AC, value: '15'}
  - {label: Fort, value: '12'}
  - {label: Ref, value: '13'}
  - {label: Will, value: '12'}
  vitals:
  - {label: Bloodied, value: '8'}
  - {label: Speed, value: '5'}
  - {label: Initiative, value: '+3'}
  - {label: Points, value: '30'}
  skills:
  - {label: Perception, value: '+7', note: trained}
  - {label: Stealth, value: '+8', note: trained}
  - {label: any other, value: '+0'}
  panels:
  - title: Attacks and powers
    entries:
    - {name: Crossbow (range 12), text: +6 vs AC; 1d8+3.}
    - {name: Aimed Bolt, text: 'Range 12, +6 vs AC; 1d8+3, ignoring cover.'}
    - {name: The Heavy Bolt, text: 'Range 12, +6 vs AC; 2d8+3, and push 2 squares.', boxes: 1}
    - {name: Rest the Stock, text: +1 to hit on a turn without moving.}
  - title: "Cost: 30 points"
    entries:
    - {name: Spent on, text: 'Level 1 (10), Aimed Bolt (10), The Heavy Bolt (10).'}
- name: Hawise Ashlock
  card: henchman
  calling: Human linkboy
  role: Carries the light, and sees things first.
  hit_points: 12
  defences:
  - {label: AC, value: '14'}
  - {label: Fort, value: '10'}
  - {label: Ref, value: '13'}
  - {label: Will, value: '13'}
  vitals:
  - {label: Bloodied, value: '6'}
  - {label: Speed, value: '6'}
  - {label: Initiative, value: '+3'}
  - {label: Points, value: '25'}
  skills:
  - {label: Acrobatics, value: '+8', note: trained}
  - {label: Perception, value: '+6', note: trained}
  - {label: any other, value: '+0'}
  panels:
  - title: Attacks and powers
    entries:
    - {name: Sling (range 10), text: +6 vs AC; 1d4+3.}
    - {name: Stone and Scamper, text: 'Range 10, +6 vs AC; 1d4+3, and shift 1.'}
    - {name: Look Out, text: "Daily, free: an ally rerolls on a trap’s table.", boxes: 1}
    - {name: Lantern High, text: Foes within 2 squares have no concealment.}
  - title: "Cost: 25 points"
    entries:
    - {name: Spent on, text: 'Level 1 (10), Stone and Scamper (10), Look Out (5).'}
- name: Tibbet Addlewhistle
  card: henchman
  calling: Gnome sawbones
  role: Has lost very few patients who paid in advance.
  hit_points: 15
  defences:
  - {label: AC, value: '14'}
  - {label: Fort, value: '11'}
  - {label: Ref, value: '13'}
  - {label: Will, value: '13'}
  vitals:
  - {label: Bloodied, value: '7'}
  - {label: Speed, value: '5'}
  - {label: Initiative, value: '+0'}
  - {label: Points, value: '25'}
  skills:
  - {label: Nature, value: '+8', note: trained}
  - {label: Religion, value: '+8', note: trained}
  - {label: any other, value: '+0'}
  panels:
  - title: Attacks and powers
    entries:
    - {name: Staff (melee), text: +6 vs AC; 1d6+3.}
    - {name: Pepper Puff, text: 'Range 3, +4 vs Fort; 1d4+3 poison, and −2 to hit for a round.'}
    - name: Smelling Salts
      text: "Encounter, minor: a neighbour makes a save with +2."
      boxes: 1
    - {name: Poultice, text: "Once a fight, minor: a neighbour regains 6 hit points."}
  - title: "Cost: 25 points"
    entries:
    - {name: Spent on, text: 'Level 1 (10), Pepper Puff (10), Smelling Salts (5).'}
- name: Lirenna Reedwater
  card: henchman
  calling: Elf locksmith
  role: Does not ask whose door it is.
  hit_points: 13
  defences:
  - {label: AC, value: '15'}
  - {label: Fort, value: '10'}
  - {label: Ref, value: '13'}
  - {label: Will, value: '12'}
  vitals:
  - {label: Bloodied, value: '6'}
  - {label: Speed, value: '7'}
  - {label: Initiative, value: '+3'}
  - {label: Points, value: '25'}
  skills:
  - {label: Perception, value: '+7', note: trained}
  - {label: Thievery, value: '+8', note: trained}
  - {label: any other, value: '+0'}
  panels:
  - title: Attacks and powers
    entries:
    - {name: Short sword (melee), text: +6 vs AC; 1d6+3.}
    - {name: Find the Hinge, text: 'Melee, +4 vs Ref; 1d6+3.'}
    - name: Wedge
      text: "Daily, minor: no adversary comes in by one exit for two rounds."
      boxes: 1
    - {name: Steady Hands, text: A natural 1 on Thievery is only a failure.}
  - title: "Cost: 25 points"
    entries:
    - {name: Spent on, text: 'Level 1 (10), Find the Hinge (10), Wedge (5).'}
- name: Rue Plumbarrow
  card: henchman
  calling: Halfling hedge mage
  role: Was very nearly admitted to a college.
  hit_points: 11
  defences:
  - {label: AC, value: '14'}
  - {label: Fort, value: '10'}
  - {label: Ref, value: '13'}
  - {label: Will, value: '12'}
  vitals:
  - {label: Bloodied, value: '5'}
  - {label: Speed, value: '6'}
  - {label: Initiative, value: '+2'}
  - {label: Points, value: '30'}
  skills:
  - {label: Arcana, value: '+8', note: trained}
  - {label: History, value: '+8', note: trained}
  - {label: any other, value: '+0'}
  panels:
  - title: Attacks and powers
    entries:
    - {name: Staff (melee), text: +6 vs AC; 1d6+3.}
    - {name: Fizz, text: 'Range 8, +4 vs Ref; 1d6+3 lightning.'}
    - {name: The One Good Spell, text: 'Burst 1 within 8, +4 vs Ref; 2d6+3 fire.', boxes: 1}
    - {name: Second Opinion, text: Neighbours have +2 on Arcana.}
  - title: "Cost: 30 points"
    entries:
    - {name: Spent on, text: 'Level 1 (10), Fizz (10), The One Good Spell (10).'}
- name: Old Regret
  card: henchman
  calling: War dog
  role: Loyal to whoever last had sausages.
  hit_points: 15
  defences:
  - {label: AC, value: '12'}
  - {label: Fort, value: '13'}
  - {label: Ref, value: '12'}
  - {label: Will, value: '11'}
  vitals:
  - {label: Bloodied, value: '7'}
  - {label: Speed, value: '7'}
  - {label: Initiative, value: '+2'}
  - {label: Points, value: '30'}
  skills:
  - {label: Athletics, value: '+8', note: trained}
  - {label: Perception, value: '+6', note: trained}
  - {label: any other, value: '+0'}
  panels:
  - title: Attacks and powers
    entries:
    - {name: Teeth or hooves, text: +6 vs AC; 1d4+3.}
    - {name: Drag Down, text: 'Melee, +6 vs AC; 1d6+3, and slowed for a round.'}
    - {name: Go for the Arm, text: 'Melee, +6 vs AC; 2d6+3, and weakened for a round.', boxes: 1}
    - {name: Good Nose, text: The party is never surprised.}
  - title: "Cost: 30 points"
    entries:
    - {name: Spent on, text: 'Level 1 (10), Drag Down (10), Go for the Arm (10).'}
- name: Alderman
  card: henchman
  calling: Pack mule
  role: Carries everything, and forgives nothing.
  hit_points: 24
  defences:
  - {label: AC, value: '10'}
  - {label: Fort, value: '13'}
  - {label: Ref, value: '10'}
  - {label: Will, value: '11'}
  vitals:
  - {label: Bloodied, value: '12'}
  - {label: Speed, value: '6'}
  - {label: Initiative, value: '+0'}
  - {label: Points, value: '20'}
  skills:
  - {label: Endurance, value: '+8', note: trained}
  - {label: Resolve, value: '+5', note: trained}
  - {label: any other, value: '+0'}
  panels:
  - title: Attacks and powers
    entries:
    - {name: Teeth or hooves, text: +6 vs AC; 1d4+3.}
    - {name: Kick, text: 'Melee, +4 vs Fort; 1d6+3, and push 2 squares.'}
    - {name: Panniers, text: Neighbours use any of the party’s gear as a free action.}
  - title: "Cost: 20 points"
    entries:
    - {name: Spent on, text: 'Level 1 (10), Kick (10).'}
- name: Widow
  card: henchman
  calling: Hawk
  role: Regards the party as a kind of perch.
  hit_points: 10
  defences:
  - {label: AC, value: '13'}
  - {label: Fort, value: '10'}
  - {label: Ref, value: '13'}
  - {label: Will, value: '12'}
  vitals:
  - {label: Bloodied, value: '5'}
  - {label: Speed, value: '8'}
  - {label: Initiative, value: '+3'}
  - {label: Points, value: '20'}
  skills:
  - {label: Acrobatics, value: '+8', note: trained}
  - {label: Perception, value: '+7', note: trained}
  - {label: any other, value: '+0'}
  panels:
  - title: Attacks and powers
    entries:
    - {name: Teeth or hooves, text: +6 vs AC; 1d4+3.}
    - {name: Rake, text: 'Melee, +4 vs Ref; 1d4+3, and shift 2 squares.'}
    - {name: On the Wing, text: 'Flies, and ignores terrain and traps.'}
  - title: "Cost: 20 points"
    entries:
    - {name: Spent on, text: 'Level 1 (10), Rake (10).'}

# Play aids.
aids:
- title: How to Play
  sections:
  - title: Setting up
    text:
    - >-
      You need dice, a pencil, figures, and a gridded mat on which to copy a card when a fight starts
      there.
    bullets:
    - >-
      **Sort the cards by their backs,** without looking at their faces. The Dungeon Cards are: Start
      (1); Dungeon A (2); Dungeon B (2); Goal (1).
    - >-
      **Build the deck.** Shuffle Dungeon B. Shuffle its bottom two cards with the Goal card, and put
      those back at the bottom. Shuffle Dungeon A, and put it on top.
    - >-
      **Shuffle the Event Cards.** Keep the Adversary, Treasure and Handout cards face down, to find by
      their backs. A handout has the number of its entry; turn a Treasure card only once the thing is
      taken.
    - >-
      **Take a character each,** and visit the trading post. Lay the Start card face up, and read entry
      1.
  - title: Exploring
    text:
    - >-
      Take turns as leader, passing to the left with each new card. The player on the leader’s left is
      the **reader**.
    bullets:
    - >-
      **Choose an open exit:** one that faces bare table, on any card that has been laid. Going back over
      laid cards is safe.
    - >-
      **Draw the top Dungeon Card** and lay it there, edge to edge, upright or upside down so that the
      corridors meet. One of the two always fits. An exit that meets a wall is bricked up. On any card,
      north is the end with its name.
    - >-
      **The reader finds its entry** by its number, and reads the *italics* aloud. Settle any fight, trap
      or Event Card first. The reader looks over the bullets, and gives out a **bold** thing’s when someone
      examines it, or it matters.
    - >-
      **With no open exit left,** there is a secret way. Choose any wall of a card that faces bare table,
      make a noise roll, and lay the next card there. So the Goal card can always be reached.
    - "**The game ends** when the goal is won or lost, or the party gives up. Read the Finale."
  - title: Checks and noise
    bullets:
    - >-
      **A check** is a d20 plus a skill, and succeeds if it reaches the DC. One character tries, once,
      unless all are told to.
    - >-
      **A natural 1** on a check is a critical failure. On Perception or Thievery, roll a random trap;
      on any other skill, roll a random encounter.
    - >-
      **A noise roll** is a d20: on 1–5, roll a random encounter. Noise made in a fight is rolled for
      when it ends.
    - >-
      **Traps:** the leader rolls to notice one. A noticed trap may be disarmed by anyone, or edged past
      if everyone passes Acrobatics DC 12. Otherwise each character on the card rolls on its table, and
      it is spent. “For the encounter” then means until the next fight ends.
  - title: Rests and rewards
    bullets:
    - >-
      **After a fight,** regain encounter powers and your Action Point. Second Wind can be used until
      you are whole; anyone without it regains half of their hit points.
    - >-
      **Between fights** there is no Second Wind, so a trap’s wounds are carried into the next. Roll saves
      at once, taking any ongoing damage before each try. A card takes ten minutes, so an hour is six
      cards.
    - "**A long rest** takes a ration each and two noise rolls, and restores everything."
    - >-
      **Experience** equals the points of adversaries beaten or routed, shared equally. Every 10 XP buys
      1 point in town: a level costs 10, a power 10 for each of its levels, and a utility power 5.
    - "**Planned encounters** have a set parcel. Random ones pay out by their stars."
    - >-
      **To compete,** each player keeps the points of what they fell. The highest total takes first pick
      of the treasure.
    table:
      header: [Stars, Morale checks, Each random foe pays]
      rows:
      - [★ easy, All, Its points in cp]
      - [★★ standard, Those below the party’s lowest level, Half its points in sp]
      - [★★★ difficult, Those below the party’s lowest level, Half its points in gp]
  - title: Money and rituals
    bullets:
    - >-
      **Coins:** 100 cp make 1 sp, 100 sp make 1 gp, and 100 gp make 1 pp. Things sell for half their
      price.
    - >-
      **A ritual** is cast between fights, from a scroll (once) or a book, and uses up its components.
      It may be up to four levels above its caster.
- title: How to Fight
  sections:
  - title: Rounds and turns
    bullets:
    - >-
      **To start,** the party stands within 2 squares of where it came in. Adversaries stand on their
      letters in the entry’s map, or else as far from the party as they can. Whoever is surprised misses
      the first round.
    - >-
      **Initiative** is rolled every round: a d20 plus the modifier, once for each kind of adversary.
      Act from highest to lowest; characters win ties.
    - >-
      **A turn** has a standard, a move and a minor action, and any free ones. Each may be traded for
      a lesser. A power is a standard action unless it says otherwise. An encounter power is used once
      a fight, and a daily one once between long rests.
    - >-
      **An Action Point** buys one extra turn, taken between other turns. Each character has one a fight.
  - title: Moving
    bullets:
    - >-
      **A move** is your speed in squares, diagonals included. A **shift** is 1 square unless more are
      given.
    - >-
      **Blocking terrain** stops movement. **Hindering terrain** costs double. Furniture hinders; pillars,
      statues and other tall things block. They are listed under Terrain.
    - >-
      **Opportunity attack:** a free basic attack on a foe that leaves your side without shifting, or
      shoots from there. Being pushed, pulled or slid provokes none.
    - >-
      **A charge** takes the standard and move actions: go up to twice your speed, then make a melee basic
      attack with +1.
  - title: Attacking
    bullets:
    - >-
      **Roll a d20** and add the bonus. It hits if it reaches the defence named (AC, Fort, Ref or Will),
      and does the damage or whatever follows. An adversary’s basic attack is its first power.
    - >-
      **Reach:** melee is the next square. A **burst** takes in all squares so far from its centre; a
      **blast** is a block so wide, next to the attacker. Roll against each foe in it.
    - "**Flanking:** two attackers on opposite sides of a target each have +2."
    - >-
      **Line of sight** is blocked by blocking terrain, and by a foe a size larger than the target, but
      never by friends. Cover gives +2 to defences, and concealment −2 to be hit.
    - >-
      **A natural 20** is a critical hit, for twice the greatest damage. Roll again: another 20 makes
      it four times. **A natural 1** misses.
  - title: Wounds and death
    bullets:
    - >-
      **Bloodied** is half of full hit points, rounded down, or fewer. Temporary hit points are lost first,
      and go when the fight ends.
    - >-
      **A save** is a d20, and succeeds on 10 or more. Roll at the end of your turn for each effect marked
      “save ends”.
    - >-
      **At 0 hit points** an adversary is beaten. A character is unconscious and dying, and saves each
      turn. Three failures running, or −10 hit points, is death. Healing counts up from 0, and wakes them.
    - >-
      **Second Wind** is a standard action that restores a quarter of full hit points, rounded down. No
      adversary has it.
  - title: Conditions
    text: [“For a round” lasts until the end of the next turn of whoever caused it.]
    table:
      header: [Condition, Effect]
      rows:
      - [Blinded, −5 to hit; attackers have +2]
      - [Dazed, One action a turn; attackers have +2]
      - [Immobilised, Cannot leave the square]
      - [Ongoing, That much damage at the start of each turn]
      - [Prone, −2 to hit; melee attackers have +2; standing is a move]
      - [Slowed, Speed 2]
      - [Stunned, No actions; attackers have +2]
      - [Weakened, Deals half damage]
  - title: Running the adversaries
    bullets:
    - >-
      **The player on the left** of whoever’s turn it is, or last was, runs them. Follow each one’s tactics,
      use its best power that is ready, and settle ties with a die.
    - >-
      **Recharge** powers come back on a d6 roll of 5 or 6, at the start of its turn. **Once** means once
      a fight.
    - >-
      **Morale:** when one that checks is first bloodied, roll a d20. On 10 or more it fights to the death;
      otherwise it routs, and counts as beaten. Minions roll once, together, when half have fallen. Henchmen
      and animals always check.
    - >-
      **Talk and tricks:** an entry may say what would distract or buy off its adversaries. Where it gives
      no rule, acting on the hint and passing Diplomacy DC 14 or Stealth DC 13 earns half the experience
      and no fight. The boss cannot be avoided.
    - >-
      **Hard and fast:** never more than 20 minions are on the table. Only a boss may have an Action Point.
    - >-
      **A card beats these rules.** In a dispute, each side rolls a d20; the higher decides, and the ruling
      stands from then on.
- title: Party Record
  layout: log
  sections:
  - title: Cards and takings
    table:
      header: [Card, What happened, Experience, Coins, Other treasure]
      rows: []
    blank_rows: 18
  - title: Diseases and curses
    table:
      header: [Who, What, How bad]
      rows: []
    blank_rows: 3
  - title: Rulings
    text: ["A dispute goes to the higher d20. Write the ruling here: it is now one of the rules."]
    table:
      header: [The question, The ruling]
      rows: []
    blank_rows: 4

# Credits and licences.
credits:
  version: 0.1.0
  command: delvepress adventure --seed 1 --system known-world --rooms 4
  sources:
  - >-
    Star ratings, morale, pay-outs, coinage and the point rule are from the Known World Mini-Adventuring
    Rules, version 1.0; all wording, adversaries, powers and lists are by Delvepress.
  footnote: For the Known World Mini-Adventuring Rules. Wording by Delvepress.
  unlicensed: [The Known World Mini-Adventuring Rules]

# What `delvepress reroll` needs. Nothing below is printed.
origin: {theme: flooded-mine, quest: take-them-alive, budgets: 55 100 150}
