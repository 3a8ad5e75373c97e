shelter-tales:
  title: Tales of Shelters
  origin: original
  rows:
    - themes: [frozen-keep, fungal-grotto, overgrown-ruin]
      least_years: 100
      places: [the Long Larder, the Wintering, Last Ember, the Nine-Year House]
      titles: [Until the Thaw, The Ninth Winter, Nobody Told Them It Was Spring, Short Rations, "No Spring for {town}", "The Winter Kept for {town}"]
      built: "{makers} stocked it to sit out a winter that lasted nine years."
      fell: The steward so enjoyed giving out the rations that he never told them of the thaw.
      scheme: to wake the winter that the steward kept in a jar, and sell firewood
      doom: If the jar is opened, snow will lie on the fields of {town} at harvest.
      true_rumours: [The steward went up alone each year to look at the weather., One jar in the deepest store is always furred with frost., A child once came back from the entrance with a daisy and was punished for lying.]
      false_rumours: {The shelterers are still alive down there.: The last of them died long ago., Nine years of wine is waiting to be drunk.: They finished it in two.}
      sanctum:
        size: large
        name: The Steward's Store
        text: A frosted **jar** stands alone on a plinth, facing the steward's great **scales**.
        props: [{kind: plinth, spot: middle}, {kind: machine}]
        details: [Breath smokes here., Something inside the jar howls very faintly.]
        notes: ["**Jar:** lifting the lid for a moment blasts a 15 ft cone with cold: {maim} ({endure} half). Left in sunlight, it thaws for good.", "**Scales:** rigged. The false weight under one pan is gold ({worth})."]
    - themes: [goblin-warren, fungal-grotto, smugglers-den]
      least_years: 100
      places: [the Hush, the Quiet Houses, the Whispering Hold, Softstep]
      titles: [Not a Sound, The Sneeze, Felt Slippers, What Was Listening, "A Hush over {town}", "Tiptoe from {town}"]
      built: "{makers} hid there from a dragon that hunted by ear, and raised their children in whispers."
      fell: At a wedding somebody forgot, and cheered.
      scheme: to beat the wedding drum until the dragon's brood comes, and then claim the ruins
      doom: Three nights of drumming will bring dragons down on {town}.
      true_rumours: [The hiders talked with their fingers and shod their goats in felt., The hiders owned one drum and never once struck it., Slow beats have been felt through the ground at night.]
      false_rumours: {The dragon still sleeps inside.: It never fitted through the entrance., Whoever speaks aloud in there is struck dumb.: The custom was only good manners.}
      sanctum:
        size: large
        name: The Wedding Floor
        text: A **drum** as wide as a millstone stands beyond a **table** still laid for a feast.
        props: [{kind: vat, spot: middle}, {kind: table}]
        details: [Felt underfoot swallows every step., Dried garlands crumble at a breath.]
        notes: ["**Drum:** struck, it deafens everyone else here for a minute ({endure} negates). One slash ruins it.", "**Table:** overturned, it gives {cover}. The rings ({worth}) are in the cake."]
    - themes: [flooded-mine, smugglers-den, fungal-grotto, overgrown-ruin]
      places: [the Dry Ark, Highwater, the Ferryman's Keep, the Prophet's Stable]
      titles: [Before the Flood, The Boat That Never Floated, Forty Days of Sunshine, The Rain-Caller's Horn, "High Water at {town}", "Rain for {town}"]
      built: "{makers} moved in with all their animals when a prophet promised a flood."
      fell: It stayed fine, so the prophet made a horn to call the rain, and was locked in with it by his flock.
      scheme: to sound the prophet's horn and charge for every place on high ground
      doom: Once the horn is mended, it will rain on {town} until the roofs go under.
      true_rumours: [The prophet built a boat where no boat could ever be got out., It has rained three times lately out of a clear sky., Somebody has been buying up hilltops.]
      false_rumours: {There is a pair of every beast alive in there.: They were eaten in pairs., The horn can be blown only by the pure in heart.: It needs only good lungs.}
      sanctum:
        size: large
        name: The Slipway
        text: A **boat** sits on dry chocks, far from any shore. A cracked ram's **horn** rests on a stand.
        props: [{kind: boat, spot: middle}, {kind: plinth}]
        details: [It smells of pitch and coming rain., Ears pop on entering.]
        notes: ["**Boat:** gives {cover}. With the chocks kicked out ({force}) it rolls 15 ft: {maim} ({dodge} avoids).", "**Horn:** blown, it fills this place with rain for a minute: flames die, and all have {conceal}."]
    - themes: [overgrown-ruin, frozen-keep, fungal-grotto, serpent-tomb]
      places: [the Court in Waiting, Little Kingdom, the Exile's Seat, Pretender's Rest]
      titles: [A Kingdom Forty Paces Wide, The Queen Is Not at Home, Next Year in the Capital, The Great Seal, "The Exiles of {town}", "A Crown in Hiding at {town}"]
      built: "{makers} took in an exiled queen, who held court there while she waited to be asked back."
      fell: Her courtiers fought a civil war over the dry end, and both sides lost.
      scheme: to use the queen's great seal to sign away the whole province
      doom: Bailiffs with perfectly lawful papers will turn {town} out of doors by winter.
      true_rumours: [The queen took the great seal with her and it was never cancelled., The exiled queen made her cook a duke and gave him the scullery as a duchy., A stranger has been buying sealing wax by the barrel.]
      false_rumours: {The crown jewels are there.: She pawned them in the first year., The queen's ghost knights anyone who kneels.: She left no ghost and had no sword.}
      sanctum:
        size: large
        name: The Presence Chamber
        text: A **throne** made of travelling trunks faces a **desk** drowned in sealing wax.
        props: [{kind: throne}, {kind: desk}]
        details: [Camphor hangs in the air., A paper canopy rustles overhead.]
        notes: ["**Throne:** still packed, ready to leave. One trunk holds a coronation gown ({worth}).", "**Desk:** the great seal lies here. Whoever holds it up and gives a one-word order is obeyed for a round ({resist} negates), once."]
    - themes: [goblin-warren, fungal-grotto, overgrown-ruin, smugglers-den]
      places: [Allcomers, the Open Pot, Stranger's Welcome, the Ladle]
      titles: [One More for Supper, The Pot That Never Emptied, Guest Right, Nobody Leaves Hungry, "The Long Supper at {town}", "A Place Laid for {town}"]
      built: "{makers} kept it as a refuge for any fugitive, round a pot that never ran out of stew."
      fell: No guest could be asked to leave, so in the end the hosts did.
      scheme: to feed an army from the pot and march it on the lowlands
      doom: Every hungry sword in the province is on its way, and {town} lies on their road.
      true_rumours: [One stew has been simmering in there since the day the place was opened., The endless stew tastes of whatever you most disliked as a child., Armed tramps keep asking the way there.]
      false_rumours: {No weapon can be drawn inside.: That was a rule and not a spell., The stewpot can be carried off by two strong people.: It has grown into the floor.}
      sanctum:
        size: large
        name: The Common Pot
        text: A vast **cauldron** bubbles with no fire beneath it. Hundreds of **spoons** hang on a rack.
        props: [{kind: cauldron, spot: middle}, {kind: shelves}]
        details: [The smell of turnip is overpowering., Steam runs down the walls.]
        notes: ["**Cauldron:** a bowlful restores {heal}, once a day. A thrown ladleful scalds for {hurt}. Emptied in one sitting, it stops for ever.", "**Spoons:** one for each guest. The founder's is silver ({worth})."]
