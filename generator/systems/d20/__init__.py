"""What the games that use 3.5 statistics share."""
