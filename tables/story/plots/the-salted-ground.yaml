plots:
  title: Plots
  origin: original
  entries:
    the-salted-ground:
      kind: gold rush
      villain: none
      aims: [clear, scout, cross, capture, recover]
      names:
        finder: [Linnet, Sukey Dace, Petra Moll, Alys Wick]
        digger: [Caleb Stannard, Hob Tregear, Rufus Delve, Jethro Kemp]
      tool_in: chief
      situation: "There is no gold in the rock of {place}, and there never was. {built} {fell} This summer two hundred people have dug there all the same, and the only thing that they have struck is {band}."
      heading: How the story grew
      events:
        - id: lie
          text: "{finder}, a temple servant, stole a gold chalice to pay her father's doctor, and melted half of it into lumps. Asked where she got them, she named {place}."
          told: "A servant girl picked up five nuggets there in one afternoon. The same week that the temple was robbed, too."
        - id: rush
          text: "Half of {town} came with picks. They dug through into the haunts of {band}, who killed eleven and now roam the inner rooms. The survivors think that something so well guarded must be rich."
          told: "Eleven dead, and the price of a shovel has doubled."
        - id: upset
          text: "{digger}, who sold his farm to come, {upset} ({control-room}) to search beneath it. Now he is tunnelling under {heart} ({heart-room}). {trouble}"
          told: "{digger} {upset}, and says that he is a yard from the mother lode."
        - id: boom
          text: "For {neighbours} it should be ruin, since {loss}. But they sell the diggers soup and candles, and scatter brass filings to keep them hoping."
          told: "The only people getting rich up there have never lifted a pick."
      hook: "{symptom} The hay stands uncut round {town}, because everyone who can lift a pick has gone to {place}."
      who:
        - "**{finder}** ({lever-room}) has come to stop it, and cannot find the courage. Robbing the temple is a hanging matter."
        - "**{digger}** ({heart-room}) will have undermined {heart} in two days. He cannot afford to be wrong. Neither he nor {finder} fights."
        - "**{keeper}** ({keeper-room}), {keeper-title}, knew better than anyone, and has caught the fever too."
        - "**{chief}** ({chief-room}) leads {neighbours}, and wants three more weeks of it."
      true_rumours:
        - Nobody but the first finder has brought out anything bigger than a speck.
        - One of the famous nuggets had part of a letter on it.
      false_rumours:
        "{builders} built {place} to hide a gold mine.": "They never found a grain. The tale was made up by {neighbours}, who sell maps."
      sides:
        neighbours:
          wants: Customers, until they have enough to winter on. They dread the day that the diggers find out.
          alarm: They bury the takings, and shout that gold has been struck somewhere else.
          later: Prices have doubled. A digger has found a brass button among the gold dust, and is asking questions.
          doings:
            - {doing: "filing a brass candlestick over a cloth", sign: "A thin, steady rasp.", want: "Caught at it, they offer a week's free lodging, and then a talk with {chief} ({chief-room})."}
            - {doing: "staining new maps with tea", sign: "Paper flaps on a line.", want: "Every cross is in a different place. The rooms are drawn truly, as far as {control-room}."}
            - {doing: "cutting candles into thirds", sign: "A knife taps a board.", want: "They sell anything at five times its price. They used to have a trade, and miss it."}
          errands:
            - {doing: "going to sprinkle tomorrow's find", want: "They carry a pouch of filings, and will pay to have it forgotten."}
            - {doing: "taking soup in to {digger}, on credit", want: "They know when {band} are elsewhere, and sell the knowledge."}
          loot: [a week's takings in small coin, pawned by a digger who did not come back]
        nobody:
          alarm: "A dozen ragged diggers come running, sure that someone has struck it. {band} follow the noise."
          later: The floor has three new pits in it, and one has somebody at the bottom.
        followers:
          wants: The digging stopped. They go first for anyone who carries a pick or a spade.
          alarm: They come out of the diggers' holes, from behind as well as in front.
          later: They have overrun the nearest diggings, and killed four more.
          doings:
            - {doing: "filling in a hole", sign: "Earth thumps down.", want: "It came up through their sleeping place. They let pass anyone who swears to send the diggers home."}
            - {doing: "snapping pick handles, one after another", sign: "A crack, and a grunt of satisfaction.", want: "They demand that packs be opened, and harm nobody who has no digging tools."}
            - {doing: "swirling gravel in a captured pan", sign: "Grit hisses round and round.", want: "They have begun to wonder themselves. A glimpse of real gold sends them wherever it is said to come from."}
            - {doing: "listening at the floor, with spears poised", sign: "A faint tapping, from below.", want: "They have been after {digger} for a week, and will pay to have him fetched out."}
          errands:
            - {doing: "pulling up claim stakes", want: "They ask, quite seriously, what everyone is looking for."}
            - {doing: "marching a captured digger to the way out", want: "He is begging to be allowed to stay."}
            - {doing: "going to wreck the soup kitchen", want: "They have worked out who keeps the diggers here."}
          loot: [a dead digger's life savings, brought along to buy a claim with]
      heart:
        shows: [upset, rush, lie]
        people: {doing: "poking spears down a narrow hole", sign: "A pick rings underground, without a pause.", want: "They want the digging stopped, and stand back for anyone who offers to do it."}
        text: A narrow **shaft** has been sunk in the floor, and **cracks** run out from it. Lamplight moves below.
        props: [{kind: well, spot: middle}]
        notes:
          - "**Shaft:** {digger} is down it, out of reach, with one of the first nuggets for luck. Its scrap of rim fits the chalice from {lever-room}; shown that, or told of a richer strike, he comes up. If anyone climbs down to seize him, he knocks out a prop."
          - "**Cracks:** they show where the floor is hollow. Three people on it at once go through: {maim} ({dodge} avoids). Foes can be drawn on to it. A day's backfilling makes {heart} safe."
      keeper:
        side: nobody
        shows: [boom, rush]
        door: A pick, in unpractised hands.
        foremost: true
        text: "{keeper-look} stands knee deep in a hole, holding a **phial** up to the light."
        props: [{kind: rubble, spot: corner}]
        notes:
          - "**Phial:** brass filings, which {keeper} believes will pay to restore the whole place. \"{keeper-saying}\" Vinegar turns them green, or {search} finds the file marks. Undeceived gently, {keeper-he} gives {gift}, and comes to help {remedy}. Mocked, {keeper-he} tells the diggers that the party has found the lode."
      chief:
        side: neighbours
        shows: [boom, upset]
        changes: [control]
        people: {doing: "doing a brisk trade across a plank", sign: "'Next! No credit.'", want: "{chief} says that mending the place will not feed them before spring, and the diggers will. For three weeks' silence, or a winter's food, they hand over {tool}. If exposed they lose everything to a mob; if merely refused, they sell the party a map that leads to {band}."}
        text: Pawned **goods** are heaped {nook}, with a ticket on each.
        props: [{kind: shelves, spot: corner}]
        notes: ["**Goods:** wedding rings, boots, a cradle, and {tool}, which {digger} left for a pint of lamp oil. Behind them are five brass candlesticks, filed to stumps."]
      lever:
        side: nobody
        shows: [lie, rush]
        changes: [heart, chief]
        foremost: true
        text: A **girl** in a temple smock crouches with something heavy wrapped in her **apron**.
        notes:
          - "**Girl:** {finder}, who can name all eleven dead. Promised a way out of the country, she confesses before the diggers, and they go home. Left alone, she confesses in two days, unprotected."
          - "**Apron:** half a gold chalice. Shown as it is, it ends the rush and convicts her. Melted down and 'found' in the next valley, it empties {place} in a day, and starts all this again there."
      beats:
        - side: neighbours
          shows: [lie, boom]
          people: {doing: "taking pennies at a rope barrier", sign: "'See the very spot!'", want: "They admit, for another penny, that the girl never came here until last week."}
          text: A painted **board** {nook} says THE FIRST NUGGET WAS FOUND HERE, above a plaster copy.
          props: [{kind: plinth, spot: corner}]
          notes: ["**Board:** {neighbours} chose the spot for being dry. The copy is faithful: {search} finds a rim on one side, and half of a holy word."]
        - shows: [rush]
          people: {doing: "stopping up a ragged hole with dead men's barrows", sign: "A wheel spins, and slows.", want: "They say that they were asleep when the first pick came through."}
          text: A ragged **breach** gapes {nook}, with hats and lamps scattered in front of it.
          props: [{kind: rubble, spot: corner}]
          notes: ["**Breach:** where the diggers broke in on {band}. There are eleven hats. The rock on both sides could never bear gold, as {nature} shows."]
        - shows: [lie, rush]
          people: {doing: "turning out a digger's knapsack", sign: "Tin plates clatter.", want: "They can make nothing of his writing, and swap it for food."}
          text: A doctor's black **bag** lies {nook}, under a brand new spade.
          props: [{kind: bones, spot: scattered}]
          notes: ["**Bag:** its owner was the first to be paid in nuggets, and the first to die. It holds a draught that restores {heal}, and a page of his diary (handout)."]
          handout:
            title: A Doctor's Diary
            text: ["The girl {finder} has paid for her father, in raw gold. Oddly pure, and sooty on one side.", "I asked where it came from. She looked out of the window for some time, and then said {place}.", "I should not have spoken of it at the inn. I must get there before the others."]
        - shows: [boom, upset]
          people: {doing: "crouching to rub the dust between their fingers", sign: "A short, scornful grunt.", want: "They have seen who comes by night to sprinkle it, and will say so before the diggers."}
          text: A **patch** of floor glitters {nook}, inside a square of pegs and string.
          notes: ["**Patch:** brass, lying on top of the dust. A thin spill of it leads back to {chief-room}. The pegs are {digger}'s, and his note on one says that he has {upset}, found nothing, and gone deeper."]
      endings:
        The truth: "The diggers go home to what is left of the harvest. If {cured}, {keeper} spends a year filling holes. {finder} hangs unless she was got away, and {neighbours} had better have hidden the candlesticks."
        A better lie: "If gold is found in the next valley, everyone is gone by morning, {neighbours} and their soup pot with them. {finder} is never suspected. She sends the party the names of those who die there."
        Three more weeks: "If the rush goes on, {neighbours} make their fortune, and {digger} digs his last yard. {doom}"
