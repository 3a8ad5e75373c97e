plots:
  title: Plots
  origin: original
  entries:
    the-borrowed-tracks:
      kind: murder
      villain: beast
      aims: [defeat, capture, rescue, recover, loot, scout, wreck, rite]
      names:
        tracker: [Godric Finch, Aldous Rook, Emmet Sallow, Piers Maddern]
        drover: [Bettris, Nan Oakes, Hedda, Cecily Thorne]
      tool_in: lever
      situation: "{built} {fell} Few go far in now, for fear of {band} and of {villain}, {a-villain}. That creature is as dangerous as {town} believes, and has done none of the things that it is blamed for. It has not left one room in two years."
      heading: Who really did it
      events:
        - id: ring
          text: "Two years ago the creature came for {lure}, and {keeper} shut it inside a ring of salt ({heart-room})."
          told: "{keeper} once bought nine sacks of salt, and would not say why."
        - id: thefts
          text: "{tracker}, whom {town} pays to track it, found that out. Since then he has stolen eighty head of stock, and faked its trail to every broken fold."
          told: "It is a tidy sort of monster. It always takes the ones that are ready for market."
        - id: upset
          text: "When {keeper} threatened to speak, he {upset} ({control-room}), and waited there in the dark. {trouble}"
          told: "The trouble began on the very night that the creature got {keeper}."
        - id: murder
          text: "{keeper} came running, and was stabbed. {tracker} blamed that on the creature too. It suits him that {neighbours} are ruined: {loss}, so they live on his charity and ask no questions."
          told: "That tracker is a saint. He feeds those poor souls out of his own pocket."
      hook: "{symptom} {keeper} has been killed, and the town's tracker says that it was the same beast that takes the cattle."
      who:
        - "**{tracker}** ({chief-room}) is modest, useful and eager to guide the party. He needs them to kill the creature before they see that it is penned. He runs rather than fight."
        - "**{villain}** ({heart-room}) has not been fed since {keeper} died, and the unbroken ring round it proves it innocent."
        - "**{drover}** ({lever-room}), his niece, minds the stolen stock, and washed his coat that night. She does not fight."
        - "**{chief}** ({chief-room}) leads {neighbours}, and would go hungry without him."
        - "**{keeper}** ({keeper-room}), {keeper-title}, is dead."
      true_rumours:
        - No dog has ever barked on a night when the creature came.
        - Beef is very cheap this year in the market over the hills.
      false_rumours:
        "{villain} killed {keeper}.": "{tracker} did, with a skinning knife."
      sides:
        neighbours:
          wants: "Vengeance for {keeper}, and no harm to {tracker}, who feeds them."
          alarm: "They run to fetch {tracker}, and do as he says."
          later: "{tracker} has told them that the party is in league with cattle thieves."
          doings:
            - {doing: "salting down a side of beef", sign: "A smell of brine.", want: "It is what the creature left, they say. It has been very neatly jointed."}
            - {doing: "plaiting a funeral wreath", sign: "A slow song, in parts.", want: "They ask the party to pay its respects in {keeper-room}. Nobody has washed the body, since {tracker} said that it might be poisonous."}
            - {doing: "listening at the inner door, with clubs", sign: "Someone whispers, 'Anything?'", want: "Its trail runs right past them, yet none has ever seen it. {tracker} always warns them when to hide."}
          errands:
            - {doing: "carrying a pair of new boots to {tracker}", want: "Everyone gave something. They praise him to anyone who will listen."}
            - {doing: "following a sound of lowing", want: "They take it for the ghosts of the eaten, and want company as far as {lever-room}."}
          loot: ["a present from {tracker}", "collected for a stone for {keeper}"]
        nobody:
          alarm: "{drover} muffles the cattle and puts out her lamp."
          later: The stock has been driven off, and the floor swept. The sledge is still there.
        followers:
          wants: "To hold the inner rooms. They are used to getting meat from {tracker}, and never touch him or anyone at his side."
          alarm: "They make for the noise. A shrill whistle, such as {tracker} wears, calls them off or sets them on."
          later: "{tracker} has scuffed out the ring, and the creature is loose among them."
          doings:
            - {doing: "quarrelling over a sack of offal", sign: "Something wet is tugged to and fro.", want: "It is their rent from 'the whistling man'. For better meat they will describe him."}
            - {doing: "sleeping in a heap, with no sentry", sign: "Easy snoring.", want: "They are not afraid of the creature at all, and laugh if asked why."}
            - {doing: "scraping the brand off a hide", sign: "A blade rasps on leather.", want: "They are paid by the skin, and think that the party has come to collect."}
            - {doing: "making monstrous noises down a length of pipe", sign: "A dreadful howl, and then the same howl again.", want: "They do it nightly, for a ham. Found out, they will do it for the party instead."}
          errands:
            - {doing: "going to ask {tracker} for more", want: "They saw who waited by {control}, and have put up their price."}
            - {doing: "leading a strayed heifer back to {lever-room}", want: "They claim to have found it."}
            - {doing: "fetching a broom to {heart-room}", want: "They were told to sweep the floor there when the whistle goes, and do not know why."}
          loot: ["left here by {tracker}, where nobody would look", the price of six stolen bullocks]
      heart:
        shows: [ring, thefts]
        people: {doing: "going round and round the same worn track", sign: "Something passes the door, and passes again, as regular as a mill.", want: "It throws itself at visitors, and stops dead at the salt. Once the ring is broken it attacks the nearest, and then makes for {town}."}
        text: A broad white **ring** takes up most of the floor. Outside it the **dust** lies thick.
        props: [{kind: circle, spot: middle}]
        notes:
          - "**Ring:** salt. A missile or blow across it breaks it, and {tracker} will throw a stone if nobody else does. A person can step over. The way to {heart} lies through it, but a helper can tease {villain} to the far edge while another works ({dodge} each round, or {hurt})."
          - "**Dust:** two years deep, and marked only by boots. Any witness who sees it knows that the creature never left."
      keeper:
        side: neighbours
        shows: [murder, ring]
        door: Candle wax, and no sound at all.
        foremost: true
        text: "{keeper-look} lies dead, with candles round the **body**."
        props: [{kind: table, spot: middle}, {kind: candle, count: 2, spot: scattered}]
        notes:
          - "**Body:** {keeper}. The great wounds never bled; {search} finds a small one in the back, which did. The pockets hold salt, and one fist a horn toggle. The mourners have written out a favourite saying: \"{keeper-saying}\" They keep {gift} for whoever finds the killer."
      chief:
        side: neighbours
        shows: [murder, thefts]
        changes: [heart]
        people: {doing: "holding out bowls round a pot of beef stew", sign: "A good smell, and someone saying, 'There is plenty.'", want: "{chief} tells how {loss}, and who has fed them since. Promised another way to eat, and shown one proof, {chief} comes to see {heart-room} as a witness. Given a bare accusation, they hide {tracker} and call the party liars."}
        text: A weathered **man** with a whistle at his neck is doing the ladling {nook}.
        props: [{kind: cauldron, spot: corner}]
        notes: ["**Man:** {tracker}. His coat is newly washed, and lacks one horn toggle. Taken as guide, he leads the party safely past {band}, and well away from {lever-room}. Refused, he follows. Cornered, he offers to feed {neighbours} all winter if he is let go."]
      lever:
        side: nobody
        shows: [thefts, murder, upset]
        changes: [chief, control]
        door: A smell of dung, and a muffled lowing.
        foremost: true
        text: A **girl** is hushing three cows in sacking boots, beside a strange, weighted **sledge**.
        props: [{kind: cart, spot: corner}, {kind: trough, spot: scattered}]
        notes:
          - "**Girl:** {drover}. Promised that she will not hang, she fetches {tool} from the manger, and tells how her uncle came home with it. Frightened, she runs to warn him. The cows would feed {neighbours} until spring, or prove the thefts in {town}."
          - "**Sledge:** carved underneath to leave the trail of {villain}. Run through {chief-room} by daylight, it ends all belief in {tracker}, who bolts inward to break the ring."
      beats:
        - side: nobody
          shows: [thefts]
          text: A monstrous **trail** crosses the floor, very clear and very even.
          notes: ["**Trail:** {nature} shows that it repeats exactly every four paces, flaw and all. It ends at {lever-room}, and never goes near {heart-room}."]
        - shows: [ring]
          people: {doing: "seasoning their dinner from a big sack", sign: "Fat spits in a pan.", want: "{keeper} used to come through with a scoop every new moon. They have begun to wonder who will do it now."}
          text: Eight empty **sacks** are folded {nook}, under a full one with a scoop in it.
          props: [{kind: sacks, spot: corner}]
          notes: ["**Sacks:** salt, addressed to {keeper}. The scoop is burnt with the words POUR SUNWISE, LEAVE NO GAP. There is enough to mend the ring in {heart-room} once, in three rounds."]
        - shows: [murder, ring]
          people: {doing: "lighting a fire with torn paper", sign: "A flint clicks.", want: "They were given a bundle to burn, and cannot read. They sell what is left by the page."}
          text: A scorched **page** has blown clear of some ashes {nook}.
          props: [{kind: campfire, spot: corner}]
          notes: ["**Page:** a note from {keeper} (handout), dated the day of the killing. The name at the top has burnt away."]
          handout:
            title: A Scorched Note
            text: ["I have only now heard what they say in {town}. You know that it cannot be so. I showed you the ring myself.", "I have known you since you were a boy, so you may have until market day to tell them. Then I shall."]
            signed: "{keeper}"
        - shows: [thefts]
          people: {doing: "splitting beef bones for the marrow", sign: "A crack, and a sucking.", want: "They come running at a whistle, expecting to be fed."}
          text: A heap of **halters** lies {nook}, under a hook with three iron prongs.
          props: [{kind: trash, spot: scattered}]
          notes: ["**Halters:** from every farm round {town}, and all unbuckled. The hook has been used on barn doors, and more lately on cloth like {keeper}'s."]
      endings:
        The right neck: "If {tracker} is brought to {town} with proof and {cured}, he hangs, and {drover} too unless the party speaks for her. {neighbours} have a lean season. Somebody must now renew the salt each month."
        The bargain: "If he is let go, he keeps his word, and {neighbours} eat beef all winter. Another valley begins to be troubled by a monster."
        A dead monster: "If {villain} is killed and nothing is noticed, the thefts stop, which seems to prove it guilty. {tracker} buys a farm, and reads the lesson at {keeper}'s funeral. He never mentions where {tool} is. {doom}"
