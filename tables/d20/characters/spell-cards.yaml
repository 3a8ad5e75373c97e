# Figures in {braces} are worked out for the caster: see docs/characters.md.
spell-facts:
  title: How spells are cast
  origin: transcribed
  note: For spell cards. A spell takes a standard action and is instant, unless `takes` and `lasts` say otherwise.
  entries:
    acid-splash: {needs: [V, S], range: "{close} ft"}
    ray-of-frost: {needs: [V, S], range: "{close} ft", resisted: yes}
    disrupt-undead: {needs: [V, S], range: "{close} ft", resisted: yes}
    daze: {needs: [V, S, M], range: "{close} ft", lasts: "1 round", resisted: yes}
    flare: {needs: [V], range: "{close} ft", resisted: yes}
    detect-magic: {needs: [V, S], range: "60 ft", lasts: "up to {level} min"}
    read-magic: {needs: [V, S, F], range: "you", lasts: "{level*10} min"}
    light: {needs: [V, M/DF], range: "touch", lasts: "{level*10} min"}
    mage-hand: {needs: [V, S], range: "{close} ft", lasts: "while focused"}
    message: {needs: [V, S, F], range: "{medium} ft", lasts: "{level*10} min"}
    ghost-sound: {needs: [V, S, M], range: "{close} ft", lasts: "{level:round}"}
    resistance: {needs: [V, S, M/DF], range: "touch", lasts: "1 min"}
    guidance: {needs: [V, S], range: "touch", lasts: "1 min", resisted: yes}
    cure-minor-wounds: {needs: [V, S], range: "touch"}
    create-water: {needs: [V, S], range: "{close} ft"}
    detect-poison: {needs: [V, S], range: "{close} ft"}
    magic-missile: {needs: [V, S], range: "{medium} ft", resisted: yes}
    sleep: {needs: [V, S, M], range: "{medium} ft", takes: 1 round, lasts: "{level} min", resisted: yes}
    color-spray: {needs: [V, S, M], range: "15 ft", resisted: yes}
    burning-hands: {needs: [V, S], range: "15 ft", resisted: yes}
    ray-of-enfeeblement: {needs: [V, S], range: "{close} ft", lasts: "{level} min", resisted: yes}
    grease: {needs: [V, S, M], range: "{close} ft", lasts: "{level:round}"}
    mage-armor: {needs: [V, S, F], range: "touch", lasts: "{level:hour}"}
    shield: {needs: [V, S], range: "you", lasts: "{level} min"}
    enlarge-person: {needs: [V, S, M], range: "{close} ft", takes: 1 round, lasts: "{level} min", resisted: yes}
    alarm: {needs: [V, S, F/DF], range: "{close} ft", lasts: "{level*2} hours"}
    feather-fall: {needs: [V], range: "{close} ft", takes: free, lasts: "{level:round}", resisted: yes}
    hideous-laughter: {needs: [V, S, M], range: "{close} ft", lasts: "{level:round}", resisted: yes}
    charm-person: {needs: [V, S], range: "{close} ft", lasts: "{level:hour}", resisted: yes}
    expeditious-retreat: {needs: [V, S], range: "you", lasts: "{level} min"}
    cure-light-wounds: {needs: [V, S], range: "touch"}
    bless: {needs: [V, S, DF], range: "50 ft", lasts: "{level} min"}
    shield-of-faith: {needs: [V, S, M], range: "touch", lasts: "{level} min"}
    command: {needs: [V], range: "{close} ft", lasts: "1 round", resisted: yes}
    cause-fear: {needs: [V, S], range: "{close} ft", lasts: "1d4 rounds", resisted: yes}
    divine-favor: {needs: [V, S, DF], range: "you", lasts: "1 min"}
    protection-from-evil: {needs: [V, S, M/DF], range: "touch", lasts: "{level} min"}
    sanctuary: {needs: [V, S, DF], range: "touch", lasts: "{level:round}"}
    inflict-light-wounds: {needs: [V, S], range: "touch", resisted: yes}
    bless-weapon: {needs: [V, S], range: "touch", lasts: "{level} min"}
    produce-flame: {needs: [V, S], range: "at hand", lasts: "{level} min", resisted: yes}
    faerie-fire: {needs: [V, S, DF], range: "{400+level*40} ft", lasts: "{level} min", resisted: yes}
    magic-stone: {needs: [V, S, DF], range: "touch", lasts: "30 min"}
    obscuring-mist: {needs: [V, S], range: "20 ft", lasts: "{level} min"}
    longstrider: {needs: [V, S, M], range: "you", lasts: "{level:hour}"}
    scorching-ray: {needs: [V, S], range: "{close} ft", resisted: yes}
    web: {needs: [V, S, M], range: "{medium} ft", lasts: "{level*10} min"}
    glitterdust: {needs: [V, S, M], range: "{medium} ft", lasts: "{level:round}"}
    acid-arrow: {needs: [V, S, M, F], range: "{400+level*40} ft", lasts: "{min(7,1+level//3):round}"}
    mirror-image: {needs: [V, S], range: "you", lasts: "{level} min"}
    invisibility: {needs: [V, S, M/DF], range: "touch", lasts: "{level} min"}
    see-invisibility: {needs: [V, S, M], range: "you", lasts: "{level*10} min"}
    knock: {needs: [V], range: "{medium} ft"}
    blur: {needs: [V], range: "touch", lasts: "{level} min"}
    heroism: {needs: [V, S], range: "touch", lasts: "{level*10} min"}
    cure-moderate-wounds: {needs: [V, S], range: "touch"}
    hold-person: {needs: [V, S, F/DF], range: "{medium} ft", lasts: "{level:round}", resisted: yes}
    sound-burst: {needs: [V, S, F/DF], range: "{close} ft", resisted: yes}
    spiritual-weapon: {needs: [V, S, DF], range: "{medium} ft", lasts: "{level:round}", resisted: yes}
    silence: {needs: [V, S], range: "{400+level*40} ft", lasts: "{level} min", resisted: yes}
    bulls-strength: {needs: [V, S, M/DF], range: "touch", lasts: "{level} min"}
    lesser-restoration: {needs: [V, S], range: "touch", takes: 3 rounds}
    resist-energy: {needs: [V, S, DF], range: "touch", lasts: "{level*10} min"}
    shield-other: {needs: [V, S, F], range: "{close} ft", lasts: "{level:hour}"}
    shatter: {needs: [V, S, M/DF], range: "{close} ft", resisted: yes}
    flaming-sphere: {needs: [V, S, M/DF], range: "{medium} ft", lasts: "{level:round}", resisted: yes}
    barkskin: {needs: [V, S, DF], range: "touch", lasts: "{level*10} min"}
    flame-blade: {needs: [V, S, DF], range: "at hand", lasts: "{level} min", resisted: yes}
    cats-grace: {needs: [V, S, M], range: "touch", lasts: "{level} min", resisted: yes}
    fireball: {needs: [V, S, M], range: "{400+level*40} ft", resisted: yes}
    lightning-bolt: {needs: [V, S, M], range: "120 ft", resisted: yes}
    haste: {needs: [V, S, M], range: "{close} ft", lasts: "{level:round}"}
    slow: {needs: [V, S, M], range: "{close} ft", lasts: "{level:round}", resisted: yes}
    stinking-cloud: {needs: [V, S, M], range: "{medium} ft", lasts: "{level:round}"}
    dispel-magic: {needs: [V, S], range: "{medium} ft"}
    fly: {needs: [V, S, F/DF], range: "touch", lasts: "{level} min"}
    displacement: {needs: [V, M], range: "touch", lasts: "{level:round}"}
    good-hope: {needs: [V, S], range: "{medium} ft", lasts: "{level} min"}
    cure-serious-wounds: {needs: [V, S], range: "touch"}
    searing-light: {needs: [V, S], range: "{medium} ft", resisted: yes}
    prayer: {needs: [V, S, DF], range: "40 ft", lasts: "{level:round}", resisted: yes}
    blindness-deafness: {needs: [V], range: "{medium} ft", lasts: "for good", resisted: yes}
    magic-vestment: {needs: [V, S, DF], range: "touch", lasts: "{level:hour}"}
    protection-from-energy: {needs: [V, S, DF], range: "touch", lasts: "{level*10} min"}
    remove-curse: {needs: [V, S], range: "touch"}
    contagion: {needs: [V, S], range: "touch", resisted: yes}
    call-lightning: {needs: [V, S], range: "{medium} ft", takes: 1 round, lasts: "{level} min", resisted: yes}
    poison: {needs: [V, S, DF], range: "touch", resisted: yes}
    neutralize-poison: {needs: [V, S, M/DF], range: "touch", lasts: "{level*10} min"}
    greater-magic-weapon: {needs: [V, S, M/DF], range: "{close} ft", lasts: "{level:hour}"}
    darkvision: {needs: [V, S, M], range: "touch", lasts: "{level:hour}"}
    ice-storm: {needs: [V, S, M/DF], range: "{400+level*40} ft", lasts: "1 round", resisted: yes}
    black-tentacles: {needs: [V, S, M], range: "{medium} ft", lasts: "{level:round}"}
    enervation: {needs: [V, S], range: "{close} ft", resisted: yes}
    fear: {needs: [V, S, M], range: "30 ft", lasts: "{level:round}", resisted: yes}
    greater-invisibility: {needs: [V, S], range: "touch", lasts: "{level:round}"}
    stoneskin: {needs: [V, S, M], range: "touch", lasts: "{level*10} min"}
    dimension-door: {needs: [V], range: "{400+level*40} ft"}
    shout: {needs: [V], range: "30 ft", resisted: yes}
    cure-critical-wounds: {needs: [V, S], range: "touch"}
    inflict-critical-wounds: {needs: [V, S], range: "touch", resisted: yes}
    divine-power: {needs: [V, S, DF], range: "you", lasts: "{level:round}"}
    freedom-of-movement: {needs: [V, S, M, DF], range: "touch", lasts: "{level*10} min"}
    death-ward: {needs: [V, S, DF], range: "touch", lasts: "{level} min"}
    restoration: {needs: [V, S, M], range: "touch", takes: 3 rounds}
    spell-immunity: {needs: [V, S, DF], range: "touch", lasts: "{level*10} min"}
    flame-strike: {needs: [V, S, DF], range: "{medium} ft", resisted: yes}
    air-walk: {needs: [V, S, DF], range: "touch", lasts: "{level*10} min"}
    holy-sword: {needs: [V, S], range: "touch", lasts: "{level:round}"}
    cone-of-cold: {needs: [V, S, M/DF], range: "60 ft", resisted: yes}
    hold-monster: {needs: [V, S, M/DF], range: "{medium} ft", lasts: "{level:round}", resisted: yes}
    feeblemind: {needs: [V, S, M], range: "{medium} ft", resisted: yes}
    wall-of-force: {needs: [V, S, M], range: "{close} ft", lasts: "{level:round}"}
    teleport: {needs: [V], range: "touch"}
    baleful-polymorph: {needs: [V, S], range: "{close} ft", lasts: "for good", resisted: yes}
    mind-fog: {needs: [V, S], range: "{medium} ft", lasts: "30 min", resisted: yes}
    mislead: {needs: [S], range: "{close} ft", lasts: "{level:round}"}
    greater-heroism: {needs: [V, S], range: "touch", lasts: "{level} min"}
    slay-living: {needs: [V, S], range: "touch", resisted: yes}
    righteous-might: {needs: [V, S, DF], range: "you", lasts: "{level:round}"}
    mass-cure-light-wounds: {needs: [V, S], range: "{close} ft"}
    mass-inflict-light-wounds: {needs: [V, S], range: "{close} ft", resisted: yes}
    spell-resistance: {needs: [V, S, DF], range: "touch", lasts: "{level} min"}
    break-enchantment: {needs: [V, S], range: "{close} ft", takes: 1 min}
    wall-of-fire: {needs: [V, S, M/DF], range: "{medium} ft", lasts: "focus + {level:round}", resisted: yes}
    wall-of-thorns: {needs: [V, S], range: "{medium} ft", lasts: "{level*10} min"}
    chain-lightning: {needs: [V, S, F], range: "{400+level*40} ft", resisted: yes}
    disintegrate: {needs: [V, S, M/DF], range: "{medium} ft", resisted: yes}
    flesh-to-stone: {needs: [V, S, M], range: "{medium} ft", resisted: yes}
    greater-dispel-magic: {needs: [V, S], range: "{medium} ft"}
    irresistible-dance: {needs: [V], range: "touch", lasts: "1d4+1 rounds", resisted: yes}
    greater-shout: {needs: [V, S, F], range: "60 ft", resisted: yes}
    heal: {needs: [V, S], range: "touch"}
    harm: {needs: [V, S], range: "touch", resisted: yes}
    blade-barrier: {needs: [V, S], range: "{medium} ft", lasts: "{level} min", resisted: yes}
    heroes-feast: {needs: [V, S, DF], range: "{close} ft", takes: 10 min, lasts: "12 hours"}
    antimagic-field: {needs: [V, S, M/DF], range: "10 ft", lasts: "{level*10} min"}
    fire-seeds: {needs: [V, S, M], range: "touch", lasts: "{level*10} min"}
    mass-bulls-strength: {needs: [V, S, M/DF], range: "{close} ft", lasts: "{level} min"}
    mass-cure-moderate-wounds: {needs: [V, S], range: "{close} ft"}
    finger-of-death: {needs: [V, S], range: "{close} ft", resisted: yes}
    delayed-blast-fireball: {needs: [V, S, M], range: "{400+level*40} ft", lasts: "5 rounds", resisted: yes}
    power-word-blind: {needs: [V], range: "{close} ft", lasts: "varies", resisted: yes}
    spell-turning: {needs: [V, S, M/DF], range: "you", lasts: "{level*10} min"}
    destruction: {needs: [V, S, F], range: "{close} ft", resisted: yes}
    regenerate: {needs: [V, S, DF], range: "touch", takes: 3 rounds}
    repulsion: {needs: [V, S, F/DF], range: "{level*10} ft", lasts: "{level:round}", resisted: yes}
    mass-cure-serious-wounds: {needs: [V, S], range: "{close} ft"}
    grasping-hand: {needs: [V, S, F/DF], range: "{medium} ft", lasts: "{level:round}", resisted: yes}
    fire-storm: {needs: [V, S], range: "{medium} ft", takes: 1 round, resisted: yes}
    sunbeam: {needs: [V, S, DF], range: "60 ft", lasts: "{level:round}", resisted: yes}
    true-seeing: {needs: [V, S, M], range: "touch", lasts: "{level} min"}
    horrid-wilting: {needs: [V, S, M/DF], range: "{400+level*40} ft", resisted: yes}
    polar-ray: {needs: [V, S, F], range: "{close} ft", resisted: yes}
    power-word-stun: {needs: [V], range: "{close} ft", lasts: "varies", resisted: yes}
    maze: {needs: [V, S], range: "{close} ft", lasts: "varies", resisted: yes}
    mind-blank: {needs: [V, S], range: "{close} ft", lasts: "a day"}
    mass-cure-critical-wounds: {needs: [V, S], range: "{close} ft"}
    clenched-fist: {needs: [V, S, F/DF], range: "{medium} ft", lasts: "{level:round}", resisted: yes}
    earthquake: {needs: [V, S, DF], range: "{400+level*40} ft", lasts: "1 round"}
    greater-spell-immunity: {needs: [V, S, DF], range: "touch", lasts: "{level*10} min"}
    sunburst: {needs: [V, S, M/DF], range: "{400+level*40} ft", resisted: yes}
    meteor-swarm: {needs: [V, S], range: "{400+level*40} ft", resisted: yes}
    time-stop: {needs: [V], range: "you", lasts: "1d4+1 rounds"}
    wail-of-the-banshee: {needs: [V], range: "{close} ft", resisted: yes}
    power-word-kill: {needs: [V], range: "{close} ft", resisted: yes}
    mass-heal: {needs: [V, S], range: "{close} ft"}
    implosion: {needs: [V, S], range: "{close} ft", lasts: "4 rounds", resisted: yes}
    energy-drain: {needs: [V, S], range: "{close} ft", resisted: yes}
    crushing-hand: {needs: [V, S, M, F/DF], range: "{medium} ft", lasts: "{level:round}", resisted: yes}
    prismatic-sphere: {needs: [V], range: "10 ft", lasts: "{level*10} min"}
    foresight: {needs: [V, S, M/DF], range: "touch", lasts: "{level*10} min"}

spell-wording:
  title: What spell cards say
  origin: original
  entries:
    title: "Spells of the {classes}, level {level}"
    subtitle: "Level {circle} {school} · {owner}"
    domain: "{owner}, by domain"
    takes: Casting
    range: Range
    lasts: Lasts
    action: standard
    instant: instant
    needs: "**Needs:** {needs}."
    resisted: "**Spell resistance** must be matched on d20+{level}."
    prepared: "**Prepared** {boxes}"
    tick: ☐
    rules-title: "{class} spells"
    level: Level
    slots: Slots
    known: Known

spell-components:
  title: What casting needs
  origin: original
  entries: {V: voice, S: free hand, M: pouch, F: focus, DF: holy symbol, M/DF: pouch or holy symbol, F/DF: focus or holy symbol}

spell-icons:
  title: The icon of each use of a spell
  origin: original
  entries: {attack: wand, guard: shield, heal: potion, tool: scroll}

spell-rules:
  title: How to play with spell cards
  origin: original
  entries:
    prepared:
      - "**After a rest,** lay out a card for each slot below; put coins on one to prepare it again. Turn it over when it is spent."
    spontaneous:
      - "**Keep as many cards** of each level as you know. Any of them can be cast from any slot of that level or higher."
    all:
      - "**Figures** are for a {class} of level {level}. Where one says +{ability}, +Str or +Dex, add that modifier."
      - "**High {ability}** adds a slot at each level from 1 up to its modifier, and another for every 4 beyond."
