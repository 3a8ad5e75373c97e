"""Tables as people keep them, turned into ours: find them in a file, prove them, write them."""
