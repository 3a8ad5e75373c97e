wording:
  title: The Module's Set Phrases
  origin: original
  note: Any that are missing here are taken from dungeon-bash/wording.
  entries:
    break: Break DC {dc}
    pick: Open Lock DC {dc}
    secret: Search DC {half:20}
    doors: Doors are shut, and unlocked unless the key says otherwise. Passages are 10 ft high.
    prison-doors: Every door is reinforced, and locks itself unless spiked open. The occupants know the knack of each. Passages are 10 ft high.
    built-parts: "In the built parts, {fabric}"
    no-doors: There are no doors. Passages are 10 ft high.
    key-ring: "**Keys:** a warder's ring of them lies here. They open every lock whose entry names this room."
    key-ring-owned: "**Keys:** a ring of them, {key-owner}. They open every lock whose entry names this room."
    light-lit: lit
    light-dim: dim
    key-lying: "**Key:** {key} {key-place}. It opens the {wall} door of {room}."
    door-trigger: opening the {wall} door
    box-trigger: opening the {label}
    box-locked: "**{label}** (Open Lock DC {dc}, Break DC 20)"
    box-open: "**{label}**, unlocked"
    trap-clue: "**{clue}:** {trap-name} (trigger: {trigger}). Search DC {find}; {disarm}."
    disarm: Disable Device DC {dc}
    disarm-never: its works are out of reach, so it can only be avoided
    disarm-pit: Disable Device DC {dc} jams it
    disarm-puzzle: it cannot be disarmed
    disarm-hazard: once seen it can be skirted, or set off from afar
    trap-layer: "**Under it** is {trap-name} (Search and Disable Device DC {dc}), which goes off a round later. {effect}"
    trap-trick: It is dressed up as {trap-name}, and fools any search under DC {dc}.
    victim: whoever set it off
    victims: everyone here within {feet} ft
    attack-half: "{bonus} to hit; {kind} DC {save} half"
    attack-negates: "{bonus} touch attack"
    save-half: "{kind} DC {save} half"
    save-negates: "{kind} DC {save} avoids"
    puzzle-trigger: walking past
    puzzle: "Grilles drop over every exit. {riddle} Intelligence DC {save} earns a hint; Strength DC {dc} lifts a grille. For each wrong answer, {noise}."
    spikes: " onto spikes"
    poisoned-spikes: "The spikes bear {poison}: {harm} damage (Fort DC {save} negates)."
    poisons: "for {harm} damage (Fort DC {save} negates)."
    bleeds: The wound bleeds 1d3 a round until magic or Heal DC 15 stops it.
    beheads: "**Deadly:** it is set at neck height, and kills whoever fails to avoid it."
    crushes: "**Deadly:** it kills anyone still inside. Open Lock DC {lock} raises the slabs, with one try a minute."
    crushes-fairly: "Open Lock DC {lock} raises the slabs, and anything iron wedges the works (Strength DC {save}). Otherwise all take {maim} before it resets."
    counters-magic: It also ends every spell of 1st level that is running here.
    ends-in: in room {room}
    ends-outside: outside the entrance to {room}
    deadly: "**Deadly:** far beyond this party. It gives them one round to back away, and does not follow."
    deadly-wanderer: "**Deadly:** far beyond this party. Vermin flee past a minute before it comes, and it ignores anyone who hides."
    deadly-tag: deadly
    deadly-sign: "**{label}:** a warning. What lives in {room} is far beyond this party, as anyone who looks closely can tell."
    harmless: Not hostile, and fights only if cornered.
    harmless-doing: sheltering here, and wary
    visitor: "{look}"
    visitor-pair: "{look}, with one companion"
    visitors: "{look}, with {count} companions"
    visitor-line: '"{saying}" Wants {want}.'
    visitor-offer: "**If obliged** (or on {talk}): {offer}, and tells what follows."
    wonder: "It is also magical. {activation}: {effect}. It works {uses}."
    once: once only
    times: "{count} times in all"
    wonder-gift: "**{label}**'s gift"
    object: "**{label}** ({price}): {note}."
    object-named: "**{label}** ({name}, {price}): {note}."
    condition: "**{label}:** {rule}. It is a trick of the place's shape."
    condition-magical: "**{label}:** {rule}. It is a spell, which *dispel magic* ends (DC {plus:11})."
    laboratory: "**Stores:** {holds}. {state}"
    laboratory-ruined: The apparatus is past working.
    phial: "**Stores**, in a phial"
    instruments: "**Also here,** rusted and long unused: {things}."
    once-a: once the {kind}
    candle-tag: candlelit
    dark-tag: dark
    dim-tag: dim
    ceiling: "{feet} ft high"
    ceiling-cramped: "{feet} ft high (cramped above {size})"
    slope-slow: gentle slope
    slope-steep: steep slope (half speed uphill)
    way-plain: entrance
    way-hidden: hidden entrance
    way-search: Search DC {half:20} from outside
    way-door: a door
    way-shaft: a shaft
    way-passage: a tunnel
    way-magic: a magic gate
    way-note-shaft: 30 ft, Climb DC 10
    way-note-passage: ""
    way-note-magic: opens to whoever knocks three times
    way-known: "{way} to {room} (common knowledge)"
    way-known-hidden: "{way} to {room} (talked of, but concealed)"
    way-unknown: "{way} to {room} (forgotten, but in plain sight)"
    way-unknown-hidden: "{way} to {room} (forgotten and concealed)"
    way-in: "**The way in** is {ways}."
    ways-in: "**The ways in** are {ways}."
    way-guide: "{patron} knows how to find it."
    ways-guide: "{patron} gives directions to the first."

room-type-names:
  title: Room Types, as Printed
  origin: original
  entries:
    Laboratory: laboratory
    Bedroom: bedroom
    Throne: throne room
    Torture: torture chamber
    Lavatory: lavatory
    Kitchen: kitchen
    Training: training room
    Treasure: treasury
    Storage: store
    Arboretum: garden
    Menagerie: menagerie
    Library: library
    Dining: dining room
    Cell: cell
    Shrine: shrine
    Barracks: barracks
    Sepulcher: sepulchre

entrance-sights:
  title: The First Entrance, as Read Aloud
  origin: original
  entries:
    door: [A door is set deep in the stone. Its handle has been rubbed bright., There stands a door with a boot scraper lately used. (wry), A door leans in its frame and breathes cold air round the edges., Somebody has painted GO AWAY on a low door. (wry)]
    shaft: [A shaft drops into the dark beside the stump of a windlass., Warm air rises from a shaft with a new rope tied at its lip., A pebble kicked into the shaft takes its time.]
    passage: [A tunnel opens ahead with a path worn into it., Cold air pours from an opening about as high as a cart., Many tracks lead into a dark opening and rather fewer lead out. (wry), An opening gapes behind a screen of cut branches.]
    magic: [A ring of blank stone hums to itself. It has a knocker., An arch stands with nothing behind it and a knocker hanging in mid-air.]

false-doors:
  title: False Doors
  origin: original
  rows:
    - {text: "A handsome **portal** is shut in the {wall} wall.", props: [{kind: niche}], notes: ["**Portal:** false. Forced (Break DC 15), it shows bare rock; {noise}."]}
    - {text: "A **wicket** in the {wall} wall is marked TREASURY. (wry)", props: [{kind: niche}], notes: ["**Wicket:** false. Behind it is a wall, with HA carved on it."]}
    - {text: "Three padlocks fasten a **gate** in the {wall} wall.", props: [{kind: niche}], notes: ["**Gate:** false, with no hinges ({spot}). The padlocks are worth {worth}."]}

aid:
  title: Running the Dungeon
  origin: original
  rows:
    - title: Time and wanderers
      bullets:
        - Searching a room, or a fight and its aftermath, takes ten minutes.
        - "**Check for wanderers** every half hour, and whenever the key says so: they come on a 1 on a d6. Roll on the floor's list."
        - "**Resting** for a night inside takes three checks, or one behind a spiked door or a barricade."
        - "**Morale:** when its leader or half its number is down, a group flees or bargains unless it makes Will DC 12. Mindless things never do."
    - title: Doors and traps
      bullets:
        - "**Breaking** a door is a Strength check against its Break DC. Each try is heard: {noise}."
        - "**Picking** a lock takes a round, or two minutes for a sure result of 20."
        - A **one-way** door has no handle on its far side, and swings shut unless spiked.
        - Every trap has a **tell** in the read-aloud text. Asking about it gives +4 on the Search check.
        - Failing Disable Device by 5 springs the trap. A trap that only holds or moves its victims resets in an hour.
    - title: Light
      table:
        header: [The key says, What it means]
        rows:
          - ["Dark, pitch black", "Without a light or darkvision: 50% miss chance, -2 AC, half speed."]
          - ["Grey, flickering", "The miss chance in the key, unless a light is brought."]
          - ["Dim, candlelit", 20% miss chance without low-light vision or a better light.]
          - [Soft glow, "Everyone sees, and nothing is dazzled."]
          - ["Lit, bright", Everyone sees. Creatures that hate daylight are at -1 to hit.]
    - title: Footing
      bullets:
        - "**Cramped:** a creature larger than the size named is at -2 to hit and AC."
        - "**Slopes:** the upper fighter has {high}."
        - "**Falling** deals 1d6 for each 10 ft."
        - "**Squeezing** through a gap of half one's width is at half speed, and -4 to hit and AC."
    - title: Talking
      bullets:
        - Anything with a mind can be bargained with. Its entry says what it wants, and offering that gives +4.
        - "**Making a foe pause** to listen takes Diplomacy or Intimidate DC {half:17}, and a full round."
        - A prisoner answers one question truly for each 5 points of an Intimidate check.
    - title: When a character is
      table:
        header: [State, What it means]
        rows:
          - [Blind, "50% miss chance, -2 AC, no Dexterity bonus to AC, half speed."]
          - [Deaf, "-4 on initiative, no Listen checks, 20% of spoken spells fail."]
          - ["Pinned, stuck, held", "Cannot move; -2 to hit and -4 Dexterity."]
          - ["Asleep, paralysed", "Helpless: Dexterity 0, and +4 to be hit in melee."]
          - [Prone, "-4 to hit and AC in melee, +4 AC against missiles. Rising is a move."]
          - [Poisoned, "Each 2 points lost cost 1 of the modifier. A point returns each night."]
    - title: The expedition
      table:
        header: [Time, Where, Light left, What happened]
        rows: []
      blank_rows: 22

key-places:
  title: Where Keys Lie
  origin: original
  rows: [hangs on a spike here, lies in a dry crack at eye level, has been dropped in plain sight, props up a dead candle,
    is tied to a bone as a fob, lies under a stone marked KEY (wry), dangles from a thread overhead, is in an old glove on the floor]
