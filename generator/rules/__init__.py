"""What things are in numbers: fights, traps, treasure, stat blocks, characters and wares."""
