"""Peril's rules: 3d6 to roll under, with every figure set by the Peril of the floor."""
