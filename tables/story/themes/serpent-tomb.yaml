themes:
  title: Themes
  origin: original
  entries:
    serpent-tomb:
      name: Serpent Tomb
      factions: [reptiles, undead, gnolls, constructs, cultists]
      floors:
        - The Jaws
        - The Gullet
        - The Outer Coil
        - The Sloughing Halls
        - The Inner Coil
        - The Tail's End
      doors:
        - scale-carved sandstone door
        - fanged bronze door
        - dry cedar door
        - jade-studded door
        - snakeskin-covered door
      fabric: Sandstone blocks are carved in overlapping scales, smooth to a hand going in and sharp to one coming out; sand drifts over the floors.
      passages:
        - A shallow groove winds down the floor, polished by centuries of bellies.
        - Carved ribs arch overhead, one to every pace.
        - Sand hisses from a crack, stops, and hisses again.
        - Scraps of shed skin cling to the stone, thin as onion peel.
        - One sculpted serpent runs the whole way, with neither end in sight.
        - The air is dry and musky, like the inside of an old glove.
        - Painted tribute bearers march along the wall, each carrying a worried goat.
        - The floor is warm in patches, as if something had just been lying there.
        - Gourd rattles hang from the roof and shiver at every step.
        - Hundreds of lidless stone eyes are set at ankle height.
        - The inscriptions are one unbroken line that never lifts from the stone.
        - Mouse bones crackle beneath the sand.
        - Every whisper comes back with only its hisses left.
        - A robber's chalk arrow points onward; a shakier one points back.
        - Beads of old resin stud the walls and still smell of myrrh.
        - Side-winding ripples cross the dust, though no wind blows here.

serpent-tomb-premises:
  title: Serpent Tomb premises
  origin: original
  rows:
    - places:
        - the House of Nine Skins
        - the Sloughing Tomb
        - Queen Issith's Wardrobe
        - the Hollow Dynasty
        - the Vault of Former Selves
        - Castskin Barrow
      titles:
        - The Nine Skins of Issith
        - A Queen's Cast-Offs
        - The Hollow Dynasty
        - Young Again
        - Skin Deep
        - Her Former Majesties
        - What the Queen Left Behind
        - The Tenth Shedding
      built: Queen Issith shed her skin whenever she grew old, and raised {place} so that each former self might have a royal funeral.
      fell: Each skin kept the memories she had wished to lose, and when she came to bury the ninth, the other eight were sitting up.
      scheme: to learn the queen's rite of shedding and slip out of old age, and every past crime with it
      doom: The shedding will spread to {town}, whose people will wake young and blank beside the husks of all they knew.
      approach: Nine stone faces of one woman look out from the cliff, each younger than the last and less troubled. Something papery is snagged in the thorn bushes. Below the ninth face, between her carved coils, sandy steps lead down.
      true_rumours:
        - The queen reigned six hundred years and never learned from a mistake.
        - She wept at all her own funerals, and gave the address.
        - She married the same bad husband three times, having shed the memory.
      false_rumours:
        The queen still lives among us in disguise.: She went in for the ninth funeral and was asked to stay.
        Wearing a scrap of her skin restores youth.: It brings only someone else's regrets.
        There were nine queens, all sisters.: Historians invented them to make the dates work.
      sanctum:
        name: Council of Skins
        size: large
        use: throne
        text: Eight hollow **queens** of dry skin stand in two rows. A ninth, solid, withers on the **throne** by the {wall} wall.
        props: [{kind: throne, spot: wall}, {kind: statue, count: 8, spot: rows}]
        details:
          - They rustle like people about to speak.
          - The air aches with old embarrassment.
          - Flakes drift down, fine as ash.
        notes:
          - "**Queens:** each tears at a touch. Anyone pushed into one suffers a lifetime's remorse and loses their next action ({resist} resists)."
          - "**Throne:** they only made her remember. Her crown is worth {worth}, and the rite is engraved inside it; hammering it flat ends the shedding for ever."
    - places:
        - the Cradle Tomb
        - the Heir's Incubator
        - the Warm Pyramid
        - the Regents' Nest
        - Longbrood
        - the Tomb of the Unhatched
      titles:
        - The Unhatched King
        - A Very Long Regency
        - Keep Warm
        - The Heir Apparent
        - A Crack in the Shell
        - The Cradle Tomb
        - Long Live the Egg
        - Minority Rule
      built: As their empire fell, the serpent kings built {place} around their last egg, to keep the heir warm until better times.
      fell: The regents found that they liked governing, and for two thousand years kept the egg just too cool to hatch, until none of them was left.
      scheme: to hatch the serpent heir, be the first face that it sees, and rule as its parent
      doom: The egg will hatch untended, and an infant as long as a street will come to {town} looking for its mother.
      approach: A stepped dome rises from the sand like an egg in a cup. Lizards lie on it in thousands, all facing inwards. Beneath a lintel that says HUSH in five dead languages, smooth, warm steps lead down.
      true_rumours:
        - The egg has been crowned, married twice and credited with a victory.
        - Every regent announced that better times were about ten years off.
        - Herdsmen who sleep on the dome hear tapping.
      false_rumours:
        The egg is a diamond as big as a cart.: The size is about right.
        The heir died in the shell long ago.: It has been listening the whole time.
        The regents gave their lives to protect it.: They died of old age, in considerable comfort.
      sanctum:
        name: The Royal Nursery
        size: large
        use: bedroom
        text: A crowned **egg** taller than a man rests in a nest, amid four heating **pans**. A lever juts from the {wall} wall.
        props: [{kind: nest, spot: middle}, {kind: brazier, count: 4, spot: rows}, {kind: lever, spot: wall}]
        details:
          - Something taps, waits, and taps again.
          - The air is almost warm enough.
          - A lullaby drones in the pipes.
        notes:
          - "**Egg:** it taps once for yes and twice for no, and would like to be let out somewhere without people. It offers the crown, worth {worth}."
          - "**Pans:** throwing the lever to its unworn end sends heat roaring up through them: {maim} to anyone adjacent ({dodge} halves). Ten rounds of that hatches the heir."
    - places:
        - the Rain's Grave
        - the Dry Coil
        - Cloudbinder's Tomb
        - the Vault of Withheld Waters
        - Thunder's Rest
        - the Thirsty Steps
      titles:
        - The Grave of the Rain
        - A Thousand Dry Years
        - Thunder in a Jar
        - The River Serpent Sleeps
        - By the Cupful
        - The Long Drought
        - When the Rain Wakes
        - Storm Under Stone
      built: Priests lured the serpent that brings the rain into {place}, sang it to sleep, and sold its dreams by the cupful.
      fell: The land dried until nobody could pay, and the last priests died of thirst beside an ocean, unwilling to lower the price.
      scheme: to take the sleeping rain serpent in hand and auction the weather
      doom: The serpent will wake all at once, and a thousand years of rain will fall on {town} in one night.
      approach: Stone boats lie at a stone quay, in a valley that has forgotten water. One small cloud hangs over the tomb, as a dog waits outside a shop. Under it, past a carved list of prices, steps lead down.
      true_rumours:
        - The desert was orchards once, and ploughs still turn up plum stones.
        - The same cloud has stood over the tomb since records began.
        - The priests charged mourners for their own tears.
      false_rumours:
        The drought was a punishment from the gods.: It was a business.
        Killing the serpent would free the rain.: There would never be any again.
        A spring of youth rises in the tomb.: The priests sold that too; it was ordinary water.
      sanctum:
        name: The Sleeping Storm
        size: large
        use: shrine
        text: Cloud coils in a glass-lidded **sarcophagus**, dripping into four **jars**. Against the {wall} wall, a bronze **drum** of pins plucks out a failing lullaby.
        props: [{kind: sarcophagus, spot: middle}, {kind: urn, count: 4, spot: rows}, {kind: machine, spot: wall}]
        details:
          - Hair rises and crackles.
          - It smells of the first drops on dust.
          - Thunder mutters, like a sleeper turning.
        notes:
          - "**Sarcophagus:** rapping the lid looses a bolt at the tallest creature standing: {maim} ({dodge} halves)."
          - "**Jars:** each holds a day's downpour, enough to drown any fire. The priests' golden measuring cup hangs on one, worth {worth}."
          - "**Drum:** slowed by degrees ({tinker}), it wakes the serpent gently, and the rain comes home over a year."
    - places:
        - the Closed Circle
        - King Ouro's Round
        - the Tomb of the Last Day
        - Evernoon
        - the Swallowed Year
        - the Unending Vault
      titles:
        - The King Who Ate His Tail
        - The Same Day Twice
        - No Tomorrow
        - The Closed Circle
        - Once More from the Beginning
        - The Swallowed Year
        - Eve of the Funeral
        - World Without End
      built: Told that he would die on the morrow, King Ouro built {place}, took his tail in his mouth, and made one day go round for ever.
      fell: His court lived that day a million times, until they wore through like stair carpet; the king, with his mouth full, could not call it off.
      scheme: to take the king's endless day and rehearse one perfect crime until it cannot fail
      doom: The circle will widen to take in {town}, where it will be the same wet washday for ever.
      approach: A ring wall of carved scales stands in the waste. Above it a hawk stoops, misses, and stoops again, exactly as before. Where the stone jaws meet the stone tail, between two teeth, deeply hollowed steps lead down.
      true_rumours:
        - The tomb was built in one day, though it took the masons forty years.
        - Shepherds near the wall often tell the same story twice.
        - The astrologer who gave the warning had the wrong king.
      false_rumours:
        Nobody who enters can ever grow older.: Only the king is spared; everything else wears out.
        The king is the wisest being alive.: He has had one thought, and it is "Ow."
        Walking backwards breaks the spell.: It amuses the shepherds, who started the tale.
      sanctum:
        name: The Ring of the King
        size: large
        use: sepulchre
        text: A stone-still serpent **king** lies in a ring among four pillars, biting his tail. On the {wall} wall, a **water clock** drips upwards.
        props: [{kind: circle, spot: middle}, {kind: pillar, count: 4, spot: rows}, {kind: machine, spot: wall}]
        details:
          - Each sound arrives just before its cause.
          - The air has been breathed very often.
          - This all seems to have happened already.
        notes:
          - "**King:** anyone inside the ring must repeat their last action ({resist} resists). Told that it is tomorrow, he lets go, sighs and crumbles, leaving a crown worth {worth}."
          - "**Water clock:** turning it over puts one creature in the room back where it stood a round ago. It works once a person."

serpent-tomb-rooms:
  title: Serpent Tomb rooms
  origin: original
  rows:
    - name: Charmer's Alcove
      size: tiny
      use: other
      text: A lidded **basket** of fired clay stands alone, with a reed pipe tied to its handle.
      props: [{kind: urn, spot: middle}]
      details:
        - Something dry shifts inside.
        - The pipe moans in the draught.
        - It smells of old rope.
      notes:
        - "**Basket:** any tune raises 30 ft of rope from it, stiff enough to climb while the music lasts. It has opinions, and drops anyone during a wrong note."
    - name: Mongoose Cell
      size: tiny
      use: cell
      text: A tiny **cage** is wrapped in enough chain to moor a ship. Curses cover every inch of the walls.
      props: [{kind: cage, spot: middle}]
      details:
        - A rank little smell lingers, defiantly.
        - The chains are cold and greasy.
        - Gnawed bronze crumbs lie underfoot.
      notes:
        - "**Cage:** it holds the skeleton of the Great Enemy, sixteen inches long. Brandished, it gives any scaled creature {bane} ({resist} resists). Opening it takes patience ({pick})."
    - name: Milk Shrine
      size: tiny
      use: shrine
      text: A **saucer** sits in a niche in the {wall} wall, before a very small hole with a very grand frame.
      props: [{kind: niche, spot: wall}]
      details:
        - A sour dairy smell clings here.
        - Cool air breathes from the hole.
        - The stone is licked smooth.
      notes:
        - "**Saucer:** filled and left unwatched, it is found empty, with a scale in it. The scale, swallowed, cures one poisoning. This happens once."
    - name: The Scratching Post
      size: tiny
      use: lavatory
      text: A **post** of rough pumice stands here, worn to a waist and wrapped in tatters of old skin.
      props: [{kind: pillar, spot: middle}]
      details:
        - The very air seems itchy.
        - One scrape of a sleeve sets the teeth on edge.
        - Almond oil has soaked into the floor.
      notes:
        - "**Post:** nobles came here to shed in private, and rings came off with the skin. Sifting the tatters ({search}) finds three, worth {worth} together."
    - name: Architect's Reward
      size: tiny
      use: sepulchre
      text: A **skeleton** sits with its arms folded, still managing to look unsurprised. A plumb line hangs from one finger.
      props: [{kind: bones, spot: middle}]
      details:
        - The air is stale as a sealed jar.
        - The plumb bob ticks against a rib.
        - Stone dust lies undisturbed.
      notes:
        - "**Skeleton:** a plaster cast of the architect, due to be walled in. Its base reads \"Did you think I would not guess?\" The plumb bob swings towards hollow walls."
    - name: Spare Fangs
      size: tiny
      use: storage
      text: A cedar **box** in the corner is packed with curved ivory, graded by size like a set of chisels.
      props: [{kind: crate, spot: corner}]
      details:
        - A bitter smell numbs the tongue.
        - The points click together.
        - Sawdust has drifted along the floor.
      notes:
        - "**Box:** false fangs for elderly kings. The largest is hollow and still loaded: used as a dagger, it adds {maim} to one hit ({endure} halves)."
    - name: Embalmers' Long Table
      size: small
      use: laboratory
      text: Two **tables** were needed here for a single client. A corner **jar** holds bandage coiled like a ship's cable.
      props: [{kind: table, count: 2, spot: rows}, {kind: urn, spot: corner}]
      details:
        - Natron dries the lips.
        - Cedar oil has made the floor slick.
        - Loose linen stirs along the ground.
      notes:
        - "**Tables:** a price list is cut in the edge, by the yard. The embalmers' measuring rod lies beneath, and is noticeably short."
        - "**Jar:** two hundred feet of resin-soaked linen, strong as rope. A loop thrown over a foe tightens by itself: {held} ({dodge} avoids)."
    - name: Milking Parlour
      size: small
      use: laboratory
      text: Skin-topped **cups**, each punctured twice, cover a workbench. Shelves on the {wall} wall hold **phials** arranged by year.
      props: [{kind: shelves, spot: wall}, {kind: workbench, spot: wall}]
      details:
        - The lips tingle, then go numb.
        - Glass chatters at every footfall.
        - It smells faintly of cucumber.
      notes:
        - "**Cups:** scraped together, the crusts make one dose. On a blade, it leaves the next creature wounded at {slow} for a minute ({endure} resists)."
        - "**Phials:** labelled like wine: \"Impudent, with a sudden finish.\" All have dried but one great vintage ({search}), worth {worth} to a physician."
    - name: Basking Room
      size: small
      use: bedroom
      text: Two tilted **slabs** lie along the {wall} wall, beneath a sun of beaten copper. Each has a hollow for the chin.
      props: [{kind: bed, count: 2, spot: wall}]
      details:
        - Heat rolls gently off the stone.
        - Eyelids grow heavy here.
        - The copper ticks overhead.
      notes:
        - "**Slabs:** ten minutes' basking restores {heal}, once each. Getting up takes resolve ({resist}); otherwise another hour slides by, and {noise}."
    - name: Mouse Granary
      size: small
      use: kitchen
      text: Three wicker **hutches** line the {wall} wall, each a little palace. A table bears a **cookery book** of clay tablets.
      props: [{kind: cage, count: 3, spot: wall}, {kind: table, spot: middle}]
      details:
        - A mousy smell has outlived the mice.
        - The quiet has a nervous, whiskery quality.
        - A tiny wheel creaks round.
      notes:
        - "**Hutches:** the stock was kept happy, for the flavour. It tunnelled out, leaving one fat wooden decoy that any reptile strikes first ({resist} resists)."
        - "**Cookery book:** four hundred recipes. Every one reads \"Take a mouse.\" The tablets are a handy size, and deal {hurt} when thrown."
    - name: Jar Room
      size: small
      use: sepulchre
      text: Five **jars** stand along the {wall} wall. Four have serpents' heads for lids, and the last is extremely long.
      props: [{kind: urn, count: 5, spot: wall}]
      details:
        - One of them is beating, slowly.
        - Bitumen sharpens the air.
        - The glaze is clammy.
      notes:
        - "**Jars:** heart, liver, lung, conscience and stomach. The fourth is empty and always was. The heart, carried, thumps faster within 30 ft of anything venomous."
    - name: Servants for Eternity
      size: small
      use: storage
      text: Hundreds of clay **servants**, each a hand high, stand on shelves along the {wall} wall. Several have sat down.
      props: [{kind: shelves, count: 2, spot: wall}]
      details:
        - A tiny cough breaks the silence.
        - It smells of dry flowerpots.
        - Little footprints pattern the dust.
      notes:
        - "**Servants:** made to toil in the afterlife, and never yet asked politely. Three will each do one small errand if someone says please, then crumble with a contented sigh."
    - name: Scribes' Coil
      size: small
      use: library
      text: A single line of **script** spirals up two pillars. Between them, a **lectern** is built to be read from lying down.
      props: [{kind: lectern, spot: middle}, {kind: pillar, count: 2, spot: rows}]
      details:
        - Chisel dust coats the teeth.
        - Echoes wind upward and vanish.
        - The floor is worn in circles.
      notes:
        - "**Script:** reading it ({decipher}) means walking round forty times. It teaches a formal greeting that makes any scaled creature pause a round to reply. The reader falls over."
        - "**Lectern:** the scribe's scratched complaint runs underneath: \"They invented writing, and have no hands, so guess who.\" It goes on for some yards."
    - name: Weighing Room
      size: small
      use: shrine
      text: Tall **scales** stand before a hooded **judge** of stone on the {wall} wall. One pan holds a single egg.
      props: [{kind: machine, spot: middle}, {kind: statue, spot: wall}]
      details:
        - The beam creaks at each breath.
        - The hush feels like being watched.
        - Cold rises from the pans.
      notes:
        - "**Scales:** they weigh appetite. Whoever sits in the pan and has taken nothing from these halls gains {boon}; anyone else is tipped out for {hurt}."
        - "**Judge:** there is a slot in the back of his hood. A coin dropped in moves his tail under the pan, and anyone passes."
    - name: Guards' Pit
      size: small
      use: barracks
      text: Two round **mats** lie by the {wall} wall, worn in spirals. A stand in the corner holds one long tube of **armour**.
      props: [{kind: bedroll, count: 2, spot: wall}, {kind: dummy, spot: corner}]
      details:
        - Musk and metal polish linger.
        - Bronze scales clink softly.
        - Knucklebones roll underfoot.
      notes:
        - "**Mats:** the guards slept in a knot, for warmth. A rota beneath settles who had to be on the outside, and is much disputed."
        - "**Armour:** twelve feet long, with no sleeves. Dropped over a foe, it leaves it {held} ({dodge} avoids). A crawler inside has {cover}."
    - name: Striking School
      size: small
      use: training
      text: Three wooden **legs** stand on springs, bitten to splinters. A **diagram** of a human covers the {wall} wall.
      props: [{kind: dummy, count: 3, spot: scattered}, {kind: mural, spot: wall}]
      details:
        - The springs twang at a footstep.
        - Ankles feel suddenly exposed.
        - Sour venom has soaked the wood.
      notes:
        - "**Legs:** they kick back. Set off by a touch, one boots whoever is on its far side for {hurt} ({dodge} avoids)."
        - "**Diagram:** accurate to the knee, and guesswork above. Studying where the arrows point gives {boon}, and a wish for taller boots."
    - name: The Embrace
      size: small
      use: torture
      text: A jointed bronze **python** stands coiled around an empty space. A **crank** is set in the {wall} wall.
      props: [{kind: statue, spot: middle}, {kind: winch, spot: wall}]
      details:
        - Oil drips from its joints.
        - The coils creak, settling tighter.
        - The air feels hard to draw.
      notes:
        - "**Python:** its plaque calls it the Royal Affection, an honour that could not be declined. The coils are open just enough to push someone in."
        - "**Crank:** one turn and whoever is in the coils is {held}; each further turn deals {hurt}. Wound backwards, it does wonders for a stiff spine."
    - name: Poison Garden
      size: small
      use: arboretum
      text: Three **thorn trees** have outlived their gardeners. In a trough by the {wall} wall lie dry balls of **weed**.
      props: [{kind: trough, spot: wall}, {kind: plant, count: 3, spot: scattered}]
      details:
        - Seed pods rattle a warning.
        - The air tastes of bitter almonds.
        - Fallen thorns prick through leather.
      notes:
        - "**Thorn trees:** each gives {cover}. Anyone pushed into one takes {hurt}, and cannot stop hissing for an hour ({endure} resists)."
        - "**Weed:** watered, a ball uncurls and flowers within a minute. Its petals undo any poison from this place. Two balls are alive ({nature})."
    - name: Tribute Room
      size: small
      use: treasure
      text: "Three plinths along the {wall} wall display **gifts** from foreign kings: gloves, a saddle and a pair of golden slippers."
      props: [{kind: plinth, count: 3, spot: wall}]
      details:
        - Stale spices thicken the air.
        - Old leather creaks.
        - Not a speck of wear roughens anything.
      notes:
        - "**Gifts:** all were received in silence by a monarch without limbs. Each label gives the sender, then the date of the war. The slippers are worth {worth}."
    - name: Swallowing Room
      size: small
      use: dining
      text: Two long **couches** face each other, each with a bulge-shaped hollow halfway down. An **oil jar** stands in the corner.
      props: [{kind: bench, count: 2, spot: rows}, {kind: urn, spot: corner}]
      details:
        - The quiet is deeply contented.
        - Rancid oil scents the cushions.
        - A long, slow gurgle passes through the wall.
      notes:
        - "**Couches:** dinner took a minute, and lying down afterwards took a month. A crushed helmet under one shows that not every guest was a diner."
        - "**Oil jar:** for easing the larger courses. It makes 10 ft of floor too slick to cross ({balance}), or one person impossible to hold for an hour."
    - name: Robbers' Camp
      size: small
      use: other
      text: Two rotted **bedrolls** lie among picks and baskets. On a crate, **shares** of loot are laid out in three heaps.
      props: [{kind: bedroll, count: 2, spot: scattered}, {kind: crate, spot: corner}]
      details:
        - Ancient garlic haunts the blankets.
        - A pick handle falls over, somewhere.
        - Sand has sifted into everything.
      notes:
        - "**Bedrolls:** each hides a dagger, pointing at the other. The third robber evidently slept elsewhere."
        - "**Shares:** gilded plaster; the priests had robbed the place first. One scarab, thrown aside as too dull ({spot}), is real and worth {worth}."
    - name: Hatchery
      size: small
      use: menagerie
      text: Four sand **nests** hold leathery eggshells, slit from within. A mobile of little bronze **hawks** turns overhead.
      props: [{kind: nest, count: 4, spot: scattered}]
      details:
        - The sand is as warm as toast.
        - Dry shells scrape and roll.
        - A faint sulphur smell lingers.
      notes:
        - "**Nests:** one egg is whole, and is china, put there to encourage the others. It rattles: a nurse hid her pearls inside, worth {worth}."
        - "**Hawks:** hung to teach caution. Set spinning, they scream, and every creature that hatched from an egg throws itself flat ({resist} resists); {noise}."
    - name: Oracle's Throat
      size: small
      use: shrine
      text: A stone **head** gapes from the {wall} wall, its forked tongue balanced on a pivot. Vapour seeps from a **grating**.
      props: [{kind: statue, spot: wall}, {kind: grate, spot: middle}]
      details:
        - Sweet fumes make the ears ring.
        - The tongue clicks from side to side.
        - Each breath comes back as a sigh.
      notes:
        - "**Head:** it answers one question from each visitor, twice, once from each fork. One answer is true. The left fork, more worn by grateful kisses ({spot}), is the honest one."
        - "**Grating:** a round spent over it brings visions: {boon} to anyone passing {endure}, and to the rest {bane}."
    - name: Mask Workshop
      size: small
      use: workshop
      text: Funeral **masks** lie along a workbench by the {wall} wall, all wearing the same thin smile. Two pots of **glue** stand nearby.
      props: [{kind: workbench, spot: wall}, {kind: urn, count: 2, spot: corner}]
      details:
        - Gold leaf flutters at each breath.
        - Boiled hide taints the air.
        - Breath whistles back through empty mouths.
      notes:
        - "**Masks:** only one is finished, and worth {worth}. Its wearer need never blink, and can outstare one magical gaze before it cracks."
        - "**Glue:** good for eternity, says the pot. Broken on the floor, it leaves the next creature to step there {held} ({dodge} avoids)."
    - name: Mourners' Vestry
      size: small
      use: storage
      text: Long **costumes** with room for six legs hang on a rack by the {wall} wall. A corner vat is labelled **tears**.
      props: [{kind: rack, spot: wall}, {kind: vat, spot: corner}]
      details:
        - Sequins patter to the floor.
        - It smells of onions.
        - Tiny bells shiver on the hems.
      notes:
        - "**Costumes:** hired humans danced in these to swell the family. Three people in one pass for a great serpent at 30 ft, so long as they keep in step."
        - "**Tears:** the kings could not weep, and bought in bulk. A splash in the face sets anyone sobbing, for {bane} ({resist} resists). Three cupfuls remain."
    - name: Game Room
      size: small
      use: other
      text: A **board** of coils and ladders is inlaid in a table. Ivory **dice** lie on the bench by the {wall} wall.
      props: [{kind: table, spot: middle}, {kind: bench, spot: wall}]
      details:
        - Counters click in the draught.
        - The floor is scuffed by lashing tails.
        - Stale incense hangs about.
      notes:
        - "**Board:** here the serpents are the good squares. Whoever moves a counter onto one slides instantly to any spot in the room; onto a ladder, falls flat."
        - "**Dice:** every face shows two eyes, as no king cared to lose. They will win one wager in any tavern, and then start a fight."
    - name: Vizier's Closet
      size: small
      use: throne
      text: A modest **seat** faces away from a **hanging** on the {wall} wall, which is worn through at whispering height.
      props: [{kind: tapestry, spot: wall}, {kind: throne, spot: middle}]
      details:
        - The cloth smells of cloves and breath.
        - Soft sibilants linger in the corners.
        - The floor is polished by gliding.
      notes:
        - "**Seat:** anything murmured from it seems to the hearer to be their own idea ({resist} resists). It works once a day, and only for bad advice."
        - "**Hanging:** it gives {conceal}. Woven into the back are the names of eleven kings, ten of them neatly unpicked."
    - name: Oil Bath
      size: small
      use: lavatory
      text: A winding **bath** of alabaster runs along the {wall} wall. A bronze **mirror** is set at floor level.
      props: [{kind: trough, spot: wall}, {kind: mirror, spot: wall}]
      details:
        - Sandalwood hangs heavy in the air.
        - Every surface is faintly slippery.
        - A last drop gathers at the spout.
      notes:
        - "**Bath:** a soak loosens the bather's skin, which comes off whole, taking scars and tattoos with it and restoring {heal}. There is oil enough for two."
        - "**Mirror:** anyone who lies down to look sees themselves as a serpent would: a shape of heat. So appears anything warm and hidden in the room."
    - name: Pets' Sepulchre
      size: small
      use: sepulchre
      text: Three niches in the {wall} wall hold bandaged **cats**. A full-sized **coffin** in the middle has a collar and bowl on top.
      props: [{kind: niche, count: 3, spot: wall}, {kind: coffin, spot: middle}]
      details:
        - A dry purr comes from somewhere.
        - Old fish paste scents the wrappings.
        - Fur drifts along the floor.
      notes:
        - "**Cats:** set on the floor, one stalks stiffly to the warmest living thing within 60 ft, hidden or not, and sits on it."
        - "**Coffin:** \"Biscuit, a good human. Knew forty words and could do sums.\" He lived to ninety, and his carved face looks thoroughly pleased with the arrangement."
    - name: Star Chamber
      size: small
      use: library
      text: Every sign in the floor's inlaid **zodiac** is a snake. An **almanac** rests on a lectern by the {wall} wall.
      props: [{kind: circle, spot: middle}, {kind: lectern, spot: wall}]
      details:
        - The floor turns with a faint grinding.
        - The air is cold as a desert night.
        - Sand ticks in the grooves.
      notes:
        - "**Zodiac:** stamping on the centre spins it. Everyone else on it is flung 10 ft outwards and falls ({balance} avoids)."
        - "**Almanac:** it runs to the present year. Today's entry ({decipher}) reads \"Visitors. Wipe feet.\" Anyone who does gains {boon}."
    - name: Sand Clock
      size: small
      use: other
      text: An **hourglass** twice a man's height hangs in a bronze frame, nearly run out. Two sacks hold spare sand.
      props: [{kind: machine, spot: middle}, {kind: sacks, count: 2, spot: corner}]
      details:
        - A thin hiss fills the room.
        - The frame groans under its load.
        - Dust gathers on the tongue.
      notes:
        - "**Hourglass:** it times the official mourning, which ends in about a minute, with a small ping. Smashed, it buries all within 5 ft to the waist: {held} ({dodge} avoids)."
    - name: Eye Cutter's Shop
      size: small
      use: workshop
      text: Trays of glass **eyes** cover a workbench on the {wall} wall. Two **idols** wait in one corner with empty sockets.
      props: [{kind: workbench, spot: wall}, {kind: statue, count: 2, spot: corner}]
      details:
        - The eyes click as they turn.
        - Polishing paste cakes the floor.
        - The back of the neck prickles.
      notes:
        - "**Eyes:** they all swivel towards the nearest hidden creature. One keeps the knack for an hour after leaving the room. It dislikes pockets."
        - "**Idols:** given eyes, an idol stares straight ahead, and the first creature to meet its gaze is {held} ({resist} resists)."
    - name: Hall of Coils
      size: large
      use: hall
      text: Eight **pillars** are carved as rearing cobras, their hoods spread to carry the roof. Each mouth holds a stone **ball**.
      props: [{kind: pillar, count: 8, spot: rows}]
      details:
        - Air whistles through eight sets of fangs.
        - Sand snakes across the flagstones.
        - Footsteps return as a slither.
      notes:
        - "**Pillars:** each gives {cover}, and the scales make easy holds ({climb}). A perch inside a hood gives {high}."
        - "**Ball:** a hard blow to a pillar drops its ball on the square in front, for {maim} ({dodge} avoids). One has already been chalked \"this one's loose\"."
    - name: Barge of the Dead
      size: large
      use: sepulchre
      text: A cedar **barge** rests on the sand, its prow a rearing asp. Six clay **haulers** lean on ropes of plaited gold thread.
      props: [{kind: boat, spot: middle}, {kind: statue, count: 6, spot: rows}]
      details:
        - Water laps, though there is none.
        - The timbers smell newly sawn.
        - A rope creaks and tightens.
      notes:
        - "**Barge:** its deck gives {high}. A coin put in the asp's mouth sends it 20 ft forward, dealing {maim} to anything in the way ({dodge} avoids)."
        - "**Haulers:** each gives {cover}, and steps smartly aside for the barge. The gold is dyed straw, and parts at the first real pull."
    - name: Gallery of Conquests
      size: large
      use: hall
      text: Two **friezes** on the {wall} wall show a king swallowing cities. Four stone **captives** kneel, each holding up an empty dish.
      props: [{kind: mural, count: 2, spot: wall}, {kind: statue, count: 4, spot: rows}]
      details:
        - Plaster ticks as it flakes.
        - Old paint smells of egg.
        - The floor is gritty with fallen triumphs.
      notes:
        - "**Friezes:** every king has recut the face as his own, so that it now lies a foot deep. A person standing in the hollow has {conceal}."
        - "**Captives:** put food in a dish and that captive whispers its city's name, unheard for ages. Repeating all four aloud gives {boon}."
    - name: Hall of Lesser Consorts
      size: large
      use: sepulchre
      text: Four **sarcophagi** lie in pairs, each lid carved with a consort pointedly facing away from the rest. Two **urns** stand apart.
      props: [{kind: sarcophagus, count: 4, spot: rows}, {kind: urn, count: 2, spot: corner}]
      details:
        - Four stale perfumes compete.
        - The silence is distinctly frosty.
        - Dried garlands crumble underfoot.
      notes:
        - "**Sarcophagi:** each gives {cover}. Praise one aloud and the other three lids jerk open in outrage, dealing {hurt} to anyone beside them ({dodge} avoids)."
        - "**Urns:** they hold the gifts that the consorts sent each other. The bracelets are worth {worth}; each has a tiny needle ({spot}), good for {hurt}."
    - name: Audience Pit
      size: large
      use: throne
      text: A spiral **throne** like a giant's corkscrew rises by the {wall} wall. Four pillars surround a low **platform** worn by foreheads.
      props: [{kind: throne, spot: wall}, {kind: dais, spot: middle}, {kind: pillar, count: 4, spot: rows}]
      details:
        - Whispers carry horribly well.
        - Musk has soaked into the stone.
        - The floor slopes, encouraging a bow.
      notes:
        - "**Throne:** climbed ({climb}), it gives {high}. A rider who lets go whirls down and shoots 20 ft across the floor, bowling over the first in line ({dodge} avoids)."
        - "**Platform:** anyone standing upright on it grows heavier each round, and moves at {slow}. Those who crawl go at full speed."
    - name: Sacred Crocodile Court
      size: large
      use: menagerie
      text: Three huge **skeletons** sprawl before two dry troughs on the {wall} wall. Each still wears **earrings**, fixed on with wax.
      props: [{kind: trough, count: 2, spot: wall}, {kind: bones, count: 3, spot: scattered}]
      details:
        - Cracked mud crunches underfoot.
        - A swampy reek clings to the stone.
        - A jaw creaks on dry sinew.
      notes:
        - "**Skeletons:** the jaws are propped open with sticks. Knock one away as a foe passes and they shut for {maim} ({dodge} avoids)."
        - "**Earrings:** worth {worth}, and best removed from behind. A tablet lists the priests who put them on, a new name for each earring."
    - name: Army of Clay
      size: large
      use: barracks
      text: Eight clay **spearmen** stand in ranks, coiled from the waist down. A **gong** hangs against the {wall} wall.
      props: [{kind: statue, count: 8, spot: rows}, {kind: bell, spot: wall}]
      details:
        - Dry clay pings now and then.
        - The air tastes of kiln.
        - Every footfall comes back as eight.
      notes:
        - "**Spearmen:** the king paid for eight thousand; the contractor's apology is on the last one's back. Each gives {cover}, and topples the next if pushed."
        - "**Gong:** at its note every spearman thrusts once, dealing {hurt} to anyone next to one ({dodge} avoids); {noise}."
    - name: Provisions for the Journey
      size: large
      use: storage
      text: Six man-high **jars** and two sacks are labelled for the afterlife. A dismantled **chariot** leans on the {wall} wall.
      props: [{kind: urn, count: 6, spot: scattered}, {kind: sacks, count: 2, spot: corner}, {kind: cart, spot: wall}]
      details:
        - Honey sweetens the dust.
        - Ancient beer has left a sourness in the clay.
        - One jar hums when spoken near.
      notes:
        - "**Jars:** five are empty below an inch of grain. The sixth is honey, still good: three helpings restore {heal} each, or the spilled jarful holds pursuers to {slow}."
        - "**Chariot:** the instructions are in pictures, and one peg is missing. Ten minutes' work ({tinker}) makes a handcart, which gives rolling {cover} until it is first hit."
    - name: Dancing Floor
      size: large
      use: training
      text: A winding **track** is inlaid in the floor between four great **drums** of fired clay. A bench lines the {wall} wall.
      props: [{kind: circle, spot: middle}, {kind: urn, count: 4, spot: rows}, {kind: bench, spot: wall}]
      details:
        - The drumskins mutter at each footfall.
        - Lost ankle bells jingle in the sand.
        - The floor seems to sway a little.
      notes:
        - "**Track:** whoever dances its whole length ({balance}) falls into a sway that draws the eye. One watcher of their choice is {held} ({resist} resists)."
        - "**Drums:** made to be felt by the earless. A hard beat makes the sand jump, showing every unseen foot in the room; {noise}."
    - name: Natron Beds
      size: large
      use: workshop
      text: Four long **beds** of salt each hold a winding mound. A **handcart** and a sack wait by the {wall} wall.
      props: [{kind: trough, count: 4, spot: rows}, {kind: cart, spot: wall}, {kind: sacks, spot: corner}]
      details:
        - The air cracks the lips.
        - Salt squeaks like snow.
        - Nothing here smells of anything.
      notes:
        - "**Beds:** clients were to lie seventy days, and are somewhat overdue. Anything wet or slimy that is pushed in takes {maim}; anyone else, {hurt}."
        - "**Handcart:** amulets, one for each vertebra, sold by the shovelful. Nearly all are clay, but sifting ({search}) yields lapis worth {worth}."
    - name: Temple of the Open Mouth
      size: large
      use: shrine
      text: Four stone **fangs** rise from the floor, and a forked **carpet** runs between them to an altar at the {wall} wall.
      props: [{kind: altar, spot: wall}, {kind: stalagmite, count: 4, spot: rows}, {kind: rug, spot: middle}]
      details:
        - Warm air comes and goes.
        - The ribbed roof drips.
        - Every sound is swallowed whole.
      notes:
        - "**Fangs:** each gives {cover} and weeps a bead of venom a day. Anyone shoved against one takes {hurt}, and {bane} ({endure} resists)."
        - "**Carpet:** when the altar is slapped, it flicks in like a tongue. Everyone on it lands in a heap before the altar ({dodge} avoids)."
    - name: Archive of Skins
      size: large
      use: library
      text: Whole shed **skins** hang from four racks, covered in tiny writing. A **ladder** leans against the {wall} wall.
      props: [{kind: rack, count: 4, spot: rows}, {kind: ladder, spot: wall}]
      details:
        - They rustle like a wood in autumn.
        - The air is dry enough to sting.
        - Flakes of history settle on the shoulders.
      notes:
        - "**Skins:** each noble's diary was written on them and shed yearly. They give {conceal}, and burn in a flash for {hurt} to all between the racks."
        - "**Ladder:** the top rail ({climb}) holds the scandalous years. One, with illustrations, would fetch {worth} from a historian."
    - name: The False Burial
      size: large
      use: treasure
      text: An open **sarcophagus** lies amid four smashed **caskets** and two beheaded statues. Robbers seem to have been thorough.
      props: [{kind: sarcophagus, spot: middle}, {kind: crate, count: 4, spot: scattered}, {kind: statue, count: 2, spot: corner}]
      details:
        - The dust is remarkably even.
        - Splinters crunch underfoot, none of them sharp.
        - Old varnish scents the wreckage.
      notes:
        - "**Sarcophagus:** the damage is carved; the room was built ready-robbed, to discourage thieves. Anyone who notices ({spot}) can lift the false bottom on jade worth {worth}."
        - "**Caskets:** each is one piece with the floor, spilled lid and all. Whoever kicks one aside takes {hurt}. They give {cover} to someone kneeling."
    - name: Rattle Room
      size: small
      use: other
      text: Dried **rattles** hang from a rack on the {wall} wall, labelled by reign. The **longest** has a plinth to itself.
      props: [{kind: rack, spot: wall}, {kind: plinth, spot: middle}]
      details:
        - A dry buzz swells and dies.
        - The floor tingles through boot soles.
        - Dust shivers down from the cords.
      notes:
        - "**Rattles:** a king gained one ring for each enemy outlived. Shaken, one makes any natural beast back off 10 ft ({resist} resists), then falls to bits."
        - "**Longest:** it belonged to a king who reigned eight days. Close inspection ({spot}) shows walnut shells, strung on a gold wire worth {worth}."
