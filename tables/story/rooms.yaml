footprints:
  title: How Much Floor a Prop Takes
  origin: original
  note: Squares along its back, then out from it. Any other prop takes one. `beside` draws it up to another.
  entries:
    altar: {size: [2, 1]}
    bed: {size: [1, 2]}
    bedroll: {size: [1, 2]}
    bench: {size: [2, 1], beside: [table]}
    boat: {size: [1, 2]}
    bookshelf: {size: [2, 1]}
    chair: {beside: [table, desk, workbench]}
    circle: {size: [2, 2]}
    coffin: {size: [1, 2]}
    dais: {size: [2, 2]}
    desk: {size: [2, 1]}
    forge: {size: [2, 1]}
    fountain: {size: [2, 2]}
    hearth: {size: [2, 1]}
    machine: {size: [2, 1]}
    mural: {size: [2, 1]}
    rack: {size: [1, 2]}
    rug: {size: [2, 2]}
    sarcophagus: {size: [1, 2]}
    shelves: {size: [2, 1]}
    table: {size: [2, 1]}
    tapestry: {size: [2, 1]}
    trough: {size: [2, 1]}
    weapon-rack: {size: [2, 1]}
    workbench: {size: [2, 1]}

bare-rooms:
  title: Rooms That Need No Floor
  origin: original
  note: For a room too crowded for any of its theme's furniture.
  rows:
    - name: Tally Room
      size: tiny
      text: Scratched **tallies** climb one wall from knee height to the ceiling.
      details: [Stone dust grits underfoot., The air is flat and used.]
      notes: ["**Tallies:** four thousand days, in three different hands. The last group is unfinished, and a silver stylus ({worth}) is wedged in it."]
    - name: Listening Post
      size: tiny
      text: A brass **funnel** juts from the wall at the height of an ear.
      details: [It hums like a seashell., A thread of cold air comes and goes.]
      notes: ["**Funnel:** it gathers sound from next door. {listen} tells how many creatures are in each neighbouring room. Speaking into it: {noise}."]
    - name: Masons' Lobby
      size: tiny
      text: Every block here bears a mason's **mark**, and one is cut upside down.
      details: [The mortar smells faintly of lime., Each footfall rings twice.]
      notes: ["**Mark:** that block slides out ({force}). Behind it is the gang's luck-money, {worth}, and a very old heel of bread."]
    - name: Robing Room
      size: tiny
      text: A row of iron **pegs** runs overhead, and one still holds a stiff cloak.
      details: [Moths blunder about in the draught., It smells of wet wool.]
      notes: ["**Pegs:** the cloak cracks like bark when moved. Its clasp ({worth}) is sound, and its hem is weighted with lead shot."]
    - name: Drip Chamber
      size: tiny
      text: A dented **cup** hangs on a wire beneath a slow drip from the roof.
      details: [Each drop plinks a slightly different note., The walls are slick to the touch.]
      notes: ["**Cup:** it fills once a day with water that has passed through something holy. Drinking it restores {heal}."]
    - name: Sagging Vault
      size: tiny
      text: One cracked **keystone** has slipped a hand's breadth out of the vault.
      details: [Sand hisses down in fits and starts., Something overhead ticks as it settles.]
      notes: ["**Keystone:** one solid blow drops it, with a barrowload of roof, on whoever is beneath: {maim} ({dodge} avoids), and {noise}."]
    - name: Oath Room
      size: tiny
      text: A stone **hand** reaches from the wall, its palm worn smooth.
      details: [The room swallows every echo., A trace of old incense clings here.]
      notes: ["**Hand:** the first to clasp it and make a promise aloud gains {boon}. Breaking the promise brings {bane}."]
    - name: Porter's Nook (wry)
      size: tiny
      text: A frayed **cord** dangles from a hole in the ceiling, beside the word WAIT.
      details: [It sways without any wind., Stale pipe smoke has soaked into the stone.]
      notes: ["**Cord:** pulled, it jangles somewhere far away ({noise}), and a porter's hoard of tips, {worth}, rattles down the hole."]
    - name: Painted Cell
      size: tiny
      text: Someone has drawn a **window** on the wall, with hills and one bird.
      details: [The plaster is cold and slightly soft., Nothing at all can be heard.]
      notes: ["**Window:** the bird is a real brooch ({worth}) pressed into the plaster; {spot} notices that it stands proud."]
    - name: Draught Trap
      size: tiny
      text: Wind moans through a fist-sized **vent** stuffed with rags.
      details: [It tastes of snow., The note rises and falls like breathing.]
      notes: ["**Vent:** with the rags pulled out, a gale of dust fills the room for a minute, giving everyone {conceal}."]
    - name: Reckoning Room
      size: tiny
      text: Chalked **sums** cover the walls, all arriving at the same crossed-out answer.
      details: [Chalk squeaks underfoot., The dry air catches in the throat.]
      notes: ["**Sums:** {decipher} shows that a clerk was being cheated, and where the proof went: over the lintel, in a purse of {worth}."]
    - name: Watcher's Room (wry)
      size: tiny
      text: A carved **face** peers down from the ceiling with its mouth ajar.
      details: [Cobwebs brush past like fingers., Something sighs at long intervals.]
      notes: ["**Face:** greeted politely, it mutters a blessing, once: {boon}. Anything poked into the mouth is bitten for {hurt}."]
