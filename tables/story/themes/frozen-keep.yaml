themes:
  title: Themes
  origin: original
  entries:
    frozen-keep:
      name: Frozen Keep
      factions: [frost, orcs, undead, lycanthropes, dragons]
      floors: [The Snowed-In Ward, The Garrison Floor, The Winter Quarters, The Siege Cellars, The Glacier's Grip, The Root of the Cold]
      doors: [frost-furred oak door, iron-banded door, hide-quilted door, axe-scarred pine door, icicle-hung door]
      fabric: Walls are great granite blocks, split by frost and furred with rime, and old snow lies packed between the flagstones.
      passages:
        - Frost has grown from the walls in ferns a hand long.
        - Icicles hang from the vault, all slanting the same way.
        - Snow has sifted through an arrow slit and lies in one long blade.
        - Breath freezes here and falls with a faint tinkle.
        - The panelling has been torn off for firewood, leaving rows of nails.
        - A mitten is frozen to the wall at shoulder height.
        - Somewhere in the masonry, frost cracks a stone like a whip.
        - A rope handrail runs along the wall, stiff as iron.
        - Old bootprints stand up from the floor, the loose snow blown from round them.
        - Wind finds a gap somewhere and holds one note.
        - A line of painted shields has peeled to bare boards.
        - Sentries have worn a path here, stamping to keep warm.
        - Cinders were once scattered underfoot, and still crunch.
        - Days are tallied along the wall, all under the heading FEBRUARY.
        - The cold tastes of iron and makes the teeth ring.
        - Rags and pages have been stuffed into every crack.

frozen-keep-premises:
  title: Frozen Keep premises
  origin: original
  rows:
    - places: [Castle Unthawed, the Keep of the Shut Gate, Rimeholt, the Cold Welcome, Hearthless Hold, the Margrave's Winter]
      titles:
        - A Cold Welcome
        - No Room at the Fire
        - The Beggar at the Gate
        - The Guest Who Stayed
        - Winter Came Knocking
        - The Margrave's Last Log
        - An Old Woman in the Snow
        - The Law of the Hearth
      built: "The margraves of the pass raised {place} on one condition from the crown: that no traveller ever be turned from its fire."
      fell: One feast night the last margrave shut his gate on an old woman in the snow; she was Winter, and she came to stay.
      scheme: to claim Winter's empty chair and sell the spring to the highest bidder
      doom: The cold walks a furlong further down the valley each night, and when it reaches {town} no fire there will kindle again.
      approach: Snow has buried the keep to its battlements, in a valley where it is otherwise midsummer. Small bare footprints lead to the top of the gate tower, and never fill. Inside the turret, steps wind down.
      true_rumours:
        - No house in the valley has dared to turn away a beggar since.
        - The old woman knocked three times, and the porter wanted to let her in.
        - Smoke from the keep's chimneys froze where it stood, and is there yet.
      false_rumours:
        Salt across the threshold keeps Winter out.: Keeping her out is what started it.
        The margrave was under a spell.: He was merely comfortable, and did not want a draught.
        A big enough bonfire would end it.: It has been tried, and the flames are stacked behind the smithy.
      sanctum:
        name: The Guest's Place
        size: large
        use: dining
        text: "**Flames** stand frozen in the great hearth. The margrave's household sits glazed at two **tables**, all facing one small, empty **stool**."
        details:
          - Someone unseen is rubbing her hands.
          - The cold comes from the seat by the fire.
          - It smells of wet shawl and snow.
        props: [{kind: hearth, spot: wall}, {kind: table, count: 2, spot: middle}, {kind: chair, spot: scattered}]
        notes:
          - "**Flames:** a snapped-off tongue of flame can be thrown, and thaws on impact for {maim}. Three are within reach."
          - "**Tables:** they give {cover}. The margrave's cup, worth {worth}, has to be chipped from his hand."
          - "**Stool:** anyone who sits takes {hurt}. Set food before it and say \"Be welcome\", and the speaker gains {boon} as something drips."
    - places: [the Last Watch, Fort Faithful, the Keep at World's End, the Unrelieved Tower, Northgate Hold, the Beacon Keep]
      titles:
        - Hold Until Spring
        - The Relief That Never Came
        - The Last Watch
        - An Oath Too Well Kept
        - The Unlit Beacon
        - Three Hundred Winters
        - No Thaw, No Surrender
        - The Castellan's Word
      built: A forgotten king built {place} to bar the northern pass, and its castellan swore on her sword to hold it until spring.
      fell: Seeing that the enemy would outlast her, she prayed that spring might never come, and some god of the north took her at her word.
      scheme: to seize the castellan's oath-sword and carry her endless winter south
      doom: The oath is spreading to all that the keep was built to guard, and {town} has already seen its last spring unless it is ended.
      approach: The besiegers' tents still ring the walls, stiff as boards. Sentries of solid frost lean on the battlements, and a banner stands straight out without any wind. Under the drifted gatehouse, steps lead down.
      true_rumours:
        - The relief column was disbanded to save money, and nobody sent word.
        - The kingdom that the keep defends has not existed for three hundred years.
        - Swallows turn back at the mouth of the pass as if from a wall.
      false_rumours:
        The garrison ran away.: Not one did, which is the tragedy.
        A traitor opened the gate.: There was no traitor; the frost broke the hinges.
        The enemy's war chest lies in the tents.: Shepherds emptied those centuries ago.
      sanctum:
        name: The Castellan's Stand
        size: large
        use: throne
        text: Among four icy **pillars**, the castellan kneels frozen by a platform, her **sword** driven into the stone. A **beacon** stands laid and ready.
        details:
          - The cold comes in slow pulses.
          - A whisper repeats "until spring".
          - Armour creaks with frost.
        props: [{kind: statue, spot: middle}, {kind: dais, spot: middle}, {kind: pillar, count: 4, spot: rows}, {kind: brazier, spot: corner}]
        notes:
          - "**Pillars:** each gives {cover}. A hard blow shakes icicles onto everyone beside it: {dodge} or {hurt}."
          - "**Sword:** it burns any hand for {hurt}. Show her a flower, even a pressed or painted one, and she lets go; the bearer gains {boon}."
          - "**Beacon:** kindled, it roars up at once. Creatures of cold or death within 20 ft suffer {bane}."
    - places: [the Ice Baron's Keep, Glacier Hold, the Creeping Castle, the Swallowed Keep, Castle Inchmeal, the Quarry of Winter]
      titles:
        - The Glacier Wants It Back
        - A Yard a Year
        - The Ice Baron
        - Cold Hard Coin
        - The Heart of the Glacier
        - A Castle on the Move
        - Sold by the Block
        - Slow Vengeance
      built: Baron Ulfric Stroud built {place} at a glacier's foot, and grew rich sawing it up to cool the sherbet of southern kings.
      fell: He dug out its heart, a block that would never melt, and the glacier came after it at a yard a year, through the walls.
      scheme: to carry off the glacier's heart and steer the ice wherever rent is owed
      doom: The glacier has lost patience and now moves a yard an hour, and {town} is next in its path.
      approach: The keep stands half a mile from its own moat, tilted in the snout of a glacier. Ice saws rust along the road. Where a tower has split like a log, the steps inside lead down.
      true_rumours:
        - The baron could see it coming for thirty years, and kept putting off the move.
        - The glacier changed course to follow him, uphill.
        - It groans at night, and old ice-cutters say that it is always the same word.
      false_rumours:
        The heart is a diamond as big as a calf.: It is ice, though unusually determined.
        The baron escaped south with his fortune.: He went back for one more load.
        Church bells will halt a glacier.: It has eaten two churches.
      sanctum:
        name: The Glacier's Heart
        size: large
        use: treasure
        text: A **block** of flawless ice hangs from a **hoist**, beating slowly. Four **fingers** of glacier have come through the floor, reaching past a loaded sledge.
        details:
          - Each beat shakes down frost.
          - The walls groan like a ship's.
          - The air is ten thousand years old.
        props: [{kind: crystal, spot: middle}, {kind: winch, spot: corner}, {kind: cart, spot: wall}, {kind: stalagmite, count: 4, spot: scattered}]
        notes:
          - "**Block:** its touch deals {hurt}. Pushed, it swings 10 ft, and the fingers lurch after it."
          - "**Hoist:** lower the block and the glacier sighs; whoever did it gains {boon}. The hook is silver, and worth {worth}."
          - "**Fingers:** they give {cover}, and grind towards the block whenever it moves. Anyone in the way must pass {dodge} or take {maim}."
    - places: [the Keep of the Sleeping Bride, Snowdrop Hold, the Widower's Keep, the Still Castle, Evermorn, the Keep of One Breath]
      titles:
        - One Breath Left
        - The Bride in the Ice
        - Till Death, Postponed
        - A Wedding Kept Cold
        - The Widower Who Would Not Be
        - Let Her Go
        - Snowdrops for Isaude
        - The Longest Goodbye
      built: Earl Rannulf built {place} as a wedding gift for the Lady Isaude, with a hearth for every day of the month.
      fell: When she lay dying with one breath left, he paid a hag to freeze the moment, and did not ask how far the frost would go.
      scheme: to steal the bride's last breath, which will keep death from whoever holds it
      doom: The frozen moment is widening, and one morning soon everyone in {town} will stop between one breath and the next.
      approach: Snowflakes hang motionless in the air around the keep, and a path must be pushed through them. A hawk is fixed above the gate in mid-stoop. Under an arch of frozen wedding garlands, steps lead down.
      true_rumours:
        - The lady had made her peace with dying, and was in the middle of saying so.
        - The earl searched forty years for a cure, and died on the road home without one.
        - Nobody has died in the nearest farm for years, though the grandfather would like to.
      false_rumours:
        A kiss will wake her.: Several princes have left skin on the ice.
        The earl poisoned her.: It was an ordinary fever, which he could never forgive.
        The hag cheated him.: She explained it twice, and he was not listening.
      sanctum:
        name: The Last Breath
        size: large
        use: bedroom
        text: A young woman lies in a **bed** of ice, one **breath** hanging above her lips. Four sheaves of **icicles** stand between two wedding hangings.
        details:
          - Heartbeats slow here.
          - The scent of snowdrops never fades.
          - One syllable goes on and on.
        props: [{kind: bed, spot: middle}, {kind: tapestry, count: 2, spot: wall}, {kind: crystal, count: 4, spot: scattered}]
        notes:
          - "**Bed:** time thickens near it. Anyone within 5 ft moves at {slow}, and the dying get no worse."
          - "**Breath:** warmed in cupped hands, it finishes: \"...and do wrap up warm.\" She is gone, and each listener regains {heal}."
          - "**Icicles:** they are the earl's tears. Struck, a sheaf bursts over 10 ft: {dodge} or {hurt}."

frozen-keep-rooms:
  title: Frozen Keep rooms
  origin: original
  rows:
    - name: Garderobe
      size: tiny
      use: lavatory
      text: A **spike** of ice has risen through the seat of this privy. A mallet hangs on the {wall} wall, labelled BEFORE USE.
      details:
        - The updraught could skin a rabbit.
        - Mercifully, nothing smells.
        - The shaft hoots like an owl.
      props: [{kind: latrine, spot: wall}]
      notes:
        - "**Spike:** frozen inside it is a purse, dropped by someone who chose not to follow. Ten minutes' chipping ({noise}) frees {worth}."
    - name: Sentry Box
      size: tiny
      use: barracks
      text: A sentry's **greatcoat** stands at attention by the {wall} wall, frozen stiff, with nobody in it.
      details:
        - Wind whistles down the collar.
        - It smells of wet sheep.
        - Two heel marks are worn into the stone.
      props: [{kind: statue, spot: wall}]
      notes:
        - "**Greatcoat:** he left it on duty and went to bed, for years, and it was twice commended. Carried ahead, it draws the first attack."
    - name: Oubliette
      size: tiny
      use: cell
      text: Frost has grown up through a **grating** in the floor, in the shape of fingers.
      details:
        - Someone seems to be blowing on their hands.
        - Iron sticks to bare skin.
        - The cold rises in slow breaths.
      props: [{kind: grate, spot: middle}]
      notes:
        - "**Grating:** drop down a blanket or cloak and a voice says \"At last\". The giver feels no cold for a day, and gains {boon}."
    - name: Ember Shrine
      size: tiny
      use: shrine
      text: A clay **pot** sits in a niche in the {wall} wall, inside the only ring of bare, dry stone.
      details:
        - There is a thread of woodsmoke.
        - Meltwater ticks nearby.
        - The cheeks tingle with faint warmth.
      props: [{kind: niche, spot: wall}]
      notes:
        - "**Pot:** deep in its ash is the keep's first ember. Fed something treasured, it restores {heal} to all who huddle round, once."
    - name: Boot Room
      size: tiny
      use: storage
      text: A **box** by the {wall} wall holds snowshoes, all with their gut strings gnawed out, and one pair of **skates**.
      details:
        - Frozen dubbin smells faintly of fish.
        - Laces snap like twigs.
        - Old slush has set in ridges.
      props: [{kind: crate, spot: wall}]
      notes:
        - "**Box:** the tooth marks are human. Restrung with ten minutes and some cord, a pair crosses snow or rubble at full speed."
        - "**Skates:** shin bones, polished. On ice their wearer moves twice as fast, and needs {balance} to stop anywhere in particular."
    - name: Countermine Post
      size: tiny
      use: other
      text: Dried **peas** lie on a drumhead stretched over a barrel. They were put there to betray tunnelling, and they are trembling.
      details:
        - A tiny rattle comes and goes.
        - The floor hums through boot soles.
        - The hide smells of goat.
      props: [{kind: barrel, spot: middle}]
      notes:
        - "**Peas:** a minute's watching ({spot}) shows which neighbouring rooms are occupied, and whether by anything heavier than a horse."
    - name: Guardroom
      size: small
      use: barracks
      text: A game of **cards** is frozen to the table. The bench has been sawn ever shorter to feed a **brazier**.
      details:
        - Old soot bitters the air.
        - Frost squeaks underfoot.
        - A tankard splits with a tick.
      props: [{kind: table, spot: middle}, {kind: brazier, spot: corner}, {kind: bench, spot: wall}]
      notes:
        - "**Cards:** they were playing for kindling. Coins worth {worth} have been used to level the table leg."
        - "**Brazier:** laid with the latest slice of bench. Kindled, it thaws the ceiling, which drops its icicles two rounds later: {dodge} or {hurt}."
    - name: Castle Kitchen
      size: small
      use: kitchen
      text: A **ladle** stands upright in a cauldron of solid soup. **Menus** are chalked down the chimney breast on the {wall} wall.
      details:
        - The flue howls softly.
        - Frozen grease slicks the flags.
        - There is a ghost of leek.
      props: [{kind: hearth, spot: wall}, {kind: cauldron, spot: middle}]
      notes:
        - "**Ladle:** pulled hard ({force}), it comes out with all the soup attached: a great club that deals {maim} once, or feeds six."
        - "**Menus:** they run from venison to horse to \"harness, braised\" to \"the cook's surprise\". The cook's hand stays cheerful to the end."
    - name: Meat Larder
      size: small
      use: storage
      text: Three sides of **beef** hang on chains, hard as oak. A rack of **stockfish** stands against the {wall} wall.
      details:
        - The chains creak in turn.
        - Even the blood smells clean.
        - Frost grows thick as fur.
      props: [{kind: rack, spot: wall}, {kind: chains, count: 3, spot: scattered}]
      notes:
        - "**Beef:** each gives {cover}. Swung, one knocks a foe flat for {hurt} ({dodge} avoids it)."
        - "**Stockfish:** each is as good as a club. One has a message rolled in its mouth: \"Send anything but fish.\""
    - name: Lord's Solar
      size: small
      use: bedroom
      text: Every fur in the keep seems to be heaped on one **bed**. The **tapestry** beside it shows a hayfield in high summer.
      details:
        - Pelts crackle with frost.
        - A trace of cut grass hangs here.
        - A warming pan ticks, long cold.
      props: [{kind: bed, spot: wall}, {kind: tapestry, spot: wall}]
      notes:
        - "**Bed:** nineteen layers down is a hollow, and a nightcap. The best sable is worth {worth}. Anyone buried in the heap is {held}."
        - "**Tapestry:** worn bald by people pressing against it. A minute spent doing the same restores {heal}, once each, and brings out freckles."
    - name: Muniment Room
      size: small
      use: library
      text: Only empty **bindings** remain in the case on the {wall} wall. One whole **book** lies beside a brazier full of paper ash.
      details:
        - Ash flakes cling to the lips.
        - Frozen ink bottles have burst like buds.
        - Leather creaks in the cold.
      props: [{kind: bookshelf, spot: wall}, {kind: brazier, spot: middle}]
      notes:
        - "**Bindings:** a list gives the order of burning: law first, then sermons, then history. Clasps worth {worth} were tossed aside."
        - "**Book:** nursery tales, passed over every time. Reading one aloud ends any fear and gives a listener {boon}, once."
    - name: Armourer's Forge
      size: small
      use: workshop
      text: Mail **shirts** stand upright by the forge, frozen stiff. A **sword** is locked halfway into the ice of the quenching barrel.
      details:
        - The anvil is too cold to touch.
        - Iron pings as it shrinks.
        - Old charcoal scents the frost.
      props: [{kind: forge, spot: wall}, {kind: anvil, spot: middle}, {kind: barrel, spot: corner}]
      notes:
        - "**Shirts:** brittle with cold. Kicked over, one shatters into rings across 10 ft: {balance} or fall."
        - "**Sword:** it has been quenching for an age. Drawn ({force}), it deals an extra {hurt}, from cold, on its first three hits, then snaps."
    - name: Falcon Mews
      size: small
      use: menagerie
      text: Hooded **falcons** of solid frost sit along a perch, between two open cages. A **gauntlet** lies beneath.
      details:
        - Tiny bells shiver.
        - Down drifts like snow.
        - Frozen pellets roll underfoot.
      props: [{kind: cage, count: 2, spot: wall}, {kind: bench, spot: middle}]
      notes:
        - "**Falcons:** unhood one and it flies at whatever its handler points to, bursting for {hurt}. Two have both wings."
        - "**Gauntlet:** a message is tucked in the cuff, never sent: \"Cold getting worse. Do not come. Do not let Mother come.\""
    - name: Kennels
      size: small
      use: menagerie
      text: A dog **sledge** stands by a trough, loaded and pointing south. Eight **collars** lie unbuckled in two heaps of straw.
      details:
        - The straw still smells of dog.
        - Harness bells are choked with ice.
        - A far-off howl may be the wind.
      props: [{kind: nest, count: 2, spot: scattered}, {kind: cart, spot: wall}, {kind: trough, spot: wall}]
      notes:
        - "**Sledge:** it runs on these frosty flags. With one pushing, a rider covers 40 ft and topples the first foe who fails {dodge}."
        - "**Collars:** the kennelman let them go rather than see them eaten. A wolf or hound that sniffs one will not attack its bearer first."
    - name: Garrison Chapel
      size: small
      use: shrine
      text: The wooden **sun** over the altar has a scarf round it. One stone pew stands near an ice-bound **bell**.
      details:
        - Frozen incense smells only when stepped on.
        - Whispers hang about as mist.
        - The kneelers are hard as loaves.
      props: [{kind: altar, spot: wall}, {kind: bell, spot: corner}, {kind: bench, spot: middle}]
      notes:
        - "**Sun:** everything else wooden was burnt. Add a garment of one's own, and the next harm from cold passes the giver by."
        - "**Bell:** it froze in mid-stroke. Chip it free and the note finishes, shattering icicles onto everyone else within 15 ft: {dodge} or {hurt}; {noise}."
    - name: Cold Question
      size: small
      use: torture
      text: A **chair** stands under a slow drip, cased in ice. Beyond the manacles and water butt hangs a thick **blanket**.
      details:
        - The drip is maddeningly uneven.
        - The iron smells of winter mornings.
        - Teeth begin to chatter here.
      props: [{kind: chair, spot: middle}, {kind: barrel, spot: corner}, {kind: chains, spot: wall}]
      notes:
        - "**Chair:** the drip freezes as it lands. Anyone pushed into the seat must pass {force} or be {held}."
        - "**Blanket:** the only instrument that was ever needed. Offered to a shivering captive, it gets one true answer."
    - name: Hostage's Room
      size: small
      use: cell
      text: A narrow **bed** stands by the {wall} wall. Beside it, a **landscape** of palm trees has been scratched in the frost.
      details:
        - A trace of orange peel survives.
        - The air is still and patient.
        - Ice shavings whisper underfoot.
      props: [{kind: bed, spot: wall}, {kind: mural, spot: wall}]
      notes:
        - "**Bed:** a southern prince was kept here, and knitted. Nine scarves are under the mattress, with a turban pin worth {worth}."
        - "**Landscape:** breathe on it and the palms sway. For a minute this place is as hot as noon, and creatures of cold here suffer {bane}. Then it melts."
    - name: Pay Vault
      size: small
      use: treasure
      text: Three **sacks** have split, leaving coins frozen in sack-shaped lumps. A **pay book** lies open on the table.
      details:
        - The air tastes of copper.
        - The cold comes off the metal in waves.
        - A coin pings loose.
      props: [{kind: sacks, count: 3, spot: wall}, {kind: table, spot: middle}]
      notes:
        - "**Sacks:** nearly all iron tokens, good at the castle canteen. An hour's thawing ({noise}) frees real silver worth {worth}. Dropped on a foot, a lump deals {hurt}."
        - "**Pay book:** the paymaster went on entering wages for the dead, \"as they are still at their posts\"."
    - name: Bath House
      size: small
      use: lavatory
      text: The **tub** is one block of ice, with a person-shaped hollow in it. Wet **footprints**, now frozen, sprint away past a bench.
      details:
        - Steam has fallen as fine snow.
        - The soap has left a ghost of pine.
        - The staves groan under strain.
      props: [{kind: vat, spot: middle}, {kind: bench, spot: wall}]
      notes:
        - "**Tub:** knock off a hoop and the block slides out across the floor: {dodge} or {maim}. A signet worth {worth} is inside, with the soap."
        - "**Footprints:** slick as glass. Anyone following them faster than a walk must pass {balance} or fall."
    - name: Winter Garden
      size: small
      use: arboretum
      text: Three **rose trees** stand in full bloom, each petal cased in ice. In a trough, one **snowdrop** is alive.
      details:
        - The branches chime together.
        - A thin sweetness survives the cold.
        - Shed petals crack underfoot.
      props: [{kind: plant, count: 3, spot: scattered}, {kind: trough, spot: wall}]
      notes:
        - "**Rose trees:** brittle and razor-edged. Anyone pushed into one takes {hurt}. A whole bloom, kept cold, is worth {worth}."
        - "**Snowdrop:** picked, it restores {heal}. Sheltered and left to grow, it gives its protector {boon}, and somewhere a thaw begins to drip."
    - name: The Waiting Dead
      size: small
      use: sepulchre
      text: Two **coffins** are propped against the {wall} wall, chalked FOR BURIAL WHEN THE GROUND SOFTENS. Broken **picks** fill a crate.
      details:
        - Pine resin sharpens the cold.
        - Frost ticks in the nail holes.
        - The air is perfectly clean.
      props: [{kind: coffin, count: 2, spot: wall}, {kind: crate, spot: corner}]
      notes:
        - "**Coffins:** the occupants are as fresh as yesterday, and look impatient. Laid flat, a coffin toboggans 30 ft: {dodge} or {hurt}."
        - "**Picks:** two dozen, all spent on one grave four inches deep. Whoever scatters real soil on the coffins gains {boon}."
    - name: Pell Room
      size: small
      use: training
      text: The practice posts have gone for firewood, and three **snowmen** in helmets serve instead. A barrel holds **snowballs**.
      details:
        - Packed snow creaks underfoot.
        - Old sweat has frozen on the walls.
        - A helmet slips with a scrape.
      props: [{kind: dummy, count: 3, spot: scattered}, {kind: barrel, spot: corner}]
      notes:
        - "**Snowmen:** each gives {cover} for one blow. The one with the sergeant's moustache has been hit far more often, and has a stone core."
        - "**Snowballs:** a dozen, long since turned to ice. One deals {hurt}, and a hit in the face spoils a spell."
    - name: Surgeon's Room
      size: small
      use: laboratory
      text: Burst **bottles** have left their medicines standing on the shelves, bottle-shaped. A **jar** on the table is labelled TOES, VARIOUS.
      details:
        - Goose grease and cloves linger.
        - Glass crunches under the frost.
        - A saw hums on its nail.
      props: [{kind: table, spot: middle}, {kind: shelves, spot: wall}]
      notes:
        - "**Bottles:** they can be sucked like sweets. {nature} picks out the one cordial, which restores {heal}; a guess gets the purge, and {bane}."
        - "**Jar:** each is tagged with its owner's name, in case of a cure. One still wears a ring worth {worth}."
    - name: Brewhouse
      size: small
      use: kitchen
      text: Three **barrels** have burst their hoops. A head of **foam** stands frozen over the mash tun, taller than a man.
      details:
        - Malt sweetens the cold.
        - The floor is ridged with frozen ale.
        - Staves creak apart.
      props: [{kind: vat, spot: middle}, {kind: barrel, count: 3, spot: wall}]
      notes:
        - "**Barrels:** the frost has left a core of fierce spirit in each. A swig gives {boon} to anyone passing {endure}; the rest fall over. Thrown alight, a jugful deals {hurt}."
        - "**Foam:** it looks like rock and is frail as meringue. It gives {conceal}, and anyone climbing it drops into the tun and is {held}."
    - name: Steward's Woodstore
      size: small
      use: storage
      text: A single **log** lies on a cushion inside an iron cage. The **ration book** is open on the steward's desk.
      details:
        - The smell of dry oak is heartbreaking.
        - Every splinter has been swept up.
        - The bars are worn by gripping hands.
      props: [{kind: cage, spot: corner}, {kind: desk, spot: wall}]
      notes:
        - "**Log:** the last one, always kept for a worse night ({pick}). A rest beside its fire restores {heal} to everyone."
        - "**Ration book:** the steward allowed himself nothing. His final entry is \"Not so cold today\", in a hand that wanders off the page."
    - name: Portcullis Gear
      size: small
      use: workshop
      text: A **windlass** is locked in ice, its chain snapped and hanging. A **cauldron** of sand sits on a pivot in the corner.
      details:
        - Iron groans with the cold.
        - Grease has set like amber.
        - Grit rasps underfoot.
      props: [{kind: winch, spot: middle}, {kind: chains, spot: wall}, {kind: cauldron, spot: corner}]
      notes:
        - "**Windlass:** still wound tight. One blow on the ice frees it, and the chain flails 10 ft all round: {dodge} or {maim}."
        - "**Cauldron:** meant to be heated for besiegers. Tipped, it grits the floor; a pouchful gives sure footing on any ice for a day."
    - name: Map Room
      size: small
      use: library
      text: Two chairs face a **model** of the mountains, built on a table. Real **snow** is falling on it.
      details:
        - A very small wind is howling.
        - The cold pours off the table's edge.
        - It smells of plaster and pine.
      props: [{kind: table, spot: middle}, {kind: chair, count: 2, spot: scattered}]
      notes:
        - "**Model:** {town} is marked by a thimble. Lead soldiers stand about the pass, with a silver general worth {worth}."
        - "**Snow:** blow hard across it and a blizzard fills this place for a round, giving everyone {conceal}."
    - name: Spinning Room
      size: small
      use: workshop
      text: On the **loom** is a blanket that starts in wool and ends in hair. Two **sacks** lie flat and empty.
      details:
        - Lanolin softens the air.
        - The warp threads ring like wires.
        - Fluff has frozen to the floor.
      props: [{kind: machine, spot: wall}, {kind: sacks, count: 2, spot: corner}]
      notes:
        - "**Loom:** everyone gave a plait. Wrapped round two or more people, the blanket keeps out any cold; for one alone it does nothing."
        - "**Sacks:** one has arm holes, and a label: \"Her ladyship's, for best.\" Pulled over a foe's head, it blinds for a round ({dodge} avoids it)."
    - name: Seneschal's Court
      size: small
      use: throne
      text: Between two pillars, a **chair of office** wears a beard of icicles. Frozen **words** lie heaped on the floor before it.
      details:
        - Syllables crunch underfoot.
        - A cough thaws somewhere.
        - The air is stiff with ceremony.
      props: [{kind: throne, spot: wall}, {kind: pillar, count: 2, spot: rows}]
      notes:
        - "**Chair of office:** it gives {high}. Anyone who sits in metal armour sticks fast and is {held}."
        - "**Words:** they froze as they were spoken. Thrown, one shouts where it lands. Most are \"Denied\"; a big jagged one is \"GUARDS!\": {noise}."
    - name: Well House
      size: small
      use: other
      text: The **well** has overflowed upward, in a twisted column of ice. The **bucket** sits on top, still roped to its winch.
      details:
        - Deep ice booms and whines.
        - The air is wet and bitter.
        - The rope is stiff as a spear.
      props: [{kind: well, spot: middle}, {kind: winch, spot: wall}]
      notes:
        - "**Well:** it gives {cover}. A trout is frozen inside, head up; thawed, it swims off through the air towards the nearest open water."
        - "**Bucket:** reaching it ({climb}) gives {high}. It holds generations of wishing coins, returned, worth {worth}."
    - name: Nursery
      size: small
      use: bedroom
      text: A **rocking horse** stands in a drift beside a small bed. **Pictures** have been drawn in the frost, low on the walls.
      details:
        - A runner creaks, once.
        - It smells faintly of warm milk.
        - Wooden bricks lurk under the snow.
      props: [{kind: bed, spot: wall}, {kind: statue, spot: middle}]
      notes:
        - "**Rocking horse:** nobody had the heart to burn it. Rocked hard, it gallops 30 ft with its rider, once, and will jump anything."
        - "**Pictures:** they show the children leaving by sledge, waving. Everyone who stayed is drawn smiling. Whoever adds a sun gains {boon}."
    - name: Trophy Room
      size: small
      use: hall
      text: A stuffed **bear** rears in the corner, shaved bald for its fur. The wolfskin **rug** is frozen in ripples.
      details:
        - Even the moths have frozen, and crunch.
        - Antlers creak overhead.
        - Glass eyes have cracked with cold.
      props: [{kind: statue, spot: corner}, {kind: rug, spot: middle}]
      notes:
        - "**Bear:** top-heavy. One shove drops it on a foe in a hug: {dodge} or be {held}. A silver spearhead, worth {worth}, is still in it."
        - "**Rug:** it has a pierced ear and a sailor's tattoo. {nature} confirms that it was a wolf only part of the time."
    - name: Hornblower's Post
      size: small
      use: other
      text: A **horn** as long as a man is bracketed to the {wall} wall, plugged with ice. Two crates hold stiff **flags**.
      details:
        - Something buzzes inside the brass.
        - A draught moans across the mouthpiece.
        - Canvas cracks like biscuit.
      props: [{kind: bell, spot: wall}, {kind: crate, count: 2, spot: corner}]
      notes:
        - "**Horn:** every call blown that last winter is frozen inside. Thawed or struck, they all come out: {endure} or {hurt} within 15 ft ahead; {noise}."
        - "**Flags:** frozen in the order last flown. {decipher} reads \"All well\", \"Some difficulty\" and \"Disregard first message\"."
    - name: Great Hall
      size: large
      use: dining
      text: Three stone **tables** have been dragged close around the hearth. Overhead, a **wheel** of antlers and icicles hangs from a winch.
      details:
        - Snow sifts down the chimney.
        - Frozen rushes snap underfoot.
        - Old mutton fat taints the cold.
      props: [{kind: table, count: 3, spot: middle}, {kind: hearth, spot: wall}, {kind: winch, spot: corner}]
      notes:
        - "**Tables:** glazed with spilt ale. A person can slide the length of one, attacking on the way ({balance}). Scratches show rank giving way to whoever was coldest."
        - "**Wheel:** knock out the pawl and it falls across the middle table: {dodge} or {maim}."
    - name: Long Barracks
      size: large
      use: barracks
      text: Four **bunks** are walled in with shields and cloaks, like a village of dens. A **rota** hangs over the cold brazier.
      details:
        - Frozen blankets crack at a touch.
        - The ceiling is furred with old breath.
        - It smells of feet, distantly.
      props: [{kind: bed, count: 4, spot: wall}, {kind: brazier, spot: middle}]
      notes:
        - "**Bunks:** each gives {cover}. In one is a flask that restores {heal}, labelled \"For whoever is last\"."
        - "**Rota:** turns for sleeping in the middle. The captain's name comes up no oftener than anyone's, and he has twice given his turn away."
    - name: Hall of Ancestors
      size: large
      use: hall
      text: Six stone **lords** have grown beards of ice down to the floor. Behind them, a **banner** has frozen in mid-billow.
      details:
        - Frost splits stone with a crack.
        - The cold feels disapproving.
        - Every step rings twice.
      props: [{kind: statue, count: 6, spot: rows}, {kind: tapestry, spot: wall}]
      notes:
        - "**Lords:** each gives {cover}. A beard snaps off as a spear, good for one hit with an extra {hurt}."
        - "**Banner:** its motto is WE DO NOT FEEL THE COLD. Cut down, it falls edge first like a blade: {dodge} or {maim}."
    - name: Undercroft Stables
      size: large
      use: menagerie
      text: A swan-necked **sleigh** stands among four posts. The two **mangers** have been gnawed, and not only by horses.
      details:
        - Sleigh bells stir under their ice.
        - Frozen dung rolls like cobbles.
        - Old hay has frozen into needles.
      props: [{kind: trough, count: 2, spot: wall}, {kind: cart, spot: middle}, {kind: pillar, count: 4, spot: rows}]
      notes:
        - "**Sleigh:** its bells are silver, worth {worth}, and cannot be carried quietly. Shoved, it glides 30 ft: {dodge} or {hurt}."
        - "**Mangers:** a groom's note is wedged in one: \"Told them Bayard bolted. He did, once I had hit him hard enough. Run, you old fool.\""
    - name: Engine Loft
      size: large
      use: workshop
      text: Two **ballistas** stand cocked under sheets of ice. Two crates of bolts lie near two **barrels** of pitch.
      details:
        - Twisted sinew creaks.
        - Tar scents the frost.
        - Everything is tense with stored force.
      props: [{kind: machine, count: 2, spot: middle}, {kind: crate, count: 2, spot: corner}, {kind: barrel, count: 2, spot: wall}]
      notes:
        - "**Ballistas:** both are loaded. {tinker} aims one; a sharp knock fires it: {dodge} or {maim}, along a line. The arms then shatter."
        - "**Barrels:** the garrison froze rather than burn military stores. Kindled and rolled, one leaves 20 ft of fire that deals {hurt} for three rounds."
    - name: Ice House
      size: large
      use: storage
      text: Six **blocks** of ice stand in straw, carefully stored against the heat. **Tongs** hang from a hoist, over two sacks.
      details:
        - Sawdust muffles every step.
        - It is, oddly, a little warmer here.
        - The blocks tick and whisper.
      props: [{kind: crate, count: 6, spot: rows}, {kind: winch, spot: wall}, {kind: sacks, count: 2, spot: corner}]
      notes:
        - "**Blocks:** each gives {cover}, and slides until it hits something: {dodge} or {hurt}. One holds a perfect bowl of strawberries, which restores {heal}."
        - "**Tongs:** they close by their own weight. Swung at a foe within 10 ft: {dodge} or be hoisted and {held}."
    - name: Drill Hall
      size: large
      use: training
      text: Among four pillars, two quintains have made way for a **target** scratched in the frost. Polished **stones** with handles lie round it.
      details:
        - The floor rumbles at the least nudge.
        - Broom straws are frozen everywhere.
        - An old cheer seems stuck in the rafters.
      props: [{kind: pillar, count: 4, spot: rows}, {kind: dummy, count: 2, spot: scattered}, {kind: circle, spot: middle}]
      notes:
        - "**Target:** the score stands at Archers 412, Cooks 411, last stone to play. Landing one in the middle ({balance}) gives {boon}, and unseen uproar: {noise}."
        - "**Stones:** slid hard, one takes a foe's legs at 30 ft: {dodge} or take {hurt} and fall."
    - name: The Breach
      size: large
      use: other
      text: Five **tusks** of ice have burst up through the flagstones. A **barricade**, made of a cart and two crates, faces them.
      details:
        - The floor groans and shifts.
        - Stone dust mingles with the frost.
        - Cold pours across the ankles.
      props: [{kind: stalagmite, count: 5, spot: scattered}, {kind: cart, spot: wall}, {kind: crate, count: 2, spot: scattered}]
      notes:
        - "**Tusks:** notched with axe cuts, where soldiers tried to fight them. Spill any liquid here and a new one spears up from it: {dodge} or {maim}."
        - "**Barricade:** it gives {cover}. Dated chalk lines show that it was moved back every week."
    - name: Vault of the Castellans
      size: large
      use: sepulchre
      text: Four **tombs** have been opened and their occupants' cloaks removed. A stack of **receipts** sits on a plinth.
      details:
        - The dead smell of nothing at all.
        - Frost feathers the stone lids.
        - Teeth chatter somewhere, very softly.
      props: [{kind: sarcophagus, count: 4, spot: rows}, {kind: plinth, spot: wall}]
      notes:
        - "**Tombs:** each gives {cover}. The first corpse to be covered with something warm opens its hand on a ring worth {worth}."
        - "**Receipts:** \"Borrowed, one cloak, with apologies, until the thaw.\" They bind the bearer: whoever pockets them feels the cold dreadfully, suffering {bane}."
    - name: Midwinter Ballroom
      size: large
      use: hall
      text: Four ice **sculptures** of dancers have outlasted their party. **Instruments** lie on the musicians' platform, between two frosted mirrors.
      details:
        - A string snaps, sweetly.
        - The floor is waxed as well as frozen.
        - Spiced wine haunts the air.
      props: [{kind: statue, count: 4, spot: scattered}, {kind: dais, spot: wall}, {kind: mirror, count: 2, spot: wall}]
      notes:
        - "**Sculptures:** a push sends one spinning 20 ft; whoever it meets must pass {dodge} or be carried along, and fall. One wears a real necklace worth {worth}."
        - "**Instruments:** play a single bar and a whole reel thaws out. For a minute, anyone who stands still must pass {resist} or dance 10 ft."
    - name: Granary
      size: large
      use: storage
      text: Four tall **bins** are chalked with falling levels. A ladder leans over three **sacks**, sewn shut and sealed with wax.
      details:
        - Chaff and frost blow about together.
        - The bins boom when brushed.
        - Even the mouse droppings have been swept up.
      props: [{kind: vat, count: 4, spot: rows}, {kind: sacks, count: 3, spot: scattered}, {kind: ladder, spot: wall}]
      notes:
        - "**Bins:** scraped clean. Their rims give {high}; anyone tipped inside needs {climb} to get out."
        - "**Sacks:** seed corn, marked FOR SPRING, and never touched by people who were starving. Delivered to {town}, it is worth {worth}, and still grows."
    - name: Council Chamber
      size: large
      use: throne
      text: A high seat and four iron chairs surround a stone **table**. Behind them, a **hanging** bulges with drifted snow.
      details:
        - The air is stiff with old argument.
        - Sealing wax shatters underfoot.
        - Snow creaks behind the cloth.
      props: [{kind: throne, spot: wall}, {kind: table, spot: middle}, {kind: chair, count: 4, spot: scattered}, {kind: tapestry, spot: wall}]
      notes:
        - "**Table:** the minutes record a vote, carried four to one, that it was not unusually cold. The great seal, worth {worth}, is frozen to them."
        - "**Hanging:** slash it and an avalanche buries the nearest 15 ft: {dodge} or be {held}. Everyone then moves there at {slow}."
    - name: Furnace Room
      size: large
      use: laboratory
      text: Two furnaces flank a brass **sun** on a gimbal, the household alchemist's last idea. Two **tanks** of oil feed it.
      details:
        - Whale oil and soot coat the tongue.
        - The brass ticks hopefully.
        - Old meltwater has rippled the floor.
      props: [{kind: forge, count: 2, spot: wall}, {kind: machine, spot: middle}, {kind: vat, count: 2, spot: corner}]
      notes:
        - "**Sun:** it lacked only a spark and five more minutes. Started ({tinker}), it scorches a 20 ft line once, for {maim} ({dodge} halves)."
        - "**Tanks:** thick as butter. Smeared on, the oil stops the next harm from cold, and doubles the next from fire."
