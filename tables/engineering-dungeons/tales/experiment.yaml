experiment-tales:
  title: Tales of Experiments
  origin: original
  rows:
    - themes: [wizards-laboratory, fungal-grotto]
      places: [the Improving House, the Second Draft, the Grafting Pits, the Bettering Vats]
      titles: [Room for Improvement, The Perfect Animal, Some Assembly Required, Specimen Forty-One, "The Breeder of {town}", "New Stock for {town}"]
      built: "{makers} used it to breed the perfect animal, one borrowed part at a time."
      fell: The forty-first attempt was clever enough to read the notes on the forty-second.
      scheme: to refill the great vat and improve the neighbours
      doom: The vat's overflow is reaching the pastures of {town}, and the lambs are hatching.
      true_rumours: [A hare with gills was caught in the millrace., The breeders disagreed about the right number of legs., Someone is paying well for live animals of any kind.]
      false_rumours: {The perfect animal is still in there.: It left and is doing well in the city., A bath in the vat makes you young.: It makes you partly newt.}
      sanctum:
        size: large
        name: The Great Vat
        text: A glass **vat** churns slowly, fed by a wheezing **pump**.
        props: [{kind: vat, spot: middle}, {kind: machine}]
        details: [It smells of broth., Feathers and scales stick to every boot.]
        notes: ["**Vat:** whoever is dipped grows claws (1d6 damage) for a day, and suffers {bane} ({endure} negates that).", "**Pump:** reversed ({tinker}), it sprays one square with the same effect and drains the vat for good."]
    - themes: [wizards-laboratory, fire-forge, serpent-tomb]
      places: [the Plumb Line, Upfall, the Weightworks, Featherstone]
      titles: [What Goes Up, The Weight of the World, This Way Down, A Matter of Some Gravity, "The Lightness of {town}", "{town} Turned Upside Down"]
      built: "{makers} used it to draw the weight out of things, and kept what they drew in one iron ball."
      fell: They tried it on themselves, and went outdoors to celebrate.
      scheme: to start the engine again and lift whole granaries away by night
      doom: The engine leaks, and everything in {town} will soon need tying down.
      true_rumours: [The experimenters were last seen heading upward., The baker's loaves have been coming out light and it is not his fault., There is a ball in there that forty oxen could not shift.]
      false_rumours: {Anyone who goes in can fly.: They can only fall more slowly., The ball is solid gold.: It is iron and very tired.}
      sanctum:
        size: large
        name: The Weighing Engine
        text: The floor sags towards an iron **ball** no bigger than an apple, wired to a tall **lever**.
        props: [{kind: plinth, spot: middle}, {kind: lever}]
        details: [Every step feels downhill., Dust falls sideways here.]
        notes: ["**Ball:** it cannot be moved. Anyone beside it has {slow}. Cutting its wire ruins the engine.", "**Lever:** pulled, it floats everyone else 10 ft up for a round ({dodge} to hold on), then drops them for 1d6 damage."]
