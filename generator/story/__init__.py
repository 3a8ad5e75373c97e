"""Names, prose and the threads between rooms."""
