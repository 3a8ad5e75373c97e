# `text` is for the sheet. `brief` (an ability) and `defence` are for a stat block, which omits a feature with neither.
features:
  title: Racial traits and class features
  origin: original
  note: Names and figures are the game's; each line is a summary for use at the table.
  entries:
    dwarven-grit: {name: Dwarven grit, text: "+2 on saves against poison and spells; +4 against trips and bull rushes.", defence: +2 against poison and spells}
    stonecunning: {name: Stonecunning, text: "+2 Search for odd stonework, with a free check within 10 ft."}
    dwarven-feuds: {name: Old feuds, text: "+1 to hit orcs and goblinoids; +4 dodge AC against giants."}
    elven-mind: {name: Elven mind, text: "Immune to magical sleep; +2 on saves against enchantments.", defence: immune to sleep}
    elven-senses: {name: Keen senses, text: "A free Search check for a secret door within 5 ft.", bonuses: {listen: 2, search: 2, spot: 2}}
    two-worlds: {name: Two worlds, text: "+1 Listen, Search and Spot; +2 Diplomacy and Gather Information (counted).", bonuses: {listen: 1, search: 1, spot: 1, diplomacy: 2, gather-information: 2}}
    gnomish-wits: {name: Gnomish wits, text: "+2 on saves against illusions; your own are 1 harder to resist (counted).", bonuses: {listen: 2, illusion: 1}}
    gnomish-feuds: {name: Old feuds, text: "+1 to hit kobolds and goblinoids; +4 dodge AC against giants."}
    gnomish-tricks: {name: Burrow speech, text: "Talk with a burrowing mammal for a minute.", uses: 1}
    halfling-luck: {name: Halfling luck, text: "+1 on saves and with slings and thrown weapons (counted); +2 more against fear.", bonuses: {saves: 1, thrown: 1, climb: 2, jump: 2, listen: 2, move-silently: 2}}
    soft-footed: {name: Soft-footed, text: "+4 Move Silently (counted).", bonuses: {move-silently: 4}}
    kobold-scales: {name: Scales, text: "+1 natural armour and +2 Search (counted).", bonuses: {natural: 1, search: 2}}
    thick-pelt: {name: Thick pelt, text: "+1 natural armour (counted).", bonuses: {natural: 1}}
    lizard-scales: {name: Scales, text: "+2 natural armour; +4 Balance, Jump and Swim (counted).", bonuses: {natural: 2, balance: 4, jump: 4, swim: 4}}
    light-sensitivity: {name: Light-shy, text: "-1 to hit in daylight.", defence: -1 to hit in daylight}
    drow-blood: {name: Drow blood, text: "SR {11+level}; immune to sleep; +2 Will against spells.", defence: "SR {11+level}, immune to sleep"}
    light-blindness: {name: Light blindness, text: "Sudden daylight blinds for a round.", defence: daylight blinds for a round}

    rage: {name: Rage, uses: 1+level//4, text: "For {5+con} rounds: +2 to hit, damage, Fort and Will, +{level*2} hp, -2 AC. Then fatigued (-2 Str and Dex).", brief: "{5+con} rounds: +2 melee, damage, Fort and Will; +{level*2} hp; -2 AC."}
    greater-rage: {name: Rage, uses: 1+level//4, text: "For {6+con} rounds: +3 to hit, damage, Fort and Will, +{level*3} hp, -2 AC. Then fatigued (-2 Str and Dex).", brief: "{6+con} rounds: +3 melee, damage, Fort and Will; +{level*3} hp; -2 AC."}
    mighty-rage: {name: Rage, uses: 1+level//4, text: "For {7+con} rounds: +4 to hit, damage, Fort and Will, +{level*4} hp, -2 AC.", brief: "{7+con} rounds: +4 melee, damage, Fort and Will; +{level*4} hp; -2 AC."}
    fast-movement: {name: Fast movement, text: "+10 ft speed unless in heavy armour (counted).", bonuses: {speed: 10}}
    illiteracy: {name: Unlettered, text: "You cannot read or write."}
    uncanny-dodge: {name: Uncanny dodge, text: "Keep your Dex bonus to AC when flat-footed or attacked unseen.", bonuses: {uncanny: 1}}
    improved-uncanny-dodge: {name: Uncanny dodge, text: "Keep Dex to AC when flat-footed; only a rogue of level {level+4} can flank you.", bonuses: {uncanny: 1}, defence: cannot be flanked}
    trap-sense: {name: Trap sense, text: "+{level//3} on Reflex saves and AC against traps."}
    damage-reduction: {name: Damage reduction, text: "Take {(level-4)//3} less from each weapon hit.", defence: "DR {(level-4)//3}/-"}
    indomitable-will: {name: Indomitable will, text: "+4 Will against enchantments while raging."}
    tireless-rage: {name: Tireless rage, text: "Raging no longer leaves you fatigued."}

    bardic-music: {name: Bardic music, uses: level, text: "Each song below takes one use and a standard action."}
    inspire-courage: {name: Inspire courage, text: "Allies gain +{max(1,(level+4)//6)} to hit, damage and saves against fear while you sing, and 5 rounds after.", brief: "Allies +{max(1,(level+4)//6)} to hit and damage."}
    fascinate: {name: Fascinate, text: "Out of combat, {(level+2)//3:listener} may sit spellbound for {level:round} (Will against your Perform)."}
    countersong: {name: Countersong, text: "Allies within 30 ft may use your Perform check to save against sound magic."}
    bardic-knowledge: {name: Bardic knowledge, text: "Recall lore on d20{level+int:+}: DC 10 if common, 20 if rare, 30 if lost."}
    inspire-competence: {name: Inspire competence, text: "An ally gains +2 on one skill for up to 2 minutes."}
    suggestion: {name: Suggestion, text: "One whom you fascinate follows a reasonable request (Will DC {10+level//2+cha})."}
    mass-suggestion: {name: Suggestion, text: "All whom you fascinate follow a reasonable request (Will DC {10+level//2+cha})."}
    inspire-greatness: {name: Inspire greatness, text: "{(level-6)//3:companion} can gain 2d10 hp, +2 to hit and +1 Fort."}
    song-of-freedom: {name: Song of freedom, text: "A minute's song breaks a curse on d20+{min(level,15)} against 11 + caster level."}
    inspire-heroics: {name: Inspire heroics, text: "{(level-12)//3:companion} can gain +4 AC and saves."}

    turn-undead: {name: Turn undead, uses: "max(0,3+cha)", text: "Roll d20{cha:?}. On 10-12 you turn undead of up to {level} HD; each 3 higher or lower shifts that by 1, up to 4. In all 2d6{level+cha:?} HD flee for 10 rounds, or crumble if half your level or less."}
    paladin-turning: {name: Turn undead, uses: "max(0,3+cha)", text: "Roll d20{cha:?}. On 10-12 you turn undead of up to {level-3} HD; each 3 higher or lower shifts that by 1, up to 4. In all 2d6{level-3+cha:?} HD flee for 10 rounds."}
    # Every cleric that is printed on a sheet has the Healing domain, hence level+1.
    spontaneous-cures: {name: Spontaneous cures, text: "Trade any spell but a domain spell for a cure: 1st level heals 1d8+{min(level+1,5)}, 2nd 2d8+{min(level+1,10)}, 3rd 3d8+{min(level+1,15)}, 4th 4d8+{min(level+1,20)}."}
    healing-domain: {name: Healing domain, text: "Your healing spells work at caster level {level+1} (counted).", bonuses: {healing: 1}}
    strength-domain: {name: Strength domain, uses: 1, text: "Gain +{level} Str for one round, as a free action."}
    protection-domain: {name: Protection domain, uses: 1, text: "Touch: +{level} resistance on the next save within an hour."}
    destruction-domain: {name: Smite, uses: 1, text: "One melee attack gains +4 to hit and +{level} damage.", brief: "+4 to hit, +{level} damage."}

    call-of-the-wild: {name: Summon ally, text: "Trade a spell of 1st level or more for a wolf, {level:round}: AC 14, 13 hp, bite +3 (1d6+1 and trip)."}
    nature-sense: {name: Nature sense, text: "+2 Knowledge (nature) and Survival (counted).", bonuses: {knowledge-nature: 2, survival: 2}}
    wild-empathy: {name: Wild empathy, text: "Sway an animal as by Diplomacy, on d20{level+cha:+}."}
    animal-companion: {name: Animal companion, text: "Your wolf will not go below ground; it guards the camp."}
    woodland-stride: {name: Woodland stride, text: "Natural undergrowth neither slows nor hurts you."}
    trackless-step: {name: Trackless step, text: "You leave no trail in the wild."}
    resist-natures-lure: {name: Resist nature's lure, text: "+4 on saves against the magic of fey."}
    black-bear-shape: {name: Wild shape, uses: level-4, text: "Heal {level} and be a black bear for {level} hours: AC 13, 2 claws {bab+4:+} (1d4+4), bite {bab-1:+} (1d6+2).", brief: "Bear: AC 13, 2 claws {bab+4:+} (1d4+4), bite {bab-1:+} (1d6+2)."}
    brown-bear-shape: {name: Wild shape, uses: (level+6)//4, text: "Heal {level} and be a brown bear for {level} hours: AC 15, 2 claws {bab+7:+} (1d8+8), bite {bab+2:+} (2d6+4).", brief: "Bear: AC 15, 2 claws {bab+7:+} (1d8+8), bite {bab+2:+} (2d6+4)."}
    dire-bear-shape: {name: Wild shape, uses: (level+6)//4, text: "Heal {level} and be a dire bear for {level} hours: AC 17, 2 claws {bab+9:+} (2d4+10), bite {bab+4:+} (2d8+5).", brief: "Dire bear: AC 17, 2 claws {bab+9:+} (2d4+10), bite {bab+4:+} (2d8+5)."}
    elemental-shape: {name: Elemental shape, uses: (level-14)//2, text: "Be a Large earth elemental: AC 18, DR 5/-, 2 slams {bab+6:+} (2d8+7); glide through stone."}
    venom-immunity: {name: Proof against poison, text: "No poison harms you.", defence: immune to poison}
    thousand-faces: {name: A thousand faces, text: "Change your looks at will: +10 Disguise."}
    timeless-body: {name: Timeless body, text: "Age, natural or magical, no longer weakens you."}

    flurry-of-blows: {name: Flurry of blows, text: "A full attack with extra blows, as listed under Attacks.", bonuses: {flurry: "1+min(1,level//11)", flurry-penalty: "min(0,(level-1)//4-2)"}}
    unarmoured-defence: {name: Unarmoured defence, text: "+{max(0,wis)+level//5} AC while unarmoured and lightly loaded (counted).", bonuses: {ac: "max(0,wis)+level//5"}}
    swift-feet: {name: Fast movement, text: "+{level//3*10} ft speed while unarmoured (counted).", bonuses: {speed: level//3*10}}
    evasion: {name: Evasion, text: "A Reflex save for half damage leaves you unhurt.", defence: evasion}
    improved-evasion: {name: Evasion, text: "A Reflex save for half damage leaves you unhurt; failing it, take half.", defence: improved evasion}
    still-mind: {name: Still mind, text: "+2 on saves against enchantments."}
    ki-strike: {name: Ki strike, text: "Your blows count as magic."}
    lawful-ki-strike: {name: Ki strike, text: "Your blows count as magic and lawful."}
    adamantine-ki-strike: {name: Ki strike, text: "Your blows count as magic, lawful and adamantine."}
    slow-fall: {name: Slow fall, text: "Beside a wall, ignore {level//2*10} ft of a fall."}
    endless-fall: {name: Slow fall, text: "Beside a wall, no fall hurts you."}
    purity-of-body: {name: Purity of body, text: "Immune to natural disease."}
    wholeness-of-body: {name: Wholeness of body, text: "Heal yourself {level*2} hp a day, in any portions.", brief: "Heals itself {level*2} hp a day."}
    abundant-step: {name: Abundant step, uses: 1, text: "Step to explored ground within {400+level//2*40} ft, or just past a door."}
    diamond-soul: {name: Diamond soul, text: "Spell resistance {level+10}.", defence: "SR {level+10}"}
    quivering-palm: {name: Quivering palm, text: "Once a week, a blow kills a living foe (Fort DC {10+level//2+wis}).", brief: "Once, a hit kills (Fort DC {10+level//2+wis})."}
    tongue-of-sun-and-moon: {name: Tongue of sun and moon, text: "Talk with any living thing."}
    empty-body: {name: Empty body, text: "Turn ethereal for up to {level} rounds a day."}
    perfect-self: {name: Perfect self, text: "DR 10/magic; spells treat you as an outsider.", defence: DR 10/magic}

    smite-evil: {name: Smite evil, uses: 1+level//5, text: "One melee attack on an evil foe gains +{max(0,cha)} to hit and +{level} damage.", brief: "+{max(0,cha)} to hit, +{level} damage."}
    detect-evil: {name: Detect evil, text: "At will, sense evil in a 60 ft cone; walls and doors block it."}
    divine-grace: {name: Divine grace, text: "+{max(0,cha)} on all saves (counted).", bonuses: {saves: "max(0,cha)"}}
    lay-on-hands: {name: Lay on hands, text: "Heal {level*max(0,cha)} hp a day by touch, in any portions, or harm undead as much."}
    aura-of-courage: {name: Aura of courage, text: "Immune to fear; allies within 10 ft save against it at +4.", defence: immune to fear}
    divine-health: {name: Divine health, text: "Immune to all disease."}
    special-mount: {name: Special mount, uses: 1, text: "Call your charger for {level*2} hours; it is too big for the dungeon."}
    remove-disease: {name: Remove disease, text: "Cure disease by touch, {level//3-1:time} a week."}

    favoured-enemy: {name: Favoured enemy, text: "+2 damage, Listen, Spot and Survival against undead."}
    two-enemies: {name: Favoured enemy, text: "+4 damage, Listen, Spot and Survival against undead; +2 against goblinoids."}
    three-enemies: {name: Favoured enemy, text: "+6 damage, Listen, Spot and Survival against undead; +2 against goblinoids and giants."}
    four-enemies: {name: Favoured enemy, text: "+8 damage, Listen, Spot and Survival against undead; +2 against goblinoids, giants and aberrations."}
    five-enemies: {name: Favoured enemy, text: "+10 damage, Listen, Spot and Survival against undead; +2 against goblinoids, giants, aberrations and dragons."}
    swift-tracker: {name: Swift tracker, text: "Follow tracks at full speed without penalty."}
    camouflage: {name: Camouflage, text: "Hide in natural terrain without cover."}
    hide-in-plain-sight: {name: Hide in plain sight, text: "Hide in natural terrain even while watched."}

    sneak-attack: {name: Sneak attack, text: "+{(level+1)//2}d6 damage to a living foe that is flanked or flat-footed (shots: within 30 ft).", brief: "+{(level+1)//2}d6 if the target is flanked or flat-footed."}
    trapfinding: {name: Trapfinding, text: "You can find traps of Search DC above 20, and disarm magic ones."}
    crippling-strike: {name: Crippling strike, text: "A sneak attack also deals 2 Str damage.", brief: "Sneak attacks also deal 2 Str."}
    opportunist: {name: Opportunist, text: "Once a round, a free attack on a foe that an ally has just hit in melee.", brief: "Once a round, attacks one whom an ally hits."}
    slippery-mind: {name: Slippery mind, text: "Retry a failed save against an enchantment one round later."}

    familiar: {name: Familiar, text: "A day and 100 gp would call a toad, worth +3 hp."}

reminders:
  title: Rules for a sheet that has room for them
  origin: original
  rows:
    - {name: Your turn, text: "Move and make one attack or cast one spell, or take a 5 ft step and make every attack."}
    - {name: Flank and charge, text: "Each is +2 to hit. A charge also costs 2 AC until your next turn."}
    - {name: Initiative Count, text: "Out of combat the party acts in this order, from 1 up."}
    - {name: Armor Factor, text: "Fighters and archers go for the lowest; casters for the highest."}
    - {name: Resting, text: "A room, a ration and a draught of water bring back {level} hp and all spells."}
    - {name: Dying, text: "Below 0 hp, lose 1 a round until healed or steadied (Heal DC 15, or 10% a round). You die at -10."}
