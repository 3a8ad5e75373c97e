plots:
  title: Plots
  origin: original
  entries:
    the-fed-god:
      kind: cult
      villain: beast
      needs_people: true
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite]
      names:
        priestess: [Mother Oriel, Dame Sunniva, Sister Averil, Mother Ketta]
        offering: [Jory Askham, Lambert Marl, Hamo Reddy, Osmund Pike]
      tool_in: keeper
      situation: "{built} {fell} Now the place is a shrine, and {band} take the collection. Pilgrims come to beg mercy of {villain}, {a-villain} that knows only when it is fed."
      heading: How a god was made
      events:
        - id: shrine
          text: "{villain} came for {lure}, and stayed ({heart-room}). {priestess}, once a fairground tamer, taught it to take whatever wears bells and to spare whoever wears her robes. She called it a god, and made {band} its clergy."
          told: "I saw that holy woman years ago at a fair, with a whip and a hoop."
        - id: upset
          text: "When the gifts fell off she {upset} ({control-room}), and preached that the god was angry. {trouble}"
          told: "She foretold the god's anger to the very day."
        - id: bought
          text: "{neighbours} saw her do it, and have paid for it: {loss}. She bought their silence with the right to sell the pilgrims bells."
          told: "The bell sellers never pray. Watch them."
        - id: offering
          text: "Goats have changed nothing, so tomorrow it gets a man: {offering}, who has sold himself to save his family's farm. As he dies, {keeper} is to {remedy}, so that the god seems to relent."
          told: "{offering} has given away his dog and his good coat."
      hook: "{symptom} Half of {town} calls it a judgement, and is driving its goats up to {place}."
      who:
        - "**{villain}** ({heart-room}) has been kept hungry for tomorrow."
        - "**{priestess}** ({lever-room}) needs one miracle. If the place is mended before she is exposed, she takes the credit. She does not fight."
        - "**{offering}** ({lever-room}) does not want to be rescued, since his wife is paid only afterwards."
        - "**{keeper}** ({keeper-room}), {keeper-title}, has been promised a tenth of the gifts for repairs."
        - "**{chief}** ({chief-room}) leads {neighbours}, who could tell the truth and would be stoned for their part in it."
      true_rumours:
        - The god once passed over a fat ram, and took the thin ewe that had the bell on.
        - "{keeper} has been asking the price of timber and lead, after years without a penny."
      false_rumours:
        "The god spares the pure in heart.": "It spares the robes in {lever-room}."
      sides:
        neighbours:
          wants: Their old living, without losing the new one first. They want no man's death on their bells.
          alarm: They sweep their wares into sacks, kneel, and swear that they are pilgrims.
          later: "One of them has talked, and been sent to {heart-room} in bells. The rest say nothing to anyone."
          doings:
            - {doing: "beating spoons into little bells", sign: "A small hammer taps, and something tinkles.", want: "They press a bell on every visitor. To anyone who is kind they whisper, 'Carry it. Never wear it.'"}
            - {doing: "combing and garlanding a goat", sign: "A goat complains.", want: "It is a child's pet, bought for a penny. Reproached, they say that it was not their idea, and point to {chief} ({chief-room})."}
            - {doing: "dragging a pile of brushwood across their own doorway", sign: "Twigs snap.", want: "They expect a mob on the day that the truth comes out, and ask whether the party is it."}
          errands:
            - {doing: "delivering a tray of bells to {lever-room}", want: "They were told to make enough for a shirt, and would be glad to be robbed."}
            - {doing: "going to gaze at {control}", want: "They dare not touch it. They flinch when asked who did."}
          loot: [taken in pilgrims' pennies, "hush money from {priestess}"]
        nobody:
          alarm: Pilgrims' bells are strung across the ways here, and carry any disturbance inward.
          later: Fresh rushes have been strewn for the procession, and show every footprint.
        followers:
          wants: Tomorrow's collection. About one in three has come to believe, and would turn on the rest if shown the trick.
          alarm: "They pull up their hoods and fall back chanting, to draw intruders on to {heart-room}."
          later: "{offering} has been moved to the post in {heart-room}, and forty pilgrims wait at its door."
          doings:
            - {doing: "sorting rings from coppers on a spread cloak", sign: "Coins slide and click.", want: "Anyone who adds to the heap is taken for a pilgrim, and waved on."}
            - {doing: "rehearsing a hymn from a slate", sign: "The same four notes, over and over.", want: "On the last line a runner goes to {keeper} ({keeper-room}). They have not been told why."}
            - {doing: "roasting a garlanded lamb", sign: "A smell of mutton and singed flowers.", want: "The god is fasting, so they eat its dinners. They would give much to keep that from the believers."}
            - {doing: "lying face down in prayer", sign: "Several voices murmur into the floor.", want: "These believe. Proof of the trick makes them the party's allies; mockery makes them fight to the death."}
          errands:
            - {doing: "pacing out tomorrow's procession", want: "They order strangers to kneel, and pass by any who do."}
            - {doing: "going to collect their share from {chief}", want: "It has doubled, and they expect trouble."}
            - {doing: "carrying a last supper to {offering}", want: "One of them has hidden a knife in the loaf, and dreads a search."}
          loot: [skimmed from the collection, left by a pilgrim for a sick child's sake]
      heart:
        shows: [shrine, offering]
        people: {doing: "circling a garlanded post, closer each time", sign: "One small bell stirs, and something moves at once.", want: "It goes for anyone with a bell, then for anyone else. It lets a yellow robe alone until the wearer strikes."}
        text: A **post** with new straps stands among wilted flowers. A **hoop** of bells hangs from it.
        props: [{kind: pillar, spot: middle}]
        notes:
          - "**Post:** the straps are set for a man, and the pilgrims will watch from the door at dusk tomorrow. Under the flowers it is painted in fairground stripes."
          - "**Hoop:** snatching it takes {dodge}. {villain} follows its sound anywhere: into {hazard}, behind a door that can be barred, or out past the pilgrims, who see their god do tricks. Dropped over {priestess}, it makes the creature attack her, robe or no robe."
      keeper:
        side: nobody
        shows: [offering, upset]
        foremost: true
        text: "{keeper-look} is dusting **{tool}**, which is already clean."
        notes:
          - "**{tool}:** held ready for tomorrow's signal. \"{keeper-saying}\" {keeper} has taken care not to learn the man's name. Told it, or made to meet him, {keeper-he} gives up {tool} and {gift}, and will bear witness. Threatened, {keeper-he} yields {tool} and then warns {priestess}."
      chief:
        side: neighbours
        shows: [bought, upset]
        changes: [lever]
        people: {doing: "threading small bells on red cord", sign: "A tinkling, and no talk.", want: "{chief} admits in private that {priestess} {upset}. If the party swears to stand between them and the mob, they will cry it aloud at the ceremony, and {band} fall to fighting each other. Refused, they deny everything, and sell the party bells."}
        text: A **stall** {nook} is hung with tin charms and paper crowns.
        props: [{kind: table, spot: middle}]
        notes: ["**Stall:** built from the gear of their old trade. Its takings are all that they have until spring, and would just clear the debt on {offering}'s farm. Getting them to give it takes {talk}."]
      lever:
        shows: [offering, shrine, bought]
        changes: [heart]
        foremost: true
        text: A **woman** in yellow is sewing bells to the shirt of a kneeling **man**. Two more yellow **robes** hang behind her.
        props: [{kind: rack, spot: corner}]
        notes:
          - "**Woman:** {priestess}. She offers the party a share, as she did {neighbours}. Refused, she blesses them, and slips a bell into someone's pack ({spot})."
          - "**Man:** {offering}. He leaves only if his debt is paid, or once he hears from {keeper} that the miracle is a trick. Dragged out, he walks back."
          - "**Robes:** they reek of wormwood. {villain} ({heart-room}) spares whoever wears one, and {band} bow. But pilgrims who see it spare strangers take that for a miracle, and believe no word against the shrine afterwards."
      beats:
        - side: neighbours
          shows: [bought]
          people: {doing: "ladling soup for a line of empty bowls", sign: "A smell of onions.", want: "They charge pilgrims for it, and cannot meet their eyes. Asked about tomorrow, they point to {chief-room}."}
          text: Dozens of small clay **figures** have been set out {nook}, each with a candle end.
          props: [{kind: shrine, spot: corner}]
          notes: ["**Figures:** pilgrims' likenesses of their sick, sold by {neighbours}. The first batch is dated on the base: the morning after the trouble began, before {town} knew of it."]
        - side: nobody
          shows: [shrine]
          text: A showman's **trunk** has been pushed out of sight {nook}, its paint half scraped off.
          props: [{kind: crate, spot: corner}]
          notes: ["**Trunk:** a spangled coat, a whip, and a page of training notes (handout). Any believer who sees them believes no longer."]
          handout:
            title: Training Notes
            text: ["Ninth day. Bell, then meat. Bell, then meat. Slower than the lion.", "Twentieth day. Wormwood on the yellow cloth. It will not touch it. Walked right up.", "A shepherd saw me do it, and knelt. I have been in the wrong trade."]
            signed: "{priestess}"
        - shows: [offering]
          people: {doing: "gilding a wooden litter", sign: "A smell of size and hot glue.", want: "They were told to build it to last, and have begun to wonder how often it will be used."}
          text: A pair of farm **boots** stands neatly {nook}, with a child's mitten in one.
          notes: ["**Boots:** {offering}'s, labelled for his eldest. The mitten came with a message that he has refused to hear: his wife would rather lose the farm. Shown it, he wavers ({talk})."]
        - shows: [shrine, bought]
          people: {doing: "weighing a sack and shaking their heads", sign: "A balance clanks.", want: "They think that {neighbours} hold some back, and will leave their post to catch them at it."}
          text: A heap of **collars** lies {nook}, from lamb's size up to ox's.
          props: [{kind: trash, spot: scattered}]
          notes: ["**Collars:** all that {villain} leaves. Every bell has been cut off, and bagged to go back to {neighbours} for selling again."]
      endings:
        The trick shown: "If the pilgrims learn the truth and {cured}, {band} scatter with what they can carry. {neighbours} are burnt out unless the party stands at their door that night. {offering} lives, and loses the farm unless somebody pays."
        A quiet mending: "If the place is put right and nothing is said, {priestess} announces that the god has relented. Should it be dead, she shows its remains for a fee. Next year she will need another judgement."
        The miracle: "If {offering} dies on the signal, all goes as planned, and his widow is paid in full. From then on {town} draws lots every month."
        Nobody gives the signal: "If the shrine falls and {keeper} is left waiting, nothing is mended. {doom}"
