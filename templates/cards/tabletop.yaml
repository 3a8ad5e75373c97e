# The cards of a dungeon that is dealt.
wording:
  room: Room
  passage: Hallway
  read-entry: "Read entry\_{area}"
  handout: "Handout {area}"
  adversary: Adversary
  creature-code: "A{number}"
  hit-points: "**Hit points:** {count}"

# The backs of a floor's stacks, in order.
stacks:
  - {icon: passage, colour: "#59616b", pattern: honeycomb}
  - {icon: room, colour: "#364352", pattern: quatrefoils}
  - {icon: room, colour: "#a04a16", pattern: daisies}
  - {icon: quest, colour: "#8c211c", pattern: suns}
