availability:
  title: Whether a thing is for sale in town
  origin: transcribed
  note: The least d20 roll that finds one, by the first row that fits. It is rolled again for each further one.
  rows:
    - {craft: mundane, roll: 2}
    - {craft: masterwork, roll: 4}
    - {craft: magic, kinds: [potion, scroll], roll: 3}
    - {craft: magic, kinds: [weapon], up_to: 12000, roll: 7}
    - {craft: magic, kinds: [weapon], roll: 16}
    - {craft: magic, kinds: [armour, shield], up_to: 8000, roll: 6}
    - {craft: magic, kinds: [armour, shield], roll: 15}
    - {craft: magic, kinds: [wand, ring], roll: 10}
    - {craft: magic, kinds: [staff, rod], roll: 17}
    - {craft: magic, kinds: [wondrous], roll: 11}

shop-reach:
  title: What a shop shows to a party
  origin: original
  note: The dearest thing in gp, the highest spell level on a scroll, and the grades of magic.
  by: level
  rows:
    1-2: {price: 2500, spell: 2, grades: [minor]}
    3-4: {price: 5000, spell: 3, grades: [minor]}
    5-6: {price: 10000, spell: 4, grades: [minor, minor, medium]}
    7-8: {price: 20000, spell: 5, grades: [minor, medium]}
    9-11: {price: 40000, spell: 6, grades: [minor, medium, medium]}
    12-14: {price: 75000, spell: 8, grades: [medium, medium, major]}
    15-17: {price: 130000, spell: 9, grades: [medium, major]}
    18-20: {price: 200000, spell: 9, grades: [medium, major, major]}

market-wording:
  title: The titles of traders who stand alone, and what a smith says of plain arms
  origin: original
  entries:
    travelling: A travelling merchant for level {level}
    rescued: A rescued merchant for level {level}
    smith: The smith of {town}
    alchemist: The alchemist of {town}
    general-store: The general store of {town}
    arcane-dealer: The arcane dealer of {town}
    town: The shops of {town}
    rules: for 3.5 rules
    weapon: "{note}; {damage-type}; {use}"
    armour: "{note}; {category}; {spell-failure}% spell failure"
    shield: "{note}; {spell-failure}% spell failure"

town-customs:
  title: Trading and living in town
  origin: corrected
  note: >-
    Living costs, downtime and mercenaries' terms are the source's; hit points lost are rounded down once, at the end.
    Haggling and resale in town are ours.
  entries:
    town:
      rates: {asking: 100, haggled: 90}
      terms:
        - "**Stock** is all that there is until the next adventure is over. Ask about anything that is not listed."
        - "**Haggling.** The party has one Diplomacy check here. Success wins the haggled price on everything."
        - "**Selling.** {name} pays half value for {buys}."
      secrets:
        - "**Haggling** is Diplomacy DC {haggling}. A miss by 5 or more, or any threat, shuts the shop until tomorrow."
        - "**The strongbox** holds {strongbox} for buying from the party. Beyond that, {name} pays in goods."
      sold_out: Not to be had in town
      unlisted:
        title: If they ask for anything else
        text:
          - Roll a d20, once for each thing. Roll again for each further one that they want, until a roll fails.
        table:
          rows:
            - [Ordinary things, "mundane **2+**, masterwork **4+**"]
            - [Magic weapons, "**7+**, or **16+** if over 12,000 gp"]
            - [Magic armour, "**6+**, or **15+** if over 8,000 gp"]
            - [Other magic, "potion or scroll **3+**, wand or ring **10+**, wondrous item **11+**, staff or rod **17+**"]
      living:
        title: Living in {town}
        text:
          - >-
            The next quest is {days} days off. Whoever will not pay for bed and board starts it short of hit points,
            as shown under their hit die.
        table: {header: [Level, A day, "{days} days"], rows: []}
      cost_of_living: 10
      hit_dice: [4, 6, 8, 10, 12]
      downtime: 1d6
      hiring:
        title: Swords for hire
        text:
          - >-
            Two human fighters of level {plus:0} start unfriendly; one Diplomacy check may change that. Each is paid before
            each fight. If intimidated, they fight once.
        table:
          header: [Attitude, Diplomacy, Most fights, "Fee each, a fight"]
          rows:
            - [Unfriendly, 5, 1]
            - [Indifferent, 15, 3]
            - [Friendly, 25, 5]
            - [Helpful, 40, no limit]

shops:
  title: A town's shops
  origin: original
  entries:
    smith:
      trade: Smith at {sign}
      emblem: sword
      peoples: [dwarf, human, half-orc]
      buys: weapons, armour and shields
      haggling: "{plus:14}"
      strongbox: "{gp:600}"
      shelves:
        - {title: Simple weapons, plain: [simple], trifles: yes}
        - {title: Martial weapons, plain: [martial], trifles: yes}
        - {title: Armour and shields, plain: [light, medium, heavy, shield], trifles: yes}
        - {title: Masterwork, masterwork: [weapon, weapon, armour, shield], draws: 8}
        - {title: Enchanted weapons, magic: [weapon], draws: 6}
        - {title: Enchanted armour, magic: [armour], draws: 5}
      signs: [the Bent Nail, the Two Hammers, the Red Bellows, the Iron Goose, the Cold Chisel, the Last Rivet, the Singing Tongs, the Dented Helm]
      looks:
        - Bare-armed in all weathers, with a burn for every year in the trade and a story for every burn.
        - Deaf from the anvil, and shouts even when talking to the cat.
        - Small, exact and spotless, while three apprentices do the sweating.
        - Measures each customer by eye at the door, and has chalked the figures up before they speak.
        - Wears a breastplate with a hole right through it, as a warning against cheaper shops.
        - Hums hymns to time the quenching, and will not be interrupted before the last verse.
        - Has a steel thumb, home-made, and taps the counter with it while you decide.
        - Red-eyed from night work, with a pan of sausages going at the edge of the forge.
      sayings:
        - The sharp end goes away from you. I have been told that I must say so.
        - Bring it back bent and I will mend it. Bring it back clean and I will wonder about you.
        - You can have it light, strong or by Thursday.
        - I could sell you a cheaper helmet, if it is a cheaper head.
        - Oil it. No, more often than that.
        - My grandmother made that, and it has only been dropped once, by a king.
        - Swing it outside. The last one took down the lamp.
        - Every dent on that wall is somebody who is still alive.
      secrets:
        - "**Short of ore.** For three suits of metal armour from the dungeon, in any state, {name} gives the haggled price with no check."
        - "**Arms both sides.** Blades with this shop's mark turn up on dungeon guards. Shown one, {name} pays {gp:25} for silence."
        - "**The apprentice does the best work,** and would leave tomorrow for a stake of {gp:40}. Sense Motive DC {plus:12} spots who is proud of what."
        - "**Arm-wrestles.** Anyone who wins an opposed Strength check (+3) gets +4 on haggling. Losers work the bellows for an hour."
        - "**A lost child** went adventuring with a hammer stamped with a wren. News of either is worth {gp:30}."
        - "**Silver by night.** For 90 gp, {name} silvers a weapon by morning, and will not say who ordered the last dozen."
        - "**Touchy.** Testing an edge with a thumb gives -2 on haggling. Asking how the steel was folded gives +2, and takes an hour."
        - "**An unclaimed order** hangs at the back: a masterwork dagger, paid for nine years ago. It goes free to the first who spends {gp:200}."
    alchemist:
      trade: Alchemist at {sign}
      emblem: potion
      peoples: [gnome, human, half-elf]
      buys: potions, oils and anything alchemical
      haggling: "{plus:13}"
      strongbox: "{gp:200}"
      shelves:
        - {title: Preparations, plain: [alchemy]}
        - title: Potions and oils
          magic: [potion]
          draws: 14
          staples: [potion of cure light wounds, potion of cure moderate wounds, potion of cure serious wounds]
      signs: [the Green Smoke, the Pickled Newt, the Third Roof, the Glass Heron, the Mortar and Moon, the Blue Flame, the Stopped Clock, the Salamander]
      looks:
        - Has no eyebrows, and draws on a fresh pair each morning to suit the mood.
        - Stained blue to the elbows, and serves from behind a wall of sandbags.
        - Tastes everything before selling it, and floats a little towards closing time.
        - Whispers, tiptoes, and winces whenever a cart goes by.
        - Looks about nineteen, and talks of the old king's grandfather as a difficult customer.
        - Wears three pairs of spectacles at once, and a toad in the breast pocket.
        - Sneezes in a different colour each time, and notes it down.
        - Brisk and floury, and runs the place like the bakery that it used to be.
      sayings:
        - Shake the red ones. Never shake the other red ones.
        - If it tastes pleasant, it has gone off.
        - The ceiling was like that when I took the lease.
        - Side effects? I prefer to think of them as extras.
        - A copper back on every empty bottle, if you can find the pieces.
        - Drink it before the fight. People will keep leaving it until after.
        - That smell is perfectly normal. Tell me at once if it stops.
        - I tested it on my brother, and he has not said a word against it. Or at all.
      secrets:
        - "**Wants specimens.** {name} pays {gp:10} for a jar of anything scraped from an ooze, a fungus or a giant insect."
        - "**Needs a taster.** A volunteer earns {gp:5} and rolls Fort DC 13: pass, and see 60 ft in the dark for the next adventure; fail, and be green for as long."
        - "**No licence.** The guild's inspector calls this week. Hiding six crates overnight wins the haggled price with no check."
        - "**One label is wrong.** The first healing potion sold is cold tea. Spellcraft DC 25 or a sip notices; {name} is mortified, and gives two for it."
        - "**A rival's spy** sweeps the floor. Spot DC {plus:12} sees the notes up one sleeve, and telling earns a vial of antitoxin."
        - "**Slowly turning to glass,** from the left foot up. {name} offers {gp:50} for any book on the subject."
        - "**Keeps the poor alive** on credit, and is nearly ruined. Paying the asking price unprompted earns a free sunrod and a lasting friend."
        - "**Lonely.** Anyone who asks how a thing is made, and listens to the end, gives the party +4 on haggling."
    general-store:
      trade: Storekeeper at {sign}
      emblem: merchant
      peoples: [human, halfling, dwarf]
      buys: gear and tools, and full value for gems and art
      haggling: "{plus:12}"
      strongbox: "{gp:300}"
      shelves:
        - {title: Ammunition, plain: [ammunition], trifles: yes}
        - {title: Supplies, plain: [supplies], trifles: yes}
        - {title: Tools and kits, plain: [tools]}
      signs: [the Full Sack, the Ten-Foot Pole, the Candle and Cord, the Patient Mule, the Odd Boot, the Brass Scales, the Magpie, the Last Chance]
      looks:
        - Lives at the top of a rolling ladder, and lowers your purchases in a basket.
        - Knows where everything is, provided that nobody ever tidies.
        - Wraps each thing in brown paper and string, even the string.
        - Keeps a slate of every party that has set out, with a second, shorter column for those who came back.
        - Does sums aloud at great speed, with a baby on one arm.
        - Sits in a rocking chair and points with a cane, while a large dog fetches.
        - Wears one of everything in the shop, to show that it keeps the rain out.
        - Mournful and thorough, and asks for the name of your next of kin with the bill.
      sayings:
        - Chalk, rope, oil. Chalk, rope, oil. Say it with me.
        - The biscuit keeps for ten years, and you may think that it already has.
        - No, I do not stock an eleven-foot pole.
        - Nobody ever sang a song about dry socks, and that is what is wrong with songs.
        - Take a second sack. I like an optimist.
        - If you cannot see it, ask. If I cannot see it, dig.
        - The tent sleeps two, or four if frightened.
        - That lantern has been down there three times. It knows the way.
      secrets:
        - "**Hears everything.** Spending 20 gp here gives +2 on the next Gather Information check in {town}."
        - "**Somebody buys forty candles a week,** pays in old coin and smells of wet stone. {name} offers {gp:10} to learn where they go."
        - "**Rats in the cellar.** An evening's work (Survival DC 12) earns a week's rations for everyone."
        - "**Sells dead men's kit.** Search DC {plus:12} finds {gp:3} and a farewell letter sewn into the first backpack bought."
        - "**Standing for mayor.** Wearing the shop's ribbon about {town} for a day gives +4 on haggling."
        - "**The rope is a yard short,** every coil. Anyone who measures one gets the haggled price, to keep it quiet."
        - "**Once an adventurer,** for one afternoon. A tale told with modesty gives +2 on haggling, and a boast -2."
        - "**Holds a parcel** for a party that is a year overdue. In it are three sunrods and a silk rope, for whoever brings word of them."
    arcane-dealer:
      trade: Arcane dealer at {sign}
      emblem: wand
      peoples: [elf, human, gnome]
      buys: scrolls, wands, rings, rods, staffs and wondrous items
      haggling: "{plus:16}"
      strongbox: "{gp:1500}"
      shelves:
        - {title: Scrolls, magic: [scroll], draws: 12}
        - {title: Wands, magic: [wand], draws: 5, staples: [wand of cure light wounds]}
        - {title: Rings, magic: [ring], draws: 5}
        - {title: Rods and staffs, magic: [rod, staff], draws: 5}
        - {title: Wondrous items, magic: [wondrous], draws: 14}
      signs: [the Shut Eye, the Seventh Stair, the Owl and Inkpot, the Other Door, the Quiet Bell, the Paper Moon, the Crooked Star, the Locked Book]
      looks:
        - Answers each question a moment before it is asked, and apologises for the habit.
        - Gloved and veiled, and handles the stock with sugar tongs.
        - Casts the shadow of someone much taller, which minds the shop at lunch.
        - Dusty, vague and in slippers, until the talk turns to money.
        - Takes advice on every sale from a stuffed owl, and sometimes loses the argument.
        - Appears only in the mirror behind the counter; the goods move by themselves.
        - Wears a ring on every finger and looks rather tired of what they do.
        - Young, ink-freckled and minding the place for a master who stepped out six years ago.
      sayings:
        - Please do not read anything aloud.
        - Cursed is such an ugly word. It is loyal.
        - You break it, and we all find out what it does.
        - The command word is on the label. Do not say it now.
        - I knew that you would come. I also know what you can afford.
        - It belonged to a great wizard, who hardly had time to use it.
        - Everything here is exactly what it seems, except the chair.
        - No refunds, in this life or any other.
      secrets:
        - "**Identifies for gossip.** {name} names one item's powers for 110 gp, or free for a true account of where it was found."
        - "**Collects failures.** A spent wand or a cursed trinket fetches {gp:10}, and a place in the window."
        - "**The stock is an illusion** (Will DC {plus:13} on handling it). The real things arrive from a vault a minute after they are paid for."
        - "**Cannot cast a spell,** and lives in fear of being found out. Spellcraft DC {plus:12} notices, and tact gives +4 on haggling."
        - "**Reports to a patron** who wants to know who buys what. For {gp:10}, the party's names are left out."
        - "**Plays chess by post** with something in the dungeon. Delivering the next move wins the haggled price with no check."
        - "**Owes a fiend a favour,** due at midwinter, and pays {gp:40} for any true name found below."
        - "**Marks the wares.** Anything stolen shrieks its price at midnight until it is brought back."
