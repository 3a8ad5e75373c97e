# Each note is worked out for the lowest caster level. A scroll's price is in gold pieces.

item-spells:
  title: Spells in scrolls, potions and wands
  origin: transcribed
  note: A selection. The notes are ours.
  entries:
    burning-hands: {name: burning hands, level: 1, magic: arcane, price: 25, note: "15 ft cone, 1d4 fire, Reflex DC 11 half"}
    charm-person: {name: charm person, level: 1, magic: arcane, price: 25, note: "one humanoid is your friend for 1 hour, Will DC 11"}
    color-spray: {name: colour spray, level: 1, magic: arcane, price: 25, note: "15 ft cone stuns 1 round (up to 4 HD: 1d4+1), Will DC 11"}
    detect-secret-doors: {name: detect secret doors, level: 1, magic: arcane, price: 25, note: "shows secret doors in a 60 ft cone for 1 minute"}
    enlarge-person: {name: enlarge person, level: 1, magic: arcane, price: 25, note: "grow one size for 1 minute: +2 Str, -2 Dex, 10 ft reach"}
    expeditious-retreat: {name: expeditious retreat, level: 1, magic: arcane, price: 25, note: "+30 ft speed for 1 minute"}
    grease: {name: grease, level: 1, magic: arcane, price: 25, note: "10 ft square for 1 round: Reflex DC 11 or fall"}
    jump: {name: jump, level: 1, magic: arcane, price: 25, note: "+10 Jump for 1 minute"}
    mage-armor: {name: mage armour, level: 1, magic: arcane, price: 25, note: "+4 armour bonus to AC for 1 hour"}
    magic-missile: {name: magic missile, level: 1, magic: arcane, price: 25, note: "1d4+1 force damage within 110 ft, never misses"}
    magic-weapon: {name: magic weapon, level: 1, magic: arcane, price: 25, note: "one weapon is +1 to hit and damage for 1 minute"}
    ray-of-enfeeblement: {name: ray of enfeeblement, level: 1, magic: arcane, price: 25, note: "ranged touch, 25 ft: -1d6 Str for 1 minute"}
    shield: {name: shield, level: 1, magic: arcane, price: 25, note: "+4 shield bonus to AC for 1 minute, stops magic missiles"}
    shocking-grasp: {name: shocking grasp, level: 1, magic: arcane, price: 25, note: "touch for 1d6 electricity, +3 to hit metal armour"}
    sleep: {name: sleep, level: 1, magic: arcane, price: 25, note: "4 HD in a 10 ft burst sleep 1 minute, Will DC 11"}
    true-strike: {name: true strike, level: 1, magic: arcane, price: 25, note: "+20 on your next attack, made by next round"}
    bless: {name: bless, level: 1, magic: divine, price: 25, note: "allies within 50 ft: +1 to hit and against fear, 1 minute"}
    command: {name: command, level: 1, magic: divine, price: 25, note: "one foe drops, falls, flees or halts for 1 round, Will DC 11"}
    cure-light-wounds: {name: cure light wounds, level: 1, magic: divine, price: 25, note: "heals 1d8+1 hp"}
    divine-favor: {name: divine favour, level: 1, magic: divine, price: 25, note: "+1 to hit and weapon damage for 1 minute"}
    endure-elements: {name: endure elements, level: 1, magic: divine, price: 25, note: "no harm from hot or cold weather for 24 hours"}
    faerie-fire: {name: faerie fire, level: 1, magic: divine, price: 25, note: "foes in a 5 ft burst glow: no concealment for 1 minute"}
    hide-from-undead: {name: hide from undead, level: 1, magic: divine, price: 25, note: "undead overlook you 10 minutes or until you attack (intelligent: Will DC 11)"}
    obscuring-mist: {name: obscuring mist, level: 1, magic: divine, price: 25, note: "fog for 20 ft around hides all beyond 5 ft, 1 minute"}
    protection-from-evil: {name: protection from evil, level: 1, magic: divine, price: 25, note: "+2 AC and saves against evil, blocks mind control, 1 minute"}
    remove-fear: {name: remove fear, level: 1, magic: divine, price: 25, note: "ends fear, and +4 against it for 10 minutes"}
    sanctuary: {name: sanctuary, level: 1, magic: divine, price: 25, note: "for 1 round, foes need Will DC 11 to attack you"}
    shield-of-faith: {name: shield of faith, level: 1, magic: divine, price: 25, note: "+2 deflection bonus to AC for 1 minute"}
    acid-arrow: {name: acid arrow, level: 2, magic: arcane, price: 150, note: "ranged touch: 2d4 acid now and again next round"}
    blur: {name: blur, level: 2, magic: arcane, price: 150, note: "attacks on you miss 20% of the time for 3 minutes"}
    cats-grace: {name: cat's grace, level: 2, magic: arcane, price: 150, note: "+4 Dex for 3 minutes"}
    darkvision: {name: darkvision, level: 2, magic: arcane, price: 150, note: "see 60 ft in the dark for 3 hours"}
    eagles-splendor: {name: eagle's splendour, level: 2, magic: arcane, price: 150, note: "+4 Cha for 3 minutes"}
    false-life: {name: false life, level: 2, magic: arcane, price: 150, note: "1d10+3 temporary hp for 3 hours"}
    foxs-cunning: {name: fox's cunning, level: 2, magic: arcane, price: 150, note: "+4 Int for 3 minutes"}
    ghoul-touch: {name: ghoul touch, level: 2, magic: arcane, price: 150, note: "touch paralyses a humanoid 1d6+2 rounds, Fort DC 13"}
    glitterdust: {name: glitterdust, level: 2, magic: arcane, price: 150, note: "10 ft burst shows the invisible and blinds 3 rounds, Will DC 13"}
    invisibility: {name: invisibility, level: 2, magic: arcane, price: 150, note: "invisible for 3 minutes or until you attack"}
    knock: {name: knock, level: 2, magic: arcane, price: 150, note: "opens one locked, barred or stuck door or chest"}
    levitate: {name: levitate, level: 2, magic: arcane, price: 150, note: "float up or down 20 ft a round for 3 minutes"}
    mirror-image: {name: mirror image, level: 2, magic: arcane, price: 150, note: "1d4+1 doubles draw attacks for 3 minutes; a hit dispels one"}
    protection-from-arrows: {name: protection from arrows, level: 2, magic: arcane, price: 150, note: "DR 10/magic against missiles for 3 hours or 30 damage"}
    scorching-ray: {name: scorching ray, level: 2, magic: arcane, price: 150, note: "ranged touch within 30 ft, 4d6 fire"}
    see-invisibility: {name: see invisibility, level: 2, magic: arcane, price: 150, note: "see invisible and ethereal things for 30 minutes"}
    spider-climb: {name: spider climb, level: 2, magic: arcane, price: 150, note: "climb walls and ceilings at 20 ft for 30 minutes"}
    web: {name: web, level: 2, magic: arcane, price: 150, note: "20 ft radius entangles for 30 minutes; Reflex DC 13 or stuck"}
    aid: {name: aid, level: 2, magic: divine, price: 150, note: "1d8+3 temporary hp, +1 to hit and against fear, 3 minutes"}
    barkskin: {name: barkskin, level: 2, magic: divine, price: 150, note: "+2 natural armour for 30 minutes"}
    bears-endurance: {name: bear's endurance, level: 2, magic: divine, price: 150, note: "+4 Con for 3 minutes"}
    bulls-strength: {name: bull's strength, level: 2, magic: divine, price: 150, note: "+4 Str for 3 minutes"}
    cure-moderate-wounds: {name: cure moderate wounds, level: 2, magic: divine, price: 150, note: "heals 2d8+3 hp"}
    delay-poison: {name: delay poison, level: 2, magic: divine, price: 150, note: "poison has no effect for 3 hours"}
    hold-person: {name: hold person, level: 2, magic: divine, price: 150, note: "paralyses a humanoid 3 rounds, Will DC 13 each round"}
    lesser-restoration: {name: lesser restoration, level: 2, magic: divine, price: 150, note: "heals 1d4 ability damage and ends fatigue"}
    owls-wisdom: {name: owl's wisdom, level: 2, magic: divine, price: 150, note: "+4 Wis for 3 minutes"}
    remove-paralysis: {name: remove paralysis, level: 2, magic: divine, price: 150, note: "ends paralysis or magical slowness"}
    resist-energy: {name: resist energy, level: 2, magic: divine, price: 150, note: "resistance 10 to one kind of energy for 30 minutes"}
    silence: {name: silence, level: 2, magic: divine, price: 150, note: "no sound or spoken spell in a 20 ft radius, 3 rounds"}
    sound-burst: {name: sound burst, level: 2, magic: divine, price: 150, note: "10 ft radius, 1d8 sonic; Fort DC 13 or stunned 1 round"}
    dispel-magic: {name: dispel magic, level: 3, magic: arcane, price: 375, note: "ends a spell on d20+5 against 11 + its caster level"}
    displacement: {name: displacement, level: 3, magic: arcane, price: 375, note: "attacks on you miss 50% of the time for 5 rounds"}
    fireball: {name: fireball, level: 3, magic: arcane, price: 375, note: "20 ft radius, 5d6 fire, Reflex DC 14 half"}
    fly: {name: fly, level: 3, magic: arcane, price: 375, note: "fly at 60 ft for 5 minutes"}
    gaseous-form: {name: gaseous form, level: 3, magic: arcane, price: 375, note: "become mist for 10 minutes: fly 10 ft, DR 10/magic, pass cracks"}
    haste: {name: haste, level: 3, magic: arcane, price: 375, note: "5 rounds: extra attack, +30 ft, +1 to hit, AC and Reflex"}
    heroism: {name: heroism, level: 3, magic: arcane, price: 375, note: "+2 to hit, saves and skills for 50 minutes"}
    keen-edge: {name: keen edge, level: 3, magic: arcane, price: 375, note: "doubles a blade's threat range for 50 minutes"}
    lightning-bolt: {name: lightning bolt, level: 3, magic: arcane, price: 375, note: "120 ft line, 5d6 electricity, Reflex DC 14 half"}
    rage: {name: rage, level: 3, magic: arcane, price: 375, note: "5 rounds: +2 Str and Con, +1 Will, -2 AC"}
    slow: {name: slow, level: 3, magic: arcane, price: 375, note: "5 foes: one action a round, half speed, 5 rounds, Will DC 14"}
    stinking-cloud: {name: stinking cloud, level: 3, magic: arcane, price: 375, note: "20 ft radius for 5 rounds, Fort DC 14 or nauseated"}
    suggestion: {name: suggestion, level: 3, magic: arcane, price: 375, note: "one creature follows a reasonable request for 5 hours, Will DC 14"}
    tongues: {name: tongues, level: 3, magic: arcane, price: 375, note: "speak and understand any language for 50 minutes"}
    cure-serious-wounds: {name: cure serious wounds, level: 3, magic: divine, price: 375, note: "heals 3d8+5 hp"}
    daylight: {name: daylight, level: 3, magic: divine, price: 375, note: "an object sheds bright light for 60 ft, 50 minutes"}
    magic-vestment: {name: magic vestment, level: 3, magic: divine, price: 375, note: "armour or a shield gains +1 AC for 5 hours"}
    prayer: {name: prayer, level: 3, magic: divine, price: 375, note: "40 ft, 5 rounds: allies +1, foes -1 to hit, damage and saves"}
    protection-from-energy: {name: protection from energy, level: 3, magic: divine, price: 375, note: "absorbs 60 damage of one kind of energy within 50 minutes"}
    remove-blindness-deafness: {name: remove blindness/deafness, level: 3, magic: divine, price: 375, note: "restores sight or hearing"}
    remove-curse: {name: remove curse, level: 3, magic: divine, price: 375, note: "lifts every curse from one creature"}
    remove-disease: {name: remove disease, level: 3, magic: divine, price: 375, note: "cures every disease"}
    searing-light: {name: searing light, level: 3, magic: divine, price: 375, note: "ranged touch: 2d8 damage, or 5d6 to undead"}
    water-breathing: {name: water breathing, level: 3, magic: divine, price: 375, note: "breathe water for 10 hours"}
    water-walk: {name: water walk, level: 3, magic: divine, price: 375, note: "walk on any liquid for 50 minutes"}
    charm-monster: {name: charm monster, level: 4, magic: arcane, price: 700, note: "one living creature is your friend for 7 days, Will DC 16"}
    dimension-door: {name: dimension door, level: 4, magic: arcane, price: 700, note: "you and two others step to any spot within 680 ft"}
    enervation: {name: enervation, level: 4, magic: arcane, price: 700, note: "ranged touch: 1d4 negative levels for 7 hours"}
    fear: {name: fear, level: 4, magic: arcane, price: 700, note: "30 ft cone: Will DC 16 or flee for 7 rounds"}
    greater-invisibility: {name: greater invisibility, level: 4, magic: arcane, price: 700, note: "invisible for 7 rounds, even while attacking"}
    ice-storm: {name: ice storm, level: 4, magic: arcane, price: 700, note: "20 ft radius, 3d6 bludgeoning and 2d6 cold, no save"}
    stoneskin: {name: stoneskin, level: 4, magic: arcane, price: 950, note: "DR 10/adamantine for 70 minutes or 70 damage"}
    wall-of-fire: {name: wall of fire, level: 4, magic: arcane, price: 700, note: "140 ft wall, 7 rounds: 2d6+7 fire to cross"}
    cure-critical-wounds: {name: cure critical wounds, level: 4, magic: divine, price: 700, note: "heals 4d8+7 hp"}
    death-ward: {name: death ward, level: 4, magic: divine, price: 700, note: "immune to death effects and energy drain for 7 minutes"}
    dimensional-anchor: {name: dimensional anchor, level: 4, magic: divine, price: 700, note: "ranged touch: no teleporting or leaving the plane for 7 minutes"}
    freedom-of-movement: {name: freedom of movement, level: 4, magic: divine, price: 700, note: "cannot be grappled, paralysed or slowed for 70 minutes"}
    neutralize-poison: {name: neutralize poison, level: 4, magic: divine, price: 700, note: "ends poison, and immune to it for 70 minutes"}
    restoration: {name: restoration, level: 4, magic: divine, price: 800, note: "removes negative levels, ability damage and one score's drain"}
    cloudkill: {name: cloudkill, level: 5, magic: arcane, price: 1125, note: "20 ft radius fog kills 3 HD or less; others 1d4 Con a round"}
    cone-of-cold: {name: cone of cold, level: 5, magic: arcane, price: 1125, note: "60 ft cone, 9d6 cold, Reflex DC 17 half"}
    feeblemind: {name: feeblemind, level: 5, magic: arcane, price: 1125, note: "one creature's Int and Cha fall to 1, Will DC 17"}
    hold-monster: {name: hold monster, level: 5, magic: arcane, price: 1125, note: "paralyses a living creature 9 rounds, Will DC 17 each round"}
    teleport: {name: teleport, level: 5, magic: arcane, price: 1125, note: "you and three others leap to a known place within 900 miles"}
    wall-of-force: {name: wall of force, level: 5, magic: arcane, price: 1125, note: "an unbreakable wall of nine 10 ft squares for 9 rounds"}
    break-enchantment: {name: break enchantment, level: 5, magic: divine, price: 1125, note: "undoes a curse or petrification on d20+9 against 11 + caster level"}
    flame-strike: {name: flame strike, level: 5, magic: divine, price: 1125, note: "10 ft radius, 9d6 fire and holy, Reflex DC 17 half"}
    mass-cure-light-wounds: {name: mass cure light wounds, level: 5, magic: divine, price: 1125, note: "heals nine creatures 1d8+9 hp each"}
    raise-dead: {name: raise dead, level: 5, magic: divine, price: 6125, note: "revives one dead up to 9 days, at one level lower"}
    slay-living: {name: slay living, level: 5, magic: divine, price: 1125, note: "touch kills; Fort DC 17 for 3d6+9 damage instead"}
    spell-resistance: {name: spell resistance, level: 5, magic: divine, price: 1125, note: "spell resistance 21 for 9 minutes"}
    true-seeing: {name: true seeing, level: 5, magic: divine, price: 1375, note: "see through illusion, darkness and invisibility for 9 minutes"}
    chain-lightning: {name: chain lightning, level: 6, magic: arcane, price: 1650, note: "11d6 electricity, half to 11 more foes, Reflex DC 19 half"}
    disintegrate: {name: disintegrate, level: 6, magic: arcane, price: 1650, note: "ranged touch: 22d6 damage, or 5d6 on Fort DC 19"}
    flesh-to-stone: {name: flesh to stone, level: 6, magic: arcane, price: 1650, note: "petrifies one creature, Fort DC 19"}
    globe-of-invulnerability: {name: globe of invulnerability, level: 6, magic: arcane, price: 1650, note: "10 ft radius shuts out spells up to 4th level, 11 rounds"}
    greater-heroism: {name: greater heroism, level: 6, magic: arcane, price: 1650, note: "11 minutes: +4 to hit, saves and skills, 11 temporary hp"}
    stone-to-flesh: {name: stone to flesh, level: 6, magic: arcane, price: 1650, note: "restores a petrified creature that makes Fort DC 15"}
    blade-barrier: {name: blade barrier, level: 6, magic: divine, price: 1650, note: "220 ft wall, 11 minutes: 11d6 to cross, Reflex DC 19 half"}
    harm: {name: harm, level: 6, magic: divine, price: 1650, note: "touch deals 110 damage, Will DC 19 half; cannot kill"}
    heal: {name: heal, level: 6, magic: divine, price: 1650, note: "heals 110 hp and ends disease, poison, blindness and madness"}
    delayed-blast-fireball: {name: delayed blast fireball, level: 7, magic: arcane, price: 2275, note: "20 ft radius, 13d6 fire within 5 rounds, Reflex DC 20 half"}
    finger-of-death: {name: finger of death, level: 7, magic: arcane, price: 2275, note: "kills within 55 ft; Fort DC 20 for 3d6+13 damage instead"}
    power-word-blind: {name: power word blind, level: 7, magic: arcane, price: 2275, note: "blinds one creature of 200 hp or less 1d4+1 rounds, no save"}
    spell-turning: {name: spell turning, level: 7, magic: arcane, price: 2275, note: "reflects 1d4+6 levels of spells aimed at you within 130 minutes"}
    destruction: {name: destruction, level: 7, magic: divine, price: 2275, note: "kills within 55 ft; Fort DC 20 for 10d6 damage instead"}
    regenerate: {name: regenerate, level: 7, magic: divine, price: 2275, note: "heals 4d8+13 hp and regrows lost limbs"}
    resurrection: {name: resurrection, level: 7, magic: divine, price: 12275, note: "revives one dead up to 130 years, at one level lower"}
    horrid-wilting: {name: horrid wilting, level: 8, magic: arcane, price: 3000, note: "living foes within 30 ft of a point: 15d6, Fort DC 22 half"}
    mind-blank: {name: mind blank, level: 8, magic: arcane, price: 3000, note: "immune to mind-affecting magic for 24 hours"}
    polar-ray: {name: polar ray, level: 8, magic: arcane, price: 3000, note: "ranged touch within 60 ft, 15d6 cold"}
    power-word-stun: {name: power word stun, level: 8, magic: arcane, price: 3000, note: "stuns one creature of 150 hp or less 1d4 rounds, no save"}
    fire-storm: {name: fire storm, level: 8, magic: divine, price: 3000, note: "thirty 10 ft cubes, 15d6 fire, Reflex DC 22 half"}
    mass-cure-critical-wounds: {name: mass cure critical wounds, level: 8, magic: divine, price: 3000, note: "heals 15 creatures 4d8+15 hp each"}
    meteor-swarm: {name: meteor swarm, level: 9, magic: arcane, price: 3825, note: "four 40 ft radius blasts, 6d6 fire each, Reflex DC 23 half"}
    power-word-kill: {name: power word kill, level: 9, magic: arcane, price: 3825, note: "kills one creature of 100 hp or less, no save"}
    time-stop: {name: time stop, level: 9, magic: arcane, price: 3825, note: "act alone for 1d4+1 rounds, unable to touch others"}
    energy-drain: {name: energy drain, level: 9, magic: divine, price: 3825, note: "ranged touch: 2d4 negative levels"}
    implosion: {name: implosion, level: 9, magic: divine, price: 3825, note: "kills one creature a round for 4 rounds, Fort DC 23"}
    mass-heal: {name: mass heal, level: 9, magic: divine, price: 3825, note: "heals all allies within 30 ft of each other 170 hp"}
