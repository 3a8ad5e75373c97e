opponents:
  title: Opponents in Any Rules
  origin: original
  note: Each set of rules builds them at every level.
  entries:
    goblin-skulk:
      name: goblin skulk
      plural: goblin skulks
      look: a soot-smeared goblin with rag-wrapped feet
      faction: goblins
      themes: [goblin-warren]

    goblin-sniper:
      name: goblin sniper
      plural: goblin snipers
      look: a squinting goblin with crow feathers in its cap
      faction: goblins
      underling: yes
      themes: [goblin-warren]

    goblin-hexer:
      name: goblin hexer
      plural: goblin hexers
      look: a twitching goblin rattling with bird skulls
      faction: goblins
      themes: [goblin-warren]

    hobgoblin-captain:
      name: hobgoblin captain
      plural: hobgoblin captains
      look: a scarred hobgoblin with a horsehair crest
      faction: goblins
      themes: [goblin-warren]

    hobgoblin-war-priest:
      name: hobgoblin war priest
      plural: hobgoblin war priests
      look: a grim hobgoblin with a banner on its back
      faction: goblins
      themes: [goblin-warren]

    orc-berserker:
      name: orc berserker
      plural: orc berserkers
      look: a foam-flecked orc with filed tusks
      faction: orcs
      themes: [goblin-warren, frozen-keep, forgotten-prison]

    orc-hunter:
      name: orc hunter
      plural: orc hunters
      look: a lean orc in a wolf's-head hood
      faction: orcs
      themes: [goblin-warren, frozen-keep, forgotten-prison]

    orc-shaman:
      name: orc shaman
      plural: orc shamans
      look: a one-eyed orc painted with white hands
      faction: orcs
      themes: [goblin-warren, frozen-keep, forgotten-prison]

    kobold-tunnel-guard:
      name: kobold tunnel guard
      plural: kobold tunnel guards
      look: a stocky kobold in armour made of pans
      faction: kobolds
      underling: yes
      themes: [flooded-mine, fungal-grotto, fire-forge]

    kobold-sharpshooter:
      name: kobold sharpshooter
      plural: kobold sharpshooters
      look: a kobold with a candle stub on its helmet
      faction: kobolds
      underling: yes
      themes: [flooded-mine, fungal-grotto, fire-forge]

    kobold-trapsmith:
      name: kobold trapsmith
      plural: kobold trapsmiths
      look: a quick kobold hung with springs and wire
      faction: kobolds
      themes: [flooded-mine, fungal-grotto, fire-forge]

    kobold-scale-mage:
      name: kobold scale-mage
      plural: kobold scale-mages
      look: a strutting kobold wearing painted wings
      faction: kobolds
      themes: [flooded-mine, fungal-grotto, fire-forge]

    gnoll-ravager:
      name: gnoll ravager
      plural: gnoll ravagers
      look: a huge, notch-eared gnoll that never stops laughing
      faction: gnolls
      themes: [cult-temple, serpent-tomb, overgrown-ruin]

    gnoll-tracker:
      name: gnoll tracker
      plural: gnoll trackers
      look: a dust-coloured gnoll with its nose to the ground
      faction: gnolls
      themes: [cult-temple, serpent-tomb, overgrown-ruin]

    gnoll-bone-caller:
      name: gnoll bone-caller
      plural: gnoll bone-callers
      look: a grey-muzzled gnoll in a cape of ribs
      faction: gnolls
      themes: [cult-temple, serpent-tomb, overgrown-ruin]

    cult-zealot:
      name: cult zealot
      plural: cult zealots
      look: a shaven-headed fanatic with a branded brow
      faction: cultists
      themes: [crypt, cult-temple, serpent-tomb]

    cult-knife:
      name: cult knife
      plural: cult knives
      look: a soft-footed figure in a blank wax mask
      faction: cultists
      themes: [crypt, cult-temple, serpent-tomb]

    cult-watcher:
      name: cult watcher
      plural: cult watchers
      look: a hooded archer with an eye inked on each hand
      faction: cultists
      underling: yes
      themes: [crypt, cult-temple, serpent-tomb]

    cult-priest:
      name: cult priest
      plural: cult priests
      look: a hollow-eyed preacher in scorched vestments
      faction: cultists
      themes: [crypt, cult-temple, serpent-tomb]

    cult-ascetic:
      name: cult ascetic
      plural: cult ascetics
      look: a barefoot, rope-belted penitent, all sinew
      faction: cultists
      themes: [crypt, cult-temple, serpent-tomb]

    bandit-bruiser:
      name: bandit bruiser
      plural: bandit bruisers
      look: a broken-nosed heavy in mismatched armour
      faction: outlaws
      themes: [crypt, smugglers-den, forgotten-prison]

    bandit-archer:
      name: bandit archer
      plural: bandit archers
      look: a weathered poacher with a scarf over the face
      faction: outlaws
      underling: yes
      themes: [crypt, smugglers-den, forgotten-prison]

    cutpurse:
      name: cutpurse
      plural: cutpurses
      look: a small, smiling thief with too many pockets
      faction: outlaws
      underling: yes
      themes: [crypt, smugglers-den, forgotten-prison]

    hedge-wizard:
      name: hedge wizard
      plural: hedge wizards
      look: a shabby spell-peddler with singed cuffs
      faction: outlaws
      themes: [crypt, smugglers-den, forgotten-prison]

    dwarf-renegade:
      name: dwarf renegade
      plural: dwarf renegades
      look: a dwarf with a shorn beard and a defaced clan badge
      faction: outlaws
      themes: [crypt, smugglers-den, forgotten-prison]

    drow-blade:
      name: drow blade
      plural: drow blades
      look: a poised drow duellist with silver braids
      faction: drow
      themes: [fungal-grotto]

    drow-stalker:
      name: drow stalker
      plural: drow stalkers
      look: a drow in a cloak that drinks the light
      faction: drow
      themes: [fungal-grotto]

    drow-priestess:
      name: drow priestess
      plural: drow priestesses
      look: a haughty drow in a collar of spider legs
      faction: drow
      themes: [fungal-grotto]

    drow-arcanist:
      name: drow arcanist
      plural: drow arcanists
      look: a thin drow with violet light under the nails
      faction: drow
      themes: [fungal-grotto]

    battle-mage:
      name: battle mage
      plural: battle mages
      look: a brisk scholar in a burn-pocked leather apron
      faction: mages
      themes: [wizards-laboratory, smugglers-den]

    wild-talent:
      name: wild talent
      plural: wild talents
      look: a wide-eyed youth whose hair lifts and sparks
      faction: mages
      themes: [wizards-laboratory, smugglers-den]

    gnome-experimenter:
      name: gnome experimenter
      plural: gnome experimenters
      look: a goggled gnome with no eyebrows left
      faction: mages
      themes: [wizards-laboratory, smugglers-den]

    tower-guard:
      name: tower guard
      plural: tower guards
      look: a liveried guard with a sigil glowing on one cheek
      faction: mages
      underling: yes
      themes: [wizards-laboratory, smugglers-den]

    specimen-hunter:
      name: specimen hunter
      plural: specimen hunters
      look: a cold-eyed elf carrying nets and labelled jars
      faction: mages
      themes: [wizards-laboratory, smugglers-den]

    lizardfolk-brave:
      name: lizardfolk brave
      plural: lizardfolk braves
      look: a red-crested lizardfolk striped with clay
      faction: reptiles
      themes: [flooded-mine, fungal-grotto, serpent-tomb]

    lizardfolk-hunter:
      name: lizardfolk hunter
      plural: lizardfolk hunters
      look: a mottled lizardfolk draped in reeds
      faction: reptiles
      themes: [flooded-mine, fungal-grotto, serpent-tomb]

    lizardfolk-shaman:
      name: lizardfolk shaman
      plural: lizardfolk shamans
      look: an old lizardfolk crowned with snake skins
      faction: reptiles
      themes: [flooded-mine, fungal-grotto, serpent-tomb]

    rime-reaver:
      name: rime reaver
      plural: rime reavers
      look: a blue-lipped raider in a white bearskin
      faction: frost
      themes: [frozen-keep]

    winter-seer:
      name: winter seer
      plural: winter seers
      look: a frostbitten mystic with antlers of ice
      faction: frost
      themes: [frozen-keep]

    forge-thrall:
      name: forge thrall
      plural: forge thralls
      look: a blistered dwarf in a riveted iron collar
      faction: flame
      underling: yes
      themes: [fire-forge]

    ember-priest:
      name: ember priest
      plural: ember priests
      look: an ash-bearded dwarf swinging a censer of coals
      faction: flame
      themes: [fire-forge]

    necromancer:
      name: necromancer
      plural: necromancers
      look: a sallow scholar who smells of turned earth
      faction: undead
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    grave-warden:
      name: grave warden
      plural: grave wardens
      look: a silent gravedigger in a dead knight's armour
      faction: undead
      themes: [crypt, flooded-mine, cult-temple, frozen-keep, serpent-tomb, forgotten-prison]

    tide-caller:
      name: tide caller
      plural: tide callers
      look: a dripping hermit with barnacled hands
      faction: deep
      themes: [flooded-mine, smugglers-den]

    wrecker:
      name: wrecker
      plural: wreckers
      look: a glassy-eyed sailor with gill scars
      faction: deep
      themes: [flooded-mine, smugglers-den]

    thorn-warden:
      name: thorn warden
      plural: thorn wardens
      look: a moss-cloaked elf with a briar circlet
      faction: fey
      themes: [overgrown-ruin]

    briar-witch:
      name: briar witch
      plural: briar witches
      look: a barefoot wanderer with a nest in her hair
      faction: fey
      themes: [overgrown-ruin]

    moon-sworn-hunter:
      name: moon-sworn hunter
      plural: moon-sworn hunters
      look: a wild-haired outcast proud of old bite marks
      faction: lycanthropes
      themes: [frozen-keep, smugglers-den, overgrown-ruin]

    demon-caller:
      name: demon caller
      plural: demon callers
      look: a grinning wretch whose tattoos crawl
      faction: demons
      themes: [cult-temple, fungal-grotto]

    hell-knight:
      name: hell knight
      plural: hell knights
      look: a knight in black armour engraved with a contract
      faction: devils
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]

    pact-scribe:
      name: pact scribe
      plural: pact scribes
      look: a neat clerk with red ink to the elbows
      faction: devils
      themes: [cult-temple, wizards-laboratory, fire-forge, forgotten-prison]

    wyrm-herald:
      name: wyrm herald
      plural: wyrm heralds
      look: a slit-eyed envoy in a coat of shed scales
      faction: dragons
      themes: [frozen-keep, fire-forge, overgrown-ruin]

    giants-champion:
      name: giants' champion
      plural: giants' champions
      look: a towering half-orc wearing a giant's ring as a belt
      faction: giants
      themes: [goblin-warren, forgotten-prison, overgrown-ruin]
