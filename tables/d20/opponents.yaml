opponents:
  title: Classed opponents
  origin: original
  note: Each exists at levels 1 to 20; goblin-skulk-4 is the goblin skulk at level 4, which is CR 4.
  entries:
    goblin-skulk:
      name: goblin skulk
      plural: goblin skulks
      look: a soot-smeared goblin with rag-wrapped feet
      race: goblin
      class: rogue
      alignment: NE
      faction: goblins
      themes: [goblin-warren]
      tactics: Waits for a flank; runs when alone.

    goblin-sniper:
      underling: yes
      name: goblin sniper
      plural: goblin snipers
      look: a squinting goblin with crow feathers in its cap
      race: goblin
      class: ranger
      alignment: NE
      behaviour: ranged
      faction: goblins
      themes: [goblin-warren]
      tactics: Shoots from cover and keeps moving.

    goblin-hexer:
      name: goblin hexer
      plural: goblin hexers
      look: a twitching goblin rattling with bird skulls
      race: goblin
      class: sorcerer
      alignment: NE
      behaviour: caster
      faction: goblins
      themes: [goblin-warren]
      tactics: Casts from behind the biggest ally.

    hobgoblin-captain:
      name: hobgoblin captain
      plural: hobgoblin captains
      look: a scarred hobgoblin with a horsehair crest
      race: hobgoblin
      class: fighter
      alignment: LE
      faction: goblins
      themes: [goblin-warren]
      tactics: Holds the doorway and calls out targets.

    hobgoblin-war-priest:
      name: hobgoblin war priest
      plural: hobgoblin war priests
      look: a grim hobgoblin with a banner on its back
      race: hobgoblin
      class: cleric
      alignment: LE
      behaviour: caster
      faction: goblins
      themes: [goblin-warren]
      tactics: Casts first, then joins the line.

    orc-berserker:
      name: orc berserker
      plural: orc berserkers
      look: a foam-flecked orc with filed tusks
      race: orc
      class: barbarian
      alignment: CE
      faction: orcs
      themes: [goblin-warren, frozen-keep, forgotten-prison]
      tactics: Rages and charges the biggest foe.

    orc-hunter:
      name: orc hunter
      plural: orc hunters
      look: a lean orc in a wolf's-head hood
      race: orc
      class: ranger
      alignment: CE
      behaviour: ranged
      faction: orcs
      themes: [goblin-warren, frozen-keep, forgotten-prison]
      tactics: Shoots whoever wears no armour.

    orc-shaman:
      name: orc shaman
      plural: orc shamans
      look: a one-eyed orc painted with white hands
      race: orc
      class: cleric
      alignment: CE
      behaviour: caster
      faction: orcs
      themes: [goblin-warren, frozen-keep, forgotten-prison]
      tactics: Curses foes and howls its kin forward.

    kobold-tunnel-guard:
      underling: yes
      name: kobold tunnel guard
      plural: kobold tunnel guards
      look: a stocky kobold in armour made of pans
      race: kobold
      class: fighter
      alignment: LE
      faction: kobolds
      themes: [flooded-mine, fungal-grotto, fire-forge]
      tactics: Plugs a narrow place and yaps for help.

    kobold-sharpshooter:
      underling: yes
      name: kobold sharpshooter
      plural: kobold sharpshooters
      look: a kobold with a candle stub on its helmet
      race: kobold
      class: ranger
      alignment: LE
      behaviour: ranged
      faction: kobolds
      themes: [flooded-mine, fungal-grotto, fire-forge]
      tactics: Shoots, ducks and shoots from elsewhere.

    kobold-trapsmith:
      name: kobold trapsmith
      plural: kobold trapsmiths
      look: a quick kobold hung with springs and wire
      race: kobold
      class: rogue
      alignment: LE
      faction: kobolds
      themes: [flooded-mine, fungal-grotto, fire-forge]
      tactics: Lures foes on, then stabs from behind.

    kobold-scale-mage:
      name: kobold scale-mage
      plural: kobold scale-mages
      look: a strutting kobold wearing painted wings
      race: kobold
      class: sorcerer
      alignment: LE
      behaviour: caster
      faction: kobolds
      themes: [flooded-mine, fungal-grotto, fire-forge]
      tactics: Opens with its best spell; grovels if cornered.

    gnoll-ravager:
      name: gnoll ravager
      plural: gnoll ravagers
      look: a huge, notch-eared gnoll that never stops laughing
      race: gnoll
      class: barbarian
      alignment: CE
      faction: gnolls
      themes: [cult-temple, serpent-tomb, overgrown-ruin]
      tactics: Runs down the wounded.

    gnoll-tracker:
      name: gnoll tracker
      plural: gnoll trackers
      look: a dust-coloured gnoll with its nose to the ground
      race: gnoll
      class: ranger
      alignment: CE
      behaviour: ranged
      faction: gnolls
      themes: [cult-temple, serpent-tomb, overgrown-ruin]
      tactics: Shoots stragglers and circles away.

    gnoll-bone-caller:
      name: gnoll bone-caller
      plural: gnoll bone-callers
      look: a grey-muzzled gnoll in a cape of ribs
      race: gnoll
      class: cleric
      alignment: CE
      behaviour: caster
      faction: gnolls
      themes: [cult-temple, serpent-tomb, overgrown-ruin]
      tactics: Casts from the rear and claims the kills.

    cult-zealot:
      name: cult zealot
      plural: cult zealots
      look: a shaven-headed fanatic with a branded brow
      race: human
      class: fighter
      alignment: NE
      faction: cultists
      themes: [crypt, cult-temple, serpent-tomb]
      tactics: Shields the priests and never yields.

    cult-knife:
      name: cult knife
      plural: cult knives
      look: a soft-footed figure in a blank wax mask
      race: half-elf
      class: rogue
      alignment: NE
      faction: cultists
      themes: [crypt, cult-temple, serpent-tomb]
      tactics: Kneels as if praying, then strikes from behind.

    cult-watcher:
      underling: yes
      name: cult watcher
      plural: cult watchers
      look: a hooded archer with an eye inked on each hand
      race: human
      class: ranger
      alignment: NE
      behaviour: ranged
      faction: cultists
      themes: [crypt, cult-temple, serpent-tomb]
      tactics: Shoots anyone who starts a spell.

    cult-priest:
      name: cult priest
      plural: cult priests
      look: a hollow-eyed preacher in scorched vestments
      race: human
      class: cleric
      alignment: NE
      behaviour: caster
      faction: cultists
      themes: [crypt, cult-temple, serpent-tomb]
      tactics: Casts while the faithful die for it.

    cult-ascetic:
      name: cult ascetic
      plural: cult ascetics
      look: a barefoot, rope-belted penitent, all sinew
      race: human
      class: monk
      alignment: LE
      faction: cultists
      themes: [crypt, cult-temple, serpent-tomb]
      tactics: Slips past the front rank to reach a caster.

    bandit-bruiser:
      name: bandit bruiser
      plural: bandit bruisers
      look: a broken-nosed heavy in mismatched armour
      race: half-orc
      class: fighter
      alignment: NE
      faction: outlaws
      themes: [crypt, smugglers-den, forgotten-prison]
      tactics: Demands purses, then hits the loudest.

    bandit-archer:
      underling: yes
      name: bandit archer
      plural: bandit archers
      look: a weathered poacher with a scarf over the face
      race: human
      class: ranger
      alignment: NE
      behaviour: ranged
      faction: outlaws
      themes: [crypt, smugglers-den, forgotten-prison]
      tactics: Shoots from cover; leaves if the odds turn.

    cutpurse:
      underling: yes
      name: cutpurse
      plural: cutpurses
      look: a small, smiling thief with too many pockets
      race: halfling
      class: rogue
      alignment: NE
      faction: outlaws
      themes: [crypt, smugglers-den, forgotten-prison]
      tactics: Flanks; sells out the gang if caught.

    hedge-wizard:
      name: hedge wizard
      plural: hedge wizards
      look: a shabby spell-peddler with singed cuffs
      race: human
      class: wizard
      alignment: NE
      behaviour: caster
      faction: outlaws
      themes: [crypt, smugglers-den, forgotten-prison]
      tactics: Spends the best spell first, then edges to the door.

    dwarf-renegade:
      name: dwarf renegade
      plural: dwarf renegades
      look: a dwarf with a shorn beard and a defaced clan badge
      race: dwarf
      class: fighter
      alignment: NE
      faction: outlaws
      themes: [crypt, smugglers-den, forgotten-prison]
      tactics: Stands firm for as long as the pay is good.

    drow-blade:
      name: drow blade
      plural: drow blades
      look: a poised drow duellist with silver braids
      race: drow
      class: fighter
      alignment: NE
      faction: drow
      themes: [fungal-grotto]
      tactics: Picks the best fighter and makes it personal.

    drow-stalker:
      name: drow stalker
      plural: drow stalkers
      look: a drow in a cloak that drinks the light
      race: drow
      class: ranger
      alignment: NE
      behaviour: ranged
      faction: drow
      themes: [fungal-grotto]
      tactics: Shoots the torchbearer from the dark.

    drow-priestess:
      name: drow priestess
      plural: drow priestesses
      look: a haughty drow in a collar of spider legs
      race: drow
      class: cleric
      alignment: NE
      behaviour: caster
      faction: drow
      themes: [fungal-grotto]
      tactics: Spends her servants freely and her spells with care.

    drow-arcanist:
      name: drow arcanist
      plural: drow arcanists
      look: a thin drow with violet light under the nails
      race: drow
      class: wizard
      alignment: NE
      behaviour: caster
      faction: drow
      themes: [fungal-grotto]
      tactics: Strikes at range and abandons allies early.

    battle-mage:
      name: battle mage
      plural: battle mages
      look: a brisk scholar in a burn-pocked leather apron
      race: human
      class: wizard
      alignment: NE
      behaviour: caster
      faction: mages
      themes: [wizards-laboratory, smugglers-den]
      tactics: Blasts the tightest group, allies or no.

    wild-talent:
      name: wild talent
      plural: wild talents
      look: a wide-eyed youth whose hair lifts and sparks
      race: half-elf
      class: sorcerer
      alignment: NE
      behaviour: caster
      faction: mages
      themes: [wizards-laboratory, smugglers-den]
      tactics: Casts until empty, then panics.

    gnome-experimenter:
      name: gnome experimenter
      plural: gnome experimenters
      look: a goggled gnome with no eyebrows left
      race: gnome
      class: wizard
      alignment: NE
      behaviour: caster
      faction: mages
      themes: [wizards-laboratory, smugglers-den]
      tactics: Tries each spell in turn and takes notes.

    tower-guard:
      underling: yes
      name: tower guard
      plural: tower guards
      look: a liveried guard with a sigil glowing on one cheek
      race: human
      class: fighter
      alignment: NE
      faction: mages
      themes: [wizards-laboratory, smugglers-den]
      tactics: Keeps foes away from the casters.

    specimen-hunter:
      name: specimen hunter
      plural: specimen hunters
      look: a cold-eyed elf carrying nets and labelled jars
      race: elf
      class: ranger
      alignment: NE
      behaviour: ranged
      faction: mages
      themes: [wizards-laboratory, smugglers-den]
      tactics: Shoots to cripple; wants captives.

    lizardfolk-brave:
      name: lizardfolk brave
      plural: lizardfolk braves
      look: a red-crested lizardfolk striped with clay
      race: lizardfolk
      class: barbarian
      alignment: CE
      faction: reptiles
      themes: [flooded-mine, fungal-grotto, serpent-tomb]
      tactics: Bursts from hiding at the nearest.

    lizardfolk-hunter:
      name: lizardfolk hunter
      plural: lizardfolk hunters
      look: a mottled lizardfolk draped in reeds
      race: lizardfolk
      class: ranger
      alignment: N
      behaviour: ranged
      faction: reptiles
      themes: [flooded-mine, fungal-grotto, serpent-tomb]
      tactics: Lies still, shoots and slides away.

    lizardfolk-shaman:
      name: lizardfolk shaman
      plural: lizardfolk shamans
      look: an old lizardfolk crowned with snake skins
      race: lizardfolk
      class: druid
      alignment: N
      behaviour: caster
      faction: reptiles
      themes: [flooded-mine, fungal-grotto, serpent-tomb]
      tactics: Hinders foes so that its kin can close.

    rime-reaver:
      name: rime reaver
      plural: rime reavers
      look: a blue-lipped raider in a white bearskin
      race: human
      class: barbarian
      alignment: CE
      faction: frost
      themes: [frozen-keep]
      tactics: Charges, roaring the jarl's name.

    winter-seer:
      name: winter seer
      plural: winter seers
      look: a frostbitten mystic with antlers of ice
      race: human
      class: druid
      alignment: NE
      behaviour: caster
      faction: frost
      themes: [frozen-keep]
      tactics: Casts from behind drifts and pillars.

    forge-thrall:
      underling: yes
      name: forge thrall
      plural: forge thralls
      look: a blistered dwarf in a riveted iron collar
      race: dwarf
      class: fighter
      alignment: LE
      faction: flame
      themes: [fire-forge]
      tactics: Drives foes toward the heat.

    ember-priest:
      name: ember priest
      plural: ember priests
      look: an ash-bearded dwarf swinging a censer of coals
      race: dwarf
      class: cleric
      alignment: LE
      behaviour: caster
      faction: flame
      themes: [fire-forge]
      tactics: Casts to keep the giants' favour.

    necromancer:
      name: necromancer
      plural: necromancers
      look: a sallow scholar who smells of turned earth
      race: human
      class: wizard
      alignment: NE
      behaviour: caster
      faction: undead
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]
      tactics: Keeps the dead between itself and harm.

    grave-warden:
      name: grave warden
      plural: grave wardens
      look: a silent gravedigger in a dead knight's armour
      race: half-orc
      class: fighter
      alignment: NE
      faction: undead
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]
      tactics: Guards the dead as if they were kin.

    tide-caller:
      name: tide caller
      plural: tide callers
      look: a dripping hermit with barnacled hands
      race: human
      class: druid
      alignment: NE
      behaviour: caster
      faction: deep
      themes: [flooded-mine, smugglers-den]
      tactics: Casts from the water's edge.

    wrecker:
      name: wrecker
      plural: wreckers
      look: a glassy-eyed sailor with gill scars
      race: human
      class: rogue
      alignment: NE
      faction: deep
      themes: [flooded-mine, smugglers-den]
      tactics: Feigns drowning, then stabs the rescuer.

    thorn-warden:
      name: thorn warden
      plural: thorn wardens
      look: a moss-cloaked elf with a briar circlet
      race: elf
      class: ranger
      alignment: N
      behaviour: ranged
      faction: fey
      themes: [overgrown-ruin]
      tactics: Gives one warning shot, and no second.

    briar-witch:
      name: briar witch
      plural: briar witches
      look: a barefoot wanderer with a nest in her hair
      race: half-elf
      class: druid
      alignment: N
      behaviour: caster
      faction: fey
      themes: [overgrown-ruin]
      tactics: Turns the ground against intruders.

    moon-sworn-hunter:
      name: moon-sworn hunter
      plural: moon-sworn hunters
      look: a wild-haired outcast proud of old bite marks
      race: human
      class: barbarian
      alignment: CE
      faction: lycanthropes
      themes: [frozen-keep, smugglers-den, overgrown-ruin]
      tactics: Fights recklessly to earn the curse.

    demon-caller:
      name: demon caller
      plural: demon callers
      look: a grinning wretch whose tattoos crawl
      race: half-orc
      class: sorcerer
      alignment: CE
      behaviour: caster
      faction: demons
      themes: [cult-temple, fungal-grotto]
      tactics: Hurls everything at once, heedless of allies.

    hell-knight:
      name: hell knight
      plural: hell knights
      look: a knight in black armour engraved with a contract
      race: human
      class: fighter
      alignment: LE
      faction: devils
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]
      tactics: Offers terms once, then advances.

    pact-scribe:
      name: pact scribe
      plural: pact scribes
      look: a neat clerk with red ink to the elbows
      race: human
      class: wizard
      alignment: LE
      behaviour: caster
      faction: devils
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]
      tactics: Disables foes and offers them a paper to sign.

    wyrm-herald:
      name: wyrm herald
      plural: wyrm heralds
      look: a slit-eyed envoy in a coat of shed scales
      race: half-elf
      class: sorcerer
      alignment: NE
      behaviour: caster
      faction: dragons
      themes: [frozen-keep, fire-forge, overgrown-ruin]
      tactics: Demands tribute, then makes an example.

    giants-champion:
      name: giants' champion
      plural: giants' champions
      look: a towering half-orc wearing a giant's ring as a belt
      race: half-orc
      class: barbarian
      alignment: CE
      faction: giants
      themes: [goblin-warren, forgotten-prison, overgrown-ruin]
      tactics: Shows off by fighting the strongest alone.
