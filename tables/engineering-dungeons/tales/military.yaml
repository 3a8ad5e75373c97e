military-tales:
  title: Tales of Strongholds
  origin: original
  rows:
    - themes: [frozen-keep, overgrown-ruin, serpent-tomb, goblin-warren]
      least_years: 100
      places: [Standfast, the Last Post, Fort Patience, the Unrelieved Watch]
      titles: [Until Relieved, Awaiting Orders, The War Is Over, The Last Muster, "The Forgotten Garrison of {town}", "No Orders for {town}"]
      built: "{makers} garrisoned it, and swore on their standard to hold it until relieved."
      fell: Nobody came, and they died of old age, still under oath. Their cook called a tea break, which by regulation lasts until the urn is empty.
      scheme: to raise the standard and march its sworn dead to war
      doom: The dead will finish their drill and march, and their maps still show {town} as the enemy.
      true_rumours: [A soldier with a mug in his hand cannot be made to do anything., Somebody buys a sack of tea every month and carries it underground., The garrison's oath binds it to whoever holds the standard.]
      false_rumours: {The password is "swordfish".: It changed daily and nobody now asks for it., The garrison deserted with the pay chest.: Not one of them ever left.}
      sanctum:
        size: large
        name: The Colours
        use: hall
        text: A threadbare **standard** hangs on the {wall} wall. Two ranks of **pikes** stand to attention before it, with nobody holding them.
        props: [{kind: tapestry, spot: wall}, {kind: weapon-rack, count: 2, spot: rows}]
        details: [Many boots come together with one crash., The cloth stirs with no wind., It smells of boot grease.]
        notes:
          - "**Standard:** whoever holds it can end the oath with a salute and the words \"You are relieved.\" Its silver tassels are worth {worth}."
          - "**Pikes:** once a round they obey anyone who bellows like a sergeant ({talk}), and lunge where told: {maim} ({dodge} halves). They never touch someone holding a mug."
      workings:
        builders: the sworn garrison
        heart: the standard
        flow: the tea pipe
        control: the great urn
        tool: the urn's tap
        hazard: the pike drill
        upset: drained the great urn
        remedy: refill the great urn
        trouble: The tea break is over, and the unseen dead have picked up their pikes and begun drilling for the march.
        symptom: A bugle sounds underground at dawn, and the crockery of {town} rattles in marching time.
        loss: the warm tea leaves in which they grew their mushrooms have dried to dust
        gain: no soldier will follow a flag during his tea break
        work: stitch a new commander's badge on the standard
        lure: the smell of all that army biscuit
        cure: "Refill the great urn ({control-room}) so that the dead stand easy, then take the standard and tell them that they are relieved ({heart-room})."
        cured: the tea is poured and the garrison is relieved
        locals: mushroom growers
        zones: [The Pickets, The Cookhouse Lines, Headquarters]
        keeper:
          names: [Dot Hardtack, Mrs Pannikin, Bett Sutler, Corporal Nance]
          pronoun: she
          title: the last of the garrison's cooks
          look: a small woman in a very large army greatcoat
          saying: They are good lads. They only want not to be given ideas.
          gift: {name: the Cook's Whistle, power: "once a day, all who hear it stop fighting for one round and look about for a cup ({resist} negates)"}
        control_room:
          name: The Great Urn
          door: Empty metal ticks as it cools.
          use: kitchen
          text: A copper **urn** as tall as three men stands empty in a brown puddle. A pipe leads away from a **hole** where its tap should be.
          props: [{kind: vat, spot: middle}, {kind: barrel, count: 2, spot: wall}]
          notes:
            - "**Urn:** there is water in the barrels, and a brew takes ten minutes. Then the pikes are laid down everywhere ({lesson-room}, {heart-room}). But the urn whistles ({noise}), and the resting dead sit about in every passage, where the living squeeze past at {slow}."
            - "**Hole:** the tap is in {tool-room}. Without it, a bung can be whittled ({tinker}), but it blows out after half an hour, scalding anyone here for {hurt}."
        lesson:
          name: The Awkward Squad
          door: A far-off voice bawls, "Shoulder! Level! Lunge!"
          use: training
          text: Three blunt **pikes** drill in the air, badly, with nobody holding them. A fourth leans at ease beside a hovering tin **mug**.
          props: [{kind: dummy, count: 2, spot: rows}, {kind: weapon-rack, spot: wall}]
          notes:
            - "**Pikes:** the orders never vary: shoulder, level, lunge. Anyone in front at the third word takes {hurt}. There is time to run past after each lunge."
            - "**Mug:** this recruit has made his tea last. The drill goes round anyone who holds a mug with something in it. It takes a hand, and a wound spills it."
        crossing:
          name: The Parade Ground
          door: Forty pike butts strike the ground together.
          use: training
          size: large
          text: Two ranks of sharp **pikes** face each other across the only way through, rising and dipping as one. A dented **tray** lies halfway along.
          props: [{kind: weapon-rack, count: 2, spot: rows}]
          notes:
            - "**Pikes:** the way is too long to run between lunges: {maim} ({dodge} halves). A full mug gives safe passage, as in {lesson-room}, and so does marching in step with a pike on one's shoulder."
            - "**Tray:** {keeper} dropped it. Two of its six mugs are still upright, and half full."
        keeper_room:
          name: The Tea Store
          door: A dry, smoky, comforting smell.
          use: storage
          nook: between the tea chests
          text: Tea **chests** are stacked to the roof. A hammock is slung between two of the stacks.
          props: [{kind: crate, count: 3, spot: wall}]
          notes: ["**Chests:** all are empty but one. The early ones bear the army's stamp. The rest were paid for by the cooks, mother and daughter, down to {keeper}."]
        last_fight:
          - "**If the urn is full** ({control-room}), the pikes lie on the floor and obey neither side. Only then will the dead listen to the words of relief: on parade they hear nothing but drill."
        rooms:
          - name: The Leaf Beds
            door: A smell of stale teapot.
            zone: 1
            use: arboretum
            nook: between the beds
            text: The tea pipe ends over three long **beds** of old leaves. Rows of mushrooms have keeled over in them.
            props: [{kind: trough, count: 2, spot: rows}, {kind: fungus, spot: corner}]
            notes: ["**Beds:** one warm bucket would save the crop. The dry leaves can be stewed again, into something that the dead accept as tea."]
          - name: The Sentry Post
            door: A hoarse whisper asks who goes there.
            zone: 1
            use: hall
            nook: beside the sentry box
            text: A **helmet** hangs at head height in an empty sentry box. It turns to follow whoever moves.
            props: [{kind: niche, spot: wall}]
            notes: ["**Helmet:** the sentry asks hopefully whether the party is the relief. He explains that it must be said at the standard ({heart-room}). Told that the war is over, he asks who won."]
          - name: The Long Barracks
            door: Brushes are going on a great many boots.
            size: large
            use: barracks
            nook: at the end of the row of cots
            text: Each cot holds an aged **skeleton**, laid out as squarely as its kit. Underneath, the boots are polishing themselves.
            props: [{kind: bed, count: 4, spot: rows}]
            notes: ["**Skeleton:** each has a mug, and marching orders for {town} on its chest. If a cot is rumpled, the drill halts everywhere for a minute while the sergeant shouts at its owner."]
          - name: The Sergeant's Bunk
            door: Somebody clears a throat like a gravel pit.
            behind: The Long Barracks
            use: bedroom
            nook: at the foot of the cot
            text: A brass-tipped **cane** lies on a cot, exactly parallel to the edge. Even the dust here is in rows.
            props: [{kind: bed, spot: wall}]
            relic: {name: the Sergeant's Cane, power: "its bearer's voice carries a mile, and the pikes obey it with no roll", where: "**Cane**, which raps the knuckles of anyone who has not saluted"}
          - name: The Quartermaster's Store
            door: Something is being counted, under someone's breath.
            zone: 2
            use: storage
            nook: behind the trestle
            text: Bales of blankets stand behind a trestle, all unissued. Square **biscuits** are stacked like bricks.
            props: [{kind: table, spot: middle}, {kind: sacks, count: 2, spot: wall}]
            notes: ["**Biscuits:** as good as the day they were baked, alas. One worn inside the shirt stops one pike, and breaks. Soaked overnight, it feeds a person for a day."]
          - name: The Officers' Mess
            door: A spoon circles in thin china.
            zone: 3
            use: dining
            nook: by the sideboard
            text: Six chairs are pushed back from a laid table. One flowered **cup**, with a lid, is still steaming.
            props: [{kind: table, spot: middle}, {kind: chair, count: 2, spot: middle}]
            relic: {name: the Colonel's Cup, power: "it never spills or cools, so the drill always spares its bearer; once a day a sip restores {heal}", where: "**Cup**, on the colonel's saucer"}
          - name: The Map Table
            door: Small lead feet scrape on wood.
            zone: 3
            behind: The Officers' Mess
            use: library
            nook: beside the map table
            text: Toy **soldiers** are creeping across a map, towards a wooden model of {town}.
            props: [{kind: table, spot: middle}]
            notes: ["**Soldiers:** at this rate they arrive in five days. The real dead will go where the toys do, so moving the model sends the march to any other place on the map. The toy general is silver ({worth})."]
          - name: The Lookout's Corner
            door: Chalk squeaks.
            zone: 2
            use: other
            nook: under the chalk marks
            text: A WELCOME **banner** hangs ready over a table, where a cake has turned to stone.
            props: [{kind: tapestry, spot: wall}, {kind: table, spot: middle}]
            notes: ["**Banner:** made for the relief column. Whoever marches in carrying it is cheered from room to room by unseen voices, and no pike touches them; but they surprise nobody."]
        glimpses:
          - name: The Mug Rack
            size: tiny
            text: Two hundred hooks bear two hundred names. Three **mugs** are left.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Mugs:** sound, and free to borrow. One says BEST GRANDAD."]
          - name: The Latrine
            size: tiny
            use: lavatory
            text: Over a plank seat hangs a **pike**, keeping very still.
            props: [{kind: latrine, spot: wall}]
            notes: ["**Pike:** its owner is dodging drill. For a promise not to tell, he whispers the way to the urn ({control-room})."]
          - name: The Post Bag
            size: tiny
            text: One sealed **letter** has slipped down behind an empty sack.
            props: [{kind: sacks, spot: corner}]
            notes: ["**Letter:** \"War over. Relief follows Tuesday.\" It was never opened."]
        passages:
          - A copper pipe runs along the wall, with a little tap every ten paces. All are dry.
          - The dust is printed with boots, four abreast and all in step.
          - Tin mugs stand along the foot of the wall, put down in a hurry.
          - Every loose stone here has just been whitewashed.
          - A row of fresh holes crosses the wall at chest height, evenly spaced.
          - A hand of cards lies face down on a drum, to be finished later.
          - A brown stain under the pipe has grown a brown stalactite.
          - Knapsacks are lined up here, packed and strapped for a long march.
        strays:
          - {doing: "gnawing at an army biscuit, and getting nowhere", sign: "Teeth skid on something very hard.", want: "Any softer food buys lasting peace."}
          - {doing: "lapping at a leak in the tea pipe", sign: "A slurp, and a sneeze.", want: "The smell of tea is enough: a full mug set down draws all attention."}
          - {doing: "snapping at a pike that drills just out of reach", sign: "Jaws click shut on nothing.", want: "Any raised pole is attacked before its owner."}
        labours:
          - {doing: "collecting mugs and stamping them flat", sign: "Tin crunches, at steady intervals.", want: "Only those who carry a mug are attacked."}
          - {doing: "loading a handcart with rations for the march", sign: "Something like a brick drops on something like a brick.", want: "Anyone carrying a box is let by."}
        victims: [a grocer's boy with a sack of tea, a mushroom grower who ran at the wrong word, a recruiting officer who thought that his luck was in]
        chests:
          - A **chest** is stencilled MEDALS, TO BE ISSUED ON RELIEF.
          - A soldier's **chest** has been packed for home so long that the straps have set.
          - The lid of the mess **chest** is ringed with mug stains.
          - An iron **chest** bears the words SUGAR, OFFICERS ONLY.
          - A **chest** of spare bootlaces has been inspected so often that its paint is gone.
          - The cooks' savings **chest** has TEA scratched on the lid, over the word WEDDING.
        traps: [The garrison set it for an enemy who never came., The quartermaster put it there to protect the sugar.]
        suits: [the-forced-hand, the-keepers-secret, the-nest-in-the-works, the-salted-ground]
        plot:
          kind: mobilisation
          villain: schemer
          tool_in: heart
          situation: "Two hundred dead soldiers have been on a tea break for longer than anyone can remember. {built} They died waiting, and their cook called a break that lasts until the urn is empty. Now {villain}, {a-villain}, has emptied it, and means to lead them to war."
          heading: How the tea break ended
          events:
            - id: broke
              text: "The cooks kept the urn full out of their own savings. This spring {keeper}, the last of them, ran out of money and put up a public appeal."
              told: "There was a notice on the pump, asking for tea for the troops. We thought that it was a joke."
            - id: upset
              text: "Only {villain} read it with care, and saw an army going spare. {villain} came with {band}, took the standard, and drained the urn ({control-room})."
              told: "A whole stream of cold tea came out of that place one night."
            - id: drill
              text: "The unseen dead picked up their pikes. In five days they will be fit to march, and their old orders begin with an attack on {town}."
              told: "Somebody down there is shouting at recruits."
            - id: leave
              text: "The soldiers would much rather go home. Their colonel wrote them all leave passes, but died before he could stamp them ({lever-room})."
              told: "The ghosts stop people and ask whether such and such a village is still there."
          hook: "{symptom} Yesterday an empty pair of boots paced out the width of the town gate."
          who:
            - "**{villain}** ({heart-room}) wants an army that needs no pay, and thinks that {town} will be good practice for it."
            - "**{keeper}** ({keeper-room}), the cook, wants her lads to see their homes again. That can happen only if the urn stays empty."
            - "**{chief}** ({chief-room}) leads {neighbours}, whose crop grows in the used tea leaves. They want the tea break to go on for ever."
          true_rumours:
            - The grocer has stopped an old woman's credit, after forty years of tea.
            - No soldier of that garrison ever had a day's leave.
          false_rumours:
            "The dead hate {town}.": They have nothing against it. It is simply first in their orders.
          sides:
            neighbours:
              wants: The urn refilled before their crop dies. They lend mugs to anyone who will try.
              alarm: "They snatch up their mugs and gather round {chief} ({chief-room})."
              later: They have lost another bed of mushrooms, and are stewing their own hats for tea.
              doings:
                - {doing: "breathing on a tray of mushrooms to keep it warm", sign: "Several people huff, in turn.", want: "They explain that a full mug keeps the pikes off, and that a wound spills it."}
                - {doing: "patching holes in one another's coats", sign: "Someone says, 'That one was close.'", want: "They have learnt the words of the drill, and warn that the third word is the lunge."}
              errands:
                - {doing: "creeping along with a brimming mug in each hand", want: "They give one away for an escort to {chief-room}."}
              loot: [from the last good crop, collected towards a sack of tea]
            nobody:
              alarm: An unseen sentry calls out the guard, and pikes drill across the way in for a minute.
              later: The drill is noticeably smarter, and the knapsacks have been packed.
            followers:
              wants: "To keep everyone away from the standard ({heart-room}) until the dead march."
              alarm: "They fall back towards {heart-room}, keeping pikes between themselves and the party."
              later: They have gathered up every mug in this part of the place.
              doings:
                - {doing: "standing to attention while nobody inspects them", sign: "A disembodied voice asks what they call that.", want: "They are sick of the sergeant. An order bellowed at them ({talk}) is obeyed for one round."}
                - {doing: "brewing up on the sly", sign: "A kettle is hastily stifled.", want: "{villain} has forbidden tea. They let the party by for a promise not to tell."}
              errands:
                - {doing: "going to check that the urn is still dry", want: "They can be followed to {control-room}."}
              loot: [taken from the officers' kit, an advance on the plunder of the first campaign]
          heart:
            shows: [upset, drill]
            people: {doing: "rehearsing a speech to the troops", sign: "A voice tries 'Soldiers!' in several different ways.", want: "{villain} offers to spare {town} if the party names another town to attack. Refused, {villain} keeps beside the standard and bellows at the pikes to lunge."}
            text: A brass **tap** has been tied to the standard like a medal.
            notes: ["**Tap:** this is {tool}, and belongs in {control-room}. One cut brings it down. {villain} will give up the tap sooner than lose hold of the standard."]
          keeper:
            side: nobody
            shows: [broke, leave]
            foremost: true
            text: "{keeper-look} is scraping tea dust into a **caddy** {nook}."
            notes:
              - "**Caddy:** it holds enough for one more urn, which would last a month. \"{keeper-saying}\" {keeper} hands it over, with {gift}, to anyone who will hear her out. She asks them to look at the leave passes ({lever-room}) before they brew it."
          chief:
            side: neighbours
            shows: [broke, upset]
            changes: [control]
            people: {doing: "counting the mushrooms that are still alive", sign: "Somebody gets to eleven, and starts again.", want: "{chief} says that the crop will not last five days without warm leaves. If the party promises to keep the tea break going, the growers carry water and tend the urn. If it means to send the dead away, they ask what they are to live on."}
            text: A **petition** is spread on a barrel {nook}.
            props: [{kind: barrel, spot: scattered}]
            notes: ["**Petition:** it asks {town} to buy a sack of tea a month, for ever. The growers are afraid to present it. The council agrees if somebody who has seen the pikes speaks for it ({talk})."]
          lever:
            side: nobody
            shows: [leave, drill]
            changes: [heart]
            text: A dispatch case stands open {nook}. It holds two hundred leave **passes** and a brass stamp.
            props: [{kind: crate, spot: corner}]
            notes:
              - "**Passes:** stamping them all takes ten minutes, and is heard throughout the place. The pikes in {heart-room} then refuse to obey {villain}. On the fifth day each soldier marches to his own village instead of to war. Refilling the urn cancels all leave."
          beats:
            - side: neighbours
              shows: [broke]
              people: {doing: "turning out their pockets", sign: "Two small coins clink.", want: "They lived off the cook's leaves for years and never paid her. They are ashamed, and show the way to {keeper-room}."}
              text: A rain-spotted **notice** lies {nook}.
              notes: ["**Notice:** the cook's appeal (handout), brought back from {town}. Somebody has drawn a ring round the words 'will follow their flag anywhere'."]
              handout:
                title: An Appeal
                text: ["Wanted, tea, for two hundred soldiers, deceased. They are no trouble so long as the urn is not let run dry.", "They are fully trained, eat nothing, and will follow their flag anywhere.", "Any amount gratefully received."]
                signed: "{keeper}"
            - side: nobody
              shows: [drill]
              text: A straw **dummy** in a mayor's chain stands {nook}, full of holes.
              props: [{kind: dummy, spot: scattered}]
              notes: ["**Dummy:** the dead practise on it. Its label says ENEMY, and names a mayor of {town} who died long ago. The chain is made of tea spoons, worth {worth}."]
            - side: nobody
              shows: [leave]
              text: A little **picture** of a farm hangs in the air {nook}, at the height of a face.
              notes: ["**Picture:** an unseen private is looking at it. He asks whether the leave passes have come yet, and knows that they are in {lever-room}. Promised his own, he knocks aside the next pike that would hit one of the party."]
            - shows: [drill, upset]
              people: {doing: "arguing about who will be made a captain", sign: "'I was here first.'", want: "Anyone who salutes them is asked for advice instead of being attacked."}
              text: A **timetable** is chalked on a board {nook}.
              notes: ["**Timetable:** {villain}'s plan. URN is crossed off. Then come five days of drill, {town}, and eleven larger places. At the foot is written ON NO ACCOUNT ANY TEA."]
          endings:
            Relieved: "If the urn is filled and the words of relief are spoken, two hundred mugs drop at once. The dead are gone for good, without seeing their homes, and {town} is safe. {neighbours} get one last crop. {keeper} washes up, and asks the party what people do all day."
            Home leave: "If the passes are stamped and the urn stays empty, the dead march past {town} singing. Each lies down in his own churchyard, to the great alarm of forty villages. {keeper} goes along to see them settled. The crop dies, and {neighbours} come begging to {town}."
            Another cup: "If the urn is filled and the oath is left standing, {neighbours} thrive and {keeper} takes an apprentice. {town} must buy tea for ever. It also has a garrison, should it ever be desperate enough to empty the urn."
            The march: "If the dead march under their old orders, they take {town} in a morning, with many apologies. {keeper} follows them from war to war with a kettle, and never gets it to the boil."

    - themes: [fire-forge, goblin-warren, flooded-mine, wizards-laboratory]
      places: [Thunderstore, Peacemaker's Cradle, the Engine Pit, Longshot]
      titles: [One Shot, The Engine That Ended the War, Point-Blank, Wound and Waiting, "Aimed at {town}", "{town} within Range"]
      built: "{makers} made it an arsenal, and assembled there an engine that aims itself at kings and throws thunderbolts."
      fell: Peace was signed before it was fully wound. Nobody dared to let it down, so they gave it a straw king to aim at.
      scheme: to aim the great engine and name a price for not firing
      doom: The ropes will part, and the engine has taken the gilded weathercock of {town} for a crown.
      true_rumours: [On still nights the ground creaks like a drawn bow., The engineers all went bareheaded and walked with a stoop., The engine cannot tell a king from anyone else in a fine hat.]
      false_rumours: {The engine was a bluff made of canvas.: It is very real., Cutting any rope makes it safe.: Cutting the wrong rope fires it.}
      sanctum:
        size: large
        name: The Engine Bed
        use: workshop
        text: A monstrous **engine** strains against its ropes, held by one ratcheted **winch**. Its glass eye swivels from head to head.
        props: [{kind: machine, spot: middle}, {kind: winch, spot: wall}]
        details: [Ropes tick with strain., Hair stands on end here., It smells of tar and thunder.]
        notes:
          - "**Engine:** each round it tries the range with a lead ball, at the grandest headgear present: {maim} ({dodge} halves). Jamming a hat on a foe takes one successful attack."
          - "**Winch:** three successes at {tinker} let the engine down for good. Each failure spins the handle, for {hurt}."
      workings:
        builders: the siege engineers
        heart: the great engine
        flow: the line of fire
        control: the straw king
        tool: the tin crown
        hazard: the ranging shot
        upset: toppled the straw king
        remedy: put the straw king back on his throne
        trouble: The engine is hunting for another king, and tries its range on every hat that it sees.
        symptom: A spot of light has settled on the weathercock of {town}, and something has shot the hat off the mayor.
        loss: the spent lead that they dug from behind the straw king now arrives at head height
        gain: the engine will look at nothing else while it has a king in view
        work: grind the engine an eye that looks where it is told
        lure: the tallow on the engine's ropes
        cure: "Put the straw king back on his throne ({control-room}) to turn the engine from {town}, then let it down at the winch ({heart-room})."
        cured: the engine is turned away and let down
        locals: lead pickers
        zones: [The Butts, The Ranges, The Winding Floor]
        keeper:
          names: [Ned Quoin, Old Trunnion, Perkin Lowe, Master Ferrule]
          pronoun: he
          title: the last artificer
          look: a bald, stooping man with straw on his sleeves
          saying: Hats off, please. That is not manners, that is advice.
          gift: {name: the Cap of No Importance, power: "anything that shoots picks another target than its wearer, if there is one"}
        control_room:
          name: The Straw King's Court
          door: A smell of hay and hot lead.
          use: throne
          text: A straw **king**, twice life size, lies on his face before a throne. He is riddled with holes, and his **head** is bare.
          props: [{kind: throne, spot: wall}, {kind: dummy, spot: middle}]
          notes:
            - "**King:** two people can seat him. Crowned, he draws every shot, so that the rest of the place is safe ({lesson-room}, {heart-room}). But then anyone who crosses this room takes {hurt} ({dodge} avoids), and the thudding tells everyone what has been done."
            - "**Head:** the tin crown is in {tool-room}. Any real gold worn on the brow will serve, and is shot to pieces in half an hour. So will a volunteer in a paper crown, who must pass {dodge} every minute or take {hurt}."
        lesson:
          name: The Hat Pegs
          door: A whirr, a click, and a smack.
          text: A **spot** of light shines through a hole in the {wall} wall, and wanders along a row of **hats**. The tallest are in rags.
          props: [{kind: rack, spot: wall}]
          notes:
            - "**Spot:** the engine's gaze, which reaches everywhere through such holes. It rests on the grandest headgear in view for one breath, and then comes a lead ball: {hurt}. Helmets count. Among bare heads it picks the highest."
            - "**Hats:** five are still wearable. One held up on a stick draws three shots before it falls apart."
        crossing:
          name: The Long Range
          door: Lead whines off stone.
          use: training
          size: large
          text: The way runs straight down a **range**, with a bright hole at the far end. A shallow **trench** beside it is full of rusty spikes.
          props: [{kind: dummy, count: 2, spot: rows}, {kind: rubble, spot: wall}]
          notes:
            - "**Range:** there is time for three shots while a party crosses, each for {maim} ({dodge} halves). A decoy hat, as in {lesson-room}, takes them all."
            - "**Trench:** out of the engine's sight. Crawling it takes ten minutes and {balance}; a slip costs {hurt}."
        keeper_room:
          name: The Royal Wardrobe
          door: Straw rustles.
          use: workshop
          nook: among the straw bales
          text: Spare **limbs** of straw hang in rows, each in a scrap of velvet. Bales are piled beneath them.
          props: [{kind: workbench, spot: wall}, {kind: sacks, count: 2, spot: corner}]
          notes: ["**Limbs:** {keeper} has restuffed the king every week of his life. There are enough parts here for a straw prince, who would hold the engine's eye for five shots."]
        last_fight:
          - "**If the straw king is on his throne** ({control-room}), the engine turns its back and shoots nobody here. Its tail sweeps the floor as it swings, so the foes begin the fight flat on their faces. Until then, whoever works the winch is shot at first."
        rooms:
          - name: The Lead Diggings
            door: A sieve rattles, and stops short.
            zone: 1
            use: workshop
            nook: behind the sand bank
            text: A bank of **sand** has been dug over many times. Sieves and a cold melting pot lie where they were dropped.
            props: [{kind: rubble, spot: wall}, {kind: cauldron, spot: corner}]
            notes: ["**Sand:** the shots that went through the straw king all rolled down here, and were a living. The bank gives {cover}. Ten minutes with a sieve finds lead worth {worth}."]
          - name: The Low Barracks
            door: Old socks and tar.
            zone: 1
            size: large
            use: barracks
            nook: between the cots
            text: The legs have been sawn off all the cots. A painted **line** runs round the walls at chest height, marked KEEP BELOW.
            props: [{kind: bedroll, count: 4, spot: rows}]
            notes: ["**Line:** the engine cannot see beneath it, here or anywhere. Someone on hands and knees is never shot, but moves at {slow} and cannot fight."]
          - name: The General's Quarters
            door: A draught whistles through many small holes.
            behind: The Low Barracks
            use: bedroom
            nook: behind the dressing screen
            text: A strapped iron **hatbox** stands on the bed. Every wall is pitted with shot, in the outline of a tall man ducking.
            props: [{kind: bed, spot: wall}]
            relic: {name: the General's Plume, power: "a thrown dart with an ostrich feather, which sticks in any hat or hide; the engine and all archers shoot at that target first", where: "**Hatbox**, rusted shut ({force})"}
          - name: The Shot Store
            door: One ball after another rumbles away down a chute.
            zone: 2
            use: storage
            nook: behind the hopper
            text: Lead balls the size of plums trickle from a great **hopper** into a chute.
            props: [{kind: machine, spot: wall}, {kind: barrel, count: 2, spot: corner}]
            notes: ["**Hopper:** it feeds the engine. Jammed ({tinker}), it stops all shots for ten minutes, and then they come in pairs for ten more. Tipped over, it covers the floor: {balance} or fall."]
          - name: The Treadwheels
            door: Timber groans on one long note.
            zone: 3
            size: large
            use: training
            nook: between the wheels
            text: Two **treadwheels** are chocked with wedges. A board over them says ONLY SIX MORE YEARS, LADS.
            props: [{kind: winch, count: 2, spot: rows}]
            notes: ["**Treadwheels:** recruits were drilled by winding the engine. With a wedge knocked out, one spins and flings whoever is near for {maim} ({dodge} avoids). That eases the ropes, and counts as one success at the winch ({heart-room})."]
          - name: The Plotting Table
            door: A pen scratches by itself.
            zone: 2
            use: library
            nook: beside the chart table
            text: A jointed brass **arm** draws rings on a chart. The rings are closing on {town}.
            props: [{kind: table, spot: middle}]
            notes: ["**Arm:** it copies the engine's aim. {decipher} reads the margin: the ropes will last five days, and the bolt will leave a hole a little larger than the parish."]
          - name: The Thunder Magazine
            door: A low grumble, like weather a long way off.
            zone: 3
            behind: The Treadwheels
            use: storage
            nook: beside the empty cradle
            text: A padded cradle as long as a boat lies empty. Under it a blue **splinter** fizzes in the straw.
            props: [{kind: trough, spot: middle}]
            relic: {name: the Thunderbolt Offcut, power: "thrown, it strikes the tallest creature in sight for {maim}; it is found in its owner's pocket after the next storm", where: "**Splinter**, which stings a bare hand for {hurt}"}
          - name: The Peace Dinner
            door: Stale wine.
            use: dining
            nook: at the end of the table
            text: A feast was abandoned here at the pudding. Paper **crowns** lie along the table, each with one neat hole.
            props: [{kind: table, spot: middle}, {kind: bench, count: 2, spot: middle}]
            notes: ["**Crowns:** this is how the engineers learnt what the engine looks for. Three are still folded and unworn, and it prefers any of them to a helmet."]
        glimpses:
          - name: The Old Kings
            size: tiny
            text: Worn-out straw **heads** are shelved in order, from Rollo the First to Rollo the Ninetieth.
            props: [{kind: shelves, spot: wall}]
            notes: ["**Heads:** mice live in most of them. The last has been given a kind smile."]
          - name: A Frayed End
            size: tiny
            text: A **rope** as thick as a barrel passes through. One of its strands parts with a ping.
            notes: ["**Rope:** about a hundred strands are left, and one goes every hour or so."]
          - name: The Spy Hole
            size: tiny
            text: A brass **tube** slants up through the roof.
            notes: ["**Tube:** it shows what the engine is aimed at: a gilded weathercock, and the school underneath."]
        passages:
          - Round holes are bored through both walls, so exactly in line that they look like one.
          - A spot of light slides along the roof, pauses, and comes back.
          - Flattened lead lies along the floor like dropped coins.
          - A helmet lies here with a dent in the front and a bulge in the back.
          - A painted hand points downward, over the word STOOP.
          - Wisps of straw and a scrap of ermine have blown along the floor.
          - An angled shaving mirror passes a thin beam round the corner.
          - A toadstool with a fine red cap has been shot to bits.
        strays:
          - {doing: "creeping about with ears laid flat", sign: "A belly drags over gravel.", want: "A spot of light, as from a mirror, causes instant flight."}
          - {doing: "pouncing on a moving spot of light", sign: "A scrabble, a smack of lead, and a yelp.", want: "Any other moving light is chased in its turn."}
          - {doing: "making a bed of a straw leg in a silk stocking", sign: "Cloth tears, and straw crackles.", want: "Nobody is troubled who leaves the bedding alone."}
        labours:
          - {doing: "smearing tallow on a fraying rope", sign: "A wet slap, over and over.", want: "Only a drawn blade near the rope is noticed. The floor is greasy: {balance} to run."}
          - {doing: "gathering spent shot into buckets", sign: "Plink. Plink. Plink.", want: "A handful of pebbles, thrown, must all be picked up first."}
        victims: [a knight with a very fine crest, a lead picker who stood up to stretch, a bishop who would not uncover]
        chests:
          - An engineer's **chest** is painted THIS SIDE AWAY FROM ENEMY.
          - A **chest** labelled KING, UPKEEP OF has straw caught in its hinges.
          - A crown is painted on this **chest**, and has been shot nearly off.
          - The winders' prize **chest** is tied with a faded ribbon.
          - A long, low **chest** has been made to be opened from a kneeling position.
          - A **chest** marked HATS, CONFISCATED is tied down with tarred rope.
        traps: [The engineers set it against spies., An apprentice built it from parts left over when the engine was finished.]
        suits: [going-going, the-last-game, the-great-removal, the-borrowed-tracks, the-downed-tools]
        plot:
          kind: extortion
          villain: schemer
          tool_in: heart
          situation: "The greatest weapon ever made is still loaded. {built} Peace came first, so they gave it a straw king to aim at. Now the straw king is down and the engine is aiming at {town}. {villain}, {a-villain}, means to charge for not firing, and has no way to stop it."
          heading: Why the engine is looking at the town
          events:
            - id: upset
              text: "{villain} offered {neighbours} triple the price for lead. They toppled the straw king to shake the shot out of him ({control-room}), and {band} carried off his crown."
              told: "The lead pickers had one very good week, and now they will not look anyone in the eye."
            - id: demand
              text: "The engine hunted for another king, and settled on the gilded weathercock of {town}. It will not look away. {villain} sent the town a demand for money."
              told: "The council tried to take down the weathercock, and the ladder was shot from under them."
            - id: ropes
              text: "All that swinging about has frayed the engine's ropes. In five days they will part and it will fire, paid or not. {villain} refuses to believe this."
              told: "Something under the ground goes ping, about once an hour."
            - id: proof
              text: "{keeper}, the last artificer, has unpacked the target that was made for a test shot ({lever-room}). He has always wanted to see it fired."
              told: "That old man has been asking whether anyone would miss the High Pasture."
          hook: "{symptom} A letter has come, asking for a great deal of money by the end of the week."
          who:
            - "**{villain}** ({heart-room}) wants {town} to pay, and then every other town in range."
            - "**{keeper}** ({keeper-room}) wants the engine fired at an empty hill. He says that a wound engine will always attract another {villain}."
            - "**{chief}** ({chief-room}) leads {neighbours}, who live on the engine's spent shot. They want the straw king put back and the engine left wound."
          true_rumours:
            - The engine has only one thunderbolt, and has never been tested.
            - Somebody paid far too much for lead last month, and never collected it.
          false_rumours:
            "If {town} pays, it will be safe.": The ropes will part in five days whoever has been paid.
          sides:
            neighbours:
              wants: The straw king back on his throne, and nobody told who pulled him down.
              alarm: "They drop flat and crawl to {chief} ({chief-room})."
              later: "They have sent one of their number to warn {town}, on hands and knees."
              doings:
                - {doing: "eating dinner lying down", sign: "A spoon scrapes, very near the floor.", want: "They beg the party to take off all hats and helmets, and explain why."}
                - {doing: "picking straw off one another's clothes", sign: "Someone whispers, 'You missed a bit.'", want: "Asked about the straw, they blush and send the party to {chief} ({chief-room})."}
              errands:
                - {doing: "carrying an old bonnet ahead of them on a pole", want: "The bonnet is good for two more shots. They will share it."}
              loot: [paid for the lead out of the straw king, put by from years of sieving]
            nobody:
              alarm: The engine's spot of light comes to see, and shoots at the grandest hat.
              later: More strands have parted, and the creaking is a tone higher.
            followers:
              wants: "To keep everyone from the winch ({heart-room})."
              alarm: They keep low and wait, so that the engine shoots at the party first.
              later: They have dragged rubble across the way, so that nobody can pass without standing up.
              doings:
                - {doing: "arguing about who is tallest", sign: "'You are slouching on purpose.'", want: "Each fights crouching. One who is given a hat runs away from it."}
                - {doing: "listening unhappily to the ropes", sign: "A ping, and a groan from several throats.", want: "They leave if someone explains what the ping means ({talk})."}
              errands:
                - {doing: "taking a second demand to {town}", want: "They will carry back any answer, and the party with it if it claims to bring the money."}
              loot: [paid by a farmer who wanted his own roof spared, taken from the engineers' lockers]
          heart:
            shows: [demand, ropes, upset]
            people: {doing: "keeping very low, and admiring the view along the engine", sign: "A voice near the floor is working out a large sum.", want: "{villain} offers the party a post as collectors. Shown a broken strand of rope ({talk}), {villain} lets them crown the straw king, but fights anyone who touches the winch."}
            text: An upturned **bucket** has been weighted down with lead.
            notes: ["**Bucket:** it hides {tool} from the engine. Uncovered, the crown draws every shot to whoever holds or wears it. Carried in the bucket, it can go safely to {control-room}."]
          keeper:
            shows: [proof, ropes]
            side: nobody
            foremost: true
            text: "{keeper-look} is laying out broken **strands** of rope {nook}."
            notes:
              - "**Strands:** one breaks every hour. \"{keeper-saying}\" {keeper} explains that the fraying stops once the straw king is crowned. He would rather see the test target used ({lever-room}), and admits that this is partly curiosity. He gives {gift} to anyone who is going further in."
          chief:
            side: neighbours
            shows: [upset, demand]
            changes: [control]
            people: {doing: "sitting on the floor in guilty silence", sign: "Someone says, 'Well, we all pulled.'", want: "{chief} owns up to toppling the straw king. The pickers will seat him again themselves if the party swears to leave the engine wound. Otherwise they give directions, and start packing."}
            text: A stack of lead **ingots** stands {nook}.
            props: [{kind: crate, spot: corner}]
            notes: ["**Ingots:** all the shot out of the straw king, which {villain} paid for and never collected. One ingot, jammed in the winch ({heart-room}), stops the handle spinning after a failure."]
          lever:
            side: nobody
            shows: [proof, ropes]
            changes: [heart]
            text: A gilt paper **balloon**, shaped like an enormous crown, is tethered {nook}. There is a wide crack in the roof above it.
            notes:
              - "**Balloon:** the engineers' test target. Lit and let go, it drifts to the High Pasture in half an hour, and the engine fires its only thunderbolt there. The recoil wrecks the engine and deals {maim} to everyone in {heart-room}. {town} loses its best grazing. The engine ignores the balloon while the straw king is crowned."
          beats:
            - shows: [demand]
              people: {doing: "addressing letters to a long list of towns", sign: "Someone asks how to spell 'regrettably'.", want: "They take the party for the town's messengers, and ask where the money is."}
              text: A copy of a **letter** lies {nook}.
              notes: ["**Letter:** {villain}'s demand (handout). It promises not to fire, and does not say how."]
              handout:
                title: A Demand
                text: ["To the council of {town}. You will have noticed the light on your weathercock.", "For a third of all that you own, I undertake that nothing will happen. Nothing will go on happening at the same rate yearly."]
                signed: "{villain}"
            - side: nobody
              shows: [ropes]
              text: A frayed **cable** end as thick as a leg has whipped through here, and lies {nook}.
              notes: ["**Cable:** one of the engine's lesser ropes. {tinker} shows that the rest will last five days. A piece of it would convince {villain} with no roll."]
            - side: nobody
              shows: [proof]
              text: A pair of smoked **goggles** and a folding stool have been set out {nook}.
              props: [{kind: chair, spot: corner}]
              notes: ["**Goggles:** {keeper}'s, ready for the test shot. A card on the stool says that the bolt is cased in forty tons of lead, which will be left wherever it lands."]
            - side: neighbours
              shows: [upset, demand]
              people: {doing: "coiling a long rope, and trying to hide it", sign: "Something is kicked under something else.", want: "They saw {band} take the crown to {heart-room}, under a bucket."}
              text: A huge straw **hand** lies {nook}, with a noose round its wrist.
              notes: ["**Hand:** it came off when the pickers pulled the king down. A note in its fingers, from {villain}, orders all the lead in him and asks which way {town} lies."]
          endings:
            Let down: "If the engine is let down at the winch, it never shoots again, and {town} loses nothing but a hat. {neighbours} have no more lead to pick, and drift away. {keeper} stands up straight for the first time, and is a little disappointed."
            Fired: "If the balloon goes up, the High Pasture becomes a lake with forty tons of lead round it. {neighbours} are made for life. {town} must sell half its sheep, and sends the party the bill. {keeper} is deaf, and perfectly happy."
            Long live the king: "If the straw king is crowned and the engine stays wound, the lead rolls down again for {neighbours}. {keeper} splices the ropes. {town} takes down its weathercock, and must post a guard on the place for ever."
            Too late: "If the ropes part, {town} has just time to run. The people come back to a round hole, and find the weathercock in the next county."

    - themes: [overgrown-ruin, frozen-keep, smugglers-den, serpent-tomb]
      places: [the Free Company's Lair, Turncoat Hold, the Paymaster's Keep, Bothsides]
      titles: [Paid by Both Sides, The Muster Roll, Arrears, A Contract in Good Standing, "Back Pay from {town}", "The Hired Swords of {town}"]
      built: "{makers} let it to mercenaries, who took pay from both sides and staged the battles there with wooden cavalry."
      fell: Two kings compared their accounts, and for once marched together. Nobody cancelled the company's contract to defend {town}, which pays a fee for every cavalry charge.
      scheme: to run up the company's fees and collect them from {town}
      doom: The contract is enchanted, and {town} will find itself paying, down to the spoons.
      true_rumours: [The company fought forty battles and its only casualty was a sprain., The town's founders signed something that they did not read., The company's first rule was never to hit a man who had died nicely.]
      false_rumours: {Two kings' ransoms are buried inside.: The two kings took them back., The company's swords were all enchanted.: Most were wooden.}
      sanctum:
        size: large
        name: The Pay Parade
        use: hall
        text: A yard-long **contract** is nailed to a lectern. Wooden **horsemen** thunder round it on a rail, past a tall set of points.
        props: [{kind: lectern, spot: middle}, {kind: statue, count: 2, spot: rows}, {kind: lever, spot: wall}]
        details: [A tin trumpet sounds the charge., It smells of greasepaint., Parchment crackles by itself.]
        notes:
          - "**Contract:** it cannot be torn or burnt. {decipher} finds the clause by which any coin, laid on it between battles, settles the whole debt."
          - "**Horsemen:** throwing the points sends them through either half of the room: {maim} ({dodge} halves). They spare anyone who has fallen with a dying speech."
      workings:
        builders: the Free Company
        heart: the contract
        flow: the cavalry rail
        control: the scenery brake
        tool: the brake handle
        hazard: the wooden cavalry
        upset: let off the scenery brake
        remedy: put on the scenery brake
        trouble: The wooden cavalry charges round and round, and the contract adds a fee for every lap.
        symptom: Hoofbeats sound under the ground all night, and small change has begun rolling out of {town} by itself.
        loss: the washing that they took in and dried on the rail has been carried off to war
        gain: every lap counts as a battle, and every battle must be paid for
        work: rig the cavalry to go round twice as fast
        lure: the glue and horsehair of the spare mounts
        cure: "Put on the scenery brake ({control-room}) to end the battle, then lay one coin on the contract in full settlement ({heart-room})."
        cured: the cavalry stands still and the debt is settled
        locals: launderers
        zones: [Front of House, The Field of Glory, Behind the Lines]
        keeper:
          names: [Valentine Strutt, Captain Orlando, Jocelyn Flourish, Old Bombast]
          pronoun: he
          title: the company's last ensign
          look: a stately old man with a painted scar
          saying: I have died two thousand times, and never once been hurt until now.
          gift: {name: the Fatal Arrow, power: "tucked under the arm, it makes its bearer seem dead to any test until they choose to get up"}
        control_room:
          name: The Prompt Corner
          door: A great wheel rumbles, and there is a smell of hot leather.
          use: workshop
          text: A huge **wheel** spins here, hauling a rope along a rail. A leather brake block hangs clear of it, over an empty **socket**.
          props: [{kind: winch, spot: middle}, {kind: lever, spot: wall}]
          notes:
            - "**Wheel:** braked, it halts the cavalry ({lesson-room}, {heart-room}) and the bill stops growing. But the horses stop where they are, and block one passage of the party's choice. Without the din of hooves, every footstep carries."
            - "**Socket:** the handle is in {tool-room}. A real sword or spear will do, with {force}, and must be left there. On a failure it snaps, for {hurt}."
        lesson:
          name: The Dying School
          door: Coconut shells clop, coming nearer.
          use: training
          text: A padded **horseman** trundles by on a rail, over a row of mattresses. A **chart** on the {wall} wall shows a soldier falling down in six stages.
          props: [{kind: bedroll, count: 2, spot: rows}, {kind: mural, spot: wall}]
          notes:
            - "**Horseman:** a trumpet toots, and a moment later he arrives. His lance swings at anyone on their feet or merely ducking: {hurt}. The rest of the troop are not padded."
            - "**Chart:** CLUTCH, STAGGER, LAST WORDS, FALL. The horsemen lift their lances over anyone who does all four. The player must supply the last words, and never the same ones twice."
        crossing:
          name: The Valley of Death
          door: Trumpets, hooves, and someone shaking a sheet of tin.
          size: large
          text: The way leads between painted **hills**, straight along the rail. Twenty wooden **lancers** sweep down it, trailing other people's shirts.
          props: [{kind: tapestry, count: 2, spot: wall}, {kind: statue, count: 2, spot: rows}]
          notes:
            - "**Hills:** canvas. Crossing behind them takes {climb}; a failure brings down the whole range ({noise})."
            - "**Lancers:** they pass twice while anyone crosses: {maim} ({dodge} halves), unless the victim dies properly, as taught in {lesson-room}. With {balance}, one can be mounted and ridden to {heart-room}."
        keeper_room:
          name: The Dressing Station
          door: Greasepaint and raspberry jam.
          use: bedroom
          nook: beside the looking glass
          text: Ready-made **wounds** hang on hooks round a looking glass, labelled from Scratch to Hopeless.
          props: [{kind: mirror, spot: wall}, {kind: table, spot: middle}]
          notes: ["**Wounds:** wax, and kept fresh by {keeper}. Whoever wears the one labelled Hopeless counts as dying already, and the cavalry lets them walk by. It falls off in the first real fight."]
        last_fight:
          - "**If the brake is on** ({control-room}), the battle is over and the contract can be settled. The halted horsemen stand in a line from the way in, giving {cover} right up to the foes."
        rooms:
          - name: The Drying Ground
            door: Soap, and wet wool.
            zone: 1
            use: workshop
            nook: behind the tubs
            text: Wash **tubs** stand beside the rail, among hundreds of snapped pegs. One sock is left.
            props: [{kind: vat, count: 2, spot: wall}]
            notes: ["**Tubs:** a list on one names every customer in {town} who is owed a shirt. The soft soap, spread on the rail, stalls the cavalry everywhere for three rounds."]
          - name: The Royal Boxes
            door: Dusty velvet.
            zone: 1
            use: throne
            nook: behind the curtain
            text: Two **thrones** overlook the rail, with a thick curtain between them. Each has its own way in, and its own flag marked WINNING.
            props: [{kind: throne, count: 2, spot: wall}, {kind: tapestry, spot: wall}]
            notes: ["**Thrones:** each king watched from one, unaware of the other. A moth hole in the curtain, at eye height, is what ruined the company. A spyglass ({worth}) lies under a cushion."]
          - name: The Barracks of Both Armies
            door: Mothballs.
            size: large
            use: barracks
            nook: between the bunks
            text: One set of bunks served two armies. On the last peg hangs a **coat**, red outside and blue within.
            props: [{kind: bed, count: 4, spot: rows}]
            relic: {name: the Turncoat, power: "once a day, turned inside out, it becomes the uniform of whoever is looking at it", where: "**Coat**, on its peg"}
          - name: The Armoury
            door: Fresh paint and sawdust.
            behind: The Barracks of Both Armies
            use: storage
            nook: behind the racks
            text: Splendid **weapons** fill the racks, and sway a little in the draught.
            props: [{kind: weapon-rack, count: 2, spot: wall}]
            notes: ["**Weapons:** cork and silver paper, and impossible to tell from steel without lifting them. The one real sword is in a case marked DANGER, and would work the brake ({control-room})."]
          - name: The Stables
            door: Hot glue, and no smell of horse whatever.
            zone: 2
            use: menagerie
            nook: in the end stall
            text: Spare wooden **horses** wait in stalls. One is being fitted with a fresh pair of flaring nostrils.
            props: [{kind: statue, count: 2, spot: rows}, {kind: workbench, spot: wall}]
            notes: ["**Horses:** each is hollow, and hides two people. Lifted on to the rail ({force}), one joins the charge and carries them unseen to {heart-room}."]
          - name: The Noises of War
            door: A sheet of tin shivers.
            zone: 2
            use: storage
            nook: behind the thunder sheet
            text: Drums, gravel trays and tin sheets crowd the floor. A battered **trumpet** has a shelf to itself.
            props: [{kind: shelves, spot: wall}, {kind: barrel, count: 2, spot: scattered}]
            relic: {name: the Trumpet of Reinforcements, power: "once a day it makes the sound of fifty riders arriving; blown near the rail, it brings the wooden cavalry at once", where: "**Trumpet**, wrapped in a flag"}
          - name: The Dispatch Desk
            door: Somebody's pen is racing.
            zone: 3
            use: library
            nook: beside the desk
            text: Two pens, tied to one stick, are writing two **dispatches** at once. The floor is ankle deep in them.
            props: [{kind: desk, spot: wall}]
            notes: ["**Dispatches:** one pair for each lap, announcing a costly victory to each king. At the foot is the total owed by {town}. It passes the value of the whole town in four days."]
          - name: The Takings
            door: A small coin rolls, wobbles and falls over.
            zone: 3
            behind: The Dispatch Desk
            use: treasure
            nook: behind the heap
            text: Pennies and teaspoons roll in through a mouse hole, and climb on to a **heap**.
            props: [{kind: sacks, count: 2, spot: corner}]
            notes: ["**Heap:** the first of the town's payments, {worth} so far. Whatever is taken rolls back here until the contract is settled. A dropped coin always shows the way to this room."]
        glimpses:
          - name: The War Memorial
            size: tiny
            text: A great **tablet** is headed OUR FALLEN. It bears one name.
            props: [{kind: plinth, spot: wall}]
            notes: ["**Tablet:** small letters add \"ankle; since recovered\"."]
          - name: The Blood Cellar
            size: tiny
            text: Three **casks** are chalked FRESH, DRIED and SPURTING.
            props: [{kind: barrel, count: 3, spot: wall}]
            notes: ["**Casks:** beetroot cordial. A trail of it fools any tracker without a nose."]
          - name: The Heap of Slain
            size: tiny
            text: A dozen **bodies** lie in a ghastly pile, which has a handle on top.
            props: [{kind: sacks, spot: corner}]
            notes: ["**Bodies:** one piece of painted cork. Two people can hide under it, and walk."]
        passages:
          - An iron rail runs down the middle of the floor, polished bright and humming.
          - A nightshirt has been nailed to the wall by a broken wooden lance.
          - Both walls are painted with a vast army. It is the same six men all the way along.
          - A chalk cross on the floor is marked DIE HERE.
          - A penny rolls past, going the same way as the rail.
          - A wooden horse's head lies where the corner was too tight for it.
          - Arrows stick out of the wall on little springs.
          - A notice by the rail says QUIET PLEASE, WAR IN PROGRESS.
        strays:
          - {doing: "worrying a wooden horse's leg", sign: "Splinters are spat out.", want: "The hunting here has been a great disappointment. Real meat buys anything."}
          - {doing: "crouching by the rail, waiting for the herd", sign: "Something breathes very quietly.", want: "At the next trumpet call the party is forgotten."}
          - {doing: "trying to get free of a tangle of washing", sign: "Linen rips, and something snarls.", want: "Cutting the sheets away ({nature}) ends all ill will."}
        labours:
          - {doing: "greasing the rail, a yard at a time", sign: "A brush slops.", want: "Anyone lying down is greased and passed over."}
          - {doing: "shovelling stray pennies into a barrow", sign: "A shovel rings on small change.", want: "A coin rolled along the floor is followed wherever it goes."}
        victims: [a real soldier who stood his ground, a launderer who would not let go of a sheet, a king's auditor]
        chests:
          - A pay **chest** bears one king's arms on the front and another's on the back.
          - A **chest** is labelled SPOILS OF WAR, RETURN AFTER USE.
          - A wicker-covered **chest** has a star painted on the lid.
          - The company's pension **chest** shows signs of having been very well used.
          - A **chest** painted to look like stone is labelled BOULDER, LIGHT.
          - An iron **chest** has two locks, and each bears a different king's seal.
        traps: [The company set it to keep visitors from seeing behind the scenery., It is the one real weapon that the company ever paid for.]
        suits: [the-job-at-midnight, who-closed-her-eyes, the-old-order, the-gift-in-the-crate, the-captains-test, the-downed-tools]
        plot:
          kind: swindle
          villain: schemer
          tool_in: heart
          situation: "{built} That company is gone, but its enchanted contract still holds: it keeps real armies away from {town}, and the town pays for every cavalry charge. {villain}, {a-villain}, has become the company's captain. The wooden horses now charge all day and all night."
          heading: How the bill was run up
          events:
            - id: captain
              text: "By the company's rules, its captain is whoever acts the best death. {villain} challenged {keeper}, the last ensign, and won because {band} were the only audience."
              told: "The old actor was beaten at dying, and has not got over it."
            - id: upset
              text: "The new captain let off the scenery brake ({control-room}). Every lap of the cavalry counts as a charge, and the fee rolls out of {town} by itself."
              told: "The hoofbeats and the rolling pennies began on the same night."
            - id: washing
              text: "The horses carried off all the washing that {neighbours} had hung on the rail. They must pay for four hundred shirts."
              told: "Nobody has had a clean shirt back for a fortnight."
            - id: bill
              text: "In four days the bill will pass the value of {town}, and {villain} will own it. One coin would settle the contract, but that also ends the town's protection."
              told: "No army has ever come here. They always lose the road, somehow."
          hook: "{symptom} This morning the teaspoons followed."
          who:
            - "**{villain}** ({heart-room}) wants to own {town} lawfully, and is vain about that one performance."
            - "**{keeper}** ({keeper-room}) wants a rematch before a real audience ({lever-room}). If the contract is settled, his company ceases to exist."
            - "**{chief}** ({chief-room}) leads {neighbours}, and will side with whoever pays for the shirts."
          true_rumours:
            - "Three wars have gone round {town} without touching it."
            - The company chose its captains by applause.
          false_rumours:
            "{neighbours} have sold everybody's shirts.": The shirts are going round on wooden lances.
          sides:
            neighbours:
              wants: The shirts back, or the price of them. They will be anybody's audience for that.
              alarm: "They fall down with loud last words, and stay down until it is quiet."
              later: They have recovered nine shirts, and no two sleeves match.
              doings:
                - {doing: "fishing for shirts with a clothes prop", sign: "Hooves pass, and someone says, 'Nearly.'", want: "They show how to die so that the lances lift: clutch, stagger, last words, fall."}
                - {doing: "composing an apology to their customers", sign: "'Put \"owing to the war\".'", want: "They ask what is being said in {town}, and take the party to {chief} ({chief-room})."}
              errands:
                - {doing: "chasing a runaway pair of drawers", want: "They are grateful for help, and will clap for the party at any time."}
              loot: [found in customers' pockets over the years, scraped together to pay for the shirts]
            nobody:
              alarm: The hooves drown most noises. Only a real scream brings anything.
              later: Candlesticks have begun to roll in among the pennies.
            followers:
              wants: "To keep the cavalry running, and anyone with a coin away from {heart-room}."
              alarm: They drive intruders towards the rail.
              later: They have heaped scenery across the way, and wait behind it.
              doings:
                - {doing: "practising their applause", sign: "Slow clapping, with no joy in it.", want: "They thought that the old man died better. A good death scene makes them forget to attack."}
                - {doing: "trying on the company's cork armour", sign: "Someone says that it is wonderfully light.", want: "They believe that it is real, and run when it breaks."}
              errands:
                - {doing: "going to measure the houses of {town}", want: "They boast that it will all be the captain's in four days."}
              loot: ["skimmed from the coins of {town}", found in the company's costume hampers]
          heart:
            shows: [bill, captain, upset]
            people: {doing: "watching the total grow at the foot of the contract", sign: "A voice counts laps, lovingly.", want: "{villain} warns, truthfully, that settling the contract leaves {town} open to real armies. {villain} must accept a challenge made under the company's articles ({lever-room}), and otherwise fights from beside the points."}
            text: An iron **baton** with a leather grip lies on a velvet cushion.
            notes: ["**Baton:** it is really {tool} ({control-room}), and serves as the captain's badge. Whoever wins the captaincy must be handed it. Anyone else must snatch it between two passes of the horsemen ({dodge}, or {hurt})."]
          keeper:
            side: nobody
            shows: [captain, bill]
            foremost: true
            text: "{keeper-look} lies {nook} with an **arrow** in his chest, sulking."
            notes:
              - "**Arrow:** a prop, called {gift}. \"{keeper-saying}\" {keeper} explains that one coin would end the contract and the company with it. He begs the party to challenge {villain} instead ({lever-room}). He gives the arrow to their champion, who may then roll twice in the contest."
          chief:
            side: neighbours
            shows: [washing, upset]
            changes: [heart]
            people: {doing: "sorting a basket of torn-off cuffs", sign: "Someone sighs, 'That was the mayor's.'", want: "{chief} knows that only the captain can pay for the shirts, out of the takings. For a promise of that, twenty launderers come to {heart-room} and clap for the party. If a fight starts there, they run."}
            text: A **basket** of laundry tickets stands {nook}.
            props: [{kind: sacks, spot: corner}]
            notes: ["**Basket:** four hundred tickets, one for each lost shirt. If the contract is settled, all the takings roll home to {town}, and nothing is left to pay for them."]
          lever:
            side: nobody
            shows: [captain, bill]
            changes: [heart]
            text: The company's **articles** are painted on a shield {nook}, with a pen hanging beside them.
            props: [{kind: lectern, spot: corner}]
            notes:
              - "**Articles:** whoever signs may challenge the captain to a death scene. The challenger wins on {talk}, or with no roll if {neighbours} are watching. The loser must lie dead for a full minute, and the winner owns the contract. A signer can never again refuse a request for an encore."
          beats:
            - side: nobody
              shows: [captain]
              text: A trampled **playbill** lies {nook}.
              notes: ["**Playbill:** for the contest that made {villain} captain (handout). The ensign has written his own review on the back."]
              handout:
                title: A Playbill
                text: ["ONE NIGHT ONLY. For the Captaincy, under the Articles: {keeper} will die of an arrow. {villain} will die of something.", "On the back: I took eleven minutes and forgave my mother. My opponent fell over. The house was packed with hirelings. With twenty honest people there, a child could win."]
                signed: "{keeper}"
            - side: neighbours
              shows: [washing]
              people: {doing: "holding down one end of a sheet", sign: "Linen creaks.", want: "The sheet is the last that they have. They ask the party to take a corner."}
              text: A wooden **lancer** lies {nook}, wound up in a clothes line.
              props: [{kind: statue, spot: scattered}]
              notes: ["**Lancer:** the launderers' only prisoner. The same line, stretched across the rail, trips the cavalry for one round and then snaps."]
            - shows: [bill]
              people: {doing: "choosing houses from a plan of the town", sign: "'You had the bakery last time.'", want: "Two of them want the same house, and are easily set quarrelling."}
              text: A general's **map** lies {nook}, marked with the routes of three real armies.
              notes: ["**Map:** each route bends neatly round {town}, because of the contract. A note by {villain} says that a baron is mustering over the border, and that a town which cannot be invaded will be worth double."]
            - side: nobody
              shows: [washing, upset]
              text: A drift of shredded **shirts** has collected {nook}.
              props: [{kind: trash, spot: corner}]
              notes: ["**Shirts:** they fall off the lances here. Ten minutes' sorting saves forty, which is enough to make {neighbours} the party's friends. One still has its studs, worth {worth}."]
          endings:
            Paid in full: "If the brake is on and a coin is laid on the contract, every penny and spoon rolls home. {town} owes nothing, and must build a wall like other towns. {neighbours} work a year to pay for the shirts. {keeper} gives a farewell performance to nobody."
            A new captain: "If one of the party wins the captaincy and puts on the brake, the contract stands and no army will find {town}. The captain can pay for the shirts and return the rest. But the debt cannot be forgiven, and whoever next dies better will own it."
            The ensign's benefit: "If the captaincy is won and handed to {keeper}, he stages one battle every holiday, with {neighbours} as both armies. {town} stays protected, pays for each charge, and has to come and watch."
            Foreclosed: "If the cavalry runs for four more days, the door keys of {town} roll away after the spoons. The captain lets the people stay on as tenants."

    - themes: [crypt, frozen-keep, forgotten-prison, overgrown-ruin]
      tone: grim
      places: [the Tithe of Spears, Ninefold, the Mutineers' Hold, the Short Muster]
      titles: [Every Tenth Man, Number Off, The Last Nine, Close Ranks, "They Would Not Burn {town}", "The Count Comes to {town}"]
      built: "{makers} quartered a regiment there, which was ordered to burn {town} and would not."
      fell: Their marshal had every tenth soldier killed, each morning, until they should obey. When nine were left he died, and his voice went on counting.
      scheme: to take up the marshal's sentence and pass it on any town that disobeys
      doom: The count will reach {town}, take one in ten, and begin again next morning.
      true_rumours: [No household in the valley will sit ten at table., The children's counting rhyme here stops at nine., Any of the soldiers could have ended it by picking up a torch.]
      false_rumours: {The regiment was put to death for cowardice.: So the marshal wrote in his dispatch., The count takes only the guilty.: It takes the tenth.}
      sanctum:
        size: large
        name: The Place of Sentence
        use: hall
        text: An order is cut into an upright **stone**. Before it, ten pairs of **footprints** are worn into the floor, and the last pair is stained.
        props: [{kind: plinth, spot: middle}, {kind: bones, count: 2, spot: scattered}]
        details: [A dry voice is counting without hurry., The air is as cold as dawn., It smells of lamp oil never lit.]
        notes:
          - "**Stone:** the sentence ends, and the stone splits, when someone freely answers \"Ten\" in another's place, and takes the blow."
          - "**Footprints:** the voice numbers everyone here aloud, as each acts, round after round. The tenth takes {maim}. By hurrying or waiting, the party can make that a foe."
      workings:
        builders: the condemned regiment
        heart: the sentencing stone
        flow: the count
        control: the ring of helmets
        tool: the ninth helmet
        hazard: the tenth stroke
        upset: opened the ring of helmets
        remedy: close the ring of helmets
        trouble: The marshal's voice, which had gone round those nine without ever finding a tenth, is out and counting the living.
        symptom: Every tenth sheep on the nearest farm was found dead in its place in the line, without a mark.
        loss: one in ten of their goats is dead, and they dare not gather in one room
        gain: a sentence is no threat until it has been seen carried out
        work: cut a new name into the marshal's order
        lure: the small dead things that lie round the stone
        cure: "Close the ring of helmets ({control-room}) to weaken the voice, then answer \"Ten\" in another's place at the stone ({heart-room})."
        cured: the ring is closed and the sentence is ended
        locals: goatherds
        zones: [The Outer Guard, The Emptying Lines, The Marshal's Ground]
        keeper:
          names: [Nona Varrow, Judith Ash, Marah Teague, Widow Corrin]
          pronoun: she
          title: the last heir of the nine
          look: a gaunt woman with a knotted cord round her wrist
          saying: They died for people who do not know their names. I know them.
          gift: {name: the Cord of Nine Knots, power: "untying a knot makes any curse, spell or count pass over its wearer; three knots are left"}
        control_room:
          name: The Ring of Nine
          door: Here alone there is no voice.
          text: Eight **helmets** on stakes face inward in a ring, round a groove worn by pacing. The ninth **stake** is bare, and the groove leads out past it.
          props: [{kind: circle, spot: middle}]
          notes:
            - "**Helmets:** the last survivors set them up, so that the voice would count nine and come round to one. With the ring closed it is drawn back, and strikes nowhere but at the stone ({heart-room}). Whoever closes the ring hears counting every night for life."
            - "**Stake:** its helmet is in {tool-room}. A living person can stand in the gap instead, for as long as they keep still and answer \"Nine\": {resist} every ten minutes."
        lesson:
          name: The Mouse Run
          door: A dry voice says, "Six." After a while it says, "Seven."
          text: Mice are running one by one across a chalk **line** on the floor. Just beyond it lies a neat row of dead **mice**.
          notes:
            - "**Line:** the voice numbers each living thing that crosses, and an unseen club falls on the tenth. Here, far from the stone, it deals {hurt}. Then the count starts again. Someone who steps back and forth is counted each time."
            - "**Mice:** nine tracks go on for every one that stops. Live ones are easily caught, and are counted like anyone else."
        crossing:
          name: The Muster Ground
          door: The voice is whispering, too low to follow.
          size: large
          use: training
          text: Three chalk **lines** cross the way. Between them, pairs of **boots** stand in ranks, with many gaps.
          props: [{kind: bones, count: 3, spot: scattered}]
          notes:
            - "**Lines:** each has its own count, which stands at four, eight and six; {listen} makes them out. The tenth to cross takes {maim}. A mouse sent ahead serves, as in {lesson-room}. One person carried by another is not counted."
            - "**Boots:** the dead men's friends kept their places for them. Someone who stands in a pair is passed over, and sees that soldier's last morning ({resist} or {bane})."
        keeper_room:
          name: The Wall of Names
          door: A smell of wet paint.
          use: shrine
          nook: below the names
          text: Hundreds of **names** cover the {wall} wall. The paint on some is still fresh.
          props: [{kind: mural, spot: wall}]
          notes: ["**Names:** {keeper} repaints a few each day. Calling one aloud when the voice says ten makes it falter, and the stroke is halved. Each name works once, and fades; few can hold more than three in mind."]
        last_fight:
          - "**If the ring is closed** ({control-room}), the voice here is faint, and its stroke deals only {hurt}. It is then far safer to answer \"Ten\", and far less use against the foes."
        rooms:
          - name: The Goat Pens
            door: One goat bell, and no answer.
            zone: 1
            use: menagerie
            nook: behind the hurdles
            text: Hurdles have been lashed into many small **pens**, none large enough for ten animals. A child's blanket lies in one.
            props: [{kind: cage, count: 2, spot: wall}]
            notes: ["**Pens:** the herders hoped that this would stop it. The count simply goes on from one pen to the next. They have begun to carry their children everywhere, since the carried are not counted."]
          - name: The Torch Store
            door: A reek of pitch.
            zone: 1
            use: storage
            nook: behind the pitch barrels
            text: Hundreds of **torches** lie in bundles, dipped and ready. Not one has been lit.
            props: [{kind: barrel, count: 2, spot: wall}, {kind: rack, spot: wall}]
            notes: ["**Torches:** any soldier who took one was excused. The count still skips whoever carries one burning. Each time that it does, a roof catches fire in {town}, and the bearer smells the smoke."]
          - name: The Barracks
            door: Blankets, long cold.
            size: large
            use: barracks
            nook: among the stripped cots
            text: Rows of cots have been stripped. Nine **beds** are dragged close together in one corner.
            props: [{kind: bed, count: 4, spot: scattered}]
            notes: ["**Beds:** under one is a plan of the ring of helmets ({control-room}), and a note: \"Not one of us ever said Ten for another. I meant to, every morning.\""]
          - name: The Drummer's Corner
            door: A drumskin hums when the voice speaks.
            behind: The Barracks
            use: bedroom
            nook: beside the short cot
            text: A cot here is shorter than the rest. A pair of **drumsticks** lies on its pillow, wound with felt.
            props: [{kind: bed, spot: wall}]
            relic: {name: the Muffled Sticks, power: "three times a day, a roll on any surface drowns one spoken word: an order, a spell, or a number of the count, which is skipped", where: "**Drumsticks**, with a note that says he was always put ninth"}
          - name: The Practice Yard
            door: Straw, and old sweat.
            zone: 2
            use: training
            nook: behind the posts
            text: The swords have been taken from the racks, and wooden **clubs** put in their place. One straw dummy wears a blindfold.
            props: [{kind: weapon-rack, spot: wall}, {kind: dummy, spot: middle}]
            notes: ["**Clubs:** the nine were made to kill the tenth. They practised here at night, so as to do it in one blow. Someone who studies the dummy learns where the stroke falls, and halves it with {dodge}."]
          - name: The Letter Table
            door: Paper stirs.
            zone: 2
            use: dining
            nook: at the end of the table
            text: A mess table is covered with sealed **letters**, sorted by village. None was allowed out.
            props: [{kind: table, spot: middle}, {kind: bench, count: 2, spot: middle}]
            notes: ["**Letters:** most say the same: \"Do not let them tell you that we ran.\" Their heirs would give {worth} for them, and {town} would learn at last why it is standing."]
          - name: The Marshal's Table
            door: A chair creaks, and a page is turned.
            zone: 3
            use: throne
            nook: behind the camp chair
            text: A **skeleton** in a fine cloak sits upright in a camp chair. Its jaw moves a little, in time with the voice.
            props: [{kind: chair, spot: middle}, {kind: desk, spot: middle}]
            notes: ["**Skeleton:** binding the jaw silences the count for one minute, after which the binding snaps. Under its hand is a dispatch from the king, dated the third morning, that calls off the burning. It has been opened."]
          - name: The Provost's Lock-up
            door: A chain shifts.
            zone: 3
            behind: The Marshal's Table
            use: cell
            nook: beside the shackles
            text: One set of shackles hangs here. Beneath them lies an officer's steel **gorget**, with its badge filed off.
            props: [{kind: chains, spot: wall}]
            relic: {name: the Captain's Gorget, power: "its wearer may take any blow meant for a friend in sight, and suffers only half of it", where: "**Gorget**, of the captain who first said no, and was chained here to listen"}
        glimpses:
          - name: The Cook's Slate
            size: tiny
            text: A **slate** lists the rations drawn each day. The figures shrink down one side and on to the back.
            notes: ["**Slate:** the last line is for nine. The handwriting changes five times."]
          - name: The Open Way
            size: tiny
            text: A **crawlway** has been dug in the {wall} wall with spoons, and carefully filled in again.
            props: [{kind: rubble, spot: wall}]
            notes: ["**Crawlway:** scratched beside it: \"If one goes, the count falls on another.\""]
          - name: The Dice
            size: tiny
            text: A heap of **dice** has been crushed under a heel.
            notes: ["**Dice:** at first they gambled for places in the line. Then they agreed to stop."]
        passages:
          - A chalk line crosses the floor. A dead moth lies just beyond it.
          - Tallies run along the wall in groups of nine, each with a space after it.
          - Somewhere ahead a dry voice says a number, and waits.
          - Bats hang in a row overhead. There is a gap after every ninth.
          - Two sets of heel marks and one long drag mark lead the same way.
          - The floor is worn in a double line, where people stood for a long time.
          - An unlit torch has been laid down here, quite gently.
          - Somebody has scratched NO on the wall, and many others have added their marks.
        strays:
          - {doing: "pacing at a chalk line, afraid to cross", sign: "Claws click up and down, up and down.", want: "Nobody is followed over the line."}
          - {doing: "feeding on what the count has left", sign: "Small bones crack.", want: "There is food enough, and only a thief is attacked."}
          - {doing: "nosing at a dead mate that has no wound", sign: "A low whine, over and over.", want: "Anyone who keeps well away from the body is let by."}
        labours:
          - {doing: "ruling a fresh chalk line, nearer the way out", sign: "Chalk grates along stone.", want: "The count follows the lines. Rubbing one out brings an attack."}
          - {doing: "laying out dead goats in rows", sign: "Something soft is dragged and let fall.", want: "Anyone who lies still is carried inward with the rest."}
        victims: [a goatherd who went last so that the others need not, a pedlar who never heard the nine before him, a soldier with a letter in his cap]
        chests:
          - A **chest** of dead men's belongings is so full that it has been roped shut.
          - A provost's **chest** is marked PAY, WITHHELD.
          - Five owners' names are cut on this **chest**, and four are struck through.
          - The marshal's travelling **chest** stands here without a scratch on it.
          - A surgeon's **chest** has never been opened. He was given no wounded.
          - A small **chest** is labelled FOR THE DRUMMER'S MOTHER, FROM ALL OF US.
        traps: [The provosts set it to keep the regiment in., The marshal had it set when he began to fear the nights.]
        suits: [the-round-robin, the-unanswered-knock, the-nest-in-the-works, the-barred-door]
        plot:
          kind: sentence
          villain: schemer
          tool_in: keeper
          situation: "{built} Their marshal killed every tenth soldier each morning, and his voice went on counting after he died. The last nine trapped it in a ring of their own helmets. Now the ring is open. {villain}, {a-villain}, wants the voice as a weapon, and will try it first on {town}."
          heading: How the count got out
          events:
            - id: nine
              text: "The ring held because the nine stayed in their helmets after death, answering the count without rest. {villain} found this out, and told {keeper}, their last heir."
              told: "That woman has not slept since a stranger told her to listen at the helmets."
            - id: upset
              text: "She listened, and heard her own forefather begging to stop. She took down his helmet ({control-room}), and the nine slept at last."
              told: "She was seen carrying a helmet in her arms, like a baby."
            - id: lines
              text: "The voice now kills every tenth living thing that crosses its chalk lines. {villain} has {band} dragging chalk towards {town}, and the line will be round it in three days."
              told: "There is a white line across the top pasture, and it was not there yesterday."
            - id: torch
              text: "The marshal's order could still be obeyed. His torch is ready ({lever-room}), and {neighbours} would rather burn an empty town than bury a tenth of it."
              told: "The goatherds have been telling people in town to pack."
          hook: "{symptom} A chalk line has appeared on the road, and each morning it is nearer."
          who:
            - "**{villain}** ({heart-room}) needs one town counted, so that all the others will obey."
            - "**{keeper}** ({keeper-room}) will not have the nine put back. She means to answer \"Ten\" at the stone herself, and the full blow would kill her."
            - "**{chief}** ({chief-room}) leads {neighbours}, and has lost a son to the count. {chief} wants the torch lit."
          true_rumours:
            - Whoever puts an ear to one of those helmets hears a man saying a number.
            - "The order to burn {town} was never withdrawn."
          false_rumours:
            "{keeper} let the voice out to punish {town}.": She did it out of pity for the nine.
          sides:
            neighbours:
              wants: An end to the count, at any price in roofs.
              alarm: They scatter in twos and threes, carrying their children.
              later: They have buried another herder, and sent word to the town to empty its houses.
              doings:
                - {doing: "driving goats over a chalk line ahead of their children", sign: "Someone whispers, 'Eight. Nine.'", want: "They have few goats left, but give one to a party that is going to the stone."}
                - {doing: "standing well apart and talking in raised voices", sign: "A question is called across a wide space.", want: "They count the party before they speak, and point the way to {chief} ({chief-room})."}
              errands:
                - {doing: "scrubbing at a chalk line with wet rags", want: "The line comes back within a minute. They ask whether the party knows anything better."}
              loot: [got for the hides of the dead goats, saved for a boy's wedding]
            nobody:
              alarm: The voice says, "Silence in the ranks", and its count jumps by one.
              later: There is a new chalk line here, and a dead bird beyond it.
            followers:
              wants: "To guard the stone ({heart-room}), and to keep the chalk moving towards {town}."
              alarm: They draw back over a chalk line, and wait for the party to cross it.
              later: One of them lies dead without a mark. The others have not moved the body.
              doings:
                - {doing: "each waiting for another to cross a chalk line first", sign: "'After you.' Nobody laughs.", want: "They have lost track of the count. They let the party pass if it goes first."}
                - {doing: "dividing a dead comrade's kit", sign: "Buckles are undone in silence.", want: "{villain} told them that they would not be counted. They desert if shown a safe way out."}
              errands:
                - {doing: "carrying chalk out to the road", want: "They know that the line will close round {town} in three days."}
              loot: [the regiment's withheld pay, taken from those whom the count has killed]
          heart:
            shows: [lines, nine]
            people: {doing: "listening to the count, and moving always just before the tenth", sign: "A second voice is keeping count, softly, with the first.", want: "{villain} offers to spare {town} if the party chooses another town for the example. In a fight, {villain} delays or hurries so that the tenth number falls on an enemy."}
            text: A broad chalk **line** starts at the foot of the stone, and runs out the way that you came.
            notes: ["**Line:** every other line grows from this one, and it comes back if rubbed out. Scrubbing it takes a round, and makes the voice lose its place and start again at one."]
          keeper:
            side: nobody
            shows: [nine, upset]
            changes: [control, heart]
            foremost: true
            text: "{keeper-look} sits {nook} with a dented **helmet** in her lap."
            notes:
              - "**Helmet:** this is {tool}. \"{keeper-saying}\" {keeper} warns that closing the ring ({control-room}) binds the nine again for ever, even if the sentence later ends. She gives up the helmet only on {talk}. She gives {gift} to anyone who will take her to the stone, or go in her place."
          chief:
            side: neighbours
            shows: [lines, torch]
            changes: [lever]
            people: {doing: "sewing a shroud out of goatskins", sign: "A needle is pulled through hide.", want: "{chief} says that houses can be built again, and asks the party to light the marshal's torch ({lever-room}). If it agrees, the herders run to empty {town}, which takes until dusk. If it refuses, they ask who is going to say \"Ten\"."}
            text: A young **man** lies on a hurdle {nook}, without a mark on him.
            props: [{kind: bedroll, spot: corner}]
            notes: ["**Man:** {chief}'s son. He was tenth through the gap when they fled from the new chalk line. He had counted, and let his sister go ninth."]
          lever:
            side: nobody
            shows: [torch]
            changes: [heart]
            text: A **torch** bound with gold wire stands in an iron holder {nook}. It has never been lit.
            props: [{kind: rack, spot: corner}]
            notes:
              - "**Torch:** the marshal offered it to the regiment every morning. Lit and laid on the stone ({heart-room}), it obeys his order. The voice stops for ever, and every roof in {town} catches fire at that moment. The names of the regiment fade from the wall ({keeper-room}). A plate on the holder says all this."
          beats:
            - side: nobody
              shows: [nine]
              text: A soldier's **paybook** lies {nook}, under a stone.
              notes: ["**Paybook:** its last page was written by one of the nine (handout). {villain} left it here for {keeper} to find."]
              handout:
                title: The Last Page of a Paybook
                text: ["He counts nine of us and finds no tenth, so he goes round again. It holds him as long as we answer.", "We have agreed to go on answering afterwards. Harl asks how long that will be. I said, until somebody comes.", "Do not tell the children."]
            - shows: [lines]
              people: {doing: "breaking chalk into sacks, white to the elbows", sign: "Someone coughs, dryly.", want: "They do not know what the chalk is for. Told, they stop work and stand aside."}
              text: A sledge loaded with **chalk** stands {nook}.
              props: [{kind: cart, spot: scattered}]
              notes: ["**Chalk:** enough to go round {town}. A lump draws a new line anywhere in the place, and the voice counts all who cross it, starting from one."]
            - side: neighbours
              shows: [torch, lines]
              people: {doing: "arguing over who should tell the town", sign: "'They never believe us.'", want: "They ask the party for a written warning. With one, {town} empties its houses in an hour."}
              text: A **list** of streets is scratched on a slate {nook}.
              notes: ["**List:** the herders' plan for emptying {town} before it burns. Six people are marked as too ill to be moved in winter or lodged in a field."]
            - side: nobody
              shows: [nine, torch]
              text: Nine grey **shapes** lie {nook}, like men asleep in their cloaks. The floor shows through them.
              notes: ["**Shapes:** the nine, resting. One can be woken gently. He says that they will go back to the ring if they are asked, and that he hopes not to be. He begs the party not to light the torch, after all that it cost to refuse."]
          endings:
            Ten: "If someone answers \"Ten\" with the ring open, the stone splits and the nine sleep on. If it was {keeper}, she is dead, and {neighbours} paint her name on the wall. {town} stands, and comes each year to hear the names read."
            The ring closed: "If the ring is closed, no more of the living need die, and the stone can be split at little risk. The nine go on calling their numbers for ever. {neighbours} go back to their goats. {keeper} sits with the helmets, and does not speak to the party again."
            The order obeyed: "If the torch is laid on the stone, the voice says, \"Dismissed.\" {town} burns, empty if it was warned, and winters with {neighbours}. The nine sleep. {keeper} sits before a blank wall, trying to remember the names."
            Counted: "If the line closes round {town}, one in ten dies at dawn. The rest swear to whatever is asked of them, and the count begins again next morning."

    - themes: [frozen-keep, overgrown-ruin, crypt, flooded-mine]
      tone: heroic
      places: [the Homeward Line, Rearguard Deep, the Finders' Post, Lastman Hold]
      titles: [Bring Them Home, The Missing, Hold the Line, Nobody Left Behind, "The Long Road Back to {town}", "The Finders of {town}"]
      built: "{makers} posted a company there, at a rift into the fog where the missing of every war still wander."
      fell: They went in on a rope and brought out thousands. Their last patrol is still in there, leading the last of the lost along it.
      scheme: to enlist the lost soldiers by telling them that their war goes on
      doom: The fog will roll over {town}, and everyone in it will be among the missing.
      true_rumours: [Now and then a soldier in antique armour walks into town and asks the way home., The Finders never went anywhere except in pairs., The fog cannot take anyone whose hand is being held.]
      false_rumours: {The missing are ghosts.: They are alive and think that it is still the same afternoon., The last patrol cut the rope and ran.: They still tug on it every evening.}
      sanctum:
        size: large
        name: The Rift
        use: hall
        text: A thick rope runs from an iron **anchor** into a split in the {wall} wall. **Fog** pours out, with the sound of distant battles.
        props: [{kind: niche, spot: wall}, {kind: winch, spot: middle}]
        details: [Many voices are singing a long way off., The air is wet and tastes of smoke., A rope creaks.]
        notes:
          - "**Anchor:** three successes at {force} on the rope bring out the last patrol, with four hundred of the lost. The rift closes behind them."
          - "**Fog:** every third round it billows. Anyone touching neither rope nor friend vanishes for a round, and returns with {maim} ({resist} halves). Foes can be shoved apart first."
      workings:
        builders: the Finders
        heart: the rift
        flow: the lifeline
        control: the great windlass
        tool: the windlass pawl
        hazard: the battle fog
        upset: let the lifeline run slack
        remedy: wind the lifeline taut
        trouble: The last patrol cannot feel which way is home, and the fog is creeping out along the loose rope.
        symptom: A fog that smells of smoke lies in the lanes, and a carter came out of it with an arrow of a kind not made for ages.
        loss: three of them have vanished in the fog, and the rest dare not go back to spinning rope
        gain: soldiers who have lost all hope of home will follow anyone
        work: splice a second rope that will lead the lost astray
        lure: the smell of old battlefields
        cure: "Wind the lifeline taut ({control-room}), then take hold of it at the rift and haul the last patrol home ({heart-room})."
        cured: the line is taut and the last patrol is home
        locals: rope spinners
        zones: [The Homecoming, The Ropewalk, The Edge of the Fog]
        keeper:
          names: [Aldous Belay, Garth Hawser, Sergeant Emrys, Tancred Holt]
          pronoun: he
          title: the last anchorman
          look: a big, quiet man with rope scars across both palms
          saying: I said that I would be here when they came out. That is all there is to it.
          gift: {name: the Finder's Knot, power: "cut in two and shared, each half tugs towards the other at any distance; the two bearers count as holding hands"}
        control_room:
          name: The Great Windlass
          door: A heavy drum rocks to and fro.
          use: workshop
          text: Rope lies in great loose loops round a **windlass** with bars for six. An empty **pin** stands beside its toothed wheel.
          props: [{kind: winch, spot: middle}, {kind: chains, count: 2, spot: scattered}]
          notes:
            - "**Windlass:** ten minutes' winding draws the rope taut, and the fog shrinks back to the rift ({heart-room}), leaving {lesson-room} clear. Three tugs come from far away. But the rope leaps up through every room, which warns all who are there, and the fog no longer hides the party."
            - "**Pin:** the pawl is in {tool-room}. Without it someone must stay and hold a bar, passing {force} when the last haul begins, or taking {hurt} and trying again."
        lesson:
          name: The Pairing Ground
          door: Swords clash, very faintly, and a horse screams.
          use: training
          text: Thin **fog** swells and sinks over a slack rope. On the {wall} wall, painted **soldiers** walk two by two, hand in hand.
          props: [{kind: mural, spot: wall}]
          notes:
            - "**Fog:** a horn sounds in it, and then it billows. Anyone touching neither the rope nor another person spends a moment on some old battlefield, and comes back muddy, with {hurt}."
            - "**Soldiers:** recruits learnt the rule here, and it is written beneath: ONE HAND FOR THE LINE, OR ONE FOR A FRIEND."
        crossing:
          name: The Gap in the Line
          door: Arrows hiss, and someone calls for a standard-bearer.
          size: large
          text: Thick **fog** fills the place from wall to wall. The **rope** has sagged out of reach, down a crack in the floor.
          props: [{kind: rubble, count: 2, spot: scattered}]
          notes:
            - "**Fog:** it gives {conceal}. Those who cross hand in hand, as in {lesson-room}, need only {balance} from their leader to stay together. Anyone alone takes {maim} ({resist} halves), and returns with a lost spearman, who will serve whoever promises him home."
            - "**Rope:** someone lowered by the ankles can fetch it up ({climb}), and then all cross safely."
        keeper_room:
          name: The Listening Post
          door: A very small bell trembles without ringing.
          use: bedroom
          nook: beside the stool
          text: A stool stands by the rope, where a little **bell** is tied. The floor before it is worn into two heel marks.
          props: [{kind: chair, spot: middle}, {kind: bell, spot: middle}]
          notes: ["**Bell:** it rang each evening when the patrol tugged, and {keeper} tugged back. His log gives their distance, which has fallen from ninety miles to three hundred paces. Since the rope went slack it has not rung."]
        last_fight:
          - "**If the lifeline is taut** ({control-room}), the haul can begin; slack, it only brings in rope. The first success brings out six Finders, who each drag one lesser foe out of the fight."
        rooms:
          - name: The Welcome Table
            door: A smell of bread and clean blankets.
            zone: 1
            size: large
            use: dining
            nook: beside the blanket pile
            text: A table is laid and waiting, with a folded blanket at each place. A **board** bears one sentence in thirty scripts.
            props: [{kind: table, spot: middle}, {kind: bench, count: 2, spot: middle}]
            notes: ["**Board:** \"It is over, and you may go home.\" Soldiers of both sides sat here together. Said to anyone met in the fog, the words stop their attack."]
          - name: The Hall of Laid-Down Arms
            door: Rust and oil.
            behind: The Welcome Table
            use: storage
            nook: behind the stacked spears
            text: Weapons of every age are stacked here, given up by those who came out. On top lies a **shield** with two grips.
            props: [{kind: weapon-rack, count: 2, spot: wall}]
            relic: {name: the Shield for Two, power: "two people can carry it at once, and both have {cover}; the fog counts them as holding hands", where: "**Shield**, left by two enemies who came out under it together"}
          - name: The Spinning Floor
            door: Hemp dust tickles the throat.
            zone: 1
            use: workshop
            nook: among the hemp bales
            text: Three spinning **wheels** stand with their threads unbroken. Each thread runs off into a patch of fog, and is pulled tight.
            props: [{kind: winch, count: 3, spot: wall}]
            notes: ["**Wheels:** the spinners who vanished are still holding on. Winding very gently ({tinker}) brings one back, who has seen the patrol and says that it is close. A broken thread leaves her to come out with the rest."]
          - name: The Finders' Barracks
            door: Wet wool.
            zone: 2
            size: large
            use: barracks
            nook: between the paired cots
            text: The cots stand in pairs. Twelve are made up fresh, with dry **socks** laid out on each.
            props: [{kind: bed, count: 4, spot: rows}]
            notes: ["**Socks:** {keeper} airs them weekly, for the last patrol. Each pair of cots has a wrist strap hanging between; two who wear one are safe from the fog with their hands free, but must stay side by side."]
          - name: The Captain's Corner
            door: A thin, steady note, like a wet finger on glass.
            behind: The Finders' Barracks
            use: bedroom
            nook: beside the camp bed
            text: A **horn** hangs over a camp bed. The fog keeps an arm's length from it on every side.
            props: [{kind: bed, spot: wall}]
            relic: {name: the Recall, power: "once a day its note clears fog or smoke from a room for three rounds, and every friend who hears it knows the way to the blower", where: "**Horn**, tagged FOR WHOEVER COMES AFTER US"}
          - name: The Roll of the Missing
            door: Wooden tags clack together.
            zone: 2
            use: library
            nook: under the hanging tags
            text: Thousands of name **tags** hang from the roof. Most have been turned to show a painted sun.
            props: [{kind: shelves, count: 2, spot: wall}]
            notes: ["**Tags:** a sun means found. Some four hundred are unturned, and {search} finds one with a party member's family name. Calling that name at the rift ({heart-room}) counts as one success on the rope."]
          - name: The Rope Store
            door: Tar, sharp and clean.
            zone: 3
            use: storage
            nook: between the coils
            text: Spare **coils** stand higher than a man. Every strand has a hair, a ribbon or an apron string laid into it.
            props: [{kind: barrel, count: 3, spot: scattered}]
            notes: ["**Coils:** the families of the missing sent these, and the fog will not touch them. A cut length protects like the lifeline itself for one fight. The coils give {cover}."]
          - name: The Last Dressing Station
            door: Vinegar and lint.
            zone: 3
            use: other
            nook: behind the stretchers
            text: Stretchers lean ready, facing the way that the fog comes. A surgeon's **bag** stands open on a trestle.
            props: [{kind: table, spot: middle}, {kind: bedroll, count: 2, spot: wall}]
            notes: ["**Bag:** three dressings, each of which restores {heal}. The label says FOR THE PATROL. For each one that is left, one of the patrol survives the homecoming who would not have."]
        glimpses:
          - name: The Boot Heap
            size: tiny
            text: Worn-out **boots** and sandals of every nation are piled beside a box of new ones.
            props: [{kind: crate, spot: wall}]
            notes: ["**Boots:** all are worn through in the same place, from walking in a circle."]
          - name: The First Splice
            size: tiny
            text: A short **cord** of knotted belts and bridles hangs in a place of honour.
            props: [{kind: shrine, spot: wall}]
            notes: ["**Cord:** with this a corporal went in after her brother. She brought out eleven strangers, and went back."]
          - name: A Stray Afternoon
            size: tiny
            text: A patch of trampled **grass** has appeared on the floor, wet with rain, with an arrow standing in it.
            notes: ["**Grass:** the fog left it. The arrow is still quivering."]
        passages:
          - A rope as thick as a wrist lies slack along the floor, dark with handling.
          - Fog creeps along the rope, and nowhere else.
          - Iron rings are set in the wall at hand height, each worn thin.
          - An arrow is painted on the wall, with the word HOME in many scripts.
          - Muddy hoofprints cross from one blank wall to the other.
          - The rope has been spliced here, and the splicer has tied on her name.
          - A torn banner of no known country drifts by in a wisp of fog.
          - A bench stands here, for those who could not manage the whole way at once.
        strays:
          - {doing: "circling, with a stranger's saddle cloth caught on a claw", sign: "Something pants, lost and frightened.", want: "It was the fog that did this. A clear way out is taken at once."}
          - {doing: "sniffing along the rope towards the smell of battle", sign: "A long, eager snuffling.", want: "Only the wounded are of interest."}
          - {doing: "chewing at the lifeline", sign: "Fibres snap, a few at a time.", want: "The rope is salty from so many hands. Any other salt is preferred."}
        labours:
          - {doing: "painting out the arrows that point home", sign: "A brush drags over stone.", want: "Nobody is noticed who walks inward."}
          - {doing: "laying out rows of spears for an army to pick up", sign: "Wood clacks on stone at even intervals.", want: "Anyone who takes a spear and stands in line is left alone."}
        victims: [a soldier who came out alone and found nobody waiting, a spinner who went looking for her sister, a looter who would hold nobody's hand]
        chests:
          - A **chest** is marked ROAD MONEY, FOR THOSE GOING HOME.
          - Two Finders shared this **chest**, and their names are cut in one ring.
          - A **chest** of foreign make bears the words WITH THE THANKS OF HIS MOTHER.
          - A paymaster's **chest**, from some forgotten war, is still wet with fog.
          - A **chest** with a plain coat folded on it is marked TAKE ONE THAT FITS.
          - A **chest** is lashed to a ring in the floor, with a knot that has never slipped.
        traps: [The Finders set it for things that followed them out of the fog., It was set against press gangs who came for the rescued.]
        suits: [too-many-graves, the-last-game, the-nest-in-the-works, the-knocking]
        plot:
          kind: rescue
          villain: schemer
          names: {soldier: [Aubric, Denzil, Hamo, Isandro]}
          tool_in: lever
          situation: "Soldiers who go missing in war can still be found. {built} These Finders went in on a rope, and their last patrol is almost home with four hundred of the lost. {villain}, {a-villain}, wants the four hundred for an army."
          heading: Three hundred paces from home
          events:
            - id: scout
              text: "{soldier}, a lost spearman of seventeen, ran ahead of the patrol and came out alone. {villain} met him first, and told him that his war was still going on."
              told: "A boy in very old armour was asking which way the enemy went."
            - id: upset
              text: "Believing the lifeline to be an enemy trap, {soldier} let it run slack ({control-room}). The patrol lost its way, and fog began creeping out along the rope. It will cover {town} in three days."
              told: "The little bell up there has rung every evening of my life, until last week."
            - id: rope
              text: "{villain} has run a red rope into the fog ({lever-room}). Sixty of the lost have left the patrol to follow it, expecting a battle."
              told: "Somebody has bought all the red dye in the market."
            - id: others
              text: "Hauling the patrol out will close the rift for ever. {neighbours} know that more are lost deeper in, including their own from the last war."
              told: "Every family of those spinners has someone who never came back."
          hook: "{symptom} The bell that has rung in {place} every evening has stopped."
          who:
            - "**{villain}** ({heart-room}) wants soldiers who have no home to desert to."
            - "**{soldier}** ({lever-room}) thinks that he is saving his comrades. He threatens, but does not fight."
            - "**{keeper}** ({keeper-room}), the last anchorman, wants the patrol hauled out now, though that closes the rift."
            - "**{chief}** ({chief-room}) leads {neighbours}, and wants the patrol left to walk out, so that the rift stays open."
          true_rumours:
            - The last patrol was expected home this month.
            - The spinners lay a lock of their own hair into every rope, for somebody who is missing.
          false_rumours:
            "The old anchorman let go of the rope.": He has never let go. A frightened boy freed the windlass.
          sides:
            neighbours:
              wants: The lifeline taut, and the rift left open for those who are still missing.
              alarm: "They join hands in a chain, with {chief} at its head ({chief-room})."
              later: The fog is up to their waists, and they have tied the children together.
              doings:
                - {doing: "spinning with one hand each, and holding hands with the other", sign: "A work song goes on, rather thinly.", want: "They teach the rule of the fog: keep hold of the rope or of a friend."}
                - {doing: "calling names into a patch of fog", sign: "A name is called, and everyone waits.", want: "They ask the party to hear {chief} ({chief-room}) before it hauls on anything."}
              errands:
                - {doing: "carrying soup to the anchorman, two by two", want: "They lead the way to {keeper-room}."}
              loot: [earned by spinning for the harbours, kept for a son's homecoming]
            nobody:
              alarm: A horn answers from the fog, and it billows at once.
              later: The fog is thicker, and there is an arrow in the floor that was not there before.
            followers:
              wants: "To guard the red rope, and to keep all helpers from the rift ({heart-room})."
              alarm: They try to drive the party apart, so that the fog can take them singly.
              later: The fog has taken two of them, and the rest keep close together.
              doings:
                - {doing: "holding hands, with great embarrassment", sign: "'Tell nobody about this.'", want: "They fight one-handed. Any who are parted run for the rope."}
                - {doing: "learning the war cries of dead kingdoms", sign: "A shout is tried, and corrected.", want: "One of them has a brother among the missing, and changes sides if asked about him."}
              errands:
                - {doing: "taking {soldier} false news of his war", want: "Made to repeat the truth in {lever-room}, they convince him."}
              loot: [stolen from the road money of the rescued, old coins meant as bounty for recruits]
          heart:
            shows: [rope, others]
            people: {doing: "calling into the fog that the enemy is near", sign: "A voice promises one more battle, and then home.", want: "{villain} offers to let the patrol out in return for the sixty on the red rope. In a fight, {villain} keeps touching the lifeline, and has others shoved away from it."}
            text: Far off in the fog, a string of small **lanterns** has stopped moving.
            notes: ["**Lanterns:** the patrol. Once the lifeline is taut ({control-room}), it can be hauled out, which closes the rift. Or it can be left to walk, which takes a month and leaves the rift open. Somebody must then hold the rope here, day and night."]
          keeper:
            side: nobody
            shows: [upset, scout, others]
            foremost: true
            text: "{keeper-look} sits {nook} with the slack rope wound round one **arm**."
            notes:
              - "**Arm:** broken when the rope ran out. \"{keeper-saying}\" {keeper} saw a boy at the windlass, and does not blame him. The patrol has wounded, and he doubts that all would survive a month's walk. He gives {gift} to whoever will haul in his place."
          chief:
            side: neighbours
            shows: [others, upset]
            changes: [control, heart]
            people: {doing: "plaiting wrist straps as fast as they can", sign: "Cord is bitten off.", want: "{chief} says that there will always be wars, and asks the party to leave the rift open. In return, the spinners will hold the windlass and become the new Finders. If the party means to haul, they still help, and say goodbye to their own."}
            text: Eleven **coats** hang on a line {nook}, brushed and ready.
            props: [{kind: rack, spot: wall}]
            notes: ["**Coats:** they belong to spinners who went missing in the last war. None of the eleven is with the patrol. The smallest coat is {chief}'s daughter's."]
          lever:
            shows: [scout, rope]
            changes: [heart, control]
            foremost: true
            text: A **boy** in antique armour stands guard {nook}. A taut red **rope** is tied to a stake at his feet.
            notes:
              - "**Boy:** {soldier}, with {tool} in his belt. A dated coin or kind words ({talk}) convince him that his war is over. He then gives it up, and asks what he can do."
              - "**Rope:** sixty soldiers are following it. If it is cut, they are lost for ever. Left alone, it brings them to {villain} in three days. If {soldier} goes in along it, he leads them back to the patrol in an hour, but stays behind to look for stragglers."
          beats:
            - side: nobody
              shows: [scout]
              text: A **message** tube lies {nook}, where small, muddy sandal prints pass by.
              notes: ["**Message:** {soldier} was sent ahead with it (handout), and cannot read. Read aloud to him ({lever-room}), it convinces him with no roll."]
              handout:
                title: From the Last Patrol
                text: ["Anchor: we are three hundred paces out, with four hundred found. Nine cannot walk far. We hear others calling, further in, and cannot reach them.", "The bearer is {soldier}. His war ended long ago and we have not had the heart to tell him. Please be kind."]
            - shows: [rope]
              people: {doing: "wringing out red rope, stained to the elbows", sign: "Something drips into a tub.", want: "They know that sixty are coming, and are afraid of what happens when the sixty learn the truth."}
              text: A **tub** of red dye stands {nook}, among scraps of old banners.
              props: [{kind: vat, spot: corner}]
              notes: ["**Tub:** {villain} has had battle flags spun into a second rope, which any soldier will follow. A scrap of flag, waved in the fog, draws its next billow to that spot."]
            - side: neighbours
              shows: [others]
              people: {doing: "measuring out a new rope", sign: "Someone counts arm's lengths, in the thousands.", want: "They have been making it for years, to go in deeper than the Finders ever did."}
              text: A **chart** of the fog is stitched on a blanket {nook}.
              notes: ["**Chart:** made from what the rescued have told. It shows the patrol near the edge, and a dozen more battlefields beyond the reach of the lifeline."]
            - side: nobody
              shows: [scout, rope]
              text: A bronze **helmet** sits {nook}, with a new red ribbon tied to it.
              notes: ["**Helmet:** {soldier}'s, put down when {villain} made him a captain. Inside is a wooden toy horse that he was taking home to his brother. Handed the horse, he listens to anyone."]
          endings:
            Hauled home: "If the patrol is hauled out, the rift closes and {town} never sees the fog again. {keeper} shakes twelve hands, and then sleeps for two days. Anyone still in the fog stays there. {neighbours} feed the rescued, and take down the eleven coats."
            The line held: "If the lifeline is taut and the patrol walks, it arrives in a month, and nine of the wounded do not. {neighbours} go in two by two, with {keeper} as their teacher. {town} must live beside the rift, and every year a few more of the missing come home."
            The red rope: "If the lifeline stays slack, sixty soldiers come out to a war that is invented for them. The fog covers {town}. {keeper} ties the rope round his waist and goes in."
