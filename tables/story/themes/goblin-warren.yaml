themes:
  title: Themes
  origin: original
  entries:
    goblin-warren:
      name: Goblin Warren
      factions: [goblins, orcs, giants]
      floors: [The Front Holes, The Squabbles, The Big Stink, The Boss Burrows, The Underneath, The Bit Nobody Dug]
      doors: [stolen barn door, shield-patched door, tabletop door, hide-flap door, upside-down cottage door]
      fabric: Walls are clawed earth and rock, propped with stolen furniture and slick with grease to goblin height, and the floors are trodden rubbish.
      passages:
        - A greasy stripe runs along both walls at hip height.
        - Two tunnels were dug to meet here, and very nearly did.
        - A signpost, stolen from some crossroads, holds up the roof.
        - Eggshells and gnawed crusts have been trodden into a kind of pavement.
        - Rude drawings cover the wall, and ruder ones reply.
        - Roots poke through overhead, all chewed off short.
        - The smell of boiled cabbage and feet comes in waves.
        - Someone has laid a yard of beautiful mosaic, then lost interest.
        - An arrow is daubed on the wall, pointing both ways.
        - Odd socks hang from a line, stiff as kippers.
        - A tally on the wall reaches four, then says LOTS.
        - Bent spoons litter the floor, worn out by digging.
        - A head-shaped dent marks the lowest part of the ceiling.
        - Feathers stick to everything here, for no clear reason.
        - The wall has been patched with a portrait of somebody's aunt.
        - Small muddy footprints run up one wall and stop.

goblin-warren-premises:
  title: Goblin Warren premises
  origin: original
  rows:
    - places: [the Kingdom of Under, Crown Hole, the Palace of Snag, the Royal Burrow, the Hollow of Forty Kings, Majesty Pit]
      titles:
        - The Crown That Fell Down a Hole
        - Forty Kings by Friday
        - Long Live Whoever
        - A Hat Worth Dying For
        - The Succession of Snag
        - Uneasy Lies the Head
        - King for an Afternoon
        - The Realm Below the Ditch
      built: When a real crown rolled down a badger hole, the goblin Snag put it on, and had {place} dug to go with it.
      fell: Snag died without explaining how kings are chosen, and the warren had forty more in one summer, most of them before lunch.
      scheme: to wear the lost crown and call every tribe in the hills to one banner
      doom: The crown draws followers as jam draws wasps, and by autumn there will be enough of them to eat {town} bare.
      approach: A ditch has been dug round a hillock and labelled MOTE. Bedsheets fly from beanpoles on the summit. Past a sentry box made from a privy, a strip of stair carpet follows the steps down.
      true_rumours:
        - The crown was lost from a royal coach, and the court has been using a copy ever since.
        - One of the forty kings was a hen, and is remembered as the best.
        - Whoever wears the crown is obeyed, for about as long as it takes to turn round.
      false_rumours:
        The crown is only brass.: It is real, and several heralds would kill to keep that quiet.
        Goblins must obey anyone who sits on a throne.: They regard it as a way of keeping the target still.
        Old Snag is alive and in hiding.: He was served at his own funeral.
      sanctum:
        name: Hall of Forty Kings
        size: large
        use: throne
        text: Forty chairs are piled into a swaying **throne**, flanked by two mud kings holding tin trumpets. On the topmost chair, far too good for the place, shines a real **crown**.
        details:
          - The whole heap creaks like a ship.
          - It smells of ermine, or at least of stoat.
          - Stale cake crunches underfoot.
        props: [{kind: throne, spot: wall}, {kind: dais, spot: middle}, {kind: statue, count: 2, spot: rows}]
        notes:
          - "**Throne:** announce anybody by a grand title, and the trumpets sound. All who are not then bowing are slammed flat: {maim} ({resist} halves). It works every other round."
          - "**Crown:** wedged on the top chair ({climb}). If a monarch sits there and says 'I give up', it falls apart for good, leaving pearls worth {worth}."
      workings:
        builders: Snag's courtiers
        heart: the piled throne
        flow: the red carpet
        control: the king slate
        tool: the royal chalk
        hazard: the Grovel
        upset: wiped the king slate
        remedy: chalk the hen's name back up
        trouble: The crown had served a hen for years and wanted nothing but corn; with no king at all, it demands homage from everybody, by force.
        symptom: People keep bowing towards the hill, some of them from ladders.
        loss: the tribute of corn that they swept up after the hen has stopped arriving
        gain: the crown will take a new master only when it has had time to forget the last
        work: recite all forty kings in order for a lawful coronation, and sew the robe
        lure: a high perch under which everything lies down
        cure: "Chalk a name on the slate ({control-room}), then get that monarch to the top of the throne ({heart-room}) to abdicate; a hen does it by laying an egg there."
        cured: the slate is filled and the crown has been given up
        locals: corn sweepers
        zones: [The Mote and Bailey, The Corridors of Power, The Presence]
        keeper:
          names: [Lord High Nibbet, Chamberlain Grub, Old Toady, Sir Wopsle Snitch]
          pronoun: he
          title: chamberlain to all forty kings
          look: an ancient goblin bent permanently into a bow
          saying: Forty kings I served, and only one never had anybody stabbed. Good layer, too.
          gift: {name: the Chamberlain's Rod, power: "once a day, whoever it is rapped for and announced is taken by all who hear to be expected, until they do something rude"}
        control_room:
          name: The Succession Office
          door: A hen clucks, in a put-upon way.
          use: library
          text: An inn's **slate** on the {wall} wall says THE KING IS, and then a smear. A chewed **string** dangles beside it. A brown hen sits underneath, in a small cape.
          props: [{kind: mural, spot: wall}, {kind: nest, spot: corner}]
          notes:
            - "**Slate:** any name on it confines the Grovel ({lesson-room}) to the throne room. The hen's is Mrs Pudding. A character may reign instead, but every creature in the place then knows their face, and that killing them is the way to become king."
            - "**String:** the chalk is in {tool-room}. Other marks slide off, unless the writer proves a claim to the throne. Any claim will do if it is made with a straight face ({talk}); a poor one brings the Grovel."
        lesson:
          name: The Bowing School
          door: A tin trumpet goes 'parp', and something smacks the floor.
          use: training
          text: A strip of red **carpet** runs past a mud herald with a trumpet. Everything on it has been squashed flat, except a **scarecrow** that is bent at the waist.
          props: [{kind: rug, spot: middle}, {kind: statue, spot: wall}, {kind: dummy, spot: middle}]
          notes:
            - "**Carpet:** the trumpet sounds, and a breath later a weight of pure majesty rolls down it: {hurt} to anyone upright on it or beside it. This is the Grovel. Announcing anybody by a title brings it at once."
            - "**Scarecrow:** a teaching aid. It shows that a bow is enough, if the hat comes off. A sock in the trumpet stops the warning, and only the warning."
        crossing:
          name: The Grand Approach
          door: A fanfare, in which no two trumpets agree.
          use: hall
          text: The carpet crosses a pit of kitchen slops on one springy **plank**. Mud **heralds** line the walls, trumpets raised.
          props: [{kind: rug, spot: middle}, {kind: statue, count: 3, spot: wall}]
          notes:
            - "**Plank:** the Grovel comes before anyone is halfway. Bowing up there takes {balance}; not bowing costs {maim} and a swim. Someone who crosses backwards, bent double, like a proper courtier, needs no roll."
            - "**Heralds:** the trumpets pull out. Blown, one makes anybody who knows this place bow by habit, and lose their next attack. It fools each foe once."
        keeper_room:
          name: The Wardrobe of State
          door: Mothballs and poultry.
          use: storage
          nook: behind the clothes rail
          text: Forty royal **robes** hang from a rail. Thirty-nine have a dagger hole in the back.
          props: [{kind: rack, count: 2, spot: wall}]
          notes: ["**Robes:** {keeper} has darned none of them, as a warning. The Grovel hesitates over anyone in one, and does half damage. The whole one is hen-sized, and labelled MRS PUDDING."]
        last_fight:
          - "**If there is a name on the slate** ({control-room}), the Grovel spares that monarch and anyone touching them, so the party can fight upright while the foes must bow. Carrying the hen takes one hand."
        rooms:
          - name: The Tribute Hole
            door: One grain drops, and nothing follows it.
            zone: 1
            use: storage
            nook: beside the chute
            text: A **chute** comes in from outdoors, polished by years of corn. The brooms beneath it have nothing to sweep.
            props: [{kind: trough, spot: wall}, {kind: sacks, spot: corner}]
            notes: ["**Chute:** farmers used to tip grain down it, without quite knowing why. Lately they have been sending letters of surrender. {search} finds a pocketful of corn, for which a hen will follow anyone anywhere."]
          - name: The Ambassadors' Cupboard
            door: Damp velvet.
            zone: 1
            use: bedroom
            nook: between the bunks
            text: Bunks are labelled ORKS, BADJERS and ABROAD. A skeleton in a sash is still holding out a **scroll**.
            props: [{kind: bed, count: 2, spot: wall}, {kind: bones, spot: corner}]
            notes: ["**Scroll:** the real court asks for its crown back, and warns that it sulks when nobody is king. His name was never called. His chain of office is worth {worth}."]
          - name: The Coronation Hall
            door: Stale icing.
            size: large
            use: dining
            nook: behind the top table
            text: One enormous **cake** has done for every coronation. Its inscription has been scraped off and piped again until it is a yard thick.
            props: [{kind: table, count: 2, spot: middle}, {kind: bench, spot: middle}]
            notes: ["**Cake:** cut through, its layers give the kings in order, ending with a thick, contented one for the hen. Six of the layers are poisoned: a slice takes {endure}, or costs {hurt}."]
          - name: The Taster's Kitchen
            door: Bitter almonds.
            behind: The Coronation Hall
            use: kitchen
            nook: by the stewpot
            text: The spice rack is divided into BEFORE and AFTER. A bent **spoon** hangs over the pot, covering its face with its handle.
            props: [{kind: cauldron, spot: middle}, {kind: shelves, spot: wall}]
            notes: []
            relic: {name: the Coward's Spoon, power: "it squeals when brought near poison, and points its bowl at whoever in the room most wishes its bearer dead", where: "**Spoon**, the only taster to retire"}
          - name: The Plotting Room
            door: The door has been worn thin by ears.
            zone: 2
            use: other
            nook: behind the nearest curtain
            text: There are **curtains** on every wall and no windows. A pair of boots shows under each.
            props: [{kind: tapestry, count: 3, spot: wall}]
            notes: ["**Curtains:** the boots are empty, and nailed down. Nobody who lives here looks twice at them any more, so this is a perfect place to hide or sleep."]
          - name: The Royal Vault
            door: Wet mud, and a draught.
            zone: 2
            size: large
            use: sepulchre
            nook: among the graves
            text: Small graves stand in a row, each with an **epitaph** and a time of day. Several more have been dug ready.
            props: [{kind: coffin, count: 3, spot: rows}]
            notes: ["**Epitaph:** each gives last words, mostly 'Behind what?' The twelfth king's stone says NEARLY GOT TO THE TOP AND SAID I GIVE UP. THE CROWN WAS VERY FRIGHTENED."]
          - name: The Royal Roost
            door: Clean straw, of all things.
            zone: 3
            use: bedroom
            nook: beside the four-poster
            text: A four-poster bed has been fitted with a perch. Beside it stands a tray of **decrees**, each signed with a muddy three-toed print.
            props: [{kind: bed, spot: wall}, {kind: desk, spot: wall}]
            notes: ["**Decrees:** three are signed and otherwise blank. Filled in and read aloud on the red carpet, one is obeyed by all who hear for a single round ({resist} resists)."]
          - name: The Usurpers' Stair
            door: A draught, smelling of whetstones.
            zone: 3
            behind: The Royal Roost
            use: other
            nook: at the foot of the steps
            text: A secret stair, with a handrail and a queueing rope, ends behind the royal pillow. A **hat** has been dropped on it.
            props: [{kind: ladder, spot: wall}]
            notes: []
            relic: {name: the Hat of the Thirtieth King, power: "it doffs itself and bobs so humbly that its wearer counts as bowing at all times, and is the last to be attacked in any group", where: "**Hat**, cringing"}
        glimpses:
          - name: The Royal Mint
            size: tiny
            text: A heap of hammered **buttons** lies by an anvil. Each bears a different profile.
            props: [{kind: anvil, spot: middle}]
            notes: ["**Buttons:** the ones with a beak are worn smooth from use. Anybody who lives here will take them as money."]
          - name: The Flat Guardsman
            size: tiny
            text: A suit of **armour** lies on the carpet, as thin as a pancake and still saluting.
            props: [{kind: rug, spot: middle}]
            notes: ["**Armour:** it was empty, and could not bow. It now slides under doors."]
          - name: The Badger's Room
            size: tiny
            text: A rope keeps visitors from a small, ordinary **hole** in the roof.
            notes: ["**Hole:** the crown came in here. {keeper} leaves a worm beneath it each year for the badger, who is a duke."]
        passages:
          - The red carpet continues, by way of a tablecloth and some underwear.
          - A ripple runs down the carpet, and every toadstool beside it bends.
          - Nose-shaped dents pit the floor at regular intervals.
          - LONG LIVE is daubed on the wall, followed by a great deal of crossing out.
          - A trail of rats goes by backwards, with their heads lowered.
          - Somewhere ahead a trumpet clears its throat.
          - Bunting made of socks has been pressed flat against the floor.
          - A little ramp with slats on it has been added beside each step.
        strays:
          - {doing: "creeping along belly to the floor, and resenting it", sign: "A growl, from very low down.", want: "Any trumpet-like noise causes instant lying flat."}
          - {doing: "bringing a dead rabbit as tribute", sign: "Something soft is dragged, and laid down, and dragged again.", want: "Whoever accepts it regally is taken for the king, and escorted."}
          - {doing: "following a trail of brown feathers", sign: "Long, interested sniffs.", want: "The trail leads to {control-room}. Eggs or poultry will buy a way past."}
        labours:
          - {doing: "unrolling more carpet towards the way out", sign: "A thump, a shuffle, and a tack being hammered.", want: "Anyone who walks down the middle of it with enough dignity is let by."}
          - {doing: "rehearsing a coronation with a turnip", sign: "Slow steps, in procession.", want: "Whoever holds the turnip cannot be attacked."}
        victims: [a proud knight who knelt to no one, a corn sweeper with a bad back, "a herald of the real court, in disguise"]
        chests:
          - A **chest** is labelled TRESHERY, over the name of a real bishop.
          - The ninth king's **chest** is packed for exile, an hour too late.
          - A **chest** full of peck marks is labelled PRIVY PURSE.
          - A **chest** of tribute from some bewildered farmers stands unopened.
          - The twentieth king's **chest** has a dagger in its back.
          - A **chest** is marked CROWN JOOLS, and has been forced thirty-nine times.
        traps: [The sixth king set it for the seventh., It is part of the constitution.]
        suits: [the-forced-hand, who-closed-her-eyes, the-loving-cup, the-nest-in-the-works, the-downed-tools, the-captains-test]
        plot:
          kind: succession
          villain: schemer
          tool_in: keeper
          situation: "{place} is a goblin palace, dug to house a real crown that rolled down a badger hole. The crown makes every tribe in the hills obey its monarch. After thirty-nine murders it came to a hen, who wanted nothing but corn, and there have been eleven years of peace. Now {villain}, {a-villain}, has wiped her name off the royal slate, and is waiting for the crown to forget her. Until it has a monarch again, it flattens anyone who does not bow."
          heading: The succession crisis
          events:
            - id: peace
              text: "The hen, Mrs Pudding, never ordered a raid, so the tribes stayed at home. {town} paid her a tenth of its corn, without quite knowing why. She is now very old."
              told: "There has not been a raid in eleven years. We do seem to tip a lot of corn down that hole."
            - id: upset
              text: "{villain} wiped her name from the slate ({control-room}). She was left alive, because the crown never forgets a martyr. It will have forgotten her by noon in three days, when {villain} is to be crowned."
              told: "The king of the hill has been deposed, and has taken it very calmly."
            - id: heir
              text: "{keeper}, her chamberlain, had hidden her one hatching egg, to carry on the line. {band} found it, and are keeping it for the coronation breakfast ({lever-room})."
              told: "They have turned that whole warren upside down, looking for an egg."
          hook: "People keep bowing towards the hill, some of them from ladders. Every tribe in the hills has been summoned to a coronation, at noon in three days."
          who:
            - "**{villain}** ({heart-room}) wants the crown, and will then lead all the tribes to war."
            - "**Mrs Pudding** ({control-room}), the deposed hen, wants corn. She may live for another year."
            - "**{keeper}** ({keeper-room}), the goblin chamberlain, wants hens on the throne for ever. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who lived on the corn that the hen left. They are tired of bowing."
          true_rumours:
            - The hill tribes have not raided for eleven years, but have lately taken to scratching in the dirt.
            - The poor of {town} go short every winter, because of the corn that goes down the hole.
          false_rumours:
            The old monarch has been murdered.: She is moulting, but otherwise well.
          sides:
            neighbours:
              wants: Any monarch but {villain}. The old want another hen, and the young want no crown at all.
              alarm: They drop to their knees, and shuffle off to {chief} ({chief-room}).
              later: Half of them have sworn loyalty to {villain}, to be on the safe side.
            nobody:
              alarm: A mud herald takes it for an announcement, and the Grovel comes down the carpet.
              later: The carpet has been swept, and hung with bunting for the coronation.
            followers:
              wants: To keep the slate blank and the egg safe until the coronation.
              alarm: They hurry to {heart-room}, bent double.
              later: They have put the hen in a coop beside the egg ({lever-room}).
              doings:
                - {doing: "trying on paper coronets", sign: "'I am to be Duke of the Pond.' 'No, I am.'", want: "All have been promised the same dukedom. Told so, they fight each other."}
                - {doing: "holding wet rags to their flattened noses", sign: "Thick, sorry snuffling.", want: "They bow at any loud noise, and lose their next attack."}
                - {doing: "quietly sharpening knives for the day after the coronation", sign: "A whetstone stops, guiltily.", want: "Each means to be the forty-second monarch. They will let the party by, to save themselves the work."}
              errands:
                - {doing: "carrying a fresh hot brick for the egg", want: "They can be followed to {lever-room}."}
                - {doing: "going to give the slate another wipe", want: "They are armed with a wet sponge, and hope to meet nobody."}
              loot: [a coronation present that went astray, paid for a seat near the front]
          heart:
            shows: [peace, heir]
            people: {doing: "practising a gracious nod", sign: "A voice tries out 'We are displeased' in several ways.", want: "{villain} offers the party a dukedom each, and promises to make war only on other valleys. In a fight {villain} shouts a grand title to bring down the Grovel, and the guards know when to bow."}
            text: A straw **nest** has been thrown down at the foot of the throne.
            props: [{kind: nest, spot: corner}]
            notes: ["**Nest:** Mrs Pudding's. Put back on the top chair, it gets one last breakfast egg out of her, which counts as giving up. A person who reigns must pass {resist} to say 'I give up', and may try once a day. The egg from {lever-room} cannot give up at all."]
          keeper:
            side: nobody
            shows: [heir, peace]
            changes: [control]
            foremost: true
            text: "{keeper-look} is sewing an enormous robe, and weeping on to a tiny **egg cosy**."
            notes:
              - "**Egg cosy:** he knitted it for the heir, and has hidden {tool} in it. {keeper} must crown {villain}, or see the egg boiled early. \"{keeper-saying}\" He gives the chalk and {gift} to anyone who promises to rescue it. He warns that if the crown is destroyed, the tribes will go back to raiding."
          chief:
            side: neighbours
            shows: [peace, upset]
            changes: [control]
            people: {doing: "arguing about the constitution, on their knees", sign: "'But why must it be poultry?'", want: "{chief} explains that the hen's tribute fed the sweepers, but left the poor of {town} hungry. {chief} is willing to reign, and would ask for no corn. The sweepers teach the party how to bow in time."}
            text: A worn **broom** has been stood {nook}, with a paper crown on it.
            notes: ["**Broom:** the sweepers tried chalking up its name, but the crown wants someone alive. They can list the thirty-nine monarchs before the hen, none of whom lasted a week. {chief} would need a bodyguard for life."]
          lever:
            shows: [heir, peace]
            changes: [control, heart]
            people: {doing: "standing guard over an egg cup, and cutting toast", sign: "Something very small goes tap, tap.", want: "They dare not let the egg be broken, and back away from anyone who holds it."}
            text: One brown **egg** sits on a warm brick {nook}, beside a saucepan.
            props: [{kind: brazier, spot: corner}]
            notes:
              - "**Egg:** the heir. Chalk THE EGG on the slate ({control-room}), and whoever has it in a pocket is safe from the Grovel, with both hands free. It hatches in {heart-room}, and takes its bearer for its mother. That person is Regent, and the crown will not let them live more than a day's walk away."
          beats:
            - side: neighbours
              shows: [peace]
              people: {doing: "picking single grains out of the cracks", sign: "'Got one!'", want: "They remember the raids, and would rather bow to any bird than see them again."}
              text: Rusty **spears** stand {nook}, holding up bean plants.
              props: [{kind: plant, spot: corner}]
              notes: ["**Spears:** the tribes handed them in when the hen came to the throne. The notches on them count nine farms burnt in the last year before her reign. Each has a new label: TO BE CALLED FOR."]
            - side: nobody
              shows: [heir]
              text: A tea caddy lies smashed {nook}, in a litter of warm **wool**.
              notes: ["**Wool:** the egg was hidden here. A trail of wisps leads to {lever-room}. Under the wool is a birth announcement, ready for sending (handout)."]
              handout:
                title: A Royal Announcement
                text: ["Her Majesty Mrs Pudding has been safely delivered of an egg.", "Whereas she is getting on, and whereas everybody else who wants the job is a murderer, it is to be kept warm and not mentioned.", "Long may it sit."]
                signed: "{keeper}"
            - shows: [heir, upset]
              people: {doing: "setting out rows of stolen chairs", sign: "Chair legs scrape.", want: "They take the party for early guests, and ask which tribe."}
              text: An **order of service** is nailed up {nook}.
              notes: ["**Order of service:** 'Eleven o'clock: the heir is served, with toast. Noon: {keeper} recites the forty kings, and {villain} is crowned. One o'clock: march on {town}.' A note adds that the slate ({control-room}) must stay blank until then."]
            - side: nobody
              shows: [peace, upset]
              text: A scarred orc **chieftain** lies {nook}, pressed flat on his face, holding out a bag of corn.
              notes: ["**Chieftain:** he came to pay his respects to the hen, and is too bruised to fight. He has enjoyed the peace, but his people would never admit it without the crown to blame. With {talk}, he will swear to keep his own tribe at home whatever happens."]
          endings:
            Long live the hen: "If Mrs Pudding or her chick reigns, the tribes stay at home and {keeper} is content. The sweepers eat, and {town} goes on losing a tenth of its corn. The old hen lasts one more year. The chick lasts ten, and needs its Regent."
            No more kings: "If a monarch gives up, the crown falls apart and {town} keeps its corn. The sweepers stand up straight and look for work. {keeper} retires with the hen. The tribes are raiding again by spring, but in small bands."
            A monarch with opinions: "If {chief} or one of the party reigns, there is peace without tribute. {keeper} serves loyally, and measures the new monarch for a grave. The first assassin arrives on Tuesday."
            The forty-first: "If {villain} is crowned, every tribe in the hills comes to one banner. Dukes are spared, but the army has to eat, and {town} is nearest."
    - places: [the Baggage Hole, the Sappers' Warren, Camp Forgotten, the Long Siege, the Rearguard's Burrow, the Hundred-Year Tunnel]
      titles:
        - Nobody Told the Goblins
        - The Longest Siege
        - Dig Until Further Orders
        - The War Is Over
        - Sappers of a Dead King
        - Ninety Years Off Course
        - The Last Order
        - Under the Wrong Wall
      built: A warlord's goblin sappers began {place} ninety years ago, with orders to tunnel under the enemy's castle and not stop until told.
      fell: The war ended that same week, nobody told them, and twelve generations dug on in circles until the drawings had become a religion.
      scheme: to finish the great tunnel and march an army up through the market square
      doom: The great tunnel will arrive under {town} at last, and the market square will drop into it.
      approach: Grass has softened the old siege lines, and sheep graze in the catapult pits. One spoil heap, taller than the rest, is still fresh. Beside a board reading KWIET, SEECRIT, duckboard steps lead down.
      true_rumours:
        - The castle that they were sent against was pulled down sixty years ago.
        - The messenger with the order to stop spent his fare on drink, and confessed on his deathbed.
        - Beer has begun to tremble in the glass at the inn.
      false_rumours:
        The army's pay wagon is buried there, still full.: The sappers were never going to be paid.
        The tunnel runs straight as an arrow.: It has crossed itself nine times, and once fought itself.
        The old warlord commands it from the grave.: He retired and grew marrows.
      sanctum:
        name: The Great Sap
        size: large
        use: workshop
        text: A clockwork **borer** bristling with spoons is chewing into the {wall} wall. Small iron moles pour from its hatch. Between two pit props, a lectern bears the sacred **Orders**.
        details:
          - Cartwheels rumble faintly overhead.
          - The props reek of pig fat.
          - Earth falls in soft handfuls.
        props: [{kind: machine, spot: wall}, {kind: pillar, count: 2, spot: rows}, {kind: lectern, spot: middle}]
        notes:
          - "**Borer:** each round a mole comes up under whoever has most iron: {maim} ({dodge} halves). A foe who is thrown something heavy and iron goes first."
          - "**Orders:** always read upside down ({decipher}). They end 'Stop when you hear STAND DOWN'. Bellowed into the borer's ear trumpet, that ends the war. Their seal is worth {worth}."
      workings:
        builders: the goblin sappers
        heart: the great borer
        flow: the mole run
        control: the steering compass
        tool: the Holy Lump
        hazard: the iron mole
        upset: freed the compass needle
        remedy: set the compass wrong again
        trouble: A lodestone had kept the borer going in harmless circles, and now it is digging straight, with its pilot moles loose in every wall.
        symptom: A ridge is crossing the common towards the church, and horseshoes are being pulled into the ground.
        loss: the soft, much-dug earth where they farmed worms has caved in
        gain: a true needle leads straight under the market square
        work: redraw the sacred plans so that the tunnel slopes upwards
        lure: the fresh grubs that the borer turns up
        cure: "Draw the needle aside ({control-room}) so that the borer turns and slows, then bellow the order to stand down into its ear trumpet ({heart-room})."
        cured: the needle lies and the sappers are stood down
        locals: worm farmers
        zones: [The Rear, The Roundabouts, The Front]
        keeper:
          names: [Sergeant Mudge, Sergeant Skrit, Colour Sergeant Nubb, Corporal Dibber]
          pronoun: she
          title: the twelfth hereditary sergeant
          look: a leathery goblin in a helmet made for a horse
          saying: Course we knew. But if we ever got there, there'd be fighting.
          gift: {name: the Entrenching Spoon, power: "once a day it digs a hole that will hide four people, in any floor, in one round"}
        control_room:
          name: The Shrine of Direction
          door: Taut wires twang behind the wall.
          use: shrine
          text: A **needle** as long as a pike floats in a bathtub, dead steady, with wires running from it. On the rim is a dented velvet **cushion**.
          props: [{kind: vat, spot: middle}, {kind: altar, spot: wall}]
          notes:
            - "**Needle:** drawn aside, it turns the borer ({heart-room}) and calls the moles back into their run ({lesson-room}). The new curve cuts through the way that the party came, leaving one passage a crawl."
            - "**Cushion:** the Holy Lump, a lodestone, sat here, and is now in {tool-room}. A suit of metal armour left on the cushion does as well. So does its wearer, who must then stay, and be visited by moles."
        lesson:
          name: The Mole Stables
          door: Whirring, first on one side and then on the other.
          use: menagerie
          text: Round holes riddle the walls. A travelling **bulge** crosses the floor towards an iron **bucket**, and a clockwork snout bursts up under it.
          props: [{kind: trough, spot: wall}, {kind: rubble, count: 2, spot: scattered}]
          notes:
            - "**Bulge:** a small mole, nearly run down. It makes for the most iron that is touching the ground, gives a breath's warning, and strikes for {hurt}. Iron that is hung up, or stands on wood, is ignored."
            - "**Bucket:** full of nails. A handful scattered behind keeps a mole busy for a round, and there are five handfuls."
        crossing:
          name: The Ninth Crossing
          door: The floor sounds like a pot coming to the boil.
          use: hall
          text: Old tunnels meet here from all sides, and the **earth** between them seethes with travelling bulges. Two loose **duckboards** lie at this edge.
          props: [{kind: rubble, count: 2, spot: scattered}, {kind: bench, count: 2, spot: wall}]
          notes:
            - "**Earth:** anyone who walks on it with more iron than a knife takes {maim} from below ({dodge} halves). A helmet bowled across draws off every mole for two rounds, and is not seen again."
            - "**Duckboards:** by standing on one and passing the other forward, two people cross unnoticed. It takes five rounds, and both hands."
        keeper_room:
          name: The Sergeants' Dugout
          door: Stewed tea.
          use: barracks
          nook: behind the sandbags
          text: Sandbags surround a snug bunk. A **spyglass** has been pushed up through the roof, with a geranium beside it.
          props: [{kind: bed, spot: wall}, {kind: sacks, count: 2, spot: scattered}]
          notes: ["**Spyglass:** it shows the enemy castle, which is a field of sheep. Twelve sergeants have scratched their initials on it, under the words DON'T TELL THE LADS."]
        last_fight:
          - "**If the needle is drawn aside** ({control-room}), the borer swings round through this hall, scattering the guards ({hurt} each), and brings its ear trumpet within reach. Otherwise that is at the far end, past the spoons: {climb}, and {maim} for a slip."
        rooms:
          - name: The Password Post
            door: A small bell, on a great deal of string.
            zone: 1
            use: barracks
            nook: behind the barrier
            text: A striped pole bars half the room. Behind it, a **board** headed TODAYS SEECRIT WURD has grown moss.
            props: [{kind: desk, spot: wall}, {kind: weapon-rack, spot: wall}]
            notes: ["**Board:** the word has been TURNIP for ninety years, awaiting orders to change it. The moles know it: shouted, it makes one stop and salute, once."]
          - name: The Worm Beds
            door: Rich earth, and a slither.
            zone: 1
            size: large
            use: arboretum
            nook: on the one firm patch
            text: Earth that has been dug ninety times lies as fine as flour. Most of it has slumped into a **crater**.
            props: [{kind: trough, count: 2, spot: wall}, {kind: rubble, spot: middle}]
            notes: ["**Crater:** the borer used to pass through each spring and turn the beds. Whoever steps on the slope sinks, and is {held}. A mole that is lured in cannot get out."]
          - name: The Quartermaster's Store
            door: Dubbin and old biscuit.
            zone: 1
            use: storage
            nook: behind the counter
            text: Shelves are marked SPOONS, DIGGING and SPOONS, EATING. On top stands a pair of thick wooden **clogs**, stuffed with straw.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: []
            relic: {name: the Listener's Clogs, power: "the wearer makes no tremor and sets off no pressure plate, and feels through the soles how many creatures are walking next door", where: "**Clogs**, one pair, never signed for"}
          - name: The Battlefield
            door: Wind in a torn flag.
            zone: 2
            size: large
            use: hall
            nook: at the foot of the monument
            text: Two barricades face each other, flying the same flag. Between them stands a **monument** made of dented helmets.
            props: [{kind: crate, count: 2, spot: rows}, {kind: statue, spot: middle}]
            notes: ["**Monument:** here the tunnel met itself, and won. It stands on a wooden plinth; toppled ({force}), it is the most iron in the place, and keeps every mole here for ten minutes."]
          - name: The Chapel of the Drawings
            door: Candle grease and pencil shavings.
            zone: 2
            use: shrine
            nook: before the altar
            text: A siege **plan** hangs over the altar. Generations have added to it, and it now resembles a rose.
            props: [{kind: altar, spot: wall}, {kind: mural, spot: wall}]
            notes: ["**Plan:** every petal is a year's digging. One fresh pencil line leaves the flower, runs off the paper and crosses the wall to a drawing of {town}. It shows the way to {control-room}."]
          - name: The Vestry
            door: Small iron things tap at the other side of the door.
            zone: 2
            behind: The Chapel of the Drawings
            use: storage
            nook: beside the vestments
            text: Every pin and buckle in the room has gathered on one black **pebble**, which hangs from a thread.
            props: [{kind: rack, spot: wall}, {kind: plinth, spot: middle}]
            notes: []
            relic: {name: the Lesser Lump, power: "thrown, it clings to a foe's metal, which gives them {bane} and makes every mole prefer them; it comes off only for its owner", where: "**Pebble**, a chip off the holy one"}
          - name: The Winding Gallery
            door: A huge spring creaks.
            zone: 3
            use: workshop
            nook: behind the treadwheel
            text: A treadwheel stands beside a rack of brass keys. One **mole** lies on the bench with its back open.
            props: [{kind: machine, spot: wall}, {kind: workbench, spot: middle}]
            notes: ["**Mole:** as big as a terrier. Mended with {tinker} and wound, it digs one straight crawlway into the next room, or goes for one armoured foe for {maim}."]
          - name: The Victory Room
            door: Dust, and a firework gone damp.
            zone: 3
            behind: The Winding Gallery
            use: treasure
            nook: under the bunting
            text: Everything is ready for the day of arrival. There is bunting, a scaling ladder, and a tray of **medals**.
            props: [{kind: ladder, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Medals:** silver, and worth {worth}. Each is stamped FIRST UP. With them is a speech of apology, in case it is the wrong place."]
        glimpses:
          - name: The Milestone
            size: tiny
            text: A **stone** says ENEMY 2 MILES. It has been passed so often that it has been given a seat.
            props: [{kind: plinth, spot: middle}, {kind: bench, spot: wall}]
            notes: ["**Stone:** ninety notches record the borer's visits. This year's cake is on the seat, going stale."]
          - name: The Wrong Cellar
            size: tiny
            text: A neat patch of **bricks** fills a hole in the {wall} wall, with SORY chalked on it.
            props: [{kind: mural, spot: wall}]
            notes: ["**Bricks:** behind them is a vicarage coal hole, and a way out for anyone thin."]
          - name: The Post Room
            size: tiny
            text: A **tray** marked OUT is buried in paper. The one marked IN has a mouse living in it.
            props: [{kind: desk, spot: wall}]
            notes: ["**Tray:** weekly reports, lately by {keeper}. All say 'Nearly there', except the last, which says 'Help, nearly there'."]
        passages:
          - The passage curves gently to the left, as all of the old ones do.
          - A new tunnel cuts across here, raw and horribly straight.
          - Something whirrs along inside the wall, keeping level with the largest sword.
          - A neat round hole goes in at one side of a kettle and out at the other.
          - The pit props have had their nails drawn out from below.
          - A gutter worn smooth by little iron bellies lies empty.
          - Spoon marks scallop the walls, thousands to the yard.
          - A poster shows a goblin with a finger to its lips. It has been dug through.
        strays:
          - {doing: "waiting beside a hole, ready to pounce", sign: "A tail thumps, very softly.", want: "Any iron dropped nearby brings the mole, and a fight that the party need not join."}
          - {doing: "nursing a broken tooth over a mouthful of springs", sign: "A whimper, and a twang.", want: "Nobody in metal armour will be bitten first."}
          - {doing: "gobbling worms that have fled the digging", sign: "Wet, hurried swallowing.", want: "Stamping brings up more, and is taken as a kindness."}
        labours:
          - {doing: "carrying spoil out a hatful at a time", sign: "Steps go by, laden, and come back light.", want: "Anyone with a load of earth may join the line to {heart-room}."}
          - {doing: "winding moles and setting them down", sign: "Crick, crick, crick, whirr.", want: "A mole that is turned round on the bench goes back through the winder."}
        victims: [a sapper who reached pensionable age, a worm farmer with an iron spade, "a surveyor from {town}, wrapped in his own chain"]
        chests:
          - A regimental **chest** is marked NOT TO BE OPENED TILL WE WIN.
          - A **chest** that fell through from somebody's cellar lies on its side.
          - An officer's **chest** stands on wooden blocks, out of the moles' way.
          - A **chest** is stencilled LOOT, and underneath, PRACTICE.
          - A chaplain's **chest** is painted with a spiral, and the words THE WAY.
          - A **chest** is marked OFFISERS ONLY, and has waited ninety years for one.
        traps: [The sappers set it for the enemy's counter-miners., "The sappers set it against a tunnel that they heard coming, which was this one."]
        suits: [the-keepers-secret, the-round-robin, the-old-order, the-salted-ground]
        plot:
          kind: forgotten war
          villain: schemer
          names: {courier: [Hester Post, Dilys Trotter, Marjory Spurr, Kit Lightfoot]}
          tool_in: lever
          situation: "Nobody told the goblin sappers of {place} that the war ended ninety years ago. They are still tunnelling towards the enemy, behind a great clockwork borer. Their sergeants have always known, and have kept everyone safe by steering it in circles with a lodestone. Last month {villain}, {a-villain}, turned up claiming to be the new general, and straightened the course. The tunnel will come up under the market square of {town}, and {villain} will follow it with an army."
          heading: Dispatches
          events:
            - id: treaty
              text: "The peace treaty says that {town} must pay the sappers until they are told to stop. The messenger never told them. The town has since found it cheaper not to."
              told: "There is one paper in the town chest that the council will not have read aloud."
            - id: general
              text: "{villain} came with a forged commission, and the sappers were overjoyed to have an officer. {keeper}, their sergeant, objected and was confined to her dugout ({keeper-room})."
              told: "Somebody has bought the general's hat from the players' wardrobe."
            - id: upset
              text: "{villain} had the lodestone taken from beside the steering needle ({control-room}). The borer is digging straight, and its iron moles are loose in the walls. It will reach the square at noon in two days, on market day."
              told: "That thing has gone round and round since my grandfather's time. Now it is coming this way."
          hook: "A ridge is crossing the common, and horseshoes are being pulled into the ground. It will reach the market square at noon in two days."
          who:
            - "**{villain}** ({heart-room}) wants to take {town} from below, with the sappers going first."
            - "**{keeper}** ({keeper-room}), the hereditary sergeant, wants her sappers kept alive and happy. She does not fight."
            - "**The sappers** ({lever-room}) are forty goblins who have only ever dug. They do not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, whose beds the circling borer used to turn."
            - "**{courier}** ({chief-room}), the messenger's granddaughter, has come to deliver the peace. She does not fight."
          true_rumours:
            - "{courier} found a sealed letter in her grandfather's boot, and has gone up to the old siege lines with it."
            - The town treasurer once worked out a long sum about goblins, and had to lie down.
          false_rumours:
            The goblins hate {town}.: They have never heard of it. They are looking for a castle.
          sides:
            neighbours:
              wants: The borer going in circles again. They like the sappers, and have always kept the secret.
              alarm: They jump on to planks, and throw their spades as far as they can.
              later: Another worm bed has caved in, and they have let {courier} go.
            nobody:
              alarm: Every mole within earshot comes to see, and arrives in three rounds.
              later: A new mole hole has opened a crawlway between two rooms.
            followers:
              wants: To keep the borer straight, and to keep all news away from the sappers.
              alarm: They fall back to {heart-room}, strewing nails behind them to bring the moles.
              later: They have moved the scaling ladders up to {heart-room}.
              doings:
                - {doing: "pretending to be staff officers", sign: "'Is a major more than a colonel?'", want: "They salute anyone who shouts at them with enough confidence ({talk})."}
                - {doing: "sitting on a plank, with their weapons hung from the roof", sign: "A whirr goes by, and everyone holds their breath.", want: "They need a round to get their weapons down."}
                - {doing: "dividing up a map of the market stalls", sign: "'I want the pie man.'", want: "They let slip that the sappers are to go up first, to use up the town's arrows."}
              errands:
                - {doing: "hunting for a woman with a letter", want: "They have orders to burn it unread, and will follow any false trail."}
                - {doing: "taking the sappers a ration of rum", want: "They can be followed to {lever-room}."}
              loot: [dragged underground by the moles, "the sappers' collection for the new general"]
          heart:
            shows: [general, treaty]
            people: {doing: "waiting on the duckboards, under a huge plumed hat", sign: "A voice demands to know how much further.", want: "{villain} offers the party one side of the market square to loot. In a fight {villain} stays on the duckboards, and has the guards throw horseshoes at the party to draw the moles."}
            text: A sealed **commission** is pinned over the ear trumpet.
            notes: ["**Commission:** it makes {villain} a general. The seal is a jam label, and the back is a page of the peace treaty. Shown either side, the sappers ({lever-room}) stop obeying {villain}. The treaty side also tells them about their pay."]
          keeper:
            side: nobody
            shows: [general, treaty]
            changes: [control, heart]
            foremost: true
            text: "{keeper-look} is under arrest, guarding herself, and drawing on a **map**."
            notes:
              - "**Map:** it shows a third course, to the sheep field where the enemy castle stood. \"{keeper-saying}\" If she sets the needle ({control-room}), the borer will come up there harmlessly and be wrecked. The sappers could then win their war, if someone from {town} would surrender. She gives {gift} to anyone who spares their feelings."
          chief:
            side: neighbours
            shows: [treaty, upset]
            changes: [lever]
            people: {doing: "standing in a row, looking very innocent", sign: "Someone muffled demands to be let out.", want: "{chief} says that the borer's circles made the best worm beds in the country, and begs the party to restore them. The farmers lend wooden clogs and tell how the moles hunt. They let their prisoner go if asked firmly."}
            text: The corner of a yellowed **letter** pokes out of a hamper {nook}.
            props: [{kind: crate, spot: corner}]
            notes: ["**Letter:** the order to stand down, held by {courier}, whom the farmers have shut in. It grants the sappers ninety years' pay, at the expense of {town}. She says that they have a right to know, and will surrender to them herself if that would be kinder."]
          lever:
            shows: [general, upset]
            changes: [heart, control]
            foremost: true
            door: Small voices are singing a marching song, very fast.
            text: Forty goblin **sappers** run in a treadwheel, wearing their best. A black **stone** hangs from their flagpole.
            props: [{kind: winch, spot: corner}]
            notes:
              - "**Sappers:** they wind the moles. The letter from {chief-room}, or {talk}, convinces them that the war is over. They sit down and cry, and every mole runs down, even in {heart-room}. The borer carries on. They can never be made to dig in circles again."
              - "**Stone:** {tool}, a lodestone, promoted to regimental mascot. They lend it to anyone who outranks a corporal."
          beats:
            - side: nobody
              shows: [treaty]
              text: A leather **satchel** has been pushed down through a hole in the roof {nook}.
              notes: ["**Satchel:** it holds a letter from the council of {town} to an earlier sergeant (handout), and an empty tea tin. A fresh tin has come every year since."]
              handout:
                title: To the Sergeant, in Confidence
                text: ["We understand that you have noticed about the castle.", "If your men were told, we should owe them more than the town is worth. If they arrived, there would be unpleasantness.", "We enclose a lodestone, and some tea."]
                signed: The Council
            - side: neighbours
              shows: [treaty, upset]
              people: {doing: "coaxing worms out of a heap of fallen earth", sign: "Someone drums softly on the ground.", want: "They ask the party, if it meets a sapper, to say that the war is going well."}
              text: A straw **soldier** in enemy colours stands {nook}, full of spoon holes.
              props: [{kind: dummy, spot: corner}]
              notes: ["**Soldier:** the farmers put him out every year, so that the sappers have someone to capture. Whoever wears his coat is taken prisoner by the sappers ({lever-room}), given tea, and listened to with respect."]
            - shows: [general]
              people: {doing: "nailing rungs on to very short ladders", sign: "Hammering, and an unkind laugh.", want: "They call the sappers 'the first wave', and have not made any ladders for coming back."}
              text: A **battle plan** is chalked on a door {nook}.
              notes: ["**Battle plan:** {villain}'s. The sappers go up first, unarmed, and {band} follow when the town has run out of arrows. The door can be carried. Shown it, the sappers ({lever-room}) hand over the lodestone and wind no more moles."]
            - side: nobody
              shows: [general, upset]
              text: A small **kitbag** lies {nook}, with a pair of trembling ears sticking out.
              props: [{kind: sacks, spot: corner}]
              notes: ["**Kitbag:** it hides the only deserter in ninety years. He saw a price tag on the general's hat, and ran. He knows the way to the sergeant ({keeper-room}) and to the needle ({control-room}), and asks what a war is actually like."]
          endings:
            Round again: "If the needle is drawn aside and nobody is told, the borer goes back to its circles. The worm beds recover, {town} pays nothing, and {keeper} reports 'Nearly there'. Another generation of sappers lives and dies in the dark."
            Stood down: "If the borer is stopped and the sappers learn the truth, {town} must sell its common and its bells to pay them. They are rich, and have no idea what to do in the mornings. The worm farmers take up spades, and {keeper} is not forgiven for years."
            A famous victory: "If the borer comes up in the sheep field and someone surrenders, the sappers march out in triumph. They ask for no pay, only the field. {town} must call itself conquered once a year, and the worm beds are finished. {keeper} gets a medal."
            Market day: "If the borer arrives, the square falls in with the market on it. Few of the sappers survive being first up, and {villain} takes the town."
    - places: [the Magpie Market, the Swap Hole, Finders' Hollow, the Thieves' Midden, Granny Nab's Bazaar, the Heap]
      titles:
        - Finders Keepers
        - Everything Must Go
        - Granny Nab's Last Bargain
        - The Market Under the Hill
        - Lost Property
        - No Refunds
        - A Name Going Cheap
        - The Bottom of the Heap
      built: Granny Nab, the goblin pedlar, dug {place} as a market where anything ever lost or stolen could be bought back at twice the price.
      fell: She took a wishing ring in part exchange, wished for more stock, and is still somewhere underneath it.
      scheme: to dig out the wishing ring and make all the kingdom's valuables go missing
      doom: The wish is still working, and {town}, which has lost its spoons and its weathercock, has started to lose whole sheds.
      approach: A thimble rolls past along the path, going uphill. It joins a trickle of buttons, gloves and spectacles, all heading for a hole beneath a thorn tree. There they bounce, one by one, down the steps.
      true_rumours:
        - Nobody within ten miles owns a matching pair of stockings.
        - The mayor's father bought his own wooden leg back three times.
        - Granny Nab never lied to a customer, and never needed to.
      false_rumours:
        Anything tied with string is safe from vanishing.: The string goes too.
        The market has a truce that none dares break.: It had one, but somebody stole it.
        The ring has two wishes left.: Granny Nab spent both on trying to stop it raining forks. Only the first wish still runs.
      sanctum:
        name: The Heap
        size: large
        use: treasure
        text: Lost belongings rise in a hill, and blank price **tickets** flutter down on it from nowhere. Near the bottom, beside a pedlar's barrow, one small **boot** sticks out.
        details:
          - Coins and hairpins tinkle without pause.
          - It smells like the back of every drawer.
          - A muffled voice seems to be haggling.
        props: [{kind: dais, spot: middle}, {kind: crate, count: 2, spot: scattered}, {kind: cart, spot: wall}]
        notes:
          - "**Tickets:** catch one, name something large that was ever lost, and slap it on a foe. The thing lands there a round later: {maim} ({dodge} avoids)."
          - "**Boot:** three successes at {force} pull out Granny Nab, alive and cross. If she is haggled into selling the business, the buyer can end the wish. Her float is worth {worth}."
      workings:
        builders: Granny Nab's stallholders
        heart: the Heap
        flow: the trickle of lost things
        control: the shop sign
        tool: the CLOSED board
        hazard: the falling stock
        upset: opened the shop
        remedy: shut up shop
        trouble: The wish sent only oddments while the sign said CLOSED, but now it is stocking up in earnest, and from a height.
        symptom: The parish pump has gone missing, and so has the man who went to look for it.
        loss: the drifts of buttons and pins that they sorted for a living lie under tons of furniture
        gain: nothing valuable goes missing outside opening hours
        work: draw up a stock list that shows where in the Heap the ring lies
        lure: every bone that was ever buried and forgotten
        cure: "Hang up the CLOSED board ({control-room}) so that the Heap stops growing, then pull out Granny Nab and buy the business ({heart-room})."
        cured: the shop is shut and Granny Nab has sold up
        locals: button sorters
        zones: [Small Goods, The Bazaar, Goods Inward]
        keeper:
          names: [Young Filch, Tuppence, Nab's Dob, Little Snaffle]
          pronoun: he
          title: Granny Nab's Saturday boy
          look: an elderly goblin in a child's apron and a padded hat
          saying: She said mind the shop, back in five minutes. I'm minding it.
          gift: {name: the Homing Label, power: "whatever it is tied to turns up in its owner's pack at dawn, however it was lost, sold or thrown"}
        control_room:
          name: The Shop Front
          door: A shop bell jangles without stopping.
          use: other
          text: A stolen bow window is set in the {wall} wall. In it hangs a **sign** that says OPEN, glowing with eagerness. Two bare **hooks** stick out above the word.
          props: [{kind: mirror, spot: wall}, {kind: desk, spot: middle}, {kind: bell, spot: corner}]
          notes:
            - "**Sign:** covered, it stops deliveries ({lesson-room}) after one last rush. The wish then takes its closing order: the best small thing from each pack goes to the top of the Heap ({heart-room})."
            - "**Hooks:** the CLOSED board is in {tool-room}. The wish does not believe a home-made one for long. GONE TO LUNCH or the like holds for half an hour, on {talk}, and no excuse works twice."
        lesson:
          name: Hats and Gloves
          door: A flutter, a whistle, and a plop.
          use: storage
          text: A paper **ticket** drifts down from the bare roof and settles. A moment later a boot lands exactly on it. The **counter** is deeply dented.
          props: [{kind: desk, spot: wall}, {kind: trash, count: 2, spot: scattered}]
          notes:
            - "**Ticket:** each names what is coming, and that lands on it one round later, wherever it has been moved to: {hurt}, in this department. Tickets cling to clothes. One shut in a box or a book waits until it is let out."
            - "**Counter:** under it is a tin of three tickets, caught in time and marked ANVIL, GOAT and MILLSTONE. Each is good for {maim}, or a goat."
        crossing:
          name: Furniture and Outbuildings
          door: A long whistle, and a crash with drawers in it.
          use: hall
          text: White **tickets** fall like snow on a field of smashed wardrobes. In the middle stands an entire garden **shed**. A rack by the door holds fans.
          props: [{kind: rubble, count: 2, spot: scattered}, {kind: crate, spot: middle}, {kind: rack, spot: wall}]
          notes:
            - "**Tickets:** anyone who simply walks across collects one ({spot} to notice), and then a dresser: {maim} ({dodge} halves). A fan or a flapped cloak keeps them off two people, and can steer them at others."
            - "**Shed:** a safe halt halfway. Inside, a man from {town} is potting onions, and has not noticed. He would like to be told when it is teatime."
        keeper_room:
          name: Under the Counter
          door: Mattress stuffing and cold cocoa.
          use: bedroom
          nook: under the mattresses
          text: Layers of lost mattresses are lashed to the roof. Beneath them hangs a small framed **card**, much thumbed.
          props: [{kind: bedroll, spot: corner}, {kind: desk, spot: wall}]
          notes: ["**Card:** Granny Nab's rules, for {keeper}. 'Never give. Never lie. Never refuse a third offer if it has something shiny thrown in.' The last will serve in {heart-room}."]
        last_fight:
          - "**If the shop is shut** ({control-room}), only a last few tickets are falling, and one success frees Granny Nab. While it is open, a ticket settles on somebody every round, friend or foe, and she must be haggled with where she lies."
        rooms:
          - name: The Sorting Trays
            door: A few buttons rattle, somewhere underneath.
            zone: 1
            size: large
            use: workshop
            nook: beside the last sound tray
            text: Long trays were laid out here for buttons, by number of holes. A **rowing boat** has landed across them.
            props: [{kind: trough, count: 2, spot: rows}, {kind: boat, spot: middle}]
            notes: ["**Rowing boat:** still wet. Carried upside down by three people, it turns the first delivery that hits it and most of the second."]
          - name: The Odd Sock Exchange
            door: A vast, woolly hush.
            zone: 1
            use: storage
            nook: in a hollow among the socks
            text: Single **socks** lie chest deep from wall to wall, and no two are alike.
            props: [{kind: sacks, count: 3, spot: scattered}]
            notes: ["**Socks:** everyone moves at {slow}, in silence, and nothing that falls here does harm. {search} finds one that the searcher lost as a child, with somebody's savings in it: {worth}."]
          - name: The Returns Desk
            door: A little flap swings to and fro.
            zone: 1
            use: other
            nook: in front of the desk
            text: A desk stands at the top of a greased slope, behind spikes. On it is an unused wooden **stamp**.
            props: [{kind: desk, spot: wall}, {kind: slope, spot: middle}]
            notes: []
            relic: {name: the Refund, power: "once a day, anything smaller than a cart that is stamped with it goes straight back to its rightful owner", where: "**Stamp**, still in its wrapping ({climb})"}
          - name: The Street of Stalls
            door: Awnings flap, and something rolls off one.
            zone: 2
            size: large
            use: hall
            nook: between two stalls
            text: Stalls lean together under torn **awnings**. Their boards offer KEYS, OTHER KEYS and THE THING YOU JUST PUT DOWN.
            props: [{kind: table, count: 3, spot: rows}]
            notes: ["**Awnings:** stretched to catch stock. Whatever falls on one bounces to the other side of the street, with full force. A person can do the same, with {balance}."]
          - name: Tempers, Voices and Nerve
            door: Tiny, corked shouting.
            zone: 2
            behind: The Street of Stalls
            use: laboratory
            nook: behind the bottle rack
            text: This stall deals in things that people lose without dropping. Three **bottles** are left, one of them red and hopping.
            props: [{kind: shelves, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Bottles:** a smith's temper makes whoever it hits attack the nearest creature for a round ({resist} resists). A sergeant's voice gives one order, very loudly. A bridegroom's nerve ends any fear."]
          - name: The Lost Dogs' Home
            door: Many hopeful claws on a gate.
            use: menagerie
            nook: beside the pen
            text: A pen holds a tortoise, some ducks and an old **sheepdog**, each with a price round its neck.
            props: [{kind: cage, spot: middle}, {kind: trough, spot: wall}]
            notes: ["**Sheepdog:** she has learned about tickets, and barks at whoever has one on them. She follows anyone who opens the gate, will not fight, and belongs to a shepherd of {town}."]
          - name: The Valuer's Den
            door: Scales clink, with a thumb on them.
            zone: 3
            use: treasure
            nook: behind the scales
            text: A ring-shaped dent shows in a velvet pad. Beside it lies a **receipt**, under a drift of forks.
            props: [{kind: desk, spot: wall}, {kind: trash, spot: middle}]
            notes: ["**Receipt:** 'Took one ring, for a used kettle. Wishes go with the business. Good during opening hours only.' The forks are silver, and the unbent ones fetch {worth}."]
          - name: Granny's Back Room
            door: Peppermints and pipe ash.
            zone: 3
            behind: The Valuer's Den
            use: bedroom
            nook: behind the armchair
            text: A cup of tea waits beside an armchair, under fifty years of dust. An **umbrella** leans there, where she forgot it.
            props: [{kind: chair, spot: middle}, {kind: bed, spot: wall}]
            notes: []
            relic: {name: Granny's Gamp, power: "once a day, anything that falls on it while it is open, up to a shed, slides off on to a spot of the holder's choosing", where: "**Umbrella**, the only thing that she ever lost"}
        glimpses:
          - name: The Ways
            size: tiny
            text: Several short lengths of **footpath** are rolled up in a corner.
            props: [{kind: rug, spot: corner}]
            notes: ["**Footpath:** these are the ways that travellers have lost. One, unrolled, leads to the way out from wherever it is, once."]
          - name: The Pump
            size: tiny
            text: A village **pump** is stuck head down in the floor, dripping.
            props: [{kind: well, spot: middle}]
            notes: ["**Pump:** from {town}, and priced at double. It still draws from the same well."]
          - name: The Clocking-On Nook
            size: tiny
            text: A rack holds sixty dusty **cards** and one clean one.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Cards:** the clean one is {keeper}'s. He has written 'Kept shut' on it daily, and is still on a boy's wage."]
        passages:
          - Thimbles and hairpins hurry along the gutter, jostled by a warming pan.
          - A paper ticket lies on the floor, marked SMALL CHURCH. Nothing has happened yet.
          - A weathercock is buried to the tail in the floor.
          - Spectacles crawl along the foot of the wall like crabs.
          - An arrow says MORE BARGINS, and a cartwheel is following it.
          - A front door leans here, with the milk still beside it.
          - The roof is quite unmarked. The floor looks as though it had been pelted with teapots.
          - A loose button tugs at its thread, eager to go on ahead.
        strays:
          - {doing: "lying on a great many other animals' bones", sign: "A contented gnawing.", want: "Nobody is troubled who does not look at the bones."}
          - {doing: "trying to scratch off a price ticket", sign: "Furious scratching, and a distant whistle.", want: "A mangle is due in two rounds. Whoever takes the ticket off first has made a friend."}
          - {doing: "standing dazed in the wreck of a hen house", sign: "Feathers and planks settle.", want: "This is new stock, an hour out of the forest. Any open door is taken gladly."}
        labours:
          - {doing: "trying every ring in a barrel, one by one", sign: "A click, a pause, and a ring thrown away.", want: "Any ring handed over is carried at once to {heart-room}."}
          - {doing: "stacking wardrobes as fast as they land", sign: "A crash, a scrape, and a crash.", want: "Anyone who stands still with a price on them is stacked, unharmed."}
        victims: [a customer who was just looking, a button sorter who stopped to read a ticket, "a widow of {town}, come about a teapot"]
        chests:
          - A pirate's **chest** has arrived with the sand and the X still on it.
          - A **chest** is labelled FOR THE NOON COACH, THIS WAY UP, and is not.
          - A miser's **chest** has come with its floorboards.
          - A stallholder's **chest** says CONTENTS MAY HAVE BEEN YOURS.
          - A bride's **chest** is ticketed LOST IN THE MOVE, and has been marked up twice.
          - A sea **chest** is still dripping, and has a limpet on its price.
        traps: [Granny Nab set it for shoplifters., "Somebody lost it, and it arrived set."]
        suits: [going-going, the-job-at-midnight, the-great-removal, the-old-order, the-salted-ground]
        plot:
          kind: special order
          villain: schemer
          names: {widow: [Goody Marten, Mistress Fairlie, Bess Harbottle, Dame Lovell]}
          tool_in: chief
          situation: "Everything that gets lost ends up in {place}, a goblin market. First a paper price ticket flutters down, and then the thing itself falls on top of it. The founder, Granny Nab, wished for more stock, and has been buried under it for fifty years. While the shop was shut, only buttons came. Now {villain}, {a-villain}, has opened it, hoping to buy the wish and make every treasury in the kingdom go missing. The deliveries are getting bigger."
          heading: Recent trading
          events:
            - id: upset
              text: "{villain} had the CLOSED board taken down ({control-room}), since nothing valuable goes missing while the shop is shut. The wish began restocking, and now takes things that were not even lost."
              told: "The old goblin market has opened again. That was the day the pump went."
            - id: coach
              text: "A ticket came down for the night coach, lost in a fog twenty years ago with six people aboard. It is due in three days. {neighbours} have kin on it, so they hid the CLOSED board ({chief-room})."
              told: "{widow} has taken off her black, and is airing her husband's shirts."
            - id: town
              text: "Then a ticket came down for {town} itself ({heart-room}). It is due on the same day, an hour after the coach. Shutting the shop cancels both orders."
              told: "The carrier missed the town twice last week, and he was born here."
          hook: "The parish pump has gone missing, and so has the man who went to look for it. A price has appeared on the town gate, with the words DELIVERY IN THREE DAYS."
          who:
            - "**{villain}** ({heart-room}) wants to talk Granny Nab into selling her business, wish and all."
            - "**Granny Nab** ({heart-room}) is alive under the Heap, and has refused two offers."
            - "**{keeper}** ({keeper-room}), her Saturday boy, knows how the shop works and wants to go home. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who want the shop open until the coach comes."
            - "**{widow}** ({chief-room}) is the coachman's wife. She does not fight."
          true_rumours:
            - A cat that went missing nine years ago has walked home from the hill, no older, with a price on its collar.
            - The night coach drove into a fog twenty years ago, and not so much as a wheel was found.
          false_rumours:
            The button sorters opened the shop, to get rich.: "{villain} opened it. The sorters are only keeping it open."
          sides:
            neighbours:
              wants: Three more days. They promise to shut the shop the moment that the coach lands.
              alarm: They look up first, and then run to {chief} ({chief-room}).
              later: A cottage from {town} has landed among them, and its owner has things to say.
            nobody:
              alarm: Nothing notices, among the crashes.
              later: A haystack has been delivered across the way that the party came.
            followers:
              wants: To dig down to Granny Nab, and to keep the sign uncovered.
              alarm: They climb the Heap ({heart-room}), where there is plenty to throw.
              later: They have dug as far as Granny Nab's knees, and been kicked.
              doings:
                - {doing: "checking each other's backs for tickets", sign: "'Anything?' 'No. Me?'", want: "Told that there is one on them, they scatter for a round."}
                - {doing: "opening a stack of lost luggage", sign: "A strap is unbuckled, and someone says 'Socks again.'", want: "They will swap the way to {lever-room} for help with a lock."}
                - {doing: "gathered round an old wooden horse on wheels", sign: "A gruff voice says, 'That was mine.'", want: "One of them has found his childhood here, and they have no stomach for a fight."}
              errands:
                - {doing: "looking for something shiny to throw in with an offer", want: "They take the brightest thing that the party has, and hurry off to {heart-room}."}
                - {doing: "carrying a ticket marked BULL at arm's length", want: "It is due in two rounds, and they would love to hand it over."}
              loot: [picked out of the Heap, still wearing its price ticket]
          heart:
            shows: [town, coach]
            people: {doing: "haggling with a small boot", sign: "'That is my final offer.' A muffled cackle.", want: "{villain} offers to cancel the town and let the coach arrive, if left to buy the business. In a fight {villain} stays high on the Heap, and has the guards slap tickets on the party."}
            text: One **label** as big as a door lies on the summit.
            notes: ["**Label:** the ticket for {town}, which will land on it in three days. Fetching it takes {climb}. It cannot be torn or burnt, but it folds. Shut in a box, it waits for as long as the lid stays closed. The shop would meanwhile go on taking the town's sheds."]
          keeper:
            side: nobody
            shows: [town, coach]
            changes: [heart, lever]
            foremost: true
            text: "{keeper-look} is writing up a **delivery list**, with his head well down."
            notes:
              - "**Delivery list:** the coach, then {town}, and before them eleven cottages. \"{keeper-saying}\" {keeper} says that Granny Nab will take any third offer with something shiny in it, and {villain} has made two. The buyer may end the wish or keep it. He mentions the order book ({lever-room}), and gives {gift} to whoever says that he can go home."
          chief:
            side: neighbours
            shows: [coach, town]
            changes: [control]
            people: {doing: "piling feather beds on one spot of floor", sign: "'More to the left. He always pulled to the left.'", want: "{chief} has a daughter on the coach, who will still be seven. The sorters know about the town's ticket, and swear that an hour is plenty of time to shut the shop. They give up the board only for a promise to get the coach first."}
            text: A woman in her best bonnet sits on a painted **board** {nook}, holding a **ticket**.
            props: [{kind: bed, spot: corner}]
            notes:
              - "**Board:** {tool}. {widow} does not resist if she is lifted off it."
              - "**Ticket:** ONE COACH, FOUR HORSES, SIX SOULS, SLIGHTLY DAMP. It must be lying on something soft when the coach arrives."
          lever:
            shows: [coach, upset]
            changes: [chief, heart]
            people: {doing: "trying to remember what to call one of their number", sign: "'You. Thingy. Him.'", want: "He ordered a lost sandwich, and paid for it. They dare the party to try."}
            text: A fat **book** marked SPECIAL ORDERS is chained up {nook}, with a pen.
            props: [{kind: lectern, spot: corner}]
            notes:
              - "**Book:** while the shop is open, any one lost thing that is ordered here arrives at once, wherever the customer says. That could be the coach, or a lost anchor over {villain} ({maim}). The order must be signed, and the shop keeps the name. Nobody remembers it again, not even its owner. Each person can order once."
          beats:
            - side: neighbours
              shows: [coach]
              people: {doing: "sewing buttons on to six new coats", sign: "Someone wonders whether he will have grown.", want: "They tell the party about each passenger, at length, so that it will be harder to refuse."}
              text: A faded **poster** has been pinned up {nook}, with fresh flowers under it.
              notes: ["**Poster:** it asks for news of the night coach (handout). {widow} has put up a new copy every year."]
              handout:
                title: Lost
                text: ["The night coach, last seen entering a fog.", "Aboard: the coachman, a midwife, two brothers, a bridegroom, and a girl of seven travelling alone for the first time.", "Any news gladly paid for. I have kept his supper."]
                signed: "{widow}"
            - side: nobody
              shows: [town]
              text: A **signpost** is stuck upright in the floor {nook}, with turf still on its foot.
              notes: ["**Signpost:** it says {town}, ONE MILE. The wish is taking the ways to the town first, so that it will be properly lost. Its arm now points at the ticket in {heart-room}, whichever way it is carried."]
            - shows: [town, upset]
              people: {doing: "pegging out streets on the floor with string", sign: "'The church will have to go in the passage.'", want: "They have realised that a town will not fit in here, and that they will be under it. They need little persuading to run."}
              text: A **map** of the kingdom is spread out {nook}, stuck with gold pins.
              notes: ["**Map:** each pin is a treasury that {villain} means to have go missing. {town} has been rubbed out, and marked 'unavoidable'. Shown this, the sorters ({chief-room}) stop trusting any promise from {villain}."]
            - side: nobody
              shows: [coach, upset]
              text: A small **boy** in old-fashioned clothes sits {nook}, with a price tied to his ear.
              notes: ["**Boy:** he got lost at a fair sixty years ago, and was delivered this morning. He is unhurt, and thinks that it is the same afternoon. His little sister in {town} is now a grandmother. Others like him will come only if the shop stays open."]
          endings:
            Early closing: "If the shop is shut at once, {town} is safe and the coach never comes. The sorters go back to their buttons, and do not speak to the party. If Granny Nab sells up, {keeper} goes home at last."
            The coach comes in: "If the coach is ordered or waited for, six people climb down and complain of the fog. Ordering it costs someone a name, and waiting costs {town} eleven cottages. {widow} is now twenty years older than her husband, and he does not mind."
            Under new management: "If the party buys the business and keeps the wish, it can cancel the town and open on chosen days. Lost people come home every year, and something that was not lost goes missing each time. {keeper} asks for a rise. If {villain} is the buyer, the king is bankrupt by spring."
            Delivered: "If the town's ticket falls due, {town} arrives on top of the Heap, in pieces. Granny Nab has it priced by evening."
    - places: [the Giant's Pillow, Snore Hollow, the Warren of Old Gorm, the Skull Burrow, the Big Man's Barrow, Marrow Deep]
      titles:
        - Lodgers in a Giant's Grave
        - The Bones of Old Gorm
        - Fee, Fie, Foe
        - A Roof of Ribs
        - The Giant's Last Tooth
        - Marrow and Mischief
        - The Hill Has a Headache
        - What the Shaman Woke
      built: Goblins burrowed {place} into the grave mound of the giant Gorm, and lived for generations on what had been buried for his journey.
      fell: When the last great cheese was finished, their shaman drummed on the giant's skull to ask for more, and the skull asked who was there.
      scheme: to raise the giant's bones and ride to war inside his skull
      doom: Gorm is remembering how to stand, and his first stride will come down on {town}.
      approach: The hill is long and narrow, with two knolls at one end exactly like feet. Smoke has stained a row of holes along its side. Under a stone shaped like an ear, steps wind down.
      true_rumours:
        - The giant was buried with food for a thousand years, and the goblins got through it in ninety.
        - The two knolls at the end of the hill were further apart last year.
        - The millpond is one of Gorm's footprints, and it points at the church.
      false_rumours:
        Gorm was a gentle soul.: The song about him has forty verses, each a village.
        His bones are solid silver.: One filling was, and it is long gone.
        The goblins are his children.: They were closer to being his mice.
      sanctum:
        name: The Giant's Skull
        size: large
        use: shrine
        text: A curve of **teeth** like gravestones grips the end of a great clay stem. A shaman's **drum** stands under the dome, where a slow light comes and goes.
        details:
          - A slow thought passes through, like pressure.
          - The bone underfoot is faintly warm.
          - Wind moans in the sinuses.
        props: [{kind: stalagmite, count: 4, spot: rows}, {kind: cauldron, spot: middle}]
        notes:
          - "**Teeth:** each gives {cover}, so foes stand there. Hit the rotten one, even with a pebble, and the jaw clenches: {maim} to anyone among them ({dodge} avoids)."
          - "**Drum:** beaten, it makes a voice boom 'WHO'S THERE?' A soothing 'Nobody, go back to sleep' ({talk}) settles him for good. The gold-tipped drumsticks are worth {worth}."
      workings:
        builders: the first lodgers
        heart: the giant's skull
        flow: the pipe smoke
        control: the giant's pipe
        tool: the giant's flint
        hazard: the bone twitch
        upset: put out the giant's pipe
        remedy: light the giant's pipe
        trouble: Only poppy smoke kept Gorm drowsy, and now the feeling is coming back into his bones, a room at a time.
        symptom: The long hill has stopped smoking, and has crossed its ankles.
        loss: the hams and eels that they cured in his chest have gone green
        gain: a giant must be awake before he can be steered
        work: plait reins that will fit the nerves behind his eyes
        lure: more marrow than there is anywhere else in the world
        cure: "Light the pipe ({control-room}) to make Gorm drowsy, then beat the drum in his skull and tell him that nobody is there ({heart-room})."
        cured: the pipe draws and Gorm has had his answer
        locals: ham smokers
        zones: [The Legs, The Ribs, Upstairs]
        keeper:
          names: [Mother Wheeze, Old Dottle, Auntie Shag, Nan Kipper]
          pronoun: she
          title: the shaman who knocked
          look: a smoke-brown goblin with mufflers tied round her shoes
          saying: I only asked about the cheese. I have been keeping him quiet ever since.
          gift: {name: the Little Pipe, power: "once a day it blows one smoke ring, which sends a creature of any size to sleep for three rounds unless it passes {resist}"}
        control_room:
          name: The Pipe Bowl
          door: Wet ash and poppies.
          use: other
          text: A clay **bowl** as big as a haystack rests in a hand of bones. It is packed with sodden leaves. A steel **plate** on its rim is scored by sparks.
          props: [{kind: vat, spot: middle}, {kind: bones, count: 2, spot: scattered}, {kind: ladder, spot: wall}]
          notes:
            - "**Bowl:** once it is lit, Gorm draws on it, and the twitching stops ({lesson-room}). Smoke gives {conceal} everywhere, and anyone who sits down to rest must pass {endure} or sleep until kicked."
            - "**Plate:** the flint is in {tool-room}, and its spark would light a pond. Otherwise the leaves need all the party's oil, and someone to climb in and stir: {hurt}, and no eyebrows."
        lesson:
          name: The Funny Bone
          door: A creak, a twang and a clack.
          use: other
          text: A yellow **sinew** runs across the room to a joint like two boulders. Washing hangs on it. When a drip lands there, the **bones** jump.
          props: [{kind: bones, count: 2, spot: middle}, {kind: rack, spot: wall}]
          notes:
            - "**Sinew:** a light touch makes it quiver, and a breath later the nearest bones snap together: {hurt} to anyone between. A hard, steady grip numbs it for as long as it is held. Every sinew in him is the same."
            - "**Bones:** the floor is swept clean exactly as far as they reach. A feather duster hangs nearby, labelled NEVER."
        crossing:
          name: The Rib Cage
          door: A long groan, like a barn trying to yawn.
          use: hall
          text: Great **ribs** arch up on both sides, flexing. The only path is along the spine, through a fringe of dangling **nerves** as fine as hair.
          props: [{kind: pillar, count: 3, spot: rows}, {kind: web, spot: middle}]
          notes:
            - "**Ribs:** he is ticklish. Anyone who tiptoes, or trails a cloak, sets them clashing: {maim} ({dodge} halves). Stamping through in heavy boots is perfectly safe, but {noise}."
            - "**Nerves:** gathered up in a tight fist ({force}), they go dead while the others pass. A feather blown in from the doorway springs the ribs on whoever is inside."
        keeper_room:
          name: The Poppy Loft
          door: A sweet, heavy smell that makes the knees bend.
          use: storage
          nook: under the drying lines
          text: Every hard corner has been padded with moss. **Bundles** of poppy and hops hang from the drying lines.
          props: [{kind: rack, count: 2, spot: wall}, {kind: bedroll, spot: corner}]
          notes: ["**Bundles:** {keeper}'s own blend. Three are dry. One, burnt, numbs all the bones in a room for ten minutes, and is worth a second try at soothing him ({heart-room})."]
        last_fight:
          - "**If the pipe is lit** ({control-room}), smoke pours from the stem and gives {conceal}, and the foes, who have had most of it, act last. If not, Gorm is too wide awake to believe in Nobody, and asks who said that."
        rooms:
          - name: The Left Boot
            door: Leather, and a smell with a long history.
            zone: 1
            size: large
            use: barracks
            nook: down by the heel
            text: Bunks line a leather hall. At the far end five huge **toes** have pushed through the bedding, and are slowly wiggling.
            props: [{kind: bed, count: 2, spot: wall}, {kind: bones, spot: corner}]
            notes: ["**Toes:** the least wears a gold ring the size of a collar, worth {worth}. It comes off with grease. Tugging it dry earns a kick, for {maim} ({dodge} avoids)."]
          - name: The Smokery
            door: Meat that has stopped being bacon.
            zone: 1
            use: kitchen
            nook: below the lowest rail
            text: Green **hams** hang from rails in perfectly clear air. Above them the bone is black with years of smoke.
            props: [{kind: rack, count: 3, spot: rows}]
            notes: ["**Hams:** the old brown ones at the back are sound, and steeped in poppy. Anything that eats a whole one sleeps for a day. There are two."]
          - name: The Hip Pocket
            door: Fluff, in rolling drifts.
            zone: 1
            use: storage
            nook: among the fluff
            text: The walls are tweed. Among boulders of fluff lie a conker like an armchair and a knotted **string**.
            props: [{kind: sacks, count: 2, spot: scattered}]
            notes: []
            relic: {name: Gorm's Reminder, power: "a rope that never breaks; anyone tied with it forgets what they were about to do, and stands wondering until it is undone", where: "**String**, tied to remind him to get up"}
          - name: The Cheese Quarry
            door: A ghost of cheddar.
            zone: 2
            size: large
            use: dining
            nook: on the quarry floor
            text: Terraces, ladders and little railways wind down the inside of an empty **rind**.
            props: [{kind: ladder, spot: wall}, {kind: cart, spot: middle}]
            notes: ["**Rind:** ninety years' eating. {search} finds one last seam, the size of a brick. Gorm can smell it; put between his teeth ({heart-room}), it stops him listening to anyone else for three rounds."]
          - name: The Indigestion
            door: Armour shifts, in a heap.
            zone: 2
            behind: The Cheese Quarry
            use: sepulchre
            nook: beside the heap
            text: Where a stomach once was, dented helmets lie in a mound. One **sword** stands upright in the backbone.
            props: [{kind: bones, count: 3, spot: scattered}]
            notes: []
            relic: {name: Heartburn, power: "anything that bites or swallows its bearer takes {maim} and spits them out", where: "**Sword**, which killed him from inside; he flinches as it is drawn ({force})"}
          - name: The Heart's Place
            door: One thud, and a very long wait.
            zone: 2
            use: other
            nook: against the breastbone
            text: A small, hard **stone** hangs in the middle of a large hollow. The rest has been let as lodgings.
            props: [{kind: crystal, spot: middle}, {kind: bedroll, count: 2, spot: wall}]
            notes: ["**Stone:** his heart. Chalk marks show one beat a year, then one a week, then hourly. By {nature}, he will stand up in four days."]
          - name: The Ear
            door: Every whisper comes back enormous.
            zone: 3
            use: other
            nook: in the outer curl
            text: The room coils like a snail shell. Its narrow end is plugged with **wax**, in which are stuck several mattresses.
            props: [{kind: bedroll, count: 2, spot: corner}]
            notes: ["**Wax:** dug out, it lets a speaker here pass for Gorm's own thoughts. He will try one simple idea, such as 'nod', which throws down everyone in {heart-room} for {hurt}."]
          - name: The Memory
            door: Faint screaming, fondly recalled.
            zone: 3
            behind: The Ear
            use: library
            nook: under the pictures
            text: Dim **pictures** swim over the bone. They show villages from above, and then the sole of a boot.
            props: [{kind: mural, count: 2, spot: wall}]
            notes: ["**Pictures:** the newest is {town}. The oldest is a vast woman saying 'Hush, Gormling'. Whoever uses that name at the drum ({heart-room}) needs no roll."]
        glimpses:
          - name: The Kneecap
            size: tiny
            text: A round bone **door** has a mat in front of it, and a mallet on a chain.
            notes: ["**Door:** a note says KNOCK, crossed out. One tap, and the whole leg jerks: everybody falls over, and {noise}."]
          - name: The Fingertip
            size: tiny
            text: One huge **finger** comes through the {wall} wall, and is drumming.
            props: [{kind: bones, spot: wall}]
            notes: ["**Finger:** it has worn through the floor in a few days. Given anything pipe-shaped to hold, it stops."]
          - name: The Mourner's Card
            size: tiny
            text: A **slab** as tall as a barn door is carved with letters a yard high.
            props: [{kind: mural, spot: wall}]
            notes: ["**Slab:** {decipher} gives 'Sandwiches by your left hand. Do not smoke in bed. Mother.'"]
        passages:
          - Tar coats the roof in long brown drips, all of them cold.
          - The passage is the inside of a bone, and has just turned over slightly.
          - A sinew hums along the wall, with a rag tied on it for a warning.
          - Pins and needles run through the floor, and up through the boots.
          - One last wisp of sweet smoke hangs in a hollow, with a bat asleep in it.
          - Shelves put up along this bone have all been thrown off it.
          - A ladder lies between two knuckles, in a great many pieces.
          - The air sucks inwards, hopefully, and is let out again with a grumble.
        strays:
          - {doing: "gnawing the end of a bone as long as a street", sign: "A steady grinding of teeth.", want: "The bone twitches every third round, and anyone who waits will see the gnawer flung aside."}
          - {doing: "trying to bury a knuckle that keeps moving", sign: "Earth flies, and is shaken off again.", want: "Help with the digging is accepted."}
          - {doing: "waking, very hungry, from years of smoky sleep", sign: "A huge yawn, and a rumbling stomach.", want: "One whiff of poppy would do it all again."}
        labours:
          - {doing: "lashing bones together with ship's cable", sign: "Rope creaks through a block.", want: "A touch on the nearest sinew undoes the day's work, and the workers."}
          - {doing: "rubbing the feeling back into a shin", sign: "Brisk, tireless scrubbing.", want: "Anyone who picks up a brush is left alone."}
        victims: [a ham smoker who dusted the wrong thing, a giant killer who came centuries late, "a walker from {town} who sat on the hill"]
        chests:
          - A **chest** that was the giant's snuffbox stands on end.
          - A swallowed **chest** has had its paint digested.
          - A lodger's **chest** is wedged between two small bones.
          - A **chest** is painted with the name of a village from the song.
          - A knight's **chest** has a tooth mark in it as wide as a spade.
          - A cheese miner's **chest** is stamped with a wedge and two crossed picks.
        traps: ["The giant's mother set it, for mice.", The first lodgers set it against the second.]
        suits: [the-forced-hand, the-last-game, the-hungry-winter, the-nest-in-the-works, the-fed-god, the-knocking]
        plot:
          kind: grievance
          villain: schemer
          tool_in: lever
          situation: "The hill called {place} is a dead giant, and its rooms are the gaps between his bones. Gorm was buried with food for his journey to the giants' heaven, but goblins moved in and ate it, so he has never set out. Their shaman keeps him drowsy with a huge pipe of poppy. Now {villain}, {a-villain}, has put the pipe out, and means to ride him to war. To get him on his feet, {villain} has told him that {town} ate his cheese."
          heading: Who ate the cheese
          events:
            - id: eaten
              text: "{keeper}'s people ate Gorm's provisions, and she woke him by knocking to ask for more. She has kept his pipe lit ever since, sooner than own up. {neighbours} moved in for the smoke."
              told: "Giants walk north when they die, if they have food for the road. That one never left."
            - id: upset
              text: "{villain} had the pipe doused ({control-room}). The feeling is coming back into Gorm's bones, and they snap shut on anyone who tickles them."
              told: "The hill has stopped smoking, and its temper is getting worse."
            - id: lie
              text: "Gorm asked where his cheese was, and {villain} blamed {town}. {band} have fitted reins to his nerves ({lever-room}). He will stand up in four days, and his feet already point at the church."
              told: "At night you can hear the hill muttering. It sounds like 'cheese'."
          hook: "The long hill has stopped smoking, and has crossed its ankles. Those who have measured its twitches say that it will stand up in four days."
          who:
            - "**{villain}** ({heart-room}) wants a giant to ride, and needs him angry."
            - "**Gorm** hears and speaks only in his skull ({heart-room}). He is slow and hungry, and believes whoever spoke last."
            - "**{keeper}** ({keeper-room}), the goblin shaman, is worn out with keeping him quiet. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, who live in his chest and need him to go on smoking."
          true_rumours:
            - "{town} has a whole winter's cheese in its store, which does not look good."
            - The old goblin in the hill has not slept a night through in forty years.
          false_rumours:
            The townspeople's ancestors robbed the giant's grave.: The goblins did. Only Gorm believes otherwise.
          sides:
            neighbours:
              wants: The pipe lit, and nothing else changed. They would give up their home only to save {town}.
              alarm: They take a firm grip on the nearest sinew, and wait.
              later: They have roped their beds to the ribs, ready for when the floor becomes a wall.
            nobody:
              alarm: Gorm flinches, and everyone in the room falls over.
              later: He has bent one knee, and a passage that was level is now a steep climb.
            followers:
              wants: To keep the pipe out, and to keep anyone else from talking to Gorm.
              alarm: They tickle the nearest sinew with a pole, and retreat to {heart-room}.
              later: They have poured another pond into the pipe bowl ({control-room}).
              doings:
                - {doing: "building a balcony between two bones", sign: "Sawing, and a deep, annoyed creak.", want: "They have paid for window seats on the march. One tickle throws the lot of them off."}
                - {doing: "rehearsing a chorus of townsfolk eating cheese", sign: "'Yum, yum,' say several voices, woodenly.", want: "They perform it nightly for Gorm. If captured, they will tell him that it is an act."}
                - {doing: "splinting each other's fingers", sign: "A yelp, and a bandage tearing.", want: "They have learnt to stamp and never tiptoe, and can be heard three rooms away."}
              errands:
                - {doing: "carrying buckets of water to the pipe", want: "They can be followed to {control-room}."}
                - {doing: "dragging a coil of ship's cable", want: "It is a spare rein, and leads to {lever-room}."}
              loot: [picked from between the giant's teeth, paid for a seat in the skull]
          heart:
            shows: [lie, eaten]
            people: {doing: "describing a town full of cheese to the roof", sign: "A vast, slow voice asks, 'ALL OF IT?'", want: "{villain} offers to steer round {town}, if the party will name another town to blame. In a fight {villain} shelters behind the teeth, and calls out to Gorm that the cheese thieves have come."}
            text: A **picture** of a town is propped behind one eye socket.
            notes: ["**Picture:** {town}, with mice drawn in the windows. Gorm stops blaming it if {keeper} confesses at the drum, or on {talk}. He then asks for a new packed lunch. Promised one, he will get up carefully and walk north for ever. He needs the smokers' hams and all the town's winter cheese."]
          keeper:
            side: nobody
            shows: [eaten, lie]
            changes: [heart]
            foremost: true
            text: "{keeper-look} is trying to write an **apology** on a cheese rind."
            notes:
              - "**Apology:** it has got as far as 'Dear Gorm'. \"{keeper-saying}\" {keeper} could have told him that nobody is there, which would end him for good, but it seemed a shabby trick. She will confess if the party walks her to {heart-room}. She gives {gift} to anyone who lets her stop stoking."
          chief:
            side: neighbours
            shows: [eaten, upset]
            changes: [heart, control]
            people: {doing: "scraping the green off hams", sign: "A knife scrapes, and someone says that it will do for sausages.", want: "{chief} points out that a giant who is settled for good stops puffing, and one who leaves takes their homes with him. They beg the party only to light the pipe. If asked, they will share the stoking with {keeper}."}
            text: Two hundred sound **hams** are stacked {nook}, under a tarpaulin.
            props: [{kind: sacks, count: 2, spot: corner}]
            notes: ["**Hams:** all that the smokers have left to sell. They would make half of a packed lunch for Gorm. The smokers give them up on {talk}, or for a promise of new homes in {town}."]
          lever:
            shows: [lie, upset]
            changes: [heart, chief, control]
            people: {doing: "taking turns to practise steering", sign: "'Left. Left! His left!'", want: "They haul on a rein as soon as they are attacked, and everyone must keep their feet ({balance})."}
            text: Two thick **reins** are knotted to a bundle of nerves {nook}, and twisted tight with a huge flint.
            props: [{kind: winch, spot: corner}]
            notes:
              - "**Reins:** hauling on one ({force}) rolls Gorm over, so that his feet point away from {town}. Everyone in {heart-room} takes {maim}, and the smokers' home ({chief-room}) is crushed, with anyone who was not warned. The flint is {tool}. Taking it out slackens the reins for good, so nobody can steer him."
          beats:
            - side: nobody
              shows: [eaten]
              text: A **luggage label** as big as a bedsheet lies {nook}, nibbled at the edges.
              notes: ["**Luggage label:** from Gorm's provisions (handout). The nibbles are goblin-sized, and some are signed."]
              handout:
                title: A Giant's Luggage Label
                text: ["Cheese, one. Hams, two hundred. These are for the road, and are not to be eaten in the grave.", "When you feel ready, get up and walk north. Mind the villages this time.", "Do not set out on an empty stomach. We will keep your chair."]
                signed: Mother
            - side: neighbours
              shows: [eaten, upset]
              people: {doing: "fanning one small bonfire at a rack of eels", sign: "Coughing, of a disappointed kind.", want: "They were born in this giant, and cannot imagine living in a house."}
              text: A **rota** for stoking the pipe lies {nook}. Every space has the same thumbprint.
              notes: ["**Rota:** {keeper} has taken every shift for forty years, and the smokers never asked why. Shown it, {chief} ({chief-room}) is ashamed, and will give up the hams without argument."]
            - shows: [lie]
              people: {doing: "painting a cartwheel yellow", sign: "A brush slaps, and someone asks if it needs more holes.", want: "They are proud of it, and want an honest opinion."}
              text: A huge false **cheese** of canvas and hoops stands {nook}.
              props: [{kind: cart, spot: corner}]
              notes: ["**Cheese:** {villain} means to dangle it before Gorm on the march. Four people can hide inside, and the guards will roll it to {heart-room}. If Gorm bites it, he never believes {villain} again."]
            - side: nobody
              shows: [lie, upset]
              text: A **puddle** of warm salt water is spreading {nook}, fed by a drip from above.
              notes: ["**Puddle:** Gorm is crying. An ear laid to the bone hears his thoughts. He is late, his mother is waiting, and {town} has eaten his lunch. He would much rather go home than fight."]
          endings:
            Nobody there: "If the pipe is lit and Gorm is told that nobody is there, he becomes an ordinary hill. {town} is safe for good, and never gives up a crumb. The smoke stops and the smokers leave. {keeper} sleeps at last, and dreams about his mother waiting."
            One more pipe: "If the pipe is only lit, Gorm dozes and the hams turn brown again. Somebody must stoke it every night for ever. If nobody has put him right about the cheese, he is still brooding on it."
            A packed lunch: "If Gorm is given his provisions, he waits for everyone to climb out, and steps over {town} on his way north. The town has a lean winter, and the smokers are homeless. {keeper} rides with him as far as the mountains."
            Fee, fie: "If he stands up angry, his first stride comes down on the church, unless he has been rolled over. {villain} rides him from town to town, asking after the cheese."
    - places: [the Stopped Warren, Welldiggers' Hole, the Knocking Hill, Claygate, the Shut Burrow, Nightshift Delve]
      titles:
        - Three Knocks for Help
        - The Welldiggers' Wage
        - Someone Is Coming
        - The Bricked Door
        - Hands in the Clay
        - What the Town Walled Up
        - The Last of the Air
        - Stay Where You Are
      tone: grim
      built: Four hundred goblins dug {place} to live in while they sank the valley's wells, on a promise of pay when the last ran sweet.
      fell: On pay night the town bricked them in, and they, taking it for a roof fall, knocked for nine days to guide their rescuers.
      scheme: to lead the buried diggers out and use them to undermine any town that will not pay
      doom: The diggers will come up through the wells of {town}, and pull the living down to share their air.
      approach: The path is paved with spare bricks. Every air hole on the hill has been stopped with clay, and the thumbprints are still in it. The ground is knocking. Behind a thicket planted to hide them, steps lead down.
      true_rumours:
        - The valley has the best wells in the country, and no record of who dug them.
        - Among diggers, three knocks asks for help, and two means that it is coming.
        - The old mason's family will not drink well water.
      false_rumours:
        The goblins took their pay and moved on.: Their pay built the market hall.
        The knocking is only water in the rock.: It keeps time, and it stops to listen.
        The dead want revenge.: They do not yet know that it was done on purpose.
      sanctum:
        name: The Bricked Door
        size: large
        use: hall
        text: A wall of well-laid **brick** fills an arch in the {wall} wall, and shakes with knocking. All round it, small **hands** are working their way out of the clay.
        props: [{kind: mural, spot: wall}]
        details:
          - Every flame here shrinks to a bead.
          - The mortar was pointed with great care.
          - Between knocks, a great many are listening.
        notes:
          - "**Brick:** three successes at {force} open it. The dead file out, breathe once, and lie down. The last of them asks what kept the rescuers."
          - "**Hands:** each round they seize whoever is breathing hardest: {maim} ({dodge} halves). A foe who shouts an order, or is taunted into a charge, is theirs."
      workings:
        builders: the welldiggers
        heart: the bricked door
        flow: the knocking
        control: the answering hammer
        tool: the hammer head
        hazard: the grasping clay
        upset: stopped the answering hammer
        remedy: set the hammer answering
        trouble: For sixty years the hammer's two knocks told the dead that help was coming, and now they have given up waiting and begun to dig.
        symptom: There is a knocking in the wells, and the buckets come up marked by small fingers.
        loss: the clay pit that was their living has swallowed three of them
        gain: the dead will follow anyone once they have stopped hoping for rescue
        work: beat out, in the diggers' code, the story of who walled them up
        lure: the sound of something trapped and weak
        cure: "Start the hammer ({control-room}) so that the dead stand back from the wall, then do what it promises and break down the bricked door ({heart-room})."
        cured: the hammer answers and the wall comes down
        locals: potters
        zones: [The Pay Yard, The Workings, The Sleeping Side]
        keeper:
          names: [Abel Hodd, Simeon Lime, Old Garrick, Tobit Marl]
          pronoun: he
          title: the last of the bricklayers
          look: a gaunt old man with wool stuffed in his ears
          saying: I was twelve, and I carried the mortar. I built the hammer so that they would not be frightened.
          gift: {name: the Hod Boy's Trowel, power: "once a day, drawn along a joint, it turns the mortar of a door's breadth of wall to sand"}
        control_room:
          name: The Hammer Room
          door: Water turns a wheel, and a shaft rises and falls on nothing.
          use: workshop
          text: A small water wheel lifts a wooden **arm** twice, rests, and lifts it again. Its end is bare. Beneath it an iron **post**, worn hollow, runs into the floor.
          props: [{kind: machine, spot: wall}, {kind: anvil, spot: middle}]
          notes:
            - "**Arm:** the head is in {tool-room}. A mace or hammer can be lashed on with {tinker}, and must be left. Or someone may stay and strike by hand; if they once miss the answer, the floor takes them to the waist."
            - "**Post:** two knocks on it carry through the whole hill. The hands withdraw ({lesson-room}), and the dead stand back ({heart-room}). They will believe it until dawn. If the wall is still up then, they never will again."
        lesson:
          name: The Air Shaft
          door: Three knocks, and a wait. Three knocks.
          use: other
          text: A thread of draught comes from a plugged shaft. Where it touches the {wall} wall, grey **fingers** have come through the clay. A pair of **bellows** lies below.
          props: [{kind: grate, spot: wall}, {kind: rubble, spot: corner}]
          notes:
            - "**Fingers:** they turn towards any breath and close on its source, for {hurt}. They cannot find someone who is holding it. Two knocks on the wall, and they go still for a round, once for each knocker."
            - "**Bellows:** the diggers' own, for foul air. Every hand within reach follows the puff, away from the party or towards someone else."
        crossing:
          name: The Low Gallery
          door: A wet stirring, like many people kneading.
          use: hall
          text: The roof comes down to the height of a table. From above and below, hundreds of **arms** grope slowly through the gap. A digger's **trolley** stands on rails.
          props: [{kind: cart, spot: middle}, {kind: rubble, count: 2, spot: scattered}]
          notes:
            - "**Arms:** crawling through on one breath takes {endure}. Whoever gasps is drawn half into the clay, and takes {maim} before being pulled free. The hands are not angry. They hold on as the drowning do."
            - "**Trolley:** it carries one, lying flat, and a hard push gets it over well within a breath. Nobody is left to push the last person."
        keeper_room:
          name: The Bricklayer's Bed
          door: Lamp oil, and an old man's coat.
          use: bedroom
          nook: at the foot of the pallet
          text: A pallet lies against the wall, under a hollow worn by a listening head. Rows of **names** are scratched above it.
          props: [{kind: bedroll, spot: wall}]
          notes: ["**Names:** {keeper} learned the code, and has taken down all four hundred. A hand that is called by its name lets go. Trying them takes a round, and {decipher}."]
        last_fight:
          - "**If the hammer is answering** ({control-room}), the hands leave alone anyone who carries a digging tool, and the dead push from inside, so that one success opens the wall. If not, they come out of it fighting for air, and seize everyone."
          - "**The last digger** is the forewoman. Told the truth, she is quiet, and then asks for their names to be cut on the wells. Told a lie, she thanks the party, and asks them to thank {town}."
        rooms:
          - name: The Pay Table
            door: Dust, and stale beer.
            zone: 1
            size: large
            use: dining
            nook: behind the pay table
            text: Garlands hang over empty barrels. On a trestle, four hundred small **purses** are laid out in rows.
            props: [{kind: table, spot: middle}, {kind: barrel, count: 3, spot: wall}]
            notes: ["**Purses:** gravel, for show; the diggers were to be paid in the morning. The barrels smell of poppy. A purse with a real coin in it, put into a grey hand, makes that hand withdraw for good."]
          - name: The Brick Store
            door: Dry lime catches in the throat.
            zone: 1
            behind: The Pay Table
            use: storage
            nook: behind the stack
            text: Spare **bricks** are stacked behind a curtain, with thirty trowels thrown down beside them.
            props: [{kind: crate, count: 2, spot: wall}, {kind: trough, spot: middle}]
            notes: ["**Bricks:** stamped with a date three months before the last well was finished. The order for them is tucked in the stack, signed by the whole council of {town}, whose heirs sit on it now."]
          - name: The Clay Pit
            door: A slow sucking.
            zone: 1
            use: workshop
            nook: beside the potter's wheel
            text: Three spades stand in a **bank** of blue clay, beside a potter's wheel. Three smooth patches show where it has closed.
            props: [{kind: workbench, spot: wall}, {kind: rubble, spot: middle}]
            notes: ["**Bank:** the potters are an arm's length in, dead, each held close by many small skeletons. A mask of this clay, with a reed through it, hides one person's breath until it dries."]
          - name: The Tool Hall
            door: Oiled iron.
            zone: 2
            use: storage
            nook: between the racks
            text: Small picks hang in their hundreds, cleaned for the last time. One **spade** has a ribbon tied on it.
            props: [{kind: weapon-rack, count: 3, spot: wall}]
            notes: []
            relic: {name: Sweetwater, power: "it digs earth and brick as if they were snow, counting as one success at any wall, and hums when above water or anyone buried", where: "**Spade**, which struck the last well; they were asked to leave their tools outside"}
          - name: The Schoolroom
            door: Something taps, unevenly, low down.
            zone: 2
            use: library
            nook: behind the little benches
            text: Little benches face a hanging log. A **chart** beside it matches rows of dots to pictures.
            props: [{kind: bench, count: 2, spot: rows}, {kind: mural, spot: wall}]
            notes: ["**Chart:** the knocking code, and the rule for a fall: KEEP STILL, SAVE AIR, SOMEONE ALWAYS COMES. With it the party can put three questions to the dead, who hear all that moves in the hill."]
          - name: The Hall of Wells
            door: Water drips into water.
            size: large
            use: hall
            nook: beside the model
            text: A clay **model** of the valley fills the floor, with a little shaft for each well. Small houses stand round the last.
            props: [{kind: dais, spot: middle}, {kind: well, spot: corner}]
            notes: ["**Model:** the houses are where the diggers meant to settle, next to their friends in {town}. Fresh ridges are creeping under the clay towards every well. They have two nights to go."]
          - name: The Night Watch
            door: The knocking is close, and some of it is very light.
            zone: 3
            use: barracks
            nook: beside the stool
            text: One small **skeleton** lies outside the sleeping side, by an overturned stool. Its skull is broken.
            props: [{kind: bones, spot: middle}, {kind: chair, spot: corner}]
            notes: ["**Skeleton:** the watchman, who stayed sober. The dead think that he went for help. If his bones are laid at the wall ({heart-room}), the hands there pause for two rounds to feel his face."]
          - name: The Forewoman's Room
            door: A draught of clean, cold air.
            zone: 3
            behind: The Night Watch
            use: bedroom
            nook: by the work table
            text: A speech of thanks lies on the table, in careful human letters. A horn **flask** holds it flat.
            props: [{kind: desk, spot: wall}, {kind: bed, spot: wall}]
            notes: []
            relic: {name: the Digger's Breath, power: "whoever sips from it need not breathe for ten minutes; it holds three sips, and fills again under open sky", where: "**Flask**, which she did not take to the feast"}
        glimpses:
          - name: The Second Door
            size: tiny
            text: A rabbit-sized **tunnel** comes out of the {wall} wall, dug from the other side. It is stopped with a single brick.
            props: [{kind: niche, spot: wall}]
            notes: ["**Tunnel:** they got this far, with spoons. One of the bricklayers was waiting here to stop it up."]
          - name: The Canary Shelf
            size: tiny
            text: Wicker **cages** stand in a row, with their doors tied open.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Cages:** the bricklayers let the birds go first. It seemed cruel not to."]
          - name: The New Picks
            size: tiny
            text: Dozens of new **pickaxes** lean here, none of them marked by use.
            props: [{kind: weapon-rack, spot: wall}]
            notes: ["**Pickaxes:** {keeper} has bought one every year, and carried it this far."]
        passages:
          - Three knocks pass along the wall, and the whole hill waits.
          - The clay is dimpled from behind, as cloth is by fingertips.
          - A barrow track runs inwards, deep, and comes back shallow.
          - Every prop is set true and signed with a small thumb.
          - A rat has been drawn into the wall as far as its shoulders.
          - An air hole overhead is stuffed with a good wool coat.
          - Paper flowers are still pinned along the passage, leading to the feast.
          - The flame shrinks here, and the air tastes used.
        strays:
          - {doing: "digging at the place where the knocking is", sign: "Frantic claws, and panting.", want: "The panting will bring the hands in three rounds."}
          - {doing: "straining against a grey hand round one leg", sign: "A hoarse, tired crying.", want: "Two knocks loosen the grip, and whoever gave them is not attacked."}
          - {doing: "keeping to the exact middle of the floor", sign: "Very shallow breathing.", want: "Anyone who stays near a wall will not be approached."}
        labours:
          - {doing: "cutting the clay away from a buried arm", sign: "A spade slices, and something scrabbles at it.", want: "Only someone who knocks is noticed."}
          - {doing: "plugging the last air holes", sign: "Wet clay is slapped home.", want: "Each hole that is opened again draws the workers, and the hands, away from the party."}
        victims: [a potter who went in after her brother, a bricklayer who came back to confess, "a well cleaner from {town}, grey with clay"]
        chests:
          - A small **chest** is marked, in dots, FOR THE NEW HOUSES.
          - A **chest** holds the diggers' present to the town, still wrapped.
          - A councillor's **chest** was hidden here, where nobody would come.
          - A mason's **chest** holds his fee for one night's work, unspent.
          - A brewer's **chest** holds what he was paid for drugging the ale.
          - A digger's **chest** has a house painted on it, with a well in the garden.
        traps: ["The council had it set, in case anyone should come to dig.", The bricklayers left it for any digger who had been away that night.]
        suits: [the-keepers-secret, the-last-game, the-round-robin, the-borrowed-tracks, the-salted-ground]
        plot:
          kind: reckoning
          villain: schemer
          names: {orphan: [Clay Annie, Little Marl, Sukey Slip, Nan Pipkin]}
          tool_in: lever
          situation: "Sixty years ago {town} bricked up four hundred goblin welldiggers in {place}, to avoid paying them. The dead think that it was a roof fall, and still knock for rescue. A water-driven hammer has always knocked back that help is coming, and so they have waited. Now the hammer has stopped, and they are digging their own way out. {villain}, {a-villain}, intends to tell them who walled them in. Four hundred tireless diggers with a grudge could bring down any town that will not pay."
          heading: What the town owes
          events:
            - id: baby
              text: "On the ninth day the diggers pushed one baby out through a tiny tunnel. {keeper}, the boy set to brick it up, took her first. He left her with {neighbours}, who named her {orphan}."
              told: "There is an old goblin woman at the pottery. They say that she was found in the clay."
            - id: upset
              text: "Last month {villain} told {orphan} whose child she is. She could not bear to hear her mother lied to, and took the head off the hammer ({control-room})."
              told: "That hammer has gone knock, knock all my life. We were told that it was a pump."
            - id: digging
              text: "The dead gave up waiting, and their hands now pull down anything that breathes. They will reach the town's wells in two nights. {villain} is holding {keeper} ({keeper-room}), to make him knock out the truth in their code."
              told: "Three potters went into the clay bank, and it closed over them."
          hook: "There is a knocking in the wells, and the buckets come up marked by small fingers. It is nearer every evening, and has two nights to go."
          who:
            - "**{villain}** ({heart-room}) wants the dead to come out hating, and to follow whoever offers them revenge."
            - "**{keeper}** ({keeper-room}), the last bricklayer, wants them let out without ever knowing. He does not fight."
            - "**{orphan}** ({lever-room}), the forewoman's daughter, wants them told the truth. She does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants it ended before the clay takes anyone else."
          true_rumours:
            - The goblin woman from the pottery went to the market hall, looked at it for an hour, and has not been seen since.
            - The market hall's rents pay for the town's school and its almshouse.
          false_rumours:
            "{orphan} is calling the dead out against the town.": She does not know enough of their code to say her own name.
          sides:
            neighbours:
              wants: No more deaths, and {orphan} home. They show the party how to hold its breath near the clay.
              alarm: They stand on boards in the middle of the room, and cover the children's mouths.
              later: The clay has taken a fourth, who was asleep.
            nobody:
              alarm: The knocking stops to listen. Then hands come through the nearest wall.
              later: The walls have bulged inwards, and there are arms in a room that had none.
            followers:
              wants: To keep the hammer still and the wall whole, until {keeper} has given in.
              alarm: They withdraw to {heart-room} at a walk, so as not to breathe hard.
              later: They have taken {keeper} to {heart-room}, and put a mallet in his hand.
              doings:
                - {doing: "breathing through long reeds", sign: "A row of thin, careful whistles.", want: "They will not run or shout. Anyone who snaps a reed sends its owner fleeing from the walls."}
                - {doing: "digging for a comrade whose boots stick out of the wall", sign: "Spades, going slower and slower.", want: "Two knocks would free him. For that they will leave the hill."}
                - {doing: "listening to the knocking, with their heads bowed", sign: "Someone whispers, 'That one is a child.'", want: "They would like to break the wall down now, and will join anyone who starts."}
              errands:
                - {doing: "going to keep the old man awake", want: "They can be followed to {keeper-room}."}
                - {doing: "carrying a bowl of soup, untouched, away from the goblin woman", want: "They are sorry for her, and say where she is ({lever-room})."}
              loot: [paid by a councillor for silence, taken from the dead potters' houses]
          heart:
            shows: [digging, baby]
            people: {doing: "listening at the bricks, perfectly still", sign: "A soft voice says, 'Not long now.'", want: "{villain} says that the dead deserve the truth, and offers to spare the town's children if the party stands aside. In a fight {villain} barely moves or speaks, and lets the party get out of breath."}
            text: One **hand**, wearing a brass ring, holds out a baby's cap.
            notes: ["**Hand:** the forewoman's. It never seizes anyone. When she comes out, she asks whether her baby lived. To see {orphan} is to know that sixty years have passed, and that nobody came. So she can have either her daughter or the lie."]
          keeper:
            shows: [baby, digging]
            changes: [heart, control]
            foremost: true
            text: "{keeper-look} sits tied to a prop, with a **mallet** on the floor before him."
            notes:
              - "**Mallet:** {keeper} has refused to pick it up for a week, but is weakening. \"{keeper-saying}\" He tells of the baby, and of the brick that he put in afterwards. If the truth comes out, the law will hang him. He minds that less than their knowing. He gives {gift} to whoever unties him."
          chief:
            side: neighbours
            shows: [digging, baby]
            changes: [heart]
            people: {doing: "shaping three small urns, with nothing to put in them", sign: "A wheel turns, and nobody breathes more than they must.", want: "{chief} grew up with {orphan}, and does not blame her for the three dead. Six potters will come and help to break the wall, which counts as one success. They ask only that she is brought home."}
            text: A **paper** with the town seal lies {nook}, under a purse.
            notes: ["**Paper:** the council offers the potters a new clay pit, if the diggers are laid to rest knowing nothing. Otherwise {orphan} inherits their wages, which means the market hall. Its rents keep the school and the almshouse. The purse holds {worth}, on account."]
          lever:
            shows: [baby, upset]
            changes: [heart, control]
            foremost: true
            door: Someone taps on a pipe, gets it wrong, and starts again.
            text: A grey-haired goblin **woman** in a potter's apron crouches by an iron **pipe**, holding a hammer head.
            notes:
              - "**Woman:** {orphan}. She gives up {tool} once the party swears to open the wall by dawn. Nobody has told her about the three potters."
              - "**Pipe:** it runs behind the wall. With {keeper}'s help, or {decipher}, she can knock 'Mother, I lived'. Then every hand in the hill lets go for good. But the dead ask her age, and she will not lie."
          beats:
            - side: neighbours
              shows: [baby]
              people: {doing: "folding a small apron, and unfolding it", sign: "A low voice says, 'We should have told her ourselves.'", want: "They always guessed where she came from, and were afraid of what the town would do."}
              text: A clay **cradle** stands {nook}, with a digger's neckerchief in it.
              props: [{kind: trough, spot: corner}]
              notes: ["**Cradle:** {orphan}'s. The neckerchief came with her, and is pricked with rows of dots. {keeper} has pencilled their meaning on it (handout)."]
              handout:
                title: Pricked on a Neckerchief
                text: ["To our friends outside. The hole will only take the baby, so here she is.", "Do not hurry so much that you get hurt. We know that you are doing all you can.", "She likes to be carried facing outwards. I will have her back on Friday."]
                signed: The Forewoman
            - side: nobody
              shows: [digging]
              text: A well **bucket** hangs through the roof {nook}, on a rope that has been pulled until it snapped.
              notes: ["**Bucket:** from the farm nearest the hill, whose well the dead reached last night. A woman's clog is in it. They had only wanted her to pull them up. The wells of {town} are two nights further on."]
            - shows: [digging, upset]
              people: {doing: "copying rows of dots on to slates", sign: "Chalk taps, unevenly.", want: "They are trying to learn the code without {keeper}, and have got as far as THEY DID."}
              text: A **speech** is pinned up {nook}, half turned into dots.
              notes: ["**Speech:** what {villain} wants the dead to hear. Every word about the bricks is true. It ends by saying that all towns are the same, and lists six. Shown the list, {orphan} ({lever-room}) understands how she has been used."]
            - side: nobody
              shows: [baby, upset]
              text: A row of fifty small clay **cups** stands {nook}, each better made than the last.
              notes: ["**Cups:** {keeper} has bought one from {orphan} every year, and never told her why. The newest is smashed. A trail of small, clayey footprints leads from it to {control-room}, and on to {lever-room}."]
          endings:
            The kind lie: "If the wall is opened and the forewoman is told that help came as fast as it could, the dead lie down content. The potters get their new pit, and {keeper} dies in his bed. {orphan} never meets her mother, and leaves the valley."
            The names on the wells: "If the party or {orphan} tells the truth, the forewoman holds her daughter once, and the dead lie down grieving. {town} cuts their names on the wells and forfeits its market hall, and the school closes. {keeper} gives himself up, and hangs unless {orphan} speaks for him."
            One more promise: "If the hammer is started and the wall left standing, the dead wait until dawn. Then they dig again, and nothing will ever stop them. The potters and {town} have that one night to leave."
            Told by a stranger: "If {villain} tells them first, the dead come up through the wells knowing everything. They do not stop at {town}."
    - places: [the Bright Burrow, Glimmerdelve, the Thieves' Lantern, Last Candle Warren, the Mirror Stair, Noon's End]
      titles:
        - The Thieves of Daylight
        - A Thousand Stolen Mirrors
        - The Smallest Garrison
        - Carry the Sun Down
        - The Night Beneath the World
        - Hold Until Morning
        - The Blind Watch
        - Not One Step Up
      tone: heroic
      built: Goblins who dug into the Night beneath the world stood their ground, stole a kingdom's mirrors, and cut {place} to carry daylight down on it.
      fell: Sunlight blinds a goblin in a year, and for three centuries they took that year in turn, hunted as thieves, until only one was left.
      scheme: to let the Night up a little at a time and rule the lands that it covers
      doom: The Night will climb out of its pit, and the sun will set on {town} and not rise there again.
      approach: The hilltop glitters with shields, spoons and looking glasses, all tilted towards one hole. Round its rim stand hundreds of very small graves, facing east. Beside a shaft that should be full of light, worn steps lead down.
      true_rumours:
        - The goblins of that hill stole nothing but what shone, and left the gold if it was dull.
        - Every goblin ever caught there was blind, or going blind, and none would say why.
        - Nights in the valley used to be much longer, and things walked in them.
      false_rumours:
        The goblins worshipped the dark.: They looked it in the face for three hundred years.
        The mirrors were taken for vanity.: Not one of them is hung at the height of a face.
        Nothing can hurt the Night.: It has a scar, where the beam falls.
      sanctum:
        name: The Brink
        size: large
        use: hall
        text: A round **pit** brims with blackness, in which strange stars are turning. Over it juts a stone spur, ending in a polished **shield** on a broken stand.
        props: [{kind: well, spot: middle}, {kind: mirror, spot: middle}, {kind: brazier, count: 2, spot: scattered}]
        details:
          - The cold is that of the hour before dawn.
          - All the shadows lean towards the pit.
          - Small footprints are worn into the very edge.
        notes:
          - "**Pit:** anyone lit from one side only is struck by their own shadow: {maim} ({dodge} halves). Two braziers keep the foes safe, until one is kicked over."
          - "**Shield:** whoever walks the spur and turns daylight on the Night's one eye for three rounds ({resist} each) drives it down for a thousand years. No goblin was tall enough."
      workings:
        builders: the Blind Watch
        heart: the Brink
        flow: the mirror road
        control: the sun mirror
        tool: the sighting rod
        hazard: the risen shadow
        upset: turned the sun mirror aside
        remedy: aim the sun mirror
        trouble: No light goes down to the pit, so the Night is climbing, and shadows rise against those who cast them.
        symptom: Dawn comes later every day, and the dogs are afraid of their own shadows, with reason.
        loss: the underground barley that they grew along the beam has whitened and died
        gain: the Night cannot be bargained with while the sun is in its face
        work: grind a black mirror that will carry darkness up as the others carried day down
        lure: a darkness in which nothing can find it
        cure: "Aim the sun mirror ({control-room}) to send daylight down, then walk out over the pit and turn the beam on the Night's eye ({heart-room})."
        cured: the beam shines and the Night has shut its eye
        locals: barley growers
        zones: [The Morning Galleries, The Long Afternoon, Dusk]
        keeper:
          names: [Captain Glim, Wick, Old Spark, Tinder Ann]
          pronoun: she
          title: the last of the Blind Watch
          look: a small, straight-backed goblin with white eyes
          saying: It was to be one year each. I have done nineteen. Are you the relief?
          gift: {name: the Pocket Noon, power: "a hand mirror that keeps one minute of true sunlight from each day, and gives it out when opened"}
        control_room:
          name: The Sun Mirror
          door: Warmth, and a line of white under the door.
          use: workshop
          text: Light pours down a shaft on to a silver **mirror** twice a man's height, and is wasted on a bare wall. Its frame has an empty **bracket**.
          props: [{kind: mirror, spot: middle}, {kind: winch, spot: wall}]
          notes:
            - "**Mirror:** it keeps the day's light, and shines even at night. Aimed, it sends a beam through every room on the mirror road, and shadows lie down ({lesson-room}). Nobody can hide there afterwards, and the Night knows that someone is coming."
            - "**Bracket:** the sighting rod is in {tool-room}. It can be done by eye, as the Watch did it, by looking straight along the beam. That cannot fail, and the one who looks has {bane} from dazzled eyes."
        lesson:
          name: The Recruits' Room
          door: Something scrapes along the wall, with no footsteps.
          use: training
          text: A straw **figure** stands beside one glowing lamp. Its shadow has got up and is clawing it. A second, lit by **lamps** on both sides, stands untouched.
          props: [{kind: dummy, count: 2, spot: rows}, {kind: lantern, count: 2, spot: wall}]
          notes:
            - "**Figure:** any single strong shadow thickens for a breath and then strikes its owner, for {hurt}. Weapons pass through it. A second light from another side wipes it out, and so does having none at all."
            - "**Lamps:** three jars of stored daylight, each good for a day. The Watch's first rule is cut beneath them: GO IN PAIRS, AND LIGHT EACH OTHER."
        crossing:
          name: The Hall of Long Shadows
          door: A whisper like cloth being drawn over stone.
          use: hall
          text: One low red **light** burns at the far end. The shadows of the pillars lie towards the party, flexing. Polished **bucklers** hang by the door.
          props: [{kind: pillar, count: 2, spot: rows}, {kind: brazier, spot: wall}, {kind: weapon-rack, spot: wall}]
          notes:
            - "**Light:** whoever walks towards it grows a giant's shadow behind, which strikes for {maim} ({dodge} halves). A friend with a lamp at their back prevents it. One good shot puts the light out, and leaves the hall to whatever sees in the dark."
            - "**Bucklers:** one throws the red light back on a companion, and makes them safe. Two people can cross so, if one will walk backwards and trust the other."
        keeper_room:
          name: The Captain's Post
          door: Polish, and a cloth that has been rubbed to threads.
          use: barracks
          nook: in the middle of the floor
          text: A **roll** of names is cut round the walls, deep enough to be read by hand. There is space below the last.
          props: [{kind: mural, count: 2, spot: wall}, {kind: bedroll, spot: corner}]
          notes: ["**Roll:** it ends with {keeper}. Anyone who adds their name is of the Watch, and their own shadow will fight for them once, taking a blow in their place. They are bound to come if ever the beam fails again."]
        last_fight:
          - "**If the sun mirror is aimed** ({control-room}), the beam strikes the shield, and its holder can sweep it over the foes, each of whom then has one very black shadow. Without the beam, each jar or glass of stored daylight lasts one round against the eye."
        rooms:
          - name: The Barley Gallery
            door: Dry stalks rustle.
            zone: 1
            size: large
            use: arboretum
            nook: at the edge of the field
            text: A strip of white **barley** crosses the room, as narrow and straight as the light that fed it.
            props: [{kind: plant, count: 3, spot: rows}]
            notes: ["**Barley:** three centuries of sun are in the grain. An ear, rubbed, glows like a candle for ten minutes. A dozen are ripe, and they are next year's seed."]
          - name: The Hall of Borrowing
            door: Hundreds of paper labels stir.
            zone: 1
            use: storage
            nook: among the frames
            text: Empty gilt **frames** are stacked to the roof, each wrapped against the damp and labelled.
            props: [{kind: crate, count: 2, spot: wall}, {kind: mirror, spot: corner}]
            notes: ["**Frames:** each label gives an owner, and says TO GO BACK AFTER. Some add the name of the goblin who was hanged for it. The queen's has a standing reward of {worth}."]
          - name: The Last Look
            door: A scent of grass.
            zone: 1
            use: shrine
            nook: beside the seat
            text: A small seat faces a **slit** in the hill, through which a mirror brings the whole green valley.
            props: [{kind: bench, spot: middle}, {kind: mirror, spot: wall}]
            notes: ["**Slit:** each goblin sat here for a day before their year, to have something to remember. Whoever sits for ten minutes can call up the view later, and pass one roll against the Night ({heart-room})."]
          - name: The Veterans' Hall
            door: Wind chimes, each on a different note.
            zone: 2
            size: large
            use: dining
            nook: at the end of the guide rope
            text: Knotted **ropes** lead from the door to every seat. The walls are carved all over, and nothing is painted.
            props: [{kind: table, count: 2, spot: middle}, {kind: bench, spot: middle}]
            notes: ["**Ropes:** the blind lived here in honour. Ten minutes spent learning the knots lets anyone follow the Watch's cords to {control-room} or {heart-room} in total darkness, casting no shadow."]
          - name: The Polishers' Shop
            door: Jeweller's rouge and vinegar.
            zone: 2
            behind: The Veterans' Hall
            use: workshop
            nook: behind the benches
            text: The benches are worn into hollows. On one lies a scrap of **cloth**, too bright to look at.
            props: [{kind: workbench, count: 2, spot: rows}]
            notes: []
            relic: {name: the Sun Rag, power: "any metal rubbed with it shines like a torch until the next dawn, and a blade so polished can cut shadows and ghosts", where: "**Cloth**, with which the blind kept the mirrors bright"}
          - name: The Knight's Corner
            door: Old armour, well oiled.
            zone: 2
            use: sepulchre
            nook: beside the armour
            text: A tall suit of **armour** kneels here, polished like glass and bolted to the floor at a careful angle.
            props: [{kind: statue, spot: middle}]
            notes: ["**Armour:** Dame Orla came to burn out the thieves, saw the pit, and served her year. She asked to be used as a mirror. Her journal, in the helm, tells of the eye and how she meant to reach it ({heart-room})."]
          - name: The High-Water Mark
            door: Frost creeps out under the door.
            zone: 3
            use: barracks
            nook: behind the barricade
            text: Half the room is stained black, up to a **barricade** of saucepan lids. Small silhouettes are burnt on the wall, holding hands.
            props: [{kind: crate, count: 3, spot: rows}]
            notes: ["**Barricade:** during an eclipse, forty held the Night here with candles. Their shadows stayed. Asked, they go with the party, and wrestle down the next three risen shadows."]
          - name: The First Digger's Grave
            door: One small flame, breathing.
            zone: 3
            behind: The High-Water Mark
            use: sepulchre
            nook: at the foot of the grave
            text: A pick with a frozen point lies on a grave. A stub of **candle** burns at its head.
            props: [{kind: coffin, spot: middle}, {kind: candle, spot: wall}]
            notes: []
            relic: {name: the First Candle, power: "no wind, water or spell can put it out, and its bearer casts no shadow and cannot be made to flee", where: "**Candle**, which he held over the hole while the others ran for mirrors"}
        glimpses:
          - name: The Turning
            size: tiny
            text: A baby's silver **spoon** is fixed in the wall with great exactness.
            notes: ["**Spoon:** the whole beam turns this corner on it. It is the only mirror that was given freely, and its label says so."]
          - name: The Dawn Chorus
            size: tiny
            text: A **wren** has nested here, far underground, beside a dark mirror.
            props: [{kind: nest, spot: corner}, {kind: mirror, spot: wall}]
            notes: ["**Wren:** she will ride on a shoulder, and scolds a moment before any shadow rises."]
          - name: The Drawing of Turns
            size: tiny
            text: A jar for drawing **lots** stands on a shelf, with its seal unbroken.
            props: [{kind: urn, spot: wall}]
            notes: ["**Lots:** they were never needed. Somebody always stepped forward."]
        passages:
          - Mirrors face one another down the passage, passing along nothing.
          - A stripe of dead moss on the wall shows where the light used to go.
          - A knotted cord runs along the wall, at the height of a small hand.
          - The party's shadows arrive at the corner a little before they should.
          - A bishop's gold plate is wedged in the roof, next to a tinker's tin lid.
          - Frost lies in the shadow of each stone, and nowhere else.
          - Stars show in a puddle on the floor. There are none above it.
          - NOT ONE STEP UP is cut in the wall, and worn smooth by passing fingers.
        strays:
          - {doing: "circling and snapping at a shadow", sign: "Snarls, and no answering sound.", want: "Whoever brings a second light ends the fight, and is remembered kindly."}
          - {doing: "lying in the last warm spot on the floor", sign: "A shivering sigh.", want: "A lamp left behind is worth more than prey."}
          - {doing: "hunting boldly, far from the deep places", sign: "Soft steps that do not trouble to hide.", want: "One flash from a mirror brings back the old fear."}
        labours:
          - {doing: "painting the mirrors black, one by one", sign: "A brush slaps, and the glitter lessens.", want: "Each is wiped clean in a moment, and the painter goes back to do it again."}
          - {doing: "carrying covered buckets of darkness upwards", sign: "Handles creak, and frost crackles.", want: "A spilt bucket blinds everyone in the room for three rounds."}
        victims: [a thief taker who came with a single lantern, a barley grower who tried to stand the watch, "a lamplighter of {town}"]
        chests:
          - A **chest** is marked DULL THINGS, TAKEN BY MISTAKE.
          - A knight's **chest** is addressed to whoever holds the line next.
          - A **chest** has FOR THE BLIND on its lid, in raised letters.
          - A small **chest** holds what the Watch had saved towards paying for the mirrors.
          - A polisher's **chest** has been rubbed so bright that it lights its own corner.
          - A bailiff's **chest** lies where it was dropped, with a black handprint on the lid.
        traps: ["The Watch set it, facing inwards.", The Watch set it against those who came to take the mirrors back.]
        suits: [too-many-graves, last-one-in, the-go-between, the-borrowed-tracks, the-hush]
        plot:
          kind: relief of the watch
          villain: schemer
          names: {bailiff: [Bailiff Roake, Bailiff Hale, Bailiff Stannard, Bailiff Thorne]}
          tool_in: chief
          situation: "Under {place} is a pit, and in the pit is the Night, which once covered the world. For three centuries goblins have held it down with a beam of daylight, carried underground by stolen mirrors. They went blind doing it, and were hanged as thieves. Only one is left. {villain}, {a-villain}, wants to let the Night out and rule the dark lands, and found an easy way to break the beam. It was enough to tell {town} where its mirrors were."
          heading: How the light failed
          events:
            - id: warrant
              text: "{villain} sent {town} a list of its stolen mirrors. {bailiff} came with a warrant and six constables. {keeper}, the last watcher, told him what the beam was for, and he laughed."
              told: "The bailiff went to get our grandmothers' mirrors back. We all cheered him off."
            - id: upset
              text: "He turned the great sun mirror aside, to unbolt it ({control-room}). Shadows rose and killed his constables. The Night began to climb, and will be out of its pit at sunset in two days."
              told: "Seven men went into that hill, and the next morning was an hour late."
            - id: relief
              text: "{villain} and {band} took the pit in the dark. {bailiff} fled to {neighbours} ({chief-room}), and now wants to face the Night himself. They would rather share the old watch among them, for ever."
              told: "The bailiff is alive, and has sent down his badge. He says that we have been hanging the wrong people."
          hook: "Dawn comes later every day, and the dogs are afraid of their own shadows. By the almanac, the sun will set in two days and not rise again."
          who:
            - "**{villain}** ({heart-room}) is bargaining with the Night, and needs the beam kept off."
            - "**{keeper}** ({keeper-room}), the last of the Blind Watch, wants to be properly relieved. She does not fight."
            - "**{bailiff}** ({chief-room}) is tall enough to use the shield at the pit, and knows that it would blind him. He does not fight."
            - "**{chief}** ({chief-room}) leads {neighbours}, whose crop grows only in the beam."
          true_rumours:
            - "{bailiff} has hanged four goblins for stealing mirrors. None of them would say a word in defence."
            - The list of stolen mirrors was unsigned, and was delivered at night.
          false_rumours:
            The last goblin put out the light, for spite.: "{bailiff} did it. She tried to stop him with a broom."
          sides:
            neighbours:
              wants: The beam restored, and nobody blinded. They lend lamps, and teach the party to go in pairs.
              alarm: They make a ring round the children, with every lamp facing inwards.
              later: Their oil is nearly gone, and {bailiff} has set out for the pit alone.
            nobody:
              alarm: Every shadow in the room turns its head.
              later: Frost has spread a room further, and flames burn half as high.
            followers:
              wants: To black out every mirror, and to keep light away from {heart-room}.
              alarm: They smash the party's spare lamp if they can, and fall back to the braziers in {heart-room}.
              later: They have thrown a tarpaulin over the sun mirror, and left two guards on it ({control-room}).
              doings:
                - {doing: "sitting back to back between two candles", sign: "'Is yours burning down?' 'Don't talk about it.'", want: "They surrender to anyone who threatens one of the candles."}
                - {doing: "wrapping mirrors in sacking", sign: "Glass clinks, and someone hisses at the glint.", want: "They were promised a long night for robbing in. Nobody has told them that it will not end."}
                - {doing: "staring at a comrade who has no shadow", sign: "A flat voice says that it does not hurt.", want: "{villain} gave his shadow to the Night as a present. They wonder who is next, and will listen to an offer."}
              errands:
                - {doing: "feeling their way along with no light at all", want: "They are safe from shadows so, and are dazzled for a round by any lamp."}
                - {doing: "carrying charcoal for the braziers", want: "They can be followed to {heart-room}. Without it, one brazier goes out in an hour."}
              loot: [stripped from the mirror frames, taken from the dead constables]
          heart:
            shows: [relief, warrant]
            people: {doing: "reading a list of counties into the pit", sign: "A voice names a price, and a great cold considers it.", want: "{villain} offers to leave {town} one hour of sun a day, in thanks for its help. In a fight {villain} stays between the two braziers, and has the guards strike at the party's lamps."}
            text: A vast, pale **eye** is rising through the stars.
            notes: ["**Eye:** the beam alone pushes it back, for as long as someone aims the sun mirror every day. Using the shield ends the watch for a thousand years. But the flash blinds the holder for life and melts the sun mirror, so there is no more beam. The jar in {lever-room} can cure one blindness."]
          keeper:
            side: nobody
            shows: [warrant, relief]
            changes: [heart, lever]
            foremost: true
            text: "{keeper-look} stands to attention with a broken **broom**, facing slightly the wrong way."
            notes:
              - "**Broom:** {keeper} broke it on the bailiff. \"{keeper-saying}\" She explains both the beam and the shield, and will order nobody to take either. She gives {gift} to whoever answers yes. She says that the jar in {lever-room} is for the shield bearer. Only if asked does she admit that it would cure her too."
          chief:
            side: neighbours
            shows: [relief, warrant]
            changes: [control, heart]
            people: {doing: "writing their names on a long rota, by two lamps", sign: "'I can do Tuesdays.'", want: "{chief} has forty growers willing to aim the beam by turns. Shared so, it would only dim their sight in old age, and their children's after them. The barley would live. They beg the party not to let their guest throw his eyes away."}
            text: A very tall **man** sits {nook}, looking hard at a child's drawing.
            notes: ["**Man:** {bailiff}, learning his daughter's picture by heart. He took {tool} as evidence, and hands it over at once. If he is brought alive to {heart-room}, he will hold the shield, and needs no roll. He asks the party not to waste any cure on him."]
          lever:
            shows: [relief, upset]
            changes: [heart, keeper]
            door: A smell of dew, and very faint birdsong.
            people: {doing: "piling rugs on something that shines through them", sign: "'Another. I can still see it.'", want: "They dare not break it or go near it, and fight with one hand over their eyes."}
            text: A sealed glass **jar** stands {nook}, with a sunrise going on inside it.
            props: [{kind: urn, spot: corner}]
            notes:
              - "**Jar:** the Watch saved one moment of every dawn in it, for three hundred years. It can be opened once. In {heart-room} it blinds {villain} and the guards for three rounds, and no shadow rises. Or, opened before one blind person, it gives back their sight. That could be the shield bearer, or {keeper}."
          beats:
            - side: nobody
              shows: [warrant]
              text: A **constable** lies {nook}, beside one burnt-out lantern. His shadow is missing.
              props: [{kind: bones, spot: corner}]
              notes: ["**Constable:** strangled from behind. He still has a bishop's mirror under his arm, and the letter that brought him here (handout). The writing is the same as on {villain}'s list in {heart-room}."]
              handout:
                title: An Unsigned Letter
                text: ["Honest people of {town}: your mirrors are in {place}, and one blind goblin is all that guards them.", "She will tell you a story about the end of the world. Thieves always have one.", "Start with the big silver one. It is worth all the rest."]
                signed: A Friend
            - side: neighbours
              shows: [relief]
              people: {doing: "practising with a shaving mirror and a candle", sign: "'Up a bit. Hold it there.'", want: "They ate barley from the beam all their lives, and never asked who kept it shining. They mean to make up for that."}
              text: Forty pairs of smoked-glass **goggles** are laid out {nook}. Some are very small.
              notes: ["**Goggles:** for the new watch. The small ones are for children who will take their turn when they are grown. A pair protects against any dazzle, but not against the flash of the shield."]
            - shows: [warrant, upset]
              people: {doing: "ticking off looking glasses on a list", sign: "Glass slides on straw.", want: "They are finishing the bailiff's job for him, and show his warrant if challenged."}
              text: A **cart** with the arms of {town} stands {nook}, half full of mirrors.
              props: [{kind: cart, spot: corner}]
              notes: ["**Cart:** {bailiff}'s. These are spares, so the beam does not need them. One, set up facing a lamp, counts as a second light. A rope with a small noose hangs from the seat; he had brought it for {keeper}."]
            - side: nobody
              shows: [relief, warrant]
              text: A stack of little **stilts** leans {nook}, all of them snapped or scorched.
              notes: ["**Stilts:** eleven goblins tried to reach the shield on these, and fell. After that the Watch wrote to {town} every year, asking for one tall volunteer. The letters are here too, returned unopened."]
          endings:
            A thousand years: "If the shield is used, the Night goes down and the Watch is over. The holder is blind, and the jar can cure either the holder or {keeper}. The beam is gone, so the growers must learn to farm outdoors. {town} gets its mirrors back, and cannot look in them for a while."
            The new watch: "If the beam is restored and the growers take it over, nobody is blinded and the barley turns green. {keeper} is relieved, and can have the jar. {bailiff} takes the first turn. The Night waits for one careless morning."
            Twenty years: "If the beam is restored and nobody relieves her, {keeper} goes back to her post without a word. She is good for perhaps two more winters."
            The last sunset: "If the beam is still dark at sunset in two days, the Night comes out, and {villain} rules whatever it covers. {keeper} is last seen going down to the pit with a candle."

goblin-warren-rooms:
  title: Goblin Warren rooms
  origin: original
  rows:
    - name: Lookout's Nook
      size: tiny
      use: other
      text: A **stool** faces the {wall} wall, where a pair of wide-open **eyes** has been painted on a pair of eggshells.
      details:
        - Nutshells lie ankle deep.
        - The place smells of long naps.
        - A string twitches overhead.
      props: [{kind: chair, spot: wall}]
      notes:
        - "**Stool:** one leg is sawn short, to wake the sitter. It has been carefully wedged with the alarm whistle."
        - "**Eyes:** worn over the eyelids, they make a sleeper look alert. From 10 ft away it takes {spot} to tell."
    - name: The Long Drop
      size: tiny
      use: lavatory
      text: A gilt **picture frame** has been laid over a hole by the {wall} wall, and has seen heavy use.
      details:
        - The stench has a texture.
        - A warm updraught lifts the hair.
        - Nothing dropped here is heard to land.
      props: [{kind: latrine, spot: wall}]
      notes:
        - "**Picture frame:** scrubbed ({endure}, or {bane}), it is worth {worth}. The brass plate still reads \"A View of the Lowlands\"."
    - name: Sulking Hole
      size: tiny
      use: cell
      text: A **nest** of rags is wedged in the corner. The wall above is scratched with names, each stabbed many times.
      details:
        - The rags are damp with tears.
        - It smells of hoarded cheese.
        - Gnawed fingernails crunch underfoot.
      props: [{kind: nest, spot: corner}]
      notes:
        - "**Nest:** five minutes' sulking here restores {heal}, once each. The sulker must name whose fault it all is, and that person's ears burn."
    - name: The Bath
      size: tiny
      use: torture
      text: A tin **bath** stands against the {wall} wall, with straps. Above it hang a sponge and a brush, under a painted skull.
      details:
        - There is a shocking smell of lavender.
        - Claw marks roughen the rim.
        - This is the only clean air for yards.
      props: [{kind: vat, spot: wall}]
      notes:
        - "**Bath:** the warren's worst punishment. Brandishing the soap forces any goblin to pass {resist} or back away 10 ft, and loosens any captive's tongue."
    - name: Shiny Hole
      size: tiny
      use: treasure
      text: A **hole** in the {wall} wall is crammed with bits of glass and tin. A sign says NOTHING IN HEER.
      details:
        - Something inside tinkles.
        - The rim is slick from fondling.
        - It smells of spit and polish.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Hole:** rummaging barehanded deals {hurt}. At the back is a real sapphire worth {worth}, used to wedge the prize exhibit, a bottle stopper."
    - name: Oracle of the Boot
      size: tiny
      use: shrine
      text: One enormous hobnailed **boot** stands on a stump, garlanded with sausage skins.
      details:
        - The leather creaks as if flexing.
        - Its odour commands respect.
        - Offerings squelch underfoot.
      props: [{kind: plinth, spot: middle}]
      notes:
        - "**Boot:** it once killed nine goblins, so it is a god. Bow, and be kicked across the floor for {hurt}; the blessed then gain {boon}."
    - name: The Forever Stew
      size: small
      use: kitchen
      text: A **cauldron**, once a church bell, holds a stew with a crust like bark. **Seasonings** crowd the shelves on the {wall} wall.
      details:
        - A bubble rises, considers, and bursts.
        - The smell changes with each breath.
        - The floor is soft with dripping.
      props: [{kind: cauldron, spot: middle}, {kind: shelves, spot: wall}]
      notes:
        - "**Cauldron:** never emptied in living memory. A bowlful restores {heal} to anyone passing {endure}, and gives the rest {bane}. One each is plenty."
        - "**Seasonings:** labelled HOT, HOTTER and GRIK DIED. The last, thrown, blinds one creature for a round ({dodge} avoids it)."
    - name: Sleeping Pile
      size: small
      use: barracks
      text: Three **heaps** of stolen laundry are hollowed by many small bodies. A lone **bedroll** lies by the {wall} wall, neatly folded.
      details:
        - The fug is almost warm enough to lean on.
        - Something in the straw itches already.
        - Buttons click underfoot.
      props: [{kind: nest, count: 3, spot: scattered}, {kind: bedroll, spot: wall}]
      notes:
        - "**Heaps:** anyone diving in has {conceal}, and afterwards fleas. Half the missing shirts of {town} are here, with their laundry marks."
        - "**Bedroll:** it belongs to an outcast, whose diary confesses to liking sunsets and wanting to be a baker."
    - name: Boss's Bedroom
      size: small
      use: bedroom
      text: A **four-poster** has been sawn down to fit against the {wall} wall. The **mirror** has big muscles painted on it.
      details:
        - Stolen scent has been used by the pint.
        - Crumbs grit everywhere.
        - The ropes twang at a touch.
      props: [{kind: bed, spot: wall}, {kind: mirror, spot: corner}]
      notes:
        - "**Four-poster:** the lump in it is a decoy, stabbed many times. The real sleeping place is underneath, along with a purse holding {worth}."
        - "**Mirror:** line up with the muscles and roar, and it really does help: {boon}, once each. The roar carries: {noise}."
    - name: Wolf Kennel
      size: small
      use: menagerie
      text: Two chewed **tethers** hang by a trough. Little **saddles** lie among the bones, some with boots in the stirrups.
      details:
        - Wet dog overwhelms the nose.
        - Shed fur rolls about in clumps.
        - The floor is scored by claws.
      props: [{kind: chains, count: 2, spot: wall}, {kind: trough, spot: wall}, {kind: bones, spot: corner}]
      notes:
        - "**Tethers:** a chalk line marks how far they reach. It has been redrawn further out three times, in different handwriting."
        - "**Saddles:** each has a fishing rod with a sausage on it, for steering. A hungry beast follows the sausage unless it passes {resist}."
    - name: Stabbing School
      size: small
      use: training
      text: "Three straw **adventurers** stand about: one in a bucket, one in a pointed hat, one holding a lute. All face away."
      details:
        - Chaff hangs in the air.
        - The bucket rings softly.
        - Snapped knife tips click underfoot.
      props: [{kind: dummy, count: 3, spot: scattered}]
      notes:
        - "**Adventurers:** the lesson is daubed on their backs: HAT FIRST. Each spins when bumped, clouting whoever stands behind it: {dodge} or {hurt}. The lute has suffered most."
    - name: Shaman's Hut
      size: small
      use: laboratory
      text: Stoppered **gourds** jiggle on a bench by the {wall} wall. A **mask** of beaks and teeth hangs over the cooking pot.
      details:
        - The fumes make the teeth itch.
        - Dried frogs rattle on a string.
        - One gourd is giggling.
      props: [{kind: workbench, spot: wall}, {kind: cauldron, spot: corner}]
      notes:
        - "**Gourds:** three, labelled by tooth marks. The one bitten once restores {heal}; twice, gives {boon}; three times, makes the drinker float a foot up for an hour."
        - "**Mask:** the shaman's whole power was the tube inside, which makes a whisper thunderous. Foes hearing it first must pass {resist} or cower for a round."
    - name: Book Larder
      size: small
      use: library
      text: Stolen **books** fill a case on the {wall} wall, shelved by flavour. A napkin lies on the reading chair.
      details:
        - It smells of calfskin and mustard.
        - Damp pulp squashes underfoot.
        - A loose page flutters.
      props: [{kind: bookshelf, spot: wall}, {kind: chair, spot: middle}]
      notes:
        - "**Books:** sermons are dry, and romances go first. One atlas, worth {worth}, has lost only a bite from the southern ocean."
    - name: Ransom Pen
      size: small
      use: cell
      text: Two **hen coops**, big enough for people, stand against the {wall} wall. Drafts of a **letter** litter a school desk.
      details:
        - Old straw and older fear sour the air.
        - A tin cup rolls about.
        - Feathers stick to every boot.
      props: [{kind: cage, count: 2, spot: wall}, {kind: desk, spot: wall}]
      notes:
        - "**Hen coops:** tied shut with a bow. Someone has scratched \"Third week. Have taught them whist. Am owed the warren.\""
        - "**Letter:** successive demands for one tax collector fall from \"a thowsand gold\" to \"a pie\" to \"we will giv you a pie\"."
    - name: Bodger's Forge
      size: small
      use: workshop
      text: Ploughshares lie on an anvil, beaten most of the way into **swords**. The forge has **bagpipes** for bellows.
      details:
        - Burnt hair taints the soot.
        - A low drone leaks out, and dies.
        - Rivets roll underfoot.
      props: [{kind: forge, spot: wall}, {kind: anvil, spot: middle}]
      notes:
        - "**Swords:** a dozen, each so bent that it stabs round corners and ignores cover. Any hit snaps the blade."
        - "**Bagpipes:** trodden on, they blow cinders 10 ft ({dodge} or {hurt}) and play the first bar of a lament: {noise}."
    - name: Toadstool Patch
      size: small
      use: arboretum
      text: Four giant **toadstools** sprout from old mattresses. A **scarecrow** in a real knight's helmet watches over them.
      details:
        - The air is thick and mealy.
        - The ground wobbles like jelly.
        - Spores tickle the throat.
      props: [{kind: fungus, count: 4, spot: scattered}, {kind: dummy, spot: corner}]
      notes:
        - "**Toadstools:** springy. Jumping on one ({balance}) carries a person 15 ft, over any heads; failure carries them into the roof for {hurt}."
        - "**Scarecrow:** it is there to scare goblins, and has a spring arm with a slipper. The helmet's crest is worth {worth}."
    - name: Grog Works
      size: small
      use: kitchen
      text: A **still** made of trumpets drips into a tub. Two **barrels** by the {wall} wall are chained down.
      details:
        - The fumes could strip paint.
        - A trumpet burps.
        - Boot soles soften slightly.
      props: [{kind: vat, spot: middle}, {kind: barrel, count: 2, spot: wall}, {kind: machine, spot: wall}]
      notes:
        - "**Still:** plug its spout and it bursts two rounds later, on a high note: {dodge} or {maim}, within 10 ft."
        - "**Barrels:** turnip grog, still working. Unchained and unbunged, one shoots 30 ft in a straight line: {dodge} or {hurt}."
    - name: Whelping Den
      size: small
      use: bedroom
      text: Two **cradles** made from breastplates lie rocking among rags. A **cage** by the {wall} wall holds an armchair and bolts from inside.
      details:
        - Everything low down has been teethed on.
        - Sour milk hangs in the air.
        - A rattle rolls to a stop.
      props: [{kind: nest, count: 2, spot: scattered}, {kind: cage, spot: wall}]
      notes:
        - "**Cradles:** empty, but for a teething ring that was a bishop's, and is worth {worth}."
        - "**Cage:** for the nursemaid. It gives {cover}, and a long padded pole is provided."
    - name: Ancestor Shelf
      size: small
      use: sepulchre
      text: Small **skulls** grin from three niches in the {wall} wall, each beside the thing that killed it. A **pickle jar** stands apart.
      details:
        - A snigger seems to pass along the row.
        - A whiff of vinegar escapes the lid.
        - The dust here is left respectfully alone.
      props: [{kind: niche, count: 3, spot: wall}, {kind: urn, spot: corner}]
      notes:
        - "**Skulls:** a horseshoe, a toadstool, a note saying \"I dare you\". Laugh honestly and the ancestors approve: {boon}. They consider solemnity rude."
        - "**Pickle jar:** the only goblin ever to die of old age, kept as a curiosity. Asked for advice, he bubbles \"Run.\""
    - name: Plunder Sorting
      size: small
      use: storage
      text: Three **sacks** are marked EAT, WEAR and DUNNO. Tooth-marked **oddments** cover a table by the {wall} wall.
      details:
        - Something ticks, muffled by sacking.
        - It smells like a wrecked market.
        - Spilt lentils slide underfoot.
      props: [{kind: sacks, count: 3, spot: scattered}, {kind: table, spot: wall}]
      notes:
        - "**Sacks:** EAT holds soap. WEAR holds a colander. DUNNO holds a navigator's astrolabe, worth {worth}."
        - "**Oddments:** awaiting a verdict: marbles, a corset, a hornets' nest in a hatbox. The marbles, spilt, cover 10 ft: {balance} or fall."
    - name: Rat Track
      size: small
      use: menagerie
      text: A **racecourse** of gutters and drainpipes loops round a trough. The **odds** are chalked on a table by the {wall} wall.
      details:
        - Torn betting slips rustle underfoot.
        - It smells of cheese and disappointment.
        - A tiny bell tinkles.
      props: [{kind: trough, spot: middle}, {kind: table, spot: wall}]
      notes:
        - "**Racecourse:** ankle high and everywhere. Anyone running must pass {balance} or fall. A tiny jockey's cap lies at the last bend."
        - "**Odds:** every race was won by Honest Nob's rat. A magnet, a small iron waistcoat and winnings worth {worth} are hidden underneath ({search})."
    - name: Tall Man Workshop
      size: small
      use: workshop
      text: A very long **overcoat** stands on a frame with three sets of footrests. **Phrases** are chalked along the shelves.
      details:
        - False whiskers drift about.
        - It smells of glue and nerves.
        - Stilts clatter in the draught.
      props: [{kind: dummy, spot: middle}, {kind: shelves, spot: wall}]
      notes:
        - "**Overcoat:** it has been to market in {town} for years, and has a seat on a parish committee. Small folk can wear it, stacked."
        - "**Phrases:** \"Good day, fellow tall.\" \"I have the normal number of knees.\" Quoted at any goblin, they are taken for a password."
    - name: Drum Post
      size: small
      use: other
      text: Three **drums**, made from barrels, stand ready. A **picture code** is daubed across the {wall} wall.
      details:
        - The skins mutter at each footstep.
        - Earwax plugs litter the floor.
        - The air smells of wet goat.
      props: [{kind: barrel, count: 3, spot: scattered}, {kind: mural, spot: wall}]
      notes:
        - "**Drums:** beaten at random, they carry far: {noise}. Burst over a foe's head, it pins the arms: {dodge} or be {held}."
        - "**Picture code:** {decipher} gives three signals: \"enemies\", \"dinner\" and \"enemies for dinner\". Drumming \"dinner\" sends the next wanderers hurrying the other way."
    - name: Tooth Puller's
      size: small
      use: torture
      text: A string runs from a barber's **chair** to a winch on the {wall} wall. A **pot** in the corner brims with teeth.
      details:
        - Oil of cloves has been tried, as a drink.
        - The armrests are squeezed out of shape.
        - The string hums.
      props: [{kind: chair, spot: middle}, {kind: winch, spot: wall}, {kind: urn, spot: corner}]
      notes:
        - "**Chair:** the winch is wound and has an anvil for a counterweight. Whatever the string is looped round travels 15 ft at once, taking {hurt}."
        - "**Pot:** small change, locally. A handful counts as a handsome bribe to any goblin; the gold ones at the bottom are worth {worth}."
    - name: Second-Best Throne
      size: small
      use: throne
      text: A baby's **high chair** against the {wall} wall has been fitted with horns. A **bearskin** lies before it, looking surprised.
      details:
        - Old porridge has set on every surface.
        - The fur smells of many knees.
        - A bead rattles on its wire.
      props: [{kind: throne, spot: wall}, {kind: rug, spot: middle}]
      notes:
        - "**High chair:** it gives {high}. The tray locks from behind, which is how the last three under-chiefs were deposed; a sitter so caught is {held}."
        - "**Bearskin:** the jaws are sprung. Stamp on the tail and they bite whoever is at the other end: {dodge} or {hurt}."
    - name: Bad Ideas Room
      size: small
      use: laboratory
      text: A **catapult** with a seat in it points at a dent in the ceiling. Goose-feather **wings** lie on the workbench.
      details:
        - Twisted rope creaks.
        - A feather is still coming down.
        - A great deal of liniment has been used here.
      props: [{kind: machine, spot: middle}, {kind: workbench, spot: wall}]
      notes:
        - "**Catapult:** lowered a notch ({tinker}), it throws a rider safely 25 ft. As set, it deals {maim}."
        - "**Wings:** labelled MARK NINE. They do not fly, but turn one fall of any height into a series of smaller ones, all harmless."
    - name: Midden
      size: small
      use: lavatory
      text: Two **mounds** of bones and peelings slope to a choked grating. A **barrel** in the corner is lidded, roped and bulging.
      details:
        - The heat of decay rises like a stove's.
        - Eyes stream in the reek.
        - The footing slithers.
      props: [{kind: bones, count: 2, spot: scattered}, {kind: grate, spot: middle}, {kind: barrel, spot: corner}]
      notes:
        - "**Mounds:** crossed at {slow}. Goblins throw away whatever they cannot bite, so ten minutes' digging ({noise}) yields jewellery worth {worth}."
        - "**Barrel:** eggs, laid down years ago. Broken open, it forces everyone within 15 ft to pass {endure} or spend a round retching."
    - name: Trophy Wall
      size: small
      use: hall
      text: "Three mounted **heads** stare from niches: a sheep, a hobby horse and a scarecrow. A **helmet** crowns a plinth."
      details:
        - Stuffing dribbles from a nostril.
        - Something was stuffed a week too late.
        - A glass eye rolls underfoot.
      props: [{kind: niche, count: 3, spot: wall}, {kind: plinth, spot: middle}]
      notes:
        - "**Heads:** captioned DRAGON, WARHORSE and HERO (TOOK ALL DAY). Praising these victories ({talk}) will get any goblin talking."
        - "**Helmet:** a paladin's, who left it on a gatepost. It still tuts at cowardice, and gives {boon} to the first wearer who charges."
    - name: Stolen Chapel
      size: small
      use: shrine
      text: A village **altar** and one pew have been set up by the {wall} wall, backwards. The saint's **portrait** has been given fangs.
      details:
        - Beeswax survives beneath the grime.
        - Hymn numbers clatter on their board.
        - The hassocks smell slept in.
      props: [{kind: altar, spot: wall}, {kind: bench, spot: middle}]
      notes:
        - "**Altar:** goblins saw people get things by asking it, and left a list. Turn it the right way ({force}) to regain {heal}, once each."
        - "**Portrait:** she has grown fond of them. Whoever spares a beaten foe after seeing her gains {boon}; she winks."
    - name: Orc Guest Room
      size: small
      use: barracks
      text: Two **beds** by the {wall} wall have been lengthened with crates. A **notice** says WELCUM BIG FRENDS, above a row of peepholes.
      details:
        - The blankets reek of iron and onions.
        - A sawn plank creaks.
        - Itching powder hangs in the air.
      props: [{kind: bed, count: 2, spot: wall}]
      notes:
        - "**Beds:** every leg is sawn nearly through. Anyone in armour who lands on one crashes into the frame and is {held}."
        - "**Notice:** the back bears the hosts' true opinion, with diagrams. Shown to an orc or giant, it ends any friendship with goblins."
    - name: Smokehouse
      size: small
      use: storage
      text: Nameless **sausages** festoon a rack on the {wall} wall. Damp leaves are heaped on a cold **fire pit**, beside a salt barrel.
      details:
        - Tar coats the back of the throat.
        - Fat drips with a slow pat.
        - Everything is sticky to the touch.
      props: [{kind: rack, spot: wall}, {kind: campfire, spot: middle}, {kind: barrel, spot: corner}]
      notes:
        - "**Sausages:** one string is 30 ft long and will bear a climber. {nature} identifies the filling, and advises using it only as rope."
        - "**Fire pit:** kindled, it fills the place with smoke for a minute, giving everyone {conceal} and a cough."
    - name: Face-Painting Den
      size: small
      use: other
      text: Two tubs of **war paint** stand before a polished **shield** on the {wall} wall. Practice scowls are sketched all round it.
      details:
        - Rancid lard is the main note.
        - The floor is dangerously greasy.
        - Flies have stuck to the walls.
      props: [{kind: mirror, spot: wall}, {kind: vat, count: 2, spot: scattered}]
      notes:
        - "**War paint:** mixed with nettles, to keep the wearer angry. It deals {hurt} and gives {boon}."
        - "**Shield:** dented so that it shows everyone twice the size. A foe who sees the party in it first must pass {resist} or fall back 10 ft."
    - name: Dig Face
      size: small
      use: workshop
      text: A **wheelbarrow** with a square wheel stands between two props, both stolen **hatstands**. A ladder is half buried in the {wall} wall.
      details:
        - Fresh earth smells almost wholesome.
        - Soil trickles in fits.
        - Worn-out spoons clink underfoot.
      props: [{kind: cart, spot: middle}, {kind: pillar, count: 2, spot: rows}, {kind: ladder, spot: wall}]
      notes:
        - "**Wheelbarrow:** the wheel was improved so that it would stop rolling away. Overturned, it gives {cover} and spills someone's lunch."
        - "**Hatstands:** really holding up the roof. Snatch one and earth buries its square and those beside it: {dodge} or be {held}."
    - name: Feasting Hole
      size: large
      use: dining
      text: Three **tables** of different heights are glued together with gravy. A **cartwheel** hung with hams swings from a winch, above two kegs.
      details:
        - The floor sucks at every step.
        - A thrown pudding lets go of the ceiling.
        - A belch seems to have been left behind.
      props: [{kind: table, count: 3, spot: middle}, {kind: barrel, count: 2, spot: corner}, {kind: winch, spot: wall}]
      notes:
        - "**Tables:** the long one is a seesaw. Jump on one end and whoever is on the other flies 10 ft with the crockery, and lands prone."
        - "**Cartwheel:** swinging on it ({climb}) crosses the floor in one move. Let the winch go and it drops: {dodge} or {maim}."
    - name: Shouting Place
      size: large
      use: throne
      text: Two benches face a **platform** of stolen gravestones, spattered with old vegetables. A knobbly **club** hangs beside a dinner gong.
      details:
        - The echo is hoarse.
        - Turnip pulp slides underfoot.
        - The ears ring in sympathy.
      props: [{kind: dais, spot: middle}, {kind: bench, count: 2, spot: wall}, {kind: bell, spot: corner}]
      notes:
        - "**Platform:** it gives {high}, and doubles the voice. By warren law, whoever is loudest here is right until somebody is louder."
        - "**Club:** the Talking Stick. Its holder talks, and anyone else who talks is hit with it. Anything that can speak honours this for three whole rounds ({resist} resists)."
    - name: Brawling Ring
      size: large
      use: training
      text: Washing line, strung between four posts, marks out a **ring**. A barrel of approved **weapons** stands in the corner.
      details:
        - Loose teeth click underfoot.
        - The sand smells of sweat and vinegar.
        - The line twangs in the draught.
      props: [{kind: circle, spot: middle}, {kind: pillar, count: 4, spot: rows}, {kind: barrel, spot: corner}]
      notes:
        - "**Ring:** the line is springy. Anyone who runs into it rebounds at speed: their next blow deals an extra {hurt}, but on a miss they fall flat."
        - "**Weapons:** a frying pan, a stuffed pike and a sock with another sock in it. The pan, on a hit, stuns for a round ({endure} resists)."
    - name: The Stolen Street
      size: large
      use: hall
      text: A village **pump**, a market cart, two benches and the **statue** of a mayor stand just as they did above ground.
      details:
        - A shop sign creaks.
        - Someone has even brought the smell of horses.
        - Cobbles wobble, laid upside down.
      props: [{kind: well, spot: middle}, {kind: statue, spot: wall}, {kind: cart, spot: scattered}, {kind: bench, count: 2, spot: wall}]
      notes:
        - "**Pump:** connected to nothing, but nobody has told it. It gives sweet water, and the first drink restores {heal}."
        - "**Statue:** it gives {cover}, and has been elected to several offices here. Bribes worth {worth} are stuffed in its pockets."
    - name: Siege Engine Shed
      size: large
      use: workshop
      text: A wooden **horse** with five legs stands beside a wheeled **ram**. Both are too big ever to leave. Two crates spill nails.
      details:
        - Pitch and wet paint scent the air.
        - A plank springs loose somewhere.
        - Sawdust lies in drifts.
      props: [{kind: statue, spot: middle}, {kind: machine, spot: middle}, {kind: crate, count: 2, spot: corner}]
      notes:
        - "**Horse:** it holds six, with {cover} and arrow slits. A label on the neck says PRESENT (NOT GOBLINS)."
        - "**Ram:** headed with a real ram, stuffed. One shove ({force}) sends it the length of the floor: {dodge} or {maim}."
    - name: Pig Palace
      size: large
      use: menagerie
      text: A duchess's **daybed** stands in a sea of **mud**, between two straw wallows. Two troughs are lined with good china.
      details:
        - The smell is rich and contented.
        - Bristles cling to everything.
        - The ground belches softly.
      props: [{kind: trough, count: 2, spot: wall}, {kind: bed, spot: middle}, {kind: nest, count: 2, spot: scattered}]
      notes:
        - "**Daybed:** the war sow's. It gives dry footing and {high}. Her tiara, worth {worth}, has slipped down the back."
        - "**Mud:** crossed at {slow}, except by sliding on the belly, which is twice as fast as walking and cannot be steered."
    - name: Hammock Forest
      size: large
      use: barracks
      text: "**Hammocks** made of fishing nets and petticoats hang in three great tangles between six posts. One **rope** seems to hold up everything."
      details:
        - The whole mass sways and creaks.
        - Crumbs sift down.
        - The blankets could be found by nose alone.
      props: [{kind: pillar, count: 6, spot: rows}, {kind: web, count: 3, spot: scattered}]
      notes:
        - "**Hammocks:** climbing among them gives {high} and {conceal}. Each has a knife tied to it, for settling disputes with the one above."
        - "**Rope:** it does. Cut it, and everyone between the posts must pass {dodge} or be {held}."
    - name: Great Map
      size: large
      use: library
      text: A **map** of the world covers the {wall} wall, mostly warren. Between two crates, a table bears a **model** town of cheese.
      details:
        - The cheese makes itself known.
        - Charcoal dust coats the lips.
        - Pins lurk underfoot.
      props: [{kind: mural, spot: wall}, {kind: table, spot: middle}, {kind: crate, count: 2, spot: corner}]
      notes:
        - "**Map:** the outside is a small blob marked TOO BIG, NO LID. Every henhouse near {town} is shown, with the name of its dog."
        - "**Model:** a plan of attack, accurate to the last alley. The council has eaten the barracks, and now believes the town undefended."
    - name: Cave of the Big One
      size: large
      use: shrine
      text: An **idol** of pots and pans leans from the {wall} wall. Two cold braziers and two bone heaps flank a butcher's **block**.
      details:
        - The idol clanks as it settles.
        - Burnt fat coats every surface.
        - Wind hoots across a kettle spout.
      props: [{kind: statue, spot: wall}, {kind: altar, spot: middle}, {kind: brazier, count: 2, spot: corner}, {kind: bones, count: 2, spot: scattered}]
      notes:
        - "**Idol:** strings behind it work the arms. Anyone pulling them can swat a creature within 10 ft: {dodge} or {hurt}."
        - "**Block:** the god takes only stolen goods. Leave something honestly pilfered and gain {boon}; leave something paid for and a saucepan falls for {hurt}."
    - name: Tribute Heap
      size: large
      use: treasure
      text: Four **sacks** wait by a **seesaw** with a boulder tied to one end. A cart stands ready, labelled FOR THE BIG LADS.
      details:
        - Fear and turnips are the chief smells.
        - The plank groans.
        - Loose grain hisses underfoot.
      props: [{kind: sacks, count: 4, spot: scattered}, {kind: machine, spot: middle}, {kind: cart, spot: wall}]
      notes:
        - "**Sacks:** gravel, topped with a careful inch of coin. Skimming all four yields {worth}, and will get somebody into fearful trouble."
        - "**Seesaw:** tribute must outweigh the boulder, which has been secretly hollowed. Anyone can lift it, and foes who see it lifted must pass {resist} or retreat 10 ft."
    - name: Root Cellar
      size: large
      use: arboretum
      text: Six huge **roots** hang from the roof, and the undersides of **turnips** stud the earth between. A ladder leans by two sacks.
      details:
        - Wet soil perfumes the air.
        - Crumbs of earth patter down.
        - Sap drips, cold and sticky.
      props: [{kind: plant, count: 6, spot: scattered}, {kind: ladder, spot: wall}, {kind: sacks, count: 2, spot: corner}]
      notes:
        - "**Roots:** they give {conceal}. Bent back and let go, one whips a foe 10 ft away: {dodge} or {hurt}."
        - "**Turnips:** stolen, then replanted overhead so that they can be stolen again. Pull the biggest and a barrowload of earth follows: {dodge} or be {held}."
    - name: Heroes' Dump
      size: large
      use: sepulchre
      text: Three **coffins** have been weighted with rocks and nailed shut many times over. Three heaps of **gear** lie untouched.
      details:
        - Garlic has been strewn by the bushel.
        - Nails squeak in the wood.
        - The hush is a nervous one.
      props: [{kind: coffin, count: 3, spot: wall}, {kind: sacks, count: 3, spot: scattered}]
      notes:
        - "**Coffins:** adventurers, who in goblin experience come back. Inside one lid is scratched \"Tell Marta I was winning.\" Promising to do so gives {boon}."
        - "**Gear:** thought unlucky. It includes rope, three ten-foot poles and a flask that restores {heal}, which its owner was saving for an emergency."
    - name: The Slide
      size: large
      use: other
      text: Two ladders climb to a **chute** of greased pig troughs, which loops across the floor and ends near three burst **sacks**.
      details:
        - Lard has gone rancid in quantity.
        - The joints rattle by themselves.
        - The air smells faintly of sick.
      props: [{kind: trough, count: 2, spot: middle}, {kind: ladder, count: 2, spot: wall}, {kind: sacks, count: 3, spot: scattered}]
      notes:
        - "**Chute:** built to speed the guard, and used for nothing but fun. A rider crosses the floor in a moment, bowling over anyone who fails {dodge}."
        - "**Sacks:** the landing, stuffed with feathers, and a yard too far left. Kicked, one gives {conceal} within 10 ft for a round."
