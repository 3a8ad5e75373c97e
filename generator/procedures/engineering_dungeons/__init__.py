"""Engineering Dungeons: a place rolled from its purpose to its last phial, in 3.5 figures."""
