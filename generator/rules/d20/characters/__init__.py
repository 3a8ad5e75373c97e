"""Legal 3.5 characters, from a race, a class and a level."""
