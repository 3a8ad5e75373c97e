grades:
  title: Monsters' Figures, by Grade
  origin: original
  note: >-
    Hit points are `hit_points` plus `growth` for each point of Peril, and damage is `dice` plus `bonus` plus Peril.
    `guard` and `skill` are further penalties to hit it and to dodge it. `cost` is its share of an encounter.
  entries:
    minion: {cost: 1, hit_points: 3, growth: 1, dice: 1, bonus: -1, guard: -1, skill: -1, armour: 0, nerve: 8}
    standard: {cost: 2, hit_points: 7, growth: 2, dice: 1, bonus: 1, guard: 0, skill: 0, armour: 1, nerve: 10}
    brute: {cost: 4, hit_points: 15, growth: 4, dice: 2, bonus: 1, guard: -1, skill: 1, armour: 1, nerve: 11}
    leader: {cost: 5, hit_points: 16, growth: 4, dice: 1, bonus: 2, guard: 1, skill: 1, armour: 2, nerve: 12, attacks: 2}
    horror: {cost: 8, hit_points: 26, growth: 7, dice: 2, bonus: 1, guard: 0, skill: 1, armour: 2, nerve: 13, attacks: 2}

encounter-size:
  title: How Many Monsters
  origin: original
  note: "`each` is the cost for each character. A standard encounter, such as guards, has 2."
  die: d6
  rows:
    1-2: {name: small, each: 1.25}
    3-5: {name: standard, each: 2}
    6: {name: large, each: 2.75}

set-encounters:
  title: The Cost of Guards and of the Goal, for Each Character
  origin: original
  entries: {guards: 2, goal: 3}

targets:
  title: Whom a Monster Attacks
  origin: original
  entries:
    front: one of the front two
    rear: one of the rear two
    weakest: whoever has fewest hit points
    strongest: whoever has most hit points
    random: anyone, by lot

monsters:
  title: Monsters by Peril
  origin: original
  note: "`least` is the lowest Peril at which it is met. Any roll that a trick calls for is at the usual penalty."
  entries:
    goblin-sneak:
      name: goblin sneak
      plural: goblin sneaks
      family: goblins
      icon: humanoid
      grade: minion
      manner: person
      attack: knife
      target: weakest
      look: All ears and elbows, in a sack with armholes
      trick: "**Underfoot:** +1 damage if another goblin attacks the same target."
    goblin-spear:
      name: goblin spear
      plural: goblin spears
      family: goblins
      icon: humanoid
      grade: standard
      manner: person
      attack: spear
      target: front
      look: A pot for a helmet and a door for a shield
      trick: "**Huddle:** +1 Armour while three or more stand."
    wolf-rider:
      name: wolf rider
      plural: wolf riders
      family: goblins
      icon: humanoid
      grade: brute
      least: 2
      manner: person
      attack: lance and jaws
      target: rear
      look: A small rider, tied on so as not to fall
      trick: "**Ride past:** in the first round its target is at -2 to Dodge."
    goblin-boss:
      name: goblin boss
      plural: goblin bosses
      family: goblins
      icon: humanoid
      grade: leader
      manner: person
      attack: cleaver
      target: strongest
      look: A crown of nails over a scarred face
      trick: "**You first:** once, a follower takes a hit that was meant for it."
    bugbear-strangler:
      name: bugbear strangler
      plural: bugbear stranglers
      family: goblins
      icon: humanoid
      grade: horror
      least: 4
      manner: person
      attack: cord
      target: rear
      look: A great deal of fur that makes no sound
      trick: "**Throttle:** whoever it hurts cannot act until they pass Strength."
    orc-whelp:
      name: orc whelp
      plural: orc whelps
      family: orcs
      icon: humanoid
      grade: minion
      manner: person
      attack: club
      target: random
      look: Too young for scars, and hoping
      trick: "**Reckless:** +2 damage in the first round."
    orc-raider:
      name: orc raider
      plural: orc raiders
      family: orcs
      icon: humanoid
      grade: standard
      manner: person
      attack: axe
      target: front
      look: Grey hide, iron rings and somebody else's boots
      trick: "**Last blow:** it attacks once more as it falls."
    orc-berserker:
      name: orc berserker
      plural: orc berserkers
      family: orcs
      icon: humanoid
      grade: brute
      least: 2
      manner: person
      attack: two axes
      target: strongest
      look: Bare to the waist and chewing a strap
      trick: "**Frenzy:** it never rolls Nerve once it is hurt."
    orc-warchief:
      name: orc warchief
      plural: orc warchiefs
      family: orcs
      icon: humanoid
      grade: leader
      manner: person
      attack: great axe
      target: strongest
      look: A cloak stitched from captured banners
      trick: "**Bellow:** followers have +2 Nerve while it stands."
    war-boar:
      name: war boar
      plural: war boars
      family: orcs
      icon: magical-beast
      grade: horror
      least: 4
      manner: beast
      build: paws
      attack: tusks
      target: front
      look: A wall of bristle, hung with chain
      trick: "**Trample:** whoever it hurts loses their next attack."
    kobold-digger:
      name: kobold digger
      plural: kobold diggers
      family: kobolds
      icon: humanoid
      grade: minion
      manner: person
      attack: pick
      target: random
      look: A candle stuck on a scaly head
      trick: "**Bolt-holes:** if it flees, it cannot be caught."
    kobold-slinger:
      name: kobold slinger
      plural: kobold slingers
      family: kobolds
      icon: humanoid
      grade: standard
      manner: person
      attack: sling
      target: rear
      look: A bandolier of carefully chosen pebbles
      trick: "**Out of reach:** only Shooting can hit it in the first round."
    kobold-firepot:
      name: kobold firepot
      plural: kobold firepots
      family: kobolds
      icon: humanoid
      grade: brute
      least: 2
      manner: person
      attack: burning oil
      target: front
      look: No eyebrows, and a barrow of jars
      trick: "**Splash:** the next in line takes 2 damage too."
    kobold-trapmaster:
      name: kobold trapmaster
      plural: kobold trapmasters
      family: kobolds
      icon: humanoid
      grade: leader
      manner: person
      attack: spring bolt
      target: strongest
      look: Festooned with string, all of it attached to something
      trick: "**Prepared ground:** as the fight starts, the leader of the party passes Traps or loses a turn."
    tunnel-drake:
      name: tunnel drake
      plural: tunnel drakes
      family: kobolds
      icon: dragon
      grade: horror
      least: 4
      manner: beast
      build: paws
      attack: jaws
      target: front
      look: A wingless dragon, pale from the dark
      trick: "**Hot breath:** in the second round it attacks everyone."
    hyena:
      name: hyena
      plural: hyenas
      family: gnolls
      icon: animal
      grade: minion
      manner: beast
      build: paws
      attack: bite
      target: weakest
      look: Sloping, spotted and amused
      trick: "**Worry:** +2 damage to anyone below half hit points."
    gnoll-hunter:
      name: gnoll hunter
      plural: gnoll hunters
      family: gnolls
      icon: monstrous-humanoid
      grade: standard
      manner: person
      attack: barbed spear
      target: weakest
      look: A mane stiff with clay
      trick: "**Run down:** rolls to flee from it are at -2."
    gnoll-bonebreaker:
      name: gnoll bonebreaker
      plural: gnoll bonebreakers
      family: gnolls
      icon: monstrous-humanoid
      grade: brute
      least: 2
      manner: person
      attack: flail
      target: front
      look: It wears the jaws of larger things
      trick: "**Crush:** shields give no help against it."
    gnoll-matriarch:
      name: gnoll matriarch
      plural: gnoll matriarchs
      family: gnolls
      icon: monstrous-humanoid
      grade: leader
      manner: person
      attack: glaive
      target: strongest
      look: Grey-muzzled, and obeyed at a glance
      trick: "**Cackle:** as the fight starts, each passes Will or is at -1 to attack for it."
    carrion-alpha:
      name: carrion alpha
      plural: carrion alphas
      family: gnolls
      icon: magical-beast
      grade: horror
      least: 4
      manner: beast
      build: paws
      attack: jaws
      target: weakest
      look: A hyena as tall as a horse
      trick: "**Gorge:** it regains 5 hit points whenever someone goes down."
    giants-drudge:
      name: giant's drudge
      plural: giant's drudges
      family: giants
      icon: humanoid
      grade: minion
      manner: person
      attack: ladle
      target: random
      look: A stooped captive who has picked the wrong side
      trick: "**Half-hearted:** it gives up if offered a way home."
    half-ogre:
      name: half-ogre
      plural: half-ogres
      family: giants
      icon: giant
      grade: standard
      manner: person
      attack: fence post
      target: front
      look: Half grown, and twice a man's height
      trick: "**Shove:** whoever it hurts goes to the rear of the order."
    ogre:
      name: ogre
      plural: ogres
      family: giants
      icon: giant
      grade: brute
      least: 1
      manner: person
      attack: tree root
      target: front
      look: Nine feet of appetite in a cowhide
      trick: "**Slow wits:** once, Diplomacy makes it lose a turn."
    ogre-tyrant:
      name: ogre tyrant
      plural: ogre tyrants
      family: giants
      icon: giant
      grade: leader
      manner: person
      attack: gate bar
      target: strongest
      look: A cartwheel for a crown
      trick: "**Sweep:** on a critical failure to Dodge, the next in line is hit too."
    cave-troll:
      name: cave troll
      plural: cave trolls
      family: giants
      icon: giant
      grade: horror
      least: 4
      manner: person
      attack: claws
      target: random
      look: Long, green and put together carelessly
      trick: "**Knit:** it regains 2 hit points a round until a torch is put to it."
    skeleton:
      name: skeleton
      plural: skeletons
      family: undead
      icon: undead
      grade: minion
      manner: mindless
      build: hands
      attack: rusty blade
      target: front
      look: Brown bones, wired at the joints
      trick: "**Gaps:** Shooting does half damage to it."
    ghoul:
      name: ghoul
      plural: ghouls
      family: undead
      icon: undead
      grade: standard
      manner: person
      attack: nails
      target: weakest
      look: Grey, lean and dressed for its own funeral
      trick: "**Numbing:** whoever it hurts passes Health or loses a turn."
    barrow-knight:
      name: barrow knight
      plural: barrow knights
      family: undead
      icon: undead
      grade: brute
      least: 2
      manner: person
      attack: cold sword
      target: strongest
      look: Frost furs the mail where breath should be
      trick: "**Old oath:** it will accept single combat, and keep to the terms."
    wight-lord:
      name: wight lord
      plural: wight lords
      family: undead
      icon: undead
      grade: leader
      manner: person
      attack: withering grip
      target: strongest
      look: Two points of light under a green crown
      trick: "**Rise:** once, a fallen follower stands up with 1 hit point."
    wraith:
      name: wraith
      plural: wraiths
      family: undead
      icon: undead
      grade: horror
      least: 4
      manner: schemer
      attack: chill touch
      target: rear
      look: A tall absence in a hood
      trick: "**Bodiless:** armour gives no help against it."
    acolyte:
      name: acolyte
      plural: acolytes
      family: cultists
      icon: humanoid
      grade: minion
      manner: person
      attack: candlestick
      target: random
      look: A home-made robe with the hem let down
      trick: "**Doubts:** Theology, in place of an attack, sends one home."
    zealot:
      name: zealot
      plural: zealots
      family: cultists
      icon: humanoid
      grade: standard
      manner: person
      attack: wavy knife
      target: front
      look: Shaven, smiling and unblinking
      trick: "**Glad to go:** it ignores the first failed Nerve roll."
    temple-champion:
      name: temple champion
      plural: temple champions
      family: cultists
      icon: humanoid
      grade: brute
      least: 2
      manner: person
      attack: bronze mace
      target: strongest
      look: A mask with no holes in it
      trick: "**Bodyguard:** its leader cannot be hit in melee while it stands."
    hierophant:
      name: hierophant
      plural: hierophants
      family: cultists
      icon: humanoid
      grade: leader
      manner: person
      attack: searing word
      target: rear
      look: Vestments so stiff that they could stand alone
      trick: "**Malediction:** whoever it hurts is at -1 on their next roll."
    vessel-of-the-god:
      name: vessel of the god
      plural: vessels of the god
      family: cultists
      icon: humanoid
      grade: horror
      least: 4
      manner: schemer
      attack: too many hands
      target: random
      look: Someone who volunteered, and is now mostly someone else
      trick: "**Revelation:** each passes Will or loses their first turn."
    cutpurse:
      name: cutpurse
      plural: cutpurses
      family: outlaws
      icon: humanoid
      grade: minion
      manner: person
      attack: cosh
      target: rear
      look: Thin, quick and looking at your belt
      trick: "**Light fingers:** on a critical failure to Dodge, it takes a piece of gear."
    brigand:
      name: brigand
      plural: brigands
      family: outlaws
      icon: humanoid
      grade: standard
      manner: person
      attack: short sword
      target: front
      look: Scarred and patient, in stolen mail
      trick: "**For hire:** it leaves for as much silver as it has hit points."
    enforcer:
      name: enforcer
      plural: enforcers
      family: outlaws
      icon: humanoid
      grade: brute
      least: 2
      manner: person
      attack: maul
      target: strongest
      look: A neck wider than the head
      trick: "**Low blow:** whoever it hurts is at -1 to Dodge next round."
    bandit-captain:
      name: bandit captain
      plural: bandit captains
      family: outlaws
      icon: humanoid
      grade: leader
      manner: person
      attack: rapier
      target: strongest
      look: Lace cuffs, lately somebody else's
      trick: "**Riposte:** a critical failure to hit it earns a free attack."
    master-assassin:
      name: master assassin
      plural: master assassins
      family: outlaws
      icon: humanoid
      grade: horror
      least: 4
      manner: person
      attack: thin knife
      target: weakest
      look: Nobody that you would remember
      trick: "**Venom:** whoever it hurts passes Health or takes 1d6 more."
    pit-viper:
      name: pit viper
      plural: pit vipers
      family: reptiles
      icon: animal
      grade: minion
      manner: beast
      attack: fangs
      target: random
      look: A yard of patterned coils
      trick: "**Venom:** whoever it hurts passes Health or takes 2 more."
    lizard-warrior:
      name: lizard warrior
      plural: lizard warriors
      family: reptiles
      icon: monstrous-humanoid
      grade: standard
      manner: person
      attack: stone club
      target: front
      look: Crested, painted and perfectly still
      trick: "**Tail:** on a critical failure to Dodge, the target loses a turn."
    crocodile:
      name: crocodile
      plural: crocodiles
      family: reptiles
      icon: animal
      grade: brute
      least: 2
      manner: beast
      build: paws
      attack: jaws
      target: front
      look: A log, until the eyes open
      trick: "**Hold:** whoever it hurts cannot Dodge it until they pass Strength."
    serpent-priest:
      name: serpent priest
      plural: serpent priests
      family: reptiles
      icon: monstrous-humanoid
      grade: leader
      manner: person
      attack: fanged staff
      target: rear
      look: Hooded, and the hood is its own
      trick: "**Stare:** once, its target passes Will or attacks a friend."
    basilisk:
      name: basilisk
      plural: basilisks
      family: reptiles
      icon: magical-beast
      grade: horror
      least: 4
      manner: beast
      build: paws
      attack: stony glare
      target: strongest
      look: Eight slow legs and eyes best not described
      trick: "**Stiffen:** whoever it hurts is at -1 to Dodge until they rest."
    mudskipper:
      name: mudskipper
      plural: mudskippers
      family: deep
      icon: animal
      grade: minion
      manner: beast
      attack: needle teeth
      target: random
      look: A fish that drags itself on its fins
      trick: "**Slippery:** the first hit on it misses on 1-2 on 1d6."
    gill-man:
      name: gill-man
      plural: gill-men
      family: deep
      icon: monstrous-humanoid
      grade: standard
      manner: person
      attack: trident
      target: front
      look: Round-eyed, wet and hung with shells
      trick: "**Net:** once, its target passes Dexterity or loses a turn."
    giant-crab:
      name: giant crab
      plural: giant crabs
      family: deep
      icon: animal
      grade: brute
      least: 2
      manner: beast
      attack: claw
      target: front
      look: Barnacled, and wide as a door
      trick: "**Shell:** +2 Armour, except against a critical success."
    tide-caller:
      name: tide caller
      plural: tide callers
      family: deep
      icon: monstrous-humanoid
      grade: leader
      manner: person
      attack: lash of water
      target: rear
      look: Weed-robed, with a conch on a chain
      trick: "**Wave:** once, everyone passes Strength or the marching order is reversed."
    pale-kraken:
      name: pale kraken
      plural: pale krakens
      family: deep
      icon: monstrous-humanoid
      grade: horror
      least: 4
      manner: schemer
      attack: arms
      target: random
      look: More of it keeps arriving
      trick: "**Many arms:** it attacks a third time while unhurt."
    imp:
      name: imp
      plural: imps
      family: demons
      icon: outsider
      grade: minion
      manner: person
      attack: sting
      target: rear
      look: A red scrap with a clerk's face
      trick: "**Jeer:** whoever misses it must attack it again next turn."
    hell-hound:
      name: hell hound
      plural: hell hounds
      family: demons
      icon: outsider
      grade: standard
      manner: beast
      build: paws
      attack: hot jaws
      target: weakest
      look: Its ribs glow like a grate
      trick: "**Scent:** Stealth never works on it."
    barbed-fiend:
      name: barbed fiend
      plural: barbed fiends
      family: demons
      icon: outsider
      grade: brute
      least: 2
      manner: person
      attack: hooks
      target: front
      look: There is nowhere on it to take hold
      trick: "**Barbs:** whoever hits it in melee takes 1 damage."
    tempter:
      name: tempter
      plural: tempters
      family: demons
      icon: outsider
      grade: leader
      manner: person
      attack: whip
      target: strongest
      look: Beautifully dressed, with the feet on backward
      trick: "**Offer:** once, its target passes Will or spends a turn considering."
    pit-horror:
      name: pit horror
      plural: pit horrors
      family: demons
      icon: outsider
      grade: horror
      least: 4
      manner: schemer
      attack: burning fists
      target: strongest
      look: Horns scrape the roof, whatever its height
      trick: "**Dread:** each passes Will or is at -1 to attack it."
    clockwork-beetle:
      name: clockwork beetle
      plural: clockwork beetles
      family: constructs
      icon: construct
      grade: minion
      manner: mindless
      attack: shears
      target: random
      look: A brass dish on six ticking legs
      trick: "**Wound down:** it stops after the fourth round."
    walking-armour:
      name: walking armour
      plural: walking armours
      family: constructs
      icon: construct
      grade: standard
      manner: mindless
      build: hands
      attack: halberd
      target: front
      look: Polished, upright and empty
      trick: "**Catch:** Traps, in place of an attack, does it 2d6 damage."
    clay-porter:
      name: clay porter
      plural: clay porters
      family: constructs
      icon: construct
      grade: brute
      least: 2
      manner: mindless
      build: hands
      attack: fists
      target: front
      look: Thumbprints show all over it
      trick: "**Written order:** Research, in place of an attack, stills it for a round."
    brazen-overseer:
      name: brazen overseer
      plural: brazen overseers
      family: constructs
      icon: construct
      grade: leader
      manner: person
      attack: measuring rod
      target: strongest
      look: A calm metal face, with a slot for speech
      trick: "**Repair:** each round one follower regains 2 hit points."
    iron-colossus:
      name: iron colossus
      plural: iron colossi
      family: constructs
      icon: construct
      grade: horror
      least: 4
      manner: mindless
      build: hands
      attack: hammer hands
      target: front
      look: It was assembled in here, and could never leave
      trick: "**Ponderous:** rolls to flee from it always succeed."
    dust-devil:
      name: dust devil
      plural: dust devils
      family: elementals
      icon: elemental
      grade: minion
      manner: beast
      build: shapeless
      attack: grit
      target: random
      look: A knee-high whirl of sweepings
      trick: "**In the eyes:** whoever it hurts is at -1 on their next attack."
    living-torrent:
      name: living torrent
      plural: living torrents
      family: elementals
      icon: elemental
      grade: standard
      manner: beast
      build: shapeless
      attack: cold slap
      target: front
      look: A wave that has kept its shape
      trick: "**Douse:** on a critical failure to Dodge, a torch is lost."
    rubble-walker:
      name: rubble walker
      plural: rubble walkers
      family: elementals
      icon: elemental
      grade: brute
      least: 2
      manner: mindless
      build: hands
      attack: boulder
      target: front
      look: A rockfall, going the other way
      trick: "**Flaw:** after a Geology roll, in place of an attack, it has no Armour."
    storm-voice:
      name: storm voice
      plural: storm voices
      family: elementals
      icon: elemental
      grade: leader
      manner: schemer
      attack: lightning
      target: strongest
      look: A thundercloud with a profile
      trick: "**Arc:** armour gives no help against it."
    mountains-heart:
      name: mountain's heart
      plural: mountains' hearts
      family: elementals
      icon: elemental
      grade: horror
      least: 4
      manner: schemer
      attack: stone fists
      target: front
      look: The wall stands up
      trick: "**Quake:** in the second round, each passes Acrobatics or loses a turn."
    thorn-sprite:
      name: thorn sprite
      plural: thorn sprites
      family: fey
      icon: fey
      grade: minion
      manner: person
      attack: bramble dart
      target: rear
      look: A pinched face in a seed case
      trick: "**Cold iron:** a spike, held up, keeps it from attacking the holder."
    redcap:
      name: redcap
      plural: redcaps
      family: fey
      icon: fey
      grade: standard
      manner: person
      attack: iron boots
      target: weakest
      look: An old man, whose hat is wet
      trick: "**Stamp:** +2 damage to anyone below half hit points."
    moss-hulk:
      name: moss hulk
      plural: moss hulks
      family: fey
      icon: fey
      grade: brute
      least: 2
      manner: beast
      attack: branch
      target: front
      look: A bank of ferns with shoulders
      trick: "**Rooted:** it regains 1 hit point a round."
    briar-noble:
      name: briar noble
      plural: briar nobles
      family: fey
      icon: fey
      grade: leader
      manner: person
      attack: glass sword
      target: strongest
      look: Lovely, and not from any angle kind
      trick: "**Glamour:** the first hit on it strikes only leaves."
    night-hag:
      name: night hag
      plural: night hags
      family: fey
      icon: fey
      grade: horror
      least: 4
      manner: person
      attack: iron nails
      target: rear
      look: Bent double, and still taller than you
      trick: "**Bad dreams:** whoever it hurts regains only half as much at the next rest."
    eye-crawler:
      name: eye crawler
      plural: eye crawlers
      family: aberrations
      icon: aberration
      grade: minion
      manner: beast
      attack: lash
      target: random
      look: An eyeball, walking on its lashes
      trick: "**Watchful:** it is never surprised."
    ceiling-lurker:
      name: ceiling lurker
      plural: ceiling lurkers
      family: aberrations
      icon: aberration
      grade: standard
      manner: beast
      attack: tendrils
      target: rear
      look: A patch of roof that swallows
      trick: "**Drop:** in the first round its target is at -2 to Dodge."
    gibbering-mass:
      name: gibbering mass
      plural: gibbering masses
      family: aberrations
      icon: aberration
      grade: brute
      least: 2
      manner: beast
      build: shapeless
      attack: mouths
      target: random
      look: It is all talking at once
      trick: "**Babble:** nobody can help or be helped while it lives."
    thought-eater:
      name: thought eater
      plural: thought eaters
      family: aberrations
      icon: aberration
      grade: leader
      manner: person
      attack: mind spike
      target: strongest
      look: A tall robe, with something coiled in the hood
      trick: "**Inward:** its target rolls Will in place of Dodge."
    thing-between:
      name: thing between
      plural: things between
      family: aberrations
      icon: aberration
      grade: horror
      least: 4
      manner: schemer
      attack: angles
      target: random
      look: It is nearer than the space that it is in
      trick: "**Elsewhere:** Shooting at it is at a further -2."
    rime-bat:
      name: rime bat
      plural: rime bats
      family: frost
      icon: animal
      grade: minion
      manner: beast
      attack: icy nip
      target: rear
      look: Wings like frost on a window
      trick: "**Brittle:** any hit with a torch kills it."
    ice-reaver:
      name: ice reaver
      plural: ice reavers
      family: frost
      icon: humanoid
      grade: standard
      manner: person
      attack: bone harpoon
      target: front
      look: Blue lips in a frozen beard
      trick: "**Haul:** whoever it hurts is dragged to the front."
    winter-wolf:
      name: winter wolf
      plural: winter wolves
      family: frost
      icon: animal
      grade: brute
      least: 2
      manner: beast
      build: paws
      attack: freezing bite
      target: weakest
      look: White, and trailing its own fog
      trick: "**Chill:** whoever it hurts is at -1 on their next roll."
    frost-jarl:
      name: frost jarl
      plural: frost jarls
      family: frost
      icon: elemental
      grade: leader
      manner: person
      attack: ice axe
      target: strongest
      look: Icicles clash in its braids
      trick: "**Glaze:** a critical failure to hit it means a fall, and a lost turn."
    glacier-worm:
      name: glacier worm
      plural: glacier worms
      family: frost
      icon: magical-beast
      grade: horror
      least: 4
      manner: beast
      attack: grinding maw
      target: front
      look: Its last meals can be seen inside
      trick: "**Cold air:** all take 1 damage at the end of each round."
    cinderling:
      name: cinderling
      plural: cinderlings
      family: flame
      icon: elemental
      grade: minion
      manner: beast
      build: shapeless
      attack: sparks
      target: random
      look: A live coal on thin legs
      trick: "**Quench:** a flask of water kills it, with no roll."
    ash-smith:
      name: ash smith
      plural: ash smiths
      family: flame
      icon: elemental
      grade: standard
      manner: person
      attack: hot tongs
      target: front
      look: Brass-skinned, with a beard of flame
      trick: "**Sear:** armour gives 1 less against it."
    salamander:
      name: salamander
      plural: salamanders
      family: flame
      icon: elemental
      grade: brute
      least: 2
      manner: person
      attack: glowing spear
      target: front
      look: A coil of red heat with arms
      trick: "**Too hot:** whoever hits it in melee takes 1 damage."
    furnace-lord:
      name: furnace lord
      plural: furnace lords
      family: flame
      icon: elemental
      grade: leader
      manner: person
      attack: molten flail
      target: strongest
      look: Light shows at every joint of its armour
      trick: "**Stoke:** followers do +1 damage while it stands."
    magma-brute:
      name: magma brute
      plural: magma brutes
      family: flame
      icon: elemental
      grade: horror
      least: 4
      manner: mindless
      build: hands
      attack: slag fists
      target: front
      look: A black crust that keeps cracking open
      trick: "**Burst:** when it falls, each passes Dodge or takes 1d6."
    giant-rat:
      name: giant rat
      plural: giant rats
      family: vermin
      icon: vermin
      grade: minion
      manner: beast
      build: paws
      attack: teeth
      target: weakest
      look: As big as a terrier, and bald in patches
      trick: "**Greedy:** a thrown ration draws off two."
    cave-spider:
      name: cave spider
      plural: cave spiders
      family: vermin
      icon: vermin
      grade: standard
      manner: beast
      attack: fangs
      target: rear
      look: Pale legs, unfolding for some time
      trick: "**Web:** once, its target passes Strength or loses a turn."
    tunnel-centipede:
      name: tunnel centipede
      plural: tunnel centipedes
      family: vermin
      icon: vermin
      grade: brute
      least: 2
      manner: beast
      attack: pincers
      target: random
      look: The far end has not come in yet
      trick: "**Venom:** whoever it hurts passes Health or takes 2 more."
    brood-queen:
      name: brood queen
      plural: brood queens
      family: vermin
      icon: vermin
      grade: leader
      manner: beast
      attack: mandibles
      target: front
      look: Swollen, glistening and much attended
      trick: "**Hatch:** followers never flee while it lives."
    tomb-scorpion:
      name: tomb scorpion
      plural: tomb scorpions
      family: vermin
      icon: vermin
      grade: horror
      least: 4
      manner: beast
      attack: sting
      target: strongest
      look: Black lacquer, the size of a cart
      trick: "**Pinned:** whoever it hurts is at -2 to Dodge it next."
    wild-dog:
      name: wild dog
      plural: wild dogs
      family: beasts
      icon: animal
      grade: minion
      manner: beast
      build: paws
      attack: bite
      target: weakest
      look: Ribs, burrs and the remains of a collar
      trick: "**Once tame:** Naturalist and a ration send one away."
    grey-wolf:
      name: grey wolf
      plural: grey wolves
      family: beasts
      icon: animal
      grade: standard
      manner: beast
      build: paws
      attack: bite
      target: rear
      look: It has come in out of the weather
      trick: "**Pack:** +1 damage if another wolf attacks the same target."
    cave-bear:
      name: cave bear
      plural: cave bears
      family: beasts
      icon: animal
      grade: brute
      least: 1
      manner: beast
      build: paws
      attack: paws
      target: front
      look: Gaunt from a long sleep
      trick: "**Hug:** on a critical failure to Dodge, +1d6 damage."
    old-sabretooth:
      name: old sabretooth
      plural: old sabretooths
      family: beasts
      icon: animal
      grade: leader
      manner: beast
      build: paws
      attack: long teeth
      target: weakest
      look: One ear, one eye and no doubts
      trick: "**Pounce:** in the first round its target is at -2 to Dodge."
    manticore:
      name: manticore
      plural: manticores
      family: beasts
      icon: animal
      grade: horror
      least: 4
      manner: schemer
      attack: tail spikes
      target: rear
      look: A lion with an old man's face
      trick: "**Volley:** in the first round it attacks everyone."
    creeping-drip:
      name: creeping drip
      plural: creeping drips
      family: oozes
      icon: ooze
      grade: minion
      manner: mindless
      attack: acid
      target: random
      look: A puddle, going uphill
      trick: "**Salt:** a ration thrown on it kills it."
    grey-slime:
      name: grey slime
      plural: grey slimes
      family: oozes
      icon: ooze
      grade: standard
      manner: mindless
      attack: pseudopod
      target: front
      look: Wet stone, until it reaches
      trick: "**Corrode:** on a critical failure to Dodge, armour loses 1 until mended in town."
    glass-jelly:
      name: glass jelly
      plural: glass jellies
      family: oozes
      icon: ooze
      grade: brute
      least: 2
      manner: mindless
      attack: engulfing
      target: front
      look: A buckle and some teeth, hanging in the air
      trick: "**Unseen:** it surprises the party unless the leader passes Perception."
    mother-of-goo:
      name: mother of goo
      plural: mothers of goo
      family: oozes
      icon: ooze
      grade: leader
      manner: mindless
      attack: heavy wave
      target: front
      look: A slow, quaking hill with smaller ones budding
      trick: "**Absorb:** it regains 3 hit points whenever a follower dies."
    black-tide:
      name: black tide
      plural: black tides
      family: oozes
      icon: ooze
      grade: horror
      least: 4
      manner: mindless
      attack: dissolving
      target: random
      look: The floor, from wall to wall
      trick: "**Formless:** Shooting does half damage to it."
    puffball:
      name: puffball
      plural: puffballs
      family: plants
      icon: plant
      grade: minion
      manner: mindless
      build: rooted
      attack: spores
      target: random
      look: It rolls a little closer when nobody looks
      trick: "**Pop:** whoever kills it in melee passes Health or sneezes away a turn."
    strangle-vine:
      name: strangle vine
      plural: strangle vines
      family: plants
      icon: plant
      grade: standard
      manner: mindless
      build: rooted
      attack: noose
      target: rear
      look: A rope that was not there before
      trick: "**Slow:** rolls to flee from it always succeed."
    fungus-shambler:
      name: fungus shambler
      plural: fungus shamblers
      family: plants
      icon: plant
      grade: brute
      least: 2
      manner: mindless
      attack: soft fists
      target: front
      look: It has kept the shape of whoever it grew on
      trick: "**Spongy:** Shooting does half damage to it."
    elder-cap:
      name: elder cap
      plural: elder caps
      family: plants
      icon: plant
      grade: leader
      manner: schemer
      attack: dream dust
      target: strongest
      look: A toadstool with a beard of threads
      trick: "**Drowse:** whoever it hurts passes Will or loses a turn."
    corpse-flower:
      name: corpse flower
      plural: corpse flowers
      family: plants
      icon: plant
      grade: horror
      least: 4
      manner: mindless
      build: rooted
      attack: petals
      target: front
      look: Gorgeous, and smelling like a battlefield
      trick: "**Stench:** each passes Health or is at -1 to attack it."
