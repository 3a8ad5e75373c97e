"""What lies on the table in a fight: the floor at true size, blank tiles, and figures."""
