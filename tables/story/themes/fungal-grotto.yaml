themes:
  title: Themes
  origin: original
  entries:
    fungal-grotto:
      name: Fungal Grotto
      factions: [drow, aberrations, reptiles, kobolds, demons]
      floors:
        - The Cap
        - The Gills
        - The Fruiting Halls
        - The Spawn Beds
        - The Deep Mulch
        - The Mother Threads
      doors:
        - spongy oak door
        - mould-furred door
        - bracket-crusted door
        - sweating slate door
        - felt-edged copper door
      fabric: Fine vaulted masonry shows in patches through a hand's depth of fungus, and the flagstones are lifting on the threads beneath.
      passages:
        - Bracket fungi climb the wall like stairs for something small.
        - The floor gives underfoot and is slow to rise again.
        - Threads as fine as hair have replaced all the mortar.
        - Spores sift from the vault with a sound like distant drizzle.
        - A carved frieze of harvesters wades waist deep into real mushrooms.
        - The air is warm, wet and faintly bready.
        - A flagstone stands on edge, shouldered aside by one soft toadstool.
        - Old footprints have each sprouted a neat crop of their own.
        - Ink drips from a fringe of melting caps overhead.
        - A clay pipe runs along the wall, sweating at every joint.
        - Mould has upholstered the handrail in something like moleskin.
        - Tiny puffballs pop along the foot of the wall, keeping pace.
        - Barrow ruts run down the middle, filled with velvety growth.
        - No echo survives here; the walls drink every word.
        - A smell of aniseed gives way abruptly to one of old cheese.
        - Rubbery cords as thick as wrists run along the vault, all heading the same way.

fungal-grotto-premises:
  title: Fungal Grotto premises
  origin: original
  rows:
    - places:
        - the Endless Larder
        - Siegebread Hall
        - the Ninth Granary
        - the Undercrop
        - Neverwant
        - the Provost's Pantry
      titles:
        - Enough for Everyone
        - The Endless Larder
        - Siege Bread
        - Second Helpings
        - The Harvest That Would Not Stop
        - Neverwant
        - A Glut Below
        - Cut and Come Again
      built: After one hungry siege too many, the burghers built {place} and bred a mushroom that doubled whenever it was cut.
      fell: Peace came, nobody would touch another mushroom, and a thrifty council sent down two hundred men with scythes to clear the lot.
      scheme: to smother the valley's wheat in mushrooms and become the only seller of flour for fifty miles
      doom: The crop will come up through the cellars of {town}, and someone is certain to take a spade to it.
      approach: The old granary yard has risen like a loaf, tilting its cobbles every way. Rusted scythes stand in a row, each wrapped to the blade in fungus. Past a stone reading NONE SHALL WANT, cushioned steps lead down.
      true_rumours:
        - The town once lived three years on mushrooms, and still has a law against mentioning it.
        - The besiegers starved first, and asked to be let in.
        - The clearing party went down on a Monday and was pushed back out by Wednesday.
      false_rumours:
        One bite of the crop feeds you for a year.: You merely do not want another for a year.
        The enemy general planted it out of spite.: The council voted for it, and the minutes survive.
        The growers turned into mushrooms.: They moved away and took up fishing.
      sanctum:
        name: The First Loaf
        size: large
        use: arboretum
        text: One vast **mushroom**, crusty as a loaf, presses against the vault between two cracked pillars. It has half swallowed a loaded **cart** by the {wall} wall.
        props: [{kind: fungus, spot: middle}, {kind: pillar, count: 2, spot: rows}, {kind: cart, spot: wall}]
        details:
          - It smells overwhelmingly of fresh bread.
          - Stone groans somewhere overhead.
          - The stalk squeaks as it grows.
        notes:
          - "**Mushroom:** any cut bursts out towards the blade: {maim} ({dodge} halves). A knife thrown past a foe sends the growth back through that foe."
          - "**Cart:** salt, the growers' advice, which the council found too dear. Hauled free ({force}) and tipped round the stalk, it ends the doubling. The harness bells fetch {worth}."
      workings:
        builders: the siege growers
        heart: the First Loaf
        flow: the reaping rope
        control: the reaper's brake
        tool: the brake lever
        hazard: the doubling crop
        upset: let off the reaper's brake
        remedy: stop the reaper
        trouble: A rope hung with sickles now runs through the mushroom beds day and night, and everything that it cuts comes back twice.
        symptom: The old granary windmill is turning again, and there are mushrooms in the pulpit.
        loss: the tender caps that they pulled by hand have grown back as hard as oak
        gain: every turn of the rope pushes the crop nearer to the wheat
        work: breed a strain that will take in ploughed land
        lure: the smell of new bread
        cure: "Put on the brake ({control-room}) so that nothing more is cut, then tip the cartload of salt round the First Loaf ({heart-room})."
        cured: the sickles hang still and the First Loaf is salted
        locals: gleaners
        zones: [The Ration Halls, The Mown Beds, The Growers' End]
        keeper:
          names: [Osbert Trug, Old Hamo, Wilkin Peck, Jory Mulch]
          pronoun: he
          title: the town's last Warden of the Crop
          look: a long, bearded man with black fingernails
          saying: Pull, don't cut. It is three words. I have had it put on a sign.
          gift: {name: the Siege Knife, power: "once a day, any lifeless thing up to the size and price of a loaf that it cuts in half becomes two whole ones"}
        control_room:
          name: The Brake House
          door: Wooden cogs gallop, and something smells scorched.
          use: workshop
          text: A shaft comes down through the roof and spins a great **drum**, which pays out rope hung with sickles. Beside it is a brake block with an empty **socket**.
          props: [{kind: winch, spot: middle}, {kind: lever, spot: wall}]
          notes:
            - "**Drum:** braked, it stops every sickle in the place ({lesson-room}), and the rope can be climbed along like a handrail. The jolt shakes the whole length, and one last burst of growth plugs the door that the party came in by: ten minutes' pulling, and {noise}."
            - "**Socket:** the lever is in {tool-room}. A spear or staff will serve, with {force}, and is snapped off short whether it works or not."
        lesson:
          name: The Trial Plot
          door: A swish, a squeak, and a thump like a dropped bolster.
          use: arboretum
          text: A rope carries sickles through a bed of knee-high **mushrooms**. Each that is cut squeaks, and is suddenly two. One **corner**, crusted white, is quite bare.
          props: [{kind: fungus, count: 3, spot: rows}, {kind: sacks, spot: corner}]
          notes:
            - "**Mushrooms:** a breath after the squeak, the new one punches out on the side that the blade came from: {hurt}. The far side is always safe. Tearing or clubbing them does nothing."
            - "**Corner:** a grower's sack of salt burst here. Three handfuls are left, and each withers as much of the crop as would fill a doorway."
        crossing:
          name: The Long Swathe
          door: Squeaks run from one end to the other, with thuds close behind.
          use: arboretum
          text: Mushrooms stand to the roof on both sides of one narrow **lane**, which the sickles keep mown. Wicker **hampers** ride the rope among the blades.
          props: [{kind: fungus, count: 3, spot: rows}, {kind: crate, spot: corner}]
          notes:
            - "**Lane:** it slams shut behind each sickle, for {maim} ({dodge} halves). Whoever walks just ahead of a blade, briskly, gets through untouched. Hacking a way across doubles the trouble."
            - "**Hampers:** each carries one person across, unseen under its lid. Getting out before the next wall takes {balance}."
        keeper_room:
          name: The Warden's Shed
          door: A strong smell of pickle.
          use: workshop
          nook: behind the potting bench
          text: Nothing in this room has an edge. Over the potting bench hangs a row of brine-soaked **aprons**.
          props: [{kind: workbench, spot: wall}, {kind: barrel, spot: corner}]
          notes: ["**Aprons:** three, stiff with salt. The crop shrinks from whoever wears one, and its bursts do only {hurt}. A wetting ruins them."]
        last_fight:
          - "**While the reaper runs,** a sickle nicks the Loaf every round, and the salt cannot keep up. **Once it is braked** ({control-room}), the rope hangs within reach: swinging on it carries one person over the guards to the cart."
        rooms:
          - name: The Ration Hatch
            door: A shutter creaks under a steady weight.
            zone: 1
            use: hall
            nook: beside the railings
            text: Railings for a very long queue wind up to a bulging **shutter** in the {wall} wall.
            props: [{kind: desk, spot: wall}, {kind: bench, spot: middle}]
            notes: ["**Shutter:** one bolt holds it. Drawn, it serves nine hundred portions at once: whoever is between the railings is buried, and {held}."]
          - name: The Scythemen's Mess
            door: Rust and stale beer.
            zone: 1
            size: large
            use: dining
            nook: at the foot of the table
            text: A victory supper is laid for two hundred, untouched. A **banner** over the table reads WELL MOWN, LADS.
            props: [{kind: table, count: 2, spot: rows}, {kind: tapestry, spot: wall}]
            notes: ["**Banner:** on its back a clerk has worked out the result. He began at one mushroom, and ran out of cloth. The prize cup for the fastest scythe hangs behind it, worth {worth}."]
          - name: The Kitchen of Disguises
            door: Old frying, with an undertone of despair.
            zone: 1
            behind: The Scythemen's Mess
            use: kitchen
            nook: by the cold range
            text: Copper moulds cover the walls, shaped like hams, herrings and geese. A **cruet** stands alone on the range.
            props: [{kind: hearth, spot: wall}, {kind: shelves, spot: wall}]
            notes: []
            relic: {name: the Provost's Cruet, power: "it yields a handful of salt three times a day, and anything sprinkled from it smells and tastes like roast goose", where: "**Cruet**, which made three years bearable"}
          - name: The Gleaning Floor
            door: Something hard rolls off something else.
            zone: 2
            size: large
            use: storage
            nook: among the drying racks
            text: Drying racks stand empty. Under them lies a heap of new **caps**, dented with tooth marks.
            props: [{kind: rack, count: 2, spot: rows}, {kind: fungus, spot: corner}]
            notes: ["**Caps:** cut by the rope, and too woody to eat. One makes a passable shield, until a blade bites it: then it doubles in the attacker's face for {hurt}, and falls apart."]
          - name: The Grinding Shop
            door: A shriek of steel, once a second.
            zone: 2
            use: workshop
            nook: beside the grindstone
            text: The rope drags each sickle across a **grindstone**, in a fountain of sparks.
            props: [{kind: machine, spot: middle}]
            notes: ["**Grindstone:** set crooked ({tinker}), it blunts every blade that passes. The crop stops bursting for ten minutes, until the stone shakes itself straight."]
          - name: The Sally Port
            door: A thread of outdoor air.
            use: barracks
            nook: beside the catapult
            text: A small **catapult** points up a choked shaft. Its bucket holds a mushroom, with a ribbon on it.
            props: [{kind: machine, spot: middle}, {kind: sacks, spot: corner}]
            notes: ["**Catapult:** with this the town fed its besiegers, to break their spirit. One person can wheel it. A mushroom nicked as it is fired lands doubling: {maim} ({dodge} avoids), and then the rope breaks."]
          - name: The Breeding Room
            door: Glass clinks, and cracks.
            zone: 3
            use: laboratory
            nook: between the shelves
            text: Numbered **jars** fill the shelves. Ninety-eight hold something shrivelled, the next has burst, and the hundredth is corked with lead.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: ["**Jars:** the hundredth is labelled TREBLES. Smashed, it fills a doorway solid in one round. The growers' notes beside it say SALT THE FIRST STALK AND ALL THE REST WILL STOP."]
          - name: The Head Grower's Lodging
            door: A smell of tar, oddly, and bait.
            zone: 3
            behind: The Breeding Room
            use: bedroom
            nook: at the end of the bed
            text: Every picture here is of the sea. A pair of hedger's **gloves** has been flung at the wall, and stuck.
            props: [{kind: bed, spot: wall}, {kind: chair, spot: corner}]
            notes: []
            relic: {name: the Pulling Gloves, power: "whatever is rooted, nailed or stuck comes up whole in the wearer's hands, if it weighs less than the wearer", where: "**Gloves**, with a resignation tucked in one"}
        glimpses:
          - name: The Cutlery Bin
            size: tiny
            text: A padlocked **bin** stands under a sign that says PULL, DON'T CUT.
            props: [{kind: crate, spot: wall}]
            notes: ["**Bin:** every penknife that {keeper} ever took from a visitor ({pick}). There are thirty, and all can be thrown."]
          - name: The Flattened Hat
            size: tiny
            text: A **hat** is pressed flat against the roof by a column of mushroom.
            props: [{kind: fungus, spot: middle}]
            notes: ["**Hat:** the owner ducked. Sixty years' dust lies on the column, so the crop kept quite still until lately."]
          - name: The Pulley Corner
            size: tiny
            text: The rope squeals round a **pulley**, flinging off flakes of rust and an old bird's nest.
            props: [{kind: winch, spot: wall}]
            notes: ["**Pulley:** a rag tied to the rope here rides through {control-room} and {heart-room}, and is back in five minutes. So would a message."]
        passages:
          - Sickles jog along under the roof, just above the height of a short hat.
          - The mushrooms along this wall go one, two, four, eight, and then there is no wall.
          - A buttress of fresh growth has shoved the passage out of true.
          - Somebody has drawn a line of salt along the floor, and run out.
          - A wheelbarrow is held halfway up the wall, between two caps.
          - Slices of mushroom lie under the rope, twitching apart into pairs.
          - An old notice says EAT IT FOR VICTORY. Most of it is hidden by the subject.
          - The rope has worn through a thick felt of cobweb, which flaps as it goes.
        strays:
          - {doing: "biting at the crop, and being hit back", sign: "A crunch, a squeak and a yelp.", want: "Any food that keeps still is gratefully followed."}
          - {doing: "lying gorged among the stalks", sign: "A long, bready belch.", want: "Nobody who stays out of reach is worth getting up for."}
          - {doing: "pouncing at the sickles as they pass", sign: "Steel jingles, and something lands heavily.", want: "Anything shiny hung on the rope is chased out of the room."}
        labours:
          - {doing: "chopping one mushroom into a great many", sign: "Chop, squeak, thud. Chop, squeak, thud.", want: "The work goes on until the room is full. Only someone carrying salt is attacked."}
          - {doing: "filling sacks with spawn for the fields", sign: "A scoop rattles, at perfectly even intervals.", want: "Anyone who lies still in a sack is carried to {heart-room}."}
        victims: [a scytheman who stayed to finish his row, a gleaner with a brand-new knife, "a miller of {town}, come to see the competition"]
        chests:
          - A **chest** is stencilled SIEGE STORES, NOT MUSHROOMS.
          - A growth has lifted the paymaster's **chest** to shoulder height.
          - A hoarder's **chest** is disguised, badly, as a toadstool.
          - A **chest** bears the besieging general's arms, and a label offering it for lunch.
          - The council's **chest** is labelled SAVED BY NOT BUYING MORE SALT.
          - A scytheman's **chest** is packed for a job of two days at most.
        traps: [The growers set it against people coming back for seconds., It dates from the siege and was meant for enemy cooks.]
        suits: [the-forced-hand, the-keepers-secret, going-going, the-nest-in-the-works, the-downed-tools]
        plot:
          kind: false economy
          villain: schemer
          names: {alderman: [Alderman Pinchbeck, Alderman Sparrow, Alderman Groat, Alderman Thrupp]}
          tool_in: lever
          situation: "{place} is where {town}, fearing sieges, once bred a mushroom that doubles whenever it is cut. The town has been trying to get rid of it ever since, as cheaply as possible. This spring {villain}, {a-villain}, offered to do the job for nothing. {villain} is cutting the crop on purpose, and steering it under the wheat fields. When the wheat is dead, whoever owns the mushroom will own the only food for fifty miles."
          heading: How the town saved money
          events:
            - id: contract
              text: "To save a wage, {alderman} dismissed {keeper}, who had kept blades away from the crop for sixty years. He gave the job to {villain} instead."
              told: "The council found somebody to look after the old larder for nothing, and was very pleased with itself."
            - id: upset
              text: "{villain} let off the brake of the old reaper ({control-room}). Its rope of sickles now mows the beds day and night, and everything that it cuts grows back double."
              told: "The granary windmill drives a reaper underground. It has not been allowed to turn since the siege."
            - id: wheat
              text: "The crop grows towards the blades, so {band} hauled the rope's end out under the fields ({lever-room}). Half the wheat is already dead. The crop will reach the rest, and the town's cellars, in three days."
              told: "Half the wheat has been heaved out of the ground from underneath. It will be a thin winter."
          hook: "The old granary windmill is turning again. Mushrooms have killed half the wheat, and will reach the town in three days."
          who:
            - "**{villain}** ({heart-room}) wants a valley that must beg for its dinner, and needs three more days."
            - "**{keeper}** ({keeper-room}), the dismissed Warden of the Crop, wants the mushroom salted and killed. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who pick the crop by hand. They want it kept alive, to feed the valley this winter."
            - "**{alderman}** ({chief-room}) came to inspect the work, and is stuck. He can pledge the town's money, and does not fight."
          true_rumours:
            - The town's grain store is empty. The council sold the reserve, since there were always the mushrooms.
            - "{alderman} went into {place} a week ago, to see why the work was so noisy."
          false_rumours:
            "{villain} is cutting the crop down.": "{villain} is certainly cutting it."
          sides:
            neighbours:
              wants: The reaper stopped, and the crop left alive. They will guide anyone who leaves the salt alone.
              alarm: They drop flat, out of reach of the sickles, and crawl to {chief} ({chief-room}).
              later: The crop has taken another of their rooms, and they are sleeping in the passage.
            nobody:
              alarm: Squeaks and thuds cover any noise that is more than a room away.
              later: New growth has narrowed every doorway to single file.
            followers:
              wants: To keep the rope moving, and to keep salt away from {heart-room}.
              alarm: They slash the crop in a doorway to block it, and fall back to {heart-room}.
              later: They have hung more sickles on the rope, and posted a guard at the brake ({control-room}).
              doings:
                - {doing: "staring at a dinner of fried mushroom", sign: "A fork is put down, with a sigh.", want: "They have eaten nothing else for a month. For any other food they will show the way to {lever-room}."}
                - {doing: "tugging a comrade out from between two stalks", sign: "'Breathe in. Further.'", want: "He tried to trim his way to bed. They call a truce with anyone who takes a leg and pulls."}
                - {doing: "stencilling FINEST FLOUR on empty sacks", sign: "A brush dabs, and someone spells aloud.", want: "They take strangers for early customers, until they see a weapon."}
              errands:
                - {doing: "carrying an armful of sharpened sickles", want: "If startled, they drop the lot into the crop, and take {hurt} each."}
                - {doing: "searching every pocket for salt", want: "Anyone who hands over a pinch is let go with a warning."}
              loot: [paid in advance by a nervous baker, taken from farms that the crop has emptied]
          heart:
            shows: [contract, wheat]
            people: {doing: "watching the sickles go by, and counting", sign: "A contented voice doubles a very large number.", want: "{villain} offers to stop at half the wheat, if left in charge of the crop, and means it. In a fight {villain} keeps close to the Loaf, so that any blade which misses cuts the mushroom."}
            text: A framed **contract** hangs from the nearer pillar.
            notes: ["**Contract:** signed by {alderman}. It lets {villain} 'keep all clippings, and any land on which they fall'. Unless it is destroyed, the ruined fields belong to whoever holds it."]
          keeper:
            side: nobody
            shows: [contract, wheat]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is pulling mushrooms out of the floor, one by one, into a **bucket**."
            notes:
              - "**Bucket:** {keeper} still comes to work, unpaid. \"{keeper-saying}\" He explains that the brake stops the spread, but only the salt in {heart-room} ends the danger. He gives {gift} to anyone who promises to salt the Loaf. He will guard a living crop again only for a wage and six helpers."
          chief:
            side: neighbours
            shows: [contract, wheat]
            changes: [heart]
            people: {doing: "trying to crack a mushroom with a mallet", sign: "A mallet bounces off something.", want: "{chief} explains that cut mushrooms grow back too hard to eat. A month after the reaper stops, they will be tender again, and could replace the lost wheat. For a promise not to use the salt, the gleaners lead the party safely through the crop."}
            text: A stout **man** in a chain of office is wedged between two stalks {nook}.
            props: [{kind: fungus, count: 2, spot: corner}]
            notes: ["**Man:** {alderman}. Pulling him out takes {force}. While he is stuck, he will sign one promise: either to buy grain for the winter, or to pay wardens for ever. The town cannot afford both. Once he is free, he signs nothing."]
          lever:
            shows: [wheat, upset]
            changes: [heart, chief, control]
            door: A wheel screams for want of grease.
            people: {doing: "trundling barrows of earth about", sign: "A barrow squeaks to and fro.", want: "They will not swing a blade in here, and fight with shovel handles."}
            text: The sickle rope runs round a swinging **pulley** {nook}, and away down a new, low tunnel.
            props: [{kind: winch, spot: corner}]
            notes:
              - "**Pulley:** it steers the crop towards the fields, and is wedged in place with {tool}. Pulling that out lets it swing back, which saves the remaining wheat. The crop then grows inwards instead. Unless the reaper is braked within an hour, it fills the gleaners' home ({chief-room}) and buries half the guards in {heart-room}."
          beats:
            - side: nobody
              shows: [contract]
              text: A council **notice** is pasted up {nook}.
              notes: ["**Notice:** it dismisses {keeper} (handout). He has written on the bottom where to find him: his shed ({keeper-room})."]
              handout:
                title: A Notice of Economy
                text: ["The crop has done nothing for sixty years. The council therefore sees no need to pay a man to watch it.", "{villain} has offered to clear it free of charge, and has asked only where the brake is.", "The Warden will hand in his bucket."]
                signed: "{alderman}"
            - side: neighbours
              shows: [wheat]
              people: {doing: "rubbing green ears of corn between their palms", sign: "Someone blows chaff away, and groans.", want: "They glean the fields in autumn, and know that this year there will be nothing to glean."}
              text: A slab of **wheat field** has fallen through the roof {nook}, scarecrow and all.
              props: [{kind: rubble, spot: corner}]
              notes: ["**Wheat field:** white threads have strangled every root. With {climb}, the hole is a way out to the fields. From there a ridge of mushrooms can be seen, heading for {town}."]
            - shows: [wheat, contract]
              people: {doing: "grinding woody mushrooms in a quern", sign: "Stone grates, and someone sneezes.", want: "They have been promised a bakery each. Made to taste the flour, they lose heart and leave."}
              text: A painted **price board** leans {nook}, ready for the winter.
              notes: ["**Price board:** one sack of mushroom flour will cost one cow at harvest, and one farm by midwinter. Shown this, {alderman} ({chief-room}) will sign his promise even after he is freed."]
            - side: neighbours
              shows: [contract, upset]
              people: {doing: "sharing out one small basket", sign: "'That one is Granny's. Put it back.'", want: "They offer the party a bite, to prove that the crop is worth keeping."}
              text: A **tub** of plump, pale mushrooms is hidden under a blanket {nook}.
              props: [{kind: barrel, spot: corner}]
              notes: ["**Tub:** the last tender ones, which the gleaners saved on the day that {keeper} was dismissed. One is a day's food. They are rooted in the tub, so they would survive the salting of the Loaf, and would still double if cut."]
          endings:
            Salted: "If the reaper is braked and the Loaf salted, the danger is over for good. {keeper} retires to the seaside, and the gleaners must leave to find work. {town} goes hungry this winter, unless {alderman} has signed for grain."
            Mushrooms again: "If the reaper is braked and the Loaf spared, the gleaners feed the valley until spring, and are resented for it. If {alderman} has signed for wardens, {keeper} trains six. If not, somebody goes down with a knife within ten years."
            Half the wheat: "If the party takes the offer, the reaper stops and nobody starves. {villain} owns half the valley and sets the price of flour. The gleaners pick for wages, and {keeper} is not let in."
            Three days gone: "If the crop is neither braked nor turned, it takes the rest of the wheat and comes up in the town's cellars. The council issues spades."
    - places:
        - the Gentle Hospice
        - Saint Mildew's
        - the House of Poultices
        - the Soft Infirmary
        - Mendwell Deep
        - the Quiet Ward
      titles:
        - The Cure Takes Hold
        - No Pain at All
        - A Living Bandage
        - The Patients Are Comfortable
        - Visiting Hours
        - The Kindly Mould
        - Bed Rest
        - Worse Than the Disease
      built: Nursing sisters raised {place} around a mould that closed any wound overnight, and farmed it by the acre for the wars.
      fell: Having run out of wounds, the mould went on to close other things, beginning with the windows and ending with the sisters' mouths.
      scheme: to sell the healing mould to both sides of a war and keep the only remedy for it
      doom: Spores will drift over {town}, and every cut will heal, and then every keyhole, chimney and well.
      approach: Crutches hang in hundreds from the trees, left by the cured. The hospice front is smooth as a scar, its windows healed over. One slit has been cut open again, and inside it warm steps lead down.
      true_rumours:
        - A knight was carried in on two stretchers and walked out in a week.
        - The sisters kept their sleeves sewn shut and their scissors sharp.
        - Their last letter asked for no more patients and a great many knives.
      false_rumours:
        The mould can raise the dead.: It leaves them in excellent condition, but dead.
        The sisters took a vow of silence.: It was not a vow.
        Holy water kills the growth.: It is fond of water of every kind.
      sanctum:
        name: The Mother Poultice
        size: large
        use: laboratory
        text: A quilt of **mould** heaves over the rim of a marble vat. Two beds stand by the {wall} wall, watched by a stone **abbess** holding real shears.
        props: [{kind: vat, spot: middle}, {kind: bed, count: 2, spot: wall}, {kind: statue, spot: corner}]
        details:
          - The air is blood warm.
          - Old scars begin to itch.
          - Something breathes slowly under the quilt.
        notes:
          - "**Mould:** each round it wraps whoever cried out loudest, who is {held} ({dodge} avoids). Stamping on a foe's toe will do, or saying how dreadful they look."
          - "**Abbess:** nothing cut with her silver shears ({worth}) grows back. Snipping the cord under the vat, after two rounds of silent crawling, stops the mould for good."
      workings:
        builders: the nursing sisters
        heart: the Mother Poultice
        flow: the creeping lint
        control: the practice patient
        tool: the brass windpipe
        hazard: the smothering bandage
        upset: silenced the practice patient
        remedy: set the practice patient groaning
        trouble: The mould had nursed a groaning leather dummy for seventy years, and now it has gone looking for somebody else to make better.
        symptom: The groaning from the old hospice has stopped, and buttonholes have begun to heal up.
        loss: the cast-off dressings that they sold to farriers now get up and leave
        gain: a mould with nobody to nurse can be coaxed into any jar
        work: brew the one salve that makes the mould let go
        lure: the mould's touch, which soothes every old ache
        cure: "Set the dummy groaning ({control-room}) to call the mould off, then snip the cord under its vat with the abbess's shears ({heart-room})."
        cured: the dummy groans and the cord is snipped
        locals: lint pickers
        zones: [Admissions, The Long Wards, The Sisters' Side]
        keeper:
          names: [Sister Agathe, Sister Perpetua, Sister Bede, Sister Marl]
          pronoun: she
          title: the last of the nursing sisters
          look: a tiny, brisk old nun with her sleeves sewn shut
          saying: You are quite well. Whatever happens in here, you are quite well.
          gift: {name: the Bedside Bell, power: "once a day its ring makes everyone who hears it feel every ache that they have, and say so loudly"}
        control_room:
          name: The Teaching Theatre
          door: Bellows wheeze, with no voice in them.
          use: laboratory
          text: A life-sized leather **dummy** lies on a table, worn shiny with nursing. Clockwork heaves its chest. There is a neat round **hole** in its throat.
          props: [{kind: table, spot: middle}, {kind: machine, spot: wall}, {kind: bench, count: 2, spot: rows}]
          notes:
            - "**Dummy:** once it groans, all the loose mould hurries here, leaving the wards ({lesson-room}) and the vat ({heart-room}) bare. This room fills in a minute, so leave. After that no lint anywhere will heal the party."
            - "**Hole:** the windpipe is in {tool-room}. A flute or horn can be fitted with {tinker}. Or a volunteer can lie down and groan, and be wrapped to the nose until fetched."
        lesson:
          name: The Ward for Slight Cases
          door: A soft, busy patting.
          use: bedroom
          text: A ribbon of white **lint** noses along the floor. It has thickly bandaged a creaking bed, a dripping tap and a **hinge**.
          props: [{kind: bed, count: 2, spot: wall}, {kind: web, spot: middle}]
          notes:
            - "**Lint:** it goes for the loudest complaint, from person or thing. It binds a wound, restoring {heal} the first time, and then starts on the mouth: {hurt} a round until pulled off. Told firmly 'I am quite well', it pauses."
            - "**Hinge:** it hangs by one screw, and shrieks when worked. Pocketed, it will draw the lint to wherever it is thrown."
        crossing:
          name: The Great Ward
          door: A hush like deep snow.
          use: hall
          text: White **bandages** hang from the vault in hundreds, all listening. Beneath them, broken medicine bottles cover the floor. A wheeled **stretcher** stands at this end.
          props: [{kind: web, count: 2, spot: scattered}, {kind: cart, spot: wall}]
          notes:
            - "**Bandages:** crossing the glass without one yelp takes {endure}, or something thick laid down. Whoever yelps is hoisted and swaddled: {maim} before friends can pull them down."
            - "**Stretcher:** one wheel squeals piteously. Shoved across empty, it draws every bandage for a minute. Oiled, it carries two in silence."
        keeper_room:
          name: The Night Sister's Cell
          door: Vinegar, strong enough to make the eyes run.
          use: bedroom
          nook: beside the cot
          text: The walls have been scrubbed to bare stone. A **tub** stands by a cot with very sharp corners.
          props: [{kind: bed, spot: wall}, {kind: vat, spot: corner}]
          notes: ["**Tub:** vinegar. The mould will not touch anyone soaked in it, until they dry. It stings any open wound enough to make them shout ({endure})."]
        last_fight:
          - "**If the dummy is groaning** ({control-room}), the mould has gone to it, and the cord lies bare. If not, the mould closes the cut at once with its own body, and every third round restores {heal} to whichever foe complains most."
        rooms:
          - name: The Waiting Room
            door: A sand glass turns itself over.
            zone: 1
            size: large
            use: hall
            nook: behind the last bench
            text: Benches face a healed-over hatch. A man-shaped white **cocoon** sits in front, holding a wooden number four.
            props: [{kind: bench, count: 3, spot: rows}, {kind: statue, spot: corner}]
            notes: ["**Cocoon:** a sergeant, who came in with a blister seventy years ago. Peeled, he is alive, pink and furious. He knows the way to {control-room}, and grumbles all the way there."]
          - name: The Crutch Room
            door: Sticks slide and clatter.
            zone: 1
            behind: The Waiting Room
            use: storage
            nook: between the racks
            text: Racks hold whatever the cured no longer needed. Among the crutches and eye patches gleams an **ear trumpet**.
            props: [{kind: rack, count: 2, spot: wall}]
            notes: []
            relic: {name: the Colonel's Trumpet, power: "whatever is muttered into its wide end comes loudly out of any person or thing that its narrow end points at", where: "**Ear trumpet**, handed in with thanks"}
          - name: The Lint Laundry
            door: Wet cloth slaps on stone.
            zone: 1
            use: workshop
            nook: behind the mangle
            text: Pegs hang empty from the drying lines. One last **dressing** is caught in the mangle, straining towards the door.
            props: [{kind: machine, spot: middle}, {kind: trough, spot: wall}]
            notes: ["**Dressing:** kept in a jar, it always leans towards the nearest hurt creature. Let out, it restores {heal} and then has to be fought off."]
          - name: The Invalids' Kitchen
            door: The ghost of a great deal of gruel.
            zone: 2
            use: kitchen
            nook: beside the range
            text: The sieves have healed. So have the jugs, the oven door and a large **cheese**, once famous for its holes.
            props: [{kind: hearth, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Cheese:** every slice taken grows back overnight. It will feed two people for ever, and neither will enjoy it."]
          - name: The Surgery
            door: Nothing but a smell of cold steel.
            zone: 2
            use: laboratory
            nook: behind the screen
            text: A **knight** in two kinds of armour is painted on a screen. Every saw on the rack has lost its teeth.
            props: [{kind: table, spot: middle}, {kind: rack, spot: wall}]
            notes: ["**Knight:** the caption admits that the mould made him out of two wounded knights, from opposite sides. Both ransoms were paid, and {search} finds the spare one in the screen's hem: {worth}."]
          - name: The Chapel of Rest
            door: An organ pipe sighs, and is stopped.
            use: shrine
            nook: beside the altar
            text: The saint's arrows lie on the floor, and his painted wounds have closed. Lint is stuffing the **organ**, pipe by pipe.
            props: [{kind: altar, spot: wall}, {kind: machine, spot: corner}]
            notes: ["**Organ:** three pipes still moan. Each, sounded, draws the mould from the rooms next door for a minute and is then plugged ({noise}). One would fit the dummy's throat ({control-room})."]
          - name: The Chapter House
            door: Chalk dust tickles the nose.
            zone: 3
            size: large
            use: hall
            nook: behind the abbess's chair
            text: Twelve **slates** lie round a ring of seats, where a meeting was held entirely in writing.
            props: [{kind: bench, count: 2, spot: rows}, {kind: throne, spot: wall}]
            notes: ["**Slates:** in order, they run from WHO SAID OUCH to GIVE IT THE DUMMY. One adds that the shears would end it ({heart-room}). The abbess's says NOT WHILE IT MIGHT BE USEFUL."]
          - name: The Dispensary
            door: Camphor and cloves.
            zone: 3
            behind: The Chapter House
            use: storage
            nook: by the counter
            text: Every drawer has sealed itself. One **needle** stands upright in the counter, in a ring that the mould avoids.
            props: [{kind: shelves, spot: wall}, {kind: desk, spot: middle}]
            notes: []
            relic: {name: the Unpicker, power: "drawn along any seam, scar or bricked-up door, it opens the join without a sound, once a day; bandages fall from it at any time", where: "**Needle**, driven in deep ({force})"}
        glimpses:
          - name: A Former Window
            size: tiny
            text: A pair of curtains hangs on either side of a long pink **scar**.
            props: [{kind: tapestry, spot: wall}]
            notes: ["**Scar:** the window used to rattle. Slit, it gives a minute of daylight."]
          - name: The Complaints Box
            size: tiny
            text: A small **box** on the wall has been bandaged to the size of a sheep.
            props: [{kind: crate, spot: wall}]
            notes: ["**Box:** the mould will gather round any slip from it that is read aloud with feeling. There are four, all about the gruel."]
          - name: The Chart Cupboard
            size: tiny
            text: One patient's **chart** runs off its board, round the walls and into a basket.
            notes: ["**Chart:** the dummy's. {keeper} has written 'No better, thank heaven' every day, until the last entry, which is 'Quiet'."]
        passages:
          - A strip of white lint ripples along the skirting, looking into every crack.
          - The floor has a worn track, where something soft went the same way for years.
          - A loose flagstone has been given a splint.
          - The keyholes along here have puckered shut.
          - A mouse goes by with all four legs in slings.
          - A sign says SILENCE. Beneath it, in a hurry, someone has added NO, REALLY.
          - The drip from the roof has a pad strapped over it, and is swelling.
          - White threads lift from the wall at every creak of a strap.
        strays:
          - {doing: "chewing at a bandage that keeps growing back", sign: "Cloth rips, over and over.", want: "Whoever gets it off is let alone afterwards."}
          - {doing: "whining, and getting more lint for it", sign: "A whimper, slightly more muffled each time.", want: "One good yelp more, and the mould will finish the job."}
          - {doing: "rolling a mangy hide in the mould", sign: "Blissful scratching.", want: "Anyone who waits five minutes can step over the result."}
        labours:
          - {doing: "ladling mould into jars and corking them", sign: "Slop, squeak, clink.", want: "A broken jar must be swept up before any intruder is dealt with."}
          - {doing: "cutting a doorway open as fast as it heals", sign: "A blade saws through something like felt.", want: "If the work is interrupted for three rounds, that door closes for a day."}
        victims: [a pedlar who stubbed his toe, a lint picker with a bad cough, "the worst grumbler in {town}"]
        chests:
          - A **chest** marked PATIENTS' VALUABLES wears a poultice on one corner.
          - A general's **chest** has a card on it, from a grateful leg.
          - The almoner's **chest** has nearly healed shut.
          - A campaign **chest** is tagged TO BE CALLED FOR WHEN BETTER.
          - A surgeon's **chest** is marked NO FURTHER USE FOR THESE.
          - The abbess's **chest** has had its squeaking hinge put in a sling.
        traps: [The sisters set it to give the mould something to do., It was meant to enforce visiting hours.]
        suits: [the-forced-hand, the-borrowed-face, the-great-removal, the-nest-in-the-works, the-knocking]
        plot:
          kind: doubtful cure
          villain: schemer
          names: {patient: [Hob Tiler, Wat Fuller, Dickon Reed, Martin Sallow]}
          tool_in: lever
          situation: "The mould in {place} heals any wound, and does not know when to stop. It closed the hospice's windows, and then the nurses' mouths. For seventy years the surviving sisters kept it busy with a leather dummy that groans. Now {villain}, {a-villain}, has silenced the dummy, in order to bottle the mould and sell it to both sides of a war. The awkward part is that eight hopeless invalids have come to try it, and are getting better."
          heading: The case history
          events:
            - id: upset
              text: "The mould will not leave a patient who is groaning. So {villain} took the windpipe out of the dummy ({control-room}), and the mould went looking for someone else."
              told: "That groaning was a dummy. The sisters set it going on purpose, and prayed that it would never stop."
            - id: patients
              text: "Buyers wanted proof, so {villain} offered free beds. {neighbours} carried in eight of their incurables, who are now half healed ({lever-room}). They need another month."
              told: "{patient} broke his back two years ago. They say that he has just wiggled a toe."
            - id: spores
              text: "Eight quiet patients are not enough for the mould, and it is swelling with spores ({heart-room}). They will burst over {town} at dawn the day after tomorrow. {villain} means to be gone by then, with the jars."
              told: "There is white fluff on the wind, and whatever it lands on closes up."
          hook: "The groaning from the old hospice has stopped, and buttonholes have begun to heal up. The mould inside will spore at dawn the day after tomorrow."
          who:
            - "**{villain}** ({heart-room}) wants two armies that can never finish a war, and never stop paying."
            - "**{keeper}** ({keeper-room}), the last nursing sister, wants the mould killed. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who sold the dummy's old dressings. They want the eight cured, whatever the risk."
            - "**{patient}** ({lever-room}), a roofer with a broken back, speaks for the eight. None of them can walk."
          true_rumours:
            - The lint pickers carried their sick into the hospice by night, and came out looking hopeful.
            - Quartermasters of two opposing armies are staying at the same inn, and each is waiting for a delivery.
          false_rumours:
            "{villain} has reopened the hospice out of charity.": The eight patients are a shop window.
          sides:
            neighbours:
              wants: A month for the cure. They distrust {villain}, but fear anyone who carries shears.
              alarm: They call out 'Quite well, thank you!' and hurry to {chief} ({chief-room}).
              later: They have sent to the next village for more invalids.
            nobody:
              alarm: Lint comes rippling in from every side, to see who is hurt.
              later: One door that the party used has healed over, and takes ten minutes to cut open.
            followers:
              wants: To guard the jars and the eight patients until {villain} is ready to leave.
              alarm: They gather at {heart-room}, making as little noise as they can.
              later: The first load of jars has been hauled to the way out.
              doings:
                - {doing: "assuring each other that they feel splendid", sign: "'Never better!' says a voice, through its teeth.", want: "All of them have toothache or blisters. Asked kindly how they really are, one tells the truth and is wrapped ({held})."}
                - {doing: "sticking red labels on some jars and blue on others", sign: "A tongue licks paper.", want: "The colours are for the two armies. They break off any fight to catch a falling jar."}
                - {doing: "feeding a comrade through a straw", sign: "A thin, bubbling slurp.", want: "He swore at a stubbed toe, and his lips have healed. For vinegar from {keeper-room} they will change sides."}
              errands:
                - {doing: "tiptoeing along with eight bowls of gruel", want: "They can be followed to {lever-room}."}
                - {doing: "going to ask {keeper}, once more, for her salve", want: "They are frightened of her, and would pay someone else to ask."}
              loot: [a deposit from one of the two armies, left under pillows by patients of long ago]
          heart:
            shows: [spores, patients]
            people: {doing: "watching mould creep into a row of jars", sign: "A voice says, very firmly, that it is quite well.", want: "{villain} offers eight jars to finish the eight cures, in return for safe passage with the rest. The jars would work. In a fight {villain} never cries out, and has the guards strike at shins to make the party yelp."}
            text: A white **puffball**, as big as a haystack, swells from the quilt.
            props: [{kind: fungus, spot: corner}]
            notes: ["**Puffball:** the spores, which burst at dawn the day after tomorrow. It shrivels if the dummy groans ({control-room}) or the cord is snipped. Snipping the cord kills all the loose mould, but not what is already in jars."]
          keeper:
            side: nobody
            shows: [spores, patients]
            changes: [lever, control]
            foremost: true
            text: "{keeper-look} stands guard over a small **pot**, with a mop at the ready."
            notes:
              - "**Pot:** the only salve that makes the mould let go. {keeper} has kept it from {villain}, and gives it with {gift} to anyone who will stop the spores. \"{keeper-saying}\""
              - "**Asked about the eight,** she admits that they could finish healing beside the groaning dummy ({control-room}). She would have to stay there for a month, salving their mouths. At her age it would be her last case."
          chief:
            side: neighbours
            shows: [patients, spores]
            changes: [lever]
            people: {doing: "waiting with bunches of flowers and grapes", sign: "Someone asks if it is visiting time yet.", want: "{chief} is married to one of the eight, and begs the party not to kill the mould. The pickers know about the spores, and have not told {town}. If promised a cure, they carry the patients wherever they are asked. If not, they warn {villain}."}
            text: Eight pairs of new **boots** stand in a row {nook}.
            notes: ["**Boots:** for the patients to walk home in. The pickers sold everything to buy them. Each boot has a wad of white fluff growing in it, which blew in from {heart-room}."]
          lever:
            shows: [patients, upset]
            changes: [control, heart]
            foremost: true
            door: A low, brassy moan, and cheerful whispering.
            text: Eight **patients** lie wrapped to the chin. A brass **pipe** moans in the draught above them, hung with lint.
            props: [{kind: bed, count: 2, spot: rows}]
            notes:
              - "**Patients:** {patient} shows the party how he can move one foot. If the mould dies or is called away, they all stay as they are now. They would gladly groan together, once, to draw the mould off the party in {heart-room}. That would cost the weakest of them her voice."
              - "**Pipe:** this is {tool}. Its moan keeps the lint away from the patients' faces. If it is taken, someone must stay to keep their mouths clear."
          beats:
            - side: neighbours
              shows: [patients]
              people: {doing: "spelling out long words to each other", sign: "'Free, it says. I have read it twice.'", want: "They think well of {villain}, until someone reads them the small print."}
              text: A printed **handbill** is pinned up {nook}.
              notes: ["**Handbill:** it offers the free beds (handout). Nothing in it promises that the patients will ever be unwrapped."]
              handout:
                title: A Handbill
                text: ["GIVEN UP BY THE DOCTOR? Eight beds, free to the worst cases.", "Patients must be willing to be shown to military gentlemen.", "In small print: the treatment is free. Stopping the treatment is charged separately."]
                signed: "{villain}"
            - side: nobody
              shows: [spores]
              text: White **fluff** has drifted {nook}, round a birdcage whose bars have grown together.
              props: [{kind: cage, spot: corner}]
              notes: ["**Fluff:** the first few spores from {heart-room}. A pinch closes any keyhole, wound or visor in one round. There are three pinches. The canary in the cage can still be cut out."]
            - shows: [spores, upset]
              people: {doing: "greasing a set of wheels", sign: "A wheel squeaks, and is hurriedly hushed.", want: "They know that they must be ten miles off by dawn the day after tomorrow. They have not been told why."}
              text: A **handcart** stands {nook}, packed with corked jars in straw.
              props: [{kind: cart, spot: corner}]
              notes: ["**Handcart:** twelve jars of mould. One restores {heal}, and then smothers its patient unless washed off with vinegar ({keeper-room}). Eight would finish the cures in {lever-room}, even after the cord is cut. Any one of them could grow into a new Mother Poultice."]
            - side: nobody
              shows: [patients, spores]
              text: A bandaged **figure** in a plumed hat sits bolt upright {nook}.
              props: [{kind: chair, spot: corner}]
              notes: ["**Figure:** an army buyer, who viewed the eight patients and then complained of the stairs. Peeled, he is alive. He reveals that both armies have ordered jars, and that {villain} advised him to leave {town} before the spores fly."]
          endings:
            The cord cut: "If the cord is snipped, {town} is safe for good, and {keeper} unpicks her sleeves and retires. Without jars, the eight go home half mended. The lint pickers have lost their trade, and do not forgive the party."
            Her last case: "If the dummy groans and the eight are laid beside it, they walk out in a month. {keeper} sees them to the door, and dies that week. The pickers take over the dummy, and {town} must trust them never to let it stop."
            Cured from a jar: "If the cord is cut and jars are used, the eight recover and {keeper} lives to scold them. But somebody keeps a spoonful back, in case. If {villain} left with the rest, the war lasts for thirty years."
            Quite well: "If the spores burst, every cut in {town} heals by breakfast. The chimneys and wells have healed by noon, and the people leave while they still have doors."
    - places:
        - the Remembering Garden
        - the College of Beds
        - Elders' Mulch
        - the Soft Library
        - the Fellows' Plot
        - Afterthought Hall
      titles:
        - Food for Thought
        - The Dead Are in Season
        - A Taste of the Master
        - The Soft Library
        - What the Mushrooms Know
        - Afterthoughts
        - Learned by Mouth
        - The Fellows Disagree
      built: Scholars founded {place} on discovering that mushrooms grown over a dead sage, lightly fried, pass on everything he knew.
      fell: The graves grew together underground, and four centuries of professors, finding themselves of one mind, could not bear it and began to scream.
      scheme: to harvest the memories of a dead war-mage and feed them to an army
      doom: The threads will reach the kitchen gardens of {town}, and its people will wake with dead scholars' memories in place of their own.
      approach: Toadstools have come up across the college lawn in lines of tidy script, with footnotes. The last line reads PLEASE MAKE HIM STOP. Under an arch carved with a book and a fork, hollowed steps lead down.
      true_rumours:
        - A degree at the college took three dinners.
        - A kitchen boy who licked a pan woke up able to read six languages.
        - Two rival professors left orders to be buried as far apart as possible.
      false_rumours:
        The mushrooms foretell the future.: They know only the past, and dispute most of it.
        The founder learned how to make gold.: He learned how to charge fees.
        Eating a live scholar's hair works just as well.: It has been tried, at length.
      sanctum:
        name: The Last Faculty
        size: large
        use: sepulchre
        text: Two wrinkled **growths**, much like brains, have burst from a stone tomb and grown together. Sparks crawl over them. A **lectern** faces them from the {wall} wall.
        props: [{kind: sarcophagus, spot: middle}, {kind: fungus, count: 2, spot: scattered}, {kind: lectern, spot: wall}]
        details:
          - A murmur of disagreement comes through the floor.
          - The air tastes of ink.
          - Stray facts arrive unbidden, then leave.
        notes:
          - "**Growths:** each round they correct the last flat statement made here: {maim} to the speaker ({resist} halves). Questions are safe. 'You will never leave alive' is a statement."
          - "**Lectern:** a motion to close the meeting, properly put ({lore}) and seconded, lets the fellows sleep for good. The chairman's ivory mallet is worth {worth}."
      workings:
        builders: the college servants
        heart: the Last Faculty
        flow: the port railway
        control: the butler's turntable
        tool: the silver crank
        hazard: the blue retort
        upset: sent the port round the wrong way
        remedy: send the port to the left
        trouble: The dead fellows, who dozed while the wine watered their graves, will not touch it from the right, and have woken up sober and arguing.
        symptom: People who eat mushrooms have begun correcting each other's grammar, in dead languages.
        loss: the mild caps of simple arithmetic that they sold to schoolboys have turned to poisonous opinion
        gain: only a waking mind puts up mushrooms worth picking
        work: find the war-mage's caps among the rest and cook them without spoiling the spells
        lure: the smell of four centuries of port
        cure: "Turn the port wagon to run leftwards ({control-room}), then, when the fellows have had a glass, move that the meeting be closed ({heart-room})."
        cured: the port goes left and the meeting is closed
        locals: mushroom hawkers
        zones: [The Front Quad, The Junior Beds, The Senior Common Ground]
        keeper:
          names: [Scrope, Mr Pellow, Old Tibbs, Gudgeon]
          pronoun: he
          title: the college butler
          look: a stooped man in a mildewed tailcoat
          saying: Would sir care to put that in the form of a question?
          gift: {name: the Butler's Salver, power: "once a day, a spell or shot aimed at its bearer can be caught on it and passed to whoever stands on the bearer's left"}
        control_room:
          name: The Butler's Pantry
          door: Little wheels rattle past, and glass chinks.
          use: storage
          text: A silver **wagon** bearing a decanter runs in on toy rails, fills at a cask, and leaves to the right. It crosses a geared **turntable** with no handle.
          props: [{kind: machine, spot: middle}, {kind: barrel, spot: wall}]
          notes:
            - "**Wagon:** sent left, it tips a glass on every grave. In ten minutes the retorts die down ({lesson-room}) and the Faculty mellows ({heart-room}). But sleeping fellows answer no questions, so ask first."
            - "**Turntable:** the crank is in {tool-room}. Otherwise the moving wagon must be picked up and turned by hand, without spilling ({balance}). A spill is noticed by the whole college: {hurt} to everyone here."
        lesson:
          name: The Tutorial Room
          door: A dry cough, and a crack like a ruler on a desk.
          use: library
          text: One wrinkled **toadstool** fills an armchair, fizzing blue. Opposite, scorch marks surround a low stool. A full **glass** has been left just out of its reach.
          props: [{kind: chair, count: 2, spot: middle}, {kind: fungus, spot: corner}]
          notes:
            - "**Toadstool:** it coughs at any flat statement, true or false, then retorts with a spark: {hurt}. Saying 'I stand corrected' after the cough averts it. Questions please it, and it answers three about the college, truly and at length."
            - "**Glass:** port. Served from the right it is ignored. Served to the left, it puts this fellow to sleep at once."
        crossing:
          name: The Disputation Hall
          door: Crackles go back and forth, each louder than the last.
          use: hall
          text: Two **banks** of toadstools face each other across the only aisle, with blue lightning going between them. A mace-bearer's **gown** hangs by the door.
          props: [{kind: fungus, count: 3, spot: rows}, {kind: rack, spot: wall}]
          notes:
            - "**Banks:** whoever comes between them takes {maim} ({resist} halves), and is left with strong views on the comma. Asked to define their terms, both sides fall silent for one round. Each fresh hard question buys another."
            - "**Gown:** the fellows have never noticed a servant. Anyone in it who carries a tray is safe from retorts, here or anywhere, until they speak."
        keeper_room:
          name: The Plate Room
          door: Silver polish.
          use: workshop
          nook: beside the polishing table
          text: Four hundred **goblets** stand in order of seniority, every one of them gleaming.
          props: [{kind: shelves, spot: wall}, {kind: table, spot: middle}]
          notes: ["**Goblets:** plated tin, since {keeper} has sold the real ones to buy port. A card in each gives that fellow's weakness. Quoting one turns a retort aside."]
        last_fight:
          - "**If the port goes left** ({control-room}), the fellows are tipsy: they spare anyone who has toasted them, and will hear a motion. Sober, they amend every motion to death, and correct both sides alike."
        rooms:
          - name: The Porter's Lodge
            door: Letters slither to the floor.
            zone: 1
            use: other
            nook: under the pigeonholes
            text: Toadstools have come up in the **pigeonholes**, each spelling out a short, offensive note.
            props: [{kind: shelves, spot: wall}, {kind: desk, spot: middle}]
            notes: ["**Pigeonholes:** the top rows say only 'Zzz', and have dried out. The fresh ones all demand to know who sent the port to the right, and mention the pantry ({control-room})."]
          - name: The Cramming Stall
            door: A bitter smell, like burnt exercise books.
            zone: 1
            use: storage
            nook: behind the stall
            text: A market stall offers **baskets** labelled SUMS, SPELLING and CAPES AND BAYS. Their contents have turned blue.
            props: [{kind: table, spot: middle}, {kind: sacks, count: 2, spot: wall}]
            notes: ["**Baskets:** whoever eats a cap must contradict everything said to them until the next meal ({resist}). A foe who is fed one makes flat statements, and draws every retort."]
          - name: The Examination Table
            door: Cold butter and fear.
            size: large
            use: dining
            nook: below the high table
            text: Small desks stand well apart, each laid with a knife and fork. Three covered **dishes** wait on the high table.
            props: [{kind: table, spot: wall}, {kind: desk, count: 3, spot: rows}]
            notes: ["**Dishes:** dried, and still good. The first teaches one dead language, the second how to close a meeting ({heart-room}), and the third the whole of drainage law. Whoever eats one forgets a childhood summer."]
          - name: The College Kitchen
            door: Garlic, and a faint muttering of fat.
            behind: The Examination Table
            use: kitchen
            nook: by the range
            text: Recipes are pinned up by subject. One black **frying pan** has never been washed.
            props: [{kind: hearth, spot: wall}, {kind: workbench, spot: middle}]
            notes: []
            relic: {name: the Doctoral Pan, power: "once a day, whoever eats a scrap of anyone's belongings fried in it learns one thing that the owner knows", where: "**Frying pan**, seasoned by four centuries"}
          - name: The Rivals' Graves
            door: Two hums, a semitone apart.
            zone: 2
            size: large
            use: sepulchre
            nook: midway between the tombs
            text: Two tombs stand in opposite corners. A thick white **cord** has grown from each, and they have met and knotted.
            props: [{kind: sarcophagus, count: 2, spot: corner}]
            notes: ["**Cord:** it carries ninety years of one quarrel, and gives {hurt} to a bare hand. Cut it, and both professors are so grateful that the next retort aimed at the cutter hits a foe instead."]
          - name: The Empty Library
            door: A smell of rich, well-read soil.
            zone: 2
            use: library
            nook: between the stacks
            text: The books have been forked into a **compost heap**, which is steaming gently.
            props: [{kind: bookshelf, count: 2, spot: wall}, {kind: trash, spot: middle}]
            notes: ["**Compost heap:** the fellows' reading matter. {search} turns up gold clasps worth {worth}. A forkful thrown on any toadstool keeps it quiet for three rounds while it looks for its own name."]
          - name: The Chair of War
            door: A faint drumming, and a whiff of brimstone.
            zone: 3
            use: sepulchre
            nook: outside the railings
            text: Iron railings surround one grave. The red **caps** on it have come up in ranks, with scouts.
            props: [{kind: sarcophagus, spot: middle}, {kind: fungus, count: 2, spot: scattered}]
            notes: ["**Caps:** the war-mage's, and raw. Whoever eats one breathes fire once, for {maim} ({dodge} halves), then takes {hurt} and shouts orders for a minute. Three are ripe."]
          - name: The Dunce's Plot
            door: A deep and restful silence.
            zone: 3
            behind: The Chair of War
            use: sepulchre
            nook: beside the grave
            text: The threads go carefully round one small grave. On it grows a single tall, pointed **cap**.
            props: [{kind: coffin, spot: middle}, {kind: fungus, spot: corner}]
            notes: []
            relic: {name: the Founder's Nephew, power: "the wearer's mind cannot be read, charmed or struck by a retort, but the wearer cannot read or count", where: "**Cap**, leathery, and about the size of a head"}
        glimpses:
          - name: The Halt
            size: tiny
            text: Toy rails pass a tiny **platform** beside a grave. The earth there is stained purple, and has dried and cracked.
            props: [{kind: coffin, spot: wall}]
            notes: ["**Platform:** a brass finger on it tips the decanter, but only if the wagon is going left."]
          - name: The Lawn
            size: tiny
            text: A square yard of perfect green **mould** has a little chain round it, and a sign saying FELLOWS ONLY.
            props: [{kind: rug, spot: middle}]
            notes: ["**Mould:** one step on it raises a scream from every grave in the college: {noise}."]
          - name: The Cork Room
            size: tiny
            text: Used **corks** fill this closet to the waist, each pencilled with a date.
            notes: ["**Corks:** {keeper} has opened a bottle every night for fifty years. A pair in the ears stops a retort, and leaves the wearer deaf."]
        passages:
          - A tiny silver wagon clatters by on a ledge, and the toadstools turn their backs on it.
          - A blue spark runs down the wall, meets another, and both go off in a huff.
          - Mould has written NONSENSE along the floor, and other mould has written SOURCE?
          - Purple stains mark the foot of every grave slab, all quite dry.
          - A sign reading THIS WAY OUT has been scorched, and changed to ARGUABLY.
          - Toy rails cross the passage on a viaduct of dictionaries.
          - Every inscription here has grown a row of small grey footnotes.
          - The threads on the vault throb like a vein in a forehead.
        strays:
          - {doing: "grazing on a grammarian", sign: "Something grunts, then grunts again more correctly.", want: "A politely worded request to pass is, to everyone's surprise, understood."}
          - {doing: "lapping port from between the rails", sign: "A slurp and a hiccup.", want: "Another bottle would mean sleep."}
          - {doing: "scratching a triangle in the floor, and staring at it", sign: "One claw scrapes three times.", want: "Only someone who treads on the diagram is attacked."}
        labours:
          - {doing: "picking caps and threading them on strings", sign: "A small scream, a pause, a small scream.", want: "Anyone who brings a mushroom is taken for a picker."}
          - {doing: "turning over graves with a fork", sign: "Earth thuds, and sparks crack unheeded.", want: "Told the name of any fellow, the digging moves off to that grave."}
        victims: [a visiting lecturer who was sure of his facts, a hawker who cried 'Fresh mushrooms', "the schoolmaster of {town}"]
        chests:
          - The bursar's **chest** has three labels, each disputing the last.
          - A student's **chest** holds up one end of the railway.
          - A **chest** is painted PRIZE FUND, NEVER YET DESERVED.
          - A professor's **chest** is addressed to wherever his rival is not.
          - An examiner's **chest** is labelled RECIPES, NOT TO BE OPENED UNTIL FINALS.
          - The wine steward's **chest** is stained purple, and has a corkscrew for a handle.
        traps: [One fellow set it for another., The porters set it against students after a free degree.]
        suits: [the-keepers-secret, who-closed-her-eyes, the-job-at-midnight, the-old-order, the-downed-tools]
        plot:
          kind: rude awakening
          villain: schemer
          names: {girl: [Tibby, Joan Pottle, Little Madge, Nell Punnet]}
          tool_in: keeper
          situation: "{place} is a college where dead professors are buried in mushroom beds, and whoever eats a mushroom learns what they knew. The dead cannot stand one another, so their butler keeps them asleep with port, delivered by a toy railway. He has run out of money. {villain}, {a-villain}, paid him to let them sober up, because only a waking mind grows mushrooms worth picking. {villain} wants the spells of one dead war-mage, and does not care that all four hundred fellows have woken."
          heading: Minutes of the disturbance
          events:
            - id: bargain
              text: "{keeper}, the butler, was down to his last cask. {villain} offered him forty years' port, in return for keeping the fellows sober for one month."
              told: "That butler has been selling the college silver for years. Last month he had nothing left to sell."
            - id: upset
              text: "So he sent the port wagon round to the right ({control-room}), and no fellow will drink from that side. They woke, and now strike sparks at anyone who states a fact."
              told: "The port has always gone to the left in that college. Somebody has turned it round."
            - id: pupils
              text: "The waking fellows want living heads to lecture from. The Professor of Physic has already got into {girl}, a hawker's child ({chief-room}). The others have sent a root towards the gardens of {town} ({lever-room}), and it will arrive in four days."
              told: "A little girl up there ate one mushroom, and has started prescribing for people. She is always right."
          hook: "People who eat mushrooms have begun correcting each other in dead languages. A line of toadstools is crossing the common, and will reach the town's gardens in four days."
          who:
            - "**{villain}** ({heart-room}) wants to feed the war-mage's spells to an army, and is waiting for a full crop."
            - "**{keeper}** ({keeper-room}), the college butler, is ashamed of his bargain but has given his word. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who sell easy lessons to schoolboys. {chief} is {girl}'s parent."
            - "**{girl}** ({chief-room}), aged nine, shares her head with a professor who knows the cure for marsh fever. She does not fight."
          true_rumours:
            - "Marsh fever kills a dozen people in {town} every summer. The only doctor who could cure it is buried in the college."
            - Somebody has bought every cask of port in the county, and has not broached one.
          false_rumours:
            The butler has been murdered.: He is in excellent health, and would rather not be.
          sides:
            neighbours:
              wants: Their mild mushrooms back, and {girl} herself again. Those who have lost children to the fever want to wait.
              alarm: They shout 'Could that be an intruder?' and gather round {girl} ({chief-room}).
              later: A second hawker has eaten a blue cap, and is now a dead astronomer.
            nobody:
              alarm: Every toadstool within earshot says 'Shh', and nothing else comes.
              later: The toadstools have written a review of the party's last visit across the floor.
            followers:
              wants: To guard the port, and to gather every red mushroom for {villain}.
              alarm: They fall back to {heart-room}, where the Faculty punishes whoever speaks first.
              later: One guard has been fed a red cap, and can breathe fire once for {hurt}.
              doings:
                - {doing: "keeping watch entirely in questions", sign: "'Is all well?' 'Why would it not be?'", want: "They are not good at it. An insult gets a flat denial out of one, who takes {hurt} from the nearest toadstool."}
                - {doing: "tasting mushrooms, and writing down the results", sign: "Someone chews, and begins to recite the rivers of the north.", want: "Two are now theologians, and doubt whether it is right to fight."}
                - {doing: "drilling in a formation that is three centuries old", sign: "An order is barked in a dead language.", want: "They have had the war-mage's drill, but not yet his spells. They obey any order given in his tongue ({lore})."}
              errands:
                - {doing: "carrying a basket of red mushrooms with tongs", want: "They can be followed to {heart-room}."}
                - {doing: "going to make sure that the port still runs to the right", want: "They carry a spare bottle, and have been at it."}
              loot: [prised from the fellows' coffins, left over from buying port]
          heart:
            shows: [bargain, pupils]
            people: {doing: "putting one patient question after another to the tomb", sign: "'And after the fireball, Professor, what then?'", want: "{villain} offers the forty years' port, in return for leaving with the war-mage's spells. In a fight {villain} speaks only in questions, such as 'Who are you?', and lets the Faculty punish the answers."}
            text: A **hamper** of red mushrooms smoulders beside the lectern.
            props: [{kind: crate, spot: corner}]
            notes: ["**Hamper:** the war-mage's spells, enough for fifty soldiers once they are cooked. Raw, they are unstable. One hard blow sets them all off, for {maim} to everyone near the lectern ({dodge} halves)."]
          keeper:
            side: nobody
            shows: [bargain, upset]
            changes: [control]
            foremost: true
            text: "{keeper-look} is polishing a silver **crank**, and avoiding his reflection in it."
            notes:
              - "**Crank:** this is {tool}. \"{keeper-saying}\" If asked directly, {keeper} confesses. His last cask would keep the fellows asleep for only a week. He gives up the crank and {gift} once the party has secured the port in {lever-room}, or promises to close the meeting ({heart-room}) and let him retire."
          chief:
            side: neighbours
            shows: [pupils, upset]
            changes: [control, lever]
            people: {doing: "taking dictation on paper bags", sign: "A child's voice says, 'New paragraph, you dolt.'", want: "{chief} wants the child back, but has buried another of marsh fever, and asks the party to decide. The hawkers warn everyone to speak only in questions near a toadstool."}
            text: A small **girl** paces up and down {nook}, with her hands behind her back.
            notes: ["**Girl:** {girl} is herself for an hour each morning, and is frightened. The Professor needs until midsummer to dictate his cure. He leaves her as soon as the fellows sleep, and the unfinished cure is useless. If he stays to finish it, she will forget her own family."]
          lever:
            shows: [pupils, bargain]
            changes: [heart, control]
            door: A mutter of many lectures, moving along under the floor.
            people: {doing: "sniffing wistfully at a bung", sign: "A knuckle taps a full barrel.", want: "They are forbidden to drink. Given any excuse to broach a cask, they are asleep in ten minutes."}
            text: A white **root** as thick as a tree burrows outwards {nook}. New **casks** are stacked against it.
            props: [{kind: barrel, count: 3, spot: corner}]
            notes:
              - "**Root:** the fellows' road to {town}. If cut, it grows back overnight. Only port will kill it."
              - "**Casks:** the forty years' port promised to {keeper}. Pouring it all on the root saves {town} for good, and lets the fellows stay awake. But then there is none left to keep them asleep, and they will be miserable."
          beats:
            - side: nobody
              shows: [bargain]
              text: A black **cellar book** lies open {nook}.
              notes: ["**Cellar book:** {keeper}'s record of what he has sold to buy port. The last page explains his bargain (handout)."]
              handout:
                title: From the Cellar Book
                text: ["Sold: the goblets. Sold: the chapel roof. Sold: my other coat.", "One cask remains. When it is gone the gentlemen will wake in any case.", "A visitor offers forty years' supply, for one month of sending it the wrong way. I said that I would sooner die. I begin on Monday."]
                signed: "{keeper}"
            - side: nobody
              shows: [pupils]
              text: Toadstools {nook} have grown into a neat **list**, in two columns.
              props: [{kind: fungus, spot: corner}]
              notes: ["**List:** every person in {town}, each beside the name of the fellow who means to have that head. All are booked for four days from now. Only {girl} is ticked off. The party's names are just coming up at the bottom."]
            - side: neighbours
              shows: [pupils]
              people: {doing: "sponging a shivering boy", sign: "Teeth chatter.", want: "They beg the party not to put the fellows to sleep until the Professor has finished."}
              text: A **bottle** of green physic stands {nook}, labelled in a child's handwriting.
              props: [{kind: bedroll, spot: corner}]
              notes: ["**Bottle:** the Professor's first attempt, made by {girl} ({chief-room}). It holds off marsh fever for a day, which proves that he is no fraud. The one dose left also stops any poison for a day."]
            - shows: [bargain, pupils]
              people: {doing: "backing away from a frying pan", sign: "Fat spits, and something goes off with a bang.", want: "They need a proper cook, and will take anyone who claims to be one to {heart-room}."}
              text: A blackened **camp stove** stands {nook}, in the middle of a star of soot.
              props: [{kind: brazier, spot: corner}]
              notes: ["**Camp stove:** an attempt to cook the war-mage's mushrooms for {villain}. One survived. Whoever eats it knows how to put a motion to the Faculty ({heart-room}), and also that most of the fellows long to be dead."]
          endings:
            The meeting closed: "If the port goes left and the motion is carried, the fellows sleep for good. {girl} is herself again, and {keeper} retires. No mushroom teaches anything now, so the hawkers leave, and {town} keeps its fever."
            Forty more years: "If the port goes left and the casks are saved, the fellows doze as before. {girl} is freed, the hawkers sell sums again, and {keeper} trains a successor. The cure is unfinished, and the port will run out again. If {villain} kept the hamper, an army is breathing fire by spring."
            The cure completed: "If the port is spent on the root, the Professor finishes, and marsh fever never kills again. {girl} has to be introduced to her family. The fellows quarrel on, wide awake, and the hawkers sell earplugs. {keeper} saves the last cask for closing the meeting one day."
            A university town: "If the root arrives, everyone in {town} wakes up as somebody else, with a grievance. Nobody gets the harvest in."
    - places:
        - the Truffle Palace
        - Gourmand's Folly
        - the Duke's Appetite
        - the Nether Banquet
        - Morel Court
        - the Savoury Deep
      titles:
        - The Last Course
        - An Acquired Taste
        - The Duke Is Served
        - A Dish Best Left
        - Dinner Below
        - The Perfect Truffle
        - Guests of the Table
        - Ripe
      built: Duke Amory the Wide moved his whole court into {place}, so that no mushroom need travel more than a minute to his plate.
      fell: His gardeners at last grew a truffle so fragrant that nobody could leave the room, or bear to cut it, and the court starved smiling.
      scheme: to bottle the scent of the duke's truffle and lead whole crowds wherever it is carried
      doom: The truffle will ripen, the wind will change, and all {town} will walk into the hill with napkins round their necks.
      approach: Every pig in the district has worn a path to this hillside, and the fence is much mended. Two marble footmen hold out empty dishes. Between them, on a breath of something delicious, carpeted steps lead down.
      true_rumours:
        - The duke traded a province for a basket of spawn, and thought it cheap.
        - The only courtier to come home had a heavy cold.
        - Local swineherds pay a special toll for fence repairs.
      false_rumours:
        The duke was poisoned by his cook.: The cook was found beside him, still holding the grater.
        The great truffle is solid gold.: By weight it would fetch rather more.
        The banquet is still going on.: The guests are still seated, which is not the same.
      sanctum:
        name: The Unfinished Banquet
        size: large
        use: dining
        text: Courtly bones surround a **table** that stands like an island in golden fog. The fog pours from under a cracked glass dome, which covers a **truffle** as big as an ox.
        props: [{kind: table, spot: middle}, {kind: plinth, spot: middle}, {kind: bones, count: 2, spot: scattered}]
        details:
          - The smell is every good dinner at once.
          - Mouths water painfully.
          - A fork slides off something and rings.
        notes:
          - "**Table:** it gives {high}, and clean air. Anyone who is tripped, or stoops, breathes the fog and spends a round biting whoever is nearest ({resist} resists)."
          - "**Truffle:** cut, it loses its power and proves rather bland. Nobody who can smell it can bear to ({resist}). The duke's golden knife lies ready, worth {worth}."
      workings:
        builders: the duke's servants
        heart: the great truffle
        flow: the scent
        control: the kitchen fan
        tool: the fan's drive belt
        hazard: the savoury fog
        upset: stopped the kitchen fan
        remedy: start the fan
        trouble: The truffle's scent, which used to go up the chimney, now lies in the halls as a golden fog, and whoever breathes it will eat anything.
        symptom: Everybody wakes up ravenous, and the baker has been found eating his apron.
        loss: the fat pigeons that they netted round the chimney have stopped coming
        gain: the scent cannot be bottled until it has settled
        work: blow a flask that the scent cannot seep through
        lure: the best smell in the world
        cure: "Start the fan ({control-room}) to thin the scent, then stop your nose and cut the truffle ({heart-room})."
        cured: the fan turns and the truffle is carved
        locals: pigeon netters
        zones: [The Appetisers, Below Stairs, The Duke's Table]
        keeper:
          names: [Mother Sneap, Dorcas Rheum, Nan Colander, Bettris]
          pronoun: she
          title: the duke's last scullery maid
          look: a red-nosed old woman in three shawls
          saying: I have had this cold for sixty years, and I take great care of it.
          gift: {name: the Everlasting Handkerchief, power: "whoever uses it has a streaming cold until they next sleep, and is proof against every scent, stench and fume"}
        control_room:
          name: The Fan Loft
          door: A wheel spins freely, driving nothing.
          use: workshop
          text: A **fan** made of silver serving dishes hangs motionless under a chimney. A water-driven roasting **wheel** whirls an arm's length from its pulley.
          props: [{kind: machine, spot: middle}, {kind: winch, spot: wall}]
          notes:
            - "**Fan:** turning, it draws the fog out of every room ({lesson-room}) in ten minutes. All of it comes through here, head high, and everything hungry follows: {noise}, twice. It also blows out every unshielded flame."
            - "**Wheel:** the belt is in {tool-room}. Four trouser belts buckled together will do ({tinker}), and their owners move at {slow} until they find string."
        lesson:
          name: The Hall of Nibbles
          door: A wisp of roast chicken, or perhaps hot toffee.
          use: hall
          text: Golden **fog** lies here, knee deep and perfectly level. Below it, every chair leg has been gnawed thin. Clothes **pegs** are heaped on a salver.
          props: [{kind: chair, count: 2, spot: scattered}, {kind: plinth, spot: wall}]
          notes:
            - "**Fog:** it is heavy, and harmless to anyone whose nose stays above it. Whoever bends or falls bites the nearest thing, for {hurt} to their teeth or to a friend. It can be scooped up in a hat, and poured."
            - "**Pegs:** three are sound. Worn on the nose, one keeps out the fog, but flies off at the first hard knock."
        crossing:
          name: The Sunken Dining Room
          door: Gravy, as an overwhelming idea.
          use: dining
          text: The floor drops away into a **lake** of golden fog, deeper than a man. A line of **dishes** on tall stands just breaks the surface.
          props: [{kind: plinth, count: 3, spot: rows}, {kind: bones, spot: corner}]
          notes:
            - "**Lake:** one held breath is enough to cross, for anyone who is not tripped by the unseen chairs ({dodge}). Whoever gasps starts on the wax fruit and the cutlery: {maim} before they are hauled out."
            - "**Dishes:** they make stepping stones, with {balance}. Their covers are as big as hip baths; worn over the head, one holds enough clean air for a slow, safe walk."
        keeper_room:
          name: The Scullery
          door: A cold draught, and wet wool.
          use: kitchen
          nook: beside the sink
          text: This is the dampest room imaginable. A **footbath** of icy water stands ready in the draught.
          props: [{kind: trough, spot: wall}, {kind: cauldron, spot: corner}]
          notes: ["**Footbath:** ten minutes in it brings on {keeper}'s cold, which lasts a day. The sufferer can smell nothing, the truffle included, and sneezes whenever stealth is wanted."]
        last_fight:
          - "**If the fan is turning** ({control-room}), the fog is gone, and cutting the truffle needs no roll. Its scent streams past in one golden ribbon, at head height: a foe who is shoved into that follows it out of the room."
        rooms:
          - name: The Pigeon Nets
            door: Feathers stir, and nothing coos.
            zone: 1
            use: menagerie
            nook: behind the plucking bench
            text: Empty **nets** are rigged beneath a flue. The pie dishes on the plucking bench have grown cobwebs.
            props: [{kind: web, count: 2, spot: scattered}, {kind: bench, spot: wall}]
            notes: ["**Nets:** birds used to follow the scent down and faint with joy. One can be thrown: its victim is {held} on the floor ({dodge} avoids), which is where the fog is."]
          - name: The Weighing Room
            door: A spring twangs.
            zone: 1
            use: other
            nook: behind the scales
            text: A padded chair hangs from great brass **scales**, beside a board headed ARRIVING and LEAVING.
            props: [{kind: machine, spot: middle}, {kind: chair, spot: wall}]
            notes: ["**Scales:** guests who had not gained a stone were sent back in. The last forty names have no second figure. The smallest weights are silver, and worth {worth}."]
          - name: The Cloakroom
            door: Moths, chewing audibly.
            zone: 1
            behind: The Weighing Room
            use: storage
            nook: among the cloaks
            text: Forty cloaks still wait for their owners, all eaten off level at the hem. One pair of **pattens** is untouched.
            props: [{kind: rack, count: 2, spot: wall}]
            notes: []
            relic: {name: the Footman's Pattens, power: "the wearer can walk on top of fog, smoke, mud or soup, so long as both hands are carrying something", where: "**Pattens**, resting on the fog"}
          - name: The Great Kitchen
            door: Copper pans tick in the cold.
            zone: 2
            size: large
            use: kitchen
            nook: in front of the great hearth
            text: Nineteen courses stand ready to go in, mummified. The cook's **slate** hangs by the hearth.
            props: [{kind: hearth, spot: wall}, {kind: table, count: 2, spot: rows}]
            notes: ["**Slate:** 'Truffle gone in. No bell yet. Sent a boy. Sent another boy. Going myself; it only wants cutting. Girl, keep that fan on.'"]
          - name: The Cheese Dungeon
            door: Something that makes the golden smell back away.
            zone: 2
            behind: The Great Kitchen
            use: cell
            nook: outside the bars
            text: One small grey **cheese** sits behind iron bars. The fog leaves a wide clear ring round it.
            props: [{kind: cage, spot: middle}]
            notes: ["**Cheese:** {pick} releases it. Whoever carries it, and anyone beside them, loses all appetite and is safe from the fog. Every creature smells them coming, and nobody will parley at close range."]
          - name: The Pigs' Apartments
            door: Lavender water, over something more honest.
            size: large
            use: menagerie
            nook: behind the gilded trough
            text: Silk cushions surround a gilded trough. Six velvet **leashes** run from rings in the {wall} wall, all snapped.
            props: [{kind: trough, spot: wall}, {kind: nest, count: 2, spot: scattered}]
            notes: ["**Leashes:** the truffle pigs outranked the barons. Their trotters ploughed a groove in the marble that still leads, by the shortest way, to {heart-room}."]
          - name: The Forcing House
            door: Warm loam and brandy.
            zone: 3
            use: arboretum
            nook: beside the crater
            text: An ox-sized crater gapes in a bed of black earth. Three small **truffles** cling to its side.
            props: [{kind: well, spot: middle}, {kind: barrel, spot: corner}]
            notes: ["**Truffles:** the runts, raised on cream. Thrown, one makes the nearest foe dive after it ({resist} resists); beasts get no roll. Each goes bland as soon as its skin is cut."]
          - name: The Duke's Lying-Down Room
            door: Bedsprings, still recovering.
            zone: 3
            use: bedroom
            nook: at the foot of the couch
            text: A couch stands on eight legs, with a hoist above it. A very long **fork** lies across the pillow.
            props: [{kind: bed, spot: middle}, {kind: winch, spot: wall}]
            notes: []
            relic: {name: the Duke's Reach, power: "it stretches across a room to spear and fetch anything lighter than a roast swan, or to prod a knee", where: "**Fork**, for other people's plates"}
        glimpses:
          - name: A Resting Place
            size: tiny
            text: A broad **seat** is set here for those walking between courses. Someone has eaten the cushion.
            props: [{kind: bench, spot: wall}]
            notes: ["**Seat:** sitting down puts the nose just in the fog. The tooth marks are new, and of several sizes."]
          - name: The Napkin Press
            size: tiny
            text: Shelves of **napkins**, folded into swans, rise above the fog. The lowest flock has lost its heads.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Napkins:** wetted and tied over the face, one is good for three breaths of fog."]
          - name: The Tide Post
            size: tiny
            text: A marble **footman** stands thigh deep in gold, with a ladder of greasy rings up his stockings.
            props: [{kind: statue, spot: middle}]
            notes: ["**Footman:** each ring is a day's rise. In five days the fog will be over the doorstep and on its way downhill."]
        passages:
          - Golden fog slides along the floor, curling round the ankles like a cat.
          - The wallpaper has been licked off to the height of the knee.
          - Both walls have been hollowed out at the level of a ducal waist.
          - A row of stools has been set out as stepping stones.
          - The fog pours down three steps in a slow, buttery fall.
          - Paper streamers hang limp from a vent, where a draught used to be.
          - One boot stands here, with a bite out of it, and the salt beside it.
          - A painted ham on the wall has been scraped at with a spoon.
        strays:
          - {doing: "eating a footstool with every sign of delight", sign: "Wood splinters, and something moans with pleasure.", want: "Anything dipped in the fog and thrown is preferred to the party."}
          - {doing: "snapping at the fog, and getting nothing", sign: "Jaws clop shut on air.", want: "One mouthful of real food earns lasting goodwill."}
          - {doing: "rooting up the carpet in a straight line", sign: "Snuffling, and tacks pinging loose.", want: "The line leads to {heart-room}. Only someone standing on it is in danger."}
        labours:
          - {doing: "skimming fog into bottles that leak", sign: "Corks squeak, one after another.", want: "Anyone who holds out a bottle has it filled, and is then ignored."}
          - {doing: "wafting the fog towards the way out with tea trays", sign: "Tin wobbles in slow time.", want: "Turned round by the shoulders, a worker wafts the other way just as willingly."}
        victims: [a swineherd who would not let go of the rope, a pigeon netter who bent to tie a lace, "the judge of the {town} pie show"]
        chests:
          - The spice steward's **chest** has been gnawed at all four corners.
          - A **chest** is engraved FOR LETTING OUT THE DUKE'S CLOTHES.
          - A guest's travelling **chest** still wears a label saying ONE NIGHT ONLY.
          - A **chest** carved like a pork pie belonged to the pastry cook.
          - A food taster's **chest** is marked WAGES, UNCLAIMED.
          - A duchess's **chest** has a soup spoon jammed in the lock.
        traps: [The cook set it against tasters., The gardeners set it for a rival duke's pigs.]
        suits: [going-going, last-one-in, the-prize-of-the-place, the-nest-in-the-works, the-fed-god, the-salted-ground]
        plot:
          kind: trick
          villain: schemer
          names: {host: [Master Sallet, Master Dumpling, Master Crust, Master Tansy]}
          tool_in: keeper
          situation: "Sixty years ago a duke grew a truffle in {place} that smelt too good to cut, and his whole court starved round it, smiling. One scullery maid had a cold. She has kept the kitchen fan running ever since, sending the scent safely up the chimney, while she waits for the bell that means dinner is over. Last month the bell rang. It was rung by {villain}, {a-villain}, who wants to bottle the scent and lead whole crowds by the nose."
          heading: The order of courses
          events:
            - id: fame
              text: "For sixty years a whiff from the chimney has made every meal in {town} taste wonderful. The town lives on its famous inns, and only {host} knows that its cooking is dreadful."
              told: "People ride fifty miles to dine in {town}. Oddly, the pies never taste the same at home."
            - id: bell
              text: "The scent cannot be bottled while it is moving. So {villain} had the duke's dinner bell rung ({heart-room}), to tell {keeper} that her work was done."
              told: "A bell rang under the hill last month, for the first time that anyone can remember."
            - id: upset
              text: "She stopped the fan ({control-room}). The scent now lies in the halls as a golden fog, and whoever breathes it will eat anything. In five days it will spill over the doorstep and roll down to {town}."
              told: "The old chimney has stopped steaming, and there is something yellow rising up the stairs."
          hook: "The famous dinners of {town} have suddenly begun to taste of nothing. A golden fog is rising in {place}, and will spill down the hill in five days."
          who:
            - "**{villain}** ({heart-room}) wants a bottle that any crowd will follow, and needs the fog left still."
            - "**{keeper}** ({keeper-room}), the duke's last scullery maid, thinks that she is free at last. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who caught the birds that the scent drew to the chimney."
            - "**{host}** ({chief-room}), head of the innkeepers, wants the fan started and the truffle left whole. He does not fight."
          true_rumours:
            - An old woman from the palace has been asking the price of a seat on the coach to the seaside.
            - "A stranger uncorked something in the market, and forty people followed it into the duck pond."
          false_rumours:
            "The secret of the town's cooking is in the water.": It was in the air. The cooking is terrible.
          sides:
            neighbours:
              wants: Their pigeons back, or some other living. They would like {keeper} to have her holiday.
              alarm: They climb on the furniture, and hold their nets ready.
              later: They have eaten their second-best net.
            nobody:
              alarm: Anything hungry comes in three rounds, with its nose in the fog.
              later: The fog is a hand deeper, and small people must be carried.
            followers:
              wants: To keep the fan stopped and the truffle whole. They try to knock intruders down into the fog.
              alarm: They hurry to {heart-room}, and take up places on the table.
              later: They have stacked bottles of fog above each door, to fall on whoever opens it.
              doings:
                - {doing: "standing guard on stilts, with pegs on their noses", sign: "'Halt. Who goes dere?'", want: "One kick brings a guard down, who then bites the others."}
                - {doing: "prising a comrade's jaws off a bench", sign: "'Drop it. Drop it!'", want: "They have lost a dozen teeth between them, and will desert for a way to catch {keeper}'s cold."}
                - {doing: "sealing bottles with wax, and watching them leak", sign: "A hiss, and a weary curse.", want: "No bottle lasts more than an hour yet. They throw one before they draw weapons."}
              errands:
                - {doing: "carrying dirty plates to the scullery", want: "The plates keep {keeper} believing that dinner is over. They can be followed to {keeper-room}."}
                - {doing: "leading a string of dazed pigs behind an open bottle", want: "Whoever takes the bottle gets the pigs."}
              loot: [unpinned from the seated guests, handed over by people who were following a bottle]
          heart:
            shows: [bell, fame]
            people: {doing: "presiding from the top of the table, well above the fog", sign: "A voice with a blocked nose is giving orders.", want: "{villain} offers to start the fan and man it for ever, in return for one day's bottling a month. In a fight {villain} stays on the table, and has the guards trip anyone who wades towards it."}
            text: A silver **cover** the size of a cottage hangs above the table, beside a bell.
            props: [{kind: bell, spot: corner}]
            notes: ["**Cover:** it is lowered from {lever-room}, and seals in the truffle and anyone on the table. The bell beside it has a new cord, tied by {band}. A pencilled note on the cord says THIS SHOULD FOOL THE MAID."]
          keeper:
            side: nobody
            shows: [bell, upset]
            changes: [control]
            foremost: true
            text: "{keeper-look} sits on a strapped **trunk**, wearing a hat with a cherry on it."
            props: [{kind: crate, spot: corner}]
            notes:
              - "**Trunk:** it is strapped up with {tool}. {keeper} heard the bell, and is only waiting to be paid before she goes to see the sea. \"{keeper-saying}\" Told the truth, she takes off her hat and hands over the belt and {gift}. She will go back to the fan if asked, and never mention the sea again."
          chief:
            side: neighbours
            shows: [fame, bell]
            changes: [control, keeper]
            people: {doing: "perched on the furniture, mending empty nets", sign: "Several stomachs rumble.", want: "{chief} heard the bell, and knows that no dead duke rang it. The netters would work the fan in {keeper}'s place, but each would need her cold for life. They will agree only for a share in the inns."}
            text: A man in a tall white hat is weeping over a **pie** {nook}.
            notes: ["**Pie:** the town's best, and it tastes like wet string. The man is {host}. He admits that every inn will close if the truffle is cut or covered. He offers the party free dinners for life to spare it. Getting him to promise the netters a share takes {talk}, or a threat to tell."]
          lever:
            shows: [bell, fame]
            changes: [heart, control]
            people: {doing: "leaning on a big brass handle", sign: "A ratchet clicks, and someone says 'Careful!'", want: "They have orders that nobody must touch it, and say so."}
            text: A **winch** marked KEEP WARM stands {nook}. Its chain runs away through the roof.
            props: [{kind: winch, spot: corner}]
            notes:
              - "**Winch:** releasing it drops the great cover over the table in {heart-room}. No more fog escapes, and {villain} is trapped unless already alarmed. Raising it again takes ten people. The truffle stays potent underneath, and a tap in the cover lets out a cupful at a time. No scent will reach the chimney or {town}."
          beats:
            - side: nobody
              shows: [bell]
              text: A **letter** in large, careful writing is propped up {nook}.
              notes: ["**Letter:** {keeper}'s notice to a cook who has been dead for sixty years (handout). She has never been allowed in the dining room, and does not know."]
              handout:
                title: A Maid's Notice
                text: ["Dear Cook, you said to keep the fan on until the bell went. It has gone, so I have stopped it.", "I hope that His Grace enjoyed his truffle. It was a long dinner.", "I am owed sixty years at a penny a week, and should like to see the sea."]
                signed: "{keeper}"
            - side: neighbours
              shows: [fame]
              people: {doing: "turning a very small sparrow on a spit", sign: "A spit squeaks.", want: "They have always wondered why the innkeepers paid them to keep the chimney swept."}
              text: A row of **chimney brushes** stands {nook}, each branded with the sign of an inn.
              notes: ["**Chimney brushes:** {host} sends new ones every year, to keep the scent blowing over {town}. So he has always known about {keeper}, and has never sent her anything. Faced with this, he pays her back wages."]
            - shows: [bell, upset]
              people: {doing: "ticking off a list of cities", sign: "'That one has a river. They could all walk into that.'", want: "They ask whether the party has come far, and how big the place was."}
              text: A crate of golden **bottles** sweats {nook}.
              props: [{kind: crate, spot: corner}]
              notes: ["**Bottles:** {villain}'s first batch, dated the day after the bell rang. Three still hold scent. When one is uncorked, everyone near who can smell must follow its bearer for a minute ({resist} resists), friends included."]
            - side: nobody
              shows: [fame, upset]
              text: A well-dressed **stranger** lies {nook}, asleep with half a candlestick in his mouth.
              notes: ["**Stranger:** he writes a guide to inns, and came to trace the flavour of {town} to its source. Lifted out of the fog, he recovers. He will publish the truth and ruin the inns, unless the party asks him not to."]
          endings:
            Carved: "If the truffle is cut, the danger ends and {keeper} sees the sea. The inns of {town} are empty within the year, and {host} takes cookery lessons. The netters follow the pigeons elsewhere."
            Dinner as usual: "If the fan runs and the truffle is spared, the inns fill and the pigeons return. Either the netters sniffle for life, or {keeper} dies at her post. If {villain} runs the fan instead, she goes free, and a distant city walks out of its gates next spring."
            Kept warm: "If the cover is left down, {keeper} goes free and the inns lose their fame. The netters grow rich selling scent by the cupful, and do not always ask what it is for."
            Served: "If the fog spills out, the people of {town} walk up the hill with napkins round their necks. {keeper} misses her coach, and starts on the washing-up."
    - places: [the Hunger Nursery, the Grey Cradle, Mothers' Delving, the Long Bedtime, Hushing Deep, the Winter Cots]
      titles:
        - Until the Harvest Comes
        - The Grey Lullaby
        - Lie Still
        - Two Hundred Cots
        - What the Mothers Left
        - The Night Lamp
        - No One Came to Wake Them
        - The Third Year of Hunger
      tone: grim
      built: In a long famine, the valley's women dug {place} and laid their children under a fungus that gives sleep without hunger.
      fell: The mothers fed themselves to the fungus one by one, and when the harvest came, nobody could face waking the children to tell them.
      scheme: to carry the grey sleep into cities and ransom the sleepers to their families
      doom: The lullaby will reach {town} at dusk, and everyone there will be put to bed and never get up.
      approach: Small wooden shoes stand along the path in pairs, grey with lichen. No bird sings on this side of the hill. From a low doorway comes a sound of women humming, and shallow steps lead down.
      true_rumours:
        - No family in the valley has a grave from the famine for anyone under twelve.
        - There is one cradle song that the old people will not allow in the house.
        - Only one child ever came out, and she went back.
      false_rumours:
        The children were eaten in the famine.: They are alive. It has been easier to believe otherwise.
        The humming is the mothers' ghosts.: The fungus learned the song from them, and the wish. Nothing else of them is left.
        The sleep is peaceful.: The sleepers can hear, and have been listening for footsteps for seventy years.
      sanctum:
        name: The Mothers' Ring
        size: large
        use: sepulchre
        text: A pale **stalk** rises from a ring of women's bones, and its cap roofs the hall. Long **veils** hang from it, stroking the small cots below.
        props: [{kind: fungus, spot: middle}, {kind: bones, spot: middle}, {kind: bed, count: 2, spot: wall}]
        details:
          - The humming comes from all sides, and never draws breath.
          - The air is as warm as a bed just left.
          - Many small chests rise and fall together.
        notes:
          - "**Stalk:** shown bread or grain, and told that the harvest is in, it lets go and dies. The children wake, and ask for their mothers."
          - "**Veils:** when the humming stops, they smother everyone upright: {maim} ({endure} halves). Whoever sings the tune's last line ends the humming early, so friends can lie down first and foes are caught standing."
      workings:
        builders: the mothers
        heart: the Mothers' Ring
        flow: the lullaby
        control: the night lamp
        tool: the lamp glass
        hazard: the grey veil
        upset: put out the night lamp
        remedy: light the night lamp
        trouble: In the dark the fungus cannot find its children, so it is feeling outwards for them, and smothers whatever it finds awake.
        symptom: The people of the outlying farms sleep later each day, and at one farm nobody has got up.
        loss: the silk moths that they reared by the lamp have died
        gain: the fungus puts out new veils only while it is searching
        work: sew the cut veils into sheets that will live through a journey
        lure: the only sleep in which it is not hungry
        cure: "Light the lamp ({control-room}) so that the fungus can see its children, then show it bread and tell it that the harvest is in ({heart-room})."
        cured: the lamp burns and the children are woken
        locals: silk gatherers
        zones: [The Parting Rooms, The Dormitories, The Mothers' Side]
        keeper:
          names: [Annis, Linnet Marsh, Old Wenna, Tace]
          pronoun: she
          title: the one child who woke
          look: a very old woman with a child's ribbon in her hair
          saying: My brother is still six. I could wake him, but then I would have to tell him.
          gift: {name: the Waking Rattle, power: "shaken once a day, it rouses one sleeper, or frees one creature from a charm or palsy, whatever the cause"}
        control_room:
          name: The Lamp Room
          door: Cold oil, and the dust of wings.
          use: shrine
          text: A clay **lamp** as tall as a child stands dark in a drift of dead moths. Holes in the walls lead away from it. Its **collar** holds no glass.
          props: [{kind: brazier, spot: middle}, {kind: barrel, spot: corner}]
          notes:
            - "**Lamp:** lit, it shines through the holes into every room. The veils draw up ({lesson-room}) and go back to their cots. Nobody can hide in the dark any longer, the party included, and every sleeper's face can be seen."
            - "**Collar:** the glass is in {tool-room}. Without it, falling spores choke the flame, unless someone stays to shield it with their hands, taking {hurt} every ten minutes."
        lesson:
          name: The Settling Room
          door: Four lines of a cradle song, hummed, and then a silence.
          use: bedroom
          text: A thin grey **veil** hangs from the roof, swaying to the tune. Under it lies a fox, wrapped to the ears. A **rhyme** is painted low on the wall.
          props: [{kind: web, spot: middle}, {kind: mural, spot: wall}]
          notes:
            - "**Veil:** after the fourth line it comes down and feels each face. It passes over anyone lying still with closed eyes. Anyone else is wrapped, for {hurt}, until the tune begins again. The fox struggled, and is dead."
            - "**Rhyme:** the words of the song. 'Walk while I sing to you, lie when I cease. Mother will watch for you, while the lamp's lit. Hush for the barley, and hush for the pease. Wake when there's bread, and you'll all have a bit.'"
        crossing:
          name: The Long Dormitory
          door: Slow breathing, from a great many small throats.
          use: barracks
          text: Children lie in rows of **cots**, furred with grey. The **veils** hang so thickly between them that the far door comes and goes.
          props: [{kind: bed, count: 3, spot: rows}, {kind: web, spot: middle}]
          notes:
            - "**Cots:** the walk takes three verses, and there is no room to lie down except beside a sleeper. The child's hand closes on a sleeve. Leaving gently, in time for the next verse, takes {resist}."
            - "**Veils:** whoever is upright in a silence takes {maim} ({endure} halves). If the party keeps up the song without a break, no silence comes. Fire would clear the veils, and reach the cots."
        keeper_room:
          name: The Watcher's Room
          door: A chair rocks on stone.
          use: bedroom
          nook: beside the rocking chair
          text: One **cot** has been dragged here, next to a rocking chair. The boy asleep in it has freshly combed hair.
          props: [{kind: bed, spot: wall}, {kind: chair, spot: middle}]
          notes: ["**Cot:** he is {keeper}'s twin. Under it is a small loaf, baked fresh each week and never yet carried to {heart-room}. It would serve."]
        last_fight:
          - "**If the lamp is lit** ({control-room}), the veils stay by the cots, and fall only on someone who bares a weapon near a child. In the dark the stalk cannot see bread, and will not believe in it."
          - "**The nearest cots** hold nine who have slept too deep. They live as long as the stalk does, and will not wake. {keeper} knows this, and tells anyone who asks."
        rooms:
          - name: The Parting Place
            door: A gate taps against its post.
            zone: 1
            use: hall
            nook: on the near side of the rail
            text: A wooden **rail** divides the room. Its top is gripped into hollows, all from one side.
            props: [{kind: bench, count: 2, spot: rows}]
            notes: ["**Rail:** the fathers came no further. Each cut a promise in it to return at harvest, and signed. The surnames are those of the best families in {town}, who would pay to have it burnt."]
          - name: The Moth Loft
            door: Dry husks whisper across the floor.
            zone: 1
            use: workshop
            nook: behind the reeling frames
            text: Reeling frames stand beneath a dark hole in the wall. Trays of **cocoons** have been pushed as close to it as they will go.
            props: [{kind: rack, count: 2, spot: wall}]
            notes: ["**Cocoons:** a dozen still live. Warmed at a flame, one hatches, and its fluttering draws the veil for the whole of one silence. They are the last breeding stock."]
          - name: The Empty Granary
            door: Every sound comes back hollow.
            size: large
            use: storage
            nook: between the bins
            text: The grain **bins** have been scraped until the wood is furred. Even the cracks have been picked out with pins.
            props: [{kind: crate, count: 3, spot: wall}]
            notes: ["**Bins:** {search} finds one twist of seed barley, marked TO SHOW IT WHEN THE TIME COMES. Beside it are wedding rings worth {worth}, for which nobody would sell them food."]
          - name: The Last Kitchen
            door: Old ash, and boiled leather.
            behind: The Empty Granary
            use: kitchen
            nook: by the hearth
            text: A pot holds bark and strips of harness. The **spoon** in it is worn almost to the handle.
            props: [{kind: cauldron, spot: middle}, {kind: hearth, spot: wall}]
            notes: []
            relic: {name: the Mother's Share, power: "whoever is fed from it loses their hunger, sickness or wounds, up to a day's worth, and whoever holds it takes them on", where: "**Spoon**, which was passed from hand to hand"}
          - name: The Washing Room
            door: A slow drip, and a trace of soapwort.
            zone: 2
            use: lavatory
            nook: beside the tubs
            text: Low tubs stand in a row. Over them hang small grey **nightshirts**, each stitched with a name.
            props: [{kind: trough, count: 2, spot: wall}, {kind: rack, spot: corner}]
            notes: ["**Nightshirts:** clean ones, for the morning. The veil takes anyone who carries one for that child. It does them no harm, but bears them to a cot in {heart-room}, asleep until shaken."]
          - name: The Toy Store
            door: Something wooden rolls a little way, and stops.
            zone: 2
            use: storage
            nook: between the shelves
            text: Toys wait on labelled shelves. A veil has wrapped one rag **doll**, and is rocking it.
            props: [{kind: shelves, count: 2, spot: wall}, {kind: web, spot: corner}]
            notes: ["**Doll:** the fungus cannot tell, in the dark. A doll held out in a silence is taken in place of its bearer. There are three more, and each has an owner who will ask for it."]
          - name: The Room of Lots
            door: The humming is made of separate voices here.
            zone: 3
            use: hall
            nook: behind the stools
            text: Stools surround a **jar** of pebbles. All but one have been neatly stacked.
            props: [{kind: chair, count: 2, spot: middle}, {kind: urn, spot: middle}]
            notes: ["**Jar:** one mother went to the stalk each week, by lot. The last still drew her pebble. Her note says, 'It wants what we wanted. Keep a light where it can see them. Somebody bring bread.'"]
          - name: The Midwife's Cell
            door: Dried rue and poppy.
            zone: 3
            behind: The Room of Lots
            use: laboratory
            nook: beside the pallet
            text: Drawings of the fungus cover the wall, each crossed out and begun again. A grey **shawl** lies folded on the pallet.
            props: [{kind: bedroll, spot: corner}, {kind: mural, spot: wall}]
            notes: []
            relic: {name: the First Veil, power: "the wearer seems asleep to anything that looks or feels, even while walking; laid over the dying, it keeps them as they are until it is lifted", where: "**Shawl**, which she tried on her own daughter"}
        glimpses:
          - name: The Measuring Post
            size: tiny
            text: A door post is notched with children's **heights**. Beside each, room has been left for the next.
            notes: ["**Heights:** only one goes on, year by year, up to a grown woman's and then down a little. It is marked {keeper}."]
          - name: The Hiding Place
            size: tiny
            text: A very small **skeleton** is curled behind a water jar, with its hands over its eyes.
            props: [{kind: urn, spot: corner}, {kind: bones, spot: corner}]
            notes: ["**Skeleton:** he did not want to go to bed. One cot in {heart-room} is empty, and the veils keep returning to it."]
          - name: A Father's Visit
            size: tiny
            text: A **sack** lies just inside the door. The boot prints beside it come this far, and go back.
            props: [{kind: sacks, spot: wall}]
            notes: ["**Sack:** the first wheat of the first good year, still dry. He had heard the humming, and known one of the voices."]
        passages:
          - The humming passes along the threads overhead, like someone going from door to door.
          - A rope runs along the wall at the height of a child's hand.
          - New grey threads are spread over the floor, patting it as they advance.
          - A round hole in the wall has a fan of soot above it, and gives no light.
          - Bats hang in a row, each wrapped tight. None is breathing.
          - Someone has painted a field of ripe barley here, to be looked at on the way in.
          - Two sets of prints go inwards in the old clay, large and small. The large come back alone.
          - The tune stops. Overhead, something soft unfolds, waits, and folds again.
        strays:
          - {doing: "pacing to keep awake", sign: "Dragging steps, a stumble, and steps again.", want: "A few minutes of quiet would end in sleep, and the veil."}
          - {doing: "nosing at a mate wrapped in grey", sign: "A low call, repeated, gets no answer.", want: "Whoever cuts the wrapping is allowed to pass, though it is too late."}
          - {doing: "crouching flat whenever the humming stops", sign: "Claws move with the tune, and halt with it.", want: "No attack comes during a silence, whatever the party does."}
        labours:
          - {doing: "cutting down veils and folding them", sign: "Shears close, and the humming falters.", want: "The folded veils are alive. Shaken out, one wraps the nearest worker."}
          - {doing: "carrying an occupied cot towards the way out", sign: "Wood creaks in time with a slow tread.", want: "The load is put down before any fight, and not gently."}
        victims: [a silk gatherer who came in after her son, "a shepherd from {town}, with his boots set neatly beside him", an old man who had come at last with a loaf]
        chests:
          - A dower **chest** is marked FOR JENNET, WHEN SHE IS GROWN.
          - A parish **chest** holds what could not be exchanged for food.
          - A **chest** has been tied up with apron strings.
          - A miller's **chest** has FORGIVE ME cut into its lid.
          - A small **chest** is painted with ducks, and labelled in a mother's writing.
          - A **chest** is marked FOR OIL, FROM A FATHER, and gives no name.
        traps: ["The mothers set it, because starving men had begun to ask where the children were.", "It was set after the famine, by someone who did not want the place found."]
        suits: [the-keepers-secret, the-unanswered-knock, the-round-robin, the-foundling, the-knocking]
        plot:
          kind: bargain
          villain: schemer
          names: {father: [Aldous Garth, Simeon Thrale, Edmer Cole, Josse Harrow]}
          tool_in: lever
          situation: "Two hundred children lie asleep in {place}, under a grey fungus that keeps them from hunger. Their mothers put them there in a famine, seventy years ago, and fed the fungus with their own bodies. Nobody has had the courage to wake them. Now {villain}, {a-villain}, has learnt to cut the fungus into living sheets, which could put a city to sleep and hold it to ransom. It grows fastest when it is frightened for the children, and so their night lamp has been put out."
          heading: Why nobody came
          events:
            - id: nine
              text: "Nine of the children sleep too deeply to wake ({heart-room}). Waking the rest would kill the fungus, and those nine with it. So {town} has always put it off."
              told: "They meant to wake them at the first harvest. Then it came out that not all of them would wake."
            - id: promise
              text: "{father}, aged ninety-four, is the last of the fathers, and his daughter is one of the nine. {villain} promised him a living sheet to carry her home in."
              told: "Old {father} has bought lamp oil every week of his life, and has never said what for."
            - id: upset
              text: "In return he put out the lamp ({control-room}). The fungus cannot see its children, and is groping outwards for them with veils that smother the wakeful. It will reach {town} at dusk tomorrow."
              told: "There was always a little light in that hill at night. It has gone out."
          hook: "The people of the outlying farms sleep later each day, and at one farm nobody has got up. The sleep will reach {town} at dusk tomorrow."
          who:
            - "**{villain}** ({heart-room}) wants the lamp left dark, so that there are more veils to cut."
            - "**{father}** ({lever-room}) wants his daughter at home before he dies. He does not fight."
            - "**{keeper}** ({keeper-room}), the one child who woke, has tended the others all her life. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who reared moths by the lamp. They think that the children should be woken."
          true_rumours:
            - "{father} has had a child's bed carried up to his spare room, and aired."
            - A carter took a grey bundle away from the hill. He was found asleep on the road, and is asleep still.
          false_rumours:
            "The old woman in the hill put out the lamp.": "{father} did. {keeper} has not let it go out in seventy years."
          sides:
            neighbours:
              wants: The lamp lit, and an end to the waiting. They teach strangers to lie still when the humming stops.
              alarm: They lie down where they are, and shut their eyes.
              later: One of them coughed in a silence, and has been laid out by the door.
            nobody:
              alarm: The humming breaks off early, and the veils come down.
              later: New veils hang in the rooms that were clear.
            followers:
              wants: To cut and carry veils, and to put out any light.
              alarm: They fall back towards {heart-room}, keeping the cots between themselves and the party.
              later: They have smashed the oil jars in {control-room}. The party must use its own oil.
              doings:
                - {doing: "pricking each other with pins to stay awake", sign: "A sharp breath, and a muttered thank you.", want: "They have not dared to sleep for six days. They will give up their post to anyone who promises to watch over them."}
                - {doing: "rolling a grey sheet on a pole", sign: "Someone is humming, and is told to stop.", want: "They fling it over the first attacker, who is {held} ({dodge} avoids)."}
                - {doing: "tucking a blanket back round a sleeping child", sign: "A rough voice says, 'There, now.'", want: "They were told that these were corpses. They will stand aside for anyone who has come to wake them."}
              errands:
                - {doing: "carrying broth to the old man", want: "They can be followed to {lever-room}."}
                - {doing: "searching for lights to put out", want: "They take the party's lanterns, and let the party go."}
              loot: [taken from the sleeping farms, "the life savings of {father}"]
          heart:
            shows: [nine, promise]
            people: {doing: "waiting among the cots for the next veil to unfold", sign: "A low voice counts the lines of the song.", want: "{villain} offers to have the lamp lit and to leave the nine sheets ({lever-room}), in return for going free with the rest. In a fight {villain} lies flat at each silence, and never strays far from a child."}
            text: Red **threads** are tied to the nine cots nearest the stalk.
            notes: ["**Threads:** {keeper} tied them, to mark the nine who cannot wake. One cot has a label with the address of {father}. A child who is wrapped in a sheet from {lever-room} will live on, asleep, after the stalk dies."]
          keeper:
            side: nobody
            shows: [nine, promise]
            changes: [heart]
            foremost: true
            text: "{keeper-look} sits in the dark, saying a list of **names** under her breath."
            notes:
              - "**Names:** all two hundred, in the order of their cots. \"{keeper-saying}\" {keeper} explains the bread, the lamp and the nine. She saw {father} take the lamp glass, and cannot hate him. She gives {gift} to anyone who will make the choice for her. It does not work on the nine."
          chief:
            side: neighbours
            shows: [nine, upset]
            changes: [heart, lever]
            people: {doing: "sitting close together, with their eyes shut", sign: "A whisper says, 'Now. Lie down.'", want: "{chief} says that the sleepers can hear, and that seventy years is long enough. The gatherers will foster every child who wakes, though waking them ends the silk. With {talk}, six will each agree to nurse one of the nine, at the price told in {lever-room}."}
            text: A heap of small, patched **coats** has been collected {nook}.
            props: [{kind: sacks, spot: corner}]
            notes: ["**Coats:** one hundred and ninety-one of them. The gatherers have been making them for years, from spoiled silk. They could not bring themselves to make the other nine."]
          lever:
            shows: [promise, nine, upset]
            changes: [heart, control]
            foremost: true
            door: An old man is practising how to say good morning.
            text: A very old **man** sits with a lamp glass in his lap. Nine grey **sheets** breathe on a rack behind him.
            props: [{kind: rack, spot: corner}, {kind: chair, spot: corner}]
            notes:
              - "**Man:** {father}. Nobody has told him about the farms. He gives up {tool} when he hears, or when the party swears that his daughter will live."
              - "**Sheets:** each can keep one of the nine alive without the stalk. It feeds on one willing nurse, who ages twice as fast from then on. {father} and {keeper} will each take one. Anyone who steals a sheet can grow the grey sleep again."
          beats:
            - side: nobody
              shows: [promise]
              text: Empty **oil jars** are stacked {nook}, thousands of them. The newest is full.
              props: [{kind: urn, count: 2, spot: corner}]
              notes: ["**Oil jars:** {father} has brought one every week for seventy years. The full one would light the lamp ({control-room}) for a week. A letter is tied to its neck (handout)."]
              handout:
                title: Tied to an Oil Jar
                text: ["{keeper}, I voted against waking them, every time, because of my Elsbet. You know that.", "I shall not see another spring, and then they will vote without me.", "There is a stranger who can bring her home alive. It only needs to be dark for a little while."]
                signed: "{father}"
            - side: neighbours
              shows: [nine]
              people: {doing: "grinding a handful of barley", sign: "A quern turns, and stops with the tune.", want: "They will bake a loaf for anyone who means to carry it to {heart-room}."}
              text: A **slate** hangs {nook}, ruled into seventy lines.
              notes: ["**Slate:** the town's yearly vote on waking the children. Any parent could forbid it. Nine forbade it at first, and their marks drop out as they die. For the last twelve years there is only the mark of {father}."]
            - shows: [promise, upset]
              people: {doing: "sewing sacking with great care", sign: "A needle is pushed through something that flinches.", want: "They fight with care, because a torn bale would wrap them all."}
              text: Grey **bales** are stacked {nook}, each tagged with the name of a city.
              props: [{kind: sacks, count: 2, spot: corner}]
              notes: ["**Bales:** {villain}'s stock of sheets, forty in all. Ransom letters are already pinned to them. They burn easily, and hum as they burn. Any of them would serve for one of the nine."]
            - side: nobody
              shows: [nine, upset]
              text: A **boy** lies asleep {nook}, where a veil has dropped him. His cheeks are wet.
              props: [{kind: bedroll, spot: corner}]
              notes: ["**Boy:** he cannot be woken yet, but he can hear. He squeezes a hand once for yes. He is afraid of the dark, he knows about the nine, and he wants to get up."]
          endings:
            The harvest is in: "If the lamp is lit and the stalk is shown bread, one hundred and ninety-one children wake, and nine die. {keeper} tells her brother everything. The gatherers take the children in, and {town} is shamed into feeding them. {father} is buried with his daughter."
            Nine nurses: "If the nine are first wrapped in sheets, nobody dies that day. Each needs a nurse, and six gatherers, {keeper} and {father} make only eight. Someone must find a ninth, and more as the nurses grow old. The grey sleep is still in the world."
            A little longer: "If the lamp is lit and nobody is woken, {town} is safe and all two hundred live. The moths breed again, and {keeper} goes back to her chair. The children go on listening. If {villain} has left with the bales, a distant city falls silent that winter."
            Dusk: "If the lamp is still dark at dusk tomorrow, the veils reach {town}, and put everyone to bed."
    - places: [the Rain Garden, Cloudcradle, the Well of Weather, Stormroot, the Sowers' Shaft, the House of First Rain]
      titles:
        - The Cloud Sowers
        - Thunder Under the Hill
        - Rain for Nine Valleys
        - The Sky Door
        - A Storm in the Keeping
        - The Thundercap
        - Where the Rain Is Born
        - Ride the Rising Wind
      tone: heroic
      built: The Cloud Sowers carried one spore across a desert and raised {place} round the Thundercap, whose dust seeds all the rain of nine valleys.
      fell: In the Year of Fires they climbed into a storm to steer it over the burning towns; every town was saved, and no Sower came down.
      scheme: to hold the rain of nine valleys underground and give it only to those who kneel
      doom: The penned storm will burst the hill and sweep {town} away in a night, and after that it will never rain again.
      approach: The fields are cracked and white, yet the hill is running with dew. Thunder rolls beneath the turf. Between two stone women with their faces lifted to the sky, wet steps lead down into a smell of rain.
      true_rumours:
        - Every cloud that crosses the valleys can be traced back to one hilltop.
        - The Sowers wore no metal, and were married with rings of glass.
        - They could step off a ledge and be carried upwards.
      false_rumours:
        The gods have withheld the rain for the valley's sins.: The rain is ready, and a hundred yards from the sky.
        Killing the great fungus would set the storm free.: It would be the last storm that the valleys ever saw.
        The Sowers died for nothing.: Eleven towns are standing, and the Sowers' voices can still be heard in the storm.
      sanctum:
        name: The Thundercap
        size: large
        use: arboretum
        text: A silver **mushroom** as tall as a steeple stands in its own rain, with a whole **storm** wheeling round it. A rope ladder climbs the stalk into the cloud.
        props: [{kind: fungus, spot: middle}, {kind: ladder, spot: middle}]
        details:
          - Every hair lifts and crackles.
          - It smells like the first drops on a hot road.
          - Small rainbows stand in the corners.
        notes:
          - "**Mushroom:** whoever reaches the top (three rounds, {climb}) and points at the sky is obeyed. The storm carries them out, and sets them down in the fields, in the rain."
          - "**Storm:** each round the highest metal here crackles, and is then struck: {maim} ({dodge} halves). A foe's raised sword will do, or a helmet, if the party kneels."
      workings:
        builders: the Cloud Sowers
        heart: the Thundercap
        flow: the rising wind
        control: the sky door
        tool: the glass windlass bar
        hazard: the penned lightning
        upset: closed the sky door
        remedy: open the sky door
        trouble: The spores that should seed the clouds cannot get out, and a whole season's storms are gathering underground.
        symptom: No rain has fallen in nine valleys, and there is thunder under the hill.
        loss: the cress terraces that fed them have been torn out by hail
        gain: every dry day makes the valleys readier to kneel
        work: weave a bridle of glass thread that will hold a storm
        lure: the only rain in nine valleys
        cure: "Open the sky door ({control-room}), then climb the Thundercap and lead the storm out ({heart-room})."
        cured: the sky door stands open and the rain has gone out to the fields
        locals: cress growers
        zones: [The Dew Terraces, The Wind Stair, The Eye]
        keeper:
          names: [Iolo, Tarn Highstep, Emrys, Corin Vane]
          pronoun: he
          title: the last of the Cloud Sowers
          look: a lean old man with a fern-shaped scar down one arm
          saying: I was nine, and they told me to stay and hold the rope. I have not let go of it.
          gift: {name: the Sower's Pouch, power: "once a day a pinch thrown up makes a cloud the size of a room, which rains, gives {conceal} and follows the thrower for ten minutes"}
        control_room:
          name: The Sky Door
          door: Wind howls at a crack, high up.
          use: workshop
          text: Far overhead, eight bronze **leaves** are closed across a shaft, with cloud boiling against them. Their ropes come down to a **windlass** with an empty slot.
          props: [{kind: winch, spot: middle}, {kind: ladder, spot: wall}]
          notes:
            - "**Leaves:** opened, they draw off the loose lightning ({lesson-room}) and let daylight into {heart-room}. The whole place knows at once. A gale then blows through every passage, so that arrows go wide and walking towards the way out is at {slow}."
            - "**Windlass:** the glass bar is in {tool-room}. A sword or crowbar will turn it, but draws the lightning. Whoever holds on through {maim} ({endure} halves) gets the door open."
        lesson:
          name: The Cloud Nursery
          door: A patter of drops, and a snap.
          use: arboretum
          text: A **cloud** no bigger than a lamb drifts over beds of silver toadstools. Three copper **rods** of different heights stand among them. The tallest is glowing blue.
          props: [{kind: fungus, count: 2, spot: rows}, {kind: rack, spot: wall}]
          notes:
            - "**Cloud:** it picks the highest metal in the room, lights it blue, and strikes a slow breath later: {hurt}. Lowering the thing in time sends the glow to the next highest. It will follow anyone who points the way with an open hand."
            - "**Rods:** they pull up, and are taller than anyone's helmet. Planted and left, a rod takes three strokes before it melts."
        crossing:
          name: The Bridge of Breath
          door: A roar of rising air, and a flicker under the door.
          use: hall
          text: An iron **chain** spans a pit full of lightning. Wind pours up out of it. On this side hang **canopies** of fungus skin, ribbed like seeds.
          props: [{kind: chains, spot: middle}, {kind: rack, spot: wall}]
          notes:
            - "**Chain:** it can be walked, but anyone carrying metal above it glows halfway over and takes {maim} ({dodge} halves). Gear towed on a rope below the chain is safe, and so is its owner."
            - "**Canopies:** whoever takes one and steps off is borne up and over, with no roll. The wind has never dropped anyone. There are five, and they fold."
        keeper_room:
          name: The Rope Room
          door: A taut line hums.
          use: workshop
          nook: beside the mooring post
          text: A sheaf of **ropes** rises from a mooring post into a crack in the roof, humming with strain.
          props: [{kind: pillar, spot: middle}, {kind: bedroll, spot: corner}]
          notes: ["**Ropes:** the Sowers went up on these, and {keeper} renews them yearly. Tug one, and something tugs back. Whoever ties on a strand is caught by the wind the next time that they fall."]
        last_fight:
          - "**If the sky door is open** ({control-room}), the wind lifts anyone who spreads a cloak to the top of the cap in one round, and any Sowers who ride the storm call warning of each stroke. While it is shut, the storm has nowhere to be led."
        rooms:
          - name: The Hall of Nine Valleys
            door: Water trickles, in several keys.
            zone: 1
            size: large
            use: hall
            nook: at the edge of the map
            text: The floor is a **map** of the country, with living moss for fields. The moss is browning from the edges inwards.
            props: [{kind: circle, spot: middle}, {kind: fountain, spot: corner}]
            notes: ["**Map:** it shows the land as it is today. A waterskin emptied on one village brings a real shower there, enough to save its seed corn. It will do this three times, and there are forty villages."]
          - name: The Cress Terraces
            door: Ice rattles on stone.
            zone: 1
            use: arboretum
            nook: on the lowest terrace
            text: Stepped troughs hold shredded green stalks. **Hailstones** like apples lie heaped in them, each with a spark inside.
            props: [{kind: trough, count: 3, spot: rows}]
            notes: ["**Hailstones:** four are whole, and will last the day. Thrown, one bursts with a thunderclap: {hurt}, the victim drops whatever metal they hold, and {noise}."]
          - name: The Laying-Down Room
            door: Hanging blades chime together.
            zone: 1
            use: storage
            nook: between the racks
            text: Swords, keys and a crown hang where their owners left them on joining. Below them stands a **spear** of cloudy glass.
            props: [{kind: weapon-rack, count: 2, spot: wall}]
            notes: []
            relic: {name: the Thunderglass, power: "held up, it takes one stroke of lightning harmlessly and keeps it; the next thing that it hits takes {maim} more", where: "**Spear**, for whoever hangs a weapon of their own in its place"}
          - name: The Flying School
            door: Canvas cracks in a steady wind.
            zone: 2
            size: large
            use: training
            nook: clear of the grating
            text: Wind rushes up through a broad **grating**. Handprints of every size are painted on the roof, far out of reach.
            props: [{kind: grate, spot: middle}, {kind: sacks, count: 2, spot: corner}]
            notes: ["**Grating:** a spread cloak lifts its wearer. Whoever touches the roof ({balance}; the falls are soft) has the knack, and need not roll to climb the Thundercap ({heart-room})."]
          - name: The Sowers' Table
            door: Glass beakers ring faintly with the thunder.
            zone: 2
            use: dining
            nook: at the head of the table
            text: Thirty chairs were pushed back at the same moment. A scorched **letter** lies open among the plates.
            props: [{kind: table, spot: middle}, {kind: chair, count: 3, spot: scattered}]
            notes: ["**Letter:** a plea from eleven burning towns. On the back is the plan: 'Open the door, stand on the cap, point. One could lead it out and live. To steer it so far will take all of us.'"]
          - name: The Glass Shop
            door: Hot sand, and a tingle in the teeth.
            zone: 2
            behind: The Sowers' Table
            use: workshop
            nook: behind the sand bed
            text: A copper spike stands in a bed of sand, where lightning has fused it into branching **tools**.
            props: [{kind: trough, spot: middle}, {kind: workbench, spot: wall}]
            notes: ["**Tools:** knives, buckles and a crowbar, none of which draws a stroke. The crowbar would turn the windlass ({control-room}) on {tinker}; a failure shatters it."]
          - name: The Rain Cellar
            door: A hundred different showers, all very small.
            zone: 3
            use: storage
            nook: between the shelves
            text: Rain is falling inside rows of stoppered **jars**, each labelled with a famous year.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: ["**Jars:** three can be moved. Opened, the Soft April restores {heal} to all beneath it; the Great Flood sweeps a room off its legs ({dodge} avoids); and the Rain of the Fires puts out anything that burns."]
          - name: The First Sower's Tomb
            door: Dry, hot air, smelling of sand.
            zone: 3
            behind: The Rain Cellar
            use: sepulchre
            nook: at the foot of the tomb
            text: A stone woman lies with cupped hands. A worn **waterskin** rests in them, beaded with dew.
            props: [{kind: sarcophagus, spot: middle}]
            notes: []
            relic: {name: the Last Mouthful, power: "it always holds one swallow, which once a day restores {heal} to anyone but its bearer", where: "**Waterskin**, from which she watered the spore and not herself"}
        glimpses:
          - name: The Rainbow's Closet
            size: tiny
            text: A **rainbow** stands in the spray here, with both its ends on the floor.
            notes: ["**Rainbow:** whoever steps through it shines faintly until dry, and has no need of a metal lantern."]
          - name: The Swifts' Ledge
            size: tiny
            text: Hundreds of **swifts** cling to the wall, all facing the same way.
            props: [{kind: nest, spot: wall}]
            notes: ["**Swifts:** they were shut in with the storm. One that is warmed and let go flies straight to the sky door ({control-room})."]
          - name: The Thank Offerings
            size: tiny
            text: A niche is stuffed with **sheaves**, one from each harvest. The newest is a handful of burnt stalks.
            props: [{kind: niche, spot: wall}]
            notes: ["**Sheaves:** the last has a label in a child's writing. 'It is all there was. Thank you anyway.'"]
        passages:
          - Rain is falling along this passage, sideways and inwards.
          - Silver spores stream past like a shoal of fish, turn at the end, and come back.
          - Blue fire stands for a moment on the highest buckle in the party.
          - Lightning has drawn a tree on the wall, in glass.
          - A small cloud presses against the roof, trying every crack.
          - The handrail is of horn, and worn to a shine.
          - Snow has drifted in one corner, and ferns are unrolling in the next.
          - Thunder goes by underfoot, like a herd changing pasture.
        strays:
          - {doing: "drinking from a puddle as if it were the last", sign: "Long, desperate gulps.", want: "Anyone who does not come between thirst and water may pass."}
          - {doing: "cowering from the thunder", sign: "A whine follows every peal.", want: "A clash of metal causes a bolt for the door; a calm voice and {nature} win a follower."}
          - {doing: "leaping at a low cloud", sign: "A snap of jaws, a crackle, and a smell of singed hair.", want: "Wherever the cloud is waved, the chase goes too."}
        labours:
          - {doing: "stuffing every crack in the roof with clay", sign: "Wet slaps, and a whistle cut short.", want: "One plug pulled out sends the whole gang to mend it."}
          - {doing: "hauling a netted cloud along on chains", sign: "Links grate, and something rumbles.", want: "Cut loose, the cloud strikes whoever holds the chain, for {maim}."}
        victims: [a knight who would not take off her helmet, a cress grower who went to open the door alone, "a farmer from {town} with two empty pails"]
        chests:
          - A Sower's wooden **chest** is pegged together without one nail.
          - A **chest** bears the seals of eleven grateful towns.
          - A queen's **chest** was left here on the day that she took the glass ring.
          - Lightning has run a fern pattern over a pilgrim's **chest**.
          - A boy's **chest** is packed for a first flight that he never made.
          - A **chest** of dry desert wood came here with the first Sower.
        traps: [The Sowers set it when a king came to take the rain for himself., It guards the way against anyone who would put an axe to the stalk.]
        suits: [too-many-graves, the-green-windows, between-the-lines, the-borrowed-tracks, the-knocking, the-captains-test]
        plot:
          kind: homecoming
          villain: schemer
          names: {sower: [Maren, Eluned, Sefa, Branwen]}
          tool_in: chief
          situation: "All the rain of nine valleys is born in {place}, from the spores of one giant mushroom. Sixty years ago its thirty gardeners, the Cloud Sowers, flew up on ropes to steer a storm over burning towns. They are still in that storm, no older, and have steered the rain ever since. Now {villain}, {a-villain}, has shut the storm underground, and will give water only to those who kneel. The valleys are dying. But for the first time, the Sowers are low enough to be brought home."
          heading: How the rain stopped
          events:
            - id: upset
              text: "The storm comes home each spring for fresh spores. This year {villain} closed the sky door behind it ({control-room}), and it has been growing ever since. It will burst the hill at sunset tomorrow."
              told: "The spring storm went into the hill as it always does, and never came out."
            - id: landed
              text: "Wanting a pilot, {villain} had one Sower hauled out of the cloud. She is {sower}, the mother of old {keeper}, and she has refused to serve ({lever-room})."
              told: "They say that a young woman fell out of the cloud in there, in clothes sixty years out of fashion."
            - id: choice
              text: "So {keeper} knows that the others can be hauled down too, while the door is shut. But without steering, the storm would flood three valleys and miss six. {neighbours} are learning to fly, to take the Sowers' places."
              told: "The cress growers have been jumping off barns with sheets, and will not say why."
          hook: "No rain has fallen in nine valleys since spring. There is thunder under the hill, and the cracks in it will not last beyond sunset tomorrow."
          who:
            - "**{villain}** ({heart-room}) wants nine valleys on their knees, and believes that the hill will hold."
            - "**{keeper}** ({keeper-room}) has minded the Sowers' ropes since he was nine, and longs to pull them in. He does not fight."
            - "**{sower}** ({lever-room}), his mother, is still thirty. She wants to go back up and finish the work, and does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, whose grandparents were saved from the fires. They mean to repay it."
          true_rumours:
            - The rain of the nine valleys has never once spoiled a haymaking or a wedding. Somebody steers it.
            - One village has knelt to the new master of the hill, and was sent a small cloud in a net.
          false_rumours:
            The old man at the ropes shut the door, to keep the Sowers near.: "{villain} shut it. {keeper} is ashamed of how glad he was."
          sides:
            neighbours:
              wants: The rain freed, and the Sowers relieved. They will haul on any rope that the party asks them to.
              alarm: They throw down everything metal, and stand in front of their children.
              later: Another of them has learnt to fly, and another has broken a leg.
            nobody:
              alarm: Thunder drowns it, unless it comes in the hush just before a stroke.
              later: A new crack runs across the roof, and hail is driving through it.
            followers:
              wants: To keep the sky door shut, and {sower} a prisoner.
              alarm: They fall back to {heart-room}, and crouch there so that the party stands tallest.
              later: They have set a guard on the windlass ({control-room}).
              doings:
                - {doing: "going about on their knees, with their weapons dragging", sign: "Metal scrapes along the floor.", want: "They have seen two comrades struck. Anyone who makes them raise a weapon overhead has won."}
                - {doing: "measuring a crack in the wall with a stick", sign: "'It was two fingers this morning.'", want: "{villain} will not listen to them. They stand aside for anyone who promises to open the door."}
                - {doing: "sorting a heap of village keys and banners", sign: "Keys clink into a sack.", want: "These are tokens of surrender. They take the party for envoys, and will escort anyone who kneels to {heart-room}."}
              errands:
                - {doing: "towing a small cloud towards the way out", want: "It is the reward for a village that knelt. Taking it dooms that village's crop."}
                - {doing: "going to ask the prisoner whether she has changed her mind", want: "They hope that she has not, and can be followed to {lever-room}."}
              loot: [paid by a village for one shower, stripped from the Sowers' offerings]
          heart:
            shows: [landed, choice]
            people: {doing: "shouting orders up at the cloud, and being ignored", sign: "A voice cries 'Obey me!', and thunder laughs.", want: "{villain} offers the party a valley of its own, if it will talk {sower} into serving. In a fight {villain} keeps low, carries no metal, and gives ground so that attackers must raise their weapons."}
            text: Roped **figures** wheel past in the cloud, with their arms spread.
            notes: ["**Figures:** the twenty-nine Sowers, unless they have been hauled down ({keeper-room}). They are very tired, and will not ask for relief. Anyone who flies up and takes over a rope frees one. Ten fliers are enough to steer the storm; one can only lead it out."]
          keeper:
            side: nobody
            shows: [choice, landed]
            changes: [heart, control]
            foremost: true
            text: "{keeper-look} holds one cut **rope end** against his chest."
            notes:
              - "**Rope end:** his mother's, cut when {band} took her. \"{keeper-saying}\" Ten people could haul all the Sowers down into this room in an hour, but only before the sky door is opened. {keeper} will not ask for it, since the valleys need steering. He gives {gift} to anyone going to free her."
          chief:
            side: neighbours
            shows: [choice, upset]
            changes: [control, heart, keeper]
            people: {doing: "jumping off a ledge in turn, with cloaks spread", sign: "A run, a flap and a thump.", want: "{chief} and eight others have volunteered, and they need a tenth. They would fly for a year at a time, leaving their children behind. They have nobody to teach them steering, and beg the party to free {sower} ({lever-room}) before opening the door."}
            text: A long **bundle** lies {nook}, wrapped in wet cress.
            notes: ["**Bundle:** it holds {tool}, which two growers died to steal. {chief} hands it over when asked, even if the party means to leave the Sowers aloft."]
          lever:
            shows: [landed, choice]
            changes: [heart, chief]
            foremost: true
            door: A woman is whistling, and the wind is whistling back.
            text: A young **woman** floats at the end of a chain, just out of reach of a glass **horn**.
            props: [{kind: chains, spot: middle}]
            notes:
              - "**Woman:** {sower}; {pick} frees her. She can teach the growers to steer in an hour, and will be their tenth if nobody else is. She thinks that one night has passed, and asks whether her little boy has had his supper."
              - "**Horn:** one blast calls the Sowers to dive the storm at {villain} and the guards, for {maim} each. Three of their ropes will burn through, and those three are lost for ever. They would do it willingly."
          beats:
            - side: nobody
              shows: [choice]
              text: A **model** of hills stands {nook}, with a watering can beside it.
              props: [{kind: table, spot: corner}]
              notes: ["**Model:** {keeper} has been trying out an unsteered storm. However the can is poured, the three nearest valleys flood and the other six stay dry. {town} stands just above the water. With a day's warning, the low farms could be emptied."]
            - shows: [landed]
              people: {doing: "rubbing grease on their rope burns", sign: "Someone blows on sore hands.", want: "They hauled the Sower down, and she thanked them, thinking that it was a rescue. They would like to make it one."}
              text: A torn **canopy** lies {nook}, still wet with cloud.
              notes: ["**Canopy:** {sower}'s. Drag marks lead from it to {lever-room}. In its pocket is a note that she meant to drop on her way up (handout)."]
              handout:
                title: A Note from the Storm
                text: ["{keeper}, hold the rope and do not be frightened. We shall be down as soon as the fires are out.", "If the fields need us after that, we may be a little longer.", "There is bread in the crock."]
                signed: "{sower}"
            - side: neighbours
              shows: [choice]
              people: {doing: "sewing fungus skin over ribs of cane", sign: "Thread is bitten off, and someone sniffs.", want: "Their sons and daughters have volunteered. They are proud, and privately beg the party to find another way."}
              text: Ten new **harnesses** are laid out {nook}. Nine have names on them.
              props: [{kind: rack, spot: corner}]
              notes: ["**Harnesses:** the growers made them for relieving the Sowers. The tenth fits anyone. Its wearer takes no harm from any fall inside {place}."]
            - shows: [upset, landed]
              people: {doing: "wedging a beam under the roof", sign: "Mallets thud, and stone creaks.", want: "They cannot let go of the beam to fight."}
              text: A **crack** as wide as an arm runs up the wall {nook}, flickering blue.
              notes: ["**Crack:** it looks into the storm in {heart-room}. A Sower sweeps past every minute, and can shout a few words each time. They say that the hill will burst at sunset tomorrow, and ask what has become of {sower}."]
          endings:
            The Sowers fly on: "If the door is opened with the Sowers still aloft, gentle rain falls on all nine valleys. The growers replant their cress. The Sowers are out of reach again, and {keeper} goes back to his ropes, with or without his mother."
            The watch relieved: "If ten new fliers go up, the Sowers come home to a feast in {town}. The rain is clumsy for a year, and nine families have an empty chair. The tenth flier is one of the party, or else {keeper} says goodbye to {sower} again."
            Wild weather: "If the Sowers are hauled down and nobody replaces them, the storm is led out unsteered. Three valleys flood and six lose their harvest, but {town} stands. From then on the rain falls where it likes, and {keeper} has supper with his mother."
            Sunset: "If the door is still shut at sunset tomorrow, the hill bursts. The Sowers spend themselves turning the flood aside from the growers. They cannot save {town}, and it never rains again."

fungal-grotto-rooms:
  title: Fungal Grotto rooms
  origin: original
  rows:
    - name: Brushing Closet
      size: tiny
      use: lavatory
      text: Stiff **brushes** hang in a niche in the {wall} wall, under the words EARS, CUFFS, BEARD, AND EARS AGAIN.
      props: [{kind: niche, spot: wall}]
      details:
        - Lye soap catches in the nose.
        - The scalp begins to itch on principle.
        - This alone of all places feels dry.
      notes:
        - "**Brushes:** a minute's scrubbing ends any ill effect of spores or slime. It also dislodges, from behind one ear, a very small mushroom."
    - name: The Porter
      size: tiny
      use: other
      text: A column of **fungus** in the corner has the exact shape of a man asleep, down to the buttons.
      props: [{kind: fungus, spot: corner}]
      details:
        - It lets out a slow, snoring wheeze.
        - A ghost of pipe smoke lingers.
        - The air is as warm as a bed.
      notes:
        - "**Fungus:** it grew inside a coat and hat, and nobody is in it. Carried out and propped up, it draws the first attack of any ambush."
    - name: Mother Jar
      size: tiny
      use: storage
      text: A stoneware **jar** stands alone, its lid wired down and bulging. The label says FEED DAILY.
      props: [{kind: urn, spot: middle}]
      details:
        - Something inside goes blup.
        - A sour, yeasty smell leaks out.
        - The wire pings with strain.
      notes:
        - "**Jar:** a very hungry leaven. Given a day's food it subsides, and a spoonful restores {heal}, once each. Thrown unfed, it bursts: the target is {held} ({dodge} avoids)."
    - name: Quarantine Cell
      size: tiny
      use: cell
      text: A **cage** of fine copper mesh holds a single toadstool in a pot. There are five padlocks.
      props: [{kind: cage, spot: middle}]
      details:
        - The air nearby is oddly clean.
        - The mesh hums when breathed on.
        - Nothing else grows within a yard.
      notes:
        - "**Cage:** the toadstool eats other fungi. Freed ({pick}) and set down, it strips one square of growth each round for a minute, then expires, enormously fat."
    - name: Shrine of Small Decay
      size: tiny
      use: shrine
      text: A little **god** with a woodlouse's face squats against the {wall} wall, holding out a bowl of crumbs that were once offerings.
      props: [{kind: statue, spot: wall}]
      details:
        - It smells like an autumn ditch.
        - A soft ticking comes from the bowl.
        - The stone is warm as compost.
      notes:
        - "**God:** anything once alive that is laid in the bowl rots to earth in a minute, rope and oak included. The first gift that will be missed earns {boon}."
    - name: The Gardeners' Throne
      size: tiny
      use: lavatory
      text: A **privy** against the {wall} wall has produced one magnificent mushroom, taller than a child. Someone has pinned a rosette to it.
      props: [{kind: latrine, spot: wall}]
      details:
        - The air is rich beyond description.
        - Tiny flies whine in chorus.
        - Warmth rises from the floor.
      notes:
        - "**Privy:** the mushroom took first prize; the judges never asked where it was grown. The rosette's pin is a garnet worth {worth}."
    - name: Spore Print Library
      size: small
      use: library
      text: Two bookcases on the {wall} wall hold **albums** so swollen that they have pushed each other onto the floor.
      props: [{kind: bookshelf, count: 2, spot: wall}]
      details:
        - Pages part with a wet kiss.
        - The air is thick with old paste.
        - A binding bursts quietly somewhere.
      notes:
        - "**Albums:** every page is a spore print, and still alive. Wetted, one grows a waist-high clump in a round, giving {cover}. Three pages can be saved."
    - name: Taster's Room
      size: small
      use: kitchen
      text: Five **saucers** of dried mushroom sit on a table. A padded **chair** with a bucket stands against the {wall} wall.
      props: [{kind: table, spot: middle}, {kind: chair, spot: wall}]
      details:
        - Mustard water has left a sting in the air.
        - The floor slopes tactfully to a gutter.
        - A spoon rattles in the draught.
      notes:
        - "**Saucers:** the second and fifth restore {heal}; the others bring {bane} ({endure} resists). A careful sniff ({nature}) tells which."
        - "**Chair:** the taster's notes are tucked in the arm: \"One, no. Two, lovely. Three, NO. Four, can see through time.\""
    - name: Inkcap Scriptorium
      size: small
      use: library
      text: Two **desks** stand under the drip of a huge **inkcap** that leans from the corner, dissolving at the edges.
      props: [{kind: desk, count: 2, spot: rows}, {kind: fungus, spot: corner}]
      details:
        - Drops plink into brimming inkwells.
        - The floor is slick and stains boots.
        - It smells of wet slate.
      notes:
        - "**Desks:** the clerks left a blank book open, and the drips have been writing in it. So far ({decipher}) it says \"more dung\"."
        - "**Inkcap:** one blow brings it down in a wave. Everything within 10 ft is dyed, unseen things included, and leaves footprints for an hour."
    - name: Puffball Nursery
      size: small
      use: arboretum
      text: Five **puffballs** as big as sheep sit on straw cushions, each with a name on a little slate.
      props: [{kind: fungus, count: 5, spot: scattered}]
      details:
        - Their skins creak like tight drums.
        - The air tastes of dry dust.
        - One of them rocks very slightly.
      notes:
        - "**Puffballs:** a kick sends one 15 ft, where it bursts and gives {conceal} across 10 ft for three rounds. The one called Gerald also deals {hurt}."
    - name: Pickers' Dormitory
      size: small
      use: barracks
      text: Two **bunks** against the {wall} wall have grown thick new mattresses, each dented in the shape of its last sleeper.
      props: [{kind: bed, count: 2, spot: wall}]
      details:
        - A drowsy, milky smell hangs here.
        - The floor is soft as fleece.
        - Yawns seem to come from the walls.
      notes:
        - "**Bunks:** an hour's nap restores {heal}, once each, but the sleeper must be peeled off ({force}) and knows every verse of a picking song."
    - name: Head Gardener's Room
      size: small
      use: bedroom
      text: The **bed** by the {wall} wall stands in four bowls of salt. A **mirror** hangs beside a row of razors.
      props: [{kind: bed, spot: wall}, {kind: mirror, spot: wall}]
      details:
        - Salt crunches with every step.
        - Harsh soap cuts through the must.
        - A strop slaps gently in the draught.
      notes:
        - "**Bed:** still spotless, and safe to sleep in. Under it are a packed bag and a much-read book about deserts."
        - "**Mirror:** a tally runs down the frame: \"Chin. Chin and neck. Shoulders. Have decided that it suits me.\""
    - name: Truffle Sty
      size: small
      use: menagerie
      text: A marble **trough** runs along the {wall} wall. In the corner, a nest of silk cushions holds a broad **collar**.
      props: [{kind: trough, spot: wall}, {kind: nest, spot: corner}]
      details:
        - A well-bred whiff of pig remains.
        - Acorn shells crack underfoot.
        - The walls are scratched smooth at knee height.
      notes:
        - "**Trough:** inscribed FOR HER LADYSHIP. Whoever eats from it on all fours can smell buried or hidden metal within 10 ft for an hour."
        - "**Collar:** set with agates, worth {worth}. It has been neatly unbuckled, and trotter prints lead away."
    - name: Snail Dairy
      size: small
      use: menagerie
      text: Two burst **hutches** stand against the {wall} wall, near a keg of **slime**. Dried trails a foot wide cross the ceiling.
      props: [{kind: cage, count: 2, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - The floor crackles like sugar glaze.
        - It smells of wet lettuce.
        - Something rasps, far inside the wall.
      notes:
        - "**Hutches:** the snails were kept to trim the walls. One left a shell that serves as a helmet and whispers, very slowly, about cabbage."
        - "**Slime:** fresh on the hands, it lets one person climb walls at {slow} for a minute. Enough remains for three. Dropping anything is out of the question."
    - name: Drying Room
      size: small
      use: storage
      text: Strings of shrivelled **caps** hang from two racks along the {wall} wall, none bigger than a thumbnail. A sign says NO DRINKS.
      props: [{kind: rack, count: 2, spot: wall}]
      details:
        - They rattle like distant applause.
        - The air sucks moisture from the lips.
        - It smells of strong broth.
      notes:
        - "**Caps:** wetted, one swells to the size of a barrel in a round, enough to wedge a gap or float a knight. Six are sound. Swallowing one deals {maim}."
    - name: Tinder Works
      size: small
      use: workshop
      text: Sheets of beaten fungus cover a **workbench** on the {wall} wall. A dummy in the corner models a whole **suit** of it.
      props: [{kind: workbench, spot: wall}, {kind: dummy, spot: corner}]
      details:
        - The air is dry and smells of saltpetre.
        - Soft fluff deadens the floor.
        - A mallet rolls to and fro.
      notes:
        - "**Workbench:** the sheets catch from a single spark and smoulder for a day. Wrapped round an arrow, one adds {hurt}; there are four."
        - "**Suit:** soft as suede and worth {worth} to a dandy. The tailor's ticket says \"Do not stand near anything.\""
    - name: Dyer's Cellar
      size: small
      use: workshop
      text: Three **vats** along the {wall} wall have grown lids of wrinkled skin. Hanks of wool hang above, furred to twice their size.
      props: [{kind: vat, count: 3, spot: wall}]
      details:
        - Stale alum puckers the mouth.
        - A bubble rises and takes its time bursting.
        - The skins twitch at footfalls.
      notes:
        - "**Vats:** the skins are tight as drums. A running jump onto one throws the jumper 20 ft; a bad landing ({balance} avoids) deals {hurt}."
    - name: Ring Room
      size: small
      use: shrine
      text: A perfect **ring** of toadstools has come up through the floor. Inside it, the flagstones look newly laid.
      props: [{kind: circle, spot: middle}]
      details:
        - Sounds from across the ring arrive late.
        - It smells of rain on warm stone.
        - Dust hangs oddly still.
      notes:
        - "**Ring:** nothing rots, bleeds or worsens inside it; poison waits until its victim steps out. A sandwich in the middle is two centuries old and quite good."
    - name: Whispering Brackets
      size: small
      use: other
      text: Four clusters of **fungus** on the {wall} wall are shaped exactly like ears. They turn a little at each footstep.
      props: [{kind: fungus, count: 4, spot: wall}]
      details:
        - A faint mutter runs under the silence.
        - The air is waxy and close.
        - Each drip is repeated, softly, four times.
      notes:
        - "**Fungus:** squeezed, an ear repeats the last thing said near it. Picked, one spies for a day. These all say \"Is it listening?\""
    - name: Compost Chapel
      size: small
      use: sepulchre
      text: Two wicker **coffins** by the {wall} wall have become flowerbeds of toadstools. Each has a gardener's **label** in place of an epitaph.
      props: [{kind: coffin, count: 2, spot: wall}]
      details:
        - It smells like woods after rain.
        - Gentle warmth rises from the wicker.
        - Soil trickles through the weave.
      notes:
        - "**Coffins:** only rich earth remains, and two wedding rings ({search}), worth {worth}. Threads from each bed have crossed the gap and tied a knot."
        - "**Label:** \"Hob and Tansy. Prefer shade. Do not separate.\" Watering them earns {boon}."
    - name: Misting Room
      size: small
      use: other
      text: A brass **pump** on the {wall} wall feeds dozens of nozzles in the vault. The floor slopes to a clogged **drain**.
      props: [{kind: machine, spot: wall}, {kind: grate, spot: middle}]
      details:
        - Lukewarm drops fall without warning.
        - The pipes knock and gurgle.
        - Clothes cling within moments.
      notes:
        - "**Pump:** a round of pumping fills the room with mist, giving {conceal} for a minute and putting out any small flame."
        - "**Drain:** plugged by a mat of threads. Hauled out ({force}), it brings up a generation of lost earrings, worth {worth}."
    - name: Grafting Bench
      size: small
      use: laboratory
      text: On a workbench by the {wall} wall, **knives** stand in spirit. Two potted **hybrids** have climbed halfway out of one corner.
      props: [{kind: workbench, spot: wall}, {kind: plant, count: 2, spot: corner}]
      details:
        - One pot is purring.
        - Grafting wax sweetens the air.
        - Wet bandages squelch underfoot.
      notes:
        - "**Knives:** still keen. A card lists the crosses tried: \"With oak, dull. With eel, escaped. With apprentice, sulks.\""
        - "**Hybrids:** part mushroom, part mousetrap, and wholly affectionate. Each hugs whoever steps next to it: {held} ({dodge} avoids). Tickling the gills opens them."
    - name: Cheese Cave
      size: small
      use: storage
      text: "**Cheeses** fill the shelves along the {wall} wall, so thickly furred that they resemble sleeping cats."
      props: [{kind: shelves, count: 2, spot: wall}]
      details:
        - The smell has an almost physical edge.
        - Rinds tick as they ripen.
        - Breathing through the mouth does not help.
      notes:
        - "**Cheeses:** thrown, one bursts, and the target suffers {bane} ({endure} resists) and can be tracked by anybody. The smallest has reached perfection and is worth {worth}."
    - name: Spawn Vault
      size: small
      use: treasure
      text: Hundreds of waxed **bricks** are shelved like ingots along the {wall} wall. Two **urns** of quicklime stand ready in one corner.
      props: [{kind: shelves, spot: wall}, {kind: urn, count: 2, spot: corner}]
      details:
        - The air smells of clean earth.
        - It is as cool as a dairy here.
        - A faint fizzing comes from the shelves.
      notes:
        - "**Bricks:** mushroom spawn, each stamped with its pedigree. Most have woken and died; one ({nature}) still sleeps, and is worth {worth} to a grower."
        - "**Urns:** for emergencies. A scoopful flung at anything damp deals {hurt} ({dodge} avoids). Each holds three."
    - name: The Itching Room
      size: small
      use: torture
      text: A **chair** with wrist straps stands between two corner clumps of feathery **mould**. A back-scratcher hangs just out of its reach.
      props: [{kind: chair, spot: middle}, {kind: fungus, count: 2, spot: corner}]
      details:
        - The skin prickles at once.
        - Fine hairs drift on the air.
        - The leather smells of old sweat.
      notes:
        - "**Chair:** reserved for those who stole spawn. The confessions scratched on its arms begin with theft and go on to anything that might help."
        - "**Mould:** a brush against it brings {bane} ({endure} resists), ended early by a wash. It can be gathered on a stick, and keeps for a day."
    - name: Pickers' School
      size: small
      use: training
      text: Pairs of wax **mushrooms** cover a table, apparently identical. On the {wall} wall, a **mural** shows a dinner and a funeral.
      props: [{kind: table, spot: middle}, {kind: mural, spot: wall}]
      details:
        - Beeswax scents the damp.
        - A cane clicks against its hook.
        - Plaster flakes patter down.
      notes:
        - "**Mushrooms:** one of each pair has a tiny skull underneath. Sorting them unaided ({nature}) gives {boon}, from sheer confidence."
        - "**Mural:** the same people attend both. Its caption is the school's entire creed: \"All are edible. Some, only once.\""
    - name: Steward's Office
      size: small
      use: throne
      text: The steward's high **seat** has been lifted a yard off the floor by one stalk. A **desk** sags against the {wall} wall.
      props: [{kind: desk, spot: wall}, {kind: throne, spot: middle}]
      details:
        - The seat sways and creaks.
        - Rotten paper smells like tea.
        - A drawer is slowly being pushed open.
      notes:
        - "**Seat:** it gives {high}. A sharp backward lean and release throws the sitter 15 ft, accurately enough to land on someone for {hurt}."
        - "**Desk:** daily reports, each saying \"Growth satisfactory\", the last written in a cramped hand on the underside. The ink is still damp."
    - name: Ketchup Kitchen
      size: small
      use: kitchen
      text: A **cauldron** of mushroom ketchup has set like glass. By the {wall} hearth, crated **bottles** strain at their corks.
      props: [{kind: hearth, spot: wall}, {kind: cauldron, spot: middle}, {kind: crate, spot: corner}]
      details:
        - Cloves and vinegar hang in the air.
        - A cork squeaks out a fraction.
        - The floor is sticky as flypaper.
      notes:
        - "**Cauldron:** a ladle stands upright in it, labelled by some wit \"Whoso pulleth out this spoon\". Whoever does ({force}) gains {boon}."
        - "**Bottles:** shaken and aimed, one fires its cork 30 ft for {hurt}; {noise}. Three have enough life left."
    - name: Steam Bath
      size: small
      use: lavatory
      text: Living **sponges** have filled a stone bath along the {wall} wall and sent a colony to the bench.
      props: [{kind: trough, spot: wall}, {kind: bench, spot: wall}]
      details:
        - Warm vapour beads on the skin.
        - Everything drips at a different pace.
        - It smells of wet flannel.
      notes:
        - "**Sponges:** they clean whoever climbs in, removing dirt, scent and half of one eyebrow. For an hour nothing can track the bather by smell."
    - name: Stinkhorn Guardroom
      size: small
      use: barracks
      text: Three **stinkhorns** stand at attention, each wearing the helmet it grew up under. **Masks** lie on a bench by the {wall} wall.
      props: [{kind: fungus, count: 3, spot: scattered}, {kind: bench, spot: wall}]
      details:
        - The stench arrives in waves.
        - Flies drone round and round.
        - A chinstrap jingles faintly.
      notes:
        - "**Stinkhorns:** knock off a helmet and the full smell escapes. Everyone within 10 ft loses their next move to retching ({endure} resists)."
        - "**Masks:** two still work: long leather snouts stuffed with mint, proof against any spore or stink for an hour. Wearers can only honk."
    - name: Dreamer's Cell
      size: small
      use: cell
      text: A **pallet** lies by the {wall} wall, beneath drawings of a seaside cottage. Two nibbled **toadstools** lean from one corner.
      props: [{kind: bedroll, spot: wall}, {kind: fungus, count: 2, spot: corner}]
      details:
        - A gull cries, surely not here.
        - There is a hint of sea air.
        - The floor feels briefly like sand.
      notes:
        - "**Pallet:** a pardon lies under it, delivered and opened. Across it the prisoner has written, \"No thank you, the beans are just coming up.\""
        - "**Toadstools:** one bite gives a whole summer in that cottage, in one helpless minute. The dreamer wakes rested, regaining {heal}; a second bite brings only winter."
    - name: The Great Beds
      size: large
      use: arboretum
      text: Four raised **beds** have overflowed into a shoulder-high thicket of mushrooms. A **barrow** stands loaded by the {wall} wall.
      props: [{kind: trough, count: 4, spot: rows}, {kind: cart, spot: wall}]
      details:
        - Growth can be heard, a steady squeak.
        - The warmth of old dung rises.
        - Spores settle on the tongue like flour.
      notes:
        - "**Beds:** anyone inside moves at {slow} and has {conceal}. Most of the crop is wholesome, and a forager ({nature}) gathers a week's meals."
        - "**Barrow:** its load has been fermenting for years. Rammed into something, it erupts for {hurt} to all within 5 ft but the pusher ({dodge} avoids)."
    - name: Hall of False Pillars
      size: large
      use: hall
      text: Four stone **pillars** alternate with four giant **stalks**, which have copied their fluting and even the mason's marks.
      props: [{kind: pillar, count: 4, spot: rows}, {kind: fungus, count: 4, spot: rows}]
      details:
        - The vault ticks under its load.
        - Half the room smells of cellar, half of soup.
        - Grit trickles from above.
      notes:
        - "**Pillars:** each gives {cover}. They are cracked clean through and hold up nothing; one can be pushed over ({force}) for {maim} along 10 ft ({dodge} avoids)."
        - "**Stalks:** these carry the roof. Any cut brings down a shower of stones on the cutter and all adjacent: {hurt} ({dodge} avoids)."
    - name: The Eaten Refectory
      size: large
      use: dining
      text: Two **tables** and two benches stand laid for supper, every edge strangely soft. A **kettle** hangs in the {wall} hearth.
      props: [{kind: table, count: 2, spot: rows}, {kind: bench, count: 2, spot: rows}, {kind: hearth, spot: wall}]
      details:
        - Nothing here clinks or creaks.
        - It smells of sawdust and truffle.
        - The floor swallows each footfall.
      notes:
        - "**Tables:** fungus has eaten all the furniture and kept its shape. Anyone who leaps on one, or trusts it for shelter, goes straight through and falls flat."
        - "**Kettle:** the only real thing left. Inside, safe from the damp and the other cooks, are silver spoons worth {worth}."
    - name: Ballroom of Veils
      size: large
      use: hall
      text: Six tall **fungi** in lacy skirts stand about a musicians' **platform**, turning slowly as the air moves.
      props: [{kind: fungus, count: 6, spot: scattered}, {kind: dais, spot: middle}]
      details:
        - Their veils hiss across the floor.
        - A sickly perfume comes and goes.
        - The sprung floor still has its bounce.
      notes:
        - "**Fungi:** each gives {conceal} to anyone who slips beneath its veil. They lean towards music, and lay a veil over whoever is loudest: {held} ({dodge} avoids)."
        - "**Platform:** it gives {high}. A flute lies under the mould ({search}), worth {worth} once something has been persuaded out of it."
    - name: Leaf Store
      size: large
      use: storage
      text: Six burst sacks mark the edge of a vast drift of **leaf mould**. A **ladder** climbs the {wall} wall to nothing.
      props: [{kind: sacks, count: 6, spot: scattered}, {kind: ladder, spot: wall}]
      details:
        - It smells of a hundred autumns.
        - The heap steams gently.
        - Small things rustle deep inside.
      notes:
        - "**Leaf mould:** crossed at {slow}. Anyone can burrow out of sight in a round, and no fall onto it hurts."
        - "**Ladder:** the loft has rotted away. From the top, a leap reaches any square within 15 ft, dealing {hurt} to whoever is landed on ({dodge} avoids)."
    - name: The Lung
      size: large
      use: other
      text: Great **bellows** on the {wall} wall, furred with growth, breathe through four floor gratings. Nothing drives them. There is one **lever**.
      props: [{kind: machine, spot: wall}, {kind: grate, count: 4, spot: rows}, {kind: lever, spot: wall}]
      details:
        - Hair lifts, then settles, then lifts.
        - The air goes out warmer than it came.
        - There is a slight catch in the breathing.
      notes:
        - "**Bellows:** fungus replaced the leather and then the mule. Tickled, they sneeze: anyone on a grating is thrown 10 ft and takes {hurt} ({dodge} avoids)."
        - "**Lever:** it shuts the air off. In three rounds every fungus nearby lets go its spores in panic, giving {conceal} throughout the room for a minute."
    - name: Gallery of Benefactors
      size: large
      use: hall
      text: Six marble **worthies** have sprouted beards, wigs and extra noses. A central **plinth** bears a seventh figure, made wholly of mould.
      props: [{kind: statue, count: 6, spot: rows}, {kind: plinth, spot: middle}]
      details:
        - Stone flakes tick onto the floor.
        - The air is damp as a flannel.
        - A soft wig slides, and plops.
      notes:
        - "**Worthies:** each gives {cover}. The beards peel off and will take root on any chin, convincingly, for a week."
        - "**Plinth:** the mould sculpts whoever stands beside it, so unflatteringly that a foe must pass {resist} or lose a round smashing the likeness."
    - name: Slime Maze
      size: large
      use: laboratory
      text: Model **mazes** cover two tables, each solved by a vein of slime creeping from a **vat** against the {wall} wall.
      props: [{kind: table, count: 2, spot: rows}, {kind: vat, spot: wall}]
      details:
        - The vat smacks its lips.
        - It smells of cold porridge.
        - A slow pulse ripples through the veins.
      notes:
        - "**Mazes:** one is a model of these halls, too decayed to read. The slime has written its best time in the margin."
        - "**Vat:** fed oats, a handful rides along in a cup and leans towards the shortest way to any room named. After three journeys it wants more oats."
    - name: Catapult Garden
      size: large
      use: training
      text: Four glassy **stalks** along the {wall} wall each balance a cap like a cannonball. Three straw **targets** are badly battered.
      props: [{kind: fungus, count: 4, spot: wall}, {kind: dummy, count: 3, spot: scattered}]
      details:
        - The stalks squeak with pressure.
        - Sticky dew coats the floor.
        - A smell of stables hangs about.
      notes:
        - "**Stalks:** slapped, one fires its cap straight across the room: {maim} to the first creature in line ({dodge} avoids). Each takes a day to reload."
        - "**Targets:** the score is chalked on the nearest: Mushrooms 212, Gardeners 3. It wears a padded apron, which softens one blow by half and then falls apart."
    - name: Ossuary Orchard
      size: large
      use: sepulchre
      text: Four **niches** in the {wall} wall have spilled three heaps of **bones**. Two corner growths have lifted the skulls like fruit.
      props: [{kind: niche, count: 4, spot: wall}, {kind: bones, count: 3, spot: scattered}, {kind: fungus, count: 2, spot: corner}]
      details:
        - Teeth click softly overhead.
        - The air is chalky and sweet.
        - Threads part underfoot like stitches.
      notes:
        - "**Niches:** each gives a grower's name, and the weight of the crop raised on them. The record holder was buried with her prize cup, worth {worth}."
        - "**Bones:** threads have restrung them like puppets. Tug the cord ({spot}) and a skeleton leaps up, drawing one attack from the nearest foe."
    - name: Brewhouse
      size: large
      use: kitchen
      text: "**Froth** from two open vats has climbed to the roof and hardened. Four **barrels** line the {wall} wall, near a hoist."
      props: [{kind: vat, count: 2, spot: rows}, {kind: barrel, count: 4, spot: wall}, {kind: winch, spot: corner}]
      details:
        - The fumes make the head swim.
        - Bubbles tick by the thousand.
        - The air is heavy near the floor.
      notes:
        - "**Froth:** crisp as meringue, and a round's work to tunnel through. Bad air lies under it: anyone knocked flat in this room suffers {bane} ({endure} resists)."
        - "**Barrels:** toadstool stout. A pint makes the drinker a foot taller until bedtime, and gives {boon}. A second pint reverses it."
    - name: Harvest Chapel
      size: large
      use: shrine
      text: Two pews face an **altar** on the {wall} wall. Two corner growths have reached across and wrapped the hanging **bell** in felt.
      props: [{kind: altar, spot: wall}, {kind: bench, count: 2, spot: rows}, {kind: bell, spot: middle}, {kind: fungus, count: 2, spot: corner}]
      details:
        - Silence presses on the ears.
        - Incense has gone mouldy in the air.
        - The kneelers squelch.
      notes:
        - "**Altar:** carved with the growers' grace: \"For what is about to receive us.\" Burying any food in its soil restores {heal}, once each."
        - "**Bell:** the fungus hates it. Stripped (a round's work) and rung, it makes every growth flinch, and the floor throws all others flat ({balance} avoids); {noise}."
    - name: Court of the Great Cap
      size: large
      use: throne
      text: A **throne** stands against the {wall} wall under a living canopy. Four toadstools bow along a **carpet** that has taken root.
      props: [{kind: throne, spot: wall}, {kind: fungus, count: 4, spot: rows}, {kind: rug, spot: middle}]
      details:
        - Spores fall like slow, warm snow.
        - The gills overhead riffle and sigh.
        - It smells of damp velvet.
      notes:
        - "**Throne:** the threads mistake any sitter for their master. One command, then they know better: a toadstool butts an adjacent creature for {maim} ({dodge} avoids)."
        - "**Carpet:** it passes anything lying on it towards the throne, 10 ft a round. Under the seat it has collected buttons, teeth and coins worth {worth}."
    - name: Ant Farm
      size: small
      use: menagerie
      text: A papery **mound** rises from the floor, abandoned. Behind a **pane** in the {wall} wall run miles of tiny galleries.
      props: [{kind: nest, spot: middle}, {kind: mural, spot: wall}]
      details:
        - A sharp, lemony smell stings the nose.
        - Shins tickle, though nothing is there.
        - The mound whistles in the draught.
      notes:
        - "**Mound:** the growers learned their trade from ants, and paid them in sugar. The ants threw out anything inedible, including ({search}) every button, tooth and thimble lost here."
        - "**Pane:** the galleries copy these halls, with improvements. Near the bottom stands a crumb-sized statue of a gardener, with a crumb-sized rude inscription."
    - name: Splinter Store
      size: small
      use: workshop
      text: Iron-hard **brackets**, round as shields, fill a rack on the {wall} wall. A keg of **rot** sits in the corner.
      props: [{kind: rack, spot: wall}, {kind: barrel, spot: corner}]
      details:
        - It smells like a wet woodpile.
        - The brackets knock together like clogs.
        - Crumbs of timber turn to powder underfoot.
      notes:
        - "**Brackets:** grown on their straps. One serves as a shield and heals its dents overnight, but must be watered. Left on a table, it takes hold."
        - "**Rot:** bred for clearing stumps. A smear turns a yard of wood to cake in one round, be it bar, bow or shield. Three smears remain."
