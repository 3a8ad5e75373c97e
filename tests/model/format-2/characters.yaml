# Edit anything here, then run `delvepress print` on this file.
# To have your editor check this file as you type, run `delvepress schema` on it.
format: 2
system: peril
seed: frozen
title: Ulfa Basaltwright
rules: for 3d6 roll-under rules
request: {count: 1}

# Character sheets.
characters:
- name: Ulfa Basaltwright
  sheet: peril
  calling: Dwarf warrior
  role: Goes first, and is hit instead of the others.
  hit_points: 18
  scores:
  - {label: Strength, value: '13'}
  - {label: Dexterity, value: '12'}
  - {label: Health, value: '13'}
  - {label: Wits, value: '10'}
  - {label: Perception, value: '11'}
  - {label: Will, value: '11'}
  defences:
  - {label: Dodge, value: '13'}
  - {label: Armour, value: '3'}
  attacks:
    header: [Weapon, Roll, Damage, Notes]
    rows:
    - [Sword, Melee 15, 1d6+3, '']
    - [Sling, Shooting 14, 1d6+1, '']
  skills:
  - {label: Acrobatics, value: '10'}
  - {label: Archaeology, value: '8'}
  - {label: Architecture, value: '8'}
  - {label: Climbing, value: '15', note: trained}
  - {label: Diplomacy, value: '9'}
  - {label: First Aid, value: '8'}
  - {label: Geology, value: '12', note: trained}
  - {label: Hidden Lore, value: '8'}
  - {label: Lockpicking, value: '10'}
  - {label: Melee, value: '15', note: trained}
  - {label: Mining, value: '15', note: trained}
  - {label: Naturalist, value: '9'}
  - {label: Observation, value: '13', note: trained}
  - {label: Research, value: '8'}
  - {label: Shooting, value: '14', note: trained}
  - {label: Stealth, value: '10'}
  - {label: Theology, value: '9'}
  - {label: Tracking, value: '9'}
  - {label: Traps, value: '9'}
  tallies:
  - {label: Purse, value: 22 silver 6 copper}
  panels:
  - title: Talent
    note: boxes are uses an adventure
    entries:
    - name: Step in
      text: Take an attack or a Mishap’s damage that was meant for a friend.
      boxes: 3
  - title: Gear
    entries:
    - {name: Mail shirt, text: Armour 3; −2 to Stealth.}
    - {name: Shield, text: +1 to Dodge.}
    - {name: Crowbar, text: +2 to Strength to force things.}
    - {name: Torches, text: Lights the party for a unit., boxes: 3}
    - {name: Rations, text: One is eaten at each rest., boxes: 3}
  - title: At the table
    optional: true
    entries:
    - name: Rolls
      text: >-
        3d6, at or under your figure less Peril. 3 or 4 is a critical success, 17 or 18 a critical failure.
    - name: Fights
      text: Attack once a round. Dodge each attack on you, or take its damage less your Armour.
    - {name: At 0, text: You are down. After the fight roll Health to get up.}
    - {name: Rest, text: A unit and a ration restore half your hit points.}

# Credits and licences.
credits:
  version: 0.2.0
  command: delvepress characters --seed frozen --system peril --count 1
  sources:
  - >-
    Procedure and odds from The Collaborative Gamer's dungeon system; wording, rules of play and companion
    tables by Delvepress.
  footnote: Roll 3d6; the target or less succeeds. Rules and wording by Delvepress.
  unlicensed: [Peril]
