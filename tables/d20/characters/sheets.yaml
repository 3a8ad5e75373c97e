roster-wording:
  title: The titles of characters who stand alone
  origin: original
  entries:
    one: "{calling} of level {levels}"
    several: "{count} adventurers of level {levels}"
    mixed: "{count} adventurers of levels {levels}"
    blank: Character sheet
    rules: for 3.5 rules
    party: "{count} characters of level {levels}"
    mixed-party: "{count} characters of levels {levels}"
    lone-party: one character of level {levels}

blank-sheets:
  title: The blank character sheet
  origin: original
  note: Its skills are those of d20/skills. A panel's `lines` are its share of the room to write.
  entries:
    player:
      name: ""
      sheet: d20
      level: 0
      facts: {Alignment: "", Size: "", Senses: "", Speaks: ""}
      scores: [{label: Str}, {label: Dex}, {label: Con}, {label: Int}, {label: Wis}, {label: Cha}]
      defences: [{label: Armor Class}, {label: Touch}, {label: Flat-footed}, {label: Armor Factor}]
      saves: [{label: Fort}, {label: Reflex}, {label: Will}]
      vitals: [{label: Initiative}, {label: Initiative Count}, {label: Speed}, {label: Base attack}, {label: Grapple}]
      attacks:
        header: [Attack, To hit, Damage, Critical, Range, Notes]
        rows: [[], [], []]
      tallies: [{label: Experience}, {label: Coins}]
      panels:
        - {title: Features, lines: 8}
        - {title: Feats, lines: 6}
        - {title: Gear, lines: 15}
        - {title: Spells, note: "strike out the slots that you lack"}
        - {title: Level 0, minor: yes, boxes: 6, lines: 6}
        - {title: 1st level, minor: yes, boxes: 10, lines: 6}
        - {title: 2nd level, minor: yes, boxes: 10, lines: 5}
        - {title: 3rd level, minor: yes, boxes: 10, lines: 5}
        - {title: 4th level, minor: yes, boxes: 10, lines: 5}
        - {title: 5th level, minor: yes, boxes: 10, lines: 5}
        - {title: 6th level, minor: yes, boxes: 10, lines: 4}
        - {title: 7th level, minor: yes, boxes: 10, lines: 4}
        - {title: 8th level, minor: yes, boxes: 10, lines: 4}
        - {title: 9th level, minor: yes, boxes: 10, lines: 4}
