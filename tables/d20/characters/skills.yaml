skills:
  title: Skills
  origin: transcribed
  note: >-
    Those of use in a dungeon. `armour` is how many times the check penalty counts; five ranks in a skill
    under `helped_by` give +2; a `trained` skill is left off the sheet without ranks.
  entries:
    appraise: {name: Appraise, ability: int}
    balance: {name: Balance, ability: dex, armour: 1, helped_by: [tumble]}
    bluff: {name: Bluff, ability: cha}
    climb: {name: Climb, ability: str, armour: 1}
    concentration: {name: Concentration, ability: con}
    decipher-script: {name: Decipher Script, ability: int, trained: true}
    diplomacy: {name: Diplomacy, ability: cha, helped_by: [bluff, sense-motive]}
    disable-device: {name: Disable Device, ability: int, trained: true}
    escape-artist: {name: Escape Artist, ability: dex, armour: 1}
    gather-information: {name: Gather Information, ability: cha, helped_by: [knowledge-local]}
    handle-animal: {name: Handle Animal, ability: cha, trained: true}
    heal: {name: Heal, ability: wis}
    hide: {name: Hide, ability: dex, armour: 1}
    intimidate: {name: Intimidate, ability: cha, helped_by: [bluff]}
    jump: {name: Jump, ability: str, armour: 1, helped_by: [tumble]}
    knowledge-arcana: {name: Knowledge (arcana), ability: int, trained: true}
    knowledge-dungeoneering: {name: Knowledge (dungeons), ability: int, trained: true}
    knowledge-local: {name: Knowledge (local), ability: int, trained: true}
    knowledge-nature: {name: Knowledge (nature), ability: int, trained: true, helped_by: [survival]}
    knowledge-planes: {name: Knowledge (planes), ability: int, trained: true}
    knowledge-religion: {name: Knowledge (religion), ability: int, trained: true}
    listen: {name: Listen, ability: wis}
    move-silently: {name: Move Silently, ability: dex, armour: 1}
    open-lock: {name: Open Lock, ability: dex, trained: true}
    perform: {name: Perform, ability: cha, trained: true}
    ride: {name: Ride, ability: dex, trained: true, helped_by: [handle-animal]}
    search: {name: Search, ability: int}
    sense-motive: {name: Sense Motive, ability: wis}
    spellcraft: {name: Spellcraft, ability: int, trained: true, helped_by: [knowledge-arcana]}
    spot: {name: Spot, ability: wis}
    survival: {name: Survival, ability: wis}
    swim: {name: Swim, ability: str, armour: 2}
    tumble: {name: Tumble, ability: dex, armour: 1, trained: true, helped_by: [jump]}
    use-magic-device: {name: Use Magic Device, ability: cha, trained: true}
