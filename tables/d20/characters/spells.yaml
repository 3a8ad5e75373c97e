# Figures in {braces} are worked out for the caster: see docs/characters.md.
spells:
  title: Spells
  origin: original
  note: Names and figures are the game's; each line is a summary for use at the table.
  entries:
    acid-splash: {name: Acid splash, school: conjuration, use: attack, effect: "Ranged touch {ray:+}, {close} ft: 1d3 acid."}
    ray-of-frost: {name: Ray of frost, school: evocation, use: attack, effect: "Ranged touch {ray:+}, {close} ft: 1d3 cold."}
    disrupt-undead: {name: Disrupt undead, school: necromancy, use: tool, effect: "Ranged touch {ray:+}, {close} ft: 1d6 to one undead."}
    daze: {name: Daze, school: enchantment, use: attack, effect: "A humanoid of up to 4 HD loses a turn (Will DC {dc})."}
    flare: {name: Flare, school: evocation, use: attack, effect: "One foe takes -1 to hit for a minute (Fort DC {dc})."}
    detect-magic: {name: Detect magic, school: divination, use: tool, effect: "Sense magic in a 60 ft cone; walls and doors block it."}
    read-magic: {name: Read magic, school: divination, use: tool, effect: "Read scrolls and runes for {level*10} min."}
    light: {name: Light, school: evocation, use: tool, effect: "An object shines 20 ft for {level*10} min."}
    mage-hand: {name: Mage hand, school: transmutation, use: tool, effect: "Float up to 5 lb within {close} ft."}
    message: {name: Message, school: transmutation, use: tool, effect: "Whisper to and fro over {medium} ft."}
    ghost-sound: {name: Ghost sound, school: illusion, use: tool, effect: "A false noise within {close} ft (Will DC {dc} sees through it)."}
    resistance: {name: Resistance, school: abjuration, use: guard, effect: "Touch: +1 resistance on saves for a minute."}
    guidance: {name: Guidance, school: divination, use: guard, effect: "Touch: +1 on one roll in the next minute."}
    cure-minor-wounds: {name: Cure minor wounds, school: conjuration, use: heal, effect: "Touch heals 1 hp, which stops bleeding."}
    create-water: {name: Create water, school: conjuration, use: tool, effect: "Make {level*2} gallons of drinking water."}
    detect-poison: {name: Detect poison, school: divination, use: tool, effect: "Learn if one thing within {close} ft is poisoned."}
    magic-missile: {name: Magic missile, school: evocation, use: attack, effect: "{min(5,(level+1)//2):missile} of 1d4+1 force, {medium} ft; no miss, no save."}
    sleep: {name: Sleep, school: enchantment, use: attack, effect: "4 HD in a 10 ft burst sleep {level} min (Will DC {dc}); a round to cast."}
    color-spray: {name: Color spray, school: illusion, use: attack, effect: "15 ft cone (Will DC {dc}): up to 2 HD faint 2d4 rounds, 4 HD stunned 1d4+1, others 1."}
    burning-hands: {name: Burning hands, school: evocation, use: attack, effect: "15 ft cone, {min(level,5)}d4 fire (Reflex DC {dc} half)."}
    ray-of-enfeeblement: {name: Ray of enfeeblement, school: necromancy, use: attack, effect: "Ranged touch {ray:+}: 1d6{min(5,level//2):?} off Strength for {level} min."}
    grease: {name: Grease, school: conjuration, use: attack, effect: "10 ft square, {level:round}: fall prone (Reflex DC {dc})."}
    mage-armor: {name: Mage armor, school: conjuration, use: guard, effect: "Touch: +4 armour bonus to AC for {level:hour}."}
    shield: {name: Shield, school: abjuration, use: guard, effect: "+4 shield bonus to AC for {level} min; stops magic missiles."}
    enlarge-person: {name: Enlarge person, school: transmutation, use: guard, effect: "A humanoid grows for {level} min: +2 Str, -2 Dex, -1 AC and attack, 10 ft reach."}
    alarm: {name: Alarm, school: abjuration, use: tool, effect: "Guards a 20 ft radius for {level*2} hours; its bell wakes all, and may draw wanderers."}
    feather-fall: {name: Feather fall, school: transmutation, use: tool, effect: "At once, {level:faller} within {close} ft may land unhurt."}
    hideous-laughter: {name: Hideous laughter, school: enchantment, use: attack, effect: "One foe falls helpless with mirth: no actions for {level:round} (Will DC {dc})."}
    charm-person: {name: Charm person, school: enchantment, use: tool, effect: "A humanoid is your friend for {level:hour} (Will DC {dc}, +5 in a fight)."}
    expeditious-retreat: {name: Expeditious retreat, school: transmutation, use: guard, effect: "+30 ft speed for {level} min."}
    cure-light-wounds: {name: Cure light wounds, school: conjuration, use: heal, effect: "Touch heals 1d8+{min(level,5)}."}
    bless: {name: Bless, school: enchantment, use: guard, effect: "Allies within 50 ft: +1 to hit and against fear, {level} min."}
    shield-of-faith: {name: Shield of faith, school: abjuration, use: guard, effect: "Touch: +{min(5,2+level//6)} deflection to AC for {level} min."}
    command: {name: Command, school: enchantment, use: attack, effect: "One foe drops, flees, halts or kneels for a round (Will DC {dc})."}
    cause-fear: {name: Cause fear, school: necromancy, use: attack, effect: "A foe of up to 5 HD flees 1d4 rounds (Will DC {dc}: shaken 1)."}
    divine-favor: {name: Divine favor, school: evocation, use: guard, effect: "+{max(1,min(3,level//3))} to hit and weapon damage for a minute."}
    protection-from-evil: {name: Protection from evil, school: abjuration, use: guard, effect: "Touch, {level} min: +2 AC and saves against evil; blocks mind control."}
    sanctuary: {name: Sanctuary, school: abjuration, use: guard, effect: "Foes need Will DC {dc} to attack the one touched, {level:round} or until it attacks."}
    inflict-light-wounds: {name: Inflict light wounds, school: necromancy, use: attack, effect: "Touch {touch:+}: 1d8+{min(level,5)} (Will DC {dc} half)."}
    bless-weapon: {name: Bless weapon, school: transmutation, use: guard, effect: "A weapon counts as good and magic for {level} min; its threats on evil foes confirm."}
    produce-flame: {name: Produce flame, school: evocation, use: attack, effect: "Hurl up to {level:flame}: ranged touch {ray:+}, 1d6+{min(level,5)} fire."}
    faerie-fire: {name: Faerie fire, school: evocation, use: tool, effect: "A 5 ft burst outlines hidden and invisible foes for {level} min."}
    magic-stone: {name: Magic stone, school: transmutation, use: guard, effect: "Three sling stones gain +1 to hit and deal 1d6+1 (double to undead)."}
    obscuring-mist: {name: Obscuring mist, school: conjuration, use: guard, effect: "20 ft of fog for {level} min: 20% miss at 5 ft, unseen beyond."}
    longstrider: {name: Longstrider, school: transmutation, use: guard, effect: "+10 ft speed for {level:hour}."}
    scorching-ray: {name: Scorching ray, school: evocation, use: attack, effect: "{max(1,min(3,(level+1)//4)):ray}, ranged touch {ray:+}, {close} ft: 4d6 fire a hit."}
    web: {name: Web, school: conjuration, use: attack, effect: "20 ft radius entangles and holds (Reflex DC {dc}; Strength DC 20 frees)."}
    glitterdust: {name: Glitterdust, school: conjuration, use: attack, effect: "10 ft burst shows the unseen and blinds {level:round} (Will DC {dc})."}
    acid-arrow: {name: Acid arrow, school: conjuration, use: attack, effect: "Ranged touch {ray:+}: 2d4 acid a round for {min(7,1+level//3):round}."}
    mirror-image: {name: Mirror image, school: illusion, use: guard, effect: "1d4{level//3:?} doubles (at most 8) for {level} min; a hit pops one at random."}
    invisibility: {name: Invisibility, school: illusion, use: guard, effect: "Touch: unseen for {level} min, or until it attacks."}
    see-invisibility: {name: See invisibility, school: divination, use: tool, effect: "See the unseen for {level*10} min."}
    knock: {name: Knock, school: transmutation, use: tool, effect: "Opens two locks or bars on a door or chest within {medium} ft."}
    blur: {name: Blur, school: illusion, use: guard, effect: "Touch: attacks miss 20% of the time for {level} min."}
    heroism: {name: Heroism, school: enchantment, use: guard, effect: "Touch: +2 on attacks, saves and skills for {level*10} min."}
    cure-moderate-wounds: {name: Cure moderate wounds, school: conjuration, use: heal, effect: "Touch heals 2d8+{min(level,10)}."}
    hold-person: {name: Hold person, school: enchantment, use: attack, effect: "Paralyses a humanoid {level:round} (Will DC {dc} each round)."}
    sound-burst: {name: Sound burst, school: evocation, use: attack, effect: "10 ft burst, 1d8 sonic and stunned a round (Fort DC {dc}: no stun)."}
    spiritual-weapon: {name: Spiritual weapon, school: evocation, use: attack, effect: "A flying mace attacks at {bab+wis:+} (1d8{min(5,level//3):?} force) for {level:round}."}
    silence: {name: Silence, school: illusion, use: tool, effect: "No sound or spoken spell in a 20 ft radius for {level} min."}
    bulls-strength: {name: Bull's strength, school: transmutation, use: guard, effect: "Touch: +4 Str (+2 to hit and damage) for {level} min."}
    lesser-restoration: {name: Lesser restoration, school: conjuration, use: heal, effect: "Three rounds' work mends 1d4 ability damage and ends fatigue."}
    resist-energy: {name: Resist energy, school: abjuration, use: guard, effect: "Touch: ignore {10+10*min(1,level//7)+10*min(1,level//11)} a hit of one energy for {level*10} min."}
    shield-other: {name: Shield other, school: abjuration, use: guard, effect: "An ally gains +1 AC and saves for {level:hour}; you take half its wounds."}
    shatter: {name: Shatter, school: evocation, use: tool, effect: "Breaks one plain object of up to {level*10} lb (Will DC {dc} if held)."}
    flaming-sphere: {name: Flaming sphere, school: evocation, use: attack, effect: "A steered fire, 30 ft a round for {level:round}: 2d6 (Reflex DC {dc} none)."}
    barkskin: {name: Barkskin, school: transmutation, use: guard, effect: "Touch: +{max(2,min(5,1+level//3))} natural armour for {level*10} min."}
    flame-blade: {name: Flame blade, school: evocation, use: attack, effect: "A sword of fire for {level} min: touch {touch:+}, 1d8+{min(10,level//2)}."}
    cats-grace: {name: Cat's grace, school: transmutation, use: guard, effect: "Touch: +4 Dex (+2 AC, Reflex and shots) for {level} min."}
    fireball: {name: Fireball, school: evocation, use: attack, effect: "20 ft burst, {min(level,10)}d6 fire (Reflex DC {dc} half)."}
    lightning-bolt: {name: Lightning bolt, school: evocation, use: attack, effect: "120 ft line, {min(level,10)}d6 electricity (Reflex DC {dc} half)."}
    haste: {name: Haste, school: transmutation, use: guard, effect: "{level} allies, {level} rounds: an extra attack, +30 ft, +1 to hit, AC and Reflex."}
    slow: {name: Slow, school: transmutation, use: attack, effect: "{level} foes get one action a turn at half speed, {level} rounds (Will DC {dc})."}
    stinking-cloud: {name: Stinking cloud, school: conjuration, use: attack, effect: "20 ft fog, {level} rounds: can only move, until 1d4+1 rounds clear (Fort DC {dc})."}
    dispel-magic: {name: Dispel magic, school: abjuration, use: tool, effect: "Ends a spell on d20+{min(level,10)} against 11 + its caster level."}
    fly: {name: Fly, school: transmutation, use: guard, effect: "Touch: fly 60 ft a round for {level} min."}
    displacement: {name: Displacement, school: illusion, use: guard, effect: "Touch: attacks miss 50% of the time for {level} rounds."}
    good-hope: {name: Good hope, school: enchantment, use: guard, effect: "{level} allies gain +2 on attacks, damage, saves and checks for {level} min."}
    cure-serious-wounds: {name: Cure serious wounds, school: conjuration, use: heal, effect: "Touch heals 3d8+{min(level,15)}."}
    searing-light: {name: Searing light, school: evocation, use: attack, effect: "Ranged touch {ray:+}: {min(5,level//2)}d8, or {min(level,10)}d6 to undead."}
    prayer: {name: Prayer, school: enchantment, use: guard, effect: "40 ft, {level} rounds: allies +1 and foes -1 on attacks, damage, saves and skills."}
    blindness-deafness: {name: Blindness/deafness, school: necromancy, use: attack, effect: "One foe is blinded for good (Fort DC {dc})."}
    magic-vestment: {name: Magic vestment, school: transmutation, use: guard, effect: "Armour or a shield becomes +{max(1,min(5,level//4))} for {level} hours."}
    protection-from-energy: {name: Protection from energy, school: abjuration, use: guard, effect: "Touch: soaks {min(120,level*12)} points of one energy within {level*10} min."}
    remove-curse: {name: Remove curse, school: abjuration, use: tool, effect: "Touch lifts a curse, or frees a cursed item's bearer."}
    contagion: {name: Contagion, school: necromancy, use: attack, effect: "Touch {touch:+}: the shakes, 1d8 Dex now and daily (Fort DC {dc})."}
    call-lightning: {name: Call lightning, school: evocation, use: attack, effect: "{min(level,10)} bolts, one a round: 3d6 electricity (Reflex DC {dc} half)."}
    poison: {name: Poison, school: necromancy, use: attack, effect: "Touch {touch:+}: 1d10 Con, again in a minute (Fort DC {10+level//2+wis})."}
    neutralize-poison: {name: Neutralize poison, school: conjuration, use: heal, effect: "Touch ends poison and wards it off for {level*10} min."}
    greater-magic-weapon: {name: Greater magic weapon, school: transmutation, use: guard, effect: "A weapon becomes +{max(1,min(5,level//4))} for {level} hours."}
    darkvision: {name: Darkvision, school: transmutation, use: tool, effect: "Touch: see 60 ft in the dark for {level} hours."}
    ice-storm: {name: Ice storm, school: evocation, use: attack, effect: "20 ft radius, 3d6 bludgeoning and 2d6 cold; no save."}
    black-tentacles: {name: Black tentacles, school: conjuration, use: attack, effect: "20 ft radius, {level} rounds: grapple {level+8:+}, then 1d6+4 a round."}
    enervation: {name: Enervation, school: necromancy, use: attack, effect: "Ranged touch {ray:+}: 1d4 negative levels (each -1 on rolls, -5 hp)."}
    fear: {name: Fear, school: necromancy, use: attack, effect: "30 ft cone: flee {level} rounds (Will DC {dc}: shaken 1)."}
    greater-invisibility: {name: Greater invisibility, school: illusion, use: guard, effect: "Touch: unseen for {level} rounds, even while attacking."}
    stoneskin: {name: Stoneskin, school: abjuration, use: guard, effect: "Touch: DR 10/adamantine until it has stopped {min(150,level*10)}; uses 250 gp of diamond."}
    dimension-door: {name: Dimension door, school: conjuration, use: tool, effect: "You and {level//3} others step to explored ground, or just past a door or corner."}
    shout: {name: Shout, school: evocation, use: attack, effect: "30 ft cone, 5d6 sonic and deaf 2d6 rounds (Fort DC {dc} half)."}
    cure-critical-wounds: {name: Cure critical wounds, school: conjuration, use: heal, effect: "Touch heals 4d8+{min(level,20)}."}
    inflict-critical-wounds: {name: Inflict critical wounds, school: necromancy, use: attack, effect: "Touch {touch:+}: 4d8+{min(level,20)} (Will DC {dc} half)."}
    divine-power: {name: Divine power, school: evocation, use: guard, effect: "{level} rounds: base attack +{level}, +6 Str and {level} extra hp."}
    freedom-of-movement: {name: Freedom of movement, school: abjuration, use: guard, effect: "Touch: no grapple, web or paralysis holds for {level*10} min."}
    death-ward: {name: Death ward, school: necromancy, use: guard, effect: "Touch: proof against death magic and energy drain for {level} min."}
    restoration: {name: Restoration, school: conjuration, use: heal, effect: "Mends all ability damage and negative levels; uses 100 gp of diamond."}
    spell-immunity: {name: Spell immunity, school: abjuration, use: guard, effect: "Touch: proof against {level//4:named spell} of up to 4th level for {level*10} min."}
    flame-strike: {name: Flame strike, school: evocation, use: attack, effect: "10 ft radius, {min(level,15)}d6, half fire and half divine (Reflex DC {dc} half)."}
    air-walk: {name: Air walk, school: transmutation, use: tool, effect: "Touch: tread on air for {level*10} min."}
    holy-sword: {name: Holy sword, school: evocation, use: guard, effect: "Your weapon is +5 and deals 2d6 more to evil for {level} rounds."}
    cone-of-cold: {name: Cone of cold, school: evocation, use: attack, effect: "60 ft cone, {min(level,15)}d6 cold (Reflex DC {dc} half)."}
    hold-monster: {name: Hold monster, school: enchantment, use: attack, effect: "Paralyses a living foe {level} rounds (Will DC {dc} each round)."}
    feeblemind: {name: Feeblemind, school: enchantment, use: attack, effect: "One foe's Int and Cha fall to 1 (Will DC {dc}; arcane casters -4)."}
    wall-of-force: {name: Wall of force, school: evocation, use: guard, effect: "{level} unbreakable 10 ft panes stand for {level} rounds."}
    teleport: {name: Teleport, school: conjuration, use: tool, effect: "You and {level//3} others leave the dungeon, or reach any part already explored."}
    baleful-polymorph: {name: Baleful polymorph, school: transmutation, use: attack, effect: "One foe becomes a toad for good (Fort DC {dc})."}
    mind-fog: {name: Mind fog, school: enchantment, use: tool, effect: "20 ft fog: -10 on Will saves until 2d6 rounds clear (Will DC {dc})."}
    mislead: {name: Mislead, school: illusion, use: guard, effect: "You are unseen for {level} rounds while a double takes your place."}
    greater-heroism: {name: Greater heroism, school: enchantment, use: guard, effect: "Touch: +4 on attacks, saves and skills, {min(level,20)} extra hp and no fear, {level} min."}
    slay-living: {name: Slay living, school: necromancy, use: attack, effect: "Touch {touch:+} kills (Fort DC {dc}: 3d6+{level})."}
    righteous-might: {name: Righteous might, school: transmutation, use: guard, effect: "Grow for {level} rounds: +4 Str, +2 Con, +2 natural armour, -1 AC and attack, 10 ft reach."}
    mass-cure-light-wounds: {name: Mass cure light wounds, school: conjuration, use: heal, effect: "{level} allies within 30 ft of each other heal 1d8+{min(level,25)}."}
    mass-inflict-light-wounds: {name: Mass inflict light wounds, school: necromancy, use: attack, effect: "{level} foes take 1d8+{min(level,25)} (Will DC {dc} half)."}
    spell-resistance: {name: Spell resistance, school: abjuration, use: guard, effect: "Touch: SR {12+level} for {level} min."}
    break-enchantment: {name: Break enchantment, school: abjuration, use: tool, effect: "A minute's work ends a curse or petrifying on d20+{min(level,15)} against 11 + caster level."}
    wall-of-fire: {name: Wall of fire, school: evocation, use: attack, effect: "A sheet of flame: 2d6+{min(level,20)} to cross, 2d4 within 10 ft."}
    wall-of-thorns: {name: Wall of thorns, school: conjuration, use: guard, effect: "{level} thorny 10 ft cubes; forcing through deals 25 less armour-only AC."}
    chain-lightning: {name: Chain lightning, school: evocation, use: attack, effect: "{min(level,20)}d6 to one foe, half to {min(level,20)} more (Reflex DC {dc} half)."}
    disintegrate: {name: Disintegrate, school: transmutation, use: attack, effect: "Ranged touch {ray:+}: {min(40,level*2)}d6 (Fort DC {dc}: 5d6)."}
    flesh-to-stone: {name: Flesh to stone, school: transmutation, use: attack, effect: "One foe becomes a statue (Fort DC {dc})."}
    greater-dispel-magic: {name: Greater dispel magic, school: abjuration, use: tool, effect: "Ends a spell on d20+{min(level,20)} against 11 + its caster level."}
    irresistible-dance: {name: Irresistible dance, school: enchantment, use: attack, effect: "Touch {touch:+}: capers 1d4+1 rounds, no actions, -4 AC; no save."}
    greater-shout: {name: Greater shout, school: evocation, use: attack, effect: "60 ft cone, 10d6 sonic and stunned a round (Fort DC {dc} half, no stun)."}
    heal: {name: Heal, school: conjuration, use: heal, effect: "Touch heals {min(150,level*10)} and ends poison, disease, blindness and ability damage."}
    harm: {name: Harm, school: necromancy, use: attack, effect: "Touch {touch:+}: {min(150,level*10)} damage, never the last hp (Will DC {dc} half)."}
    blade-barrier: {name: Blade barrier, school: evocation, use: attack, effect: "A wall of knives, {level} min: {min(level,15)}d6 to cross (Reflex DC {dc} half)."}
    heroes-feast: {name: Heroes' feast, school: conjuration, use: guard, effect: "An hour's meal for {level}: 12 hours of +1 to hit and Will, and no fear or poison."}
    antimagic-field: {name: Antimagic field, school: abjuration, use: guard, effect: "No magic works within 10 ft of you for {level*10} min."}
    fire-seeds: {name: Fire seeds, school: conjuration, use: attack, effect: "Thrown acorn, ranged touch {ray:+}: {min(level,20)}d6 fire."}
    mass-bulls-strength: {name: Mass bull's strength, school: transmutation, use: guard, effect: "{level} allies gain +4 Str for {level} min."}
    mass-cure-moderate-wounds: {name: Mass cure moderate wounds, school: conjuration, use: heal, effect: "{level} allies within 30 ft of each other heal 2d8+{min(level,30)}."}
    finger-of-death: {name: Finger of death, school: necromancy, use: attack, effect: "Kills one living foe (Fort DC {dc}: 3d6+{min(level,25)})."}
    delayed-blast-fireball: {name: Delayed blast fireball, school: evocation, use: attack, effect: "20 ft burst, {min(level,20)}d6 fire, up to 5 rounds late (Reflex DC {dc} half)."}
    power-word-blind: {name: Power word blind, school: enchantment, use: attack, effect: "Blinds a foe with 200 hp or less for 1d4+1 rounds (100 hp: minutes); no save."}
    spell-turning: {name: Spell turning, school: abjuration, use: guard, effect: "The next 1d4+6 levels of spells aimed at you rebound."}
    destruction: {name: Destruction, school: necromancy, use: attack, effect: "Kills one foe and leaves no body (Fort DC {dc}: 10d6)."}
    regenerate: {name: Regenerate, school: conjuration, use: heal, effect: "Three rounds' work heals 4d8+{min(level,35)} and regrows limbs."}
    repulsion: {name: Repulsion, school: abjuration, use: guard, effect: "None may come within {level*10} ft for {level} rounds (Will DC {dc})."}
    mass-cure-serious-wounds: {name: Mass cure serious wounds, school: conjuration, use: heal, effect: "{level} allies within 30 ft of each other heal 3d8+{min(level,35)}."}
    grasping-hand: {name: Grasping hand, school: evocation, use: attack, effect: "A giant hand grapples one foe at {level+key+14:+} for {level} rounds."}
    fire-storm: {name: Fire storm, school: evocation, use: attack, effect: "{level*2} 10 ft cubes, {min(level,20)}d6 fire (Reflex DC {dc} half)."}
    sunbeam: {name: Sunbeam, school: evocation, use: attack, effect: "{min(6,level//3)} 60 ft beams, one a round: 4d6 and blind (Reflex DC {dc} half, not blind)."}
    true-seeing: {name: True seeing, school: divination, use: tool, effect: "Touch: see through dark, illusion and disguise for {level} min; uses 250 gp of salve."}
    horrid-wilting: {name: Horrid wilting, school: necromancy, use: attack, effect: "Living foes in a 30 ft radius take {min(level,20)}d6 (Fort DC {dc} half)."}
    polar-ray: {name: Polar ray, school: evocation, use: attack, effect: "Ranged touch {ray:+}: {min(level,25)}d6 cold."}
    power-word-stun: {name: Power word stun, school: enchantment, use: attack, effect: "Stuns a foe with 150 hp or less 1d4 rounds (100 hp: 2d4); no save."}
    maze: {name: Maze, school: conjuration, use: attack, effect: "One foe vanishes until it makes Intelligence DC 20; no save."}
    mind-blank: {name: Mind blank, school: abjuration, use: guard, effect: "One ally is proof against mind magic for a day."}
    mass-cure-critical-wounds: {name: Mass cure critical wounds, school: conjuration, use: heal, effect: "{level} allies within 30 ft of each other heal 4d8+{min(level,40)}."}
    clenched-fist: {name: Clenched fist, school: evocation, use: attack, effect: "A giant fist, {level} rounds: {level+key+10:+} (1d8+11; Fort DC {dc} or stunned a round)."}
    earthquake: {name: Earthquake, school: evocation, use: attack, effect: "The roof falls in an 80 ft radius: 8d6 and pinned (Reflex DC 15 half, free)."}
    greater-spell-immunity: {name: Greater spell immunity, school: abjuration, use: guard, effect: "Touch: proof against {level//4} named spells of up to 8th level for {level*10} min."}
    sunburst: {name: Sunburst, school: evocation, use: attack, effect: "80 ft burst, 6d6 ({min(level,25)}d6 to undead) and blind (Reflex DC {dc} half, not blind)."}
    meteor-swarm: {name: Meteor swarm, school: evocation, use: attack, effect: "Four 40 ft bursts, each 6d6 fire (Reflex DC {dc} half)."}
    time-stop: {name: Time stop, school: transmutation, use: guard, effect: "Act alone for 1d4+1 rounds; you cannot harm others meanwhile."}
    wail-of-the-banshee: {name: Wail of the banshee, school: necromancy, use: attack, effect: "Kills up to {level} living foes in a 40 ft radius (Fort DC {dc})."}
    power-word-kill: {name: Power word kill, school: enchantment, use: attack, effect: "Kills a foe with 100 hp or less; no save."}
    mass-heal: {name: Mass heal, school: conjuration, use: heal, effect: "Allies within 30 ft of each other heal {min(250,level*10)} and shed poison and disease."}
    implosion: {name: Implosion, school: evocation, use: attack, effect: "Kills one foe a round for 4 rounds of concentration (Fort DC {dc})."}
    energy-drain: {name: Energy drain, school: necromancy, use: attack, effect: "Ranged touch {ray:+}: 2d4 negative levels (each -1 on rolls, -5 hp)."}
    crushing-hand: {name: Crushing hand, school: evocation, use: attack, effect: "A giant hand, {level} rounds: grapple {level+key+16:+}, 2d6+12 a round."}
    prismatic-sphere: {name: Prismatic sphere, school: abjuration, use: guard, effect: "A 10 ft globe that no attack or spell passes, for {level*10} min."}
    foresight: {name: Foresight, school: divination, use: guard, effect: "For {level*10} min you are never surprised, and gain +2 AC and Reflex."}
