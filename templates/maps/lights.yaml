# The props that shine on a virtual tabletop. The range is in squares, out to the edge of the dim light.
candle: {range: 1.5, colour: "#ffd9a0", intensity: 0.5}
torch: {range: 8, colour: "#ffb866"}
lantern: {range: 12, colour: "#ffdc9e"}
brazier: {range: 6, colour: "#ff9a4d"}
campfire: {range: 8, colour: "#ffa555"}
fire: {range: 5, colour: "#ff9a4d"}
lava: {range: 4, colour: "#ff6a2b", intensity: 0.8}
lava-chasm: {range: 4, colour: "#ff6a2b", intensity: 0.6}
